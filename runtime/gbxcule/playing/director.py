"""Moves the machines through a step: the action, and then the task's rules."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from gbxcule.arrays import Array
from gbxcule.batch import Batch
from gbxcule.bindings import Column
from gbxcule.engines.base import Launch
from gbxcule.machines.inputs import constant, own_column
from gbxcule.playing.observers import Observer
from gbxcule.playing.referee import Referee
from gbxcule.task.instructions import Instruction
from gbxcule.task.program import TAKEN
from gbxcule.task.rules import PRESSING
from gbxcule.task.schema import Settings, Timed
from gbxcule.task.stages import Stage, stages_of
from gbxcule.task.task import Task


class _Cued(NamedTuple):
    """A stage, with what each machine holds in it and whether it moves."""

    stage: Stage
    buttons: Column
    mask: Column


class Director:
    def __init__(self, task: Task, batch: Batch, referee: Referee, observer: Observer) -> None:
        self._task, self._batch, self._referee, self._observer = task, batch, referee, observer
        self._pressing = batch.engine.zeros(batch.num_envs, np.bool_)
        self._cue: list[Launch] = []
        settings = task.settings
        self._action = (self._sequences if settings.has_sequences else self._chords)(settings)

    def bind(self, draws: bool) -> Iterator[Launch]:
        """Pictures are drawn, but left packed unless a rule's kernel may look at them."""
        running, pressing = self._referee.running, self._pressing
        yield from self._cue
        yield from self._bind_play(self._action, running, draws)
        for code, rule, again in self._task.program.passages:
            yield from self._bind_rules(code, running)
            if rule:
                stages = self._stages([self._task.settings.presses_of(rule)])
                cued = [_Cued(x, constant(x.buttons[0]), _bytes(pressing)) for x in stages]
                press = *self._bind_play(cued, pressing, draws), *self._bind_rules(again, pressing)
                yield self._batch.engine.chain(*press, among=pressing, rounds=rule.limit or 1)

    def _bind_play(self, play: list[_Cued], moving: Array, draws: bool) -> Iterator[Launch]:
        links = self._batch.links
        drawn = 0 if not draws else 2 if self._observer.pools else 1
        for left, (stage, buttons, mask) in enumerate(play, -len(play)):
            if left == -1:
                yield from self._observer.bind_remember(moving)
            timing = stage.frames, stage.hold
            yield links.bind_step(buttons, *timing, -left <= drawn, mask, goes_on=left < -1)
        if self._task.program.passages and self._task.program.kernels.need_screens:
            yield links.screens.bind_show_among(_bytes(moving))

    def _stages(self, sequences: Sequence[Sequence[Timed]]) -> list[Stage]:
        return stages_of(sequences, last_frame_apart=self._observer.pools)

    def _chords(self, settings: Settings) -> list[_Cued]:
        referee = self._referee
        stages = self._stages([[Timed(1, settings.frames, settings.hold)]])
        held, mask = _bytes(referee.buttons), _bytes(referee.running)
        return [_Cued(each, held if each.buttons[0] else constant(0), mask) for each in stages]

    def _sequences(self, settings: Settings) -> list[_Cued]:
        engine, count, referee = self._batch.engine, self._batch.num_envs, self._referee
        # An action may stick before there has been one.
        stages = self._stages([[Timed(0, settings.frames, 0)], *settings.presses])
        plans = engine.upload(np.array([each.buttons for each in stages], np.int32).T.copy())
        buttons, moving = (engine.zeros((len(stages), count), x) for x in (np.uint8, np.bool_))
        arguments = referee.program, referee.linker.slots[TAKEN], referee.running
        cues = plans, len(stages), buttons, moving, count
        self._cue.append(engine.bind("task.cue_sequence", count, *arguments, cues))
        return [_Cued(x, _bytes(buttons[row]), _bytes(moving[row])) for row, x in enumerate(stages)]

    def _bind_rules(self, code: Sequence[Instruction], among: Array) -> list[Launch]:
        batch, referee = self._batch, self._referee
        arguments = referee.load_code(code), among, referee.linker.slots[PRESSING], self._pressing
        follow = batch.engine.bind("task.follow_rules", batch.num_envs, batch.machines, *arguments)
        return [*referee.kernels.values(code, among), follow]


def _bytes(array: Array) -> Column:
    return own_column(array, np.uint8)
