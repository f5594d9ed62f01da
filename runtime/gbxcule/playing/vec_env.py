"""A task on a batch: actions in; observations, rewards and endings out."""

import hashlib
import os
from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager, ExitStack, nullcontext, suppress
from functools import partial
from typing import TYPE_CHECKING, Any, NamedTuple, Self

import numpy as np

from gbx_common.documents import suggestion
from gbx_common.errors import GbxError, NoRoom
from gbx_common.reading import MIB, Source, read_start
from gbxcule.arrays import to_numpy
from gbxcule.batch import Batch
from gbxcule.compiling.toolchain import compiler_problem
from gbxcule.engines import Device
from gbxcule.engines.base import Launch
from gbxcule.engines.choosing import on_best_device
from gbxcule.files.cartridge import Cartridge, load_boot_rom
from gbxcule.machines.inputs import is_on_gpu, own_column
from gbxcule.playing.director import Director
from gbxcule.playing.handover import Handover
from gbxcule.playing.keywords import check_batch_keywords
from gbxcule.playing.observers import Observer, observed_size
from gbxcule.playing.proof import prepare_for_tasks
from gbxcule.playing.referee import AUTORESET_MODES, Referee, state_size
from gbxcule.playing.refreshing import Refresher
from gbxcule.playing.results import Results
from gbxcule.playing.resuming import Resumer
from gbxcule.playing.starts import model_of, prepare_starts
from gbxcule.scalars import flag, integer
from gbxcule.snapshot import Snapshot
from gbxcule.system.signals import Uninterrupted
from gbxcule.task import Task
from gbxcule.task.specs import action_spec_of

if TYPE_CHECKING:
    from gbxcule.watching import Watcher

TaskSource = Task | str | os.PathLike[str]
Seed = int | Sequence[int | None] | np.ndarray | None
Info = dict[str, Any]

_LARGEST_SEED = (1 << 64) - 1
_LARGEST_ROM_FILE = 8 * MIB
_ON_DEVICE = (
    "_referee",
    "_observer",
    "_refresher",
    "_steps",
    "_restore",
    "_starts",
    "_live",
    "_handover",
)


def as_task(task: TaskSource) -> Task:
    return task if isinstance(task, Task) else Task.load(task)


class _Steps(NamedTuple):
    unseen: Launch  # draws nothing
    pooled: Launch | None  # leaves the screens mixed, if that serves the task
    shown: Launch


class VecEnv:
    """`num_envs` machines that play one task. They start as after `reset(seed)`.

    What `reset` and `step` return is the caller's, on the same device. With `copy=False` it is the
    same arrays each time, overwritten in place. A call's own `copy` goes before the environment's.
    `autoreset` says when a machine whose episode has ended starts the next: in the "same_step",
    in the "next_step", or not until it is reset ("disabled"). `first_index` is machine 0's place
    in a larger population. `render` draws the screens even if the task observes no pixels.
    Other keywords go to `Batch`. A copy or a pickle of it has the same future.
    A list of tasks makes a `MixedVecEnv`.
    """

    watcher: "Watcher | None" = None  # which `gbxcule.watch` sets

    def __new__(cls, task: object = None, *_: object, **__: object) -> "VecEnv":
        from gbxcule.playing.mixed import MixedVecEnv  # which is built on this class

        is_mixed = cls is VecEnv and isinstance(task, list | tuple)
        return super().__new__(MixedVecEnv if is_mixed else cls)

    def __init__(
        self,
        task: TaskSource,
        num_envs: int = 1,
        rom: Source | None = None,
        target: str = "auto",
        device: str | Device = "auto",
        *,
        autoreset: str = "same_step",
        seed: Seed = 0,
        first_index: int = 0,
        render: bool = False,
        copy: bool = True,
        **settings: Any,
    ) -> None:
        check_batch_keywords(settings, VecEnv)
        self.task = task = as_task(task)
        if autoreset not in AUTORESET_MODES:
            advice = suggestion(autoreset, AUTORESET_MODES)
            raise GbxError(f"Unknown autoreset mode {autoreset!r}. {advice}")
        self.autoreset, self.copy = autoreset, flag(copy, "copy")
        self.first_index = integer(first_index, "first_index", 0, 1 << 62)
        rom = task.require_rom() if rom is None else rom
        if settings.get("bootrom") is None and task.settings.bootrom is not None:
            settings["bootrom"] = task.locate(task.settings.bootrom)

        if settings.get("bootrom") is not None:  # read once, so that a copy needs no file
            settings["bootrom"] = load_boot_rom(settings["bootrom"])
        if settings.get("model") is None:
            settings["model"] = model_of(task)
        settings["symbols"] = task.symbols

        self._asked_for, self._batch_keywords = (target, device), settings

        def begin(batch: Batch, place: Device) -> None:
            _check_rom(task, rom, batch.cartridge)
            task.program.check_banks(batch.cartridge, batch.model)
            where = ("cpu", "cpu") if _plays_starts_on_host(task, batch) else (batch.target, place)
            twin = partial(Batch, batch.cartridge, target=where[0], device=where[1], **settings)
            self._set_up(prepare_starts(task, twin))
            self.reset(seed, copy=False)

        self._open(rom, num_envs, begin)
        self.draws_screens = render or self._observer.needs_screens
        self.name = task.name
        self.num_envs = self.batch.num_envs
        self.num_actions = len(task.settings.actions)
        # A `Spec` for one machine, a dict of them, or None, as the task observes.
        self.observation_spec = self._observer.spec
        self.action_spec = action_spec_of(task.settings)

    def _open(
        self, rom: Source | Cartridge, count: int, begin: Callable[[Batch, Device], None]
    ) -> None:
        """Make `batch` and begin on it, on the first device where all of that works."""
        (target, device), keywords = self._asked_for, self._batch_keywords

        def on(place: Device) -> None:
            self.batch = batch = Batch(rom, count, target, place, **keywords)
            if keywords.get("build") is not None:  # so that a copy needs no file
                keywords["build"] = batch.build
            with ExitStack() as on_failure:
                on_failure.push(batch)
                _check_fit(self.task, batch, self.autoreset, self.copy)
                prepare_for_tasks(batch.engine, VecEnv)
                begin(batch, place)
                on_failure.pop_all()

        on_best_device(on, target, device, count, keywords.get("threads"))

    def _set_up(self, starts: Snapshot) -> None:
        task, batch = self.task, self.batch
        self._starts = starts
        self._referee = referee = Referee(task, batch, len(starts), self.autoreset)
        self._observer = Observer(task, batch, referee, keep_final=self.autoreset == "same_step")
        # Bound before there is a follower, since a restart begins its own episodes.
        self._restore = batch.links.bind_restart(starts, referee.restarting, referee.start_rows)
        resumer = Resumer(task, batch, referee, self._observer)
        batch.links.follow(resumer, resumer.description)
        self._steps = self._bind_steps()
        self._refresher: Refresher | None = None  # until it is asked for
        self.device, self.engine = batch.device, batch.engine
        self._buttons, self._ended = referee.buttons, referee.ended
        final = {"final_obs": self._observer.final} if self.autoreset == "same_step" else {}
        columns = referee.reward, referee.terminated, referee.truncated
        self._live: Results = (self._observer.current, *columns, referee.info | final)
        self._handover = Handover(batch.engine, self._live, referee.blocks)

    def _bind_steps(self) -> _Steps:
        """All that follows the choice of buttons."""
        referee, observer, chain = self._referee, self._observer, self.batch.engine.chain
        director = Director(self.task, self.batch, referee, observer)
        rest = [referee.judge, *observer.after_step]
        if self.autoreset != "disabled":
            begin = referee.begin_unreported if self.autoreset == "same_step" else referee.begin
            restart = self._restore, begin, *observer.after_restart
            rest.append(chain(*restart, among=referee.restarting))
        drawing = *director.bind(draws=True), *observer.pooling
        show = self.batch.links.screens.bind_show_among(own_column(referee.running, np.uint8))
        return _Steps(
            unseen=chain(*director.bind(draws=False), *rest),
            pooled=chain(*drawing, *rest) if observer.only_pools else None,
            shown=chain(*drawing, show, *rest),
        )

    def _steps_due(self) -> Launch:
        screens = self.batch.links.screens
        if not (self.draws_screens or screens.is_held):
            return self._steps.unseen
        return self._steps.shown if screens.is_lent else self._steps.pooled or self._steps.shown

    def __getstate__(self) -> tuple[Any, ...]:
        with self.batch.lock:
            self._require_open()
            left_out = {"batch", "engine", "_buttons", "_ended", "watcher", *_ON_DEVICE}
            plain = {name: value for name, value in vars(self).items() if name not in left_out}
            results = [to_numpy(array) for array in self._results()]
            machines, are_undrawn = self.batch.snapshot(), self.batch.links.screens.are_undrawn
            return plain, self.batch.cartridge, self._starts, machines, results, are_undrawn

    def __setstate__(self, state: tuple[Any, ...]) -> None:
        plain, cartridge, starts, machines, results, are_undrawn = state
        vars(self).update(plain)

        def begin(batch: Batch, _: Device) -> None:
            self._set_up(starts)
            batch.attach_like(machines)
            batch.restore(machines)
            batch.links.screens.are_undrawn = are_undrawn
            for array, values in zip(self._results(), results, strict=True):
                batch.engine.copy_in(array, values)

        self._open(cartridge, self.num_envs, begin)

    def _results(self) -> list[Any]:
        return [*self._referee.results, *self._observer.results]

    def reset(
        self, seed: Seed = None, envs: Any = None, restore: bool = True, *, copy: bool | None = None
    ) -> tuple[Any, Info]:
        """Begin new episodes, on all machines or on `envs`.

        Machine i is seeded with `seed + first_index + i`, or with entry i of a list. With no
        seed, its random numbers go on. With `restore=False`, it begins from where it stands.
        """
        with self.batch.lock, Uninterrupted():
            copy = self._will_copy(copy)
            self._referee.choose_resets(envs, self._seeds(seed))
            restores = [self._restore] if restore else []
            for launch in (*restores, self._referee.begin, *self._observer.after_restart):
                launch()
            self._handover.note_restarts(self._referee.restarting)
            if restore and envs is None:
                self.batch.links.screens.are_undrawn = False
            self.check_alarms()
            if copy:
                return self._handover.observation(), self._handover.reset_info()
            return self.observation, dict(self._referee.info)

    def step(self, actions: Any, envs: Any = None, *, copy: bool | None = None) -> Results:
        """Take one action, or one per machine: observation, reward, terminated, truncated, info.

        Machines that are not among `envs` stand still, with a reward of 0.
        """
        with self.batch.lock, Uninterrupted():
            copy = self._will_copy(copy)
            referee, handover, links = self._referee, self._handover, self.batch.links
            steps = due = self._steps_due()
            if copy:
                steps, observe = handover.observing(due)
            referee.choose_buttons(actions, envs)
            links.screens.may_be_stale |= due is self._steps.pooled
            if due is self._steps.unseen or envs is None:
                links.screens.are_undrawn = due is self._steps.unseen
            links.run(steps)
            handover.note_restarts(referee.restarting)
            self.check_alarms()
            if self.watcher:
                self.watcher.after_step(self, referee)
            if copy:
                return observe(), *handover.report()
            return self.observation, *self._live[1:4], dict(self._live[4])

    def refresh(self, envs: Any = None, *, copy: bool | None = None) -> Any:
        """Observe again, after `batch` was stepped or written to by hand."""
        with self.batch.lock, Uninterrupted():
            copy = self._will_copy(copy)
            parts = self.task.program, self.batch, self._referee, self._observer
            self._refresher = self._refresher or Refresher(*parts)
            self._refresher.run(envs)
            self.check_alarms()
            return self._handover.observation() if copy else self.observation

    def render(self) -> Any:
        """`uint8 [N, 144, 160, 3]`: a new array of what the screens show, on the device."""
        return self.batch.rgb

    def reseed(self, seed: Seed, envs: Any = None) -> None:
        """Seed machines as `reset` does, and leave their episodes as they are."""
        with self.batch.lock:
            self._require_open()
            if seed is None:
                raise GbxError("reseed needs a seed, or one for each machine.")
            self._referee.reseed(envs, self._seeds(seed))

    @property
    def observation(self) -> Any:
        """The live array, which follows every step, `batch.restore` and `batch.clone`."""
        self._require_open()
        return self._observer.current

    @property
    def buttons(self) -> Any:
        """`uint8 [N]`: what the last step pressed first, after sticky actions."""
        return self.engine.duplicate(self._buttons) if self.copy else self._buttons

    @property
    def ended(self) -> Any:
        """`bool [N]`: an episode has ended, and the next has not begun."""
        return self.engine.duplicate(self._ended) if self.copy else self._ended

    @property
    def members(self) -> "tuple[VecEnv, ...]":
        """An environment for each task."""
        return (self,)

    def check_alarms(self) -> None:
        """Raise any error that kernels have found by now. It does not wait for a GPU."""
        for member in self.members:
            member.engine.alarms.check()

    def get_cpu_state(self, i: int) -> dict[str, int]:
        return self.batch.get_cpu_state(i)

    def on_stream(self, stream: Any) -> AbstractContextManager[None]:
        return self.batch.on_stream(stream)

    def close(self) -> None:
        """Let go of the memory. Arrays that were handed out stay valid."""
        with self.batch.lock:
            if self.watcher:
                self.watcher.close()
            try:
                self.batch.close()
            finally:
                for held in _ON_DEVICE:
                    vars(self).pop(held, None)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, failure: object, *_: object) -> None:
        with suppress(GbxError) if failure else nullcontext():
            self.close()

    def _require_open(self) -> None:
        if self.batch.closed:
            raise GbxError("This environment is closed. Make a new one.")

    def _will_copy(self, copy: bool | None) -> bool:
        """Before a call changes anything."""
        self._require_open()
        self.check_alarms()
        copy = self.copy if copy is None else flag(copy, "copy")
        if copy and self.engine.is_capturing():
            raise GbxError(
                "A CUDA graph writes to the same arrays at every replay, so its results cannot be "
                "copies. Make the environment with copy=False."
            )
        return copy

    def _seeds(self, seed: Seed) -> Any:
        count = self.batch.num_envs
        if is_on_gpu(seed):
            return seed
        if seed is None:
            return [None] * count
        if isinstance(seed, np.ndarray):
            seed = seed.tolist()
        if not isinstance(seed, list | tuple | range):
            first = integer(seed, "seed", 0, _LARGEST_SEED) + self.first_index
            return [each & _LARGEST_SEED for each in range(first, first + count)]
        if len(seed) != count:
            raise GbxError(f"There are {len(seed)} seeds for {count} machines. Give one each.")
        return [None if x is None else integer(x, "seed", 0, _LARGEST_SEED) for x in seed]


def _plays_starts_on_host(task: Task, batch: Batch) -> bool:
    """A script is a long run of a few machines, at which a GPU is very slow."""
    start = task.settings.start
    return batch.device != "cpu" and bool(start.frames or start.noops) and not compiler_problem()


def _check_rom(task: Task, rom: Source, cartridge: Cartridge) -> None:
    expected = task.settings.sha256
    if expected in (None, cartridge.sha256):
        return
    # Loading mends headers and drops padding, so the file's own hash may be another.
    if expected != hashlib.sha256(read_start(rom, "ROM", _LARGEST_ROM_FILE)).hexdigest():
        raise GbxError(
            f"The task {task.name!r} is for the ROM with SHA-256 {expected}, and this one "
            f"({cartridge.title!r}) has {cartridge.sha256}. Use that ROM, or change `sha256`."
        )


def _check_fit(task: Task, batch: Batch, autoreset: str, copy: bool) -> None:
    # A step's copies are made while the caller still holds those of the step before.
    copies = (2 if autoreset == "same_step" else 1) * (3 if copy else 1)
    size = state_size(task) + copies * observed_size(task)
    free, count, whole = batch.engine.free_memory(), batch.num_envs, size + batch.bytes_per_machine
    if size * count > free:
        raise NoRoom(
            f"{count:,} machines do not fit in memory: with the task {task.name!r}, each takes "
            f"{whole:,} bytes. At most {(free + count * batch.bytes_per_machine) // whole:,} "
            "machines would fit."
        )
