"""Looks for a high return from one start of a task, with no learner: is its reward within reach?

It keeps a machine for each return and coarse picture, and plays on from the best and least tried.
The best play is then made again from the start, with the task's own actions alone.
"""

import argparse

import numpy as np

import gbxcule

MACHINES, STRIDE, REPEAT = 32, 16, 0.5

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("task")
parser.add_argument("--steps", type=int, default=60_000)
parser.add_argument("--record", help="a file for the best play")
options = parser.parse_args()

task, random = gbxcule.Task.load(options.task).replace(observation="mean"), np.random.default_rng(0)
with gbxcule.VecEnv(task, MACHINES, device="cpu", autoreset="disabled") as env:
    env.batch.clone(0, None)
    cells, tries, best = {(0.0, b""): (env.batch.snapshot([0]), [])}, {(0.0, b""): 0}, (0.0, [0])
    for _ in range(options.steps // (MACHINES * STRIDE)):
        keys = list(cells)
        ranks = np.unique([key[0] for key in keys], return_inverse=True)[1]
        weights = 4.0 ** (ranks - ranks.max()) / np.square([1 + tries[key] for key in keys])
        chosen = [keys[at] for at in random.choice(len(keys), MACHINES, p=weights / weights.sum())]
        for i, key in enumerate(chosen):
            env.batch.restore(cells[key][0], i)
            tries[key] += 1
        actions = random.integers(env.num_actions, size=(STRIDE, MACHINES))
        for step, row in enumerate(actions):
            np.copyto(row, actions[step - 1], where=random.random(MACHINES) < REPEAT)
            seen, *_, info = env.step(row)
        coarse = seen.reshape(MACHINES, 9, 8, 10, 8).mean((2, 4)).astype(np.uint8) // 32
        for i, total in enumerate(info["episode_return"].tolist()):
            played = (cells[chosen[i]][1] + actions[:, i].tolist())[: info["episode_length"][i]]
            best = max(best, (total, played), key=lambda each: each[0])
            if not env.ended[i] and (key := (total, coarse[i].tobytes())) not in cells:
                cells[key], tries[key] = (env.batch.snapshot([i]), played), 0

with (
    gbxcule.VecEnv(task, device="cpu") as env,
    gbxcule.Recorder(env, options.record, unfinished=True),
):
    total = sum(env.step(action)[1][0] for action in best[1])
print(f"{task.name}: a return of {total:g} in {len(best[1]):,} steps, from {len(cells):,} cells")
