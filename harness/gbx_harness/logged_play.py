"""Makes an action log into a recording, which is the one thing that is replayed or filmed."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path
from typing import Any

import numpy as np

from gbx_common.errors import ArgumentError
from gbx_harness.actions import ActionLog
from gbxcule import Button, Recorder, Recording, Task, VecEnv
from gbxcule.task.schema import MAX_FRAMES
from gbxcule.tooling import Episode, HostArray, as_given


class Misfit(ArgumentError):
    """A log does not fit a task. It may if it is read with the `other` options."""

    def __init__(self, cause: str, remedy: str, **other: Any) -> None:
        super().__init__(cause, remedy)
        self.other = other


def without_task(log: ActionLog, **settings: Any) -> tuple[Task, ActionLog]:
    """A task that only presses the buttons. A step that is too long for one goes frame by frame."""
    if log.frames > MAX_FRAMES:
        is_held = (np.arange(log.frames) < log.hold)[:, None]
        log = ActionLog((log.buttons[:, None] * is_held).reshape(-1, log.machines), 1, 1)
    timing = {"frames": log.frames, "hold": min(log.hold, log.frames)}
    return Task(observation="none", **timing, **settings), replace(log, is_timed=False)


def fitted(log: ActionLog, task: Task, holds_numbers: bool) -> tuple[Task, HostArray]:
    """The log as actions' numbers, and the task, with more actions if the log needs them."""
    settings, buttons = task.settings, task.settings.first_buttons
    if log.is_timed and (log.frames, log.hold) != (settings.frames, settings.hold):
        raise Misfit(
            f"The log has {log.frames} frames a step and a hold of {log.hold}, and the task has "
            f"{settings.frames} and {settings.hold}.",
            "Use the task that made the log, or play it with no task.",
            own_timing=True,
        )
    if holds_numbers:
        if (most := log.buttons.max()) >= len(buttons):
            cause = f"The log holds {most}, and the task's last action is {len(buttons) - 1}."
            raise Misfit(cause, "Leave --indices out if it holds button masks.", holds="buttons")
        return task, log.buttons
    numbers = np.zeros(256, np.uint16)
    for mask in np.unique(log.buttons).tolist():
        if not task.program.knows_actions:
            if mask not in buttons:
                return task.replace(actions=list(range(256))), log.buttons
        elif buttons.count(mask) != 1 or len(settings.presses[buttons.index(mask)]) > 1:
            names = "+".join(str(each.name).lower() for each in Button(mask)) or "nothing"
            cause = f"The log presses {names}, which is not just one action of this task."
            raise Misfit(cause, "Log its actions' numbers, and pass --indices.", holds="numbers")
        numbers[mask] = buttons.index(mask)
    return task, numbers[log.buttons]


def recorded(env: VecEnv, steps: Iterable[HostArray], path: Path | None = None) -> bytes | Path:
    """A row of `steps` has a number for each machine, or one for all."""
    with (recorder := Recorder(env, path, unfinished=True, existing="replace")):
        for row in steps:
            env.step(as_given(np.broadcast_to(row, env.num_envs), *env.action_spec.shape))
    return path or recorder.data


def by_machine(recording: Recording) -> dict[int, list[Episode]]:
    """Each machine's episodes, of those that played the first one's task."""
    lanes, episodes = defaultdict(list), sorted(recording, key=lambda each: each.machine)
    for episode in episodes:
        if episode.stage is episodes[0].stage:
            lanes[episode.machine].append(episode)
    return lanes
