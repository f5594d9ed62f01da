"""Several routines take turns at one address in RAM, and each is translated."""

import pytest

from gbx_codegen.asm import assemble
from gbxcule import Batch
from translation.twins import Twins, profile_of, share_interpreted

pytestmark = pytest.mark.usefixtures("quickly")

# Their instructions start at the same places, at others, and inside each other's.
ROUTINES = [
    "inc e :: ld a, e :: add d :: ld d, a :: ret",
    "ld a, $1D :: xor e :: ld e, a :: ret",
    "dec d :: jp Back",
    "ld c, 3 :: dec c :: db $20, $FD :: ret",
    "swap e :: inc d :: ret",
]


def program(routines):
    table = "".join(f"org {0x1000 + 16 * n} :: {each}\n" for n, each in enumerate(routines))
    return assemble(f"""
        ld sp, $D000
    Round:
        ldh a, [$FF80] :: inc a :: cp {len(routines)} :: jr c, Copy :: xor a
    Copy:
        ldh [$FF80], a :: swap a :: ld l, a :: ld h, $10
        {" :: ".join(f"ld a, [hl+] :: ld [{0xC000 + byte}], a" for byte in range(6))}
        ld b, 20
    Call:
        call $C000 :: dec b :: jr nz, Call
        jr Round
    Back: ret
        {table}""").cartridge()


@pytest.mark.parametrize(("count", "least", "most"), [(4, 0, 0.03), (5, 0.01, 0.2)])
def test_the_four_commonest_at_a_place_are_translated(count, least, most):
    rom = program(ROUTINES[:count])
    batch, profile = Batch(rom, 2, "cpu", threads=1), profile_of(rom)
    assert sum(place & 0xFFFF == 0xC000 for place in profile.samples) == count
    assert batch.translate(profile)
    Twins(batch).play(steps=4, frames=3)
    assert least <= share_interpreted(batch, profile) < most
