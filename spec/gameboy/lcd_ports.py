"""The LCD as the CPU meets it: its registers, and the times when it locks VRAM and OAM."""

from gameboy.colour.speed import in_cycles
from gameboy.constants import LCD_ON, WINDOW_ON
from gameboy.dma import start_dma
from gameboy.lcd import COINCIDENCE_SOURCE, SCANNING, TRANSFER, compare_lines, set_stat, tick_lcd
from gameboy.renderer import catch_up_picture
from gameboy.scheduler import end_slice, end_watched_slice
from gbx_state import CGB, Machine
from language import outline, outline_on_host


def look_at_lcd(m: Machine, time: int) -> None:
    """The CPU reaches for one of its registers, or for memory that it may have locked."""
    tick_lcd(m, time)


def lcd_register(m: Machine, port: int) -> int:
    match port:
        case 0x40:
            return m.lcdc
        case 0x41:
            return m.stat
        case 0x42:
            return m.scy
        case 0x43:
            return m.scx
        case 0x44:
            return m.ly
        case 0x45:
            return m.lyc
        case 0x46:
            return m.dma_page
        case 0x47:
            return m.bgp
        case 0x48:
            return m.obp0
        case 0x49:
            return m.obp1
        case 0x4A:
            return m.wy
    return m.wx


def look_at_lcd_register(m: Machine, time: int) -> None:
    look_at_lcd(m, time)


def read_lcd(m: Machine, port: int, time: int) -> int:
    look_at_lcd_register(m, time)
    if port == 0x41 and m.stat_hides_mode:
        # PyBoy: this follows switching on, if LYC was written while the LCD was off.
        m.stat_hides_mode = False
        return m.stat & 0xFC
    return lcd_register(m, port)


@outline_on_host
def write_lcd(m: Machine, port: int, value: int) -> None:
    if port == 0x41 or port == 0x46 or (port == 0x40 and (m.lcdc ^ value) & LCD_ON):
        end_slice(m)
    look_at_lcd(m, m.access)
    if port != 0x41 and port != 0x45 and m.drawing and value != lcd_register(m, port):
        catch_up_picture(m)
    if port != 0x44:
        set_lcd_register(m, port, value)
        end_watched_slice(m)


def set_lcd_register(m: Machine, port: int, value: int) -> None:
    match port:
        case 0x40:
            write_lcdc(m, value)
        case 0x41:
            # PyBoy: a write to STAT raises no spurious interrupt.
            set_stat(m, m.stat & 0x87 | value & 0x78)
        case 0x42:
            m.scy = value
        case 0x43:
            m.scx = value
        case 0x45:
            m.lyc = value
            if m.lcdc & LCD_ON:
                compare_lines(m)
            else:
                m.lyc_set_while_off = True
        case 0x46:
            start_dma(m, value)
        case 0x47:
            m.bgp = value
        case 0x48:
            m.obp0 = value
        case 0x49:
            m.obp1 = value
        case 0x4A:
            m.wy = value
        case 0x4B:
            m.wx = value


def write_lcdc(m: Machine, value: int) -> None:
    switched = (m.lcdc ^ value) & LCD_ON
    if CGB and not m.monochrome and m.lcdc & ~value & WINDOW_ON:
        m.window_reached = False
        m.window_top = 0xFF
    m.lcdc = value
    if not switched:
        return
    m.lcd_next = m.access
    if value & LCD_ON:
        m.lcd_starting = True
        m.lcd_first_frame = True
        if m.lyc_set_while_off:
            m.lyc_set_while_off = False
            m.stat_hides_mode = not CGB or m.monochrome
        if m.stat & COINCIDENCE_SOURCE:
            compare_lines(m)
    else:
        m.lcd_origin = m.access
        m.stat &= 0xFC
        m.ly = 0


def mode_at(m: Machine, time: int) -> int:
    """The mode that a locked access meets. It is 0 while the LCD is off."""
    look_at_lcd(m, time)
    return m.stat & 3 if m.lcdc & LCD_ON else 0


def mode_is_ending(m: Machine, time: int) -> bool:
    return 0 <= m.lcd_next - time <= in_cycles(m, 4)


@outline
def vram_read_locked(m: Machine, time: int) -> bool:
    mode = mode_at(m, time)
    return mode == TRANSFER or (mode == SCANNING and mode_is_ending(m, time))


def vram_write_locked(m: Machine, time: int) -> bool:
    return mode_at(m, time) == TRANSFER


def oam_read_locked(m: Machine, time: int) -> bool:
    if mode_at(m, time) >= SCANNING:
        return True
    return m.lcdc & LCD_ON != 0 and m.lcd_first_frame and m.lcd_change == SCANNING


def oam_write_locked(m: Machine, time: int) -> bool:
    mode = mode_at(m, time)
    if mode == SCANNING:
        return not (m.lcd_first_frame and mode_is_ending(m, time))
    return mode == TRANSFER
