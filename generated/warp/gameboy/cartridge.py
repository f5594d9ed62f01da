# Generated from the spec by `gbx-codegen build`. Edit the spec and run that again.
from ..prelude import *

# ---- gameboy/cartridge.py


if MODULE_access or MODULE_solo or MODULE_machine:
    @wp.func(inline=False)
    def wrap_past_end(m: Machine, bank: int) -> int:
        return floor_mod(bank, load_i32(shared_block(m), SHARED_rom_banks / 4))


    @wp.func(inline=True)
    def wrap_rom_bank(m: Machine, bank: int) -> int:
        if bank < load_i32(shared_block(m), SHARED_rom_banks / 4):
            return bank
        else:
            return wrap_past_end(m, bank)


    # All that a write has to do if it changes only the bank at 4000.
    @wp.func(inline=True)
    def switch_rom_bank(m: Machine, bank: int):
        wrapped = wrap_rom_bank(m, bank)
        disturb(m)
        store_u16(in_head(m, AT_rom_bank, 0), 0, wrapped)
        store_i32(in_head(m, AT_rom_high_base, 0), 0, wrapped * ROM_BANK_SIZE)


    # `rom` starts with an extra bank, the copy of bank 0 that the boot ROM is laid over.
    @wp.func(inline=True)
    def show_rom(m: Machine, low_bank: int):
        disturb(m)
        if load_bool(in_head(m, AT_boot_mapped, 0), 0):
            store_i32(in_head(m, AT_rom_low_base, 0), 0, 0)
        else:
            store_i32(in_head(m, AT_rom_low_base, 0), 0, (wrap_rom_bank(m, low_bank) + 1) * ROM_BANK_SIZE)
        store_i32(in_head(m, AT_rom_high_base, 0), 0, wrap_rom_bank(m, load_u16(in_head(m, AT_rom_bank, 0), 0)) * ROM_BANK_SIZE)


    @wp.func(inline=True)
    def show_ram(m: Machine, kind: int, bank: int):
        disturb(m)
        store_u8(in_head(m, AT_ram_kind, 0), 0, kind)
        store_i32(in_head(m, AT_ram_base, 0), 0, (bank & (load_i32(shared_block(m), SHARED_ram_banks / 4) - 1)) * RAM_BANK_SIZE)
        store_bool(in_head(m, AT_ram_writable, 0), 0, load_bool(in_head(m, AT_ram_enabled, 0), 0))
        store_bool(in_head(m, AT_ram_plain, 0), 0, load_bool(in_head(m, AT_ram_enabled, 0), 0) and (kind == RAM_OF_BYTES))


@wp.func(inline=True)
def rom_index(m: Machine, address: int) -> int:
    return address + (wp.where(address < ROM_BANK_SIZE, load_i32(in_head(m, AT_rom_low_base, 0), 0), load_i32(in_head(m, AT_rom_high_base, 0), 0)))


@wp.func(inline=True)
def read_rom(m: Machine, address: int) -> int:
    return load_u8(shared_block(m), SHARED_rom + rom_index(m, address))


if MODULE_machine:
    # Then a read or write of A000-BFFF is one of `cart_ram` at `ram_index`, and nothing more.
    @wp.func(inline=True)
    def is_ram_plain(m: Machine) -> bool:
        return load_bool(in_head(m, AT_ram_plain, 0), 0)


@wp.func(inline=True)
def ram_index(m: Machine, address: int) -> int:
    return load_i32(in_head(m, AT_ram_base, 0), 0) + (address & (RAM_BANK_SIZE - 1))


@wp.func(inline=True)
def peek_cartridge_ram(m: Machine, address: int) -> int:
    if load_u8(in_head(m, AT_ram_kind, 0), 0) == RAM_OF_BYTES:
        return load_u8(in_region(m, AT_cart_ram + ram_index(m, address)), 0)
    if load_u8(in_head(m, AT_ram_kind, 0), 0) == RAM_OF_NIBBLES:
        return load_u8(in_region(m, AT_cart_ram + (address & (NIBBLE_COUNT - 1))), 0) | 0xF0
    if load_u8(in_head(m, AT_ram_kind, 0), 0) == RAM_IS_CLOCK:
        return clock_register(m, load_u8(in_head(m, AT_ram_bank, 0), 0))
    else:
        return 0


if MODULE_access or MODULE_solo or MODULE_machine:
    @wp.func(inline=False)
    def read_cartridge_ram(m: Machine, address: int) -> int:
        if not load_bool(in_head(m, AT_ram_enabled, 0), 0):
            return 0xFF
        if load_u8(in_head(m, AT_ram_kind, 0), 0) == RAM_IS_CLOCK:
            sync_clock(m, load_i32(in_head(m, AT_access, 0), 0))
        return peek_cartridge_ram(m, address)


    @wp.func(inline=True)
    def poke_cartridge_ram(m: Machine, address: int, value: int):
        if load_u8(in_head(m, AT_ram_kind, 0), 0) == RAM_OF_BYTES:
            disturb(m)
            store_u8(in_region(m, AT_cart_ram + ram_index(m, address)), 0, value)
        elif load_u8(in_head(m, AT_ram_kind, 0), 0) == RAM_OF_NIBBLES:
            disturb(m)
            store_u8(in_region(m, AT_cart_ram + (address & (NIBBLE_COUNT - 1))), 0, value | 0xF0)
        elif load_u8(in_head(m, AT_ram_kind, 0), 0) == RAM_IS_CLOCK:
            write_clock(m, load_u8(in_head(m, AT_ram_bank, 0), 0), value)


    @wp.func(inline=True)
    def write_cartridge_ram(m: Machine, address: int, value: int):
        if load_bool(in_head(m, AT_ram_writable, 0), 0):
            poke_cartridge_ram(m, address, value)
