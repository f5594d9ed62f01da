"""Lays out state.yaml: where each field of a machine and of the shared block is."""

from dataclasses import dataclass, replace
from pathlib import Path

from gbx_codegen.diagnostics import unknown
from gbx_codegen.reading.schema import read_spec_file
from gbx_codegen.reading.schema.state import MachineField, State
from gbx_common.documents import Document

SIZES = {"bool": 1, "u8": 1, "u16": 2, "i32": 4, "time": 4, "u64": 8}
POINTER_SIZE = 8
CACHE_LINE = 64
# A machine and the shared block each start with this many bytes that belong to the target.
RESERVED = 48
# Between steps nothing is more than two frames away.
TIME_RANGE = (-(1 << 18), 1 << 18)
RANGES = {
    "bool": (0, 1),
    "u8": (0, 0xFF),
    "u16": (0, 0xFFFF),
    "i32": (0, (1 << 31) - 1),
    "time": TIME_RANGE,
    "u64": (0, (1 << 64) - 1),
}


@dataclass(frozen=True)
class Field:
    name: str
    type: str
    group: str
    doc: str
    count: int | None = None
    open_ended: bool = False  # as long as the cartridge makes it, so indices are not confined
    offset: int = 0
    scratch: bool = False
    low: int = 0
    high: int = 0
    initial: int | list[int] = 0

    @property
    def size(self) -> int:
        return SIZES.get(self.type, POINTER_SIZE)

    @property
    def is_array(self) -> bool:
        return self.count is not None or self.open_ended

    @property
    def is_region(self) -> bool:
        """A long array of bytes. All other fields are in the machine's head, which comes first."""
        if self.open_ended:
            return self.count is None
        return self.size == 1 and (self.count or 0) >= CACHE_LINE

    @property
    def is_shared(self) -> bool:
        return self.group == "shared"


@dataclass(frozen=True)
class Half:
    pair: str
    shift: int


@dataclass(frozen=True)
class Abi:
    spec: State
    fields: dict[str, Field]  # one machine, in the order of state.yaml
    shared: dict[str, Field]
    raw: dict[str, Field]  # views of all fields of one size, for copying
    halves: dict[str, Half]
    fixed_size: int  # of a machine without its cartridge RAM

    @property
    def registers(self) -> dict[str, Field]:
        return {name: field for name, field in self.fields.items() if field.group == "cpu"}

    @property
    def mappers(self) -> dict[str, int]:
        return {name.upper(): number for number, name in enumerate(self.spec.mappers)}

    @property
    def constants(self) -> dict[str, int]:
        return {
            **self.mappers,
            **{f"{name.upper()}_COUNT": raw.count for name, raw in self.raw.items() if raw.count},
            "HEAD_SIZE": self.head_size,
            **{
                f"RAW_{name.upper()}": field.offset - self.head_size
                for name, field in self.fields.items()
                if field.is_region
            },
        }

    @property
    def hot_registers(self) -> list[str]:
        return [name for name, register in self.spec.cpu.items() if register.hot]

    @property
    def head_size(self) -> int:
        return self.raw["raw_regions"].offset

    @property
    def options(self) -> list[str]:
        return [name.upper() for name in self.spec.options]


def load_abi(spec_dir: Path) -> Abi:
    document = read_spec_file(spec_dir, "state")
    spec = document.validate(State)
    _check_names(document, spec)
    declared = [
        Field(name, register.type, "cpu", register.doc, scratch=register.scratch)
        for name, register in spec.cpu.items()
    ]
    declared = [replace(f, low=RANGES[f.type][0], high=RANGES[f.type][1]) for f in declared]
    for group, members in spec.machine.items():
        declared += [_machine_field(document, group, name, item) for name, item in members.items()]
    placed, end = _place(declared, start=RESERVED)
    shared = [
        Field(name, item.type, "shared", item.doc, open_ended=item.count is not None)
        for name, item in spec.shared.items()
    ]
    halves = {
        half: Half(name, shift)
        for name, register in spec.cpu.items()
        for half, shift in zip(register.halves or (), (8, 0), strict=False)
    }
    return Abi(spec, placed, _place(shared, RESERVED)[0], _raw_views(placed), halves, end)


def _check_names(document: Document, spec: State) -> None:
    keys: list[tuple[str, ...]] = [("cpu", name) for name in spec.cpu]
    keys += [("machine", group, name) for group, items in spec.machine.items() for name in items]
    keys += [("shared", name) for name in spec.shared]
    seen: set[str] = set()
    for key in keys:
        if key[-1] in seen:
            raise document.error(key, f"there is already a field named '{key[-1]}'")
        seen.add(key[-1])
    for name, register in spec.cpu.items():
        if register.halves and register.type != "u16":
            raise document.error(("cpu", name), "only a u16 has halves")
        for half in register.halves or ():
            if half in seen:
                raise document.error(("cpu", name), f"there is already a field named '{half}'")
            seen.add(half)
    for code, cartridge in spec.cartridges.items():
        if cartridge.mapper not in spec.mappers:
            cause = unknown("mapper", cartridge.mapper, spec.mappers)
            raise document.error(("cartridges", code), cause)
    open_ended = [
        ("machine", group, name)
        for group, items in spec.machine.items()
        for name, item in items.items()
        if item.count == "cartridge"
    ]
    if len(open_ended) != 1:
        key = open_ended[-1] if open_ended else ("machine",)
        raise document.error(key, "exactly one field must have `count: cartridge`")
    if "rom" not in spec.shared:
        raise document.error(("shared",), "there must be a shared field named 'rom'")


def _machine_field(document: Document, group: str, name: str, item: MachineField) -> Field:
    low, high = RANGES[item.type]
    count = item.count if isinstance(item.count, int) else None
    initial = item.initial if isinstance(item.initial, list) else [item.initial]
    key = ("machine", group, name)
    if item.max is not None and not low <= item.max <= high:
        raise document.error(key, f"`max` does not fit in {item.type}")
    high = high if item.max is None else item.max
    if not all(low <= value <= high for value in initial):
        raise document.error(key, f"`initial` must be from {low} to {high}")
    if isinstance(item.initial, list) and len(initial) != count:
        raise document.error(key, "`initial` must be one value, or as many as `count`")
    open_ended = item.count == "cartridge"
    return Field(
        name,
        item.type,
        group,
        item.doc,
        count,
        open_ended,
        0,
        item.scratch,
        low,
        high,
        item.initial,
    )


def _place(fields: list[Field], start: int) -> tuple[dict[str, Field], int]:
    """Widest elements first, which aligns them all. The scalars end up side by side."""

    def order(field: Field) -> tuple[bool, bool, int, bool]:
        return field.is_region, field.open_ended, -field.size, field.is_array == (field.size == 1)

    offsets: dict[str, int] = {}
    offset = start
    for field in sorted(fields, key=order):
        if field.is_region:
            offset += -offset % CACHE_LINE
        offsets[field.name] = offset
        offset += 0 if field.open_ended else field.size * (field.count or 1)
    return {field.name: replace(field, offset=offsets[field.name]) for field in fields}, offset


def _raw_views(fields: dict[str, Field]) -> dict[str, Field]:
    head = [field for field in fields.values() if not field.is_region]
    views = {}
    for kind in ("u64", "i32", "u16", "u8"):
        members = [field for field in head if field.size == SIZES[kind]]
        offset = min((field.offset for field in members), default=0)
        count = sum(field.count or 1 for field in members)
        views[f"raw_{kind}"] = Field(f"raw_{kind}", kind, "raw", "", count, True, offset)
    start = min(field.offset for field in fields.values() if field.is_region)
    return views | {"raw_regions": Field("raw_regions", "u8", "raw", "", None, True, start)}
