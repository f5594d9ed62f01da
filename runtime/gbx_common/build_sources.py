"""From a build's tree of sources to the one text of a module, as a compiler is given it."""

import linecache
import posixpath
import re
import sys
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from types import ModuleType

from gbx_common.build_folder import MAKE_ONE, read_manifest, top_of
from gbx_common.errors import GbxError

NOTICE = "Generated from the spec by `gbx-codegen build`. Edit the spec and run that again."
ENTRIES = {"cpu": "cpu/{}.cpp", "cupy": "cupy/{}.cu", "warp": "warp/{}_warp.py"}
FOLDERS = ("cxx", *ENTRIES)

FLAG = r"(?:MODEL|MODULE)_(?![A-Z])\w+"  # no constant of a spec has such a name
_CONDITION = rf"(?P<condition>\(*{FLAG}.*)"
_CXX_CONDITION = re.compile(rf"\n#if {_CONDITION}(?P<body>(\n.*)*?)\n#endif  // \1(?=\n)")
_PYTHON_CONDITION = re.compile(rf"\n( *)if {_CONDITION}:(?P<body>(\n\1    .*|\n(?=\n))*)")
_CHOICE = re.compile(rf"\n(?:#define {FLAG}|from \.(?: import )?choices|choices\.).*")
_REFERENCE = re.compile(r'\n(?:#include "(.+)"|from (\.+)([\w.]+) import \*)')


def flags(model: str, module: str) -> tuple[str, str]:
    """The names by which the tree's conditions know them."""
    model, module = (re.sub(r"\W", "_", name.lower()) for name in (model, module))
    return f"MODEL_{model}", f"MODULE_{module}"


def source_files(top: Path) -> list[Path]:
    found = (path for folder in FOLDERS for path in (top / folder).rglob("*.*"))
    return [path for path in found if path.suffix in (".h", ".cpp", ".cu", ".py")]


def read_tree(top: Path) -> dict[str, str]:
    """A missing file matters only to those who ask for it."""
    tree = {}
    for path in source_files(top):
        with suppress(OSError):
            tree[path.relative_to(top).as_posix()] = path.read_text("utf-8", "replace")
    return tree


def read_source(folder: Path, module: str, target: str) -> str:
    manifest = read_manifest(folder)
    return joined(read_tree(top_of(folder, manifest)), manifest["model"], module, target)


def joined(tree: Mapping[str, str], model: str, module: str, target: str) -> str:
    """With each file in the place of its first mention, and only what this model's module has."""
    chosen, seen = flags(model, module), set()

    def text_of(path: str) -> str:
        if path not in tree:
            raise GbxError(f"The build lacks {path}. {MAKE_ONE}")
        text = chosen_from(_CHOICE.sub("", tree[path]), chosen)
        return _REFERENCE.sub(lambda m: brought_in(posixpath.dirname(path), m), text)

    def brought_in(folder: str, line: re.Match[str]) -> str:
        way = line[1] or "../" * (len(line[2]) - 1) + line[3].replace(".", "/") + ".py"
        if (path := posixpath.normpath(f"{folder}/{way}")) in seen:
            return ""
        seen.add(path)
        return "\n" + text_of(path).partition("\n")[2].strip("\n") + "\n"

    return text_of(ENTRIES[target].format(module))


def chosen_from(text: str, chosen: tuple[str, str]) -> str:
    """With every condition on models and modules settled."""

    def settled(found: re.Match[str]) -> str:
        if not _holds(found["condition"], chosen):
            return ""
        body = found["body"]
        body = body.replace("\n    ", "\n") if found.re is _PYTHON_CONDITION else body
        return chosen_from(body + "\n", chosen)[:-1]

    return _PYTHON_CONDITION.sub(settled, _CXX_CONDITION.sub(settled, text))


def _holds(condition: str, chosen: tuple[str, str]) -> bool:
    """It is one term or several in brackets. A term has some models, some modules, or both."""
    for term in re.split(r"\) (?:or|\|\|) \(", condition):
        if all(flag in re.findall(FLAG, term) or flag[:6] not in term for flag in chosen):
            return True
    return False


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
