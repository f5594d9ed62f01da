"""The arrays that a task observes, and the launches that fill them."""

import math
from dataclasses import dataclass
from typing import Any

import numpy as np

from gbxcule import Batch
from gbxcule.arrays import Array
from gbxcule.engines.base import Launch
from gbxcule.task.expressions import LARGEST
from gbxcule.task.referee import Referee
from gbxcule.task.schema import Observation
from gbxcule.task.task import Task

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


def _spec_of(observation: Observation) -> Spec:
    if observation.type == "features":
        return Spec((len(observation.values),), np.dtype(np.float32), -LARGEST, LARGEST)
    if observation.length:
        return Spec((observation.length,), np.dtype(np.uint8), 0, 255)
    stack = (observation.stack,) if observation.stack else ()
    return Spec((*stack, *_PICTURE_SHAPES[observation.type]), np.dtype(np.uint8), 0, 255)


def observed_size(task: Task) -> int:
    """The bytes of one machine's observation."""
    return sum(_spec_of(part).nbytes for part, _ in _arrays_of(task).values())


class Observer:
    """Keeps every machine's observation. It is attached, so it travels with snapshots.

    `spec`, `current` and `final` are each one thing, a dict of them or None, as the task has it.
    """

    def __init__(self, task: Task, batch: Batch, referee: Referee, keep_final: bool) -> None:
        self._batch, self._program = batch, referee.program
        self._is_dict = task.settings.observations is not None
        self._after_step: list[Launch] = []
        self._after_restart: list[Launch] = []
        specs, self._arrays, finals = {}, {}, {}
        for name, (part, source) in _arrays_of(task).items():
            specs[name] = spec = _spec_of(part)
            array = batch.attach(f"task.observation.{name or ''}", spec.shape, spec.dtype)
            final = batch.engine.zeros(array.shape, spec.dtype) if keep_final else None
            self._after_step.append(self._bind(part, source, (array, None), referee.running, False))
            self._after_restart.append(
                self._bind(part, source, (array, final), referee.restarting, True)
            )
            self._arrays[name], finals[name] = array, final
        self.spec = self._shaped(specs)
        self.final = self._shaped(finals)
        self.needs_screens = any(part.shows_pixels for part, _ in _arrays_of(task).values())

    @property
    def current(self) -> Any:
        return self._shaped(self._arrays)

    def look(self, restarted: bool) -> None:
        """Update the machines that have just moved, or those that have just `restarted`."""
        for launch in self._after_restart if restarted else self._after_step:
            launch()

    def _shaped(self, parts: dict[str | None, Any]) -> Any:
        return dict(parts) if self._is_dict else parts.get(None)

    def _bind(
        self,
        part: Observation,
        source: int,
        arrays: tuple[Array, Array],
        chosen: Array,
        fresh: bool,
    ) -> Launch:
        batch, engine = self._batch, self._batch.engine
        if not part.shows_pixels:
            origin = self._program if part.values else batch.machines
            arguments = (origin, source, *arrays, _spec_of(part).shape[0], chosen)
            return engine.bind(f"task.observe_{part.type}", batch.num_envs, *arguments)
        height, width = _PICTURE_SHAPES[part.type]
        # A core likes long loops, and a GPU many threads.
        bands = height if engine.splits_draw else 1
        kind = list(_PICTURE_SHAPES).index(part.type)
        frames = (*arrays, kind, part.stack or 1, height, width // 8, bands)
        threads = batch.num_envs * bands
        return engine.bind("task.observe_pixels", threads, batch.screen, frames, chosen, fresh)


def _arrays_of(task: Task) -> dict[str | None, tuple[Observation, int]]:
    return {name: x for name, x in task.program.observations.items() if x[0].type != "none"}
