"""Waits for an LCD mode, which are too short for idle.py and come on every line."""

from gameboy.lcd import HBLANK, start_hblank
from gbx_state import Cpu, Machine

STAT_ADDRESS = 0xFF41


def pass_polls(cpu: Cpu, m: Machine, address: int, seen: int, at: int, period: int) -> None:
    """Translated code calls this after a round of a loop that depends only on one byte.

    It read `seen` from `address`, `at` cycles into the round. Pass the rounds that would do so too.
    """
    if address == STAT_ADDRESS and seen == m.stat and m.skip_idle:
        end = min(m.lcd_next - at + period, cpu.limit) - 1
        cycles = max(end - cpu.now, 0) // period * period
        cpu.now += cycles
        cpu.prior += cycles
        if m.lcd_next <= cpu.now + at < cpu.limit and m.lcd_change == HBLANK and not m.lcd_watched:
            # The next round's read would have to leap here. An interrupt would be a deadline.
            start_hblank(m)
