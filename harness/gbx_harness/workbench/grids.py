"""Many machines at once: a task under random play, and the replay of an action log."""

import time
from collections.abc import Iterator
from dataclasses import replace
from typing import Any

import numpy as np
from numpy.typing import NDArray

from gbx_common.errors import GbxError
from gbx_harness.actions import ActionLog
from gbx_harness.gif import Picture
from gbx_harness.recording import FRAMES_PER_SECOND, Camera, replaying
from gbx_harness.workbench import pictures
from gbx_harness.workbench.activity import Activity
from gbx_harness.workbench.player import on_host
from gbx_harness.workbench.wording import Refusal, counted
from gbxcule import Batch, Button, Snapshot, Task, VecEnv
from gbxcule.tooling import SHOWN

# An episode with no `max_steps` may never end.
_LONGEST_TRIAL = 10_000
_EPISODES_SHOWN = 12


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


class _Course:
    """How one variable that the reward reads has moved, in every machine's episode."""

    def __init__(self, name: str, first: NDArray[np.float64]) -> None:
        self.name, self.first, self.last = name, first, first
        self._rises = self._falls = self._resets = 0
        self._has_fallen = np.zeros(len(first), np.bool_)
        self._most = np.zeros(2)  # gained in one step of play, and in a last step

    def note(self, now: NDArray[np.float64], goes_on: NDArray[np.bool_]) -> None:
        fell = goes_on & (now < self.last)
        self._rises += int((now > self.last).sum())
        self._falls += int(fell.sum())
        self._resets += int((fell & (self.last > self.first) & (now <= self.first)).sum())
        self._has_fallen |= fell
        gains = now - self.last
        self._most = np.maximum(self._most, [np.max(gains * x) for x in (goes_on, ~goes_on)])
        self.last = now

    def warnings(self, unwaited: float, noops: int) -> Iterator[str]:
        """For a score, which unlike lives or a position seldom falls but to begin again."""
        if not self._rises or (self._rises < 2 * self._falls and self._resets < self._falls):
            return
        if self.first.any():
            cause = "It has that at the start itself"
            if (self.first != unwaited).any():
                cause = f"It runs by itself during the start's idle frames (noops: {noops})"
            yield (
                f"{self.name} is already {_span(self.first)} when episodes begin. {cause}. A "
                "return counts only what comes after, so it can be under the screen's number even "
                "with the right address."
            )
        if self._most[1] > 100 * self._most[0] > 0:
            yield (
                f"{self.name} leaps by up to {self._most[1]:,.0f} as an episode ends. If the game "
                "reuses its place then, have the reward be 0 when the ending holds."
            )
        if fallen := int(self._has_fallen.sum()):
            yield (
                f"In {fallen} of {len(self.first)} episodes, {self.name} fell back and play went "
                "on. If the game restarted there, the ending missed it. Try another, or add "
                f"“or delta({self.name}) < 0” to it."
            )


def _span(values: NDArray[np.float64]) -> str:
    return " to ".join(dict.fromkeys(f"{x:,.10g}" for x in (values.min(), values.max())))


class Trial(Grid):
    """Each machine plays one episode, so that short ones count for no more than long ones."""

    def run(self, task: Task, rom: bytes, machines: int, seed: int, edition: str) -> None:
        self.start(lambda: self._play(task, rom, machines, seed), seed=seed, edition=edition)

    def _play(self, task: Task, rom: bytes, machines: int, seed: int) -> None:
        env = VecEnv(task, machines, rom, autoreset="disabled", seed=seed, render=True, **on_host())
        self.hold(env.batch)
        random, endings = np.random.default_rng(seed), np.full(machines, "", object)
        longest, spec = task.settings.max_steps or _LONGEST_TRIAL, env.action_spec
        firsts, rewarded = env.reset(seed)[1]["variables"], task.program.rewarded
        scores = [_Course(x, firsts[x]) for x in task.settings.variables if x in rewarded]
        for step in range(1, longest + 1):
            self.rest()
            actions = random.integers(int(spec.high) + 1, size=(machines, *spec.shape))
            *_, terminated, truncated, info = env.step(actions)
            is_playing = endings == ""
            endings[is_playing & truncated] = "truncated"
            endings[is_playing & terminated] = "terminated"
            endings[is_playing & (info["fault"] != 0)] = "crashed"
            for each in scores:
                now = np.where(is_playing, info["variables"][each.name], each.last)
                each.note(now, endings == "")
            is_last = step == longest or all(endings)
            if is_last or self.is_due():
                terms = info.get("episode_rewards", {})
                self.show_screens(
                    returns=info["episode_return"].tolist(),
                    lengths=info["episode_length"].tolist(),
                    endings=endings.tolist(),
                    terms=[[name, float(each.mean())] for name, each in terms.items()],
                    scores=[[x.name, x.first.tolist(), x.last.tolist()] for x in scores],
                )
            if is_last:
                break
        with VecEnv(without_noops(task), 1, rom, threads=1, **on_host()) as prompt:
            unwaited, noops = prompt.reset()[1]["variables"], task.settings.start.noops
        told = [x for each in scores for x in each.warnings(unwaited[each.name][0], noops)]
        self.show(warnings=[*self._warnings(), *told])

    def _warnings(self) -> Iterator[str]:
        returns, lengths, endings = (set(self.view[x]) for x in ("returns", "lengths", "endings"))
        if len(returns) == 1:
            yield f"Every return is {min(returns):,g}, so the reward tells no play from another."
        if "terminated" not in endings:
            yield "No episode terminated. The task may lack an ending, or random play may miss it."
        if lengths == {1}:
            yield "Every episode ends at its first step. Check the start and the ending."
        if "crashed" in endings:
            yield "Some machines ran an illegal opcode."


def without_noops(task: Task) -> Task:
    return task.replace(start=task.settings.start.model_copy(update={"noops": 0}))


class _Metronome(Camera):
    """Plays a move in parts as a camera does, and leaves the looking to its caller."""

    def picture(self, batch: Batch) -> Picture:
        return np.zeros(0, np.uint8)


class Replay(Grid):
    speed = 1  # times real time, or 0 while it is paused

    def run(self, log: ActionLog, task: Task, rom: bytes, seed: int, **view: Any) -> None:
        """`log` holds what `record` would log for this task."""
        (task, log), self.speed = replaying(task, log, view["name"]), 1
        view |= {"steps": len(log.buttons), "step": 0, "speed": 1, "seed": seed}
        view["timing"] = f"{counted(log.frames, 'frame')} a step, held for {log.hold}"
        self.start(lambda: self._play(log, task, rom, seed), **view)

    def _play(self, log: ActionLog, task: Task, rom: bytes, seed: int) -> None:
        machines = log.machines
        env = VecEnv(task, machines, rom, seed=seed, render=True, **on_host())
        self.hold(env.batch)
        metronome, returns = _Metronome(()), np.zeros(machines)
        episodes: list[list[Any]] = [[] for _ in range(min(machines, SHOWN))]

        def note(results: Any) -> None:
            *_, terminated, truncated, info = results
            returns[:] = np.where(terminated | truncated, 0, info["episode_return"])
            for i in np.flatnonzero((terminated | truncated)[:SHOWN]):
                ending = (
                    "crashed"
                    if info["fault"][i]
                    else ("truncated", "terminated")[int(terminated[i])]
                )
                episodes[i].append([float(info["episode_return"][i]), ending, step])

        def so_far() -> dict[str, Any]:
            ended = [[len(each), each[-_EPISODES_SHOWN:]] for each in episodes]
            return {"returns": returns[:SHOWN].tolist(), "episodes": ended}

        for step, move in enumerate(log.moves(machines), 1):
            metronome.every, before = 2 * max(1, self.speed), so_far()
            due = time.monotonic()
            for _ in metronome.follow_task(env, move, note):
                self.show_screens(step=step, speed=self.speed, **before)
                due += 2 / FRAMES_PER_SECOND
                self.rest(due - time.monotonic())
                while not self.speed:
                    self.show(speed=0)
                    self.rest(0.05)
                    due = time.monotonic()
            self.rest()
        self.show_screens(step=len(log.buttons), **so_far())


def timed_for(log: ActionLog, task: Task, name: str, may_change: bool) -> Task:
    frames, hold = task.settings.frames, task.settings.hold
    if not log.is_timed or (log.frames, log.hold) == (frames, hold):
        return task
    if may_change:
        return task.replace(frames=log.frames, hold=log.hold)
    cause = f"{name} has {log.frames} frames a step and a hold of {log.hold}"
    offer = {"label": "Use the log's timing", "more": {"own_timing": True}}
    raise Refusal(f"{cause}, and the task has {frames} and {hold}.", offer=offer)


def for_task(log: ActionLog, task: Task, holds_numbers: bool) -> ActionLog:
    """As `record` would log it: actions' numbers where the task goes by those, or else buttons."""
    buttons, goes_by_numbers = task.settings.first_buttons, task.program.knows_actions
    if holds_numbers:
        if (most := log.buttons.max()) >= len(buttons):
            cause = f"The log holds {most}, and the task's last action is {len(buttons) - 1}."
            raise Refusal(
                cause, offer={"label": "Read it as buttons", "more": {"holds": "buttons"}}
            )
        return (
            log
            if goes_by_numbers
            else replace(log, buttons=np.array(buttons, np.uint8)[log.buttons])
        )
    if not goes_by_numbers:
        return log
    numbers = np.zeros(256, np.uint8)
    for mask in np.unique(log.buttons).tolist():
        if buttons.count(mask) != 1 or len(task.settings.presses[buttons.index(mask)]) > 1:
            names = "+".join(str(each.name).lower() for each in Button(mask)) or "nothing"
            cause = f"The log presses {names}, which is not just one action of this task."
            offer = {"label": "Read it as actions' numbers", "more": {"holds": "numbers"}}
            raise Refusal(cause, offer=offer)
        numbers[mask] = buttons.index(mask)
    return replace(log, buttons=numbers[log.buttons])
