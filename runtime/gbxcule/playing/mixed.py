"""Several tasks, each with its own ROM and batch, behind one set of arrays."""

from collections.abc import Callable, Sequence
from contextlib import ExitStack
from dataclasses import replace
from functools import partial
from typing import Any

import numpy as np

from gbx_common.errors import GbxError
from gbxcule.arrays import Array, arrays_in
from gbxcule.engines.base import Launch
from gbxcule.machines import inputs
from gbxcule.playing.actions import KeptActions, Seeds, share_of, slices_of
from gbxcule.playing.player import Player
from gbxcule.playing.results import Handover, Info, Live, Results, bind_copy, described, row_size
from gbxcule.system.forks import fork_safe_lock
from gbxcule.task import Task
from gbxcule.task.observations import Spec

_OF_A_STEP = ("observation", "reward", "terminated", "truncated", "info")


class Mixture:
    """Does what a `Player` does: it has each of `players` do so, and gathers their results."""

    def __init__(self, players: Sequence[Player]) -> None:
        counts = [each.num_envs for each in players]
        self.players, self._machines, self.num_envs = players, slices_of(counts), sum(counts)
        self.engine, self.lock = players[0].engine, fork_safe_lock()
        # A GPU needs all the tasks at once to fill it. On the host each takes every core in turn.
        self._lanes = [self.engine.open_lane(threaded=False) for _ in players]
        self._actions = KeptActions([each.referee.actions for each in players])
        self._chosen = self.engine.zeros(self.num_envs, np.bool_)
        owned = [each.live._asdict() for each in players]
        self.live = Live(**self._room_for(owned))
        numbers = np.repeat(np.arange(len(players), dtype=np.int32), counts)
        self.live.info["task"] = self.engine.upload(numbers)
        self._copies = [*map(self._bind_copies, owned, self._machines)]
        self.handover = Handover(self.engine, self.live, {})

    def __reduce__(self) -> tuple[Any, ...]:
        return Mixture, (self.players,)

    def step(self, actions: Any, envs: Any, copy: bool) -> Results:
        masks, shares = self._split_mask(envs), self._actions.shares
        self._actions.keep(actions)
        self._gather(lambda k: self.players[k].step(shares[k], masks[k], False), *_OF_A_STEP)
        self.handover.note_restarts(self.live.terminated)
        self.handover.note_restarts(self.live.truncated)
        return self.handover.observation(copy), *self.handover.report(copy)

    def reset(self, seeds: Seeds, envs: Any, restore: bool, copy: bool) -> tuple[Any, Info]:
        masks, shares = self._split_mask(envs), [share_of(seeds, x) for x in self._machines]
        parts = "observation", "info"
        self._gather(lambda k: self.players[k].reset(shares[k], masks[k], restore, False), *parts)
        return self.handover.of_reset(copy)

    def refresh(self, envs: Any, copy: bool) -> Any:
        masks = self._split_mask(envs)
        self._gather(lambda k: self.players[k].refresh(masks[k], False), "observation")
        return self.handover.observation(copy)

    def reseed(self, seeds: Seeds, envs: Any) -> None:
        masks, shares = self._split_mask(envs), [share_of(seeds, x) for x in self._machines]
        self._gather(lambda k: self.players[k].reseed(shares[k], masks[k]))

    def update(self, part: str) -> None:
        """Bring a part of `live` up to date, since a restore may have changed it."""
        self._gather(lambda _: None, part)

    def close(self) -> None:
        for held in "_copies", "live", "handover":
            vars(self).pop(held, None)

    def _gather(self, call: Callable[[int], object], *parts: str) -> None:
        def work(k: int) -> None:
            with self.players[k].lock:
                call(k)
                for part in parts:
                    for copy in self._copies[k][part]:
                        copy()

        with ExitStack() as calls:  # which makes every one, last first, whatever another raises
            for lane in self._lanes:
                calls.callback(lane.join)
            for k, lane in reversed(list(enumerate(self._lanes))):
                calls.callback(lane.start, partial(work, k))

    def _split_mask(self, envs: Any) -> list[Array | None]:
        if envs is None:
            return [None] * len(self.players)
        flags = inputs.mask(self.engine, envs, self.num_envs, "envs").data
        bind_copy(self.engine, flags, self._chosen, described(self.engine, flags))()
        return [self._chosen[each] for each in self._machines]

    def _room_for(self, trees: list[Any]) -> Any:
        """Zeros for all the machines, for whatever any of the players' trees holds."""
        if isinstance(trees[0], dict):
            names = dict.fromkeys(name for tree in trees for name in tree)
            return {name: self._room_for([x[name] for x in trees if name in x]) for name in names}
        if trees[0] is None:
            return None
        like = described(self.engine, trees[0])
        return self.engine.zeros((self.num_envs, *like.shape[1:]), like.dtype)

    def _bind_copies(self, own: dict[str, Any], machines: slice) -> dict[str, list[Launch]]:
        """For each part of `live`, what copies a player's into its rows."""
        engine, targets = self.engine, dict(arrays_in(self.live._asdict()))
        copies: dict[str, list[Launch]] = {part: [] for part in own}
        for path, array in arrays_in(own):
            like, shared = described(engine, array), described(engine, targets[path])
            if (like.shape[1:], like.dtype) != (shared.shape[1:], shared.dtype):
                raise GbxError(
                    f"The tasks give {path[-1]!r} different shapes or types. Rename one."
                )
            first_row = engine.address(shared.array) + machines.start * row_size(like)
            copies[str(path[0])].append(bind_copy(engine, array, first_row, like))
        return copies


def common_spec(tasks: Sequence[Task]) -> Any:
    """The spec that holds the observations of them all, if they can be played together."""
    for other in tasks[1:]:
        _check_alike(tasks[0], other)
    return _widest([task.observation_spec for task in tasks])


def _check_alike(first: Task, other: Task) -> None:
    names = f"The tasks {first.name!r} and {other.name!r}"
    if len(first.settings.actions) != len(other.settings.actions):
        raise GbxError(
            f"{names} have {len(first.settings.actions)} and {len(other.settings.actions)} "
            "actions. Give them as many each, with Task.load(...).replace(actions=[...])."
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
