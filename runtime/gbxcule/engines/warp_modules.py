"""Starts Warp, and compiles generated Warp code through our cache."""

import os
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from pathlib import Path
from types import ModuleType
from typing import Any

from gbx_common.errors import GbxError
from gbx_common.warp_source import import_source
from gbxcule.builds import Build
from gbxcule.engines.base import ORDINARY_BLOCK
from gbxcule.engines.cache import cached, digest, writable_folder
from gbxcule.engines.driver import load_driver
from gbxcule.engines.host import processor
from gbxcule.parts.locks import fork_safe_lock

# Warp's code generator and its table of modules are not thread-safe.
_lock = fork_safe_lock()
_loaded: set[tuple[str, str, int]] = set()


@contextmanager
def _without_driver_warning() -> Iterator[None]:
    """Warp's native code reports a missing driver on stderr, in every process that starts it."""
    with tempfile.TemporaryFile() as caught, os.fdopen(os.dup(2), "wb") as stderr:
        os.dup2(caught.fileno(), 2)
        try:
            yield
        finally:
            os.dup2(stderr.fileno(), 2)
            caught.seek(0)
            stderr.writelines(line for line in caught if b"NVIDIA CUDA driver" not in line)


def start_warp() -> Any:
    with _lock:
        is_ours = "warp" not in sys.modules
        try:
            import warp
        except ImportError as error:
            raise GbxError("Warp is not installed; run `pip install warp-lang`") from error
        if is_ours:
            warp.config.log_level = warp.LOG_WARNING
        with _without_driver_warning() if is_ours and not load_driver() else nullcontext():
            try:
                warp.init()
            except OSError:
                # Warp wants a writable cache of its own, even though our kernels do not go there.
                os.environ.pop("WARP_CACHE_PATH", None)
                warp.config.kernel_cache_dir = str(writable_folder() / "warp")
                warp.init()
        return warp


def import_kernels(build: Build, module: str, switches: dict[str, bool]) -> ModuleType:
    """Each source and choice of options is a Python module, and so a Warp module, of its own."""
    source = build.source(module, "warp")
    name = f"gbx_{module}_{digest(source, repr(switches))}"
    with _lock:
        start_warp()
        return import_source(name, source, build.path(module, "warp"), switches)


def load_kernels(
    build: Build, module: str, switches: dict[str, bool], device: Any, block: int
) -> ModuleType:
    with _lock:
        warp, kernels = start_warp(), import_kernels(build, module, switches)
        if (kernels.__name__, device.alias, block) in _loaded:
            return kernels
        # Warp compiles a module anew for each block size.
        warp.get_module(kernels.__name__).options["block_dim"] = block
        hardware = _cuda_output(device) if device.is_cuda else processor()

        def compile_into(folder: Path) -> None:
            # Warp warns that the result suits only this processor, which the key sees to.
            with warp.ScopedLogLevel(warp.LOG_ERROR):
                warp.compile_aot_module(kernels, device=device, module_dir=folder)

        what = f"the {module} kernels for the warp target on {device.alias}"
        # Warp's hash covers its own settings too, which decide the names of the files.
        settings = warp.get_module(kernels.__name__).get_module_hash(block)
        key = digest(kernels.__name__, settings, warp.__version__, hardware)
        warp.load_aot_module(kernels, device=device, module_dir=cached(key, what, compile_into))
        _loaded.add((kernels.__name__, device.alias, block))
        return kernels


def _cuda_output(device: Any) -> str:
    """PTX is for the oldest of the host's GPUs, and an older driver needs a cubin in its place."""
    return f"sm_{device.arch} {device.get_cuda_output_format()} {device.get_cuda_compile_arch()}"


def import_translation(source: str) -> ModuleType:
    name = f"gbx_translation_{digest(source)}"
    with _lock:
        warp, kernels = start_warp(), import_source(name, source, Path(f"{name}.py"), {})
        warp.get_module(name).options["block_dim"] = ORDINARY_BLOCK
        return kernels


def _translation_output(capability: int) -> dict[str, int]:
    """Warp would choose PTX for GPUs so old that a vote takes a loop."""
    known = start_warp().get_cuda_supported_archs()
    arch = max((each for each in known if each <= capability), default=capability)
    return {"arch": arch, "use_ptx": arch != capability}


def compile_translation(source: str, capability: int, what: str | None = None) -> Path:
    """Into the cache, for a GPU of this capability, such as 90. That needs no GPU."""
    with _lock:
        warp, kernels = start_warp(), import_translation(source)
        output = _translation_output(capability)
        settings = warp.get_module(kernels.__name__).get_module_hash(ORDINARY_BLOCK)

        def compile_into(folder: Path) -> None:
            try:
                warp.compile_aot_module(kernels, module_dir=folder, **output)
            except Exception as error:  # which is all that Warp raises
                raise GbxError(f"Warp could not compile it: {error}") from error

        key = digest(kernels.__name__, settings, warp.__version__, repr(output))
        return cached(key, what, compile_into)


def load_translation(source: str, device: Any) -> ModuleType:
    with _lock:
        warp, kernels = start_warp(), import_translation(source)
        if (kernels.__name__, device.alias, ORDINARY_BLOCK) not in _loaded:
            folder = compile_translation(source, device.arch, "the game's hot code")
            output = _translation_output(device.arch)
            try:
                warp.load_aot_module(kernels, device=device, module_dir=folder, **output)
            except Exception as error:
                raise GbxError(f"Warp could not load it from {folder}: {error}") from error
            _loaded.add((kernels.__name__, device.alias, ORDINARY_BLOCK))
        return kernels
