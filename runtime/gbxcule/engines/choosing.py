"""Chooses a target and a device: those that were named, or else the fastest that work."""

import json
import os
import re
import warnings
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple, TypeVar

import numpy as np

from gbx_common.atomic import write_atomically
from gbx_common.errors import GbxError
from gbxcule.builds import Build
from gbxcule.compiling.cache import cache_folder, digest, writable_folder
from gbxcule.engines.base import Device, Engine, Unproved
from gbxcule.engines.cpu import CpuEngine
from gbxcule.engines.cupy_target import CupyEngine, CupyHostEngine
from gbxcule.engines.problems import doubt_of_nvrtc, problem_of
from gbxcule.engines.warp_target import WarpCudaEngine, WarpHostEngine
from gbxcule.options import Options
from gbxcule.scalars import LARGEST, integer
from gbxcule.system import driver
from gbxcule.system.driver import Gpu
from gbxcule.system.host import processor, usable_cores

Made = TypeVar("Made")

MOST_THREADS = 4096
TARGETS = ("cpu", "warp", "cupy")
# In the order that "auto" tries them, where a GPU is the faster.
ENGINES: dict[tuple[str, str], type[Engine]] = {
    ("cupy", "cuda"): CupyEngine,
    ("warp", "cuda"): WarpCudaEngine,
    ("cpu", "cpu"): CpuEngine,
    ("warp", "cpu"): WarpHostEngine,
    ("cupy", "cpu"): CupyHostEngine,
}
# Of a step of 24 frames. docs/gpu.md derives them.
_CORE_SECONDS = 44e-6
_MULTIPROCESSOR_SECONDS = 60e-6
_GPU_LEAST_SECONDS = 6e-3


class Wish(NamedTuple):
    """What a caller asked for."""

    target: str = "auto"
    device: str = "auto"
    machines: int = 1
    threads: int | None = None


@dataclass(frozen=True)
class Place(Device):
    target: str
    device: str
    reason: str
    wish: Wish

    @property
    def has_host_in_reserve(self) -> bool:
        """It is a GPU that nobody asked for."""
        is_free = self.wish.device.startswith("auto") and self.wish.target != "cupy"
        return is_free and self.device != "cpu"

    def open_engine(self, target: str, threads: int, build: Build, options: Options) -> Engine:
        engine = ENGINES[self.target, self.device.partition(":")[0]]
        opened = engine(self.device, threads, build, options)
        opened.has_host_in_reserve = self.has_host_in_reserve
        return opened

    def __reduce__(self) -> tuple[Callable[[Wish], "Place"], tuple[Wish]]:
        """Another process may have other hardware."""
        return choose, (self.wish,)


def availability() -> list[tuple[str, str, str | None]]:
    """Each target and kind of device, with what stops it from working here, if anything."""
    return [(target, kind, problem_of(target, kind, 0)) for target, kind in ENGINES]


def open_engine(
    target: str = "auto",
    device: str | Device = "auto",
    threads: int | None = None,
    build: Build | None = None,
    options: Options | None = None,
) -> Engine:
    _check_target(target)
    place = device if isinstance(device, Device) else choose(Wish(target, str(device), 1, threads))
    cores = threads or usable_cores()
    return place.open_engine(target, cores, Build.open(build), options or Options())


def on_best_device(
    make: Callable[[Device], Made],
    target: str,
    device: str | Device,
    machines: int,
    threads: int | None,
) -> Made:
    """What `make` makes there. If a GPU that nobody asked for fails its proof, that is the host."""
    if isinstance(device, Device):
        return make(device)
    machines = integer(machines, "num_envs", 1, LARGEST)
    threads = None if threads is None else integer(threads, "threads", 1, MOST_THREADS)
    place = choose(Wish(target, str(device), machines, threads))
    try:
        return make(place)
    except Unproved as error:
        if not place.has_host_in_reserve:
            raise
        warnings.warn(f"Running on the CPU. {error}", stacklevel=3)
    return make(choose(place.wish._replace(device="cpu")))


def choose(wish: Wish) -> Place:
    _check_target(wish.target)
    wanted, ordinal = _kind_and_ordinal(wish)
    candidates = [
        (name, kind)
        for name, kind in ENGINES
        if wish.target in ("auto", name) and wanted in ("auto", kind)
        # Running CUDA source on the host is for testing, so it has to be asked for by name.
        if (name, kind) != ("cupy", "cpu") or (wish.target, wanted) == (name, kind)
    ]
    reason = "it was asked for"
    if wish.target == wanted == "auto":
        host_wins, reason = _compare_speeds(wish, ordinal)
        candidates.sort(key=lambda candidate: host_wins and candidate != ("cpu", "cpu"))
    problems: dict[tuple[str, str], str] = {}
    for name, kind in candidates:
        problem = problem_of(name, kind, ordinal)
        if problem is None:
            is_free = (wish.target, name) == ("auto", "cupy")
            doubt = is_free and doubt_of_nvrtc(driver.describe(ordinal))
            if doubt and problem_of("warp", kind, ordinal) is None:
                name, reason = "warp", f"{reason}, and {doubt}"
            _warn_of_passing_over(problems, on_host=kind == "cpu")
            device = f"cuda:{ordinal}" if kind == "cuda" else kind
            return Place(name, device, " ".join([f"{reason}.", *problems.values()]), wish)
        problems[name, kind] = f"{name} on {kind}: {problem}."
    remedy = ' With no GPU, pass device="cpu".' if wanted == "cuda" or wish.target == "cupy" else ""
    causes = " ".join(problems.values())
    raise GbxError(f"Cannot run target={wish.target!r} on {wish.device!r}. {causes}{remedy}")


def _check_target(target: object) -> None:
    if not isinstance(target, str) or target not in (*TARGETS, "auto"):
        raise GbxError(f'There is no target {target!r}. Use "auto", "cpu", "warp" or "cupy".')


def _kind_and_ordinal(wish: Wish) -> tuple[str, int]:
    named = re.fullmatch(r"cpu|(?:auto|cuda)(?::([0-9]{1,4}))?", wish.device)
    if not named:
        raise GbxError(
            f'There is no device {wish.device!r}. Use "auto", "auto:N", "cpu", "cuda" or "cuda:N".'
        )
    kind = named[0].partition(":")[0]
    if (wish.target, kind) == ("cpu", "cuda"):
        raise GbxError('The cpu target runs on the CPU only. For CUDA, use "cupy" or "warp".')
    return kind, int(named[1] or 0)


def _compare_speeds(wish: Wish, ordinal: int) -> tuple[bool, str]:
    """Whether the host is the faster, and why."""
    if not _expects_gpu():
        return True, "there is no GPU"
    try:
        gpu = driver.describe(ordinal)
    except GbxError:
        return False, "no GPU works"  # each target will say why
    pace, cores = pace_of(gpu), min(wish.threads or usable_cores(), usable_cores())
    on_host, on_gpu = pace.on_host(wish.machines, cores), pace.on_gpu(wish.machines)
    return on_host <= on_gpu, (
        f"a step takes {on_host * 1e3:,.1f} ms on {cores} cores and {on_gpu * 1e3:,.1f} ms on the "
        f"{gpu.name}, {'as measured here' if pace.is_measured else 'by estimate'}"
    )


def _warn_of_passing_over(problems: dict[tuple[str, str], str], on_host: bool) -> None:
    if broken := problems.get(("cpu", "cpu")):
        warnings.warn(f"Passing over the cpu target. {broken}", stacklevel=5)
    gpus = " ".join(problem for (_, kind), problem in problems.items() if kind == "cuda")
    if on_host and gpus and _expects_gpu():
        message = f'Running on the CPU. {gpus} device="cpu" chooses it with no warning.'
        warnings.warn(message, stacklevel=5)


def _expects_gpu() -> bool:
    """Whether there is a driver, whose GPUs nobody has hidden on purpose."""
    is_hidden = os.environ.get("CUDA_VISIBLE_DEVICES") in ("", "-1")
    return driver.load_driver() is not None and not is_hidden


class Pace(NamedTuple):
    """How long a step takes on the host and on a GPU: by estimate, until it has been measured."""

    core_seconds: float  # for each machine
    # A whole step on the GPU, at some sizes of batch, in rising order.
    sizes: list[int]
    gpu_seconds: list[float]
    is_measured: bool = True

    def on_host(self, machines: int, cores: int) -> float:
        return -(-machines // cores) * self.core_seconds

    def on_gpu(self, machines: int) -> float:
        """Below the smallest size a GPU is no quicker, and past the largest it is full."""
        seconds = float(np.interp(machines, self.sizes, self.gpu_seconds))
        return seconds * max(machines / self.sizes[-1], 1)

    def save(self, gpu: Gpu) -> Path:
        path = writable_folder() / _pace_file(gpu)
        write_atomically(path, json.dumps(self).encode())
        return path


def pace_of(gpu: Gpu) -> Pace:
    try:
        core_seconds, sizes, seconds, _ = json.loads(
            (cache_folder() / _pace_file(gpu)).read_bytes()
        )
        return Pace(core_seconds, sizes, seconds)
    except (OSError, ValueError):  # the cache may lose anything
        full = round(gpu.multiprocessors * _GPU_LEAST_SECONDS / _MULTIPROCESSOR_SECONDS)
        return Pace(_CORE_SECONDS, [full], [_GPU_LEAST_SECONDS], is_measured=False)


def _pace_file(gpu: Gpu) -> str:
    return f"pace-{digest(gpu.name, str(gpu.multiprocessors), processor())}.json"
