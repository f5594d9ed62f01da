# A roguelike, whose score is experience plus gold. A opens the menu, and B picks up or rests.
name: gbhack
game:
  title: GBHack
  genre: adventure
  author: statico
  licence: MIT
  source: https://github.com/statico/gbhack
  download: https://github.com/gbdev/database/raw/8a36461e5e/entries/gbhack/gbhack.gbc
sha256: f93a27e8b6272771bbba96105a2754f27ffc3f8317d71c063bdbd60dd0d74527
model: cgb

start:
  frames: 620
  presses: [[100, start], [250, start], [480, a]]
  noops: 63
  noops_at: 250

actions: [left, right, up, down, up+left, up+right, down+left, down+right, a, b]
frames: 32  # A turn takes up to about 30.
hold: 8

variables:
  x: 0xC98C
  y: 0xC98D
  health: 0xC98E
  experience: {at: 0xC993, type: u16le}
  gold: {at: 0xC995, type: u16le}
  depth: 0xC999
  state: 0xC7AB  # 1 playing, 5 won
  # The menu's Save and Quit restarts the cartridge, which clears RAM.
  score: {value: experience + gold if state else prev(score)}

reward: delta(score)
terminated: health == 0 or state != 1
max_steps: 10000

observation: rgb_half
