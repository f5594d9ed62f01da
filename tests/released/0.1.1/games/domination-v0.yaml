# One round of cards against the computer, in which a card captures weaker neighbours.
name: domination
game:
  title: Domination
  genre: puzzle
  author: Graham Coulby
  licence: MIT
  source: https://github.com/gcoulby/Domination
  download: https://github.com/gbdev/database/raw/8a36461e5e/entries/domination/domination.gb
sha256: 3e87c6be7de03ecb97690a5dbcffac312344807eaae31ceaec71df9d24c0c133
model: dmg

start:
  frames: 480
  presses: [[300, start], [360, start]]
  noops: 63
  noops_at: 300

actions: [left, right, up, down, a]
frames: 14  # The game reads the pad this often.
hold: 14

variables:
  wins: {at: 0xC774, type: u16le}
  losses: {at: 0xC776, type: u16le}

reward: delta(wins) - delta(losses)
terminated: wins + losses > 0
max_steps: 2000

observation: {type: mean, stack: 4}
