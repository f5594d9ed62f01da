# Bounce up the first stage, from enemy to enemy, to the portal at a height of 112.
name: tobu
game:
  title: Tobu Tobu Girl
  genre: platform
  author: Tangram Games
  licence: MIT and CC-BY-4.0
  source: https://github.com/SimonLarsen/tobutobugirl
  download: https://github.com/gbdev/database/raw/8a36461e5e/entries/tobutobugirl/tobu.gb
sha256: 5d3871cae77db2287807e8914fd21f76203e73aa3fec20955489d45cb4571d8f
model: dmg

start:
  frames: 1536
  presses: [[300, start], [450, a], [600, start], [750, a], [900, start], [1050, a], [1200, start], [1350, a]]
  noops: 63
  noops_at: 1200

# A dashes with the pad, and B flies.
actions: [none, left, right, b, left+b, right+b, left+a, right+a, up+a, down+a]
frames: 4
hold: 4

variables:
  x: 0xC0BB
  y: 0xC0BC
  height: 0xC19E  # as the bar on the right shows it
  seconds: 0xC0B0
  outcome: 0xC0A5  # 1 fallen or out of time, 2 through the portal

rewards:
  height: delta(height)
  portal: 10 * (outcome == 2)
terminated: outcome != 0
max_steps: 5000

observation: {type: mean, stack: 4}
