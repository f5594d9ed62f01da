"""Our own emulator, as the side under test."""

import time
from collections.abc import Sequence
from dataclasses import replace
from typing import Self

from gbx_common.errors import GbxError
from gbx_harness.actions import Move
from gbx_harness.targets import Target
from gbx_harness.verify.observation import (
    REGIONS,
    Observation,
    cpu_fields,
    flag_byte,
    hidden_fields,
    through_windows,
)
from gbx_harness.verify.plan import Depth, Plan
from gbxcule import to_numpy
from gbxcule.tooling import CGB, Profile


class TargetSide:
    """It counts the seconds inside `Batch.step`, and the frames that all machines made in them."""

    def __init__(self, target: Target, plan: Plan, machines: Sequence[int]) -> None:
        self.target, self.plan, self.machines = target, plan, machines
        self.timed_frames, self.seconds = 0, 0.0
        self._frames, self._switches = 0, list(plan.switches * target.is_translated)
        # Nothing is translated but what the plan says, so that a run can be repeated.
        self.batch = target.with_options(translate=target.is_translated and "always").open(
            plan.subject.cartridge.data, plan.num_envs, plan.bootrom, plan.build.folder
        )
        if plan.state is not None:
            self.batch.load_pyboy_state(plan.state)
        self._is_warm = False

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.batch.close()

    def advance(self, move: Move) -> None:
        if self._switches and self._switches[0].frame <= self._frames:
            self._translate(self._switches.pop(0).profile)
        self._frames += move.frames
        began = time.perf_counter()
        self.batch.step(*move)
        self.batch.synchronize()
        if self._is_warm:  # The first launch also loads the kernel.
            self.seconds += time.perf_counter() - began
            self.timed_frames += move.frames * self.plan.num_envs
        self._is_warm = True

    def _translate(self, profile: Profile) -> None:
        if not self.batch.translate(profile):
            raise GbxError(
                f"{self.plan.subject.name} could not be translated for {self.target}. "
                "To check the interpreter alone, pass --no-translate."
            )
        self._is_warm = False

    def continued_on(self, target: Target) -> "TargetSide":
        """The compared machines alone, as they stand, on another target."""
        side = ComparedOnly(target, replace(self.plan, state=None), self.machines)
        side.batch.restore(self.batch.snapshot(list(self.machines)))
        return side

    def observe(self, depth: Depth) -> list[Observation]:
        states = self.batch.get_states(list(self.machines))
        screens = self.batch.rgb if self.batch.model == CGB else self.batch.screen
        observations = []
        for row, machine in enumerate(self.machines):
            state = {name: rows[row] for name, rows in states.items()}
            seen: Observation = {
                "stopped": int(state["fault"] != 0),
                # Not `get_cpu_state`: like PyBoy's, the stored PC stays on HALT.
                **cpu_fields(state | {"f": flag_byte(state)}),
                **{region: state[region] for region in REGIONS},
                "hram": state["hram"][: len(REGIONS["hram"])],
                "screen": to_numpy(screens[machine]),
                **(hidden_fields(state) if depth is Depth.HIDDEN else {}),
            }
            observations.append(through_windows(seen, self.plan.windows))
        return observations


class ComparedOnly(TargetSide):
    """A batch of just these machines of the plan."""

    def __init__(self, target: Target, plan: Plan, machines: Sequence[int]) -> None:
        self._chosen, count = list(machines), len(machines)
        super().__init__(target, replace(plan, num_envs=count), range(count))

    def advance(self, move: Move) -> None:
        buttons = move.buttons if isinstance(move.buttons, int) else move.buttons[self._chosen]
        super().advance(move._replace(buttons=buttons))
