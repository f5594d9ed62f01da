# 2048 for the Game Boy: entries/2048gb/2048.gb in github.com/gbdev/database.
name: "2048"
rom: 2048.gb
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

# The board, row by row: 0 is an empty square, and n a tile worth 2 to the power n.
observation: {type: ram, at: 0xC800, length: 16}
