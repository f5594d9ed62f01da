"""The arrays that a task observes, and the launches that fill them."""

import math
from functools import partial

import numpy as np

from gbxcule import bindings
from gbxcule.arrays import Array
from gbxcule.batch import Batch
from gbxcule.engines.base import Launch
from gbxcule.playing.referee import Referee
from gbxcule.playing.rig import as_bytes
from gbxcule.task import Task
from gbxcule.task.observations import KINDS, PICTURE_SHAPES, KernelObservation, Site
from gbxcule.task.program import TAKEN, Observed

SCROLLS = "task.scrolls"
_SCREEN = PICTURE_SHAPES["screen"]


def observed_size(task: Task) -> int:
    """The bytes of one machine's observation, and about those of the picture that it pools with."""
    parts = [part for part, _ in task.program.arrays.values()]
    pooled = any(part.pool for part in parts) * math.prod(_SCREEN)
    return pooled + sum(part.spec(0).nbytes for part in parts)


def follows_scroll(task: Task) -> bool:
    return any(x.type == "tiles" and x.follows_scroll for x, _ in task.program.arrays.values())


def array_name(observation: str | None) -> str:
    return f"task.observation.{observation or ''}"


class Observer:
    """Keeps every machine's observation. It is attached, so it travels with snapshots.

    `current` and `final` are each one array, a dict of them or None, as the task has it.
    """

    def __init__(self, task: Task, batch: Batch, referee: Referee, keep_final: bool) -> None:
        self._listing, self._referee, self._screens = task.program, referee, batch.links.screens
        self._rig = rig = referee.rig
        parts = [part for part, _ in task.program.arrays.values()]
        pools = sorted({part.pool for part in parts if part.pool})
        pooling: dict[str | None, list[Launch]] = {how: [] for how in pools}
        self.pools = bool(pools)
        self.only_pools = self.pools and all(x.pool or not x.reads_screens for x in parts)
        self.needs_screens = self._listing.kernels.need_screens or any(
            x.reads_screens for x in parts
        )
        if pools:
            self._earlier = rig.zeros(np.uint64, referee.linker.number("PICTURE_WORDS"))
        # These update the machines that have just moved, and those that have just restarted.
        self.after_step: list[Launch] = []
        self.after_restart: list[Launch] = []
        # Each observes the restarting machines afresh, and leaves `final` alone.
        self.refreshes: dict[str | None, Launch] = {}
        self._arrays, finals = {}, {}
        for name, observed in task.program.arrays.items():
            spec = observed.part.spec(0)
            self._arrays[name] = array = batch.attach(array_name(name), spec.shape, spec.dtype)
            look = self._bind(observed, array, referee.running, False)
            pooling.get(observed.part.pool, self.after_step).append(look)
            self.refreshes[name] = self._bind(observed, array, referee.restarting, True)
            if keep_final:
                finals[name] = final = rig.zeros(spec.dtype, *spec.shape)
                self.after_restart += [rig.bind_copy(array, final, spec.nbytes, referee.restarting)]
            self.after_restart.append(self.refreshes[name])
        # These come first, since they use the screens to hold each mixture.
        self.pooling = [x for how, looks in pooling.items() for x in (self._bind_pool(how), *looks)]
        self.results = list(finals.values())
        self.current, self.final = task.shaped(self._arrays), task.shaped(finals)
        # For restarting machines that have come with no record of their last frame.
        self.forget_scrolls: list[Launch] = []
        if follows_scroll(task):
            rows = batch.links.note_scrolls(SCROLLS)
            self.forget_scrolls = [rig.bind_copy(None, rows, 4 * rows.shape[1], referee.restarting)]

    def bind_remember(self, moving: Array) -> list[Launch]:
        """For just before what may be these machines' last frame of a step."""
        if not self.pools:
            return []
        rig, share = self._rig, self._share(moving, False, _SCREEN[0])
        threads = rig.count * share.parts
        return [bindings.remember_pictures(rig.engine, threads, rig.machines, self._earlier, share)]

    def bind_again(self, program: bindings.Program, chosen: Array) -> list[Launch]:
        """Observe with these values, and no step: a stack's newest picture is replaced."""
        launches = []
        for name, (part, source) in self._listing.arrays.items():
            out, single = self._arrays[name], part.model_copy(update={"stack": None})
            if part.stack:
                spec = single.spec(0)
                picture = self._rig.zeros(spec.dtype, *spec.shape)
                launches.append(self._bind(Observed(single, source), picture, chosen, True))
                launches.append(self._rig.bind_copy(picture, out, spec.nbytes, chosen, part.stack))
            elif part.type != "actions":
                is_fresh = not isinstance(part, KernelObservation)
                launches.append(self._bind(Observed(part, source), out, chosen, is_fresh, program))
        return launches

    def _share(self, chosen: Array, fresh: bool, on_gpu: int) -> bindings.Share:
        return bindings.Share(chosen, self._rig.engine.parts(on_gpu), fresh)

    def _bind_pool(self, how: str | None) -> Launch:
        rig, share = self._rig, self._share(self._referee.running, False, _SCREEN[0])
        arguments = rig.machines, self._earlier, how == "min", self._screens.array, share
        return bindings.pool_pictures(rig.engine, rig.count * share.parts, *arguments)

    def _bind(
        self,
        observed: Observed,
        out: Array,
        chosen: Array,
        fresh: bool,
        program: bindings.Program | None = None,
    ) -> Launch:
        (part, source), rig, referee = observed, self._rig, self._referee
        if isinstance(part, KernelObservation):
            given = out, chosen, fresh, (program or referee.program).values
            return rig.engine.chain(*referee.kernels.observation(part.digest, *given))
        slots, cell = referee.linker.slots, []
        if source in referee.linker.tables:
            source = referee.linker.tables[str(source)]
            over = self._listing.tables.all[source].settings.over
            cell = [(name, slots[self._listing.names[name]]) for name in over]
        site = Site(
            machines=rig.machines,
            screens=self._screens.array,
            program=program or referee.program,
            out=out,
            source=slots[source] if isinstance(source, str) else source,
            cell=cell,
            action_slot=slots.get(TAKEN, 0),
            constant=referee.linker.number,
            upload=rig.upload,
            engine=rig.engine,
            share=partial(self._share, chosen, fresh),
        )
        look = KINDS[part.type].bind(part, site)
        if not (fresh and part.reads_screens) or self._screens.is_lent:
            return look
        # The screens may hold the last step's mixture, or be from before a restore.
        return rig.engine.chain(self._screens.bind_show_among(as_bytes(chosen)), look)
