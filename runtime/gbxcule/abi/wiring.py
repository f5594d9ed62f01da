"""What the spec says of a mapper, for loading its ROMs and saves. See docs/spec.md."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple, Self

from gbxcule.arrays import HostArray

Span = Sequence[int]  # the first and the last


class OwnRam(NamedTuple):
    cells: int
    bits: int


@dataclass(frozen=True)
class Wiring:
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
