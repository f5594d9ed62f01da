# Generated from the spec by `gbx-codegen build`. Edit the spec and run that again.
from ..prelude import *

# ---- services/flat_bus.py


if MODULE_machine:
    @wp.func(inline=True)
    def can_reach_flat(m: Machine, address: int, lead: int) -> bool:
        return True


    @wp.func(inline=True)
    def can_reach_flat_port(cpu: wp.ref[Cpu], m: Machine, address: int, at: int, lead: int) -> bool:
        return True


@wp.func(inline=True)
def read_flat(m: Machine, address: int) -> int:
    return load_u8(in_region(m, AT_cart_ram + (address & 0xFFFF)), 0)


if MODULE_access or MODULE_solo or MODULE_machine:
    @wp.func(inline=True)
    def write_flat(m: Machine, address: int, value: int):
        disturb(m)
        store_u8(in_region(m, AT_cart_ram + (address & 0xFFFF)), 0, value)


if MODULE_machine:
    @wp.func(inline=True)
    def read_flat_port(cpu: wp.ref[Cpu], m: Machine, address: int, at: int, lead: int) -> int:
        return read_flat(m, address)


    @wp.func(inline=True)
    def write_flat_port(cpu: wp.ref[Cpu], m: Machine, address: int, value: int, at: int, lead: int):
        write_flat(m, address, value)


    @wp.func(inline=True)
    def fetch_flat(cpu: wp.ref[Cpu], m: Machine) -> int:
        return read_flat(m, cpu.pc) | (read_flat(m, cpu.pc + 1) << 8) | (read_flat(m, cpu.pc + 2) << 16)


    @wp.func(inline=True)
    def jump_flat(cpu: wp.ref[Cpu], m: Machine, target: int):
        cpu.pc = target & 0xFFFF


    @wp.func(inline=True)
    def run_instruction(m: Machine, buttons: int, is_seen: bool):
        cpu = load_cpu(m)
        cpu.now = 0
        cpu.limit = 1
        execute(cpu, m)
        store_u64(in_head(m, AT_cycles, 0), 0, load_u64(in_head(m, AT_cycles, 0), 0) + wp.uint64(cpu.now))
        cpu.now = 0
        store_cpu(cpu, m)


    @wp.func(inline=True)
    def end_instructions(m: Machine, screens: Address, is_last: bool):
        pass
