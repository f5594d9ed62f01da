# Roll or jump to the next brighter tile to leave a track. With 90% of them, the exit opens.
name: libbet
game:
  title: Libbet and the Magic Floor
  genre: puzzle
  author: Damian Yerrick and Martin Korth
  licence: Zlib
  source: https://github.com/pinobatch/libbet
  download: https://github.com/gbdev/database/raw/8a36461e5e/entries/libbet/libbet.gb
sha256: 079d161bf2bff4f3baec01339b4f6f02ff6f966c69456885a165b97aac11fa12
model: cgb

start:
  frames: 540
  presses: [[150, start], [300, start], [450, start]]
  noops: 63
  noops_at: 450

actions: [left, right, up, down, left+a, right+a, up+a, down+a]
frames: 16
hold: 8

variables:
  x: 0xC4EA
  y: 0xC4EB
  possible_tracks: 0xC4EC
  tracks: 0xC4ED  # on this floor
  floors: 0xC57F

rewards:
  tracks: max(delta(tracks), 0)
  floors: 10 * delta(floors)
terminated: floors == 5
max_steps: 2000

observation: rgb_half
