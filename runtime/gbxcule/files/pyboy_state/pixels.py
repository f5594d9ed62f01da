"""PyBoy saves its screen in the colours of whichever palette it had. We keep shades,
or on the colour machine pixels and their palettes: see spec/gameboy/colour/palettes.py.
"""

import numpy as np
from numpy.typing import NDArray

from gbx_common.errors import GbxError
from gbxcule.abi import SCREEN_SHAPE
from gbxcule.files.pyboy_state.mapping import NOT_BLANK
from gbxcule.files.pyboy_state.record import Record

Pixels = NDArray[np.uint8]

_GREYS = (0xFFFFFF, 0x999999, 0x555555, 0x000000)
# The palettes that PyBoy offers, lightest first.
_PALETTES = (
    _GREYS,
    (0xC6DE8C, 0x84A563, 0x396139, 0x081810),
    (0x9BBC0F, 0x8BAC0F, 0x306230, 0x0F380F),
    (0xE0DBCD, 0xA89F94, 0x706B64, 0x2B2B26),
    (0xC4CFA1, 0x8B956D, 0x4D533C, 0x1F1F1C),
)
# What the colour machine shows with its LCD off, by BGP's colour 0.
_BLANK_COLOURS = (0xFFFFFF, 0x7BFF31, 0x0063C5, 0x000000)
_FULL_RANGE = 0x8000
_CHANNEL_SHIFTS = np.array([0, 5, 10])
_CHANNEL_WEIGHTS = np.array([77, 150, 29])
_COLOURS_IN_A_LINE = 64
_MARGIN = 8  # pixels between lines
_OPAQUE = 0xFF
_GREY_PIXELS = np.array([[grey & 0xFF] * 3 + [0xFF, 0] for grey in _GREYS], np.uint8)


def to_shades(pixels: Pixels) -> Pixels:
    """From R, G, B, alpha and flags, or from the older flags, B, G and R."""
    is_rgba = pixels.shape[-1] == 5
    if is_rgba and not pixels.any():
        return np.zeros(pixels.shape[:2], np.uint8)  # Nothing was ever drawn.
    reds, greens = (pixels[..., 0], pixels[..., 1]) if is_rgba else (pixels[..., 3], pixels[..., 2])
    for palette in _PALETTES:
        # Green tells a palette's colours apart, and red confirms the palette.
        shade_of_green = np.zeros(256, np.uint8)
        shade_of_green[[colour >> 8 & 0xFF for colour in palette]] = range(4)
        shades = shade_of_green.take(greens)
        if np.array_equal(np.array([colour >> 16 for colour in palette]).take(shades), reds):
            return shades
    return _by_brightness(pixels[..., :3] if is_rgba else pixels[..., 1:])


def write_pixels(state: Record) -> Pixels:
    shade = state["blank_shade"]
    if "pixels" not in state:
        shades = state["screen"] if shade == NOT_BLANK else np.full(SCREEN_SHAPE, shade)
        return _GREY_PIXELS.take(shades, axis=0)
    if shade == NOT_BLANK:
        return _from_colour_picture(state)
    return np.full((*SCREEN_SHAPE, 5), [*_BLANK_COLOURS[shade].to_bytes(3), _OPAQUE, 0], np.uint8)


def to_colour_picture(pixels: Pixels) -> Record:
    """The fields that hold the colour machine's picture. Each line gets palettes of its own."""
    colours = _to_colours(pixels)
    palettes = np.full((len(colours), _COLOURS_IN_A_LINE), 0xFFFF, "<u2")
    picture = np.zeros((len(colours) + 1, _MARGIN + colours.shape[1]), np.uint8)
    for number, line in enumerate(colours):
        used, places = np.unique(line, return_inverse=True)
        if len(used) > _COLOURS_IN_A_LINE:
            raise GbxError(
                f"The PyBoy state is damaged: line {number} of its screen has {len(used)} "
                "colours. Save or copy it again."
            )
        palettes[number, : len(used)] = used
        brightness = (used[:, None] >> _CHANNEL_SHIFTS & 0x1F) @ _CHANNEL_WEIGHTS
        picture[number, _MARGIN:] = places << 2 | 3 - (brightness >> 11)[places]
    return {
        "pixels": picture.reshape(-1)[: -colours.shape[1]].view("<u8"),
        "palette_lines": np.arange(len(colours), dtype=np.uint8),
        "shown_palettes": palettes.reshape(-1).view("<u8"),
    }


def _to_colours(pixels: Pixels) -> NDArray[np.int64]:
    """Only the fixed colours use the low three bits of a channel."""
    is_rgba = pixels.shape[-1] == 5
    channels = (pixels[..., :3] if is_rgba else pixels[..., :0:-1]).astype(np.int64)
    if is_rgba and not pixels.any():
        channels[...] = 0xFF  # Nothing was ever drawn.
    is_fixed = np.asarray((channels & 7).any(axis=-1))
    levels = np.where(is_fixed[..., None], (channels * 31 + 127) // 255, channels >> 3)
    return np.asarray((levels << _CHANNEL_SHIFTS).sum(axis=-1) + is_fixed * _FULL_RANGE)


def _from_colour_picture(state: Record) -> Pixels:
    height = SCREEN_SHAPE[0]
    picture = np.ascontiguousarray(state["pixels"][:-1], "<u8").view(np.uint8)
    places = picture.reshape(height, -1)[:, _MARGIN:] >> 2
    palettes = np.ascontiguousarray(state["shown_palettes"], "<u8").view("<u2").reshape(height, -1)
    colours = palettes[state["palette_lines"][:, None], places][..., None]
    levels = colours >> _CHANNEL_SHIFTS & 0x1F
    pixels = np.zeros((*SCREEN_SHAPE, 5), np.uint8)
    pixels[..., :3] = np.where(colours & _FULL_RANGE, (levels * 255 + 15) // 31, levels << 3)
    pixels[..., 3] = _OPAQUE
    return pixels


def _by_brightness(colours: Pixels) -> Pixels:
    brightness = colours.sum(axis=-1, dtype=np.int32)
    levels = np.unique(brightness)
    ranks = np.searchsorted(levels, brightness) if len(levels) == 4 else brightness // 192
    return np.asarray(3 - ranks, np.uint8)
