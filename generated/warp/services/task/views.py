# Generated from the spec by `gbx-codegen build`. Edit the spec and run that again.
from ...prelude import *

# ---- services/task/views.py


# PyBoy's game area: a tile map, with the sprites laid over it in the order of OAM.
@wp.func(inline=True)
def observe_tiles(thread: int, machines: Machines, area: TileArea, out: Address, share: Share):
    sprite = int(0)
    y = int(0)
    i = floor_div(thread, share.parts)
    if load_u8(share.chosen, i) == 0:
        return
    m = machine_at(machines, i)
    cells = row_of(out, i, wrapping_mul(area.height, area.width), 4)
    top = floor_div(wrapping_mul(floor_mod(thread, share.parts), area.height), share.parts)
    bottom = floor_div(wrapping_mul(floor_mod(thread, share.parts) + 1, area.height), share.parts)
    tile_map = map_row(m, area.of_window != 0, 0)
    for y in range(top, bottom):
        offsets_box = IntBox(0)
        if (area.follows_scroll != 0) and ((load_u8(in_head(m, AT_lcdc, 0), 0) & LCD_ON) != 0):
            rows = row_of(load_u64(shared_block(m), SHARED_scrolls / 8), i, TILE_ROWS, 4)
            noted = load_i32(rows, area.top + y)
            offsets_box.value = (noted - SCROLL_KNOWN) if ((noted & SCROLL_KNOWN) != 0) else present_scroll(m)
        entries = tile_map + (((area.top + y + (offsets_box.value >> 11)) & 31) * 32)
        row = row_of(cells, y, area.width, 4)
        left = (area.left + (offsets_box.value >> 3)) & 31
        unwrapped = lesser(area.width, 32 - left)
        read_tiles(row, m, entries + left, unwrapped)
        read_tiles(row_of(row, unwrapped, 1, 4), m, entries, area.width - unwrapped)
    for cell in range(wrapping_mul(top, area.width), wrapping_mul(bottom, area.width) if is_given(area.mapping) else 0):
        store_i32(cells, cell, load_i32(area.mapping, load_i32(cells, cell)))
    shown = wp.uint64(0)
    for sprite in range(0, OAM_ENTRIES):
        shown = shown | (wp.uint64(is_on_screen(m, sprite)) << wp.uint64(sprite & 63))
    while shown != wp.uint64(0):
        sprite = lowest_bit(shown)
        shown = shown & (shown - wp.uint64(1))
        x = (sprite_left(m, sprite) >> 3) - area.left
        for half in range(0, sprite_height(m) >> 3):
            y = ((sprite_top(m, sprite) >> 3) - area.top) + half
            if (top <= y) and (y < bottom) and ((0 <= x) and (x < area.width)):
                tile = mapped_tile(area, sprite_tile_number(m, sprite) + half)
                store_i32(cells, wrapping_mul(y, area.width) + x, tile + area.sprite_offset)


@wp.func(inline=True)
def read_tile_map(index: int, machines: Machines, of_window: int, out: Address):
    m = machine_at(machines, index)
    read_tiles(row_of(out, index, MAP_TILES, 4), m, map_row(m, of_window != 0, 0), MAP_TILES)


# Indexed raw, so that a host's compiler can read several at once.
@wp.func(inline=True)
def read_tiles(tiles: Address, m: Machine, entry: int, count: int):
    flip = tile_number_flip(m)
    for at in range(0, count):
        store_i32(tiles, at, tile_in_order(load_u8(in_region(m, AT_raw_regions + (RAW_VRAM + entry + at)), 0), flip))


@wp.func(inline=True)
def mapped_tile(area: TileArea, tile: int) -> int:
    if is_given(area.mapping):
        return load_i32(area.mapping, tile)
    else:
        return tile


@wp.func(inline=True)
def observe_sprites(thread: int, machines: Machines, out: Address, share: Share):
    i = floor_div(thread, share.parts)
    if load_u8(share.chosen, i) == 0:
        return
    m = machine_at(machines, i)
    for sprite in range(floor_mod(thread, share.parts), OAM_ENTRIES, share.parts):
        fields = row_of(out, (i * OAM_ENTRIES) + sprite, SPRITE_FIELDS, 4)
        store_i32(fields, 0, sprite_left(m, sprite))
        store_i32(fields, 1, sprite_top(m, sprite))
        store_i32(fields, 2, sprite_tile_number(m, sprite))
        store_i32(fields, 3, load_u8(in_region(m, AT_oam + (((4 * sprite) + 3) & 0xFF)), 0))
        store_i32(fields, 4, int(is_on_screen(m, sprite)))


@wp.func(inline=True)
def sprite_left(m: Machine, sprite: int) -> int:
    return load_u8(in_region(m, AT_oam + (((4 * sprite) + 1) & 0xFF)), 0) - 8


@wp.func(inline=True)
def sprite_top(m: Machine, sprite: int) -> int:
    return load_u8(in_region(m, AT_oam + ((4 * sprite) & 0xFF)), 0) - 16


@wp.func(inline=True)
def sprite_tile_number(m: Machine, sprite: int) -> int:
    if MODEL_dmg:
        in_second_bank = bool(False)
    if MODEL_cgb:
        in_second_bank = (load_u8(in_region(m, AT_oam + (((4 * sprite) + 3) & 0xFF)), 0) & 8) != 0
    return load_u8(in_region(m, AT_oam + (((4 * sprite) + 2) & 0xFF)), 0) + (wp.where(in_second_bank, TILES_IN_BANK, 0))


@wp.func(inline=True)
def is_on_screen(m: Machine, sprite: int) -> bool:
    top = sprite_top(m, sprite)
    left = sprite_left(m, sprite)
    return lesser(lesser(lesser(top + sprite_height(m), HEIGHT - top), left + 8), WIDTH - left) > 0


# A word for each byte, the highest bit first.
@wp.func(inline=True)
def observe_bits(thread: int, machines: Machines, place: int, length: int, out: Address, share: Share):
    i = floor_div(thread, share.parts)
    if load_u8(share.chosen, i) == 0:
        return
    m = machine_at(machines, i)
    bits = row_of(out, i, length, 8)
    for at in range(floor_mod(thread, share.parts), length, share.parts):
        store_u64(bits, at, spread(wp.uint64(peek_place(m, place + at)), 7) >> wp.uint64(7))


@wp.func(inline=True)
def observe_visits(thread: int, program: Program, near: Surroundings, out: Address, share: Share):
    i = floor_div(thread, share.parts)
    if load_u8(share.chosen, i) == 0:
        return
    values = values_of(program, i)
    table = table_of(program.tables, i, near.table)
    stride = wrapping_mul(near.width, near.scale)
    picture = row_of(out, i, wrapping_mul(wrapping_mul(near.height, near.scale), stride), 1)
    for y in range(floor_mod(thread, share.parts), near.height, share.parts):
        mark_taken(row_of(picture, wrapping_mul(y, near.scale), stride, 1), table, values, near, y)
    for y in range(floor_mod(thread, share.parts), near.height, share.parts):
        pixels = row_of(picture, wrapping_mul(y, near.scale), stride, 1)
        light_marked(pixels, table, values, near, y)
        for back in range(0, wp.where(near.scale > 1, near.width, 0)):
            x = (near.width - 1) - back
            brightness = load_u8(pixels, x)
            for column in range(wrapping_mul(x, near.scale), wrapping_mul(x + 1, near.scale)):
                store_u8(pixels, column, brightness)
        for line in range(1, near.scale):
            copy = row_of(pixels, line, stride, 1)
            for column in range(0, stride):
                store_u8(copy, column, load_u8(pixels, column))


# A first look, with no branch on what it finds, so that the waits for entries overlap.
@wp.func(inline=True)
def mark_taken(pixels: Address, table: Table, values: Address, near: Surroundings, y: int):
    row = row_of_cells(values, near, y)
    times = wp.where(decays(table), 2 * table.size, 0)
    for x in range(0, near.width):
        home = home_of(table, cell_at(values, near, row, x))
        is_taken = int((load_u64(table.taken, home >> 6) >> wp.uint64(home & 63 & 63)) & wp.uint64(1))
        store_u8(pixels, x, is_taken)
        prefetch_word(table.entries, wrapping_mul(is_taken, home))
        prefetch_word(table.entries, wrapping_mul(is_taken, home + times))


@wp.func(inline=True)
def light_marked(pixels: Address, table: Table, values: Address, near: Surroundings, y: int):
    row = row_of_cells(values, near, y)
    for x in range(0, near.width):
        if load_u8(pixels, x) != 0:
            memory = memory_of(table, find_entry(table, cell_at(values, near, row, x)))
            store_u8(pixels, x, float_to_int((wp.float64(255.0) * memory) + wp.float64(0.5)))


@wp.func(inline=True)
def row_of_cells(values: Address, near: Surroundings, y: int) -> CellRow:
    down = wp.uint64(y) - wp.uint64(near.height >> 1)
    after_x = hash_between(wp.uint64(0), values, near, near.across + 1, near.slot_count, down)
    left = whole_bits(load_f64(values, load_i32(near.slots, near.across) * MOMENTS)) - wp.uint64(near.width >> 1)
    return CellRow(after_x, left, down)


@wp.func(inline=True)
def cell_at(values: Address, near: Surroundings, row: CellRow, x: int) -> wp.uint64:
    cell = hash_on(row.after_x, row.left + wp.uint64(x))
    return hash_between(cell, values, near, 0, near.across, row.down)


# Take in these of a cell's values, with y moved `down`.
@wp.func(inline=True)
def hash_between(cell: wp.uint64, values: Address, near: Surroundings, first: int, end: int, down: wp.uint64) -> wp.uint64:
    for back in range(0, end - first):
        which = (end - 1) - back
        value = whole_bits(load_f64(values, load_i32(near.slots, which) * MOMENTS))
        cell = hash_on(cell, wp.where(which == near.down, value + down, value))
    return cell


# `slot` holds the last action plus one.
@wp.func(inline=True)
def observe_actions(i: int, program: Program, slot: int, length: int, out: Address, share: Share):
    if load_u8(share.chosen, i) == 0:
        return
    values = values_of(program, i)
    recent = row_of(out, i, length, 4)
    for at in range(0, length - 1):
        if share.fresh != 0:
            store_i32(recent, at, -1)
        else:
            store_i32(recent, at, load_i32(recent, at + 1))
    store_i32(recent, length - 1, float_to_int(load_f64(values, slot * MOMENTS)) - 1)
