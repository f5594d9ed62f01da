// Generated from the spec by `gbx-codegen build`. Edit the spec and run that again.

// ---- gameboy/cpu.py

#if MODULE_machine
GBX_INLINE int signed_(int byte) {
    return (byte ^ 0x80) - 0x80;
}
#endif  // MODULE_machine

GBX_INLINE int pack_flags(int zero, int subtract, int half_carry, int carry) {
    return (zero << 7) | (subtract << 6) | (half_carry << 5) | (carry << 4);
}

#if MODULE_machine
GBX_ANY_CPU GBX_INLINE int flag_byte(Cpu& cpu) {
    return pack_flags(int(cpu.zf), int(cpu.nf), int(cpu.hf), int(cpu.cf));
}

GBX_INLINE int pending_interrupts(Machine m) {
    return m.int_flags() & m.int_enable();
}

GBX_INLINE void disable_interrupts(Machine m) {
    m.ime() = false;
    m.ei_delay() = 0;
}

GBX_ANY_CPU GBX_INLINE void enable_interrupts(Cpu& cpu, Machine m) {
    m.ime() = true;
    m.ei_delay() = 0;
    if (pending_interrupts(m) != 0) {
        m.slice_over() = true;
        cpu.limit = 0;
    }
}

// EI takes effect once the instruction after it has ended.
GBX_ANY_CPU GBX_INLINE void enable_interrupts_soon(Cpu& cpu, Machine m) {
    if (m.ei_delay() == 0) {
        m.ei_delay() = 2;
    }
    cpu.limit = 0;
}

GBX_INLINE void count_down_ei(Machine m) {
    m.ei_delay() -= 1;
    if (m.ei_delay() == 0) {
        m.ime() = true;
        m.slice_over() = pending_interrupts(m) != 0;
    }
}

GBX_ANY_CPU GBX_INLINE void plain_halt(Cpu& cpu, Machine m) {
    fall_asleep(cpu, m);
    m.now() = cpu.now;
    m.prior() = cpu.prior;
    m.limit() = cpu.limit;
    end_slice(m);
    cpu.limit = m.limit();
}

GBX_ANY_CPU GBX_INLINE void fall_asleep(Cpu& cpu, Machine m) {
    cpu.pc = (cpu.pc - 1) & 0xFFFF;
    m.halted() = true;
    m.halt_repeats() = m.ei_delay() == 1;
}

// An enabled interrupt is pending: wake up, and take it if IME allows.
GBX_INLINE void answer_interrupt(Machine m) {
    if (m.halted() && !m.halt_repeats()) {
        m.pc() += 1;
    }
    m.halted() = false;
    m.halt_repeats() = false;
    if (!m.ime()) {
        return;
    }
    m.ime() = false;
    push_for_interrupt(m, m.sp() - 1, m.pc() >> 8);
    int pending = pending_interrupts(m);
    if (pending == 0) {
        m.pc() = 0;
        return;
    }
    int source = lowest_bit(u64(pending));
    m.int_flags() ^= 1 << (source & 31);
    push_for_interrupt(m, m.sp() - 2, m.pc() & 0xFF);
    m.sp() -= 2;
    m.pc() = 0x40 + (8 * source);
    m.prior() = m.now();
    m.now() += DISPATCH_CYCLES;
}

GBX_INLINE void plain_push_for_interrupt(Machine m, int address, int value) {
    write_slowly(m, address & 0xFFFF, value, 0, 0);
}
#endif  // MODULE_machine
