"""What stable-retro's data.json, scenario.json and metadata.json hold."""

from collections.abc import Iterator
from typing import Annotated, Any, Literal

from pydantic import BaseModel, ConfigDict, Field

from gbx_common.models import Integer

# As expressions, of what is measured and the reference.
OPERATIONS = {
    "equal": "{x} == {reference}",
    "negative-equal": "-{x} == {reference}",
    "not-equal": "{x} != {reference}",
    "less-than": "{x} < {reference}",
    "greater-than": "{x} > {reference}",
    "less-or-equal": "{x} <= {reference}",
    "greater-or-equal": "{x} >= {reference}",
    "nonzero": "{x} != 0",
    "zero": "{x} == 0",
    "negative": "{x} < 0",
    "positive": "{x} > 0",
    "sign": "clip({x}, -1, 1)",
}
# By their bits in stable-retro, which set the order of its actions.
BUTTONS = ("B", "SELECT", "START", "UP", "DOWN", "LEFT", "RIGHT", "A")

ButtonName = Literal[BUTTONS]  # type: ignore[valid-type]
Measurement = Literal["absolute", "delta"]
ActionGroup = Annotated[list[list[ButtonName]], Field(min_length=1)]


class Part(BaseModel):
    """Keeps the keys that it does not know, as stable-retro passes over them too."""

    model_config = ConfigDict(extra="allow", frozen=True, allow_inf_nan=False)


class Variable(Part):
    address: Integer
    type: str
    mask: Integer | None = None


class Data(Part):
    info: dict[str, Variable]


class Condition(Part):
    measurement: Measurement = "absolute"
    op: Literal[tuple(OPERATIONS)] | None = None  # type: ignore[valid-type]
    reference: Annotated[Integer, Field(ge=-(1 << 53), le=1 << 53)] = 0


class Term(Condition):
    measurement: Measurement = "delta"
    reward: float = 0
    penalty: float = 0


class Reward(Part):
    variables: dict[str, Term] = Field(default_factory=dict)
    time: Term | None = None
    script: str | None = None


class DoneNode(Part):
    condition: Literal["any", "all"] = "any"
    variables: dict[str, Condition] = Field(default_factory=dict)
    nodes: dict[str, "DoneNode"] = Field(default_factory=dict)


class Done(DoneNode):
    script: str | None = None


class Scenario(Part):
    reward: Reward = Reward()
    rewards: list[Reward] = Field(default_factory=list)
    done: Done = Done()
    actions: list[ActionGroup] = Field(default_factory=list)
    scripts: list[str] = Field(default_factory=list)
    crop: list[Integer] = Field(default_factory=list)


class Metadata(Part):
    default_state: str | None = None
    default_player_state: list[str] = Field(default_factory=list)


def unknown_keys(part: Any, path: str = "") -> Iterator[str]:
    if isinstance(part, Part):
        yield from (path + key for key in part.model_extra or ())
        part = {name: getattr(part, name) for name in type(part).model_fields}
    if isinstance(part, dict | list):
        for key, each in part.items() if isinstance(part, dict) else enumerate(part):
            yield from unknown_keys(each, f"{path}{key}.")
