"""A build's files hold each function once, and compile by hand to what the runtime is given."""

import ast
import re
import shutil
import subprocess
import sys
from collections import Counter

import pytest

from gbx_codegen.writing.tree import merged
from gbx_common import bundled
from gbx_common.build_sources import ENTRIES, NOTICE, chosen_from, flags
from gbxcule.builds import Build

BY_HAND = """
import warp as wp
from generated.warp import choices
choices.MODEL_dmg, choices.MODEL_cgb = False, True
from generated.warp import ladder_warp
counts = wp.zeros(3, int, "cpu")
wp.launch(ladder_warp.launch_count_step, 2, [1, counts.ptr], device="cpu")
print(counts.numpy().tolist(), ladder_warp.AT_palettes > 0)
"""
READERS = [flags(model, module) for model in ("dmg", "cgb", "toy") for module in ("one", "two")]
PYTHON = [
    "def f(x):\n    if x:\n        a()\n    else:\n        b()\n",
    "def f(x):\n    if y:\n        c()\n    else:\n        b()\n",
    "def f(x):\n    if x:\n        a()\n    elif y:\n        c()\n    else:\n        b()\n",
    "def f(x):\n    if MODEL_SIZE:\n        a()\n    if x:\n        a()\n",
    "def g():\n    pass\n\n\ndef f(x):\n    if x:\n        a()\n    else:\n        b()\n",
]


def test_the_bundled_build_is_short_and_repeats_no_function(contents):
    files = {name: text.decode() for name, text in contents(bundled.GENERATED).items()}
    assert sum(text.count("\n") for text in files.values()) < 75_000
    of_the_spec = (text for name, text in files.items() if re.match(r"cxx/\w+/", name))
    heads = Counter(re.findall(r"^GBX_.* \{$", "".join(of_the_spec), re.MULTILINE))
    assert len(heads) > 300 and max(heads.values()) == 1


@pytest.mark.skipif(not shutil.which("c++"), reason="needs a C++ compiler")
@pytest.mark.parametrize("target", ["cpu", "cupy"])
@pytest.mark.parametrize(("model", "defines"), [("dmg", []), ("cgb", ["-DMODEL_cgb"])])
def test_a_preprocessor_joins_the_files_as_the_runtime_does(target, model, defines):
    def words(*arguments, **given):
        command = ["c++", "-E", "-P", "-xc++", *arguments]
        return subprocess.check_output(command, text=True, **given).split()

    build = Build.open(model=model)
    for module in build.options:
        by_hand = words(*defines, bundled.GENERATED / ENTRIES[target].format(module))
        assert by_hand == words("-", input=build.source(module, target))


def test_warp_runs_a_module_that_is_imported_by_hand():
    printed = subprocess.check_output([sys.executable, "-Bc", BY_HAND], cwd=bundled.ROOT, text=True)
    assert printed.endswith("[0, 1, 1] True\n")


def test_a_source_holds_only_what_its_module_reaches():
    dmg, cgb = (Build.open(model=model) for model in ("dmg", "cgb"))
    for target in ENTRIES:
        assert "op_00" in dmg.source("machine", target)
        assert "op_00" not in dmg.source("access", target)
        assert "hdma" in cgb.source("machine", target)
        assert "AT_hdma" not in dmg.source("machine", target)


class WithConditionsSettled(ast.NodeTransformer):
    def __init__(self, reader):
        self.flags = {name: name in reader for who in READERS for name in who}

    def visit_If(self, node):
        self.generic_visit(node)
        if not any(name in ast.unparse(node.test) for name in self.flags):
            return node
        return node.body if eval(ast.unparse(node.test), dict(self.flags)) else node.orelse


@pytest.mark.parametrize("other", PYTHON[1:], ids=["test", "arm", "constant", "function"])
@pytest.mark.parametrize("whose", [(2, 3), (1, 3, 5), (0, 3), (1, 2, 3, 4)])
def test_merged_python_means_for_each_reader_what_it_wrote(other, whose):
    own = {who: other if place in whose else PYTHON[0] for place, who in enumerate(READERS)}
    text = merged("warp/a/b.py", {who: f"# {NOTICE}\n\n{code}" for who, code in own.items()})
    for who, code in own.items():
        wanted = ast.dump(ast.parse(code))
        assert ast.dump(WithConditionsSettled(who).visit(ast.parse(text))) == wanted
        assert ast.dump(ast.parse(chosen_from(text, who))) == wanted
