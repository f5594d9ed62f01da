"""Lays out state.yaml: where each field of a machine and of the shared block is."""

from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path
from typing import Any

from gbx_codegen.diagnostics import unknown
from gbx_codegen.reading.schema.state import CHOSEN_BY_RUNTIME, MachineField, Option, Screen, State
from gbx_codegen.reading.spec import Spec, open_spec
from gbx_codegen.reading.state_checks import check_state
from gbx_common.documents import Document
from gbx_common.errors import GbxError

SIZES = {"bool": 1, "u8": 1, "u16": 2, "i32": 4, "time": 4, "u64": 8}
POINTER_SIZE = 8
CACHE_LINE = 64
# A machine and the shared block each start with this many bytes that belong to the target.
RESERVED = 48
RANGES = {
    "bool": (0, 1),
    "u8": (0, 0xFF),
    "u16": (0, 0xFFFF),
    "i32": (0, (1 << 31) - 1),
    "time": (-(1 << 30), 1 << 30),  # from long ago to never
    "u64": (0, (1 << 64) - 1),
}


@dataclass(frozen=True)
class Field:
    name: str
    type: str
    group: str
    doc: str
    low: int = 0
    high: int = 0
    count: int | None = None
    open_ended: bool = False  # as long as the cartridge makes it, so indices are not confined
    offset: int = 0
    scratch: bool = False
    initial: int | list[int] = 0
    quiet: bool = False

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
    model: str

    @property
    def screen(self) -> Screen:
        return self.spec.models[self.model].screen

    @cached_property
    def model_flags(self) -> dict[str, bool]:
        return {name.upper(): name == self.model for name in self.spec.models}

    @property
    def foreign_fields(self) -> set[str]:
        """Those that only other models have."""
        return {name for *_, name in self.spec.machine_fields} - set(self.fields)

    @cached_property
    def registers(self) -> dict[str, Field]:
        return {name: field for name, field in self.fields.items() if field.group == "cpu"}

    @property
    def general_registers(self) -> dict[str, Field]:
        """The whole ones that an operand table may name, or name half of."""
        return {name: each for name, each in self.registers.items() if each.type in ("u8", "u16")}

    @property
    def mappers(self) -> dict[str, int]:
        return {name.upper(): number for number, name in enumerate(self.spec.mappers)}

    @property
    def constants(self) -> dict[str, int]:
        return {
            **self.mappers,
            **{f"{name.upper()}_COUNT": raw.count for name, raw in self.raw.items() if raw.count},
            "HEAD_SIZE": self.head_size,
            "MODEL_SCREEN_HEIGHT": self.screen.height,
            "MODEL_SCREEN_WIDTH": self.screen.width,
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

    @cached_property
    def options(self) -> list[str]:
        return [name.upper() for name in self.spec.options]

    @property
    def option_defaults(self) -> dict[str, bool]:
        """Of the options that are left to users."""
        return {
            name.upper(): isinstance(option, Option) and option.default
            for name, option in self.spec.options.items()
            if name.lower() not in CHOSEN_BY_RUNTIME
        }


def load_abi(spec_dir: Spec | Path, model: str | None = None) -> Abi:
    """With no model, the first."""
    folder = open_spec(spec_dir)
    document = folder.document("state")
    spec = document.validate(State)
    # A spec that stands alone and names no model is from the first release.
    check_state(document, spec, "models" not in document.data)
    model = model or next(iter(spec.models))
    if model not in spec.models:
        raise GbxError(f"{folder.folder}: {unknown('model', model, spec.models)}")
    declared = [
        Field(name, x.type, "cpu", x.doc, *RANGES[x.type], scratch=x.scratch, quiet=x.quiet)
        for name, x in spec.cpu.items()
    ]
    for key, item in spec.machine_fields.items():
        if item.is_in(model):
            declared.append(_machine_field(document, key, item, [model, *spec.models]))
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
    return Abi(spec, placed, _place(shared, RESERVED)[0], _raw_views(placed), halves, end, model)


def _of_model(value: Any, models: list[str]) -> Any:
    """That of the first of them that has one."""
    return next(value[x] for x in models if x in value) if isinstance(value, dict) else value


def _machine_field(
    document: Document, key: tuple[str, str, str], item: MachineField, models: list[str]
) -> Field:
    low, high = RANGES[item.type]
    count = _of_model(item.count, models)
    initial = _of_model(item.initial, models)
    if item.max is not None and not low <= item.max <= high:
        raise document.error(key, f"`max` does not fit in {item.type}")
    if item.max is not None:
        low, high = -item.max if item.type == "time" else low, item.max
    values = initial if isinstance(initial, list) else [initial]
    if not all(low <= value <= high for value in values):
        raise document.error(key, f"`initial` must be from {low} to {high}")
    if isinstance(initial, list) and len(initial) != count:
        raise document.error(key, "`initial` must be one value, or as many as `count`")
    return Field(
        name=key[2],
        type=item.type,
        group=key[1],
        doc=item.doc,
        count=count if isinstance(count, int) else None,
        open_ended=count == "cartridge",
        scratch=item.scratch,
        quiet=item.quiet,
        low=low,
        high=high,
        initial=initial,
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
        views[f"raw_{kind}"] = Field(f"raw_{kind}", kind, "raw", "", 0, 0, count, True, offset)
    start = min(field.offset for field in fields.values() if field.is_region)
    return views | {"raw_regions": Field("raw_regions", "u8", "raw", "", 0, 0, None, True, start)}
