"""SingleStepTests/sm83: one instruction from a given state, on a flat 64 KiB bus."""

import gzip
import re
import zlib
from collections.abc import Sequence
from pathlib import Path
from typing import Annotated, NotRequired

import numpy as np
from numpy.typing import NDArray
from pydantic import Field, TypeAdapter, ValidationError
from typing_extensions import TypedDict

from gbx_common.errors import GbxError
from gbx_harness.targets import Target
from gbx_harness.verify.observation import FLAG_BITS, PAIRS, flag_byte
from gbxcule import Batch
from gbxcule.builds import Build
from gbxcule.tooling import States

SUITE = "SingleStepTests"

_FILE_NAME = re.compile(r"((?:cb )?[0-9a-f]{2})\.json(\.gz)?", re.IGNORECASE)
_MACHINES = 100
_CYCLES_PER_ACCESS = 4

_Bit = Annotated[int, Field(ge=0, le=1)]
_Byte = Annotated[int, Field(ge=0, le=0xFF)]
_Word = Annotated[int, Field(ge=0, le=0xFFFF)]


class _Moment(TypedDict):
    pc: _Word
    sp: _Word
    a: _Byte
    f: _Byte
    b: _Byte
    c: _Byte
    d: _Byte
    e: _Byte
    h: _Byte
    l: _Byte  # noqa: E741
    ime: _Bit
    ei: NotRequired[_Bit]  # EI has run, and has not yet set IME.
    ram: list[tuple[_Word, _Byte]]


class Case(TypedDict):
    name: str
    initial: _Moment
    final: _Moment
    cycles: list[object]


_CASES: TypeAdapter[list[Case]] = TypeAdapter(Annotated[list[Case], Field(min_length=1)])


def opcode_of(path: Path) -> str | None:
    """The opcode whose cases a file of this name holds, such as `cb 1f`."""
    match = _FILE_NAME.fullmatch(path.name)
    return match[1].lower() if match else None


def load_cases(path: Path) -> list[Case]:
    try:
        content = path.read_bytes()
        return _CASES.validate_json(gzip.decompress(content) if path.suffix == ".gz" else content)
    except (gzip.BadGzipFile, EOFError, zlib.error, ValidationError) as error:
        cause = error.errors()[0]["msg"] if isinstance(error, ValidationError) else error
        raise GbxError(f"{path} is not a SingleStepTests file: {cause}. Copy it again.") from None


def open_batch(target: Target, build: Build) -> Batch:
    return target.with_options(flat_bus=True).open(build.demo_rom, _MACHINES, build=build.folder)


def failures(batch: Batch, cases: Sequence[Case]) -> list[str]:
    """What is wrong in each case that fails: a register, the cycle total or any byte."""
    chunks = (cases[start : start + _MACHINES] for start in range(0, len(cases), _MACHINES))
    return [failure for chunk in chunks for failure in _run(batch, chunk)]


def _run(batch: Batch, cases: Sequence[Case]) -> list[str]:
    """One machine per case."""
    machines = np.arange(len(cases))
    initial = [case["initial"] for case in cases]
    final = [case["final"] for case in cases]
    memory = _store(np.zeros((len(cases), 0x10000), np.uint8), initial)
    flags = {flag: _column(initial, "f") >> bit & 1 for flag, bit in FLAG_BITS.items()}
    batch.set_states({**_registers(initial), **flags, "cart_ram": memory}, machines)
    batch.step(0, frames=1, render=False)
    states = batch.get_states(machines)

    actual = {**states, "f": flag_byte(states), "ei": states["ei_delay"] > 0}
    expected = _registers(final) | {name: _column(final, name) for name in ("f", "ei")}
    expected["cycles"] = np.array([len(case["cycles"]) * _CYCLES_PER_ACCESS for case in cases])
    faults: dict[int, str] = {}
    for name, wanted in expected.items():
        for row in np.flatnonzero(wanted != actual[name]).tolist():
            faults.setdefault(row, f"{name} is {int(actual[name][row])}, not {wanted[row]}")
    ram = states["cart_ram"]
    wrong = _store(memory, final) != ram
    for row in np.flatnonzero(wrong.any(axis=1)).tolist():
        at = int(wrong[row].argmax())
        faults.setdefault(row, f"[{at:04X}] is {ram[row, at]}, not {memory[row, at]}")
    return [f"{cases[row]['name']}: {fault}" for row, fault in sorted(faults.items())]


def _column(moments: Sequence[_Moment], name: str) -> NDArray[np.int64]:
    return np.array([moment.get(name, 0) for moment in moments], np.int64)


def _registers(moments: Sequence[_Moment]) -> States:
    """Those that a machine stores as the cases give them, and the pairs."""
    whole = {name: _column(moments, name) for name in ("pc", "sp", "a", "ime")}
    return whole | {x: _column(moments, x[0]) << 8 | _column(moments, x[1]) for x in PAIRS}


def _store(memory: NDArray[np.uint8], moments: Sequence[_Moment]) -> NDArray[np.uint8]:
    for row, moment in zip(memory, moments, strict=True):
        for address, value in moment["ram"]:
            row[address] = value
    return memory
