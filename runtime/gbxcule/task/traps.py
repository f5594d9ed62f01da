"""A task's hooks. Each machine has a row of cells for them: see spec/services/probes.py."""

from gbxcule.files.cartridge import Cartridge
from gbxcule.files.symbols import bank_of_code, split_place
from gbxcule.task.instructions import (
    Instruction,
    Moment,
    Op,
    Statement,
    load,
)
from gbxcule.task.listing import Listing, check_name, compile_patches
from gbxcule.task.schema import TaskHook

_PORTS = range(0xFF00, 0xFF80)
_BANKED_ROM = range(0x4000, 0x8000)


class Traps:
    """Their counts and captures come first in the program, and what they are to write last."""

    def __init__(self, listing: Listing, hooks: dict[str, TaskHook]) -> None:
        self._listing, self._hooks = listing, hooks
        self._places: dict[str, tuple[int | None, int]] = {}
        # For each, the names of its cells, with the place to capture there or 0 for a patch.
        self._cells: dict[str, dict[str, int]] = {}
        for name, hook in hooks.items():
            self._add_counts(name, hook)
            self._cells[name] = dict(self._add_capture(name, *x) for x in hook.capture.items())

    @property
    def cells(self) -> list[str]:
        hits = [f"{name}.hits" for name in self._hooks]
        return hits + [cell for own in self._cells.values() for cell in own]

    @property
    def captures(self) -> dict[str, list[str]]:
        """The cells of each hook's captures."""
        return {name: [x for x, place in own.items() if place] for name, own in self._cells.items()}

    @property
    def plan(self) -> list[int]:
        """`trap_plan` of spec/state.yaml."""
        edges = [len(self._hooks)]
        for own in self._cells.values():
            edges.append(edges[-1] + len(own))
        return edges + [place for own in self._cells.values() for place in own.values()]

    def add_writes(self) -> None:
        listing = self._listing
        for name, hook in self._hooks.items():
            keys = ("hooks", name)
            condition = listing.compile(hook.when or "true", *keys, "when")
            for index, patch in enumerate(compile_patches(listing, hook.write, condition, keys)):
                cell = f".patch.{name}.{index}"
                self._cells[name][cell] = 0
                code = listing.counted([*patch, Instruction(Op.ARM, slot=cell)], *keys)
                listing.statements.append(Statement(cell, code))

    def places_on(self, cartridge: Cartridge, model: str) -> list[tuple[int, int]]:
        """Each one's bank, as the machine numbers them, and address."""
        places = []
        for name, (bank, address) in self._places.items():
            with self._listing.blaming("hooks", name):
                places.append((bank_of_code(cartridge, model, bank, address), address))
        return places

    def _add_counts(self, name: str, hook: TaskHook) -> None:
        listing, keys = self._listing, ("hooks", name)
        with listing.blaming(*keys):
            check_name(name)
            (bank, start), offset = split_place(hook.at, listing.symbols)
            address = start + offset
            if address not in range(0x10000) or (start in _BANKED_ROM) != (address in _BANKED_ROM):
                raise ValueError(f"{hook.at!r:.60} is outside its bank. Check it and its offset")
            hits, total = listing.declare(f"{name}.hits"), listing.declare(f"{name}.total")
        self._places[name] = bank, address
        # The operands only tell one definition from another.
        place = (bank or 0) << 16 | address
        listing.assign(hits, [Instruction(Op.READ_TRAP, place, slot=hits)], *keys)
        listing.assign(
            total, [load(total, Moment.PREVIOUS), load(hits), Instruction(Op.ADD)], *keys
        )

    def _add_capture(self, hook: str, name: str, at: str) -> tuple[str, int]:
        listing, keys = self._listing, ("hooks", hook, "capture", name)
        with listing.blaming(*keys):
            check_name(name)
            slot, place = listing.declare(f"{hook}.{name}"), listing.locate(keys, at, 1)
            if place in _PORTS:
                raise ValueError(f"A hook captures RAM, and {place:#06x} is an I/O register")
        taken = Instruction(Op.READ_TRAP, place, slot=slot)
        code = [load(f"{hook}.hits"), taken, load(slot, Moment.PREVIOUS), Instruction(Op.SELECT)]
        listing.assign(slot, code, *keys)
        return slot, place
