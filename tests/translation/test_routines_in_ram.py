from gbx_codegen.asm import assemble
from gbxcule import Batch
from gbxcule.jit.profile import Profile, Sample

INC_A, DEC_A = 0x3C, 0x3D

# Calls C000 over and over. One time in sixteen it holds `dec a`, and otherwise `inc a`.
TWO_ROUTINES = f"""
    ld a, $C9 :: ld [$C001], a
Round:
    inc b :: ld a, b :: and a, 15
    ld a, {INC_A} :: jr nz, Store :: ld a, {DEC_A}
Store:
    ld [$C000], a :: call $C000
    jr Round
"""


def sample(opcode, runs):
    return Sample(0xC000, runs, 0, 0, opcode | (opcode ^ 0xFF) << 24)


def test_the_commonest_routine_at_a_place_is_profiled():
    with Batch(assemble(TWO_ROUTINES).cartridge(), 1, "cpu") as batch:
        batch.step(0, 4)
        code = batch.profile().samples[0xC000].code
    assert code & 0xFF == INC_A and not code & code >> 24 & 0xFF


def test_a_rarer_routine_asks_for_no_new_translation():
    known, rarer, commoner = (
        Profile.of([sample(*each)]) for each in ((INC_A, 100), (DEC_A, 10), (DEC_A, 200))
    )
    assert known.share_missing(rarer) == 0 and known.with_hot_code_of(rarer) == known
    assert known.share_missing(commoner) == 1 and known.with_hot_code_of(commoner) == commoner
