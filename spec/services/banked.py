"""Bytes as a batch sees them from outside: by address, or in a bank that need not be mapped.

A place below 10000 is an address, as now banked. From there on lie all banks of RAM and ROM.
"""

from gameboy.bus import read_directly, write_slowly
from gameboy.cartridge import (
    NIBBLE_COUNT,
    RAM_BANK_SIZE,
    RAM_OF_BYTES,
    RAM_OF_NIBBLES,
    ROM_BANK_SIZE,
    peek_cartridge_ram,
    poke_cartridge_ram,
    ram_index,
)
from gameboy.memory import (
    CARTRIDGE_RAM_START,
    HRAM_START,
    IE_ADDRESS,
    OAM_START,
    PORTS_START,
    VRAM_START,
    WRAM_START,
    is_cartridge_ram,
    without_echo,
    wram_index,
)
from gameboy.ports import peek_port
from gameboy.timer import plan_timer
from gbx_state import FLAT_BUS, Machine
from language import outline
from shortcuts.lazy_slices import drop_forecast

BANKED_RAM = 0x10000
BANKED_WRAM = 0x30000
BANKED_VRAM = 0x38000
PLACES_END = 0x3C000  # of those in RAM
BANKED_ROM = 0x40000


@outline
def peek(m: Machine, address: int) -> int:
    """The byte at an address as now banked, with no side effect and no lock-out."""
    if address >= PORTS_START:
        return peek_port(m, address & 0xFF)
    if address >= OAM_START:
        return m.oam[address - OAM_START]
    if is_cartridge_ram(address):
        return peek_cartridge_ram(m, address)
    return read_directly(m, without_echo(max(address, 0)))


def poke(m: Machine, address: int, value: int) -> None:
    """Between steps, store into RAM directly or into a port as the CPU would."""
    m.access = m.now
    if OAM_START <= address < PORTS_START:
        drop_forecast(m)  # it may stand at a hook, in the middle of a slice
        m.oam[address - OAM_START] = value
        m.bands_valid = False
    elif CARTRIDGE_RAM_START <= address < WRAM_START:
        poke_cartridge_ram(m, address, value)
    else:
        write_slowly(m, address, value, 0, 0)


def is_in_rom(m: Machine, place: int) -> bool:
    return BANKED_ROM <= place < BANKED_ROM + m.rom_banks * ROM_BANK_SIZE


def peek_place(m: Machine, place: int) -> int:
    """Any number will do: what is no place reads as 0."""
    if place < BANKED_RAM:
        return peek(m, place) if place >= 0 else 0
    if place < BANKED_WRAM:
        return m.cart_ram[(place - BANKED_RAM) & (m.ram_banks * RAM_BANK_SIZE - 1)]
    if place < BANKED_VRAM:
        return m.wram[place - BANKED_WRAM]
    if place < PLACES_END:
        return m.vram[place - BANKED_VRAM]
    return m.rom[place - BANKED_ROM + ROM_BANK_SIZE] if is_in_rom(m, place) else 0


def poke_place(m: Machine, place: int, value: int) -> None:
    """Between steps. ROM, and what is no place, are left alone."""
    byte = value & 0xFF
    if place < BANKED_RAM:
        if place >= (0 if FLAT_BUS else VRAM_START):
            poke(m, place, byte)
            plan_timer(m)
    elif place < BANKED_WRAM:
        stored = byte | 0xF0 if m.ram_kind == RAM_OF_NIBBLES else byte
        m.cart_ram[(place - BANKED_RAM) & (m.ram_banks * RAM_BANK_SIZE - 1)] = stored
    elif place < BANKED_VRAM:
        m.wram[place - BANKED_WRAM] = byte
    elif place < PLACES_END:
        m.vram[place - BANKED_VRAM] = byte


def apply_patch(m: Machine, patch: int) -> None:
    """A task's store, `place << 8 | byte`. It may come in mid-frame, so only RAM that no device
    sees takes it.
    """
    place = patch >> 8
    byte = patch & 0xFF
    in_cartridge = byte | 0xF0 if m.ram_kind == RAM_OF_NIBBLES else byte
    if BANKED_WRAM <= place < BANKED_VRAM:
        m.wram[place - BANKED_WRAM] = byte
    elif BANKED_RAM <= place < BANKED_WRAM:
        m.cart_ram[place - BANKED_RAM & m.ram_banks * RAM_BANK_SIZE - 1] = in_cartridge
    elif HRAM_START <= place < IE_ADDRESS:
        m.hram[place - HRAM_START] = byte
    elif WRAM_START <= place < OAM_START:
        m.wram[wram_index(m, place)] = byte
    elif CARTRIDGE_RAM_START <= place < WRAM_START:
        if m.ram_kind == RAM_OF_BYTES:
            m.cart_ram[ram_index(m, place)] = byte
        elif m.ram_kind == RAM_OF_NIBBLES:
            m.cart_ram[place & NIBBLE_COUNT - 1] = in_cartridge
