// Generated from the spec by `gbx-codegen build`. Edit the spec and run that again.

// ---- gameboy/scheduler.py

#if MODULE_machine
// Or the rest of the one that it stopped in. A write since then may have ended the slice.
GBX_INLINE void run_frame(Machine m) {
    bool is_in_slice = m.stopped() && !m.slice_over();
    if (!m.stopped()) {
        begin_frame(m);
    } else if (is_in_slice) {
        m.limit() = limit_from(m, m.now());
    }
    m.stopped() = false;
    run_slices(m, is_in_slice);
}
#endif  // MODULE_machine

#if MODULE_solo || MODULE_machine
GBX_INLINE void begin_frame(Machine m) {
    m.frame_done() = false;
    begin_picture(m);
#if MODEL_dmg
    m.frame_limit() = m.now() + (2 * FRAME_CYCLES);
#endif  // MODEL_dmg
#if MODEL_cgb
    m.frame_limit() = m.now() + (4 * FRAME_CYCLES);
#endif  // MODEL_cgb
}
#endif  // MODULE_solo || MODULE_machine

#if MODULE_machine
GBX_INLINE void plain_run_slices(Machine m, bool is_in_slice) {
    bool is_begun = is_in_slice;
    bool running = true;
    while (running) {
        if (!is_begun) {
            begin_slice(m);
        }
        is_begun = false;
        run_slice(m);
        running = finish_slice(m);
    }
}

GBX_INLINE void run_slice(Machine m) {
    Cpu cpu = load_cpu(m);
    run_cpu(cpu, m);
    store_cpu(cpu, m);
}

GBX_ANY_CPU GBX_INLINE void run_cpu(Cpu& cpu, Machine m) {
    if (TRANSLATED) {
        take_turns(cpu, m);
    } else {
        bool going = true;
        while (going) {
            if (cpu.now < cpu.limit) {
                execute(cpu, m);
            }
            if (cpu.now >= cpu.limit) {
                going = carry_on(cpu, m);
            }
        }
    }
}

// The CPU has reached its limit. Set a new one, unless the slice is over.
GBX_ANY_CPU GBX_INLINE bool carry_on(Cpu& cpu, Machine m) {
    if ((m.ei_delay() != 0) && !(m.fault() != 0)) {
        count_down_ei(m);
    }
    bool going = !(m.slice_over() || (cpu.now >= m.deadline()) || (m.fault() != 0));
    if (going) {
        resume(cpu, m);
    }
    return going;
}

GBX_ANY_CPU GBX_INLINE void plain_resume(Cpu& cpu, Machine m) {
    cpu.limit = limit_from(m, cpu.now);
}

GBX_INLINE int limit_from(Machine m, int now) {
    return ((m.ei_delay() != 0) && !m.halted()) ? (now + 1) : m.deadline();
}
#endif  // MODULE_machine

// Call this before changing anything that the slice's deadline was worked out from.
GBX_INLINE void plain_end_slice(Machine m) {
    m.slice_over() = true;
    m.limit() = 0;
}

// After a write that moves no deadline. That shows only while the LCD is closely watched.
GBX_INLINE void plain_end_watched_slice(Machine m) {
    m.slice_over() = true;
    m.limit() = 0;
}

#if MODULE_machine
// False at the end of the frame.
GBX_OUTLINE_ON_GPU bool finish_slice(GBX_HANDLE(m)) {
    GBX_OPEN(m);
    if (m.fault() != 0) {
        return false;
    }
    update_devices(m);
    return !m.frame_done() && (m.now() < m.frame_limit());
}

GBX_INLINE void plain_update_devices(Machine m) {
    if (m.dma_active()) {
        sync_dma(m, m.now(), 0);
    }
    sync_serial(m, m.now());
#if MODEL_dmg
    if (m.now() >= m.timer_next()) {
#endif  // MODEL_dmg
#if MODEL_cgb
    if ((m.now() >= m.timer_next()) || may_power_on_in_step(m)) {
#endif  // MODEL_cgb
        sync_timer(m, m.now());
        plan_timer(m);
    }
    tick_lcd(m, m.now());
    if (m.ly() >= HEIGHT) {
        catch_up_picture(m);
    }
}
#endif  // MODULE_machine

#if MODEL_cgb && MODULE_machine
// The CPU waits for them, and no frame can end meanwhile.
GBX_INLINE void plain_copy_hblank_blocks(Machine m) {
    while (is_hblank_block_due(m)) {
        m.access() = m.now();
        copy_hblank_block(m, 0);
        m.prior() = m.now();
        m.now() += BLOCK_CYCLES;
        update_devices(m);
    }
}
#endif  // MODEL_cgb && MODULE_machine

#if MODULE_machine
GBX_INLINE void plain_begin_slice(Machine m) {
#if MODEL_cgb
    if (is_hblank_block_due(m)) {
        copy_hblank_blocks(m);
#endif  // MODEL_cgb
#if MODEL_dmg
    plan_slice(m);
    if ((pending_interrupts(m) != 0) && (m.ei_delay() == 0)) {
        answer_interrupt(m);
#endif  // MODEL_dmg
#if MODEL_cgb
    }
    plan_slice(m);
    if ((pending_interrupts(m) != 0) && (m.ei_delay() == 0)) {
        answer_interrupt(m);
#endif  // MODEL_cgb
    } else if (m.halted()) {
#if MODEL_cgb
        lose_half_dot(m, m.deadline() - m.now());
#endif  // MODEL_cgb
        m.prior() = m.deadline() - SHORTEST_SLICE;
        m.now() = m.deadline();
    }
    m.slice_over() = false;
    m.limit() = limit_from(m, m.now());
}

GBX_INLINE void plain_plan_slice(Machine m) {
    int event = next_event(m);
    m.deadline() = greater<int>(lesser<int>(event, m.frame_limit()), m.now() + SHORTEST_SLICE);
}

GBX_INLINE int plain_next_event(Machine m) {
    int event = lesser<int>(lesser<int>(next_device_event(m), next_lcd_stop(m)), early_deadline(m));
#if MODEL_dmg
    return event;
#endif  // MODEL_dmg
#if MODEL_cgb
    return m.hdma_active() ? with_hdma(m, event) : event;
#endif  // MODEL_cgb
}
#endif  // MODULE_machine

// When a device other than the LCD may next interrupt.
GBX_INLINE int next_device_event(Machine m) {
    return lesser<int>(m.timer_next(), serial_deadline(m));
}

#if MODEL_cgb && MODULE_machine
GBX_INLINE int plain_with_hdma(Machine m, int deadline) {
    return lesser<int>(deadline, hdma_deadline(m));
}
#endif  // MODEL_cgb && MODULE_machine

#if MODULE_machine
GBX_INLINE int early_deadline(Machine m) {
    if ((m.cycles() >= u64(FRAME_CYCLES)) || (m.now() >= FRAME_CYCLES)) {
        return NEVER;
    }
    int age = int(m.cycles()) + m.now();
    int samples = ((age * 375) >> 15) + 1;
    return m.now() + lesser<int>(floor_div(wrapping_mul(samples, 32768) + 374, 375), (age | 0x1FFF) + 1);
}

// Bring every device up to date, and make the present time 0.
GBX_INLINE void plain_settle(Machine m) {
    int now = m.now();
    sync_timer(m, now);
    sync_sound(m, now);
#if MODEL_cgb
    if (!m.defers_noise()) {
        catch_up_noise(m);
#endif  // MODEL_cgb
#if MODEL_dmg
    sync_clock(m, now);
    m.cycles() += u64(now);
    m.now() = rebased_time(m.now(), now);
    m.prior() = rebased_time(m.prior(), now);
    m.limit() = rebased_time(m.limit(), now);
    m.access() = rebased_time(m.access(), now);
    m.deadline() = rebased_time(m.deadline(), now);
    m.frame_limit() = rebased_time(m.frame_limit(), now);
    m.resumed() = rebased_time(m.resumed(), now);
    m.stable_until() = rebased_time(m.stable_until(), now);
    m.loop_time() = rebased_time(m.loop_time(), now);
    m.lcd_next() = rebased_time(m.lcd_next(), now);
#endif  // MODEL_dmg
#if MODEL_cgb
    }
    sync_clock(m, now);
    m.cycles() += u64(now);
    m.now() = rebased_time(m.now(), now);
    m.prior() = rebased_time(m.prior(), now);
    m.limit() = rebased_time(m.limit(), now);
    m.access() = rebased_time(m.access(), now);
    m.deadline() = rebased_time(m.deadline(), now);
    m.frame_limit() = rebased_time(m.frame_limit(), now);
    m.resumed() = rebased_time(m.resumed(), now);
    m.stable_until() = rebased_time(m.stable_until(), now);
    m.loop_time() = rebased_time(m.loop_time(), now);
    m.lcd_next() = rebased_time(m.lcd_next(), now);
#endif  // MODEL_cgb
    m.lcd_origin() = rebased_time(m.lcd_origin(), now);
    m.lcd_seen() = rebased_time(m.lcd_seen(), now);
    m.kept_at() = rebased_time(m.kept_at(), now);
    m.timer_seen() = rebased_time(m.timer_seen(), now);
    m.timer_next() = rebased_time(m.timer_next(), now);
    m.serial_next() = rebased_time(m.serial_next(), now);
    m.dma_start() = rebased_time(m.dma_start(), now);
    m.sound_seen() = rebased_time(m.sound_seen(), now);
    m.sequencer_next() = rebased_time(m.sequencer_next(), now);
    m.rtc_seen() = rebased_time(m.rtc_seen(), now);
    if (serial_deadline(m) == NEVER) {
        m.serial_next() = 0;
    }
    if (!m.dma_active()) {
        m.dma_start() = 0;
    }
    start_clocks(m);
}
#endif  // MODULE_machine

#if MODULE_access || MODULE_machine
GBX_INLINE void plain_start_clocks(Machine m) {
    m.now() = 0;
    m.prior() = 0;
    m.lcd_seen() = 0;
    m.timer_seen() = 0;
    m.sound_seen() = 0;
    m.rtc_seen() = 0;
    plan_timer(m);
}
#endif  // MODULE_access || MODULE_machine
