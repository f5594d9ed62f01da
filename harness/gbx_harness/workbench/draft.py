"""The task that is being edited: its text, its file, and whether it holds."""

import os
import re
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext, suppress
from pathlib import Path
from typing import Any

from gbx_common.documents import DocumentError, parse_document, read_text
from gbx_common.errors import ArgumentError, GbxError
from gbx_common.reading import UNREADABLE
from gbx_harness.workbench import drafting
from gbx_harness.workbench.folder import Folder
from gbx_harness.workbench.player import on_host
from gbx_harness.workbench.wording import Refusal, explained
from gbxcule import Task, VecEnv
from gbxcule.builds import Build
from gbxcule.tooling import load_cartridge

SUFFIXES = (".yaml", ".yml", ".json")
_MOST_ERASED = 20
_SALVAGED = ("rom", "sha256", "model"), ("rom",), ("sha256",), ()


class Draft:
    def __init__(self, folder: Folder, path: Path, text: str, rom: Path | None = None) -> None:
        """`rom` serves while the task names none."""
        self.folder, self.path, self.text, self.rom = folder, path, text, rom
        self.opened: str | None = text  # which the command line would give again
        self.base = on_disk(path)  # the file, when it was opened or saved
        self.sound: str | None = None  # the last text that held
        self.spare: str | None = None  # a start's file, which no saved task names yet
        self.author: str | None = None  # the page that typed it, which needs no copy
        self.error: Refusal | None = None

    @property
    def name(self) -> str:
        return self.folder.name(self.path)

    @property
    def status(self) -> str:
        """By what the disk holds now."""
        theirs = on_disk(self.path)
        if theirs == self.text:
            self.base = theirs
            return "saved"
        return "unsaved" if theirs == self.base else "deleted" if theirs is None else "changed"

    @property
    def has_unsaved_work(self) -> bool:
        status = self.status
        return status != "saved" and (status != "unsaved" or self.text != self.opened)

    def is_typed_on(self, text: str, author: str) -> bool:
        """Whether Undo may take this back with the typing before it, as it erases little."""
        ends = (os.path.commonprefix([self.text[::way], text[::way]]) for way in (1, -1))  # noqa: RUF071
        return author == self.author and len(self.text) - sum(map(len, ends)) <= _MOST_ERASED

    def new_file(self, purpose: str, suffix: str = ".gbxsnap") -> Path:
        return self.folder.unused(self.path.with_name(f"{self.path.stem}-{purpose}{suffix}"))

    def open_env(self, text: str) -> VecEnv:
        """One machine at the task's start, which shows that every part of the task holds."""
        with self.blaming(text):
            task = Task.parse(text, self.path)
        with self.blaming(text, "rom"):
            try:
                rom = task.rom or self.rom or task.require_rom()
            except ArgumentError as error:
                raise GbxError(f"{error.cause} `rom` can name its file.") from None
            load_cartridge(rom, Build.open().layout)
        with self.blaming(text, "start", "sha256", "model", "bootrom"):
            if task.settings.patch:  # once, since all else is made from this one's cartridge
                with VecEnv(task, rom=rom, threads=1, **on_host()) as patched:
                    task, rom = task.replace(patch=(), sha256=None), patched.batch.cartridge.data
            return VecEnv(task, rom=rom, threads=1, **on_host())

    def first_env(self) -> VecEnv:
        """A task with a mistake still opens, to be mended, if its ROM can be found."""
        named = drafting.salvaged(self.text)
        bare = [drafting.as_json({x: named[x] for x in keys if x in named}) for keys in _SALVAGED]
        errors = []
        for text in filter(None, [self.sound, self.text, *bare]):
            try:
                return self.open_env(text)
            except Refusal as error:
                errors += [error] * (text == self.text)
        line = errors[0].details["line"] if errors else 1
        raise GbxError(f"{self.path}:{line}: {errors[0] if errors else 'The file is empty.'}")

    def save(self, name: str, overwrite: bool) -> None:
        path = self._task_file(name)
        before, unread, _ = self.text.partition(UNREADABLE)
        if unread:
            line = before.count("\n") + 1
            raise GbxError(f"Line {line} had a character that was not UTF-8. Type it again.")
        if path.parent != self.path.parent:
            drafting.data_of(self.text)  # or not all of its paths could move along
        text, theirs = drafting.relocated(self.text, self.path.parent, path.parent), on_disk(path)
        if path.suffix.lower() == ".json":
            with suppress(GbxError) if path == self.path else nullcontext():  # a slip is saved too
                text = drafting.in_json(text)
        is_another = theirs not in (None, text) and (path != self.path or theirs != self.base)
        if is_another and not overwrite:
            is_changed = path == self.path and self.base is not None
            how = "was changed outside the workbench" if is_changed else "already exists"
            raise Refusal(f"{self.folder.name(path)} {how}.", theirs=theirs)
        self.folder.write(path, text.encode(), is_undoable=is_another)
        self.path, self.text, self.base, self.sound = path, text, text, None
        self.author = self.spare = self.opened = None

    def reopen(self, name: str) -> None:
        path = self._task_file(name)
        self.text = self.base = read_text(path)
        self.path, self.author, self.sound = path, None, None

    def view(self) -> dict[str, Any]:
        shown = {"text": self.text, "author": self.author, "file": self.name, "status": self.status}
        return shown | {"mistake": self.error and explained(self.error)}

    @contextmanager
    def blaming(self, text: str, *keys: str) -> Iterator[None]:
        """Give an error its line: its own, that of the key that it names, or that of the first."""
        try:
            yield
        except GbxError as error:
            own = re.match(rf"{re.escape(str(self.path))}:(\d+): (.*)", str(error), re.DOTALL)
            if own and isinstance(error, DocumentError):
                raise Refusal(own[2], line=int(own[1])) from None
            document, told = parse_document(text, str(self.path)), explained(error)
            present = [key for key in keys if key in document.data]
            named = [key for key in present if key in told["error"].lower().replace(" ", "")]
            line = document.line((named or present)[:1])
            raise Refusal(told.pop("error"), line=line, **told) from None

    def _task_file(self, name: str) -> Path:
        path = self.folder.path(name)
        if path.suffix.lower() not in SUFFIXES:
            raise GbxError(f"A task's name ends in .yaml, and {name!r:.80} does not. Add that.")
        return path


def on_disk(path: Path) -> str | None:
    try:
        return read_text(path) if path.is_file() else None
    except GbxError as error:
        return f"# {error}"
