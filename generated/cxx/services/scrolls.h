// Generated from the spec by `gbx-codegen build`. Edit the spec and run that again.

// ---- services/scrolls.py

#if MODULE_machine
// At the start of each frame of a step.
GBX_INLINE void begin_scrolls(Machine m, bool may_be_last) {
    m.rows_noted() = may_be_last ? 0 : NOT_NOTING;
}
#endif  // MODULE_machine

#if MODULE_access || MODULE_solo || MODULE_machine
GBX_INLINE bool is_scroll_noted(Machine m) {
    return is_given(m.line_scrolls()) ? true : (m.rows_noted() != NOT_NOTING);
}

GBX_INLINE void plain_plain_set_lcd_register(Machine m, int port, int value) {
    if ((port == 0x42) || (port == 0x43)) {
        note_scroll(m);
    }
    if (((port == 0x42) || (port == 0x43) || (port >= 0x4A)) && is_given(m.line_scrolls())) {
        note_lines(m);
    }
    plain_set_lcd_register(m, port, value);
}

GBX_INLINE void note_scroll(Machine m) {
    if (is_given(m.scrolls())) {
        while ((m.rows_noted() * 8) < m.lines_due()) {
            disturb(m);
            m.row_scrolls(m.rows_noted()) = present_scroll(m);
            m.rows_noted() += 1;
        }
    }
}
#endif  // MODULE_access || MODULE_solo || MODULE_machine

GBX_INLINE int present_scroll(Machine m) {
    return (m.scy() << 8) | m.scx();
}

#if MODULE_machine
// At the end of a step.
GBX_INLINE void report_scrolls(Machine m) {
    if (is_given(m.scrolls())) {
        int* rows = row_of(m.scrolls(), m.index(), TILE_ROWS);
        GBX_ROLLED for (int row = 0; row < TILE_ROWS; row += 1) {
            bool is_noted = (row < m.rows_noted()) && (m.rows_noted() != NOT_NOTING);
            rows[row] = (is_noted ? m.row_scrolls(row) : present_scroll(m)) | SCROLL_KNOWN;
        }
    }
}
#endif  // MODULE_machine

#if MODULE_access || MODULE_solo || MODULE_machine
GBX_INLINE void note_lines(Machine m) {
    int* lines = row_of(m.line_scrolls(), m.index(), HEIGHT);
    int scroll = (m.wy() << 24) | (m.wx() << 16) | present_scroll(m);
    GBX_ROLLED for (int line = m.lines_noted(), line_stop = due_end(m); line < line_stop; line += 1) {
        disturb(m);
        lines[line] = scroll;
    }
    disturb(m);
    m.lines_noted() = greater<int>(m.lines_noted(), m.lines_due());
}
#endif  // MODULE_access || MODULE_solo || MODULE_machine
