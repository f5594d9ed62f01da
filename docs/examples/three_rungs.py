"""One environment for the demo game, on PyBoy and on each rung of docs/from-pyboy.md.

A step presses a button for 8 of 24 frames, pays for the score, and shows the screen at half size.
They take turns on one core, with the same actions, and must pay the same.
"""

import io
import time

import numpy as np
import pyboy

import gbxcule
import gbxcule.pyboy
from gbxcule import Button

ROM = gbxcule.Task.load("demo").rom
SCORE, GAME_OVER = 0xC0A0, 0xC0A3


class Env:
    """As a PyBoy user has it. The first rung changes only which class it is given."""

    def __init__(self, kind, start):
        self.pyboy, self.start, self.score = kind(io.BytesIO(ROM), window="null"), start, 0
        self.pyboy.load_state(io.BytesIO(start))
        if kind is gbxcule.pyboy.PyBoy:
            self.batch = self.pyboy.mb.console  # only so that it is translated before the timing

    def step(self, actions):
        if name := [None, "left", "right"][actions[0]]:
            self.pyboy.button(name, 8)
        self.pyboy.tick(24)
        score = self.pyboy.memory[SCORE] + 256 * self.pyboy.memory[SCORE + 1]
        reward, self.score = score - self.score, score
        if self.pyboy.memory[GAME_OVER]:
            self.pyboy.load_state(io.BytesIO(self.start))
            self.score = 0
        return self.pyboy.screen.ndarray[::2, ::2, 0].copy(), [reward]


class BatchEnv:
    def __init__(self, machines, start):
        self.batch = gbxcule.Batch(ROM, machines, device="cpu", threads=1)
        self.batch.load_pyboy_state(start)
        self.start, self.scores = self.batch.snapshot([0]), np.zeros(machines, int)

    def step(self, actions):
        self.batch.step(np.array([0, Button.LEFT, Button.RIGHT])[actions])
        low, high, over = self.batch.read_many([SCORE, SCORE + 1, GAME_OVER]).T.astype(int)
        scores = low + 256 * high
        rewards, self.scores = scores - self.scores, np.where(over, 0, scores)
        self.batch.restore(self.start, over != 0)
        return self.batch.screen[:, ::2, ::2].copy(), rewards


class TaskEnv:
    def __init__(self, machines, start):
        task = gbxcule.Task(
            rom=ROM,
            start={"states": [start]},
            actions=["none", "left", "right"],
            variables={"score": {"at": SCORE, "type": "u16le"}, "over": GAME_OVER},
            reward="delta(score)",
            terminated="over",
            observation="stride",
        )
        self.env = gbxcule.VecEnv(task, machines, device="cpu", threads=1)
        self.batch = self.env.batch
        self.env.reset(seed=0)

    def step(self, actions):
        return self.env.step(actions)[:2]


def measure(steps=1000, machines=64, translate=True):
    """The microseconds of CPU time that a machine's step takes, on each."""
    first = pyboy.PyBoy(io.BytesIO(ROM), window="null")
    first.tick(80)
    first.save_state(file := io.BytesIO())
    envs = {
        "PyBoy": (Env(pyboy.PyBoy, file.getvalue()), 1),
        "One changed import": (Env(gbxcule.pyboy.PyBoy, file.getvalue()), 1),
        "A batch": (BatchEnv(machines, file.getvalue()), machines),
        "A task": (TaskEnv(machines, file.getvalue()), machines),
    }
    for env, _ in list(envs.values())[1:] if translate else ():
        env.batch.translate()
    seconds, paid = dict.fromkeys(envs, 0.0), {name: [] for name in envs}
    for actions in np.random.default_rng(0).integers(3, size=(steps // 50, 50, machines)):
        for name, (env, count) in envs.items():
            start = time.process_time()
            paid[name] += [int(env.step(row)[1][0]) for row in actions]
            seconds[name] += (time.process_time() - start) / count
    assert any(paid["PyBoy"]) and all(rewards == paid["PyBoy"] for rewards in paid.values())
    return {name: 1e6 * total / steps for name, total in seconds.items()}


if __name__ == "__main__":
    for name, microseconds in measure().items():
        print(f"{name}: {microseconds:.0f} µs")
