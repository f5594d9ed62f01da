"""Stores that a task makes, even in the middle of a frame: so only into RAM that no device sees."""

from gameboy.cartridge import NIBBLE_COUNT, RAM_BANK_SIZE, RAM_OF_BYTES, RAM_OF_NIBBLES, ram_index
from gameboy.memory import (
    CARTRIDGE_RAM_START,
    HRAM_START,
    IE_ADDRESS,
    OAM_START,
    WRAM_START,
    wram_index,
)
from gbx_state import Machine
from services.banked import BANKED_RAM, BANKED_VRAM, BANKED_WRAM


def apply_patch(m: Machine, patch: int) -> None:
    """A patch is `place << 8 | byte`. For any other kind of place, such as 0, it does nothing."""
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
