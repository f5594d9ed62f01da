# Every setting of `gbx-harness bench`, with its default. A `--config` file changes some of
# them, and flags change more. A list may also be one value, or text such as "64,256".

backend: [auto, pyboy_single, pyboy_vec_mp]
device: auto
rom: [] # files, folders or built-in names; with no `suite` either, the demo game
suite: null
intro: null
bootrom: null
model: null # dmg, cgb or auto; left out, a DMG unless the cartridge needs colour

stage: [emulate_only]
render: true # whether emulate_only draws each step's last frame
observation: features # of full_step and obs_only: features, stride or mean
episode_steps: null # after how many steps the other stages reset a machine
hooks: [] # numbers of hooks that our targets also run with
frames: 24
hold: 8
seed: 0

num_envs: [] # 32 to a core on the CPU, and 8,192 on a GPU
pyboy_envs: 16 # the most emulators that one PyBoy process holds
threads: [] # every core

# Values of gbxcule.Options to try, in every combination. Empty keeps the target's choice.
datapath: []
layout: []
machines_per_warp: []
translate: [] # true, false, or always, which a GPU does not race against its interpreter

warmup_steps: 4
steps: 40 # the timed stretch of play
duration: 1.0 # seconds for which a run repeats that stretch
repeats: 3
sync_every: 16
start_up: null # seconds for which to watch a cold start, in place of timing steady steps

output_dir: runs
