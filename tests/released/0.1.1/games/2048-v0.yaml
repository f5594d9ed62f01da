# Slide the tiles, so that equal ones merge. It ends with no move left, or with a tile of 2048.
name: "2048"
game:
  title: "2048"
  genre: puzzle
  author: Sanqui
  licence: Zlib
  source: https://github.com/Sanqui/2048-gb
  download: https://github.com/gbdev/database/raw/8a36461e5e/entries/2048gb/2048.gb
sha256: 3ea2376b15b34bd26b10e6b31d2753bf8b086098dbdb5ee84d9c0f03d66d3d7f
model: dmg

start:
  frames: 340
  presses: [[240, start]]
  noops: 63
  noops_at: 240

actions: [right, left, up, down]
frames: 24
hold: 8

variables:
  score: {at: 0xFFB0, type: bcd, length: 3}
  outcome: 0xFFB8  # 1 stuck, 2 won

reward: delta(score)
terminated: outcome != 0
max_steps: 5000

observation: {type: mean, stack: 4}
