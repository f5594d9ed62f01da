// Generated from the spec by `gbx-codegen build`. Edit the spec and run that again.

// ---- shortcuts/places.py

GBX_INLINE bool is_banked(int address) {
    return (BANKED_ROM_START <= address) && (address < VRAM_START);
}

GBX_INLINE int place_of(Machine m, int address) {
    int banked = m.rom_high_base() + (address + (BANKED_PLACES - BANKED_ROM_START));
    return is_banked(address) ? banked : address;
}

// Regions take all this for granted, and test it again after whatever may change it.
GBX_INLINE bool may_run_regions(Machine m) {
    return (m.rom_low_base() == ROM_BANK_SIZE) && !m.dma_active();
}

// The one that starts at PC, or 0. A translation leaves out the hooks that it was told of.
GBX_ANY_CPU GBX_INLINE int region_here(Cpu& cpu, Machine m) {
    if (!may_run_regions(m) || (m.watch_key() != watch_key())) {
        return 0;
    }
    return region_at(place_of(m, cpu.pc));
}

// Areas are numbered in order. The bus treats all addresses of one much alike.
GBX_INLINE int area_of(int address) {
    if (address < WRAM_START) {
        return (address < VRAM_START) ? (address >> 14) : ((address >> 13) - 2);
    }
#if MODEL_dmg
    if (address < ECHO_START) {
#endif  // MODEL_dmg
#if MODEL_cgb
    if (address < (WRAM_START + WRAM_BANK_SIZE)) {
#endif  // MODEL_cgb
        return 4;
    }
    if (address < PORTS_START) {
#if MODEL_dmg
        return 0 + ((address < ECHO_START) ? 4 : 5);
#endif  // MODEL_dmg
#if MODEL_cgb
        return 1 + ((address < ECHO_START) ? 4 : 5);
#endif  // MODEL_cgb
    }
#if MODEL_dmg
    return 0 + ((address < HRAM_START) ? 6 : ((address < IE_ADDRESS) ? 7 : 8));
#endif  // MODEL_dmg
#if MODEL_cgb
    return 1 + ((address < HRAM_START) ? 6 : ((address < IE_ADDRESS) ? 7 : 8));
#endif  // MODEL_cgb
}
