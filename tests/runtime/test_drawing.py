"""Random still scenes, against the rules written out a pixel at a time."""

import numpy as np

from gbx_codegen.asm import assemble
from gbxcule import Batch, to_numpy
from runtime.programs import BOOT_FRAMES

SCENES = 96
LCDC, SCY, SCX, BGP, OBP0, OBP1, WY, WX = 0x40, 0x42, 0x43, 0x47, 0x48, 0x49, 0x4A, 0x4B
ACROSS = np.arange(160)


def colours(vram, row, x):
    return (vram[row] >> 7 - x & 1) | (vram[row + 1] >> 7 - x & 1) << 1


def layer(vram, lcdc, map_bit, x, y):
    number = vram[(0x1C00 if lcdc & map_bit else 0x1800) + y % 256 // 8 * 32 + x % 256 // 8]
    tile = np.where((lcdc & 0x10 != 0) | (number >= 128), number, number + 256)
    return colours(vram, tile * 16 + y % 8 * 2, x % 8)


def line_of(vram, sprites, ports, y):
    lcdc, left = ports[LCDC], ports[WX] - 7
    behind = layer(vram, lcdc, 0x08, ACROSS + ports[SCX], y + ports[SCY])
    has_window = lcdc & 0x20 and y >= ports[WY] and left < 160
    if has_window:
        window = layer(vram, lcdc, 0x40, ACROSS - left, y - ports[WY])
        behind = np.where(left <= ACROSS, window, behind)
    is_blank = not (has_window or lcdc & 0x01)
    shades = ports[BGP] >> 2 * behind * (not is_blank) & 3
    height = 16 if lcdc & 0x04 else 8
    crossing = [each for each in sprites if lcdc & 0x02 and 0 <= y + 16 - each[0] < height]
    for top, right, tile, flags in sorted(crossing[:10], key=lambda each: each[1])[::-1]:
        row = height - 1 - (y + 16 - top) if flags & 0x40 else y + 16 - top
        x = right - 1 - ACROSS if flags & 0x20 else ACROSS + 8 - right
        own = colours(vram, (tile - tile % (height // 8)) * 16 + row * 2, x % 8)
        is_hidden = (flags & 0x80 != 0) & (is_blank | (behind != 0))
        is_shown = (x // 8 == 0) & (own != 0) & ~is_hidden
        shades = np.where(is_shown, ports[OBP1 if flags & 0x10 else OBP0] >> 2 * own & 3, shades)
    return shades


def test_random_scenes(target):
    rng = np.random.default_rng(0)
    vram, ports = rng.integers(0, 256, (SCENES, 8192)), rng.integers(0, 256, (SCENES, 0x4C))
    ports[:, LCDC] |= 0x80
    ports[::2, BGP] = 0xE4
    ports[:, WY] %= 150
    ports[:48, WX] = rng.choice([0, 6, 7, 8, 70, 71, 72, 134, 135, 136, 166, 167], 48)
    sprites = rng.integers(0, 256, (SCENES, 40, 4))
    sprites[::3, :, 0] = rng.integers(0, 140, (SCENES // 3, 1)) + sprites[::3, :, 0] % 24
    sprites[::5, :, 1] %= 16
    sprites[::4, :, 3] &= 0x7F
    with Batch(assemble("Main:\n jr Main").cartridge(), SCENES, **target) as batch:
        batch.step(0, frames=BOOT_FRAMES + 2)
        states = batch.get_states()
        states["vram"][:], states["oam"][:, :160] = vram, sprites.reshape(SCENES, -1)
        batch.set_states(states)
        for port in (LCDC, SCY, SCX, BGP, OBP0, OBP1, WY, WX):
            batch.write(0xFF00 + port, ports[:, port])
        batch.step(0, frames=2)
        screens = to_numpy(batch.screen).copy()
    for scene, screen in enumerate(screens):
        given = vram[scene], sprites[scene].tolist(), ports[scene].tolist()
        assert np.array_equal(screen, [line_of(*given, y) for y in range(144)]), scene
