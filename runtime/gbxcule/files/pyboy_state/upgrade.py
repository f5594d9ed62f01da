"""Give an older record the values that version 29 would have saved at the same moment."""

from gbxcule.files.cartridge import Cartridge
from gbxcule.files.pyboy_state.mapping import FRAME_CYCLES
from gbxcule.files.pyboy_state.record import Record

_LINE_CYCLES = 456
_VBLANK_LY = 144
_SERIAL_CYCLES = 1024


def upgrade(record: Record, cartridge: Cartridge) -> Record:
    absent = dict.fromkeys(("cycles", "ei_delay", "reload_phase", "dma_began", "dma_active"), 0)
    changes = _interrupts(record) | _lcd(record) | _serial(record, cartridge)
    return absent | record | changes | _banks(record, cartridge) | {"tac": record["tac"] & 7}


def _interrupts(record: Record) -> Record:
    if "int_flags" in record:
        return {"int_flags": record["int_flags"] & 0x1F}
    # Version 7 lost IF, but ended its frames just as it raised the VBlank interrupt.
    return {"int_flags": int(record["lcdc"] >= 0x80 and record["ly"] in (144, 145))}


def _lcd(record: Record) -> Record:
    """Modes had other lengths and frames another end, so rebuild the clock from LY and STAT."""
    clock = record.get("lcd_clock", 0) % FRAME_CYCLES
    stat = record["stat"] & 0x7C | 0x80
    if record["lcdc"] < 0x80 or record.get("lcd_starting"):
        target = 0 if record.get("lcd_starting") else FRAME_CYCLES
        idle = {"ly": 0, "stat": stat, "next_mode": 0, "lcd_phase": 0}
        return idle | {"lcd_clock": clock, "lcd_target": target}

    ly = min(record["ly"], 153)
    mode = 1 if ly >= _VBLANK_LY else {1: 2}.get(record["stat"] & 3, record["stat"] & 3)
    is_last_row = ly == _VBLANK_LY - 1
    advances_early = not (is_last_row or record.get("is_colour"))
    start, end, next_mode = {
        2: (0, 80, 3),
        3: (80, 252, 0),
        0: (252, _LINE_CYCLES - 4 * advances_early, 1 if is_last_row else 2),
        1: (0, _LINE_CYCLES, 1),
    }[mode]
    left = record["lcd_target"] - record["lcd_clock"] if "lcd_clock" in record else _LINE_CYCLES
    target = ly * _LINE_CYCLES + end
    return {
        "ly": ly,
        "stat": stat | mode,
        "lcd_clock": target - min(max(left, 1), end - start),
        "lcd_target": target,
        "next_mode": next_mode,
        "lcd_phase": int(next_mode == 2),
        "lcd_first_frame": 0,
        "window_reached": record["wy"] <= ly < _VBLANK_LY,
    }


def _serial(record: Record, cartridge: Cartridge) -> Record:
    """Before version 15 no transfer ever ran, and none should start by loading."""
    has_fast_clock = record.get("is_colour") and cartridge.allows_colour
    control = record.get("sc", int(record["io"][2])) | (0x7C if has_fast_clock else 0x7E)
    is_started = control & 0x81 == 0x81
    is_running = record.get("serial_running", 0) and is_started
    left = record["serial_target"] - record["serial_clock"] if is_running else 0
    return {
        "sc": control & 0x7F if is_started and not is_running else control,
        "serial_clock": 0,
        "serial_target": min(max(left, 0), _SERIAL_CYCLES),
    }


def _banks(record: Record, cartridge: Cartridge) -> Record:
    """Banks were saved as written, and wrapped at each access."""
    wiring, ram_bank = cartridge.wiring, record["ram_bank"]
    ram_bank = ram_bank if wiring.selects_register(ram_bank) else ram_bank % cartridge.ram_banks
    return {"rom_bank": wiring.rom_bank_in(record) % cartridge.rom_banks, "ram_bank": ram_bank}
