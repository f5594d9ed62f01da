"""What the CUDA engines do around a launch, as far as a host with no GPU can show it."""

import warnings
from types import SimpleNamespace

import numpy as np
import pytest

import mock_cupy
import mock_driver
from gbx_common import nvrtc
from gbxcule import GbxError, Task, VecEnv
from gbxcule.compiling import cubins
from gbxcule.compiling.warp_modules import start_warp
from gbxcule.engines import open_engine
from gbxcule.engines.base import machines_at_once
from gbxcule.engines.choosing import Wish, choose
from gbxcule.engines.cuda import BlockEngine
from runtime.programs import FRAMES, byte, host

ON_CUPY = {"target": "cupy", "device": "cuda"}
SOURCE = 'extern "C" __global__ void halve(float* x) { *x *= 0.5f; }'


@pytest.fixture
def gpu(monkeypatch):
    return mock_cupy.install(monkeypatch)


def frames_launched(gpu):
    steps = [each for name, each in gpu.launches if name == "launch_step"]
    gpu.launches.clear()
    return [(each["first_frame"], each["end_frame"]) for each in steps]


def test_a_long_step_is_queued_in_pieces_with_no_waiting(gpu, counter):
    batch, rest = counter(**ON_CUPY), 1 << 24
    on_device = batch.engine.upload(np.array([1, 2, 3, 70]))
    frames_launched(gpu)
    done = gpu.default_stream.done
    batch.step(0)
    assert frames_launched(gpu) == [(0, rest)]
    for frames in (70, [1, 2, 3, 70]):
        batch.step(0, frames)
        assert frames_launched(gpu) == [(0, 32), (32, 64), (64, rest)]
    batch.step(0, on_device)
    assert len(frames_launched(gpu)) == 32
    ran = batch.run_until(FRAMES, 250, max_frames=rest)
    assert len(frames_launched(gpu)) == 4096 and gpu.default_stream.done == done
    assert (host(ran).tolist(), byte(batch, FRAMES)) == ([154, 152, 150, 16], [250] * 4)


def test_a_step_has_the_lanes_that_the_tests_on_a_gpu_ask_for(gpu, counter, monkeypatch):
    monkeypatch.setattr(BlockEngine, "usual_lanes", lambda *_: 16)  # as their fixture does
    counter(**ON_CUPY).step(0)
    assert gpu.blocks["launch_step", 4] == {16}


def test_start_states_are_played_on_the_host(gpu):
    task = Task.load("demo").replace(start={"frames": 20, "noops": 3})
    with VecEnv(task, 5, **ON_CUPY) as env, VecEnv(task, 5, target="cpu") as reference:
        assert [each["frames_start"] for name, each in gpu.launches if name == "launch_step"] == [0]
        np.testing.assert_equal(env.batch.get_states(), reference.batch.get_states())


def test_an_upload_is_a_copy(gpu):
    values = np.arange(4)
    uploaded = open_engine(**ON_CUPY).upload(values)
    values[:] = 9
    assert host(uploaded).tolist() == [0, 1, 2, 3]


def test_a_launch_with_a_wrong_type_would_be_noticed(gpu):
    kernel = open_engine(**ON_CUPY).raw_kernel("ladder.count_step")
    with pytest.raises(AssertionError, match="launch_count_step"):
        kernel((1,), (32,), (np.int64(1), np.uint64(0)))


def test_auto_says_why_it_leaves_a_gpu_unused(gpu, monkeypatch):
    monkeypatch.delenv("CUDA_VISIBLE_DEVICES", raising=False)
    gpu.driver.attributes[mock_driver.MULTIPROCESSORS] = 132
    large = Wish(machines=100_000, threads=1)
    assert choose(large).device == "cuda:0"
    gpu.driver.version = 11_080
    cause = r"needs a driver for CUDA 1\d, and the driver is for CUDA 11\.8"
    with pytest.warns(UserWarning, match=f"Running on the CPU.*CuPy {cause}.*Warp {cause}"):
        assert choose(large).device == "cpu"
    with pytest.raises(GbxError, match=f"Warp {cause}"):
        open_engine("warp", "cuda")
    with warnings.catch_warnings(action="error"):
        open_engine(device="cpu")
        monkeypatch.setenv("CUDA_VISIBLE_DEVICES", "")
        choose(large)


def test_cupy_with_no_nvrtc_is_passed_over(gpu, monkeypatch):
    monkeypatch.setattr(nvrtc, "installed", lambda: False)
    with pytest.raises(GbxError, match="NVRTC is not installed"):
        open_engine(**ON_CUPY)


@pytest.mark.skipif(not nvrtc.installed(), reason="needs nvidia-cuda-nvrtc")
def test_cuda_is_compiled_in_another_process_with_no_cupy(python, finish):
    script = f"""
        import sys
        from gbxcule.compiling import cubins

        print(cubins.compile_source({SOURCE!r}, 90), "cupy" in sys.modules)
    """
    path = cubins.compile_source(SOURCE, 90)
    assert f"{path} False\n" in finish(python(script)) and path.read_bytes()[:4] == b"\x7fELF"
    ptx = cubins.compile_source(SOURCE, 999).read_text()
    assert "mul.rn.f32" in ptx  # with no .ftz, which would lose small rewards


def test_a_batch_on_cupy_needs_only_numpy_and_cupy(gpu, python, finish):
    script = """
        import sys

        others = "click elftools jinja2 pydantic tqdm warp yaml gbx_codegen gbx_harness"
        sys.modules.update(dict.fromkeys(others.split()))
        import pytest

        import gbxcule
        import mock_cupy
        from gbxcule.builds import Build

        mock_cupy.install(pytest.MonkeyPatch(), proved=True)
        with gbxcule.Batch(Build.open().demo_rom, 2, device="cuda") as batch:
            batch.step(0)
            batch.snapshot().save("saved")
            batch.restore(gbxcule.Snapshot.load("saved"))
            print(batch.target, batch.device, gbxcule.to_numpy(batch.screen).any())
    """
    assert "cupy cuda:0 True" in finish(python(script, GBX_AUTO_TRANSLATE="1"))


@pytest.mark.parametrize("device_target", ["mock"], indirect=True)
def test_warp_takes_a_tensor_with_its_own_device_current(device_target, monkeypatch):
    """PyTorch refuses to export from any other."""
    warp, engine = start_warp(), open_engine(**device_target)
    array, elsewhere, seen = engine.zeros(2, np.int32), object(), []
    monkeypatch.setattr(warp._src.context.runtime, "default_device", elsewhere)
    monkeypatch.setattr(warp, "from_dlpack", lambda _: seen.append(warp.get_device()) or array)
    engine.borrow(SimpleNamespace(shape=(2,)))
    assert seen == [array.device] and warp.get_device() is elsewhere


def test_uploads_keep_their_sources_until_they_are_copied_and_then_share_them(gpu):
    engine = open_engine(**ON_CUPY)
    arrays = [engine.upload(np.full(100, value)) for value in range(5)]
    assert len(gpu.pinned) == 5 and "wait" not in gpu.traffic
    assert [host(array)[0] for array in arrays] == [0, 1, 2, 3, 4]
    for value in range(20):
        engine.copy_in(arrays[0], np.array(value))
        assert host(arrays[0])[-1] == value
    assert len(gpu.pinned) == 5


def test_a_large_upload_is_waited_for_and_pins_nothing(gpu):
    uploaded = open_engine(**ON_CUPY).upload(np.broadcast_to(np.uint8(7), 9 << 20))
    assert gpu.pinned == [] and gpu.traffic == ["upload", "wait"] and (host(uploaded) == 7).all()


def test_a_download_keeps_its_values_until_they_are_read(gpu):
    engine = open_engine(**ON_CUPY)
    arriving = engine.download_later(engine.upload(np.arange(3)))
    assert arriving() is None
    for _ in range(3):
        engine.synchronize()
        engine.upload(np.full(3, 9))
    assert arriving().tolist() == [0, 1, 2]


def test_a_duplicate_has_the_values_of_its_moment(device_target):
    engine = open_engine(**device_target)
    array = engine.upload(np.arange(6).reshape(2, 3))
    copy = engine.duplicate(array)
    engine.clear(array)
    assert host(copy).tolist() == [[0, 1, 2], [3, 4, 5]]


def test_no_context_is_made_on_a_gpu_that_nobody_uses(gpu, counter):
    gpu.driver.contexts.clear()
    batch = counter(**ON_CUPY)
    batch.step([0, 1, 2, 3])
    assert gpu.driver.contexts == {0}
    gpu.set_device(1)
    batch.step(0)
    assert gpu.thread.device == 1


@pytest.mark.parametrize(("shared_kib", "warps"), [(228, 16), (100, 9), (64, 5)])
def test_the_device_says_how_many_warps_it_holds(gpu, shared_kib, warps):
    gpu.driver.attributes[mock_driver.SHARED_BYTES] = shared_kib << 10
    engine = open_engine(**ON_CUPY)
    assert machines_at_once(engine.gpu, engine.build) == 2 * warps * 32


@pytest.mark.parametrize("device_target", ["mock"], indirect=True)
@pytest.mark.parametrize(
    ("is_blocking", "is_capturing", "waits"),
    [(False, False, 1), (True, False, 0), (False, True, 0)],
)
def test_warp_frees_after_the_work_on_a_non_blocking_stream(
    device_target, monkeypatch, is_blocking, is_capturing, waits
):
    array, waited = open_engine(**device_target).upload(np.arange(4)), []
    stream = SimpleNamespace(is_blocking=is_blocking, is_capturing=is_capturing)
    monkeypatch.setattr(type(array.device), "is_cuda", True)
    monkeypatch.setattr(type(array.device), "stream", stream)
    monkeypatch.setattr(array.device, "null_stream", SimpleNamespace(wait_stream=waited.append))
    del array
    monkeypatch.undo()
    assert waited == [stream] * waits
