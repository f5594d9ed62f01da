# Damage the enemy and jump its obstacles. The pad chooses which skills A and B use.
name: shock-lobster
game:
  title: Shock Lobster
  genre: action
  author: Dave VanEe
  licence: Zlib
  source: https://github.com/tbsp/shock-lobster
  download: https://github.com/gbdev/database/raw/8a36461e5e/entries/shock-lobster/shocklobster.gb
sha256: f14efd0340903b1b00d7e8b4b39687d4bc33355ac7742267ccfddfe92f54a611
model: dmg

start:
  frames: 660
  presses: [[300, start], [450, a], [600, start]]
  noops: 63
  noops_at: 450

actions: [none, a, b, left+a, left+b, right+a, right+b, down+a, down+b]
frames: 8
hold: 6

variables:
  damage: {at: 0xC8F0, type: digits, length: 8}
  pearls: {at: 0xC8F8, type: digits, length: 8}
  panel: 0xFF80  # 3 fallen, 4 game over

reward: delta(damage)
terminated: panel in (3, 4)
max_steps: 13500

observation: {type: mean, stack: 4}
