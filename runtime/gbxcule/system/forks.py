"""What a forked child must not inherit: held locks, threads, some files, and cleaning up."""

# Its fork handlers and logging's take locks that a step may need. The handler that is registered
# last runs first, so theirs have to be registered before ours.
import concurrent.futures.thread  # noqa: F401
import os
import threading
import weakref
from collections.abc import Callable
from functools import lru_cache
from itertools import count
from typing import IO, TypeVar

Made = TypeVar("Made")

_registry = threading.Lock()
_locks: "weakref.WeakValueDictionary[int, threading.RLock]" = weakref.WeakValueDictionary()
_serials = count()
_held: "list[threading.RLock | threading.Lock]" = []
_kept_from_forks: weakref.WeakSet[IO[bytes]] = weakref.WeakSet()


def fork_safe_lock() -> "threading.RLock":
    """A fork waits for it, so that a child inherits no work half done.

    A thread that holds one of these may take an older one, but not a newer one.
    """
    with _registry:
        lock = _locks[next(_serials)] = threading.RLock()
        return lock


def keep_from_forks(file: IO[bytes]) -> IO[bytes]:
    """For a file whose closing tells others that this process has let go, or has died."""
    _kept_from_forks.add(file)
    return file


def per_process(make: Callable[[], Made]) -> Callable[[], Made]:
    """For threads, which are made at their first use. A child has none of its parent's."""
    made = lru_cache(1)(lambda _process: make())
    return lambda: made(os.getpid())


def unless_forked(clean_up: Callable[..., object], *arguments: object) -> Callable[[], object]:
    """A call that does nothing in a child."""
    owner = os.getpid()
    return lambda: os.getpid() == owner and clean_up(*arguments)


def _take_all() -> None:
    _registry.acquire()
    _held.append(_registry)
    for lock in reversed(list(_locks.values())):
        lock.acquire()
        _held.append(lock)


def _release_all() -> None:
    held, _held[:] = _held[::-1], []
    for lock in held:
        lock.release()


def _begin_child() -> None:
    for file in list(_kept_from_forks):
        file.close()
    _release_all()


if hasattr(os, "register_at_fork"):
    os.register_at_fork(before=_take_all, after_in_parent=_release_all, after_in_child=_begin_child)
