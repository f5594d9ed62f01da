"""Observations of what a game is made of: tiles, sprites, bits, visits and actions."""

from typing import NamedTuple

from gameboy.constants import HEIGHT, LCD_ON, WIDTH
from gameboy.renderer import map_row, spread, tile_in_order, tile_number_flip
from gameboy.sprites import sprite_height
from gbx_state import CGB, RAW_VRAM, Machine
from language import Bytes, Doubles, Ints, Machines, Words, builtin, kernel, u64
from services.banked import peek_place
from services.scrolls import SCROLL_KNOWN, TILE_ROWS, present_scroll
from services.task.evaluator import MOMENTS, Program, values_of, whole_bits
from services.task.novelty import Table, decays, find_entry, hash_on, home_of, memory_of, table_of
from services.task.observations import Share

OAM_ENTRIES = 40
SPRITE_FIELDS = 5
MAP_TILES = 32 * 32
TILES_IN_BANK = 384
TILE_NUMBERS = 2 * TILES_IN_BANK


class TileArea(NamedTuple):
    left: int
    top: int
    width: int
    height: int
    follows_scroll: int
    of_window: int
    mapping: Ints  # [TILE_NUMBERS], or none
    sprite_offset: int


class Surroundings(NamedTuple):
    """The cells of a table around the one that a machine is in."""

    table: int
    slots: Ints  # of the values that name a cell
    slot_count: int
    across: int  # which of those is x
    down: int
    height: int
    width: int
    scale: int


class CellRow(NamedTuple):
    after_x: u64  # the hash of the values that follow x
    left: u64
    down: u64


@kernel
def observe_tiles(thread: int, machines: Machines, area: TileArea, out: Ints, share: Share) -> None:
    """PyBoy's game area: a tile map, with the sprites laid over it in the order of OAM."""
    i = thread // share.parts
    if share.chosen[i] == 0:
        return
    m = machines[i]
    cells = builtin.row(out, i, area.height * area.width)
    # Each part has a band of rows.
    top = thread % share.parts * area.height // share.parts
    bottom = (thread % share.parts + 1) * area.height // share.parts
    tile_map = map_row(m, area.of_window != 0, 0)
    for y in range(top, bottom):
        offsets = 0
        if area.follows_scroll and m.lcdc & LCD_ON:
            rows = builtin.row(m.scrolls, i, TILE_ROWS)
            noted = rows[area.top + y]
            offsets = noted - SCROLL_KNOWN if noted & SCROLL_KNOWN else present_scroll(m)
        entries = tile_map + (area.top + y + (offsets >> 11) & 31) * 32
        row = builtin.row(cells, y, area.width)
        left = area.left + (offsets >> 3) & 31
        unwrapped = min(area.width, 32 - left)
        read_tiles(row, m, entries + left, unwrapped)
        read_tiles(builtin.row(row, unwrapped, 1), m, entries, area.width - unwrapped)
    for cell in range(top * area.width, bottom * area.width if area.mapping else 0):
        cells[cell] = area.mapping[cells[cell]]
    # With no branch on where a sprite is, which a host cannot foresee.
    shown = u64(0)
    for sprite in range(OAM_ENTRIES):
        shown |= u64(is_on_screen(m, sprite)) << sprite
    while shown:
        sprite = builtin.lowest_bit(shown)
        shown &= shown - 1
        x = (sprite_left(m, sprite) >> 3) - area.left
        for half in range(sprite_height(m) // 8):
            y = (sprite_top(m, sprite) >> 3) - area.top + half
            if top <= y < bottom and 0 <= x < area.width:
                tile = mapped_tile(area, sprite_tile_number(m, sprite) + half)
                cells[y * area.width + x] = tile + area.sprite_offset


@kernel
def read_tile_map(index: int, machines: Machines, of_window: int, out: Ints) -> None:
    m = machines[index]
    read_tiles(builtin.row(out, index, MAP_TILES), m, map_row(m, of_window != 0, 0), MAP_TILES)


def read_tiles(tiles: Ints, m: Machine, entry: int, count: int) -> None:
    """Indexed raw, so that a host's compiler can read several at once."""
    flip = tile_number_flip(m)
    for at in range(count):
        tiles[at] = tile_in_order(m.raw_regions[RAW_VRAM + entry + at], flip)


def mapped_tile(area: TileArea, tile: int) -> int:
    return area.mapping[tile] if area.mapping else tile


@kernel
def observe_sprites(thread: int, machines: Machines, out: Ints, share: Share) -> None:
    i = thread // share.parts
    if share.chosen[i] == 0:
        return
    m = machines[i]
    for sprite in range(thread % share.parts, OAM_ENTRIES, share.parts):
        fields = builtin.row(out, i * OAM_ENTRIES + sprite, SPRITE_FIELDS)
        fields[0] = sprite_left(m, sprite)
        fields[1] = sprite_top(m, sprite)
        fields[2] = sprite_tile_number(m, sprite)
        fields[3] = m.oam[4 * sprite + 3]
        fields[4] = int(is_on_screen(m, sprite))


def sprite_left(m: Machine, sprite: int) -> int:
    return m.oam[4 * sprite + 1] - 8


def sprite_top(m: Machine, sprite: int) -> int:
    return m.oam[4 * sprite] - 16


def sprite_tile_number(m: Machine, sprite: int) -> int:
    in_second_bank = CGB and m.oam[4 * sprite + 3] & 8 != 0
    return m.oam[4 * sprite + 2] + (TILES_IN_BANK if in_second_bank else 0)


def is_on_screen(m: Machine, sprite: int) -> bool:
    top = sprite_top(m, sprite)
    left = sprite_left(m, sprite)
    return min(top + sprite_height(m), HEIGHT - top, left + 8, WIDTH - left) > 0


@kernel
def observe_bits(
    thread: int, machines: Machines, place: int, length: int, out: Words, share: Share
) -> None:
    """A word for each byte, the highest bit first."""
    i = thread // share.parts
    if share.chosen[i] == 0:
        return
    m = machines[i]
    bits = builtin.row(out, i, length)
    for at in range(thread % share.parts, length, share.parts):
        bits[at] = spread(u64(peek_place(m, place + at)), 7) >> 7


@kernel
def observe_visits(
    thread: int, program: Program, near: Surroundings, out: Bytes, share: Share
) -> None:
    i = thread // share.parts
    if share.chosen[i] == 0:
        return
    values = values_of(program, i)
    table = table_of(program.tables, i, near.table)
    stride = near.width * near.scale
    picture = builtin.row(out, i, near.height * near.scale * stride)
    for y in range(thread % share.parts, near.height, share.parts):
        mark_taken(builtin.row(picture, y * near.scale, stride), table, values, near, y)
    for y in range(thread % share.parts, near.height, share.parts):
        pixels = builtin.row(picture, y * near.scale, stride)
        light_marked(pixels, table, values, near, y)
        for back in range(near.width if near.scale > 1 else 0):
            x = near.width - 1 - back
            brightness = pixels[x]
            for column in range(x * near.scale, (x + 1) * near.scale):
                pixels[column] = brightness
        for line in range(1, near.scale):
            copy = builtin.row(pixels, line, stride)
            for column in range(stride):
                copy[column] = pixels[column]


def mark_taken(pixels: Bytes, table: Table, values: Doubles, near: Surroundings, y: int) -> None:
    """A first look, with no branch on what it finds, so that the waits for entries overlap."""
    row = row_of_cells(values, near, y)
    times = 2 * table.size if decays(table) else 0
    for x in range(near.width):
        home = home_of(table, cell_at(values, near, row, x))
        is_taken = int(table.taken[home >> 6] >> (home & 63) & 1)
        pixels[x] = is_taken
        builtin.prefetch(table.entries, is_taken * home)
        builtin.prefetch(table.entries, is_taken * (home + times))


def light_marked(pixels: Bytes, table: Table, values: Doubles, near: Surroundings, y: int) -> None:
    row = row_of_cells(values, near, y)
    for x in range(near.width):
        if pixels[x] != 0:
            memory = memory_of(table, find_entry(table, cell_at(values, near, row, x)))
            pixels[x] = int(255.0 * memory + 0.5)


def row_of_cells(values: Doubles, near: Surroundings, y: int) -> CellRow:
    down = u64(y) - u64(near.height // 2)
    after_x = hash_between(u64(0), values, near, near.across + 1, near.slot_count, down)
    left = whole_bits(values[near.slots[near.across] * MOMENTS]) - u64(near.width // 2)
    return CellRow(after_x, left, down)


def cell_at(values: Doubles, near: Surroundings, row: CellRow, x: int) -> u64:
    cell = hash_on(row.after_x, row.left + u64(x))
    return hash_between(cell, values, near, 0, near.across, row.down)


def hash_between(
    cell: u64, values: Doubles, near: Surroundings, first: int, end: int, down: u64
) -> u64:
    """Take in these of a cell's values, with y moved `down`."""
    for back in range(end - first):
        which = end - 1 - back
        value = whole_bits(values[near.slots[which] * MOMENTS])
        cell = hash_on(cell, value + down if which == near.down else value)
    return cell


@kernel
def observe_actions(
    i: int, program: Program, slot: int, length: int, out: Ints, share: Share
) -> None:
    """`slot` holds the last action plus one."""
    if share.chosen[i] == 0:
        return
    values = values_of(program, i)
    recent = builtin.row(out, i, length)
    for at in range(length - 1):
        recent[at] = -1 if share.fresh else recent[at + 1]
    recent[length - 1] = int(values[slot * MOMENTS]) - 1
