"""Decides when the CPU runs and when the devices do.

The CPU runs in slices. Interrupts are taken at the start of one, and devices are brought up to
date at its end, which is the first end of an instruction at or after its deadline.

The plain scheduler is PyBoy's: every change of the LCD is a deadline. The lazy one leaves out the
changes that raise no interrupt, and lcd.py makes up for them when something looks. It falls back
on watching every change wherever a program could tell where a slice ends.
"""

from gameboy.clock import sync_clock
from gameboy.colour.hdma import BLOCK_CYCLES, copy_hblank_block, hdma_deadline, is_hblank_block_due
from gameboy.colour.sound import catch_up_noise, may_power_on_in_step
from gameboy.colour.speed import lose_half_dot
from gameboy.constants import FRAME_CYCLES, HEIGHT, NEVER
from gameboy.dma import sync_dma
from gameboy.interrupts import answer_interrupt, count_down_ei, pending_interrupts
from gameboy.lcd import (
    catch_up_lcd,
    lcd_needs_watching,
    line_start,
    next_lcd_alarm,
    next_lcd_stop,
    tick_lcd,
)
from gameboy.renderer import begin_picture, catch_up_picture
from gameboy.serial import serial_deadline, sync_serial
from gameboy.sound import sync_sound
from gameboy.timer import plan_timer, sync_timer
from gbx_state import CGB, SPLIT_DRAW, TRANSLATED, Cpu, Machine
from language import builtin, outline, outline_on_gpu, u64
from shortcuts.dma_wait import skip_dma_wait
from shortcuts.idle import forget_loops, skip_idle_loop
from shortcuts.turns import take_turns

SHORTEST_SLICE = 4
# Events under four cycles apart make a sleeping CPU late, so it watches the LCD for this long
# before a timer or serial event. Any lateness from further back has died out by then.
WAKE_MARGIN = 16


def run_frame(m: Machine) -> None:
    m.frame_done = False
    begin_picture(m)
    m.frame_limit = m.now + (4 if CGB else 2) * FRAME_CYCLES
    # Lanes that reach VBlank wait for each other, and then draw their pictures side by side.
    meeting = line_start(m, HEIGHT) if SPLIT_DRAW and m.drawing else NEVER
    # No loop here has a `break`, which would keep a GPU's lanes apart until the loop had ended.
    running = True
    has_run = False
    while running:
        while running and m.now < meeting:
            running = not has_run or finish_slice(m)
            has_run = True
            if running:
                begin_slice(m)
                run_slice(m)
        meeting = NEVER


def run_slice(m: Machine) -> None:
    cpu = builtin.load_cpu(m)
    if TRANSLATED:
        take_turns(cpu, m)
    else:
        going = True
        while going:
            if cpu.now < cpu.limit:
                builtin.execute(cpu, m)
            if cpu.now >= cpu.limit:
                going = carry_on(cpu, m)
    builtin.store_cpu(cpu, m)


def carry_on(cpu: Cpu, m: Machine) -> bool:
    """The CPU has reached its limit. Set a new one, unless the slice is over."""
    if m.ei_delay and not m.fault:
        count_down_ei(m)
    going = not (m.slice_over or cpu.now >= m.deadline or m.fault != 0)
    if going:
        if m.looped and m.ei_delay == 0:
            skip_idle_loop(m)
        m.looped = False
        m.resumed = cpu.now
        cpu.limit = limit_from(m, cpu.now)
    return going


def limit_from(m: Machine, now: int) -> int:
    return now + 1 if m.ei_delay and not m.halted else m.deadline


@outline_on_gpu
def finish_slice(m: Machine) -> bool:
    """False at the end of the frame."""
    if m.fault:
        return False
    update_devices(m)
    return not m.frame_done and m.now < m.frame_limit


def update_devices(m: Machine) -> None:
    if m.dma_active:
        sync_dma(m, m.now, 0)
    sync_serial(m, m.now)
    if m.now >= m.timer_next or (CGB and may_power_on_in_step(m)):
        sync_timer(m, m.now)
        plan_timer(m)
    catch_up_lcd(m)
    tick_lcd(m, m.now)
    if m.ly >= HEIGHT:
        catch_up_picture(m)


@outline
def copy_hblank_blocks(m: Machine) -> None:
    """The CPU waits for them, and no frame can end meanwhile."""
    m.lcd_watched = True
    while is_hblank_block_due(m):
        m.access = m.now
        copy_hblank_block(m, 0)
        m.prior = m.now
        m.now += BLOCK_CYCLES
        update_devices(m)


@outline_on_gpu
def begin_slice(m: Machine) -> None:
    if CGB and is_hblank_block_due(m):
        copy_hblank_blocks(m)
    if m.dma_active:
        skip_dma_wait(m)
    plan_slice(m)
    forget_loops(m)
    if pending_interrupts(m) and m.ei_delay == 0:
        answer_interrupt(m)
    elif m.halted:
        if CGB:
            lose_half_dot(m, m.deadline - m.now)
        m.prior = m.deadline - SHORTEST_SLICE
        m.now = m.deadline
    m.slice_over = False
    m.looped = False
    m.resumed = m.now
    m.limit = limit_from(m, m.now)


def plan_slice(m: Machine) -> None:
    deadline = min(m.timer_next, serial_deadline(m))
    watched = m.plain_scheduler or m.dma_active or lcd_needs_watching(m)
    if not watched:
        alarm = next_lcd_alarm(m)
        if m.halted and not m.skip_idle:
            watched = True
        elif not m.halted or alarm <= deadline:
            deadline = min(deadline, alarm)
        elif deadline - WAKE_MARGIN >= m.now + SHORTEST_SLICE:
            deadline -= WAKE_MARGIN
            if CGB:
                deadline -= deadline - m.now & 1  # only the last sleep may lose half a dot
        else:
            watched = True
    if watched:
        deadline = min(deadline, next_lcd_stop(m), early_deadline(m))
    if CGB and m.hdma_active:
        deadline = with_hdma(m, deadline)
    m.lcd_watched = watched
    m.deadline = max(min(deadline, m.frame_limit), m.now + SHORTEST_SLICE)


def with_hdma(m: Machine, deadline: int) -> int:
    soonest = hdma_deadline(m)
    if soonest == m.now and m.halted and m.skip_idle and not pending_interrupts(m):
        # All the shortest slices until the deadline, as one.
        return m.now + (deadline - m.now + SHORTEST_SLICE - 1 & -SHORTEST_SLICE)
    return min(deadline, soonest)


def early_deadline(m: Machine) -> int:
    # PyBoy: the time of its next audio sample, at 48 kHz, is also taken as the longest slice.
    # That stops mattering one frame after power-on.
    if m.cycles >= FRAME_CYCLES or m.now >= FRAME_CYCLES:
        return NEVER
    age = int(m.cycles) + m.now
    samples = age * 375 // 32768 + 1
    return m.now + min((samples * 32768 + 374) // 375, (age | 0x1FFF) + 1)


@outline
def settle(m: Machine) -> None:
    """Bring every device up to date, and make the present time 0."""
    now = m.now
    catch_up_lcd(m)
    sync_timer(m, now)
    sync_sound(m, now)
    if CGB:
        catch_up_noise(m)
    sync_clock(m, now)
    m.cycles += u64(now)
    builtin.rebase_times(m, now)
    if serial_deadline(m) == NEVER:
        m.serial_next = 0
    if not m.dma_active:
        m.dma_start = 0
    start_clocks(m)


def start_clocks(m: Machine) -> None:
    m.now = 0
    m.prior = 0
    m.lcd_seen = 0
    m.timer_seen = 0
    m.sound_seen = 0
    m.rtc_seen = 0
    plan_timer(m)
