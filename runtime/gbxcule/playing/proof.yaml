# What a GPU's task kernels play beside the host's: every type, operator and feature, on the demo.
# The proof fills D000-D0FF and the tiles with noise.
name: proof
rom: builtin:demo
symbols: builtin:demo
start: {frames: 8, noops: 5}

actions: [none, left, right, {sequence: [{press: a, frames: 1}, {press: left, frames: 2}]}]
frames: 2
hold: 1
sticky_actions: 0.25

hooks:
  frame: {at: "00:0040", capture: {x: wPlayerX}, when: steps % 2, write: {0xD000: a + 1}}

variables:
  a: 0xD000
  b: {at: 0xD001, type: i8}
  c: {at: 0xD002, type: u16le}
  d: {at: 0xD004, type: i16be}
  e: {at: 0xD006, type: le, length: 6}
  f: {at: 0xD00C, type: bcd, length: 3}
  g: {at: 0xD010, type: digits, length: 9, zero: 0x80}
  h: {at: 0xD019, bit: 3}
  i: {at: 0xD020, type: bit_count, length: 19}
  x: wPlayerX
  sums: {value: a + b - c * d + e / (f + 0.5) + prev(sums)}
  parts: {value: e // (a - 9) + e % (b + 0.5) - floor(d / 7)}
  bits: {value: (e & c | a) ^ c << (a & 7) ^ e >> (i & 15)}
  tests: {value: (a < b) + 2 * (a <= i) + 4 * (h == 1) + 8 * (g != 0) + 16 * (c > d) + 32 * (i >= 76)}
  logic: {value: "(h and a or not b) + (c if a in (1, 2) or h else -d)"}
  shapes: {value: "abs(d) + sqrt(c) + min(a, b) * max(a, i) + clip(b, -9, 9)"}
  pointed: {value: ram(0xD000 + a) + peak(a) + delta(x) + action}

novelties:
  land: {over: [x, a], capacity: 64, decay: 0.9, floor: 0.1}
  seen: {over: frame.x, when: frame.hits, capacity: 64, keep: true}

rules:
  stir: {when: a & 1, write: {"ram(0xD001 + (a & 31))": [b + 77, c]}}
  wait: {when: a < 40, press: right, frames: 1, until: a & 2, limit: 2}

rewards:
  counts: land.novel + seen.visits + frame.total + stir.fired - wait.presses
  noise: bits / 1e9
terminated: (a + steps) % 5 == 0
max_steps: 3

observations:
  screen: screen
  mean: {type: mean, stack: 2, pool: max}
  stride: stride
  packed: packed
  small: {type: screen, size: [37, 84], pool: min, stack: 2}
  rgb: rgb
  rgb_half: rgb_half
  features: {type: features, values: [sums, parts, land.cells]}
  ram: {type: ram, at: 0xD000, length: 21}
  bits: {type: bits, at: 0xD003, length: 3}
  actions: {type: actions, length: 3}
  visits: {type: visits, table: land, size: [5, 7], scale: 2}
  tiles: tiles
  window: {type: tiles, window: true, area: [1, 2, 9, 5]}
  sprites: sprites
