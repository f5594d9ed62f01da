"""What a launch issued, and sums of that."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable
from dataclasses import dataclass, field
from functools import cached_property
from itertools import accumulate
from typing import NamedTuple, TypeVar

from gbx_harness.sim.ptx import Frame, Instruction

Key = TypeVar("Key", bound=Hashable)


class Counts(NamedTuple):
    """Loads and stores are warp instructions that reached global memory."""

    issues: int = 0
    lanes: int = 0  # summed over the issues
    loads: int = 0
    load_sectors: int = 0
    stores: int = 0
    store_sectors: int = 0

    @classmethod
    def of(cls, name: str, issues: int, lanes: int, accesses: int, sectors: int) -> "Counts":
        if name.startswith("ld"):
            return cls(issues, lanes, loads=accesses, load_sectors=sectors)
        return cls(issues, lanes, stores=accesses, store_sectors=sectors)

    @classmethod
    def total(cls, parts: Iterable["Counts"]) -> "Counts":
        return cls(*map(sum, zip(*parts, strict=True)))

    @property
    def mean_lanes(self) -> float:
        return self.lanes / max(self.issues, 1)

    @property
    def sectors(self) -> int:
        return self.load_sectors + self.store_sectors


class Site(NamedTuple):
    """An instruction, as reached through one path of calls."""

    instruction: Instruction
    callers: tuple[Frame, ...]
    counts: Counts

    @property
    def stack(self) -> list[str]:
        """The PTX functions from the kernel down, and then those inlined into the last."""
        return [frame.function for frame in (*self.callers, *self.instruction.source)]


@dataclass
class Profile:
    """Few launches are looked into, so the sites are listed only when they are asked for."""

    list_sites: Callable[[], list[Site]]
    warp_issues: list[int] = field(default_factory=list)

    @cached_property
    def sites(self) -> list[Site]:
        return self.list_sites()

    @property
    def total(self) -> Counts:
        return Counts.total(site.counts for site in self.sites)

    def by(self, key: Callable[[Site], Key]) -> dict[Key, Counts]:
        """Sums for each key, with the most issues first."""
        groups = defaultdict(list)
        for site in self.sites:
            groups[key(site)].append(site.counts)
        sums = ((name, Counts.total(parts)) for name, parts in groups.items())
        return dict(sorted(sums, key=lambda item: -item[1].issues))

    def covering(self, share: float) -> int:
        """How many distinct instructions account for this share of the issues."""
        issues = [counts.issues for counts in self.by(lambda site: site.instruction).values()]
        wanted = share * sum(issues)
        return next((n for n, total in enumerate(accumulate(issues), 1) if total >= wanted), 0)
