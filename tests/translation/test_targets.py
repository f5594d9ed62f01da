"""Every way of stepping, on every target that translates. Each has one translation, with hooks."""

import numpy as np
import pytest

from conftest import ON_GPUS
from gbx_harness.random_programs import random_program
from gbx_harness.sim.device import SimDevice
from gbxcule import Batch, Hook, Options
from gbxcule.jit.profile import Profile
from opcode_census import past_setup
from runtime.programs import host
from sim.conftest import require
from translation import in_process
from translation.twins import Twins, course, course_hooks, label, profile_of, share_interpreted

pytestmark = pytest.mark.usefixtures("quickly")

PLACES = [
    pytest.param(("cpu", "cpu"), id="cpu"),
    pytest.param(("cupy", "cpu"), id="cupy-cpu"),
    pytest.param(("cupy", "sim"), id="cupy-sim"),
    *(pytest.param((*each.values[0].values(),), id=each.id, marks=each.marks) for each in ON_GPUS),
]
COUNT = 35


@pytest.fixture(params=PLACES)
def twins_of(request, monkeypatch):
    target, device = request.param
    if device == "sim":
        require(target)
    in_process.install(monkeypatch, flags=())

    def make(count=COUNT, **options):
        where = target, SimDevice() if device == "sim" else device
        options = Options(translate="always", **options)
        twins = Twins(Batch(course(), count, *where, threads=2, options=options))
        twins.hooks = twins.do(lambda batch: batch.set_hooks(course_hooks(), ring_size=8))
        assert twins.ours.translate(profile_of(course())) and twins.ours.is_translated
        return twins

    return make


@pytest.fixture
def twins(twins_of):
    made = twins_of()
    made.do(lambda batch: batch.restore(past_setup(course())))
    return made


def assert_same_hits(hooks):
    for name in ("counts", "rings", "overflowed"):
        np.testing.assert_equal(*(host(getattr(each, name)) for each in hooks))


def test_the_boot_rom_the_course_and_its_hooks(twins_of):
    twins = twins_of()
    twins.play(steps=4, frames=2)
    assert_same_hits(twins.hooks)
    assert host(twins.hooks[0].counts).sum(axis=0).all()
    assert share_interpreted(twins.ours, profile_of(course())) < 0.5


def test_masks_unequal_frames_faults_and_goals(twins):
    rng = np.random.default_rng(1)
    buttons, frames = rng.integers(0, 256, COUNT), rng.integers(0, 3, COUNT)
    twins.do(lambda batch: batch.write(label("wFuse"), 1, [5, 33]))
    twins.do(lambda batch: batch.step(buttons, frames + 1, 1, mask=np.arange(COUNT) % 4 > 0))
    twins.do(lambda batch: batch.step(buttons, frames, render=False))
    goal = label("hDigest"), 0, "==", 1
    assert set(twins.same(lambda batch: batch.run_until(*goal, max_frames=2))) == {0, 1, 2}
    assert set() < set(np.flatnonzero(twins.same(lambda batch: batch.faults))) <= {5, 33}
    assert_same_hits(twins.hooks)


def test_a_trace_sees_every_instruction_and_then_regions_run_again(twins):
    traces = twins.do(lambda batch: batch.trace(4000))
    twins.play(steps=1, frames=1)
    assert traces[0].entries(34) == traces[1].entries(34) != []
    twins.do(lambda batch: batch.trace(0))
    twins.play(steps=1, frames=1)
    assert share_interpreted(twins.ours, profile_of(course())) < 0.5


def test_restores_and_clones_bring_other_banks_and_other_code_in_ram(twins):
    every = np.arange(COUNT)
    twins.play(steps=1, frames=2)
    twins.do(lambda batch: batch.write(label("wCode") + 3, 0x0E, every % 2 == 0))  # ld c, n
    twins.do(lambda batch: batch.clone(every[:-1], every[1:]))
    twins.do(lambda batch: batch.restore(batch.snapshot([34, 3]), every < 20, rows=every % 2))
    twins.play(steps=2, frames=1, seed=1)


def test_other_hooks_are_hit_at_once(twins):
    hooks = twins.do(lambda batch: batch.set_hooks([Hook(0, label("RecordPairs") + 2)]))
    twins.play(steps=1, frames=1)
    assert_same_hits(hooks)
    assert host(hooks[0].counts).any() and not twins.ours.is_translated


@pytest.mark.parametrize(("count", "lanes"), [(1, None), (7, 4), (33, 32)])
def test_any_batch_size_and_warp(twins_of, count, lanes):
    twins = twins_of(count, machines_per_warp=lanes)
    twins.do(lambda batch: batch.restore(past_setup(course())))
    twins.play(steps=2, frames=1)


def test_a_random_program_by_turns(request):
    rom = random_program(0)
    twins = Twins(Batch(rom, COUNT, "cupy", "cpu"))
    twins.do(lambda batch: batch.restore(past_setup(rom)))
    profile = Profile().with_hot_code_of(profile_of(rom), coverage=0.9)
    request.getfixturevalue("unoptimised")
    assert twins.ours.translate(profile)
    twins.play(steps=3, frames=2)
