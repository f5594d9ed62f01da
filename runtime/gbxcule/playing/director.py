"""Moves the machines through a step: the action, and then the task's rules."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from gbxcule import bindings
from gbxcule.arrays import Array
from gbxcule.batch import Links
from gbxcule.bindings import Column
from gbxcule.engines.base import Launch
from gbxcule.machines.inputs import constant
from gbxcule.playing.observers import Observer
from gbxcule.playing.referee import Referee
from gbxcule.playing.rig import as_bytes
from gbxcule.task.instructions import Instruction
from gbxcule.task.program import TAKEN
from gbxcule.task.rules import PRESSING
from gbxcule.task.schema import Settings, Timed
from gbxcule.task.task import Task

WAITS = -1

# Called after each frame, with flags for the machines that have run it.
Shutter = Callable[[Array], None]


class Stage(NamedTuple):
    frames: int
    hold: int
    buttons: tuple[int, ...]  # for each sequence, or WAITS if it begins later


class _Cued(NamedTuple):
    """A stage, with what each machine holds in it and whether it moves."""

    stage: Stage
    buttons: Column
    mask: Column


class Director:
    def __init__(self, task: Task, links: Links, referee: Referee, observer: Observer) -> None:
        self._task, self._links, self._referee, self._observer = task, links, referee, observer
        self._pressing = referee.rig.zeros(np.bool_)
        self._cue: list[Launch] = []
        settings = task.settings
        self._action = (self._sequences if settings.has_sequences else self._chords)(settings)

    def bind(self, draws: bool, shutter: Shutter | None) -> Iterator[Launch]:
        """Pictures are drawn, but left packed unless a rule's kernel may look at them."""
        yield from self._cue
        yield from self._bind_play(self._action, self._referee.running, draws, shutter)
        pressing, chain = self._pressing, self._referee.rig.engine.chain
        for code, rule, again in self._task.program.passages:
            yield from self._bind_code(code, self._referee.running)
            if rule:
                stages = self._stages([self._task.settings.presses_of(rule)])
                cued = [_Cued(x, constant(x.buttons[0]), as_bytes(pressing)) for x in stages]
                play = self._bind_play(cued, pressing, draws, shutter)
                press = *play, *self._bind_code(again, pressing)
                yield chain(*press, among=pressing, rounds=rule.limit or 1)

    def _bind_play(
        self, play: list[_Cued], moving: Array, draws: bool, shutter: Shutter | None
    ) -> Iterator[Launch]:
        links = self._links
        drawn = 0 if not draws else 2 if self._observer.pools else 1
        for left, (stage, buttons, mask) in enumerate(play, -len(play)):
            if left == -1:
                yield from self._observer.bind_remember(moving)
            if shutter is None:
                timing = stage.frames, stage.hold
                yield links.bind_step(buttons, *timing, -left <= drawn, mask, goes_on=left < -1)
                continue
            for frame in range(stage.frames):
                goes_on = left < -1 or frame < stage.frames - 1
                yield links.bind_step(buttons, 1, int(frame < stage.hold), True, mask, goes_on)
                yield partial(shutter, mask.data)
        if self._task.program.passages and self._task.program.kernels.need_screens:
            yield links.screens.bind_show_among(as_bytes(moving))

    def _stages(self, sequences: Sequence[Sequence[Timed]]) -> list[Stage]:
        return stages_of(sequences, last_frame_apart=self._observer.pools)

    def _chords(self, settings: Settings) -> list[_Cued]:
        referee = self._referee
        stages = self._stages([[Timed(1, settings.frames, settings.hold)]])
        held, mask = as_bytes(referee.buttons), as_bytes(referee.running)
        return [_Cued(each, held if each.buttons[0] else constant(0), mask) for each in stages]

    def _sequences(self, settings: Settings) -> list[_Cued]:
        referee, rig = self._referee, self._referee.rig
        # An action may stick before there has been one.
        stages = self._stages([[Timed(0, settings.frames, 0)], *settings.presses])
        plans = rig.upload(np.transpose([each.buttons for each in stages]), np.int32)
        shape = len(stages), rig.count
        buttons, moving = rig.engine.zeros(shape, np.uint8), rig.engine.zeros(shape, np.bool_)
        cues = bindings.Cues(plans, len(stages), buttons, moving, rig.count)
        arguments = referee.program, referee.linker.slots[TAKEN], referee.running, cues
        self._cue.append(rig.bind(bindings.cue_sequence, *arguments))
        return [
            _Cued(x, as_bytes(buttons[row]), as_bytes(moving[row])) for row, x in enumerate(stages)
        ]

    def _bind_code(self, code: Sequence[Instruction], among: Array) -> list[Launch]:
        referee, rig = self._referee, self._referee.rig
        arguments = referee.load_code(code), among, referee.linker.slots[PRESSING], self._pressing
        follow = rig.bind(bindings.follow_rules, rig.machines, *arguments)
        return [*referee.kernels.values(code, among), follow]


def stages_of(sequences: Sequence[Sequence[Timed]], last_frame_apart: bool) -> list[Stage]:
    """Each is one step of the batch. The sequences end together, so only the last is drawn."""
    end = max(sum(press.frames for press in each) for each in sequences)
    changes = [_changes(each, end) for each in sequences]
    cuts = {end - 1} if last_frame_apart else set()
    stages: list[Stage] = []
    buttons = (WAITS,) * len(sequences)
    for first, last in pairwise(sorted({0, end}.union(cuts, *changes))):
        buttons = tuple(each.get(first, held) for each, held in zip(changes, buttons, strict=True))
        if stages and first not in cuts and buttons == tuple(min(x, 0) for x in stages[-1].buttons):
            stages[-1] = stages[-1]._replace(frames=stages[-1].frames + last - first)
        else:
            stages.append(Stage(last - first, last - first, buttons))
    return stages


def _changes(presses: Sequence[Timed], end: int) -> dict[int, int]:
    """The buttons that are held from some frames on."""
    frame, changes = end - sum(press.frames for press in presses), {}
    for buttons, frames, hold in presses:
        changes[frame] = buttons
        if hold < frames:
            changes[frame + hold] = 0
        frame += frames
    return changes
