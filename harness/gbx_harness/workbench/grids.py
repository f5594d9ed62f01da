"""Many machines at once: a task under random play, and the replay of an action log."""

import time
from typing import Any

import numpy as np
from numpy.typing import NDArray

from gbx_common.errors import GbxError
from gbx_harness.actions import ActionLog
from gbx_harness.gif import Picture
from gbx_harness.recording import FRAMES_PER_SECOND, Camera, replaying
from gbx_harness.workbench import pictures
from gbx_harness.workbench.activity import Activity
from gbx_harness.workbench.authoring import scores_of
from gbx_harness.workbench.player import ON_HOST
from gbxcule import Batch, Snapshot, Task, VecEnv
from gbxcule.tooling import SHOWN

# An episode with no `max_steps` may never end.
_LONGEST_TRIAL = 10_000


class Grid(Activity):
    """Its machines stay until the next run, so that one can be taken over."""

    batch: Batch | None = None

    def machine(self, index: int) -> Snapshot:
        if self.batch is None:
            raise GbxError("No machines are shown yet.")
        return self.batch.snapshot([index])

    def hold(self, batch: Batch | None) -> None:
        old, self.batch = self.batch, batch
        if old:
            old.close()

    def show_screens(self, **changes: Any) -> None:
        assert self.batch
        self.show(picture=pictures.screens(self.batch, SHOWN), **changes)


class _Restarts:
    """Episodes that go on after a score has fallen back to where it began."""

    def __init__(self, names: list[str], variables: dict[str, Any]) -> None:
        self._first = self._last = {name: variables[name] for name in names}
        self._seen = {name: np.zeros(len(variables[name]), np.bool_) for name in names}

    def note(self, variables: dict[str, Any], goes_on: NDArray[np.bool_]) -> None:
        for name, first in self._first.items():
            self._seen[name] |= goes_on & (self._last[name] > first) & (variables[name] <= first)
        self._last = variables

    def counts(self) -> list[tuple[str, int]]:
        return [(name, int(seen.sum())) for name, seen in self._seen.items() if seen.any()]


class Trial(Grid):
    """Each machine plays one episode, so that short ones count for no more than long ones."""

    def run(self, task: Task, rom: bytes, machines: int, seed: int) -> None:
        self.start(lambda: self._play(task, rom, machines, seed))

    def _play(self, task: Task, rom: bytes, machines: int, seed: int) -> None:
        env = VecEnv(task, machines, rom, autoreset="disabled", seed=seed, render=True, **ON_HOST)
        self.hold(env.batch)
        random, endings = np.random.default_rng(seed), np.full(machines, "", object)
        longest, spec = task.settings.max_steps or _LONGEST_TRIAL, env.action_spec
        restarts = _Restarts(scores_of(task), env.reset(seed)[1]["variables"])
        for step in range(1, longest + 1):
            self.rest()
            actions = random.integers(int(spec.high) + 1, size=(machines, *spec.shape))
            *_, terminated, truncated, info = env.step(actions)
            is_playing = endings == ""
            endings[is_playing & truncated] = "truncated"
            endings[is_playing & terminated] = "terminated"
            endings[is_playing & (info["fault"] != 0)] = "crashed"
            restarts.note(info["variables"], endings == "")
            is_last = step == longest or all(endings)
            if is_last or self.is_due():
                terms = info.get("episode_rewards", {})
                self.show_screens(
                    returns=info["episode_return"].tolist(),
                    lengths=info["episode_length"].tolist(),
                    endings=endings.tolist(),
                    terms=[[name, float(each.mean())] for name, each in terms.items()],
                    restarts=restarts.counts(),
                    finished=is_last,
                )
            if is_last:
                return


class _Metronome(Camera):
    """Plays a move in parts as a camera does, and leaves the looking to its caller."""

    def picture(self, batch: Batch) -> Picture:
        return np.zeros(0, np.uint8)


class Replay(Grid):
    speed = 1  # times real time, or 0 while it is paused

    def run(self, log: ActionLog, name: str, task: Task, rom: bytes, seed: int) -> None:
        (task, log), self.speed = replaying(task, log, name), 1
        view = {"name": name, "steps": len(log.buttons), "step": 0, "speed": 1}
        view["is_scored"] = bool(task.settings.variables)
        self.start(lambda: self._play(log, task, rom, seed), **view)

    def _play(self, log: ActionLog, task: Task, rom: bytes, seed: int) -> None:
        machines = log.machines
        env = VecEnv(task, machines, rom, seed=seed, render=True, copy=False, **ON_HOST)
        self.hold(env.batch)
        info, metronome = env.reset(seed)[1], _Metronome(())  # `info` follows every step
        for step, move in enumerate(log.moves(machines), 1):
            metronome.every, before = 2 * max(1, self.speed), info["episode_return"].tolist()
            due = time.monotonic()
            for _ in metronome.follow_task(env, move):
                self.show_screens(step=step, returns=before, speed=self.speed)
                due += 2 / FRAMES_PER_SECOND
                self.rest(due - time.monotonic())
                while not self.speed:
                    self.show(speed=0)
                    self.rest(0.05)
                    due = time.monotonic()
            self.rest()
        self.show_screens(step=len(log.buttons), returns=info["episode_return"].tolist())
