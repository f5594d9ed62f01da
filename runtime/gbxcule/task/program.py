"""Lay a task's hooks, variables, novelty, features, reward and termination out as one program."""

import hashlib
import itertools
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from gbx_common.documents import Document, suggestion
from gbxcule.arrays import HostArray
from gbxcule.builds import Build
from gbxcule.files.cartridge import Cartridge
from gbxcule.files.symbol_files import Symbols, is_word
from gbxcule.files.symbols import on_a_dmg
from gbxcule.task.expressions import TRUTHS
from gbxcule.task.given_kernels import GivenKernels
from gbxcule.task.instructions import (
    Code,
    Instruction,
    Moment,
    Op,
    Slot,
    Statement,
    constant,
    load,
    store,
    with_constant,
)
from gbxcule.task.listing import Keys, Listing, check_name
from gbxcule.task.observations import KernelObservation, Observation
from gbxcule.task.rules import compile_rules, declare_rules, present_values, up_to_date
from gbxcule.task.schema import MAX_FRAMES, Settings, Timed, Variable
from gbxcule.task.tables import UNNAMED_SLOTS, Table, Tables
from gbxcule.task.traps import Traps

# The slot of the last action plus one, which is 0 as an episode begins, and that of `action`.
TAKEN, _ACTION = ".taken", ".action"

_RESERVED = {"steps", *UNNAMED_SLOTS, *TRUTHS}
_READS = {
    "bcd": Op.READ_BCD_BE,
    "bcd_le": Op.READ_BCD_LE,
    "digits": Op.READ_DIGITS_BE,
    "digits_le": Op.READ_DIGITS_LE,
    "bit_count": Op.READ_BIT_COUNT,
}


class Observed(NamedTuple):
    part: Observation
    source: str | int  # the slot of its first feature or its table, its address, or else 0


class Program(Listing):
    """Runs once per machine and step, from top to bottom, with no jumps.

    A task has only the slots that it uses, since the first release's snapshots go by their places.
    """

    def __init__(
        self, settings: Settings, symbols: Symbols, document: Document, kernels: GivenKernels
    ) -> None:
        super().__init__(symbols, document, kernels)
        self._check_lengths(settings)
        if "action" not in settings.variables:
            self.names["action"] = _ACTION
        self.traps = Traps(self, settings.hooks)
        rule_slots = declare_rules(self, settings.rules)
        self.tables = Tables(self, settings)
        self._add_variables(settings.variables)
        # The slots that `info` reports, by name.
        self.reported = {
            name: slot for name, slot in self.names.items() if slot not in (Slot.STEPS, _ACTION)
        }

        self.observed_slots: list[str] = []
        single = [(None, settings.observation or Observation(type="screen"))]
        parts = settings.observations.items() if settings.observations else single
        self.observations: dict[str | None, Observed] = {
            name: self._add_observation(name, part) for name, part in parts
        }
        # The slot of each term of the reward. Those of their sums over the episode follow them.
        self.terms = {name: f".reward.{name}" for name in settings.rewards or ()}
        if settings.rewards:
            self._add_terms(settings.rewards)
        else:
            self.assign_text(Slot.REWARD, settings.reward, "reward")
        self.assign_text(Slot.TERMINATED, settings.terminated, "terminated")
        self.traps.add_writes()

        action = [load(TAKEN), *with_constant(Op.SUBTRACT, 1), store(_ACTION)]
        self.statements.insert(0, Statement(_ACTION, action))
        self.passages = compile_rules(self, settings.rules, rule_slots)
        self.kernels.check_each_runs_once([self.code, *(each.code for each in self.passages)])
        self._check_kernels_need_no_table()
        # What defines the slots that no statement sets.
        self._given = {Slot.STEPS: "steps"} | {x: x for x in (*rule_slots, *self.kernels.values)}
        # Then an action is more than its buttons.
        self.knows_actions = self._uses_action(settings)
        if self.knows_actions:
            self.own_slots += [TAKEN, _ACTION]
            self._given[TAKEN] = _digest(repr(settings.presses))
        else:
            del self.statements[0]

    @property
    def code(self) -> Code:
        return [each for statement in self.statements for each in statement.code]

    @property
    def arrays(self) -> dict[str | None, Observed]:
        """The observations that fill one."""
        return {name: x for name, x in self.observations.items() if x.part.type != "none"}

    @property
    def rewarded(self) -> set[str]:
        """The slots that the reward reads."""
        own = {Slot.REWARD, *self.terms.values()}
        return {each.slot for slot, code in self.statements if slot in own for each in code}

    @property
    def slot_count(self) -> int:
        return len(Slot) + len(self.own_slots)

    @property
    def stack_depth(self) -> int:
        return max(itertools.accumulate(each.stack_change for each in self._all_code()))

    def definitions(self) -> dict[str, str]:
        """For each slot that is set, a digest of how, and of how those that it uses are.

        Snapshots store these, so the text that is hashed must never change.
        """
        digests = dict(self._given)
        tables = {table.slot: table for table in self.tables.all}
        for slot, code in self.statements:
            digest = _digest(
                ";".join(
                    f"{x.op.name} {_stored(x)} {x.count} {x.moment.name} {digests.get(x.slot)}"
                    for x in code
                )
            )
            if slot in tables:
                digests |= {each: digest + each for each in tables[slot].slots.values()}
            else:
                digests[slot] = digest
        return digests

    def refreshing_code(self) -> Code:
        """What works the observed values out again, with no step."""
        loads = [load(slot) for slot in self.observed_slots]
        return up_to_date([*filter(self._is_repeatable, self.statements)], loads)[: -len(loads)]

    def check_banks(self, cartridge: Cartridge, model: str) -> None:
        super().check_banks(cartridge, model)
        self.traps.places_on(cartridge, model)

    def _check_kernels_need_no_table(self) -> None:
        counted = {slot for table in self.tables.all for slot in table.slots.values()}
        for kernel in self.kernels.values.values():
            for name, slot in self.kernels.slots.get(kernel, {}).items():
                if present_values(up_to_date(self.statements, [load(slot)])) & counted:
                    raise kernel.error(
                        f"'{name}' depends on a novelty table, which is counted after this kernel. "
                        "Make the kernel a variable, and join the two in an expression."
                    )

    def _is_repeatable(self, statement: Statement) -> bool:
        """Hooks' counts, and kernels that keep arrays, move on with each step and only then."""
        given = self.kernels
        keeps = any(given.rows_of(given.values[name]) for name in given.read_by(statement.code))
        return not keeps and all(each.op != Op.READ_TRAP for each in statement.code)

    def _all_code(self) -> Code:
        return self.code + [each for x in self.passages for each in (*x.code, *x.again)]

    def _uses_action(self, settings: Settings) -> bool:
        is_observed = any(part.type == "actions" for part, _ in self.observations.values())
        is_loaded = any(x.op == Op.LOAD and x.slot == _ACTION for x in self._all_code())
        return settings.has_sequences or is_observed or is_loaded

    def _check_lengths(self, settings: Settings) -> None:
        sequences: dict[Keys, list[Timed]] = {
            **{("actions", index): each for index, each in enumerate(settings.presses)},
            **{("rules", name): settings.presses_of(x) for name, x in settings.rules.items()},
        }
        for keys, presses in sequences.items():
            with self.blaming(*keys):
                if sum(press.frames for press in presses) > MAX_FRAMES:
                    raise ValueError(f"A sequence takes at most {MAX_FRAMES} frames. Shorten it")

    def _add_variables(self, variables: dict[str, Variable]) -> None:
        for name, variable in variables.items():
            self.tables.add_those_ready()
            with self.blaming("variables", name):
                if name in _RESERVED:
                    raise ValueError(
                        f"Expressions give {name!r} a meaning of their own. Choose another name"
                    )
                check_name(name)
                # Named first, so that it can build on its own previous value.
                self.assign(self.declare(name), self._measure(name, variable), "variables", name)
        self.tables.add_those_ready()
        self.tables.add_the_rest()

    def _measure(self, name: str, variable: Variable) -> Code:
        if variable.at is None:
            code = self.compile(variable.value or "", "variables", name)
            if load(name) in code:
                raise ValueError("It is defined by itself. Use prev() for its value a step ago")
            return code
        place = variable.at
        if variable.model_fields_set == {"at"} and is_word(place, self.symbols):
            variable = variable.model_copy(update={"type": "i16le"})
        op = _READS.get(variable.type, Op.READ_BE if variable.type.endswith("be") else Op.READ_LE)
        address = self.locate(("variables", name), place, variable.size)
        code = [Instruction(op, address, variable.size)]
        if variable.type.startswith("digits"):
            code.insert(0, constant(variable.zero or 0))
        if variable.bit is not None:
            code += with_constant(Op.SHIFT_RIGHT, variable.bit) + with_constant(Op.BIT_AND, 1)
        if variable.type.startswith("i"):
            sign = 1 << (8 * variable.size - 1)
            code += with_constant(Op.BIT_XOR, sign) + with_constant(Op.SUBTRACT, sign)
        return code

    def _add_observation(self, name: str | None, part: Observation) -> Observed:
        keys = ("observation",) if name is None else ("observations", name)
        if isinstance(part, KernelObservation):
            kernel = self.kernels.observations[part.digest]
            self.observed_slots += self.kernels.find_variables(kernel, self.names)
        with self.blaming(*keys):
            if name is not None and part.type == "none":
                raise ValueError("`none` cannot be one of several observations. Remove it")
            if part.at and part.length:
                return Observed(part, self.locate(keys, part.at, part.length))
            if part.type == "visits":
                table = self.tables.named(part.table)
                self.observed_slots += [self.names[each] for each in table.settings.over]
                return Observed(part.model_copy(update={"around": _axes(part, table)}), table.slot)
        slots = [f".{name or ''}[{index}]" for index in range(len(part.values))]
        self.own_slots += slots
        self.observed_slots += slots
        for index, (slot, text) in enumerate(zip(slots, part.values, strict=True)):
            self.assign_text(slot, text, *keys, "values", index)
        return Observed(part, slots[0] if slots else 0)

    def _add_terms(self, terms: dict[str, str]) -> None:
        self.own_slots += [*self.terms.values(), *(f".return.{name}" for name in terms)]
        total = [constant(0)]
        for name, slot in self.terms.items():
            with self.blaming("rewards", name):
                if not name or name.startswith("_"):  # Gymnasium's `info` keeps masks under those
                    raise ValueError("A term's name cannot be empty or begin with _. Rename it")
            self.assign_text(slot, terms[name], "rewards", name)
            total += [load(slot), Instruction(Op.ADD)]
        self.assign(Slot.REWARD, total, "rewards")


def _axes(part: Observation, table: Table) -> tuple[str, ...]:
    over = table.settings.over
    axes = part.around or over[-2:]
    for name in axes:
        if name not in over:
            raise ValueError(f"The table is not over {name!r:.60}. {suggestion(name, over)}")
    if len(set(axes)) < 2:
        raise ValueError("A map needs a table over an x and a y. Name those two in `around`")
    return axes


def _digest(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()[:12]


def _stored(instruction: Instruction) -> float:
    """Its operand, as it is hashed."""
    is_place = instruction.op.name.startswith("READ_")
    return float(on_a_dmg(int(instruction.operand)) if is_place else instruction.operand)


class Linker:
    """Gives a program the numbers that a build's kernels know its names by."""

    def __init__(self, program: Program, build: Build) -> None:
        self._build = build
        self.moments = self.number("MOMENTS")
        common = sorted(Slot, key=lambda slot: self.number(f"SLOT_{slot.name}"))
        # Each slot's place among a machine's values.
        self.slots = {name: place for place, name in enumerate([*common, *program.own_slots])}
        self._cells = {name: cell for cell, name in enumerate(program.traps.cells)}
        self.tables = {table.slot: number for number, table in enumerate(program.tables.all)}
        self._kernels = {name: number for number, name in enumerate(program.kernels.values)}
        self._ops = {op: self.number(f"OP_{op.name}") for op in Op}
        self._moments = {moment: self.number(f"MOMENT_{moment.name}") for moment in Moment}
        self.now = self._moments[Moment.NOW]

    def number(self, name: str) -> int:
        """A constant of spec/services/task."""
        return int(self._build.constant(f"task.{name}"))

    def link(self, code: Sequence[Instruction]) -> tuple[HostArray, HostArray, int]:
        """The evaluator's `code`, `constants` and `length`."""
        rows = [(self._ops[each.op], self._operand(each), each.count) for each in code]
        constants = np.array([each.operand for each in code], np.float64)
        return np.array(rows, np.int32), constants, len(code)

    def _operand(self, instruction: Instruction) -> int:
        if instruction.op == Op.STORE:
            return self.slots[instruction.slot]
        if instruction.op in (Op.READ_TRAP, Op.ARM):
            return self._cells[instruction.slot]
        if instruction.op == Op.READ_KERNEL:
            return self._kernels[instruction.slot]
        if instruction.op == Op.VISIT:
            return self.tables[instruction.slot]
        if instruction.op == Op.LOAD:
            return self.slots[instruction.slot] * self.moments + self._moments[instruction.moment]
        return 0 if instruction.op == Op.CONSTANT else int(instruction.operand)
