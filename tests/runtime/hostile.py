"""Random ROMs, and mutated snapshots and PyBoy states. test_sanitizers.py runs this under ASan.

For a long run, with its environment:  python -m runtime.hostile cupy --rounds 1000
"""

import argparse
import contextlib
import random
import warnings

import numpy as np

from files import samples
from files.fuzz import mutate
from gbxcule import Batch, GbxError, Hook, Options, Snapshot
from runtime.programs import differences, everything, rows, suite_rom

ILLEGAL = bytes.fromhex("D3 DB DD E3 E4 EB EC ED F4 FC FD")
# Loads and stores at FF00 and up, which is where the devices are.
MORE_PORTS = bytes.maketrans(ILLEGAL, bytes.fromhex("E0 E0 E0 E0 E0 E2 E2 F0 F0 EA EA"))
KINDS = [0x00, 0x03, 0x06, 0x09, 0x10, 0x13, 0x1B, 0x1E]
BUSY = ["sound", "clock", "dma", "stat", "window", "mbc1_large", "mbc2", "polling"]
VICTIMS, NEIGHBOURS = [1, 2, 4, 5], [0, 3, 6]
# A frame ends by two frames' cycles, give or take the last instruction and an interrupt.
LONGEST_FRAME = 2 * 70224 + 64


def random_rom(rng):
    banks = rng.choice([2, 4, 8, 64])
    code = rng.randbytes(banks * 0x4000).translate(MORE_PORTS)
    header = dict(enumerate(b"NOISE".ljust(16, b"\0"), 0x134))
    header |= {
        0x147: rng.choice(KINDS),
        0x148: banks.bit_length() - 2,
        0x149: rng.choice([0, 2, 3, 4]),
    }
    return samples.with_header(code, header)


def mutated_snapshot(batch, rng):
    """Values that pass the range checks, in combinations that no program could reach."""
    states = batch.get_states(VICTIMS)
    for name, field in batch.layout.fields.items():
        if field.scratch or name == "fault":
            continue
        for values in states[name].reshape(len(VICTIMS), -1):
            if rng.random() < 0.3 and len(values) > 32:
                values[:] = np.frombuffer(
                    rng.randbytes(len(values)).translate(MORE_PORTS), np.uint8
                )
            elif rng.random() < 0.2 and len(values) <= 32:
                low, high = field.low, field.high
                values[:] = [rng.choice([low, high, rng.randint(low, high)]) for _ in values]
    return Snapshot(batch.cartridge.sha256, batch.layout.version, states)


def run_victims(batch, rng):
    before, frames = everything(batch), rng.randint(1, 3)
    batch.write(
        rng.choice([0xA000, 0xFE00, 0xFF00]) + rng.randrange(256), rng.randrange(256), VICTIMS
    )
    batch.step(rng.randrange(256), frames, 1, rng.random() < 0.8, VICTIMS)
    batch.read(0x7F00, 0x8100)
    after = everything(batch)
    assert not differences(rows(after, NEIGHBOURS), rows(before, NEIGHBOURS))
    assert (after["cycles"] - before["cycles"] <= frames * LONGEST_FRAME).all()
    assert after["shown"].max() <= 3
    return int((after["cycles"] != before["cycles"]).sum())


def one_round(target, seed):
    rng = random.Random(seed)
    rom = suite_rom(BUSY[seed // 2 % len(BUSY)]) if seed % 2 else random_rom(rng)
    options = Options(plain_scheduler=rng.random() < 0.2)
    with Batch(rom, 7, target, "cpu", threads=1, options=options) as batch:
        batch.step(0, 3)
        if seed % 3 == 0:
            batch.set_hooks([Hook(0, rng.randrange(0x4000), [0xA000, 0xFFFE]) for _ in range(9)], 2)
            batch.trace(5)
        moved, start = run_victims(batch, rng), batch.snapshot()
        for _ in range(3):
            batch.restore(start)
            batch.restore(mutated_snapshot(batch, rng), VICTIMS)
            moved += run_victims(batch, rng) + run_victims(batch, rng)
        batch.restore(start)
        state = batch.export_pyboy_state(0)
        for victim in VICTIMS:
            with contextlib.suppress(GbxError):
                batch.load_pyboy_state(mutate(state, rng, is_text=False), victim)
        return moved + run_victims(batch, rng)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("target", choices=["cpu", "cupy"])
    parser.add_argument("--rounds", type=int, default=16)
    arguments = parser.parse_args()
    warnings.simplefilter("ignore")
    moved = 0
    for seed in range(arguments.rounds):
        print("seed", seed, flush=True)
        moved += one_round(arguments.target, seed)
    assert moved > 10 * arguments.rounds, "too few machines ran for this to show anything"
    print("survived")


if __name__ == "__main__":
    main()
