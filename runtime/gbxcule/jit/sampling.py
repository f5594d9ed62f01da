"""The table in which the step kernel counts what it interprets."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from gbxcule.arrays import HostArray
from gbxcule.buttons import Button
from gbxcule.core.stepping import Run
from gbxcule.engines.code import Translating
from gbxcule.jit.profile import FRAMES, Profile
from gbxcule.machines.inputs import EVERY_ONE, constant, from_host
from gbxcule.machines.shared_block import SharedBlock
from gbxcule.machines.store import Store

_REHEARSAL_PERIOD = 3
_FRAMES_A_STEP, _HOLD = 24, 8
_PLAYING = [button for button in Button if button not in (Button.START, Button.SELECT)]


class Counted(NamedTuple):
    frames: int
    profile: Profile


class Sampler:
    def __init__(self, engine: Translating, store: Store, shared: SharedBlock) -> None:
        self._engine, self._store, self._shared = engine, store, shared
        number = engine.build.constant
        rows, words = (int(number(f"machine.PROFILE_{name}")) for name in ("ROWS", "WORDS"))
        self._table = store.engine.zeros((rows + 1, words), np.uint64)
        self._period = 0
        shared.update(profile=self._table)

    def sample_every(self, period: int) -> None:
        """One frame in so many, or none for 0."""
        if period != self._period:
            self._period = period
            machines = self._engine.most_profiled if period else 0
            self._shared.update(profile_period=period, profiled_machines=machines)

    def ask(self) -> Callable[[], Counted | None]:
        """The call gives None until the counts have reached the host. Nothing waits for a GPU."""
        arriving = self._engine.download_later(self._table)
        return lambda: None if (table := arriving()) is None else _counted(table)

    def clear(self) -> None:
        self._store.engine.clear(self._table)

    def rehearse(self) -> Profile:
        """Play copies of some machines on, with random buttons. The counts so far are kept."""
        engine, (count, steps) = self._store.engine, self._engine.rehearsal
        chosen = np.linspace(0, self._store.count - 1, count).astype(np.int32)
        copies = self._store.gather(count, from_host(engine, chosen), False)
        frames, chance = constant(_FRAMES_A_STEP), np.random.default_rng(0)
        quiet = {"hook_count": 0, "trace_size": 0, "scrolls": 0}
        sampled = {"profile_period": _REHEARSAL_PERIOD, "profiled_machines": count}
        with self._shared.changed(**quiet, **sampled):
            for _ in range(steps):
                # Start and Select pause most games, so only some of the copies press them.
                buttons = chance.choice(_PLAYING, count)
                buttons[::4] = chance.choice(list(Button), len(buttons[::4]))
                Run(from_host(engine, buttons), frames, EVERY_ONE, _HOLD).bind(copies)()
        arriving = self.ask()
        engine.synchronize()
        counted = arriving()
        assert counted
        return counted.profile


def _counted(table: HostArray) -> Counted:
    frames = int(table[-1, 0])
    places, counts, areas, code = table[:-1][table[:-1, 0] != 0].T
    runs, resumptions = (
        np.ceil(half * (FRAMES / max(frames, 1))).astype(np.uint64)
        for half in (counts & 0xFFFFFFFF, counts >> 32)
    )
    rows = np.stack([places - 1, runs, resumptions, areas, code], axis=1)
    return Counted(frames, Profile.of(rows.tolist()))
