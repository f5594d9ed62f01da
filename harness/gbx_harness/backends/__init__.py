"""Everything that can step Game Boys, behind one protocol: PyBoy twice, and each target."""

from collections.abc import Mapping
from typing import Any

import gbxcule
from gbx_harness.backends.baselines import PyBoySingle, PyBoyVecMp
from gbx_harness.backends.protocol import Backend, Transition
from gbx_harness.backends.targets import BatchBackend, CounterBackend, TaskBackend
from gbx_harness.backends.workload import Game, Workload
from gbxcule.tooling import usable_cores

__all__ = ["BASELINES", "Backend", "Game", "Transition", "Workload", "open_backend"]

BASELINES = (PyBoySingle.name, PyBoyVecMp.name)


def open_backend(
    name: str,
    workload: Workload,
    num_envs: int,
    device: str = "auto",
    threads: int | None = None,
    options: Mapping[str, Any] | None = None,
) -> Backend:
    """`name` is a baseline or a target. `threads` is also the number of PyBoy's workers."""
    if num_envs < 1:
        raise gbxcule.GbxError(f"A backend cannot have {num_envs} machines. Ask for 1 or more.")
    if name == PyBoySingle.name:
        return PyBoySingle(workload, num_envs)
    if name == PyBoyVecMp.name:
        return PyBoyVecMp(workload, num_envs, threads or usable_cores())
    placement: dict[str, Any] = {"target": name, "device": device, "threads": threads}
    placement["options"] = gbxcule.Options(**options or {})
    if workload.stage == "launch_only":
        return CounterBackend(workload, num_envs, **placement)
    if workload.has_task:
        return TaskBackend(workload, num_envs, **placement)
    return BatchBackend(workload, num_envs, **placement)
