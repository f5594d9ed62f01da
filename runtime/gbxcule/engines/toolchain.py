"""Compiles C++ with the host's compiler, and loads it."""

import ctypes
import os
import platform
import shlex
import shutil
import subprocess
from collections.abc import Sequence
from functools import cache
from pathlib import Path

from gbx_common.errors import GbxError
from gbxcule.engines.cache import cached, digest

NO_COMPILER = "no C++ compiler is on PATH; install g++ or clang++, or name one in CXX"
_FLAGS = [
    "-std=c++17",
    "-O2",
    "-ftree-vectorize",
    "-fno-tree-slp-vectorize",
    "-fwrapv",
    "-ffp-contract=off",
    "-shared",
    "-fPIC",
]


_PROBE = 'extern "C" int probe() { if constexpr (true) return 1; }'


def _words_of(variable: str) -> list[str]:
    try:
        return shlex.split(os.environ.get(variable, ""))
    except ValueError as error:
        raise GbxError(f"{variable} cannot be split into words: {error}. Correct it.") from None


def compiler_problem() -> str | None:
    """What stops the host's compiler from making a library that loads, if anything."""
    try:
        if find_compiler() is None:
            return NO_COMPILER
        load_library(_PROBE, [], "a trial library")
    except GbxError as error:
        return str(error).strip().removesuffix(".")
    return None


def find_compiler() -> list[str] | None:
    chosen = _words_of("CXX")
    for command in [chosen] if chosen else [["g++"], ["clang++"], ["c++"]]:
        if path := shutil.which(command[0]):
            return [path, *command[1:]]
    return None


@cache
def processor() -> str:
    """What decides whether code tuned for this host runs on another that shares the cache."""
    try:
        lines = Path("/proc/cpuinfo").read_text().splitlines()
    except OSError:
        lines = []
    features = next((line for line in lines if line.startswith(("flags", "Features"))), "")
    return f"{platform.system()} {platform.machine()} {features}"


def load_library(source: str, flags: Sequence[str], what: str) -> ctypes.CDLL:
    """GBX_CXXFLAGS adds flags, such as a sanitizer's."""
    compiler = find_compiler()
    if compiler is None:
        raise GbxError(f'Cannot compile {what}: {NO_COMPILER}. target="warp" needs none.')
    tuning = ["-march=native"] if platform.machine() == "x86_64" and "flags" in processor() else []
    command = [
        *compiler,
        *_FLAGS,
        *tuning,
        *flags,
        *_words_of("GBX_CXXFLAGS"),
    ]

    def run(folder: Path, *more_flags: str) -> subprocess.CompletedProcess[bytes]:
        try:
            return subprocess.run(
                [*command, *more_flags, "-x", "c++", "-", "-o", str(folder / "kernels.so")],
                input=source.encode(),
                capture_output=True,
                check=False,
            )
        except OSError as error:
            raise GbxError(f"Cannot run {compiler[0]}: {error.strerror}. Set CXX.") from None

    def compile_into(folder: Path) -> None:
        # This flag has GCC share the work among the cores, where it was built to.
        is_gcc = "clang" not in Path(compiler[0]).resolve().name
        done = run(folder, "-flto=auto") if is_gcc else run(folder)
        if done.returncode and is_gcc:
            done = run(folder)
        if done.returncode or not (folder / "kernels.so").is_file():
            raise GbxError(
                f"{compiler[0]} could not compile {what}. Name GCC 9 or Clang 10 or later in CXX, "
                f'or use target="warp".\n{done.stderr.decode(errors="replace")[:2000]}'
            )

    built = Path(compiler[0]).stat()
    key = digest(source, *command, processor(), f"{built.st_size} {built.st_mtime}")
    library = cached(key, what, compile_into) / "kernels.so"
    try:
        return ctypes.CDLL(str(library))
    except OSError as error:
        raise GbxError(f"Cannot load {error}. Set GBX_CACHE_DIR to another folder.") from None
