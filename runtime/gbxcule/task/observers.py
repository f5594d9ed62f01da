"""The arrays that a task observes, and the launches that fill them."""

import math
from dataclasses import dataclass
from typing import Any

import numpy as np

from gbxcule import Batch
from gbxcule.arrays import Array
from gbxcule.engines.base import Launch
from gbxcule.task.expressions import LARGEST
from gbxcule.task.schema import Observation

# By type, in the order of spec/task/observations.py.
_PICTURE_SHAPES = {"screen": (144, 160), "mean": (72, 80), "stride": (72, 80), "packed": (144, 40)}


@dataclass(frozen=True)
class Spec:
    """One machine's action or observation. Its values run from `low` to `high`, inclusive."""

    shape: tuple[int, ...]
    dtype: np.dtype[Any]
    low: float
    high: float

    @property
    def nbytes(self) -> int:
        return math.prod(self.shape) * self.dtype.itemsize


def spec_of(observation: Observation) -> Spec:
    if observation.type == "features":
        return Spec((len(observation.values),), np.dtype(np.float32), -LARGEST, LARGEST)
    if observation.length:
        return Spec((observation.length,), np.dtype(np.uint8), 0, 255)
    stack = (observation.stack,) if observation.stack else ()
    return Spec((*stack, *_PICTURE_SHAPES[observation.type]), np.dtype(np.uint8), 0, 255)


class Observer:
    """One observation of every machine. It is attached, so it travels with snapshots."""

    def __init__(
        self, batch: Batch, name: str, observation: Observation, source: int, keep_final: bool
    ) -> None:
        self.spec = spec_of(observation)
        self.array = batch.attach(name, self.spec.shape, self.spec.dtype)
        shape = (batch.num_envs, *self.spec.shape)
        self.final = batch.engine.zeros(shape, self.spec.dtype) if keep_final else None
        self._batch = batch
        self._observation = observation
        self._source = source

    def bind(self, program: tuple[Any, ...], chosen: Array, first: bool) -> Launch:
        """A launch for the `chosen` machines, after a step or for an episode's `first` look."""
        batch, kind = self._batch, self._observation.type
        arrays = (self.array, self.final if first else None)
        if kind in ("features", "ram"):
            origin = program if kind == "features" else batch.machines
            arguments = (origin, self._source, *arrays, self.spec.shape[0], chosen)
            return batch.engine.bind(f"task.observe_{kind}", batch.num_envs, *arguments)
        height, width = _PICTURE_SHAPES[kind]
        # A core likes long loops, and a GPU many threads.
        bands = 1 if batch.engine.device == "cpu" else height
        depth = self._observation.stack or 1
        frames = (*arrays, list(_PICTURE_SHAPES).index(kind), depth, height, width // 8, bands)
        threads = batch.num_envs * bands
        return batch.engine.bind(
            "task.observe_pixels", threads, batch.screen, frames, chosen, first
        )
