"""A task's state on a batch, and the launches of spec/task/episodes.py that keep it."""

from typing import Any

import numpy as np

from gbxcule import Batch
from gbxcule.arrays import Array
from gbxcule.parts import inputs
from gbxcule.task.expressions import Moment, Op
from gbxcule.task.task import Task

# In the order of spec/task/episodes.py.
AUTORESET_MODES = ("same_step", "next_step", "disabled")


def state_size(task: Task) -> int:
    """The bytes that a referee takes for each machine, but for a few flags."""
    program = task.program
    values = program.slot_count * len(Moment) + program.stack_depth + len(program.reported)
    return 8 * (values + _table_size(task))


def _table_size(task: Task) -> int:
    """The table of visits is at most half full, so that a search ends within a few entries."""
    novelty = task.settings.novelty
    return 2 << (novelty.capacity - 1).bit_length() if novelty else 1


class Referee:
    """Turns actions into buttons, and RAM into rewards and endings. All stays on the device."""

    def __init__(self, task: Task, batch: Batch, start_count: int, autoreset: str) -> None:
        self._batch = batch
        engine, settings = batch.engine, task.settings
        self.program = self._load_program(task)
        self._last_action = len(settings.actions) - 1
        self._rules = (
            engine.upload(np.array(settings.actions, np.uint8)),
            len(settings.actions),
            settings.sticky_actions,
            settings.max_steps or 0,
            start_count,
            int(bool(settings.novelty and settings.novelty.keep)),
            AUTORESET_MODES.index(autoreset),
        )

        self.buttons = batch.attach("task.buttons", (), np.uint8)
        self.running = self._column(np.bool_)
        self.restarting = self._column(np.bool_)
        self.start_rows = self._column(np.int32)
        self._episodes = (
            batch.attach("task.counter", (), np.uint64),
            self.buttons,
            batch.attach("task.ended", (), np.uint8),
            self.running,
            self.restarting,
            self.start_rows,
        )

        self.reward = self._column(np.float32)
        self.terminated = self._column(np.bool_)
        self.truncated = self._column(np.bool_)
        self.info: dict[str, Any] = {
            "fault": self._column(np.uint8),
            "episode_return": self._column(np.float32),
            "episode_length": self._column(np.int32),
        }
        reported = task.program.reported
        # No array is empty, since not every device can make one.
        variables = engine.zeros((len(reported) or 1, batch.num_envs), np.float64)
        slots = engine.upload(np.array([*reported.values()] or [0], np.int32))
        report = (
            *(self.reward, self.terminated, self.truncated, *self.info.values()),
            *(variables, slots, len(reported)),
        )
        self.info["variables"] = {name: variables[row] for row, name in enumerate(reported)}

        arguments = (batch.num_envs, batch.machines, self.program, self._rules, self._episodes)
        self.judge = engine.bind("task.judge_step", *arguments, report)
        self.begin = engine.bind("task.begin_episode", *arguments, report, 1)
        self.begin_unreported = engine.bind("task.begin_episode", *arguments, report, 0)

    def choose_buttons(self, actions: Any) -> None:
        """Fill `buttons` and `running`."""
        self._launch("choose_buttons", self._batch.column(actions, "actions", 0, self._last_action))

    def choose_resets(self, envs: Any, seeds: list[int | None]) -> None:
        """Fill `restarting` and `start_rows`, and seed the chosen machines that have a seed."""
        engine = self._batch.engine
        self._launch(
            "choose_resets",
            inputs.mask(engine, envs, len(seeds), "envs"),
            engine.upload(np.array([seed or 0 for seed in seeds], np.uint64)),
            engine.upload(np.array([seed is not None for seed in seeds])),
            self.program,
        )

    def _launch(self, kernel: str, *arguments: object) -> None:
        batch = self._batch
        batch.engine.launch(
            f"task.{kernel}", batch.num_envs, *arguments, self._rules, self._episodes
        )
        self._in_flight = arguments  # a GPU may still be reading the caller's arrays

    def _column(self, dtype: type[np.generic]) -> Array:
        return self._batch.engine.zeros((self._batch.num_envs,), dtype)

    def _load_program(self, task: Task) -> tuple[Any, ...]:
        batch, program, novelty = self._batch, task.program, task.settings.novelty
        code = [(x.op, 0 if x.op == Op.CONSTANT else x.operand, x.count) for x in program.code]
        table_size = _table_size(task)
        return (
            batch.engine.upload(np.array(code, np.int32)),
            batch.engine.upload(np.array([each.operand for each in program.code], np.float64)),
            len(code),
            batch.engine.zeros((batch.num_envs, program.stack_depth), np.float64),
            program.stack_depth,
            batch.attach("task.values", (program.slot_count, len(Moment)), np.float64),
            program.slot_count,
            batch.attach("task.visits", (table_size,), np.uint64),
            table_size,
            novelty.capacity if novelty else 0,
        )
