"""Keeps the import paths of released modules working after they have moved."""

import sys
from collections.abc import Mapping
from importlib import import_module
from importlib.abc import Loader, MetaPathFinder
from importlib.machinery import ModuleSpec
from types import ModuleType


class _Forwarder(MetaPathFinder, Loader):
    def __init__(self, paths: Mapping[str, str]) -> None:
        self._paths = paths

    def new_path(self, name: str) -> str | None:
        for old, new in self._paths.items():
            if name == old or name.startswith(f"{old}."):
                return new + name.removeprefix(old)
        return None

    def find_spec(self, name: str, *_: object) -> ModuleSpec | None:
        path = self.new_path(name)
        return None if path is None else ModuleSpec(name, self, loader_state=path)

    def exec_module(self, module: ModuleType) -> None:
        assert module.__spec__
        sys.modules[module.__name__] = import_module(module.__spec__.loader_state)


def forward_modules(package: str, moves: Mapping[str, str]) -> None:
    """Importing an old name gives the very module that has the new one, and so its classes."""
    paths = {f"{package}.{old}": f"{package}.{new}" for old, new in moves.items()}
    sys.meta_path.insert(0, _Forwarder(paths))
