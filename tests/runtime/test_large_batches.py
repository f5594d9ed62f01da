"""Machines whose memory lies past 4 GiB, where an offset of 32 bits would wrap."""

import math
import mmap
import sys

import numpy as np
import pytest

from conftest import on_each_gpu_target
from gbxcule import Batch
from gbxcule.engines.host import HostEngine
from runtime.programs import counter_rom, differences, host, suite_rom, unusual_options

COUNT = 200_000  # enough for the screens to pass 4 GiB too
CHOSEN = [0, 131_072, COUNT - 1]
MAP_NORESERVE = 0x4000


def untouched_zeros(shape, dtype):
    """Small pages, which take memory only once they are written."""
    count = math.prod(np.atleast_1d(shape).tolist())
    pages = mmap.mmap(
        -1, max(count, 1) * np.dtype(dtype).itemsize, mmap.MAP_PRIVATE | MAP_NORESERVE
    )
    pages.madvise(mmap.MADV_NOHUGEPAGE)
    return np.frombuffer(pages, dtype, count).reshape(shape)


@pytest.mark.skipif(sys.platform != "linux", reason="needs Linux's untouched pages")
@pytest.mark.parametrize(
    ("name", "options"),
    [
        ("cpu", None),
        ("warp", None),
        ("cupy", None),
        ("cupy", unusual_options("cupy")),
    ],
)
def test_past_4_gib_on_the_host(name, options, monkeypatch):
    """The large batch is not powered on, since that would write to all of its memory."""
    small = Batch(suite_rom("demo"), 3, name, "cpu", options=options)
    small.step([1, 2, 0], 20)
    monkeypatch.setattr(HostEngine, "zeros", staticmethod(untouched_zeros))
    monkeypatch.setattr(HostEngine, "free_memory", lambda _: sys.maxsize)
    monkeypatch.setattr(Batch, "set_states", lambda *_: None)
    large = Batch(suite_rom("demo"), COUNT, name, "cpu", options=options)
    assert min(large.machines.size * COUNT, large.screen.nbytes) > 1 << 32
    large.restore(small.snapshot(), CHOSEN)
    buttons = np.zeros(COUNT, np.uint8)
    buttons[CHOSEN] = [2, 1, 2]
    large.step(buttons, 9, mask=CHOSEN)
    small.step(buttons[CHOSEN], 9)
    assert not differences(large.get_states(CHOSEN), small.get_states())
    assert np.array_equal(large.screen[CHOSEN], small.screen) and small.screen.any()
    assert np.array_equal(large.memory("vram")[CHOSEN], small.memory("vram"))


@on_each_gpu_target
@pytest.mark.parametrize("is_usual", [True, False], ids=["usual", "other"])
def test_past_4_gib_on_a_gpu(name, is_usual):
    options = None if is_usual else unusual_options(name)
    buttons = (np.arange(COUNT) * 16).astype(np.uint8)
    frames = 4 + np.arange(COUNT) % 5
    with Batch(counter_rom(), COUNT, name, "cuda", options=options) as batch:
        small = Batch(counter_rom(), 3, "cpu")
        batch.step(buttons, frames)
        small.step(buttons[CHOSEN], frames[CHOSEN])
        assert not differences(batch.get_states(CHOSEN), small.get_states())
        assert np.array_equal(host(batch.screen[COUNT - 1]), small.screen[2])
        assert np.array_equal(host(batch.read(0xC000, 4))[CHOSEN], small.read(0xC000, 4))
