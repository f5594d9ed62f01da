# Generated from the spec by `gbx-codegen build`. Edit the spec and run that again.
from ..prelude import *

# ---- gameboy/cpu.py


if MODULE_machine:
    @wp.func(inline=True)
    def signed(byte: int) -> int:
        return (byte ^ 0x80) - 0x80


@wp.func(inline=True)
def pack_flags(zero: int, subtract: int, half_carry: int, carry: int) -> int:
    return (zero << 7) | (subtract << 6) | (half_carry << 5) | (carry << 4)


if MODULE_machine:
    @wp.func(inline=True)
    def flag_byte(cpu: wp.ref[Cpu]) -> int:
        return pack_flags(int(cpu.zf), int(cpu.nf), int(cpu.hf), int(cpu.cf))


    @wp.func(inline=True)
    def pending_interrupts(m: Machine) -> int:
        return load_u8(in_head(m, AT_int_flags, 0), 0) & load_u8(in_head(m, AT_int_enable, 0), 0)


    @wp.func(inline=True)
    def disable_interrupts(m: Machine):
        store_bool(in_head(m, AT_ime, 0), 0, False)
        store_u8(in_head(m, AT_ei_delay, 0), 0, 0)


    @wp.func(inline=True)
    def enable_interrupts(cpu: wp.ref[Cpu], m: Machine):
        store_bool(in_head(m, AT_ime, 0), 0, True)
        store_u8(in_head(m, AT_ei_delay, 0), 0, 0)
        if pending_interrupts(m) != 0:
            store_bool(in_head(m, AT_slice_over, 0), 0, True)
            cpu.limit = 0


    # EI takes effect once the instruction after it has ended.
    @wp.func(inline=True)
    def enable_interrupts_soon(cpu: wp.ref[Cpu], m: Machine):
        if load_u8(in_head(m, AT_ei_delay, 0), 0) == 0:
            store_u8(in_head(m, AT_ei_delay, 0), 0, 2)
        cpu.limit = 0


    @wp.func(inline=True)
    def count_down_ei(m: Machine):
        store_u8(in_head(m, AT_ei_delay, 0), 0, load_u8(in_head(m, AT_ei_delay, 0), 0) - 1)
        if load_u8(in_head(m, AT_ei_delay, 0), 0) == 0:
            store_bool(in_head(m, AT_ime, 0), 0, True)
            store_bool(in_head(m, AT_slice_over, 0), 0, pending_interrupts(m) != 0)


    @wp.func(inline=True)
    def plain_halt(cpu: wp.ref[Cpu], m: Machine):
        fall_asleep(cpu, m)
        store_i32(in_head(m, AT_now, 0), 0, cpu.now)
        store_i32(in_head(m, AT_prior, 0), 0, cpu.prior)
        store_i32(in_head(m, AT_limit, 0), 0, cpu.limit)
        end_slice(m)
        cpu.limit = load_i32(in_head(m, AT_limit, 0), 0)


    @wp.func(inline=True)
    def fall_asleep(cpu: wp.ref[Cpu], m: Machine):
        cpu.pc = (cpu.pc - 1) & 0xFFFF
        store_bool(in_head(m, AT_halted, 0), 0, True)
        store_bool(in_head(m, AT_halt_repeats, 0), 0, load_u8(in_head(m, AT_ei_delay, 0), 0) == 1)


    # An enabled interrupt is pending: wake up, and take it if IME allows.
    @wp.func(inline=True)
    def answer_interrupt(m: Machine):
        if load_bool(in_head(m, AT_halted, 0), 0) and (not load_bool(in_head(m, AT_halt_repeats, 0), 0)):
            store_u16(in_head(m, AT_pc, 0), 0, load_u16(in_head(m, AT_pc, 0), 0) + 1)
        store_bool(in_head(m, AT_halted, 0), 0, False)
        store_bool(in_head(m, AT_halt_repeats, 0), 0, False)
        if not load_bool(in_head(m, AT_ime, 0), 0):
            return
        store_bool(in_head(m, AT_ime, 0), 0, False)
        push_for_interrupt(m, load_u16(in_head(m, AT_sp, 0), 0) - 1, load_u16(in_head(m, AT_pc, 0), 0) >> 8)
        pending = pending_interrupts(m)
        if pending == 0:
            store_u16(in_head(m, AT_pc, 0), 0, 0)
            return
        source = lowest_bit(wp.uint64(pending))
        store_u8(in_head(m, AT_int_flags, 0), 0, load_u8(in_head(m, AT_int_flags, 0), 0) ^ (1 << (source & 31)))
        push_for_interrupt(m, load_u16(in_head(m, AT_sp, 0), 0) - 2, load_u16(in_head(m, AT_pc, 0), 0) & 0xFF)
        store_u16(in_head(m, AT_sp, 0), 0, load_u16(in_head(m, AT_sp, 0), 0) - 2)
        store_u16(in_head(m, AT_pc, 0), 0, 0x40 + (8 * source))
        store_i32(in_head(m, AT_prior, 0), 0, load_i32(in_head(m, AT_now, 0), 0))
        store_i32(in_head(m, AT_now, 0), 0, load_i32(in_head(m, AT_now, 0), 0) + DISPATCH_CYCLES)


    @wp.func(inline=True)
    def plain_push_for_interrupt(m: Machine, address: int, value: int):
        write_slowly(m, address & 0xFFFF, value, 0, 0)
