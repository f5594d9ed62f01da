# Generated from the spec by `gbx-codegen build`. Edit the spec and run that again.
from ...prelude import *

# ---- services/task/novelty.py


@wp.func(inline=True)
def table_of(tables: Tables, i: int, number: int) -> Table:
    plan = row_of(tables.plans, number, PLAN_FIELDS, 4)
    entries = row_of(row_of(tables.words, i, tables.width, 8), load_i32(plan, 0), 1, 8)
    fading = row_of(row_of(tables.floats, i, tables.width, 8), load_i32(plan, 0) + load_i32(plan, 1), 1, 8)
    powers = row_of(tables.powers, number, AGE_DIGITS << AGE_BITS, 8)
    floor = load_f64(tables.floors, number)
    taken = row_of(row_of(tables.taken, i, tables.taken_width, 8), load_i32(plan, 6), 1, 8)
    words = ((load_i32(plan, 1) + 63) >> 6) if (tables.taken_width != 0) else 0
    return Table(entries, fading, load_i32(plan, 1), load_i32(plan, 2), load_i32(plan, 3), load_i32(plan, 4), load_i32(plan, 5), floor, powers, taken, words)


# A table whose capacity was chosen has no alarm.
@wp.func(inline=True)
def report_full(tables: Tables, i: int, number: int):
    alarm = load_i32(tables.plans, (number * PLAN_FIELDS) + 7)
    if alarm != 0:
        ring_alarm(Alarm(tables.alarms, alarm), i, 0)


@wp.func(inline=True)
def decays(table: Table) -> bool:
    return load_f64(table.powers, 1) < wp.float64(1.0)


@wp.func(inline=True)
def words_in(table: Table) -> int:
    return wp.where(decays(table), (3 * table.size) + 1, table.size)


# A cell's hash takes in its values from the last to the first.
@wp.func(inline=True)
def hash_on(cell: wp.uint64, value: wp.uint64) -> wp.uint64:
    return scramble((cell ^ value) + COUNTER_STRIDE)


# Where the search for a cell begins.
@wp.func(inline=True)
def home_of(table: Table, cell: wp.uint64) -> int:
    return int(cell & wp.uint64(0xFFFFFF)) & (table.size - 1)


# The cell's, or a free one. Only a damaged table has neither.
@wp.func(inline=True)
def find_entry(table: Table, cell: wp.uint64) -> int:
    at = home_of(table, cell)
    for _ in range(0, table.size):
        if (load_u64(table.entries, at) == wp.uint64(0)) or ((load_u64(table.entries, at) >> wp.uint64(24)) == (cell >> wp.uint64(24))):
            return at
        at = (at + 1) & (table.size - 1)
    return at


# How much is left of the last visit: from 1 down to 0 for none.
@wp.func(inline=True)
def memory_of(table: Table, at: int) -> wp.float64:
    if load_u64(table.entries, at) == wp.uint64(0):
        return wp.float64(0.0)
    if not decays(table):
        return wp.float64(1.0)
    age = float_to_int(load_f64(table.fading, 2 * table.size) - load_f64(table.fading, table.size + at))
    age = lesser(greater(age, 0), (1 << (AGE_DIGITS * AGE_BITS)) - 1)
    left = load_f64(table.powers, age & AGE_MASK)
    for digit in range(1, AGE_DIGITS):
        left = left * load_f64(table.powers, (digit << AGE_BITS) + ((age >> ((digit * AGE_BITS) & 31)) & AGE_MASK))
    return wp.where(left > table.floor, left, table.floor)


@wp.func(inline=True)
def visits_at(table: Table, at: int, memory: wp.float64) -> wp.float64:
    if decays(table) and (load_u64(table.entries, at) != wp.uint64(0)):
        return load_f64(table.fading, at) * memory
    return wp.float64(load_u64(table.entries, at) & wp.uint64(0xFFFFFF))


@wp.func(inline=True)
def tick_table(table: Table, steps: wp.float64):
    if decays(table):
        store_f64(table.fading, 2 * table.size, load_f64(table.fading, 2 * table.size) + steps)


# Returns the visits, this one included.
@wp.func(inline=True)
def count_visit(table: Table, at: int, cell: wp.uint64, before: wp.float64) -> wp.float64:
    count = lesser(int(load_u64(table.entries, at) & wp.uint64(0xFFFFFF)) + 1, VISIT_BITS)
    store_u64(table.entries, at, ((cell >> wp.uint64(24)) << wp.uint64(24)) | wp.uint64(count))
    note_taken(table, at)
    if not decays(table):
        return wp.float64(count)
    store_f64(table.fading, at, before + wp.float64(1.0))
    store_f64(table.fading, table.size + at, load_f64(table.fading, 2 * table.size))
    return before + wp.float64(1.0)


@wp.func(inline=True)
def forget_visits(table: Table):
    for at in range(0, words_in(table)):
        store_u64(table.entries, at, wp.uint64(0))
    forget_taken(table)


@wp.func(inline=True)
def note_taken(table: Table, at: int):
    if table.taken_words != 0:
        store_u64(table.taken, at >> 6, load_u64(table.taken, at >> 6) | (wp.uint64(load_u64(table.entries, at) != wp.uint64(0)) << wp.uint64(at & 63 & 63)))


@wp.func(inline=True)
def forget_taken(table: Table):
    for word in range(0, table.taken_words):
        store_u64(table.taken, word, wp.uint64(0))
