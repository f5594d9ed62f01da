"""The instructions of a ROM that are worth translating, and what was seen of them."""

import json
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from gbx_common.atomic import write_atomically
from gbx_common.reading import FilePath

FRAMES = 1 << 16  # that a sample's counts are scaled to
_MOST_PLACES = 12_000
COVERAGE = 0.9997  # of all instructions run


class Sample(NamedTuple):
    """A row of the table in spec/services/profile.py."""

    place: int  # in RAM, with the opcode above its low 32 bits
    runs: int
    resumptions: int
    areas: int
    code: int

    def joined(self, other: "Sample") -> "Sample":
        """Once a place is translated its runs are no longer seen, so the first counts stay."""
        return self._replace(areas=self.areas | other.areas, code=self.code | other.code)


@dataclass(frozen=True)
class Profile:
    """The hot code of a game, from `Batch.profile` and for `Batch.translate`."""

    samples: Mapping[int, Sample] = field(default_factory=dict)  # by place

    @classmethod
    def of(cls, rows: Iterable[Iterable[int]]) -> "Profile":
        return cls({sample.place: sample for sample in map(Sample._make, rows)})

    @property
    def runs(self) -> int:
        return sum(sample.runs for sample in self.samples.values())

    def share_missing(self, seen: "Profile") -> float:
        """Of all instructions, those in `seen` that a translation of this profile would not run."""
        missing = sum(
            sample.runs
            for place, sample in seen.samples.items()
            if (known := self.samples.get(place)) is None or known.joined(sample) != known
        )
        return missing / max(self.runs, seen.runs, 1)

    def with_hot_code_of(self, seen: "Profile", coverage: float = COVERAGE) -> "Profile":
        old = {
            place: known.joined(seen.samples.get(place, known))
            for place, known in self.samples.items()
        }
        new = [each for each in seen.samples.values() if each.place not in old and each.runs]
        new.sort(key=lambda sample: (-sample.runs, sample.place))
        spare = (1 - coverage) * max(self.runs, seen.runs)
        while new and (spare := spare - new[-1].runs) >= 0:
            new.pop()
        # Play has moved on, so it is the least used of the old code that makes room.
        del new[_MOST_PLACES:]
        kept = Profile(old).hottest(_MOST_PLACES - len(new))
        return Profile.of(sorted([*kept.samples.values(), *new]))

    def hottest(self, most: int) -> "Profile":
        return Profile.of(sorted(self.samples.values(), key=lambda sample: -sample.runs)[:most])

    def as_json(self, hooks: Iterable[tuple[int, int]] = (), watch_key: int = 0) -> str:
        samples = sorted(self.samples.values())
        return json.dumps({"samples": samples, "hooks": list(hooks), "watch_key": watch_key})

    def save(self, path: FilePath) -> None:
        """For `gbx-codegen translate --profile`."""
        write_atomically(path, self.as_json().encode())
