"""Copies, fills and countdowns are made in bulk, and leave just what their rounds would have."""

import random
import re

import pytest

from gbx_codegen.asm import assemble
from gbx_codegen.translating import translate
from gbx_codegen.translating.profile import Profile as Seen
from gbx_common import bundled
from gbxcule import Batch, Options
from translation.twins import Twins, profile_of

pytestmark = pytest.mark.usefixtures("quickly")

WHOLE = [
    "ld a, [hl+] :: ld [de], a :: inc de :: dec bc :: ld a, c :: or b :: jr nz, .loop",
    "ld a, [de] :: ld [hl-], a :: dec de :: dec c :: jp nz, .loop",
    "ld a, [de] :: inc e :: ld [hl], a :: inc hl :: inc hl :: dec c :: jr nz, .loop",
    "ld [hl+], a :: inc l :: inc l :: inc l :: inc c :: jr nz, .loop",
    "xor a :: ld [de], a :: inc de :: dec bc :: ld a, b :: or c :: jr nz, .loop",
    "ld [hl], b :: inc hl :: dec c :: jr nz, .loop",
    "ld [hl], 7 :: inc hl :: ld a, l :: cp $F0 :: jr c, .loop",
    "nop :: dec a :: jr nz, .loop",
    "inc de :: dec bc :: bit 7, b :: jr z, .loop",
]
# Each carries a value that is no step, or moves bytes in some other way.
OTHERS = [
    "ld [hl+], a :: inc a :: dec c :: jr nz, .loop",
    "ld a, [de] :: cpl :: ld [hl+], a :: inc de :: dec c :: jr nz, .loop",
    "ld a, e :: xor c :: ld [hl+], a :: dec c :: jr nz, .loop",
    "add [hl] :: inc hl :: dec c :: jr nz, .loop",
    "ld [hl+], a :: ld [hl+], a :: dec c :: jr nz, .loop",
    "ld [hl], a :: dec c :: jr nz, .loop",
    "ccf :: dec c :: jr nz, .loop",
    "ld [hl+], a :: jr c, .next\n.next: dec c :: jr nz, .loop",
    "di :: dec c :: ei :: jr nz, .loop",
]
# Near the ends of pages and areas, and near each other.
TARGETS = [0xC9F0, 0xCFD0, 0xDA00, 0x8FE0, 0x9C10, 0xAFF0, 0xB400, 0xBFE0]
SOURCES = [0x0150, 0x3FE0, 0x4010, 0xC9EF, 0xC9F1, 0xCFE0, 0x9000, 0xAFE0]
PARTS = "inc hl; dec hl; inc de; inc l; dec e; inc b; inc a; xor a; ld a, d; ld a, b; scf; ccf; nop"
MOVES = ["", "ld [hl+], a", "ld [de], a", "ld [hl], e", "ld a, [de] :: ld [hl+], a"]


def random_loop(chance):
    parts = [chance.choice(MOVES), *chance.sample(PARTS.split("; "), chance.randrange(3))]
    chance.shuffle(parts)
    return " :: ".join([*filter(None, parts), "dec c", "jr nz, .loop"])


def program(loops):
    """A timer interrupts at any moment, and logs all that it can see. Machines start unlike."""
    calls = "".join(
        f"Loop{n}: call Choose\n.loop: {loop}\ncall Log\n" for n, loop in enumerate(loops)
    )
    return assemble(f"""
        cartridge_type $1A :: ram_banks 1
        org $50 :: call Log :: reti
        org $150
            ld sp, $FFFE :: ld a, $0A :: ld [$0000], a :: ld a, 4 :: ldh [$FFFF], a
        Again:
            ld a, $10 :: ldh [$FF00], a :: ldh a, [$FF00] :: and 7 :: ldh [$FF07], a
            ld a, $20 :: ldh [$FF00], a :: ldh a, [$FF00] :: swap a :: and $C0 :: ldh [$FF06], a
            ei
        {calls}
            jp Again
        Choose:
            ldh a, [$FF80] :: ld c, a :: and $1C :: rrca :: ld e, a
            ld a, c :: swap a :: and $0E :: ld l, a :: ld h, $3F
            ld a, [hl+] :: ld h, [hl] :: ld l, a :: push hl
            ld h, $3F :: ld a, e :: or $10 :: ld l, a :: ld a, [hl+] :: ld d, [hl] :: ld e, a
            pop hl :: ldh a, [$FF04] :: and 1 :: ld b, a :: ld a, c :: or 1 :: ld c, a :: ret
        Log:
            push af :: push hl :: push af :: pop hl
            ldh a, [$FF80] :: rlca :: add h :: xor l :: add e :: xor d :: add c :: xor b
            pop hl :: add l :: xor h :: push hl
            ld hl, $FF04 :: add [hl] :: inc l :: add [hl] :: ldh [$FF80], a
            pop hl :: pop af :: ret
        org $3F00 :: dw {", ".join(map(str, TARGETS + SOURCES))}
        bank 1 :: db {", ".join(map(str, range(1, 99)))}""").cartridge()


def loops_made_whole(rom):
    loaded = translate.prepare(bundled.GENERATED)
    seen = Seen.model_validate_json(profile_of(rom).as_json())
    return len(re.findall(r"if \(rounds_\d+ >=", translate.translate(loaded, rom, seen, "cpu", {})))


def test_a_loop_is_known_by_what_it_does():
    assert loops_made_whole(program(WHOLE)) == len(WHOLE)
    assert loops_made_whole(program(OTHERS)) == 0


@pytest.mark.parametrize(("target", "model"), [("cpu", "dmg"), ("cpu", "cgb"), ("cupy", "dmg")])
def test_they_end_as_under_the_plain_scheduler(target, model, request):
    chance = random.Random(0)
    rom = program([*WHOLE, *OTHERS[:3], *(random_loop(chance) for _ in range(12))])
    batch = Batch(rom, 12, target, "cpu", threads=1, model=model)
    plain = Options(translate=False, plain_scheduler=True, skip_idle=False)
    twins = Twins(batch, model=model, options=plain)
    batch.engine.rehearsal = (4, 3)
    profile = batch.profile(coverage=1)
    if target == "cupy":
        request.getfixturevalue("unoptimised")
    assert batch.translate(profile)
    twins.play(steps=12, frames=6)
