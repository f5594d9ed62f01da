"""What the translator needs to know of the machine: where code is, and when a region may run.

A place is an address together with its bank. Banked ROM follows the rest, from 10000 up.
"""

from gameboy.cartridge import ROM_BANK_SIZE
from gameboy.memory import (
    BANKED_ROM_START,
    ECHO_START,
    HRAM_START,
    IE_ADDRESS,
    PORTS_START,
    VRAM_START,
    WRAM_BANK_SIZE,
    WRAM_START,
)
from gbx_state import CGB, Cpu, Machine
from language import builtin
from shortcuts.fetch import HIGH_CODE_END, LOW_CODE_END, is_ram_code

BANKED_PLACES = 0x10000
FIRST_INSTRUCTION = 0x0100


def is_banked(address: int) -> bool:
    return BANKED_ROM_START <= address < VRAM_START


def place_in_bank(address: int, bank: int) -> int:
    banked = address + (BANKED_PLACES - BANKED_ROM_START) + bank * ROM_BANK_SIZE
    return banked if is_banked(address) else address


def place_of(m: Machine, address: int) -> int:
    banked = m.rom_high_base + (address + (BANKED_PLACES - BANKED_ROM_START))
    return banked if is_banked(address) else address


def address_at(place: int) -> int:
    return place if place < BANKED_PLACES else BANKED_ROM_START + place % ROM_BANK_SIZE


def offset_in_cartridge(place: int) -> int:
    """Of the code at a place, or -1 if fetching it is anything but a plain read of ROM."""
    if place < BANKED_PLACES:
        return place if place < LOW_CODE_END else -1
    return place - BANKED_PLACES if address_at(place) < HIGH_CODE_END else -1


def is_place_in_ram(place: int) -> bool:
    return place < BANKED_PLACES and is_ram_code(place)


def place_at_rom_index(index: int, in_high_bank: bool) -> int:
    """The place of a byte of `m.rom`, which has one more if it is in bank 0."""
    return index - ROM_BANK_SIZE + (BANKED_PLACES if in_high_bank else 0)


def may_run_regions(m: Machine) -> bool:
    """Regions take all this for granted, and test it again after whatever may change it."""
    return m.rom_low_base == ROM_BANK_SIZE and not m.dma_active


def region_here(cpu: Cpu, m: Machine) -> int:
    """The one that starts at PC, or 0. A translation leaves out the hooks that it was told of."""
    if not may_run_regions(m) or m.watch_key != builtin.watch_key():
        return 0
    return builtin.region_at(place_of(m, cpu.pc))


def area_of(address: int) -> int:
    """Areas are numbered in order. The bus treats all addresses of one much alike."""
    if address < WRAM_START:
        return address // 0x4000 if address < VRAM_START else address // 0x2000 - 2
    if address < (WRAM_START + WRAM_BANK_SIZE if CGB else ECHO_START):
        return 4
    if address < PORTS_START:
        return CGB + (4 if address < ECHO_START else 5)
    return CGB + (6 if address < HRAM_START else 7 if address < IE_ADDRESS else 8)
