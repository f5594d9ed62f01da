"""PyBoy saves its screen in the colours of whichever palette it had. We keep shades."""

import numpy as np
from numpy.typing import NDArray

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


def from_shades(shades: Pixels) -> Pixels:
    return _GREY_PIXELS.take(shades, axis=0)


def _by_brightness(colours: Pixels) -> Pixels:
    brightness = colours.sum(axis=-1, dtype=np.int32)
    levels = np.unique(brightness)
    ranks = np.searchsorted(levels, brightness) if len(levels) == 4 else brightness // 192
    return np.asarray(3 - ranks, np.uint8)
