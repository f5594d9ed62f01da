"""What is compared: one machine at one moment, as named fields, and how two of those differ."""

import hashlib
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from gbx_common.errors import GbxError
from gbxcule.tooling import State, comparable

# An array is replaced by its hash, a string, in files.
Value = int | str | NDArray[Any]
Observation = dict[str, Value]

REGISTERS = ("pc", "sp", "a", "f", "b", "c", "d", "e", "h", "l")
PAIRS = ("bc", "de", "hl")
FLAG_BITS = {"zf": 7, "nf": 6, "hf": 5, "cf": 4}

REGIONS = {
    "wram": range(0xC000, 0xE000),
    "hram": range(0xFF80, 0xFFFF),
    "vram": range(0x8000, 0xA000),
    "oam": range(0xFE00, 0xFF00),
    "cart_ram": range(0xA000, 0xC000),
}

WRAM_BANK = range(0xD000, 0xE000)

_LISTED_BYTES = 16
_RANGE = re.compile(r"(?:0x|\$)?([0-9a-f]{4})\s*[-:]\s*(?:0x|\$)?([0-9a-f]{4})")


def cpu_fields(cpu: Mapping[str, Any]) -> Observation:
    """The cycle count and REGISTERS, from a CPU that has its pairs whole."""
    fields: Observation = {name: int(cpu[name]) for name in ("cycles", "pc", "sp", "a", "f")}
    for pair in PAIRS:
        fields[pair[0]], fields[pair[1]] = divmod(int(cpu[pair]), 256)
    return fields


def flag_byte(state: Mapping[str, NDArray[Any]]) -> Any:
    """Register F, from the four flags of one state or of many."""
    return sum(state[flag].astype(int) << bit for flag, bit in FLAG_BITS.items())


class Window(NamedTuple):
    """Memory to compare: a whole region with all its banks, or a run of addresses in one."""

    name: str
    region: str
    offsets: slice

    @classmethod
    def parse(cls, text: str) -> "Window":
        text = text.strip().lower()
        if text in REGIONS:
            return cls(text, text, slice(0, None))
        if bounds := _RANGE.fullmatch(text):
            first, last = (int(bound, 16) for bound in bounds.groups())
            for region, addresses in REGIONS.items():
                if addresses.start <= first <= last < addresses.stop:
                    offsets = slice(first - addresses.start, last + 1 - addresses.start)
                    return cls(f"{first:04X}-{last:04X}", region, offsets)
        choices = ", ".join(f"{name} ({r[0]:04X}-{r[-1]:04X})" for name, r in REGIONS.items())
        raise GbxError(
            f"{text!r} is no memory window. Give a region, or a hexadecimal range such as "
            f"C000-C0FF inside one: {choices}."
        )

    def address(self, index: int) -> str:
        addresses = REGIONS[self.region]
        if self.region == "wram" and self.offsets.start + index >= len(addresses):
            addresses = WRAM_BANK
        bank, offset = divmod(self.offsets.start + index, len(addresses))
        return f"{bank}:{addresses[offset]:04X}" if bank else f"{addresses[offset]:04X}"


def through_windows(observation: Observation, windows: Sequence[Window]) -> Observation:
    """The same, with these windows in place of the memory regions."""
    result = {name: value for name, value in observation.items() if name not in REGIONS}
    for window in windows:
        if window.region in observation:
            result[window.name] = np.asarray(observation[window.region])[window.offsets]
    return result


def _hashed(value: Value) -> int | str:
    if isinstance(value, np.ndarray):
        return hashlib.blake2b(value.tobytes(), digest_size=8).hexdigest()
    return value


def with_hashes(observation: Observation) -> dict[str, int | str]:
    """The form that files hold: numbers as they are, arrays as 64-bit BLAKE2b hashes."""
    return {name: _hashed(value) for name, value in observation.items()}


@dataclass(frozen=True)
class Difference:
    """One field. For an array, `places` has the first few of `count` entries that differ."""

    field: str
    ref: int | str
    dut: int | str
    count: int = 0
    places: tuple[dict[str, int | str], ...] = ()

    def __str__(self) -> str:
        if not self.places:
            return f"{self.field}: {self._pair(self.ref, self.dut)}"
        first = self.places[0]
        unit = "pixel" if self.field == "screen" else "byte"
        amount = f"{self.count} {unit}s, first" if self.count > 1 else f"1 {unit},"
        return f"{self.field}: {amount} at {first['at']}: {self._pair(first['ref'], first['dut'])}"

    def _pair(self, ref: int | str, dut: int | str) -> str:
        if self.field == "screen" and self.places and max(int(ref), int(dut)) > 3:
            return f"PyBoy #{ref:06X}, ours #{dut:06X}"
        if isinstance(ref, str) or self.field in ("cycles", "screen", "stopped"):
            return f"PyBoy {ref}, ours {dut}"
        return f"PyBoy ${ref:02X}, ours ${dut:02X}"


def differences(ref: Observation, dut: Observation) -> list[Difference]:
    """Where `dut` departs from the fields that the reference has."""
    found = []
    for field, expected in ref.items():
        actual = dut.get(field, "absent")
        if isinstance(expected, np.ndarray) and isinstance(actual, np.ndarray):
            if not np.array_equal(expected, actual):
                found.append(_array_difference(field, expected, actual))
        elif _hashed(expected) != _hashed(actual):
            found.append(Difference(field, _hashed(expected), _hashed(actual)))
    return found


def _array_difference(field: str, ref: NDArray[Any], dut: NDArray[Any]) -> Difference:
    hashes = _hashed(ref), _hashed(dut)
    if ref.ndim == 3:  # A colour pixel counts once, as RRGGBB.
        ref, dut = (screen @ [1 << 16, 1 << 8, 1] for screen in (ref, dut))
    indices = np.flatnonzero(ref != dut).tolist()
    places: tuple[dict[str, int | str], ...] = tuple(
        {"at": _place(field, ref, index), "ref": int(ref.flat[index]), "dut": int(dut.flat[index])}
        for index in indices[:_LISTED_BYTES]
    )
    return Difference(field, *hashes, len(indices), places)


def _place(field: str, array: NDArray[Any], index: int) -> str:
    if field == "screen":
        y, x = divmod(index, array.shape[1])
        return f"x={x} y={y}"
    is_window = field in REGIONS or _RANGE.fullmatch(field.lower())
    return Window.parse(field).address(index) if is_window else f"index {index}"


def hidden_fields(state: State) -> Observation:
    """What PyBoy shows only in a save state: IME, HALT, I/O, the mapper, each device's phase."""
    fields: Observation = {
        name: value if value.ndim else int(value)
        for name, value in comparable(state).items()
        if name not in ("cycles", *REGISTERS, *PAIRS, *FLAG_BITS, *REGIONS)
    }
    fields["rom_bank"] = int(state["rom_bank"]) & 0xFF  # A save state has one byte for it.
    return fields
