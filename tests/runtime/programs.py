"""Small cartridges whose behaviour the tests can predict, and ways to compare machines."""

from contextlib import contextmanager
from functools import cache

import numpy as np
import pytest

from gbx_codegen.asm import assemble
from gbx_harness.suite import builtin_rom
from gbxcule import Batch, GbxError, Options, to_numpy
from opcode_census import ILLEGAL

FRAMES, HELD, PRESSED, FUSE, SCRATCH = 0xC000, 0xC001, 0xC002, 0xC003, 0xC100
BOOT_FRAMES = 3

# Once a frame: count it, note the action buttons, scroll by the count, and call into each kind of
# memory. A byte at FUSE leads to an illegal opcode.
_COUNTER = f"""
cartridge_type $1B
ram_banks 4
Main:
    ld a, $C9 :: ld [$C200], a
    ld a, $AA :: ld [$8000], a :: ld [$8003], a
    ld a, "!" :: ldh [$FF01], a
Frame:
    ldh a, [$FF44] :: cp 100
    jr nz, Frame
Counted:
    ld hl, {FRAMES} :: inc [hl]
    ld a, [hl] :: ldh [$FF43], a
    ld a, $10 :: ldh [$FF00], a :: ldh a, [$FF00] :: cpl :: and $0F :: swap a
    ld [{PRESSED}], a
    jr z, .released
    ld hl, {HELD} :: inc [hl]
.released
    ld a, 1 :: ld [$2000], a :: call $4000
    ld a, 2 :: ld [$2000], a :: call $4000 :: call $4000
    call $C200
    ld b, 50
Countdown:
    dec b
    jr nz, Countdown
    ld a, [{FUSE}] :: and a
    jr z, Frame
Fault:
    db {ILLEGAL}
bank 1
    ret
bank 2
    nop :: ret
"""


@cache
def _counter():
    return assemble(_COUNTER)


@cache
def counter_rom():
    return _counter().cartridge()


def label(name):
    return _counter().symbols[name][1]


suite_rom = cache(builtin_rom)


def host(array):
    """A copy, since a later step may overwrite the original."""
    return to_numpy(array).copy()


def byte(batch, address):
    return host(batch.read(address))[:, 0].tolist()


@contextmanager
def found_late(batch, cause):
    """A kernel finds this error, so a GPU may not have raised it until it has been waited for."""
    with pytest.raises(GbxError, match=cause):
        yield
        batch.synchronize()


def everything(batch):
    return batch.get_states() | {"shown": host(batch.screen)}


def rows(states, chosen):
    return {name: values[chosen] for name, values in states.items()}


def differences(ours, theirs):
    assert ours.keys() == theirs.keys()
    return [name for name in ours if not np.array_equal(ours[name], theirs[name])]


def count_on(snapshot, frames):
    """For another process to call."""
    with Batch(counter_rom(), len(snapshot), "cpu") as batch:
        batch.restore(snapshot)
        batch.step(0, frames)
        return batch.snapshot()


def play(batch, seed, steps=3, frames=5):
    rng = np.random.default_rng(seed)
    for _ in range(steps):
        batch.step(rng.integers(0, 256, batch.num_envs), frames, int(rng.integers(frames + 1)))


def unusual_options(target):
    """The datapath and the layout that a GPU target does not choose, both in one compile."""
    usual = Options().for_target(target)
    return Options(
        datapath="shared" if usual.datapath == "switch" else "switch",
        layout="contiguous" if usual.layout == "interleaved" else "interleaved",
    )
