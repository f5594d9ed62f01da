"""Describes a build: as JSON for the runtime, and its fields' offsets for a target's compiler."""

import json
from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise
from typing import Any

from gbx_codegen.reading.abi import CACHE_LINE, RESERVED, Abi, Field
from gbx_codegen.writing.modules import Module, launch_parameters
from gbx_common.build_folder import MANIFEST_FORMAT

# For each GPU thread. It lets a multiprocessor hold 16 warps.
MOST_REGISTERS = 128
_OWN_BYTES = 32  # the addresses that native/cuda_memory.h keeps beside a machine's small fields
_DTYPES = {"bool": "u1", "u8": "u1", "u16": "<u2", "i32": "<i4", "time": "<i4"}


def _describe(fields: dict[str, Field]) -> dict[str, Any]:
    """Each lies after another, so that a new field changes only its neighbour's line."""
    in_memory = sorted(fields.values(), key=lambda field: field.offset)
    before = {second.name: first.name for first, second in pairwise(in_memory)}
    return {
        name: {
            "dtype": _DTYPES.get(field.type, "<u8"),
            "count": 0 if field.open_ended else field.count,
            "after": before.get(name),
            "align": CACHE_LINE if field.is_region else 1,
            "scratch": field.scratch,
            "low": field.low,
            "high": field.high,
            "initial": field.initial,
        }
        for name, field in fields.items()
    }


def _needs_of_a_lane(abi: Abi) -> dict[str, int]:
    """While the step kernel runs on a GPU."""
    first, last = _near_fields(abi)
    near_words = -(-(last.offset + last.size - first.offset) // 4)
    return {"shared_bytes": 4 * near_words + _OWN_BYTES, "registers": MOST_REGISTERS}


def render_manifest(
    abi: Abi, modules: list[Module], spec_digest: str, models: Sequence[str]
) -> str:
    spec = abi.spec.model_dump()
    sections: dict[str, Any] = {
        "format": MANIFEST_FORMAT,
        "spec_digest": spec_digest,
        "abi_version": spec["version"],
        "migrations": spec["migrations"],
        "models": list(models),
        "model": abi.model,
        "screen": dict(abi.screen),
        "reserved": RESERVED,
        "fixed_size": abi.fixed_size,
        "head_size": abi.head_size,
        "mappers": spec["mappers"],
        "wiring": {
            name: each.model_dump(exclude_defaults=True) for name, each in abi.spec.wiring.items()
        },
        "cartridges": {f"0x{code:02X}": kind for code, kind in spec["cartridges"].items()},
        "fields": _describe(abi.fields),
        "shared": _describe(abi.shared),
        "lane": _needs_of_a_lane(abi),
        "option_defaults": abi.option_defaults,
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
    if abi.model != models[0]:
        del sections["spec_digest"]  # it is the first model's, and changes with every edit
    parts = [f"  {json.dumps(name)}: {_one_per_line(value)}" for name, value in sections.items()]
    return "{\n" + ",\n".join(parts) + "\n}\n"


def _one_per_line(value: Any) -> str:
    if not (value and isinstance(value, dict)):
        return json.dumps(value)
    entries = [f"    {json.dumps(str(key))}: {json.dumps(entry)}" for key, entry in value.items()]
    return "{\n" + ",\n".join(entries) + "\n  }"


def offsets(abi: Abi, round_up: str) -> Iterator[tuple[str, str]]:
    """Names and their values, each a formula on the one before."""
    yield from _chain(abi.fields.values(), "AT_", round_up)
    at = {field.offset: f"AT_{field.name}" for field in abi.fields.values()}
    for view in abi.raw.values():
        yield f"AT_{view.name}", at.get(view.offset, "RESERVED_BYTES")
    yield "HEAD_BYTES", at[abi.head_size]
    first, last = _near_fields(abi)
    yield "NEAR_START", at[first.offset]
    yield "NEAR_END", f"{at[last.offset]} + {last.size}"
    yield from _chain(abi.shared.values(), "SHARED_", round_up)


def _near_fields(abi: Abi) -> tuple[Field, Field]:
    """The first and the last of the head's scalars of up to four bytes, which lie side by side."""
    small = [f for f in abi.fields.values() if not f.is_array and f.size <= 4]
    return min(small, key=lambda field: field.offset), max(small, key=lambda field: field.offset)


def _chain(fields: Iterable[Field], prefix: str, round_up: str) -> Iterator[tuple[str, str]]:
    end = "RESERVED_BYTES"
    for field in sorted(fields, key=lambda field: field.offset):
        name = prefix + field.name
        yield name, f"{round_up}({end}, {CACHE_LINE})" if field.is_region else end
        end = f"{name} + {field.size * (field.count or 1)}"
