"""The spec as each release shipped it, which tells a copy's edits from what is merely old.

To record a release: git archive --format=zip HEAD:spec -o <this folder>/VERSION.zip
VERSION.yaml beside it lists its models and its bridges.
"""

from dataclasses import dataclass
from functools import cache
from pathlib import Path
from zipfile import ZipFile

from gbx_codegen.diagnostics import Where
from gbx_common.documents import Document, read_document


@dataclass(frozen=True)
class Bridge:
    files: tuple[str, ...]
    code: str
    where: Where


@dataclass(frozen=True, eq=False)
class Release:
    archive: Path
    texts: dict[str, str]  # by path from the top of the spec
    models: tuple[str, ...]
    bridges: list[Bridge]

    @property
    def version(self) -> str:
        return self.archive.stem


@cache
def releases() -> list[Release]:
    """The newest first."""
    archives = Path(__file__).parent.glob("*.zip")
    by_age = sorted(archives, key=lambda path: [int(part) for part in path.stem.split(".")])
    return [_release(path) for path in reversed(by_age)]


def _release(archive: Path) -> Release:
    path = archive.with_suffix(".yaml")
    notes = read_document(path)
    return Release(archive, _texts(archive), tuple(notes.data["models"]), _bridges(path, notes))


def _texts(path: Path) -> dict[str, str]:
    with ZipFile(path) as archive:
        files = (entry for entry in archive.infolist() if not entry.is_dir())
        return {entry.filename: archive.read(entry).decode() for entry in files}


def _bridges(path: Path, document: Document) -> list[Bridge]:
    return [
        Bridge(
            tuple(entry["files"]),
            entry["code"],
            Where(path, document.text_line(("bridges", place, "code"))),
        )
        for place, entry in enumerate(document.data["bridges"])
    ]
