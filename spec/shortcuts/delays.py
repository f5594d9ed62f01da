"""Countdowns and waits for a line, known by their code and skipped by arithmetic."""

from gameboy.cartridge import ROM_BANK_SIZE
from gameboy.constants import NEVER
from gameboy.memory import HRAM_START, IE_ADDRESS, OAM_START, VRAM_START, WRAM_START, wram_index
from gbx_state import Machine
from language import builtin, outline, u64
from services.probes import is_hook_among
from shortcuts.lazy_slices import time_of_ly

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


def knows_instructions() -> bool:
    """What the arithmetic here takes for granted. After an edit to one, these loops just run."""
    return (
        builtin.does("nop", "pass")
        and builtin.does("jr {n}", "pc += signed(n)")
        and builtin.does("jr nz, {n}", "if not zf: pc += signed(n)")
        and builtin.does("jr c, {n}", "if cf: pc += signed(n)")
        and builtin.does("jp nz, {n}", "if not zf: pc = n")
        and builtin.does("jp c, {n}", "if cf: pc = n")
        and builtin.does("ldh a, [{n}]", "address = 0xFF00 + n; a = x")
        and builtin.does("cp a, {n}", "zf = a == n; cf = a < n")
        and builtin.does("cp a, b", "zf = a == b; cf = a < b")
        and builtin.does("cp a, c", "zf = a == c; cf = a < c")
        and builtin.does("ld a, {n}", "a = n")
        and builtin.does("dec a", "a -= 1; zf = a == 0; nf = 1; hf = a & 15 == 15; cf = cf")
        and builtin.does("dec b", "b -= 1; zf = b == 0; nf = 1; hf = b & 15 == 15; cf = cf")
        and builtin.does("dec c", "c -= 1; zf = c == 0")
        and builtin.does("dec d", "d -= 1; zf = d == 0")
        and builtin.does("dec e", "e -= 1; zf = e == 0")
        and builtin.does("dec h", "h -= 1; zf = h == 0")
        and builtin.does("dec l", "l -= 1; zf = l == 0")
        and builtin.does("dec bc", "bc -= 1")
        and builtin.does("dec de", "de -= 1")
        and builtin.does("ld a, b", "a = b")
        and builtin.does("ld a, c", "a = c")
        and builtin.does("ld a, d", "a = d")
        and builtin.does("ld a, e", "a = e")
        and builtin.does("or a, b", "a |= b; zf = a == 0")
        and builtin.does("or a, c", "a |= c; zf = a == 0")
        and builtin.does("or a, d", "a |= d; zf = a == 0")
        and builtin.does("or a, e", "a |= e; zf = a == 0")
        and knows_timing()
    )


def knows_timing() -> bool:
    """That instructions which stand for each other here take equally long."""
    short = builtin.cycles("dec a")
    return (
        short == builtin.cycles("dec b") == builtin.cycles("dec c") == builtin.cycles("dec d")
        and short == builtin.cycles("dec e") == builtin.cycles("dec h") == builtin.cycles("dec l")
        and short == builtin.cycles("ld a, b") == builtin.cycles("ld a, c")
        and short == builtin.cycles("ld a, d") == builtin.cycles("ld a, e")
        and short == builtin.cycles("or a, b") == builtin.cycles("or a, c")
        and short == builtin.cycles("or a, d") == builtin.cycles("or a, e")
        and builtin.cycles("cp a, b") == builtin.cycles("cp a, c")
        and builtin.cycles("dec bc") == builtin.cycles("dec de")
        and builtin.cycles("jr nz, {n}") == builtin.cycles("jr c, {n}")
        and builtin.cycles("jp nz, {n}") == builtin.cycles("jp c, {n}")
    )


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
        start = address + (m.rom_low_base if address < ROM_BANK_SIZE else m.rom_high_base)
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
    if not knows_instructions() or is_hook_among(m, m.pc, MOST_PADDING + CODE_BYTES):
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
