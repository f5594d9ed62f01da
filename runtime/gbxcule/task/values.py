"""Buttons, expressions and places, as people write them in task files and action logs."""

import re
from typing import Annotated, TypeVar

from pydantic import BeforeValidator, FailFast

from gbx_common.errors import suggestion
from gbx_common.reading import parse_integer
from gbx_common.yaml_tree import TextWithLines
from gbxcule.buttons import Button
from gbxcule.task.expressions import without_comments

_MASKS = {"none": 0, "noop": 0} | {
    name.lower(): int(button) for name, button in Button.__members__.items()
}


def parse_buttons(value: object) -> int:
    """A bit mask, from one or from names: `a`, `A+Right`, `[a, right]` or `none`."""
    if value is None:
        return 0
    if isinstance(value, list | tuple):
        _check_chord(value)
        mask = 0
        for each in value:
            mask |= parse_buttons(each)
        return mask
    if isinstance(value, str) and _is_named(value):
        return sum({_mask_of(name.strip()) for name in value.split("+")})
    if isinstance(value, bool) or not 0 <= (mask := parse_integer(value)) <= 0xFF:
        raise ValueError(f"{value!s:.60} is no button mask. Use 0 to 255, or names such as a+right")
    return mask


def _mask_of(name: str) -> int:
    if name.lower() not in _MASKS:
        raise ValueError(
            f"Unknown button: {name!r:.60} is no button of a Game Boy. {suggestion(name, _MASKS)}"
        )
    return _MASKS[name.lower()]


def _is_named(value: object) -> bool:
    if isinstance(value, str):
        return not re.match(r"\s*[-+]?[0-9$%]", value)
    return value is None or isinstance(value, Button)


def _check_chord(buttons: list[object] | tuple[object, ...]) -> None:
    """`[a, 8]` and `[[a], [b]]` look like a duration and a sequence, and are neither."""
    is_nested = any(isinstance(each, list | tuple) for each in buttons)
    if is_nested or len({_is_named(each) for each in buttons if each != 0}) > 1:
        raise ValueError(
            f"{buttons!r:.60} is no list of buttons that are pressed together. Write names, such "
            "as [a, left], and set how long with `frames` and `hold`"
        )


def _expression(value: object) -> str:
    if isinstance(value, TextWithLines):
        return without_comments(value.lines)
    if isinstance(value, str | int | float):
        return str(value)
    raise ValueError(f'Expected an expression such as "delta(score)", but found {value!r:.60}')


def _place(value: object) -> str:
    return value if isinstance(value, str) else hex(parse_integer(value))


def lower(value: object) -> object:
    return value.strip().lower() if isinstance(value, str) else value


Item = TypeVar("Item")
Several = Annotated[tuple[Item, ...], FailFast()]
Expression = Annotated[str, BeforeValidator(_expression)]
Place = Annotated[str, BeforeValidator(_place)]
Buttons = Annotated[int, BeforeValidator(parse_buttons)]
