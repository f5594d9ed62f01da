"""The ABI of a build, as its manifest gives it."""

from dataclasses import dataclass
from typing import Any, Self, TypeVar

import numpy as np

from gbxcule.abi.wiring import Wiring
from gbxcule.arrays import HostArray

SCREEN_SHAPE = (144, 160)  # of every Game Boy; a batch asks its `Layout`
Value = TypeVar("Value")

# One machine: each field of state.yaml that is not scratch, and "screen".
State = dict[str, HostArray]
# The same with a leading machine axis, and attached arrays as "attached/<name>".
States = dict[str, HostArray]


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


@dataclass(frozen=True)
class Layout:
    version: int
    fixed_size: int  # of a machine without its cartridge RAM
    head_size: int  # of the fields before its memory regions
    fields: dict[str, Field]
    shared: dict[str, Field]
    mappers: list[str]
    cartridges: dict[int, CartridgeType]
    wiring: dict[str, Wiring]  # by mapper
    model: str
    screen_shape: tuple[int, int]
    screen_max: int
    migrations: dict[int, Migration]  # by the version that each leads to

    @classmethod
    def from_manifest(cls, manifest: dict[str, Any]) -> Self:
        screen = manifest["screen"]
        return cls(
            manifest["abi_version"],
            manifest["fixed_size"],
            manifest["head_size"],
            _placed(manifest["fields"], manifest["reserved"]),
            _placed(manifest["shared"], manifest["reserved"]),
            manifest["mappers"],
            {int(code, 16): CartridgeType(**kind) for code, kind in manifest["cartridges"].items()},
            {
                name: Wiring.from_manifest(manifest["wiring"].get(name, {}))
                for name in manifest["mappers"]
            },
            manifest["model"],
            (screen["height"], screen["width"]),
            screen["max"],
            {int(version): Migration(**step) for version, step in manifest["migrations"].items()},
        )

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
