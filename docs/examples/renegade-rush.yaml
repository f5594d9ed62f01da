# Renegade Rush: entries/renegade-rush/RenegadeRush.gb in github.com/gbdev/database.
name: renegade-rush
rom: RenegadeRush.gb
sha256: 0511a3de1bb59a5bd8bcf4e1463df7ea03a2aae66f30542b85ee51aa25f527a6

start:
  frames: 500
  presses: [[240, start], [390, a]]
  noops: 30

actions: [none, left, right, up, down, up+left, up+right, a]
frames: 8
hold: 8
sticky_actions: 0.25

variables:
  metres: {at: 0xC5F1, type: bcd_le, length: 3}
  money: {at: 0xC621, type: bcd_le, length: 2}
  lives: 0xC629

reward: delta(metres) / 100 + delta(money) / 10 - (lives < prev(lives))
terminated: lives == 0
max_steps: 10000

observation: {type: mean, stack: 4}
