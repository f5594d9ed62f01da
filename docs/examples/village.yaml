# Every feature of a task, on roms/village.asm. `gbx-harness roms village` builds its files.
name: village
rom: ../../roms/build/village.gb
symbols: ../../roms/build/village.sym

start: {frames: 16, noops: 7}

actions:
  - up
  - down
  - left
  - right
  - {sequence: [{press: start, frames: 6, hold: 2}, {press: a, frames: 12}, {press: start, frames: 6, hold: 2}]}
frames: 24
hold: 8
sticky_actions: 0.1

hooks:
  talk: {at: Talk, capture: {speaker: wSpeaker}}
  coin: TakeCoin
  # The first steps of an episode are safe.
  fight: {at: Fight.chosen, capture: {foe: wFoe}, when: steps < 20, write: {wFoe: 0}}

variables:
  x: wX
  y: wY
  energy: wEnergy
  pages: wPages
  coins: {at: 0x9C01, type: digits, length: 3, zero: 0x30}
  met: {at: wMet, type: bit_count, length: 2}
  ground: {value: ram(wMap + 32 * y + x)}

novelties:
  land: {over: [x, y], capacity: 1024, decay: 0.99, floor: 0.15}
  people: {over: talk.speaker, when: talk.hits, capacity: 16, keep: true}

rules:
  snack: {when: energy < 30, write: {wEnergy: 32 + met}}
  dialogue: {when: pages, press: a, until: pages == 0, limit: 3}

rewards:
  coins: delta(coins)
  exploring: 0.1 * land.novel
  meeting: 2 * people.novel
  fighting: -0.1 * fight.hits * fight.foe
  snacks: -snack.fired
  resting: -0.05 * (action == 4)
terminated: coins >= 3
max_steps: 100

observations:
  screen: {type: screen, size: [84, 84], pool: min, stack: 4}
  seen: {type: visits, table: land, size: [9, 11]}
  tiles: tiles
  sprites: sprites
  met: {type: bits, at: wMet, length: 2}
  actions: {type: actions, length: 3}
  status: {type: features, values: [energy / 40, ground, 1 / sqrt(land.visits), dialogue.presses]}
