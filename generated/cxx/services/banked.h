// Generated from the spec by `gbx-codegen build`. Edit the spec and run that again.

// ---- services/banked.py

// The byte at an address as now banked, with no side effect and no lock-out.
GBX_OUTLINE int peek(GBX_HANDLE(m), int address) {
    GBX_OPEN(m);
    if (FLAT_BUS) {
        return read_flat(m, address);
    }
    if (address >= PORTS_START) {
        return peek_port(m, address & 0xFF);
    }
    if (address >= OAM_START) {
        return m.oam(address - OAM_START);
    }
    if (is_cartridge_ram(address)) {
        return peek_cartridge_ram(m, address);
    }
    return read_directly(m, without_echo(greater<int>(address, 0)));
}

#if MODULE_access
// Between steps, store into RAM directly or into a port as the CPU would.
GBX_INLINE void poke(Machine m, int address, int value) {
    if (FLAT_BUS) {
        write_flat(m, address, value);
    } else {
        m.access() = m.now();
        if ((OAM_START <= address) && (address < PORTS_START)) {
            drop_forecast(m);
            m.oam(address - OAM_START) = value;
            m.bands_valid() = false;
        } else if ((CARTRIDGE_RAM_START <= address) && (address < WRAM_START)) {
            poke_cartridge_ram(m, address, value);
        } else {
            write_slowly(m, address, value, 0, 0);
        }
    }
}
#endif  // MODULE_access

#if MODULE_access || MODULE_machine || MODULE_task
GBX_INLINE bool is_in_rom(Machine m, int place) {
    return (BANKED_ROM <= place) && (place < (BANKED_ROM + (m.rom_banks() * ROM_BANK_SIZE)));
}

// Any number will do: what is no place reads as 0.
GBX_INLINE int peek_place(Machine m, int place) {
    if (place < BANKED_RAM) {
        return (place >= 0) ? peek(m, place) : 0;
    }
    if (place < BANKED_WRAM) {
        return m.cart_ram((place - BANKED_RAM) & ((m.ram_banks() * RAM_BANK_SIZE) - 1));
    }
    if (place < BANKED_VRAM) {
        return m.wram(place - BANKED_WRAM);
    }
    if (place < PLACES_END) {
        return m.vram(place - BANKED_VRAM);
    }
    return is_in_rom(m, place) ? m.rom((place - BANKED_ROM) + ROM_BANK_SIZE) : 0;
}
#endif  // MODULE_access || MODULE_machine || MODULE_task

#if MODULE_access
// Between steps. ROM, and what is no place, are left alone.
GBX_INLINE void poke_place(Machine m, int place, int value) {
    int byte = value & 0xFF;
    if (place < BANKED_RAM) {
        if (place >= (FLAT_BUS ? 0 : VRAM_START)) {
            poke(m, place, byte);
            plan_timer(m);
        }
    } else if (place < BANKED_WRAM) {
        int stored = (m.ram_kind() == RAM_OF_NIBBLES) ? (byte | 0xF0) : byte;
        m.cart_ram((place - BANKED_RAM) & ((m.ram_banks() * RAM_BANK_SIZE) - 1)) = stored;
    } else if (place < BANKED_VRAM) {
        m.wram(place - BANKED_WRAM) = byte;
    } else if (place < PLACES_END) {
        m.vram(place - BANKED_VRAM) = byte;
    }
}
#endif  // MODULE_access

#if MODULE_machine || MODULE_task
// A task's store, `place << 8 | byte`. It may come in mid-frame, so only RAM that no device
// sees takes it.
GBX_INLINE void apply_patch(Machine m, int patch) {
    int place = patch >> 8;
    int byte = patch & 0xFF;
    int in_cartridge = (m.ram_kind() == RAM_OF_NIBBLES) ? (byte | 0xF0) : byte;
    if ((BANKED_WRAM <= place) && (place < BANKED_VRAM)) {
        m.wram(place - BANKED_WRAM) = byte;
    } else if ((BANKED_RAM <= place) && (place < BANKED_WRAM)) {
        m.cart_ram((place - BANKED_RAM) & ((m.ram_banks() * RAM_BANK_SIZE) - 1)) = in_cartridge;
    } else if ((HRAM_START <= place) && (place < IE_ADDRESS)) {
        m.hram(place - HRAM_START) = byte;
    } else if ((WRAM_START <= place) && (place < OAM_START)) {
        m.wram(wram_index(m, place)) = byte;
    } else if ((CARTRIDGE_RAM_START <= place) && (place < WRAM_START)) {
        if (m.ram_kind() == RAM_OF_BYTES) {
            m.cart_ram(ram_index(m, place)) = byte;
        } else if (m.ram_kind() == RAM_OF_NIBBLES) {
            m.cart_ram(place & (NIBBLE_COUNT - 1)) = in_cartridge;
        }
    }
}
#endif  // MODULE_machine || MODULE_task
