"""Visits to cells, counted in hash tables. Each machine has its own, one after another.

An entry is the top 40 bits of its cell's hash over a 24-bit count. Zero is a free entry. After the
entries of a table that decays come floats: each entry's visits, their times, and the table's clock.
A task that shows a map of visits also keeps a bit for each entry, set if it is taken: most cells of
a map are empty, and the bits stay in a cache where the entries do not.
"""

from typing import NamedTuple

from language import Doubles, Ints, Words, builtin, u64
from services.alarms import Alarm, ring_alarm
from services.task.chance import COUNTER_STRIDE, scramble

VISIT_BITS = 0xFFFFFF
PLAN_FIELDS = 8
AGE_BITS = 10
AGE_DIGITS = 3
AGE_MASK = (1 << AGE_BITS) - 1


class Tables(NamedTuple):
    words: Words  # [machine, width]
    floats: Doubles  # the same memory
    width: int
    plans: Ints  # [table, PLAN_FIELDS]: start, the integers of `Table`, bits' start, alarm
    floors: Doubles  # [table]
    powers: Doubles  # [table, AGE_DIGITS, digit]: its decay over that many steps
    length: int
    taken: Words  # [machine, taken_width], or none
    taken_width: int
    carried: Doubles  # [machine, table]: the novelty of this step's earlier visits
    alarms: Ints


class Table(NamedTuple):
    entries: Words
    fading: Doubles
    size: int  # a power of two
    capacity: int
    keep: int
    slot: int  # of `visits`, which `novel` and `cells` follow
    condition: int  # its slot, or 0 if it has none
    floor: float
    powers: Doubles
    taken: Words
    taken_words: int  # or 0 if it has no bits


def table_of(tables: Tables, i: int, number: int) -> Table:
    plan = builtin.row(tables.plans, number, PLAN_FIELDS)
    entries = builtin.row(builtin.row(tables.words, i, tables.width), plan[0], 1)
    fading = builtin.row(builtin.row(tables.floats, i, tables.width), plan[0] + plan[1], 1)
    powers = builtin.row(tables.powers, number, AGE_DIGITS << AGE_BITS)
    floor = tables.floors[number]
    taken = builtin.row(builtin.row(tables.taken, i, tables.taken_width), plan[6], 1)
    words = plan[1] + 63 >> 6 if tables.taken_width else 0
    return Table(
        entries, fading, plan[1], plan[2], plan[3], plan[4], plan[5], floor, powers, taken, words
    )


def report_full(tables: Tables, i: int, number: int) -> None:
    """A table whose capacity was chosen has no alarm."""
    alarm = tables.plans[number * PLAN_FIELDS + 7]
    if alarm != 0:
        ring_alarm(Alarm(tables.alarms, alarm), i, 0)


def decays(table: Table) -> bool:
    return table.powers[1] < 1.0


def words_in(table: Table) -> int:
    return 3 * table.size + 1 if decays(table) else table.size


def hash_on(cell: u64, value: u64) -> u64:
    """A cell's hash takes in its values from the last to the first."""
    return scramble((cell ^ value) + COUNTER_STRIDE)


def home_of(table: Table, cell: u64) -> int:
    """Where the search for a cell begins."""
    return int(cell & VISIT_BITS) & table.size - 1


def find_entry(table: Table, cell: u64) -> int:
    """The cell's, or a free one. Only a damaged table has neither."""
    at = home_of(table, cell)
    for _ in range(table.size):
        if table.entries[at] == 0 or table.entries[at] >> 24 == cell >> 24:
            return at
        at = at + 1 & table.size - 1
    return at


def memory_of(table: Table, at: int) -> float:
    """How much is left of the last visit: from 1 down to 0 for none."""
    if table.entries[at] == 0:
        return 0.0
    if not decays(table):
        return 1.0
    age = int(table.fading[2 * table.size] - table.fading[table.size + at])
    age = min(max(age, 0), (1 << AGE_DIGITS * AGE_BITS) - 1)
    left = table.powers[age & AGE_MASK]
    for digit in range(1, AGE_DIGITS):
        left *= table.powers[(digit << AGE_BITS) + (age >> digit * AGE_BITS & AGE_MASK)]
    return left if left > table.floor else table.floor


def visits_at(table: Table, at: int, memory: float) -> float:
    if decays(table) and table.entries[at] != 0:
        return table.fading[at] * memory
    return float(table.entries[at] & VISIT_BITS)


def tick_table(table: Table, steps: float) -> None:
    if decays(table):
        table.fading[2 * table.size] += steps


def count_visit(table: Table, at: int, cell: u64, before: float) -> float:
    """Returns the visits, this one included."""
    count = min(int(table.entries[at] & VISIT_BITS) + 1, VISIT_BITS)
    table.entries[at] = cell >> 24 << 24 | u64(count)
    note_taken(table, at)
    if not decays(table):
        return float(count)
    table.fading[at] = before + 1.0
    table.fading[table.size + at] = table.fading[2 * table.size]
    return before + 1.0


def forget_visits(table: Table) -> None:
    for at in range(words_in(table)):
        table.entries[at] = 0
    forget_taken(table)


def note_taken(table: Table, at: int) -> None:
    if table.taken_words:
        table.taken[at >> 6] |= u64(table.entries[at] != 0) << (at & 63)


def forget_taken(table: Table) -> None:
    for word in range(table.taken_words):
        table.taken[word] = 0
