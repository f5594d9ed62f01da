"""Imports generated Warp code with a choice of options."""

import linecache
import sys
from collections.abc import Mapping
from pathlib import Path
from types import ModuleType


def import_source(name: str, source: str, path: Path, switches: Mapping[str, bool]) -> ModuleType:
    """The Python module, and so the Warp module, called `name`. It is run the first time only."""
    if name not in sys.modules:
        module = sys.modules[name] = ModuleType(name)
        file = str(path)
        vars(module).update(__file__=file, OPTIONS=dict(switches))
        # Warp reads the text back, and the file may have been rebuilt since.
        linecache.cache[file] = (len(source), None, source.splitlines(keepends=True), file)
        try:
            exec(compile(source, file, "exec"), vars(module))
        except BaseException:
            del sys.modules[name]
            raise
    return sys.modules[name]
