# Generated from the spec by `gbx-codegen build`. Edit the spec and run that again.
from ...prelude import *

# ---- gameboy/colour/renderer.py


if MODULE_access or MODULE_solo or MODULE_machine:
    @wp.func(inline=True)
    def draw_due_colour_lines(m: Machine):
        gather_sprite_tops(m)
        keep_palettes(m, load_u8(in_head(m, AT_lines_drawn, 0), 0), due_end(m))
        attributes = draw_colour_layers(m)
        draw_colour_sprites(m, (attributes & BEFORE_SPRITES) != 0)
        store_u8(in_head(m, AT_window_line, 0), 0, load_u8(in_head(m, AT_window_line, 0), 0) + (due_end(m) - window_first(m)))
        store_u8(in_head(m, AT_lines_drawn, 0), 0, load_u8(in_head(m, AT_lines_due, 0), 0))


if MODULE_machine:
    @wp.func(inline=False)
    def finish_colour_picture(m: Machine):
        catch_up_picture(m)
        if (load_u8(in_head(m, AT_blank_shade, 0), 0) != SHOWS_PICTURE) and (not load_bool(in_head(m, AT_stopped, 0), 0)):
            keep_blank_palettes(m)
            fill_colour_lines(m, 0, HEIGHT, load_u8(in_head(m, AT_blank_shade, 0), 0))
        for margin in range(0, HEIGHT + 1):
            store_u64(in_head(m, AT_pixels, confine(margin * LINE_STRIDE, 3025) * 8), 0, wp.uint64(0))


@wp.func(inline=True)
def word_index(line: int, word: int) -> int:
    return (line * LINE_STRIDE) + word + 1


if MODULE_access or MODULE_solo or MODULE_machine:
    @wp.func(inline=True)
    def fill_colour_lines(m: Machine, first: int, end: int, pixel: int):
        for index in range(word_index(first, 0), word_index(end, 0)):
            store_u64(in_head(m, AT_pixels, confine(index, 3025) * 8), 0, wp.uint64(pixel) * EACH_BYTE)


    # Each product makes a choice for all eight.
    @wp.func(inline=True)
    def row_of_pixels(planes: int, inks: wp.uint64) -> wp.uint64:
        low = spread(wp.uint64(planes & 0xFF), 7) >> wp.uint64(7)
        high = spread(wp.uint64(planes >> 8), 7) >> wp.uint64(7)
        changes = (low * ((inks >> wp.uint64(8)) & wp.uint64(0xFF))) ^ (high * ((inks >> wp.uint64(16)) & wp.uint64(0xFF))) ^ ((low & high) * (inks >> wp.uint64(24)))
        return ((inks & wp.uint64(0xFF)) * EACH_BYTE) ^ changes


    @wp.func(inline=True)
    def tile_start(tile: int, attributes: int) -> int:
        return (tile * TILE_BYTES) + (wp.where((attributes & SECOND_BANK) != 0, VRAM_BANK_SIZE, 0))


    @wp.func(inline=True)
    def flipped_row(m: Machine, tile: int, row: int, height: int, attributes: int) -> int:
        start = tile_start(tile, attributes) + (2 * (row ^ (wp.where((attributes & FLIP_Y) != 0, height - 1, 0))))
        planes = load_u8(in_region(m, AT_vram + (start & 0x3FFF)), 0) | (load_u8(in_region(m, AT_vram + ((start + 1) & 0x3FFF)), 0) << 8)
        if (attributes & FLIP_X) != 0:
            return mirror(planes)
        else:
            return planes


    @wp.func(inline=True)
    def tile_attributes(m: Machine, entry: int) -> int:
        return wp.where(load_bool(in_head(m, AT_monochrome, 0), 0), 0, load_u8(in_region(m, AT_vram + ((VRAM_BANK_SIZE + entry) & 0x3FFF)), 0))


    # Returns every attribute that some tile had.
    @wp.func(inline=False)
    def draw_colour_layers(m: Machine) -> int:
        seen = int(0)
        line_box = IntBox(load_u8(in_head(m, AT_lines_drawn, 0), 0))
        if load_bool(in_head(m, AT_monochrome, 0), 0) and (line_box.value < layers_first(m)):
            fill_colour_lines(m, line_box.value, layers_first(m), (SOLID_PALETTE << 4) | (1 << 2) | (load_u8(in_head(m, AT_bgp, 0), 0) & 3))
            line_box.value = layers_first(m)
        for part in range(0, 3):
            is_window = part == 2
            line_box.value = window_first(m) if (part != 0) else line_box.value
            end = due_end(m) if (part != 0) else window_first(m)
            right = wp.where(part == 1, load_u8(in_head(m, AT_wx, 0), 0) - 7, WIDTH)
            while (line_box.value < end) and (right > 0):
                lines = lesser(8 - (layer_y(m, is_window, line_box.value) & 7), end - line_box.value)
                seen = seen | draw_row_of_tiles(m, is_window, line_box.value, lines, right)
                line_box.value = line_box.value + lines
        return seen


    # From the left, each tile over whatever is from its own left edge on.
    @wp.func(inline=True)
    def draw_row_of_tiles(m: Machine, is_window: bool, line: int, lines: int, right: int) -> int:
        seen = int(0)
        origin = layer_x(m, is_window)
        left = wp.where(is_window, -origin, -(origin & 7))
        y = layer_y(m, is_window, line)
        entries = map_row(m, is_window, y)
        flip = tile_number_flip(m)
        for x in range(left, right, 8):
            entry = entries + (((x + origin) >> 3) & 31)
            attributes = tile_attributes(m, entry)
            seen = seen | attributes
            tile = tile_in_order(load_u8(in_region(m, AT_vram + (entry & 0x3FFF)), 0), flip)
            draw_tile(m, tile, attributes, y & 7, lines, word_index(line, x >> 3), left & 7)
        return seen


    # Its rows from `first` on, starting `offset` pixels into a word of `pixels`.
    @wp.func(inline=True)
    def plain_draw_tile(m: Machine, tile: int, attributes: int, first: int, lines: int, index: int, offset: int):
        inks = load_u64(in_head(m, AT_inks, (attributes & PALETTE_NUMBER & 15) * 8), 0)
        for line in range(0, lines):
            pixels_box = WordBox(row_of_pixels(flipped_row(m, tile, first + line, 8, attributes), inks))
            if offset != 0:
                store_u64(in_head(m, AT_pixels, confine(index + 1, 3025) * 8), 0, pixels_box.value >> wp.uint64((64 - (8 * offset)) & 63))
                pixels_box.value = (pixels_box.value << wp.uint64((8 * offset) & 63)) | (load_u64(in_head(m, AT_pixels, confine(index, 3025) * 8), 0) & ~(ALL_PIXELS << wp.uint64((8 * offset) & 63)))
            store_u64(in_head(m, AT_pixels, confine(index, 3025) * 8), 0, pixels_box.value)
            index = index + LINE_STRIDE


    # From the front, so that each still finds the background's pixels where it may show.
    @wp.func(inline=True)
    def draw_colour_sprites(m: Machine, has_tiles_before: bool):
        sprites = sprites_crossing(m, load_u8(in_head(m, AT_lines_drawn, 0), 0), due_end(m))
        is_crowded = count_bits(sprites) > SPRITES_PER_LINE
        while sprites != wp.uint64(0):
            sprite = leftmost_sprite(m, sprites) if load_bool(in_head(m, AT_monochrome, 0), 0) else lowest_bit(sprites)
            sprites = sprites ^ (wp.uint64(1) << wp.uint64(sprite & 63))
            if (0 < sprite_x(m, sprite)) and (sprite_x(m, sprite) < (WIDTH + 8)):
                draw_colour_sprite(m, sprite, rows_shown(m, sprite, is_crowded), has_tiles_before)


    @wp.func(inline=True)
    def leftmost_sprite(m: Machine, sprites: wp.uint64) -> int:
        rank = int(0xFFFF)
        while sprites != wp.uint64(0):
            rank = lesser(rank, (sprite_x(m, lowest_bit(sprites)) << 8) | lowest_bit(sprites))
            sprites = sprites & (sprites - wp.uint64(1))
        return rank & 0xFF


    @wp.func(inline=True)
    def sprite_attributes(m: Machine, sprite: int) -> int:
        attributes = load_u8(in_region(m, AT_oam + (((4 * sprite) + 3) & 0xFF)), 0)
        if load_bool(in_head(m, AT_monochrome, 0), 0):
            return (attributes & ~(SECOND_BANK | PALETTE_NUMBER)) | int((attributes & SECOND_PALETTE) != 0)
        return attributes


    @wp.func(inline=False)
    def draw_colour_sprite(m: Machine, sprite: int, rows: int, has_tiles_before: bool):
        x = sprite_x(m, sprite) - 8
        attributes = sprite_attributes(m, sprite)
        height = sprite_height(m)
        tile = sprite_tile(m, sprite)
        inks = load_u64(in_head(m, AT_inks, ((FIRST_SPRITE_PALETTE + (attributes & PALETTE_NUMBER)) & 15) * 8), 0)
        may_hide = load_bool(in_head(m, AT_monochrome, 0), 0) or ((load_u8(in_head(m, AT_lcdc, 0), 0) & BACKGROUND_ON) != 0)
        shift = 8 * (x & 7)
        top = -sprite_row(m, sprite, 0)
        while rows != 0:
            row = lowest_bit(wp.uint64(rows))
            rows = rows & (rows - 1)
            pixels = row_of_pixels(flipped_row(m, tile, row, height, attributes), inks)
            for side in range(0, 2):
                part = wp.where(side != 0, (pixels >> wp.uint64(1)) >> wp.uint64((63 - shift) & 63), pixels << wp.uint64(shift & 63))
                word = (x >> 3) + side
                below = load_u64(in_head(m, AT_pixels, confine(word_index(top + row, word), 3025) * 8), 0)
                shown_box = WordBox(opaque_pixels(part) & ~(below >> wp.uint64(7)))
                if may_hide and ((attributes & BEHIND_BACKGROUND) != 0):
                    shown_box.value = shown_box.value & ~opaque_pixels(below)
                elif may_hide and has_tiles_before and ((0 <= word) and (word < WORDS_PER_LINE)):
                    shown_box.value = shown_box.value ^ before_sprites(m, top + row, word, shown_box.value & opaque_pixels(below))
                store_u64(in_head(m, AT_pixels, confine(word_index(top + row, word), 3025) * 8), 0, choose(shown_box.value * wp.uint64(0xFF), part, below))


    # Those that are not colour 0 of their palettes, as the lowest bit of each byte.
    @wp.func(inline=True)
    def opaque_pixels(pixels: wp.uint64) -> wp.uint64:
        return ((pixels >> wp.uint64(2)) | (pixels >> wp.uint64(3))) & EACH_BYTE


    # Of those pixels of a word, the ones whose tiles have that attribute.
    @wp.func(inline=True)
    def before_sprites(m: Machine, line: int, word: int, asked: wp.uint64) -> wp.uint64:
        found_box = WordBox(wp.uint64(0))
        while asked != wp.uint64(0):
            x = (8 * word) + (lowest_bit(asked) >> 3)
            is_window = (line >= window_first(m)) and (x >= (load_u8(in_head(m, AT_wx, 0), 0) - 7))
            entries = map_row(m, is_window, layer_y(m, is_window, line))
            if (tile_attributes(m, entries + (((x + layer_x(m, is_window)) >> 3) & 31)) & BEFORE_SPRITES) != 0:
                found_box.value = found_box.value | (asked & ~(asked - wp.uint64(1)))
            asked = asked & (asked - wp.uint64(1))
        return found_box.value
