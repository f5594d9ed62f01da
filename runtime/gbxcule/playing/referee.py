"""A task's state on a batch, and the launches of spec/services/task/episodes.py that keep it."""

from collections.abc import Container, Sequence
from itertools import accumulate
from operator import mul
from typing import Any, NamedTuple

import numpy as np

from gbx_common.errors import GbxError
from gbxcule.arrays import Array
from gbxcule.batch import Batch
from gbxcule.engines.base import Launch
from gbxcule.machines import inputs
from gbxcule.playing.actions import Actions
from gbxcule.playing.hits import HitLog
from gbxcule.playing.kernel_calls import KernelCalls, size_of_kernels
from gbxcule.scalars import LARGEST
from gbxcule.task.instructions import Instruction, Moment
from gbxcule.task.linking import Linker
from gbxcule.task.program import TAKEN, Program
from gbxcule.task.tables import Table
from gbxcule.task.task import Task

AUTORESET_MODES = ("same_step", "next_step", "disabled")
VALUES, VISITS, TRAPS = "task.values", "task.visits", "task.traps"
TAKEN_ENTRIES = "task.taken_entries"


class LoadedTables(NamedTuple):
    """`Tables` of spec/services/task/novelty.py."""

    words: Array
    floats: Array
    width: int
    plans: Array
    floors: Array
    powers: Array
    length: int
    taken: Array | None
    taken_width: int
    carried: Array
    alarms: int


class LoadedProgram(NamedTuple):
    """`Program` of spec/services/task/evaluator.py."""

    code: Array
    constants: Array
    length: int
    stacks: Array
    stack_depth: int
    values: Array
    slots: int
    tables: LoadedTables
    results: Array
    result_count: int
    traps: Array | None = None
    trap_width: int = 0
    trap_count: int = 0


def state_size(task: Task) -> int:
    """The bytes that a referee takes for each machine, but for a few flags."""
    program = task.program
    values = program.slot_count * len(Moment) + program.stack_depth + len(program.reported)
    tables = _table_width(program.tables.all) + taken_width(program)
    others = 4 * len(program.traps.cells) + size_of_kernels(program.kernels)
    return 8 * (values + len(program.terms) + tables) + others


def _table_width(tables: list[Table]) -> int:
    return sum(table.words for table in tables) or 1


def taken_width(program: Program) -> int:
    """Only a map of visits needs to know which entries are taken."""
    has_map = any(each.part.type == "visits" for each in program.observations.values())
    return has_map * sum(table.taken_words for table in program.tables.all)


def _powers(decay: float, digits: int, base: int) -> list[list[float]]:
    """By multiplying, which unlike `pow` rounds alike on every host."""
    rows = []
    for _ in range(digits):
        *row, decay = accumulate([decay] * base, mul, initial=1.0)
        rows.append(row)
    return rows


class Referee:
    """Turns actions into buttons, and RAM into rewards and endings. All stays on the device."""

    def __init__(self, task: Task, batch: Batch, start_count: int, autoreset: str) -> None:
        engine, settings = batch.engine, task.settings
        self._engine, self._count, self._machines = engine, batch.num_envs, batch.machines
        self._statements = task.program.statements
        self.linker = linker = Linker(task.program, batch.build)
        self.kernels = KernelCalls(task.program.kernels, batch)
        self.hit_log = HitLog(task.program, batch)
        self.program = self._attach_program(task, batch)
        self._actions = Actions(settings, engine, batch.num_envs)
        kept = {table.cells_slot for table in task.program.tables.all if table.settings.keep}
        self._rules = (
            engine.upload(np.array(settings.first_buttons, np.uint8)),
            len(settings.actions),
            settings.sticky_actions,
            settings.max_steps or 0,
            start_count,
            linker.slots.get(TAKEN, 0),
            engine.upload(np.array([slot in kept for slot in linker.slots], np.uint8)),
            linker.number(f"RESET_{autoreset.upper()}"),
        )

        self.buttons = batch.attach("task.buttons", (), np.uint8)
        self.ended = self._column(np.bool_)
        self._every_one = engine.upload(np.ones(batch.num_envs, np.bool_))
        self._no_one = self._column(np.bool_)
        self.running = self._column(np.bool_)
        self.restarting = self._column(np.bool_)
        self.start_rows = self._column(np.int32)
        self._episodes = (
            batch.attach("task.counter", (), np.uint64),
            self.buttons,
            batch.attach("task.ended", (), np.uint8),
            self.ended,
            self._column(np.bool_),
            self.running,
            self.restarting,
            self.start_rows,
        )
        self.note_endings = engine.bind("task.note_endings", batch.num_envs, self._episodes)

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
        terms = task.program.terms
        parts = engine.zeros((2 * len(terms) or 1, batch.num_envs), np.float32)
        first_term = min((linker.slots[slot] for slot in terms.values()), default=0)
        places = [linker.slots[slot] for slot in reported.values()]
        slots = engine.upload(np.array(places or [0], np.int32))
        # What lasts from one step to the next, and is not attached.
        self.results = [
            self.reward,
            self.terminated,
            self.truncated,
            *self.info.values(),
            variables,
            parts,
        ]
        self._report = report = (*self.results, slots, len(reported), first_term, len(terms))
        # For each dict in `info`, the array whose rows are its values.
        self.blocks = {"variables": variables}
        if terms:
            self.blocks |= {"rewards": parts[: len(terms)], "episode_rewards": parts[len(terms) :]}
        for key, block in self.blocks.items():
            names = reported if key == "variables" else terms
            self.info[key] = {name: block[row] for row, name in enumerate(names)}

        arguments = (batch.num_envs, batch.machines, self.program, self._rules, self._episodes)
        judge = engine.bind("task.judge_step", *arguments, report)
        self.judge = engine.chain(
            *self.kernels.values(task.program.code, self.running),
            *self.hit_log.bind_visits(self.load_code, self.running),
            judge,
        )
        self._begin_kernels = self.kernels.beginning(task.program.code, self.restarting)
        self.begin, self.begin_unreported = (
            engine.chain(
                *self._begin_kernels, engine.bind("task.begin_episode", *arguments, report, shown)
            )
            for shown in (1, 0)
        )

    def bind_begin(self, without: Container[str]) -> Launch:
        """`begin_unreported`, with some slots left at 0."""
        arguments = self.load_program(without), self._rules, self._episodes, self._report, 0
        begin = self._engine.bind("task.begin_episode", self._count, self._machines, *arguments)
        return self._engine.chain(*self._begin_kernels, begin)

    def load_program(self, without: Container[str]) -> LoadedProgram:
        """`program`, but for the statements that set these slots."""
        kept = [each for each in self._statements if each.slot not in without]
        return self.load_code([each for statement in kept for each in statement.code])

    def load_code(self, instructions: Sequence[Instruction]) -> LoadedProgram:
        """`program`, with this code in place of its own."""
        code, constants, length = self.linker.link(instructions)
        upload = self._engine.upload
        return self.program._replace(code=upload(code), constants=upload(constants), length=length)

    def choose_buttons(self, actions: Any, envs: Any = None) -> None:
        """Begin a step of all machines, or of `envs`, and fill `buttons` and `running`."""
        chosen = inputs.mask(self._engine, envs, self._count, "envs")
        self._launch("choose_buttons", self._actions.numbers(actions), chosen, self.program)

    def choose_resets(self, envs: Any, seeds: list[int | None] | Array) -> None:
        """Fill `restarting` and `start_rows`, and seed the chosen machines that have a seed."""
        chosen = inputs.mask(self._engine, envs, self._count, "envs")
        self._launch("choose_resets", chosen, *self._load_seeds(seeds), self.program)

    def reseed(self, envs: Any, seeds: list[int | None] | Array) -> None:
        chosen = inputs.mask(self._engine, envs, self._count, "envs")
        arguments = chosen, *self._load_seeds(seeds), self._episodes[0]
        self._engine.launch("task.reseed", self._count, *arguments)

    def _load_seeds(self, seeds: list[int | None] | Array) -> tuple[Array, Array]:
        """Each machine's seed, and whether it has one."""
        engine = self._engine
        if isinstance(seeds, list):
            if all(seed is None for seed in seeds):
                return None, self._no_one
            values = engine.upload(np.array([seed or 0 for seed in seeds], np.uint64))
            return values, engine.upload(np.array([seed is not None for seed in seeds]))
        column = inputs.column(engine, seeds, self._count, "seed", 0, LARGEST)
        if (column.size, column.stride) != (8, 8):
            raise GbxError("Seeds on a GPU must be contiguous 64-bit integers, one a machine.")
        return column.data, self._every_one

    def _launch(self, kernel: str, *arguments: object) -> None:
        self._engine.alarms.check()
        self._engine.launch(f"task.{kernel}", self._count, *arguments, self._rules, self._episodes)
        self._in_flight = arguments  # a GPU may still be reading the caller's arrays

    def _column(self, dtype: type[np.generic]) -> Array:
        return self._engine.zeros((self._count,), dtype)

    def _attach_program(self, task: Task, batch: Batch) -> LoadedProgram:
        program, engine = task.program, batch.engine
        code, constants, length = self.linker.link(program.code)
        loaded = LoadedProgram(
            engine.upload(code),
            engine.upload(constants),
            length,
            engine.zeros((batch.num_envs, program.stack_depth), np.float64),
            program.stack_depth,
            batch.attach(VALUES, (program.slot_count, self.linker.moments), np.float64),
            program.slot_count,
            self._attach_tables(program, batch),
            self.kernels.results,
            self.kernels.width,
        )
        if not task.settings.hooks:
            return loaded
        traps, width = program.traps, len(program.traps.cells)
        cells = batch.attach(TRAPS, (width,), np.int32)
        places = traps.places_on(batch.cartridge, batch.model)
        plan = engine.upload(np.array(traps.plan, np.int32))
        log = self.hit_log.array
        batch.links.set_traps(places, trap_plan=plan, traps=cells, trap_width=width, trap_log=log)
        return loaded._replace(traps=cells, trap_width=width, trap_count=len(places))

    def _attach_tables(self, program: Program, batch: Batch) -> LoadedTables:
        tables, slots, taken = program.tables.all, self.linker.slots, taken_width(program)
        plans, start, taken_start, alarms = [], 0, 0, self._engine.alarms
        for table in tables:
            room = start, table.size, table.capacity, table.settings.keep
            condition = slots.get(table.condition_slot or "", 0)
            alarm = alarms.saying(table.overflow).number if table.overflow else 0
            plans.append((*room, slots[table.slot], condition, taken_start, alarm))
            start += table.words
            taken_start += table.taken_words if taken else 0
        floors = [table.settings.floor for table in tables]
        digits, base = self.linker.number("AGE_DIGITS"), 1 << self.linker.number("AGE_BITS")
        powers = [_powers(table.settings.decay, digits, base) for table in tables]
        words = batch.attach(VISITS, (_table_width(tables),), np.uint64)
        return LoadedTables(
            words,
            words,
            _table_width(tables),
            self._engine.upload(np.array(plans or 0, np.int32, ndmin=1)),
            self._engine.upload(np.array(floors or [0], np.float64)),
            self._engine.upload(np.array(powers or [[[0.0]]], np.float64)),
            len(tables),
            batch.attach(TAKEN_ENTRIES, (taken,), np.uint64) if taken else None,
            taken,
            self._engine.zeros((self._count, len(tables) or 1), np.float64),
            alarms.address,
        )
