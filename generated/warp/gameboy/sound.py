# Generated from the spec by `gbx-codegen build`. Edit the spec and run that again.
from ..prelude import *

# ---- gameboy/sound.py


@wp.func(inline=True)
def is_playing(m: Machine, channel: int) -> bool:
    return ((load_u8(in_head(m, AT_channels_on, 0), 0) >> (channel & 31)) & 1) != 0


if MODULE_access or MODULE_solo or MODULE_machine:
    @wp.func(inline=True)
    def silence(m: Machine, channel: int):
        store_u8(in_head(m, AT_channels_on, 0), 0, load_u8(in_head(m, AT_channels_on, 0), 0) & ~(1 << (channel & 31)))


if (MODEL_dmg) or (MODEL_cgb and (MODULE_access or MODULE_solo or MODULE_machine)):
    @wp.func(inline=True)
    def period_of(m: Machine, channel: int) -> int:
        return ((load_u8(in_head(m, AT_sound, (((channel * 5) + 4) & 31)), 0) & 7) << 8) | load_u8(in_head(m, AT_sound, (((channel * 5) + 3) & 31)), 0)


    @wp.func(inline=True)
    def wave_cycles(m: Machine) -> int:
        return 2 * (0x800 - period_of(m, WAVE_CHANNEL))


if MODULE_access or MODULE_solo or MODULE_machine:
    if MODEL_dmg:
        @wp.func(inline=True)
        def sync_sound(m: Machine, time: int):
            if is_playing(m, WAVE_CHANNEL):
                store_i32(in_head(m, AT_wave_timer, 0), 0, load_i32(in_head(m, AT_wave_timer, 0), 0) - in_dots(m, time - load_i32(in_head(m, AT_sound_seen, 0), 0)))
                if load_i32(in_head(m, AT_wave_timer, 0), 0) <= 0:
                    samples = floor_div(-load_i32(in_head(m, AT_wave_timer, 0), 0), wave_cycles(m)) + 1
                    store_i32(in_head(m, AT_wave_timer, 0), 0, load_i32(in_head(m, AT_wave_timer, 0), 0) + wrapping_mul(samples, wave_cycles(m)))
                    store_u8(in_head(m, AT_wave_position, 0), 0, (load_u8(in_head(m, AT_wave_position, 0), 0) + samples) & 31)
            if (time >= load_i32(in_head(m, AT_sequencer_next, 0), 0)) or (load_i32(in_head(m, AT_sweep_check, 0), 0) != 0):
                run_sequencer(m, time)
            store_i32(in_head(m, AT_sound_seen, 0), 0, time)


    if MODEL_cgb:
        @wp.func(inline=True)
        def sync_sound(m: Machine, time: int):
            if is_playing(m, WAVE_CHANNEL):
                store_i32(in_head(m, AT_wave_timer, 0), 0, load_i32(in_head(m, AT_wave_timer, 0), 0) - in_dots(m, time - load_i32(in_head(m, AT_sound_seen, 0), 0)))
                if load_i32(in_head(m, AT_wave_timer, 0), 0) <= 0:
                    samples = floor_div(-load_i32(in_head(m, AT_wave_timer, 0), 0), wave_cycles(m)) + 1
                    store_i32(in_head(m, AT_wave_timer, 0), 0, load_i32(in_head(m, AT_wave_timer, 0), 0) + wrapping_mul(samples, wave_cycles(m)))
                    store_u8(in_head(m, AT_wave_position, 0), 0, (load_u8(in_head(m, AT_wave_position, 0), 0) + samples) & 31)
                    store_u8(in_head(m, AT_wave_output, 0), 0, WAVE_FOLLOWS)
            run_sequencer(m, time)
            store_i32(in_head(m, AT_sound_seen, 0), 0, time)


    @wp.func(inline=False)
    def run_sequencer(m: Machine, time: int):
        while load_i32(in_head(m, AT_sequencer_next, 0), 0) <= time:
            reach_next_step(m, time)
        pass_between_steps(m, time)


    @wp.func(inline=True)
    def plain_reach_next_step(m: Machine, time: int):
        pass_between_steps(m, load_i32(in_head(m, AT_sequencer_next, 0), 0))
        step_sequencer(m)
        store_i32(in_head(m, AT_sequencer_next, 0), 0, load_i32(in_head(m, AT_sequencer_next, 0), 0) + in_cycles(m, STEP_CYCLES))


    @wp.func(inline=True)
    def pass_between_steps(m: Machine, time: int):
        if MODEL_dmg:
            count_down_sweep_check(m, greater(time - load_i32(in_head(m, AT_sound_seen, 0), 0), 0))
        if MODEL_cgb:
            play_until(m, time)
        store_i32(in_head(m, AT_sound_seen, 0), 0, time)


    @wp.func(inline=False)
    def step_sequencer(m: Machine):
        if load_u8(in_head(m, AT_sequencer_stall, 0), 0) == 2:
            store_u8(in_head(m, AT_sequencer_stall, 0), 0, 1)
            return
        if load_u8(in_head(m, AT_sequencer_stall, 0), 0) == 1:
            store_u8(in_head(m, AT_sequencer_stall, 0), 0, 3)
        else:
            store_u8(in_head(m, AT_sequencer_step, 0), 0, (load_u8(in_head(m, AT_sequencer_step, 0), 0) + 1) & 7)
        if MODEL_cgb:
            pass_envelopes(m, load_u8(in_head(m, AT_sequencer_step, 0), 0), load_u8(in_head(m, AT_sequencer_step, 0), 0))
        if (load_u8(in_head(m, AT_sequencer_step, 0), 0) & 1) != 0:
            for channel in range(0, 4):
                count_down_length(m, channel)
        if ((load_u8(in_head(m, AT_sequencer_step, 0), 0) & 3) == 3) and load_bool(in_head(m, AT_sweep_on, 0), 0) and is_playing(m, SWEEP_CHANNEL):
            step_sweep(m)


    # DIV is being cleared, and the sequencer runs on a falling edge of one of its bits.
    @wp.func(inline=True)
    def reset_sequencer(m: Machine):
        sync_sound(m, load_i32(in_head(m, AT_access, 0), 0))
        if (load_u16(in_head(m, AT_divider, 0), 0) & in_cycles(m, DIV_SOUND_BIT)) != 0:
            store_bool(in_head(m, AT_div_was_reset, 0), 0, True)
            if MODEL_cgb:
                store_u16(in_head(m, AT_div_edge_recency, 0), 0, STEP_CYCLES)
            step_sequencer(m)
        store_i32(in_head(m, AT_sequencer_next, 0), 0, load_i32(in_head(m, AT_access, 0), 0) + in_cycles(m, STEP_CYCLES))


    @wp.func(inline=True)
    def count_down_length(m: Machine, channel: int):
        if ((load_u8(in_head(m, AT_sound, (((channel * 5) + 4) & 31)), 0) & LENGTH_ON) != 0) and (load_u16(in_head(m, AT_lengths, (channel & 3) * 2), 0) != 0):
            store_u16(in_head(m, AT_lengths, (channel & 3) * 2), 0, load_u16(in_head(m, AT_lengths, (channel & 3) * 2), 0) - 1)
            if load_u16(in_head(m, AT_lengths, (channel & 3) * 2), 0) == 0:
                silence(m, channel)


    @wp.func(inline=True)
    def sweep_pace(m: Machine) -> int:
        return (load_u8(in_head(m, AT_sound, (NR10 & 31)), 0) >> 4) & 7


    @wp.func(inline=True)
    def sweep_shift(m: Machine) -> int:
        return load_u8(in_head(m, AT_sound, (NR10 & 31)), 0) & 7


    @wp.func(inline=True)
    def restart_sweep_timer(m: Machine):
        if sweep_pace(m) != 0:
            store_u8(in_head(m, AT_sweep_timer, 0), 0, sweep_pace(m))
        else:
            store_u8(in_head(m, AT_sweep_timer, 0), 0, 8)


    # The period that comes next. Going over the top stops the channel.
    @wp.func(inline=True)
    def try_sweep(m: Machine) -> int:
        change = load_u16(in_head(m, AT_sweep_period, 0), 0) >> (sweep_shift(m) & 31)
        if (load_u8(in_head(m, AT_sound, (NR10 & 31)), 0) & SWEEP_DOWN) != 0:
            store_bool(in_head(m, AT_sweep_negated, 0), 0, True)
            return load_u16(in_head(m, AT_sweep_period, 0), 0) - change
        if (load_u16(in_head(m, AT_sweep_period, 0), 0) + change) > TOP_PERIOD:
            silence(m, SWEEP_CHANNEL)
        return load_u16(in_head(m, AT_sweep_period, 0), 0) + change


    if MODEL_dmg:
        @wp.func(inline=True)
        def step_sweep(m: Machine):
            if load_u8(in_head(m, AT_sweep_timer, 0), 0) > 1:
                store_u8(in_head(m, AT_sweep_timer, 0), 0, load_u8(in_head(m, AT_sweep_timer, 0), 0) - 1)
                return
            restart_sweep_timer(m)
            if sweep_pace(m) == 0:
                return
            turn_sweep(m)


    if MODEL_cgb:
        @wp.func(inline=True)
        def step_sweep(m: Machine):
            if load_u8(in_head(m, AT_sweep_hold, 0), 0) != 0:
                return
            if load_u8(in_head(m, AT_sweep_timer, 0), 0) > 1:
                store_u8(in_head(m, AT_sweep_timer, 0), 0, load_u8(in_head(m, AT_sweep_timer, 0), 0) - 1)
                return
            restart_sweep_timer(m)
            if sweep_pace(m) == 0:
                return
            if sweep_shift(m) == 0:
                store_u8(in_head(m, AT_sweep_delay, 0), 0, 4)
            else:
                turn_sweep(m)


    @wp.func(inline=True)
    def turn_sweep(m: Machine):
        period = try_sweep(m)
        if (period <= TOP_PERIOD) and (sweep_shift(m) != 0):
            store_u16(in_head(m, AT_sweep_period, 0), 0, period)
            store_u8(in_head(m, AT_sound, (NR13 & 31)), 0, period)
            store_u8(in_head(m, AT_sound, (NR14 & 31)), 0, (load_u8(in_head(m, AT_sound, (NR14 & 31)), 0) & 0xF8) | (period >> 8))
            if period == TOP_PERIOD:
                store_i32(in_head(m, AT_sweep_check, 0), 0, 32)
            elif load_i32(in_head(m, AT_sweep_check, 0), 0) == 0:
                try_sweep(m)


    @wp.func(inline=True)
    def count_down_sweep_check(m: Machine, dots: int):
        if load_i32(in_head(m, AT_sweep_check, 0), 0) != 0:
            store_i32(in_head(m, AT_sweep_check, 0), 0, greater(load_i32(in_head(m, AT_sweep_check, 0), 0) - dots, 0))
            if (load_i32(in_head(m, AT_sweep_check, 0), 0) == 0) and (sweep_shift(m) != 0):
                try_sweep(m)


# The byte of wave RAM that an access reaches, or -1: only the one being played, if any.
@wp.func(inline=True)
def wave_index(m: Machine, register: int) -> int:
    if not is_playing(m, WAVE_CHANNEL):
        return register - WAVE_RAM
    if MODEL_dmg:
        return wp.where((0 <= (wave_cycles(m) - load_i32(in_head(m, AT_wave_timer, 0), 0))) and ((wave_cycles(m) - load_i32(in_head(m, AT_wave_timer, 0), 0)) <= 1), load_u8(in_head(m, AT_wave_position, 0), 0) >> 1, -1)
    if MODEL_cgb:
        return load_u8(in_head(m, AT_wave_position, 0), 0) >> 1


@wp.func(inline=True)
def unreadable_bits(register: int) -> int:
    if (
        register == 0x02
        or register == 0x07
        or register == 0x11
        or register == 0x12
        or register == 0x14
        or register == 0x15
    ):
        return 0x00
    elif register == 0x00:
        return 0x80
    elif (
        register == 0x01
        or register == 0x06
    ):
        return 0x3F
    elif (
        register == 0x04
        or register == 0x09
        or register == 0x0E
        or register == 0x13
    ):
        return 0xBF
    elif register == 0x0A:
        return 0x7F
    elif register == 0x0C:
        return 0x9F
    return 0xFF


@wp.func(inline=True)
def plain_sound_register(m: Machine, register: int) -> int:
    if register >= WAVE_RAM:
        index = wave_index(m, register)
        return wp.where(index >= 0, load_u8(in_head(m, AT_wave, (index & 15)), 0), 0xFF)
    if register == NR52:
        return (load_u8(in_head(m, AT_sound, (NR52 & 31)), 0) & POWER) | 0x70 | load_u8(in_head(m, AT_channels_on, 0), 0)
    return load_u8(in_head(m, AT_sound, (register & 31)), 0) | unreadable_bits(register)


if MODULE_access or MODULE_solo or MODULE_machine:
    @wp.func(inline=False)
    def plain_write_sound(m: Machine, register: int, value: int):
        disturb(m)
        sync_sound(m, load_i32(in_head(m, AT_access, 0), 0))
        if register >= WAVE_RAM:
            index = wave_index(m, register)
            if index >= 0:
                store_u8(in_head(m, AT_wave, (index & 15)), 0, value)
        elif register == NR52:
            write_power(m, value & POWER)
        elif register < NR50:
            write_channel(m, floor_div(register, 5), floor_mod(register, 5), value)
        elif (register < NR52) and ((load_u8(in_head(m, AT_sound, (NR52 & 31)), 0) & POWER) != 0):
            store_u8(in_head(m, AT_sound, (register & 31)), 0, value)


    @wp.func(inline=True)
    def write_power(m: Machine, power: int):
        if not (power != 0):
            if MODEL_cgb:
                power_colour_off(m)
            for register in range(0, NR52):
                store_u8(in_head(m, AT_sound, (register & 31)), 0, 0)
            store_u8(in_head(m, AT_channels_on, 0), 0, 0)
            store_u8(in_head(m, AT_sequencer_stall, 0), 0, 0)
            store_i32(in_head(m, AT_sweep_check, 0), 0, 0)
        else:
            if MODEL_dmg:
                divider = (load_u16(in_head(m, AT_divider, 0), 0) + load_i32(in_head(m, AT_access, 0), 0)) - load_i32(in_head(m, AT_timer_seen, 0), 0)
            if MODEL_cgb:
                divider_box = IntBox((load_u16(in_head(m, AT_divider, 0), 0) + load_i32(in_head(m, AT_access, 0), 0)) - load_i32(in_head(m, AT_timer_seen, 0), 0))
            if not ((load_u8(in_head(m, AT_sound, (NR52 & 31)), 0) & POWER) != 0):
                is_in_step = load_bool(in_head(m, AT_div_was_reset, 0), 0)
                if MODEL_dmg:
                    store_u8(in_head(m, AT_sequencer_stall, 0), 0, wp.where(is_in_step and ((divider & in_cycles(m, DIV_SOUND_BIT)) != 0), 2, 0))
                if MODEL_cgb:
                    store_bool(in_head(m, AT_div_was_reset, 0), 0, load_u16(in_head(m, AT_div_edge_recency, 0), 0) != 0)
                    is_in_step = load_bool(in_head(m, AT_div_was_reset, 0), 0) or (load_u16(in_head(m, AT_power_off_recency, 0), 0) != 0)
                    divider_box.value = load_u16(in_head(m, AT_divider, 0), 0)
                    store_u8(in_head(m, AT_sequencer_stall, 0), 0, wp.where(is_in_step and ((divider_box.value & in_cycles(m, DIV_SOUND_BIT)) != 0), 2, 0))
                store_u8(in_head(m, AT_sequencer_step, 0), 0, 0)
                store_i32(in_head(m, AT_sequencer_next, 0), 0, load_i32(in_head(m, AT_access, 0), 0) + in_cycles(m, STEP_CYCLES))
            if load_u8(in_head(m, AT_sequencer_stall, 0), 0) != 0:
                store_u8(in_head(m, AT_sequencer_step, 0), 0, 1)
                if MODEL_dmg:
                    until_edge = in_cycles(m, STEP_CYCLES) - (divider & (in_cycles(m, STEP_CYCLES) - 1))
                if MODEL_cgb:
                    until_edge = in_cycles(m, STEP_CYCLES) - (divider_box.value & (in_cycles(m, STEP_CYCLES) - 1))
                store_i32(in_head(m, AT_sequencer_next, 0), 0, load_i32(in_head(m, AT_access, 0), 0) + in_cycles(m, in_dots(m, until_edge)))
        store_u8(in_head(m, AT_sound, (NR52 & 31)), 0, power)


if MODEL_cgb and (MODULE_access or MODULE_solo or MODULE_machine):
    @wp.func(inline=True)
    def power_colour_off(m: Machine):
        end_slice(m)
        store_u16(in_head(m, AT_power_off_recency, 0), 0, STEP_CYCLES)
        reset_outputs(m)
        if (load_u8(in_head(m, AT_sound, (NR52 & 31)), 0) & POWER) != 0:
            for channel in range(0, 4):
                store_u16(in_head(m, AT_lengths, (channel & 3) * 2), 0, full_length(channel))


if MODULE_access or MODULE_solo or MODULE_machine:
    @wp.func(inline=True)
    def full_length(channel: int) -> int:
        return wp.where(channel == WAVE_CHANNEL, 256, 64)


    @wp.func(inline=True)
    def has_dac_on(m: Machine, channel: int) -> bool:
        if channel == WAVE_CHANNEL:
            return (load_u8(in_head(m, AT_sound, (NR30 & 31)), 0) & POWER) != 0
        return (load_u8(in_head(m, AT_sound, (((channel * 5) + 2) & 31)), 0) & 0xF8) != 0


    if MODEL_dmg:
        @wp.func(inline=True)
        def write_channel(m: Machine, channel: int, place: int, value: int):
            register = (channel * 5) + place
            if register == NR14:
                store_bool(in_head(m, AT_div_was_reset, 0), 0, False)
            if place == 1:
                store_u16(in_head(m, AT_lengths, (channel & 3) * 2), 0, full_length(channel) - (value & (full_length(channel) - 1)))
            if not ((load_u8(in_head(m, AT_sound, (NR52 & 31)), 0) & POWER) != 0):
                return
            before = load_u8(in_head(m, AT_sound, (register & 31)), 0)
            store_u8(in_head(m, AT_sound, (register & 31)), 0, value)
            if place == 4:
                extra_count = (load_u8(in_head(m, AT_sequencer_step, 0), 0) & 1) != 0
                if extra_count and (not ((before & LENGTH_ON) != 0)):
                    count_down_length(m, channel)
                if (value & TRIGGER) != 0:
                    trigger(m, channel)
                    if load_u16(in_head(m, AT_lengths, (channel & 3) * 2), 0) == 0:
                        store_u16(in_head(m, AT_lengths, (channel & 3) * 2), 0, full_length(channel))
                        if extra_count:
                            count_down_length(m, channel)
            elif (register == NR10) and ((before & ~value & SWEEP_DOWN) != 0) and load_bool(in_head(m, AT_sweep_negated, 0), 0):
                silence(m, channel)
            if not has_dac_on(m, channel):
                silence(m, channel)


    if MODEL_cgb:
        @wp.func(inline=True)
        def write_channel(m: Machine, channel: int, place: int, value: int):
            register = (channel * 5) + place
            if register == NR14:
                store_bool(in_head(m, AT_div_was_reset, 0), 0, False)
            if (place == 1) and ((load_u8(in_head(m, AT_sound, (NR52 & 31)), 0) & POWER) != 0):
                store_u16(in_head(m, AT_lengths, (channel & 3) * 2), 0, full_length(channel) - (value & (full_length(channel) - 1)))
            if not ((load_u8(in_head(m, AT_sound, (NR52 & 31)), 0) & POWER) != 0):
                return
            before = load_u8(in_head(m, AT_sound, (register & 31)), 0)
            store_u8(in_head(m, AT_sound, (register & 31)), 0, value)
            if place == 4:
                extra_count = (load_u8(in_head(m, AT_sequencer_step, 0), 0) & 1) != 0
                if extra_count and (not ((before & LENGTH_ON) != 0)):
                    count_down_length(m, channel)
                if (value & TRIGGER) != 0:
                    trigger(m, channel)
                    if load_u16(in_head(m, AT_lengths, (channel & 3) * 2), 0) == 0:
                        store_u16(in_head(m, AT_lengths, (channel & 3) * 2), 0, full_length(channel))
                        if extra_count:
                            count_down_length(m, channel)
            elif (register == NR10) and ((before & ~value & SWEEP_DOWN) != 0) and load_bool(in_head(m, AT_sweep_negated, 0), 0):
                silence(m, channel)
            else:
                follow_write(m, channel, place, before)
            if not has_dac_on(m, channel):
                silence(m, channel)


    @wp.func(inline=True)
    def trigger(m: Machine, channel: int):
        if MODEL_cgb:
            restart_output(m, channel)
        if channel == WAVE_CHANNEL:
            if MODEL_dmg:
                if is_playing(m, channel) and (load_i32(in_head(m, AT_wave_timer, 0), 0) == 1):
                    corrupt_wave(m)
            store_i32(in_head(m, AT_wave_timer, 0), 0, wave_cycles(m) + 5)
            store_u8(in_head(m, AT_wave_position, 0), 0, 0)
        store_u8(in_head(m, AT_channels_on, 0), 0, load_u8(in_head(m, AT_channels_on, 0), 0) | (1 << (channel & 31)))
        if channel == SWEEP_CHANNEL:
            store_u16(in_head(m, AT_sweep_period, 0), 0, period_of(m, channel))
            store_bool(in_head(m, AT_sweep_on, 0), 0, (load_u8(in_head(m, AT_sound, (NR10 & 31)), 0) & 0x77) != 0)
            store_bool(in_head(m, AT_sweep_negated, 0), 0, False)
            restart_sweep_timer(m)
            if load_i32(in_head(m, AT_sweep_check, 0), 0) != 0:
                store_i32(in_head(m, AT_sweep_check, 0), 0, load_i32(in_head(m, AT_sweep_check, 0), 0) + 8)
            elif sweep_shift(m) != 0:
                try_sweep(m)


if MODEL_dmg and (MODULE_access or MODULE_solo or MODULE_machine):
    # Restarting channel 3 just as it reads copies what it was reading to the start.
    @wp.func(inline=True)
    def corrupt_wave(m: Machine):
        reading = ((load_u8(in_head(m, AT_wave_position, 0), 0) + 1) >> 1) & 0x0F
        if reading < 4:
            store_u8(in_head(m, AT_wave, (0 & 15)), 0, load_u8(in_head(m, AT_wave, (reading & 15)), 0))
        else:
            for byte in range(0, 4):
                store_u8(in_head(m, AT_wave, (byte & 15)), 0, load_u8(in_head(m, AT_wave, (((reading & 0x0C) + byte) & 15)), 0))
