"""The arrays that a task observes, and the launches that fill them."""

import math
from typing import Any, NamedTuple

import numpy as np

from gbxcule.arrays import Array, HostArray
from gbxcule.batch import Batch
from gbxcule.bindings import Moves
from gbxcule.engines.base import Launch
from gbxcule.machines.inputs import OWN_INDEX, own_column
from gbxcule.playing.referee import LoadedProgram, Referee
from gbxcule.task.program import TAKEN, Observed
from gbxcule.task.schema import KernelObservation, Observation
from gbxcule.task.specs import PICTURE_SHAPES, TILE_NUMBERS, Spec, spec_of
from gbxcule.task.task import Task

__all__ = ["SCROLLS", "Observer", "Spec", "array_name", "follows_scroll", "observed_size"]

SCROLLS = "task.scrolls"
_SCREEN = PICTURE_SHAPES["screen"]
# A core likes long loops, and a GPU many threads.
_THREADS_PER_VIEW, _THREADS_PER_PICTURE = 16, 128


class _Share(NamedTuple):
    """`Share` of spec/services/task/views.py."""

    chosen: Array
    parts: int
    fresh: bool


def observed_size(task: Task) -> int:
    """The bytes of one machine's observation, and about those of the picture that it pools with."""
    parts = [part for part, _ in _arrays_of(task).values()]
    pooled = any(part.pool for part in parts) * math.prod(_SCREEN)
    return pooled + sum(spec_of(part, len(task.settings.actions)).nbytes for part in parts)


def follows_scroll(task: Task) -> bool:
    return any(
        part.type == "tiles" and part.follows_scroll for part, _ in _arrays_of(task).values()
    )


def array_name(observation: str | None) -> str:
    return f"task.observation.{observation or ''}"


class Observer:
    """Keeps every machine's observation. It is attached, so it travels with snapshots.

    `spec`, `current` and `final` are each one thing, a dict of them or None, as the task has it.
    """

    def __init__(self, task: Task, batch: Batch, referee: Referee, keep_final: bool) -> None:
        self._program, self._linker, self._listing = referee.program, referee.linker, task.program
        self._engine, self._count, self._machines = batch.engine, batch.num_envs, batch.machines
        self._kernels, self._observed = referee.kernels, _arrays_of(task)
        self._screens = batch.links.screens
        self._is_dict = task.settings.observations is not None
        parts = [part for part, _ in _arrays_of(task).values()]
        pools = sorted({part.pool for part in parts if part.pool})
        pooling: dict[str | None, list[Launch]] = {how: [] for how in pools}
        self.pools = bool(pools)
        if pools:
            words = self._linker.number("PICTURE_WORDS")
            self._earlier = self._engine.zeros((self._count, words), np.uint64)
        # These update the machines that have just moved, and those that have just restarted.
        self.after_step: list[Launch] = []
        self.after_restart: list[Launch] = []
        # Each observes the restarting machines afresh, and leaves `final` alone.
        self.refreshes: dict[str | None, Launch] = {}
        specs, self._arrays, finals = {}, {}, {}
        for name, observed in _arrays_of(task).items():
            specs[name] = spec = spec_of(observed.part, len(task.settings.actions))
            self._arrays[name] = array = batch.attach(array_name(name), spec.shape, spec.dtype)
            finals[name] = self._engine.zeros(array.shape, spec.dtype) if keep_final else None
            look = self._bind(observed, array, referee.running, False)
            pooling.get(observed.part.pool, self.after_step).append(look)
            self.refreshes[name] = self._bind(observed, array, referee.restarting, True)
            if keep_final:
                copy = self._bind_copy(array, finals[name], spec.nbytes, referee.restarting)
                self.after_restart.append(copy)
            self.after_restart.append(self.refreshes[name])
        # These come first, since they use the screens to hold each mixture.
        self.pooling = [
            launch
            for how, looks in pooling.items()
            for launch in (self._bind_pool(how == "min", referee.running), *looks)
        ]
        self.results = [each for each in finals.values() if each is not None]
        self.spec = self._shaped(specs)
        self.final = self._shaped(finals)
        self.only_pools = self.pools and all(x.pool or not x.shows_pixels for x in parts)
        self.needs_screens = task.program.kernels.need_screens or any(x.shows_pixels for x in parts)
        # For restarting machines that have come with no record of their last frame.
        self.forget_scrolls: list[Launch] = []
        if follows_scroll(task):
            scrolls = batch.links.note_scrolls(SCROLLS)
            unknown, width = self._engine.zeros(scrolls.shape, np.int32), 4 * scrolls.shape[1]
            self.forget_scrolls.append(self._bind_copy(unknown, scrolls, width, referee.restarting))

    @property
    def current(self) -> Any:
        return self._shaped(self._arrays)

    def bind_remember(self, moving: Array) -> list[Launch]:
        """For just before what may be these machines' last frame of a step."""
        if not self.pools:
            return []
        share = _Share(moving, _SCREEN[0], False)
        return [self._bind_shared("remember_pictures", share, self._machines, self._earlier)]

    def bind_again(self, program: LoadedProgram, chosen: Array) -> list[Launch]:
        """Observe with these values, and no step: a stack's newest picture is replaced."""
        launches = []
        for name, (part, source) in self._observed.items():
            out, count = self._arrays[name], self._count
            single = Observed(part.model_copy(update={"stack": None}), source)
            if part.stack:
                spec = spec_of(single.part, 0)
                picture = self._engine.zeros((count, *spec.shape), spec.dtype)
                launches.append(self._bind(single, picture, chosen, True))
                launches.append(self._bind_copy(picture, out, spec.nbytes, chosen, part.stack))
            elif part.type != "actions":
                is_fresh = not isinstance(part, KernelObservation)
                launches.append(self._bind(single, out, chosen, is_fresh, program))
        return launches

    def _shaped(self, parts: dict[str | None, Any]) -> Any:
        return dict(parts) if self._is_dict else parts.get(None)

    def _threads(self, on_gpu: int) -> int:
        return on_gpu if self._engine.splits_draw else 1

    def _bind_shared(self, kernel: str, share: _Share, *arguments: object) -> Launch:
        share = share._replace(parts=self._threads(share.parts))
        return self._engine.bind(f"task.{kernel}", self._count * share.parts, *arguments, share)

    def _bind_copy(
        self, source: Array, target: Array, width: int, chosen: Array, depth: int = 1
    ) -> Launch:
        """Into the last of each machine's `depth` rows."""
        count, parts = self._count, self._threads(min(width, _THREADS_PER_PICTURE))
        lasts = OWN_INDEX._replace(stride=depth, start=depth - 1)
        moves = Moves(
            count, OWN_INDEX, count, lasts, count * depth, own_column(chosen, np.uint8), 0
        )
        arguments = source, target, width, moves, parts
        return self._engine.bind("access.copy_rows", count * parts, *arguments)

    def _bind_pool(self, keeps_darker: bool, chosen: Array) -> Launch:
        arguments = self._machines, self._earlier, keeps_darker, self._screens.array
        return self._bind_shared("pool_pictures", _Share(chosen, _SCREEN[0], False), *arguments)

    def _bind(
        self,
        observed: Observed,
        out: Array,
        chosen: Array,
        fresh: bool,
        values: LoadedProgram | None = None,
    ) -> Launch:
        part, source = observed
        if isinstance(part, KernelObservation):
            return self._engine.chain(*self._kernels.observation(part.digest, out, chosen, fresh))
        slots, parts = self._linker.slots, _THREADS_PER_VIEW
        kernel, arguments = f"observe_{part.type}", tuple[object, ...]()
        match part.type:
            case "features":
                arguments = values or self._program, slots[str(source)], len(part.values), out
            case "ram" | "bits":
                arguments = self._machines, source, part.length, out
            case "actions":
                arguments, parts = (self._program, slots[TAKEN], part.length, out), 1
            case "sprites":
                arguments = self._machines, out
            case "tiles":
                arguments = self._machines, self._tile_area(part), out
            case "visits":
                arguments = values or self._program, self._surroundings(part), out
            case _ if part.size:
                kernel, parts = "observe_resized", _THREADS_PER_PICTURE
                arguments = self._screens.array, self._resized(part.size, part.stack or 1, out)
            case _:
                kernel, (parts, *row) = "observe_pixels", PICTURE_SHAPES[part.type]
                kind = self._linker.number(f"PIXELS_{part.type.upper()}")
                frames = out, kind, part.stack or 1, parts, math.prod(row) // 8
                arguments = self._machines, self._screens.array, frames
        look = self._bind_shared(kernel, _Share(chosen, parts, fresh), *arguments)
        if not (fresh and part.shows_pixels) or self._screens.is_lent:
            return look
        # The screens may hold the last step's mixture, or be from before a restore.
        return self._engine.chain(self._screens.bind_show_among(own_column(chosen, np.uint8)), look)

    def _tile_area(self, part: Observation) -> tuple[object, ...]:
        # A mapping of one bank's tiles serves both.
        mapping = np.resize(np.array(part.mapping, np.int32), TILE_NUMBERS)
        on_device = self._engine.upload(mapping) if part.mapping else None
        return *part.area, part.follows_scroll, part.window, on_device, part.sprite_offset

    def _surroundings(self, part: Observation) -> tuple[object, ...]:
        program = self._listing
        table = program.tables.named(part.table)
        over = table.settings.over
        slots = np.array([self._linker.slots[program.names[name]] for name in over], np.int32)
        axes = map(over.index, part.around or ())
        cells = self._engine.upload(slots), len(over), *axes
        return program.tables.all.index(table), *cells, *(part.size or ()), part.scale

    def _resized(self, size: tuple[int, int], depth: int, out: Array) -> tuple[object, ...]:
        engine, axes = self._engine, []
        for starts, weights in map(_area_weights, _SCREEN, size):
            axes.append((len(starts), engine.upload(starts), engine.upload(weights), len(weights)))
        return out, depth, *axes


def _area_weights(whole: int, pixels: int) -> tuple[HostArray, HostArray]:
    """`Axis` of spec/services/task/resizing.py."""
    begins = np.arange(pixels) * whole  # in units of which a screen's pixel has `pixels`
    starts = begins // pixels
    taps = ((begins + whole - 1) // pixels - starts).max() + 1
    edges = (starts + np.arange(taps + 1)[:, None]) * pixels
    weights = np.zeros((taps, whole), np.uint8)
    weights[:, starts] = np.diff(edges.clip(begins, begins + whole), axis=0)
    return starts.astype(np.int32), weights


def _arrays_of(task: Task) -> dict[str | None, Observed]:
    return {name: x for name, x in task.program.observations.items() if x.part.type != "none"}
