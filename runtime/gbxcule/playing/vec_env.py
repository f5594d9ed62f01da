"""The environment that users hold. It checks each call, and hands it to its player."""

import dataclasses
import inspect
import os
from collections.abc import Iterable, Mapping, Sequence
from contextlib import AbstractContextManager, ExitStack
from functools import partial
from itertools import accumulate
from typing import Any

from gbx_common.errors import GbxError, suggestion
from gbx_common.reading import Source
from gbxcule.arrays import map_arrays
from gbxcule.batch import Batch
from gbxcule.core.base import Closing
from gbxcule.engines import Device, Engine
from gbxcule.engines.choosing import on_best_device
from gbxcule.options import Options
from gbxcule.playing.actions import Seed, even_counts, seeds_of, slices_of
from gbxcule.playing.mixed import Mixture, common_spec
from gbxcule.playing.player import Player, Setup
from gbxcule.playing.proof import prepare_for_tasks
from gbxcule.playing.referee import AUTORESET_MODES
from gbxcule.playing.results import Info, Results, joined
from gbxcule.scalars import LARGEST, flag, integer
from gbxcule.system.signals import Uninterrupted
from gbxcule.task import Task
from gbxcule.task.schema import Settings

TaskSource = Task | str | os.PathLike[str]

CLOSED = "This environment is closed. Make a new one."
_OF_GYMNASIUM = {
    "max_episode_steps": "Set the task's `max_steps`.",
    "autoreset_mode": "Use `autoreset`, or gbxcule.gym.VectorEnv.",
    "render_mode": "Use render=True, or gbxcule.gym.",
}


class VecEnv(Closing):
    """`num_envs` machines that play a task. They start as after `reset(seed)`.

    With a list of tasks, `members[k]` plays task k on the slice `machines[k]`. Then `num_envs` is
    shared evenly or is a count for each task, and `rom` may be a list too.

    What `reset` and `step` return is the caller's, on the same device. With `copy=False` it is the
    same arrays each time, overwritten in place. A call's own `copy` goes before the environment's.
    `autoreset` says when a machine whose episode has ended starts the next: in the "same_step",
    in the "next_step", or not until it is reset ("disabled"). `first_index` is machine 0's place
    in a larger population. `render` draws the screens even if the task observes no pixels.
    Other keywords go to `Batch`. A copy or a pickle of it has the same future.

    `action_spec` and `observation_spec` give one machine's `shape`, `dtype`, `low` and `high`.
    The latter is a dict of those, or None, if that is what the task observes.
    """

    player: Player | Mixture

    def __init__(
        self,
        task: TaskSource | Sequence[TaskSource],
        num_envs: int | Sequence[int] = 1,
        rom: Source | Sequence[Source | None] | None = None,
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
        _check_batch_keywords(settings)
        if autoreset not in AUTORESET_MODES:
            advice = suggestion(autoreset, AUTORESET_MODES)
            raise GbxError(f"Unknown autoreset mode {autoreset!r}. {advice}")
        self.autoreset, self.copy = autoreset, flag(copy, "copy")
        self.first_index = integer(first_index, "first_index", 0, 1 << 62)
        shares = _shares_of(task, num_envs, rom)
        tasks = [own for own, _, _ in shares]
        self.name = "+".join(each.name for each in tasks)
        self.num_actions = len(tasks[0].settings.actions)
        self.observation_spec, self.action_spec = common_spec(tasks), tasks[0].action_spec
        if isinstance(task, list | tuple):
            settings |= {"autoreset": autoreset, "render": render, "copy": copy}
            members = open_shares(shares, target, device, first_index, **settings)
        else:
            ((own, count, own_rom),) = shares
            prove = partial(prepare_for_tasks, VecEnv)
            setup = Setup(own, count, target, device, autoreset, self.copy, settings, prove)
            self.player, members = Player(setup, own_rom, render), ()
        self._members = members
        with ExitStack() as on_failure:
            for member in self.members:
                on_failure.push(member)
            if members:
                self.player = Mixture([player for each in members for player in each.players])
            self.num_envs = self.player.num_envs
            self.machines = slices_of([each.num_envs for each in self.players])
            self.reset(seed, copy=False)
            on_failure.pop_all()

    def reset(
        self, seed: Seed = None, envs: Any = None, restore: bool = True, *, copy: bool | None = None
    ) -> tuple[Any, Info]:
        """Begin new episodes, on all machines or on `envs`. Returns the observation and info.

        Machine i is seeded with `seed + first_index + i`, or with entry i of a list. With no
        seed, its random numbers go on. With `restore=False`, it begins from where it stands.
        """
        with self.player.lock, Uninterrupted():
            copy = self._will_copy(copy)
            seeds = seeds_of(seed, self.engine, self.num_envs, self.first_index)
            return self.player.reset(seeds, envs, restore, copy)

    def step(self, actions: Any, envs: Any = None, *, copy: bool | None = None) -> Results:
        """Take one action, or one per machine: observation, reward, terminated, truncated, info.

        An action is a number, the `Button` that it presses, or a row of 0 and 1.
        Machines that are not among `envs` stand still, with a reward of 0.
        """
        with self.player.lock, Uninterrupted():
            return self.player.step(actions, envs, self._will_copy(copy))

    def refresh(self, envs: Any = None, *, copy: bool | None = None) -> Any:
        """Observe again, after `batch` was stepped or written to by hand. Task state stays."""
        with self.player.lock, Uninterrupted():
            return self.player.refresh(envs, self._will_copy(copy))

    def reseed(self, seed: Seed, envs: Any = None) -> None:
        """Seed machines as `reset` does, and leave their episodes as they are."""
        with self.player.lock, Uninterrupted():
            self._require_open()
            if seed is None:
                raise GbxError("reseed needs a seed, or one for each machine.")
            self.player.reseed(seeds_of(seed, self.engine, self.num_envs, self.first_index), envs)

    def render(self) -> Any:
        """`uint8 [N, 144, 160, 3]`: a new array of what the screens show, on the device."""
        with self.player.lock:
            return joined(self.engine, [player.batch.rgb for player in self.players])

    @property
    def observation(self) -> Any:
        """The live array, which follows every step, `batch.restore` and `batch.clone`."""
        return self._look("observation", copy=False)

    @property
    def buttons(self) -> Any:
        """`uint8 [N]`: what the last step pressed first, after sticky actions."""
        return self._look("buttons", self.copy)

    @property
    def ended(self) -> Any:
        """`bool [N]`: an episode has ended, and the next has not begun."""
        return self._look("ended", self.copy)

    @property
    def members(self) -> "tuple[VecEnv, ...]":
        """An environment for each task."""
        return self._members or (self,)

    @property
    def batch(self) -> Batch:
        """The machines, for snapshots and RAM. With several tasks, each of `members` has one."""
        return self._only_player("batch").batch

    @property
    def task(self) -> Task:
        """What it plays. With several tasks, each of `members` has one."""
        return self._only_player("task").task

    @property
    def device(self) -> str:
        """Where the machines and the results are: "cpu", or such as "cuda:0"."""
        return self.engine.device

    @property
    def engine(self) -> Engine:
        return self.player.engine

    @property
    def players(self) -> Sequence[Player]:
        return (self.player,) if isinstance(self.player, Player) else self.player.players

    def check_alarms(self) -> None:
        """Raise any error that kernels have found by now. It does not wait for a GPU."""
        for player in self.players:
            player.engine.alarms.check()

    def get_cpu_state(self, i: int) -> dict[str, int]:
        """Machine `i`'s registers, as `Batch.get_cpu_state` gives them."""
        i = integer(i, "i", 0, self.num_envs - 1)
        k = next(k for k, machines in enumerate(self.machines) if i < machines.stop)
        return self.players[k].batch.get_cpu_state(i - self.machines[k].start)

    def on_stream(self, stream: Any) -> AbstractContextManager[None]:
        """Within this `with` block, work goes to a CUDA stream of PyTorch, CuPy or Warp."""
        return self.players[0].batch.on_stream(stream)  # which holds for the whole device

    def close(self) -> None:
        """Let go of the memory. Arrays that were handed out stay valid."""
        with self.player.lock, ExitStack() as closing:
            for member in self._members:
                closing.push(member)
            self.player.close()

    def __getstate__(self) -> dict[str, Any]:
        self._require_open()
        return vars(self)

    def _only_player(self, name: str) -> Player:
        if isinstance(self.player, Mixture):
            raise AttributeError(
                f"An environment of several tasks has no {name!r}. "
                "Each of its `members` has its own."
            )
        return self.player

    def _look(self, part: str, copy: bool) -> Any:
        with self.player.lock:
            self._require_open()
            self.player.update(part)
            duplicate = self.engine.duplicate if copy else lambda array: array
            return map_arrays(duplicate, getattr(self.player.live, part))

    def _require_open(self) -> None:
        for player in self.players:
            if player.batch.closed:
                raise GbxError(CLOSED)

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


def players_in(env: Any, caller: str) -> list[Player]:
    """Of a `VecEnv`, an `AsyncVecEnv` or an adapter, in the order of their machines."""
    inner = getattr(env, "unwrapped", env)
    inner = getattr(inner, "vec_env", inner)
    groups = getattr(inner, "groups", [inner])
    if not all(isinstance(group, VecEnv) for group in groups):
        raise GbxError(f"{caller} takes one of gbxcule's environments, not a {type(env).__name__}.")
    return [player for group in groups for player in group.players]


def as_task(task: Any) -> Task:
    return task if isinstance(task, Task) else Task.load(task)


def open_shares(
    shares: Sequence[tuple[Any, int, Any]],
    target: str = "auto",
    device: str | Device = "auto",
    first_index: int = 0,
    **settings: Any,
) -> tuple[VecEnv, ...]:
    """An environment for each task, count and ROM, on the device that suits them together."""
    counts = [count for _, count, _ in shares]

    def on(place: Device) -> tuple[VecEnv, ...]:
        with ExitStack() as on_failure:
            firsts = zip(shares, accumulate(counts, initial=first_index), strict=False)
            envs = (VecEnv(*x, target, place, first_index=first, **settings) for x, first in firsts)
            opened = tuple(map(on_failure.enter_context, envs))
            on_failure.pop_all()
            return opened

    return on_best_device(on, target, device, sum(counts), settings.get("threads"))


def refuse_keywords(given: Iterable[str], remedies: Mapping[str, str]) -> None:
    """For those that a caller of `VecEnv` sets itself."""
    for name in given:
        if name in remedies:
            raise GbxError(f"The keyword {name!r} cannot be set here. {remedies[name]}.")


def _shares_of(task: Any, num_envs: Any, rom: Any) -> list[tuple[Task, int, Source | None]]:
    if not isinstance(task, list | tuple):
        return [(as_task(task), num_envs, rom)]
    tasks = [as_task(each) for each in task]
    if not tasks:
        raise GbxError("The list of tasks is empty. Name at least one.")
    if isinstance(num_envs, list | tuple):
        counts = [integer(each, "num_envs", 1, LARGEST) for each in num_envs]
    else:
        counts = even_counts(num_envs, len(tasks), "tasks")
    roms = rom if isinstance(rom, list | tuple) else [rom] * len(tasks)
    for name, given in [("num_envs", counts), ("rom", roms)]:
        if len(given) != len(tasks):
            raise GbxError(f"{name} has {len(given)} entries for {len(tasks)} tasks.")
    return list(zip(tasks, counts, roms, strict=True))


def _check_batch_keywords(given: Iterable[str]) -> None:
    """Says where a keyword belongs, if it is none of `Batch`'s."""
    taken = inspect.signature(Batch).parameters
    for name in given:
        if name in taken and name != "symbols":  # which are the task's
            continue
        if name in Settings.model_fields:
            advice = f"It is a key of the task: pass Task.load(...).replace({name}=...)."
        elif name in {field.name for field in dataclasses.fields(Options)}:
            advice = f"Pass options=gbxcule.Options({name}=...)."
        else:
            own = inspect.signature(VecEnv).parameters.values()
            known = [*(x.name for x in own if x.kind != x.VAR_KEYWORD), *taken]
            advice = _OF_GYMNASIUM.get(name) or suggestion(name, known)
        raise GbxError(f"An environment takes no keyword {name!r:.60}. {advice}")
