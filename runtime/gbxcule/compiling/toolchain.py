"""C++ for the host, in two steps: source to a shared library, and that to its functions.

The library comes with the wheel, or from the cache, or from a compiler. Source is *bare* unless it
says otherwise: it has no includes, thread-local variables or static constructors, and needs only
memcpy, memmove, memset, floor and sqrt from the C library.
"""

import ctypes
import os
import shlex
import shutil
import sys
import tempfile
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from subprocess import CompletedProcess
from typing import Any

from gbx_common.errors import GbxError
from gbxcule.compiling import zig
from gbxcule.compiling.cache import cached, digest
from gbxcule.compiling.children import Child, a_core, spare_cores
from gbxcule.system.host import Platform, own_platform, processor

NO_COMPILER = "there is no C++ compiler; run `pip install ziglang`, or name one in CXX"
PREBUILT = Path(__file__).with_name("prebuilt")
PROBE = """#if !defined(__clang__) && __GNUC__ < 9
#error This compiler is too old.
#endif
extern "C" int probe() { if constexpr (true) return 1; }
"""
_FLAGS = ["-std=c++17", "-O2", "-ftree-vectorize", "-fno-tree-slp-vectorize", "-shared", "-fPIC"]
# A fused multiply and add would change rewards on aarch64, where `char` would be unsigned too.
_FLAGS += ["-fwrapv", "-ffp-contract=off", "-fsigned-char"]
_LIBRARY = "kernels.so"
_MOST_LINKERS = 16


class Library:
    """Compiled code, which stays in this process for good."""

    def __init__(self, path: Path) -> None:
        try:
            self._path, self._shared = path, ctypes.CDLL(str(path))
        except OSError as error:
            raise GbxError(f"Cannot load {error}. Set GBX_CACHE_DIR to another folder.") from None

    def address(self, name: str) -> int:
        """Of a symbol that is declared `extern "C"`."""
        if address := ctypes.cast(getattr(self._shared, name, 0), ctypes.c_void_p).value:
            return address
        raise GbxError(f"{self._path} has no usable {name}. Build the spec again, or set CXX.")

    def function(self, name: str, result: Any, *parameters: Any) -> Any:
        """With these ctypes. It runs without the GIL."""
        return ctypes.CFUNCTYPE(result, *parameters)(self.address(name))


def compile_source(
    source: str, flags: Sequence[str] = (), what: str | None = None, is_bare: bool = True
) -> Path:
    """The file that `Library` takes, in this process or another on the same host.

    A long wait is explained as compiling `what`, if that is given.
    """
    extra, platform = _words_of("GBX_CXXFLAGS"), own_platform()
    if platform and not extra and not _words_of("CXX"):
        shipped = PREBUILT / prebuilt_name(platform, source, flags)
        if shipped.is_file():
            return shipped

    def compile_into(folder: Path) -> None:
        if (compiler := find_compiler()) is None:
            raise GbxError(f"Cannot compile {what or 'C++ source'}: {NO_COMPILER}.")
        _compile([*compiler, *_FLAGS, *flags, *extra], source, folder, what, is_bare)

    return cached(digest(source, *_FLAGS, *flags, identity()), what, compile_into) / _LIBRARY


def load_library(source: str, flags: Sequence[str], what: str) -> ctypes.CDLL:
    """Both steps at once, for any C++."""
    return Library(compile_source(source, flags, what, is_bare=False))._shared


def prebuilt_name(platform: Platform, source: str, flags: Sequence[str]) -> str:
    """Any other source, such as an edited spec's, has another name, and so is compiled."""
    return f"{platform.level}/{digest(platform.system, source, *_FLAGS, *flags)}.so"


def compile_with(compiler: Sequence[str], source: str, flags: Sequence[str] = ()) -> Path:
    """Bare source, by this very command. That may be Zig's for another platform."""
    command = [*compiler, *_FLAGS, *flags]
    key = digest(source, *command, _version(compiler))
    return cached(key, None, lambda folder: _compile(command, source, folder)) / _LIBRARY


def identity() -> str:
    """What compiled code depends on, besides its source and flags: the compilers and the host."""
    return f"{[*map(_version, _compilers())]} {_words_of('GBX_CXXFLAGS')} {processor()}"


def _version(compiler: Sequence[str]) -> str:
    """Every environment has its own copy of the bundled one, and they still share the cache."""
    built = Path(compiler[0]).stat()
    place = "" if _is_bundled(compiler) else f"{compiler[0]} {built.st_mtime}"
    return f"{place} {built.st_size} {compiler[1:]}"


def _is_bundled(command: Sequence[str]) -> bool:
    return Path(command[0]).stem == "zig" and "".join(command[2:3]).startswith("--target")


def compiler_problem() -> str | None:
    """What stops this host from loading C++, if anything."""
    try:
        Library(compile_source(PROBE)).address("probe")
    except GbxError as error:
        return str(error).strip().removesuffix(".")
    return None


def find_compiler() -> list[str] | None:
    """The first that works, or else the last, whose complaint the user should see."""
    compilers = _compilers()
    for compiler in compilers[:-1]:
        with suppress(GbxError):
            Library(compile_with(compiler, PROBE)).address("probe")
            return compiler
    return compilers[-1] if compilers else None


def _compilers() -> list[list[str]]:
    """In order of preference. One that the user names has no stand-in."""
    platform = own_platform()
    tuning = ["-march=native"] if platform and platform.architecture == "x86_64" else []
    if named := _words_of("CXX"):
        if not (path := shutil.which(named[0])):
            raise GbxError(f"CXX names {named[0]}, which is no program here. Correct or unset it.")
        return [[path, *named[1:], *tuning]]
    bundled = [*filter(None, [zig.command(platform)])]
    # Only GCC makes faster code than Zig. A Mac's `g++` is Clang, or a stub that opens a dialog.
    names = () if bundled and sys.platform != "linux" else ("g++", "clang++", "c++")
    return [[path, *tuning] for path in map(shutil.which, names) if path] + bundled


def _words_of(variable: str) -> list[str]:
    """As a shell splits it, unless it is one program's path. Windows keeps its backslashes."""
    text = os.environ.get(variable, "")
    if " " in text and shutil.which(text):
        return [text]
    words = shlex.shlex(text, posix=True)
    words.whitespace_split, words.commenters = True, ""
    words.escape = "" if sys.platform == "win32" else "\\"
    try:
        return list(words)
    except ValueError as error:
        raise GbxError(f"{variable} cannot be split into words: {error}. Correct it.") from None


def _compile(
    command: list[str], source: str, folder: Path, what: str | None = None, is_bare: bool = True
) -> None:
    product = folder / _LIBRARY
    # Inside the draft, where the cache sweeps up after a compiler that was killed.
    with a_core(), tempfile.TemporaryDirectory(dir=folder, ignore_cleanup_errors=True) as scratch:
        try:
            if _is_bundled(command):
                done = zig.run(command, source, product, Path(scratch), is_bare)
            else:
                done = _run_system_compiler(command, source, product, scratch)
        except OSError as error:
            raise GbxError(f"Cannot run {command[0]}: {error.strerror}. Set CXX.") from None
    if done.returncode or not product.is_file():
        raise GbxError(
            f"{command[0]} could not compile {what or 'C++ source'}. Name GCC 9 or Clang 10 or "
            f'later in CXX, or use target="warp".\n{done.stderr.decode(errors="replace")[:2000]}'
        )


def _run_system_compiler(
    command: list[str], source: str, product: Path, scratch: str
) -> CompletedProcess[bytes]:
    def run(*flags: str, text: str = "") -> CompletedProcess[bytes]:
        return Child([*command, *flags], text.encode(), TMPDIR=scratch).result()

    from_input, parsed = ("-x", "c++", "-"), str(Path(scratch, "kernels.o"))
    # GCC can leave most of the work to its linker, which shares it among cores.
    is_gcc = b"__clang__" not in run("-dM", "-E", *from_input).stdout
    if is_gcc and not run("-flto", "-c", "-o", parsed, *from_input, text=source).returncode:
        with spare_cores(_MOST_LINKERS - 1) as spare:
            done = run(f"-flto={1 + spare}", "-o", str(product), parsed)
        if not done.returncode:
            return done
    return run("-o", str(product), *from_input, text=source)
