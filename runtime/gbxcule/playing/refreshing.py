"""Observes machines again after they were moved or changed by hand. The task's state stays."""

from typing import Any

import numpy as np

from gbxcule.batch import Batch
from gbxcule.machines import inputs
from gbxcule.playing.observers import Observer
from gbxcule.playing.referee import Referee
from gbxcule.task.instructions import Op, Statement
from gbxcule.task.listing import load
from gbxcule.task.program import Program
from gbxcule.task.rules import up_to_date


class Refresher:
    def __init__(
        self, program: Program, batch: Batch, referee: Referee, observer: Observer
    ) -> None:
        self._engine, self._count = engine, count = batch.engine, batch.num_envs
        self._chosen = chosen = engine.zeros(count, np.bool_)
        repeatable = [each for each in program.statements if _is_repeatable(program, each)]
        loads = [load(slot) for slot in program.observed_slots]
        code = up_to_date(repeatable, loads)[: -len(loads)]
        actual = referee.program.values
        copy = referee.load_code(code)._replace(values=engine.zeros(actual.shape, np.float64))
        self._launches = [
            *referee.kernels.values(code, chosen),
            engine.bind("task.evaluate_again", count, batch.machines, copy, actual, chosen),
            *observer.bind_again(copy, chosen),
        ]

    def run(self, envs: Any) -> None:
        mask = inputs.mask(self._engine, envs, self._count, "envs")
        self._engine.launch("task.choose_machines", self._count, mask, self._chosen)
        for launch in self._launches:
            launch()


def _is_repeatable(program: Program, statement: Statement) -> bool:
    """Hooks' counts, and kernels that keep arrays, move on with each step and only then."""
    given = program.kernels
    keeps = any(given.rows_of(given.values[name]) for name in given.read_by(statement.code))
    return not keeps and all(each.op != Op.READ_TRAP for each in statement.code)
