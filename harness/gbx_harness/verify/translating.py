"""Which targets also run a plan translated, and from which profiles."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import product

from gbx_harness.targets import Target
from gbx_harness.translations import Workshop
from gbx_harness.verify.plan import Plan, Switch
from gbx_harness.verify.target import ComparedOnly
from gbxcule.tooling import COVERAGE, Profile

_SCOUT = Target("cpu", "cpu", threads=1)  # threads would lose counts by chance
# Play is profiled when the intro is over, after so many frames, and then ever more seldom.
_FRAMES_TO_SECOND_LOOK, _SLOWING = 1536, 4
_WORTH_IT = 0.015  # the share of instructions that the last translation must lack


def translated(targets: Sequence[Target], is_usual: bool = True) -> list[Target]:
    """Twins of those that are to translate."""
    return [each.with_options(translate="always") for each in targets if each.translates(is_usual)]


class Preparation(Workshop):
    """Profiles come from the cpu target, so a plan that is run again finds its code cached."""

    def __init__(
        self, work: Sequence[tuple[Plan, Sequence[Target]]], coverage: float = COVERAGE
    ) -> None:
        """Each plan comes with the targets that will translate it."""
        super().__init__()
        self._scouted = {
            id(plan): self.submit(_scout, plan, coverage) for plan, targets in work if targets
        }
        for plan, targets in work:
            for target, number in product(targets, range(len(_looks(plan)))):
                self.submit(self._compile_switch, plan, target, number)

    def with_switches(self, plan: Plan) -> Plan:
        return self._scouted[id(plan)].result() if id(plan) in self._scouted else plan

    def _compile_switch(self, plan: Plan, target: Target, number: int) -> None:
        for switch in self.with_switches(plan).switches[number:][:1]:
            self.compile(target, plan.build, plan.subject.cartridge.data, switch.profile)


def _looks(plan: Plan) -> list[int]:
    """The beats before which play is profiled."""
    looks, played, due = [], 0, 0
    for index, beat in enumerate(plan.beats):
        if beat.step:
            if played >= due:
                looks.append(index)
                due = max(_FRAMES_TO_SECOND_LOOK, played * _SLOWING)
            played += beat.move.frames
    return looks


def _scout(plan: Plan, coverage: float) -> Plan:
    switches: list[Switch] = []
    known, played = Profile(), 0
    with ComparedOnly(_SCOUT, plan, plan.machines) as scout:
        for look in _looks(plan):
            for beat in plan.beats[played:look]:
                scout.advance(beat.move)
            played, seen = look, scout.batch.profile(coverage)
            if not switches or known.share_missing(seen) > _WORTH_IT:
                known = known.with_hot_code_of(seen, coverage)
                switches.append(Switch(plan.frames_before(look), known))
    return replace(plan, switches=tuple(switches))
