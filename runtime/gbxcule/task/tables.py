"""A task's novelty tables: where each is counted in its program, and where it lies in memory."""

from gbx_common.errors import suggestion
from gbxcule.task.expressions import find_slot
from gbxcule.task.instructions import (
    Instruction,
    Op,
    Slot,
    Statement,
    load,
)
from gbxcule.task.listing import Keys, Listing, check_name, words_of
from gbxcule.task.schema import Novelty, Settings

UNNAMED_SLOTS = {"visits": Slot.VISITS, "novel": Slot.NOVEL, "cells": Slot.CELLS}
_DEFAULT_CAPACITY = 4096


class Table:
    def __init__(self, name: str, settings: Novelty) -> None:
        self.name, self.settings = name, settings  # a task's one `novelty` has an empty name
        self.keys: Keys = ("novelties", name) if name else ("novelty",)
        own = [f"{name}.{each}" for each in UNNAMED_SLOTS]
        # By the names that expressions use.
        self.slots: dict[str, str] = {x: x for x in own} if name else dict(UNNAMED_SLOTS)
        self.slot, _, self.cells_slot = self.slots.values()
        self.condition_slot = None if settings.when is None else f".counts.{name}"
        self.capacity = settings.capacity or _DEFAULT_CAPACITY
        # It is at most half full, so that a search ends within a few entries.
        self.size = 2 << (self.capacity - 1).bit_length()
        self.words = 3 * self.size + 1 if settings.decay < 1 else self.size
        self.taken_words = -(-self.size // 64)

    @property
    def overflow(self) -> str | None:
        """The error for a cell too many, unless the task has chosen to remember no more."""
        if self.settings.capacity:
            return None
        return (
            f"Machine $index has found more than the {self.capacity:,} cells that "
            f"`{'.'.join(map(str, self.keys))}` holds. Give it a larger `capacity`."
        )


class Tables:
    """Counts each visit as soon as its cell and condition are known, for later variables to use."""

    def __init__(self, listing: Listing, settings: Settings) -> None:
        single = {"": settings.novelty} if settings.novelty else {}
        self.all = [Table(*each) for each in (settings.novelties or single).items()]
        self._listing = listing
        to_come = {*settings.variables, *(name for table in self.all for name in table.slots)}
        self._awaited = {}
        for table in self.all:
            with listing.blaming(*table.keys):
                if settings.novelties:
                    check_name(table.name)
            with listing.blaming(*table.keys, "over"):
                for name in table.settings.over:
                    find_slot(name, dict.fromkeys([*settings.variables, *listing.names], ""))
            used = {*table.settings.over, *words_of(table.settings.when or "")}
            self._awaited[table] = used & to_come

    def add_those_ready(self) -> None:
        names = self._listing.names.keys()
        while ready := [table for table, used in self._awaited.items() if used <= names]:
            self._add(ready[0])

    def add_the_rest(self) -> None:
        """Any that is left waits for itself, and this says so."""
        for table in list(self._awaited):
            self._add(table)

    def named(self, name: str | None) -> Table:
        tables = {table.name: table for table in self.all}
        if not tables:
            raise ValueError("The task counts no visits. Add `novelty` or `novelties`")
        if name is None and len(tables) > 1:
            raise ValueError(f"Set `table` to one of {', '.join(tables)}")
        if name is not None and name not in tables:
            raise ValueError(f"`novelties` has no table {name!r:.60}. {suggestion(name, tables)}")
        return self.all[0] if name is None else tables[name]

    def _add(self, table: Table) -> None:
        listing = self._listing
        del self._awaited[table]
        if table.condition_slot:
            listing.own_slots.append(table.condition_slot)
            listing.assign_text(
                table.condition_slot, table.settings.when or "", *table.keys, "when"
            )
        cell = [load(listing.names[name]) for name in table.settings.over]
        visit = Instruction(Op.VISIT, count=len(cell), slot=table.slot)
        listing.statements.append(Statement(table.slot, [*cell, visit]))
        with listing.blaming(*table.keys):
            for name in table.slots if table.name else ():
                listing.declare(name)
        listing.names |= table.slots
