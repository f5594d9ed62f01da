"""What a task file may hold. docs/tasks.md describes each key."""

import os
import re
from typing import Annotated, Any, Literal, Self

from pydantic import BeforeValidator, FailFast, Field, PlainValidator, StrictBool, model_validator

from gbx_common.models import Integer, StrictModel, parse_integer
from gbx_common.yaml_tree import TextWithLines
from gbxcule import Button, Snapshot
from gbxcule.task.chords import Buttons
from gbxcule.task.expressions import without_comments

MAX_SCRIPT_FRAMES = 1_000_000


def _file(value: object) -> str | bytes:
    if isinstance(value, bytes | bytearray | memoryview):
        return bytes(value)
    if isinstance(value, str | os.PathLike):
        return os.fsdecode(value)
    raise ValueError(f"Expected a file's path, but found {value!r:.60}")


def _state(value: object) -> str | bytes | Snapshot:
    return value if isinstance(value, Snapshot) else _file(value)


def _expression(value: object) -> str:
    if isinstance(value, TextWithLines):
        return without_comments(value.lines)
    if isinstance(value, str | int | float):
        return str(value)
    raise ValueError(f'Expected an expression such as "delta(score)", but found {value!r:.60}')


def _place(value: object) -> str:
    return value if isinstance(value, str) else hex(parse_integer(value))


def _chance(value: object) -> object:
    if isinstance(value, bool):
        raise ValueError("Expected a chance from 0 to 1, such as 0.25")
    return value


def _lower(value: object) -> object:
    return value.strip().lower() if isinstance(value, str) else value


def _listed(value: object) -> object:
    return [value] if isinstance(value, str | bytes | os.PathLike | Snapshot) else value


def _or_only(key: str) -> BeforeValidator:
    """Lets a mapping that needs one key be written as just that key's value."""

    def expand(value: object) -> object:
        return value if isinstance(value, dict | StrictModel) else {key: value}

    return BeforeValidator(expand)


File = Annotated[str | bytes, PlainValidator(_file)]
State = Annotated[str | bytes | Snapshot, PlainValidator(_state)]
Expression = Annotated[str, BeforeValidator(_expression)]
Place = Annotated[str, BeforeValidator(_place)]
ScriptFrame = Annotated[Integer, Field(ge=0, le=MAX_SCRIPT_FRAMES)]
FixedType = Literal["u8", "i8", "u16le", "u16be", "i16le", "i16be"]
VariableType = Literal[FixedType, "le", "be", "bcd", "bcd_le", "digits", "digits_le", "bit_count"]
ObservationType = Literal[
    "screen", "mean", "stride", "packed", "rgb", "rgb_half", "features", "ram", "none"
]


class Start(StrictModel):
    """Where episodes begin: power-on or `states`, then the script, then some idle frames."""

    states: Annotated[tuple[State, ...], FailFast(), BeforeValidator(_listed)] = ()
    battery: File | None = None
    frames: ScriptFrame = 0
    presses: Annotated[tuple[tuple[ScriptFrame, Buttons], ...], FailFast()] = ()
    hold: Annotated[ScriptFrame, Field(ge=1)] = 8
    noops: Annotated[Integer, Field(ge=0, le=1000)] = 0
    noops_at: ScriptFrame | None = None

    @model_validator(mode="after")
    def _presses_fit(self) -> Self:
        if self.noops_at is not None and not (self.noops and self.noops_at <= self.frames):
            raise ValueError(
                f"`noops_at` needs `noops`, and a frame within the script's {self.frames}"
            )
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
    type: Annotated[VariableType, BeforeValidator(_lower)] = "u8"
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

    over: Annotated[
        tuple[str, ...], FailFast(), BeforeValidator(_listed), Field(min_length=1, max_length=16)
    ]
    capacity: Annotated[Integer, Field(ge=1, le=1 << 20)] = 4096
    keep: StrictBool = False


class Observation(StrictModel):
    type: Annotated[ObservationType, BeforeValidator(_lower)]
    stack: Annotated[Integer, Field(ge=1, le=64)] | None = None
    values: Annotated[tuple[Expression, ...], FailFast(), Field(max_length=1024)] = ()
    at: Place | None = None
    length: Annotated[Integer, Field(ge=1, le=0x2000)] | None = None

    @model_validator(mode="after")
    def _keys_agree(self) -> Self:
        for key, owner in {"values": "features", "at": "ram", "length": "ram"}.items():
            given = bool(getattr(self, key))
            if self.type == owner and not given:
                raise ValueError(f"A {owner} observation needs `{key}`. Add it")
            if self.type != owner and given:
                raise ValueError(f"`{key}` goes with `type: {owner}`. Remove it")
        if self.stack and not self.shows_pixels:
            raise ValueError("Only pixels can be stacked. Remove `stack`; features can use prev()")
        return self

    @property
    def shows_pixels(self) -> bool:
        return self.type not in ("features", "ram", "none")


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
    sha256: Annotated[str | None, BeforeValidator(_sha256)] = None
    model: Annotated[Literal["dmg", "cgb", "auto"] | None, BeforeValidator(_lower)] = None
    bootrom: File | None = None
    symbols: File | None = None
    start: Start = Start()

    actions: Annotated[tuple[Buttons, ...], FailFast(), Field(min_length=1, max_length=256)] = (
        0,
        *map(int, Button),
    )
    frames: Annotated[Integer, Field(ge=1, le=3600)] = 24
    hold: Annotated[Integer, Field(ge=0, le=3600)] = 8
    sticky_actions: Annotated[float, Field(ge=0, le=1), BeforeValidator(_chance)] = 0.0

    variables: Annotated[dict[str, Annotated[Variable, _or_only("at")]], Field(max_length=1024)] = (
        Field(default_factory=dict)
    )
    novelty: Annotated[Novelty, _or_only("over")] | None = None
    reward: Expression = "0"
    rewards: Annotated[dict[str, Expression], Field(min_length=1, max_length=256)] | None = None
    terminated: Expression = "false"
    max_steps: Annotated[Integer, Field(ge=1, le=(1 << 31) - 1)] | None = None

    observation: ShortObservation | None = None
    observations: (
        Annotated[dict[str, ShortObservation], Field(min_length=1, max_length=16)] | None
    ) = None
