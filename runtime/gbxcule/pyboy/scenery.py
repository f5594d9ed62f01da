"""The methods of PyBoy's screen, tiles, sprites and game area that look into its LCD, or loop.

They are set on the borrowed classes themselves, which PyBoy's game wrappers derive from and use.
"""

from collections.abc import Callable
from typing import Any

import numpy as np

from gbxcule.arrays import HostArray
from gbxcule.pyboy.borrowed import api, borrow

_Wrapper = borrow("plugins.base_plugin").PyBoyGameWrapper
_plain_refresh, _plain_tiles = api.TileMap._refresh_lcdc, api.TileMap.__getitem__
_plain_area, _plain_sprite = _Wrapper._game_area_tiles, api.Sprite.__init__

_SIDE, _TILES, _SPRITES = 32, api.constants.TILES, api.constants.SPRITES
_OAM = api.constants.OAM_OFFSET
_UNSIGNED = np.arange(256, dtype=np.uint32)
_SIGNED = (_UNSIGNED ^ 0x80) + 0x80
_TALL, _LCD_ON = 0x04, 0x80  # in LCDC


def _method_of(owner: type, name: str) -> Callable[[Any], None]:
    return lambda function: setattr(owner, name, function)


def _line_scrolls(mb: Any) -> HostArray:
    lines: HostArray = mb.console.line_scrolls.astype(np.int16)
    lines[:, 2] -= 7
    return lines if mb.fields.lcdc[0] & _LCD_ON else lines * 0


api.Screen.tilemap_position_list = property(lambda screen: _line_scrolls(screen.mb).tolist())


@_method_of(api.Screen, "get_tilemap_position")
def _position(screen: Any) -> tuple[tuple[int, int], tuple[int, int]]:
    fields = screen.mb.fields
    return (fields.scx[0], fields.scy[0]), (fields.wx[0] - 7, fields.wy[0])


@_method_of(api.TileMap, "_refresh_lcdc")
def _refresh(tilemap: Any) -> None:
    lcdc = tilemap.mb.fields.lcdc[0]
    if lcdc != getattr(tilemap, "_lcdc", None) and tilemap.pyboy.frame_count:
        tilemap._lcdc = lcdc
        _plain_refresh(tilemap)


def _identifiers(tilemap: Any, rows: Any, columns: Any) -> Any:
    tilemap._refresh_lcdc()
    vram, start, _ = tilemap.mb.window(tilemap.map_offset)
    entries = np.ndarray((_SIDE, _SIDE), np.uint8, vram, start)[rows, columns]
    return (_SIGNED if tilemap.signed_tile_data else _UNSIGNED).take(entries)


def _is_inside(part: Any) -> bool:
    if type(part) is not slice:
        return type(part) is int and 0 <= part < _SIDE
    return (
        part.step is None
        and 0 <= (part.start or 0) <= (_SIDE if part.stop is None else part.stop) <= _SIDE
    )


@_method_of(api.TileMap, "__getitem__")
def _tiles(tilemap: Any, key: Any) -> Any:
    if type(key) is tuple and len(key) == 2 and not tilemap._use_tile_objects:
        columns, rows = key
        if _is_inside(columns) and _is_inside(rows):
            return _identifiers(tilemap, rows, columns).tolist()
    return _plain_tiles(tilemap, key)


@_method_of(_Wrapper, "_game_area_tiles")
def _area(wrapper: Any) -> Any:
    left, top, width, height = wrapper.game_area_section
    rows, columns = slice(top, top + height), slice(left, left + width)
    if not (wrapper._tile_cache_invalid and _is_inside(rows) and _is_inside(columns)):
        return _plain_area(wrapper)
    tilemap = (
        wrapper.tilemap_background if wrapper.tilemap_use_background else wrapper.tilemap_window
    )
    if wrapper.game_area_follow_scxy:
        lines = np.arange(top, top + height)[:, None]
        scrolls = _line_scrolls(wrapper.mb)[8 * lines] // 8
        across = np.arange(left, left + width) + scrolls[..., 0]
        tiles = _identifiers(tilemap, (lines + scrolls[..., 1]) % _SIDE, across % _SIDE)
    else:
        tiles = _identifiers(tilemap, rows, columns)
    wrapper._cached_game_area_tiles, wrapper._tile_cache_invalid = tiles, False
    return tiles


@_method_of(_Wrapper, "_sprites_on_screen")
def _shown_sprites(wrapper: Any) -> Any:
    if wrapper._sprite_cache_invalid:
        oam = wrapper.mb.read(_OAM, _OAM + 4 * _SPRITES)
        near = [n for n in range(_SPRITES) if 0 < oam[4 * n] < 160 and 0 < oam[4 * n + 1] < 168]
        sprites = (api.Sprite(wrapper.mb, number) for number in near)
        wrapper._cached_sprites_on_screen = [sprite for sprite in sprites if sprite.on_screen]
        wrapper._sprite_cache_invalid = False
    return wrapper._cached_sprites_on_screen


@_method_of(api.Sprite, "__init__")
def _read_sprite(sprite: Any, mb: Any, number: int) -> None:
    """Its flags are booleans, as in the compiled class."""
    if not 0 <= number < _SPRITES:
        return _plain_sprite(sprite, mb, number)  # type: ignore[no-any-return]
    sprite.mb, sprite._sprite_index, sprite._offset = mb, number, 4 * number
    top, left, tile, flags = mb.read(_OAM + 4 * number, _OAM + 4 * number + 4)
    sprite.y, sprite.x = top - 16, left - 8
    sprite.attr_obj_bg_priority = flags & 0x80 != 0
    sprite.attr_y_flip, sprite.attr_x_flip = flags & 0x40 != 0, flags & 0x20 != 0
    sprite.attr_cgb_bank_number = mb.cgb and flags & 0x08 != 0
    sprite.attr_palette_number = flags & 7 if mb.cgb else flags >> 4 & 1
    sprite.tile_identifier = tile = tile + _TILES * sprite.attr_cgb_bank_number
    count = 2 if mb.fields.lcdc[0] & _TALL else 1
    sprite.shape, sprite.tiles = (8, 8 * count), [api.Tile(mb, tile + n) for n in range(count)]
    sprite.on_screen = 16 - 8 * count < top < 160 and 0 < left < 168


@_method_of(api.Tile, "_image_data")
def _tile_pixels(tile: Any) -> Any:
    """A view, since PyBoy makes its image from the `base`."""
    console, start = tile.mb.console, tile.vram_bank * 0x2000 + tile.data_address - 0x8000
    planes = np.unpackbits(np.ndarray((8, 2, 1), np.uint8, console.fields.vram, start), axis=2)
    shades = console.fields.bgp[0] >> 2 * (planes[:, 0] + 2 * planes[:, 1]) & 3
    return console.shades[0].astype(np.uint32).take(shades)[:]
