"""How long a step takes on the host and on a GPU: by estimate, until it has been measured."""

import json
from pathlib import Path
from typing import NamedTuple

import numpy as np

from gbx_common.atomic import write_atomically
from gbxcule.compiling.cache import cache_folder, digest, writable_folder
from gbxcule.system.driver import Gpu
from gbxcule.system.host import processor

# Of a step of 24 frames. docs/gpu.md derives them.
_CORE_SECONDS = 44e-6
_MULTIPROCESSOR_SECONDS = 60e-6
_GPU_LEAST_SECONDS = 6e-3


class Pace(NamedTuple):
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
        path = writable_folder() / _name(gpu)
        write_atomically(path, json.dumps(self).encode())
        return path


def pace_of(gpu: Gpu) -> Pace:
    try:
        core_seconds, sizes, seconds, _ = json.loads((cache_folder() / _name(gpu)).read_bytes())
        return Pace(core_seconds, sizes, seconds)
    except (OSError, ValueError):  # the cache may lose anything
        full = round(gpu.multiprocessors * _GPU_LEAST_SECONDS / _MULTIPROCESSOR_SECONDS)
        return Pace(_CORE_SECONDS, [full], [_GPU_LEAST_SECONDS], is_measured=False)


def _name(gpu: Gpu) -> str:
    return f"pace-{digest(gpu.name, str(gpu.multiprocessors), processor())}.json"
