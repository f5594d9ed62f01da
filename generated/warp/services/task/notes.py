# Generated from the spec by `gbx-codegen build`. Edit the spec and run that again.
from ...prelude import *

# ---- services/task/notes.py


@wp.func(inline=True)
def note_standing(notes: Notes, i: int):
    if load_u8(notes.is_wanted, 0) != 0:
        store_i32(notes.ints, 8 * i, load_i32(notes.ints, 8 * i) & ~NOTE_MOVED)


# A machine that is restored after its ending begins a new episode, however far on it is.
@wp.func(inline=True)
def note_action(notes: Notes, i: int, action: int, is_first: bool, start: int, chance: wp.uint64):
    if load_u8(notes.is_wanted, 0) == 0:
        return
    ints = row_of(notes.ints, i, 8, 4)
    words = row_of(notes.words, i, 4, 8)
    if is_first or ((load_i32(ints, 0) & NOTE_ENDED) != 0):
        store_i32(ints, 1, 0)
        store_i32(ints, 2, start)
        store_u64(words, 2, chance)
        store_u64(words, 3, wp.uint64(0))
    store_i32(ints, 0, action | NOTE_MOVED)
    store_i32(ints, 1, load_i32(ints, 1) + 1)


# The checksum is of the machine alone, so that it holds under another reward too.
@wp.func(inline=True)
def note_outcome(notes: Notes, i: int, m: Machine, ended: int, so_far: wp.float64):
    if load_u8(notes.is_wanted, 0) == 0:
        return
    checksum_box = WordBox(scramble(load_u64(notes.words, (4 * i) + 3) + load_u64(in_head(m, AT_cycles, 0), 0)))
    checksum_box.value = scramble(checksum_box.value + ((wp.uint64(load_u16(in_head(m, AT_pc, 0), 0)) << wp.uint64(32)) | (wp.uint64(load_u16(in_head(m, AT_sp, 0), 0)) << wp.uint64(16)) | wp.uint64(load_u8(in_head(m, AT_a, 0), 0))))
    checksum_box.value = scramble(checksum_box.value + ((wp.uint64(load_u16(in_head(m, AT_bc, 0), 0)) << wp.uint64(32)) | (wp.uint64(load_u16(in_head(m, AT_de, 0), 0)) << wp.uint64(16)) | wp.uint64(load_u16(in_head(m, AT_hl, 0), 0))))
    if ended != 0:
        if MODEL_dmg:
            for at in range(0, 0x2000):
                checksum_box.value = checksum_box.value + wp.uint64(wrapping_mul(load_u8(in_region(m, AT_wram + (at & 0x1FFF)), 0), at + 1))
        if MODEL_cgb:
            for at in range(0, 0x8000):
                checksum_box.value = checksum_box.value + wp.uint64(wrapping_mul(load_u8(in_region(m, AT_wram + (at & 0x7FFF)), 0), at + 1))
    store_u64(notes.words, (4 * i) + 3, checksum_box.value)
    store_f32(notes.floats, (8 * i) + 3, so_far)
    store_i32(notes.ints, 8 * i, load_i32(notes.ints, 8 * i) | ((ended << NOTE_ENDED_SHIFT) | (wp.where(load_u8(in_head(m, AT_fault, 0), 0) != 0, NOTE_CRASHED, 0))))
