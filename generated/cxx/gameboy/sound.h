// Generated from the spec by `gbx-codegen build`. Edit the spec and run that again.

// ---- gameboy/sound.py

GBX_INLINE bool is_playing(Machine m, int channel) {
    return ((m.channels_on() >> (channel & 31)) & 1) != 0;
}

#if MODULE_access || MODULE_solo || MODULE_machine
GBX_INLINE void silence(Machine m, int channel) {
    m.channels_on() &= ~(1 << (channel & 31));
}
#endif  // MODULE_access || MODULE_solo || MODULE_machine

#if (MODEL_dmg) || (MODEL_cgb && (MODULE_access || MODULE_solo || MODULE_machine))
GBX_INLINE int period_of(Machine m, int channel) {
    return ((m.sound((channel * 5) + 4) & 7) << 8) | m.sound((channel * 5) + 3);
}

GBX_INLINE int wave_cycles(Machine m) {
    return 2 * (0x800 - period_of(m, WAVE_CHANNEL));
}
#endif  // (MODEL_dmg) || (MODEL_cgb && (MODULE_access || MODULE_solo || MODULE_machine))

#if MODULE_access || MODULE_solo || MODULE_machine
GBX_INLINE void sync_sound(Machine m, int time) {
    if (is_playing(m, WAVE_CHANNEL)) {
        m.wave_timer() -= in_dots(m, time - m.sound_seen());
        if (m.wave_timer() <= 0) {
            int samples = floor_div(-m.wave_timer(), wave_cycles(m)) + 1;
            m.wave_timer() += wrapping_mul(samples, wave_cycles(m));
            m.wave_position() = (m.wave_position() + samples) & 31;
#if MODEL_cgb
            m.wave_output() = WAVE_FOLLOWS;
#endif  // MODEL_cgb
        }
    }
#if MODEL_dmg
    if ((time >= m.sequencer_next()) || (m.sweep_check() != 0)) {
        run_sequencer(m, time);
    }
#endif  // MODEL_dmg
#if MODEL_cgb
    run_sequencer(m, time);
#endif  // MODEL_cgb
    m.sound_seen() = time;
}

GBX_OUTLINE void run_sequencer(GBX_HANDLE(m), int time) {
    GBX_OPEN(m);
    while (m.sequencer_next() <= time) {
        reach_next_step(m, time);
    }
    pass_between_steps(m, time);
}

GBX_INLINE void plain_reach_next_step(Machine m, int time) {
    pass_between_steps(m, m.sequencer_next());
    step_sequencer(m);
    m.sequencer_next() += in_cycles(m, STEP_CYCLES);
}

GBX_INLINE void pass_between_steps(Machine m, int time) {
#if MODEL_dmg
    count_down_sweep_check(m, greater<int>(time - m.sound_seen(), 0));
#endif  // MODEL_dmg
#if MODEL_cgb
    play_until(m, time);
#endif  // MODEL_cgb
    m.sound_seen() = time;
}

GBX_OUTLINE void step_sequencer(GBX_HANDLE(m)) {
    GBX_OPEN(m);
    if (m.sequencer_stall() == 2) {
        m.sequencer_stall() = 1;
        return;
    }
    if (m.sequencer_stall() == 1) {
        m.sequencer_stall() = 3;
    } else {
        m.sequencer_step() = (m.sequencer_step() + 1) & 7;
    }
#if MODEL_cgb
    pass_envelopes(m, m.sequencer_step(), m.sequencer_step());
#endif  // MODEL_cgb
    if ((m.sequencer_step() & 1) != 0) {
        GBX_UNROLLED for (int channel = 0; channel < 4; channel += 1) {
            count_down_length(m, channel);
        }
    }
    if (((m.sequencer_step() & 3) == 3) && m.sweep_on() && is_playing(m, SWEEP_CHANNEL)) {
        step_sweep(m);
    }
}

// DIV is being cleared, and the sequencer runs on a falling edge of one of its bits.
GBX_INLINE void reset_sequencer(Machine m) {
    sync_sound(m, m.access());
    if ((m.divider() & in_cycles(m, DIV_SOUND_BIT)) != 0) {
        m.div_was_reset() = true;
#if MODEL_cgb
        m.div_edge_recency() = STEP_CYCLES;
#endif  // MODEL_cgb
        step_sequencer(m);
    }
    m.sequencer_next() = m.access() + in_cycles(m, STEP_CYCLES);
}

GBX_INLINE void count_down_length(Machine m, int channel) {
    if (((m.sound((channel * 5) + 4) & LENGTH_ON) != 0) && (m.lengths(channel) != 0)) {
        m.lengths(channel) -= 1;
        if (m.lengths(channel) == 0) {
            silence(m, channel);
        }
    }
}

GBX_INLINE int sweep_pace(Machine m) {
    return (m.sound(NR10) >> 4) & 7;
}

GBX_INLINE int sweep_shift(Machine m) {
    return m.sound(NR10) & 7;
}

GBX_INLINE void restart_sweep_timer(Machine m) {
    m.sweep_timer() = (sweep_pace(m) != 0) ? sweep_pace(m) : 8;
}

// The period that comes next. Going over the top stops the channel.
GBX_INLINE int try_sweep(Machine m) {
    int change = m.sweep_period() >> (sweep_shift(m) & 31);
    if ((m.sound(NR10) & SWEEP_DOWN) != 0) {
        m.sweep_negated() = true;
        return m.sweep_period() - change;
    }
    if ((m.sweep_period() + change) > TOP_PERIOD) {
        silence(m, SWEEP_CHANNEL);
    }
    return m.sweep_period() + change;
}

GBX_INLINE void step_sweep(Machine m) {
#if MODEL_cgb
    if (m.sweep_hold() != 0) {
#endif  // MODEL_cgb
#if MODEL_dmg
    if (m.sweep_timer() > 1) {
#endif  // MODEL_dmg
#if MODEL_cgb
        return;
#endif  // MODEL_cgb
#if MODEL_dmg
        m.sweep_timer() -= 1;
#endif  // MODEL_dmg
#if MODEL_cgb
    }
    if (m.sweep_timer() > 1) {
        m.sweep_timer() -= 1;
#endif  // MODEL_cgb
        return;
    }
    restart_sweep_timer(m);
    if (sweep_pace(m) == 0) {
        return;
    }
#if MODEL_dmg
    turn_sweep(m);
#endif  // MODEL_dmg
#if MODEL_cgb
    if (sweep_shift(m) == 0) {
        m.sweep_delay() = 4;
    } else {
        turn_sweep(m);
    }
#endif  // MODEL_cgb
}

GBX_INLINE void turn_sweep(Machine m) {
    int period = try_sweep(m);
    if ((period <= TOP_PERIOD) && (sweep_shift(m) != 0)) {
        m.sweep_period() = period;
        m.sound(NR13) = period;
        m.sound(NR14) = (m.sound(NR14) & 0xF8) | (period >> 8);
        if (period == TOP_PERIOD) {
            m.sweep_check() = 32;
        } else if (m.sweep_check() == 0) {
            try_sweep(m);
        }
    }
}

GBX_INLINE void count_down_sweep_check(Machine m, int dots) {
    if (m.sweep_check() != 0) {
        m.sweep_check() = greater<int>(m.sweep_check() - dots, 0);
        if ((m.sweep_check() == 0) && (sweep_shift(m) != 0)) {
            try_sweep(m);
        }
    }
}
#endif  // MODULE_access || MODULE_solo || MODULE_machine

// The byte of wave RAM that an access reaches, or -1: only the one being played, if any.
GBX_INLINE int wave_index(Machine m, int register_) {
    if (!is_playing(m, WAVE_CHANNEL)) {
        return register_ - WAVE_RAM;
    }
#if MODEL_dmg
    return ((0 <= (wave_cycles(m) - m.wave_timer())) && ((wave_cycles(m) - m.wave_timer()) <= 1)) ? (m.wave_position() >> 1) : (-1);
#endif  // MODEL_dmg
#if MODEL_cgb
    return m.wave_position() >> 1;
#endif  // MODEL_cgb
}

GBX_INLINE int unreadable_bits(int register_) {
    switch (register_) {
    case 0x02:
    case 0x07:
    case 0x11:
    case 0x12:
    case 0x14:
    case 0x15:
        return 0x00;
    case 0x00:
        return 0x80;
    case 0x01:
    case 0x06:
        return 0x3F;
    case 0x04:
    case 0x09:
    case 0x0E:
    case 0x13:
        return 0xBF;
    case 0x0A:
        return 0x7F;
    case 0x0C:
        return 0x9F;
    }
    return 0xFF;
}

GBX_INLINE int plain_sound_register(Machine m, int register_) {
    if (register_ >= WAVE_RAM) {
        int index = wave_index(m, register_);
        return (index >= 0) ? m.wave(index) : 0xFF;
    }
    if (register_ == NR52) {
        return (m.sound(NR52) & POWER) | 0x70 | m.channels_on();
    }
    return m.sound(register_) | unreadable_bits(register_);
}

#if MODULE_access || MODULE_solo || MODULE_machine
GBX_OUTLINE void plain_write_sound(GBX_HANDLE(m), int register_, int value) {
    GBX_OPEN(m);
    disturb(m);
    sync_sound(m, m.access());
    if (register_ >= WAVE_RAM) {
        int index = wave_index(m, register_);
        if (index >= 0) {
            m.wave(index) = value;
        }
    } else if (register_ == NR52) {
        write_power(m, value & POWER);
    } else if (register_ < NR50) {
        write_channel(m, floor_div(register_, 5), floor_mod(register_, 5), value);
    } else if ((register_ < NR52) && ((m.sound(NR52) & POWER) != 0)) {
        m.sound(register_) = value;
    }
}

GBX_INLINE void write_power(Machine m, int power) {
    if (!(power != 0)) {
#if MODEL_cgb
        power_colour_off(m);
#endif  // MODEL_cgb
        GBX_ROLLED for (int register_ = 0; register_ < NR52; register_ += 1) {
            m.sound(register_) = 0;
        }
        m.channels_on() = 0;
        m.sequencer_stall() = 0;
        m.sweep_check() = 0;
    } else {
        int divider = (m.divider() + m.access()) - m.timer_seen();
        if (!((m.sound(NR52) & POWER) != 0)) {
            bool is_in_step = m.div_was_reset();
#if MODEL_cgb
            m.div_was_reset() = m.div_edge_recency() != 0;
            is_in_step = m.div_was_reset() || (m.power_off_recency() != 0);
            divider = m.divider();
#endif  // MODEL_cgb
            m.sequencer_stall() = (is_in_step && ((divider & in_cycles(m, DIV_SOUND_BIT)) != 0)) ? 2 : 0;
            m.sequencer_step() = 0;
            m.sequencer_next() = m.access() + in_cycles(m, STEP_CYCLES);
        }
        if (m.sequencer_stall() != 0) {
            m.sequencer_step() = 1;
            int until_edge = in_cycles(m, STEP_CYCLES) - (divider & (in_cycles(m, STEP_CYCLES) - 1));
            m.sequencer_next() = m.access() + in_cycles(m, in_dots(m, until_edge));
        }
    }
    m.sound(NR52) = power;
}
#endif  // MODULE_access || MODULE_solo || MODULE_machine

#if MODEL_cgb && (MODULE_access || MODULE_solo || MODULE_machine)
GBX_INLINE void power_colour_off(Machine m) {
    end_slice(m);
    m.power_off_recency() = STEP_CYCLES;
    reset_outputs(m);
    if ((m.sound(NR52) & POWER) != 0) {
        GBX_UNROLLED for (int channel = 0; channel < 4; channel += 1) {
            m.lengths(channel) = full_length(channel);
        }
    }
}
#endif  // MODEL_cgb && (MODULE_access || MODULE_solo || MODULE_machine)

#if MODULE_access || MODULE_solo || MODULE_machine
GBX_INLINE int full_length(int channel) {
    return (channel == WAVE_CHANNEL) ? 256 : 64;
}

GBX_INLINE bool has_dac_on(Machine m, int channel) {
    if (channel == WAVE_CHANNEL) {
        return (m.sound(NR30) & POWER) != 0;
    }
    return (m.sound((channel * 5) + 2) & 0xF8) != 0;
}

GBX_INLINE void write_channel(Machine m, int channel, int place, int value) {
    int register_ = (channel * 5) + place;
    if (register_ == NR14) {
        m.div_was_reset() = false;
    }
#if MODEL_dmg
    if (place == 1) {
#endif  // MODEL_dmg
#if MODEL_cgb
    if ((place == 1) && ((m.sound(NR52) & POWER) != 0)) {
#endif  // MODEL_cgb
        m.lengths(channel) = full_length(channel) - (value & (full_length(channel) - 1));
    }
    if (!((m.sound(NR52) & POWER) != 0)) {
        return;
    }
    int before = m.sound(register_);
    m.sound(register_) = value;
    if (place == 4) {
        bool extra_count = (m.sequencer_step() & 1) != 0;
        if (extra_count && !((before & LENGTH_ON) != 0)) {
            count_down_length(m, channel);
        }
        if ((value & TRIGGER) != 0) {
            trigger(m, channel);
            if (m.lengths(channel) == 0) {
                m.lengths(channel) = full_length(channel);
                if (extra_count) {
                    count_down_length(m, channel);
                }
            }
        }
    } else if ((register_ == NR10) && ((before & ~value & SWEEP_DOWN) != 0) && m.sweep_negated()) {
        silence(m, channel);
#if MODEL_cgb
    } else {
        follow_write(m, channel, place, before);
#endif  // MODEL_cgb
    }
    if (!has_dac_on(m, channel)) {
        silence(m, channel);
    }
}

GBX_INLINE void trigger(Machine m, int channel) {
#if MODEL_cgb
    restart_output(m, channel);
#endif  // MODEL_cgb
    if (channel == WAVE_CHANNEL) {
#if MODEL_dmg
        if (is_playing(m, channel) && (m.wave_timer() == 1)) {
            corrupt_wave(m);
#endif  // MODEL_dmg
#if MODEL_cgb
        m.wave_timer() = wave_cycles(m) + 5;
        m.wave_position() = 0;
    }
    m.channels_on() |= 1 << (channel & 31);
    if (channel == SWEEP_CHANNEL) {
        m.sweep_period() = period_of(m, channel);
#endif  // MODEL_cgb
#if MODEL_dmg
        }
        m.wave_timer() = wave_cycles(m) + 5;
        m.wave_position() = 0;
#endif  // MODEL_dmg
#if MODEL_cgb
        m.sweep_on() = (m.sound(NR10) & 0x77) != 0;
        m.sweep_negated() = false;
#endif  // MODEL_cgb
#if MODEL_dmg
    }
    m.channels_on() |= 1 << (channel & 31);
    if (channel == SWEEP_CHANNEL) {
        m.sweep_period() = period_of(m, channel);
        m.sweep_on() = (m.sound(NR10) & 0x77) != 0;
        m.sweep_negated() = false;
#endif  // MODEL_dmg
        restart_sweep_timer(m);
        if (m.sweep_check() != 0) {
            m.sweep_check() += 8;
        } else if (sweep_shift(m) != 0) {
            try_sweep(m);
        }
    }
}
#endif  // MODULE_access || MODULE_solo || MODULE_machine

#if MODEL_dmg && (MODULE_access || MODULE_solo || MODULE_machine)
// Restarting channel 3 just as it reads copies what it was reading to the start.
GBX_INLINE void corrupt_wave(Machine m) {
    int reading = ((m.wave_position() + 1) >> 1) & 0x0F;
    if (reading < 4) {
        m.wave(0) = m.wave(reading);
    } else {
        GBX_UNROLLED for (int byte = 0; byte < 4; byte += 1) {
            m.wave(byte) = m.wave((reading & 0x0C) + byte);
        }
    }
}
#endif  // MODEL_dmg && (MODULE_access || MODULE_solo || MODULE_machine)
