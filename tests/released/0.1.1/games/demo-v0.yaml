# Windfall (roms/demo.asm): move the cart under the falling fruit. Five misses end the game.
name: demo
game: {title: Windfall, genre: action, author: GBxCuLE}
rom: builtin:demo
symbols: builtin:demo

start:
  frames: 8
  noops: 30

actions: [none, left, right]
frames: 8
hold: 8

variables:
  score: {at: wScore, type: u16le}
  lives: wLives
  game_over: wGameOver

reward: delta(score)
terminated: game_over
max_steps: 1000

observation: mean
