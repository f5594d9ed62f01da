"""The task that is being edited: its text, its file, and whether it holds."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from gbx_common.documents import DocumentError, parse_document, read_text
from gbx_common.errors import GbxError
from gbx_common.reading import UNREADABLE
from gbx_harness.workbench import drafting
from gbx_harness.workbench.folder import Folder
from gbx_harness.workbench.player import ON_HOST
from gbxcule import Task, VecEnv
from gbxcule.builds import Build
from gbxcule.tooling import load_cartridge

SUFFIXES = (".yaml", ".yml", ".json")


class Draft:
    def __init__(self, folder: Folder, path: Path, text: str, rom: Path | None = None) -> None:
        """`rom` serves while the task names none."""
        self.folder, self.path, self.text, self.rom = folder, path, text, rom
        self._opened = text
        self._saved = read_text(path) if path.exists() else None
        self.author: str | None = None  # the page that typed it, which needs no copy
        self.error: GbxError | None = None

    @property
    def has_unsaved_work(self) -> bool:
        return self.text not in (self._opened, self._saved)

    def open_env(self) -> VecEnv:
        """One machine at the task's start, which shows that every part of the task holds."""
        task = Task.parse(self.text, self.path)
        with self._blaming("rom"):
            rom = task.rom or self.rom or task.require_rom()
            load_cartridge(rom, Build.open().layout)
        with self._blaming("start", "sha256", "model", "bootrom"):
            return VecEnv(task, rom=rom, threads=1, **ON_HOST)

    def save(self, name: str, overwrite: bool) -> None:
        path = self.folder.path(name)
        if path.suffix.lower() not in SUFFIXES:
            raise GbxError(f"A task's name ends in .yaml, and {name!r:.80} does not. Add that.")
        before, unread, _ = self.text.partition(UNREADABLE)
        if unread:
            line = before.count("\n") + 1
            raise GbxError(f"Line {line} had a character that was not UTF-8. Type it again.")
        text = drafting.relocated(self.text, self.path.parent, path.parent)
        self.folder.write(path, text.encode(), overwrite)
        self.path, self.text, self._saved, self.author = path, text, text, None

    def rescue(self) -> Path | None:
        """Keep unsaved work in a new file."""
        if not self.has_unsaved_work:
            return None
        path = self.folder.unused(self.path.with_stem(f"{self.path.stem}-unsaved"))
        self.folder.write(path, self.text.encode(errors="replace"))
        return path

    def view(self) -> dict[str, Any]:
        error = None
        if self.error:
            match = re.match(
                rf"{re.escape(str(self.path))}:(\d+): (.*)", str(self.error), re.DOTALL
            )
            error = {
                "line": match and int(match[1]),
                "cause": match[2] if match else str(self.error),
            }
        return {
            "text": self.text,
            "author": self.author,
            "file": self.folder.name(self.path),
            "saved": self.text == self._saved,
            "error": error,
        }

    @contextmanager
    def _blaming(self, *keys: str) -> Iterator[None]:
        """Give a line to an error that has none: of the key that it names, or of the first."""
        try:
            yield
        except GbxError as error:
            if isinstance(error, DocumentError) and str(error).startswith(str(self.path)):
                raise
            document = parse_document(self.text, str(self.path))
            present = [key for key in keys if key in document.data]
            named = [key for key in present if key in str(error).lower().replace(" ", "")]
            raise document.error((named or present)[:1], str(error)) from None
