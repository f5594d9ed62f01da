"""The shape, type and range of each kind of action and observation."""

import math
from dataclasses import dataclass
from typing import Any

import numpy as np

from gbxcule.task.exactness import LARGEST
from gbxcule.task.schema import KernelObservation, Observation, Settings

TILE_NUMBERS = 768  # in both of the colour machine's banks
PICTURE_SHAPES = {
    "screen": (144, 160),
    "mean": (72, 80),
    "stride": (72, 80),
    "packed": (144, 40),
    "rgb": (144, 160, 3),
    "rgb_half": (72, 80, 3),
}
_BYTES, _INTS = np.dtype(np.uint8), np.dtype(np.int32)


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


def action_spec_of(settings: Settings) -> Spec:
    if settings.multi_binary:
        return Spec((len(settings.multi_binary.buttons),), np.dtype(np.int8), 0, 1)
    return Spec((), np.dtype(np.int64), 0, len(settings.actions) - 1)


def spec_of(part: Observation, action_count: int) -> Spec:
    if isinstance(part, KernelObservation):
        kind = np.dtype(part.dtype)
        if kind.kind == "f":
            return Spec(part.shape, kind, -LARGEST, LARGEST)
        return Spec(part.shape, kind, np.iinfo(kind).min, np.iinfo(kind).max)
    length, (height, width) = part.length or 0, part.size or (0, 0)
    match part.type:
        case "features":
            return Spec((len(part.values),), np.dtype(np.float32), -LARGEST, LARGEST)
        case "ram":
            return Spec((length,), _BYTES, 0, 255)
        case "bits":
            return Spec((8 * length,), _BYTES, 0, 1)
        case "actions":
            return Spec((length,), _INTS, -1, action_count - 1)
        case "visits":
            return Spec((height * part.scale, width * part.scale), _BYTES, 0, 255)
        case "sprites":
            return Spec((40, 5), _INTS, -16, TILE_NUMBERS - 1)
        case "tiles":
            highest = max(part.mapping, default=TILE_NUMBERS - 1) + part.sprite_offset
            return Spec((part.area[3], part.area[2]), _INTS, 0, highest)
    stack = (part.stack,) if part.stack else ()
    return Spec((*stack, *(part.size or PICTURE_SHAPES[part.type])), _BYTES, 0, 255)
