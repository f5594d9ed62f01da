"""Countdowns and waits for a line or for DMA, known by their code and skipped by arithmetic."""

from gameboy.cartridge import ROM_BANK_SIZE, rom_index
from gameboy.constants import HEIGHT, NEVER
from gameboy.cpu import pending_interrupts
from gameboy.dma import sync_dma
from gameboy.memory import (
    ECHO_START,
    HRAM_START,
    IE_ADDRESS,
    OAM_START,
    VRAM_START,
    WRAM_START,
    wram_index,
)
from gameboy.scheduler import next_device_event, plan_slice
from gbx_state import Machine
from language import around, builtin, outline, u64
from services.probes import is_hook_among
from shortcuts.lazy_lcd import catch_up_lcd
from shortcuts.lazy_slices import lcd_needs_watching, next_lcd_alarm, time_of_ly

CODE_BYTES = 7
MOST_PADDING = 16  # bytes that only pass time, at the start of a countdown

NOP = builtin.encoding("nop")
JUMP_TO_NEXT = builtin.encoding("jr {n}")  # with an offset of 0
READ_LY = 0x44 << 8 | builtin.encoding("ldh a, [{n}]")
TEST_B_C = builtin.encoding("or a, c") << 8 | builtin.encoding("ld a, b")
TEST_C_B = builtin.encoding("or a, b") << 8 | builtin.encoding("ld a, c")
TEST_D_E = builtin.encoding("or a, e") << 8 | builtin.encoding("ld a, d")
TEST_E_D = builtin.encoding("or a, d") << 8 | builtin.encoding("ld a, e")
LONG_COUNT_CYCLES = builtin.cycles("dec bc") + builtin.cycles("ld a, b") + builtin.cycles("or a, c")
JUMP_BACK = 0xFD << 8 | builtin.encoding("jr nz, {n}")
COUNT_A = JUMP_BACK << 8 | builtin.encoding("dec a")
COUNT_B = JUMP_BACK << 8 | builtin.encoding("dec b")
ROUND_CYCLES = builtin.cycles("dec a") + builtin.cycles("jr nz, {n}")
LAST_JUMP_CYCLES = builtin.cycles_not_taken("jr nz, {n}")


def rounds_before(m: Machine, time: int, period: int) -> int:
    """How many whole rounds fit before `time`, and leave the slice an instruction to run."""
    return max(min(time, m.deadline - 1) - m.now, 0) // period


def pass_rounds(m: Machine, rounds: int, period: int) -> None:
    m.now += rounds * period
    m.prior += rounds * period


@outline
def code_from(m: Machine, address: int) -> u64:
    """Seven bytes, the first lowest, or all ones where fetching them is not a plain read."""
    code = u64(0)
    if address < VRAM_START and address % ROM_BANK_SIZE < ROM_BANK_SIZE - 2 - CODE_BYTES:
        start = rom_index(m, address)
        for byte in range(CODE_BYTES):
            code |= u64(m.rom[start + byte]) << 8 * byte
    elif HRAM_START <= address < IE_ADDRESS - CODE_BYTES:
        for byte in range(CODE_BYTES):
            code |= u64(m.hram[address + byte - HRAM_START]) << 8 * byte
    elif WRAM_START <= address < OAM_START - CODE_BYTES:
        for byte in range(CODE_BYTES):
            code |= u64(m.wram[wram_index(m, address + byte)]) << 8 * byte
    else:
        code = ~code
    return code


def closing_cycles(m: Machine, code: u64, offset: int, on_carry: bool) -> int:
    """The cycles of the jump in `code`, `offset` bytes into the loop, if it goes back to the start
    while Z is clear, or while C is set. Otherwise 0."""
    short = builtin.encoding("jr c, {n}") if on_carry else builtin.encoding("jr nz, {n}")
    long = builtin.encoding("jp c, {n}") if on_carry else builtin.encoding("jp nz, {n}")
    if int(code & 0xFFFF) == (-2 - offset & 0xFF) << 8 | short:
        return builtin.cycles("jr nz, {n}")
    return builtin.cycles("jp nz, {n}") if int(code & 0xFFFFFF) == m.pc << 8 | long else 0


def skip_known_loop(m: Machine) -> bool:
    if is_hook_among(m, m.pc, MOST_PADDING + CODE_BYTES):
        return False
    code = code_from(m, m.pc)
    if int(code & 0xFFFF) == READ_LY:
        return skip_line_wait(m, code >> 16)
    padding = 0
    cycles = 0
    while padding < MOST_PADDING:
        if int(code & 0xFF) == NOP:
            padding += 1
            cycles += builtin.cycles("nop")
        elif int(code & 0xFFFF) == JUMP_TO_NEXT:
            padding += 2
            cycles += builtin.cycles("jr {n}")
        else:
            break
        code = code_from(m, m.pc + padding)
    closing = closing_cycles(m, code >> 8, padding + 1, False)
    if closing:
        period = cycles + builtin.cycles("dec a") + closing
        return skip_countdown(m, int(code & 0xFF), period, int(padding != 0))
    closing = closing_cycles(m, code >> 24, padding + 3, False)
    return closing != 0 and skip_long_countdown(m, code, cycles + LONG_COUNT_CYCLES + closing)


def count_down(m: Machine, counter: int, fitting: int, period: int) -> int:
    """Pass rounds, but never the last."""
    rounds = max(min(counter - 1, fitting), 0)
    pass_rounds(m, rounds, period)
    return rounds


def skip_countdown(m: Machine, opcode: int, period: int, spare_rounds: int) -> bool:
    """dec r; jump while not zero. A spare round runs for real, and so puts the flags right."""
    fitting = rounds_before(m, NEVER, period) - spare_rounds
    if opcode == builtin.encoding("dec a"):
        m.a -= count_down(m, m.a, fitting, period)
    elif opcode == builtin.encoding("dec b"):
        m.bc -= count_down(m, m.bc >> 8, fitting, period) << 8
    elif opcode == builtin.encoding("dec c"):
        m.bc -= count_down(m, m.bc & 0xFF, fitting, period)
    elif opcode == builtin.encoding("dec d"):
        m.de -= count_down(m, m.de >> 8, fitting, period) << 8
    elif opcode == builtin.encoding("dec e"):
        m.de -= count_down(m, m.de & 0xFF, fitting, period)
    elif opcode == builtin.encoding("dec h"):
        m.hl -= count_down(m, m.hl >> 8, fitting, period) << 8
    elif opcode == builtin.encoding("dec l"):
        m.hl -= count_down(m, m.hl & 0xFF, fitting, period)
    else:
        return False
    return True


def skip_long_countdown(m: Machine, code: u64, period: int) -> bool:
    """dec rr; ld a, r; or a, r; jump while not zero"""
    opcode = int(code & 0xFF)
    test = int(code >> 8 & 0xFFFF)
    fitting = rounds_before(m, NEVER, period) - 1
    if opcode == builtin.encoding("dec bc") and (test == TEST_B_C or test == TEST_C_B):
        m.bc -= count_down(m, m.bc, fitting, period)
    elif opcode == builtin.encoding("dec de") and (test == TEST_D_E or test == TEST_E_D):
        m.de -= count_down(m, m.de, fitting, period)
    else:
        return False
    return True


def skip_line_wait(m: Machine, code: u64) -> bool:
    """ldh a, [LY]; then this code: cp a, line; jump while not equal, or while less"""
    opcode = int(code & 0xFF)
    length = 1
    period = builtin.cycles("ldh a, [{n}]") + builtin.cycles("cp a, b")
    if opcode == builtin.encoding("cp a, {n}"):
        line = int(code >> 8 & 0xFF)
        length = 2
        period = builtin.cycles("ldh a, [{n}]") + builtin.cycles("cp a, {n}")
    elif opcode == builtin.encoding("cp a, b"):
        line = m.bc >> 8
    elif opcode == builtin.encoding("cp a, c"):
        line = m.bc & 0xFF
    else:
        return False
    jump_code = code >> 8 * length
    closing = closing_cycles(m, jump_code, 2 + length, False)
    closing += closing_cycles(m, jump_code, 2 + length, True)
    if closing == 0 or m.lcd_watched or m.now >= time_of_ly(m, line):
        return False
    period += closing
    pass_rounds(m, max(rounds_before(m, time_of_ly(m, line), period) - 1, 0), period)
    return True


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
    """Between slices, in high RAM: perhaps ld a, n; then dec a or b; jump while not zero."""
    if m.pc < HRAM_START or not is_transfer_unseen(m):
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
