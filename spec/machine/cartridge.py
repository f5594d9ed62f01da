"""The cartridge's ROM and RAM, as its mapper has banked them."""

from gbx_state import MBC1, MBC1_MULTICART, MBC2, MBC3, MBC30, NO_MAPPER, Machine
from machine.clock import (
    CONTROL_REGISTER,
    SECONDS_REGISTER,
    clock_register,
    sync_clock,
    write_clock,
)
from machine.language import inline, outline, outline_on_host

ROM_BANK_SIZE = 0x4000
RAM_BANK_SIZE = 0x2000


@inline
def read_rom(m: Machine, address: int) -> int:
    return m.rom[address + (m.rom_low_base if address < ROM_BANK_SIZE else m.rom_high_base)]


@outline
def wrap_past_end(m: Machine, bank: int) -> int:
    return bank % m.rom_banks


@inline
def wrap_rom_bank(m: Machine, bank: int) -> int:
    return bank if bank < m.rom_banks else wrap_past_end(m, bank)


@inline
def is_mbc1(m: Machine) -> bool:
    return m.mapper == MBC1 or m.mapper == MBC1_MULTICART


@inline
def mbc1_upper_bits(m: Machine) -> int:
    return m.mbc1_high << (4 if m.mapper == MBC1_MULTICART else 5)


@inline
def map_rom(m: Machine) -> None:
    """`rom` starts with an extra bank, the copy of bank 0 that the boot ROM is laid over."""
    low_bank = 0
    if m.mbc1_mode:
        low_bank = wrap_rom_bank(m, mbc1_upper_bits(m))
    m.rom_low_base = 0 if m.boot_mapped else (low_bank + 1) * ROM_BANK_SIZE
    m.rom_high_base = wrap_rom_bank(m, m.rom_bank) * ROM_BANK_SIZE


@inline
def ram_index(m: Machine, address: int) -> int:
    if m.mapper == MBC2:
        return address & 0x1FF
    bank = m.ram_bank
    if is_mbc1(m):
        bank = m.mbc1_high if m.mbc1_mode else 0
    return (bank & m.ram_banks - 1) * RAM_BANK_SIZE + (address & RAM_BANK_SIZE - 1)


@inline
def is_past_mbc3_ram(m: Machine) -> bool:
    return m.ram_bank >= SECONDS_REGISTER and (m.mapper == MBC3 or m.mapper == MBC30)


@inline
def is_clock_selected(m: Machine) -> bool:
    return m.has_clock and SECONDS_REGISTER <= m.ram_bank <= CONTROL_REGISTER


@inline
def peek_cartridge_ram(m: Machine, address: int) -> int:
    if is_past_mbc3_ram(m):
        return clock_register(m, m.ram_bank) if is_clock_selected(m) else 0
    # MBC2's RAM is four bits wide.
    return m.cart_ram[ram_index(m, address)] | (0xF0 if m.mapper == MBC2 else 0)


@outline
def read_cartridge_ram(m: Machine, address: int) -> int:
    # PyBoy: a mapper has a bank of RAM even if the header names none.
    if not m.ram_enabled:
        return 0xFF
    if is_clock_selected(m):
        sync_clock(m, m.access)
        m.quiet_jumps = 0
    return peek_cartridge_ram(m, address)


@inline
def poke_cartridge_ram(m: Machine, address: int, value: int) -> None:
    if not is_past_mbc3_ram(m):
        m.cart_ram[ram_index(m, address)] = value | (0xF0 if m.mapper == MBC2 else 0)
    elif is_clock_selected(m):
        write_clock(m, m.ram_bank, value)


@outline_on_host
def write_cartridge_ram(m: Machine, address: int, value: int) -> None:
    if m.ram_enabled or m.mapper == NO_MAPPER:
        poke_cartridge_ram(m, address, value)
