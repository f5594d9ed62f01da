"""The mappers. Each is a pair of functions, and a case in `write_mapper` and `map_banks`.

`write_*` takes a write to 0000-7FFF into the mapper's registers. `map_*` works the banks out from
those, for cartridge.py. Games switch the bank at 4000 all the time, so that skips `map_*`.
"""

from gameboy.cartridge import (
    RAM_IS_ABSENT,
    RAM_IS_CLOCK,
    RAM_OF_BYTES,
    RAM_OF_NIBBLES,
    show_ram,
    show_rom,
    switch_rom_bank,
)
from gameboy.clock import CONTROL_REGISTER, SECONDS_REGISTER, write_latch
from gbx_state import Machine, Mapper
from language import outline_on_host

RAM_KEY = 0x0A


@outline_on_host
def write_mapper(m: Machine, address: int, value: int) -> None:
    match m.mapper:
        case Mapper.NO_MAPPER:
            write_no_mapper(m, address, value)
        case Mapper.MBC1 | Mapper.MBC1_MULTICART:
            write_mbc1(m, address, value)
        case Mapper.MBC2:
            write_mbc2(m, address, value)
        case Mapper.MBC3 | Mapper.MBC30:
            write_mbc3(m, address, value)
        case Mapper.MBC5:
            write_mbc5(m, address, value)


@outline_on_host
def map_banks(m: Machine) -> None:
    """For when a machine has been loaded, or the boot ROM has gone."""
    match m.mapper:
        case Mapper.NO_MAPPER:
            map_no_mapper(m)
        case Mapper.MBC1 | Mapper.MBC1_MULTICART:
            map_mbc1(m)
        case Mapper.MBC2:
            map_mbc2(m)
        case Mapper.MBC3 | Mapper.MBC30:
            map_mbc3(m)
        case Mapper.MBC5:
            map_mbc5(m)


def write_no_mapper(m: Machine, address: int, value: int) -> None:
    if 0x2000 <= address < 0x4000:
        # PyBoy: with no mapper, an even number other than 0 puts bank 0 at 4000.
        switch_rom_bank(m, max(value, 1) & 1)


def map_no_mapper(m: Machine) -> None:
    m.ram_enabled = m.has_ram
    show_rom(m, 0)
    show_ram(m, RAM_OF_BYTES, m.ram_bank)
    # PyBoy: with no RAM, writes are still stored, though they cannot be read.
    m.ram_writable = True


def mbc1_low_width(m: Machine) -> int:
    """A multicart leaves the fifth bit unconnected."""
    return 4 if m.mapper == Mapper.MBC1_MULTICART else 5


def write_mbc1(m: Machine, address: int, value: int) -> None:
    if 0x2000 <= address < 0x4000:
        m.mbc1_low = max(value & 0x1F, 1)
    else:
        if address < 0x2000:
            m.ram_enabled = value & 0x0F == RAM_KEY
        elif address < 0x6000:
            m.mbc1_high = value & 3
        else:
            m.mbc1_mode = value & 1 != 0
        map_mbc1(m)
    width = mbc1_low_width(m)
    switch_rom_bank(m, m.mbc1_high << width | m.mbc1_low & (1 << width) - 1)


def map_mbc1(m: Machine) -> None:
    high = m.mbc1_high if m.mbc1_mode else 0
    show_rom(m, high << mbc1_low_width(m))
    show_ram(m, RAM_OF_BYTES, high)


def write_mbc2(m: Machine, address: int, value: int) -> None:
    if address >= 0x4000:
        return
    if address & 0x100:
        switch_rom_bank(m, max(value & 0x0F, 1))
    else:
        m.ram_enabled = value & 0x0F == RAM_KEY
        map_mbc2(m)


def map_mbc2(m: Machine) -> None:
    show_rom(m, 0)
    show_ram(m, RAM_OF_NIBBLES, 0)


def write_mbc3(m: Machine, address: int, value: int) -> None:
    if 0x2000 <= address < 0x4000:
        switch_rom_bank(m, max(value & (0xFF if m.mapper == Mapper.MBC30 else 0x7F), 1))
    elif address < 0x6000:
        if address < 0x2000:
            m.ram_enabled = value & 0x0F == RAM_KEY
        else:
            is_register = SECONDS_REGISTER <= value <= CONTROL_REGISTER
            m.ram_bank = value if is_register else value & m.ram_banks - 1
        map_mbc3(m)
    elif m.has_clock:
        write_latch(m, value)


def map_mbc3(m: Machine) -> None:
    kind = RAM_OF_BYTES
    if m.ram_bank >= SECONDS_REGISTER:
        kind = RAM_IS_CLOCK if m.has_clock and m.ram_bank <= CONTROL_REGISTER else RAM_IS_ABSENT
    show_rom(m, 0)
    show_ram(m, kind, m.ram_bank)


def write_mbc5(m: Machine, address: int, value: int) -> None:
    if 0x2000 <= address < 0x3000:
        switch_rom_bank(m, m.rom_bank & 0x100 | value)
    elif 0x3000 <= address < 0x4000:
        switch_rom_bank(m, (value & 1) << 8 | m.rom_bank & 0xFF)
    elif address < 0x6000:
        if address < 0x2000:
            m.ram_enabled = value == RAM_KEY
        else:
            m.ram_bank = value & m.ram_banks - 1
            m.rumbling = value & 0x08 != 0
        map_mbc5(m)


def map_mbc5(m: Machine) -> None:
    show_rom(m, 0)
    show_ram(m, RAM_OF_BYTES, m.ram_bank)
