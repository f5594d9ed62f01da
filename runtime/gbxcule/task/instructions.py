"""The stack code that services/task/evaluator.py runs, by name. A `Linker` numbers it."""

from dataclasses import dataclass
from enum import Enum, StrEnum, auto
from typing import NamedTuple


class Op(Enum):
    """Each is an `OP_` constant of the evaluator."""

    CONSTANT = auto()
    LOAD = auto()
    READ_LE = auto()
    READ_BCD_LE = auto()
    READ_BCD_BE = auto()
    READ_BE = auto()
    READ_BIT_COUNT = auto()
    READ_TRAP = auto()
    READ_KERNEL = auto()

    STORE = auto()
    WRITE = auto()
    ARM = auto()
    VISIT = auto()

    PLACE_AT = auto()
    READ_AT = auto()
    READ_DIGITS_LE = auto()
    READ_DIGITS_BE = auto()
    NEGATE = auto()
    NOT = auto()
    ABS = auto()
    FLOOR = auto()
    SQRT = auto()

    ADD = auto()
    SUBTRACT = auto()
    MULTIPLY = auto()
    DIVIDE = auto()
    MODULO = auto()
    MIN = auto()
    MAX = auto()
    EQUAL = auto()
    LESS = auto()
    GREATER = auto()
    AND = auto()
    OR = auto()
    BIT_AND = auto()
    BIT_OR = auto()
    BIT_XOR = auto()
    SHIFT_LEFT = auto()
    SHIFT_RIGHT = auto()

    SELECT = auto()


# Every other operation makes one value of two.
_STACK_CHANGES = {
    **dict.fromkeys((Op.CONSTANT, Op.LOAD, Op.READ_BIT_COUNT, Op.READ_TRAP, Op.READ_KERNEL), 1),
    **dict.fromkeys((Op.READ_LE, Op.READ_BE, Op.READ_BCD_LE, Op.READ_BCD_BE), 1),
    **dict.fromkeys((Op.NEGATE, Op.NOT, Op.ABS, Op.FLOOR, Op.SQRT), 0),
    **dict.fromkeys((Op.PLACE_AT, Op.READ_AT, Op.READ_DIGITS_LE, Op.READ_DIGITS_BE), 0),
    **dict.fromkeys((Op.STORE, Op.WRITE, Op.ARM), -1),
    Op.SELECT: -2,
}


class Slot(StrEnum):
    """The values that every task has: the `SLOT_` constants. No variable can have these names."""

    STEPS = ".steps"
    VISITS = ".visits"
    NOVEL = ".novel"
    CELLS = ".cells"
    REWARD = ".reward"
    TERMINATED = ".terminated"
    RETURN = ".return"


class Moment(Enum):
    """A machine keeps each slot three times over: the `MOMENT_` constants."""

    NOW = auto()
    PREVIOUS = auto()
    PEAK = auto()


@dataclass(frozen=True)
class Instruction:
    op: Op
    operand: float = 0  # a constant, or an address
    count: int = 0  # bytes to read, or values that name a cell
    slot: str = ""  # to load or store; or a trap's cell, a kernel, or a table's first slot
    moment: Moment = Moment.NOW

    @property
    def stack_change(self) -> int:
        return -self.count if self.op == Op.VISIT else _STACK_CHANGES.get(self.op, -1)


Code = list[Instruction]


class Statement(NamedTuple):
    """Code that sets one slot or cell, and leaves nothing on the stack."""

    slot: str
    code: Code


def load(slot: str, moment: Moment = Moment.NOW) -> Instruction:
    return Instruction(Op.LOAD, slot=slot, moment=moment)


def store(slot: str) -> Instruction:
    return Instruction(Op.STORE, slot=slot)


def constant(value: float) -> Instruction:
    return Instruction(Op.CONSTANT, value)


def with_constant(op: Op, value: float) -> Code:
    return [constant(value), Instruction(op)]
