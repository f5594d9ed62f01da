"""FF00-FFFF: which device answers at each port, and high RAM."""

from gameboy.colour.ports import PCM12, PCM34, colour_register, write_colour_port
from gameboy.colour.sound import catch_up_noise
from gameboy.dma import sync_dma
from gameboy.joypad import write_p1
from gameboy.lcd_ports import lcd_register, read_lcd, write_lcd
from gameboy.mappers import map_banks
from gameboy.scheduler import end_slice, end_watched_slice
from gameboy.serial import serial_register, sync_serial, write_serial
from gameboy.sound import sound_register, sync_sound, write_sound
from gameboy.timer import read_timer, timer_register, write_timer
from gbx_state import CGB, Machine
from language import outline, outline_on_host


@outline
def peek_port(m: Machine, port: int) -> int:
    """What a port holds, as of when its device was last brought up to date."""
    if port >= 0x80:
        return m.int_enable if port == 0xFF else m.hram[port - 0x80]
    if port >= 0x4C:
        return colour_register(m, port) if CGB else 0xFF
    if port >= 0x40:
        return lcd_register(m, port)
    if port >= 0x10:
        return sound_register(m, port - 0x10)
    match port:
        case 0x00:
            return m.p1
        case 0x01 | 0x02:
            return serial_register(m, port)
        case 0x04 | 0x05 | 0x06 | 0x07:
            return timer_register(m, port)
        case 0x0F:
            return m.int_flags | 0xE0
    return 0xFF


@outline_on_host
def read_port(m: Machine, port: int, lead: int) -> int:
    if m.dma_active:
        sync_dma(m, m.access + lead, lead)
    return read_device(m, port, lead)


def read_device(m: Machine, port: int, lead: int) -> int:
    if port == 0x00:
        return m.p1
    if 0x40 <= port < 0x4C:
        return read_lcd(m, port, m.access + lead)
    if 0x04 <= port < 0x08:
        return read_timer(m, port)
    if 0x10 <= port < 0x40 or (CGB and PCM12 <= port <= PCM34):
        sync_sound(m, m.access)
        if CGB and port == PCM34:
            catch_up_noise(m)
    elif port <= 0x02:
        sync_serial(m, m.access)
    return peek_port(m, port)


@outline_on_host
def write_port(m: Machine, port: int, value: int, lead: int) -> None:
    if m.dma_active:
        sync_dma(m, m.access + lead, lead)
    if port == 0x00:
        write_p1(m, value)
        end_watched_slice(m)
        return
    if port == 0xFF:
        end_slice(m)
        m.int_enable = value
    elif port >= 0x80:
        m.hram[port - 0x80] = value
    elif port >= 0x4C:
        # PyBoy: only these two values unmap the boot ROM.
        if port == 0x50 and m.boot_mapped and (value == 0x01 or value == 0x11):
            m.boot_mapped = False
            map_banks(m)
            end_watched_slice(m)
        elif CGB:
            write_colour_port(m, port, value, lead)
    elif port >= 0x40:
        write_lcd(m, port, value)
    elif port >= 0x10:
        write_sound(m, port - 0x10, value)
        end_watched_slice(m)
    elif port == 0x0F:
        end_slice(m)
        m.int_flags = value & 0x1F
    elif port <= 0x02:
        write_serial(m, port, value)
    elif 0x04 <= port < 0x08:
        write_timer(m, port, value)
    else:
        end_watched_slice(m)
