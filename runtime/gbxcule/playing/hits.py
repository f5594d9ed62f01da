"""The launches of spec/services/task/hits.py, for each table that depends on a hook's captures."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

import numpy as np

from gbxcule import bindings
from gbxcule.arrays import Array
from gbxcule.engines.base import Launch
from gbxcule.playing.rig import Rig
from gbxcule.task.instructions import (
    Code,
    Instruction,
    load,
)
from gbxcule.task.program import Program
from gbxcule.task.rules import present_values, up_to_date


class _Replay(NamedTuple):
    table: int
    hook: str
    code: Code  # from the hook's cells to the table's visit


class HitLog:
    def __init__(self, program: Program, rig: Rig) -> None:
        self._rig = rig
        self._traps, self._replays = program.traps, list(_replays_of(program))
        self._depth = int(rig.engine.build.constant("machine.LOGGED_HITS"))
        self.array: Array | int = 0
        if self._replays:
            rows = len(self._traps.cells) - len(self._traps.captures)
            self.array = rig.zeros(np.uint8, rows, self._depth)

    def bind_visits(
        self, loaded: Callable[[Sequence[Instruction]], bindings.Program], running: Array
    ) -> Iterator[Launch]:
        for table, hook, code in self._replays:
            logged = self._logged(
                hook,
                f"in one step, and a table over its captures counts {self._depth:,}. Hook a place "
                "that runs less often, or lower `frames`.",
            )
            arguments = self._rig.machines, loaded(code), table, logged, running
            yield self._rig.bind(bindings.visit_earlier_hits, *arguments)

    def bind_arrival(self, program: bindings.Program, chosen: Array) -> Iterator[Launch]:
        for hook in dict.fromkeys(each.hook for each in self._replays):
            logged = self._logged(
                hook,
                "since its last step, and a copy of it has only the last one's captures for its "
                "table. Step the environment between `batch.step` and the copy.",
            )
            yield self._rig.bind(bindings.log_latest_hit, program, logged, chosen)

    def _logged(self, hook: str, loss: str) -> bindings.Logged:
        cells, captures = self._traps.cells, self._traps.captures[hook]
        first = cells.index(captures[0])
        alarm = self._rig.engine.alarms.saying(
            f"Machine $index has hit {hook!r} $value times {loss}"
        )
        hits = cells.index(f"{hook}.hits")
        return bindings.Logged(self.array, hits, first, first + len(captures), alarm)


def _replays_of(program: Program) -> Iterator[_Replay]:
    statements = dict(program.statements)
    for number, table in enumerate(program.tables.all):
        condition = [load(table.condition_slot)] if table.condition_slot else []
        code = up_to_date(program.statements, [*statements[table.slot], *condition])
        for hook, captures in program.traps.captures.items():
            if present_values(code).intersection(captures):
                yield _Replay(number, hook, code[: len(code) - len(condition)])
