"""Everything that can step Game Boys, behind one protocol: PyBoy, Gambatte and each target."""

from collections.abc import Mapping
from typing import Any

import gbxcule
from gbx_harness.backends.baselines import BASELINES, RIVALS, RivalBackend
from gbx_harness.backends.protocol import Backend
from gbx_harness.backends.targets import BatchBackend, CounterBackend, TaskBackend
from gbx_harness.backends.workload import Workload
from gbx_harness.games import Game
from gbxcule.tooling import usable_cores

__all__ = ["BASELINES", "RIVALS", "Backend", "Game", "Workload", "open_backend"]


def open_backend(
    name: str,
    workload: Workload,
    num_envs: int,
    device: str = "auto",
    threads: int | None = None,
    options: Mapping[str, Any] | None = None,
) -> Backend:
    """`name` is a rival or a target. `threads` is also the number of PyBoy's workers."""
    if num_envs < 1:
        raise gbxcule.GbxError(f"A backend cannot have {num_envs} machines. Ask for 1 or more.")
    if name in RIVALS:
        return RivalBackend(name, workload, num_envs, threads or usable_cores())
    bare = BatchBackend if workload.emulates else CounterBackend
    kind = TaskBackend if workload.has_task else bare
    chosen = gbxcule.Options(**options or {})
    return kind(workload, num_envs, target=name, device=device, threads=threads, options=chosen)
