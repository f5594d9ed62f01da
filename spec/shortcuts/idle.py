"""Skips loops that only pass time, by arithmetic and with exactly the result of running them.

Any loop that comes round with the same registers, having written nothing, will do so again until a
device changes what it reads. delays.py knows the usual loops that do change a register.
"""

from gameboy.colour.sound import pass_envelopes
from gameboy.colour.speed import in_cycles, in_dots
from gameboy.constants import NEVER
from gameboy.cpu import pack_flags
from gameboy.lcd import HBLANK, TRANSFER, start_hblank, start_transfer
from gameboy.scheduler import begin_slice, plan_slice, resume
from gameboy.sound import LENGTH_ON, STEP_CYCLES, SWEEP_CHANNEL, is_playing, reach_next_step
from gameboy.timer import read_timer, sync_timer, timer_register
from gbx_state import CGB, Cpu, Machine
from language import around, builtin, outline, outline_on_gpu, quiet
from services.probes import pack_pairs
from services.profile import profile_idle_loop
from shortcuts.delays import pass_rounds, rounds_before, skip_known_loop

SUSPECT_AFTER = 2  # backward jumps in a row with no write between them
LONGEST_ROUND = 6  # backward jumps in one round of a loop
WORTH_LEAVING = 400  # cycles. Translated code runs fewer sooner than it could skip them.
PATIENCE = 8  # backward jumps to let pass after a false alarm
STAT_ADDRESS = 0xFF41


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


@around(resume)
def resume_after_idling(cpu: Cpu, m: Machine) -> None:
    if m.looped and m.ei_delay == 0:
        skip_idle_loop(m)
    m.looped = False
    m.resumed = cpu.now
    resume(cpu, m)


@around(begin_slice)
@outline_on_gpu
def begin_slice_unlooped(m: Machine) -> None:
    begin_slice(m)
    m.looped = False
    m.resumed = m.now


@around(plan_slice)
def plan_and_forget_loops(m: Machine) -> None:
    plan_slice(m)
    forget_loops(m)


def forget_loops(m: Machine) -> None:
    """A slice often starts inside a loop that the last one ended in, so suspect the first jump."""
    m.quiet_jumps = SUSPECT_AFTER - 1
    m.busy_loop = -1


@outline
def skip_idle_loop(m: Machine) -> None:
    """PC has just jumped back, and nothing has been written since the jump before."""
    before = m.now
    if not m.skip_idle or m.trace_size:  # which rounds are skipped differs between targets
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


@around(read_timer)
def read_divider_quietly(m: Machine, port: int) -> int:
    if port != 0x04:
        return read_timer(m, port)
    look_at_divider(m)
    return timer_register(m, port)


@quiet
def look_at_divider(m: Machine) -> None:
    sync_timer(m, m.access)
    m.stable_until = min(m.stable_until, m.access + 0x100 - (m.divider & 0xFF))


@around(reach_next_step)
def pass_idle_steps(m: Machine, time: int) -> None:
    """The sound's sequencer idles too."""
    if sequencer_has_work(m):
        reach_next_step(m, time)
    else:
        steps = in_dots(m, time - m.sequencer_next) // STEP_CYCLES + 1
        if CGB:
            pass_envelopes(m, m.sequencer_step + 1, m.sequencer_step + steps)
        m.sequencer_step = m.sequencer_step + steps & 7
        m.sequencer_next += in_cycles(m, steps * STEP_CYCLES)


def sequencer_has_work(m: Machine) -> bool:
    for channel in range(4):
        if m.sound[channel * 5 + 4] & LENGTH_ON and m.lengths[channel]:
            return True
    return 0 < m.sequencer_stall < 3 or (m.sweep_on and is_playing(m, SWEEP_CHANNEL))


def pass_polls(cpu: Cpu, m: Machine, address: int, seen: int, at: int, period: int) -> None:
    """Translated code calls this after a round of a loop that depends only on one byte.

    It read `seen` from `address`, `at` cycles into the round. Pass the rounds that would do so too.
    """
    if address == STAT_ADDRESS and seen == m.stat and m.skip_idle:
        end = min(m.lcd_next - at + period, cpu.limit) - 1
        cycles = max(end - cpu.now, 0) // period * period
        cpu.now += cycles
        cpu.prior += cycles
        if m.lcd_next <= cpu.now + at < cpu.limit and not m.lcd_watched:
            # The next round's read would have to leap here. An interrupt would be a deadline.
            if m.lcd_change == HBLANK:
                start_hblank(m)
            elif m.lcd_change == TRANSFER:
                start_transfer(m)
