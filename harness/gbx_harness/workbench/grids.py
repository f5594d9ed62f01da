"""Many machines at once: a task under random play, and the replay of a recording."""

import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack
from itertools import accumulate
from typing import Any

import numpy as np
from numpy.typing import NDArray

from gbx_common.errors import GbxError
from gbx_harness.logged_play import by_machine
from gbx_harness.workbench import pictures
from gbx_harness.workbench.activity import Activity
from gbx_harness.workbench.player import on_host
from gbxcule import Batch, Recording, Snapshot, Task, VecEnv
from gbxcule.tooling import FRAMES_PER_SECOND, SHOWN, Episode, filming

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


class Replay(Grid):
    speed = 1  # times real time, or 0 while it is paused
    _shown = ExitStack()

    def run(self, load: Callable[[], Recording], **view: Any) -> None:
        self.speed = 1
        self.start(lambda: self._play(load()), steps=1, step=0, speed=1, **view)

    def _play(self, recording: Recording) -> None:
        lanes = [*by_machine(recording).values()][:SHOWN]
        if not lanes:
            raise GbxError("That recording has no episodes.")
        with ExitStack() as stack:
            playback = stack.enter_context(filming(lanes))
            self.batch, old, self._shown = playback.env.batch, self._shown, stack.pop_all()
        old.close()
        endings: list[list[Any]] = [
            [[x.episode_return, _ending_of(x), at] for x, at in ends if _ending_of(x)]
            for ends in (zip(lane, accumulate(map(len, lane)), strict=True) for lane in lanes)
        ]

        def after(step: int) -> dict[str, Any]:
            env, past = playback.env, ([x for x in each if x[2] <= step] for each in endings)
            returns = np.where(env.ended, 0, env.reset(envs=[])[1]["episode_return"]).tolist()
            return {"returns": returns, "episodes": [[len(x), x[-_EPISODES_SHOWN:]] for x in past]}

        scores, frame, due = after(0), 0, time.monotonic()
        self.show(steps=playback.steps)
        for step, films in enumerate(playback.films(every=2), 1):
            for screens in films:
                if (frame := frame + 1) % max(1, self.speed) == 0:
                    picture = pictures.png(np.concatenate(screens))
                    self.show(picture=picture, step=step, speed=self.speed, **scores)
                    due = max(due + 2 / FRAMES_PER_SECOND, time.monotonic() - 0.1)
                    self.rest(due - time.monotonic())
            while not self.speed:  # between steps, so that a machine is taken over as it is shown
                self.show_screens(speed=0)
                self.rest(0.05)
            scores = after(step)
            self.rest()
        self.show_screens(step=playback.steps, **scores)


def _ending_of(episode: Episode) -> str:
    return next((x for x in ("crashed", "terminated", "truncated") if getattr(episode, x)), "")
