"""What the reader and the writer agree on."""

from gbxcule.files.cartridge import ROM_BANK_SIZE, Cartridge
from gbxcule.files.pyboy_state.record import Record

FRAME_CYCLES = 70224
EI = 0xFB

# Values of `lcd_change`.
ENTER_HBLANK, VBLANK_LINE, ENTER_SEARCH, ENTER_DRAWING, ADVANCE_LY = range(5)
# `blank_shade` when the LCD shows a picture.
NOT_BLANK = 4

FLAG_BITS = {"zf": 7, "nf": 6, "hf": 5, "cf": 4}
CLOCK_FIELDS = (
    *("rtc_seconds", "rtc_minutes", "rtc_hours", "rtc_days"),
    *("rtc_halted", "rtc_carry", "rtc_cycles"),
)
MBC1_FIELDS = ("mbc1_low", "mbc1_high", "mbc1_mode")
# These have the same name and meaning in the record and in the machine.
SHARED_FIELDS = (
    *("a", "hl", "sp", "pc", "ime", "ei_delay", "halted", "int_enable", "int_flags"),
    *("boot_mapped", "dma_active", "dma_page", "dma_copied", "tima", "tma", "tac", "sc"),
    *("lcdc", "stat", "scy", "scx", "ly", "lyc", "bgp", "obp0", "obp1", "wy", "wx"),
    *("lcd_starting", "lcd_first_frame", "window_reached"),
    *("rom_bank", "ram_bank", "ram_enabled", "vram", "wram", "cart_ram"),
)


def code_at(address: int, state: Record, cartridge: Cartridge) -> int | None:
    """The byte at an address in ROM, WRAM or HRAM."""
    if address < 0x8000:
        bank = state["rom_bank"] % cartridge.rom_banks if address >= ROM_BANK_SIZE else 0
        is_boot_rom = state["boot_mapped"] and address < 0x100
        return None if is_boot_rom else cartridge.data[bank * ROM_BANK_SIZE + address % 0x4000]
    if 0xC000 <= address < 0xE000:
        is_banked = address >= 0xD000 and len(state["wram"]) > 0x2000
        bank = max(int(state["wram_bank"]), 1) if is_banked else 1
        return int(state["wram"][address - 0xC000 + (bank - 1) * 0x1000])
    return int(state["hram"][address - 0xFF80]) if 0xFF80 <= address < 0xFFFF else None
