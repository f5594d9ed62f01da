"""The fields' offsets as formulas, each on the one before, for a target's compiler to work out."""

from collections.abc import Iterable, Iterator

from gbx_codegen.reading.abi import CACHE_LINE, Abi, Field

_START = "RESERVED_BYTES"


def offsets(abi: Abi, own: str, shared: str, round_up: str) -> Iterator[tuple[str, str]]:
    """Names and their values. `own` and `shared` are the formats of a field's name."""
    yield from _chain(abi.fields.values(), own, round_up)
    at = {field.offset: own.format(field.name) for field in abi.fields.values()}
    for view in abi.raw.values():
        yield own.format(view.name), at.get(view.offset, _START)
    yield "HEAD_BYTES", at[abi.head_size]
    first, last = near_fields(abi)
    yield "NEAR_START", at[first.offset]
    yield "NEAR_END", f"{at[last.offset]} + {last.size}"
    yield from _chain(abi.shared.values(), shared, round_up)


def near_fields(abi: Abi) -> tuple[Field, Field]:
    """The first and the last of the head's scalars of up to four bytes, which lie side by side."""
    small = [f for f in abi.fields.values() if not f.is_array and f.size <= 4]
    return min(small, key=lambda field: field.offset), max(small, key=lambda field: field.offset)


def _chain(fields: Iterable[Field], form: str, round_up: str) -> Iterator[tuple[str, str]]:
    end = _START
    for field in sorted(fields, key=lambda field: field.offset):
        name = form.format(field.name)
        yield name, f"{round_up}({end}, {CACHE_LINE})" if field.is_region else end
        end = f"{name} + {field.size * (field.count or 1)}"
