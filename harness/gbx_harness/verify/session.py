"""Runs plans on targets, with progress, and tells the user how each went."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass, field
from pathlib import Path

import click
from tqdm import tqdm

from gbx_common.errors import GbxError
from gbx_harness.targets import Target
from gbx_harness.verify.bundle import Recipe, summary, write_bundle
from gbx_harness.verify.lockstep import Agreement, Mismatch, run_lockstep
from gbx_harness.verify.narrow import Narrowing
from gbx_harness.verify.plan import Beat, Plan
from gbx_harness.verify.ptx_stretch import PtxStretch
from gbx_harness.verify.reference import Side
from gbx_harness.verify.target import Stopwatch, TargetSide
from gbx_harness.verify.translating import Preparation, translated


def progress(plan: Plan) -> "tqdm[Beat]":
    """A bar over the plan's beats. It shows only on a terminal."""
    return tqdm(plan.beats, plan.subject.name, unit="step", leave=False, disable=None, delay=1)


@dataclass
class Session:
    targets: list[Target]
    output_dir: Path
    recipe: Recipe
    narrow: Callable[[Mismatch], Narrowing] | None = None
    ptx: PtxStretch = field(default_factory=PtxStretch)
    stopwatches: dict[str, Stopwatch] = field(default_factory=dict)
    preparation: Preparation = field(default_factory=Preparation)
    _translated_names: list[str] = field(default_factory=list)

    @contextmanager
    def preparing(self, plans: Sequence[Plan]) -> Iterator[None]:
        """Their translations are compiled meanwhile."""
        with self.preparation:
            self.preparation.begin([(plan, self._translated(plan)) for plan in plans])
            yield

    def _translated(self, plan: Plan) -> list[Target]:
        return translated(self.targets, plan.subject.is_usually_translated)

    def check(self, plan: Plan, reference: Side) -> bool:
        """Whether every target equals the reference. If not, a bundle is written."""
        plan = self.preparation.with_switches(plan)
        # The interpreters lead, so a translated target is blamed only for what is its own.
        targets = [*self.targets, *self._translated(plan)]
        with ExitStack() as stack:
            sides = [
                stack.enter_context(TargetSide(target, plan, plan.machines, self._watch(target)))
                for target in targets
            ]

            def joining() -> list[TargetSide]:
                return [stack.enter_context(side) for side in self.ptx.joining(plan, sides)]

            bar = stack.enter_context(progress(plan))
            outcome = run_lockstep(plan, reference, sides, bar.update, joining)
        if isinstance(outcome, Agreement):
            click.echo(f"  {plan.subject.name:<28} {_describe(plan, outcome)}")
            self._translated_names += [plan.subject.name] * bool(plan.switches)
        else:
            self._report(outcome)
        return isinstance(outcome, Agreement)

    def print_speeds(self) -> None:
        timed = {name: watch for name, watch in self.stopwatches.items() if watch.frames}
        if timed:
            click.echo("Speed while verifying (`gbx-harness bench` measures it properly):")
        for name, watch in timed.items():
            click.echo(f"  {name:<36} {watch.frames / watch.seconds:>12,.0f} frames/s")

    def explain_what_ran(self, plans: Sequence[Plan]) -> None:
        names = self._translated_names
        if names:
            twins = {str(target): None for plan in plans for target in self._translated(plan)}
            which = "Every ROM" if len(names) == len(plans) else ", ".join(names)
            others = "" if len(names) == len(plans) else " `--translate` adds the other ROMs."
            click.echo(
                f"{which} ran both interpreted and translated on {', '.join(twins)}.{others}"
            )
        else:
            click.echo("No code was translated.")
        for line in self.ptx.account(self.targets):
            click.echo(line)

    def _watch(self, target: Target) -> Stopwatch:
        if target.is_simulated:  # whose speed says nothing of any target's
            return Stopwatch()
        return self.stopwatches.setdefault(target.label, Stopwatch())

    def _report(self, mismatch: Mismatch) -> None:
        narrowing = None
        try:
            narrowing = self.narrow(mismatch) if self.narrow else None
        finally:  # Narrowing replays the run. If it is interrupted, the mismatch is still kept.
            click.echo(summary(mismatch, narrowing))
            try:
                folder = write_bundle(self.output_dir, mismatch, narrowing, self.recipe)
            except GbxError as error:  # The mismatch is the news, and decides the exit status.
                click.echo(str(error))
            else:
                click.echo(f"Bundle: {click.format_filename(folder)}")


def _describe(plan: Plan, agreement: Agreement) -> str:
    intro = "the intro and " if plan.beats[0].step == 0 else ""
    text = f"equal for {intro}{agreement.steps} steps"
    if plan.switches:
        text += f", with {len(plan.switches)} translation{'s' * (len(plan.switches) > 1)}"
    if agreement.stopped:
        machines = ", ".join(map(str, agreement.stopped))
        text += f"; both sides stop at an illegal opcode on machine {machines}"
    return text
