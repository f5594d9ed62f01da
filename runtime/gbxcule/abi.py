"""The ABI of a build, as its manifest gives it, and the way up to it from earlier versions."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple, Self, TypeVar

import numpy as np

from gbx_common.errors import GbxError
from gbxcule.arrays import HostArray

Span = Sequence[int]  # the first and the last
ATTACHED = "attached/"
SCREEN_SHAPE = (144, 160)  # of every Game Boy; a batch asks its `Layout`
Value = TypeVar("Value")

# One machine: each field of state.yaml that is not scratch, and "screen".
State = dict[str, HostArray]
# The same with a leading machine axis, and attached arrays as "attached/<name>".
States = dict[str, HostArray]


class OwnRam(NamedTuple):
    cells: int
    bits: int


@dataclass(frozen=True)
class Wiring:
    """What the spec says of a mapper, for loading its ROMs and saves. See docs/spec.md."""

    reach: Sequence[int] | None = None
    rom_bank_bits: Mapping[str, int] = field(default_factory=dict)
    registers: Span | None = None
    variant_of: str | None = None
    when: Sequence[Mapping[str, Span]] = ()
    own_ram: OwnRam | None = None

    @classmethod
    def from_manifest(cls, entry: dict[str, Any]) -> Self:
        if "own_ram" in entry:
            entry = entry | {"own_ram": OwnRam(**entry["own_ram"])}
        return cls(**entry)

    def is_shown_by(self, rom_banks: HostArray, ram_banks: int) -> bool:
        """Whether a ROM, with a row for each bank, has a sign of this variant."""

        def holds(test: str, first: int, last: int) -> bool:
            if test == "same_in_every_bank":
                part = rom_banks[:, first : last + 1]
                return bool((part == part[0]).all())
            return first <= {"rom_banks": len(rom_banks), "ram_banks": ram_banks}[test] <= last

        return any(all(holds(test, *span) for test, span in sign.items()) for sign in self.when)

    def rom_bank_in(self, fields: Mapping[str, Any]) -> int:
        """Before it is wrapped to the ROM's size."""
        if not self.rom_bank_bits:
            return int(fields["rom_bank"])
        bank = 0
        for name, bits in reversed(list(self.rom_bank_bits.items())):
            bank = bank << bits | int(fields[name]) % (1 << bits)
        return bank

    def selects_register(self, ram_bank: int) -> bool:
        return self.registers is not None and self.registers[0] <= ram_bank <= self.registers[1]


@dataclass(frozen=True)
class Field:
    name: str
    dtype: np.dtype[Any]
    count: int | None  # None for a scalar, and 0 where the cartridge decides
    offset: int
    scratch: bool
    low: int
    high: int
    initial: int | list[int]

    def shape(self, cart_ram_size: int) -> tuple[int, ...]:
        return () if self.count is None else (self.count or cart_ram_size,)


@dataclass(frozen=True)
class CartridgeType:
    mapper: str
    ram: bool
    battery: bool
    clock: bool
    rumble: bool


@dataclass(frozen=True)
class Migration:
    """From one version's stored fields to the next's."""

    renamed: dict[str, str]
    removed: list[str]
    added: dict[str, int]
    resized: dict[str, int]

    def rename(self, by_field: dict[str, Value]) -> dict[str, Value]:
        kept = (name for name in by_field if name not in self.removed)
        return {self.renamed.get(name, name): by_field[name] for name in kept}


class Layout:
    def __init__(self, manifest: dict[str, Any]) -> None:
        self.version: int = manifest["abi_version"]
        self.model: str = manifest["model"]
        self.fixed_size: int = manifest["fixed_size"]  # of a machine without its cartridge RAM
        self.head_size: int = manifest["head_size"]  # of the fields before its memory regions
        self.fields = _placed(manifest["fields"], manifest["reserved"])
        self.shared = _placed(manifest["shared"], manifest["reserved"])
        self.mappers: list[str] = manifest["mappers"]
        self.wiring: dict[str, Wiring] = {
            x: Wiring.from_manifest(manifest["wiring"].get(x, {})) for x in self.mappers
        }
        kinds, screen, steps = manifest["cartridges"], manifest["screen"], manifest["migrations"]
        self.cartridges = {int(code, 16): CartridgeType(**kind) for code, kind in kinds.items()}
        self.screen_shape: tuple[int, int] = screen["height"], screen["width"]
        self.screen_max: int = screen["max"]
        # By the version that each leads to.
        self.migrations = {int(version): Migration(**step) for version, step in steps.items()}

    def power_on(self, cart_ram_size: int) -> State:
        state = {
            name: np.full(field.shape(cart_ram_size), field.initial, field.dtype)
            for name, field in self.fields.items()
            if not field.scratch
        }
        return state | {"screen": np.zeros(self.screen_shape, np.uint8)}


def _placed(entries: dict[str, dict[str, Any]], start: int) -> dict[str, Field]:
    following = {entry["after"]: name for name, entry in entries.items()}
    fields: dict[str, Field] = {}
    name, offset = None, start
    for _ in entries:
        name = following[name]
        entry = entries[name]
        dtype, count = np.dtype(entry["dtype"]), entry["count"]
        offset += -offset % entry["align"]
        limits = entry["scratch"], entry["low"], entry["high"], entry["initial"]
        fields[name] = Field(name, dtype, count, offset, *limits)
        offset += dtype.itemsize * (1 if count is None else count)
    return {name: fields[name] for name in entries}


def migrate(states: States, version: int, layout: Layout) -> States:
    if version == layout.version:
        return states
    if version > layout.version:
        raise GbxError(
            f"The snapshot is of ABI version {version}, and this build reads up to "
            f"{layout.version}. Upgrade gbxcule."
        )
    count = len(next(iter(states.values()), ()))
    # For each array that was resized, where its old elements now start.
    starts: dict[str, int] = {}
    added: dict[str, int] = {}
    for step in (step for to, step in sorted(layout.migrations.items()) if to > version):
        states, starts, added = step.rename(states), step.rename(starts), step.rename(added)
        starts |= {name: starts.get(name, 0) + start for name, start in step.resized.items()}
        added |= step.added
    for name, start in starts.items():
        if name in states and name in layout.fields:
            field, old = layout.fields[name], states[name].reshape(count, -1)
            # Of the wider type, so that a value out of range is still there to be refused.
            kind = np.promote_types(field.dtype, old.dtype)
            states[name] = new = np.full((count, field.count or 1), field.initial, kind)
            kept = old[:, max(-start, 0) : max(new.shape[1] - start, 0)]
            new[:, max(start, 0) :][:, : kept.shape[1]] = kept
    for name, value in added.items():
        if name in layout.fields:
            states[name] = np.full((count, *layout.fields[name].shape(0)), value)
    return states
