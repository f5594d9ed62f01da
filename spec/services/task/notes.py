"""What a recording needs of a step, in a row for each machine. Files hold the checksums."""

from typing import NamedTuple

from gbx_state import CGB, Machine
from language import Bytes, Floats, Ints, Words, builtin, u64
from services.task.chance import scramble

# The first of a row's ints has the action, then how the episode has ended, and then these.
NOTE_ENDED_SHIFT = 16
NOTE_ENDED = 0x30000
NOTE_CRASHED = 0x40000
NOTE_MOVED = 0x80000


class Notes(NamedTuple):
    is_wanted: Bytes  # [0]
    ints: Ints  # [machine, 8]: that one, the steps so far, and the start's row
    floats: Floats  # the same memory: [3] is the return
    words: Words  # and again: [2] is the random numbers' counter at the start, [3] the checksum


def note_standing(notes: Notes, i: int) -> None:
    if notes.is_wanted[0] != 0:
        notes.ints[8 * i] &= ~NOTE_MOVED


def note_action(notes: Notes, i: int, action: int, is_first: bool, start: int, chance: u64) -> None:
    """A machine that is restored after its ending begins a new episode, however far on it is."""
    if notes.is_wanted[0] == 0:
        return
    ints = builtin.row(notes.ints, i, 8)
    words = builtin.row(notes.words, i, 4)
    if is_first or ints[0] & NOTE_ENDED != 0:
        ints[1] = 0
        ints[2] = start
        words[2] = chance
        words[3] = 0
    ints[0] = action | NOTE_MOVED
    ints[1] += 1


def note_outcome(notes: Notes, i: int, m: Machine, ended: int, so_far: float) -> None:
    """The checksum is of the machine alone, so that it holds under another reward too."""
    if notes.is_wanted[0] == 0:
        return
    checksum = scramble(notes.words[4 * i + 3] + m.cycles)
    checksum = scramble(checksum + (u64(m.pc) << 32 | u64(m.sp) << 16 | u64(m.a)))
    checksum = scramble(checksum + (u64(m.bc) << 32 | u64(m.de) << 16 | u64(m.hl)))
    if ended != 0:
        for at in range(0x8000 if CGB else 0x2000):
            checksum += u64(m.wram[at] * (at + 1))
    notes.words[4 * i + 3] = checksum
    notes.floats[8 * i + 3] = so_far
    notes.ints[8 * i] |= ended << NOTE_ENDED_SHIFT | (NOTE_CRASHED if m.fault != 0 else 0)
