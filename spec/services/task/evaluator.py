"""The stack machine that runs a task's expressions, as gbxcule.task compiles them.

Every value is a float64 and every operation rounds once, so all targets agree to the bit.
A program has no jumps, so the lanes of a GPU run it together.
"""

from typing import NamedTuple

from gameboy.memory import VRAM_START, WRAM_START
from gbx_state import Machine
from language import Doubles, Ints, builtin, u64
from services.banked import BANKED_RAM, apply_patch, peek_place
from services.task.chance import TWO_TO_THE_53
from services.task.novelty import (
    Table,
    Tables,
    count_visit,
    find_entry,
    hash_on,
    memory_of,
    report_full,
    table_of,
    tick_table,
    visits_at,
)

OP_CONSTANT = 0
OP_LOAD = 1
OP_READ_LE = 2
OP_READ_BCD_LE = 3
OP_READ_BCD_BE = 4
OP_READ_BE = 5
OP_READ_BIT_COUNT = 6
OP_READ_TRAP = 7
OP_READ_KERNEL = 8
OP_STORE = 9
OP_WRITE = 10
OP_ARM = 11
OP_VISIT = 12
OP_PLACE_AT = 13
OP_READ_AT = 14
OP_READ_DIGITS_LE = 15
OP_READ_DIGITS_BE = 16
OP_NEGATE = 17
OP_NOT = 18
OP_ABS = 19
OP_FLOOR = 20
OP_SQRT = 21
OP_ADD = 22
OP_SUBTRACT = 23
OP_MULTIPLY = 24
OP_DIVIDE = 25
OP_MODULO = 26
OP_MIN = 27
OP_MAX = 28
OP_EQUAL = 29
OP_LESS = 30
OP_GREATER = 31
OP_AND = 32
OP_OR = 33
OP_BIT_AND = 34
OP_BIT_OR = 35
OP_BIT_XOR = 36
OP_SHIFT_LEFT = 37
OP_SHIFT_RIGHT = 38
OP_SELECT = 39

# A machine's values are slots of three: now, a step ago, and the highest before now.
MOMENT_NOW = 0
MOMENT_PREVIOUS = 1
MOMENT_PEAK = 2
MOMENTS = 3
SLOT_STEPS = 0
SLOT_VISITS = 1
SLOT_NOVEL = 2
SLOT_CELLS = 3
SLOT_REWARD = 4
SLOT_TERMINATED = 5
SLOT_RETURN = 6

LARGEST = 1e38  # results stop here: none is infinite or NaN, and each fits a float32


class Program(NamedTuple):
    code: Ints  # [instruction]: its operation, operand and count
    constants: Doubles  # [instruction]
    length: int
    stacks: Doubles  # [machine, stack_depth]
    stack_depth: int
    values: Doubles  # [machine, slots, MOMENTS]
    slots: int
    tables: Tables
    results: Doubles  # [machine, result_count], of the kernels that came from Python
    result_count: int
    traps: Ints  # [machine, trap_width], as in state.yaml
    trap_width: int
    trap_count: int


def values_of(program: Program, i: int) -> Doubles:
    return builtin.row(program.values, i, program.slots * MOMENTS)


def traps_of(program: Program, i: int) -> Ints:
    return builtin.row(program.traps, i, program.trap_width)


def clear_hits(program: Program, i: int) -> None:
    traps = traps_of(program, i)
    for trap in range(program.trap_count):
        traps[trap] = 0


def evaluate(program: Program, m: Machine, i: int, first: bool) -> None:
    """Bring machine `i`'s values up to date. The `first` of an episode are their own past."""
    values = values_of(program, i)
    stack = builtin.row(program.stacks, i, program.stack_depth)
    traps = traps_of(program, i)
    top = -1
    for at in range(program.length):
        op = program.code[3 * at]
        operand = program.code[3 * at + 1]
        count = program.code[3 * at + 2]
        if op < OP_STORE:
            top += 1
            if op == OP_CONSTANT:
                stack[top] = program.constants[at]
            elif op == OP_LOAD:
                stack[top] = values[operand]
            elif op == OP_READ_TRAP:
                stack[top] = float(traps[operand])
            elif op == OP_READ_KERNEL:
                result = builtin.row(program.results, i, program.result_count)[operand]
                stack[top] = bounded(result) if result == result else 0.0
            else:
                stack[top] = read_number(m, op, operand, count)
        elif op < OP_VISIT:
            if op == OP_STORE:
                store_value(values, operand, stack[top], first)
            elif op == OP_WRITE:
                apply_patch(m, int(stack[top]))
            else:
                traps[operand] = int(stack[top])
            top -= 1
        elif op == OP_VISIT:
            cell = u64(0)
            for _ in range(count):
                cell = hash_on(cell, whole_bits(stack[top]))
                top -= 1
            visit_cell(program, i, operand, cell, first)
        elif op <= OP_READ_AT:
            place = place_at(stack[top], count, operand)
            stack[top] = float(peek_place(m, place) if op == OP_READ_AT else max(place, 0))
        elif op < OP_NEGATE:
            stack[top] = read_digits(m, op == OP_READ_DIGITS_LE, operand, count, int(stack[top]))
        elif op < OP_ADD:
            stack[top] = apply_unary(op, stack[top])
        elif op < OP_SELECT:
            top -= 1
            stack[top] = bounded(apply_binary(op, stack[top], stack[top + 1]))
        else:
            top -= 2
            stack[top] = stack[top + 1] if stack[top] != 0.0 else stack[top + 2]


def store_value(values: Doubles, slot: int, value: float, first: bool) -> None:
    values[slot * MOMENTS] = value
    if first:
        values[slot * MOMENTS + MOMENT_PREVIOUS] = value
        values[slot * MOMENTS + MOMENT_PEAK] = value


def age_values(values: Doubles, slots: int) -> None:
    """Make the present the past."""
    for slot in range(slots):
        at = slot * MOMENTS
        values[at + MOMENT_PREVIOUS] = values[at]
        if values[at] > values[at + MOMENT_PEAK]:
            values[at + MOMENT_PEAK] = values[at]


def visit_cell(program: Program, i: int, number: int, cell: u64, first: bool) -> None:
    values = values_of(program, i)
    table = table_of(program.tables, i, number)
    tick_table(table, 1.0)
    at = find_entry(table, cell)
    memory = memory_of(table, at)
    visits = visits_at(table, at, memory)
    carried = builtin.row(program.tables.carried, i, program.tables.length)
    novel = carried[number]
    carried[number] = 0.0
    cells = values[cells_slot(table) * MOMENTS]
    counts = table.condition == 0 or values[table.condition * MOMENTS] != 0.0
    if counts and (table.entries[at] != 0 or cells < float(table.capacity)):
        cells += truth(table.entries[at] == 0)
        visits = count_visit(table, at, cell, visits)
        novel += 1.0 - memory
    elif counts:
        report_full(program.tables, i, number)
    store_value(values, table.slot, visits, first)
    store_value(values, novel_slot(table), novel, first)
    store_value(values, cells_slot(table), cells, first)


def novel_slot(table: Table) -> int:
    return table.slot + SLOT_NOVEL - SLOT_VISITS


def cells_slot(table: Table) -> int:
    return table.slot + SLOT_CELLS - SLOT_VISITS


def read_number(m: Machine, op: int, address: int, count: int) -> float:
    lowest_first = op <= OP_READ_BCD_LE
    number = u64(0)
    for offset in range(count):
        byte = u64(peek_place(m, address + (count - 1 - offset if lowest_first else offset)))
        if op == OP_READ_BIT_COUNT:
            number += u64(builtin.count_bits(byte))
        elif OP_READ_BCD_LE <= op <= OP_READ_BCD_BE:
            number = number * 100 + (byte >> 4) * 10 + (byte & 15)
        else:
            number = number << 8 | byte
    return float(number)


def place_at(address: float, symbol: int, banked: int) -> int:
    """Near a `symbol` with a bank of its own, which is found at `banked`, it is in that bank."""
    if address < 0.0 or address >= float(BANKED_RAM):
        return -1
    at = int(address)
    return at + banked - symbol if banked != 0 and bank_window(at) == bank_window(symbol) else at


def bank_window(address: int) -> int:
    if address < VRAM_START:
        return address >> 14
    return address >> 12 if address >= WRAM_START else address >> 13


def read_digits(m: Machine, lowest_first: bool, address: int, count: int, zero: int) -> float:
    """A byte that is no digit's code, such as a blank tile, is a 0."""
    number = u64(0)
    for offset in range(count):
        byte = peek_place(m, address + (count - 1 - offset if lowest_first else offset))
        digit = (byte - zero) & 0xFF
        number = number * 10 + u64(digit if digit < 10 else 0)
    return float(number)


def apply_unary(op: int, x: float) -> float:
    if op == OP_NEGATE:
        return 0.0 - x
    if op == OP_ABS:
        return abs(x)
    if op == OP_NOT:
        return truth(x == 0.0)
    if op == OP_FLOOR:
        return builtin.floor(x)
    return builtin.sqrt(x) if x > 0.0 else 0.0


def apply_binary(op: int, x: float, y: float) -> float:
    if op == OP_ADD:
        return x + y
    if op == OP_SUBTRACT:
        return x - y
    if op == OP_MULTIPLY:
        return x * y
    if op == OP_DIVIDE:
        return x / y if y != 0.0 else 0.0
    if op == OP_MODULO:
        return x - builtin.floor(x / y) * y if y != 0.0 else 0.0
    if op == OP_MIN:
        return y if y < x else x
    if op == OP_MAX:
        return y if y > x else x
    if op == OP_EQUAL:
        return truth(x == y)
    if op == OP_LESS:
        return truth(x < y)
    if op == OP_GREATER:
        return truth(x > y)
    if op == OP_AND:
        return y if x != 0.0 else x
    if op == OP_OR:
        return x if x != 0.0 else y
    return apply_bitwise(op, x, y)


def truth(condition: bool) -> float:
    return 1.0 if condition else 0.0


def bounded(x: float) -> float:
    if x > LARGEST:
        return LARGEST
    return -LARGEST if x < -LARGEST else x


def whole_bits(x: float) -> u64:
    """`x` rounded down, in two's complement. It is 0 where a float64 skips whole numbers."""
    whole = builtin.floor(x)
    if whole >= 0.0 and whole < TWO_TO_THE_53:
        return u64(whole)
    if whole < 0.0 and whole > -TWO_TO_THE_53:
        return ~u64(-1.0 - whole)
    return u64(0)


def apply_bitwise(op: int, x: float, y: float) -> float:
    if op >= OP_SHIFT_LEFT:
        scale = float(u64(1) << int(min(whole_bits(y), u64(63)))) if y > 0.0 else 1.0
        return builtin.floor(x) * scale if op == OP_SHIFT_LEFT else builtin.floor(x / scale)
    bits = whole_bits(x) ^ whole_bits(y)
    if op == OP_BIT_AND:
        bits = whole_bits(x) & whole_bits(y)
    elif op == OP_BIT_OR:
        bits = whole_bits(x) | whole_bits(y)
    return -1.0 - float(~bits) if bits >> 63 != 0 else float(bits)
