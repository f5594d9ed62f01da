"""A mistake in a kernel is reported by its file and line. `#!` marks that line."""

import dataclasses
import re
import runpy
import textwrap

import pytest

from gbx_codegen.kernels import module
from gbx_codegen.lowering.sources import load_program
from gbx_common import bundled
from gbxcule import Batch, GbxError
from gbxcule.kernels import compiling, kernel
from runtime.programs import counter_rom

HEADING = """\
from __future__ import annotations
import os
from typing import Annotated
from gbxcule.kernels import *
NAMES, LEVELS, HUGE = {"a": 1}, (1, 2), 1 << 70
def untyped(m): return 1
def bump(row: Ints) -> int:
    row[0] += 1
    return row[0]
print = os.getcwd()  # the rest of the file is ordinary Python
"""
IN_BODIES = [
    ("return scor", "unknown name 'scor'"),
    ("score = 1\nreturn scor #!", "did you mean 'score'"),
    ("return os.nothing", "unknown name 'os.nothing'"),
    ("x = y #!\ny = 1\nreturn x", "'y' has no value here"),
    ("return 0.5", "expected int, found float"),
    ("return peek(m)", "peek() takes 2 arguments"),
    ("return peek(m, 'wScor')", "Did you mean 'wScore'"),
    ("return peek(m, '*/ \\n#error')", "The address '*/"),
    ("return NAMES", "cannot use 'NAMES', a dict"),
    ("return HUGE", "fits neither"),
    ("return untyped(m)", "untyped() needs type annotations"),
    ("return os.getpid()", "cannot use 'os.getpid'"),
    ("return bump", "is a function"),
    ("return LEVELS(0)", "not a function"),
    ("return bump(row) + bump(row)", ": unsupported construct: bump() changes state"),
    ("return row[-1]", "does not count from the end"),
    ("return row[0:2]", "unsupported construct"),
    ("return row.length", "has no 'length'"),
    ("return m[0]", "no array"),
    ("return m.wrma[0]", "did you mean 'wram'"),
    ("return m.raw_regions[0]", "unknown field"),
    ("return m.hook_hits[0]", "unknown field"),
    ("m.ram_base = 1 #!\nreturn 0", "unknown field"),
    ("m.ram_bank = 1 #!\nreturn 0", "with poke()"),
    ("m.oam[0] += 1 #!\nreturn 0", "with poke()"),
    ("LEVELS[0] = 1 #!\nreturn 0", "cannot be changed"),
    ("other = row #!\nreturn 0", "a local holds a number"),
    ("row = row #!\nreturn 0", "a local holds a number"),
    ("return builtin.row(row, 1, 1)[0]", "unknown name 'builtin.row'"),
    ("builtin.rebase_times(m, 1) #!\nreturn 0", "unsupported construct"),
    ("return write_slowly(m, 0, 0, 0, 0)", "unknown name 'write_slowly'"),
    ("for level in LEVELS: #!\n    pass\nreturn 0", "unsupported construct"),
    ("return len([1])", "unsupported construct"),
]
WHOLE = [
    ("def f(m: Machine) -> int: #!\n    if m.a: return 1", "f() can end without"),
    ("def f(m: Machine) -> int:\n    return f(m)", "recursion, f -> f"),
    ("def f(m) -> int: return 1 #!", "'m' needs a type annotation"),
    ("def f(m: Machine): return 1 #!", "the result needs a type"),
    ("def f(m: Machine) -> Ints: return 1 #!", "returns None or one of"),
    ("def f(m: Machin) -> int: return 1 #!", "a type cannot be read"),
    ("def f(x: int) -> int: return 1 #!", "first parameter"),
    ("def f(m: Machine, *x: int) -> int: return 1 #!", "only plain parameters"),
    ("def f(m: Machine, x: Annotated[Ints, 0]) -> int: return 1 #!", "1 to 3 sizes"),
    ("def f(m: Machine, x: Ints = 3) -> int: return 1 #!", "only a number has a default"),
    ("def f(m: Machine, x: Table) -> int: return 1 #!", "a table is a constant"),
    ("def f(m: Machine) -> int: return g(m)\ndef g(m: Machine) -> int:\n    return 1j #!", "1j"),
]


def in_a_kernel(body):
    marked = body if "#!" in body else f"{body} #!"
    return "def f(m: Machine, row: Ints) -> int:\n" + textwrap.indent(marked, "    ")


@pytest.fixture(scope="module")
def batch():
    with Batch(counter_rom(), 1, "cpu", symbols=b"00:c0a0 wScore") as made:
        yield made


@pytest.fixture(scope="module")
def program():
    return load_program(bundled.SPEC)


def check(batch, folder, source, mention, encoding="utf-8", newline="\n"):
    path = folder / "my kernels é.py"
    text = f"{HEADING}@kernel\n{source}\n"
    path.write_text(text, encoding, newline=newline)
    marked = [n for n, line in enumerate(text.splitlines(), start=1) if "#!" in line]
    place = f"{re.escape(str(path))}:{marked[0] if marked else '[0-9]+'}"
    with pytest.raises(GbxError, match=f"^{place}: ") as caught:
        batch.run_kernel(runpy.run_path(str(path))["f"])
    assert mention in str(caught.value)


@pytest.mark.parametrize(
    ("source", "mention"), [*((in_a_kernel(body), x) for body, x in IN_BODIES), *WHOLE]
)
def test_each_mistake(batch, program, tmp_path, monkeypatch, source, mention):
    """With the compiler in this process, so that it reads the spec once."""
    fresh = dataclasses.replace(program, types={**program.types}, functions={**program.functions})
    monkeypatch.setattr(module, "load_program", lambda *_: fresh)
    monkeypatch.setattr(module, "spec_of_build", str)
    monkeypatch.setattr(
        compiling,
        "_run_compiler",
        lambda order, build, _: module.compile_kernels(order, build.folder),
    )
    check(batch, tmp_path, source, mention)


def test_a_nested_kernels_mistake_comes_back_from_the_compilers_process(batch, tmp_path):
    source = """\
def outer(m: Machine) -> None: pass
def make(limit):
    @kernel
    def inner(m: Machine) -> int:
        '''A docstring
at the margin.'''
        return limit #!
    return inner
f = make(0.5)"""
    as_on_windows = {"encoding": "utf-8-sig", "newline": "\r\n"}
    check(batch, tmp_path, source.replace("    ", "\t"), "found float", **as_on_windows)


def test_a_function_with_no_text_is_refused():
    made = {}
    exec("def f(m): pass", made)
    for function, mention in [(made["f"], "in a file"), (lambda m: 0, "plain `def`"), (3, "int")]:
        with pytest.raises(GbxError, match=mention):
            kernel(function)
