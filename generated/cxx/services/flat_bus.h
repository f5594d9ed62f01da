// Generated from the spec by `gbx-codegen build`. Edit the spec and run that again.

// ---- services/flat_bus.py

#if MODULE_machine
GBX_INLINE bool can_reach_flat(Machine m, int address, int lead) {
    return true;
}

GBX_ANY_CPU GBX_INLINE bool can_reach_flat_port(Cpu& cpu, Machine m, int address, int at, int lead) {
    return true;
}
#endif  // MODULE_machine

GBX_INLINE int read_flat(Machine m, int address) {
    return m.cart_ram(address & 0xFFFF);
}

#if MODULE_access || MODULE_solo || MODULE_machine
GBX_INLINE void write_flat(Machine m, int address, int value) {
    disturb(m);
    m.cart_ram(address & 0xFFFF) = value;
}
#endif  // MODULE_access || MODULE_solo || MODULE_machine

#if MODULE_machine
GBX_ANY_CPU GBX_INLINE int read_flat_port(Cpu& cpu, Machine m, int address, int at, int lead) {
    return read_flat(m, address);
}

GBX_ANY_CPU GBX_INLINE void write_flat_port(Cpu& cpu, Machine m, int address, int value, int at, int lead) {
    write_flat(m, address, value);
}

GBX_ANY_CPU GBX_INLINE int fetch_flat(Cpu& cpu, Machine m) {
    return read_flat(m, cpu.pc) | (read_flat(m, cpu.pc + 1) << 8) | (read_flat(m, cpu.pc + 2) << 16);
}

GBX_ANY_CPU GBX_INLINE void jump_flat(Cpu& cpu, Machine m, int target) {
    cpu.pc = target & 0xFFFF;
}

GBX_INLINE void run_instruction(Machine m, int buttons, bool is_seen) {
    Cpu cpu = load_cpu(m);
    cpu.now = 0;
    cpu.limit = 1;
    execute(cpu, m);
    m.cycles() += u64(cpu.now);
    cpu.now = 0;
    store_cpu(cpu, m);
}

GBX_INLINE void end_instructions(Machine m, u64* screens, bool is_last) {
}
#endif  // MODULE_machine
