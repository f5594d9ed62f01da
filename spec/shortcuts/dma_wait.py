"""The routine in high RAM that nearly every game waits for DMA with, passed in one go."""

from gameboy.constants import HEIGHT
from gameboy.cpu import pending_interrupts
from gameboy.dma import sync_dma
from gameboy.memory import ECHO_START, HRAM_START, WRAM_START
from gameboy.scheduler import next_device_event, plan_slice
from gbx_state import Machine
from language import around, builtin, outline
from services.probes import is_hook_among
from shortcuts.delays import code_from, knows_instructions
from shortcuts.lazy_lcd import catch_up_lcd
from shortcuts.lazy_slices import lcd_needs_watching, next_lcd_alarm

JUMP_BACK = 0xFD << 8 | builtin.encoding("jr nz, {n}")
COUNT_A = JUMP_BACK << 8 | builtin.encoding("dec a")
COUNT_B = JUMP_BACK << 8 | builtin.encoding("dec b")
ROUND_CYCLES = builtin.cycles("dec a") + builtin.cycles("jr nz, {n}")
LAST_JUMP_CYCLES = builtin.cycles_not_taken("jr nz, {n}")


@around(plan_slice)
def plan_after_dma_wait(m: Machine) -> None:
    if m.dma_active:
        skip_dma_wait(m)
    plan_slice(m)


def is_transfer_unseen(m: Machine) -> bool:
    """Then, while the CPU only counts, it does not matter when each byte is copied."""
    if m.plain_scheduler or not m.skip_idle or m.trace_size or m.halted or m.ei_delay:
        return False
    if m.ly < HEIGHT or lcd_needs_watching(m) or (m.ime and pending_interrupts(m) != 0):
        return False
    return WRAM_START <= m.dma_page << 8 < ECHO_START


@outline
def skip_dma_wait(m: Machine) -> None:
    """Between slices: perhaps ld a, n; then dec a or b; jump while not zero."""
    if m.pc < HRAM_START or not knows_instructions() or not is_transfer_unseen(m):
        return
    code = code_from(m, m.pc)
    a = m.a
    length = 3
    cycles = LAST_JUMP_CYCLES - builtin.cycles("jr nz, {n}")
    if int(code & 0xFF) == builtin.encoding("ld a, {n}"):
        a = int(code >> 8 & 0xFF)
        code >>= 16
        length += 2
        cycles += builtin.cycles("ld a, {n}")
    loop = int(code & 0xFFFFFF)
    rounds = a if loop == COUNT_A else m.bc >> 8 if loop == COUNT_B else 0
    end = m.now + cycles + rounds * ROUND_CYCLES
    event = min(next_device_event(m), next_lcd_alarm(m), m.frame_limit)
    if rounds == 0 or end >= event or is_hook_among(m, m.pc, length):
        return
    m.a = 0 if loop == COUNT_A else a
    m.bc &= 0xFF if loop == COUNT_B else 0xFFFF
    m.zf = True
    m.nf = True
    m.hf = False
    m.pc += length
    m.prior = end - LAST_JUMP_CYCLES
    m.now = end
    m.lcd_watched = False
    catch_up_lcd(m)
    # The next instruction is in high RAM too, so its fetch would bring the transfer this far.
    sync_dma(m, end, 0)
