"""A recording of PyBoy, which stands in for it where it is not installed."""

import gzip
import hashlib
import json
import zlib
from collections.abc import Mapping
from pathlib import Path
from typing import Annotated, Self

import numpy as np
from pydantic import Field, StrictInt, StrictStr, model_validator

from gbx_common.atomic import write_atomically
from gbx_common.documents import validate_data
from gbx_common.errors import GbxError
from gbx_common.models import StrictModel
from gbx_harness import oracle
from gbx_harness.actions import MAX_FRAMES, Move
from gbx_harness.games import Subject
from gbx_harness.verify.observation import REGISTERS, Observation, Window, with_hashes
from gbx_harness.verify.plan import Beat, Depth, Plan
from gbx_harness.verify.reference import Side
from gbxcule.builds import Build
from gbxcule.tooling import DMG, Migration

FORMAT = "gbxcule-trace"
VERSION = 1
MAX_SIZE = 256 << 20

_ALWAYS_RECORDED = frozenset({"stopped", "cycles", *REGISTERS})


class _Beat(StrictModel):
    """`buttons` has one mask for all machines, or one for each."""

    step: Annotated[int, Field(ge=0)]
    buttons: list[Annotated[int, Field(ge=0, le=0xFF)]]
    frames: Annotated[int, Field(ge=1, le=MAX_FRAMES)]
    hold: Annotated[int, Field(ge=0, le=MAX_FRAMES)]
    depth: Depth
    seen: list[dict[str, StrictInt | StrictStr]]

    def beat(self) -> Beat:
        buttons = self.buttons[0] if len(self.buttons) == 1 else np.array(self.buttons, np.uint8)
        return Beat(Move(buttons, self.frames, self.hold), self.depth, self.step)


class Trace(StrictModel):
    """Of a user's ROM, boot ROM and save state, it holds only the hashes."""

    format: str = FORMAT
    version: int = VERSION
    pyboy_version: str
    abi_version: int
    model: str = DMG
    rom_name: str
    rom_sha256: str
    bootrom_sha256: str
    bootrom: Annotated[str, Field(pattern=r"^[0-9a-f]{512}$")] | None
    state_sha256: str | None
    settings: dict[str, int | str | None]
    num_envs: Annotated[int, Field(ge=1)]
    machines: Annotated[list[Annotated[int, Field(ge=0)]], Field(min_length=1)]
    memory: list[str]
    beats: Annotated[list[_Beat], Field(min_length=1)]

    @model_validator(mode="after")
    def _is_whole(self) -> Self:
        last = self.beats[-1]
        if max(self.machines) >= self.num_envs or not last.depth or not last.step:
            raise ValueError("the trace is inconsistent. Record it again")
        for beat in self.beats:
            if (
                len(beat.buttons) not in (1, self.num_envs)
                or len(beat.seen) != (len(self.machines) if beat.depth else 0)
                or not all(_ALWAYS_RECORDED.issubset(seen) for seen in beat.seen)
            ):
                raise ValueError(f"step {beat.step} is incomplete. Record the trace again")
        return self

    def plan(
        self, subject: Subject, build: Build, bootrom: bytes | None, state: bytes | None
    ) -> Plan:
        """What was recorded, given the same ROM, boot ROM and save state."""
        if not 1 <= self.abi_version <= build.layout.version:
            raise GbxError(
                f"The trace names the fields of ABI version {self.abi_version}, and this build "
                f"has version {build.layout.version}. Record it again."
            )
        bootrom = bootrom or bytes.fromhex(self.bootrom or "")
        for option, recorded, given in (
            ("--rom", self.rom_sha256, subject.cartridge.sha256),
            ("--bootrom", self.bootrom_sha256, _sha256(bootrom)),
            ("--state", self.state_sha256, _sha256(state)),
        ):
            if recorded != given:
                remedy = (
                    f"Give the file whose SHA-256 is {recorded}" if recorded else "Leave it out"
                )
                raise GbxError(f"The trace was not recorded with this {option}. {remedy}.")
        beats = [beat.beat() for beat in self.beats]
        windows = tuple(map(Window.parse, self.memory))
        machines = self.num_envs, tuple(self.machines)
        return Plan(subject, build, bootrom, state, *machines, beats, windows, self.settings)

    def save(self, path: Path) -> None:
        write_atomically(path, gzip.compress(self.model_dump_json().encode(), mtime=0))


class Replay:
    """The reference side, read from a trace."""

    def __init__(self, trace: Trace, migrations: Mapping[int, Migration]) -> None:
        self._beats = iter(trace.beats)
        steps = sorted(migrations.items())
        self._migrations = [step for version, step in steps if version > trace.abi_version]

    def advance(self, move: Move) -> None:
        self._seen = next(self._beats).seen

    def observe(self, depth: Depth) -> list[Observation]:
        """Of an array there is only a hash, which cannot be resized."""
        seen: list[Observation] = [{**each} for each in self._seen]
        for step in self._migrations:
            renamed = map(step.rename, seen)
            seen = [{x: each[x] for x in each if x not in step.resized} for each in renamed]
        return seen


def _sha256(data: bytes | None) -> str | None:
    return hashlib.sha256(data).hexdigest() if data else None


def record_trace(plan: Plan, pyboy: Side, with_bootrom: bool) -> Trace:
    recorded = []
    for move, depth, step in plan.with_progress():
        pyboy.advance(move)
        seen = [with_hashes(each) for each in pyboy.observe(depth)] if depth else []
        played = move._asdict() | {"buttons": np.atleast_1d(move.buttons).tolist()}
        recorded.append(_Beat(step=step, depth=depth, seen=seen, **played))
    return Trace(
        pyboy_version=oracle.VERSION,
        abi_version=plan.build.layout.version,
        model=plan.build.layout.model,
        rom_name=plan.subject.name.encode(errors="replace").decode(),
        rom_sha256=plan.subject.cartridge.sha256,
        bootrom_sha256=str(_sha256(plan.bootrom)),
        bootrom=plan.bootrom.hex() if with_bootrom else None,
        state_sha256=_sha256(plan.state),
        settings=plan.settings,
        num_envs=plan.num_envs,
        machines=list(plan.machines),
        memory=[window.name for window in plan.windows],
        beats=recorded,
    )


def load_trace(path: Path) -> Trace:
    remedy = "Record it again with `gbx-harness trace record`."
    try:
        with gzip.open(path) as file:
            text = file.read(MAX_SIZE + 1)
        if len(text) > MAX_SIZE:
            raise GbxError(f"{path} unpacks to over {MAX_SIZE >> 20} MiB. Record fewer steps.")
        content = json.loads(text)
    except (gzip.BadGzipFile, EOFError, zlib.error, ValueError, RecursionError):
        raise GbxError(f"{path} is damaged, or is no trace. {remedy}") from None
    if not isinstance(content, dict) or content.get("format") != FORMAT:
        raise GbxError(f"{path} is no trace. {remedy}")
    if content.get("version") != VERSION:
        raise GbxError(
            f"{path} has trace version {content.get('version')!r:.20}, and this GBxCuLE reads "
            f"version {VERSION}. Upgrade it, or record the trace again."
        )
    return validate_data(Trace, content, str(path))
