"""Plays a plan on the reference and on targets together, until they differ."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from gbx_harness.targets import Target
from gbx_harness.verify.observation import Difference, Observation, differences
from gbx_harness.verify.plan import Depth, Plan
from gbx_harness.verify.reference import Side
from gbx_harness.verify.target import TargetSide


@dataclass(frozen=True)
class Mismatch:
    """`beat` is a place in the plan's beats."""

    plan: Plan
    target: Target
    machine: int
    beat: int
    ref: Observation
    dut: Observation

    @property
    def step(self) -> int:
        return self.plan.beats[self.beat].step

    @property
    def frame(self) -> int:
        return self.plan.frames_before(self.beat + 1)

    @property
    def differences(self) -> list[Difference]:
        return differences(self.ref, self.dut)


@dataclass(frozen=True)
class Agreement:
    """`stopped` lists the machines that met the same illegal opcode on both sides."""

    steps: int
    comparisons: int
    stopped: list[int]


def run_lockstep(
    plan: Plan,
    reference: Side,
    targets: Sequence[TargetSide],
    on_beat: Callable[[], object] = lambda: None,
    joining: Callable[[], Sequence[TargetSide]] = tuple,
) -> Agreement | Mismatch:
    """`joining` gives further sides for the last beat."""
    steps = comparisons = 0
    stopped: list[int] = []
    for index, beat in enumerate(plan.beats):
        if index == len(plan.beats) - 1:
            targets = [*targets, *joining()]
        for side in (*targets, reference):
            side.advance(beat.move)
        on_beat()
        if beat.depth is Depth.NOTHING:
            continue
        expected = reference.observe(beat.depth)
        for ours in targets:
            actual = ours.observe(beat.depth)
            for machine, ref, dut in zip(plan.machines, expected, actual, strict=True):
                if differences(ref, dut):
                    return Mismatch(plan, ours.target, machine, index, ref, dut)
        steps, comparisons = beat.step, comparisons + 1
        stopped = [m for m, ref in zip(plan.machines, expected, strict=True) if ref["stopped"]]
        if len(stopped) == len(plan.machines):
            break
    return Agreement(steps, comparisons, stopped)
