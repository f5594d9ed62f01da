// Generated from the spec by `gbx-codegen build`. Edit the spec and run that again.

// ---- services/access/registers.py

GBX_INLINE void get_register(int index, Machines machines, int pair, int shift, int bits, int* out) {
    out[index] = (register_pair(machine_at(machines, index), pair) >> (shift & 31)) & bits;
}

GBX_INLINE void set_register(int index, Machines machines, int pair, int shift, int bits, Column values, Column mask) {
    if (value_at(mask, index) != 0) {
        Machine m = machine_at(machines, index);
        int kept = register_pair(m, pair) & ~(bits << (shift & 31));
        set_register_pair(m, pair, kept | ((value_at(values, index) & bits) << (shift & 31)));
    }
}

// PC is the next instruction, where a halted machine's field is its HALT.
GBX_INLINE int register_pair(Machine m, int pair) {
    if (pair == REGISTER_AF) {
        return (m.a() << 8) | pack_flags(int(m.zf()), int(m.nf()), int(m.hf()), int(m.cf()));
    }
    if (pair == REGISTER_BC) {
        return m.bc();
    }
    if (pair == REGISTER_DE) {
        return m.de();
    }
    if (pair == REGISTER_HL) {
        return m.hl();
    }
    if (pair == REGISTER_SP) {
        return m.sp();
    }
    if (pair == REGISTER_PC) {
        return (m.pc() + int(m.halted())) & 0xFFFF;
    }
    return int((pair == REGISTER_IME) ? m.ime() : m.halted());
}

GBX_INLINE void set_register_pair(Machine m, int pair, int value) {
    if (pair == REGISTER_AF) {
        m.a() = value >> 8;
        m.zf() = (value & 0x80) != 0;
        m.nf() = (value & 0x40) != 0;
        m.hf() = (value & 0x20) != 0;
        m.cf() = (value & 0x10) != 0;
    } else if (pair == REGISTER_BC) {
        m.bc() = value;
    } else if (pair == REGISTER_DE) {
        m.de() = value;
    } else if (pair == REGISTER_HL) {
        m.hl() = value;
    } else if (pair == REGISTER_SP) {
        m.sp() = value;
    } else if (pair == REGISTER_PC) {
        m.pc() = value - int(m.halted());
        m.halt_repeats() = false;
    } else if (pair == REGISTER_IME) {
        m.ime() = value != 0;
        m.ei_delay() = 0;
    } else if (value != int(m.halted())) {
        m.pc() += int(m.halted()) - value;
        m.halted() = value != 0;
        m.halt_repeats() = false;
    }
}
