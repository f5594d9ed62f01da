# Generated from the spec by `gbx-codegen build`. Edit the spec and run that again.
from ...prelude import *

# ---- services/access/registers.py


@wp.func(inline=True)
def get_register(index: int, machines: Machines, pair: int, shift: int, bits: int, out: Address):
    store_i32(out, index, (register_pair(machine_at(machines, index), pair) >> (shift & 31)) & bits)


@wp.func(inline=True)
def set_register(index: int, machines: Machines, pair: int, shift: int, bits: int, values: Column, mask: Column):
    if value_at(mask, index) != 0:
        m = machine_at(machines, index)
        kept = register_pair(m, pair) & ~(bits << (shift & 31))
        set_register_pair(m, pair, kept | ((value_at(values, index) & bits) << (shift & 31)))


# PC is the next instruction, where a halted machine's field is its HALT.
@wp.func(inline=True)
def register_pair(m: Machine, pair: int) -> int:
    if pair == REGISTER_AF:
        return (load_u8(in_head(m, AT_a, 0), 0) << 8) | pack_flags(int(load_bool(in_head(m, AT_zf, 0), 0)), int(load_bool(in_head(m, AT_nf, 0), 0)), int(load_bool(in_head(m, AT_hf, 0), 0)), int(load_bool(in_head(m, AT_cf, 0), 0)))
    if pair == REGISTER_BC:
        return load_u16(in_head(m, AT_bc, 0), 0)
    if pair == REGISTER_DE:
        return load_u16(in_head(m, AT_de, 0), 0)
    if pair == REGISTER_HL:
        return load_u16(in_head(m, AT_hl, 0), 0)
    if pair == REGISTER_SP:
        return load_u16(in_head(m, AT_sp, 0), 0)
    if pair == REGISTER_PC:
        return (load_u16(in_head(m, AT_pc, 0), 0) + int(load_bool(in_head(m, AT_halted, 0), 0))) & 0xFFFF
    return int(wp.where(pair == REGISTER_IME, load_bool(in_head(m, AT_ime, 0), 0), load_bool(in_head(m, AT_halted, 0), 0)))


@wp.func(inline=True)
def set_register_pair(m: Machine, pair: int, value: int):
    if pair == REGISTER_AF:
        store_u8(in_head(m, AT_a, 0), 0, value >> 8)
        store_bool(in_head(m, AT_zf, 0), 0, (value & 0x80) != 0)
        store_bool(in_head(m, AT_nf, 0), 0, (value & 0x40) != 0)
        store_bool(in_head(m, AT_hf, 0), 0, (value & 0x20) != 0)
        store_bool(in_head(m, AT_cf, 0), 0, (value & 0x10) != 0)
    elif pair == REGISTER_BC:
        store_u16(in_head(m, AT_bc, 0), 0, value)
    elif pair == REGISTER_DE:
        store_u16(in_head(m, AT_de, 0), 0, value)
    elif pair == REGISTER_HL:
        store_u16(in_head(m, AT_hl, 0), 0, value)
    elif pair == REGISTER_SP:
        store_u16(in_head(m, AT_sp, 0), 0, value)
    elif pair == REGISTER_PC:
        store_u16(in_head(m, AT_pc, 0), 0, value - int(load_bool(in_head(m, AT_halted, 0), 0)))
        store_bool(in_head(m, AT_halt_repeats, 0), 0, False)
    elif pair == REGISTER_IME:
        store_bool(in_head(m, AT_ime, 0), 0, value != 0)
        store_u8(in_head(m, AT_ei_delay, 0), 0, 0)
    elif value != int(load_bool(in_head(m, AT_halted, 0), 0)):
        store_u16(in_head(m, AT_pc, 0), 0, load_u16(in_head(m, AT_pc, 0), 0) + (int(load_bool(in_head(m, AT_halted, 0), 0)) - value))
        store_bool(in_head(m, AT_halted, 0), 0, value != 0)
        store_bool(in_head(m, AT_halt_repeats, 0), 0, False)
