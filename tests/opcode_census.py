"""Which opcodes a stretch of play runs, so that a test can show that it reached them all."""

import numpy as np

from gbx_codegen.reading.isa import load_isa
from gbx_harness.oracle import ILLEGAL_OPCODES
from gbxcule import Batch

PREFIX = 0xCB
# Those that no one has added to the spec, so that adding one breaks no test.
UNUSED = sorted(ILLEGAL_OPCODES - load_isa().opcodes.keys())
ILLEGAL = UNUSED[-1]
# The Game Boy's 500. One after the prefix counts from 0x100.
ALL_OPCODES = frozenset(range(0x200)) - ILLEGAL_OPCODES - {PREFIX}
# The boot ROM, and then the scene that a random program draws before its first case.
SETUP_FRAMES = 8
_MOST_PER_FRAME = 2 * 70224 // 4


def opcodes_run(batch, moves):
    """Plays the moves on a batch of the cpu target. It is traced, so compare no results with it."""
    trace, seen = batch.trace(_MOST_PER_FRAME), set()
    for move in moves:
        for frame in move.frame_by_frame():
            trace.clear()
            batch.step(*frame, render=False)
            for records, total in zip(trace.records, trace.totals, strict=True):
                first, second = (records[:total, 1] >> shift & 0xFF for shift in (0, 8))
                seen.update(np.unique(np.where(first == PREFIX, 0x100 + second, first)).tolist())
    return seen


def past_setup(rom):
    """A snapshot of one of our test ROMs, as it begins its random cases."""
    with Batch(rom, 1, "cpu") as batch:
        batch.step(0, SETUP_FRAMES)
        return batch.snapshot()
