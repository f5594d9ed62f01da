"""Random numbers, from a counter per machine: SplitMix64."""

from language import Bytes, Words, kernel, u64
from services.columns import Column, value_at

COUNTER_STRIDE = 0x9E3779B97F4A7C15
TWO_TO_THE_53 = 9007199254740992.0


def scramble(bits: u64) -> u64:
    bits = (bits ^ (bits >> 30)) * 0xBF58476D1CE4E5B9
    bits = (bits ^ (bits >> 27)) * 0x94D049BB133111EB
    return bits ^ (bits >> 31)


def draw_chance(counters: Words, i: int) -> float:
    """Machine `i`'s next number, from 0 up to but not including 1."""
    counters[i] = counters[i] + COUNTER_STRIDE
    return float(scramble(counters[i]) >> 11) / TWO_TO_THE_53


@kernel
def reseed(i: int, chosen: Column, seeds: Words, seeded: Bytes, counters: Words) -> None:
    if value_at(chosen, i) != 0 and seeded[i] != 0:
        counters[i] = scramble(seeds[i])
