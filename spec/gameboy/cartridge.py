"""The cartridge's ROM and RAM, as mappers.py has banked them. Nothing here asks for the mapper."""

from gameboy.clock import clock_register, sync_clock, write_clock
from gbx_state import Machine
from language import outline, outline_on_host

ROM_BANK_SIZE = 0x4000
RAM_BANK_SIZE = 0x2000

# What answers at A000-BFFF: the values of `ram_kind`.
RAM_OF_BYTES = 0
RAM_OF_NIBBLES = 1
RAM_IS_CLOCK = 2
RAM_IS_ABSENT = 3

NIBBLE_COUNT = 0x200


@outline
def wrap_past_end(m: Machine, bank: int) -> int:
    return bank % m.rom_banks


def wrap_rom_bank(m: Machine, bank: int) -> int:
    return bank if bank < m.rom_banks else wrap_past_end(m, bank)


def switch_rom_bank(m: Machine, bank: int) -> None:
    """All that a write has to do if it changes only the bank at 4000."""
    wrapped = wrap_rom_bank(m, bank)
    m.rom_bank = wrapped
    m.rom_high_base = wrapped * ROM_BANK_SIZE


def show_rom(m: Machine, low_bank: int) -> None:
    """`rom` starts with an extra bank, the copy of bank 0 that the boot ROM is laid over."""
    m.rom_low_base = 0 if m.boot_mapped else (wrap_rom_bank(m, low_bank) + 1) * ROM_BANK_SIZE
    m.rom_high_base = wrap_rom_bank(m, m.rom_bank) * ROM_BANK_SIZE


def show_ram(m: Machine, kind: int, bank: int) -> None:
    m.ram_kind = kind
    m.ram_base = (bank & m.ram_banks - 1) * RAM_BANK_SIZE
    m.ram_writable = m.ram_enabled
    m.ram_plain = m.ram_enabled and kind == RAM_OF_BYTES


def rom_index(m: Machine, address: int) -> int:
    return address + (m.rom_low_base if address < ROM_BANK_SIZE else m.rom_high_base)


def read_rom(m: Machine, address: int) -> int:
    return m.rom[rom_index(m, address)]


def is_ram_plain(m: Machine) -> bool:
    """Then a read or write of A000-BFFF is one of `cart_ram` at `ram_index`, and nothing more."""
    return m.ram_plain


def cartridge_ram_size(m: Machine) -> int:
    return m.ram_banks * RAM_BANK_SIZE


def ram_index(m: Machine, address: int) -> int:
    return m.ram_base + (address & RAM_BANK_SIZE - 1)


def peek_cartridge_ram(m: Machine, address: int) -> int:
    if m.ram_kind == RAM_OF_BYTES:
        return m.cart_ram[ram_index(m, address)]
    if m.ram_kind == RAM_OF_NIBBLES:
        return m.cart_ram[address & NIBBLE_COUNT - 1] | 0xF0
    return clock_register(m, m.ram_bank) if m.ram_kind == RAM_IS_CLOCK else 0


@outline
def read_cartridge_ram(m: Machine, address: int) -> int:
    # PyBoy: a mapper has a bank of RAM even if the header names none.
    if not m.ram_enabled:
        return 0xFF
    if m.ram_kind == RAM_IS_CLOCK:
        sync_clock(m, m.access)
    return peek_cartridge_ram(m, address)


def poke_cartridge_ram(m: Machine, address: int, value: int) -> None:
    if m.ram_kind == RAM_OF_BYTES:
        m.cart_ram[ram_index(m, address)] = value
    elif m.ram_kind == RAM_OF_NIBBLES:
        m.cart_ram[address & NIBBLE_COUNT - 1] = value | 0xF0
    elif m.ram_kind == RAM_IS_CLOCK:
        write_clock(m, m.ram_bank, value)


@outline_on_host
def write_cartridge_ram(m: Machine, address: int, value: int) -> None:
    if m.ram_writable:
        poke_cartridge_ram(m, address, value)
