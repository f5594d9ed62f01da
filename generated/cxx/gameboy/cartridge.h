// Generated from the spec by `gbx-codegen build`. Edit the spec and run that again.

// ---- gameboy/cartridge.py

#if MODULE_access || MODULE_solo || MODULE_machine
GBX_OUTLINE int wrap_past_end(GBX_HANDLE(m), int bank) {
    GBX_OPEN(m);
    return floor_mod(bank, m.rom_banks());
}

GBX_INLINE int wrap_rom_bank(Machine m, int bank) {
    return (bank < m.rom_banks()) ? bank : wrap_past_end(m, bank);
}

// All that a write has to do if it changes only the bank at 4000.
GBX_INLINE void switch_rom_bank(Machine m, int bank) {
    int wrapped = wrap_rom_bank(m, bank);
    disturb(m);
    m.rom_bank() = wrapped;
    m.rom_high_base() = wrapped * ROM_BANK_SIZE;
}

// `rom` starts with an extra bank, the copy of bank 0 that the boot ROM is laid over.
GBX_INLINE void show_rom(Machine m, int low_bank) {
    disturb(m);
    m.rom_low_base() = m.boot_mapped() ? 0 : ((wrap_rom_bank(m, low_bank) + 1) * ROM_BANK_SIZE);
    m.rom_high_base() = wrap_rom_bank(m, m.rom_bank()) * ROM_BANK_SIZE;
}

GBX_INLINE void show_ram(Machine m, int kind, int bank) {
    disturb(m);
    m.ram_kind() = kind;
    m.ram_base() = (bank & (m.ram_banks() - 1)) * RAM_BANK_SIZE;
    m.ram_writable() = m.ram_enabled();
    m.ram_plain() = m.ram_enabled() && (kind == RAM_OF_BYTES);
}
#endif  // MODULE_access || MODULE_solo || MODULE_machine

GBX_INLINE int rom_index(Machine m, int address) {
    return address + ((address < ROM_BANK_SIZE) ? m.rom_low_base() : m.rom_high_base());
}

GBX_INLINE int read_rom(Machine m, int address) {
    return m.rom(rom_index(m, address));
}

#if MODULE_machine
// Then a read or write of A000-BFFF is one of `cart_ram` at `ram_index`, and nothing more.
GBX_INLINE bool is_ram_plain(Machine m) {
    return m.ram_plain();
}
#endif  // MODULE_machine

GBX_INLINE int ram_index(Machine m, int address) {
    return m.ram_base() + (address & (RAM_BANK_SIZE - 1));
}

GBX_INLINE int peek_cartridge_ram(Machine m, int address) {
    if (m.ram_kind() == RAM_OF_BYTES) {
        return m.cart_ram(ram_index(m, address));
    }
    if (m.ram_kind() == RAM_OF_NIBBLES) {
        return m.cart_ram(address & (NIBBLE_COUNT - 1)) | 0xF0;
    }
    return (m.ram_kind() == RAM_IS_CLOCK) ? clock_register(m, m.ram_bank()) : 0;
}

#if MODULE_access || MODULE_solo || MODULE_machine
GBX_OUTLINE int read_cartridge_ram(GBX_HANDLE(m), int address) {
    GBX_OPEN(m);
    if (!m.ram_enabled()) {
        return 0xFF;
    }
    if (m.ram_kind() == RAM_IS_CLOCK) {
        sync_clock(m, m.access());
    }
    return peek_cartridge_ram(m, address);
}

GBX_INLINE void poke_cartridge_ram(Machine m, int address, int value) {
    if (m.ram_kind() == RAM_OF_BYTES) {
        disturb(m);
        m.cart_ram(ram_index(m, address)) = value;
    } else if (m.ram_kind() == RAM_OF_NIBBLES) {
        disturb(m);
        m.cart_ram(address & (NIBBLE_COUNT - 1)) = value | 0xF0;
    } else if (m.ram_kind() == RAM_IS_CLOCK) {
        write_clock(m, m.ram_bank(), value);
    }
}

GBX_OUTLINE_ON_HOST void write_cartridge_ram(Machine m, int address, int value) {
    if (m.ram_writable()) {
        poke_cartridge_ram(m, address, value);
    }
}
#endif  // MODULE_access || MODULE_solo || MODULE_machine
