// Generated from the spec by `gbx-codegen build`. Edit the spec and run that again.

// ---- gameboy/colour/speed.py

GBX_INLINE int in_cycles(Machine m, int dots) {
#if MODEL_dmg
    return dots;
#endif  // MODEL_dmg
#if MODEL_cgb
    return dots << (int(m.double_speed()) & 31);
#endif  // MODEL_cgb
}

GBX_INLINE int in_dots(Machine m, int cycles) {
#if MODEL_dmg
    return cycles;
#endif  // MODEL_dmg
#if MODEL_cgb
    return cycles >> (int(m.double_speed()) & 31);
#endif  // MODEL_cgb
}

#if MODEL_cgb && MODULE_machine
GBX_ANY_CPU GBX_INLINE void stop(Cpu& cpu, Machine m) {
    if ((m.key1() & SWITCH_ARMED) != 0) {
        m.now() = cpu.now;
        m.prior() = cpu.prior;
        m.limit() = cpu.limit;
        switch_speed(m);
        cpu.limit = m.limit();
    }
    m.hl() = cpu.hl;
    m.now() = cpu.now;
    m.prior() = cpu.prior;
    m.limit() = cpu.limit;
    m.code_end() = cpu.code_end;
    write_slowly(m, DIV_ADDRESS, 0, 0, 0);
    cpu.limit = m.limit();
    cpu.code_end = m.code_end();
}

GBX_OUTLINE void switch_speed(GBX_HANDLE(m)) {
    GBX_OPEN(m);
    end_slice(m);
    tick_lcd(m, m.now());
    sync_sound(m, m.now());
    m.lcd_next() = at_other_speed(m, m.lcd_next());
    m.lcd_origin() = at_other_speed(m, m.lcd_origin());
    m.sequencer_next() = at_other_speed(m, m.sequencer_next());
    m.double_speed() = !m.double_speed();
    m.key1() ^= 0x80 | SWITCH_ARMED;
}

GBX_INLINE int at_other_speed(Machine m, int time) {
    return m.now() + (m.double_speed() ? ((time - m.now()) >> 1) : ((time - m.now()) * 2));
}

// The CPU is about to sleep for so long.
GBX_INLINE void lose_half_dot(Machine m, int cycles) {
    if (m.double_speed() && ((cycles & 1) != 0)) {
        m.lcd_next() += 1;
        m.lcd_origin() += 1;
        m.sequencer_next() += 1;
        m.sound_seen() += 1;
    }
}
#endif  // MODEL_cgb && MODULE_machine
