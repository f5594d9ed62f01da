"""What a write to 0000-7FFF means to each mapper."""

from gbx_state import MBC1_MULTICART, MBC2, MBC5, MBC30, NO_MAPPER, Machine
from machine.cartridge import is_mbc1, map_rom, mbc1_upper_bits, wrap_rom_bank
from machine.clock import CONTROL_REGISTER, SECONDS_REGISTER, write_latch
from machine.language import inline, outline_on_host

RAM_KEY = 0x0A


@outline_on_host
def write_mapper(m: Machine, address: int, value: int) -> None:
    if is_mbc1(m):
        write_mbc1(m, address, value)
    elif m.mapper == MBC5:
        write_mbc5(m, address, value)
    elif m.mapper == MBC2:
        write_mbc2(m, address, value)
    elif m.mapper != NO_MAPPER:
        write_mbc3(m, address, value)
    elif 0x2000 <= address < 0x4000:
        # PyBoy: with no mapper, an even number other than 0 puts bank 0 at 4000.
        m.rom_bank = max(value, 1) & 1
    map_rom(m)


@inline
def write_mbc1(m: Machine, address: int, value: int) -> None:
    if address < 0x2000:
        m.ram_enabled = value & 0x0F == RAM_KEY
    elif address < 0x4000:
        m.mbc1_low = max(value & 0x1F, 1)
    elif address < 0x6000:
        m.mbc1_high = value & 3
    else:
        m.mbc1_mode = value & 1 != 0
    # A multicart leaves the fifth bit unconnected.
    lower_bits = m.mbc1_low & (0x0F if m.mapper == MBC1_MULTICART else 0x1F)
    m.rom_bank = wrap_rom_bank(m, mbc1_upper_bits(m) | lower_bits)


@inline
def write_mbc2(m: Machine, address: int, value: int) -> None:
    if address >= 0x4000:
        return
    if address & 0x100:
        m.rom_bank = wrap_rom_bank(m, max(value & 0x0F, 1))
    else:
        m.ram_enabled = value & 0x0F == RAM_KEY


@inline
def write_mbc3(m: Machine, address: int, value: int) -> None:
    if address < 0x2000:
        m.ram_enabled = value & 0x0F == RAM_KEY
    elif address < 0x4000:
        m.rom_bank = wrap_rom_bank(m, max(value & (0xFF if m.mapper == MBC30 else 0x7F), 1))
    elif address < 0x6000:
        is_register = SECONDS_REGISTER <= value <= CONTROL_REGISTER
        m.ram_bank = value if is_register else value & m.ram_banks - 1
    elif m.has_clock:
        write_latch(m, value)


@inline
def write_mbc5(m: Machine, address: int, value: int) -> None:
    if address < 0x2000:
        m.ram_enabled = value == RAM_KEY
    elif address < 0x3000:
        m.rom_bank = wrap_rom_bank(m, m.rom_bank & 0x100 | value)
    elif address < 0x4000:
        m.rom_bank = wrap_rom_bank(m, (value & 1) << 8 | m.rom_bank & 0xFF)
    elif address < 0x6000:
        m.ram_bank = value & m.ram_banks - 1
