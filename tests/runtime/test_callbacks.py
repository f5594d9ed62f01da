"""A hook with a callback stops machines in mid-frame, and that changes nothing by itself."""

import random

import numpy as np
import pytest

from gbx_harness.random_programs import random_program
from gbxcule import Batch, GbxError, Hook, Options, VecEnv
from runtime.programs import FRAMES, byte, differences, everything, host, label, play, suite_rom

COUNTED = label("Counted")


def stopping_changes_nothing(rom, **keywords):
    plain, traced, stopping = (Batch(rom, 2, **keywords) for _ in range(3))
    for batch in plain, traced, stopping:
        batch.step(0, 8)
    trace, hits = traced.trace(4096), []
    play(traced, 0, steps=2, frames=3)
    ran = sorted({(entry.bank, entry.pc) for i in range(2) for entry in trace.entries(i)})
    places = random.Random(0).sample(ran, min(len(ran) // 4, 12))
    counted = plain.set_hooks([Hook(*place) for place in places])
    also_counted = stopping.set_hooks([Hook(*place, callback=hits.append) for place in places])
    play(plain, 0, steps=2, frames=3), play(stopping, 0, steps=2, frames=3)
    assert not differences(everything(stopping), everything(plain))
    assert host(counted.counts).tolist() == host(also_counted.counts).tolist()
    assert hits and np.sum(hits, axis=0).tolist() == host(counted.totals).tolist()


@pytest.mark.parametrize("name", ["interrupts", "raster", "lcd_power", "dma", "timer", "ram_code"])
def test_stopping_changes_nothing(name):
    stopping_changes_nothing(suite_rom(name), target="cpu")


@pytest.mark.parametrize("seed", range(4))
def test_nor_in_random_programs(seed):
    options = Options(plain_scheduler=seed == 0)
    rom = random_program(seed, in_colour=seed >= 2)
    stopping_changes_nothing(rom, target="cpu", options=options)


def test_a_callback_acts_on_the_machines_that_stopped(batch):
    seen = []

    def at_hit(stopped):
        lines, counts = (np.array(byte(batch, at))[stopped].tolist() for at in (0xFF44, FRAMES))
        seen.append((stopped.tolist(), host(batch.get_register("pc"))[3], lines, counts))
        batch.write(FRAMES, 10 * len(seen), mask=stopped)

    batch.set_hooks([Hook(0, COUNTED, callback=at_hit)])
    batch.step(0, [0, 1, 2, 2])
    assert seen == [
        ([False, True, True, True], COUNTED, [100] * 3, [0] * 3),
        ([False, False, True, True], COUNTED, [100] * 2, [11] * 2),
    ]
    assert byte(batch, FRAMES) == [0, 11, 21, 21]


def test_a_goal_that_is_met_at_a_stop_still_lets_the_frame_end(counter):
    plain, stopping = counter(), counter()
    stopping.set_hooks([Hook(0, label("Countdown") + 3, callback=lambda _: None)])
    for batch in plain, stopping:
        assert batch.run_until(FRAMES, [0, 1, 2, 3]).tolist() == [0, 1, 2, 3]
    assert not differences(everything(stopping), everything(plain))


def test_a_callback_may_jump_restore_and_remove_the_hooks(counter):
    batch = counter(2)
    start = batch.snapshot([0])

    def at_hit(stopped):
        batch.set_register("pc", COUNTED + 4, mask=[0])  # past the count
        batch.restore(start, [1])
        batch.set_hooks([])

    batch.set_hooks([Hook(0, COUNTED, callback=at_hit)])
    batch.set_register("hl", FRAMES)
    batch.step(0, 3)
    assert byte(batch, FRAMES) == [2, 3]


def test_after_an_error_in_a_callback_the_next_step_finishes_the_frame(counter):
    plain, batch = counter(), counter()
    batch.set_hooks([Hook(0, COUNTED, callback=lambda _: batch.step(0))])
    with pytest.raises(GbxError, match="callback cannot step"):
        batch.step(0, 5)
    batch.set_hooks([])
    batch.step(0, 2), plain.step(0, 2)
    assert not differences(everything(batch), everything(plain))


def test_a_callback_is_a_function_and_no_tasks(counter):
    with pytest.raises(GbxError, match="function of a mask"):
        counter().set_hooks([Hook(0, COUNTED, callback="print")])
    with VecEnv("demo", target="cpu") as env, pytest.raises(GbxError, match="task's step"):
        env.batch.set_hooks([Hook(0, 0x40, callback=print)])
