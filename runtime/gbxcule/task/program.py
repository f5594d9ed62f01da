"""Lay a task's variables, novelty count, features, reward and termination out as one program."""

import contextlib
import hashlib
import itertools
import keyword
from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

from gbx_common.documents import Document
from gbxcule.files.cartridge import Cartridge
from gbxcule.models import DMG
from gbxcule.task.expressions import TRUTHS, compile_expression, find_slot
from gbxcule.task.instructions import Instruction, Op, Slot, Statement
from gbxcule.task.schema import Novelty, Observation, Settings, Variable
from gbxcule.task.symbols import Symbols, check_bank, locate, locate_symbol, on_a_dmg

MAX_INSTRUCTIONS = 100_000

Keys = tuple[str | int, ...]

_NOVELTY_SLOTS = {"visits": Slot.VISITS, "novel": Slot.NOVEL, "cells": Slot.CELLS}
_RESERVED = {"steps", *_NOVELTY_SLOTS, *TRUTHS}
_READS = {
    "bcd": Op.READ_BCD_BE,
    "bcd_le": Op.READ_BCD_LE,
    "digits": Op.READ_DIGITS_BE,
    "digits_le": Op.READ_DIGITS_LE,
    "bit_count": Op.READ_BIT_COUNT,
}


class Observed(NamedTuple):
    part: Observation
    source: str | int  # the slot of its first feature, its address, or 0 for the screen


class Program:
    """Runs once per machine and step, from top to bottom, with no jumps."""

    def __init__(self, settings: Settings, symbols: Symbols, document: Document) -> None:
        self.statements: list[Statement] = []
        # Beside those of `Slot`: its variables, its features, then its reward's terms.
        self.own_slots: list[str] = []
        self._length = 0
        self._names: dict[str, str] = {"steps": Slot.STEPS}
        self._reads: list[tuple[Keys, int, int]] = []
        self._symbols = symbols
        self._document = document

        self._add_variables(settings.variables, settings.novelty)
        # The slots that `info` reports, by name.
        self.reported = {name: slot for name, slot in self._names.items() if name != "steps"}

        single = [(None, settings.observation or Observation(type="screen"))]
        parts = settings.observations.items() if settings.observations else single
        self.observations: dict[str | None, Observed] = {
            name: Observed(part, self._add_observation(name, part)) for name, part in parts
        }
        # The slot of each term of the reward. Those of their sums over the episode follow them.
        self.terms = {name: f".reward.{name}" for name in settings.rewards or ()}
        if settings.rewards:
            self._add_terms(settings.rewards)
        else:
            self._assign_text(Slot.REWARD, settings.reward, "reward")
        self._assign_text(Slot.TERMINATED, settings.terminated, "terminated")

    @property
    def code(self) -> list[Instruction]:
        return [each for statement in self.statements for each in statement.code]

    @property
    def slot_count(self) -> int:
        return len(Slot) + len(self.own_slots)

    @property
    def stack_depth(self) -> int:
        return max(itertools.accumulate(each.stack_change for each in self.code))

    def definitions(self) -> dict[str, str]:
        """For each slot that is set, a digest of how, and of how those that it uses are.

        Snapshots store these, so the text that is hashed must never change.
        """
        digests: dict[str, str] = {Slot.STEPS: "steps"}
        for slot, code in self.statements:
            text = ";".join(
                f"{x.op.name} {_stored(x)} {x.count} {x.moment.name} {digests.get(x.slot)}"
                for x in code
            )
            digest = hashlib.sha256(text.encode()).hexdigest()[:12]
            if slot == Slot.VISITS:
                digests |= {each: digest + each for each in _NOVELTY_SLOTS.values()}
            else:
                digests[slot] = digest
        return digests

    def check_banks(self, cartridge: Cartridge, model: str = DMG) -> None:
        """Refuse a symbol in a bank that this cartridge or model does not have."""
        for keys, address, size in self._reads:
            with self._blaming(*keys):
                check_bank(address, size, cartridge, model)

    def _add_variables(self, variables: dict[str, Variable], novelty: Novelty | None) -> None:
        with self._blaming("novelty", "over"):
            for name in novelty.over if novelty else ():
                find_slot(name, dict.fromkeys(variables, ""))
        for name, variable in variables.items():
            with self._blaming("variables", name):
                _check_name(name)
                # Named first, so that it can build on its own previous value.
                self._names[name] = name
                self.own_slots.append(name)
                self._assign(name, self._measure(name, variable))
            # The visit is counted as soon as its cell is known, so later variables can use it.
            if novelty and name in novelty.over and self._names.keys() >= set(novelty.over):
                cell = [Instruction(Op.LOAD, slot=each) for each in novelty.over]
                visit = Instruction(Op.VISIT, count=len(cell))
                self.statements.append(Statement(Slot.VISITS, [*cell, visit]))
                self._names |= _NOVELTY_SLOTS

    def _measure(self, name: str, variable: Variable) -> list[Instruction]:
        if variable.at is None:
            code = self._compile(variable.value or "", ("variables", name))
            if Instruction(Op.LOAD, slot=name) in code:
                raise ValueError("It is defined by itself. Use prev() for its value a step ago")
            return code
        op = _READS.get(variable.type, Op.READ_BE if variable.type.endswith("be") else Op.READ_LE)
        address = self._locate(("variables", name), variable.at, variable.size)
        code = [Instruction(op, address, variable.size)]
        if variable.type.startswith("digits"):
            code.insert(0, Instruction(Op.CONSTANT, variable.zero or 0))
        if variable.bit is not None:
            code += _with_constant(Op.SHIFT_RIGHT, variable.bit) + _with_constant(Op.BIT_AND, 1)
        if variable.type.startswith("i"):
            sign = 1 << (8 * variable.size - 1)
            code += _with_constant(Op.BIT_XOR, sign) + _with_constant(Op.SUBTRACT, sign)
        return code

    def _add_observation(self, name: str | None, observation: Observation) -> str | int:
        keys = ("observation",) if name is None else ("observations", name)
        with self._blaming(*keys):
            if name is not None and observation.type == "none":
                raise ValueError("`none` cannot be one of several observations. Remove it")
            if observation.at and observation.length:
                return self._locate(keys, observation.at, observation.length)
        slots = [f".{name or ''}[{index}]" for index in range(len(observation.values))]
        self.own_slots += slots
        for index, (slot, text) in enumerate(zip(slots, observation.values, strict=True)):
            self._assign_text(slot, text, *keys, "values", index)
        return slots[0] if slots else 0

    def _add_terms(self, terms: dict[str, str]) -> None:
        self.own_slots += [*self.terms.values(), *(f".return.{name}" for name in terms)]
        total = [Instruction(Op.CONSTANT, 0)]
        for name, slot in self.terms.items():
            with self._blaming("rewards", name):
                if not name or name.startswith("_"):  # Gymnasium's `info` keeps masks under those
                    raise ValueError("A term's name cannot be empty or begin with _. Rename it")
            self._assign_text(slot, terms[name], "rewards", name)
            total += [Instruction(Op.LOAD, slot=slot), Instruction(Op.ADD)]
        with self._blaming("rewards"):
            self._assign(Slot.REWARD, total)

    def _compile(self, text: str, keys: Keys) -> list[Instruction]:
        finder = partial(self._find_symbol, keys) if self._symbols else None
        return compile_expression(text, self._names, finder)

    def _find_symbol(self, keys: Keys, name: str) -> tuple[int, int]:
        address, place = locate_symbol(name, self._symbols)
        self._reads.append((keys, place, 1))
        return address, place

    def _assign_text(self, slot: str, text: str, *keys: str | int) -> None:
        with self._blaming(*keys):
            self._assign(slot, self._compile(text, keys))

    def _locate(self, keys: Keys, place: str, size: int) -> int:
        address = locate(place, size, self._symbols)
        self._reads.append((keys, address, size))
        return address

    def _assign(self, slot: str, code: list[Instruction]) -> None:
        self.statements.append(Statement(slot, [*code, Instruction(Op.STORE, slot=slot)]))
        self._length += len(code) + 1
        if self._length > MAX_INSTRUCTIONS:
            raise ValueError(f"The task passes {MAX_INSTRUCTIONS} operations a step. Shorten it")

    @contextlib.contextmanager
    def _blaming(self, *keys: str | int) -> Iterator[None]:
        try:
            yield
        except ValueError as error:
            cause = str(error) if str(error).endswith((".", "?")) else f"{error}."
            raise self._document.error(keys, f"{'.'.join(map(str, keys))}: {cause}") from None


def _stored(instruction: Instruction) -> float:
    """Its operand, as it is hashed."""
    is_place = instruction.op.name.startswith("READ_")
    return float(on_a_dmg(int(instruction.operand)) if is_place else instruction.operand)


def _with_constant(op: Op, constant: int) -> list[Instruction]:
    return [Instruction(Op.CONSTANT, constant), Instruction(op)]


def _check_name(name: str) -> None:
    if name in _RESERVED or keyword.iskeyword(name):
        raise ValueError(f"Expressions give {name!r} a meaning of their own. Choose another name")
    if not (name.isascii() and name.isidentifier()):
        raise ValueError("A name is letters, digits and _, with no digit first. Rename it")
