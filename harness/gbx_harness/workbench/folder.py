"""The folder that the workbench was started in, which is the only place that it writes."""

import os
from itertools import count, islice
from pathlib import Path

from gbx_common.atomic import write_atomically
from gbx_common.errors import GbxError

_MOST_LISTED, _MOST_FOLDERS = 300, 500


class Folder:
    def __init__(self, root: Path) -> None:
        self.root = root.resolve()
        self.displaced: dict[str, bytes | None] = {}  # what files held before, for Undo

    def path(self, name: str) -> Path:
        try:
            path = (self.root / Path(name).expanduser()).resolve()
        except (OSError, ValueError, RuntimeError):
            raise GbxError(f"{name!r:.80} cannot be a file's name. Choose another.") from None
        if self.root not in path.parents:
            raise GbxError(
                f"{name!r:.80} is not a file inside {self.root}, where the workbench was started. "
                "Choose a name in there."
            )
        return path

    def name(self, path: Path) -> str:
        return path.relative_to(self.root).as_posix()

    def unused(self, wish: Path) -> Path:
        """`wish`, or the like with a number."""
        numbered = (wish.with_stem(f"{wish.stem}-{n}") if n > 1 else wish for n in count(1))
        return next(path for path in numbered if not os.path.lexists(path))

    def write(self, path: Path, data: bytes | None, is_undoable: bool = False) -> None:
        """None removes it."""
        path = self.path(str(path))
        if path.exists() and not path.is_file():
            raise GbxError(f"{self.name(path)} is not a plain file. Choose another name.")
        old = path.read_bytes() if is_undoable and path.exists() else None
        if data is None:
            path.unlink(missing_ok=True)
        else:
            write_atomically(path, data)
        if is_undoable and old != data:
            self.displaced.setdefault(self.name(path), old)

    def list(self, suffixes: tuple[str, ...]) -> list[str]:
        names = []
        for parent, folders, files in islice(os.walk(self.root), _MOST_FOLDERS):
            folders[:] = sorted(each for each in folders if not each.startswith((".", "__")))
            wanted = (each for each in sorted(files) if each.lower().endswith(suffixes))
            names += [self.name(Path(parent, each)) for each in wanted]
        return sorted(names, key=lambda name: name.count("/"))[:_MOST_LISTED]
