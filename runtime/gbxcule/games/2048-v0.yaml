# Slide the tiles, so that equal ones merge. It ends when no move is left.
name: "2048"
game:
  title: "2048"
  genre: puzzle
  author: Sanqui
  licence: Zlib
  source: https://github.com/Sanqui/2048-gb
  download: https://github.com/gbdev/database/raw/8a36461e5e/entries/2048gb/2048.gb
sha256: 3ea2376b15b34bd26b10e6b31d2753bf8b086098dbdb5ee84d9c0f03d66d3d7f

start:
  frames: 340
  presses: [[240, start]]
  noops: 30

actions: [right, left, up, down]

variables:
  score: {at: 0xFFB0, type: bcd, length: 3}
  game_over: 0xFFB8

reward: delta(score)
terminated: game_over
max_steps: 5000

observation: {type: mean, stack: 4}
