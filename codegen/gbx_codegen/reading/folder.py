"""The files of a spec as they stand in one folder, with nothing laid beneath them."""

from dataclasses import dataclass
from functools import cached_property, lru_cache
from pathlib import Path
from typing import Any

from gbx_codegen.reading.definitions import LAYERS, Named, by_name, definitions_in, is_compiled
from gbx_common.documents import Document, parse_document, read_text
from gbx_common.errors import GbxError

STEMS = ("state", "sm83", "fusions", "shortcuts", "vouched")
BOOT = "boot.asm"
MODEL_BOOT = "boot-{}.asm"
_SUFFIXES = (".yaml", ".yml", ".json")
# A file that lacks one of these is not a copy: it holds only the entries to add or replace.
KEYS_OF_A_COPY = {"state": {"version", "cpu", "shared"}, "sm83": {"prefix"}}


@dataclass(frozen=True, eq=False)
class Folder:
    path: Path
    texts: dict[str, str]  # by path from its top

    @cached_property
    def definitions(self) -> Named:
        return by_name(
            definition
            for source, text in self.texts.items()
            if is_compiled(source)
            for definition in definitions_in(text, source, self.path / source)
        )

    @cached_property
    def documents(self) -> dict[str, Document]:
        """By stem."""
        found = {}
        for stem in STEMS:
            names = [stem + suffix for suffix in _SUFFIXES if stem + suffix in self.texts]
            if len(names) > 1:
                raise GbxError(f"{self.path} has both {names[0]} and {names[1]}. Keep one.")
            if names:
                found[stem] = parse_document(self.texts[names[0]], str(self.path / names[0]))
        return found

    def data(self, stem: str) -> Any:
        return self.documents[stem].data if stem in self.documents else None

    def has_only_entries(self, stem: str) -> bool:
        data = self.data(stem)
        return isinstance(data, dict) and not KEYS_OF_A_COPY.get(stem, set()) <= data.keys()

    @property
    def is_whole(self) -> bool:
        return {"state", "sm83"} <= self.documents.keys() and BOOT in self.texts

    @property
    def console(self) -> str | None:
        """Its folder for the hardware, which even when empty makes it an overlay."""
        return next((name for name in ("gameboy", "machine") if (self.path / name).is_dir()), None)


def read_folder(path: Path) -> Folder:
    if not path.is_dir():
        raise GbxError(f"{path} is not a folder. Pass the folder that holds sm83.yaml.")
    files = [path / (stem + suffix) for stem in STEMS for suffix in _SUFFIXES]
    files += [path / BOOT, *sorted(path.glob(MODEL_BOOT.format("*"))), *path.glob("[!.]*.inc")]
    code = [*path.glob("*/*.py"), *(f for layer in LAYERS for f in path.glob(f"{layer}/*/*.py"))]
    for file in sorted(code, key=lambda file: file.parts):
        in_a_build = file.with_name("manifest.json").exists()
        if is_compiled(file.relative_to(path).as_posix()) and not in_a_build:
            files.append(file)
    texts = {file.relative_to(path).as_posix(): read_text(file) for file in files if file.is_file()}
    if not texts:
        raise GbxError(
            f"{path} has no state.yaml, sm83.yaml or other file of a spec. "
            "Pass the folder that holds the spec."
        )
    return _folder(path, tuple(texts.items()))


@lru_cache(maxsize=4)
def _folder(path: Path, texts: tuple[tuple[str, str], ...]) -> Folder:
    """So that the same texts are parsed once."""
    return Folder(path, dict(texts))
