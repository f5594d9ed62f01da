"""What a task file may hold. docs/tasks.md describes each key."""

import os
import re
from functools import reduce
from operator import or_
from typing import Annotated, Any, Literal, NamedTuple, Self

from pydantic import (
    BeforeValidator,
    Discriminator,
    Field,
    PlainValidator,
    StrictBool,
    Tag,
    model_validator,
)

from gbx_common.models import Integer, StrictModel
from gbxcule.buttons import Button
from gbxcule.snapshot import Snapshot
from gbxcule.task.observations import Observation
from gbxcule.task.values import Buttons, Expression, Place, Several, lower

FRAMES_PER_SECOND = 4_194_304 / 70_224
MAX_SCRIPT_FRAMES = 1_000_000
MAX_FRAMES = 3600  # of an action
KERNEL_MARK = "_kernel_"  # begins the name that stands for a kernel in place of an expression


def _file(value: object) -> str | bytes:
    if isinstance(value, bytes | bytearray | memoryview):
        return bytes(value)
    if isinstance(value, str | os.PathLike):
        return os.fsdecode(value)
    raise ValueError(f"Expected a file's path, but found {value!r:.60}")


def _state(value: object) -> str | bytes | Snapshot:
    return value if isinstance(value, Snapshot) else _file(value)


def _chance(value: object) -> object:
    if isinstance(value, bool):
        raise ValueError("Expected a factor or a chance from 0 to 1, such as 0.25")
    return value


def _listed(value: object) -> object:
    return [value] if isinstance(value, str | bytes | os.PathLike | Snapshot) else value


def _one_or_list(value: object) -> object:
    return value if isinstance(value, list | tuple) else [value]


def _or_only(key: str) -> BeforeValidator:
    """Lets a mapping that needs one key be written as just that key's value."""

    def expand(value: object) -> object:
        return value if isinstance(value, dict | StrictModel) else {key: value}

    return BeforeValidator(expand)


File = Annotated[str | bytes, PlainValidator(_file)]
State = Annotated[str | bytes | Snapshot, PlainValidator(_state)]
ScriptFrame = Annotated[Integer, Field(ge=0, le=MAX_SCRIPT_FRAMES)]
FixedType = Literal["u8", "i8", "u16le", "u16be", "i16le", "i16be"]
VariableType = Literal[FixedType, "le", "be", "bcd", "bcd_le", "digits", "digits_le", "bit_count"]
Frames = Annotated[Integer, Field(ge=1, le=MAX_FRAMES)]
Hold = Annotated[Integer, Field(ge=0, le=MAX_FRAMES)]
Fraction = Annotated[float, Field(ge=0, le=1), BeforeValidator(_chance)]
_Bytes = Annotated[
    Several[Expression], BeforeValidator(_one_or_list), Field(min_length=1, max_length=256)
]
Writes = Annotated[dict[Place, _Bytes], Field(max_length=256)]  # from each place on


class Start(StrictModel):
    """Where episodes begin: power-on or `states`, then the script, then some idle frames."""

    states: Annotated[Several[State], BeforeValidator(_listed)] = ()
    battery: File | None = None
    frames: ScriptFrame = 0
    presses: Several[tuple[ScriptFrame, Buttons]] = ()
    hold: Annotated[ScriptFrame, Field(ge=1)] = 8
    noops: Annotated[Integer, Field(ge=0, le=1000)] = 0
    noops_at: ScriptFrame | None = None

    @model_validator(mode="after")
    def _presses_fit(self) -> Self:
        if (self.noops_at or 0) > self.frames:
            raise ValueError(f"`noops_at` is after the script's {self.frames} frames. Lower it")
        for frame, _ in self.presses:
            if frame >= self.frames:
                raise ValueError(
                    f"The press at frame {frame} comes after the script's {self.frames} frames. "
                    "Raise `frames`"
                )
        return self


class Variable(StrictModel):
    """A number in RAM, or one computed from the variables above it."""

    at: Place | None = None
    type: Annotated[VariableType, BeforeValidator(lower)] = "u8"
    length: Annotated[Integer, Field(ge=1, le=0x2000)] | None = None
    bit: Annotated[Integer, Field(ge=0, le=7)] | None = None
    zero: Annotated[Integer, Field(ge=0, le=0xFF)] | None = None
    value: Expression | None = None

    @model_validator(mode="after")
    def _keys_agree(self) -> Self:
        if (self.at is None) == (self.value is None):
            raise ValueError("Give either `at`, a place in RAM, or `value`, an expression")
        if self.value is not None and (self.type, self.length, self.bit) != ("u8", None, None):
            raise ValueError("`type`, `length` and `bit` go with `at`, not `value`. Remove them")
        if self.bit is not None and self.type != "u8":
            raise ValueError(f"`bit` picks from one byte. Remove it, or `type: {self.type}`")
        if self.length is not None and self.type[0] in "ui":
            raise ValueError(
                f"A {self.type} has a fixed length. Remove `length`, or set `type` to "
                "le, be, bcd, bcd_le, digits, digits_le or bit_count"
            )
        is_digits = self.type.startswith("digits")
        if self.zero is not None and not is_digits:
            raise ValueError("`zero` goes with `type: digits` or `digits_le`. Remove it")
        longest = 15 if is_digits else 6  # that a float64 holds exactly
        if self.size > longest and self.type != "bit_count":
            raise ValueError(f"A number is at most {longest} bytes long. Lower `length`")
        return self

    @property
    def size(self) -> int:
        return 2 if "16" in self.type else self.length or 1


class Novelty(StrictModel):
    """Counts each machine's visits to each cell: one combination of the variables `over`."""

    over: Annotated[Several[str], BeforeValidator(_listed), Field(min_length=1, max_length=16)]
    capacity: Annotated[Integer, Field(ge=1, le=1 << 20)] | None = None
    keep: StrictBool = False
    when: Expression | None = None
    decay: Fraction = 1.0
    floor: Fraction = 0.0

    @model_validator(mode="after")
    def _keys_agree(self) -> Self:
        if self.floor and self.decay == 1:
            raise ValueError("`floor` is where `decay` stops. Add that, or remove it")
        return self


class Timed(NamedTuple):
    buttons: int
    frames: int
    hold: int


class Press(StrictModel):
    press: Buttons
    frames: Frames | None = None
    hold: Hold | None = None
    times: Annotated[Integer, Field(ge=1, le=64)] = 1


class Presses(StrictModel):
    sequence: Several[Annotated[Press, _or_only("press")]] = Field(min_length=1, max_length=64)


def _kind_of_action(value: object) -> str:
    if isinstance(value, Presses) or (isinstance(value, dict) and "sequence" in value):
        return "Presses"
    return "Press" if isinstance(value, dict | Press) else "Buttons"


Action = Annotated[
    Annotated[Buttons, Tag("Buttons")]
    | Annotated[Press, Tag("Press")]
    | Annotated[Presses, Tag("Presses")],
    Discriminator(_kind_of_action),
]


def timed(action: int | Press | Presses, frames: int, hold: int) -> list[Timed]:
    """Its presses, with these lengths where it gives none."""
    if isinstance(action, int):
        return [Timed(action, frames, hold)]
    return [
        Timed(each.press, each.frames or frames, hold if each.hold is None else each.hold)
        for each in (action.sequence if isinstance(action, Presses) else [action])
        for _ in range(each.times)
    ]


Chords = Annotated[Several[Buttons], Field(min_length=1, max_length=256)]


class MultiBinary(StrictModel):
    """An action is a row of 0 and 1, with a place for each of `buttons`."""

    buttons: Annotated[Several[Buttons], Field(min_length=1, max_length=12)]
    groups: Annotated[Several[Chords], Field(max_length=8)] = ()

    @property
    def actions(self) -> tuple[int, ...]:
        """What each row presses, by its value as a binary number whose first place is lowest."""
        chords = [0]
        for button in self.buttons:
            chords += [each | button for each in chords]
        return tuple(map(self._allowed, chords))

    def _allowed(self, chord: int) -> int:
        if not self.groups:
            return chord
        parts = ((chord & reduce(or_, group), group) for group in self.groups)
        return reduce(or_, (part for part, group in parts if part in group), 0)


class TaskHook(StrictModel):
    """Hit just before the instruction `at` runs."""

    at: Place
    capture: Annotated[dict[str, Place], Field(max_length=64)] = Field(default_factory=dict)
    write: Writes = Field(default_factory=dict)
    when: Expression | None = None

    @model_validator(mode="after")
    def _keys_agree(self) -> Self:
        if self.when is not None and not self.write:
            raise ValueError("`when` says whether to `write`. Every hit counts, so remove it")
        return self


class Rule(StrictModel):
    when: Expression | None = None
    write: Writes = Field(default_factory=dict)
    press: Action | None = None
    frames: Frames | None = None
    hold: Hold | None = None
    until: Expression | None = None
    limit: Annotated[Integer, Field(ge=1, le=1000)] | None = None

    @model_validator(mode="after")
    def _keys_agree(self) -> Self:
        if self.press is None and not self.write and not (self.when or "").startswith(KERNEL_MARK):
            raise ValueError("A rule needs `write` or `press`. To wait, give `press: none`")
        for key in ("frames", "hold", "until", "limit") if self.press is None else ():
            if getattr(self, key) is not None:
                raise ValueError(f"`{key}` goes with `press`. Add that, or remove it")
        if self.until is not None and self.limit is None:
            raise ValueError("`until` may never hold. Add `limit`, the most times to press")
        return self


ShortVariable = Annotated[Variable, _or_only("at")]
ShortNovelty = Annotated[Novelty, _or_only("over")]
ShortHook = Annotated[TaskHook, _or_only("at")]
ShortObservation = Annotated[Observation, _or_only("type")]


def _sha256(value: Any) -> Any:
    if isinstance(value, str) and not re.fullmatch(r"[0-9a-f]{64}", value := value.strip().lower()):
        raise ValueError("A SHA-256 is 64 hexadecimal digits. Copy it from `sha256sum ROM`")
    return value


class Game(StrictModel):
    """Whose game it is, and where to get it."""

    title: str
    genre: str | None = None
    author: str | None = None
    licence: str | None = None
    source: str | None = None
    download: str | None = None


class Settings(StrictModel):
    name: Annotated[str, Field(min_length=1, max_length=200)] | None = None
    game: Game | None = None
    rom: File | None = None
    patch: Annotated[Several[File], BeforeValidator(_listed)] = ()
    sha256: Annotated[str | None, BeforeValidator(_sha256)] = None
    model: Annotated[Literal["dmg", "cgb", "auto"] | None, BeforeValidator(lower)] = None
    bootrom: File | None = None
    symbols: File | None = None
    start: Start = Start()

    actions: Several[Action] = Field((0, *map(int, Button)), min_length=1, max_length=256)
    multi_binary: Annotated[MultiBinary, _or_only("buttons")] | None = None
    frames: Frames = 24
    hold: Hold = 8
    sticky_actions: Fraction = 0.0

    variables: dict[str, ShortVariable] = Field(default_factory=dict, max_length=1024)
    novelty: ShortNovelty | None = None
    novelties: Annotated[dict[str, ShortNovelty], Field(min_length=1, max_length=64)] | None = None
    hooks: dict[str, ShortHook] = Field(default_factory=dict, max_length=256)
    rules: Annotated[dict[str, Rule], Field(max_length=256)] = Field(default_factory=dict)
    reward: Expression = "0"
    rewards: Annotated[dict[str, Expression], Field(min_length=1, max_length=256)] | None = None
    terminated: Expression = "false"
    max_steps: Annotated[Integer, Field(ge=1, le=(1 << 31) - 1)] | None = None

    observation: ShortObservation | None = None
    observations: dict[str, ShortObservation] | None = Field(None, min_length=1, max_length=64)

    @property
    def presses(self) -> list[list[Timed]]:
        """Those of each action."""
        return [timed(action, self.frames, self.hold) for action in self.actions]

    @property
    def has_sequences(self) -> bool:
        return not all(isinstance(action, int) for action in self.actions)

    @property
    def first_buttons(self) -> list[int]:
        """What each action presses first."""
        return [presses[0].buttons for presses in self.presses]

    def presses_of(self, rule: Rule) -> list[Timed]:
        hold = self.hold if rule.hold is None else rule.hold
        return [] if rule.press is None else timed(rule.press, rule.frames or self.frames, hold)
