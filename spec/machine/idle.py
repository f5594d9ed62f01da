"""Skips loops that only pass time, by arithmetic and with exactly the result of running them.

Any loop that comes round with the same registers, having written nothing, will do so again until a
device changes what it reads. Countdowns and waits for a line do change a register, so their usual
forms are known by their code.
"""

from gbx_state import FLAT_BUS, Cpu, Machine
from machine.bus import HRAM_START, OAM_START, VRAM_START, WRAM_START
from machine.cartridge import ROM_BANK_SIZE
from machine.constants import NEVER
from machine.language import builtin, inline, outline, u64
from machine.lcd import time_of_ly
from machine.registers import pack_flags, pack_pairs

SUSPECT_AFTER = 2  # backward jumps in a row with no write between them
LONGEST_ROUND = 6  # backward jumps in one round of a loop
PATIENCE = 8  # backward jumps to let pass after a false alarm

JR_NZ = builtin.encoding("jr nz, {n}")
JR_C = builtin.encoding("jr c, {n}")
JR_CYCLES = builtin.cycles("jr nz, {n}")
READ_LY = 0x44 << 8 | builtin.encoding("ldh a, [{n}]")
COMPARE = builtin.encoding("cp a, {x}")
LINE_WAIT_CYCLES = builtin.cycles("ldh a, [{n}]") + builtin.cycles("cp a, {x}") + JR_CYCLES
COUNTDOWN_CYCLES = builtin.cycles("dec a") + JR_CYCLES
LONG_COUNTDOWN_CYCLES = (
    builtin.cycles("dec bc") + builtin.cycles("ld a, b") + builtin.cycles("or a, c") + JR_CYCLES
)
TEST_B_C = builtin.encoding("or a, c") << 8 | builtin.encoding("ld a, b")
TEST_C_B = builtin.encoding("or a, b") << 8 | builtin.encoding("ld a, c")
TEST_D_E = builtin.encoding("or a, e") << 8 | builtin.encoding("ld a, d")
TEST_E_D = builtin.encoding("or a, d") << 8 | builtin.encoding("ld a, e")


def jump(cpu: Cpu, m: Machine, target: int) -> None:
    if target < cpu.pc and not FLAT_BUS:
        m.quiet_jumps += 1
        if m.quiet_jumps >= SUSPECT_AFTER and target != m.busy_loop:
            m.looped = True
            cpu.limit = 0
    cpu.pc = target


@inline
def forget_loops(m: Machine) -> None:
    """A slice often starts inside a loop that the last one ended in, so suspect the first jump."""
    m.quiet_jumps = SUSPECT_AFTER - 1
    m.busy_loop = -1


@outline
def skip_idle_loop(m: Machine) -> None:
    """PC has just jumped back, and nothing has been written since the jump before."""
    if not m.skip_idle:
        m.quiet_jumps = -NEVER
    elif skip_known_loop(m):
        m.quiet_jumps = 0
    else:
        skip_repeating_loop(m)


@inline
def skip_repeating_loop(m: Machine) -> None:
    pairs = pack_pairs(m.bc, m.de, m.hl, m.sp)
    flags = pack_flags(m.zf, m.nf, m.hf, m.cf) | m.ime
    rest = pack_pairs(m.a, flags, m.p1, m.pc)
    if m.quiet_jumps > SUSPECT_AFTER and m.now <= m.stable_until:
        if pairs == m.loop_pairs and rest == m.loop_rest:
            period = m.now - m.loop_time
            pass_rounds(m, rounds_before(m, m.stable_until, period), period)
        elif int(m.loop_rest & 0xFFFF) != m.pc and m.quiet_jumps < SUSPECT_AFTER + LONGEST_ROUND:
            return
        elif m.stable_until == NEVER:
            m.busy_loop = m.pc
            m.quiet_jumps = -PATIENCE
            return
    m.quiet_jumps = SUSPECT_AFTER
    m.stable_until = NEVER
    m.loop_time = m.now
    m.loop_pairs = pairs
    m.loop_rest = rest


@inline
def rounds_before(m: Machine, time: int, period: int) -> int:
    """How many whole rounds fit before `time`, and leave the slice an instruction to run."""
    return max(min(time, m.deadline - 1) - m.now, 0) // period


@inline
def pass_rounds(m: Machine, rounds: int, period: int) -> None:
    m.now += rounds * period
    m.prior += rounds * period


@inline
def loop_code(m: Machine) -> u64:
    """Six bytes from PC on, the first lowest, or 0 where fetching them is not a plain read."""
    pc = m.pc
    code = u64(0)
    if pc < VRAM_START and pc % ROM_BANK_SIZE < ROM_BANK_SIZE - 8:
        start = pc + (m.rom_low_base if pc < ROM_BANK_SIZE else m.rom_high_base)
        code = u64(builtin.rom_word(m, start + 3) & 0xFFFFFF) << 24
        code |= u64(builtin.rom_word(m, start) & 0xFFFFFF)
    elif HRAM_START <= pc < 0xFFFF - 6:
        for byte in range(6):
            code |= u64(m.hram[pc + byte]) << 8 * byte
    elif WRAM_START <= pc < OAM_START - 6:
        for byte in range(6):
            code |= u64(m.wram[pc + byte]) << 8 * byte
    return code


@inline
def jumps_to_start(code: u64, place: int, opcode: int) -> bool:
    return int(code >> 8 * place & 0xFFFF) == (-2 - place & 0xFF) << 8 | opcode


@inline
def skip_known_loop(m: Machine) -> bool:
    for hook in range(m.hook_count):
        if 0 <= (m.hook_places[hook] & 0xFFFF) - m.pc < 6:
            return False
    code = loop_code(m)
    first = int(code & 0xFF)
    if jumps_to_start(code, 1, JR_NZ):
        return skip_countdown(m, first)
    if jumps_to_start(code, 3, JR_NZ):
        return skip_long_countdown(m, first, int(code >> 8 & 0xFFFF))
    if int(code & 0xFFFFFF) == COMPARE << 16 | READ_LY and (
        jumps_to_start(code, 4, JR_NZ) or jumps_to_start(code, 4, JR_C)
    ):
        return skip_line_wait(m, int(code >> 24 & 0xFF))
    return False


@inline
def count_down(m: Machine, counter: int, period: int, spare_rounds: int) -> int:
    """Pass rounds, but never the last. Spare rounds then run for real, and set A and the flags."""
    rounds = max(min(counter - 1, rounds_before(m, NEVER, period) - spare_rounds), 0)
    pass_rounds(m, rounds, period)
    return rounds


@inline
def skip_countdown(m: Machine, opcode: int) -> bool:
    """dec r; jr nz"""
    if opcode == builtin.encoding("dec a"):
        m.a -= count_down(m, m.a, COUNTDOWN_CYCLES, 0)
    elif opcode == builtin.encoding("dec b"):
        m.bc -= count_down(m, m.bc >> 8, COUNTDOWN_CYCLES, 0) << 8
    elif opcode == builtin.encoding("dec c"):
        m.bc -= count_down(m, m.bc & 0xFF, COUNTDOWN_CYCLES, 0)
    elif opcode == builtin.encoding("dec d"):
        m.de -= count_down(m, m.de >> 8, COUNTDOWN_CYCLES, 0) << 8
    elif opcode == builtin.encoding("dec e"):
        m.de -= count_down(m, m.de & 0xFF, COUNTDOWN_CYCLES, 0)
    else:
        return False
    return True


@inline
def skip_long_countdown(m: Machine, opcode: int, test: int) -> bool:
    """dec rr; ld a, r; or a, r; jr nz"""
    if opcode == builtin.encoding("dec bc") and (test == TEST_B_C or test == TEST_C_B):
        m.bc -= count_down(m, m.bc, LONG_COUNTDOWN_CYCLES, 1)
    elif opcode == builtin.encoding("dec de") and (test == TEST_D_E or test == TEST_E_D):
        m.de -= count_down(m, m.de, LONG_COUNTDOWN_CYCLES, 1)
    else:
        return False
    return True


@inline
def skip_line_wait(m: Machine, line: int) -> bool:
    """ldh a, [LY]; cp a, line; jr nz or jr c"""
    if m.lcd_watched or m.now >= time_of_ly(m, line):
        return False
    rounds = rounds_before(m, time_of_ly(m, line), LINE_WAIT_CYCLES) - 1
    pass_rounds(m, max(rounds, 0), LINE_WAIT_CYCLES)
    return True
