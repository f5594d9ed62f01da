"""Skips loops that only pass time, by arithmetic and with exactly the result of running them.

Any loop that comes round with the same registers, having written nothing, will do so again until a
device changes what it reads. delays.py knows the usual loops that do change a register.
"""

from gameboy.constants import NEVER
from gameboy.registers import pack_flags, pack_pairs
from gbx_state import Cpu, Machine
from language import builtin, outline
from services.profile import profile_idle_loop
from shortcuts.delays import pass_rounds, rounds_before, skip_known_loop

SUSPECT_AFTER = 2  # backward jumps in a row with no write between them
LONGEST_ROUND = 6  # backward jumps in one round of a loop
WORTH_LEAVING = 400  # cycles. Translated code runs fewer sooner than it could skip them.
PATIENCE = 8  # backward jumps to let pass after a false alarm


def jump(cpu: Cpu, m: Machine, target: int) -> None:
    # Every jump that counts is also looked at, so a count above SUSPECT_AFTER means a fresh record.
    if target < cpu.pc and target != m.busy_loop and builtin.may_idle():
        m.quiet_jumps += 1
        if m.quiet_jumps >= SUSPECT_AFTER:
            m.looped = True
            cpu.limit = 0
    cpu.pc = target


def disturb(m: Machine) -> None:
    """The compiler calls this before each store that state.yaml does not mark as quiet."""
    m.quiet_jumps = 0


def forget_loops(m: Machine) -> None:
    """A slice often starts inside a loop that the last one ended in, so suspect the first jump."""
    m.quiet_jumps = SUSPECT_AFTER - 1
    m.busy_loop = -1


@outline
def skip_idle_loop(m: Machine) -> None:
    """PC has just jumped back, and nothing has been written since the jump before."""
    before = m.now
    if not m.skip_idle:
        m.quiet_jumps = -NEVER
    elif skip_known_loop(m):
        disturb(m)
    else:
        skip_repeating_loop(m)
    if m.profiling and m.now - before >= WORTH_LEAVING:
        profile_idle_loop(m)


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
