# Generated from the spec by `gbx-codegen build`. Edit the spec and run that again.
from ..prelude import *

# ---- services/scrolls.py


if MODULE_machine:
    # At the start of each frame of a step.
    @wp.func(inline=True)
    def begin_scrolls(m: Machine, may_be_last: bool):
        store_u8(in_head(m, AT_rows_noted, 0), 0, wp.where(may_be_last, 0, NOT_NOTING))


if MODULE_access or MODULE_solo or MODULE_machine:
    @wp.func(inline=True)
    def is_scroll_noted(m: Machine) -> bool:
        return wp.where(is_given(load_u64(shared_block(m), SHARED_line_scrolls / 8)), True, load_u8(in_head(m, AT_rows_noted, 0), 0) != NOT_NOTING)


    @wp.func(inline=True)
    def plain_plain_set_lcd_register(m: Machine, port: int, value: int):
        if (port == 0x42) or (port == 0x43):
            note_scroll(m)
        if ((port == 0x42) or (port == 0x43) or (port >= 0x4A)) and is_given(load_u64(shared_block(m), SHARED_line_scrolls / 8)):
            note_lines(m)
        plain_set_lcd_register(m, port, value)


    @wp.func(inline=True)
    def note_scroll(m: Machine):
        if is_given(load_u64(shared_block(m), SHARED_scrolls / 8)):
            while (load_u8(in_head(m, AT_rows_noted, 0), 0) * 8) < load_u8(in_head(m, AT_lines_due, 0), 0):
                disturb(m)
                store_u16(in_head(m, AT_row_scrolls, confine(load_u8(in_head(m, AT_rows_noted, 0), 0), 18) * 2), 0, present_scroll(m))
                store_u8(in_head(m, AT_rows_noted, 0), 0, load_u8(in_head(m, AT_rows_noted, 0), 0) + 1)


@wp.func(inline=True)
def present_scroll(m: Machine) -> int:
    return (load_u8(in_head(m, AT_scy, 0), 0) << 8) | load_u8(in_head(m, AT_scx, 0), 0)


if MODULE_machine:
    # At the end of a step.
    @wp.func(inline=True)
    def report_scrolls(m: Machine):
        if is_given(load_u64(shared_block(m), SHARED_scrolls / 8)):
            rows = row_of(load_u64(shared_block(m), SHARED_scrolls / 8), load_i32(in_head(m, AT_index, 0), 0), TILE_ROWS, 4)
            for row in range(0, TILE_ROWS):
                is_noted = (row < load_u8(in_head(m, AT_rows_noted, 0), 0)) and (load_u8(in_head(m, AT_rows_noted, 0), 0) != NOT_NOTING)
                store_i32(rows, row, (load_u16(in_head(m, AT_row_scrolls, confine(row, 18) * 2), 0) if is_noted else present_scroll(m)) | SCROLL_KNOWN)


if MODULE_access or MODULE_solo or MODULE_machine:
    @wp.func(inline=True)
    def note_lines(m: Machine):
        lines = row_of(load_u64(shared_block(m), SHARED_line_scrolls / 8), load_i32(in_head(m, AT_index, 0), 0), HEIGHT, 4)
        scroll = (load_u8(in_head(m, AT_wy, 0), 0) << 24) | (load_u8(in_head(m, AT_wx, 0), 0) << 16) | present_scroll(m)
        for line in range(load_u8(in_head(m, AT_lines_noted, 0), 0), due_end(m)):
            disturb(m)
            store_i32(lines, line, scroll)
        disturb(m)
        store_u8(in_head(m, AT_lines_noted, 0), 0, greater(load_u8(in_head(m, AT_lines_noted, 0), 0), load_u8(in_head(m, AT_lines_due, 0), 0)))
