"""Hooks for any game, in the kind of place where a task would put them."""

from gbxcule.builds import Build
from gbxcule.tooling import FRAMES, ROM_BANK_SIZE, Profile


def choose_hooks(profile: Profile, count: int) -> tuple[tuple[int, int], ...]:
    """Banks and addresses, spread evenly from the rarest hot code to what runs once a frame."""
    banked = int(Build.open().constant("machine.BANKED_PLACES"))
    by_runs = sorted(profile.samples.values(), key=lambda sample: (sample.runs, sample.place))
    candidates = by_runs[: max(sum(sample.runs <= FRAMES for sample in by_runs), count)]
    places = {candidates[len(candidates) * n // count].place for n in range(count) if candidates}

    def located(place: int) -> tuple[int, int]:
        bank, offset = divmod(place - banked, ROM_BANK_SIZE)
        return (0, place) if place < banked else (bank, ROM_BANK_SIZE + offset)

    return tuple(sorted(map(located, places)))
