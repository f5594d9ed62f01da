"""Lay a task's variables, novelty count, features, reward and termination out as one program."""

import contextlib
import enum
import itertools
import keyword
from collections.abc import Iterator

from gbx_common.documents import Document
from gbxcule.task.expressions import (
    TRUTHS,
    Instruction,
    Op,
    compile_expression,
    find_slot,
    place,
)
from gbxcule.task.schema import Novelty, Observation, Settings, Variable
from gbxcule.task.symbols import Symbols, locate

MAX_INSTRUCTIONS = 100_000


class Slot(enum.IntEnum):
    """The values that every task has. Its variables follow, then its features."""

    STEPS = 0
    VISITS = 1
    NOVEL = 2
    CELLS = 3
    REWARD = 4
    TERMINATED = 5
    RETURN = 6


_NOVELTY_SLOTS = {"visits": Slot.VISITS, "novel": Slot.NOVEL, "cells": Slot.CELLS}
_RESERVED = {"steps", *_NOVELTY_SLOTS, *TRUTHS}
_READS = {"bcd": Op.READ_BCD_BE, "bcd_le": Op.READ_BCD_LE, "bit_count": Op.READ_BIT_COUNT}


class Program:
    """Runs once per machine and step, from top to bottom, with no jumps."""

    def __init__(self, settings: Settings, symbols: Symbols, document: Document) -> None:
        self.code: list[Instruction] = []
        self.slot_count = len(Slot)
        self._names: dict[str, int] = {"steps": Slot.STEPS}
        self._symbols = symbols
        self._document = document

        self._add_variables(settings.variables, settings.novelty)
        # The slots that `info` reports, by name.
        self.reported = {name: slot for name, slot in self._names.items() if name != "steps"}

        single = [(None, settings.observation or Observation(type="screen"))]
        parts = settings.observations.items() if settings.observations else single
        # Each observation with where it comes from: a slot, an address, or 0 for the screen.
        self.observations: dict[str | None, tuple[Observation, int]] = {
            name: (part, self._add_observation(name, part)) for name, part in parts
        }
        for key, slot in {"reward": Slot.REWARD, "terminated": Slot.TERMINATED}.items():
            with self._blaming(key):
                self._assign(slot, compile_expression(getattr(settings, key), self._names))

    @property
    def stack_depth(self) -> int:
        return max(itertools.accumulate(each.stack_change for each in self.code))

    def _add_variables(self, variables: dict[str, Variable], novelty: Novelty | None) -> None:
        with self._blaming("novelty", "over"):
            for name in novelty.over if novelty else ():
                find_slot(name, dict.fromkeys(variables, 0))
        for name, variable in variables.items():
            with self._blaming("variables", name):
                _check_name(name)
                # Named first, so that it can build on its own previous value.
                self._names[name] = slot = self._new_slot()
                self._assign(slot, self._measure(variable))
            # The visit is counted as soon as its cell is known, so later variables can use it.
            if novelty and name in novelty.over and self._names.keys() >= set(novelty.over):
                self.code += [Instruction(Op.LOAD, place(self._names[x])) for x in novelty.over]
                self.code.append(Instruction(Op.VISIT, count=len(novelty.over)))
                self._names |= _NOVELTY_SLOTS

    def _measure(self, variable: Variable) -> list[Instruction]:
        if variable.at is None:
            code = compile_expression(variable.value or "", self._names)
            if Instruction(Op.LOAD, place(self.slot_count - 1)) in code:
                raise ValueError("It is defined by itself. Use prev() for its value a step ago")
            return code
        op = _READS.get(variable.type, Op.READ_BE if variable.type.endswith("be") else Op.READ_LE)
        code = [Instruction(op, locate(variable.at, variable.size, self._symbols), variable.size)]
        if variable.bit is not None:
            code += _with_constant(Op.SHIFT_RIGHT, variable.bit) + _with_constant(Op.BIT_AND, 1)
        if variable.type.startswith("i"):
            sign = 1 << (8 * variable.size - 1)
            code += _with_constant(Op.BIT_XOR, sign) + _with_constant(Op.SUBTRACT, sign)
        return code

    def _add_observation(self, name: str | None, observation: Observation) -> int:
        keys = ("observation",) if name is None else ("observations", name)
        with self._blaming(*keys):
            if name is not None and observation.type == "none":
                raise ValueError("`none` cannot be one of several observations. Remove it")
            if observation.at and observation.length:
                return locate(observation.at, observation.length, self._symbols)
        first = self.slot_count if observation.values else 0
        for index, text in enumerate(observation.values):
            with self._blaming(*keys, "values", index):
                self._assign(self._new_slot(), compile_expression(text, self._names))
        return first

    def _new_slot(self) -> int:
        self.slot_count += 1
        return self.slot_count - 1

    def _assign(self, slot: int, code: list[Instruction]) -> None:
        self.code += [*code, Instruction(Op.STORE, slot)]
        if len(self.code) > MAX_INSTRUCTIONS:
            raise ValueError(f"The task passes {MAX_INSTRUCTIONS} operations a step. Shorten it")

    @contextlib.contextmanager
    def _blaming(self, *keys: str | int) -> Iterator[None]:
        try:
            yield
        except ValueError as error:
            cause = str(error) if str(error).endswith((".", "?")) else f"{error}."
            raise self._document.error(keys, f"{'.'.join(map(str, keys))}: {cause}") from None


def _with_constant(op: Op, constant: int) -> list[Instruction]:
    return [Instruction(Op.CONSTANT, constant), Instruction(op)]


def _check_name(name: str) -> None:
    if name in _RESERVED or keyword.iskeyword(name):
        raise ValueError(f"Expressions give {name!r} a meaning of their own. Choose another name")
    if not (name.isascii() and name.isidentifier()):
        raise ValueError("A name is letters, digits and _, with no digit first. Rename it")
