# Fill rows with falling pieces. A piece pays a point a block, and rows pay from 80 to 1,200.
name: adjustris
game:
  title: Adjustris
  genre: puzzle
  author: Dave VanEe
  licence: CC0-1.0
  source: https://github.com/tbsp/Adjustris
  download: https://github.com/gbdev/database/raw/8a36461e5e/entries/adjustris/adjustris.gb
sha256: 47f1fa0b5d0ee47f6380c8c388dce2a839f73a55cb4060a4decb44cf36c2a13b
model: dmg

start:
  frames: 160
  presses: [[120, start]]
  noops: 63
  noops_at: 120

actions: [none, left, right, down, a, b]
frames: 8
hold: 6

variables:
  score: {at: 0xC106, type: digits, length: 6}
  lines: {at: 0xC100, type: digits, length: 6}
  corner: 0xC200  # of the well, which is filled with tile 18 when the game is over

reward: delta(score)
terminated: corner == 18
max_steps: 13500

observation: {type: mean, stack: 4}
