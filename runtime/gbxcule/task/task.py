"""A task, checked and compiled, with the files that it names."""

import os
from pathlib import Path
from typing import Any, Self

import numpy as np

from gbx_common import bundled
from gbx_common.documents import Document, parse_document, read_text, suggestion
from gbx_common.errors import ArgumentError, GbxError
from gbxcule.builds import Build
from gbxcule.files.symbol_files import Symbols, read_symbols
from gbxcule.games.catalogue import BY_NAME, LATEST
from gbxcule.games.shelf import imported_rom
from gbxcule.task.given_kernels import GivenKernels
from gbxcule.task.observations import Spec
from gbxcule.task.program import Program
from gbxcule.task.schema import Settings

# As a `rom` or `symbols`, this names the game that comes with the package.
DEMO_GAME = "builtin:demo"

Source = Path | bytes

# Keys of which a task has only one.
_ALTERNATIVES = {
    ("actions", "multi_binary"): "one choice a step",
    ("observation", "observations"): "one array",
    ("reward", "rewards"): "one expression",
    ("novelty", "novelties"): "one table",
}


class Task:
    """A game's actions, rewards and observations. The keywords are a task file's keys."""

    def __init__(self, **settings: Any) -> None:
        self._adopt(Document("Task", settings), Path.cwd(), "task")

    @classmethod
    def load(cls, source: "str | os.PathLike[str]") -> Self:
        """Read a YAML or JSON task file, or the built-in task of that name."""
        path = cls.find(source)
        return cls.parse(read_text(path), path)

    @classmethod
    def parse(cls, text: str, path: "str | os.PathLike[str]") -> Self:
        """As if the file at `path`, which need not exist, held this text."""
        task, file = cls.__new__(cls), Path(path)
        task._adopt(parse_document(text, str(file)), file.absolute().parent, file.stem)
        return task

    @classmethod
    def with_symbols(cls, symbols: Symbols, settings: dict[str, Any]) -> Self:
        """With symbols that have been read already, in place of a file of them."""
        task = cls.__new__(cls)
        task._adopt(Document("Task", settings), Path.cwd(), "task", symbols)
        return task

    @staticmethod
    def find(source: "str | os.PathLike[str]") -> Path:
        """The file that `load` reads."""
        if not isinstance(source, str | os.PathLike):
            raise GbxError(
                f"A task is a file's path, a gbxcule.Task or one of {sorted(LATEST)}, "
                f"not {source!r:.60}. For a dict of settings, pass gbxcule.Task(**settings)."
            )
        path = Path(source)
        # The user's own file comes first, so that a new game never takes its place.
        if source in BY_NAME and (source == "demo" or not path.is_file()):
            path = BY_NAME[str(source)].path
        if not (path.suffix or path.parent.name or os.path.lexists(path)):
            raise GbxError(
                f"{str(source)!r:.60} is neither a file nor a built-in task. "
                f"{suggestion(source, LATEST)}"
            )
        return path

    def replace(self, **changes: Any) -> Self:
        """A copy with some top-level keys set anew. Paths still start at the task's folder."""
        kept = dict(self._data)
        for keys in _ALTERNATIVES:
            if changes.keys() & keys:
                kept = {key: value for key, value in kept.items() if key not in keys}
        task = type(self).__new__(type(self))
        symbols = None if self.settings.symbols else self.symbols
        task._adopt(Document(self.name, kept | changes), self._folder, self.name, symbols)
        return task

    def locate(self, file: str | bytes) -> Source:
        """One of the task's files. A relative path starts at the task file's folder."""
        if isinstance(file, bytes):
            return file
        return Path(file) if file.startswith("~/") else self._folder / file

    @property
    def rom(self) -> Source | None:
        """The one that the task names, or else the imported one with its `sha256`."""
        if self.settings.rom == DEMO_GAME:
            return Build.open().demo_rom
        if self.settings.rom is not None:
            return self.locate(self.settings.rom)
        return imported_rom(self.settings.sha256) if self.settings.sha256 else None

    @property
    def action_spec(self) -> Spec:
        """One machine's action: a number, or a row of 0 and 1."""
        if rows := self.settings.multi_binary:
            return Spec((len(rows.buttons),), np.dtype(np.int8), 0, 1)
        return Spec((), np.dtype(np.int64), 0, len(self.settings.actions) - 1)

    @property
    def observation_spec(self) -> Any:
        """One machine's observation: a `Spec`, a dict of them, or None."""
        actions = len(self.settings.actions)
        return self.shaped({name: x.part.spec(actions) for name, x in self.program.arrays.items()})

    def shaped(self, parts: dict[str | None, Any]) -> Any:
        """Something for each observed array, in the form that the observation has."""
        return parts if self.settings.observations else parts.get(None)

    def require_rom(self) -> Source:
        """`rom`, or an error that says where to get it."""
        if (rom := self.rom) is not None:
            return rom
        game = self.settings.game
        if not (game and game.download):
            raise ArgumentError(f"The task {self.name!r} names no ROM.", "Pass yours as rom=PATH.")
        raise ArgumentError(
            f"The task {self.name!r} needs the ROM of {game.title}, which is not shipped. Download "
            f"it from {game.download} and run `gbx-harness games import FOLDER`.",
            "Or pass rom=PATH.",
        )

    def __repr__(self) -> str:
        return f"<Task {self.name!r}>"

    def _adopt(
        self, document: Document, folder: Path, default_name: str, symbols: Symbols | None = None
    ) -> None:
        self._data, kernels = document.data, GivenKernels(document.data)
        if kernels.all:
            document = Document(document.name, kernels.data)
        self.settings = document.validate(Settings)
        if rows := self.settings.multi_binary:
            self.settings = self.settings.model_copy(update={"actions": rows.actions})
        self.name = self.settings.name or default_name
        self._folder = folder
        for (single, several), meaning in _ALTERNATIVES.items():
            if all(self._data.get(key) is not None for key in (single, several)):
                advice = f"Give `{single}` for {meaning} or `{several}`, not both."
                raise document.error([several], advice)
        self.symbols = self._read_symbols(document) or symbols or {}
        self.program = Program(self.settings, self.symbols, document, kernels)

    def _read_symbols(self, document: Document) -> Symbols:
        file = self.settings.symbols
        if file is None:
            return {}
        source = bundled.GENERATED / "demo.sym" if file == DEMO_GAME else self.locate(file)
        try:
            return read_symbols(source)
        except GbxError as error:
            raise document.error(["symbols"], f"symbols: {error}") from None
