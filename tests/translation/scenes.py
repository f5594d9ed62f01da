"""A tiny program for the background path: cheap to play and to compile, and never yet cached."""

import secrets
import time

from gbx_codegen.asm import assemble
from gbxcule import Batch

SCENE = 0xC000
HOT = 0x160

# Each scene is a loop of its own, and is busy for the first lines of a frame.
_SOURCE = f"""
    ld hl, $C001 :: ld a, 1 :: ldh [$FFFF], a
    jr Frame
org {HOT}
Frame:
    xor a :: ldh [$FF0F], a :: halt
    ld b, 16
    ld a, [{SCENE}] :: and a
    jr nz, Second
First:
    inc [hl] :: dec b
    jr nz, First
    jr Frame
Second:
    dec [hl] :: dec b
    jr nz, Second
    jr Frame
"""


def new_rom():
    return assemble(_SOURCE).cartridge()[:-16] + secrets.token_bytes(16)


def open_batch(rom, **keywords):
    return Batch(rom, 4, "cpu", threads=1, **keywords)


def step_until(batch, clock, is_reached):
    """Each step takes a second by the translator's clock."""
    end = time.monotonic() + 600
    while not is_reached():
        assert time.monotonic() < end
        clock.now += 1
        batch.step(0, 200, render=False)
        time.sleep(0.05)
