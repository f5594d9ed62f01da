"""Finds copies, fills and countdowns by what a round of them does, and makes many rounds at once.

In such a loop each register is either set afresh in every round, or moves by a fixed step.
"""

from collections.abc import Iterator
from functools import reduce

import numpy as np
from numpy.typing import NDArray

from gbx_codegen import ir, roles
from gbx_codegen.analysing import folding
from gbx_codegen.ir import INT, THE_CPU, THE_MACHINE, Block, Expr
from gbx_codegen.translating.machine import ADDRESSES, Machine
from gbx_codegen.translating.rounds import BYTE_READ, EVERY, Irregular, Move, Round, Table
from gbx_codegen.translating.sites import Site, Sites

ROUNDS = ir.Name(INT, "rounds")
_MOST_INSTRUCTIONS = 16
_LEAST_ROUNDS = 4  # that repay working them out

Flags = NDArray[np.bool_]


def whole_loop(machine: Machine, sites: Sites, start: Site) -> Block:
    """What to run before the loop that starts here, if there is one and it may pay."""
    loop = sites.straight_loop(start, _MOST_INSTRUCTIONS)
    # Code in RAM could be written over, and another bank may follow the first.
    home = {(site.place - site.address, site.is_in_rom) for site in loop}
    if home != {(start.place - start.address, True)}:
        return ()
    after = sites.reached(start, loop[-1].after)
    is_long = not after or start.sample.runs >= _LEAST_ROUNDS * after.sample.runs
    if not (is_long or start.sample.was_idle):
        return ()
    try:
        return _Loop(Round(machine, loop)).code(loop)
    except Irregular:
        return ()


class _Loop:
    def __init__(self, one: Round) -> None:
        self._one = one
        moves = [*one.reads, *one.writes]
        results = [one.goes_on, *one.after.values(), *(x for move in moves for x in move[:2])]
        carried = frozenset[str]().union(*(each.sources for each in results)) - {BYTE_READ}
        self._steps: dict[str, int] = {}
        # For each register, the values from which a round goes as the others do.
        self._regular: dict[str, Flags] = {}
        for name in sorted(carried):
            if one.after[name].source != name:
                raise Irregular
            change = one.after[name].values - one.before[name].values
            self._steps[name] = int(np.median(change))
            self._regular[name] = change == self._steps[name]
        if not self._steps.get(one.goes_on.source):
            raise Irregular
        self._regular[one.goes_on.source] &= one.goes_on.values != 0
        self._transfer = list(self._moving())  # A fill's byte narrows what is regular.

    def code(self, loop: list[Site]) -> Block:
        where = loop[0].instruction.opcode.where
        period = sum(site.instruction.opcode.cycles for site in loop)
        in_time = _call(roles.ROUNDS_IN_TIME, THE_CPU, THE_MACHINE, ROUNDS, period)
        body = [ir.Assign(where, ROUNDS, each) for each in (in_time, *self._transfer)]
        for name, step in {**self._steps, roles.NOW: period}.items():
            moved = ir.Binary(INT, "+", _held(name), ir.Binary(INT, "*", ROUNDS, ir.number(step)))
            body += [ir.Assign(where, _held(name), moved)] * (step != 0)
        most = reduce(lambda a, b: _call("lesser", a, b), self._limits())
        is_worth_it = ir.Binary(ir.BOOL, ">=", ROUNDS, ir.number(_LEAST_ROUNDS))
        return ir.Declare(where, ROUNDS, most), ir.If(where, is_worth_it, tuple(body))

    def _moving(self) -> Iterator[Expr]:
        match self._one.reads, self._one.writes:
            case [], []:
                return
            case [], [write]:
                given = [self._lasting(write.byte), *self._pointer(write)]
                yield _call(roles.FILL_ROUNDS, THE_MACHINE, ROUNDS, *given)
            case [read], [write] if _are_equal(read.byte, write.byte):
                given = [*self._pointer(read), *self._pointer(write)]
                yield _call(roles.COPY_ROUNDS, THE_MACHINE, ROUNDS, *given)
            case _:
                raise Irregular

    def _pointer(self, move: Move) -> list[Expr | int]:
        """Its first address, its step and its lead."""
        name, addresses = move.address.source, move.address.values
        offset = int(addresses[0])
        if not self._steps.get(name) or (addresses != (EVERY + offset) % ADDRESSES).any():
            raise Irregular
        first = ir.masked(folding.plus(_held(name), offset), ADDRESSES - 1)
        return [first, self._steps[name], move.transfer.lead]

    def _lasting(self, byte: Table) -> Expr | int:
        """A constant, or a byte of a register that stays as it is."""
        if not byte.sources:
            return int(byte.values[0])
        name = byte.source
        for shift in (0, 8) if name in self._steps else ():
            if (byte.values == self._one.before[name].values >> shift & 0xFF).all():
                self._regular[name] &= byte.values == self._one.after[name].values >> shift & 0xFF
                return ir.masked(ir.Binary(INT, ">>", _held(name), ir.number(shift)), 0xFF)
        raise Irregular

    def _limits(self) -> Iterator[Expr]:
        """How many rounds each register stays regular for, as a whole or by its low byte."""
        for name, step in self._steps.items():
            regular = self._regular[name]
            if step == 0 and not regular.all():
                raise Irregular
            if step:
                whole = _longest_run(regular[: self._one.before[name].values.max() + 1])
                low = _longest_run(np.logical_and.reduce(regular.reshape(-1, 0x100)))
                by_byte = len(low) << 8 > len(whole) and abs(step) < 0x100
                value, run = (
                    (ir.masked(_held(name), 0xFF), low) if by_byte else (_held(name), whole)
                )
                if len(run) < _LEAST_ROUNDS:
                    raise Irregular
                yield _call(roles.STEPS_WITHIN, value, step, run.start, run.stop - 1)


def _longest_run(flags: Flags) -> range:
    edges = np.flatnonzero(np.diff(flags, prepend=False, append=False)).tolist()
    return max(map(range, edges[::2], edges[1::2]), key=len, default=range(0))


def _are_equal(first: Table, second: Table) -> bool:
    return first.sources == second.sources and bool((first.values == second.values).all())


def _held(register: str) -> Expr:
    return ir.Member(INT, THE_CPU, register)


def _call(function: str, *arguments: Expr | int) -> Expr:
    given = (folding.constant(each) if isinstance(each, int) else each for each in arguments)
    return ir.Call(INT, function, tuple(given))
