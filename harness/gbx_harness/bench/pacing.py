"""Keeps what a ladder measured, for `device="auto"` to choose by."""

from collections.abc import Sequence

from gbx_harness.bench.figures import fastest, grouped
from gbx_harness.bench.results import Measurement
from gbxcule.tooling import Pace, describe_gpu


def keep_pace(results: Sequence[Measurement]) -> None:
    """Of the real game, as a batch with no options plays it on the target that `auto` takes."""
    usual = [r for r in results if r.rung == "E5" and not r.options and r.equals_pyboy is not False]
    on_host = fastest(result for result in usual if result.backend == "cpu")
    on_gpus = grouped([result for result in usual if result.on_gpu], lambda result: result.backend)
    if on_host and on_gpus:
        on_gpu = sorted(on_gpus.get("cupy") or on_gpus["warp"], key=lambda result: result.num_envs)
        pace = Pace(
            (on_host.cores or 1) / on_host.steps_per_second,
            [result.num_envs for result in on_gpu],
            [1 / result.steps_per_second_per_machine for result in on_gpu],
        )
        pace.save(describe_gpu(int(on_gpu[0].device.partition(":")[2] or 0)))
