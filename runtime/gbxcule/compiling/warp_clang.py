"""The Clang and the linker inside Warp, for hosts with no compiler.

Warp offers them only through private calls, which are all here. `compiler_problem` tries them
before anything depends on them.
"""

import sys
from collections.abc import Callable
from importlib import metadata
from pathlib import Path
from subprocess import CompletedProcess

from gbx_common.errors import GbxError
from gbxcule.compiling.children import Child
from gbxcule.compiling.warp_modules import start_warp
from gbxcule.system.forks import fork_safe_lock

# Warp calls Clang's front end directly, which passes for GCC only when told to.
_FLAGS = ["-fgnuc-version=4.2.1", "-fno-slp-vectorize", "-fno-threadsafe-statics"]
_lock = fork_safe_lock()
_loaded: set[Path] = set()


def identity() -> str:
    return f"Warp {[each.version for each in metadata.distributions(name='warp-lang')]} {_FLAGS}"


def command() -> list[str]:
    """In a process of its own, Clang can be interrupted, and its messages and aborts are caught."""
    return [sys.executable, "-P", "-c", f"import {__name__} as clang; clang.main()"]


def run(command: list[str], source: str, product: Path) -> CompletedProcess[bytes]:
    text = product.with_suffix(".cpp")
    text.write_bytes(source.encode())
    try:
        return Child([*command, str(text), str(product)], CUDA_VISIBLE_DEVICES="").result()
    finally:
        text.unlink()


def main() -> None:
    *flags, source, product = sys.argv[1:]
    build = start_warp()._src.build
    build.build_cpu(product, source, fuse_fp=False, extra_flags=" ".join([*_FLAGS, *flags]))


def load(path: Path) -> Callable[[str], int]:
    """Link an object file into this process. The result finds a symbol's address, or 0."""
    with _lock:
        try:
            linker = start_warp()._src.context.runtime.llvm
            if path not in _loaded and linker.wp_load_obj(bytes(path), bytes(path), False):
                raise OSError("the file is not accepted")
        except (AttributeError, TypeError, OSError) as error:
            raise GbxError(
                f"Warp cannot load {path}: {error}. Install g++ or clang++, or name one in CXX."
            ) from error
        _loaded.add(path)

    def look_up(name: str) -> int:
        with _lock:  # a fork must not copy the linker at work
            return int(linker.wp_lookup(bytes(path), name.encode()))

    return look_up
