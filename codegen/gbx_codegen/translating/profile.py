"""What a batch saw a ROM do. It steers the translator, and no result depends on it."""

from pathlib import Path
from typing import Annotated, NamedTuple

from pydantic import Field, ValidationError

from gbx_common.documents import read_text
from gbx_common.errors import GbxError
from gbx_common.models import Integer, StrictModel

_AREA_BITS = 16
_POINTERS = 4
_CODE_BITS = 24
_PLACE = (1 << 30) - 1
_CODE = (1 << _CODE_BITS) - 1

_Word = Annotated[Integer, Field(ge=0, lt=1 << 64)]
_Place = Annotated[Integer, Field(ge=0, le=_PLACE)]


class Sample(NamedTuple):
    """One place's row of the table in spec/services/profile.py."""

    key: Annotated[Integer, Field(ge=0, lt=1 << 40)]
    runs: _Word
    resumptions: _Word  # runs that came straight after the scheduler
    areas: _Word
    code: _Word

    @property
    def place(self) -> int:
        """In RAM it has a row for each opcode that was run there."""
        return self.key & _PLACE

    def areas_of(self, pointer: int) -> int:
        """As bits, for the CPU's 16-bit register of this number."""
        if pointer >= _POINTERS:
            return 0
        return self.areas >> _AREA_BITS * (_POINTERS - 1 - pointer) & (1 << _AREA_BITS) - 1

    @property
    def bytes_seen(self) -> int:
        return self.code & _CODE

    @property
    def bits_that_varied(self) -> int:
        return self.code & self.code >> _CODE_BITS & _CODE

    @property
    def was_idle(self) -> bool:
        return bool(self.code >> 2 * _CODE_BITS & 1)


class Profile(StrictModel):
    """`hooks` are banks and addresses whose instructions are left to the interpreter."""

    samples: list[Sample] = Field(default_factory=list)
    hooks: list[tuple[_Place, _Place]] = Field(default_factory=list)
    watch_key: Annotated[Integer, Field(ge=0, lt=1 << 31)] = 0

    def hottest(self, most: int) -> "Profile":
        ranked = sorted(self.samples, key=lambda sample: (-sample.runs, sample.key))
        return self.model_copy(update={"samples": ranked[:most]})


def read_profile(path: Path) -> Profile:
    try:
        return Profile.model_validate_json(read_text(path))
    except ValidationError as error:
        cause = error.errors()[0]["msg"]
        raise GbxError(f"{path} is no profile: {cause}. Save one with batch.profile().") from None
