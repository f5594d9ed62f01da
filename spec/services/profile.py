"""Counts the instructions that the interpreter runs in sampled frames, for the translator.

The table is shared, and machines write to it with no lock. It only guides the translator, so a
lost count costs at most some speed.
"""

from gameboy.constants import FRAME_CYCLES
from gbx_state import SPLIT_DRAW, Machine
from language import builtin, outline, quiet, u64
from services.probes import pack_pairs
from shortcuts.fetch import is_ram_code, ram_byte
from shortcuts.places import area_of, place_of

# The table has a row for each of this many places, and then one that counts frames.
PROFILE_ROWS = 1 << 15
PROFILE_WORDS = 4
PROFILE_PLACE = 0  # plus 1, so that 0 is a free row. In RAM its high half is the opcode.
PROFILE_COUNT = 1  # of runs, and in the high half of those straight after the scheduler
PROFILE_AREAS = 2  # that BC, DE, HL and the stack pointed into: 16 bits each, BC highest
PROFILE_CODE = 3  # the bits that were set in its bytes, then those that were clear, then flags
PROFILE_WAS_IDLE = u64(1) << 48
PROBES = 4


def choose_to_profile(m: Machine, frame: int) -> None:
    """Lanes of a warp choose the same frames, since all wait for the slowest."""
    m.profiling = False
    if m.index < m.profiled_machines:
        group = m.index // 32 if SPLIT_DRAW else m.index
        number = m.cycles // FRAME_CYCLES + u64(frame + group * 1009)
        if int(number * 0x9E3779B97F4A7C15 >> 40) % m.profile_period == 0:
            m.profiling = True
            m.code_end = 0
            m.profile[PROFILE_ROWS * PROFILE_WORDS] = m.profile[PROFILE_ROWS * PROFILE_WORDS] + 1


def profile_row(m: Machine) -> int:
    """Where PC's row starts, or -1 if there is no room. Neighbours in code stay neighbours."""
    place = place_of(m, m.pc)
    opcode = ram_byte(m, m.pc) if is_ram_code(m.pc) else 0  # RAM may hold several routines in turn
    key = u64(opcode) << 32 | u64(place + 1)
    first = place + ((place >> 14) + opcode) * 4999
    for probe in range(PROBES):
        row = (first + probe * 7919) % PROFILE_ROWS * PROFILE_WORDS
        if m.profile[row + PROFILE_PLACE] == 0:
            m.profile[row + PROFILE_PLACE] = key
        if m.profile[row + PROFILE_PLACE] == key:
            return row
    return -1


@quiet
@outline
def profile_instruction(m: Machine, code: int) -> None:
    row = profile_row(m)
    if row >= 0 and not m.boot_mapped and not m.dma_active:
        stack = area_of(m.sp - 1 & 0xFFFF)
        areas = pack_pairs(1 << area_of(m.bc), 1 << area_of(m.de), 1 << area_of(m.hl), 1 << stack)
        words = builtin.row(m.profile, row, 1)
        words[PROFILE_COUNT] += 1 + (u64(m.now == m.resumed) << 32)
        words[PROFILE_AREAS] |= areas
        words[PROFILE_CODE] |= u64(code & 0xFFFFFF) | u64(~code & 0xFFFFFF) << 24


@outline
def profile_idle_loop(m: Machine) -> None:
    row = profile_row(m)
    if row >= 0:
        m.profile[row + PROFILE_CODE] = m.profile[row + PROFILE_CODE] | PROFILE_WAS_IDLE
