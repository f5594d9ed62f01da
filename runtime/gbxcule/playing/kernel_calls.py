"""The launches of a task's own kernels, and the arrays that those keep."""

import math
from collections.abc import Collection, Iterable, Sequence
from functools import cached_property
from typing import Any

import numpy as np

from gbxcule import bindings
from gbxcule.arrays import Array
from gbxcule.batch import Batch
from gbxcule.engines.base import Launch
from gbxcule.kernels import Kernel
from gbxcule.kernels.language import DTYPES
from gbxcule.kernels.running import Outputs
from gbxcule.playing.results import described, row_size
from gbxcule.playing.rig import Rig, as_bytes
from gbxcule.task.given_kernels import FIRST, OUT, GivenKernels
from gbxcule.task.instructions import Instruction, Op, load
from gbxcule.task.program import Linker, Program
from gbxcule.task.rules import up_to_date


def size_of_kernels(given: GivenKernels) -> int:
    """The bytes that they take for each machine."""
    rows = (math.prod(x.shape or ()) * DTYPES[x.type].itemsize for x in given.rows.values())
    return 8 * len(given.values) + sum(rows)


def with_code(
    program: bindings.Program, instructions: Sequence[Instruction], linker: Linker, rig: Rig
) -> bindings.Program:
    code, constants, length = linker.link(instructions)
    code, constants = rig.upload(code, np.int32), rig.upload(constants, np.float64)
    return program._replace(code=code, constants=constants, length=length)


class KernelCalls:
    """Each method binds launches for the machines that a device array of flags has `chosen`."""

    program: bindings.Program  # the referee's, which is made with `results`

    def __init__(self, listing: Program, linker: Linker, batch: Batch, rig: Rig) -> None:
        self._statements, self._linker, given = listing.statements, linker, listing.kernels
        self._given, self._rig, self._runner = given, rig, batch.links.kernels
        self._runner.compile(given.all)
        self.rows = {
            name: batch.attach(name, each.shape or (), DTYPES[each.type])
            for name, each in given.rows.items()
        }
        # [machine, kernel]. Each is written just before the code that reads it.
        self.width = len(given.values)
        self.results = rig.zeros(np.float64, self.width or 1)

    def values(self, code: Sequence[Instruction], chosen: Array) -> list[Launch]:
        """Work out the results that this code reads."""
        return self._values(self._given.read_by(code), code, chosen, False, self.program)

    def beginning(self, code: Sequence[Instruction], chosen: Array) -> list[Launch]:
        cleared, blank = [self._clear(array, chosen) for array in self.rows.values()], self.program
        if any(self._given.slots.values()):  # the last episode's values and hits are still there
            blank = blank._replace(values=self._early[1], traps=self._early[2])
        return cleared + self._values(self._given.read_by(code), code, chosen, True, blank)

    def resuming(
        self,
        code: Iterable[Instruction],
        new_code: Iterable[Instruction],
        saved: Collection[str],
        chosen: Array,
        resume: Launch,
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
        for name in names:  # each may take variables that were saved, or that others have given
            launches += [resume, *self._values([name], [], chosen, True, self.program)]
        return cleared, launches

    def observation(
        self, digest: str, out: Array, chosen: Array, first: bool, values: Array
    ) -> list[Launch]:
        kernel = self._given.observations[digest]
        call = self._call(kernel, chosen, first, Outputs(), values, {OUT: out})
        return [self._clear(out, chosen), call] if first else [call]

    @cached_property
    def _early(self) -> tuple[Array, Array, Array]:
        """Room for values, and then the values and the traps of a machine that has no past."""
        rig, shape = self._rig, self.program.values.shape[1:]
        traps = rig.zeros(np.int32, self.program.trap_width or 1)
        return rig.zeros(np.float64, *shape), rig.zeros(np.float64, *shape), traps

    def _values(
        self,
        names: Iterable[str],
        code: Sequence[Instruction],
        chosen: Array,
        first: bool,
        program: bindings.Program,
    ) -> list[Launch]:
        """Kernels run before `code`, so the variables that one takes are worked out on a copy."""
        rig, launches = self._rig, []
        stored = {each.slot for each in code if each.op == Op.STORE}
        for name in names:
            kernel, values = self._given.values[name], None
            if loads := [*map(load, self._given.slots[kernel].values())]:
                needed = up_to_date([x for x in self._statements if x.slot in stored], loads)
                values = self._early[0]
                early = with_code(program, needed[: -len(loads)], self._linker, rig)
                arguments = early._replace(values=values), program.values, chosen
                launches.append(rig.bind(bindings.evaluate_again, rig.machines, *arguments))
            column = rig.engine.address(self.results) + 8 * [*self._given.values].index(name)
            outputs = Outputs(None, column, self.width)
            launches.append(self._call(kernel, chosen, first, outputs, values, {}))
        return launches

    def _call(
        self,
        kernel: Kernel,
        chosen: Array,
        first: bool,
        outputs: Outputs,
        values: Array,
        given: Any,
    ) -> Launch:
        linker, variables = self._linker, {}
        if FIRST in kernel.parameters and kernel.parameters[FIRST].type == "bool":
            given[FIRST] = first
        for name, slot in self._given.slots[kernel].items():
            place = self._rig.engine.address(values) + 8 * (
                linker.slots[slot] * linker.moments + linker.now
            )
            given[name], variables[name] = 0, (place, len(linker.slots) * linker.moments)
        call = self._runner.call(kernel, given)
        return self._runner.bind_call(call, as_bytes(chosen), outputs, variables)

    def _clear(self, array: Array, chosen: Array) -> Launch:
        width = row_size(described(self._rig.engine, array))
        return self._rig.bind_copy(None, array, width, chosen)
