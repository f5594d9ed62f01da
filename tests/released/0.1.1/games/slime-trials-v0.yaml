# Jump and swing through nine levels, and press Up at each door. Lives never run out.
name: slime-trials
game:
  title: Slime Trials
  genre: platform
  author: Canight
  licence: MIT
  source: https://github.com/Canite/SlimeTrials
  download: https://github.com/gbdev/database/raw/8a36461e5e/entries/canight__slime-trials/SlimeTrials.gb
sha256: 38879f865221131e83f59e1168417566356fb8139e3e59c76422bd2b05305b14
model: dmg

start:
  frames: 300
  presses: [[200, start]]
  noops: 30

actions: [none, left, right, up, down, left+a, right+a, a, left+b, right+b, b]
frames: 8
hold: 8

variables:
  level: 0xC148
  deaths: {at: 0xC149, type: u16le}

reward: delta(level)
terminated: level > 9
max_steps: 4500

observation: {type: mean, stack: 4}
