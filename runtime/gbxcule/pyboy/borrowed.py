"""Loads the installed PyBoy's plain Python files as this package's modules.

PyBoy itself runs compiled copies, which fit only its own machine. In these, `pyboy` means us.
"""

import builtins
import re
import sys
import warnings
from enum import Enum
from importlib import import_module, metadata
from importlib.machinery import ModuleSpec, SourceFileLoader
from importlib.util import find_spec, spec_from_file_location
from pathlib import Path
from types import ModuleType
from typing import Any

from gbx_common.errors import GbxError

VERSION = "2.8.1"

_OURS = "gbxcule.pyboy"
_PARTS = ("api", "core", "logging", "plugins", "pyboy", "utils")
_DECLARED_NUMBER = re.compile(r"cdef (?:readonly|public) (int|long long|bint) (\w+)")
_FOR_WINDOWS = ("sdl2", "glfw", "OpenGL", "openal")


class _NoPyBoy(GbxError, ImportError):
    pass


def _installed_folder() -> Path:
    found = next(iter(metadata.distributions(name="pyboy")), None)
    if found is None or found.version != VERSION:
        state = f"and this is {found.version}" if found else "which is not installed"
        raise _NoPyBoy(f"This needs PyBoy {VERSION}, {state}. Run: pip install 'gbxcule[pyboy]'")
    return Path(str(found.locate_file("pyboy")))


def _compiled_modules() -> dict[str, ModuleType]:
    """PyBoy's own, unless its name has been taken."""
    found = find_spec("pyboy")
    if not (found and found.origin and Path(found.origin).parent == _FOLDER):
        return {}
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")  # SDL announces where its binaries came from.
        import_module("pyboy")
    return {f"gbxcule.{name}": module for name, module in sys.modules.items() if _is_pyboys(name)}


def _is_pyboys(name: str) -> bool:
    return name.partition(".")[0] == "pyboy"


def _import(name: str, scope: Any = None, _: Any = None, names: Any = (), level: int = 0) -> Any:
    if level == 0 and name.partition(".")[0] in _FOR_WINDOWS:
        raise ImportError(name)
    if level or not _is_pyboys(name):
        return __import__(name, scope, None, names, level)
    module = __import__(f"gbxcule.{name}", scope, None, names)
    return module if names else sys.modules[_OURS]


def _number(name: str, kind: type) -> property:
    """An attribute that the compiled class keeps in C, where it has one type and starts as 0."""
    return property(
        lambda owner: vars(owner).get(name) or kind(),
        lambda owner, value: vars(owner).__setitem__(name, kind(value)),
    )


def _build_class(body: Any, name: str, *bases: Any, **keywords: Any) -> Any:
    """A program that changes one import still takes its exceptions and enumerations from PyBoy."""
    made = builtins.__build_class__(body, name, *bases, **keywords)
    if made.__module__.startswith(f"{_OURS}.plugins.game_wrapper") and "Wrapper" in name:
        declared = Path(body.__code__.co_filename).with_suffix(".pxd").read_text("utf-8")
        for kind, attribute in _DECLARED_NUMBER.findall(declared):
            setattr(made, attribute, _number(attribute, bool if kind == "bint" else int))
    is_shared = issubclass(made, Exception | Enum)
    return getattr(_COMPILED.get(made.__module__), name, made) if is_shared else made


class _Borrower(SourceFileLoader):
    @classmethod
    def find_spec(cls, name: str, *_: object) -> ModuleSpec | None:
        parts = name.removeprefix(f"{_OURS}.").split(".")
        if name.startswith(f"{_OURS}.") and parts[0] in _PARTS:
            place = _FOLDER.joinpath(*parts)
            for file, inside in (place / "__init__.py", []), (place.with_suffix(".py"), None):
                if file.is_file():
                    loader = cls(name, str(file))
                    spec = spec_from_file_location(name, file, loader=loader)
                    assert spec
                    spec.submodule_search_locations = inside  # or compiled files would be found
                    return spec
        return None

    def exec_module(self, module: ModuleType) -> None:
        own = {"__import__": _import, "__build_class__": _build_class}
        vars(module)["__builtins__"] = vars(builtins) | own
        super().exec_module(module)


class _Alias:
    @classmethod
    def find_spec(cls, name: str, *_: object) -> ModuleSpec | None:
        exists = _is_pyboys(name) and find_spec(f"gbxcule.{name}")
        return ModuleSpec(name, cls) if exists else None  # type: ignore[arg-type]

    @staticmethod
    def create_module(spec: ModuleSpec) -> None:
        return None

    @staticmethod
    def exec_module(module: ModuleType) -> None:
        sys.modules[module.__name__] = import_module(f"gbxcule.{module.__name__}")


def take_pyboys_name() -> None:
    """From now on, `import pyboy` gives this package."""
    for name in [*filter(_is_pyboys, sys.modules)]:
        del sys.modules[name]
    sys.modules["pyboy"] = sys.modules[_OURS]
    sys.meta_path.insert(0, _Alias)


def borrow(name: str) -> Any:
    return import_module(f"{_OURS}.{name}")


_FOLDER = _installed_folder()
_COMPILED = _compiled_modules()
sys.meta_path.insert(0, _Borrower)

utils, _logging = borrow("utils"), borrow("logging")
_logging.get_logger = lambda name: _logging.Logger(name.removeprefix("gbxcule."))
plain, api = borrow("pyboy"), borrow("api")
utils.cython_compiled = True  # which tells programs that there are no insides to reach into
