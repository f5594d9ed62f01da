"""Compiles translations ahead of the batches that will ask for them, one to a core."""

import threading
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from typing import Self, TypeVar

from gbx_common.errors import GbxError
from gbx_harness.targets import Target
from gbxcule.builds import Build
from gbxcule.tooling import Editions, Profile, Translating, Watched, usable_cores

Result = TypeVar("Result")

_SECONDS_BETWEEN_LOOKS = 0.05
_NO_HOOKS = Watched()


class Workshop:
    """It only fills the cache. Whatever is still being compiled ends with the `with` block."""

    def __init__(self) -> None:
        self._threads = ThreadPoolExecutor(usable_cores())
        self._is_closing = threading.Event()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._is_closing.set()
        self._threads.shutdown(cancel_futures=True)

    def submit(self, work: Callable[[], Result]) -> Future[Result]:
        """Work starts in the order given, so it may wait for the results of earlier work."""
        return self._threads.submit(work)

    def compile(
        self,
        target: Target,
        build: Build,
        rom: bytes,
        profile: Profile,
        watched: Watched = _NO_HOOKS,
    ) -> None:
        """For work that was submitted. A failure is told when a batch asks and meets it too."""
        if self._is_closing.is_set():
            return
        with suppress(GbxError, OSError):
            engine = target.open_engine(build)
            assert isinstance(engine, Translating)
            job = Editions(engine, rom, watched).order_apart(profile)
            while not (job.is_done() or self._is_closing.wait(_SECONDS_BETWEEN_LOOKS)):
                pass
            job.cancel()
