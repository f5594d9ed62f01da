"""Reaches plain memory, and ports that need no device moved on, with no call of `read_slowly`.

Instructions call `read` and `write`. A target may instead make the test and the direct access
itself, and keep the rest out of its fast path.
"""

from gameboy.bus import read_directly, read_slowly, write_directly, write_slowly
from gameboy.cartridge import is_ram_plain, rom_index
from gameboy.colour.hdma import BLOCK_BYTES, copy_bytes
from gameboy.colour.ports import show_due_lines
from gameboy.cpu import push_for_interrupt
from gameboy.joypad import write_p1
from gameboy.memory import (
    CARTRIDGE_RAM_START,
    HRAM_START,
    IE_ADDRESS,
    VRAM_START,
    WRAM_START,
    is_vram,
    is_wram,
    vram_index,
    wram_index,
)
from gbx_state import RAW_VRAM, RAW_WRAM, Cpu, Machine
from language import around, builtin, outline_on_gpu
from shortcuts.lazy_lcd import (
    can_compute_ly,
    compute_ly,
    is_lcd_current,
    is_plain_vblank,
    note_lcd_read,
)

P1 = 0xFF00
BOOT_SWITCH = 0xFF50


def read(cpu: Cpu, m: Machine, address: int, at: int, lead: int) -> int:
    if can_read_directly(m, address, lead):
        return read_directly(m, address)
    return read_slowly(m, address, at, lead)


def write(cpu: Cpu, m: Machine, address: int, value: int, at: int, lead: int) -> None:
    if can_write_directly(m, address, lead):
        write_directly(m, address, value)
    else:
        write_indirectly(cpu, m, address, value, at, lead)


def write_indirectly(cpu: Cpu, m: Machine, address: int, value: int, at: int, lead: int) -> None:
    write_slowly(m, address, value & 0xFF, at, lead)
    if address < VRAM_START or address == BOOT_SWITCH:
        cpu.code_end = 0


def can_read_directly(m: Machine, address: int, lead: int) -> bool:
    if builtin.likely(is_wram(address)) or address < VRAM_START:
        return True
    if address < CARTRIDGE_RAM_START:
        return not lead or is_plain_vblank(m)
    return is_ram_plain(m) if address < WRAM_START else is_plain_hram(m, address)


def can_write_directly(m: Machine, address: int, lead: int) -> bool:
    if builtin.likely(is_wram(address)):
        return True
    if address < CARTRIDGE_RAM_START:
        return address >= VRAM_START and (is_plain_vblank(m) or not (lead or m.drawing))
    return is_ram_plain(m) if address < WRAM_START else is_plain_hram(m, address)


def is_plain_hram(m: Machine, address: int) -> bool:
    """During DMA even high RAM takes the slow path, since an access moves the transfer on."""
    return HRAM_START <= address < IE_ADDRESS and not m.dma_active


def read_high(cpu: Cpu, m: Machine, address: int, at: int, lead: int) -> int:
    if can_read_high_directly(cpu, m, address, at, lead):
        return read_high_directly(cpu, m, address, at, lead)
    return read_slowly(m, address, at, lead)


def write_high(cpu: Cpu, m: Machine, address: int, value: int, at: int, lead: int) -> None:
    if can_write_high_directly(cpu, m, address, at, lead):
        write_high_directly(cpu, m, address, value, at, lead)
    else:
        write_indirectly(cpu, m, address, value, at, lead)


def can_read_high_directly(cpu: Cpu, m: Machine, address: int, at: int, lead: int) -> bool:
    """For an instruction whose address is always in FF00-FFFF, which is how ports are polled."""
    return is_plain_hram(m, address) or is_port_ready(m, address & 0xFF, cpu.now + at + lead)


def read_high_directly(cpu: Cpu, m: Machine, address: int, at: int, lead: int) -> int:
    if address >= HRAM_START:
        return m.hram[address - HRAM_START]
    return read_ready_port(m, address & 0xFF, cpu.now + at + lead)


def can_write_high_directly(cpu: Cpu, m: Machine, address: int, at: int, lead: int) -> bool:
    return is_plain_hram(m, address) or (address == P1 and not m.lcd_watched)


def write_high_directly(cpu: Cpu, m: Machine, address: int, value: int, at: int, lead: int) -> None:
    if address >= HRAM_START:
        m.hram[address - HRAM_START] = value
    else:
        write_p1(m, value & 0xFF)


def is_port_ready(m: Machine, port: int, time: int) -> bool:
    """The ports that programs poll, at the times when reading them would move no device on."""
    if m.dma_active:
        return False
    if port == 0x44 and can_compute_ly(m, time):
        return True
    return port == 0x00 or ((port == 0x41 or port == 0x44) and is_lcd_current(m, time))


def read_ready_port(m: Machine, port: int, time: int) -> int:
    if port == 0x00:
        return m.p1
    if port == 0x44 and can_compute_ly(m, time):
        return compute_ly(m, time)
    note_lcd_read(m)
    return m.stat if port == 0x41 else m.ly


@around(push_for_interrupt)
def push_directly(m: Machine, address: int, value: int) -> None:
    if (is_wram(address) or address >= HRAM_START) and can_write_directly(m, address, 0):
        write_directly(m, address, value)
    else:
        m.code_end = 0  # this may switch banks
        push_for_interrupt(m, address, value)


@around(copy_bytes)
def copy_bytes_directly(m: Machine, target: int, lead: int) -> None:
    source = m.hdma_source & 0xFFF0
    if lead == 0 and is_vram(target) and (source < VRAM_START or is_wram(source)):
        show_due_lines(m)
        copy_to_vram(m, source, RAW_VRAM + vram_index(m, target))
    else:
        copy_bytes(m, target, lead)
        if target < VRAM_START:
            m.code_end = 0  # the mapper may have switched banks


@outline_on_gpu
def copy_to_vram(m: Machine, source: int, place: int) -> None:
    """From ROM or WRAM. Indexed raw, so that a host's compiler can copy whole words."""
    if source < VRAM_START:
        start = rom_index(m, source)
        for byte in range(BLOCK_BYTES):
            m.raw_regions[place + byte] = m.rom[start + byte]
    else:
        start = RAW_WRAM + wram_index(m, source)
        for byte in range(BLOCK_BYTES):
            m.raw_regions[place + byte] = m.raw_regions[start + byte]
