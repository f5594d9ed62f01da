# A few steps of every stage, waiting after each so that an error shows where it happens.
# The figures mean nothing.

stage: [emulate_only, full_step, reward_only, obs_only]
backend: [auto, pyboy_single]
num_envs: 2
warmup_steps: 1
steps: 2
repeats: 1
sync_every: 1
