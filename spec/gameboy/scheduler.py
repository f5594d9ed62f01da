"""Decides when the CPU runs and when the devices do.

The CPU runs in slices. Interrupts are taken at the start of one, and devices are brought up to
date at its end, which is the first end of an instruction at or after its deadline.
As in PyBoy, every change of the LCD is a deadline.
"""

from gameboy.clock import sync_clock
from gameboy.colour.hdma import BLOCK_CYCLES, copy_hblank_block, hdma_deadline, is_hblank_block_due
from gameboy.colour.sound import catch_up_noise, may_power_on_in_step
from gameboy.colour.speed import lose_half_dot
from gameboy.constants import FRAME_CYCLES, HEIGHT, NEVER
from gameboy.cpu import answer_interrupt, count_down_ei, pending_interrupts
from gameboy.dma import sync_dma
from gameboy.lcd import next_lcd_stop, tick_lcd
from gameboy.renderer import begin_picture, catch_up_picture
from gameboy.serial import serial_deadline, sync_serial
from gameboy.sound import sync_sound
from gameboy.timer import plan_timer, sync_timer
from gbx_state import CGB, Cpu, Machine
from language import builtin, outline_on_gpu, u64

SHORTEST_SLICE = 4


def run_frame(m: Machine) -> None:
    """Or the rest of the one that it stopped in. A write since then may have ended the slice."""
    is_in_slice = m.stopped and not m.slice_over
    if not m.stopped:
        begin_frame(m)
    elif is_in_slice:
        m.limit = limit_from(m, m.now)
    m.stopped = False
    run_slices(m, is_in_slice)


def begin_frame(m: Machine) -> None:
    m.frame_done = False
    begin_picture(m)
    m.frame_limit = m.now + (4 if CGB else 2) * FRAME_CYCLES


def run_slices(m: Machine, is_in_slice: bool) -> None:
    is_begun = is_in_slice
    running = True
    while running:
        if not is_begun:
            begin_slice(m)
        is_begun = False
        run_slice(m)
        running = finish_slice(m)


def run_slice(m: Machine) -> None:
    cpu = builtin.load_cpu(m)
    run_cpu(cpu, m)
    builtin.store_cpu(cpu, m)


def run_cpu(cpu: Cpu, m: Machine) -> None:
    going = True
    while going:
        if cpu.now < cpu.limit:
            builtin.execute(cpu, m)
        if cpu.now >= cpu.limit:
            going = carry_on(cpu, m)


def carry_on(cpu: Cpu, m: Machine) -> bool:
    """The CPU has reached its limit. Set a new one, unless the slice is over."""
    if m.ei_delay and not m.fault:
        count_down_ei(m)
    going = not (m.slice_over or cpu.now >= m.deadline or m.fault != 0)
    if going:
        resume(cpu, m)
    return going


def resume(cpu: Cpu, m: Machine) -> None:
    cpu.limit = limit_from(m, cpu.now)


def limit_from(m: Machine, now: int) -> int:
    return now + 1 if m.ei_delay and not m.halted else m.deadline


def end_slice(m: Machine) -> None:
    """Call this before changing anything that the slice's deadline was worked out from."""
    m.slice_over = True
    m.limit = 0


def end_watched_slice(m: Machine) -> None:
    """After a write that moves no deadline. That shows only while the LCD is closely watched."""
    m.slice_over = True
    m.limit = 0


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
    tick_lcd(m, m.now)
    if m.ly >= HEIGHT:
        catch_up_picture(m)


def copy_hblank_blocks(m: Machine) -> None:
    """The CPU waits for them, and no frame can end meanwhile."""
    while is_hblank_block_due(m):
        m.access = m.now
        copy_hblank_block(m, 0)
        m.prior = m.now
        m.now += BLOCK_CYCLES
        update_devices(m)


def begin_slice(m: Machine) -> None:
    if CGB and is_hblank_block_due(m):
        copy_hblank_blocks(m)
    plan_slice(m)
    if pending_interrupts(m) and m.ei_delay == 0:
        answer_interrupt(m)
    elif m.halted:
        if CGB:
            lose_half_dot(m, m.deadline - m.now)
        m.prior = m.deadline - SHORTEST_SLICE
        m.now = m.deadline
    m.slice_over = False
    m.limit = limit_from(m, m.now)


def plan_slice(m: Machine) -> None:
    event = next_event(m)
    m.deadline = max(min(event, m.frame_limit), m.now + SHORTEST_SLICE)


def next_event(m: Machine) -> int:
    event = min(next_device_event(m), next_lcd_stop(m), early_deadline(m))
    return with_hdma(m, event) if CGB and m.hdma_active else event


def next_device_event(m: Machine) -> int:
    """When a device other than the LCD may next interrupt."""
    return min(m.timer_next, serial_deadline(m))


def with_hdma(m: Machine, deadline: int) -> int:
    return min(deadline, hdma_deadline(m))


def early_deadline(m: Machine) -> int:
    # PyBoy: the time of its next audio sample, at 48 kHz, is also taken as the longest slice.
    # That stops mattering one frame after power-on.
    if m.cycles >= FRAME_CYCLES or m.now >= FRAME_CYCLES:
        return NEVER
    age = int(m.cycles) + m.now
    samples = age * 375 // 32768 + 1
    return m.now + min((samples * 32768 + 374) // 375, (age | 0x1FFF) + 1)


def settle(m: Machine) -> None:
    """Bring every device up to date, and make the present time 0."""
    now = m.now
    sync_timer(m, now)
    sync_sound(m, now)
    if CGB and not m.defers_noise:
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
