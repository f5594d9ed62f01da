"""The sound registers as the CPU sees them. No audio is made.

All that a program can observe is what it wrote, which channels are still on, and wave RAM. So the
length counters, channel 1's sweep and channel 3's position run, and envelopes and noise do not.
The colour machine shows more, which is in colour/sound.py.
Registers are numbered from FF10, five to a channel.
"""

from gameboy.colour.sound import (
    WAVE_FOLLOWS,
    follow_write,
    pass_envelopes,
    play_until,
    reset_outputs,
    restart_output,
)
from gameboy.colour.speed import in_cycles, in_dots
from gameboy.scheduler import end_slice
from gbx_state import CGB, Machine
from language import outline

NR10 = 0x00
NR13 = 0x03
NR14 = 0x04
NR30 = 0x0A
NR50 = 0x14
NR52 = 0x16
WAVE_RAM = 0x20

SWEEP_CHANNEL = 0
WAVE_CHANNEL = 2
POWER = 0x80
TRIGGER = 0x80
LENGTH_ON = 0x40
SWEEP_DOWN = 0x08
TOP_PERIOD = 0x7FF
STEP_CYCLES = 8192
DIV_SOUND_BIT = 0x1000


def is_playing(m: Machine, channel: int) -> bool:
    return m.channels_on >> channel & 1 != 0


def silence(m: Machine, channel: int) -> None:
    m.channels_on &= ~(1 << channel)


def period_of(m: Machine, channel: int) -> int:
    return (m.sound[channel * 5 + 4] & 7) << 8 | m.sound[channel * 5 + 3]


def wave_cycles(m: Machine) -> int:
    return 2 * (0x800 - period_of(m, WAVE_CHANNEL))


def sync_sound(m: Machine, time: int) -> None:
    if is_playing(m, WAVE_CHANNEL):
        m.wave_timer -= in_dots(m, time - m.sound_seen)
        if m.wave_timer <= 0:
            samples = -m.wave_timer // wave_cycles(m) + 1
            m.wave_timer += samples * wave_cycles(m)
            m.wave_position = m.wave_position + samples & 31
            if CGB:
                m.wave_output = WAVE_FOLLOWS
    if CGB or time >= m.sequencer_next or m.sweep_check:
        run_sequencer(m, time)
    m.sound_seen = time


@outline
def run_sequencer(m: Machine, time: int) -> None:
    while m.sequencer_next <= time:
        reach_next_step(m, time)
    pass_between_steps(m, time)


def reach_next_step(m: Machine, time: int) -> None:
    pass_between_steps(m, m.sequencer_next)
    step_sequencer(m)
    m.sequencer_next += in_cycles(m, STEP_CYCLES)


def pass_between_steps(m: Machine, time: int) -> None:
    if CGB:
        play_until(m, time)
    else:
        count_down_sweep_check(m, max(time - m.sound_seen, 0))
    m.sound_seen = time


@outline
def step_sequencer(m: Machine) -> None:
    if m.sequencer_stall == 2:
        m.sequencer_stall = 1
        return
    if m.sequencer_stall == 1:
        m.sequencer_stall = 3
    else:
        m.sequencer_step = m.sequencer_step + 1 & 7
    if CGB:
        pass_envelopes(m, m.sequencer_step, m.sequencer_step)
    if m.sequencer_step & 1:
        for channel in range(4):
            count_down_length(m, channel)
    if m.sequencer_step & 3 == 3 and m.sweep_on and is_playing(m, SWEEP_CHANNEL):
        step_sweep(m)


def reset_sequencer(m: Machine) -> None:
    """DIV is being cleared, and the sequencer runs on a falling edge of one of its bits."""
    sync_sound(m, m.access)
    if m.divider & in_cycles(m, DIV_SOUND_BIT):
        m.div_was_reset = True
        if CGB:
            m.div_edge_recency = STEP_CYCLES
        step_sequencer(m)
    m.sequencer_next = m.access + in_cycles(m, STEP_CYCLES)


def count_down_length(m: Machine, channel: int) -> None:
    if m.sound[channel * 5 + 4] & LENGTH_ON and m.lengths[channel]:
        m.lengths[channel] -= 1
        if m.lengths[channel] == 0:
            silence(m, channel)


def sweep_pace(m: Machine) -> int:
    return m.sound[NR10] >> 4 & 7


def sweep_shift(m: Machine) -> int:
    return m.sound[NR10] & 7


def restart_sweep_timer(m: Machine) -> None:
    m.sweep_timer = sweep_pace(m) if sweep_pace(m) else 8


def try_sweep(m: Machine) -> int:
    """The period that comes next. Going over the top stops the channel."""
    change = m.sweep_period >> sweep_shift(m)
    if m.sound[NR10] & SWEEP_DOWN:
        m.sweep_negated = True
        return m.sweep_period - change
    if m.sweep_period + change > TOP_PERIOD:
        silence(m, SWEEP_CHANNEL)
    return m.sweep_period + change


def step_sweep(m: Machine) -> None:
    if CGB and m.sweep_hold:
        return
    if m.sweep_timer > 1:
        m.sweep_timer -= 1
        return
    restart_sweep_timer(m)
    if sweep_pace(m) == 0:
        return
    if CGB and sweep_shift(m) == 0:
        m.sweep_delay = 4
    else:
        turn_sweep(m)


def turn_sweep(m: Machine) -> None:
    period = try_sweep(m)
    if period <= TOP_PERIOD and sweep_shift(m):
        m.sweep_period = period
        m.sound[NR13] = period
        m.sound[NR14] = m.sound[NR14] & 0xF8 | period >> 8
        if period == TOP_PERIOD:
            m.sweep_check = 32
        elif m.sweep_check == 0:
            try_sweep(m)


def count_down_sweep_check(m: Machine, dots: int) -> None:
    if m.sweep_check:
        m.sweep_check = max(m.sweep_check - dots, 0)
        if m.sweep_check == 0 and sweep_shift(m):
            try_sweep(m)


def wave_index(m: Machine, register: int) -> int:
    """The byte of wave RAM that an access reaches, or -1: only the one being played, if any."""
    if not is_playing(m, WAVE_CHANNEL):
        return register - WAVE_RAM
    return m.wave_position >> 1 if CGB or 0 <= wave_cycles(m) - m.wave_timer <= 1 else -1


def unreadable_bits(register: int) -> int:
    match register:
        case 0x02 | 0x07 | 0x11 | 0x12 | 0x14 | 0x15:
            return 0x00
        case 0x00:
            return 0x80
        case 0x01 | 0x06:
            return 0x3F
        case 0x04 | 0x09 | 0x0E | 0x13:
            return 0xBF
        case 0x0A:
            return 0x7F
        case 0x0C:
            return 0x9F
    return 0xFF


def sound_register(m: Machine, register: int) -> int:
    if register >= WAVE_RAM:
        index = wave_index(m, register)
        return m.wave[index] if index >= 0 else 0xFF
    if register == NR52:
        return m.sound[NR52] & POWER | 0x70 | m.channels_on
    return m.sound[register] | unreadable_bits(register)


@outline
def write_sound(m: Machine, register: int, value: int) -> None:
    sync_sound(m, m.access)
    if register >= WAVE_RAM:
        index = wave_index(m, register)
        if index >= 0:
            m.wave[index] = value
    elif register == NR52:
        write_power(m, value & POWER)
    elif register < NR50:
        write_channel(m, register // 5, register % 5, value)
    elif register < NR52 and m.sound[NR52] & POWER:
        m.sound[register] = value


def write_power(m: Machine, power: int) -> None:
    if not power:
        if CGB:
            power_colour_off(m)
        for register in range(NR52):
            m.sound[register] = 0
        m.channels_on = 0
        m.sequencer_stall = 0
        m.sweep_check = 0
    else:
        divider = m.divider + m.access - m.timer_seen
        if not m.sound[NR52] & POWER:
            is_in_step = m.div_was_reset
            if CGB:
                m.div_was_reset = m.div_edge_recency != 0
                is_in_step = m.div_was_reset or m.power_off_recency != 0
                divider = m.divider  # as of the last slice's end: see `may_power_on_in_step`
            # PyBoy: power starts a whole new step, out of phase with DIV unless DIV was written.
            m.sequencer_stall = 2 if is_in_step and divider & in_cycles(m, DIV_SOUND_BIT) else 0
            m.sequencer_step = 0
            m.sequencer_next = m.access + in_cycles(m, STEP_CYCLES)
        if m.sequencer_stall:
            m.sequencer_step = 1
            until_edge = in_cycles(m, STEP_CYCLES) - (divider & in_cycles(m, STEP_CYCLES) - 1)
            m.sequencer_next = m.access + in_cycles(m, in_dots(m, until_edge))
    m.sound[NR52] = power


def power_colour_off(m: Machine) -> None:
    end_slice(m)
    m.power_off_recency = STEP_CYCLES
    reset_outputs(m)
    if m.sound[NR52] & POWER:
        for channel in range(4):
            m.lengths[channel] = full_length(channel)


def full_length(channel: int) -> int:
    return 256 if channel == WAVE_CHANNEL else 64


def has_dac_on(m: Machine, channel: int) -> bool:
    if channel == WAVE_CHANNEL:
        return m.sound[NR30] & POWER != 0
    return m.sound[channel * 5 + 2] & 0xF8 != 0


def write_channel(m: Machine, channel: int, place: int, value: int) -> None:
    register = channel * 5 + place
    if register == NR14:
        m.div_was_reset = False
    if place == 1 and (not CGB or m.sound[NR52] & POWER):  # a DMG's need no power
        m.lengths[channel] = full_length(channel) - (value & full_length(channel) - 1)
    if not m.sound[NR52] & POWER:
        return
    before = m.sound[register]
    m.sound[register] = value
    if place == 4:
        # After a step that counted lengths, a counter that starts or is refilled counts at once.
        extra_count = m.sequencer_step & 1 != 0
        if extra_count and not before & LENGTH_ON:
            count_down_length(m, channel)
        if value & TRIGGER:
            trigger(m, channel)
            if m.lengths[channel] == 0:
                m.lengths[channel] = full_length(channel)
                if extra_count:
                    count_down_length(m, channel)
    elif register == NR10 and before & ~value & SWEEP_DOWN and m.sweep_negated:
        silence(m, channel)
    elif CGB:
        follow_write(m, channel, place, before)
    if not has_dac_on(m, channel):
        silence(m, channel)


def trigger(m: Machine, channel: int) -> None:
    if CGB:
        restart_output(m, channel)
    if channel == WAVE_CHANNEL:
        if not CGB and is_playing(m, channel) and m.wave_timer == 1:
            corrupt_wave(m)
        m.wave_timer = wave_cycles(m) + 5
        m.wave_position = 0
    m.channels_on |= 1 << channel
    if channel == SWEEP_CHANNEL:
        m.sweep_period = period_of(m, channel)
        m.sweep_on = m.sound[NR10] & 0x77 != 0
        m.sweep_negated = False
        restart_sweep_timer(m)
        if m.sweep_check:
            m.sweep_check += 8
        elif sweep_shift(m):
            try_sweep(m)


def corrupt_wave(m: Machine) -> None:
    """Restarting channel 3 just as it reads copies what it was reading to the start."""
    reading = m.wave_position + 1 >> 1 & 0x0F
    if reading < 4:
        m.wave[0] = m.wave[reading]
    else:
        for byte in range(4):
            m.wave[byte] = m.wave[(reading & 0x0C) + byte]
