"""Keeps a task's state true to its machines, whatever is restored or loaded into them."""

import json
import weakref
import zlib
from collections.abc import Collection, Iterable
from functools import partial
from itertools import accumulate
from typing import NamedTuple, Self

import numpy as np

from gbx_common.errors import GbxError
from gbxcule import bindings
from gbxcule.arrays import to_numpy
from gbxcule.bindings import Moves
from gbxcule.core.base import Hands
from gbxcule.core.restoring import Arrival, Follower
from gbxcule.engines.base import Launch
from gbxcule.machines.store import Store
from gbxcule.playing.observers import SCROLLS, Observer, array_name
from gbxcule.playing.referee import TAKEN_ENTRIES, TRAPS, VALUES, VISITS, Referee, taken_width
from gbxcule.task.instructions import Op
from gbxcule.task.observations import KernelObservation
from gbxcule.task.program import TAKEN, Observed, Program
from gbxcule.task.task import Task


class Contents(NamedTuple):
    """What a task's attached arrays hold, so that a snapshot fits an edited task by name.

    It travels as `Snapshot.description`. Two things match if their names and definitions do.
    """

    slots: dict[str, str]  # in the order of their places
    observations: dict[str, str]
    tables: dict[str, int]  # by its first slot, the words of each, in the order of their places

    @classmethod
    def of(cls, program: Program, slots: Iterable[str]) -> Self:
        defined = program.definitions()
        return cls(
            {str(slot): defined.get(slot, "") for slot in slots},
            {name or "": _definition(each) for name, each in program.observations.items()},
            {str(table.slot): table.words for table in program.tables.all},
        )

    @classmethod
    def parse(cls, description: str) -> Self:
        try:
            described = json.loads(description)
            contents = cls(*(dict(described[part].items()) for part in cls._fields))
            if all(type(words) is int and words > 0 for words in contents.tables.values()):
                return contents
            raise ValueError
        except (ValueError, TypeError, KeyError, AttributeError, RecursionError):
            raise GbxError(
                "The task state is damaged, or is a mixture of several tasks'. Leave it out."
            ) from None

    @property
    def hooks(self) -> dict[str, list[str]]:
        """Each one's slots: its hits, its total and its captures."""
        names = [slot.removesuffix(".hits") for slot in self.slots if slot.endswith(".hits")]
        return {
            name: [slot for slot in self.slots if slot.startswith(f"{name}.")]
            for name in names
            if name.isidentifier() and f"{name}.total" in self.slots
        }


def _definition(observed: Observed) -> str:
    """The slots of features and the table of a map hold the rest of their definitions."""
    part, source = observed
    keys = part.model_dump_json(exclude_defaults=True, exclude={"at", "values"})
    return f"{part.type} {source} {zlib.crc32(keys.encode()):08x}"


class Resumer(Follower):
    """A batch's follower. It does not hold the batch, so that the two form no cycle."""

    def __init__(self, task: Task, referee: Referee, observer: Observer, hands: Hands) -> None:
        self._task, self._referee, self._observer, self._hands = task, referee, observer, hands
        self._rig = rig = referee.rig
        self._contents = Contents.of(task.program, referee.linker.slots)
        self.description = json.dumps(self._contents._asdict(), separators=(",", ":"))
        self._arrays = {VALUES, VISITS, *map(array_name, observer.refreshes)}
        self._arrays |= {TRAPS} if task.settings.hooks else set()
        self._arrays |= {TAKEN_ENTRIES} if taken_width(task.program) else set()
        self._arrays |= {SCROLLS} if observer.forget_scrolls else set()
        self._arrays |= referee.kernels.rows.keys()
        self._compared: weakref.WeakSet[Store] = weakref.WeakSet()

        self._choose_none = rig.bind(bindings.choose_none, referee.restarting)
        # A load is no visit to a kept table, or the reset that may follow would count it twice.
        kept = [table.slot for table in task.program.tables.all if table.settings.keep]
        begin = referee.bind_begin(reporting=False, without=kept)
        self._begin = [begin, *observer.forget_scrolls, *observer.refreshes.values()]
        self._log_hits = [*referee.hit_log.bind_arrival(referee.program, referee.restarting)]
        self._arm = self._bind_arming()

    def _bind_arming(self) -> list[Launch]:
        """A snapshot does not say what its hooks wrote, so it may be armed with other bytes.

        Those that follow from the task's values alone can be worked out again for any machine.
        """
        arming = [
            x
            for x in self._task.program.statements
            if x.code[-1].op == Op.ARM and not any(y.op.name.startswith("READ_") for y in x.code)
        ]
        if not arming:
            return []
        rig, program = self._rig, self._referee.load_statements(arming)
        every_one, unused = rig.upload([1] * rig.count, np.bool_), rig.zeros(np.bool_)
        return [rig.bind(bindings.follow_rules, rig.machines, program, every_one, 0, unused)]

    def plan_arrival(
        self, source: Store, description: str | None, moves: Moves, attached: bool
    ) -> Arrival:
        left_out, launches = self._plan(source, description, moves, attached)
        touch = partial(self._hands.touch, moves)
        return Arrival(left_out, [*launches, *self._log_hits, self._referee.note_endings, touch])

    def _plan(
        self, source: Store, description: str | None, moves: Moves, attached: bool
    ) -> Arrival:
        if not attached or VALUES not in source.attached:
            return Arrival(self._arrays, [*self._choose(moves), *self._begin])
        if description is None:
            self._check_unnamed(source)
        saved = self._contents
        if description is not None and description != self.description:
            saved = Contents.parse(description)
        else:
            has_our_cells = _trap_width(source) == self._referee.program.trap_width
            if self._arrays <= source.attached.keys() and has_our_cells:
                self._table_starts(source, saved)
                return Arrival((), [*self._arm, *(self._choose(moves) if self._log_hits else ())])
        return self._plan_by_name(source, moves, saved)

    def _choose(self, moves: Moves) -> list[Launch]:
        """Mark the machines that arrive, and the rows that they come from."""
        marks = self._referee.start_rows, self._referee.restarting
        claim = bindings.claim_rows(self._rig.engine, moves.length, moves, *marks)
        return [self._choose_none, claim]

    def _plan_by_name(self, source: Store, moves: Moves, saved: Contents) -> Arrival:
        ours, referee, program = self._contents, self._referee, self._task.program
        self._check_values(source, len(saved.slots))
        starts = self._table_starts(source, saved)
        new = {
            slot for x in program.tables.all if x.slot not in starts for slot in x.slots.values()
        }
        places = {
            name: place
            for place, (name, definition) in enumerate(saved.slots.items())
            if ours.slots.get(name) == definition and name not in new
        }
        state = self._saved(source, places, starts, self._trap_cells(source, saved, places))
        unset = [x for x in program.statements if x.slot not in places]
        arguments = referee.load_statements(unset), state, referee.restarting
        resume = self._rig.bind(bindings.resume_episode, self._rig.machines, *arguments)
        stale = [x for x in self._observer.refreshes if not self._takes_past(x, source, saved)]
        left_out = {VALUES, VISITS, TAKEN_ENTRIES, TRAPS, *map(array_name, stale)}
        refreshes = [self._observer.refreshes[name] for name in stale]
        unknown = [] if SCROLLS in source.attached else self._observer.forget_scrolls
        new_code = [each for statement in unset for each in statement.code]
        rows, kernels = referee.kernels.resuming(
            program.code, new_code, source.attached, referee.restarting, resume
        )
        return Arrival(
            left_out | rows, [*self._choose(moves), *kernels, resume, *unknown, *refreshes]
        )

    def _saved(
        self, source: Store, places: dict[str, int], starts: dict[str, int], cells: dict[str, int]
    ) -> bindings.Saved:
        def in_order(found: dict[str, int], names: Collection[str]) -> object:
            return self._rig.upload([found.get(name, -1) for name in names], np.int32)

        values, ours = source.attached[VALUES], self._contents
        visits = source.attached[VISITS] if starts else values
        tables = visits.array, visits.shape[0], in_order(starts, ours.tables)
        traps = source.attached[TRAPS].array if cells else None, _trap_width(source)
        slots = values.array, values.shape[0], self._referee.start_rows
        own_cells = in_order(cells, self._task.program.traps.cells)
        return bindings.Saved(*slots, in_order(places, ours.slots), *tables, *traps, own_cells)

    def _trap_cells(self, source: Store, saved: Contents, kept: Collection[str]) -> dict[str, int]:
        """Where the source has what hooks have met since its last step."""
        hooks, width = saved.hooks, _trap_width(source)
        cells = [own[0] for own in hooks.values()]
        captures = [slot for own in hooks.values() for slot in own[2:]]
        if width < len(cells):
            return {}
        if len(cells) + len(captures) == width:
            cells += captures
        elif hooks == self._contents.hooks and width == self._referee.program.trap_width:
            cells = self._task.program.traps.cells
        else:  # the captures lie among patches, which have no names
            needed = [n for n, own in enumerate(hooks.values()) if any(x in kept for x in own[2:])]
            if needed and to_numpy(source.attached[TRAPS].array)[:, needed].any():
                raise _mismatch("hooks that write have been edited, and hit since its last step")
        return {cell: place for place, cell in enumerate(cells) if cell in kept}

    def _check_values(self, source: Store, slots: int) -> None:
        values = source.attached[VALUES]
        if values.shape != (slots, self._referee.linker.moments) or values.dtype != np.float64:
            raise _mismatch("its values have no names, or the wrong ones, and differ in number")

    def _table_starts(self, source: Store, saved: Contents) -> dict[str, int]:
        """Where the source has those of this task's tables that it has."""
        ours, visits = self._contents, source.attached.get(VISITS)
        starts = dict(zip(saved.tables, accumulate(saved.tables.values(), initial=0), strict=False))
        starts = {slot: start for slot, start in starts.items() if visits and slot in ours.tables}
        for slot in starts:
            if saved.slots.get(slot) != ours.slots[slot]:
                raise _mismatch(f"its {slot.lstrip('.')} were counted over other variables")
            width = sum(saved.tables.values())
            is_whole = visits and (visits.shape, visits.dtype) == ((width,), np.dtype(np.uint64))
            if saved.tables[slot] != ours.tables[slot] or not is_whole:
                raise _mismatch(
                    f"its {slot.lstrip('.')} were counted with another `capacity`, "
                    "or `decay` has come or gone"
                )
        return starts

    def _takes_past(self, name: str | None, source: Store, saved: Contents) -> bool:
        """Only pictures, actions and kernels have a past. The others are worked out again."""
        part, ours = self._task.program.observations[name].part, self._contents
        if array_name(name) not in source.attached:
            return False
        is_same = saved.observations.get(name or "") == ours.observations[name or ""]
        if part.shows_pixels and not is_same:
            raise _mismatch(
                f"{name or 'its observation'!r} had another `type`, `stack`, `size` or `pool`"
            )
        if part.type == "actions":
            return is_same and saved.slots.get(TAKEN) == ours.slots[TAKEN]
        return is_same and (part.shows_pixels or isinstance(part, KernelObservation))

    def _check_unnamed(self, source: Store) -> None:
        """Values with no names go by their places. RAM can show that those were other ones."""
        self._check_values(source, len(self._contents.slots))
        if source in self._compared or not source.count:
            return
        if differing := self._differing_from_machines(source):
            raise _mismatch(
                f"it has no names, and what stands in the place of {differing[0]!r} is not what "
                "this task reads from its machines"
            )
        self._compared.add(source)

    def _differing_from_machines(self, source: Store) -> list[str]:
        """The variables that come out otherwise when they are worked out again."""
        engine, referee, stored = self._rig.engine, self._referee, source.attached[VALUES].array
        names = self._task.settings.variables
        variables = [x for x in self._task.program.statements if x.slot in names]
        outside = Op.READ_TRAP, Op.READ_KERNEL
        repeatable = [x for x in variables if all(each.op not in outside for each in x.code)]
        program = referee.load_statements(repeatable)._replace(
            stacks=engine.zeros((source.count, referee.program.stack_depth), np.float64),
            values=engine.zeros(stored.shape, np.float64),
        )
        arguments = source.machines, program, stored, engine.upload(np.ones(source.count, np.bool_))
        bindings.evaluate_again(engine, source.count, *arguments)()
        differs = (to_numpy(program.values) != to_numpy(stored))[..., referee.linker.now]
        return [x.slot for x in variables if differs[:, referee.linker.slots[x.slot]].any()]


def _trap_width(source: Store) -> int:
    traps = source.attached.get(TRAPS)
    return traps.shape[0] if traps and len(traps.shape) == 1 and traps.dtype == np.int32 else 0


def _mismatch(cause: str) -> GbxError:
    return GbxError(
        f"The snapshot's task state does not fit this task: {cause}. Use the task that it was "
        "saved under, or pass attached=False to begin new episodes where its machines stand."
    )
