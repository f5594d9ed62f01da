# Uses every kind of state that a task has. The test supplies the ROM.
name: released
symbols: game.sym
start: {frames: 6, presses: [[3, a]], hold: 2, noops: 3}
actions: [none, a, b, [a, b]]
frames: 2
hold: 1
sticky_actions: 0.25

variables:
  total: wTotal
  both: {at: wPressed, type: u16be}
  saved: $A000
  paid: {value: prev(paid) + total // 2}
novelty: {over: [total], capacity: 32, keep: true}

reward: >
  delta(total) + 0.5 * (saved > peak(saved))
  + 1 / sqrt(visits) - paid / 64
terminated: total > 20
max_steps: 9

observations:
  screen: {type: packed, stack: 2}
  ram: {type: ram, at: wFrames, length: 3}
  status: {type: features, values: [prev(total), cells, both]}
