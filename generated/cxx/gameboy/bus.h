// Generated from the spec by `gbx-codegen build`. Edit the spec and run that again.

// ---- gameboy/bus.py

#if (MODEL_dmg && (MODULE_solo || MODULE_machine)) || (MODEL_cgb && (MODULE_access || MODULE_solo || MODULE_machine))
GBX_OUTLINE int read_slowly(GBX_HANDLE(m), int address, int at, int lead) {
    GBX_OPEN(m);
    m.access() = m.now() + at;
    if (address >= PORTS_START) {
        return read_port(m, address & 0xFF, lead);
    }
    if (address >= OAM_START) {
        return read_oam(m, address, lead);
    }
    if (is_cartridge_ram(address)) {
        disturb(m);
        return read_cartridge_ram(m, address);
    }
    disturb(m);
    if ((lead != 0) && is_vram(address) && vram_read_locked(m, m.access() + lead)) {
        return 0xFF;
    }
    return read_directly(m, without_echo(address));
}
#endif  // (MODEL_dmg && (MODULE_solo || MODULE_machine)) || (MODEL_cgb && (MODULE_access || MODULE_solo || MODULE_machine))

#if MODULE_access || MODULE_solo || MODULE_machine
GBX_OUTLINE void write_slowly(GBX_HANDLE(m), int address, int value, int at, int lead) {
    GBX_OPEN(m);
    m.access() = m.now() + at;
    if (address >= PORTS_START) {
        write_port(m, address & 0xFF, value, lead);
    } else {
        write_memory(m, address, value, lead);
    }
}

GBX_INLINE void write_memory(Machine m, int address, int value, int lead) {
    if (address < VRAM_START) {
        write_mapper(m, address, value);
        end_watched_slice(m);
    } else if (address < CARTRIDGE_RAM_START) {
        write_vram(m, address, value, lead);
    } else if (address < WRAM_START) {
        write_cartridge_ram(m, address, value);
    } else if (address < OAM_START) {
        write_directly(m, without_echo(address), value);
    } else {
        write_oam(m, address & 0xFF, value, lead);
    }
}

GBX_INLINE void plain_write_vram(Machine m, int address, int value, int lead) {
    if (!((lead != 0) && vram_write_locked(m, m.access() + lead))) {
        disturb(m);
        catch_up_picture(m);
        write_directly(m, address, value);
    }
}
#endif  // MODULE_access || MODULE_solo || MODULE_machine

// From the memory chip at that address, when no device has a say.
GBX_INLINE int read_directly(Machine m, int address) {
    if (FLAT_BUS) {
        return read_flat(m, address);
    }
    if (likely(is_wram(address))) {
        return m.wram(wram_index(m, address));
    }
    if (address < VRAM_START) {
        return read_rom(m, address);
    }
    if (address < CARTRIDGE_RAM_START) {
        return m.vram(vram_index(m, address));
    }
    if (address < WRAM_START) {
        return m.cart_ram(ram_index(m, address));
    }
    return m.hram(address - HRAM_START);
}

#if MODULE_access || MODULE_solo || MODULE_machine
GBX_INLINE void write_directly(Machine m, int address, int value) {
    if (FLAT_BUS) {
        write_flat(m, address, value);
    } else {
        disturb(m);
        if (likely(is_wram(address))) {
            m.wram(wram_index(m, address)) = value;
        } else if (address < CARTRIDGE_RAM_START) {
            m.vram(vram_index(m, address)) = value;
        } else if (address < WRAM_START) {
            m.cart_ram(ram_index(m, address)) = value;
        } else {
            m.hram(address - HRAM_START) = value;
        }
    }
}
#endif  // MODULE_access || MODULE_solo || MODULE_machine

#if (MODEL_dmg && (MODULE_solo || MODULE_machine)) || (MODEL_cgb && (MODULE_access || MODULE_solo || MODULE_machine))
GBX_OUTLINE_ON_HOST int read_oam(Machine m, int address, int lead) {
    if (address < (OAM_START + OAM_BYTES)) {
        if ((lead != 0) && oam_read_locked(m, m.access() + lead)) {
            return 0xFF;
        }
        disturb(m);
        if (m.dma_active() && ((m.access() + lead) >= m.dma_start())) {
            sync_dma(m, m.access() + ((address == m.hl()) ? greater<int>(lead, 4) : lead), lead);
            if (m.dma_active()) {
                return 0xFF;
            }
        }
    }
    return m.oam(address - OAM_START);
}
#endif  // (MODEL_dmg && (MODULE_solo || MODULE_machine)) || (MODEL_cgb && (MODULE_access || MODULE_solo || MODULE_machine))

#if MODULE_access || MODULE_solo || MODULE_machine
GBX_INLINE void plain_write_oam(Machine m, int byte, int value, int lead) {
    if (byte < OAM_BYTES) {
        if ((lead != 0) && oam_write_locked(m, m.access() + lead)) {
            return;
        }
        if (m.dma_active()) {
            disturb(m);
            sync_dma(m, m.access() + lead, lead);
        }
        if (m.dma_active()) {
            return;
        }
        disturb(m);
        catch_up_picture(m);
        m.bands_valid() = false;
    }
    disturb(m);
    m.oam(byte) = value;
}
#endif  // MODULE_access || MODULE_solo || MODULE_machine
