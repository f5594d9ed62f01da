# Swap shapes to line up three, for 300 seconds on the clock. A swaps, and B turns the cursor.
name: geometrix
game:
  title: Geometrix
  genre: puzzle
  author: Antonio Niño Díaz
  licence: GPL-3.0-or-later
  source: https://github.com/AntonioND/geometrix
  download: https://github.com/gbdev/database/raw/8a36461e5e/entries/geometrix/geometrix.gbc
sha256: f13575af6bf87003c3eef8c2cab67a49ca6b02aa23ff6a31a38beb96d6eb1795
model: cgb

start:
  frames: 270
  presses: [[150, down], [180, down], [220, start]]
  noops: 63
  noops_at: 220

actions: [none, left, right, up, down, a, b]
frames: 8
hold: 4

variables:
  score: {at: 0xC725, type: bcd_le, length: 3}
  seconds: {at: 0xC72A, type: bcd_le, length: 2}
  game_over: 0xC723

reward: delta(score)
terminated: game_over
max_steps: 13500

observation: rgb_half
