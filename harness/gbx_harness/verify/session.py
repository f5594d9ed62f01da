"""Plays plans on the reference and on targets together, and tells the user how each went."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack
from pathlib import Path

import click

from gbx_common.errors import GbxError
from gbx_harness import options
from gbx_harness.targets import Target
from gbx_harness.verify.bundle import summary, write_bundle
from gbx_harness.verify.narrow import Narrowing
from gbx_harness.verify.observation import differences
from gbx_harness.verify.plan import Depth, Mismatch, Plan
from gbx_harness.verify.ptx_stretch import PtxStretch
from gbx_harness.verify.reference import Side
from gbx_harness.verify.target import TargetSide
from gbx_harness.verify.translating import Preparation, translated


class Checking(options.Targets):
    """The options that `verify` and `trace check` share."""

    no_ptx: bool = options.option(False, "With no GPU, do not run a short stretch as compiled PTX.")
    output_dir: Path = options.OUTPUT_DIR


class Session(Preparation):
    """The plans' translations are compiled meanwhile. `arguments` repeat the command."""

    narrow: Callable[[Mismatch], Narrowing] | None = None

    def __init__(
        self, flags: Checking, targets: list[Target], plans: list[Plan], arguments: Sequence[str]
    ) -> None:
        self._targets, self._plans = targets, plans
        self._output_dir, self._arguments = flags.output_dir, arguments
        self._ptx = PtxStretch(() if flags.no_ptx else plans)
        self._frames, self._seconds = Counter[str](), defaultdict[str, float](float)
        super().__init__([(plan, self._twins(plan)) for plan in plans])

    def _twins(self, plan: Plan) -> list[Target]:
        return translated(self._targets, plan.subject.is_usually_translated)

    def check(self, plan: Plan, reference: Side) -> bool:
        """Whether every target equals the reference. If not, a bundle is written."""
        plan = self.with_switches(plan)
        # The interpreters lead, so a translated target is blamed only for what is its own.
        targets = [*self._targets, *self._twins(plan)]
        with ExitStack() as stack:
            sides = [stack.enter_context(TargetSide(each, plan, plan.machines)) for each in targets]
            joining = map(stack.enter_context, self._ptx.joining(plan, sides))
            outcome = _lockstep(plan, reference, sides, joining)
        if isinstance(outcome, Mismatch):
            self._report(outcome)
            return False
        click.echo(f"  {plan.subject.name:<28} {outcome}")
        for side in sides:
            if side.timed_frames and not side.target.is_simulated:  # whose speed says nothing
                self._frames[side.target.label] += side.timed_frames
                self._seconds[side.target.label] += side.seconds
        return True

    def print_speeds(self) -> None:
        if self._frames:
            click.echo("Speed while verifying (`gbx-harness bench` measures it properly):")
        for name, frames in self._frames.items():
            click.echo(f"  {name:<36} {frames / self._seconds[name]:>12,.0f} frames/s")

    def explain_what_ran(self) -> None:
        """Once every plan has passed."""
        plans = self._plans
        if names := [plan.subject.name for plan in plans if self.with_switches(plan).switches]:
            twins = ", ".join({str(target): None for plan in plans for target in self._twins(plan)})
            which = "Every ROM" if len(names) == len(plans) else ", ".join(names)
            others = "" if len(names) == len(plans) else " `--translate` adds the other ROMs."
            click.echo(f"{which} ran both interpreted and translated on {twins}.{others}")
        else:
            click.echo("No code was translated.")
        for line in self._ptx.account(self._targets):
            click.echo(line)

    def _report(self, mismatch: Mismatch) -> None:
        narrowing = None
        try:
            narrowing = self.narrow(mismatch) if self.narrow else None
        finally:  # Narrowing replays the run. If it is interrupted, the mismatch is still kept.
            click.echo(summary(mismatch, narrowing))
            try:
                folder = write_bundle(self._output_dir, mismatch, narrowing, self._arguments)
                click.echo(f"Bundle: {click.format_filename(folder)}")
            except GbxError as error:  # The mismatch is the news, and decides the exit status.
                click.echo(str(error))


def _lockstep(
    plan: Plan, reference: Side, sides: list[TargetSide], joining: Iterator[TargetSide]
) -> Mismatch | str:
    """The first difference, or how far they agreed. `joining` come in for the last beat."""
    stopped: list[int] = []
    for index, beat in enumerate(plan.with_progress()):
        if index == len(plan.beats) - 1:
            sides = [*sides, *joining]
        for side in (*sides, reference):
            side.advance(beat.move)
        if beat.depth is Depth.NOTHING:
            continue
        expected = reference.observe(beat.depth)
        for ours in sides:
            actual = ours.observe(beat.depth)
            for machine, ref, dut in zip(plan.machines, expected, actual, strict=True):
                if differences(ref, dut):
                    return Mismatch(plan, ours.target, machine, index, ref, dut)
        stopped = [m for m, ref in zip(plan.machines, expected, strict=True) if ref["stopped"]]
        if len(stopped) == len(plan.machines):
            break
    text = f"equal for {'the intro and ' * (plan.beats[0].step == 0)}{beat.step} steps"
    if plan.switches:
        text += f", with {len(plan.switches)} translation{'s' * (len(plan.switches) > 1)}"
    if stopped:
        text += f"; both sides stop at an illegal opcode on machine {', '.join(map(str, stopped))}"
    return text
