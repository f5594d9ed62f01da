"""Numbers that several devices share."""

# Bits of IE and IF, most urgent first.
VBLANK_INTERRUPT = 0x01
STAT_INTERRUPT = 0x02
TIMER_INTERRUPT = 0x04
SERIAL_INTERRUPT = 0x08
JOYPAD_INTERRUPT = 0x10

# Bits of LCDC.
LCD_ON = 0x80
WINDOW_MAP = 0x40
WINDOW_ON = 0x20
UNSIGNED_TILES = 0x10
BACKGROUND_MAP = 0x08
TALL_SPRITES = 0x04
SPRITES_ON = 0x02
BACKGROUND_ON = 0x01

WIDTH = 160
HEIGHT = 144
LINE_CYCLES = 456
FRAME_CYCLES = 154 * LINE_CYCLES

# Later than any time. Times are moved back to 0 long before they come near it.
NEVER = 1 << 30
