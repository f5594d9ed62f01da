"""What a job's process does: it runs the translator and then the compiler."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import NamedTuple

from gbx_common.errors import GbxError
from gbxcule.compiling.cache import cached
from gbxcule.compiling.children import run_codegen

# The files of its entry in the cache.
SOURCE, PROFILE = "source.txt", "profile.json"


class Order(NamedTuple):
    key: str
    rom: bytes
    profile: str
    target: str
    switches: dict[str, bool]
    build: Path
    interpreter: Path  # the build's source for the target
    interpreter_text: str  # as the batch read it
    compile: Callable[[str], object] | None


def make(order: Order) -> Path:
    return cached(order.key, None, partial(_fill, order))


def _fill(order: Order, folder: Path) -> None:
    (folder / PROFILE).write_text(order.profile)
    rom = folder / "game.gb"
    rom.write_bytes(order.rom)
    command = ["translate", str(rom), f"--target={order.target}", f"--build={order.build}"]
    command += [f"--profile={folder / PROFILE}", f"--out={folder / SOURCE}"]
    run_codegen(*command, *(f"--switch={name}={int(on)}" for name, on in order.switches.items()))
    rom.unlink()
    if order.interpreter.read_text("utf-8", "replace") != order.interpreter_text:
        raise GbxError(f"{order.build} has been built again since the batch was made.")
    if order.compile:
        order.compile((folder / SOURCE).read_text("utf-8"))
