"""What a task can observe. A type of observation is one entry of `KINDS`, and one kernel."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Annotated, Any, Literal, NamedTuple, Self, TypeVarTuple

import numpy as np
from numpy.typing import ArrayLike, DTypeLike
from pydantic import BeforeValidator, Field, StrictBool, model_validator

from gbx_common.models import Integer, StrictModel
from gbxcule import bindings
from gbxcule.arrays import Array
from gbxcule.bindings import Binder, Launch, Share
from gbxcule.task.exactness import LARGEST
from gbxcule.task.values import Expression, Place, Several, lower

Arguments = TypeVarTuple("Arguments")

TILE_NUMBERS = 768  # in both of the colour machine's banks
PICTURE_SHAPES = {
    "screen": (144, 160),
    "mean": (72, 80),
    "stride": (72, 80),
    "packed": (144, 40),
    "rgb": (144, 160, 3),
    "rgb_half": (72, 80, 3),
}
_BYTES, _INTS, _FLOATS = np.dtype(np.uint8), np.dtype(np.int32), np.dtype(np.float32)
_THREADS_PER_VIEW, _THREADS_PER_PICTURE = 16, 128  # on a GPU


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


@dataclass(frozen=True)
class Site:
    """What an observation's kernel may be given."""

    machines: bindings.Machines
    screens: Array
    program: bindings.Program  # with the task's values and tables
    out: Array
    source: int  # the place that `at` names, the slot of the first of `values`, or `table`'s number
    cell: Sequence[tuple[str, int]]  # the names that the table is over, with their slots
    action_slot: int
    constant: Callable[[str], int]  # of the task kernels
    upload: Callable[[ArrayLike, DTypeLike], Array]
    engine: Binder
    share: Callable[[int], Share]  # for so many threads to a machine on a GPU

    def bind(
        self,
        kernel: Callable[[Binder, int, *Arguments, Share], Launch],
        *arguments: *Arguments,
        threads: int = _THREADS_PER_VIEW,
    ) -> Launch:
        share = self.share(threads)
        return kernel(self.engine, self.machines.count * share.parts, *arguments, share)


class Kind(NamedTuple):
    spec: Callable[["Observation", int], Spec]  # given the number of actions too
    bind: Callable[["Observation", Site], Launch]
    needs: tuple[str, ...] = ()  # fields of `Observation`
    takes: tuple[str, ...] = ()
    reads_screens: bool = False  # which steps then have to draw

    @property
    def keys(self) -> tuple[str, ...]:
        return *self.needs, *self.takes


def _picture_spec(part: "Observation", _: int) -> Spec:
    stack = (part.stack,) if part.stack else ()
    return Spec((*stack, *(part.size or PICTURE_SHAPES[part.type])), _BYTES, 0, 255)


def _bind_picture(part: "Observation", on: Site) -> Launch:
    if part.size:
        lines, columns = (
            _axis(*x, on) for x in zip(PICTURE_SHAPES["screen"], part.size, strict=True)
        )
        resized = bindings.Resized(on.out, part.stack or 1, lines, columns)
        return on.bind(bindings.observe_resized, on.screens, resized, threads=_THREADS_PER_PICTURE)
    kind, (height, *row) = on.constant(f"PIXELS_{part.type.upper()}"), PICTURE_SHAPES[part.type]
    frames = bindings.Frames(on.out, kind, part.stack or 1, height, math.prod(row) // 8)
    return on.bind(bindings.observe_pixels, on.machines, on.screens, frames, threads=height)


def _axis(whole: int, pixels: int, on: Site) -> bindings.Axis:
    begins = np.arange(pixels) * whole  # in units of which a screen's pixel has `pixels`
    starts = begins // pixels
    taps = ((begins + whole - 1) // pixels - starts).max() + 1
    edges = (starts + np.arange(taps + 1)[:, None]) * pixels
    weights = np.zeros((taps, whole), np.uint8)
    weights[:, starts] = np.diff(edges.clip(begins, begins + whole), axis=0)
    return bindings.Axis(pixels, on.upload(starts, np.int32), on.upload(weights, np.uint8), taps)


def _tiles_spec(part: "Observation", _: int) -> Spec:
    highest = max(part.mapping, default=TILE_NUMBERS - 1) + part.sprite_offset
    return Spec((part.area[3], part.area[2]), _INTS, 0, highest)


def _bind_tiles(part: "Observation", on: Site) -> Launch:
    # A mapping of one bank's tiles serves both.
    mapping = on.upload(np.resize(part.mapping, TILE_NUMBERS), np.int32) if part.mapping else None
    area = bindings.TileArea(
        *part.area, part.follows_scroll, part.window, mapping, part.sprite_offset
    )
    return on.bind(bindings.observe_tiles, on.machines, area, on.out)


def _bind_visits(part: "Observation", on: Site) -> Launch:
    assert part.around and part.size
    names, slots = zip(*on.cell, strict=True)
    across, down = map(names.index, part.around)
    cell = on.upload(slots, np.int32), len(slots), across, down
    near = bindings.Surroundings(on.source, *cell, *part.size, part.scale)
    return on.bind(bindings.observe_visits, on.program, near, on.out)


_PICTURE = Kind(_picture_spec, _bind_picture, reads_screens=True)
KINDS = {
    "screen": _PICTURE._replace(takes=("size", "pool")),
    **dict.fromkeys(("mean", "stride", "packed"), _PICTURE._replace(takes=("pool",))),
    **dict.fromkeys(("rgb", "rgb_half"), _PICTURE),
    "features": Kind(
        lambda part, _: Spec((part.width,), _FLOATS, -LARGEST, LARGEST),
        lambda part, on: on.bind(
            bindings.observe_features, on.program, on.source, part.width, on.out
        ),
        needs=("values",),
    ),
    "ram": Kind(
        lambda part, _: Spec((part.width,), _BYTES, 0, 255),
        lambda part, on: on.bind(bindings.observe_ram, on.machines, on.source, part.width, on.out),
        needs=("at", "length"),
    ),
    "bits": Kind(
        lambda part, _: Spec((8 * part.width,), _BYTES, 0, 1),
        lambda part, on: on.bind(bindings.observe_bits, on.machines, on.source, part.width, on.out),
        needs=("at", "length"),
    ),
    "tiles": Kind(
        _tiles_spec,
        _bind_tiles,
        takes=("area", "follow_scrolling", "window", "mapping", "sprite_offset"),
    ),
    "sprites": Kind(
        lambda part, _: Spec((40, 5), _INTS, -16, TILE_NUMBERS - 1),
        lambda part, on: on.bind(bindings.observe_sprites, on.machines, on.out),
    ),
    "visits": Kind(
        lambda part, _: Spec(tuple(side * part.scale for side in part.size or ()), _BYTES, 0, 255),
        _bind_visits,
        needs=("size",),
        takes=("table", "around", "scale"),
    ),
    "actions": Kind(
        lambda part, actions: Spec((part.width,), _INTS, -1, actions - 1),
        lambda part, on: on.bind(
            bindings.observe_actions, on.program, on.action_slot, part.width, on.out, threads=1
        ),
        needs=("length",),
    ),
}

Side = Annotated[Integer, Field(ge=1, le=512)]
InTileMap = Annotated[Integer, Field(ge=0, le=32)]
TileNumber = Annotated[Integer, Field(ge=0, le=0xFFFF)]


class Observation(StrictModel):
    type: Annotated[Literal[*KINDS, "none"], BeforeValidator(lower)]  # type: ignore[valid-type]
    stack: Annotated[Integer, Field(ge=1, le=64)] | None = None
    size: tuple[Side, Side] | None = None
    pool: Annotated[Literal["max", "min"] | None, BeforeValidator(lower)] = None
    values: Annotated[Several[Expression], Field(max_length=1024)] = ()
    at: Place | None = None
    length: Annotated[Integer, Field(ge=1, le=0x2000)] | None = None
    table: str | None = None
    around: tuple[str, str] | None = None
    scale: Annotated[Integer, Field(ge=1, le=16)] = 1
    area: tuple[InTileMap, InTileMap, InTileMap, InTileMap] = (0, 0, 20, 18)
    follow_scrolling: StrictBool | None = None
    window: StrictBool = False
    mapping: Annotated[Several[TileNumber], Field(max_length=768)] = ()
    sprite_offset: TileNumber = 0

    @model_validator(mode="after")
    def _keys_agree(self) -> Self:
        for key in dict.fromkeys(key for kind in KINDS.values() for key in kind.keys):
            takers = [name for name, kind in KINDS.items() if key in kind.keys]
            given = getattr(self, key) not in (type(self).model_fields[key].default, "")
            if self.type in takers and key in KINDS[self.type].needs and not given:
                raise ValueError(f"A {self.type} observation needs `{key}`. Add it")
            if self.type not in takers and given:
                raise ValueError(f"`{key}` goes with `type: {'` or `'.join(takers)}`. Remove it")
        if self.stack and not self.shows_pixels:
            raise ValueError("Only pixels can be stacked. Remove `stack`; features can use prev()")
        if self.size and self.shows_pixels and (self.size[0] > 144 or self.size[1] > 160):
            raise ValueError("`size` is [height, width], and at most the screen's [144, 160]")
        return self

    @model_validator(mode="after")
    def _tiles_fit(self) -> Self:
        left, top, width, height = self.area
        rows = 18 if self.follows_scroll else 32
        if not (width and height) or left + width > 32 or top + height > rows:
            raise ValueError(
                "`area` is [x, y, width, height], within 32 columns and 18 rows, "
                "or 32 rows with `follow_scrolling: false`"
            )
        if 0 < len(self.mapping) < 384:
            raise ValueError(f"`mapping` has {len(self.mapping)} entries. Give all 384 tiles one")
        return self

    def spec(self, action_count: int) -> Spec:
        return KINDS[self.type].spec(self, action_count)

    @property
    def width(self) -> int:
        """Its `length`, or the number of its `values`."""
        return self.length or len(self.values)

    @property
    def shows_pixels(self) -> bool:
        return self.type in PICTURE_SHAPES

    @property
    def reads_screens(self) -> bool:
        return self.type in KINDS and KINDS[self.type].reads_screens

    @property
    def follows_scroll(self) -> bool:
        return not self.window if self.follow_scrolling is None else self.follow_scrolling


class KernelObservation(Observation):
    """Stands for a kernel. It is no key of a file's."""

    type: Literal["kernel"] = "kernel"
    digest: str
    shape: tuple[int, ...]
    dtype: str

    def spec(self, action_count: int) -> Spec:
        kind = np.dtype(self.dtype)
        if kind.kind == "f":
            return Spec(self.shape, kind, -LARGEST, LARGEST)
        return Spec(self.shape, kind, np.iinfo(kind).min, np.iinfo(kind).max)
