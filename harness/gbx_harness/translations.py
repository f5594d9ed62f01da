"""Compiles translations ahead of the batches that will ask for them, one to a core."""

import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

from gbx_common.errors import GbxError
from gbx_harness.targets import Target
from gbxcule import Options
from gbxcule.builds import Build
from gbxcule.tooling import Editions, Profile, Translating, Watched, open_engine, usable_cores

_SECONDS_BETWEEN_LOOKS = 0.05
Places = tuple[tuple[int, int], ...]  # banks and addresses


class Workshop(ThreadPoolExecutor):
    """Work starts in the order given, so it may wait for the results of earlier work.

    It only fills the cache. Whatever is still being compiled ends with the `with` block.
    """

    def __init__(self) -> None:
        super().__init__(usable_cores())
        self._is_closing = threading.Event()

    def __exit__(self, *_: object) -> None:
        self._is_closing.set()
        self.shutdown(cancel_futures=True)

    def compile(
        self, target: Target, build: Build, rom: bytes, profile: Profile, hooks: Places = ()
    ) -> None:
        """For work that was submitted. A failure is told when a batch asks and meets it too."""
        if self._is_closing.is_set():
            return
        with suppress(GbxError, OSError):
            engine = open_engine(target.name, target.place(), 1, build, Options(**target.options))
            assert isinstance(engine, Translating)
            job = Editions(engine, rom, Watched(hooks)).order_apart(profile)
            while not (job.is_done() or self._is_closing.wait(_SECONDS_BETWEEN_LOOKS)):
                pass
            job.cancel()
