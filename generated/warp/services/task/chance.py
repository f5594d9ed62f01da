# Generated from the spec by `gbx-codegen build`. Edit the spec and run that again.
from ...prelude import *

# ---- services/task/chance.py


@wp.func(inline=True)
def scramble(bits: wp.uint64) -> wp.uint64:
    bits = (bits ^ (bits >> wp.uint64(30))) * wp.uint64(0xBF58476D1CE4E5B9)
    bits = (bits ^ (bits >> wp.uint64(27))) * wp.uint64(0x94D049BB133111EB)
    return bits ^ (bits >> wp.uint64(31))


# Machine `i`'s next number, from 0 up to but not including 1.
@wp.func(inline=True)
def draw_chance(counters: Address, i: int) -> wp.float64:
    store_u64(counters, i, load_u64(counters, i) + COUNTER_STRIDE)
    return wp.float64(scramble(load_u64(counters, i)) >> wp.uint64(11)) / TWO_TO_THE_53


@wp.func(inline=True)
def reseed(i: int, chosen: Column, seeds: Address, seeded: Address, counters: Address):
    if (value_at(chosen, i) != 0) and (load_u8(seeded, i) != 0):
        store_u64(counters, i, scramble(load_u64(seeds, i)))
