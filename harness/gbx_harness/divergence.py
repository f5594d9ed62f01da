"""Estimates how far the lanes of a GPU warp would diverge, from traces of real play.

A warp issues its lanes' first instructions together, then their second, until they rejoin.
A lane with fewer instructions waits, and an issue takes as many turns as it has distinct paths.
Paths differ in cost and the devices are left out, so this ranks designs and predicts no speed.
`gbx_harness.sim` counts what the compiled kernels do issue.
"""

from collections.abc import Hashable, Iterable, Iterator
from dataclasses import dataclass
from functools import cache
from itertools import product

import numpy as np
from numpy.typing import NDArray

from gbx_codegen.lowering.instructions import lower_instructions
from gbx_codegen.lowering.sources import load_program
from gbx_common import bundled
from gbx_common.errors import GbxError
from gbx_harness.actions import FRAMES, HOLD, Buttons, Move
from gbx_harness.bench.tables import Table
from gbxcule import Batch, to_numpy
from gbxcule.hooks import Trace

WARP_WIDTHS = (32, 8, 1)
DATAPATHS = ("switch", "shared")
REJOINS = ("frame", "step")
WAITING = -1
_PREFIXED = 0x100
_MOST_PER_FRAME = 2 * 70224 // 4 + 16  # a frame ends within two frames' cycles

Codes = NDArray[np.int16]


@dataclass(frozen=True)
class Design:
    datapath: str
    rejoin: str
    machines_per_warp: int
    live_lanes: float  # for each issue
    paths: float  # for each issue
    instructions_per_turn: float  # the one over the other


@dataclass(frozen=True)
class Estimate:
    instructions_per_frame: float  # of one machine, without the idle rounds that it skips
    designs: list[Design]

    def table(self) -> str:
        rows = [["Datapath", "Rejoin", "Per warp", "Live lanes", "Paths", "Lanes a path"]]
        for each in self.designs:
            figures = each.live_lanes, each.paths, each.instructions_per_turn
            labels = each.datapath, each.rejoin, str(each.machines_per_warp)
            rows.append([*labels, *(f"{figure:.2f}" for figure in figures)])
        return Table(f"{self.instructions_per_frame:,.0f} instructions a frame", rows, 2).text()


@cache
def _opcode_paths() -> tuple[int, dict[str, Codes]]:
    """The prefix, and the path of each opcode in each datapath. Illegal ones share path 0."""
    program = load_program(bundled.SPEC)
    paths = {name: np.zeros(2 * _PREFIXED, np.int16) for name in DATAPATHS}
    shared: dict[Hashable, int] = {}
    for item in lower_instructions(program):
        # The shared datapath branches only on these; every other choice is a selection.
        branches = item.effect, len(item.reads), len(item.writes)
        paths["shared"][item.opcode.code] = shared.setdefault(branches, len(shared) + 1)
        paths["switch"][item.opcode.code] = item.opcode.code + 1
    return program.isa.prefix, paths


def count_issues(lanes: list[Codes], width: int) -> NDArray[np.int64]:
    """Issues, live lanes and distinct paths, in all, from one rejoin to the next."""
    totals = np.zeros(3, np.int64)
    for first in range(0, len(lanes), width):
        warp = lanes[first : first + width]
        issues = np.full((max(map(len, warp)), 1 + len(warp)), WAITING, np.int16)
        for place, lane in enumerate(warp):
            issues[: len(lane), place] = lane
        # Sorted, each issue begins with a WAITING, and every change after it starts a path.
        issues.sort(axis=1)
        turns = int(np.count_nonzero(np.diff(issues, axis=1)))
        totals += [len(issues), sum(map(len, warp)), turns]
    return totals


def _traced_opcodes(trace: Trace, prefix: int) -> Iterator[Codes]:
    for records, total in zip(to_numpy(trace.records), to_numpy(trace.totals), strict=True):
        code = records[:total, 1]
        first, second = (code & 0xFF).astype(np.int16), (code >> 8 & 0xFF).astype(np.int16)
        yield np.where(first == prefix, _PREFIXED + second, first)


def measure(
    batch: Batch, actions: Iterable[Buttons], frames: int = FRAMES, hold: int = HOLD
) -> Estimate:
    """Play one step for each row of `actions`, and count what each design would issue."""
    prefix, paths = _opcode_paths()
    totals = {key: np.zeros(3, np.int64) for key in product(DATAPATHS, REJOINS, WARP_WIDTHS)}
    trace, steps = batch.trace(_MOST_PER_FRAME), 0
    for buttons in actions:
        by_frame = []
        for move in Move(buttons, frames, hold).frame_by_frame():
            trace.clear()
            batch.step(*move, render=False)
            by_frame.append(list(_traced_opcodes(trace, prefix)))
        whole_step = [np.concatenate(lane) for lane in zip(*by_frame, strict=True)]
        stretches = {"frame": by_frame, "step": [whole_step]}
        for (datapath, rejoin, width), total in totals.items():
            for lanes in stretches[rejoin]:
                total += count_issues([paths[datapath][lane] for lane in lanes], width)
        steps += 1
    batch.trace(0)
    instructions = int(next(iter(totals.values()))[1])
    if not instructions:
        raise GbxError("The machines ran no instruction. Run more steps, or choose another ROM.")
    designs = [
        Design(*key, float(live / issues), float(turns / issues), float(live / turns))
        for key, (issues, live, turns) in totals.items()
    ]
    return Estimate(instructions / (steps * frames * batch.num_envs), designs)
