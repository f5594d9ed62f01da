"""The ladder's lowest rung: the least that a step can do, to time the launch alone."""

from language import Ints, kernel


@kernel
def count_step(index: int, counts: Ints) -> None:
    counts[index] += 1
