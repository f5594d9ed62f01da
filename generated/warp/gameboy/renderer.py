# Generated from the spec by `gbx-codegen build`. Edit the spec and run that again.
from ..prelude import *

# ---- gameboy/renderer.py


if MODEL_dmg:
    # Where a span's low plane is in `picture`. Its high plane follows.
    @wp.func(inline=True)
    def span_index(line: int, span: int) -> int:
        return ((line * SPANS) + span) * 2


if (MODEL_dmg) or (MODEL_cgb and MODULE_task):
    @wp.func(inline=True)
    def fill(bit: int) -> wp.uint64:
        return wp.uint64(0) - wp.uint64(bit & 1)


@wp.func(inline=True)
def choose(mask: wp.uint64, where_set: wp.uint64, where_clear: wp.uint64) -> wp.uint64:
    return where_clear ^ ((where_clear ^ where_set) & mask)


if (MODEL_dmg and (MODULE_access or MODULE_machine or MODULE_task)) or (MODEL_cgb):
    # The eight pixels of a plane's `word`th byte from the top, each in the top bit of a byte.
    @wp.func(inline=True)
    def spread(plane: wp.uint64, word: int) -> wp.uint64:
        return (((plane >> wp.uint64((56 - (8 * word)) & 63)) & wp.uint64(0xFF)) * wp.uint64(0x8040201008040201)) & wp.uint64(0x8080808080808080)


if MODEL_dmg and (MODULE_access or MODULE_solo or MODULE_machine):
    # The low plane of these colours' shades. For the high plane, pass `palette >> 1`.
    @wp.func(inline=True)
    def shade_plane(low: wp.uint64, high: wp.uint64, palette: int) -> wp.uint64:
        lighter = choose(low, fill(palette >> 2), fill(palette))
        darker = choose(low, fill(palette >> 6), fill(palette >> 4))
        return choose(high, darker, lighter)


if MODULE_solo or MODULE_machine:
    @wp.func(inline=True)
    def begin_picture(m: Machine):
        store_u8(in_head(m, AT_lines_due, 0), 0, 0)
        store_u8(in_head(m, AT_lines_drawn, 0), 0, 0)
        store_u8(in_head(m, AT_window_line, 0), 0, 0)
        store_u8(in_head(m, AT_window_top, 0), 0, wp.where(load_bool(in_head(m, AT_window_reached, 0), 0), 0, 0xFF))


if MODULE_access or MODULE_solo or MODULE_machine:
    # Call this before changing anything that the lines that are due would show.
    @wp.func(inline=True)
    def catch_up_picture(m: Machine):
        if load_bool(in_head(m, AT_drawing, 0), 0) and (load_u8(in_head(m, AT_lines_drawn, 0), 0) < load_u8(in_head(m, AT_lines_due, 0), 0)):
            draw_due_lines(m)


    # Each pass is a call of its own, so that a GPU needs the registers of only one.
    @wp.func(inline=False)
    def draw_due_lines(m: Machine):
        if MODEL_dmg:
            gather_sprite_tops(m)
            fill_lines(m, load_u8(in_head(m, AT_lines_drawn, 0), 0), layers_first(m), load_u8(in_head(m, AT_bgp, 0), 0))
            draw_layer(m, BACKGROUND)
            if window_first(m) < due_end(m):
                draw_layer(m, WINDOW)
            draw_sprites(m)
            store_u8(in_head(m, AT_window_line, 0), 0, load_u8(in_head(m, AT_window_line, 0), 0) + (due_end(m) - window_first(m)))
            store_u8(in_head(m, AT_lines_drawn, 0), 0, load_u8(in_head(m, AT_lines_due, 0), 0))
        if MODEL_cgb:
            draw_due_colour_lines(m)


    @wp.func(inline=True)
    def due_end(m: Machine) -> int:
        return lesser(load_u8(in_head(m, AT_lines_due, 0), 0), HEIGHT)


    # The first due line that has the window, or else the end of them.
    @wp.func(inline=True)
    def window_first(m: Machine) -> int:
        has_window = ((load_u8(in_head(m, AT_lcdc, 0), 0) & WINDOW_ON) != 0) and ((load_u8(in_head(m, AT_wx, 0), 0) - 7) < WIDTH)
        return lesser(greater(wp.where(has_window, load_u8(in_head(m, AT_window_top, 0), 0), HEIGHT), load_u8(in_head(m, AT_lines_drawn, 0), 0)), due_end(m))


    @wp.func(inline=True)
    def layers_first(m: Machine) -> int:
        if (load_u8(in_head(m, AT_lcdc, 0), 0) & BACKGROUND_ON) != 0:
            return load_u8(in_head(m, AT_lines_drawn, 0), 0)
        else:
            return window_first(m)


if MODEL_dmg and (MODULE_access or MODULE_solo or MODULE_machine):
    @wp.func(inline=True)
    def fill_lines(m: Machine, first: int, end: int, shade: int):
        for place in range(first * SPANS, end * SPANS):
            store_u64(in_head(m, AT_picture, confine(2 * place, 864) * 8), 0, fill(shade))
            store_u64(in_head(m, AT_picture, confine((2 * place) + 1, 864) * 8), 0, fill(shade >> 1))


if MODULE_machine:
    @wp.func(inline=True)
    def finish_picture(m: Machine):
        if MODEL_dmg:
            catch_up_picture(m)
            if (load_u8(in_head(m, AT_blank_shade, 0), 0) != SHOWS_PICTURE) and (not load_bool(in_head(m, AT_stopped, 0), 0)):
                fill_lines(m, 0, HEIGHT, load_u8(in_head(m, AT_blank_shade, 0), 0))
        if MODEL_cgb:
            finish_colour_picture(m)


if MODULE_access or MODULE_solo or MODULE_machine:
    # The point of its tile map that is at the screen's left edge.
    @wp.func(inline=True)
    def layer_x(m: Machine, is_window: bool) -> int:
        return wp.where(is_window, 7 - load_u8(in_head(m, AT_wx, 0), 0), load_u8(in_head(m, AT_scx, 0), 0))


    @wp.func(inline=True)
    def layer_y(m: Machine, is_window: bool, line: int) -> int:
        return line + ((load_u8(in_head(m, AT_window_line, 0), 0) - window_first(m)) if is_window else load_u8(in_head(m, AT_scy, 0), 0))


# Where its 32 tile numbers are in VRAM.
@wp.func(inline=True)
def map_row(m: Machine, is_window: bool, y: int) -> int:
    second_map = load_u8(in_head(m, AT_lcdc, 0), 0) & (wp.where(is_window, WINDOW_MAP, BACKGROUND_MAP))
    return (wp.where(second_map != 0, 0x1C00, 0x1800)) + (((y >> 3) & 31) * 32)


# Flipping the top bit puts signed tile numbers in order, from 8800 up.
@wp.func(inline=True)
def tile_number_flip(m: Machine) -> int:
    return wp.where((load_u8(in_head(m, AT_lcdc, 0), 0) & UNSIGNED_TILES) != 0, 0, 0x80)


# Which of VRAM's tiles a map's entry names.
@wp.func(inline=True)
def tile_in_order(number: int, flip: int) -> int:
    return (number ^ flip) + flip


if MODEL_dmg and (MODULE_access or MODULE_solo or MODULE_machine):
    @wp.func(inline=False)
    def draw_layer(m: Machine, layer: int):
        is_window = layer == WINDOW
        line = window_first(m) if is_window else layers_first(m)
        end = due_end(m) if (is_window or (load_u8(in_head(m, AT_wx, 0), 0) > 7)) else window_first(m)
        x = layer_x(m, is_window)
        y = layer_y(m, is_window, line)
        while line < end:
            first_row = y & 7
            end_row = lesser((first_row + end) - line, 8)
            for span in range(0, SPANS):
                if (x + (span * 64) + 64) > 0:
                    entry = map_row(m, is_window, y) + (((x >> 3) + (8 * span)) & 31)
                    fetch_tiles(m, entry, span, first_row, end_row)
            paint_rows(m, line - first_row, first_row, end_row, x)
            line = line + (end_row - first_row)
            y = y + (end_row - first_row)


    @wp.func(inline=True)
    def tiles_in(span: int) -> int:
        return lesser(MOST_TILES - (8 * span), 8)


    # Into `tile_rows`, from this entry of a map on.
    @wp.func(inline=True)
    def plain_fetch_tiles(m: Machine, entry: int, span: int, first_row: int, end_row: int):
        count = tiles_in(span)
        flip = tile_number_flip(m)
        numbers_box = WordBox(wp.uint64(0))
        for tile in range(0, 8):
            if tile < count:
                numbers_box.value = numbers_box.value | (wp.uint64(load_u8(in_region(m, AT_vram + (((entry & ~31) | ((entry + tile) & 31)) & 0x1FFF)), 0)) << wp.uint64((56 - (8 * tile)) & 63))
        numbers_box.value = numbers_box.value ^ (wp.uint64(flip) * EACH_BYTE)
        for byte in range(2 * first_row, 2 * end_row):
            plane_box = WordBox(wp.uint64(0))
            for tile in range(0, 8):
                if tile < count:
                    start = (int((numbers_box.value >> wp.uint64((56 - (8 * tile)) & 63)) & wp.uint64(0xFF)) + flip) * TILE_BYTES
                    plane_box.value = plane_box.value | (wp.uint64(load_u8(in_region(m, AT_vram + ((start + byte) & 0x1FFF)), 0)) << wp.uint64((56 - (8 * tile)) & 63))
            store_u64(in_head(m, AT_tile_rows, confine((span * TILE_BYTES) + byte, 48) * 8), 0, plane_box.value)


    @wp.func(inline=True)
    def scrolled(m: Machine, span: int, row: int, plane: int, x: int) -> wp.uint64:
        word = (span * TILE_BYTES) + ((row & 7) * 2) + plane
        beyond = wp.where(span < (SPANS - 1), (load_u64(in_head(m, AT_tile_rows, confine(word + TILE_BYTES, 48) * 8), 0) >> wp.uint64(1)) >> wp.uint64((63 - (x & 7)) & 63), wp.uint64(0))
        return (load_u64(in_head(m, AT_tile_rows, confine(word, 48) * 8), 0) << wp.uint64(x & 7 & 63)) | beyond


    # Counting spans from the picture's start. A compiler can see that it needs no check.
    @wp.func(inline=True)
    def first_place(line: int) -> int:
        return lesser(line & 0xFF, HEIGHT - 1) * SPANS


    @wp.func(inline=True)
    def plain_paint_rows(m: Machine, top: int, first_row: int, end_row: int, x: int):
        palette = load_u8(in_head(m, AT_bgp, 0), 0)
        for span in range(0, SPANS):
            left = -x - (span * 64)
            for row in range(wp.where(left < 64, first_row, end_row), end_row):
                low = scrolled(m, span, row, 0, x)
                high = scrolled(m, span, row, 1, x)
                paint_span(m, first_place(top + row) + span, left, low, high, palette)


    # Inlined, the palette's masks would hold 16 of a GPU's registers throughout the layer.
    @wp.func(inline=False)
    def paint_span(m: Machine, place: int, left: int, low: wp.uint64, high: wp.uint64, palette: int):
        low_shades = shade_plane(low, high, palette)
        high_shades = shade_plane(low, high, palette >> 1)
        if left > 0:
            paint(m, place, ALL_PIXELS >> wp.uint64(left & 63), low_shades, high_shades)
        else:
            store_u64(in_head(m, AT_picture, confine(2 * place, 864) * 8), 0, low_shades)
            store_u64(in_head(m, AT_picture, confine((2 * place) + 1, 864) * 8), 0, high_shades)


    @wp.func(inline=True)
    def paint(m: Machine, place: int, covered: wp.uint64, low: wp.uint64, high: wp.uint64):
        old_low = load_u64(in_head(m, AT_picture, confine(2 * place, 864) * 8), 0)
        old_high = load_u64(in_head(m, AT_picture, confine((2 * place) + 1, 864) * 8), 0)
        store_u64(in_head(m, AT_picture, confine(2 * place, 864) * 8), 0, choose(covered, low, old_low))
        store_u64(in_head(m, AT_picture, confine((2 * place) + 1, 864) * 8), 0, choose(covered, high, old_high))


    # Of the eight pixels from `x` on, those that are not colour 0.
    @wp.func(inline=True)
    def opaque_in_layer(m: Machine, is_window: bool, line: int, x: int) -> int:
        y = layer_y(m, is_window, line)
        point = x + layer_x(m, is_window)
        flip = tile_number_flip(m)
        pixels = int(0)
        for column in range(0, 2):
            number = load_u8(in_region(m, AT_vram + ((map_row(m, is_window, y) + (((point >> 3) + column) & 31)) & 0x1FFF)), 0)
            start = (tile_in_order(number, flip) * TILE_BYTES) + (2 * (y & 7))
            pixels = (pixels << 8) | load_u8(in_region(m, AT_vram + (start & 0x1FFF)), 0) | load_u8(in_region(m, AT_vram + ((start + 1) & 0x1FFF)), 0)
        return (pixels >> ((8 - (point & 7)) & 31)) & 0xFF


    # Of the eight from `x` on, those that hide a sprite that is behind the background.
    @wp.func(inline=False)
    def hiding_pixels(m: Machine, line: int, x: int) -> int:
        if line < layers_first(m):
            return 0xFF
        pixels_box = IntBox(opaque_in_layer(m, False, line, x))
        if line >= window_first(m):
            in_window = 0xFF >> (lesser(greater((load_u8(in_head(m, AT_wx, 0), 0) - 7) - x, 0), 8) & 31)
            pixels_box.value = (pixels_box.value & ~in_window) | (opaque_in_layer(m, True, line, x) & in_window)
        return pixels_box.value


    @wp.func(inline=False)
    def draw_sprites(m: Machine):
        sprites = sprites_crossing(m, load_u8(in_head(m, AT_lines_drawn, 0), 0), due_end(m))
        is_crowded = count_bits(sprites) > SPRITES_PER_LINE
        while sprites != wp.uint64(0):
            sprite = rearmost_sprite(m, sprites)
            sprites = sprites ^ (wp.uint64(1) << wp.uint64(sprite & 63))
            if (0 < sprite_x(m, sprite)) and (sprite_x(m, sprite) < (WIDTH + 8)):
                draw_sprite(m, sprite, rows_shown(m, sprite, is_crowded))


    # The one furthest right, and of those the last in OAM.
    @wp.func(inline=True)
    def rearmost_sprite(m: Machine, sprites: wp.uint64) -> int:
        rank = int(0)
        while sprites != wp.uint64(0):
            sprite = lowest_bit(sprites)
            sprites = sprites & (sprites - wp.uint64(1))
            rank = greater(rank, (sprite_x(m, sprite) << 8) | sprite)
        return rank & 0xFF


if MODULE_access or MODULE_solo or MODULE_machine:
    # Reverse each of two bytes.
    @wp.func(inline=True)
    def mirror(bits: int) -> int:
        bits = ((bits >> 4) & 0x0F0F) | ((bits & 0x0F0F) << 4)
        bits = ((bits >> 2) & 0x3333) | ((bits & 0x3333) << 2)
        return ((bits >> 1) & 0x5555) | ((bits & 0x5555) << 1)


    @wp.func(inline=False)
    def is_crowded_out(m: Machine, sprite: int, first: int, end: int) -> bool:
        earlier = sprites_crossing(m, first, end) & ((wp.uint64(1) << wp.uint64(sprite & 63)) - wp.uint64(1))
        return count_bits(earlier) >= SPRITES_PER_LINE


    # A bit for each of its rows that is on a due line, and among that line's ten.
    @wp.func(inline=True)
    def rows_shown(m: Machine, sprite: int, is_crowded: bool) -> int:
        top = -sprite_row(m, sprite, 0)
        first = greater(load_u8(in_head(m, AT_lines_drawn, 0), 0), top)
        end = lesser(due_end(m), top + sprite_height(m))
        rows_box = IntBox((1 << ((end - top) & 31)) - (1 << ((first - top) & 31)))
        if is_crowded and (sprite >= SPRITES_PER_LINE) and is_crowded_out(m, sprite, first, end):
            for line in range(first, end):
                rows_box.value = rows_box.value ^ (int(is_crowded_out(m, sprite, line, line + 1)) << ((line - top) & 31))
        return rows_box.value


if MODEL_dmg and (MODULE_access or MODULE_solo or MODULE_machine):
    # Put eight pixels at `x` in a span. What sticks out comes round to its left edge.
    @wp.func(inline=True)
    def place_pixels(pixels: int, x: int) -> wp.uint64:
        return (wp.uint64(pixels) << wp.uint64((56 - x) & 63)) | (wp.uint64(pixels) >> wp.uint64((x - 56) & 63))


    @wp.func(inline=True)
    def solid_row(shade: int) -> int:
        return (((shade & 3) * 0x81) & 0x101) * 0xFF


    # Of a sprite, whose colour 0 is never seen.
    @wp.func(inline=True)
    def shade_row(planes: int, palette: int) -> int:
        low = (planes & 0xFF) * 0x101
        high = (planes >> 8) * 0x101
        darker = (solid_row(palette >> 6) & low) | (solid_row(palette >> 4) & ~low)
        return (darker & high) | (solid_row(palette >> 2) & ~high)


if MODULE_access or MODULE_solo or MODULE_machine:
    @wp.func(inline=True)
    def sprite_tile(m: Machine, sprite: int) -> int:
        return load_u8(in_region(m, AT_oam + (((4 * sprite) + 2) & 0xFF)), 0) & (wp.where(sprite_height(m) == 16, 0xFE, 0xFF))


if MODEL_dmg and (MODULE_access or MODULE_solo or MODULE_machine):
    @wp.func(inline=True)
    def draw_sprite(m: Machine, sprite: int, rows: int):
        x = sprite_x(m, sprite) - 8
        attributes = load_u8(in_region(m, AT_oam + (((4 * sprite) + 3) & 0xFF)), 0)
        height = sprite_height(m)
        tile = sprite_tile(m, sprite)
        flip = wp.where((attributes & FLIP_Y) != 0, height - 1, 0)
        palette = wp.where((attributes & SECOND_PALETTE) != 0, load_u8(in_head(m, AT_obp1, 0), 0), load_u8(in_head(m, AT_obp0, 0), 0))
        top = -sprite_row(m, sprite, 0)
        while rows != 0:
            row = lowest_bit(wp.uint64(rows))
            rows = rows & (rows - 1)
            start = (tile * TILE_BYTES) + ((row ^ flip) * 2)
            planes_box = IntBox(load_u8(in_region(m, AT_vram + (start & 0x1FFF)), 0) | (load_u8(in_region(m, AT_vram + ((start + 1) & 0x1FFF)), 0) << 8))
            if (attributes & FLIP_X) != 0:
                planes_box.value = mirror(planes_box.value)
            opaque_box = IntBox((planes_box.value | (planes_box.value >> 8)) & 0xFF)
            if (attributes & BEHIND_BACKGROUND) != 0:
                opaque_box.value = opaque_box.value & ~hiding_pixels(m, top + row, x)
            shown = place_pixels(opaque_box.value, x)
            planes_box.value = shade_row(planes_box.value, palette)
            low = place_pixels(planes_box.value & 0xFF, x)
            high = place_pixels(planes_box.value >> 8, x)
            for side in range(0, 2):
                covered = shown & ((ALL_PIXELS >> wp.uint64(x & 63)) ^ fill(side))
                if (covered != wp.uint64(0)) and ((x + (side * 8)) >= 0):
                    paint(m, ((top + row) * SPANS) + (x >> 6) + side, covered, low, high)
