"""Takes down one player's steps, and later, on another thread, cuts them into episodes."""

from collections import defaultdict, deque
from collections.abc import Callable
from contextlib import nullcontext
from itertools import accumulate, repeat
from typing import Any

import numpy as np

from gbx_common.errors import GbxError
from gbxcule import bindings
from gbxcule.arrays import Array, HostArray, to_numpy
from gbxcule.bindings import Block, Column, Moves
from gbxcule.engines.base import Engine, Launch
from gbxcule.engines.cuda import CudaEngine
from gbxcule.machines.inputs import OWN_INDEX
from gbxcule.playing.player import Player
from gbxcule.playing.referee import VALUES, VISITS
from gbxcule.recording.file import Change, Ending, Take, as_text
from gbxcule.recording.origin import encoded
from gbxcule.system.driver import current_gpu
from gbxcule.task.instructions import Slot

# A row of spec/services/task/notes.py. `state` is an `Ending`, and `MOVED`.
NOTE = np.dtype("<u2, <u2, <i4, <i4, <f4, <u8, <u8")
NOTE.names = "action", "state", "length", "start", "return", "chance", "checksum"
MOVED = 8
TABLE_WORD = np.dtype([("at", "<u4"), ("word", "<u8")])
_ENDED = int(Ending.TERMINATED | Ending.TRUNCATED)

Arriving = Callable[[], HostArray | None]


def fetch_later(engine: Engine, array: Array) -> Arriving:
    """The call gives None until the array's present values have reached the host."""
    if isinstance(engine, CudaEngine):
        return engine.download_later(array)
    values = to_numpy(array)
    return lambda: values


class Tape:
    """With nothing done by hand and no kept table, a step only queues a copy of its notes."""

    def __init__(self, player: Player, task: int, first_machine: int) -> None:
        self._player, self._engine, self._referee = player, player.engine, player.referee
        self._hands, rig, count = player.batch.links.hands, player.referee.rig, player.num_envs
        self.cutter, self.failure = _Cutter(task, first_machine, count), ""
        self._steps: deque[tuple[bytes | Arriving, dict[int, list[Change]] | None]] = deque()
        # For each machine's next step: what can be done again, or else that it takes a snapshot.
        self._changes: dict[int, list[Change]] = {}
        self._altered: set[int] = set()
        tables = player.task.program.tables.all
        starts = accumulate((table.words for table in tables), initial=0)
        self._kept = [(x, at) for x, at in zip(tables, starts, strict=False) if x.settings.keep]
        self.before_begin: list[Launch] = []
        if self._kept:
            visits = player.batch.attached[VISITS]
            self._tables = rig.zeros(np.uint64, width := visits.shape[1])
            copy = rig.bind_copy(visits, self._tables, 8 * width, self._referee.restarting)
            self.before_begin.append(copy)
        linker, values = self._referee.linker, to_numpy(player.batch.attached[VALUES])
        is_under_way = values[:, linker.slots[Slot.STEPS], linker.now] != 0
        is_unknown = self._hands.have_touched or bool(self._kept and not player.is_just_seeded)
        self._altered.update(_among(is_under_way | is_unknown))
        self._referee.take_notes(True)
        self._hands.listener = self._hear
        player.use_tape(self)

    def before_step(self) -> None:
        if self.failure:
            raise GbxError(self.failure)
        if self._engine.gpu and self._engine.is_capturing():
            raise GbxError("A Recorder cannot see a CUDA graph's replays. Step with no graph.")
        if self._altered:
            snapshot = self._player.batch.snapshot(machines := sorted(self._altered))
            for row, machine in enumerate(machines):
                self._changes[machine] = [Change("state", data=encoded(bytes(snapshot[row])))]
            self._altered.clear()

    def after_step(self) -> None:
        notes, changes = self._referee.notes, None
        if self._changes:
            moved = to_numpy(self._referee.running, copy=False)
            changes = {i: self._changes.pop(i) for i in [*self._changes] if moved[i]}
        row = notes.tobytes() if type(notes) is np.ndarray else fetch_later(self._engine, notes)
        self._steps.append((row, changes))
        if self._changes or self._kept:
            self.after_begin()

    def after_begin(self) -> None:
        if not (self._changes or self._altered or self._kept):
            return
        for machine in _among(self._referee.restarting):
            self._altered.discard(machine)
            self._changes.pop(machine, None)
            for table, start in self._kept:
                row = to_numpy(self._tables[machine : machine + 1], copy=False)[0]
                words = row[start : start + table.words]
                taken = np.empty(len(places := np.flatnonzero(words != 0)), TABLE_WORD)
                taken["at"], taken["word"] = places, words[places]
                change = Change("table", data=encoded(taken.tobytes()), name=table.name)
                self._changes.setdefault(machine, []).append(change)

    def _hear(self, chosen: Column | Moves, kind: Any = None, *arguments: Any) -> None:
        count, rig = self._player.num_envs, self._referee.rig
        if isinstance(chosen, Column):
            chosen = Moves(count, OWN_INDEX, count, OWN_INDEX, count, chosen, 0)
        rows, flags = rig.zeros(np.int32), rig.zeros(np.bool_)
        bindings.claim_rows(self._engine, chosen.length, chosen, rows, flags)()
        if kind is None:
            return self._altered.update(_among(flags))
        given = [_for_each(count, each) for each in arguments]
        for machine in set(_among(flags)) - self._altered:
            numbers = [each[machine] for each in given]
            data = encoded(numbers.pop().astype(np.uint8).tobytes()) if kind == "write" else ""
            change = Change(kind, tuple(min(int(x[0]), (1 << 31) - 1) for x in numbers), data)
            self._changes.setdefault(machine, []).append(change)

    def close(self) -> None:
        """Its caller holds the player's lock. What has been taken down can still be cut."""
        if vars(self._player).get("tape") is self:
            self._hands.listener = None
            if self._player.batch.closed:
                return
            self._referee.take_notes(False)
            self._player.use_tape(None)
            self._engine.synchronize()

    def cut(self, unfinished: bool, is_last: bool) -> list[tuple[int, Take]]:
        """The episodes in the steps that have reached the host, each with the step of its end."""
        rows, changes, engine = [], [], self._engine
        is_cupy = engine.gpu and engine.target == "cupy"
        with current_gpu(int(engine.device.partition(":")[2])) if is_cupy else nullcontext():
            for _ in range(len(self._steps)):
                notes, changed = self._steps[0]
                if (row := notes if isinstance(notes, bytes) else notes()) is None:
                    break
                self._steps.popleft()
                rows.append(row)
                if changed:
                    changes.append((len(rows), changed))
        return self.cutter.cut(rows, changes, unfinished, is_last) if rows or is_last else []


class _Cutter:
    """It keeps the actions and changes of each machine's present episode."""

    def __init__(self, task: int, first_machine: int, count: int) -> None:
        self._task, self._first_machine, self.steps = task, first_machine, 0
        self._latest, self._actions = bytes(count * NOTE.itemsize), [""] * count
        # By machine, and by where in its actions their episode begins.
        self._changes: dict[tuple[int, int], list[tuple[int, Change]]] = {}

    def cut(
        self,
        rows: list[Any],
        changes: list[tuple[int, dict[int, list[Change]]]],
        unfinished: bool,
        is_last: bool,
    ) -> list[tuple[int, Take]]:
        """Steps count from 1 here, after the latest of the last call."""
        notes = np.frombuffer(b"".join([self._latest, *rows]), NOTE).reshape(len(rows) + 1, -1)
        state, length = notes["state"].copy(), notes["length"]
        moved, ended = state & MOVED != 0, state & _ENDED != 0
        moved[0] = False
        ends = moved.cumsum(0, np.int32) + np.array([*map(len, self._actions)], np.int32)
        text, edges = as_text(notes["action"].T[moved.T]), moved.sum(0).cumsum().tolist()
        pieces = zip(self._actions, [0, *edges], edges, strict=False)
        actions = [before + text[first:end] for before, first, end in pieces]
        changed = defaultdict(list, self._changes)
        for step, of_machines in changes:
            for i, own in of_machines.items():
                taken = int(length[step, i])
                changed[i, int(ends[step, i]) - taken] += [(taken - 1, each) for each in own]

        is_over = moved & ended
        if unfinished:
            is_left = np.vstack([moved[1:] & (length[1:] == 1), np.full(len(actions), is_last)])
            is_over |= is_left & ~ended & (length > 0)
        steps, machines = is_over.nonzero()
        last, stops = notes.take(steps * len(actions) + machines), ends[steps, machines]
        keys = [*zip(machines.tolist(), (stops - last["length"]).tolist(), strict=True)]
        texts = (actions[i][at:stop] for (i, at), stop in zip(keys, stops.tolist(), strict=True))
        numbers = [machines + self._first_machine, last["start"], last["chance"]]
        numbers += [last["state"] % MOVED, last["return"], last["checksum"]]
        columns = *(each.tolist() for each in numbers), texts, map(changed.get, keys, repeat(()))
        takes = map(Take._make, zip(repeat(self._task), *columns))
        cut = [*zip((steps + self.steps).tolist(), takes, strict=True)]

        firsts = (ends[-1] - length[-1] * ~ended[-1]).tolist()
        self._actions = [own[first:] for own, first in zip(actions, firsts, strict=True)]
        self._changes = {(i, 0): own for (i, first), own in changed.items() if first == firsts[i]}
        self._latest, self.steps = notes[-1].tobytes(), self.steps + len(rows)
        return cut


def _among(flags: Array) -> list[int]:
    return to_numpy(flags, copy=False).nonzero()[0].tolist()


def _for_each(count: int, given: Any) -> HostArray:
    """A row of an argument's numbers for each machine."""
    column, length = (given.first, given.length) if isinstance(given, Block) else (given, 1)
    if isinstance(column, Column):
        column = column.start if column.data is None else to_numpy(column.data)
    return np.broadcast_to(np.reshape(column, (-1 if length else 1, length)), (count, length))
