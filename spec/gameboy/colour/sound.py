"""What each sound channel puts out, which the colour machine shows in PCM12 and PCM34.

So there the envelopes, the pulses' phases and the noise run too. Timers here count dots.
"""

from gameboy.colour.speed import in_cycles, in_dots
from gameboy.sound import (
    NR52,
    POWER,
    SWEEP_CHANNEL,
    WAVE_CHANNEL,
    count_down_sweep_check,
    is_playing,
    period_of,
    sweep_pace,
    sweep_shift,
    turn_sweep,
)
from gbx_state import Machine
from language import outline

NOISE_CHANNEL = 3
NR32 = 0x0C
NR43 = 0x12

PACE = 0x07  # bits of an envelope's register
LOUDER = 0x08
EXTRA_TICK = 0x08  # in its timer: it also moves at the sequencer's next even step
NARROW_NOISE = 0x08
NARROW_NOISE_PERIOD = 127
WIDE_NOISE_PERIOD = 32767

# The four duty cycles, a byte each, with the first phase lowest.
PULSE_SHAPES = 0x7EE18180
# Values of `wave_output`, beside the number of a sample that is held over a restart.
WAVE_FOLLOWS = 32
WAVE_MUTED = 33


def pulse_outputs(m: Machine) -> int:
    return pulse_output(m, 0) | pulse_output(m, 1) << 4


def pulse_output(m: Machine, channel: int) -> int:
    is_high = PULSE_SHAPES >> 8 * m.pulse_duties[channel] + m.pulse_phases[channel] & 1 != 0
    is_heard = is_playing(m, channel) and not m.pulses_muted[channel]
    return m.volumes[channel] if is_high and is_heard else 0


def wave_and_noise_outputs(m: Machine) -> int:
    is_high = is_playing(m, NOISE_CHANNEL) and not m.noise_bits & 1
    return wave_level(m) | (m.volumes[NOISE_CHANNEL] << 4 if is_high else 0)


def wave_level(m: Machine) -> int:
    loudness = m.sound[NR32] >> 5 & 3
    if not is_playing(m, WAVE_CHANNEL) or m.wave_output == WAVE_MUTED or loudness == 0:
        return 0
    sample = m.wave_position if m.wave_output == WAVE_FOLLOWS else m.wave_output
    return (m.wave[sample >> 1] >> (0 if sample & 1 else 4) & 0x0F) >> loudness - 1


@outline
def play_until(m: Machine, time: int) -> None:
    """The sequencer has no work before then, but a delayed part of the sweep may have."""
    dots = max(in_dots(m, time - m.sound_seen), 0)
    m.div_edge_recency = max(m.div_edge_recency - dots, 0)
    m.power_off_recency = max(m.power_off_recency - dots, 0)
    if m.sound[NR52] & POWER:
        play_pulse(m, 1, dots)
        play_noise(m, dots)
    while dots and is_playing(m, SWEEP_CHANNEL):
        delay = m.sweep_delay if m.sweep_delay else m.sweep_check
        part = min(dots, delay) if delay else dots
        dots -= part
        play_pulse(m, SWEEP_CHANNEL, part)
        m.sweep_hold = max(m.sweep_hold - part, 0)
        if m.sweep_delay == 0:
            count_down_sweep_check(m, part)
        else:
            m.sweep_delay -= part
            if m.sweep_delay == 0 and sweep_pace(m):
                turn_sweep(m)


def pulse_dots(m: Machine, channel: int) -> int:
    return 4 * (0x800 - period_of(m, channel))


def play_pulse(m: Machine, channel: int, dots: int) -> None:
    if is_playing(m, channel):
        left = m.pulse_timers[channel] - dots
        if left <= 0:
            phases = -left // pulse_dots(m, channel) + 1
            left += phases * pulse_dots(m, channel)
            m.pulse_phases[channel] = m.pulse_phases[channel] + phases & 7
            m.pulse_duties[channel] = m.sound[channel * 5 + 1] >> 6
            m.pulses_muted[channel] = False
        m.pulse_timers[channel] = left


def noise_count_dots(register: int) -> int:
    return max(8 * (register & 7), 4)


def play_noise(m: Machine, dots: int) -> None:
    """A counter runs from the first trigger on, and each rise of one of its bits shifts."""
    m.noise_phase = m.noise_phase + dots & 7
    if m.noise_counting and dots:
        period = noise_count_dots(m.sound[NR43])
        left = (m.noise_timer if m.noise_timer else period) - dots
        if left <= 0:
            counts = -left // period + 1
            left += counts * period
            bit = m.sound[NR43] >> 4
            if is_playing(m, NOISE_CHANNEL) and bit < 14:
                start = m.noise_counter + (1 << bit)
                m.noise_owed += (start + counts >> bit + 1) - (start >> bit + 1)
            m.noise_counter = m.noise_counter + counts & 0x3FFF
        m.noise_timer = left


def catch_up_noise(m: Machine) -> None:
    """Shifts are only counted until something looks, and most are lost at the next trigger."""
    shift_noise(m, m.sound[NR43])


@outline
def shift_noise(m: Machine, register: int) -> None:
    """As many at a time as can be made before a new bit reaches the taps."""
    is_narrow = register & NARROW_NOISE != 0
    period = NARROW_NOISE_PERIOD if is_narrow else WIDE_NOISE_PERIOD
    shifts = m.noise_owed
    m.noise_owed = 0
    if shifts > period:
        # The high bits of the narrow kind repeat only from the second period on.
        shifts = shifts % period + (period if is_narrow else 0)
    bits = m.noise_bits
    while shifts:
        count = min(shifts, 6 if is_narrow else 14)
        shifts -= count
        fed = (bits ^ bits >> 1) & (1 << count) - 1
        wide = bits >> count | fed << 15 - count
        bits = wide & 0x7F80 | (bits & 0x7F) >> count | fed << 7 - count if is_narrow else wide
    m.noise_bits = bits


def pass_envelopes(m: Machine, first: int, last: int) -> None:
    """The sequencer makes these steps. Every eighth is the envelopes'."""
    for channel in range(4):
        if m.envelope_timers[channel] and is_playing(m, channel):
            pass_envelope(m, channel, first, last)


@outline
def pass_envelope(m: Machine, channel: int, first: int, last: int) -> None:
    timer = m.envelope_timers[channel]
    if timer & EXTRA_TICK and (last > first or first & 1 == 0):
        timer &= PACE
        move_volume(m, channel)
    ticks = (last >> 3) - (first - 1 >> 3)
    while timer and ticks >= timer:
        ticks -= timer
        timer = m.sound[channel * 5 + 2] & PACE if move_volume(m, channel) else 0
    m.envelope_timers[channel] = max(timer - ticks, 0)


def move_volume(m: Machine, channel: int) -> bool:
    """False at the end of its range."""
    volume = m.volumes[channel] + (1 if m.sound[channel * 5 + 2] & LOUDER else -1)
    if 0 <= volume <= 15:
        m.volumes[channel] = volume
    return 0 <= volume <= 15


def follow_write(m: Machine, channel: int, place: int, before: int) -> None:
    """One of a channel's first four registers has just been written."""
    if place == 1 and channel < WAVE_CHANNEL and not is_playing(m, channel):
        m.pulse_duties[channel] = m.sound[channel * 5 + 1] >> 6
    elif place == 2 and channel != WAVE_CHANNEL and is_playing(m, channel):
        rewrite_envelope(m, channel, before, m.sound[channel * 5 + 2])
    elif place == 3 and channel == NOISE_CHANNEL:
        rewrite_noise(m, before, m.sound[NR43])


def rewrite_envelope(m: Machine, channel: int, before: int, value: int) -> None:
    """Writing to the envelope of a channel that is playing upsets its volume."""
    if not value & 0xF8:
        return
    volume = m.volumes[channel]
    is_started = value & PACE != 0 and not before & PACE
    if value & ~before & LOUDER:
        volume = (14 if before & PACE else 15) - volume
    else:
        if before & ~value & LOUDER:
            volume = -volume
        if is_started or (value & 0x0F == LOUDER and before & 0x0F == LOUDER):
            volume += 1 if value & LOUDER else -1
    m.volumes[channel] = volume & 0x0F
    if is_started or not value & PACE:
        m.envelope_timers[channel] = value & PACE | EXTRA_TICK if is_started else 0


def rewrite_noise(m: Machine, before: int, value: int) -> None:
    if (before ^ value) & NARROW_NOISE:
        shift_noise(m, before)
    if m.noise_counting and (before ^ value) & 7:
        is_in_step = value & 0xF7 == 0x12 and m.noise_phase >> 1 == 0
        if not (is_in_step and before & 7 == 1):
            m.noise_timer = noise_count_dots(value) + (2 if is_in_step and before & 7 == 0 else 0)
    rises = m.noise_counter >> (value >> 4) & ~(m.noise_counter >> (before >> 4)) & 1
    if rises and is_playing(m, NOISE_CHANNEL):
        m.noise_owed += 1
        catch_up_noise(m)


def restart_output(m: Machine, channel: int) -> None:
    """The channel is being triggered, and has not yet been switched on."""
    was_playing = is_playing(m, channel)
    if channel == WAVE_CHANNEL:
        is_muted = not was_playing or m.wave_output == WAVE_MUTED
        m.wave_output = WAVE_MUTED if is_muted else m.wave_position
        return
    m.volumes[channel] = m.sound[channel * 5 + 2] >> 4
    m.envelope_timers[channel] = m.sound[channel * 5 + 2] & PACE
    if channel == NOISE_CHANNEL:
        restart_noise(m, was_playing)
        return
    m.pulse_timers[channel] = first_pulse_dots(m, channel, was_playing)
    if not was_playing:
        m.pulses_muted[channel] = True
    if channel == SWEEP_CHANNEL:
        m.sweep_delay = 0
        m.sweep_hold = 9 if was_playing and sweep_shift(m) == 0 else 0


def first_pulse_dots(m: Machine, channel: int, was_playing: bool) -> int:
    """The first phase is longer, and may be put in step with the sequencer's own clock."""
    dots = pulse_dots(m, channel)
    until_step = in_dots(m, m.sequencer_next - m.access)
    if channel == SWEEP_CHANNEL:
        is_sweeping = (sweep_pace(m) != 0 or sweep_shift(m) != 0) and m.sweep_check == 0
        dots += (6 if is_sweeping else 2) if was_playing else 8
        return dots + (until_step - dots & 3)
    if was_playing or not m.double_speed:
        return dots + (2 if was_playing else 6)
    return dots + (7 + (-until_step & 3) if dots == 4 else 9)


def restart_noise(m: Machine, was_playing: bool) -> None:
    m.noise_bits = 0x7FFF
    m.noise_owed = 0
    divisor = m.sound[NR43] & 7
    if was_playing:
        m.noise_timer = min(m.noise_timer + noise_count_dots(divisor) + 2, 0x7FFF)
        return
    phase = m.noise_phase >> 1
    early = 4 if phase == 0 and divisor > 1 else phase
    m.noise_timer = 2 * (4 * divisor + 6 - early if divisor else 6 + (phase & 1))
    m.noise_counter = 0
    m.noise_counting = True


def reset_outputs(m: Machine) -> None:
    """The power is being switched off."""
    catch_up_noise(m)
    for channel in range(2):
        m.pulse_phases[channel] = 0
        m.pulse_duties[channel] = 0
        m.pulses_muted[channel] = False
    m.sweep_hold = 0
    m.noise_counter = 0
    m.noise_timer = 0
    m.noise_phase = 0
    m.noise_counting = False


def may_power_on_in_step(m: Machine) -> bool:
    """Switching the power on now would look at DIV, as of when the last slice ended."""
    recency = max(m.div_edge_recency, m.power_off_recency)
    return not m.sound[NR52] & POWER and m.now - m.sound_seen < in_cycles(m, recency)
