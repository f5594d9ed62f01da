"""The arrays that a task observes, and the launches that fill them."""

import math
from dataclasses import dataclass
from functools import partial
from typing import Any

import numpy as np

from gbxcule import Batch
from gbxcule.arrays import Array
from gbxcule.engines.base import Launch
from gbxcule.task.exactness import LARGEST
from gbxcule.task.program import Observed
from gbxcule.task.referee import Referee
from gbxcule.task.schema import Observation
from gbxcule.task.task import Task

_PICTURE_SHAPES = {
    "screen": (144, 160),
    "mean": (72, 80),
    "stride": (72, 80),
    "packed": (144, 40),
    "rgb": (144, 160, 3),
    "rgb_half": (72, 80, 3),
}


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


def array_name(observation: str | None) -> str:
    return f"task.observation.{observation or ''}"


class Observer:
    """Keeps every machine's observation. It is attached, so it travels with snapshots.

    `spec`, `current` and `final` are each one thing, a dict of them or None, as the task has it.
    """

    def __init__(self, task: Task, batch: Batch, referee: Referee, keep_final: bool) -> None:
        self._program, self._linker = referee.program, referee.linker
        self._is_dict = task.settings.observations is not None
        self._after_step: list[Launch] = []
        self._after_restart: list[Launch] = []
        # Each observes the restarting machines afresh, and leaves `final` alone.
        self.refreshes: dict[str | None, Launch] = {}
        specs, self._arrays, finals = {}, {}, {}
        for name, (part, source) in _arrays_of(task).items():
            specs[name] = spec = _spec_of(part)
            array = batch.attach(array_name(name), spec.shape, spec.dtype)
            final = batch.engine.zeros(array.shape, spec.dtype) if keep_final else None
            bind = partial(self._bind, batch, part, source)
            self._after_step.append(bind((array, None), referee.running, False))
            self._after_restart.append(bind((array, final), referee.restarting, True))
            self.refreshes[name] = bind((array, None), referee.restarting, True)
            self._arrays[name], finals[name] = array, final
        self.results = [each for each in finals.values() if each is not None]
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
        batch: Batch,
        part: Observation,
        source: str | int,
        arrays: tuple[Array, Array],
        chosen: Array,
        fresh: bool,
    ) -> Launch:
        engine = batch.engine
        if not part.shows_pixels:
            origin = self._program if part.values else batch.machines
            first = self._linker.slots[source] if isinstance(source, str) else source
            arguments = (origin, first, *arrays, _spec_of(part).shape[0], chosen)
            return engine.bind(f"task.observe_{part.type}", batch.num_envs, *arguments)
        height, *row = _PICTURE_SHAPES[part.type]
        # A core likes long loops, and a GPU many threads.
        bands = height if engine.splits_draw else 1
        kind = self._linker.number(f"PIXELS_{part.type.upper()}")
        frames = (*arrays, kind, part.stack or 1, height, math.prod(row) // 8, bands)
        threads = batch.num_envs * bands
        sources = batch.machines, batch.screen
        return engine.bind("task.observe_pixels", threads, *sources, frames, chosen, fresh)


def _arrays_of(task: Task) -> dict[str | None, Observed]:
    return {name: x for name, x in task.program.observations.items() if x.part.type != "none"}
