"""Hooks and traces see everything that they should, and change nothing."""

import random
import signal
import sys
from collections import Counter
from contextlib import suppress
from itertools import count, pairwise

import pytest

from gbx_codegen.asm import assemble
from gbx_harness.random_programs import random_program
from gbxcule import Batch, GbxError, Hook, Options
from runtime.programs import (
    FRAMES,
    PRESSED,
    counter_rom,
    differences,
    everything,
    host,
    label,
    play,
    suite_rom,
)

HALT = 0x76


def test_a_ring_of_no_chosen_size_loses_no_hit_in_silence(counter):
    batch = counter()
    hooks = batch.set_hooks([Hook(0, label("Countdown"), capture=[FRAMES])])
    batch.step(0, [3, 1400, 0, 0])
    assert [hit.captured[0] for hit in hooks.hits(0)] == [1] * 50 + [2] * 50 + [3] * 50
    assert hooks.counts[1, 0] == 70_000
    with pytest.raises(GbxError, match=r"70,000 hits.* ring_size"):
        hooks.hits(1)


@pytest.mark.parametrize("call", ["set_hooks", "trace"])
def test_ctrl_c_at_any_line_leaves_the_old_watchers_or_the_new(counter, call):
    batch, hook = counter(1), Hook(0, label("Counted"))
    given = [hook, hook] if call == "set_hooks" else 8

    def tracer(frame, event, _):
        if event == "line" and next(countdown) == 0:
            signal.raise_signal(signal.SIGINT)
        return tracer if frame.f_globals["__name__"].startswith("gbxcule") else None

    for lines in count():
        batch.set_hooks([hook]), batch.trace(4)
        countdown = count(lines, -1)
        with suppress(KeyboardInterrupt):
            sys.settrace(tracer)
            getattr(batch, call)(given)
        sys.settrace(None)
        shared = batch._shared
        for name, kept in shared._values.items():
            field = batch.layout.shared[name]
            seen = shared.memory[field.offset :][: field.dtype.itemsize].view(field.dtype)[0]
            assert seen == (kept if isinstance(kept, int) else batch.engine.address(kept)), name
        assert shared._values["hook_hits"].shape[1] == shared._values["counted_hooks"]
        if next(countdown) >= 0:
            break
    assert lines > 20


def test_hooks_tell_banks_apart_and_see_ram_code_and_skipped_loops(batch):
    places = [(0, label("Counted")), (1, 0x4000), (2, 0x4000), (3, 0x4000), (0, 0xC200)]
    hooks = batch.set_hooks([Hook(*place) for place in [*places, (0, label("Countdown"))]])
    batch.step(0, [0, 1, 2, 3])
    assert host(hooks.counts).tolist() == [[n, n, 2 * n, 0, n, 50 * n] for n in range(4)]


def test_a_hook_in_a_polling_loop_counts_every_round(counter):
    counts = []
    for skip_idle in (True, False):
        with counter(options=Options(skip_idle=skip_idle)) as batch:
            hooks = batch.set_hooks([Hook(0, label("Frame") + 2)])
            batch.step(0, 2)
            counts.append(hooks.counts.tolist())
    assert counts[0] == counts[1] and counts[0][3][0] > 4000


@pytest.mark.parametrize("filler", ["inc b", "ld b, 1", "stop"])
def test_no_block_runs_past_a_hook(filler):
    program = assemble(f"First:\n rept 100\n {filler}\n endr\nLast:\n jp First")
    with Batch(program.cartridge(), target="cpu") as batch:
        hooks = batch.set_hooks([Hook(0, program.symbols[x][1]) for x in ("First", "Last")])
        batch.step(0, 6)
        first, last = hooks.counts[0]
    assert first > 50 and first - last in (0, 1)


def hooks_count_what_a_trace_shows(rom, choose_places, frames, **keywords):
    options = Options(skip_idle=False)
    with Batch(rom, options=options, **keywords) as batch:
        batch.step(0, 8)
        start, trace = batch.snapshot(), batch.trace(1 << 17)
        batch.step(0, frames)
        ran = Counter((x.bank, x.pc) for x in trace.entries(0) if x.code[0] != HALT)
        batch.trace(0)
        for places in choose_places(sorted(ran)):
            batch.restore(start)
            hooks = batch.set_hooks([Hook(*place) for place in places])
            batch.step(0, frames)
            assert host(hooks.counts)[0].tolist() == [ran[place] for place in places]


@pytest.mark.parametrize("seed", range(4))
def test_hooks_anywhere_count_what_a_trace_shows(seed):
    def samples(ran):
        return [random.Random(size).sample(ran, size) for size in (1, 5, 100)]

    hooks_count_what_a_trace_shows(random_program(seed), samples, 4, target="cpu")


@pytest.mark.parametrize("bank", [1, 3])
def test_a_hook_in_the_last_bytes_of_bank_0_is_hit_from_either_side(target, bank):
    """PyBoy fetches those from just below the bank that is at 4000."""
    rom = assemble(f"""
        cartridge_type $19 :: ld a, {bank} :: ld [$2000], a
        Again: call $4000 :: call $3FFD :: jr Again
        org $3FFD :: nop :: nop :: ret
        bank 1 :: jp $3FFE
        bank 2 :: ds $3FFF :: ret
        bank 3 :: jp $3FFE""").cartridge()

    def last_bytes(ran):
        assert {(0, 0x3FFE), (0, 0x3FFF)} <= set(ran)
        return [[(0, 0x3FFE)], [(0, 0x3FFF)]]

    hooks_count_what_a_trace_shows(rom, last_bytes, 1, **target)


def test_the_ring_keeps_the_newest_captures(batch):
    hooks = batch.set_hooks(
        [Hook(0, label("Counted"), [FRAMES]), Hook(0, 0xC200, [FRAMES, PRESSED])], 4
    )
    batch.step(32, [0, 1, 2, 3])
    assert host(hooks.overflowed).tolist() == [False, False, False, True]
    assert host(hooks.totals).tolist() == [0, 2, 4, 6]
    assert hooks.hits(0) == []
    assert hooks.hits(1) == [(0, b"\0"), (1, b"\1 ")]
    assert hooks.hits(3) == [(0, b"\1"), (1, b"\2 "), (0, b"\2"), (1, b"\3 ")]
    hooks.clear()
    assert not (hooks.hits(3) or host(hooks.counts).any() or host(hooks.overflowed).any())


def test_new_hooks_replace_the_old(batch):
    old = batch.set_hooks([Hook(0, label("Counted"))])
    batch.step(0, 1)
    batch.set_hooks([])
    batch.step(0, 1)
    assert host(old.counts).tolist() == [[1]] * 4


@pytest.mark.parametrize("name", ["polling", "interrupts", "ram_code", "demo"])
def test_watching_changes_nothing(name):
    plain, traced, hooked = (Batch(suite_rom(name), 3, "cpu") for _ in range(3))
    trace = traced.trace(4096)
    play(traced, 0, steps=6)
    places = {(entry.bank, entry.pc) for i in range(3) for entry in trace.entries(i)}
    hooks = hooked.set_hooks([Hook(*place, [0xC000]) for place in sorted(places)[:256]])
    play(hooked, 0, steps=6)
    play(plain, 0, steps=6)
    assert hooks.counts.any(axis=0).all()
    assert not differences(everything(traced), everything(plain))
    assert not differences(everything(hooked), everything(plain))


def test_a_trace_shows_the_cpu_before_each_instruction(counter, target):
    with counter(2, **target) as batch:
        trace = batch.trace(9000)
        before = batch.get_cpu_state(1)
        batch.step(0, 1)
        entries = trace.entries(1)
        assert (entries[0].pc, entries[0].cycles) == (before["pc"], before["cycles"])
        assert all(4 <= after.cycles - one.cycles <= 24 for one, after in pairwise(entries))
        countdown = [entry for entry in entries if entry.pc == label("Countdown")]
        assert [entry.bc >> 8 for entry in countdown] == list(range(50, 0, -1))
        assert countdown[0].code == counter_rom()[label("Countdown") :][:3]
        assert [entry.bank for entry in entries if entry.pc == 0x4000] == [1, 2, 2]
        batch.step(0, 1)
        assert len(trace.entries(1)) == 9000 and trace.entries(1)[0] in entries
        trace.clear()
        assert batch.trace(0).entries(1) == []
        batch.step(0, 1)
        assert trace.entries(1) == []


def test_the_boot_rom_is_bank_minus_one():
    with Batch(counter_rom(), target="cpu") as batch:
        trace = batch.trace(30_000)
        batch.step(0, 1)
        assert trace.entries(0)[0][:3] == (0, -1, 0)
