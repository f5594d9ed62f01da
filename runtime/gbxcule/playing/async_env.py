"""Groups of machines that take turns, so that one steps while the learner works on another."""

from collections import deque
from concurrent.futures import Future
from contextlib import AbstractContextManager, ExitStack
from functools import partial
from typing import Any

import numpy as np

from gbx_common.errors import GbxError
from gbxcule.core.base import Closing
from gbxcule.playing.actions import (
    KeptActions,
    Seed,
    Seeds,
    even_counts,
    seeds_of,
    share_of,
    slices_of,
)
from gbxcule.playing.results import Results, joined
from gbxcule.playing.vec_env import CLOSED, TaskSource, VecEnv, open_shares
from gbxcule.scalars import integer
from gbxcule.system.signals import Uninterrupted

_MOST_GROUPS = 64


class AsyncVecEnv(Closing):
    """`groups[g]` is a `VecEnv`, to which `settings` go, of the machines `machines[g]`.

    A new one is as after `async_reset(seed)`. One thread is to call it.
    """

    def __init__(
        self,
        task: TaskSource,
        num_envs: int = 2,
        *,
        groups: int = 2,
        seed: Seed = 0,
        first_index: int = 0,
        **settings: Any,
    ) -> None:
        counts = even_counts(num_envs, integer(groups, "groups", 1, _MOST_GROUPS), "groups")
        self.num_envs, self.machines = sum(counts), slices_of(counts)
        self._first_index = integer(first_index, "first_index", 0, 1 << 62)
        rom = settings.pop("rom", None)
        shares = [(task, count, rom) for count in counts]
        self.groups = open_shares(shares, first_index=first_index, **settings)
        first = self.groups[0]
        self.device, self._engine, self.num_actions = first.device, first.engine, first.num_actions
        self.action_spec, self.observation_spec = first.action_spec, first.observation_spec
        self._lanes = [self._engine.open_lane(threaded=True) for _ in self.groups]
        self._actions = [KeptActions([x.referee.actions for x in g.players]) for g in self.groups]
        # Each group is in one of these, behind those that came before it.
        self._sent: deque[tuple[int, Future[Results]]] = deque()
        self._received: list[int] = []
        self._is_closed = False
        with ExitStack() as on_failure:
            on_failure.push(self)
            self.async_reset(seed)
            on_failure.pop_all()

    def async_reset(self, seed: Seed = None) -> None:
        """Begin new episodes on all machines. `recv` then gives each group, with no reward."""
        self._require_open()
        seeds = seeds_of(seed, self._engine, self.num_envs, self._first_index)
        with Uninterrupted():
            self._sent.clear()
            self._received.clear()
            for group, lane in enumerate(self._lanes):
                reset = partial(_reset, self.groups[group], share_of(seeds, self.machines[group]))
                self._sent.append((group, lane.start(reset)))

    def recv(self) -> Results:
        """What `step` returns, for the group that was sent first. `info["group"]` names it.

        With `copy=False`, the arrays hold still until that group is sent again.
        """
        self._require_open()
        if not self._sent:
            raise GbxError("Every group has been received. Send actions to one first.")
        group, outcome = self._sent[0]
        self._lanes[group].join()
        with Uninterrupted():
            self._sent.popleft()
            self._received.append(group)
        observation, reward, terminated, truncated, info = outcome.result()
        return observation, reward, terminated, truncated, info | {"group": group}

    def send(self, actions: Any, group: int | None = None) -> None:
        """Start a step of `group`, or of the one that was received first, and return at once."""
        self._require_open()
        if not self._received:
            raise GbxError("Every group is under way. Call recv() first.")
        last = len(self.groups) - 1
        group = self._received[0] if group is None else integer(group, "group", 0, last)
        if group not in self._received:
            raise GbxError(f"Group {group} is under way. Send to it after recv() has given it.")
        with Uninterrupted():
            self._actions[group].keep(actions)
            step = partial(self.groups[group].step, self._actions[group].whole)
            self._sent.append((group, self._lanes[group].start(step)))
            self._received.remove(group)

    def render(self) -> Any:
        """`uint8 [N, 144, 160, 3]`: every machine's screen, once the steps under way have ended."""
        self._require_open()
        for lane in self._lanes:
            lane.join()
        return joined(self._engine, [group.render() for group in self.groups])

    def on_stream(self, stream: Any) -> AbstractContextManager[None]:
        """Within this `with` block, `send` and `recv` are in order with that CUDA stream."""
        return self.groups[0].on_stream(stream)

    def close(self) -> None:
        """Wait for the steps under way, and let go of the memory."""
        self._is_closed = True
        with ExitStack() as closing:
            for lane, group in zip(self._lanes, self.groups, strict=True):
                lane.join()
                closing.push(group)

    def __reduce__(self) -> str:
        raise GbxError("An AsyncVecEnv cannot be pickled. Each of its `groups` can, once received.")

    def _require_open(self) -> None:
        if self._is_closed:
            raise GbxError(CLOSED)


def _reset(env: VecEnv, seeds: Seeds) -> Results:
    """In the form that a step returns, with no reward and no ending."""
    observation, info = env.reset(seeds)
    if env.autoreset == "same_step":
        info["final_obs"] = env.reset(envs=[])[0]  # which may be a copy of its own
    kinds = np.float32, np.bool_, np.bool_
    reward, terminated, truncated = (env.engine.zeros(env.num_envs, kind) for kind in kinds)
    return observation, reward, terminated, truncated, info
