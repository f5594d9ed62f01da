"""Bytes in a bank of their own, mapped or not, as a symbol names them.

A place below 10000 is an address, as now banked. From there on lie all banks of RAM and ROM.
"""

from gameboy.bus import peek, poke
from gameboy.cartridge import RAM_BANK_SIZE, RAM_OF_NIBBLES, ROM_BANK_SIZE
from gameboy.memory import VRAM_START
from gameboy.timer import plan_timer
from gbx_state import FLAT_BUS, Machine

BANKED_RAM = 0x10000
BANKED_WRAM = 0x30000
BANKED_VRAM = 0x38000
PLACES_END = 0x3C000  # of those in RAM
BANKED_ROM = 0x40000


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
