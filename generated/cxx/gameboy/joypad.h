// Generated from the spec by `gbx-codegen build`. Edit the spec and run that again.

// ---- gameboy/joypad.py

#if MODULE_solo || MODULE_machine
GBX_INLINE void set_buttons(Machine m, int buttons) {
    if ((buttons & ~m.buttons()) != 0) {
        m.int_flags() |= JOYPAD_INTERRUPT;
    }
    m.buttons() = buttons;
}
#endif  // MODULE_solo || MODULE_machine

GBX_INLINE void write_p1(Machine m, int value) {
    int selection = value & SELECT_LINES;
    int down = 0;
    if (selection == DIRECTIONS_SELECTED) {
        down = m.buttons() & 0x0F;
    } else if (selection == ACTIONS_SELECTED) {
        down = m.buttons() >> 4;
    }
    m.p1() = 0xCF ^ down;
}
