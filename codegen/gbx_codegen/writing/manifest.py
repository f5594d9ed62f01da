"""What the runtime needs to know about a build, as JSON: layout, kernels and constants."""

import json
from typing import Any

from gbx_codegen.reading.abi import Abi, Field
from gbx_codegen.writing.modules import Module, launch_parameters

FORMAT = 1
_DTYPES = {"bool": "u1", "u8": "u1", "u16": "<u2", "i32": "<i4", "time": "<i4"}


def _describe(field: Field) -> dict[str, Any]:
    return {
        "dtype": _DTYPES.get(field.type, "<u8"),
        "count": 0 if field.open_ended else field.count,
        "offset": field.offset,
        "scratch": field.scratch,
        "low": field.low,
        "high": field.high,
        "initial": field.initial,
    }


def render_manifest(abi: Abi, modules: list[Module]) -> str:
    sections: dict[str, Any] = {
        "format": FORMAT,
        "abi_version": abi.spec.version,
        "fixed_size": abi.fixed_size,
        "head_size": abi.head_size,
        "mappers": abi.spec.mappers,
        "cartridges": {f"0x{code:02X}": dict(kind) for code, kind in abi.spec.cartridges.items()},
        "fields": {name: _describe(field) for name, field in abi.fields.items()},
        "shared": {name: _describe(field) for name, field in abi.shared.items()},
        "options": {module.name: module.options for module in modules},
        "kernels": {
            f"{module.name}.{kernel.name}": {
                name: kind.name for name, kind in launch_parameters(kernel)
            }
            for module in modules
            for kernel in module.kernels
        },
        "constants": {
            f"{module.name}.{constant.name}": constant.value
            for module in modules
            for constant in module.exported
        },
    }
    parts = [f"  {json.dumps(name)}: {_one_per_line(value)}" for name, value in sections.items()]
    return "{\n" + ",\n".join(parts) + "\n}\n"


def _one_per_line(value: Any) -> str:
    if not isinstance(value, dict):
        return json.dumps(value)
    entries = [f"    {json.dumps(key)}: {json.dumps(entry)}" for key, entry in value.items()]
    return "{\n" + ",\n".join(entries) + "\n  }"
