"""A batch's machines, as a task's launches are bound to them."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Concatenate, ParamSpec

import numpy as np
from numpy.typing import ArrayLike, DTypeLike

from gbxcule import bindings
from gbxcule.arrays import Array
from gbxcule.engines.base import Engine, Launch
from gbxcule.machines.inputs import OWN_INDEX, constant, own_column

Parameters = ParamSpec("Parameters")

_THREADS_PER_ROW = 128


@dataclass(frozen=True)
class Rig:
    """It does not hold the batch, so what the batch holds may hold it."""

    engine: Engine
    count: int
    machines: bindings.Machines

    def bind(
        self,
        kernel: Callable[Concatenate[Engine, int, Parameters], Launch],
        *arguments: Parameters.args,
        **keywords: Parameters.kwargs,
    ) -> Launch:
        """With a thread for each machine."""
        return kernel(self.engine, self.count, *arguments, **keywords)

    def zeros(self, dtype: DTypeLike, *row: int) -> Array:
        return self.engine.zeros((self.count, *row), dtype)

    def upload(self, values: ArrayLike, dtype: DTypeLike) -> Array:
        """Never empty, since not every device can make such an array."""
        array = np.array(values, dtype, order="C")
        return self.engine.upload(array if array.size else np.zeros(1, dtype))

    def bind_copy(
        self, source: Array | None, target: Array, width: int, chosen: Array, depth: int = 1
    ) -> Launch:
        """Each chosen machine's row, or with no source zeros, into the last of its `depth` rows."""
        count, parts = self.count, self.engine.parts(min(width, _THREADS_PER_ROW))
        rows = (constant(0), 1) if source is None else (OWN_INDEX, count)
        source = self.engine.zeros(width, np.uint8) if source is None else source
        lasts = OWN_INDEX._replace(stride=depth, start=depth - 1)
        moves = bindings.Moves(count, *rows, lasts, count * depth, as_bytes(chosen), 0)
        return bindings.copy_rows(self.engine, count * parts, source, target, width, moves, parts)


def as_bytes(array: Array) -> bindings.Column:
    return own_column(array, np.uint8)
