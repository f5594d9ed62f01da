# Generated from the spec by `gbx-codegen build`. Edit the spec and run that again.
from ...prelude import *

# ---- services/task/evaluator.py


@wp.func(inline=True)
def values_of(program: Program, i: int) -> Address:
    return row_of(program.values, i, program.slots * MOMENTS, 8)


@wp.func(inline=True)
def traps_of(program: Program, i: int) -> Address:
    return row_of(program.traps, i, program.trap_width, 4)


@wp.func(inline=True)
def clear_hits(program: Program, i: int):
    traps = traps_of(program, i)
    for trap in range(0, program.trap_count):
        store_i32(traps, trap, 0)


# Bring machine `i`'s values up to date. The `first` of an episode are their own past.
@wp.func
def evaluate(program: Program, m: Machine, i: int, first: bool):
    values = values_of(program, i)
    stack = row_of(program.stacks, i, program.stack_depth, 8)
    traps = traps_of(program, i)
    top_box = IntBox(-1)
    for at in range(0, program.length):
        op = load_i32(program.code, 3 * at)
        operand = load_i32(program.code, (3 * at) + 1)
        count = load_i32(program.code, (3 * at) + 2)
        if op < OP_STORE:
            top_box.value = top_box.value + 1
            if op == OP_CONSTANT:
                store_f64(stack, top_box.value, load_f64(program.constants, at))
            elif op == OP_LOAD:
                store_f64(stack, top_box.value, load_f64(values, operand))
            elif op == OP_READ_TRAP:
                store_f64(stack, top_box.value, wp.float64(load_i32(traps, operand)))
            elif op == OP_READ_KERNEL:
                result = load_f64(row_of(program.results, i, program.result_count, 8), operand)
                if result == result:
                    store_f64(stack, top_box.value, bounded(result))
                else:
                    store_f64(stack, top_box.value, wp.float64(0.0))
            else:
                store_f64(stack, top_box.value, read_number(m, op, operand, count))
        elif op < OP_VISIT:
            if op == OP_STORE:
                store_value(values, operand, load_f64(stack, top_box.value), first)
            elif op == OP_WRITE:
                apply_patch(m, float_to_int(load_f64(stack, top_box.value)))
            else:
                store_i32(traps, operand, float_to_int(load_f64(stack, top_box.value)))
            top_box.value = top_box.value - 1
        elif op == OP_VISIT:
            cell = wp.uint64(0)
            for _ in range(0, count):
                cell = hash_on(cell, whole_bits(load_f64(stack, top_box.value)))
                top_box.value = top_box.value - 1
            visit_cell(program, i, operand, cell, first)
        elif op <= OP_READ_AT:
            place = place_at(load_f64(stack, top_box.value), count, operand)
            store_f64(stack, top_box.value, wp.float64(peek_place(m, place) if (op == OP_READ_AT) else greater(place, 0)))
        elif op < OP_NEGATE:
            store_f64(stack, top_box.value, read_digits(m, op == OP_READ_DIGITS_LE, operand, count, float_to_int(load_f64(stack, top_box.value))))
        elif op < OP_ADD:
            store_f64(stack, top_box.value, apply_unary(op, load_f64(stack, top_box.value)))
        elif op < OP_SELECT:
            top_box.value = top_box.value - 1
            store_f64(stack, top_box.value, bounded(apply_binary(op, load_f64(stack, top_box.value), load_f64(stack, top_box.value + 1))))
        else:
            top_box.value = top_box.value - 2
            if load_f64(stack, top_box.value) != wp.float64(0.0):
                store_f64(stack, top_box.value, load_f64(stack, top_box.value + 1))
            else:
                store_f64(stack, top_box.value, load_f64(stack, top_box.value + 2))


@wp.func(inline=True)
def store_value(values: Address, slot: int, value: wp.float64, first: bool):
    store_f64(values, slot * MOMENTS, value)
    if first:
        store_f64(values, (slot * MOMENTS) + MOMENT_PREVIOUS, value)
        store_f64(values, (slot * MOMENTS) + MOMENT_PEAK, value)


# Make the present the past.
@wp.func(inline=True)
def age_values(values: Address, slots: int):
    for slot in range(0, slots):
        at = slot * MOMENTS
        store_f64(values, at + MOMENT_PREVIOUS, load_f64(values, at))
        if load_f64(values, at) > load_f64(values, at + MOMENT_PEAK):
            store_f64(values, at + MOMENT_PEAK, load_f64(values, at))


@wp.func(inline=True)
def visit_cell(program: Program, i: int, number: int, cell: wp.uint64, first: bool):
    values = values_of(program, i)
    table = table_of(program.tables, i, number)
    tick_table(table, wp.float64(1.0))
    at = find_entry(table, cell)
    memory = memory_of(table, at)
    visits_box = FloatBox(visits_at(table, at, memory))
    carried = row_of(program.tables.carried, i, program.tables.length, 8)
    novel_box = FloatBox(load_f64(carried, number))
    store_f64(carried, number, wp.float64(0.0))
    cells_box = FloatBox(load_f64(values, cells_slot(table) * MOMENTS))
    counts = (table.condition == 0) or (load_f64(values, table.condition * MOMENTS) != wp.float64(0.0))
    if counts and ((load_u64(table.entries, at) != wp.uint64(0)) or (cells_box.value < wp.float64(table.capacity))):
        cells_box.value = cells_box.value + truth(load_u64(table.entries, at) == wp.uint64(0))
        visits_box.value = count_visit(table, at, cell, visits_box.value)
        novel_box.value = novel_box.value + (wp.float64(1.0) - memory)
    elif counts:
        report_full(program.tables, i, number)
    store_value(values, table.slot, visits_box.value, first)
    store_value(values, novel_slot(table), novel_box.value, first)
    store_value(values, cells_slot(table), cells_box.value, first)


@wp.func(inline=True)
def novel_slot(table: Table) -> int:
    return (table.slot + SLOT_NOVEL) - SLOT_VISITS


@wp.func(inline=True)
def cells_slot(table: Table) -> int:
    return (table.slot + SLOT_CELLS) - SLOT_VISITS


@wp.func(inline=True)
def read_number(m: Machine, op: int, address: int, count: int) -> wp.float64:
    lowest_first = op <= OP_READ_BCD_LE
    number_box = WordBox(wp.uint64(0))
    for offset in range(0, count):
        byte = wp.uint64(peek_place(m, address + (wp.where(lowest_first, (count - 1) - offset, offset))))
        if op == OP_READ_BIT_COUNT:
            number_box.value = number_box.value + wp.uint64(count_bits(byte))
        elif (OP_READ_BCD_LE <= op) and (op <= OP_READ_BCD_BE):
            number_box.value = (number_box.value * wp.uint64(100)) + ((byte >> wp.uint64(4)) * wp.uint64(10)) + (byte & wp.uint64(15))
        else:
            number_box.value = (number_box.value << wp.uint64(8)) | byte
    return wp.float64(number_box.value)


# Near a `symbol` with a bank of its own, which is found at `banked`, it is in that bank.
@wp.func(inline=True)
def place_at(address: wp.float64, symbol: int, banked: int) -> int:
    if (address < wp.float64(0.0)) or (address >= wp.float64(65536.0)):
        return -1
    at = float_to_int(address)
    return wp.where((banked != 0) and (bank_window(at) == bank_window(symbol)), (at + banked) - symbol, at)


@wp.func(inline=True)
def bank_window(address: int) -> int:
    if address < VRAM_START:
        return address >> 14
    return wp.where(address >= WRAM_START, address >> 12, address >> 13)


# A byte that is no digit's code, such as a blank tile, is a 0.
@wp.func(inline=True)
def read_digits(m: Machine, lowest_first: bool, address: int, count: int, zero: int) -> wp.float64:
    number = wp.uint64(0)
    for offset in range(0, count):
        byte = peek_place(m, address + (wp.where(lowest_first, (count - 1) - offset, offset)))
        digit = (byte - zero) & 0xFF
        number = (number * wp.uint64(10)) + wp.uint64(wp.where(digit < 10, digit, 0))
    return wp.float64(number)


@wp.func(inline=True)
def apply_unary(op: int, x: wp.float64) -> wp.float64:
    if op == OP_NEGATE:
        return wp.float64(0.0) - x
    if op == OP_ABS:
        return magnitude(x)
    if op == OP_NOT:
        return truth(x == wp.float64(0.0))
    if op == OP_FLOOR:
        return round_down(x)
    if x > wp.float64(0.0):
        return square_root(x)
    else:
        return wp.float64(0.0)


@wp.func(inline=True)
def apply_binary(op: int, x: wp.float64, y: wp.float64) -> wp.float64:
    if op == OP_ADD:
        return x + y
    if op == OP_SUBTRACT:
        return x - y
    if op == OP_MULTIPLY:
        return x * y
    if op == OP_DIVIDE:
        return wp.where(y != wp.float64(0.0), x / y, wp.float64(0.0))
    if op == OP_MODULO:
        if y != wp.float64(0.0):
            return x - (round_down(x / y) * y)
        else:
            return wp.float64(0.0)
    if op == OP_MIN:
        return wp.where(y < x, y, x)
    if op == OP_MAX:
        return wp.where(y > x, y, x)
    if op == OP_EQUAL:
        return truth(x == y)
    if op == OP_LESS:
        return truth(x < y)
    if op == OP_GREATER:
        return truth(x > y)
    if op == OP_AND:
        return wp.where(x != wp.float64(0.0), y, x)
    if op == OP_OR:
        return wp.where(x != wp.float64(0.0), x, y)
    return apply_bitwise(op, x, y)


@wp.func(inline=True)
def truth(condition: bool) -> wp.float64:
    return wp.where(condition, wp.float64(1.0), wp.float64(0.0))


@wp.func(inline=True)
def bounded(x: wp.float64) -> wp.float64:
    if x > LARGEST:
        return LARGEST
    return wp.where(x < (LARGEST * wp.float64(-1.0)), (LARGEST * wp.float64(-1.0)), x)


# `x` rounded down, in two's complement. It is 0 where a float64 skips whole numbers.
@wp.func(inline=True)
def whole_bits(x: wp.float64) -> wp.uint64:
    whole = round_down(x)
    if (whole >= wp.float64(0.0)) and (whole < TWO_TO_THE_53):
        return float_to_u64(whole)
    if (whole < wp.float64(0.0)) and (whole > (TWO_TO_THE_53 * wp.float64(-1.0))):
        return ~float_to_u64(wp.float64(-1.0) - whole)
    return wp.uint64(0)


@wp.func(inline=True)
def apply_bitwise(op: int, x: wp.float64, y: wp.float64) -> wp.float64:
    if op >= OP_SHIFT_LEFT:
        scale = wp.float64(wp.uint64(1) << wp.uint64(int(lesser(whole_bits(y), wp.uint64(63))) & 63)) if (y > wp.float64(0.0)) else wp.float64(1.0)
        if op == OP_SHIFT_LEFT:
            return round_down(x) * scale
        else:
            return round_down(x / scale)
    bits_box = WordBox(whole_bits(x) ^ whole_bits(y))
    if op == OP_BIT_AND:
        bits_box.value = whole_bits(x) & whole_bits(y)
    elif op == OP_BIT_OR:
        bits_box.value = whole_bits(x) | whole_bits(y)
    return wp.where((bits_box.value >> wp.uint64(63)) != wp.uint64(0), wp.float64(-1.0) - wp.float64(~bits_box.value), wp.float64(bits_box.value))
