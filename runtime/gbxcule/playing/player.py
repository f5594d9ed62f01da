"""One task on one batch. `Player.step` and `Player._bind_step` are a whole step, in order."""

import hashlib
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from enum import Enum, auto
from functools import cached_property, partial
from typing import Any, NamedTuple, Protocol

import numpy as np

from gbx_common.errors import GbxError, NoRoom
from gbx_common.reading import MIB, Source, read_start
from gbxcule import bindings
from gbxcule.arrays import Array, to_numpy
from gbxcule.batch import Batch
from gbxcule.compiling.toolchain import compiler_problem
from gbxcule.engines import Device, Engine
from gbxcule.engines.base import Launch
from gbxcule.engines.choosing import on_best_device
from gbxcule.files.cartridge import Cartridge, load_boot_rom, load_cartridge
from gbxcule.files.patches import Patches
from gbxcule.machines import inputs
from gbxcule.playing.actions import Seeds
from gbxcule.playing.director import Director
from gbxcule.playing.observers import Observer, observed_size
from gbxcule.playing.referee import Referee, state_size
from gbxcule.playing.results import Handover, Info, Live, Results
from gbxcule.playing.resuming import Resumer
from gbxcule.playing.rig import Rig, as_bytes
from gbxcule.playing.starts import model_of, prepare_starts
from gbxcule.snapshot import Snapshot
from gbxcule.task import Task

_LARGEST_ROM_FILE = 8 * MIB
_KEPT_WHEN_CLOSED = {"task", "batch", "engine", "lock", "num_envs", "draws_screens"}


class Setup(NamedTuple):
    """What a player was asked for."""

    task: Task
    num_envs: int
    target: str
    device: str | Device
    autoreset: str
    copy: bool
    keywords: dict[str, Any]  # of `Batch`
    prove: Callable[[Engine], None]  # the task kernels, before they are used


class Watcher(Protocol):
    def after_step(self, player: "Player") -> None: ...

    def close(self) -> None: ...


class Tape(Protocol):
    """A recording's end of a player."""

    before_begin: list[Launch]

    def before_step(self) -> None: ...

    def after_step(self) -> None: ...

    def after_begin(self) -> None: ...

    def close(self) -> None: ...


class _Pictures(Enum):
    """What a step leaves on the screens."""

    NONE = auto()
    POOLED = auto()  # a mixture of its last two frames
    SHOWN = auto()
    FILMED = auto()  # and each frame before that, in turn


class Player:
    """Its caller holds `lock`, and has checked that the batch is open."""

    watcher: Watcher | None = None
    tape: Tape | None = None
    _camera: Callable[[], object] | None = None
    is_just_seeded = False  # every machine, so that their episodes began with empty tables
    patch: Patches = None  # that its ROM was given, unless it is a copy

    def __init__(self, setup: Setup, rom: Source | None, render: bool) -> None:
        task, keywords = setup.task, setup.keywords
        source = task.require_rom() if rom is None else rom
        if keywords.get("bootrom") is None and task.settings.bootrom is not None:
            keywords["bootrom"] = task.locate(task.settings.bootrom)
        if keywords.get("bootrom") is not None:  # read once, so that a copy needs no file
            keywords["bootrom"] = load_boot_rom(keywords["bootrom"])
        if keywords.get("model") is None:
            keywords["model"] = model_of(task)
        keywords["symbols"] = task.symbols
        # Applied once, so that a copy takes the cartridge as it is.
        patch = keywords.pop("patch", None) or [*map(task.locate, task.settings.patch)] or None
        self.patch = patch

        def begin(batch: Batch, place: Device) -> None:
            _check_rom(task, source, batch, patch is not None)
            task.program.check_banks(batch.cartridge, batch.model)
            where = ("cpu", "cpu") if _plays_starts_on_host(task, batch) else (batch.target, place)
            twin = partial(Batch, batch.cartridge, target=where[0], device=where[1], **keywords)
            self._set_up(prepare_starts(task, twin))

        self._open(setup, source, begin, patch)
        self.draws_screens = render or self.observer.needs_screens

    # Playing

    def step(self, actions: Any, envs: Any, copy: bool) -> Results:
        pictures, screens = self._pictures_due(), self._links.screens
        if pictures not in self._steps:
            self._steps[pictures] = self._bind_step(pictures)
        steps, observe = self.handover.observing(self._steps[pictures], copy)
        if self.tape:
            self.tape.before_step()
        self.referee.choose_buttons(actions, envs)
        screens.may_be_stale |= pictures is _Pictures.POOLED
        if pictures is _Pictures.NONE or envs is None:
            screens.are_undrawn = pictures is _Pictures.NONE
        self._links.run(steps)
        self.is_just_seeded = False
        if self.tape:
            self.tape.after_step()
        self.handover.note_restarts(self.referee.restarting)
        self.engine.alarms.check()
        if self.watcher:
            self.watcher.after_step(self)
        return observe(), *self.handover.report(copy)

    def _bind_step(self, pictures: _Pictures) -> Launch:
        """All that follows the choice of buttons. The host takes each machine through it whole."""
        director, referee, observer = self._director, self.referee, self.observer
        draws, chain = pictures is not _Pictures.NONE, self.engine.chain
        steps = [*director.bind(draws, self._expose if pictures is _Pictures.FILMED else None)]
        if draws:
            steps += observer.pooling
        if pictures in (_Pictures.SHOWN, _Pictures.FILMED):
            steps += [self._links.screens.bind_show_among(as_bytes(referee.running))]
        steps += [referee.judge, *observer.after_step]
        if self.setup.autoreset != "disabled":
            begin = referee.bind_begin(reporting=self.setup.autoreset == "next_step")
            restart = self._restore, *self._before_begin, begin, *observer.after_restart
            steps += [chain(*restart, among=referee.restarting)]
        return chain(*steps)

    @contextmanager
    def filming(self, camera: Callable[[], object]) -> Iterator[None]:
        """Steps in this block draw every frame, and call the camera after each."""
        self._camera = camera
        try:
            yield
        finally:
            self._camera = None

    def _expose(self, moving: Array) -> None:
        if self._camera and to_numpy(moving, copy=False).any():
            self._links.screens.may_be_stale, self._links.screens.are_undrawn = True, False
            self._camera()

    def _pictures_due(self) -> _Pictures:
        screens = self._links.screens
        if self._camera:
            return _Pictures.FILMED
        if not (self.draws_screens or screens.is_held):
            return _Pictures.NONE
        is_seen = screens.is_lent or not self.observer.only_pools
        return _Pictures.SHOWN if is_seen else _Pictures.POOLED

    def reset(self, seeds: Seeds, envs: Any, restore: bool, copy: bool) -> tuple[Any, Info]:
        self.referee.choose_resets(envs, seeds)
        self.begin(restore)
        self.is_just_seeded = envs is None and isinstance(seeds, list) and None not in seeds
        if restore and envs is None:
            self._links.screens.are_undrawn = self._links.hands.have_touched = False
        self.engine.alarms.check()
        return self.handover.of_reset(copy)

    def begin(self, restore: bool) -> None:
        """New episodes, for the machines and from the starts that the referee has chosen."""
        if restore:
            self._restore()
        for launch in *self._before_begin, self._begin, *self.observer.after_restart:
            launch()
        self.handover.note_restarts(self.referee.restarting)
        if not restore:
            self._links.hands.touch(as_bytes(self.referee.restarting))
        elif self.tape:
            self.tape.after_begin()

    def use_tape(self, tape: Tape | None) -> None:
        self.tape, self._before_begin = tape, tape.before_begin if tape else []
        usual: set[_Pictures] = {*_Pictures} - {_Pictures.FILMED}
        self._steps = {pictures: self._bind_step(pictures) for pictures in usual}

    def refresh(self, envs: Any, copy: bool) -> Any:
        chosen, launches = self._refreshing
        mask = inputs.mask(self.engine, envs, self.num_envs, "envs")
        self._links.hands.touch(mask, "refresh")
        for launch in self._rig.bind(bindings.choose_machines, mask, chosen), *launches:
            launch()
        self.engine.alarms.check()
        return self.handover.observation(copy)

    @cached_property
    def _refreshing(self) -> tuple[Array, list[Launch]]:
        """These work on a copy of the task's values, so that its state stays."""
        rig, referee, code = self._rig, self.referee, self.task.program.refreshing_code()
        chosen, actual = rig.zeros(np.bool_), referee.program.values
        copy = referee.load_code(code)._replace(values=rig.engine.zeros(actual.shape, np.float64))
        return chosen, [
            *referee.kernels.values(code, chosen),
            rig.bind(bindings.evaluate_again, rig.machines, copy, actual, chosen),
            *self.observer.bind_again(copy, chosen),
        ]

    def reseed(self, seeds: Seeds, envs: Any) -> None:
        self.referee.reseed(envs, seeds)
        if self.task.settings.sticky_actions:  # nothing else draws a number within an episode
            self._links.hands.touch(inputs.mask(self.engine, envs, self.num_envs, "envs"))

    def update(self, part: str) -> None:
        """Nothing, since kernels write to `live` itself."""

    # Beginning and ending

    def _open(
        self,
        setup: Setup,
        rom: Source | Cartridge,
        begin: Callable[[Batch, Device], None],
        patch: Patches = None,
    ) -> None:
        """Make `batch` and begin on it, on the first device where all of that works."""
        self.setup, self.task, keywords = setup, setup.task, setup.keywords

        def on(place: Device) -> None:
            batch = Batch(rom, setup.num_envs, setup.target, place, patch=patch, **keywords)
            self.batch = batch
            self.engine, self.lock, self.num_envs = batch.engine, batch.lock, batch.num_envs
            if keywords.get("build") is not None:  # so that a copy needs no file
                keywords["build"] = batch.build
            with ExitStack() as on_failure:
                on_failure.push(batch)
                _check_fit(setup, batch)
                setup.prove(batch.engine)
                begin(batch, place)
                on_failure.pop_all()

        on_best_device(on, setup.target, setup.device, setup.num_envs, keywords.get("threads"))

    def _set_up(self, starts: Snapshot) -> None:
        task, batch, autoreset = self.task, self.batch, self.setup.autoreset
        self.starts, self._links = starts, batch.links
        self._rig = rig = Rig(batch.engine, batch.num_envs, batch.machines)
        self.referee = referee = Referee(task, batch, rig, len(starts), autoreset)
        self.observer = observer = Observer(task, batch, referee, autoreset == "same_step")
        self._director = Director(task, self._links, referee, observer)
        # Bound before there is a follower, since a restart begins its own episodes.
        self._restore = self._links.bind_restart(starts, referee.restarting, referee.start_rows)
        resumer = Resumer(task, referee, observer, self._links.hands)
        self._links.hands.task_rows = referee.kernels.rows.keys()
        self._links.follow(resumer, resumer.description)
        self._begin = referee.bind_begin(reporting=True)
        self.use_tape(None)
        info = referee.info | ({"final_obs": observer.final} if autoreset == "same_step" else {})
        columns = referee.report.reward, referee.report.terminated, referee.report.truncated
        self.live = Live(observer.current, *columns, info, referee.buttons, referee.ended)
        self.handover = Handover(batch.engine, self.live, referee.blocks)

    def __getstate__(self) -> tuple[Any, ...]:
        with self.lock:
            machines, results = self.batch.snapshot(), [to_numpy(x) for x in self._results()]
            drawing = self.draws_screens, self._links.screens.are_undrawn
            return self.setup, self.batch.cartridge, self.starts, machines, results, *drawing

    def __setstate__(self, state: tuple[Any, ...]) -> None:
        setup, cartridge, starts, machines, results, self.draws_screens, are_undrawn = state

        def begin(batch: Batch, _: Device) -> None:
            self._set_up(starts)
            batch.attach_like(machines)
            batch.restore(machines)
            self._links.screens.are_undrawn = are_undrawn
            for array, values in zip(self._results(), results, strict=True):
                batch.engine.copy_in(array, values)

        self._open(setup, cartridge, begin)

    def _results(self) -> list[Array]:
        """What lasts from one step to the next, and is not attached."""
        return [*self.referee.results, *self.observer.results]

    def close(self) -> None:
        if self.watcher:
            self.watcher.close()
        if self.tape:
            self.tape.close()
        try:
            self.batch.close()
        finally:
            for held in vars(self).keys() - _KEPT_WHEN_CLOSED:
                delattr(self, held)


def _plays_starts_on_host(task: Task, batch: Batch) -> bool:
    """A script is a long run of a few machines, at which a GPU is very slow."""
    start = task.settings.start
    return batch.device != "cpu" and bool(start.frames or start.noops) and not compiler_problem()


def _check_rom(task: Task, rom: Source, batch: Batch, is_patched: bool) -> None:
    """The hash may be that of the ROM before its patches, or after."""
    expected, cartridge = task.settings.sha256, batch.cartridge
    if expected in (None, cartridge.sha256):
        return
    if is_patched and expected == (cartridge := load_cartridge(rom, batch.layout)).sha256:
        return
    # Loading mends headers and drops padding, so the file's own hash may be another.
    if expected != hashlib.sha256(read_start(rom, "ROM", _LARGEST_ROM_FILE)).hexdigest():
        raise GbxError(
            f"The task {task.name!r} is for the ROM with SHA-256 {expected}, and this one "
            f"({cartridge.title!r}) has {cartridge.sha256}. Use that ROM, or change `sha256`."
        )


def _check_fit(setup: Setup, batch: Batch) -> None:
    # A step's copies are made while the caller still holds those of the step before.
    copies = (2 if setup.autoreset == "same_step" else 1) * (3 if setup.copy else 1)
    size = state_size(setup.task) + copies * observed_size(setup.task)
    free, count, whole = batch.engine.free_memory(), batch.num_envs, size + batch.bytes_per_machine
    if size * count > free:
        raise NoRoom(
            f"{count:,} machines do not fit in memory: with the task {setup.task.name!r}, each "
            f"takes {whole:,} bytes. At most {(free + count * batch.bytes_per_machine) // whole:,} "
            "machines would fit."
        )
