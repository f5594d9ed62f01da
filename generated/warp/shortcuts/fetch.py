# Generated from the spec by `gbx-codegen build`. Edit the spec and run that again.
from ..prelude import *

# ---- shortcuts/fetch.py


@wp.func(inline=True)
def can_fetch_directly(cpu: wp.ref[Cpu]) -> bool:
    return (cpu.code_start <= cpu.pc) and (cpu.pc < cpu.code_end)


@wp.func(inline=True)
def fetch_directly(cpu: wp.ref[Cpu], m: Machine) -> int:
    return rom_word(m, cpu.code_base + cpu.pc)


@wp.func(inline=True)
def fetch_indirectly(cpu: wp.ref[Cpu], m: Machine) -> int:
    if FLAT_BUS:
        return fetch_flat(cpu, m)
    code_box = IntBox(load_i32(in_head(m, AT_given_code, 0), 0))
    store_i32(in_head(m, AT_now, 0), 0, cpu.now)
    if (code_box.value == 0) or (load_i32(in_head(m, AT_now, 0), 0) != 0):
        store_u16(in_head(m, AT_hl, 0), 0, cpu.hl)
        store_u16(in_head(m, AT_pc, 0), 0, cpu.pc)
        store_i32(in_head(m, AT_now, 0), 0, cpu.now)
        store_i32(in_head(m, AT_prior, 0), 0, cpu.prior)
        store_i32(in_head(m, AT_limit, 0), 0, cpu.limit)
        store_i32(in_head(m, AT_code_start, 0), 0, cpu.code_start)
        store_i32(in_head(m, AT_code_end, 0), 0, cpu.code_end)
        store_i32(in_head(m, AT_code_base, 0), 0, cpu.code_base)
        code_box.value = fetch_slowly(m)
        cpu.limit = load_i32(in_head(m, AT_limit, 0), 0)
        cpu.code_start = load_i32(in_head(m, AT_code_start, 0), 0)
        cpu.code_end = load_i32(in_head(m, AT_code_end, 0), 0)
        cpu.code_base = load_i32(in_head(m, AT_code_base, 0), 0)
    if load_bool(in_head(m, AT_profiling, 0), 0) and (not load_bool(in_head(m, AT_stopped, 0), 0)):
        store_u16(in_head(m, AT_bc, 0), 0, cpu.bc)
        store_u16(in_head(m, AT_de, 0), 0, cpu.de)
        store_u16(in_head(m, AT_hl, 0), 0, cpu.hl)
        store_u16(in_head(m, AT_sp, 0), 0, cpu.sp)
        store_u16(in_head(m, AT_pc, 0), 0, cpu.pc)
        store_i32(in_head(m, AT_now, 0), 0, cpu.now)
        profile_instruction(m, code_box.value)
    if (load_i32(shared_block(m), SHARED_trace_size / 4) != 0) and (not load_bool(in_head(m, AT_stopped, 0), 0)):
        store_u8(in_head(m, AT_a, 0), 0, cpu.a)
        store_u16(in_head(m, AT_bc, 0), 0, cpu.bc)
        store_u16(in_head(m, AT_de, 0), 0, cpu.de)
        store_u16(in_head(m, AT_hl, 0), 0, cpu.hl)
        store_u16(in_head(m, AT_sp, 0), 0, cpu.sp)
        store_u16(in_head(m, AT_pc, 0), 0, cpu.pc)
        store_bool(in_head(m, AT_zf, 0), 0, cpu.zf)
        store_bool(in_head(m, AT_nf, 0), 0, cpu.nf)
        store_bool(in_head(m, AT_hf, 0), 0, cpu.hf)
        store_bool(in_head(m, AT_cf, 0), 0, cpu.cf)
        store_i32(in_head(m, AT_now, 0), 0, cpu.now)
        trace_instruction(m, code_box.value)
    return code_box.value


# Unless DMA is running, fetching from here is a plain read.
@wp.func(inline=True)
def is_ram_code(address: int) -> bool:
    return ((WRAM_START <= address) and (address < (ECHO_START - 2))) or ((HRAM_START <= address) and (address < (IE_ADDRESS - 2)))


@wp.func(inline=True)
def ram_byte(m: Machine, address: int) -> int:
    if address >= HRAM_START:
        return load_u8(in_region(m, AT_hram + ((address - HRAM_START) & 0x7F)), 0)
    else:
        if MODEL_dmg:
            return load_u8(in_region(m, AT_wram + (wram_index(m, address) & 0x1FFF)), 0)
        if MODEL_cgb:
            return load_u8(in_region(m, AT_wram + (wram_index(m, address) & 0x7FFF)), 0)


@wp.func(inline=False)
def fetch_slowly(m: Machine) -> int:
    pc = load_u16(in_head(m, AT_pc, 0), 0)
    in_rom = (pc < HIGH_CODE_END) and (not load_bool(in_head(m, AT_boot_mapped, 0), 0))
    store_i32(in_head(m, AT_code_end, 0), 0, 0)
    if in_rom:
        open_window(m, pc)
    if (load_i32(shared_block(m), SHARED_hook_count / 4) != 0) and (must_look_for_hooks(m, pc) if in_rom else may_be_hooked(m, pc)):
        visit_hooks(m)
        if load_bool(in_head(m, AT_stopped, 0), 0):
            return NO_INSTRUCTION
    if in_rom:
        return rom_word(m, load_i32(in_head(m, AT_code_base, 0), 0) + pc)
    moves_dma = (pc >= HRAM_START) and load_bool(in_head(m, AT_dma_active, 0), 0)
    if (not is_ram_code(pc)) or (moves_dma and (dma_reads_vram(m) or dma_reads_ports(m))):
        return fetch_through_bus(m, pc)
    code = ram_byte(m, pc) | (ram_byte(m, pc + 1) << 8) | (ram_byte(m, pc + 2) << 16)
    if moves_dma:
        move_dma_on(m, code)
    return code


@wp.func(inline=True)
def must_look_for_hooks(m: Machine, pc: int) -> bool:
    is_displaced = (LOW_CODE_END <= pc) and (pc < BANKED_ROM_START)
    return is_displaced or needs_hook_check(m, load_i32(in_head(m, AT_code_base, 0), 0) + pc)


# Each byte's fetch moves it on, so the last one's does for all.
@wp.func(inline=True)
def move_dma_on(m: Machine, code: int):
    store_i32(in_head(m, AT_access, 0), 0, load_i32(in_head(m, AT_now, 0), 0))
    sync_dma(m, load_i32(in_head(m, AT_now, 0), 0) + (4 * (instruction_length(m, code & 0xFF) - 1)), 0)


@wp.func(inline=True)
def fetch_through_bus(m: Machine, pc: int) -> int:
    code = read_slowly(m, pc, 0, 0)
    for byte in range(1, instruction_length(m, code)):
        code = code | (read_slowly(m, (pc + byte) & 0xFFFF, 0, 4 * byte) << ((8 * byte) & 31))
    return code


@wp.func(inline=True)
def open_window(m: Machine, pc: int):
    adjacent = load_i32(in_head(m, AT_rom_low_base, 0), 0) == load_i32(in_head(m, AT_rom_high_base, 0), 0)
    store_i32(in_head(m, AT_code_base, 0), 0, wp.where(pc < LOW_CODE_END, load_i32(in_head(m, AT_rom_low_base, 0), 0), load_i32(in_head(m, AT_rom_high_base, 0), 0)))
    if (not (load_i32(shared_block(m), SHARED_trace_size / 4) != 0)) and (not load_bool(in_head(m, AT_profiling, 0), 0)):
        store_i32(in_head(m, AT_code_start, 0), 0, wp.where((pc < LOW_CODE_END) or adjacent, 0, BANKED_ROM_START))
        store_i32(in_head(m, AT_code_end, 0), 0, wp.where((pc < LOW_CODE_END) and (not adjacent), LOW_CODE_END, HIGH_CODE_END))


@wp.func(inline=True)
def stop_at_illegal(cpu: wp.ref[Cpu], m: Machine, opcode: int):
    disturb(m)
    store_u8(in_head(m, AT_fault, 0), 0, greater(opcode, 1))
    cpu.limit = 0
