# Drive as far as you can from the police, with four lives.
name: renegade-rush
game:
  title: Renegade Rush
  genre: action
  author: Quinn Painter
  licence: MIT
  source: https://github.com/QuinnPainter/Renegade-Rush
  download: https://github.com/gbdev/database/raw/8a36461e5e/entries/renegade-rush/RenegadeRush.gb
sha256: 0511a3de1bb59a5bd8bcf4e1463df7ea03a2aae66f30542b85ee51aa25f527a6
model: dmg

start:
  frames: 402
  presses: [[240, start], [390, a]]
  noops: 63
  noops_at: 240

actions: [none, left, right, up, down, up+left, up+right, down+left, down+right, a]
frames: 8
hold: 8

variables:
  metres: {at: 0xC5F1, type: bcd_le, length: 3}
  money: {at: 0xC621, type: bcd_le, length: 2}
  lives: 0xC629

reward: delta(metres)
terminated: lives == 0
max_steps: 13500

observation: {type: mean, stack: 4}
