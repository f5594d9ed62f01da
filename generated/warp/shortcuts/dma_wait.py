# Generated from the spec by `gbx-codegen build`. Edit the spec and run that again.
from ..prelude import *

# ---- shortcuts/dma_wait.py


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


# Between slices: perhaps ld a, n; then dec a or b; jump while not zero.
@wp.func(inline=False)
def skip_dma_wait(m: Machine):
    if (load_u16(in_head(m, AT_pc, 0), 0) < HRAM_START) or (not knows_instructions()) or (not is_transfer_unseen(m)):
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
