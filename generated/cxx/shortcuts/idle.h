// Generated from the spec by `gbx-codegen build`. Edit the spec and run that again.

// ---- shortcuts/idle.py

#if MODULE_machine
GBX_ANY_CPU GBX_INLINE void jump(Cpu& cpu, Machine m, int target) {
    if (FLAT_BUS) {
        jump_flat(cpu, m, target);
    } else {
        if ((target < cpu.pc) && (target != m.busy_loop()) && may_idle()) {
            m.quiet_jumps() += 1;
            if (m.quiet_jumps() >= SUSPECT_AFTER) {
                m.looped() = true;
                cpu.limit = 0;
            }
        }
        cpu.pc = target & 0xFFFF;
    }
}
#endif  // MODULE_machine

// The compiler calls this before each store that state.yaml does not mark as quiet.
GBX_INLINE void disturb(Machine m) {
    m.quiet_jumps() = 0;
}

#if MODULE_machine
GBX_ANY_CPU GBX_INLINE void resume(Cpu& cpu, Machine m) {
    if (m.looped() && (m.ei_delay() == 0)) {
        m.a() = cpu.a;
        m.bc() = cpu.bc;
        m.de() = cpu.de;
        m.hl() = cpu.hl;
        m.sp() = cpu.sp;
        m.pc() = cpu.pc;
        m.zf() = cpu.zf;
        m.nf() = cpu.nf;
        m.hf() = cpu.hf;
        m.cf() = cpu.cf;
        m.now() = cpu.now;
        m.prior() = cpu.prior;
        skip_idle_loop(m);
        cpu.a = m.a();
        cpu.bc = m.bc();
        cpu.de = m.de();
        cpu.hl = m.hl();
        cpu.now = m.now();
        cpu.prior = m.prior();
    }
    m.looped() = false;
    m.resumed() = cpu.now;
    plain_resume(cpu, m);
}

GBX_OUTLINE_ON_GPU void begin_slice(GBX_HANDLE(m)) {
    GBX_OPEN(m);
    plain_begin_slice(m);
    m.looped() = false;
    m.resumed() = m.now();
}

GBX_INLINE void plan_slice(Machine m) {
    plain_plain_plan_slice(m);
    forget_loops(m);
}

// A slice often starts inside a loop that the last one ended in, so suspect the first jump.
GBX_INLINE void forget_loops(Machine m) {
    m.quiet_jumps() = SUSPECT_AFTER - 1;
    m.busy_loop() = -1;
}

// PC has just jumped back, and nothing has been written since the jump before.
GBX_OUTLINE void skip_idle_loop(GBX_HANDLE(m)) {
    GBX_OPEN(m);
    int before = m.now();
    if (!m.skip_idle() || (m.trace_size() != 0)) {
        m.quiet_jumps() = -NEVER;
    } else if (skip_known_loop(m)) {
        disturb(m);
    } else {
        skip_repeating_loop(m);
    }
    if (m.profiling() && ((m.now() - before) >= WORTH_LEAVING)) {
        profile_idle_loop(m);
    }
}

GBX_INLINE void skip_repeating_loop(Machine m) {
    u64 pairs = pack_pairs(m.bc(), m.de(), m.hl(), m.sp());
    int flags = pack_flags(int(m.zf()), int(m.nf()), int(m.hf()), int(m.cf())) | int(m.ime());
    u64 rest = pack_pairs(m.a(), flags, m.p1(), m.pc());
    if ((m.quiet_jumps() > SUSPECT_AFTER) && (m.now() <= m.stable_until())) {
        if ((pairs == m.loop_pairs()) && (rest == m.loop_rest())) {
            int period = m.now() - m.loop_time();
            pass_rounds(m, rounds_before(m, m.stable_until(), period), period);
        } else if ((int(m.loop_rest() & 0xFFFFull) != m.pc()) && (m.quiet_jumps() < (SUSPECT_AFTER + LONGEST_ROUND))) {
            return;
        } else if (m.stable_until() == NEVER) {
            m.busy_loop() = m.pc();
            m.quiet_jumps() = -PATIENCE;
            return;
        }
    }
    m.quiet_jumps() = SUSPECT_AFTER;
    m.stable_until() = NEVER;
    m.loop_time() = m.now();
    m.loop_pairs() = pairs;
    m.loop_rest() = rest;
}
#endif  // MODULE_machine

GBX_INLINE int read_timer(Machine m, int port) {
    if (port != 0x04) {
        return plain_read_timer(m, port);
    }
    look_at_divider(m);
    return timer_register(m, port);
}

GBX_INLINE void look_at_divider(Machine m) {
    sync_timer(m, m.access());
    m.stable_until() = lesser<int>(m.stable_until(), (m.access() + 0x100) - (m.divider() & 0xFF));
}

// The sound's sequencer idles too.
GBX_INLINE void reach_next_step(Machine m, int time) {
    if (sequencer_has_work(m)) {
        plain_reach_next_step(m, time);
    } else {
        int steps = (in_dots(m, time - m.sequencer_next()) >> 13) + 1;
#if MODEL_cgb
        pass_envelopes(m, m.sequencer_step() + 1, m.sequencer_step() + steps);
#endif  // MODEL_cgb
        m.sequencer_step() = (m.sequencer_step() + steps) & 7;
        m.sequencer_next() += in_cycles(m, steps * STEP_CYCLES);
    }
}

GBX_INLINE bool sequencer_has_work(Machine m) {
    GBX_UNROLLED for (int channel = 0; channel < 4; channel += 1) {
        if (((m.sound((channel * 5) + 4) & LENGTH_ON) != 0) && (m.lengths(channel) != 0)) {
            return true;
        }
    }
    return ((0 < m.sequencer_stall()) && (m.sequencer_stall() < 3)) || (m.sweep_on() && is_playing(m, SWEEP_CHANNEL));
}
