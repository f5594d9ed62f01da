"""The compiled PTX of both GPU targets against the cpu target. The last warp is never full."""

import numpy as np
import pytest

from gbx_harness.actions import Move
from gbx_harness.random_programs import random_program
from gbx_harness.sim.device import SimDevice
from gbx_harness.sim.errors import KernelFault, SimError
from gbxcule import Batch, Hook, Task, VecEnv
from opcode_census import ALL_OPCODES, opcodes_run, past_setup
from runtime.programs import BOOT_FRAMES, FRAMES, FUSE, counter_rom, differences, everything, label

COUNT = 35


class Twins:
    """A simulated batch, and one on the cpu target that it must equal after every call."""

    def __init__(self, rom, target, start):
        self.batches = Batch(rom, COUNT, target, SimDevice()), Batch(rom, COUNT, "cpu")
        self.do(lambda batch: batch.restore(start))

    def do(self, call):
        ours, theirs = map(call, self.batches)
        assert not differences(*map(everything, self.batches))
        return ours, theirs

    def same(self, call):
        ours, theirs = self.do(call)
        np.testing.assert_equal(ours, theirs)
        return ours


@pytest.fixture
def counters(gpu_target):
    with Batch(counter_rom(), 1, "cpu") as booted:
        booted.step(0, BOOT_FRAMES)
        return Twins(counter_rom(), gpu_target, booted.snapshot())


def test_every_opcode(gpu_target):
    rom, rng = random_program(0), np.random.default_rng(0)
    start = past_setup(rom)
    twins, census = Twins(rom, gpu_target, start), Batch(rom, COUNT, "cpu")
    census.restore(start)
    moves = [Move(rng.integers(0, 256, COUNT), 2, 2) for _ in range(4)]
    for move in moves:
        twins.do(lambda batch, move=move: batch.step(*move))
    assert opcodes_run(census, moves) >= ALL_OPCODES


def test_masks_unequal_frames_faults_and_goals(counters):
    rng = np.random.default_rng(1)
    buttons, frames = rng.integers(0, 256, COUNT), rng.integers(0, 4, COUNT)
    counters.do(lambda batch: batch.write(FUSE, 1, [5, 33]))
    counters.do(lambda batch: batch.step(buttons, frames + 1, 1, mask=np.arange(COUNT) % 4 > 0))
    counters.do(lambda batch: batch.step(buttons, frames, render=False))
    assert np.flatnonzero(counters.same(lambda batch: batch.faults)).tolist() == [5, 33]
    goals = counters.same(lambda batch: batch.read(FRAMES))[:, 0] + frames
    ran = counters.same(lambda batch: batch.run_until(FRAMES, goals, max_frames=2))
    assert set(ran) == {0, 1, 2}


def test_hooks_and_traces(counters):
    hooks = [Hook(0, label("Counted"), [FRAMES]), Hook(2, 0x4000), Hook(0, 0xC200)]

    def watch(batch):
        watched, trace = batch.set_hooks(hooks, ring_size=4), batch.trace(8)
        batch.step(0, np.arange(COUNT) % 3)
        seen = [watched.counts.copy(), watched.overflowed.copy(), watched.hits(COUNT - 1)]
        watched.clear()
        return [*seen, watched.counts, trace.totals > 0]

    counts, overflowed, *_ = counters.same(watch)
    assert counts[32].tolist() == [2, 4, 2] and overflowed.any() and not overflowed.all()


def test_copies(counters):
    every = np.arange(COUNT)
    counters.do(lambda batch: np.copyto(batch.attach("tag", 3, np.int16), every[:, None]))
    counters.do(lambda batch: batch.step(every, every % 2 + 1))
    counters.do(lambda batch: batch.write(0xA000, every))
    counters.do(lambda batch: batch.clone(every[:-1], every[1:]))
    counters.do(lambda batch: batch.restore(batch.snapshot([34, 2]), every < 20, rows=every % 2))
    assert counters.same(lambda batch: batch.read(0x9FE0, 40))[:2, 32].tolist() == [33, 1]


def test_a_task_with_every_observation(gpu_target):
    observations = {kind: {"type": kind, "stack": 2} for kind in ("mean", "packed")} | {
        "screen": "screen",
        "stride": "stride",
        "small": {"type": "screen", "size": [9, 14], "pool": "min", "stack": 2},
        "features": {"type": "features", "values": ["steps / 3", "lives * 0.1"]},
        "ram": {"type": "ram", "at": "$C000", "length": 37},
    }
    task = Task.load("demo").replace(
        observation=None,
        observations=observations,
        start={"frames": 8, "noops": 2},
        frames=1,
        sticky_actions=0.25,
        reward="delta(score) + steps / 7",
        max_steps=2,
    )
    device, rng = SimDevice(), np.random.default_rng(2)
    with device.counting() as launches:
        envs = VecEnv(task, COUNT, None, gpu_target, device), VecEnv(task, COUNT, None, "cpu")
        for step in range(3):
            actions = rng.integers(0, 3, COUNT)
            np.testing.assert_equal(*(env.step(actions) for env in envs))
            np.testing.assert_equal(*(env.reset(step, [0, 7, 34]) for env in envs))
    assert not differences(*(everything(env.batch) for env in envs))
    ran = {launch.kernel.removeprefix("launch_") for launch in launches}
    assert ran >= {"judge_step", "observe_pixels", "observe_features", "observe_ram"}


def test_a_kernel_that_leaves_its_memory_is_caught(counters):
    engine = counters.batches[0].engine
    with pytest.raises(KernelFault, match="outside every allocation"):
        short = engine.zeros(COUNT - 1, np.uint8)
        engine.bind("access.read_faults", COUNT, counters.batches[0].machines, short)()


def test_the_cpu_target_has_nothing_to_simulate():
    with pytest.raises(SimError, match="no PTX"):
        Batch(counter_rom(), 1, "cpu", SimDevice())
