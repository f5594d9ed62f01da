"""`gbx-harness fusions`: the runs of opcodes that programs execute most."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from itertools import pairwise
from pathlib import Path

import click
import numpy as np
from tqdm import tqdm

from gbx_codegen.analysing.derive import analyse
from gbx_codegen.interpreting.handlers import build_handlers
from gbx_codegen.lowering.sources import load_program
from gbx_codegen.reading.isa import LONGEST_RUN, PREFIXED, Isa
from gbx_common import bundled
from gbxcule import Batch, Options

Run = tuple[int, ...]
Profile = dict[Run, float]  # each block's executions, per instruction of its program

_TRACE_SIZE = 1 << 16
_WARM_UP_STEPS, _SAMPLES, _STEPS_BETWEEN = 30, 8, 10
_ADDED_PER_ROUND = 8
_FEWEST_PROGRAMS = 3


@click.command("fusions")
@click.argument("roms", nargs=-1, required=True, type=click.Path(path_type=Path))
@click.option("--count", type=click.IntRange(1, 4096), default=512, show_default=True)
def command(roms: tuple[Path, ...], count: int) -> None:
    """Print a spec/fusions.yaml made from the opcodes that these ROMs run most."""
    program = load_program(bundled.SPEC)
    enders = {code for code, item in build_handlers(analyse(program)).items() if item.ends_block}
    profiles = [profile(rom, program.isa, enders) for rom in tqdm(roms, disable=None)]
    click.echo(as_yaml(choose_runs(profiles, count), program.isa))


def profile(rom: Path, isa: Isa, block_enders: set[int]) -> Profile:
    """Sample the blocks that a ROM runs under random play."""
    buttons = np.random.default_rng(0)
    blocks: Counter[Run] = Counter()
    with Batch(rom, target="cpu", options=Options(translate=False)) as batch:
        for sample in range(_SAMPLES):
            for _ in range(_STEPS_BETWEEN if sample else _WARM_UP_STEPS):
                batch.step(1 << int(buttons.integers(8)))
            trace = batch.trace(_TRACE_SIZE)
            batch.step(0, frames=3)
            records = trace.records[0, : trace.totals[0], 1:].copy()
            codes = records[:, 0].astype(np.int64)
            batch.trace(0)
            is_prefixed = codes & 0xFF == isa.prefix
            opcodes = np.where(is_prefixed, PREFIXED | codes >> 8 & 0xFF, codes & 0xFF)
            ends = np.flatnonzero(np.isin(opcodes, list(block_enders))) + 1
            listed = opcodes.tolist()
            # Rounds of an idle loop start alike, and are skipped when nothing traces them.
            unlike = {records[a].tobytes(): tuple(listed[a:b]) for a, b in pairwise(ends)}
            blocks.update(unlike.values())
    instructions = sum(len(block) * count for block, count in blocks.items())
    return {block: count / instructions for block, count in blocks.items()}


def _split(block: Run, runs: set[Run]) -> Iterator[Run]:
    """As the host's decoder does: the longest run each time."""
    while block:
        length = next((n for n in range(LONGEST_RUN, 1, -1) if block[:n] in runs), 1)
        yield block[:length]
        block = block[length:]


def choose_runs(profiles: Sequence[Profile], count: int) -> list[Run]:
    """Keep joining the neighbours that save most for their size, above all in many programs."""
    runs: set[Run] = set()
    while len(runs) < count:
        savings: dict[Run, list[float]] = defaultdict(list)
        for blocks in profiles:
            own: dict[Run, float] = defaultdict(float)
            for block, weight in blocks.items():
                for first, second in pairwise(_split(block, runs)):
                    own[first + second] += weight
            for run, saving in own.items():
                savings[run].append(saving**0.5)
        fewest = min(_FEWEST_PROGRAMS, len(profiles))
        shared = [run for run in savings if len(run) <= LONGEST_RUN and len(savings[run]) >= fewest]
        best = sorted(shared, key=lambda run: (-sum(savings[run]) / len(run), run))
        if not best:
            break
        runs.update(best[: min(_ADDED_PER_ROUND, count - len(runs))])
    return sorted(runs)


def as_yaml(runs: Sequence[Run], isa: Isa) -> str:
    lines = [
        "# Runs of opcodes that the cpu target executes as one handler. They change speed alone.",
        "# 0x100 + n is the prefixed opcode n. `gbx-harness fusions` makes this list from ROMs.",
        "runs:" if runs else "runs: []",
    ]
    for run in runs:
        codes = ", ".join(f"0x{code:02X}" for code in run)
        lines.append(f"  - [{codes}]  # {'; '.join(isa.opcodes[code].syntax for code in run)}")
    return "\n".join(lines)
