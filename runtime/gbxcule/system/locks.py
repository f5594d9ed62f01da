"""Locks that a fork waits for, so that a child inherits none held and no work half done."""

# Its fork handlers and logging's take locks that a step may need. The handler that is registered
# last runs first, so theirs have to be registered before ours.
import concurrent.futures.thread  # noqa: F401
import os
import threading
import weakref
from itertools import count

_registry = threading.Lock()
_locks: "weakref.WeakValueDictionary[int, threading.RLock]" = weakref.WeakValueDictionary()
_serials = count()
_held: "list[threading.RLock | threading.Lock]" = []


def fork_safe_lock() -> "threading.RLock":
    """A thread that holds one of these may take an older one, but not a newer one."""
    with _registry:
        lock = _locks[next(_serials)] = threading.RLock()
        return lock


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


if hasattr(os, "register_at_fork"):
    os.register_at_fork(before=_take_all, after_in_parent=_release_all, after_in_child=_release_all)
