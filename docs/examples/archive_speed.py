"""Times restoring and updating random rows of a large archive, in processor time on one thread."""

import argparse
import statistics
import time
from collections.abc import Callable

import numpy as np

import gbxcule


def microseconds(work: Callable[[], object]) -> float:
    times = []
    for _ in range(50):
        start = time.process_time()
        work()
        times.append(time.process_time() - start)
    return statistics.median(times) * 1e6


def measure(name: str, batch: gbxcule.Batch, size: int) -> None:
    rng, count = np.random.default_rng(0), batch.num_envs
    machines = batch.snapshot()
    archive = machines[rng.integers(count, size=size)]

    def restore() -> None:
        batch.restore(archive, rows=rng.integers(size, size=count))

    def update() -> None:
        archive[rng.integers(size, size=count)] = machines

    unseen = microseconds(restore) / count
    _ = batch.screen
    seen, updated = (microseconds(work) / count for work in (restore, update))
    print(
        f"{name}: {seen:.1f} us to restore a machine ({unseen:.1f} until `screen` is read), "
        f"and {updated:.1f} us to update one"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--size", type=int, default=100_000)
    parser.add_argument("--machines", type=int, default=256)
    parser.add_argument("--model", default="dmg")
    arguments = parser.parse_args()
    settings = {"target": "cpu", "threads": 1, "model": arguments.model}
    with gbxcule.VecEnv("demo", arguments.machines, **settings) as env:
        with gbxcule.Batch(env.batch.cartridge, env.num_envs, **settings) as batch:
            batch.restore(env.batch.snapshot())
            measure("a batch", batch, arguments.size)
        measure("the demo task", env.batch, arguments.size)


if __name__ == "__main__":
    main()
