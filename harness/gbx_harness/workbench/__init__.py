"""The workbench: a page in which to play a game, make its task and watch it being learnt."""
