"""The compiler that pip installs: Zig's Clang and linkers, which build for any platform on any."""

import sys
from collections.abc import Sequence
from importlib.util import find_spec
from pathlib import Path
from subprocess import CompletedProcess

from gbxcule.compiling.cache import writable_folder
from gbxcule.compiling.children import Child
from gbxcule.system.host import Platform

_SYSTEMS = {"linux": "linux-gnu.2.17", "darwin": "macos.11.0", "win32": "windows-gnu"}
# Zig's defaults are for debugging.
_FLAGS = ["-s", "-fomit-frame-pointer", "-fno-sanitize=undefined", "-fno-stack-protector"]
# Zig would first build its own C library, which takes two minutes of a core for Windows.
_BARE = ["-nostdlib", "-fno-exceptions", "-fno-math-errno"]
_DLL_IMPORTS = b"LIBRARY ntdll.dll\nEXPORTS\n__chkstk\nmemcpy\nmemmove\nmemset\nfloor\nsqrt\n"
_DLL = ["-lldmingw", "-dll", "-noentry", "-brepro", "-alternatename:___chkstk_ms=__chkstk"]


def command(platform: Platform | None) -> list[str] | None:
    """If Zig is installed, and the platform is one that we know."""
    package = find_spec("ziglang")
    if not (package and package.origin and platform and platform.system in _SYSTEMS):
        return None
    program = str(Path(package.origin).with_name("zig.exe" if sys.platform == "win32" else "zig"))
    target = f"{platform.architecture}-{_SYSTEMS[platform.system]}"
    processor = platform.level.replace("aarch64", "generic")
    return [program, "c++", f"--target={target}", f"-mcpu={processor}", *_FLAGS]


def run(
    command: Sequence[str], source: str, product: Path, scratch: Path, is_bare: bool
) -> CompletedProcess[bytes]:
    """Zig keeps the libraries that it builds in the kernel cache, and all else in `scratch`."""
    (scratch / "kernels.cpp").write_bytes(source.encode())
    libraries = _BARE if is_bare else [] if "#include" in source else ["-nostdlib++"]
    flags = [*command[2:], *libraries, "kernels.cpp"]
    steps = [["c++", *flags, "-o", str(product)]]
    if is_bare and _SYSTEMS["win32"] in flags[0]:  # Zig's driver would want a C library even so.
        (scratch / "imports.def").write_bytes(_DLL_IMPORTS)
        flags[1] = flags[1].replace("-mcpu", "-march").replace("_", "-")
        steps = [
            ["clang", *flags, "-Qunused-arguments", "-mno-red-zone", "-c", "-o", "kernels.o"],
            ["dlltool", "-m", "i386:x86-64", "-d", "imports.def", "-l", "imports.lib"],
            ["lld-link", *_DLL, "-noimplib", "kernels.o", "imports.lib", f"-out:{product}"],
        ]
    kept = scratch if is_bare else writable_folder() / "zig"
    caches = {"ZIG_LOCAL_CACHE_DIR": str(scratch), "ZIG_GLOBAL_CACHE_DIR": str(kept)}
    for step in steps:
        if (done := Child([command[0], *step], b"", scratch, **caches).result()).returncode:
            break
    return done
