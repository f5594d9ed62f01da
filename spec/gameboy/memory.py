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


def is_vram(address: int) -> bool:
    return VRAM_START <= address < CARTRIDGE_RAM_START


def is_cartridge_ram(address: int) -> bool:
    return CARTRIDGE_RAM_START <= address < WRAM_START


def without_echo(address: int) -> int:
    """E000-FDFF is C000-DDFF again."""
    return address - WRAM_SPAN if address >= ECHO_START else address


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
