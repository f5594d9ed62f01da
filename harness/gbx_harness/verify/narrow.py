"""Replays a mismatch to find its first frame, and then its instruction."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from itertools import pairwise, zip_longest
from typing import Any, NamedTuple

from gbx_codegen.asm import disassemble
from gbx_codegen.reading.isa import Isa
from gbx_harness.actions import Move
from gbx_harness.verify.observation import (
    REGISTERS,
    Difference,
    Observation,
    cpu_fields,
    differences,
)
from gbx_harness.verify.plan import Depth, Mismatch
from gbx_harness.verify.reference import PyBoyProcess
from gbx_harness.verify.target import TargetSide
from gbxcule.tooling import TraceEntry

# Switching the LCD off and on can make a frame twice its usual 17,556 shortest instructions.
_TRACE_SIZE = 1 << 16
_TAIL_LENGTH = 64
_HALT, _EI, _BREAKPOINT = 0x76, 0xFB, 0xDB
_INTERRUPT_VECTORS = range(0x40, 0x61, 8)
_DISPATCH_CYCLES = 20

Visit = dict[str, Any]  # PyBoy's CPU as an instruction begins


@dataclass(frozen=True)
class Culprit:
    """The instruction after which the CPUs first differ, or the first of `candidates`."""

    bank: int
    pc: int
    text: str
    spec: str | None
    candidates: int
    differences: list[Difference]
    operation: str | None = None  # where the table entries that its family draws on are

    def __str__(self) -> str:
        operation = f"; its operation at {self.operation}" if self.operation else ""
        spec = f" ({self.spec}{operation})" if self.spec else ""
        others = self.candidates - 1
        doubt = f", or one of the next {others}, where PyBoy takes no hooks" if others else ""
        return f"{self.bank:02X}:{self.pc:04X} {self.text}{spec}{doubt}"


@dataclass(frozen=True)
class Narrowing:
    """`frame` counts from 1. `tail` is our last instructions, disassembled."""

    frame: int | None
    differences: list[Difference]
    culprit: Culprit | None
    note: str
    tail: list[str]


class _Frame(NamedTuple):
    """The first frame that differs, the moves before it, and PyBoy after it."""

    history: list[Move]
    move: Move
    ref: Observation
    differences: list[Difference]


def narrow(mismatch: Mismatch, process: PyBoyProcess, isa: Isa) -> Narrowing:
    search = _Search(mismatch, process)
    frame = search.first_frame()
    if frame is None:
        note = "It goes away when stepped one drawn frame at a time: suspect skipped drawing."
        return Narrowing(None, [], None, note, [])
    entries, alone = search.trace(frame)
    number = sum(move.frames for move in frame.history) + 1
    tail = _listing(entries[-_TAIL_LENGTH:], isa)
    result = Narrowing(number, frame.differences, None, "", tail)
    if not differences(frame.ref, alone):
        note = "It goes away with one machine and --no-skip: suspect idle skipping or the layout."
        if mismatch.target.is_translated:
            note = "It goes away in the interpreter: suspect the translator."
        return replace(result, note=note)

    places = _hookable(entries, isa)
    visits = search.pyboy_after(frame.history).ask("follow", sorted(places), frame.move)
    note, cpu = "", {name: frame.ref[name] for name in ("cycles", *REGISTERS)}
    if differences(cpu, process.observe(Depth.VISIBLE)[0]):
        note = "Hooks changed PyBoy's own result in this frame, so the instruction may be wrong."
    suspects, found = _first_departure(entries, places, visits)
    found = found or differences(cpu, alone)
    if not found or not suspects:
        cause = "No instruction ran before it" if found else "The CPUs agree throughout"
        return replace(result, note=f"{cause}: suspect a device, the renderer or a store.")
    culprit = _culprit(entries[suspects.start], len(suspects), found, isa)
    tail = _listing(entries[: suspects.stop][-_TAIL_LENGTH:], isa)
    return replace(result, culprit=culprit, note=note, tail=tail)


class _Search:
    """Neither side can go backwards exactly, so each question replays from the start."""

    def __init__(self, mismatch: Mismatch, process: PyBoyProcess) -> None:
        self.mismatch, self.process, self.plan = mismatch, process, mismatch.plan
        self.machines = [mismatch.machine]
        self.depth = max(beat.depth for beat in self.plan.beats)

    def first_frame(self) -> _Frame | None:
        beats = self.plan.beats[: self.mismatch.beat + 1]
        moves = [beat.move for beat in beats]
        trusted = max((n for n, b in enumerate(beats[:-1], 1) if b.depth is self.depth), default=0)
        found = self._first_differing(moves[:trusted], moves[trusted:])
        return found and self._first_differing(found.history, found.move.frame_by_frame())

    def trace(self, frame: _Frame) -> tuple[list[TraceEntry], Observation]:
        """That frame on a machine of its own, with every instruction run and recorded."""
        with self._ours_after(frame.history) as ours:
            before = ours.batch.get_states(self.machines)
        target = self.mismatch.target.with_options(skip_idle=False, translate=False)
        with TargetSide(target, replace(self.plan, num_envs=1), [0]) as alone:
            alone.batch.set_states(before)
            trace = alone.batch.trace(_TRACE_SIZE)
            alone.advance(Move(frame.move.buttons_of(self.mismatch.machine), 1, 1))
            return trace.entries(0), alone.observe(self.depth)[0]

    def _first_differing(self, history: list[Move], moves: Iterable[Move]) -> _Frame | None:
        history = list(history)
        pyboy = self.pyboy_after(history)
        with self._ours_after(history) as ours:
            for move in moves:
                ours.advance(move)
                pyboy.advance(move)
                (ref,), (dut,) = pyboy.observe(self.depth), ours.observe(self.depth)
                if found := differences(ref, dut):
                    return _Frame(history, move, ref, found)
                history.append(move)
        return None

    def pyboy_after(self, history: list[Move]) -> PyBoyProcess:
        pyboy = self.process.side(self.plan, self.machines)
        for move in history:
            pyboy.advance(move)
        return pyboy

    def _ours_after(self, history: list[Move]) -> TargetSide:
        ours = TargetSide(self.mismatch.target, self.plan, self.machines)
        for move in history:
            ours.advance(move)
        return ours


def _hookable(entries: list[TraceEntry], isa: Isa) -> set[tuple[int, int]]:
    """The traced places where a PyBoy hook, which overwrites an opcode, changes nothing."""
    places, unsafe = set(), set()
    for bank, pc, code in {(entry.bank, entry.pc, entry.code) for entry in entries}:
        _, length = disassemble(code, pc, isa)
        # A hook would replace an operand, or use up EI's delay.
        unsafe |= {(bank, pc + offset) for offset in range(1, length + (code[0] == _EI))}
        in_home_bank = pc < 0x3FFD and bank == 0  # The boot ROM is traced as a bank of its own.
        in_high_bank = 0x4000 <= pc < 0x7FFD and 0 < bank < 0xFF
        if (in_home_bank or in_high_bank) and code[0] not in (_HALT, _BREAKPOINT):
            places.add((bank, pc))
    return places - unsafe


def _first_departure(
    entries: list[TraceEntry], places: set[tuple[int, int]], visits: list[Visit]
) -> tuple[range, list[Difference]]:
    """The entries since the CPUs last agreed, and how they differ then, if they ever do."""
    ran = [now for now, later in zip_longest(visits, visits[1:]) if not _preempted(now, later)]
    hooked = [index for index, entry in enumerate(entries) if (entry.bank, entry.pc) in places]
    agreed = 0
    for (agreed, index), visit in zip(pairwise([0, *hooked]), ran, strict=False):
        if found := differences(visit, cpu_fields(entries[index]._asdict())):
            return range(agreed, index), found
        agreed = index
    return range(agreed, len(entries)), []


def _preempted(visit: Visit, following: Visit | None) -> bool:
    """A hook also fires for an instruction that an interrupt then puts off."""
    return (
        following is not None
        and following["pc"] in _INTERRUPT_VECTORS
        and following["cycles"] - visit["cycles"] == _DISPATCH_CYCLES
        and following["sp"] == (visit["sp"] - 2) & 0xFFFF
    )


def _culprit(entry: TraceEntry, candidates: int, found: list[Difference], isa: Isa) -> Culprit:
    text, _ = disassemble(entry.code, entry.pc, isa)
    opcode = isa.decode(int.from_bytes(entry.code, "little"))
    family = str(opcode.where) if opcode else None
    operation = " and ".join(map(str, opcode.table_entries if opcode else ())) or None
    return Culprit(entry.bank, entry.pc, text, family, candidates, found, operation)


def _listing(entries: list[TraceEntry], isa: Isa) -> list[str]:
    lines = []
    for entry in entries:
        text, length = disassemble(entry.code, entry.pc, isa)
        lines.append(
            f"{entry.cycles:>12}  {entry.bank:02X}:{entry.pc:04X}  "
            f"{entry.code[:length].hex(' ').upper():<8}  {text:<20}  AF={entry.a:02X}{entry.f:02X} "
            f"BC={entry.bc:04X} DE={entry.de:04X} HL={entry.hl:04X} SP={entry.sp:04X}"
        )
    return lines
