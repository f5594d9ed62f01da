"""Suites: lists of ROMs, each assembled from source or read from a file."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from typing import Self

from pydantic import Field, model_validator

from gbx_codegen.asm import Program, Symbol, assemble
from gbx_common import bundled
from gbx_common.documents import Document, read_document, suggestion
from gbx_common.errors import GbxError
from gbx_common.models import Integer, StrictModel
from gbx_common.reading import FilePath

BUILTIN_SUITE = bundled.ROMS / "suite.yaml"
COLOUR_SUITE = bundled.ROMS / "colour" / "suite.yaml"


@dataclass(frozen=True)
class SuiteRom:
    name: str
    description: str
    rom: bytes = field(repr=False)
    program: Program | None = field(default=None, repr=False)  # If it was assembled.
    path: Path | None = None  # If it was read from a file.

    @property
    def symbols(self) -> dict[str, Symbol]:
        return self.program.symbols if self.program else {}


class _Entry(StrictModel):
    name: str | None = None
    description: str | None = None
    source: str | None = None
    defines: dict[str, Integer] = Field(default_factory=dict)
    rom: str | None = None

    @model_validator(mode="before")
    @classmethod
    def _from_bare_path(cls, entry: object) -> object:
        if not isinstance(entry, str):
            return entry
        return {"source" if entry.lower().endswith(".asm") else "rom": entry}

    @model_validator(mode="after")
    def _check(self) -> Self:
        if bool(self.source) == bool(self.rom):
            raise ValueError("give either `source` (assembly) or `rom` (a ROM file)")
        if self.defines and self.rom:
            raise ValueError("`defines` needs a `source`, since a ROM file is not assembled")
        if not self.title.isprintable() or set(self.title) & set("/\\"):
            raise ValueError("the name is used for files, so it takes no slash or line break")
        return self

    @property
    def file(self) -> Path:
        return Path((self.source or self.rom or "").replace("\\", "/"))

    @property
    def title(self) -> str:
        return self.name or self.file.stem


class _Suite(StrictModel):
    roms: list[_Entry] = Field(min_length=1)


def load_suite(path: FilePath | None = None, names: Sequence[str] = ()) -> list[SuiteRom]:
    """The ROMs of a suite file, or of our own: all of them, or those with these names.

    Our ROMs for the colour machine come only by name.
    """
    if path is None and names:
        colour = {entry.title for entry in read_document(COLOUR_SUITE).validate(_Suite).roms}
        suites = {x: COLOUR_SUITE if x in colour else BUILTIN_SUITE for x in map(str.lower, names)}
        return [rom for name, suite in suites.items() for rom in load_suite(suite, [name])]
    document = read_document(path := Path(path or BUILTIN_SUITE))
    entries = document.validate(_Suite).roms
    indices: dict[str, int] = {}
    for index, entry in enumerate(entries):
        if indices.setdefault(entry.title.lower(), index) != index:
            cause = f"two ROMs are called {entry.title!r}. Give one another `name`."
            raise document.error(("roms", index), cause)
    for name in names:
        if name.lower() not in indices:
            raise GbxError(f"{path} has no ROM called {name!r}. {suggestion(name, indices)}")
    chosen = dict.fromkeys(indices[name.lower()] for name in names or indices)
    return [_load(entries[index], path.parent, document, index) for index in chosen]


@cache
def builtin(name: str) -> SuiteRom:
    return load_suite(names=[name])[0]


def builtin_rom(name: str) -> bytes:
    return builtin(name).rom


def _load(entry: _Entry, folder: Path, document: Document, index: int) -> SuiteRom:
    try:
        file = folder.expanduser() / entry.file.expanduser()
        if entry.rom:
            return SuiteRom(entry.title, entry.description or "", _read_rom(file), path=file)
        program = assemble(file, defines=entry.defines)
        if not program.image:
            raise GbxError(f"{file} has no code or data. Check that it is the right file.")
    except (GbxError, RuntimeError) as error:  # pathlib's RuntimeError: an unknown ~user.
        raise document.error(("roms", index), str(error)) from None
    return SuiteRom(entry.title, entry.description or "", program.cartridge(), program)


def _read_rom(file: Path) -> bytes:
    # Imported here so that our own ROMs build even while generated/ is stale.
    from gbxcule.builds import Build
    from gbxcule.tooling import load_cartridge

    return load_cartridge(file, Build.open().layout).data
