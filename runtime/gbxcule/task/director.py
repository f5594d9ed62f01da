"""Moves the machines through a step: the action, and then the task's rules."""

from collections.abc import Iterable, Sequence
from functools import partial
from typing import Any, NamedTuple

import numpy as np

from gbxcule import Batch
from gbxcule.arrays import Array
from gbxcule.engines.base import Launch, in_turn
from gbxcule.task.instructions import Instruction
from gbxcule.task.observers import Observer
from gbxcule.task.program import TAKEN
from gbxcule.task.referee import Referee
from gbxcule.task.rules import PRESSING
from gbxcule.task.schema import Settings, Timed
from gbxcule.task.stages import Stage, stages_of
from gbxcule.task.task import Task


class _Play(NamedTuple):
    """The buttons and the mask of each stage, and what is launched just before the last."""

    stages: list[tuple[Stage, Any, Array | None]]
    before_last: list[Launch]


class _Turn(NamedTuple):
    """A `Passage` of rules on the device."""

    begin: Launch
    limit: int = 0
    play: _Play = _Play([], [])
    again: Launch = lambda: None


class Director:
    """Where the host `is_blind` to the machines, it queues every press that a rule may need."""

    def __init__(
        self, task: Task, batch: Batch, referee: Referee, observer: Observer, is_blind: bool
    ) -> None:
        self._batch, self._referee, self._observer = batch, referee, observer
        self._is_blind, settings = is_blind, task.settings
        self._cue: Launch = lambda: None
        if settings.has_sequences:
            self._action = self._play_of_sequences(settings)
        else:
            self._action = self._play_of_chords(settings)
        self._pressing = batch.engine.zeros(batch.num_envs, np.bool_)
        self._turns = []
        for code, rule, again in task.program.passages:
            turn = _Turn(self._bind_rules(code, referee.running))
            if rule:
                play = self._play_of_rule(settings.presses_of(rule))
                repeat = self._bind_rules(again, self._pressing)
                turn = _Turn(turn.begin, rule.limit or 1, play, repeat)
            self._turns.append(turn)

    def play(self, draws: bool) -> None:
        self._batch.step_in_parts(partial(self._play_step, draws))

    def _play_step(self, draws: bool) -> None:
        self._cue()
        self._run(self._action, draws)
        for begin, limit, play, again in self._turns:
            begin()
            for _ in range(limit):
                if not (self._is_blind or self._pressing.any()):
                    break
                self._run(play, draws)
                again()

    def _run(self, play: _Play, draws: bool) -> None:
        drawn = 2 if play.before_last else 1 if draws else 0
        for left, (stage, buttons, mask) in enumerate(play.stages, -len(play.stages)):
            for launch in play.before_last if left == -1 else ():
                launch()
            self._batch.step(buttons, stage.frames, stage.hold, -left <= drawn, mask)

    def _stages(self, sequences: Sequence[Sequence[Timed]]) -> list[Stage]:
        return stages_of(sequences, last_frame_apart=self._observer.pools)

    def _play(self, stages: Iterable[tuple[Stage, Any, Array | None]], moving: Array) -> _Play:
        return _Play(list(stages), self._observer.bind_remember(moving))

    def _play_of_chords(self, settings: Settings) -> _Play:
        referee = self._referee
        stages = self._stages([[Timed(1, settings.frames, settings.hold)]])
        mask = None if referee.all_run else referee.running
        cued = ((each, referee.buttons if each.buttons[0] else 0, mask) for each in stages)
        return self._play(cued, referee.running)

    def _play_of_rule(self, presses: list[Timed]) -> _Play:
        cued = ((each, each.buttons[0], self._pressing) for each in self._stages([presses]))
        return self._play(cued, self._pressing)

    def _play_of_sequences(self, settings: Settings) -> _Play:
        engine, count, referee = self._batch.engine, self._batch.num_envs, self._referee
        # An action may stick before there has been one.
        stages = self._stages([[Timed(0, settings.frames, 0)], *settings.presses])
        plans = engine.upload(np.array([each.buttons for each in stages], np.int32).T.copy())
        buttons, moving = (engine.zeros((len(stages), count), x) for x in (np.uint8, np.bool_))
        arguments = referee.program, referee.linker.slots[TAKEN], referee.running
        cues = plans, len(stages), buttons, moving, count
        self._cue = engine.bind("task.cue_sequence", count, *arguments, cues)
        cued = ((each, buttons[row], moving[row]) for row, each in enumerate(stages))
        return self._play(cued, referee.running)

    def _bind_rules(self, code: Sequence[Instruction], among: Array) -> Launch:
        batch, referee = self._batch, self._referee
        arguments = referee.load_code(code), among, referee.linker.slots[PRESSING], self._pressing
        follow = batch.engine.bind("task.follow_rules", batch.num_envs, batch.machines, *arguments)
        return in_turn(*referee.kernels.values(code, among), follow)
