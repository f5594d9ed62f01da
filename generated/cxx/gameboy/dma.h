// Generated from the spec by `gbx-codegen build`. Edit the spec and run that again.

// ---- gameboy/dma.py

GBX_INLINE void start_dma(Machine m, int page) {
    disturb(m);
    m.dma_start() = m.access() + ((m.dma_active() && (m.dma_copied() == 0)) ? 8 : 12);
    m.dma_active() = true;
    m.dma_page() = page;
    m.dma_copied() = 0;
}

// Then it matters just when each byte is read, because the LCD may lock it out.
GBX_INLINE bool dma_reads_vram(Machine m) {
    return (0x80 <= m.dma_page()) && (m.dma_page() < 0xA0);
}

GBX_INLINE bool dma_reads_ports(Machine m) {
#if MODEL_dmg
    return false;
#endif  // MODEL_dmg
#if MODEL_cgb
    return (m.dma_page() << 8) == PORTS_START;
#endif  // MODEL_cgb
}

// Copy what is due by `time`. `lead` is that of the bus access that is looking.
GBX_OUTLINE void sync_dma(GBX_HANDLE(m), int time, int lead) {
    GBX_OPEN(m);
    int last = lesser<int>((time - m.dma_start()) >> 2, OAM_BYTES);
    if (last > m.dma_copied()) {
        bool is_locked = (lead != 0) && dma_reads_vram(m) && vram_read_locked(m, m.access() + lead);
        catch_up_picture(m);
        if (dma_reads_ports(m)) {
            m.access() = time - lead;
            copy_ports_to_oam(m, last, lead);
        } else {
            copy_to_oam(m, m.dma_copied(), last, is_locked);
        }
        m.bands_valid() = false;
        m.dma_copied() = last;
    }
    m.dma_active() = m.dma_copied() < OAM_BYTES;
}

GBX_OUTLINE void copy_ports_to_oam(GBX_HANDLE(m), int last, int lead) {
    GBX_OPEN(m);
    GBX_ROLLED for (int port = m.dma_copied(), port_stop = last; port < port_stop; port += 1) {
        m.oam(port) = read_device(m, port, lead);
    }
}

GBX_OUTLINE void copy_to_oam(GBX_HANDLE(m), int first, int last, bool is_locked) {
    GBX_OPEN(m);
    int page = m.dma_page() << 8;
#if MODEL_dmg
    if (page >= WRAM_START) {
#endif  // MODEL_dmg
#if MODEL_cgb
    if ((page >= WRAM_START) && !(page >= OAM_START)) {
#endif  // MODEL_cgb
        int source = RAW_WRAM + (wram_index(m, page) & 0x7F00);
        GBX_ROLLED for (int byte = first, byte_stop = last; byte < byte_stop; byte += 1) {
            m.raw_regions(RAW_OAM + byte) = m.raw_regions(source + byte);
        }
    } else if (page < WRAM_START) {
        GBX_ROLLED for (int byte = first, byte_stop = last; byte < byte_stop; byte += 1) {
            m.oam(byte) = is_locked ? 0xFF : read_for_dma(m, page + byte);
        }
    }
}

GBX_INLINE int read_for_dma(Machine m, int address) {
    return is_cartridge_ram(address) ? read_cartridge_ram(m, address) : read_directly(m, address);
}
