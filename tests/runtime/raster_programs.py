"""Seeded programs that sleep, are interrupted, and use the LCD at every point of a line.

All that they read goes into a digest in D, so one wrong cycle shows in the machine's state.
"""

import random

from gbx_codegen.asm import assemble

LOG = "add d :: rlca :: ld d, a"
# HL stays on STAT. Each of these is one move, where `n` and `small` are drawn by chance.
MOVES = [
    "nop",
    "ld a, d :: and {small} :: inc a\n.wait{label}: dec a :: jr nz, .wait{label}",
    f"ld a, [hl] :: {LOG}",
    f"ld b, [hl] :: ld a, b :: {LOG}",
    f"ldh a, [$FF4{{register:X}}] :: ld b, [hl] :: add b :: {LOG}",
    f"ldh a, [$FF04] :: {LOG}",
    f"ld a, d :: ldh [$FF4{{plain:X}}], a :: ld b, [hl] :: ld a, b :: {LOG}",
    "ld a, d :: ldh [$FF43], a",
    "ld a, e :: ld [$FF43], a :: inc e",
    "ld a, d :: and $26 :: or $81 :: ldh [$FF40], a",
    "ldh a, [$FF44] :: add {small} :: ldh [$FF45], a",
    "ld a, d :: and $9C :: ld c, a :: ld b, $FE :: ldh a, [$FF44] :: add 14 :: ld [bc], a",
    f"ld bc, $8000 :: push de :: ld d, b :: ld e, c :: ld a, [de] :: pop de :: {LOG}",
    ".poll{label}: ldh a, [$FF41] :: and 2 :: jr nz, .poll{label}",
    ".poll{label}: bit 1, [hl] :: jr nz, .poll{label}",
]
SLEEPS = ["halt", "halt", "halt", "ei :: halt", "di :: halt :: ei"]
STAT_SOURCES = [0x40, 0x40, 0x40, 0x08, 0x48, 0x00, 0x50, 0x20]


def raster_program(seed):
    rng = random.Random(seed)

    def some(choices, count):
        return "\n".join(
            rng.choice(choices).format(
                label=label,
                small=rng.choice([0, 1, 1, 3, 7, 31]),
                register=rng.choice([0, 2, 3, 4, 5, 7, 10]),
                plain=rng.choice([2, 3, 7, 8, 10, 11]),
            )
            for label in range(count)
        )

    source = f"""
        org $40 :: jp Handler
        org $48 :: jp Handler
        org $50 :: reti
        org $150
            ld sp, $D000 :: xor a :: ldh [$FF40], a :: ld hl, $FE00
        Sprites:
            ld a, l :: add a :: add l :: add {rng.randrange(256)} :: and $9F :: ld [hl+], a
            ld a, l :: cp 160 :: jr nz, Sprites
            ld a, {seed & 1} :: ldh [$FF4D], a :: stop
            ld a, $87 :: ldh [$FF40], a :: ld a, {rng.choice([0, 0, 4, 7])} :: ldh [$FF07], a
            ld a, {rng.choice(STAT_SOURCES)} :: ldh [$FF41], a :: ld a, 7 :: ldh [$FFFF], a
            ld hl, $FF41 :: ei
        Round:
            ld a, $10 :: ldh [$FF00], a :: ldh a, [$FF00] :: {LOG}
            {some(MOVES + SLEEPS * rng.randrange(3), 24)}
            jp Round
        Handler:
            push af :: push bc :: ldh a, [$FF44] :: add {rng.randrange(1, 5)} :: cp 154
            jr c, .next :: xor a
        .next:
            ldh [$FF45], a
            {some(MOVES, rng.randrange(5))}
            pop bc :: pop af :: reti"""
    rom = bytearray(assemble(source).cartridge())
    rom[0x143] = 0x80  # for both models
    rom[0x14D] = rom[0x14D] - 0x80 & 0xFF
    return bytes(rom)
