# The headline figure: one core against PyBoy, on eight games in play. gather.py brings the ROMs.
rom: runs/roms/games
intro: intros.yaml
bootrom: pyboy
backend: [cpu, pyboy_single]
threads: 1
