"""What a Recorder costs, and how fast transitions come, beside live stepping on one thread.

Two sides take turns of a few steps, so that both meet the same load. Each is charged its processor
time, with all that it takes to begin and end: the writer's thread, loading, making the machines.
"""

import argparse
import tempfile
import time
from itertools import islice, zip_longest
from pathlib import Path

import numpy as np

import gbxcule

STEPS_PER_TURN = 10
PLACE = {"device": "cpu", "threads": 1}


def live(env, actions):
    env.reset(seed=0)
    for row in actions:
        yield env.step(row)


def recorded(env, actions, path):
    with gbxcule.Recorder(env, path, existing="replace", unfinished=True):
        yield from live(env, actions)


def replayed(path, machines):
    yield from gbxcule.Recording.load(path, **PLACE).transitions(machines)


def turns(steps):
    """The seconds of each."""
    is_over = False
    while not is_over:
        began = time.thread_time()
        is_over = sum(1 for _ in islice(steps, STEPS_PER_TURN)) < STEPS_PER_TURN
        yield time.thread_time() - began


def ratio(first, second):
    """Of the second's time to the first's. Other threads count for the second."""
    others = time.process_time() - time.thread_time()
    seconds = np.sum([*zip_longest(turns(first), turns(second), fillvalue=0)], axis=0)
    return (seconds[1] + time.process_time() - time.thread_time() - others) / seconds[0]


def main(folder):
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("task", nargs="?", default="demo")
    parser.add_argument("--envs", type=int, default=64)
    parser.add_argument("--steps", type=int, default=3000)
    options, path = parser.parse_args(), folder / "run.gbxrec"
    envs = [gbxcule.VecEnv(options.task, options.envs, **PLACE) for _ in range(2)]
    shape = options.steps, options.envs
    actions = np.random.default_rng(0).integers(envs[0].num_actions, size=shape)
    for env in envs:
        sum(1 for _ in live(env, actions[:100]))
        env.batch.translate()
    for plain, other in envs, envs[::-1]:
        cost = ratio(live(plain, actions), recorded(other, actions, path)) - 1
        speed = 1 / ratio(live(plain, actions), replayed(path, options.envs))
        print(f"Recording costs {cost:.1%}, and transitions come at {speed:.0%} of live speed.")
    episodes = len(gbxcule.Recording.load(path))
    size, length = path.stat().st_size / episodes, actions.size / episodes
    print(f"An episode of {length:.0f} steps takes {size:.0f} bytes.")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        main(Path(scratch))
