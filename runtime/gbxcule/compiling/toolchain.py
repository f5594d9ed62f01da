"""C++ for the host, in two steps: source to a cached file, and that file to its functions.

The compiler is the system's or, where there is none, the Clang inside Warp. Source for both has no
includes, thread-local variables or static constructors, and needs only memcpy, memset, memmove and
mathematics from the C library.
"""

import ctypes
import os
import platform
import shlex
import shutil
import tempfile
from collections.abc import Callable, Sequence
from importlib.util import find_spec
from pathlib import Path
from subprocess import CompletedProcess
from typing import Any, NamedTuple

from gbx_common.errors import GbxError
from gbxcule.compiling import warp_clang
from gbxcule.compiling.cache import cached, digest
from gbxcule.compiling.children import Child, a_core, spare_cores
from gbxcule.system.host import processor

NO_COMPILER = "no C++ compiler is on PATH; install g++ or clang++, or name one in CXX"
_ARITHMETIC = ["-fwrapv", "-ffp-contract=off"]
_FLAGS = ["-std=c++17", "-O2", "-ftree-vectorize", "-fno-tree-slp-vectorize", "-shared", "-fPIC"]
_SHARED_LIBRARY, _OBJECT = "kernels.so", "kernels.o"
_MOST_LINKERS = 16
_PROBE = 'extern "C" int probe() { if constexpr (true) return 1; }'


class Library(NamedTuple):
    """Compiled code, which stays in this process for good."""

    path: Path
    look_up: Callable[[str], int | None]

    def address(self, name: str) -> int:
        """Of a symbol that is declared `extern "C"`."""
        if address := self.look_up(name):
            return address
        raise GbxError(f"{self.path} has no usable {name}. Build the spec again, or set CXX.")

    def function(self, name: str, result: Any, *parameters: Any) -> Any:
        """With these ctypes. It runs without the GIL."""
        return ctypes.CFUNCTYPE(result, *parameters)(self.address(name))


def compile_source(source: str, flags: Sequence[str] = (), what: str | None = None) -> Path:
    """The cached file that `load` takes, in this process or another on the same host.

    A long wait is explained as compiling `what`, if that is given. GBX_CXXFLAGS adds flags for
    the system's compiler, such as a sanitizer's.
    """
    name = what or "C++ source"
    if compiler := find_compiler():
        flags = [*_FLAGS, *_ARITHMETIC, *_tuning(), *flags, *_words_of("GBX_CXXFLAGS")]
        product, run = _SHARED_LIBRARY, _run_system_compiler
    elif find_spec("warp"):
        compiler = warp_clang.command()
        flags = [*_ARITHMETIC, *_tuning(), *flags]
        product, run = _OBJECT, warp_clang.run
    else:
        raise GbxError(f"Cannot compile {name}: {NO_COMPILER}.")

    def compile_into(folder: Path) -> None:
        try:
            with a_core():
                done = run([*compiler, *flags], source, folder / product)
        except OSError as error:
            raise GbxError(f"Cannot run {compiler[0]}: {error.strerror}. Set CXX.") from None
        if done.returncode or not (folder / product).is_file():
            who = "Warp's Clang" if product == _OBJECT else compiler[0]
            raise GbxError(
                f"{who} could not compile {name}. Name GCC 9 or Clang 10 or later in CXX, "
                f'or use target="warp".\n{done.stderr.decode(errors="replace")[:2000]}'
            )

    return cached(digest(source, *flags, identity()), what, compile_into) / product


def load(path: Path) -> Library:
    if path.name == _OBJECT:
        return Library(path, warp_clang.load(path))
    shared = _open(path)
    return Library(path, lambda name: ctypes.cast(getattr(shared, name, 0), ctypes.c_void_p).value)


def load_library(source: str, flags: Sequence[str], what: str) -> ctypes.CDLL:
    """Both steps at once, for any C++. That takes the system's compiler."""
    if find_compiler() is None:
        raise GbxError(f"Cannot compile {what}: {NO_COMPILER}.")
    return _open(compile_source(source, flags, what))


def _open(path: Path) -> ctypes.CDLL:
    try:
        return ctypes.CDLL(str(path))
    except OSError as error:
        raise GbxError(f"Cannot load {error}. Set GBX_CACHE_DIR to another folder.") from None


def identity() -> str:
    """What compiled code depends on, besides its source and flags: the compiler and the host."""
    if (compiler := find_compiler()) is None:
        return f"{warp_clang.identity()} {processor()}"
    built = Path(compiler[0]).stat()
    return f"{compiler} {built.st_size} {built.st_mtime} {processor()}"


def compiler_problem(needs_headers: bool = False) -> str | None:
    """What stops this host from compiling C++ and loading it, if anything."""
    try:
        if find_compiler() is None and (needs_headers or not find_spec("warp")):
            return NO_COMPILER
        load(compile_source(_PROBE)).address("probe")
    except GbxError as error:
        return str(error).strip().removesuffix(".")
    return None


def find_compiler() -> list[str] | None:
    """The system's."""
    chosen = _words_of("CXX")
    for command in [chosen] if chosen else [["g++"], ["clang++"], ["c++"]]:
        if path := shutil.which(command[0]):
            return [path, *command[1:]]
    return None


def _words_of(variable: str) -> list[str]:
    try:
        return shlex.split(os.environ.get(variable, ""))
    except ValueError as error:
        raise GbxError(f"{variable} cannot be split into words: {error}. Correct it.") from None


def _tuning() -> list[str]:
    return ["-march=native"] if platform.machine() == "x86_64" and "flags" in processor() else []


def _run_system_compiler(command: list[str], source: str, product: Path) -> CompletedProcess[bytes]:
    def run(*flags: str, text: str = "") -> CompletedProcess[bytes]:
        return Child([*command, *flags], text.encode(), TMPDIR=scratch).result()

    # Inside the draft, where the cache sweeps up after a compiler that was killed.
    with tempfile.TemporaryDirectory(dir=product.parent) as scratch:
        from_input, parsed = ("-x", "c++", "-"), str(Path(scratch, _OBJECT))
        # GCC can leave most of the work to its linker, which shares it among cores.
        is_gcc = b"__clang__" not in run("-dM", "-E", *from_input).stdout
        if is_gcc and not run("-flto", "-c", "-o", parsed, *from_input, text=source).returncode:
            with spare_cores(_MOST_LINKERS - 1) as spare:
                done = run(f"-flto={1 + spare}", "-o", str(product), parsed)
            if not done.returncode:
                return done
        return run("-o", str(product), *from_input, text=source)
