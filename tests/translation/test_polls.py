"""Waits for an LCD mode are passed by arithmetic, and end just as they would have."""

import pytest

from gbx_codegen.asm import assemble
from gbx_codegen.cli import main as gbx_codegen
from gbxcule import Batch, Options
from opcode_census import SETUP_FRAMES
from runtime.raster_programs import raster_program
from translation.twins import Twins, profile_of

pytestmark = pytest.mark.usefixtures("quickly")

PLAIN = Options(translate=False, plain_scheduler=True, skip_idle=False)
POLLS = [
    "ldh a, [$FF41] :: and 2 :: jr nz, .wait",
    "ldh a, [$FF41] :: and 3 :: cp 3 :: jp nz, .wait",
    "bit 1, [hl] :: jr nz, .wait",
    "ld a, [$FF41] :: and c :: jr z, .wait",
    "ldh a, [c] :: bit 1, a :: jr z, .over :: nop :: jr .wait",
]
# Each carries something from round to round, or reads more than the one byte.
OTHERS = [
    "inc e :: ldh a, [$FF41] :: and 2 :: jr nz, .wait",
    "ldh a, [$FF41] :: rla :: and 5 :: cp 4 :: jr z, .wait",
    "ld e, a :: ldh a, [$FF41] :: and 2 :: jr nz, .wait",
    "ldh a, [$FF41] :: ldh [$FF80], a :: and 2 :: jr nz, .wait",
    "ldh a, [$FF04] :: ld e, a :: bit 1, [hl] :: jr nz, .wait",
    "di :: bit 1, [hl] :: ei :: jr nz, .wait",
]
# A round of these takes longer when the padding's jump is taken.
PADDED = [
    "ldh a, [$FF41] :: and 2 :: jr nz, .next\n.next: jr nz, .wait",
    "ldh a, [$FF41] :: and 2 :: call nz, .next\n.next: ld sp, $FFFE :: jr nz, .wait",
]


def program(loops, in_colour=False):
    """The buttons choose the interrupts. These, and each wait's end, log the time and registers."""
    waits = "".join(
        f"Wait{n}: call Dawdle\n.wait: {loop}\n.over: call Log\n" for n, loop in enumerate(loops)
    )
    source = f"""
        org $48 :: call Log :: reti
        org $50 :: call Log :: reti
        org $150
            ld sp, $FFFE :: xor a :: ldh [$FF40], a :: ld hl, $FE00
        Sprites:
            ld a, l :: add a :: add l :: and $7F :: ld [hl+], a
            ld a, l :: cp 160 :: jr nz, Sprites
            {"ld a, 1 :: ldh [$FF4D], a :: stop" if in_colour else ""}
            ld a, $87 :: ldh [$FF40], a :: ld a, 6 :: ldh [$FFFF], a :: ld a, $E9 :: ldh [$FF06], a
        Again:
            ld a, $20 :: ldh [$FF00], a :: ldh a, [$FF00] :: cpl :: ld b, a
            and 7 :: ldh [$FF07], a
            ld a, $10 :: ldh [$FF00], a :: ldh a, [$FF00] :: cpl :: swap a :: rrca
            and $68 :: ldh [$FF41], a
            ldh a, [$FF44] :: add 3 :: ldh [$FF45], a :: ldh [$FF43], a
            ld hl, $FF41 :: ld c, l :: ei
        {waits}
            jp Again
        Dawdle:
            ld a, [$C000] :: and 15 :: inc a
        .more: dec a :: jr nz, .more :: ret
        Log:
            push af :: push hl :: push af :: pop hl
            ld a, [$C000] :: rlca :: add h :: xor l :: add e
            ld hl, $FF05 :: add [hl] :: dec l :: add [hl] :: ld [$C000], a
            pop hl :: pop af :: ret"""
    rom = bytearray(assemble(source).cartridge())
    if in_colour:
        rom[0x143] = 0xC0
        rom[0x14D] = rom[0x14D] - 0xC0 & 0xFF
    return bytes(rom)


def busy(rom):
    """Its profile, with no loop left to the scheduler's idle check."""
    own = profile_of(rom)
    return own.of(each._replace(code=each.code & ~(1 << 48)) for each in own.samples.values())


@pytest.mark.parametrize("in_colour", [False, True], ids=["dmg", "double speed"])
def test_waits_end_as_under_the_plain_scheduler(in_colour):
    rom = program(POLLS + OTHERS + PADDED, in_colour)
    batch = Batch(rom, 32, "cpu", threads=1)
    assert batch.translate(busy(rom))
    Twins(batch, options=PLAIN).play(steps=40, frames=2)
    assert batch.get_states()["double_speed"].all() if in_colour else batch.model == "dmg"


@pytest.mark.parametrize(("seed", "model"), [(2, "dmg"), (1, "cgb")])
def test_programs_that_interrupt_often_end_as_under_the_plain_scheduler(seed, model):
    rom = raster_program(seed)
    batch = Batch(rom, 8, "cpu", threads=1, model=model)
    batch.step(0, SETUP_FRAMES)
    assert batch.translate()
    twins = Twins(batch, options=PLAIN, model=model)
    twins.batches[1].restore(batch.snapshot())
    twins.play(steps=9, frames=4)


@pytest.mark.parametrize(("loops", "passed"), [(POLLS, len(POLLS)), (OTHERS, 0)])
def test_only_loops_that_forget_are_passed(tmp_path, loops, passed):
    rom, profile, out = (tmp_path / name for name in ("rom.gb", "profile.json", "source.cpp"))
    rom.write_bytes(program(loops))
    profile.write_text(busy(program(loops)).as_json())
    arguments = ["translate", str(rom), f"--profile={profile}", f"--out={out}"]
    gbx_codegen(arguments, standalone_mode=False)
    assert out.read_text().count("m.skip_idle()") == passed
