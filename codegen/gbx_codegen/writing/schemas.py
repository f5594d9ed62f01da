"""The JSON schemas with which editors check the spec's YAML files."""

import json
from typing import Any

from pydantic import BaseModel, TypeAdapter

from gbx_codegen.reading.schema.isa import Name, Text
from gbx_codegen.reading.schema.state import Span
from gbx_common.build_sources import NOTICE
from gbx_common.models import Integer

# Pydantic would spell these out at every use. Each comes after those that it holds.
_COMMON: dict[str, Any] = {"Integer": Integer, "Name": Name, "Text": Text, "Span": Span}
# Behind a validator, it gives a number's bounds its own names, which no editor knows.
_BOUNDS = {"ge": "minimum", "le": "maximum"}


def render_schema(model: type[BaseModel]) -> str:
    defined: dict[str, dict[str, Any]] = {}

    def tidied(part: dict[str, Any]) -> dict[str, Any]:
        if isinstance(part.get("title"), str):  # It only repeats its key.
            del part["title"]
        part = {_BOUNDS.get(key, key): value for key, value in part.items() if value is not None}
        if "anyOf" in part and all(each.keys() == {"type"} for each in part["anyOf"]):
            part["type"] = [each["type"] for each in part.pop("anyOf")]
        for name, common in defined.items():
            if common.items() <= part.items():
                return {"$ref": f"#/$defs/{name}"} | {k: part[k] for k in part if k not in common}
        return part

    def schema_of(kind: Any) -> Any:
        return json.loads(json.dumps(TypeAdapter(kind).json_schema()), object_hook=tidied)

    for name, kind in _COMMON.items():
        defined[name] = schema_of(kind)
    schema = {"$comment": NOTICE, **schema_of(model)}
    schema["$defs"] |= {x: defined[x] for x in defined if f'/{x}"' in json.dumps(schema)}
    return json.dumps(schema, indent=2, sort_keys=True) + "\n"
