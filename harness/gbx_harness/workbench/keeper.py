"""Keeps a session's work on disk as it changes, in a SQLite file that no crash leaves half written.

Row 0 is JSON. Machines and RAM have rows of their own, so each is written only once.
"""

import json
import secrets
import sqlite3
import time
from collections.abc import Callable
from contextlib import closing, suppress
from pathlib import Path

from pydantic import TypeAdapter

from gbx_common.errors import GbxError
from gbx_harness.workbench.folder import Folder
from gbx_harness.workbench.work import Record

VERSION = 1
_HOME = ".gbxcule"
# The lock lasts until the file is closed, which keeps another workbench out of it.
_SET_UP = """
PRAGMA locking_mode = EXCLUSIVE; PRAGMA auto_vacuum = FULL; PRAGMA journal_mode = WAL;
PRAGMA synchronous = NORMAL; CREATE TABLE IF NOT EXISTS work (id INTEGER PRIMARY KEY, data BLOB);
"""


class Keeper:
    def __init__(self, folder: Folder, is_wanted: Callable[[str, str], bool]) -> None:
        """Takes up the latest work that is wanted, by its task's file and its origin."""
        self._folder, self._db = folder, sqlite3.connect(":memory:", check_same_thread=False)
        self._path: Path | None = None
        self._rows: dict[bytes, int] = {}
        self._written: Record | None = None
        self.record: Record | None = None  # that it found
        self.unread: list[str] = []
        found = [self._read(path, is_wanted) for path in (folder.root / _HOME).glob("*.sqlite")]
        latest = sorted(filter(None, found), key=lambda each: -each[0])
        # Two workbenches at once leave two for one task. All are folded into the next to be kept.
        self._older = {path: x for _, file, path, x in latest if file == latest[0][1]}
        for older in self._older.values():
            self.record = _joined(self.record, older) if self.record else older
        if self.record:
            with suppress(GbxError):  # which the first change will meet too
                self.keep(self.record)

    def keep(self, record: Record) -> None:
        try:
            if not (self._path and self._path.exists()):
                self._begin()
            elif record == self._written:
                return
            self._write(record)
            while self._older:
                self._older.popitem()[0].unlink(missing_ok=True)
        except (sqlite3.Error, OSError) as error:
            raise GbxError(f"Cannot write in {self._folder.root / _HOME}: {error}.") from None

    def close(self) -> None:
        self._db.close()

    def _begin(self) -> None:
        path = self._folder.path(f"{_HOME}/{secrets.token_hex(6)}.sqlite")
        path.parent.mkdir(exist_ok=True)
        path.with_name(".gitignore").write_text("*\n")
        self._db.close()
        self._db, self._path, self._rows, self._written = _connect(path), path, {}, None

    def _write(self, record: Record) -> None:
        rows: dict[bytes, int] = {}

        def refer(data: bytes) -> dict[str, int]:
            if data not in rows:
                rows[data] = self._rows.get(data) or self._add(data)
            return {"row": rows[data]}

        with self._db:
            file = record.now.text and record.now.text.file
            head = json.dumps([VERSION, time.time(), file, record.origin, record], default=refer)
            self._db.execute("REPLACE INTO work VALUES (0, ?)", [head])
            unused = {*self._rows.values()} - {*rows.values()}
            self._db.executemany("DELETE FROM work WHERE id = ?", zip(unused))
        self._rows, self._written = rows, record

    def _add(self, data: bytes) -> int:
        return self._db.execute("INSERT INTO work (data) VALUES (?)", [data]).lastrowid or 0

    def _read(
        self, path: Path, is_wanted: Callable[[str, str], bool]
    ) -> tuple[float, str, Path, Record] | None:
        try:
            with closing(_connect(path)) as db:
                for (head,) in db.execute("SELECT data FROM work WHERE id = 0").fetchall():
                    version, written, file, origin, *_ = json.loads(head)
                    if version > VERSION:
                        raise ValueError("a newer release wrote it")
                    if is_wanted(file, origin):
                        rows = dict(db.execute("SELECT id, data FROM work"))
                        data = json.loads(head, object_hook=lambda x: rows.get(x.get("row"), x))  # noqa: B023
                        return written, file, path, TypeAdapter(Record).validate_python(data[-1])
        except (sqlite3.Error, ValueError, TypeError) as error:
            if getattr(error, "sqlite_errorcode", None) != sqlite3.SQLITE_BUSY:
                self.unread.append(f"{_HOME}/{path.name} cannot be read: {error!s:.80}.")
        return None


def _connect(path: Path) -> sqlite3.Connection:
    db = sqlite3.connect(path, timeout=0, check_same_thread=False)
    db.executescript(_SET_UP)
    return db


def _joined(newer: Record, older: Record) -> Record:
    """Both shelves. One Undo brings the rest of the older work."""
    shelf = tuple(dict.fromkeys((older.now.shelf or ()) + (newer.now.shelf or ())))
    lost = older.now._replace(shelf=None).besides(newer.now)
    history = newer.history.after("the choice of the later of two workbenches' work", lost)
    return newer._replace(now=newer.now._replace(shelf=shelf), history=history)
