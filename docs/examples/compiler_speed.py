"""The bundled compiler's code beside GCC's, on one core: python compiler_speed.py INTROS ROM...

Each compiles the interpreter and the same translation. They take turns at each round in one
process, from the same state, and are timed by CPU time. A figure is the median ratio of the rounds.
"""

import os
import sys
import time
from statistics import geometric_mean, median
from unittest.mock import patch

from gbx_harness.actions import random_buttons
from gbx_harness.backends.targets import open_batch
from gbx_harness.games import find_games

MACHINES, STEPS, ROUNDS = 16, 40, 31
SETTINGS = {"CXX": "g++"}, {"CXX": "", "PATH": ""}


def seconds(batch, start, seed, generator):
    rows = random_buttons(seed, STEPS, MACHINES, generator=generator)
    batch.restore(start)
    began = time.process_time()
    for row in rows:
        batch.step(row)
    return time.process_time() - began


def ratio(batches, start, generator):
    rounds = ([seconds(x, start, seed, generator) for x in batches] for seed in range(ROUNDS))
    return median(gcc / bundled for gcc, bundled in rounds)


def measure(game):
    batches = []
    for setting in SETTINGS:
        with patch.dict(os.environ, setting):
            batches.append(open_batch(game, MACHINES, target="cpu", threads=1))
    start, profile = batches[0].snapshot(), batches[0].profile()
    interpreted = ratio(batches, start, game.buttons)
    for batch, setting in zip(batches, SETTINGS, strict=True):
        with patch.dict(os.environ, setting):
            if not batch.translate(profile):
                sys.exit(1)
    translated = ratio(batches, start, game.buttons)
    print(f"{game.name} {interpreted:.3f} {translated:.3f}", flush=True)
    return interpreted, translated


if __name__ == "__main__":
    os.environ["GBX_AUTO_TRANSLATE"] = "0"
    print("The bundled compiler's speed as a share of GCC's: interpreted, translated")
    rows = [measure(game) for game in find_games(sys.argv[2:], intro=sys.argv[1])]
    print("Geometric mean", *(f"{geometric_mean(x):.3f}" for x in zip(*rows, strict=True)))
