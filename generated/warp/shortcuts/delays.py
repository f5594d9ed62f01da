# Generated from the spec by `gbx-codegen build`. Edit the spec and run that again.
from ..prelude import *

# ---- shortcuts/delays.py


# How many whole rounds fit before `time`, and leave the slice an instruction to run.
@wp.func(inline=True)
def rounds_before(m: Machine, time: int, period: int) -> int:
    return floor_div(greater(lesser(time, load_i32(in_head(m, AT_deadline, 0), 0) - 1) - load_i32(in_head(m, AT_now, 0), 0), 0), period)


@wp.func(inline=True)
def pass_rounds(m: Machine, rounds: int, period: int):
    store_i32(in_head(m, AT_now, 0), 0, load_i32(in_head(m, AT_now, 0), 0) + wrapping_mul(rounds, period))
    store_i32(in_head(m, AT_prior, 0), 0, load_i32(in_head(m, AT_prior, 0), 0) + wrapping_mul(rounds, period))


# Seven bytes, the first lowest, or all ones where fetching them is not a plain read.
@wp.func(inline=False)
def code_from(m: Machine, address: int) -> wp.uint64:
    code_box = WordBox(wp.uint64(0))
    if (address < VRAM_START) and ((address & 0x3FFF) < ((ROM_BANK_SIZE - 2) - CODE_BYTES)):
        start = rom_index(m, address)
        for byte in range(0, CODE_BYTES):
            code_box.value = code_box.value | (wp.uint64(load_u8(shared_block(m), SHARED_rom + (start + byte))) << wp.uint64((8 * byte) & 63))
    elif (HRAM_START <= address) and (address < (IE_ADDRESS - CODE_BYTES)):
        for byte in range(0, CODE_BYTES):
            code_box.value = code_box.value | (wp.uint64(load_u8(in_region(m, AT_hram + (((address + byte) - HRAM_START) & 0x7F)), 0)) << wp.uint64((8 * byte) & 63))
    elif (WRAM_START <= address) and (address < (OAM_START - CODE_BYTES)):
        for byte in range(0, CODE_BYTES):
            if MODEL_dmg:
                code_box.value = code_box.value | (wp.uint64(load_u8(in_region(m, AT_wram + (wram_index(m, address + byte) & 0x1FFF)), 0)) << wp.uint64((8 * byte) & 63))
            if MODEL_cgb:
                code_box.value = code_box.value | (wp.uint64(load_u8(in_region(m, AT_wram + (wram_index(m, address + byte) & 0x7FFF)), 0)) << wp.uint64((8 * byte) & 63))
    else:
        code_box.value = ~code_box.value
    return code_box.value


# The cycles of the jump in `code`, `offset` bytes into the loop, if it goes back to the start
# while Z is clear, or while C is set. Otherwise 0.
@wp.func(inline=True)
def closing_cycles(m: Machine, code: wp.uint64, offset: int, on_carry: bool) -> int:
    short = wp.where(on_carry, 0x38, 0x20)
    long = wp.where(on_carry, 0xDA, 0xC2)
    if int(code & wp.uint64(0xFFFF)) == (((((-2) - offset) & 0xFF) << 8) | short):
        return 12
    return wp.where(int(code & wp.uint64(0xFFFFFF)) == ((load_u16(in_head(m, AT_pc, 0), 0) << 8) | long), 16, 0)


@wp.func(inline=True)
def skip_known_loop(m: Machine) -> bool:
    if is_hook_among(m, load_u16(in_head(m, AT_pc, 0), 0), MOST_PADDING + CODE_BYTES):
        return False
    code = code_from(m, load_u16(in_head(m, AT_pc, 0), 0))
    if int(code & wp.uint64(0xFFFF)) == READ_LY:
        return skip_line_wait(m, code >> wp.uint64(16))
    padding_box = IntBox(0)
    cycles_box = IntBox(0)
    while padding_box.value < MOST_PADDING:
        if int(code & wp.uint64(0xFF)) == NOP:
            padding_box.value = padding_box.value + 1
            cycles_box.value = cycles_box.value + 4
        elif int(code & wp.uint64(0xFFFF)) == JUMP_TO_NEXT:
            padding_box.value = padding_box.value + 2
            cycles_box.value = cycles_box.value + 12
        else:
            break
        code = code_from(m, load_u16(in_head(m, AT_pc, 0), 0) + padding_box.value)
    closing = closing_cycles(m, code >> wp.uint64(8), padding_box.value + 1, False)
    if closing != 0:
        period = cycles_box.value + 4 + closing
        return skip_countdown(m, int(code & wp.uint64(0xFF)), period, int(padding_box.value != 0))
    closing = closing_cycles(m, code >> wp.uint64(24), padding_box.value + 3, False)
    return (closing != 0) and skip_long_countdown(m, code, cycles_box.value + LONG_COUNT_CYCLES + closing)


# Pass rounds, but never the last.
@wp.func(inline=True)
def count_down(m: Machine, counter: int, fitting: int, period: int) -> int:
    rounds = greater(lesser(counter - 1, fitting), 0)
    pass_rounds(m, rounds, period)
    return rounds


# dec r; jump while not zero. A spare round runs for real, and so puts the flags right.
@wp.func(inline=True)
def skip_countdown(m: Machine, opcode: int, period: int, spare_rounds: int) -> bool:
    fitting = rounds_before(m, NEVER, period) - spare_rounds
    if opcode == 0x3D:
        store_u8(in_head(m, AT_a, 0), 0, load_u8(in_head(m, AT_a, 0), 0) - count_down(m, load_u8(in_head(m, AT_a, 0), 0), fitting, period))
    elif opcode == 0x05:
        store_u16(in_head(m, AT_bc, 0), 0, load_u16(in_head(m, AT_bc, 0), 0) - (count_down(m, load_u16(in_head(m, AT_bc, 0), 0) >> 8, fitting, period) << 8))
    elif opcode == 0x0D:
        store_u16(in_head(m, AT_bc, 0), 0, load_u16(in_head(m, AT_bc, 0), 0) - count_down(m, load_u16(in_head(m, AT_bc, 0), 0) & 0xFF, fitting, period))
    elif opcode == 0x15:
        store_u16(in_head(m, AT_de, 0), 0, load_u16(in_head(m, AT_de, 0), 0) - (count_down(m, load_u16(in_head(m, AT_de, 0), 0) >> 8, fitting, period) << 8))
    elif opcode == 0x1D:
        store_u16(in_head(m, AT_de, 0), 0, load_u16(in_head(m, AT_de, 0), 0) - count_down(m, load_u16(in_head(m, AT_de, 0), 0) & 0xFF, fitting, period))
    elif opcode == 0x25:
        store_u16(in_head(m, AT_hl, 0), 0, load_u16(in_head(m, AT_hl, 0), 0) - (count_down(m, load_u16(in_head(m, AT_hl, 0), 0) >> 8, fitting, period) << 8))
    elif opcode == 0x2D:
        store_u16(in_head(m, AT_hl, 0), 0, load_u16(in_head(m, AT_hl, 0), 0) - count_down(m, load_u16(in_head(m, AT_hl, 0), 0) & 0xFF, fitting, period))
    else:
        return False
    return True


# dec rr; ld a, r; or a, r; jump while not zero
@wp.func(inline=True)
def skip_long_countdown(m: Machine, code: wp.uint64, period: int) -> bool:
    opcode = int(code & wp.uint64(0xFF))
    test = int((code >> wp.uint64(8)) & wp.uint64(0xFFFF))
    fitting = rounds_before(m, NEVER, period) - 1
    if (opcode == 0x0B) and ((test == TEST_B_C) or (test == TEST_C_B)):
        store_u16(in_head(m, AT_bc, 0), 0, load_u16(in_head(m, AT_bc, 0), 0) - count_down(m, load_u16(in_head(m, AT_bc, 0), 0), fitting, period))
    elif (opcode == 0x1B) and ((test == TEST_D_E) or (test == TEST_E_D)):
        store_u16(in_head(m, AT_de, 0), 0, load_u16(in_head(m, AT_de, 0), 0) - count_down(m, load_u16(in_head(m, AT_de, 0), 0), fitting, period))
    else:
        return False
    return True


# ldh a, [LY]; then this code: cp a, line; jump while not equal, or while less
@wp.func(inline=True)
def skip_line_wait(m: Machine, code: wp.uint64) -> bool:
    line_box = IntBox(0)
    opcode = int(code & wp.uint64(0xFF))
    length_box = IntBox(1)
    period_box = IntBox(12 + 4)
    if opcode == 0xFE:
        line_box.value = int((code >> wp.uint64(8)) & wp.uint64(0xFF))
        length_box.value = 2
        period_box.value = 12 + 8
    elif opcode == 0xB8:
        line_box.value = load_u16(in_head(m, AT_bc, 0), 0) >> 8
    elif opcode == 0xB9:
        line_box.value = load_u16(in_head(m, AT_bc, 0), 0) & 0xFF
    else:
        return False
    jump_code = code >> wp.uint64((8 * length_box.value) & 63)
    closing = closing_cycles(m, jump_code, 2 + length_box.value, False)
    closing = closing + closing_cycles(m, jump_code, 2 + length_box.value, True)
    if (closing == 0) or load_bool(in_head(m, AT_lcd_watched, 0), 0) or (load_i32(in_head(m, AT_now, 0), 0) >= time_of_ly(m, line_box.value)):
        return False
    period_box.value = period_box.value + closing
    pass_rounds(m, greater(rounds_before(m, time_of_ly(m, line_box.value), period_box.value) - 1, 0), period_box.value)
    return True


@wp.func(inline=True)
def plain_plain_plan_slice(m: Machine):
    if load_bool(in_head(m, AT_dma_active, 0), 0):
        skip_dma_wait(m)
    plain_plan_slice(m)


# Then, while the CPU only counts, it does not matter when each byte is copied.
@wp.func(inline=True)
def is_transfer_unseen(m: Machine) -> bool:
    if load_bool(shared_block(m), SHARED_plain_scheduler) or (not load_bool(shared_block(m), SHARED_skip_idle)) or (load_i32(shared_block(m), SHARED_trace_size / 4) != 0) or load_bool(in_head(m, AT_halted, 0), 0) or (load_u8(in_head(m, AT_ei_delay, 0), 0) != 0):
        return False
    if (load_u8(in_head(m, AT_ly, 0), 0) < HEIGHT) or lcd_needs_watching(m) or (load_bool(in_head(m, AT_ime, 0), 0) and (pending_interrupts(m) != 0)):
        return False
    return (WRAM_START <= (load_u8(in_head(m, AT_dma_page, 0), 0) << 8)) and ((load_u8(in_head(m, AT_dma_page, 0), 0) << 8) < ECHO_START)


# Between slices, in high RAM: perhaps ld a, n; then dec a or b; jump while not zero.
@wp.func(inline=False)
def skip_dma_wait(m: Machine):
    if (load_u16(in_head(m, AT_pc, 0), 0) < HRAM_START) or (not is_transfer_unseen(m)):
        return
    code_box = WordBox(code_from(m, load_u16(in_head(m, AT_pc, 0), 0)))
    a_box = IntBox(load_u8(in_head(m, AT_a, 0), 0))
    length_box = IntBox(3)
    cycles_box = IntBox(LAST_JUMP_CYCLES - 12)
    if int(code_box.value & wp.uint64(0xFF)) == 0x3E:
        a_box.value = int((code_box.value >> wp.uint64(8)) & wp.uint64(0xFF))
        code_box.value = code_box.value >> wp.uint64(16)
        length_box.value = length_box.value + 2
        cycles_box.value = cycles_box.value + 8
    loop = int(code_box.value & wp.uint64(0xFFFFFF))
    rounds = wp.where(loop == COUNT_A, a_box.value, wp.where(loop == COUNT_B, load_u16(in_head(m, AT_bc, 0), 0) >> 8, 0))
    end = load_i32(in_head(m, AT_now, 0), 0) + cycles_box.value + (rounds * ROUND_CYCLES)
    event = lesser(lesser(next_device_event(m), next_lcd_alarm(m)), load_i32(in_head(m, AT_frame_limit, 0), 0))
    if (rounds == 0) or (end >= event) or is_hook_among(m, load_u16(in_head(m, AT_pc, 0), 0), length_box.value):
        return
    store_u8(in_head(m, AT_a, 0), 0, wp.where(loop == COUNT_A, 0, a_box.value))
    store_u16(in_head(m, AT_bc, 0), 0, load_u16(in_head(m, AT_bc, 0), 0) & (wp.where(loop == COUNT_B, 0xFF, 0xFFFF)))
    store_bool(in_head(m, AT_zf, 0), 0, True)
    store_bool(in_head(m, AT_nf, 0), 0, True)
    store_bool(in_head(m, AT_hf, 0), 0, False)
    store_u16(in_head(m, AT_pc, 0), 0, load_u16(in_head(m, AT_pc, 0), 0) + length_box.value)
    store_i32(in_head(m, AT_prior, 0), 0, end - LAST_JUMP_CYCLES)
    store_i32(in_head(m, AT_now, 0), 0, end)
    store_bool(in_head(m, AT_lcd_watched, 0), 0, False)
    catch_up_lcd(m)
    sync_dma(m, end, 0)
