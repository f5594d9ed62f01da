"""Go-Explore on the demo, beside random play with as many steps.

A cell is a score, a count of lives and a place of the cart. The archive keeps the first machine
that reached each. A round returns to cells that have seldom been tried, and plays at random.
"""

import argparse

import numpy as np

import gbxcule
from gbxcule import Snapshot, VecEnv, to_numpy

STEPS_PER_ROUND = 10

Cell = tuple[int, ...]


def living_cells(env: VecEnv, rng: np.random.Generator) -> dict[Cell, int]:
    """Take a random step. Returns the cells that machines are now in, with a machine for each."""
    observation, _, terminated, _, _ = env.step(rng.integers(env.num_actions, size=env.num_envs))
    cells = to_numpy(observation).astype(int).tolist()
    return {tuple(cells[i]): i for i in np.flatnonzero(~to_numpy(terminated))}


def random_play(env: VecEnv, rounds: int, rng: np.random.Generator) -> set[Cell]:
    return {cell for _ in range(rounds * STEPS_PER_ROUND) for cell in living_cells(env, rng)}


def go_explore(env: VecEnv, rounds: int, rng: np.random.Generator) -> set[Cell]:
    archive = env.batch.snapshot([0])
    rows: dict[Cell, int] = {}
    tries = [0]  # of each row, the start's first
    for _ in range(rounds):
        weights = 1 / (1 + np.array(tries)) ** 2
        chosen = rng.choice(len(tries), env.num_envs, p=weights / weights.sum())
        env.batch.restore(archive, rows=chosen)
        env.reseed(rng.integers(1 << 63, size=env.num_envs))  # or clones' actions stick alike
        for row in chosen:
            tries[row] += 1
        for _ in range(STEPS_PER_ROUND):
            new = {cell: i for cell, i in living_cells(env, rng).items() if cell not in rows}
            first, end = len(tries), len(tries) + len(new)
            while len(archive) < end:
                archive = Snapshot.concatenate([archive, archive])
            archive[first:end] = env.batch.snapshot(list(new.values()))
            rows |= {cell: row for row, cell in enumerate(new, first)}
            tries += [0] * len(new)
    return set(rows)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--machines", type=int, default=32)
    parser.add_argument("--rounds", type=int, default=60)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--device", default="auto")
    arguments = parser.parse_args()
    task = gbxcule.Task.load("demo").replace(
        observation={"type": "features", "values": ["score", "lives", "ram(wPlayerX) // 32"]},
        sticky_actions=0.25,
    )
    for search in (random_play, go_explore):
        with VecEnv(task, arguments.machines, device=arguments.device, seed=arguments.seed) as env:
            cells = search(env, arguments.rounds, np.random.default_rng(arguments.seed))
        print(f"{search.__name__}: {len(cells)} cells, and a best score of {max(cells)[0]}")


if __name__ == "__main__":
    main()
