"""What is inside the clock, on a backend whose time is made up."""

import sys
from types import SimpleNamespace

import pytest

from gbx_harness.bench import timing
from gbx_harness.bench.timing import OutOfTime, Schedule, time_run


class Queue:
    """Like a GPU: an action is a cost in seconds, and it is paid when someone waits."""

    device = "cuda"

    def __init__(self):
        self.now = self.owed = 0
        self.calls = []

    def reset(self, seed):
        self.owed += 1000
        self.calls.append("reset")

    def step(self, cost):
        self.owed += cost
        self.calls.append(cost)

    def synchronize(self):
        self.now, self.owed = self.now + self.owed, 0
        self.calls.append("wait")


@pytest.fixture
def backend(monkeypatch):
    queue = Queue()
    monkeypatch.setattr(timing, "time", SimpleNamespace(perf_counter=lambda: queue.now))
    return queue


def test_resets_and_warm_up_are_outside_and_queued_work_is_inside(backend):
    assert time_run(backend, [50, 60, 1, 2, 3], Schedule(2, 3), "") == (3, 6, 110)


def test_a_duration_repeats_the_same_stretch(backend):
    assert time_run(backend, [50, 1, 2], Schedule(1, 2, duration=2500), "")[:2] == (6, 9)
    assert [call for call in backend.calls if call != "wait"] == ["reset", 50, 1, 2] * 3


def test_sync_every(backend):
    time_run(backend, [1, 2, 3, 4, 5], Schedule(0, 5, sync_every=2), "")
    assert backend.calls == ["reset", "wait", 1, 2, "wait", 3, 4, "wait", 5, "wait"]


def test_a_run_that_would_pass_the_deadline_stops_after_its_warm_up(backend):
    with pytest.raises(OutOfTime):
        time_run(backend, [10] * 12, Schedule(2, 10, deadline=1100), "")
    assert backend.calls.count(10) == 2


@pytest.mark.skipif(sys.platform != "linux", reason="NVTX is installed only on Linux")
def test_just_the_timed_region_is_in_an_nvtx_range(backend, monkeypatch):
    import nvtx

    class Logged(nvtx.annotate):
        def __enter__(self):
            backend.calls.append("open")
            return super().__enter__()

        def __exit__(self, *error):
            backend.calls.append("close")
            return super().__exit__(*error)

    monkeypatch.setattr(nvtx, "annotate", Logged)
    time_run(backend, [50, 1], Schedule(1, 1), "a case")
    assert backend.calls[-6:] == ["wait", "open", "wait", 1, "wait", "close"]
