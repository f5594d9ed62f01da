"""The spec as each release shipped it, which tells a copy's edits from what is merely old.

To record a release: git archive --format=zip HEAD:spec -o <this folder>/VERSION.zip
"""

from collections.abc import Iterator
from functools import cache
from pathlib import Path
from zipfile import ZipFile

from gbx_codegen.diagnostics import Where
from gbx_codegen.reading.definitions import LAYERS, Definition, Named, reached
from gbx_codegen.reading.folder import Folder
from gbx_codegen.reading.overlay import canonical, edited, entries, left_out

# Where the releases' folders are today.
MOVED = {"machine": "gameboy"} | {name: f"services/{name}" for name in ("access", "task", "ladder")}


@cache
def releases() -> dict[str, Folder]:
    """By version, the newest first."""
    archives = Path(__file__).parent.glob("*.zip")
    by_age = sorted(archives, key=lambda path: [int(part) for part in path.stem.split(".")])
    return {path.stem: Folder(path, _texts(path)) for path in reversed(by_age)}


def _texts(path: Path) -> dict[str, str]:
    with ZipFile(path) as archive:
        files = (entry for entry in archive.infolist() if not entry.is_dir())
        return {entry.filename: archive.read(entry).decode() for entry in files}


def release_of(own: Folder, today: Folder) -> Folder | None:
    """The one that a folder is nearest to, unless it is of today's spec."""
    has_old_code = any(name.partition("/")[0] in MOVED for name in own.texts)
    copies = [s for s in ("state", "sm83") if isinstance(own.data(s), dict)]
    copies = [stem for stem in copies if not own.has_only_entries(stem)]
    if any((own.path / layer).is_dir() for layer in LAYERS) or not (has_old_code or copies):
        return None

    def distance(base: Folder) -> int:
        total = 0
        for stem in copies:
            ours, theirs = entries(canonical(own.data(stem))), entries(canonical(base.data(stem)))
            total += sum(ours.get(key) != theirs.get(key) for key in ours | theirs)
        for name, definition in own.definitions.items() if has_old_code else ():
            original = base.definitions[name].text if name in base.definitions else ""
            total += len(set(definition.text.split("\n")) ^ set(original.split("\n")))
        return total

    nearest = min([today] * (not has_old_code) + [*releases().values()], key=distance)
    return None if nearest is today else nearest


def edited_files(own: Folder, release: Folder) -> list[str]:
    """Of those that are not Python."""
    documents = {Path(each.name).name: stem for stem, each in own.documents.items()}
    return [
        name
        for name, text in own.texts.items()
        if not name.endswith(".py")
        if (
            canonical(own.data(documents[name])) != canonical(release.data(documents[name]))
            if name in documents
            else text.split() != release.texts.get(name, "").split()
        )
    ]


def removed_entry_points(own: Folder, release: Folder) -> list[Definition]:
    """Kernels and stand-ins. Whatever else a copy leaves out matters only through its callers."""
    removed = left_out(own.definitions, release.definitions).values()
    return [each for each in removed if each.is_kernel or each.stands_in_for]


def edits_to_migrate(own: Folder, release: Folder) -> Iterator[Where]:
    """All but those in sm83.yaml."""
    yield from (each.where for each in edited(own.definitions, release.definitions).values())
    names = [name for name in edited_files(own, release) if not name.startswith("sm83.")]
    names += [each.source for each in removed_entry_points(own, release)]
    yield from (Where(own.path / name, 1) for name in names)


def since_dropped(names: set[str], release: Folder, today: Named) -> Named:
    """What these names need that only the release has."""
    gone = {name: each for name, each in release.definitions.items() if name not in today}
    return reached(names, gone)
