"""What it costs that a step's results are the caller's: python copy_cost.py [TASK ...]

Two environments play the same actions, in turns, with and without `copy`. The loop holds each
step's results until the next has returned, as a trainer's does.
In brackets are the quartiles.
"""

import argparse
import time

import numpy as np

import gbxcule

STEPS_PER_TURN = {True: 100, False: 3}  # by whether there is just one machine


def turn(env, moves, clock):
    """Seconds a step, but for the first, which finds the other environment in the cache."""
    results = env.step(moves[0])
    began = clock()
    for actions in moves[1:]:
        results = env.step(actions)
    del results
    return (clock() - began) / len(moves[1:])


def measure(task, machines, threads, rounds):
    settings = {"device": "cpu", "threads": threads}
    envs = [gbxcule.VecEnv(task, machines, copy=copy, **settings) for copy in (False, True)]
    profile = envs[0].batch.profile()
    for env in envs:
        env.batch.translate(profile)
    clock = time.thread_time if threads == 1 else time.perf_counter
    chance, seconds = np.random.default_rng(0), np.zeros((rounds, 2))
    for row in seconds:
        moves = chance.integers(
            envs[0].num_actions, size=(1 + STEPS_PER_TURN[machines == 1], machines)
        )
        for which in chance.permutation(2):
            row[which] = turn(envs[which], moves, clock)
    plain, copying = seconds.T
    low, share, high = np.percentile(copying / plain - 1, [25, 50, 75])
    print(
        f"{task}, {machines} machines: {np.median(plain) * 1e6:,.0f} µs a step, and copies add "
        f"{np.median(copying - plain) * 1e6:.1f} µs or {share:.1%} ({low:.1%} to {high:.1%})"
    )


parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("tasks", nargs="*", default=["demo"])
parser.add_argument("--machines", type=int, nargs="+", default=[1, 16, 256, 2048])
parser.add_argument("--threads", type=int, default=1, help="with more, the clock is the wall's")
parser.add_argument("--rounds", type=int, default=60)
options = parser.parse_args()
for task in options.tasks:
    for machines in options.machines:
        measure(task, machines, options.threads, options.rounds)
