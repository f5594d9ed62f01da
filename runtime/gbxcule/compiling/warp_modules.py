"""Starts Warp, and compiles generated Warp code through our cache."""

import os
import sys
import tempfile
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, nullcontext
from pathlib import Path
from types import ModuleType
from typing import Any

from gbx_common.build_sources import import_source
from gbx_common.errors import GbxError
from gbxcule.builds import Build
from gbxcule.compiling.cache import cached, digest, writable_folder
from gbxcule.compiling.children import a_core
from gbxcule.system.driver import ORDINARY_BLOCK, load_driver
from gbxcule.system.forks import fork_safe_lock
from gbxcule.system.host import processor

# Warp's code generator and its table of modules are not thread-safe.
_lock = fork_safe_lock()
_loaded: set[tuple[str, str]] = set()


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
        if is_ours and os.path.expanduser("~") == "~":  # noqa: PTH111
            warp.config.kernel_cache_dir = str(writable_folder() / "warp")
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


def import_translation(source: str) -> ModuleType:
    name = f"gbx_translation_{digest(source)}"
    with _lock:
        start_warp()
        return import_source(name, source, Path(f"{name}.py"), {})


def compile_kernels(build: Build, module: str, switches: dict[str, bool], capability: int) -> Path:
    """Into the cache, for a GPU of this capability, such as 90. That needs no GPU."""
    return _compile(import_kernels(build, module, switches), _for_gpu(capability), None)


def compile_translation(source: str, capability: int) -> Path:
    return _compile(import_translation(source), _for_gpu(capability), None)


def load(kernels: ModuleType, device: Any, what: str) -> ModuleType:
    """Compiled for the device. A long wait is explained as compiling `what`."""
    with _lock:
        if (kernels.__name__, device.alias) not in _loaded:
            output = _for_gpu(device.arch) if device.is_cuda else {}
            folder = _compile(kernels, output, f"{what} for the warp target on {device.alias}")
            try:
                start_warp().load_aot_module(kernels, device=device, module_dir=folder, **output)
            except Exception as error:  # which is all that Warp raises
                raise GbxError(f"Warp could not load {what} from {folder}: {error}") from error
            _loaded.add((kernels.__name__, device.alias))
        return kernels


def block_size(on_gpu: bool) -> int:
    """Warp compiles a module anew for each."""
    return ORDINARY_BLOCK if on_gpu else 1


def _for_gpu(capability: int) -> dict[str, int]:
    """Left to itself, Warp writes PTX for the oldest GPU, in which a vote takes a loop."""
    known = start_warp().get_cuda_supported_archs()
    arch = max((each for each in known if each <= capability), default=capability)
    return {"arch": arch, "use_ptx": arch != capability}


def _compile(kernels: ModuleType, for_gpu: dict[str, int], what: str | None) -> Path:
    """With nothing `for_gpu`, for the host."""
    with _lock:
        warp, block = start_warp(), block_size(bool(for_gpu))
        warp.get_module(kernels.__name__).options["block_dim"] = block

        def compile_into(folder: Path) -> None:
            # Warp warns that the host's result suits only this processor, which the key sees to.
            with a_core(), warp.ScopedLogLevel(warp.LOG_ERROR):
                try:
                    output: Mapping[str, object] = for_gpu or {"device": "cpu"}
                    warp.compile_aot_module(kernels, module_dir=folder, **output)
                except Exception as error:
                    raise GbxError(f"Warp could not compile: {error}") from error

        # Warp's hash covers its own settings too, which decide the names of the files.
        settings = warp.get_module(kernels.__name__).get_module_hash(block)
        hardware = repr(for_gpu) if for_gpu else processor()
        key = digest(kernels.__name__, settings, warp.__version__, hardware)
        return cached(key, what, compile_into)
