"""The colour machine's DMA into VRAM, in blocks of 16 bytes: all at once, or during mode 0."""

from gameboy.bus import read_slowly, write_memory
from gameboy.colour.speed import in_dots
from gameboy.constants import LCD_ON, NEVER
from gameboy.lcd import (
    HBLANK,
    LAST_LINE,
    SCANNING_CYCLES,
    TRANSFER,
    USUAL_TRANSFER_CYCLES,
    mode_3_delay,
)
from gameboy.memory import CARTRIDGE_RAM_START, PORTS_START, VRAM_START
from gameboy.scheduler import end_slice, end_watched_slice
from gbx_state import Machine
from language import outline, outline_on_host

BLOCK_BYTES = 16
IN_HBLANK = 0x80  # as written to HDMA5
HDMA_DONE = 0xFF
HDMA_STOPPED = 0x80
# PyBoy: a block holds the CPU for this long at either speed, and the next follows at once if it is
# still mode 0.
BLOCK_CYCLES = 206


def write_hdma(m: Machine, port: int, value: int, lead: int) -> None:
    match port:
        case 0x51:
            m.hdma_source = value << 8 | m.hdma_source & 0xFF
        case 0x52:
            m.hdma_source = m.hdma_source & 0xFF00 | value & 0xF0
        case 0x53:
            m.hdma_target = VRAM_START | (value & 0x1F) << 8 | m.hdma_target & 0xFF
        case 0x54:
            m.hdma_target = m.hdma_target & 0xFF00 | value & 0xF0
        case 0x55:
            start_hdma(m, value, lead)


def start_hdma(m: Machine, value: int, lead: int) -> None:
    if value & IN_HBLANK:
        end_slice(m)
        m.hdma_length = value ^ IN_HBLANK
        if not m.hdma_active:
            m.hdma_active = True
            if not m.lcdc & LCD_ON:
                copy_hblank_block(m, lead)
    elif m.hdma_active:
        m.hdma_active = False
        m.hdma_length = HDMA_STOPPED
    else:
        # PyBoy: this takes no time, and runs on past the end of VRAM.
        for _ in range(value + 1):
            copy_block(m, m.hdma_target & 0xFFF0, lead)
        m.hdma_length = HDMA_DONE
    end_watched_slice(m)


def is_hblank_block_due(m: Machine) -> bool:
    return m.hdma_active and not m.halted and m.lcdc & LCD_ON != 0 and m.stat & 3 == HBLANK


@outline_on_host
def copy_hblank_block(m: Machine, lead: int) -> None:
    copy_block(m, VRAM_START | m.hdma_target & 0x1FF0, lead)
    if m.hdma_target == CARTRIDGE_RAM_START:
        m.hdma_target = VRAM_START
    if m.hdma_source == VRAM_START:
        m.hdma_source = CARTRIDGE_RAM_START
    m.hdma_active = m.hdma_length != 0
    m.hdma_length -= 1


@outline
def copy_block(m: Machine, target: int, lead: int) -> None:
    copy_bytes(m, target, lead)
    m.hdma_source += BLOCK_BYTES
    m.hdma_target += BLOCK_BYTES


def copy_bytes(m: Machine, target: int, lead: int) -> None:
    for byte in range(BLOCK_BYTES):
        value = read_slowly(m, m.hdma_source & 0xFFF0 | byte, m.access - m.now, lead)
        if target < PORTS_START:
            write_memory(m, target + byte, value, lead)


def hdma_deadline(m: Machine) -> int:
    """When a slice ends for the sake of a running transfer, if that is before the LCD's change."""
    # PyBoy: the dots until mode 0 are taken for cycles, which is too soon at double speed.
    dots = in_dots(m, m.lcd_next - m.now)
    if m.stat & 3 == HBLANK:
        return m.now
    if m.stat & 3 == TRANSFER:
        return m.now + dots
    if m.ly == LAST_LINE:
        return m.now + dots + SCANNING_CYCLES + USUAL_TRANSFER_CYCLES + mode_3_delay(m, 0)
    return NEVER
