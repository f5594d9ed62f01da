"""A batch on its caller's CUDA stream."""

from types import SimpleNamespace

import numpy as np
import pytest

from conftest import MOCK_CUPY, ON_GPUS
from gbxcule import GbxError
from runtime.programs import FRAMES, byte, differences, everything

CUPY_TARGETS = [each for each in ON_GPUS if each.id.startswith("cupy")] + [MOCK_CUPY]
pytestmark = pytest.mark.parametrize("target", CUPY_TARGETS, indirect=True)


@pytest.fixture
def stream(target):
    import cupy

    return cupy.cuda.Stream(non_blocking=True)


@pytest.mark.parametrize("form", ["protocol", "attribute", "handle"])
def test_work_on_another_stream_keeps_its_order(batch, stream, form):
    forms = {"protocol": stream, "attribute": SimpleNamespace(cuda_stream=stream.ptr)}
    batch.step(0, 20)
    with batch.on_stream(forms.get(form, stream.ptr)):
        assert byte(batch, FRAMES) == [20] * 4
        batch.step(0, [11, 12, 13, 14])
    assert byte(batch, FRAMES) == [31, 32, 33, 34]


def test_a_long_step_is_captured_from_the_callers_stream(batch, counter, stream):
    pressed, frames = np.array([16, 32, 0, 64]), np.array([40, 3, 0, 33])
    arguments = batch.engine.upload(pressed), batch.engine.upload(frames)
    batch.synchronize()
    stream.begin_capture()
    with batch.on_stream(stream):
        batch.step(*arguments, hold=35)
    graph, reference = stream.end_capture(), counter()
    assert byte(batch, FRAMES) == [0] * 4
    for _ in range(2):
        graph.launch()
        reference.step(pressed, frames, hold=35)
    assert not differences(everything(batch), everything(reference))


def test_values_from_the_host_are_not_captured(batch, stream):
    batch.synchronize()
    stream.begin_capture()
    try:
        with batch.on_stream(stream):
            batch.step(0, 1)
            with pytest.raises(GbxError, match="graph is being captured"):
                batch.step([0, 1, 2, 3])
    finally:
        graph = stream.end_capture()
    graph.launch()
    assert byte(batch, FRAMES) == [1] * 4


def test_what_is_not_a_stream_of_its_gpu_is_refused(batch):
    for bad in (None, "default", -1, True, 1 << 64):
        with pytest.raises(GbxError, match="stream must be"):
            batch.on_stream(bad)
    with pytest.raises(GbxError, match="stream is on cuda:1"):
        batch.on_stream(SimpleNamespace(cuda_stream=16, device="cuda:1"))
