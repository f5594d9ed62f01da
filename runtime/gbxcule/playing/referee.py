"""A task's state on a batch, and the launches of spec/services/task/episodes.py that keep it."""

from collections.abc import Container, Iterable, Sequence
from itertools import accumulate
from operator import mul
from typing import Any

import numpy as np

from gbxcule import bindings
from gbxcule.arrays import Array
from gbxcule.batch import Batch
from gbxcule.engines.base import Launch
from gbxcule.engines.host import HostEngine
from gbxcule.machines import inputs
from gbxcule.playing.actions import Actions, Seeds
from gbxcule.playing.hits import HitLog
from gbxcule.playing.kernel_calls import KernelCalls, size_of_kernels, with_code
from gbxcule.playing.rig import Rig
from gbxcule.task.instructions import Instruction, Moment, Statement
from gbxcule.task.program import TAKEN, Linker, Program
from gbxcule.task.tables import Table
from gbxcule.task.task import Task

AUTORESET_MODES = ("same_step", "next_step", "disabled")
VALUES, VISITS, TRAPS = "task.values", "task.visits", "task.traps"
TAKEN_ENTRIES = "task.taken_entries"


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

    def __init__(self, task: Task, batch: Batch, rig: Rig, starts: int, autoreset: str) -> None:
        settings, self._listing, self.rig = task.settings, task.program, rig
        self.linker = linker = Linker(task.program, batch.build)
        self.actions = Actions(settings, rig.engine, rig.count)
        self.kernels = KernelCalls(task.program, linker, batch, rig)
        self.hit_log = HitLog(task.program, rig)
        self.program = with_code(self._attach_program(batch), task.program.code, linker, rig)
        self.kernels.program = self.program
        kept = {table.cells_slot for table in task.program.tables.all if table.settings.keep}
        self._rules = bindings.Rules(
            action_table=rig.upload(settings.first_buttons, np.uint8),
            action_count=len(settings.actions),
            stickiness=settings.sticky_actions,
            max_steps=settings.max_steps or 0,
            start_count=starts,
            action_slot=linker.slots.get(TAKEN, 0),
            kept_slots=rig.upload([slot in kept for slot in linker.slots], np.uint8),
            autoreset=linker.number(f"RESET_{autoreset.upper()}"),
        )
        self.buttons = batch.attach("task.buttons", (), np.uint8)
        self.ended, self.running, self.restarting = (rig.zeros(np.bool_) for _ in range(3))
        self.start_rows = rig.zeros(np.int32)
        self.counters = batch.attach("task.counter", (), np.uint64)
        self.notes, self._takes_notes = rig.zeros(np.uint64, 4), rig.upload([0], np.uint8)
        self._episodes = bindings.Episodes(
            counters=self.counters,
            pressed=self.buttons,
            ended=batch.attach("task.ended", (), np.uint8),
            is_over=self.ended,
            chosen=rig.zeros(np.bool_),
            running=self.running,
            restarting=self.restarting,
            start_rows=self.start_rows,
            notes=bindings.Notes(self._takes_notes, *[rig.engine.address(self.notes)] * 3),
        )
        self._every_one, self._no_one = rig.upload([1] * rig.count, np.bool_), rig.zeros(np.bool_)
        self._set_up_report()
        state = self.program, self._rules, self._episodes
        self.note_endings = rig.bind(bindings.note_endings, self._episodes)
        self.judge = rig.engine.chain(
            *self.kernels.values(task.program.code, self.running),
            *self.hit_log.bind_visits(self.load_code, self.running),
            bindings.judge_step(rig.engine, rig.count, rig.machines, *state, self.report),
        )
        # On the host, an ordinary step is packed once, and reads its actions from here.
        self._numbers = rig.zeros(np.int32) if isinstance(rig.engine, HostEngine) else None
        numbers = inputs.own_column(self._numbers, np.int32)
        self._choose_for_all = rig.bind(bindings.choose_buttons, numbers, inputs.EVERY_ONE, *state)

    def choose_buttons(self, actions: Any, envs: Any) -> None:
        """Begin a step of all machines, or of `envs`, and fill `buttons` and `running`."""
        chosen, numbers = self._mask(envs), self.actions.numbers(actions)
        if envs is None and self._numbers is not None:
            self._numbers[...] = numbers.start if numbers.data is None else numbers.data
            self._run(self._choose_for_all)
        else:
            state = self.program, self._rules, self._episodes
            self._run(self.rig.bind(bindings.choose_buttons, numbers, chosen, *state))

    def choose_resets(self, envs: Any, seeds: Seeds) -> None:
        """Fill `restarting` and `start_rows`, and seed the chosen machines that have a seed."""
        given, state = (self._mask(envs), *self._load(seeds)), (self._rules, self._episodes)
        self._run(self.rig.bind(bindings.choose_resets, *given, self.program, *state))

    def reseed(self, envs: Any, seeds: Seeds) -> None:
        given = self._mask(envs), *self._load(seeds)
        self._run(self.rig.bind(bindings.reseed, *given, self.counters))

    def take_notes(self, is_wanted: bool) -> None:
        """From now on, steps fill `notes`, as spec/services/task/notes.py has them."""
        self.rig.engine.clear(self.notes)
        self.rig.engine.copy_in(self._takes_notes, np.array([is_wanted], np.uint8))

    def bind_begin(self, reporting: bool, without: Container[str] = ()) -> Launch:
        """Begin episodes on the restarting machines. The slots `without` are left at 0."""
        kept = (each for each in self._listing.statements if each.slot not in without)
        program = self.load_statements(kept) if without else self.program
        state = self.rig.machines, program, self._rules, self._episodes, self.report
        begin = self.rig.bind(bindings.begin_episode, *state, int(reporting))
        kernels = self.kernels.beginning(self._listing.code, self.restarting)
        return self.rig.engine.chain(*kernels, begin)

    def load_statements(self, statements: Iterable[Statement]) -> bindings.Program:
        return self.load_code([each for statement in statements for each in statement.code])

    def load_code(self, instructions: Sequence[Instruction]) -> bindings.Program:
        """`program`, with this code in place of its own."""
        return with_code(self.program, instructions, self.linker, self.rig)

    def _mask(self, envs: Any) -> bindings.Column:
        return inputs.mask(self.rig.engine, envs, self.rig.count, "envs")

    def _load(self, seeds: Seeds) -> tuple[Array, Array]:
        """Each machine's seed, and whether it has one."""
        if not isinstance(seeds, list):
            return seeds, self._no_one if seeds is None else self._every_one
        values = self.rig.upload([seed or 0 for seed in seeds], np.uint64)
        return values, self.rig.upload([seed is not None for seed in seeds], np.bool_)

    def _run(self, launch: Launch) -> None:
        self.rig.engine.alarms.check()
        launch()
        self._in_flight = launch  # a GPU may still be reading the caller's arrays

    def _set_up_report(self) -> None:
        rig, slots = self.rig, self.linker.slots
        reported, terms = self._listing.reported, self._listing.terms
        self.info: dict[str, Any] = {
            "fault": rig.zeros(np.uint8),
            "episode_return": rig.zeros(np.float32),
            "episode_length": rig.zeros(np.int32),
        }
        variables = rig.engine.zeros((len(reported) or 1, rig.count), np.float64)
        parts = rig.engine.zeros((2 * len(terms) or 1, rig.count), np.float32)
        endings = rig.zeros(np.bool_), rig.zeros(np.bool_)
        self.results = [rig.zeros(np.float32), *endings, *self.info.values(), variables, parts]
        places = rig.upload([slots[slot] for slot in reported.values()], np.int32)
        first_term = min((slots[slot] for slot in terms.values()), default=0)
        self.report = bindings.Report._make(
            [*self.results, places, len(reported), first_term, len(terms)]
        )
        # For each dict in `info`, the array whose rows are its values.
        self.blocks = {"variables": variables}
        if terms:
            self.blocks |= {"rewards": parts[: len(terms)], "episode_rewards": parts[len(terms) :]}
        for key, block in self.blocks.items():
            names = reported if key == "variables" else terms
            self.info[key] = {name: block[row] for row, name in enumerate(names)}

    def _attach_program(self, batch: Batch) -> bindings.Program:
        program, traps, width = self._listing, self._listing.traps, len(self._listing.traps.cells)
        values = batch.attach(VALUES, (program.slot_count, self.linker.moments), np.float64)
        tables = self._attach_tables(batch)
        places = traps.places_on(batch.cartridge, batch.model)
        cells = batch.attach(TRAPS, (width,), np.int32) if places else None
        if places:
            plan, log = self.rig.upload(traps.plan, np.int32), self.hit_log.array
            batch.links.set_traps(
                places, trap_plan=plan, traps=cells, trap_width=width, trap_log=log
            )
        return bindings.Program(
            code=None,
            constants=None,
            length=0,
            stacks=self.rig.zeros(np.float64, program.stack_depth),
            stack_depth=program.stack_depth,
            values=values,
            slots=program.slot_count,
            tables=tables,
            results=self.kernels.results,
            result_count=self.kernels.width,
            traps=cells,
            trap_width=width,
            trap_count=len(places),
        )

    def _attach_tables(self, batch: Batch) -> bindings.Tables:
        rig, slots, tables = self.rig, self.linker.slots, self._listing.tables.all
        taken, alarms = taken_width(self._listing), rig.engine.alarms
        plans, start, taken_start = [], 0, 0
        for table in tables:
            room = start, table.size, table.capacity, table.settings.keep
            condition = slots.get(table.condition_slot or "", 0)
            alarm = alarms.saying(table.overflow).number if table.overflow else 0
            plans.append((*room, slots[table.slot], condition, taken_start, alarm))
            start += table.words
            taken_start += table.taken_words if taken else 0
        digits, base = self.linker.number("AGE_DIGITS"), 1 << self.linker.number("AGE_BITS")
        words = batch.attach(VISITS, (_table_width(tables),), np.uint64)
        return bindings.Tables(
            words=words,
            floats=rig.engine.address(words),
            width=_table_width(tables),
            plans=rig.upload(plans, np.int32),
            floors=rig.upload([x.settings.floor for x in tables], np.float64),
            powers=rig.upload(
                [_powers(x.settings.decay, digits, base) for x in tables], np.float64
            ),
            length=len(tables),
            taken=batch.attach(TAKEN_ENTRIES, (taken,), np.uint64) if taken else None,
            taken_width=taken,
            carried=rig.zeros(np.float64, len(tables) or 1),
            alarms=alarms.address,
        )
