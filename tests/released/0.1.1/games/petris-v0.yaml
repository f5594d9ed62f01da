# Join falling heads, bodies and tails into pets. Longer ones pay more.
name: petris
game:
  title: Petris
  genre: puzzle
  author: bbbbbr
  licence: CC-BY-NC-SA-4.0
  source: https://github.com/bbbbbr/Petris
  download: https://github.com/gbdev/database/raw/8a36461e5e/entries/petris/Petris_web.gbc
sha256: 4711b5cdaf3da8fb20b6296787dd11834d34fbc9fdad5a446c0ee0e563807d92
model: cgb

start:
  frames: 890
  presses: [[450, start], [600, start], [750, start]]
  noops: 63
  noops_at: 600

actions: [none, left, right, down, a, b]
frames: 8
hold: 6

variables:
  tens: {at: 0xCD31, type: u16le}
  score: {value: 10 * tens}
  level: {at: 0xCD39, type: u16le}
  scene: 0xD116  # 7 playing, and higher once the game is over

reward: delta(score)
terminated: scene != 7
max_steps: 13500

observation: rgb_half
