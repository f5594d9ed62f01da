# Carry sushi to every client before time runs out. B throws the hook, and Start ends a won level.
name: sushi-nights
game:
  title: Sushi Nights
  genre: platform
  author: Zalo
  licence: MIT
  source: https://github.com/Zal0/SushiNights
  download: https://github.com/gbdev/database/raw/8a36461e5e/entries/sushi-nights/SushiNights.gb
sha256: 5b3203e60e8815acf75e25c5ae369815da047c0f46b81ad3bcc8513ce7167e25
model: dmg

start:
  frames: 260
  presses: [[200, start]]
  noops: 30

actions: [none, left, right, up, down, left+a, right+a, a, left+b, right+b, b, start]
frames: 8
hold: 8

variables:
  carrying: 0xC0E4
  clients: 0xC0E5
  served: 0xC0E6  # in this level
  seconds: {at: 0xC0E7, type: u16le}
  levels: 0xC8B4
  scene: 0xC8CB  # 2 playing, 3 won, 4 out of time

rewards:
  pickups: carrying > prev(carrying)
  deliveries: max(delta(served), 0)
terminated: scene != 2
max_steps: 13500

observation: {type: mean, stack: 4}
