"""Machines whose memory lies past 4 GiB, where an offset of 32 bits would wrap."""

import math
import mmap
import sys

import numpy as np
import pytest

from conftest import on_each_gpu_target
from gbxcule import Batch
from gbxcule.machines import inspection
from gbxcule.machines.copying import Copier
from gbxcule.machines.screen_array import Screens
from gbxcule.machines.stepping import Stepper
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
    """From a batch's parts, since a whole one would write to all of its memory."""
    small = Batch(suite_rom("demo"), 3, name, "cpu", options=options)
    small.step([1, 2, 0], 20)
    start = small.snapshot().store_like(small._store)
    monkeypatch.setattr(small.engine, "zeros", untouched_zeros)
    store = start.alike(COUNT)
    screens = Screens(store)
    assert min(store.memory.nbytes, screens.array.nbytes) > 1 << 32
    copier, buttons = Copier(store, screens), np.zeros(COUNT, np.uint8)
    copier.scatter(start, CHOSEN)
    buttons[CHOSEN] = [2, 1, 2]
    Stepper(store, screens).step(buttons, 9, 8, True, CHOSEN)
    small.step(buttons[CHOSEN], 9)
    assert not differences(copier.gather(CHOSEN, "envs").download(), small.get_states())
    assert np.array_equal(screens.array[CHOSEN], small.screen) and small.screen.any()
    assert np.array_equal(inspection.memory(store, "vram")[CHOSEN], small.memory("vram"))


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
