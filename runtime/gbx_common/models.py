"""Pydantic building blocks for the files that users write."""

import numbers
import re
from typing import Annotated, Any

from pydantic import BaseModel, BeforeValidator, ConfigDict, GetJsonSchemaHandler

_NUMBER = r"[-+]?(0[xX][0-9A-Fa-f_]+|\$[0-9A-Fa-f_]+|0[bB][01_]+|%[01_]+|0|[1-9][0-9_]*)"


class StrictModel(BaseModel):
    """Refuses unknown keys, and cannot be changed once it is made."""

    model_config = ConfigDict(extra="forbid", frozen=True, allow_inf_nan=False)


def parse_integer(value: object) -> int:
    """An integer, or one written as 49312, 0xC0A0, $C0A0, 0b101 or %101. Raises ValueError."""
    if isinstance(value, numbers.Integral) and not isinstance(value, bool):
        return int(value)
    if isinstance(value, float) and value.is_integer():
        return int(value)
    text = value.strip() if isinstance(value, str) else ""
    if re.fullmatch(_NUMBER, text):
        return int(text.replace("$", "0x").replace("%", "0b"), 0)
    if re.fullmatch(r"[-+]?0[0-9]+", text):
        raise ValueError(
            f"{text} has a leading zero, so its base is unclear. "
            "Drop the zero for decimal, or start it with 0x or 0b"
        )
    raise ValueError(f"{value!r:.60} is not a whole number. Write it like 49312, 0xC0A0 or $C0A0")


class _AlsoAsText:
    """Tells editors that the number may be a string, as $C0A0 is to them."""

    def __get_pydantic_json_schema__(self, schema: Any, handler: GetJsonSchemaHandler) -> Any:
        return {**handler(schema), "type": ["integer", "string"], "pattern": f"^{_NUMBER}$"}


Integer = Annotated[int, BeforeValidator(parse_integer), _AlsoAsText()]
