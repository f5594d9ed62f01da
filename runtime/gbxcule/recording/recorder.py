"""Chooses among an environment's episodes, and keeps a file up to date with them."""

import atexit
import heapq
import threading
from itertools import accumulate, chain
from pathlib import Path
from typing import Generic, TypeVar

from gbx_common.atomic import write_atomically
from gbx_common.errors import GbxError, suggestion
from gbx_common.reading import FilePath
from gbxcule.core.base import Closing
from gbxcule.playing.vec_env import CLOSED, players_in
from gbxcule.recording import file
from gbxcule.recording.file import Take
from gbxcule.recording.origin import Origin
from gbxcule.recording.tape import Tape
from gbxcule.scalars import LARGEST, flag, integer
from gbxcule.system.forks import unless_forked

Env = TypeVar("Env")

_SECONDS_PER_WRITE, _MOST_FAILURES = 0.4, 3
_EXISTING = ("refuse", "replace", "append")


class Recorder(Closing, Generic[Env]):
    """Records `env`, a `VecEnv`, an `AsyncVecEnv` or an adapter, until it is closed.

    A `with` block gives `env` itself, and leaves it open.

    Args:
        env: It is stepped and reset as ever.
        path: The file, whose name usually ends in `.gbxrec`. With None, `data` takes its place.
        best: Keep only so many episodes, those with the highest returns.
        every: Keep only the first episode, and one in so many after it.
        unfinished: Also keep those that a reset or the recorder's end cuts short.
        existing: What to do with a file that is there: "refuse", "replace" or "append".
    """

    def __init__(
        self,
        env: Env,
        path: FilePath | None,
        *,
        best: int | None = None,
        every: int = 1,
        unfinished: bool = False,
        existing: str = "refuse",
    ) -> None:
        self.env, self._players = env, players_in(env, "A Recorder")
        self._best = None if best is None else integer(best, "best", 1, LARGEST)
        self._every = integer(every, "every", 1, LARGEST)
        self._unfinished = flag(unfinished, "unfinished")
        if any(player.batch.closed for player in self._players):
            raise GbxError(CLOSED)
        if any(player.tape for player in self._players):
            raise GbxError("This environment is being recorded already. Close that Recorder first.")
        try:
            self.path = None if path is None else Path(path).expanduser().absolute()
        except (TypeError, RuntimeError):
            raise GbxError(f"Cannot record to {path!r:.60}. Give a file's path.") from None
        own = [*map(Origin.of, self._players)]
        origins, self._takes = self._taken_up(existing)
        origins += [x for at, x in enumerate(own) if x not in origins + own[:at]]
        self._header, self._size, self.data = file.header(origins), 0, b""
        self._write()

        self._tapes, self._seen, self._failures = [], 0, 0
        self._waiting: list[tuple[int, Take]] = []
        self._lead = 0  # the most steps that any tape had at the last write
        firsts = accumulate((player.num_envs for player in self._players), initial=0)
        for player, origin, first in zip(self._players, own, firsts, strict=False):
            with player.lock:
                self._tapes.append(Tape(player, origins.index(origin), first))
        self._closing = threading.Event()
        self._writer = threading.Thread(target=self._keep_writing, name="gbxcule", daemon=True)
        self._writer.start()
        self._close = unless_forked(self._finish)
        atexit.register(self._close)

    def __enter__(self) -> Env:  # type: ignore[override]
        return self.env

    def close(self) -> None:
        """Write the last episodes. The environment goes on unrecorded."""
        self._close()

    def _taken_up(self, existing: str) -> tuple[list[Origin], list[Take]]:
        if existing not in _EXISTING:
            raise GbxError(f"Unknown existing={existing!r:.60}. {suggestion(existing, _EXISTING)}")
        path = self.path
        if existing == "replace" or not (path and path.is_file() and path.stat().st_size):
            return [], []
        if existing == "refuse":
            raise GbxError(f'{path} exists. Name another, or pass existing="append" or "replace".')
        return file.read(path)[:2]

    def _finish(self) -> None:
        if not self._closing.is_set():
            self._closing.set()
            self._writer.join()
            for player, tape in zip(self._players, self._tapes, strict=True):
                with player.lock:
                    tape.close()
            atexit.unregister(self._close)
            self._collect(is_last=True)
            self._write(is_last=True)

    def _keep_writing(self) -> None:
        """A failure loses nothing. If it lasts, steps are refused until it is mended."""
        while not self._closing.wait(_SECONDS_PER_WRITE):
            failure = ""
            try:
                if self._collect(is_last=False) or self._failures:
                    self._write()
                self._failures = 0
            except GbxError as error:
                self._failures += 1
                failure = str(error) * (self._failures >= _MOST_FAILURES)
            for tape in self._tapes:
                tape.failure = failure

    def _collect(self, is_last: bool) -> bool:
        """Returns whether the file is out of date. Groups that lag are waited for, but once."""
        cuts = (tape.cut(self._unfinished, is_last) for tape in self._tapes)
        ended = [*chain(self._waiting, *cuts)]
        steps = [tape.cutter.steps for tape in self._tapes]
        due, self._lead = max(steps) if is_last else max(min(steps), self._lead), max(steps)
        if len(steps) > 1 or self._waiting:
            ended.sort(key=lambda each: (each[0], each[1].machine))
        takes = [take for step, take in ended if step <= due]
        self._waiting, before = ended[len(takes) :], self._takes
        self._takes = before + takes[-self._seen % self._every :: self._every]
        self._seen += len(takes)
        if self._best:
            returns = [take.episode_return for take in self._takes]
            best = heapq.nlargest(self._best, range(len(returns)), returns.__getitem__)
            self._takes = [self._takes[at] for at in sorted(best)]
        return self._takes != before

    def _write(self, is_last: bool = False) -> None:
        """The best are written anew. Others go after the last whole line, and are forgotten."""
        lines = (file.line(self._takes) if self._takes else b"") + file.line([]) * is_last
        if self.path is None:
            self.data = (self._header if self._best else self.data or self._header) + lines
        elif self._best or not self._size:
            write_atomically(self.path, self._header + lines)
            self._size = len(self._header)
        else:
            try:
                with self.path.open("r+b") as opened:
                    opened.truncate(opened.seek(self._size))
                    opened.write(lines)
            except OSError as error:
                raise GbxError(
                    f"Cannot write {self.path}: {error.strerror}. Make room, or put it back."
                ) from None
        self._size += len(lines)
        self._takes = self._takes if self._best else []
