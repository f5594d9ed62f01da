"""Cuts one module's source into files, and merges those of all modules and models into one tree.

A passage that only some of a file's readers have stands under a condition that names them.
`gbx_common.build_sources` is the way back.
"""

import ast
import posixpath
import re
from collections.abc import Callable, Collection, Iterator, Mapping
from contextlib import suppress
from itertools import groupby
from textwrap import dedent, indent

from gbx_common.build_sources import FLAG, NOTICE, chosen_from

Reader = tuple[str, str]  # the flags of a model and of a module
Versions = Mapping[Reader, str]
_LINES, _PARAGRAPHS = r"(?<=\n)(?=[\s\S])", r"(?<=\n\n)(?=.)"
# In these each line is a passage. In the others each paragraph is, and so each function.
_LISTS = re.compile(r"(cxx|warp)/(offsets|state|constants|prototypes|functions)\.\w+")


class Files(dict[str, str]):
    """What a template wrote, by path."""

    def __init__(self, entry: str) -> None:
        self._open = [entry]

    def file(self, path: str, needs: str = "", *, caller: Callable[[], str]) -> str:
        """Keeps a `{% call %}`'s body as a file, and gives the line that brings it in."""
        path = re.sub(r"[^\w/](?=.*\.)", "_", path)
        self._open.append(path)
        head = f"# {NOTICE}\n" if path.endswith(".py") else f"// {NOTICE}\n"
        self[path] = self.get(path, head + (needs and self._reference(needs))) + "\n" + caller()
        self._open.pop()
        return self._reference(path)

    def _reference(self, path: str) -> str:
        way = posixpath.relpath(f"/{path}", posixpath.dirname(f"/{self._open[-1]}"))
        if not path.endswith(".py"):
            return f'#include "{way}"\n'
        return f"from .{way.removesuffix('.py').replace('../', '.').replace('/', '.')} import *\n"


def merged(path: str, versions: Versions) -> str:
    is_python = path.endswith(".py")
    if _LISTS.fullmatch(path):
        return _merged(versions, _LINES, is_python)
    gap = "\n\n\n" if is_python else "\n\n"
    ending_alike = {who: text.rstrip() + gap for who, text in versions.items()}
    return _merged(ending_alike, _PARAGRAPHS, is_python, _heading).rstrip() + "\n"


def _merged(
    versions: Versions, boundary: str, is_python: bool, key: Callable[[str], str] = str
) -> str:
    """Passages with one key are versions of each other."""
    if len(texts := set(versions.values())) == 1:
        return texts.pop()
    passages = {who: re.split(boundary, text) for who, text in versions.items()}
    parts = []
    for readers, run in groupby(_interleaved(passages, key), key=list):
        text = "".join(_passage(each, is_python) for each in run)
        if len(readers) < len(versions) and text.strip():
            text = _under(_condition(readers, versions), text, is_python)
        parts.append(text)
    return "".join(parts)


def _passage(versions: Versions, is_python: bool) -> str:
    """With conditions on the lines that differ. Python allows those only on whole statements."""
    text = _merged(versions, _LINES, is_python)
    if not is_python or text in versions.values():
        return text
    with suppress(SyntaxError):
        ifs = [node for node in ast.walk(ast.parse(dedent(text))) if isinstance(node, ast.If)]
        takes_an_else = any(x.orelse and re.search(FLAG, ast.unparse(x.test)) for x in ifs)
        comes_back = (
            chosen_from(f"\n{text}", who).strip("\n") == own.strip("\n")
            for who, own in versions.items()
        )
        if all(comes_back) and not takes_an_else:
            return text
    return _merged(versions, _PARAGRAPHS, is_python)


def _heading(paragraph: str) -> str:
    first_code = re.search(r"^(?! *(#|//|@)).+", paragraph, re.MULTILINE)
    return first_code[0] if first_code else paragraph


def _interleaved(
    passages: Mapping[Reader, list[str]], key: Callable[[str], str]
) -> Iterator[Versions]:
    """In an order that keeps every reader's own."""
    waiting = {who: [key(text) for text in own] for who, own in passages.items()}
    texts = {who: iter(own) for who, own in passages.items()}

    def delay(name: str) -> int:
        """Until all who have such a passage have come to it."""
        return sum(names.index(name) for names in waiting.values() if name in names)

    while heads := {who: names[0] for who, names in waiting.items() if names}:
        name = min(dict.fromkeys(heads.values()), key=delay)
        readers = [who for who, head in heads.items() if head == name]
        for who in readers:
            del waiting[who][0]
        yield {who: next(texts[who]) for who in readers}


def _condition(readers: Collection[Reader], everyone: Collection[Reader]) -> str:
    for_models = dict.fromkeys(model for model, _ in readers)
    in_modules = dict.fromkeys(module for _, module in readers)
    if sum(model in for_models and module in in_modules for model, module in everyone) > len(
        readers
    ):
        by_model = ([who for who in readers if who[0] == model] for model in for_models)
        return " or ".join(f"({_condition(some, everyone)})" for some in by_model)
    tests = [" or ".join(for_models)] * any(
        module in in_modules and model not in for_models for model, module in everyone
    )
    if any(model in for_models and module not in in_modules for model, module in everyone):
        tests.append(" or ".join(in_modules))
    return " and ".join(f"({x})" if " " in x and len(tests) > 1 else x for x in tests)


def _under(condition: str, text: str, is_python: bool) -> str:
    body = text.rstrip() + "\n"
    if is_python:
        margin = text[: len(text) - len(text.lstrip(" "))]
        return f"{margin}if {condition}:\n{indent(text, '    ')}"
    condition = condition.replace(" or ", " || ").replace(" and ", " && ")
    return f"#if {condition}\n{body}#endif  // {condition}\n{text[len(body) :]}"
