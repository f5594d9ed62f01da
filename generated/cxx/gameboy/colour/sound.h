// Generated from the spec by `gbx-codegen build`. Edit the spec and run that again.

// ---- gameboy/colour/sound.py

GBX_INLINE int pulse_outputs(Machine m) {
    return pulse_output(m, 0) | (pulse_output(m, 1) << 4);
}

GBX_INLINE int pulse_output(Machine m, int channel) {
    bool is_high = ((PULSE_SHAPES >> (((8 * m.pulse_duties(channel)) + m.pulse_phases(channel)) & 31)) & 1) != 0;
    bool is_heard = is_playing(m, channel) && !(m.pulses_muted(channel) != 0);
    return (is_high && is_heard) ? m.volumes(channel) : 0;
}

GBX_INLINE int wave_and_noise_outputs(Machine m) {
    bool is_high = is_playing(m, NOISE_CHANNEL) && !((m.noise_bits() & 1) != 0);
    return wave_level(m) | (is_high ? (m.volumes(NOISE_CHANNEL) << 4) : 0);
}

GBX_INLINE int wave_level(Machine m) {
    int loudness = (m.sound(NR32) >> 5) & 3;
    if (!is_playing(m, WAVE_CHANNEL) || (m.wave_output() == WAVE_MUTED) || (loudness == 0)) {
        return 0;
    }
    int sample = (m.wave_output() == WAVE_FOLLOWS) ? m.wave_position() : m.wave_output();
    return ((m.wave(sample >> 1) >> ((((sample & 1) != 0) ? 0 : 4) & 31)) & 0x0F) >> ((loudness - 1) & 31);
}

#if MODULE_access || MODULE_solo || MODULE_machine
// The sequencer has no work before then, but a delayed part of the sweep may have.
GBX_OUTLINE void play_until(GBX_HANDLE(m), int time) {
    GBX_OPEN(m);
    int dots = greater<int>(in_dots(m, time - m.sound_seen()), 0);
    m.div_edge_recency() = greater<int>(m.div_edge_recency() - dots, 0);
    m.power_off_recency() = greater<int>(m.power_off_recency() - dots, 0);
    if ((m.sound(NR52) & POWER) != 0) {
        play_pulse(m, 1, dots);
        play_noise(m, dots);
    }
    while ((dots != 0) && is_playing(m, SWEEP_CHANNEL)) {
        int delay = (m.sweep_delay() != 0) ? m.sweep_delay() : m.sweep_check();
        int part = (delay != 0) ? lesser<int>(dots, delay) : dots;
        dots -= part;
        play_pulse(m, SWEEP_CHANNEL, part);
        m.sweep_hold() = greater<int>(m.sweep_hold() - part, 0);
        if (m.sweep_delay() == 0) {
            count_down_sweep_check(m, part);
        } else {
            m.sweep_delay() -= part;
            if ((m.sweep_delay() == 0) && (sweep_pace(m) != 0)) {
                turn_sweep(m);
            }
        }
    }
}

GBX_INLINE int pulse_dots(Machine m, int channel) {
    return 4 * (0x800 - period_of(m, channel));
}

GBX_INLINE void play_pulse(Machine m, int channel, int dots) {
    if (is_playing(m, channel)) {
        int left = m.pulse_timers(channel) - dots;
        if (left <= 0) {
            int phases = floor_div(-left, pulse_dots(m, channel)) + 1;
            left += wrapping_mul(phases, pulse_dots(m, channel));
            m.pulse_phases(channel) = (m.pulse_phases(channel) + phases) & 7;
            m.pulse_duties(channel) = m.sound((channel * 5) + 1) >> 6;
            m.pulses_muted(channel) = 0;
        }
        m.pulse_timers(channel) = left;
    }
}

GBX_INLINE int noise_count_dots(int register_) {
    return greater<int>(8 * (register_ & 7), 4);
}

// A counter runs from the first trigger on, and each rise of one of its bits shifts.
GBX_INLINE void play_noise(Machine m, int dots) {
    m.noise_phase() = (m.noise_phase() + dots) & 7;
    if (m.noise_counting() && (dots != 0)) {
        int period = noise_count_dots(m.sound(NR43));
        int left = ((m.noise_timer() != 0) ? m.noise_timer() : period) - dots;
        if (left <= 0) {
            int counts = floor_div(-left, period) + 1;
            left += wrapping_mul(counts, period);
            int bit = m.sound(NR43) >> 4;
            if (is_playing(m, NOISE_CHANNEL) && (bit < 14)) {
                int start = m.noise_counter() + (1 << (bit & 31));
                m.noise_owed() += ((start + counts) >> ((bit + 1) & 31)) - (start >> ((bit + 1) & 31));
            }
            m.noise_counter() = (m.noise_counter() + counts) & 0x3FFF;
        }
        m.noise_timer() = left;
    }
}

// Shifts are only counted until something looks, and most are lost at the next trigger.
GBX_INLINE void catch_up_noise(Machine m) {
    shift_noise(m, m.sound(NR43));
}

// As many at a time as can be made before a new bit reaches the taps.
GBX_OUTLINE void shift_noise(GBX_HANDLE(m), int register_) {
    GBX_OPEN(m);
    bool is_narrow = (register_ & NARROW_NOISE) != 0;
    int period = is_narrow ? NARROW_NOISE_PERIOD : WIDE_NOISE_PERIOD;
    int shifts = m.noise_owed();
    m.noise_owed() = 0;
    if (shifts > period) {
        shifts = floor_mod(shifts, period) + (is_narrow ? period : 0);
    }
    int bits = m.noise_bits();
    while (shifts != 0) {
        int count = lesser<int>(shifts, is_narrow ? 6 : 14);
        shifts -= count;
        int fed = (bits ^ (bits >> 1)) & ((1 << (count & 31)) - 1);
        int wide = (bits >> (count & 31)) | (fed << ((15 - count) & 31));
        bits = is_narrow ? ((wide & 0x7F80) | ((bits & 0x7F) >> (count & 31)) | (fed << ((7 - count) & 31))) : wide;
    }
    m.noise_bits() = bits;
}

// The sequencer makes these steps. Every eighth is the envelopes'.
GBX_INLINE void pass_envelopes(Machine m, int first, int last) {
    GBX_UNROLLED for (int channel = 0; channel < 4; channel += 1) {
        if ((m.envelope_timers(channel) != 0) && is_playing(m, channel)) {
            pass_envelope(m, channel, first, last);
        }
    }
}

GBX_OUTLINE void pass_envelope(GBX_HANDLE(m), int channel, int first, int last) {
    GBX_OPEN(m);
    int timer = m.envelope_timers(channel);
    if (((timer & EXTRA_TICK) != 0) && ((last > first) || ((first & 1) == 0))) {
        timer &= PACE;
        move_volume(m, channel);
    }
    int ticks = (last >> 3) - ((first - 1) >> 3);
    while ((timer != 0) && (ticks >= timer)) {
        ticks -= timer;
        timer = move_volume(m, channel) ? (m.sound((channel * 5) + 2) & PACE) : 0;
    }
    m.envelope_timers(channel) = greater<int>(timer - ticks, 0);
}

// False at the end of its range.
GBX_INLINE bool move_volume(Machine m, int channel) {
    int volume = m.volumes(channel) + (((m.sound((channel * 5) + 2) & LOUDER) != 0) ? 1 : (-1));
    if ((0 <= volume) && (volume <= 15)) {
        m.volumes(channel) = volume;
    }
    return (0 <= volume) && (volume <= 15);
}

// One of a channel's first four registers has just been written.
GBX_INLINE void follow_write(Machine m, int channel, int place, int before) {
    if ((place == 1) && (channel < WAVE_CHANNEL) && !is_playing(m, channel)) {
        m.pulse_duties(channel) = m.sound((channel * 5) + 1) >> 6;
    } else if ((place == 2) && (channel != WAVE_CHANNEL) && is_playing(m, channel)) {
        rewrite_envelope(m, channel, before, m.sound((channel * 5) + 2));
    } else if ((place == 3) && (channel == NOISE_CHANNEL)) {
        rewrite_noise(m, before, m.sound(NR43));
    }
}

// Writing to the envelope of a channel that is playing upsets its volume.
GBX_INLINE void rewrite_envelope(Machine m, int channel, int before, int value) {
    if (!((value & 0xF8) != 0)) {
        return;
    }
    int volume = m.volumes(channel);
    bool is_started = ((value & PACE) != 0) && !((before & PACE) != 0);
    if ((value & ~before & LOUDER) != 0) {
        volume = (((before & PACE) != 0) ? 14 : 15) - volume;
    } else {
        if ((before & ~value & LOUDER) != 0) {
            volume = -volume;
        }
        if (is_started || (((value & 0x0F) == LOUDER) && ((before & 0x0F) == LOUDER))) {
            volume += ((value & LOUDER) != 0) ? 1 : (-1);
        }
    }
    m.volumes(channel) = volume & 0x0F;
    if (is_started || !((value & PACE) != 0)) {
        m.envelope_timers(channel) = is_started ? ((value & PACE) | EXTRA_TICK) : 0;
    }
}

GBX_INLINE void rewrite_noise(Machine m, int before, int value) {
    if (((before ^ value) & NARROW_NOISE) != 0) {
        shift_noise(m, before);
    }
    if (m.noise_counting() && (((before ^ value) & 7) != 0)) {
        bool is_in_step = ((value & 0xF7) == 0x12) && ((m.noise_phase() >> 1) == 0);
        if (!(is_in_step && ((before & 7) == 1))) {
            m.noise_timer() = noise_count_dots(value) + ((is_in_step && ((before & 7) == 0)) ? 2 : 0);
        }
    }
    int rises = (m.noise_counter() >> ((value >> 4) & 31)) & ~(m.noise_counter() >> ((before >> 4) & 31)) & 1;
    if ((rises != 0) && is_playing(m, NOISE_CHANNEL)) {
        m.noise_owed() += 1;
        catch_up_noise(m);
    }
}

// The channel is being triggered, and has not yet been switched on.
GBX_INLINE void restart_output(Machine m, int channel) {
    bool was_playing = is_playing(m, channel);
    if (channel == WAVE_CHANNEL) {
        bool is_muted = !was_playing || (m.wave_output() == WAVE_MUTED);
        m.wave_output() = is_muted ? WAVE_MUTED : m.wave_position();
        return;
    }
    m.volumes(channel) = m.sound((channel * 5) + 2) >> 4;
    m.envelope_timers(channel) = m.sound((channel * 5) + 2) & PACE;
    if (channel == NOISE_CHANNEL) {
        restart_noise(m, was_playing);
        return;
    }
    m.pulse_timers(channel) = first_pulse_dots(m, channel, was_playing);
    if (!was_playing) {
        m.pulses_muted(channel) = 1;
    }
    if (channel == SWEEP_CHANNEL) {
        m.sweep_delay() = 0;
        m.sweep_hold() = (was_playing && (sweep_shift(m) == 0)) ? 9 : 0;
    }
}

// The first phase is longer, and may be put in step with the sequencer's own clock.
GBX_INLINE int first_pulse_dots(Machine m, int channel, bool was_playing) {
    int dots = pulse_dots(m, channel);
    int until_step = in_dots(m, m.sequencer_next() - m.access());
    if (channel == SWEEP_CHANNEL) {
        bool is_sweeping = ((sweep_pace(m) != 0) || (sweep_shift(m) != 0)) && (m.sweep_check() == 0);
        dots += was_playing ? (is_sweeping ? 6 : 2) : 8;
        return dots + ((until_step - dots) & 3);
    }
    if (was_playing || !m.double_speed()) {
        return dots + (was_playing ? 2 : 6);
    }
    return dots + ((dots == 4) ? (7 + (-until_step & 3)) : 9);
}

GBX_INLINE void restart_noise(Machine m, bool was_playing) {
    m.noise_bits() = 0x7FFF;
    m.noise_owed() = 0;
    int divisor = m.sound(NR43) & 7;
    if (was_playing) {
        m.noise_timer() = lesser<int>(m.noise_timer() + noise_count_dots(divisor) + 2, 0x7FFF);
        return;
    }
    int phase = m.noise_phase() >> 1;
    int early = ((phase == 0) && (divisor > 1)) ? 4 : phase;
    m.noise_timer() = 2 * ((divisor != 0) ? (((4 * divisor) + 6) - early) : (6 + (phase & 1)));
    m.noise_counter() = 0;
    m.noise_counting() = true;
}

// The power is being switched off.
GBX_INLINE void reset_outputs(Machine m) {
    catch_up_noise(m);
    GBX_UNROLLED for (int channel = 0; channel < 2; channel += 1) {
        m.pulse_phases(channel) = 0;
        m.pulse_duties(channel) = 0;
        m.pulses_muted(channel) = 0;
    }
    m.sweep_hold() = 0;
    m.noise_counter() = 0;
    m.noise_timer() = 0;
    m.noise_phase() = 0;
    m.noise_counting() = false;
}
#endif  // MODULE_access || MODULE_solo || MODULE_machine

#if MODULE_machine
// Switching the power on now would look at DIV, as of when the last slice ended.
GBX_INLINE bool may_power_on_in_step(Machine m) {
    int recency = greater<int>(m.div_edge_recency(), m.power_off_recency());
    return !((m.sound(NR52) & POWER) != 0) && ((m.now() - m.sound_seen()) < in_cycles(m, recency));
}
#endif  // MODULE_machine
