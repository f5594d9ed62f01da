"""The launches of a task's own kernels, and the arrays that those keep."""

import math
from collections.abc import Collection, Iterable

import numpy as np

from gbxcule.arrays import Array
from gbxcule.batch import Batch
from gbxcule.engines.base import Launch
from gbxcule.kernels import Kernel
from gbxcule.kernels.language import DTYPES
from gbxcule.kernels.running import Outputs
from gbxcule.playing.results import described, row_size
from gbxcule.playing.rig import Rig, as_bytes
from gbxcule.task.given_kernels import FIRST, OUT, GivenKernels
from gbxcule.task.instructions import Instruction


def size_of_kernels(given: GivenKernels) -> int:
    """The bytes that they take for each machine."""
    rows = (math.prod(x.shape or ()) * DTYPES[x.type].itemsize for x in given.rows.values())
    return 8 * len(given.values) + sum(rows)


class KernelCalls:
    """Each method binds launches for the machines that a device array of flags has `chosen`."""

    def __init__(self, given: GivenKernels, batch: Batch, rig: Rig) -> None:
        self._given, self._rig, self._runner = given, rig, batch.links.kernels
        self._runner.compile(given.all)
        self.rows = {
            name: batch.attach(name, each.shape or (), DTYPES[each.type])
            for name, each in given.rows.items()
        }
        # [machine, kernel]. Each is written just before the code that reads it.
        self.width = len(given.values)
        self.results = rig.zeros(np.float64, self.width or 1)

    def values(
        self, code: Iterable[Instruction], chosen: Array, first: bool = False
    ) -> list[Launch]:
        """Work out the results that this code reads."""
        return [self._value(name, chosen, first) for name in self._given.read_by(code)]

    def beginning(self, code: Iterable[Instruction], chosen: Array) -> list[Launch]:
        cleared = [self._clear(array, chosen) for array in self.rows.values()]
        return cleared + self.values(code, chosen, first=True)

    def resuming(
        self,
        code: Iterable[Instruction],
        new_code: Iterable[Instruction],
        saved: Collection[str],
        chosen: Array,
    ) -> tuple[set[str], list[Launch]]:
        """The rows that are not taken from those `saved`, and what begins the kernels that are new.

        That is any which `new_code` reads, or which lacks a row. A row goes on if another needs it.
        """
        given, missing = self._given, self.rows.keys() - saved
        lacking = [x for x in given.read_by(code) if given.rows_of(given.values[x]) & missing]
        names = dict.fromkeys([*given.read_by(new_code), *lacking])
        going_on = set(given.all) - {given.values[name] for name in names}
        cleared = missing | self.rows.keys() - set().union(*map(given.rows_of, going_on))
        launches = [self._clear(self.rows[name], chosen) for name in cleared]
        return cleared, launches + [self._value(name, chosen, True) for name in names]

    def observation(self, digest: str, out: Array, chosen: Array, first: bool) -> list[Launch]:
        call = self._call(self._given.observations[digest], chosen, first, Outputs(), **{OUT: out})
        return [self._clear(out, chosen), call] if first else [call]

    def _value(self, name: str, chosen: Array, first: bool) -> Launch:
        column = self._rig.engine.address(self.results) + 8 * [*self._given.values].index(name)
        return self._call(
            self._given.values[name], chosen, first, Outputs(None, column, self.width)
        )

    def _call(
        self, kernel: Kernel, chosen: Array, first: bool, outputs: Outputs, **arguments: Array
    ) -> Launch:
        if FIRST in kernel.parameters and kernel.parameters[FIRST].type == "bool":
            arguments[FIRST] = first
        return self._runner.bind_call(
            self._runner.call(kernel, arguments), as_bytes(chosen), outputs
        )

    def _clear(self, array: Array, chosen: Array) -> Launch:
        width = row_size(described(self._rig.engine, array))
        return self._rig.bind_copy(None, array, width, chosen)
