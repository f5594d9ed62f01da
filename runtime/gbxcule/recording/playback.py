"""Plays stored episodes again, many at once. Every use of a recording goes through here."""

import heapq
from base64 import b64decode
from collections import defaultdict, deque
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from gbx_common.errors import GbxError
from gbxcule import bindings
from gbxcule.abi import ATTACHED
from gbxcule.arrays import Array, HostArray, map_arrays, to_numpy
from gbxcule.machines import inputs
from gbxcule.machines.inputs import EVERY_ONE, OWN_INDEX
from gbxcule.playing.observers import array_name
from gbxcule.playing.referee import TAKEN_ENTRIES, VALUES, VISITS
from gbxcule.playing.resuming import Contents
from gbxcule.playing.vec_env import VecEnv
from gbxcule.recording.file import Change, Take, as_numbers
from gbxcule.recording.tape import MOVED, NOTE, TABLE_WORD, Arriving, fetch_later
from gbxcule.snapshot import Snapshot

Numbered = tuple[int, Take]  # with its place in the recording
Lanes = Sequence[Sequence[Numbered]]  # what each machine is to play, in turn


class Transitions(NamedTuple):
    """One step of many episodes, with a row for each, on the device. The arrays are yours."""

    observation: Any
    action: Array
    reward: Array
    next_observation: Any
    terminated: Array
    truncated: Array
    episode: Array  # its index in the recording


def shared_out(takes: Sequence[Numbered], machines: int) -> Lanes:
    """So that all end at about the same step, the first of them last."""
    lanes: list[tuple[int, int, list[Numbered]]] = [(0, i, []) for i in range(machines)]
    for each in sorted(takes, key=lambda each: -len(each[1].actions)):
        steps, i, lane = lanes[0]
        lane.append(each)
        heapq.heapreplace(lanes, (steps + len(each[1].actions), i, lane))
    return [lane for _, _, lane in sorted(lanes, reverse=True) if lane]


def as_given(numbers: ArrayLike, width: int = 0) -> HostArray:
    """Actions as a task's `action_spec` has them: numbers, or rows of that `width`."""
    wide = np.array(numbers, np.int64)
    return (wide[:, None] >> np.arange(width) & 1).astype(np.int8) if width else wide


def departure(index: int) -> GbxError:
    return GbxError(
        f"The replay of episode {index} departs from its checksum. Use the task and the build that "
        "made it. A run that changed its machines through views of their memory cannot be replayed."
    )


class Playback:
    """`env` has a machine for each lane, and no autoreset."""

    def __init__(self, env: VecEnv, lanes: Lanes, has_same_reward: bool) -> None:
        self.env, self._player, self._has_same_reward = env, env.players[0], has_same_reward
        self.lengths = np.array([sum(len(take.actions) for _, take in lane) for lane in lanes])
        self.steps, self._shortest = int(self.lengths.max()), int(self.lengths.min())
        self.episodes = np.zeros(len(lanes), np.int64)  # that each machine is playing
        self._actions = np.zeros((self.steps, len(lanes)), np.uint16)
        self._begins, self._ends = (defaultdict[int, dict[int, Numbered]](dict) for _ in range(2))
        self._changes = defaultdict[int, list[tuple[int, Change]]](list)
        self._checks: deque[tuple[Arriving, dict[int, Numbered]]] = deque()
        for i, lane in enumerate(lanes):
            step = 0
            for each in lane:
                self._begins[step][i] = _, take = each
                for at, change in take.changes:
                    self._changes[step + at].append((i, change))
                step += len(take.actions)
                self._ends[step - 1][i] = each
            self._actions[:step, i] = as_numbers("".join(take.actions for _, take in lane))
        self._player.referee.take_notes(True)

    def prepare(self, step: int) -> list[int]:
        """Bring the machines to where this step's actions were chosen. Returns those that begin."""
        begun, changes = self._begins.get(step, {}), self._changes.get(step, [])
        try:
            if begun:
                self._begin(begun, [(i, x) for i, x in changes if x.kind == "table"])
            for machine, change in changes:
                self._redo(machine, change)
        except (ValueError, IndexError) as error:
            raise GbxError(f"The recording is damaged, or is another task's: {error}.") from None
        return [*begun]

    def advance(self, step: int, copy: bool) -> Any:
        moving = None if step < self._shortest else self.lengths > step
        limits = self.env.num_envs, "A recorded action", 0, self.env.num_actions - 1
        actions = inputs.column(self.env.engine, self._actions[step], *limits)
        results = self.env.step(actions, moving, copy=copy)
        if step in self._ends:
            notes = fetch_later(self.env.engine, self._player.referee.notes)
            self._checks.append((notes, self._ends[step]))
        if step == self.steps - 1:
            self.env.batch.synchronize()
        while self._checks and (arrived := self._checks[0][0]()) is not None:
            rows = arrived.view(NOTE)[:, 0]
            for i, (index, take) in self._checks.popleft()[1].items():
                _, state, _, _, total, _, checksum = rows[i].item()
                is_paid_alike = total == take.episode_return or not self._has_same_reward
                if (state, checksum, is_paid_alike) != (take.ending | MOVED, take.checksum, True):
                    raise departure(index)
        return results

    def transitions(self) -> Iterator[Transitions]:
        """For lanes of which the longest come first."""
        upload, count = self.env.engine.upload, len(self.lengths)
        for step in range(self.steps):
            self.prepare(step)
            seen = self._player.handover.observation(copy=True)
            after, reward, terminated, truncated, _ = self.advance(step, copy=True)
            action = upload(as_given(self._actions[step], *self.env.action_spec.shape))
            rows = seen, action, reward, after, terminated, truncated, upload(self.episodes)
            while self.lengths[count - 1] <= step:
                count -= 1
            if count < len(self.lengths):
                rows = map_arrays(lambda array: array[:count], rows)  # noqa: B023
            yield Transitions(*rows)

    def films(self, every: int = 1) -> Iterator[list[HostArray]]:
        """The screens at the start, and then those of one frame in `every`, step by step."""
        taken: list[HostArray] = []
        frames = 0

        def take() -> None:
            nonlocal frames
            if frames % every == 0:
                taken.append(to_numpy(self.env.batch.rgb, copy=False))
            frames += 1

        for step in range(self.steps):
            self.prepare(step)
            if step == 0:
                take()
            with self._player.filming(take):
                self.advance(step, copy=False)
            yield taken
            taken = []

    def _begin(self, begun: dict[int, Numbered], tables: list[tuple[int, Change]]) -> None:
        player, referee, machines = self._player, self._player.referee, np.array([*begun])
        self.episodes[machines], takes = zip(*begun.values(), strict=True)
        (chosen := np.zeros(self.env.num_envs, np.bool_))[machines] = True
        if any(table.settings.keep for table in self.env.task.program.tables.all):
            referee.choose_resets(chosen, referee.counters)  # any seeds will do to empty those
        self.env.engine.copy_in(referee.restarting, chosen)
        starts = np.array([take.start for take in takes], np.int32) % len(player.starts)
        self._put(referee.start_rows, machines, starts)
        self._put(referee.counters, machines, np.array([x.chance for x in takes], np.uint64))
        self._put(referee.notes, machines, np.zeros((len(machines), 4), np.uint64))
        for machine in dict(tables):
            self._fill_tables(machine, {x.name: x.data for i, x in tables if i == machine})
        player.begin(restore=True)

    def _fill_tables(self, machine: int, stored: dict[str, str]) -> None:
        linker, attached = self._player.referee.linker, self.env.batch.attached
        values = np.zeros(attached[VALUES].shape[1:])
        words, taken = [], []
        for table in self.env.task.program.tables.all:
            own = np.frombuffer(b64decode(stored.get(table.name, "")), TABLE_WORD)
            words.append(np.zeros(table.words, np.uint64))
            words[-1][own["at"]] = own["word"]
            is_taken = words[-1][: table.size] != 0
            values[linker.slots[table.cells_slot], linker.now] = is_taken.sum()
            taken.append(np.packbits(np.pad(is_taken, (0, -table.size % 64)), bitorder="little"))
        rows = {VALUES: values, VISITS: np.concatenate(words), TAKEN_ENTRIES: np.concatenate(taken)}
        for name in rows.keys() & attached.keys():
            row = rows[name] if name == VALUES else rows[name].view(np.uint64)
            self._put(attached[name], np.array([machine]), row[None])

    def _redo(self, machine: int, change: Change) -> None:
        env, batch, data = self.env, self.env.batch, b64decode(change.data)
        mask = np.arange(env.num_envs) == machine
        if change.kind == "refresh":
            env.refresh(mask, copy=False)
        elif change.kind == "step":
            buttons, frames, hold, draws = change.numbers
            batch.step(buttons, np.full(env.num_envs, frames), hold, bool(draws), mask)
        elif change.kind == "write":
            (place,), engine, count = change.numbers, env.engine, env.num_envs
            block = inputs.block_of_bytes(engine, data, count, "values")
            arguments = inputs.constant(place), block, inputs.from_host(engine, mask)
            bindings.write_block(engine, count, batch.machines, *arguments)()
        elif change.kind == "state":
            batch.restore(self._fitted(Snapshot.load(data)), mask)

    def _fitted(self, snapshot: Snapshot) -> Snapshot:
        """Without the observations that are made otherwise here, which then begin anew."""
        ours = Contents.of(self.env.task.program, ()).observations.items()
        theirs = Contents.parse(snapshot.description or "").observations.items()
        stale = {ATTACHED + array_name(name) for name, _ in theirs - ours}
        states = {name: rows for name, rows in snapshot.states().items() if name not in stale}
        return Snapshot(snapshot.rom_sha256, snapshot.abi_version, states, snapshot.model)

    def _put(self, array: Array, machines: HostArray, rows: HostArray) -> None:
        if isinstance(array, np.ndarray):
            array[machines] = rows
            return
        engine, count = self.env.engine, len(machines)
        targets = inputs.from_host(engine, machines), self.env.num_envs
        moves = bindings.Moves(count, OWN_INDEX, count, *targets, EVERY_ONE, 0)
        bindings.copy_rows(engine, count, engine.upload(rows), array, rows[0].nbytes, moves, 1)()
