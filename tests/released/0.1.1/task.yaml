# Uses every kind of state that a task has. The test supplies the ROM.
name: released
symbols: game.sym
model: cgb
start: {frames: 6, presses: [[3, a]], hold: 2, noops: 3}
actions: [none, a, b, [a, b]]
frames: 2
hold: 1
sticky_actions: 0.25

variables:
  total: wTotal
  both: {at: wPressed, type: u16be}
  banked: "03:D000"
  paid: {value: prev(paid) + total // 2}
hooks:
  chord: {at: Both, capture: {frame: wFrames}}
rules:
  wrap: {when: total > 12, write: {wFrames: 0}}
novelties:
  sums: {over: [total], capacity: 32, keep: true}
  chords: {over: [chord.frame], capacity: 8, decay: 0.5}

rewards:
  gain: delta(total) + 0.5 * (banked > peak(banked)) - paid / 64
  new: 1 / sqrt(sums.visits) + chords.novel + chord.total + wrap.fired
terminated: total > 20
max_steps: 9

observations:
  screen: {type: rgb_half, stack: 2}
  taken: {type: actions, length: 3}
  status: {type: features, values: [prev(total), sums.cells, both]}
