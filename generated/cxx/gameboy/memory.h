// Generated from the spec by `gbx-codegen build`. Edit the spec and run that again.

// ---- gameboy/memory.py

#if (MODEL_dmg && (MODULE_solo || MODULE_machine)) || (MODEL_cgb && (MODULE_access || MODULE_solo || MODULE_machine))
GBX_INLINE bool is_vram(int address) {
    return (VRAM_START <= address) && (address < CARTRIDGE_RAM_START);
}
#endif  // (MODEL_dmg && (MODULE_solo || MODULE_machine)) || (MODEL_cgb && (MODULE_access || MODULE_solo || MODULE_machine))

GBX_INLINE bool is_cartridge_ram(int address) {
    return (CARTRIDGE_RAM_START <= address) && (address < WRAM_START);
}

// E000-FDFF is C000-DDFF again.
GBX_INLINE int without_echo(int address) {
    return (address >= ECHO_START) ? (address - WRAM_SPAN) : address;
}

GBX_INLINE bool is_wram(int address) {
    return (WRAM_START <= address) && (address < ECHO_START);
}

// Of C000-DFFF, or of its echo.
GBX_INLINE int wram_index(Machine m, int address) {
#if MODEL_dmg
    return (address - WRAM_START) & 0x1FFF;
#endif  // MODEL_dmg
#if MODEL_cgb
    int offset = (address - WRAM_START) & 0x1FFF;
    return offset + wrapping_mul(offset >> 12, m.wram_base());
#endif  // MODEL_cgb
}

GBX_INLINE int vram_index(Machine m, int address) {
#if MODEL_dmg
    return address - VRAM_START;
#endif  // MODEL_dmg
#if MODEL_cgb
    return (address - VRAM_START) + (m.vram_bank() * VRAM_BANK_SIZE);
#endif  // MODEL_cgb
}
