# Gather gold in caves that are new each time. Start, on the exit, leads to the next.
name: gbc-spelunky
game:
  title: GBC Spelunky
  genre: platform
  author: sukus
  licence: GPL-3.0
  source: https://github.com/sukus21/GBC-spelunky
  download: https://github.com/gbdev/database/raw/8a36461e5e/entries/gbcspelunky/GBCspelunky.gbc
sha256: 264962d504463cb7278301de80bcf61062d07334a799d838784acfff28071e63
model: cgb

start:
  frames: 300
  presses: [[220, start]]
  noops: 63
  noops_at: 220

actions: [none, left, right, up, down, a, left+a, right+a, down+a, b, start]
frames: 8
hold: 8

hooks:
  game_over: 0x01CB  # Spikes, the last heart and the clock all lead here, and leave no flag in RAM.

variables:
  money: {at: 0xC2A8, type: bcd, length: 4}
  level: {at: 0xC2AC, type: bcd, length: 1}

# Start can begin the next game within the last step.
reward: max(delta(money), 0)
terminated: game_over.hits
max_steps: 13500

observation: rgb_half
