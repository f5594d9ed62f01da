# Generated from the spec by `gbx-codegen build`. Edit the spec and run that again.
from ..prelude import *

# ---- shortcuts/direct_bus.py


if MODULE_machine:
    @wp.func(inline=True)
    def read(cpu: wp.ref[Cpu], m: Machine, address: int, at: int, lead: int) -> int:
        if can_read_directly(m, address, lead):
            return read_directly(m, address)
        store_u16(in_head(m, AT_hl, 0), 0, cpu.hl)
        store_i32(in_head(m, AT_now, 0), 0, cpu.now)
        store_i32(in_head(m, AT_prior, 0), 0, cpu.prior)
        store_i32(in_head(m, AT_limit, 0), 0, cpu.limit)
        result_of_read_slowly = read_slowly(m, address, at, lead)
        cpu.limit = load_i32(in_head(m, AT_limit, 0), 0)
        return result_of_read_slowly


    @wp.func(inline=True)
    def write(cpu: wp.ref[Cpu], m: Machine, address: int, value: int, at: int, lead: int):
        if can_write_directly(m, address, lead):
            write_directly(m, address, value)
        else:
            write_indirectly(cpu, m, address, value, at, lead)


    @wp.func(inline=True)
    def write_indirectly(cpu: wp.ref[Cpu], m: Machine, address: int, value: int, at: int, lead: int):
        if MODEL_cgb:
            store_u16(in_head(m, AT_hl, 0), 0, cpu.hl)
        store_i32(in_head(m, AT_now, 0), 0, cpu.now)
        store_i32(in_head(m, AT_prior, 0), 0, cpu.prior)
        store_i32(in_head(m, AT_limit, 0), 0, cpu.limit)
        if MODEL_cgb:
            store_i32(in_head(m, AT_code_end, 0), 0, cpu.code_end)
        write_slowly(m, address, value & 0xFF, at, lead)
        cpu.limit = load_i32(in_head(m, AT_limit, 0), 0)
        if MODEL_cgb:
            cpu.code_end = load_i32(in_head(m, AT_code_end, 0), 0)
        if (address < VRAM_START) or (address == BOOT_SWITCH):
            cpu.code_end = 0


    @wp.func(inline=True)
    def can_read_directly(m: Machine, address: int, lead: int) -> bool:
        if FLAT_BUS:
            return can_reach_flat(m, address, lead)
        if is_wram(address) or (address < VRAM_START):
            return True
        if address < CARTRIDGE_RAM_START:
            return (not (lead != 0)) or is_plain_vblank(m)
        if address < WRAM_START:
            return is_ram_plain(m)
        else:
            return is_plain_hram(m, address)


    @wp.func(inline=True)
    def can_write_directly(m: Machine, address: int, lead: int) -> bool:
        if FLAT_BUS:
            return can_reach_flat(m, address, lead)
        if is_wram(address):
            return True
        if address < CARTRIDGE_RAM_START:
            return (address >= VRAM_START) and (is_plain_vblank(m) or (not ((lead != 0) or load_bool(in_head(m, AT_drawing, 0), 0))))
        if address < WRAM_START:
            return is_ram_plain(m)
        else:
            return is_plain_hram(m, address)


    # During DMA even high RAM takes the slow path, since an access moves the transfer on.
    @wp.func(inline=True)
    def is_plain_hram(m: Machine, address: int) -> bool:
        return (HRAM_START <= address) and (address < IE_ADDRESS) and (not load_bool(in_head(m, AT_dma_active, 0), 0))


    @wp.func(inline=True)
    def read_high(cpu: wp.ref[Cpu], m: Machine, address: int, at: int, lead: int) -> int:
        if can_read_high_directly(cpu, m, address, at, lead):
            return read_high_directly(cpu, m, address, at, lead)
        store_u16(in_head(m, AT_hl, 0), 0, cpu.hl)
        store_i32(in_head(m, AT_now, 0), 0, cpu.now)
        store_i32(in_head(m, AT_prior, 0), 0, cpu.prior)
        store_i32(in_head(m, AT_limit, 0), 0, cpu.limit)
        result_of_read_slowly = read_slowly(m, address, at, lead)
        cpu.limit = load_i32(in_head(m, AT_limit, 0), 0)
        return result_of_read_slowly


    @wp.func(inline=True)
    def write_high(cpu: wp.ref[Cpu], m: Machine, address: int, value: int, at: int, lead: int):
        if can_write_high_directly(cpu, m, address, at, lead):
            write_high_directly(cpu, m, address, value, at, lead)
        else:
            write_indirectly(cpu, m, address, value, at, lead)


    # For an instruction whose address is always in FF00-FFFF, which is how ports are polled.
    @wp.func(inline=True)
    def can_read_high_directly(cpu: wp.ref[Cpu], m: Machine, address: int, at: int, lead: int) -> bool:
        if FLAT_BUS:
            return can_reach_flat_port(cpu, m, address, at, lead)
        return is_plain_hram(m, address) or is_port_ready(m, address & 0xFF, cpu.now + at + lead)


    @wp.func(inline=True)
    def read_high_directly(cpu: wp.ref[Cpu], m: Machine, address: int, at: int, lead: int) -> int:
        if FLAT_BUS:
            return read_flat_port(cpu, m, address, at, lead)
        if address >= HRAM_START:
            return load_u8(in_region(m, AT_hram + ((address - HRAM_START) & 0x7F)), 0)
        return read_ready_port(m, address & 0xFF, cpu.now + at + lead)


    @wp.func(inline=True)
    def can_write_high_directly(cpu: wp.ref[Cpu], m: Machine, address: int, at: int, lead: int) -> bool:
        if FLAT_BUS:
            return can_reach_flat_port(cpu, m, address, at, lead)
        return is_plain_hram(m, address) or ((address == P1) and (not load_bool(in_head(m, AT_lcd_watched, 0), 0)))


    @wp.func(inline=True)
    def write_high_directly(cpu: wp.ref[Cpu], m: Machine, address: int, value: int, at: int, lead: int):
        if FLAT_BUS:
            write_flat_port(cpu, m, address, value, at, lead)
        elif address >= HRAM_START:
            disturb(m)
            store_u8(in_region(m, AT_hram + ((address - HRAM_START) & 0x7F)), 0, value)
        else:
            write_p1(m, value & 0xFF)


    # The ports that programs poll, at the times when reading them would move no device on.
    @wp.func(inline=True)
    def is_port_ready(m: Machine, port: int, time: int) -> bool:
        if load_bool(in_head(m, AT_dma_active, 0), 0):
            return False
        if (port == 0x44) and can_compute_ly(m, time):
            return True
        return (port == 0x00) or (((port == 0x41) or (port == 0x44)) and is_lcd_current(m, time))


    @wp.func(inline=True)
    def read_ready_port(m: Machine, port: int, time: int) -> int:
        if port == 0x00:
            return load_u8(in_head(m, AT_p1, 0), 0)
        if (port == 0x44) and can_compute_ly(m, time):
            return compute_ly(m, time)
        note_lcd_read(m)
        return wp.where(port == 0x41, load_u8(in_head(m, AT_stat, 0), 0), load_u8(in_head(m, AT_ly, 0), 0))


    @wp.func(inline=True)
    def push_for_interrupt(m: Machine, address: int, value: int):
        if (is_wram(address) or (address >= HRAM_START)) and can_write_directly(m, address, 0):
            write_directly(m, address, value)
        else:
            store_i32(in_head(m, AT_code_end, 0), 0, 0)
            plain_push_for_interrupt(m, address, value)


if MODEL_cgb:
    @wp.func(inline=True)
    def copy_bytes(m: Machine, target: int, lead: int):
        source = load_u16(in_head(m, AT_hdma_source, 0), 0) & 0xFFF0
        if (lead == 0) and is_vram(target) and ((source < VRAM_START) or is_wram(source)):
            show_due_lines(m)
            copy_to_vram(m, source, RAW_VRAM + vram_index(m, target))
        else:
            plain_copy_bytes(m, target, lead)
            if target < VRAM_START:
                store_i32(in_head(m, AT_code_end, 0), 0, 0)


    # From ROM or WRAM. Indexed raw, so that a host's compiler can copy whole words.
    @wp.func(inline=False)
    def copy_to_vram(m: Machine, source: int, place: int):
        if source < VRAM_START:
            start = rom_index(m, source)
            for byte in range(0, BLOCK_BYTES):
                disturb(m)
                store_u8(in_region(m, AT_raw_regions + (place + byte)), 0, load_u8(shared_block(m), SHARED_rom + (start + byte)))
        else:
            start = RAW_WRAM + wram_index(m, source)
            for byte in range(0, BLOCK_BYTES):
                disturb(m)
                store_u8(in_region(m, AT_raw_regions + (place + byte)), 0, load_u8(in_region(m, AT_raw_regions + (start + byte)), 0))
