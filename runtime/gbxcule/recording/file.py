"""The file: lines of JSON, each a gzip member of its own, so that a writer only ever appends.

The first line is a `Header`. Each of the others is a list of `Take`s, and an empty one ends them.
"""

import gzip
import json
import zlib
from collections.abc import Sequence
from enum import IntFlag
from typing import Annotated, Literal, NamedTuple

import numpy as np
from pydantic import Field, TypeAdapter

from gbx_common.errors import GbxError
from gbx_common.reading import Source, name_of, opened
from gbxcule.arrays import HostArray
from gbxcule.recording.origin import Origin

FORMAT_VERSION = 1
SUFFIX = ".gbxrec"

_MARK = b'{"format":"gbxcule recording",'
Count = Annotated[int, Field(ge=0, lt=1 << 31)]
Word = Annotated[int, Field(ge=0, lt=1 << 64)]


class Ending(IntFlag):
    TERMINATED = 1
    TRUNCATED = 2
    CRASHED = 4


class Change(NamedTuple):
    """What befell a machine before a step, or for a `table`, before its episode began."""

    kind: Literal["state", "write", "step", "refresh", "table"]
    numbers: tuple[Count, ...] = ()
    data: str = ""  # in Base64
    name: str = ""


class Take(NamedTuple):
    """An episode, as it is stored."""

    task: Count
    machine: Count
    start: Count  # the row among the task's starts
    chance: Word  # the counter of its random numbers
    ending: Count
    episode_return: float
    checksum: Word
    actions: Annotated[str, Field(pattern="^[0-\u102f]+$")]  # a character each, from "0" up
    changes: Sequence[tuple[Count, Change]]  # by step


class Contents(NamedTuple):
    origins: list[Origin]
    takes: list[Take]
    is_whole: bool


_ORIGINS, _TAKES = TypeAdapter(list[Origin]), TypeAdapter(list[Take])


def as_text(actions: HostArray) -> str:
    return (actions + ord("0")).astype("<u2").tobytes().decode("utf-16-le")


def as_numbers(actions: str) -> HostArray:
    return np.asarray(np.frombuffer(actions.encode("utf-16-le"), "<u2") - ord("0"))


def header(origins: list[Origin]) -> bytes:
    tasks = _ORIGINS.dump_python(origins, mode="json")
    return line({"format": "gbxcule recording", "version": FORMAT_VERSION, "tasks": tasks})


def line(content: object) -> bytes:
    text = json.dumps(content, separators=(",", ":"), ensure_ascii=False, check_circular=False)
    return gzip.compress(f"{text}\n".encode(), 1, mtime=0)


def is_recording(source: Source) -> bool:
    with opened(source, "file") as file:
        try:
            return gzip.GzipFile(fileobj=file).read(len(_MARK)) == _MARK
        except (OSError, EOFError, zlib.error):
            return False


def read(source: Source) -> Contents:
    name, origins, takes, is_whole = name_of(source, "recording"), [], list[Take](), False
    if not is_recording(source):
        raise GbxError(f"{name} is not a recording. Give a file that a Recorder wrote.")
    with opened(source, "recording") as file:
        lines = gzip.GzipFile(fileobj=file)
        try:
            head = json.loads(lines.readline())
            if head["version"] > FORMAT_VERSION:
                raise GbxError(
                    f"{name} has format version {head['version']}, and this release reads up to "
                    f"{FORMAT_VERSION}. Upgrade gbxcule."
                )
            origins = _ORIGINS.validate_python(head["tasks"])
            for text in lines:
                takes += (block := _TAKES.validate_json(text))
                is_whole = not block
        except EOFError:  # its writer was killed within a line
            is_whole = False
        except (OSError, zlib.error, ValueError, TypeError, KeyError, RecursionError):
            origins = []
    if not origins or any(take.task >= len(origins) for take in takes):
        raise GbxError(f"{name} is damaged. Copy it again.")
    return Contents(origins, takes, is_whole)
