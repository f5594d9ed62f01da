"""The ABI of a build, as its manifest gives it."""

from dataclasses import dataclass
from typing import Any, Self

import numpy as np

from gbxcule.arrays import HostArray

SCREEN_SHAPE = (144, 160)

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
class Layout:
    version: int
    fixed_size: int  # of a machine without its cartridge RAM
    head_size: int  # of the fields before its memory regions
    fields: dict[str, Field]
    shared: dict[str, Field]
    mappers: list[str]
    cartridges: dict[int, CartridgeType]

    @classmethod
    def from_manifest(cls, manifest: dict[str, Any]) -> Self:
        def fields(section: str) -> dict[str, Field]:
            return {
                name: Field(name=name, **{**entry, "dtype": np.dtype(entry["dtype"])})
                for name, entry in manifest[section].items()
            }

        return cls(
            manifest["abi_version"],
            manifest["fixed_size"],
            manifest["head_size"],
            fields("fields"),
            fields("shared"),
            manifest["mappers"],
            {int(code, 16): CartridgeType(**kind) for code, kind in manifest["cartridges"].items()},
        )

    def power_on(self, cart_ram_size: int) -> State:
        state = {
            name: np.full(field.shape(cart_ram_size), field.initial, field.dtype)
            for name, field in self.fields.items()
            if not field.scratch
        }
        return state | {"screen": np.zeros(SCREEN_SHAPE, np.uint8)}
