"""A translated batch beside an interpreted one, and the programs and profiles to try them with."""

import random
from functools import cache
from pathlib import Path

import numpy as np

from gbx_codegen.asm import assemble
from gbxcule import Batch, Hook, Options
from gbxcule.jit.profile import Profile, Sample
from opcode_census import ILLEGAL, SETUP_FRAMES
from runtime.programs import differences, everything, host

INTERPRETED = Options(translate=False)


@cache
def _course():
    source = Path(__file__).with_name("course.asm").read_text()
    return assemble(f"def ILLEGAL equ {ILLEGAL}\n{source}")


def course():
    return _course().cartridge()


def label(name):
    return _course().symbols[name][1]


def course_hooks():
    return [
        Hook(0, label("Overlap"), [label("hDigest")]),
        Hook(0, label("Interrupted") + 20),
        Hook(0, label("Idle.line")),
        Hook(2, 0x4005),
        Hook(0, label("wCode") + 3),
    ]


def interpreter(rom, count=1, **keywords):
    return Batch(rom, count, "cpu", threads=1, **{"options": INTERPRETED} | keywords)


@cache
def profile_of(rom):
    """Every instruction that a few frames of play run, with the areas that they saw."""
    with interpreter(rom, 4) as batch:
        batch.engine.rehearsal = (4, 3)
        batch.step(0, SETUP_FRAMES)
        return batch.profile(coverage=1)


def scrambled(profile, seed, most=250):
    """Wrong in every way: in its counts, areas and bytes, and in where instructions start."""
    rng = random.Random(seed)
    first = rng.randrange(max(len(profile.samples) - most, 1))
    places = sorted(profile.samples)[first:][:most]
    places += [place + 1 for place in rng.sample(places, 20)]
    places += [*range(24), *range(0x3FFA, 0x4002), 0x7FFF, 0x8000, 0xDFFF, 0xFFFF, (1 << 30) - 1]

    def sample(place):
        areas = sum(1 << 16 * pointer + rng.randrange(8) for pointer in [*range(4), *range(2)])
        code = profile.samples[place].code if place in profile.samples else 0
        code = rng.choice([code, code | 1 << 48, rng.getrandbits(24), rng.getrandbits(49)])
        return Sample(place, rng.randrange(100, 200), rng.choice([0, 0, 0, 99]), areas, code)

    return Profile.of(map(sample, places))


def share_interpreted(batch, own):
    """Of the instructions in the program's `own` profile, as far as this batch plays them."""
    batch.engine.rehearsal = (4, 1)
    sampler = batch._translator._own_sampler()
    sampler.clear()
    return sampler.rehearse().runs / own.runs


class Twins:
    """`ours` must equal the interpreter after every call."""

    def __init__(self, ours, **keywords):
        self.ours = ours
        self.batches = ours, interpreter(ours.cartridge.data, ours.num_envs, **keywords)

    def do(self, call):
        results = [call(batch) for batch in self.batches]
        unlike = differences(*map(everything, self.batches))
        assert not unlike, f"{unlike} differ from the interpreter's"
        return results

    def same(self, call):
        ours, theirs = map(host, self.do(call))
        np.testing.assert_equal(ours, theirs)
        return ours

    def play(self, steps, frames, seed=0):
        rng = np.random.default_rng(seed)
        for step in range(steps):
            move = rng.integers(0, 256, self.ours.num_envs), frames, 1, step % 3 < 2
            self.do(lambda batch, move=move: batch.step(*move))
