"""Targets and options change how a batch is run, and never its results."""

from dataclasses import replace
from functools import cache

import numpy as np
import pytest

from conftest import GPU_TARGETS, on_each_gpu_target
from gbx_codegen.asm import assemble
from gbx_harness.actions import Move
from gbx_harness.random_programs import random_program
from gbx_harness.suite import load_suite
from gbxcule import Batch, Options, to_numpy
from opcode_census import ALL_OPCODES, opcodes_run, past_setup
from runtime.programs import differences, everything, rows, unusual_options
from runtime.raster_programs import raster_program

SUITE = {entry.name: entry.rom for entry in load_suite()}
SEEDS = range(4)
PLAIN = Options(plain_scheduler=True, skip_idle=False)


@cache
def cartridge(name):
    return SUITE[name] if name in SUITE else random_program(name)


def hold_equal(reference, others, steps, longest):
    """Returns the moves that were played."""
    rng = np.random.default_rng(steps)
    moves = [
        Move(rng.integers(0, 256, reference.num_envs), int(rng.integers(1, longest)), 2)
        for _ in range(steps)
    ]
    for step, move in enumerate(moves):
        reference.step(*move, render=step % 3 < 2)
        wanted = everything(reference)
        for other in others:
            other.step(*move, render=step % 3 < 2)
            assert not differences(everything(other), wanted), (step, other.options)
    assert wanted["cycles"].all() and not wanted["fault"].any()
    return moves


def started(name, num_envs, **keywords):
    batch = Batch(cartridge(name), num_envs, **keywords)
    batch.restore(past_setup(cartridge(name)))
    return batch


@pytest.mark.parametrize("name", [*SUITE, *SEEDS])
def test_shortcuts_equal_the_plain_scheduler(name):
    choices = [PLAIN, Options(), Options(skip_idle=False), Options(plain_scheduler=True)]
    plain, *others = (Batch(cartridge(name), 3, "cpu", threads=1, options=each) for each in choices)
    hold_equal(plain, others, steps=10, longest=16)


def test_targets_are_equal(target):
    for name in [*SUITE, *SEEDS] if target["device"] == "cpu" else ["demo", *SEEDS]:
        reference = started(name, 2, target="cpu", threads=1, options=PLAIN)
        hold_equal(reference, [started(name, 2, **target, threads=2)], steps=4, longest=8)


def hold_variant_equal(target, options):
    """35 machines, so that the last group of the interleaved layout is not full."""
    ran = set()
    for name in ["sprites", "mbc5", *SEEDS[:2]]:
        variant = started(name, 35, **target, options=options)
        moves = hold_equal(started(name, 35, target="cpu"), [variant], steps=3, longest=5)
        ran |= opcodes_run(started(name, 35, target="cpu"), moves)
        before = everything(variant)
        variant.clone([34, 0], [1, 33])
        assert not differences(rows(everything(variant), [1, 33]), rows(before, [34, 0]))
    assert ran >= ALL_OPCODES
    pair = started("polling", 2, **target, options=options), started("polling", 2, target="cpu")
    traces = [batch.trace(4000) for batch in pair]
    for batch in pair:
        batch.step(0, 2)
    assert traces[0].entries(1) == traces[1].entries(1)


@pytest.mark.parametrize("name", GPU_TARGETS)
@pytest.mark.parametrize("is_usual", [True, False], ids=["usual", "other"])
def test_each_datapath_and_layout_on_the_host(name, is_usual):
    options = None if is_usual else unusual_options(name)
    hold_variant_equal({"target": name, "device": "cpu"}, options)


@on_each_gpu_target
@pytest.mark.parametrize("is_usual", [True, False], ids=["usual", "other"])
@pytest.mark.parametrize("lanes", [32, 4])
def test_each_datapath_and_layout_on_a_gpu(name, is_usual, lanes):
    options = replace(Options() if is_usual else unusual_options(name), machines_per_warp=lanes)
    hold_variant_equal({"target": name, "device": "cuda"}, options)


# The CPU is busy with what decides the length of mode 3, and mode 0 interrupts it to log the time.
MOVES_HBLANK = """
    org $48
        push af :: ldh a, [$FF05] :: add d :: rlca :: xor e :: ld d, a :: pop af :: reti
    org $150
        ld sp, $D000 :: ld a, $83 :: ldh [$FF40], a :: ld a, 5 :: ldh [$FF07], a
        ld a, 8 :: ldh [$FF41], a :: ld a, 2 :: ldh [$FFFF], a :: ei
    Round:
        ld a, $10 :: ldh [$FF00], a :: ldh a, [$FF00] :: add d :: ld c, a :: and 7 :: inc a
    .wait:
        inc e :: dec a :: jr nz, .wait
        {}
        jr Round
"""
WRITES = {
    "scroll": "ld a, c :: ldh [$FF43], a",
    "sprites on": "ld a, $50 :: ld [$FE00], a :: ld [$FE01], a :: ld a, c :: and 6 :: or $81"
    " :: ldh [$FF40], a",
    "oam": "ld h, $FE :: ld a, c :: and $0D :: ld l, a :: ldh a, [$FF44] :: add 14 :: ld [hl], a",
}


@pytest.mark.parametrize("model", ["dmg", "cgb"])
@pytest.mark.parametrize("write", WRITES)
def test_mode_0_interrupts_on_time_after_a_write_that_moves_it(write, model):
    rom = assemble(MOVES_HBLANK.format(WRITES[write])).cartridge()
    plain, lazy = (Batch(rom, 4, "cpu", model=model, options=each) for each in (PLAIN, Options()))
    hold_equal(plain, [lazy], steps=6, longest=12)


# As LY advances, the read of SCY is a look at the LCD, after which STAT shows mode 2 sooner.
READS_AS_LY_ADVANCES = """
    ld a, $83 :: ldh [$FF40], a :: ld hl, $FF41
Round:
    ldh a, [$FF42] :: ld b, [hl] :: ld a, d :: rlca :: add b :: ld d, a :: nop :: nop :: nop
    jr Round
"""


def test_a_read_of_any_register_is_a_look_at_the_lcd():
    rom = assemble(READS_AS_LY_ADVANCES).cartridge()
    plain, lazy = (Batch(rom, 1, "cpu", options=each) for each in (PLAIN, Options()))
    hold_equal(plain, [lazy], steps=3, longest=12)


@pytest.mark.parametrize("model", ["dmg", "cgb"])
def test_programs_that_interrupt_often_equal_the_plain_scheduler(model):
    for seed in range(40):
        rom = raster_program(seed)
        plain, lazy = (Batch(rom, 4, "cpu", model=model, options=x) for x in (PLAIN, Options()))
        hold_equal(plain, [lazy], steps=5, longest=12)


# Each round of the outer loop ends with the same registers, but the first also counts in RAM. The
# busy inner loop must not make the round before that write look like the one after it.
REPEATS_BUT_WRITES = """
    ld hl, $C000
.round:
    ld c, 12
.busy:
    dec c
    ld a, c
    and a
    jr nz, .busy
    jr .check
.count:
    inc [hl]
    xor a
    jr .round
.check:
    xor a
    jr .count
"""


def test_a_loop_that_writes_is_never_skipped(target):
    rom = assemble(REPEATS_BUT_WRITES).cartridge()
    counts = []
    for skip_idle in (True, False):
        with Batch(rom, options=Options(skip_idle=skip_idle), **target) as batch:
            batch.step(0, frames=5)
            counts.append((int(to_numpy(batch.read(0xC000))[0, 0]), batch.get_cpu_state(0)))
    assert counts[0] == counts[1]
