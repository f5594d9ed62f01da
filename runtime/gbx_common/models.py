"""Pydantic building blocks for the files that users write."""

from typing import Annotated, Any

from pydantic import BaseModel, BeforeValidator, ConfigDict, GetJsonSchemaHandler

from gbx_common.reading import NUMBER, parse_integer


class StrictModel(BaseModel):
    """Refuses unknown keys, and cannot be changed once it is made."""

    model_config = ConfigDict(extra="forbid", frozen=True, allow_inf_nan=False)


class _AlsoAsText:
    """Tells editors that the number may be a string, as $C0A0 is to them."""

    def __get_pydantic_json_schema__(self, schema: Any, handler: GetJsonSchemaHandler) -> Any:
        return {**handler(schema), "type": ["integer", "string"], "pattern": f"^{NUMBER}$"}


Integer = Annotated[int, BeforeValidator(parse_integer), _AlsoAsText()]
