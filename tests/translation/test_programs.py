"""On the cpu target, translated code equals the interpreter, whatever the profile says."""

import re
from dataclasses import replace

import pytest

from gbx_codegen.asm import assemble
from gbx_codegen.cli import main as gbx_codegen
from gbx_harness.random_programs import random_program
from gbxcule import Batch
from gbxcule.jit.profile import Profile, Sample
from runtime.programs import suite_rom
from runtime.test_sanitizers import sanitized  # noqa: F401
from translation.twins import Twins, course, profile_of, scrambled, share_interpreted

pytestmark = pytest.mark.usefixtures("quickly")

# Those that put the CPU, the bus or the clock to the test. `verify --translate` runs them all.
OUR_ROMS = ["demo", "stack", "interrupts", "timer", "dma", "polling", "locks", "mbc1_large"]


def translated(rom, profile, **keywords):
    """From power-on, so the boot ROM lies over translated addresses at first."""
    batch = Batch(rom, 3, "cpu", threads=1, **keywords)
    assert batch.translate(profile) and batch.is_translated
    return Twins(batch, **keywords)


def hold_equal_with_its_own_profile(rom):
    twins = translated(rom, profile_of(rom))
    twins.play(steps=12, frames=8)
    assert share_interpreted(twins.ours, profile_of(rom)) < 0.5


@pytest.mark.parametrize("name", OUR_ROMS)
def test_our_roms(name):
    hold_equal_with_its_own_profile(suite_rom(name))


def test_every_opcode_in_a_random_program():
    hold_equal_with_its_own_profile(random_program(0))


def test_banks_and_speeds_in_colour():
    rom = random_program(1, in_colour=True)
    hottest = Profile().with_hot_code_of(profile_of(rom), coverage=0.9)
    translated(rom, hottest).play(steps=12, frames=8)


@pytest.mark.parametrize(
    "profile",
    [
        pytest.param(lambda _: Profile(), id="empty"),
        pytest.param(lambda own: scrambled(own, 1), id="random"),
        pytest.param(lambda _: profile_of(suite_rom("ram_code")), id="another program's"),
    ],
)
@pytest.mark.parametrize("program", [course, lambda: random_program(2)], ids=["course", "random"])
def test_a_wrong_profile_changes_nothing(program, profile):
    rom = program()
    translated(rom, profile(profile_of(rom))).play(steps=12, frames=8)


def test_a_boot_rom_that_calls_the_cartridge_hides_the_code_beneath_it():
    rom = assemble("org $10 :: inc b :: ret\norg $150\nCall: rst $10 :: jr Call").cartridge()
    boot = assemble("org 0 :: ld sp, $D000 :: jp $150\norg $10 :: inc c :: ret").image
    places = [0x10, 0x11, 0x150, 0x151]
    profile = Profile.of(Sample(place, 1, 0, 0, 0) for place in places)
    twins = translated(rom, profile, bootrom=boot.ljust(256, b"\0"))
    twins.play(steps=2, frames=1)
    assert twins.ours.get_cpu_state(0)["b"] == 0


def test_a_change_of_bank_that_leads_into_an_unplanned_loop_is_translated():
    rom = assemble("""
        cartridge_type $19 :: ld sp, $E000 :: jp $4000
        bank 1 :: ld a, 2 :: ld [$2000], a :: nop
        bank 2 :: ds 5
        Down: call Down""").cartridge()
    places = [0x14000, 0x14002, 0x14005, 0x18005]
    translated(rom, Profile.of(Sample(place, 1, 0, 0, 0) for place in places)).play(2, frames=1)


def test_these_comparisons_catch_a_wrong_region():
    rom, wrong = course(), bytearray(course())
    wrong[rom.index(bytes([0x04, 0x80] * 12)) + 12] = 0x05  # one inc b becomes dec b
    batch = Batch(rom, 3, "cpu", threads=1)
    batch._translator._game.cartridge = replace(batch.cartridge, data=bytes(wrong))
    assert batch.translate(profile_of(rom))
    with pytest.raises(AssertionError, match="differ from the interpreter"):
        Twins(batch).play(steps=12, frames=8)


def test_regions_stay_in_bounds_from_hostile_states(python, finish, sanitized):  # noqa: F811
    script = """
        import os, random, pytest
        from gbxcule import Batch, Options
        from runtime import hostile
        from translation import in_process, twins

        del os.environ["LD_PRELOAD"]  # which would slow the compiler down
        in_process.install(pytest.MonkeyPatch())
        rom, rng = twins.course(), random.Random(0)
        own = twins.profile_of(rom)
        # Skipping a loop is exact only if the LCD's times agree with its line, and these may not.
        batch = Batch(rom, 7, "cpu", threads=1, options=Options(skip_idle=False))
        pair = twins.Twins(batch, options=Options(skip_idle=False, translate=False))
        for profile in own, twins.scrambled(own, 2):
            assert batch.translate(profile)
            pair.play(steps=3, frames=4)
            start = batch.snapshot()
            for round in range(20):
                states = hostile.mutated_snapshot(batch, rng)
                pair.do(lambda each: each.restore(states, hostile.VICTIMS))
                pair.play(steps=1, frames=2, seed=round)
                pair.do(lambda each: each.restore(start))
        print("survived")
    """
    assert "survived" in finish(python(script, **sanitized))


def test_a_roms_bytes_reach_the_source_only_as_numbers(tmp_path):
    """So those of the same instructions differ in nothing else, whatever their operands spell."""

    def source_of(text):
        operands = text.encode().ljust(32, b"\x7f")
        rom = bytearray(assemble("".join(f"xor {byte}\n" for byte in operands)).cartridge())
        rom[0x134:0x143] = operands[:15]
        file, out = tmp_path / f"{len(text)} *.gb", tmp_path / "source.cpp"
        file.write_bytes(rom)
        (tmp_path / "profile.json").write_text(
            Profile.of(Sample(0x150 + 2 * n, 1, 0, 0, 0) for n in range(32)).as_json()
        )
        options = [f"--profile={tmp_path / 'profile.json'}", f"--out={out}"]
        gbx_codegen(["translate", str(file), *options], standalone_mode=False)
        return out.read_text()

    plain, hostile = source_of("a"), source_of('*/\n#error "x"\\\n{{ 7 }}??/')
    assert plain != hostile
    number = r"\$[0-9A-F]+|\b0x[0-9A-F]+|\b[0-9]+"
    assert re.sub(number, "N", plain) == re.sub(number, "N", hostile)
