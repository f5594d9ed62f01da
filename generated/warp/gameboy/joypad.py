# Generated from the spec by `gbx-codegen build`. Edit the spec and run that again.
from ..prelude import *

# ---- gameboy/joypad.py


if MODULE_solo or MODULE_machine:
    @wp.func(inline=True)
    def set_buttons(m: Machine, buttons: int):
        if (buttons & ~load_u8(in_head(m, AT_buttons, 0), 0)) != 0:
            store_u8(in_head(m, AT_int_flags, 0), 0, load_u8(in_head(m, AT_int_flags, 0), 0) | JOYPAD_INTERRUPT)
        store_u8(in_head(m, AT_buttons, 0), 0, buttons)


@wp.func(inline=True)
def write_p1(m: Machine, value: int):
    selection = value & SELECT_LINES
    down_box = IntBox(0)
    if selection == DIRECTIONS_SELECTED:
        down_box.value = load_u8(in_head(m, AT_buttons, 0), 0) & 0x0F
    elif selection == ACTIONS_SELECTED:
        down_box.value = load_u8(in_head(m, AT_buttons, 0), 0) >> 4
    store_u8(in_head(m, AT_p1, 0), 0, 0xCF ^ down_box.value)
