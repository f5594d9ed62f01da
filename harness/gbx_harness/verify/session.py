"""Runs plans on targets, with progress, and tells the user how each went."""

from collections.abc import Callable
from contextlib import ExitStack
from dataclasses import dataclass, field
from pathlib import Path

import click
from tqdm import tqdm

from gbx_common import nvrtc
from gbx_harness import system
from gbx_harness.targets import Target
from gbx_harness.verify.bundle import Recipe, summary, write_bundle
from gbx_harness.verify.lockstep import Agreement, Mismatch, run_lockstep
from gbx_harness.verify.narrow import Narrowing
from gbx_harness.verify.plan import Beat, Plan
from gbx_harness.verify.reference import Side
from gbx_harness.verify.target import Stopwatch, TargetSide
from gbxcule.builds import Build
from gbxcule.engines import cache

_ARCH = "sm_90"


def progress(plan: Plan) -> "tqdm[Beat]":
    """A bar over the plan's beats. It shows only on a terminal."""
    return tqdm(plan.beats, plan.subject.name, unit="step", leave=False, disable=None, delay=1)


@dataclass
class Session:
    targets: list[Target]
    output_dir: Path
    recipe: Recipe
    narrow: Callable[[Mismatch], Narrowing] | None = None
    stopwatches: dict[str, Stopwatch] = field(default_factory=dict)

    def check(self, plan: Plan, reference: Side) -> bool:
        """Whether every target equals the reference. If not, a bundle is written."""
        with ExitStack() as stack:
            sides = [
                stack.enter_context(TargetSide(target, plan, plan.machines, self._watch(target)))
                for target in self.targets
            ]
            bar = stack.enter_context(progress(plan))
            outcome = run_lockstep(plan, reference, sides, bar.update)
        if isinstance(outcome, Agreement):
            click.echo(f"  {plan.subject.name:<28} {_describe(plan, outcome)}")
        else:
            self._report(outcome)
        return isinstance(outcome, Agreement)

    def print_speeds(self) -> None:
        timed = {name: watch for name, watch in self.stopwatches.items() if watch.frames}
        if timed:
            click.echo("Speed while verifying (`gbx-harness bench` measures it properly):")
        for name, watch in timed.items():
            click.echo(f"  {name:<12} {watch.frames / watch.seconds:>12,.0f} frames/s")

    def _watch(self, target: Target) -> Stopwatch:
        return self.stopwatches.setdefault(str(target), Stopwatch())

    def _report(self, mismatch: Mismatch) -> None:
        narrowing = None
        try:
            narrowing = self.narrow(mismatch) if self.narrow else None
        finally:  # Narrowing replays the run. If it is interrupted, the mismatch is still kept.
            click.echo(summary(mismatch, narrowing))
            folder = write_bundle(self.output_dir, mismatch, narrowing, self.recipe)
            click.echo(f"Bundle: {click.format_filename(folder)}")


def _describe(plan: Plan, agreement: Agreement) -> str:
    intro = "the intro and " if plan.beats[0].step == 0 else ""
    text = f"equal for {intro}{agreement.steps} steps"
    if agreement.stopped:
        machines = ", ".join(map(str, agreement.stopped))
        text += f"; both sides stop at an illegal opcode on machine {machines}"
    return text


def explain_missing_gpu(targets: list[Target], build: Build) -> None:
    """Say which GPU targets ran on the host, and compile the CUDA source if NVRTC is here."""
    on_host = [target.name for target in targets if target.name != "cpu" and not target.is_gpu]
    if "warp" in on_host:
        click.echo("No GPU ran the warp target: its kernels ran on Warp's CPU device.")
    if "cupy" not in on_host:
        return
    click.echo("No GPU ran the cupy target: its CUDA source was compiled for the host.")
    if nvrtc.installed():
        _compile_once(build.source("machine", "cupy"))
        click.echo(f"NVRTC compiles the same source for {_ARCH}.")
    else:
        click.echo("To compile it for a GPU too, run: pip install nvidia-cuda-nvrtc")


def _compile_once(source: str) -> None:
    """It is slow, so the cache remembers that this source compiled with these tools."""
    key = cache.digest("nvrtc check", source, _ARCH, *nvrtc.CUDA_FLAGS, str(system.versions()))
    cache.cached(key, f"the CUDA source for {_ARCH}", lambda _: nvrtc.compile_cuda(source, _ARCH))
