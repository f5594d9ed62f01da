"""The race, graphs and traffic with the host, on the mock of CuPy and on a GPU."""

import os
import secrets
from types import SimpleNamespace

import numpy as np
import pytest

import mock_cupy
from gbxcule import Batch, GbxError, Hook, Options
from gbxcule.jit import editions
from opcode_census import past_setup
from runtime.programs import differences, everything, host
from tasks.test_cuda_graph import capture_with_cupy, capture_with_warp
from translation.twins import Twins, course, course_hooks, label, profile_of

pytestmark = pytest.mark.usefixtures("quickly")

EITHER = pytest.mark.parametrize(
    "gpu", ["mock", pytest.param("real", marks=pytest.mark.gpu("cupy"))], indirect=True
)


@pytest.fixture
def gpu(request, monkeypatch):
    if getattr(request, "param", "mock") == "real":
        return None
    mock = mock_cupy.install(monkeypatch)
    mock.driver.name = secrets.token_hex()  # so that no race is remembered for it
    return mock


def on_cuda(count=4, translate=True):
    twins = Twins(Batch(course(), count, "cupy", "cuda", options=Options(translate=translate)))
    twins.do(lambda batch: batch.set_hooks(course_hooks()))
    twins.do(lambda batch: batch.restore(past_setup(course())))
    return twins


def translated(*given, **keywords):
    twins = on_cuda(*given, **keywords)
    assert twins.ours.translate(profile_of(course()))
    return twins


@pytest.mark.parametrize("wins", [True, False])
def test_the_faster_is_kept_and_remembered_for_that_size(gpu, wins):
    gpu.milliseconds = {wins: 1.0, not wins: 1.5}
    twins = translated()
    assert twins.ours.is_racing
    twins.play(steps=7, frames=1)
    assert (twins.ours.is_racing, twins.ours.is_translated) == (False, wins)
    before = gpu.clock
    twins.ours.step(0, 1, render=False)
    twins.ours.synchronize()
    assert gpu.clock - before == 1.0

    again = translated().ours
    assert (again.is_racing, again.is_translated) == (False, wins)
    assert translated(16).ours.is_racing


@EITHER
def test_a_race_ends_and_changes_no_result(gpu):
    twins = translated(67)
    twins.play(steps=8, frames=1)
    assert not twins.ours.is_racing


@pytest.mark.gpu("warp")
def test_warp_profiles_races_and_keeps_its_graphs():
    twins = Twins(Batch(course(), 67, "warp", "cuda"))
    twins.do(lambda batch: batch.restore(past_setup(course())))
    ours, theirs = twins.batches
    buttons = ours.engine.upload(np.arange(67))
    twins.play(steps=1, frames=1)
    graphs = [capture_with_warp(lambda: ours.step(buttons, 1))]
    assert ours.translate() and ours.profile().samples
    graphs.append(capture_with_warp(lambda: ours.step(buttons, 1)))
    twins.play(steps=8, frames=1)
    assert not ours.is_racing
    for graph in graphs:
        graph()
        theirs.step(np.arange(67), 1)
        assert not differences(everything(ours), everything(theirs))


def test_an_option_forces_either(gpu):
    gpu.milliseconds = {True: 9.0, False: 1.0}
    forced = translated(translate="always")
    forced.play(steps=7, frames=1)
    assert forced.ours.is_translated
    never = on_cuda(translate=False).ours
    assert not never.translate() and not never.is_translated


def test_steps_of_unlike_work_are_not_compared(gpu):
    gpu.milliseconds = {True: 9.0, False: 1.0}
    batch = translated().ours
    for step in range(8):
        batch.step(0, frames=1 + step % 2)
        batch.synchronize()
    assert batch.is_racing


@EITHER
def test_graphs_stay_valid_across_each_switch(gpu):
    twins = on_cuda(translate="always")
    ours, theirs = twins.batches
    buttons = ours.engine.upload(np.arange(4))

    def replay_all():
        for graph in graphs:
            graph()
            theirs.step(np.arange(4), 1)
            assert not differences(everything(ours), everything(theirs))

    twins.play(steps=1, frames=1)
    graphs = [capture_with_cupy(lambda: ours.step(buttons, 1))]
    assert ours.translate(profile_of(course()))
    graphs.append(capture_with_cupy(lambda: ours.step(buttons, 1)))
    replay_all()
    # The second graph's regions run straight through this hook, so the kernel must pass them over.
    hooks = twins.do(lambda batch: batch.set_hooks([Hook(0, label("RecordPairs") + 2)]))
    replay_all()
    np.testing.assert_equal(*(host(each.counts) for each in hooks))
    assert host(hooks[0].counts).any()


def test_a_capture_holds_no_race_and_no_compiling(gpu):
    batch = translated().ours
    buttons = batch.engine.upload(np.arange(4))
    capture_with_cupy(lambda: batch.step(buttons, 1))
    with pytest.raises(GbxError, match="cannot be captured"):
        capture_with_cupy(batch.translate)
    assert batch.is_racing


def test_profiling_switching_and_racing_never_wait_and_then_steps_copy_nothing(
    gpu, clock, monkeypatch
):
    batch, orders = on_cuda(16).ours, []
    watched = batch._shared.watched
    made = editions.Editions(batch.engine, course(), watched).order_apart(profile_of(course()))
    entry = made.entry()

    def job(order):
        orders.append(order)
        ready = {"is_done": lambda: True, "entry": lambda: entry, "cancel": lambda: None}
        return SimpleNamespace(owner=os.getpid(), **ready)

    monkeypatch.setattr(editions, "Job", job)
    buttons, stream = batch.engine.upload(np.arange(16)), gpu.default_stream

    def traffic_of(steps, seconds):
        gpu.traffic.clear()
        for _ in range(steps):
            batch.step(buttons, 6)
            clock.now += seconds
            stream.run(len(stream.queue))  # the GPU gets there by itself
        return gpu.traffic

    assert "wait" not in traffic_of(24, 0.25)
    assert len(orders) == 1 and batch.is_translated and not batch.is_racing
    # All that is left is a look at the profile now and then.
    assert traffic_of(8, 0) == []
    assert traffic_of(8, 10) in (["download"] * count for count in range(1, 5))
