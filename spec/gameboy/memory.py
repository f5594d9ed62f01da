"""Where things are in the address space, and where an address is in each array of RAM."""

from gbx_state import CGB, Machine

BANKED_ROM_START = 0x4000
VRAM_START = 0x8000
CARTRIDGE_RAM_START = 0xA000
WRAM_START = 0xC000
ECHO_START = 0xE000
OAM_START = 0xFE00
PORTS_START = 0xFF00
HRAM_START = 0xFF80
IE_ADDRESS = 0xFFFF

WRAM_SPAN = ECHO_START - WRAM_START
WRAM_BANK_SIZE = 0x1000
VRAM_BANK_SIZE = 0x2000


def is_wram(address: int) -> bool:
    return WRAM_START <= address < ECHO_START


def wram_index(m: Machine, address: int) -> int:
    """Of C000-DFFF, or of its echo."""
    if CGB:
        offset = (address - WRAM_START) % WRAM_SPAN
        return offset + offset // WRAM_BANK_SIZE * m.wram_base
    return (address - WRAM_START) % WRAM_SPAN


def vram_index(m: Machine, address: int) -> int:
    if CGB:
        return address - VRAM_START + m.vram_bank * VRAM_BANK_SIZE
    return address - VRAM_START


def area_of(address: int) -> int:
    """Areas are numbered in order. The bus treats all addresses of one much alike."""
    if address < WRAM_START:
        return address // 0x4000 if address < VRAM_START else address // 0x2000 - 2
    if address < (WRAM_START + WRAM_BANK_SIZE if CGB else ECHO_START):
        return 4
    if address < PORTS_START:
        return CGB + (4 if address < ECHO_START else 5)
    return CGB + (6 if address < HRAM_START else 7 if address < IE_ADDRESS else 8)
