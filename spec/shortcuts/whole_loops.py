"""Many rounds at once of a copy, a fill or a countdown, which the translator knows by what they do.

Each function leaves one more round that fits, and that reaches only plain memory. That one runs
for real, and so puts right the flags and all else that a round sets afresh.
"""

from gameboy.cartridge import ram_index, rom_index
from gameboy.memory import (
    CARTRIDGE_RAM_START,
    ECHO_START,
    VRAM_START,
    WRAM_START,
    vram_index,
    wram_index,
)
from gbx_state import RAW_CART_RAM, RAW_VRAM, RAW_WRAM, Cpu, Machine
from language import outline
from shortcuts.direct_bus import can_read_directly, can_write_directly
from shortcuts.idle import disturb

PAGE = 0x1000  # the bus treats all of one alike, and its bytes lie side by side


def steps_within(value: int, step: int, low: int, high: int) -> int:
    """How many of `value`, `value + step` and so on come before the first that is outside."""
    if value < low or value > high:
        return 0
    return (high - value) // step + 1 if step > 0 else (value - low) // -step + 1


def rounds_in_time(cpu: Cpu, m: Machine, rounds: int, period: int) -> int:
    return min(rounds, max((cpu.limit - 1 - cpu.now) // period - 1, 0)) if m.skip_idle else 0


def rounds_in_page(address: int, step: int) -> int:
    return steps_within(address & PAGE - 1, step, 0, PAGE - 1) - 1 if address < ECHO_START else 0


def raw_index(m: Machine, address: int) -> int:
    if address >= WRAM_START:
        return RAW_WRAM + wram_index(m, address)
    if address >= CARTRIDGE_RAM_START:
        return RAW_CART_RAM + ram_index(m, address)
    return RAW_VRAM + vram_index(m, address)


@outline
def fill_rounds(m: Machine, most: int, value: int, target: int, step: int, lead: int) -> int:
    """Returns how many it has made."""
    if not can_write_directly(m, target, lead):
        return 0
    rounds = min(most, rounds_in_page(target, step))
    first = raw_index(m, target)
    for turn in range(rounds):
        m.raw_regions[first + turn * step] = value
    disturb(m)
    return rounds


@outline
def copy_rounds(
    m: Machine, most: int, source: int, stride: int, early: int, target: int, step: int, lead: int
) -> int:
    """The source moves by `stride`, and `early` is the lead of its reads."""
    if not (can_read_directly(m, source, early) and can_write_directly(m, target, lead)):
        return 0
    rounds = min(most, rounds_in_page(source, stride), rounds_in_page(target, step))
    first = raw_index(m, target)
    if source < VRAM_START:
        start = rom_index(m, source)
        for turn in range(rounds):
            m.raw_regions[first + turn * step] = m.rom[start + turn * stride]
    else:
        start = raw_index(m, source)
        for turn in range(rounds):
            m.raw_regions[first + turn * step] = m.raw_regions[start + turn * stride]
    disturb(m)
    return rounds
