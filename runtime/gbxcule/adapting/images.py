"""Lays pictures out so that Stable-Baselines3 takes them for images: with one axis of channels."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any, get_args

import numpy as np

from gbxcule.arrays import HostArray
from gbxcule.task import Task
from gbxcule.task.schema import GreyType, Observation
from gbxcule.task.specs import spec_of

Change = Callable[[HostArray], HostArray]

_SMALLEST_IMAGE = 36  # pixels on a side, that its networks for images take
_COLOURS = ("rgb", "rgb_half")


def with_grey_channels(task: Task) -> Task:
    """A stack of one is such an axis."""

    def stacked(part: Observation) -> Observation:
        needs_axis = part.type in get_args(GreyType) and part.stack is None
        return part.model_copy(update={"stack": 1}) if needs_axis else part

    parts = {name: stacked(part) for name, (part, _) in task.program.observations.items()}
    if None in parts:
        return task.replace(observation=parts[None])
    return task.replace(observations=parts)


class Images:
    """For the other pictures of such a task, of one machine or of several."""

    def __init__(self, task: Task) -> None:
        parts = {name: part for name, (part, _) in task.program.observations.items()}
        maps = [name for name, part in parts.items() if _is_large_map(part)]
        self._changes: dict[str | None, Change] = dict.fromkeys(maps, _with_channel)
        # It puts channels first by itself, but only where every image has them last.
        if maps or any(part.stack for part in parts.values()):
            self._changes |= {
                name: _stack_as_channels if part.stack else _channels_first
                for name, part in parts.items()
                if part.type in _COLOURS
            }

    def arrays(self, observation: Any, name: str | None = None) -> Any:
        if isinstance(observation, dict):
            return {name: self.arrays(each, name) for name, each in observation.items()}
        return self._changes[name](observation) if name in self._changes else observation

    def spec(self, spec: Any, name: str | None = None) -> Any:
        if isinstance(spec, dict):
            return {name: self.spec(each, name) for name, each in spec.items()}
        return spec and replace(spec, shape=self.arrays(np.empty(spec.shape, bool), name).shape)


def _is_large_map(part: Observation) -> bool:
    return part.type == "visits" and min(spec_of(part, 0).shape) >= _SMALLEST_IMAGE


def _with_channel(array: HostArray) -> HostArray:
    return array[..., None, :, :]


def _channels_first(array: HostArray) -> HostArray:
    return np.moveaxis(array, -1, -3)


def _stack_as_channels(array: HostArray) -> HostArray:
    *machines, _, height, width, _ = array.shape
    return _channels_first(array).reshape(*machines, -1, height, width)
