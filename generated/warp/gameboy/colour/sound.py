# Generated from the spec by `gbx-codegen build`. Edit the spec and run that again.
from ...prelude import *

# ---- gameboy/colour/sound.py


@wp.func(inline=True)
def pulse_outputs(m: Machine) -> int:
    return pulse_output(m, 0) | (pulse_output(m, 1) << 4)


@wp.func(inline=True)
def pulse_output(m: Machine, channel: int) -> int:
    is_high = ((PULSE_SHAPES >> (((8 * load_u8(in_head(m, AT_pulse_duties, (channel & 1)), 0)) + load_u8(in_head(m, AT_pulse_phases, (channel & 1)), 0)) & 31)) & 1) != 0
    is_heard = is_playing(m, channel) and (not (load_u8(in_head(m, AT_pulses_muted, (channel & 1)), 0) != 0))
    return wp.where(is_high and is_heard, load_u8(in_head(m, AT_volumes, (channel & 3)), 0), 0)


@wp.func(inline=True)
def wave_and_noise_outputs(m: Machine) -> int:
    is_high = is_playing(m, NOISE_CHANNEL) and (not ((load_u16(in_head(m, AT_noise_bits, 0), 0) & 1) != 0))
    return wave_level(m) | (wp.where(is_high, load_u8(in_head(m, AT_volumes, (NOISE_CHANNEL & 3)), 0) << 4, 0))


@wp.func(inline=True)
def wave_level(m: Machine) -> int:
    loudness = (load_u8(in_head(m, AT_sound, (NR32 & 31)), 0) >> 5) & 3
    if (not is_playing(m, WAVE_CHANNEL)) or (load_u8(in_head(m, AT_wave_output, 0), 0) == WAVE_MUTED) or (loudness == 0):
        return 0
    sample = wp.where(load_u8(in_head(m, AT_wave_output, 0), 0) == WAVE_FOLLOWS, load_u8(in_head(m, AT_wave_position, 0), 0), load_u8(in_head(m, AT_wave_output, 0), 0))
    return ((load_u8(in_head(m, AT_wave, ((sample >> 1) & 15)), 0) >> ((wp.where((sample & 1) != 0, 0, 4)) & 31)) & 0x0F) >> ((loudness - 1) & 31)


if MODULE_access or MODULE_solo or MODULE_machine:
    # The sequencer has no work before then, but a delayed part of the sweep may have.
    @wp.func(inline=False)
    def play_until(m: Machine, time: int):
        dots = greater(in_dots(m, time - load_i32(in_head(m, AT_sound_seen, 0), 0)), 0)
        store_u16(in_head(m, AT_div_edge_recency, 0), 0, greater(load_u16(in_head(m, AT_div_edge_recency, 0), 0) - dots, 0))
        store_u16(in_head(m, AT_power_off_recency, 0), 0, greater(load_u16(in_head(m, AT_power_off_recency, 0), 0) - dots, 0))
        if (load_u8(in_head(m, AT_sound, (NR52 & 31)), 0) & POWER) != 0:
            play_pulse(m, 1, dots)
            play_noise(m, dots)
        while (dots != 0) and is_playing(m, SWEEP_CHANNEL):
            delay = wp.where(load_u8(in_head(m, AT_sweep_delay, 0), 0) != 0, load_u8(in_head(m, AT_sweep_delay, 0), 0), load_i32(in_head(m, AT_sweep_check, 0), 0))
            part = wp.where(delay != 0, lesser(dots, delay), dots)
            dots = dots - part
            play_pulse(m, SWEEP_CHANNEL, part)
            store_u8(in_head(m, AT_sweep_hold, 0), 0, greater(load_u8(in_head(m, AT_sweep_hold, 0), 0) - part, 0))
            if load_u8(in_head(m, AT_sweep_delay, 0), 0) == 0:
                count_down_sweep_check(m, part)
            else:
                store_u8(in_head(m, AT_sweep_delay, 0), 0, load_u8(in_head(m, AT_sweep_delay, 0), 0) - part)
                if (load_u8(in_head(m, AT_sweep_delay, 0), 0) == 0) and (sweep_pace(m) != 0):
                    turn_sweep(m)


    @wp.func(inline=True)
    def pulse_dots(m: Machine, channel: int) -> int:
        return 4 * (0x800 - period_of(m, channel))


    @wp.func(inline=True)
    def play_pulse(m: Machine, channel: int, dots: int):
        if is_playing(m, channel):
            left_box = IntBox(load_u16(in_head(m, AT_pulse_timers, (channel & 1) * 2), 0) - dots)
            if left_box.value <= 0:
                phases = floor_div(-left_box.value, pulse_dots(m, channel)) + 1
                left_box.value = left_box.value + wrapping_mul(phases, pulse_dots(m, channel))
                store_u8(in_head(m, AT_pulse_phases, (channel & 1)), 0, (load_u8(in_head(m, AT_pulse_phases, (channel & 1)), 0) + phases) & 7)
                store_u8(in_head(m, AT_pulse_duties, (channel & 1)), 0, load_u8(in_head(m, AT_sound, (((channel * 5) + 1) & 31)), 0) >> 6)
                store_u8(in_head(m, AT_pulses_muted, (channel & 1)), 0, 0)
            store_u16(in_head(m, AT_pulse_timers, (channel & 1) * 2), 0, left_box.value)


    @wp.func(inline=True)
    def noise_count_dots(register: int) -> int:
        return greater(8 * (register & 7), 4)


    # A counter runs from the first trigger on, and each rise of one of its bits shifts.
    @wp.func(inline=True)
    def play_noise(m: Machine, dots: int):
        store_u8(in_head(m, AT_noise_phase, 0), 0, (load_u8(in_head(m, AT_noise_phase, 0), 0) + dots) & 7)
        if load_bool(in_head(m, AT_noise_counting, 0), 0) and (dots != 0):
            period = noise_count_dots(load_u8(in_head(m, AT_sound, (NR43 & 31)), 0))
            left_box = IntBox((wp.where(load_u16(in_head(m, AT_noise_timer, 0), 0) != 0, load_u16(in_head(m, AT_noise_timer, 0), 0), period)) - dots)
            if left_box.value <= 0:
                counts = floor_div(-left_box.value, period) + 1
                left_box.value = left_box.value + wrapping_mul(counts, period)
                bit = load_u8(in_head(m, AT_sound, (NR43 & 31)), 0) >> 4
                if is_playing(m, NOISE_CHANNEL) and (bit < 14):
                    start = load_u16(in_head(m, AT_noise_counter, 0), 0) + (1 << (bit & 31))
                    store_i32(in_head(m, AT_noise_owed, 0), 0, load_i32(in_head(m, AT_noise_owed, 0), 0) + (((start + counts) >> ((bit + 1) & 31)) - (start >> ((bit + 1) & 31))))
                store_u16(in_head(m, AT_noise_counter, 0), 0, (load_u16(in_head(m, AT_noise_counter, 0), 0) + counts) & 0x3FFF)
            store_u16(in_head(m, AT_noise_timer, 0), 0, left_box.value)


    # Shifts are only counted until something looks, and most are lost at the next trigger.
    @wp.func(inline=True)
    def catch_up_noise(m: Machine):
        shift_noise(m, load_u8(in_head(m, AT_sound, (NR43 & 31)), 0))


    # As many at a time as can be made before a new bit reaches the taps.
    @wp.func(inline=False)
    def shift_noise(m: Machine, register: int):
        is_narrow = (register & NARROW_NOISE) != 0
        period = wp.where(is_narrow, NARROW_NOISE_PERIOD, WIDE_NOISE_PERIOD)
        shifts_box = IntBox(load_i32(in_head(m, AT_noise_owed, 0), 0))
        store_i32(in_head(m, AT_noise_owed, 0), 0, 0)
        if shifts_box.value > period:
            shifts_box.value = floor_mod(shifts_box.value, period) + (wp.where(is_narrow, period, 0))
        bits = load_u16(in_head(m, AT_noise_bits, 0), 0)
        while shifts_box.value != 0:
            count = lesser(shifts_box.value, wp.where(is_narrow, 6, 14))
            shifts_box.value = shifts_box.value - count
            fed = (bits ^ (bits >> 1)) & ((1 << (count & 31)) - 1)
            wide = (bits >> (count & 31)) | (fed << ((15 - count) & 31))
            bits = wp.where(is_narrow, (wide & 0x7F80) | ((bits & 0x7F) >> (count & 31)) | (fed << ((7 - count) & 31)), wide)
        store_u16(in_head(m, AT_noise_bits, 0), 0, bits)


    # The sequencer makes these steps. Every eighth is the envelopes'.
    @wp.func(inline=True)
    def pass_envelopes(m: Machine, first: int, last: int):
        for channel in range(0, 4):
            if (load_u8(in_head(m, AT_envelope_timers, (channel & 3)), 0) != 0) and is_playing(m, channel):
                pass_envelope(m, channel, first, last)


    @wp.func(inline=False)
    def pass_envelope(m: Machine, channel: int, first: int, last: int):
        timer_box = IntBox(load_u8(in_head(m, AT_envelope_timers, (channel & 3)), 0))
        if ((timer_box.value & EXTRA_TICK) != 0) and ((last > first) or ((first & 1) == 0)):
            timer_box.value = timer_box.value & PACE
            move_volume(m, channel)
        ticks = (last >> 3) - ((first - 1) >> 3)
        while (timer_box.value != 0) and (ticks >= timer_box.value):
            ticks = ticks - timer_box.value
            timer_box.value = wp.where(move_volume(m, channel), load_u8(in_head(m, AT_sound, (((channel * 5) + 2) & 31)), 0) & PACE, 0)
        store_u8(in_head(m, AT_envelope_timers, (channel & 3)), 0, greater(timer_box.value - ticks, 0))


    # False at the end of its range.
    @wp.func(inline=True)
    def move_volume(m: Machine, channel: int) -> bool:
        volume = load_u8(in_head(m, AT_volumes, (channel & 3)), 0) + (wp.where((load_u8(in_head(m, AT_sound, (((channel * 5) + 2) & 31)), 0) & LOUDER) != 0, 1, -1))
        if (0 <= volume) and (volume <= 15):
            store_u8(in_head(m, AT_volumes, (channel & 3)), 0, volume)
        return (0 <= volume) and (volume <= 15)


    # One of a channel's first four registers has just been written.
    @wp.func(inline=True)
    def follow_write(m: Machine, channel: int, place: int, before: int):
        if (place == 1) and (channel < WAVE_CHANNEL) and (not is_playing(m, channel)):
            store_u8(in_head(m, AT_pulse_duties, (channel & 1)), 0, load_u8(in_head(m, AT_sound, (((channel * 5) + 1) & 31)), 0) >> 6)
        elif (place == 2) and (channel != WAVE_CHANNEL) and is_playing(m, channel):
            rewrite_envelope(m, channel, before, load_u8(in_head(m, AT_sound, (((channel * 5) + 2) & 31)), 0))
        elif (place == 3) and (channel == NOISE_CHANNEL):
            rewrite_noise(m, before, load_u8(in_head(m, AT_sound, (NR43 & 31)), 0))


    # Writing to the envelope of a channel that is playing upsets its volume.
    @wp.func(inline=True)
    def rewrite_envelope(m: Machine, channel: int, before: int, value: int):
        if not ((value & 0xF8) != 0):
            return
        volume_box = IntBox(load_u8(in_head(m, AT_volumes, (channel & 3)), 0))
        is_started = ((value & PACE) != 0) and (not ((before & PACE) != 0))
        if (value & ~before & LOUDER) != 0:
            volume_box.value = (wp.where((before & PACE) != 0, 14, 15)) - volume_box.value
        else:
            if (before & ~value & LOUDER) != 0:
                volume_box.value = -volume_box.value
            if is_started or (((value & 0x0F) == LOUDER) and ((before & 0x0F) == LOUDER)):
                volume_box.value = volume_box.value + (wp.where((value & LOUDER) != 0, 1, -1))
        store_u8(in_head(m, AT_volumes, (channel & 3)), 0, volume_box.value & 0x0F)
        if is_started or (not ((value & PACE) != 0)):
            store_u8(in_head(m, AT_envelope_timers, (channel & 3)), 0, wp.where(is_started, (value & PACE) | EXTRA_TICK, 0))


    @wp.func(inline=True)
    def rewrite_noise(m: Machine, before: int, value: int):
        if ((before ^ value) & NARROW_NOISE) != 0:
            shift_noise(m, before)
        if load_bool(in_head(m, AT_noise_counting, 0), 0) and (((before ^ value) & 7) != 0):
            is_in_step = ((value & 0xF7) == 0x12) and ((load_u8(in_head(m, AT_noise_phase, 0), 0) >> 1) == 0)
            if not (is_in_step and ((before & 7) == 1)):
                store_u16(in_head(m, AT_noise_timer, 0), 0, noise_count_dots(value) + (wp.where(is_in_step and ((before & 7) == 0), 2, 0)))
        rises = (load_u16(in_head(m, AT_noise_counter, 0), 0) >> ((value >> 4) & 31)) & ~(load_u16(in_head(m, AT_noise_counter, 0), 0) >> ((before >> 4) & 31)) & 1
        if (rises != 0) and is_playing(m, NOISE_CHANNEL):
            store_i32(in_head(m, AT_noise_owed, 0), 0, load_i32(in_head(m, AT_noise_owed, 0), 0) + 1)
            catch_up_noise(m)


    # The channel is being triggered, and has not yet been switched on.
    @wp.func(inline=True)
    def restart_output(m: Machine, channel: int):
        was_playing = is_playing(m, channel)
        if channel == WAVE_CHANNEL:
            is_muted = (not was_playing) or (load_u8(in_head(m, AT_wave_output, 0), 0) == WAVE_MUTED)
            store_u8(in_head(m, AT_wave_output, 0), 0, wp.where(is_muted, WAVE_MUTED, load_u8(in_head(m, AT_wave_position, 0), 0)))
            return
        store_u8(in_head(m, AT_volumes, (channel & 3)), 0, load_u8(in_head(m, AT_sound, (((channel * 5) + 2) & 31)), 0) >> 4)
        store_u8(in_head(m, AT_envelope_timers, (channel & 3)), 0, load_u8(in_head(m, AT_sound, (((channel * 5) + 2) & 31)), 0) & PACE)
        if channel == NOISE_CHANNEL:
            restart_noise(m, was_playing)
            return
        store_u16(in_head(m, AT_pulse_timers, (channel & 1) * 2), 0, first_pulse_dots(m, channel, was_playing))
        if not was_playing:
            store_u8(in_head(m, AT_pulses_muted, (channel & 1)), 0, 1)
        if channel == SWEEP_CHANNEL:
            store_u8(in_head(m, AT_sweep_delay, 0), 0, 0)
            store_u8(in_head(m, AT_sweep_hold, 0), 0, wp.where(was_playing and (sweep_shift(m) == 0), 9, 0))


    # The first phase is longer, and may be put in step with the sequencer's own clock.
    @wp.func(inline=True)
    def first_pulse_dots(m: Machine, channel: int, was_playing: bool) -> int:
        dots_box = IntBox(pulse_dots(m, channel))
        until_step = in_dots(m, load_i32(in_head(m, AT_sequencer_next, 0), 0) - load_i32(in_head(m, AT_access, 0), 0))
        if channel == SWEEP_CHANNEL:
            is_sweeping = ((sweep_pace(m) != 0) or (sweep_shift(m) != 0)) and (load_i32(in_head(m, AT_sweep_check, 0), 0) == 0)
            dots_box.value = dots_box.value + (wp.where(was_playing, wp.where(is_sweeping, 6, 2), 8))
            return dots_box.value + ((until_step - dots_box.value) & 3)
        if was_playing or (not load_bool(in_head(m, AT_double_speed, 0), 0)):
            return dots_box.value + (wp.where(was_playing, 2, 6))
        return dots_box.value + (wp.where(dots_box.value == 4, 7 + (-until_step & 3), 9))


    @wp.func(inline=True)
    def restart_noise(m: Machine, was_playing: bool):
        store_u16(in_head(m, AT_noise_bits, 0), 0, 0x7FFF)
        store_i32(in_head(m, AT_noise_owed, 0), 0, 0)
        divisor = load_u8(in_head(m, AT_sound, (NR43 & 31)), 0) & 7
        if was_playing:
            store_u16(in_head(m, AT_noise_timer, 0), 0, lesser(load_u16(in_head(m, AT_noise_timer, 0), 0) + noise_count_dots(divisor) + 2, 0x7FFF))
            return
        phase = load_u8(in_head(m, AT_noise_phase, 0), 0) >> 1
        early = wp.where((phase == 0) and (divisor > 1), 4, phase)
        store_u16(in_head(m, AT_noise_timer, 0), 0, 2 * (wp.where(divisor != 0, ((4 * divisor) + 6) - early, 6 + (phase & 1))))
        store_u16(in_head(m, AT_noise_counter, 0), 0, 0)
        store_bool(in_head(m, AT_noise_counting, 0), 0, True)


    # The power is being switched off.
    @wp.func(inline=True)
    def reset_outputs(m: Machine):
        catch_up_noise(m)
        for channel in range(0, 2):
            store_u8(in_head(m, AT_pulse_phases, (channel & 1)), 0, 0)
            store_u8(in_head(m, AT_pulse_duties, (channel & 1)), 0, 0)
            store_u8(in_head(m, AT_pulses_muted, (channel & 1)), 0, 0)
        store_u8(in_head(m, AT_sweep_hold, 0), 0, 0)
        store_u16(in_head(m, AT_noise_counter, 0), 0, 0)
        store_u16(in_head(m, AT_noise_timer, 0), 0, 0)
        store_u8(in_head(m, AT_noise_phase, 0), 0, 0)
        store_bool(in_head(m, AT_noise_counting, 0), 0, False)


if MODULE_machine:
    # Switching the power on now would look at DIV, as of when the last slice ended.
    @wp.func(inline=True)
    def may_power_on_in_step(m: Machine) -> bool:
        recency = greater(load_u16(in_head(m, AT_div_edge_recency, 0), 0), load_u16(in_head(m, AT_power_off_recency, 0), 0))
        return (not ((load_u8(in_head(m, AT_sound, (NR52 & 31)), 0) & POWER) != 0)) and ((load_i32(in_head(m, AT_now, 0), 0) - load_i32(in_head(m, AT_sound_seen, 0), 0)) < in_cycles(m, recency))
