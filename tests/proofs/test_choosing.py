"""`auto` takes a GPU only where that is faster, and right."""

import ctypes
import pickle
import re
import warnings
from typing import Annotated

import numpy as np
import pytest

import mock_cupy
import mock_driver
from gbx_common import nvrtc
from gbxcule import AsyncVecEnv, Batch, GbxError, Task, VecEnv, to_numpy
from gbxcule.builds import Build
from gbxcule.engines import choosing
from gbxcule.engines.choosing import Pace, Wish, choose
from gbxcule.kernels import Ints, Machine, kernel, peek, poke
from gbxcule.system import driver

DEMO = Build.open().demo_rom


@pytest.fixture
def gpu(monkeypatch, tmp_path):
    """An H100 beside 16 cores, on which nothing has been measured."""
    mock = mock_cupy.install(monkeypatch, proved=True)
    mock.driver.attributes[mock_driver.MULTIPROCESSORS] = 132
    monkeypatch.delenv("CUDA_VISIBLE_DEVICES", raising=False)
    monkeypatch.setattr(choosing, "usable_cores", lambda: 16)
    for name in ("cache_folder", "writable_folder"):
        monkeypatch.setattr(choosing, name, lambda: tmp_path)
    return mock


@pytest.fixture
def winning(gpu):
    """It has been measured to win at every size."""
    Pace(1.0, [1], [1e-9]).save(driver.describe(0))
    return gpu


def spoil(name):
    """A fault that sets the first byte of the launch's array of this name."""
    return lambda arguments, _: ctypes.memset(int(arguments[name]), 0x7B, 1)


@pytest.mark.parametrize(
    ("machines", "threads", "multiprocessors", "device"),
    [
        (64, None, 132, "cpu"),
        (64, 1, 132, "cpu"),
        (1024, None, 132, "cpu"),
        (1024, 2, 132, "cuda:0"),
        (4096, None, 132, "cuda:0"),
        (1 << 20, None, 132, "cuda:0"),
        (1 << 20, None, 14, "cpu"),
    ],
)
def test_the_estimate_goes_by_machines_cores_and_multiprocessors(
    gpu, machines, threads, multiprocessors, device
):
    gpu.driver.attributes[mock_driver.MULTIPROCESSORS] = multiprocessors
    with warnings.catch_warnings(action="error"):
        place = choose(Wish(machines=machines, threads=threads))
    assert place.device == device and "by estimate" in place.reason


def test_a_measurement_overrules_the_estimate_for_its_own_gpu(gpu):
    Pace(16e-6, [64, 1000, 8000], [0.002, 0.003, 0.004]).save(driver.describe(0))
    chosen = {size: choose(Wish(machines=size)) for size in (1, 3000, 3500, 1 << 20)}
    assert [place.device for place in chosen.values()] == ["cpu", "cpu", "cuda:0", "cuda:0"]
    assert "3.0 ms on 16 cores and 3.3 ms on the Mock, as measured" in chosen[3000].reason
    gpu.driver.name = "Another"
    assert choose(Wish(machines=3000)).device == "cuda:0"


@pytest.mark.parametrize(
    ("target", "device", "machines", "chosen"),
    [
        ("auto", "cuda", 1, "cuda:0"),
        ("auto", "cuda:1", 1, "cuda:1"),
        ("cupy", "auto", 1, "cuda:0"),
        ("auto", "cpu", 1 << 20, "cpu"),
        ("cpu", "auto", 1 << 20, "cpu"),
        ("auto", "auto:1", 1, "cpu"),
        ("auto", "auto:1", 1 << 20, "cuda:1"),
    ],
)
def test_what_is_named_is_obeyed(gpu, target, device, machines, chosen):
    assert choose(Wish(target, device, machines)).device == chosen


@pytest.mark.parametrize(
    ("target", "major", "release", "chosen"),
    [
        ("auto", 12, (13, 0, 88), "warp"),
        ("auto", 10, (12, 8, 0), "warp"),
        ("auto", 12, (13, 2, 86), "cupy"),
        ("auto", 12, (12, 6, 85), "cupy"),
        ("auto", 9, (13, 0, 88), "cupy"),
        ("cupy", 12, (13, 0, 88), "cupy"),
    ],
)
def test_warp_goes_first_where_nvrtc_is_in_doubt(gpu, monkeypatch, target, major, release, chosen):
    assert nvrtc.release() >= (12, 0, 0)
    gpu.driver.attributes[mock_driver.MAJOR] = major
    monkeypatch.setattr(nvrtc, "release", lambda: release)
    place = choose(Wish(target, "cuda"))
    assert place.target == chosen and ("may miscompile" in place.reason) == (chosen == "warp")


def test_a_gpu_that_is_too_old_for_the_compilers_is_passed_over(winning):
    winning.driver.attributes |= {mock_driver.MAJOR: 3, mock_driver.MINOR: 0}
    cause = r"compiles for sm_\d+ and later, and the Mock is sm_30"
    with pytest.warns(UserWarning, match=f"Running on the CPU.*NVRTC {cause}.*Warp {cause}"):
        assert Batch(DEMO).device == "cpu"
    with pytest.raises(GbxError, match=f"Warp {cause}"):
        Batch(DEMO, target="warp", device="cuda")


def test_a_driver_that_does_not_start_is_passed_over(gpu):
    gpu.driver.status = 803
    with pytest.warns(UserWarning, match="cuInit gave error 803"):
        assert Batch(DEMO).device == "cpu"


def test_doctor_shows_the_choice_and_its_reason(gpu, harness):
    output = harness("doctor", "--num-envs=64", "--num-envs=65536")
    assert re.search(r"64 machines +cpu on cpu, since a step takes 0.2 ms on 16 cores", output)
    assert re.search(r"65,536 machines +cupy on cuda:0, since .* on the Mock, by estimate", output)


def test_the_proofs_launch_every_kernel_in_full_warps_and_only_once(gpu):
    VecEnv("demo", 1, device="cuda").batch.tilemap()
    kernels = (each.split(".") for each in Build.open().kernels)
    names = {f"launch_{name}" for module, name in kernels if module not in ("ladder", "solo")}
    assert {name for name, _ in gpu.launches} == names
    assert gpu.blocks["launch_read_tile_map", 67]
    assert gpu.blocks["launch_step", 67] == {32}
    gpu.launches.clear()
    VecEnv("demo", 1, device="cuda")
    assert all(given["threads_"] == 1 for name, given in gpu.launches if name == "launch_step")
    gpu.driver.release += " updated"
    Batch(DEMO, device="cuda")
    assert any(given["threads_"] == 67 for _, given in gpu.launches)


def test_the_host_takes_over_from_a_gpu_that_nobody_asked_for(winning):
    winning.faults["launch_read_faults"] = spoil("faults")
    for target, device in ("auto", "cuda"), ("cupy", "auto"):
        with pytest.raises(GbxError, match="gbx-harness verify --target cupy --device cuda:0"):
            Batch(DEMO, 1, target, device)
    with pytest.warns(UserWarning, match="Running on the CPU.*differ in 'faults'.* verify"):
        assert Batch(DEMO).device == "cpu"


def test_the_host_takes_over_a_whole_environment(winning):
    winning.faults["launch_observe_bits"] = spoil("out")
    assert Batch(DEMO).device == "cuda:0"
    with pytest.warns(UserWarning, match="Running on the CPU.*task kernels") as said:
        envs = [VecEnv("demo", 2), *VecEnv(["demo"] * 2, 2).members, *AsyncVecEnv("demo").groups]
    assert {env.device for env in envs} == {"cpu"} and len(said) == 3


def test_the_members_of_an_environment_share_one_choice(gpu):
    Pace(1.0, [1, 3], [1.5, 1.5]).save(driver.describe(0))  # so a GPU wins from 2 machines
    assert VecEnv("demo", 1, threads=1).device == "cpu"
    mixed = VecEnv(["demo"] * 2, [1, 2], threads=1)
    assert [each.device for each in mixed.members] == ["cuda:0"] * 2
    assert [each.device for each in pickle.loads(pickle.dumps(mixed)).members] == ["cuda:0"] * 2


@kernel
def tally(m: Machine, counts: Annotated[Ints, 1]) -> int:
    counts[0] += 1
    poke(m, 0xC100, peek(m, 0xC100) + 2)
    return counts[0] * 10


@kernel
def bonus(m: Machine) -> int:
    return peek(m, 0xC100)


def test_the_host_stands_in_for_a_users_kernel(winning):
    batch = Batch(DEMO, 3)
    winning.faults["launch_user_entry0"] = spoil("results")
    with pytest.warns(UserWarning, match=r"Running tally\(\) on the CPU"):
        call = batch.bind_kernel(tally, batch.engine.upload(np.array([True, False, True])))
    call()
    assert batch.device == "cuda:0" and to_numpy(call()).tolist() == [20, 0, 20]
    assert to_numpy(batch.read(0xC100))[:, 0].tolist() == [4, 0, 4]
    assert to_numpy(batch.attached["counts"])[:, 0].tolist() == [2, 0, 2]
    with pytest.warns(UserWarning, match=r"Running on the CPU.*bonus\(\)"):
        assert VecEnv(Task.load("demo").replace(reward=bonus)).device == "cpu"
