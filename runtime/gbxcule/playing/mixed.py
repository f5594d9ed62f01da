"""Several tasks, each with its own ROM and batch, behind one set of arrays."""

from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager, ExitStack
from dataclasses import replace
from functools import partial
from itertools import accumulate
from typing import Any, NoReturn

import numpy as np

from gbx_common.errors import GbxError
from gbxcule.arrays import Array
from gbxcule.engines import Device
from gbxcule.engines.base import Launch
from gbxcule.engines.choosing import on_best_device
from gbxcule.engines.lanes import open_lane
from gbxcule.machines import inputs
from gbxcule.playing.handover import Handover
from gbxcule.playing.results import (
    Path,
    Results,
    arrays_in,
    bind_copy,
    described,
    joined,
    map_arrays,
    row_size,
    standing_results,
)
from gbxcule.playing.sharing import KeptActions, even_counts, slices_of, split_seed
from gbxcule.playing.vec_env import Info, Seed, TaskSource, VecEnv, as_task
from gbxcule.scalars import LARGEST, integer
from gbxcule.system.locks import fork_safe_lock
from gbxcule.system.signals import Uninterrupted
from gbxcule.task.specs import Spec


class MixedVecEnv(VecEnv):
    """What `VecEnv` makes of a list of tasks. `members[k]` plays task k on `machines[k]`.

    `num_envs` is shared evenly, or is a count for each task. `rom` may be a list too. Every other
    keyword holds for all the tasks.
    """

    def __init__(
        self,
        task: Sequence[TaskSource],
        num_envs: int | Sequence[int] = 1,
        rom: Any = None,
        target: str = "auto",
        device: str | Device = "auto",
        *,
        seed: Seed = 0,
        first_index: int = 0,
        **settings: Any,
    ) -> None:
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
        first_index = integer(first_index, "first_index", 0, 1 << 62)

        def open_members(place: Device) -> None:
            with ExitStack() as on_failure:
                members: list[VecEnv] = []
                firsts = accumulate(counts, initial=first_index)
                for each, count, own_rom, first in zip(tasks, counts, roms, firsts, strict=False):
                    member = VecEnv(
                        each, count, own_rom, target, place, first_index=first, **settings
                    )
                    members.append(on_failure.enter_context(member))
                    _check_alike(members[0], member)
                self._join(members)
                self.reset(seed, copy=False)
                on_failure.pop_all()

        on_best_device(open_members, target, device, sum(counts), settings.get("threads"))

    def _join(self, members: Sequence[VecEnv]) -> None:
        first, counts = members[0], [each.num_envs for each in members]
        self._members, self.machines = tuple(members), slices_of(counts)
        self.num_envs, self.name = sum(counts), "+".join(each.name for each in members)
        self.device, self.engine = first.device, first.engine
        self.autoreset, self.first_index, self.copy = first.autoreset, first.first_index, first.copy
        self.num_actions, self.action_spec = first.num_actions, first.action_spec
        self.observation_spec = _widest([each.observation_spec for each in members])

        self._lock = fork_safe_lock()
        # A GPU needs all the tasks at once to fill it. On the host each takes every core in turn.
        self._lanes = [open_lane(self.engine, threaded=False) for _ in members]
        self._actions = KeptActions(self)
        self._chosen = self.engine.zeros(self.num_envs, np.bool_)
        self._live = self._room_for([standing_results(x) for x in members])
        numbers = np.repeat(np.arange(len(members), dtype=np.int32), counts)
        self._live[4]["task"] = self.engine.upload(numbers)
        self._columns = self._room_for(
            [{"_buttons": x.buttons, "_ended": x.ended} for x in members]
        )
        self._targets = dict([*arrays_in(self._live), *arrays_in(self._columns)])
        self._copies: dict[tuple[int, Path], tuple[Array, Launch]] = {}
        self._handover = Handover(self.engine, self._live, {})

    def __getstate__(self) -> tuple[Any, ...]:
        return self._members

    def __setstate__(self, state: tuple[Any, ...]) -> None:
        self._join(state)

    @property
    def members(self) -> tuple[VecEnv, ...]:
        return self._members

    def reset(
        self, seed: Seed = None, envs: Any = None, restore: bool = True, *, copy: bool | None = None
    ) -> tuple[Any, Info]:
        with self._lock, Uninterrupted():
            copy = self._will_copy(copy)
            seeds, masks = split_seed(seed, self.machines, self.engine), self._split_mask(envs)

            def reset_member(k: int) -> dict[int, Any]:
                observation, info = self._members[k].reset(seeds[k], masks[k], restore, copy=False)
                return {0: observation, 4: info}

            self._gather(reset_member)
            if copy:
                return self._handover.observation(), self._handover.reset_info()
            observation, *_, info = self._handed_out()
            return observation, {name: x for name, x in info.items() if name != "final_obs"}

    def step(self, actions: Any, envs: Any = None, *, copy: bool | None = None) -> Results:
        with self._lock, Uninterrupted():
            copy, masks = self._will_copy(copy), self._split_mask(envs)
            self._actions.keep(actions)
            shares = self._actions.shares
            self._gather(lambda k: self._members[k].step(shares[k], masks[k], copy=False))
            for ended in self._live[2:4]:
                self._handover.note_restarts(ended)
            if copy:
                return self._handover.observation(), *self._handover.report()
            return self._handed_out()

    def refresh(self, envs: Any = None, *, copy: bool | None = None) -> Any:
        with self._lock, Uninterrupted():
            copy, masks = self._will_copy(copy), self._split_mask(envs)
            self._gather(lambda k: (self._members[k].refresh(masks[k], copy=False),))
            return self._handover.observation() if copy else self._handed_out()[0]

    def render(self) -> Any:
        with self._lock:
            return joined(self.engine, [member.render() for member in self._members])

    def reseed(self, seed: Seed, envs: Any = None) -> None:
        with self._lock, Uninterrupted():
            self._require_open()
            seeds, masks = split_seed(seed, self.machines, self.engine), self._split_mask(envs)
            for member, own, mask in zip(self._members, seeds, masks, strict=True):
                member.reseed(own, mask)

    @property
    def observation(self) -> Any:
        with self._lock:
            self._gather(lambda k: (self._members[k].observation,))
            return self._handed_out()[0]

    def __getattr__(self, name: str) -> Any:
        if name in ("_buttons", "_ended"):
            with self._lock:
                self._gather(lambda k: {name: getattr(self._members[k], name)})
                return self._columns[name]
        return _missing(name)

    def get_cpu_state(self, i: int) -> dict[str, int]:
        i = integer(i, "i", 0, self.num_envs - 1)
        k = next(k for k, machines in enumerate(self.machines) if i < machines.stop)
        return self._members[k].get_cpu_state(i - self.machines[k].start)

    def on_stream(self, stream: Any) -> AbstractContextManager[None]:
        return self._members[0].on_stream(stream)  # which makes it current for the whole device

    def close(self) -> None:
        with self._lock, ExitStack() as closing:
            for member in self._members:
                closing.push(member)
            self._copies.clear()
            vars(self).pop("_handover", None)

    def _require_open(self) -> None:
        for member in self._members:
            member._require_open()

    def _handed_out(self) -> Results:
        """The arrays, in dicts that the caller may change."""
        results: Results = map_arrays(lambda array: array, self._live)
        return results

    def _split_mask(self, envs: Any) -> list[Array | None]:
        if envs is None:
            return [None] * len(self._members)
        flags = inputs.mask(self.engine, envs, self.num_envs, "envs").data
        bind_copy(self.engine, flags, self._chosen, described(self.engine, flags))()
        return [self._chosen[each] for each in self.machines]

    def _room_for(self, trees: list[Any]) -> Any:
        """Zeros for all the machines, for whatever any of the members' trees holds."""
        first = trees[0]
        if isinstance(first, dict):
            names = dict.fromkeys(name for tree in trees for name in tree)
            return {name: self._room_for([x[name] for x in trees if name in x]) for name in names}
        if isinstance(first, tuple):
            return tuple(self._room_for(list(parts)) for parts in zip(*trees, strict=True))
        if first is None:
            return None
        like = described(self.engine, first)
        return self.engine.zeros((self.num_envs, *like.shape[1:]), like.dtype)

    def _gather(self, produce: Callable[[int], Any]) -> None:
        """Copy the tree that is produced for each member into its rows of the shared arrays."""

        def work(k: int) -> None:
            for path, array in arrays_in(produce(k)):
                source, copy = self._copies.get((k, path)) or (None, None)
                if copy is None or source is not array:
                    copy = self._bind_copy(k, path, array)
                    self._copies[k, path] = array, copy
                copy()

        with ExitStack() as calls:  # which makes every one, last first, whatever another raises
            for lane in self._lanes:
                calls.callback(lane.join)
            for k, lane in reversed(list(enumerate(self._lanes))):
                calls.callback(lane.start, partial(work, k))

    def _bind_copy(self, k: int, path: Path, array: Array) -> Launch:
        own, shared = described(self.engine, array), described(self.engine, self._targets[path])
        if (own.shape[1:], own.dtype) != (shared.shape[1:], shared.dtype):
            raise GbxError(f"The tasks give {path[-1]!r} different shapes or types. Rename one.")
        first_row = self.engine.address(shared.array) + self.machines[k].start * row_size(own)
        return bind_copy(self.engine, array, first_row, own)


def _missing(name: str) -> NoReturn:
    advice = " Each of its `members` has its own." if name in ("batch", "task") else ""
    raise AttributeError(f"An environment of several tasks has no {name!r}.{advice}")


def _check_alike(first: VecEnv, other: VecEnv) -> None:
    names = f"The tasks {first.name!r} and {other.name!r}"
    if first.num_actions != other.num_actions:
        raise GbxError(
            f"{names} have {first.num_actions} and {other.num_actions} actions. Give them as many "
            "each, with Task.load(...).replace(actions=[...])."
        )
    if first.action_spec != other.action_spec:
        raise GbxError(
            f"{names} take actions of different shapes. Give both or neither `multi_binary`."
        )
    one, another = _in_words(first.observation_spec), _in_words(other.observation_spec)
    if one != another:
        raise GbxError(
            f"{names} observe {one} and {another}. Give them the same shapes, with "
            "Task.load(...).replace(observation=...)."
        )


def _in_words(spec: Spec | dict[str, Spec] | None) -> str:
    if isinstance(spec, dict):
        return "{" + ", ".join(f"{name!r}: {_in_words(spec[name])}" for name in sorted(spec)) + "}"
    return "nothing" if spec is None else f"{spec.dtype}{list(spec.shape)}"


def _widest(specs: list[Any]) -> Any:
    if isinstance(specs[0], dict):
        return {name: _widest([each[name] for each in specs]) for name in specs[0]}
    if specs[0] is None:
        return None
    return replace(specs[0], low=min(x.low for x in specs), high=max(x.high for x in specs))
