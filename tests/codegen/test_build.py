"""`gbx-codegen build`: the same spec gives the same bytes, however it was saved."""

import ast
import json
import os
import re
import shlex
import shutil
import subprocess
import sys

import pytest

from gbx_common import bundled
from gbx_common.build_sources import read_source
from gbx_common.documents import read_document

COUNTER = """
@kernel
def count(index: int, counts: Ints) -> None:
    counts[index] += 1
"""


def saved_on_windows(spec):
    for path in spec.rglob("*"):
        if path.suffix in (".yaml", ".py", ".asm"):
            path.write_bytes(b"\xef\xbb\xbf" + path.read_bytes().replace(b"\n", b" \r\n"))


def in_json(spec):
    for path in list(spec.glob("*.yaml")):
        path.with_suffix(".json").write_text(json.dumps(read_document(path).data, indent="\t"))
        path.unlink()


@pytest.mark.parametrize(("resave", "seed"), [(saved_on_windows, "1"), (in_json, "2")])
def test_any_form_and_hash_seed_give_the_committed_files(resave, seed, contents, tmp_path):
    spec, out = shutil.copytree(bundled.SPEC, tmp_path / "spec"), tmp_path / "out"
    resave(spec)
    command = [sys.executable, "-m", "gbx_codegen", "build", "--spec", spec, "--out", out]
    subprocess.run(command, env=os.environ | {"PYTHONHASHSEED": seed}, check=True)
    assert contents(out) == contents(bundled.GENERATED)


def test_check_shows_the_diff_and_a_command_that_fixes_it(tiny_spec, codegen, contents, tmp_path):
    spec, out = tiny_spec(COUNTER), tmp_path / "my build"
    build = ["build", "--spec", spec, "--out", out]
    codegen(*build)
    assert "up to date" in codegen(*build, "--check")
    before = contents(out)

    (spec / "tiny/code.py").write_text(COUNTER.replace("+= 1", "+= 2"))
    report = codegen(*build, "--check", status=1)
    assert "\n-    counts[index] = counts[index] + 1;\n" in report
    assert "\n+    counts[index] = counts[index] + 2;\n" in report
    assert contents(out) == before

    program, *fix = shlex.split(report.rpartition("run: ")[2])
    assert program == "gbx-codegen"
    assert "4 files changed" in codegen(*fix)
    codegen(*build, "--check")


def test_a_removed_module_takes_only_its_own_files_along(tiny_spec, built, codegen):
    spec = tiny_spec(COUNTER)
    out = built(spec)
    (out / "tiny.txt").write_text("my notes")
    shutil.rmtree(spec / "tiny")
    codegen("build", "--spec", spec, "--out", out, "--check", status=1)
    codegen("build", "--spec", spec, "--out", out)
    assert [path.name for path in out.rglob("tiny*")] == ["tiny.txt"]


def test_a_file_is_not_built_into(tiny_spec, codegen, tmp_path):
    file = tmp_path / "file"
    file.write_text("mine")
    assert "is not a folder" in codegen("build", "--spec", tiny_spec(), "--out", file, status=2)
    assert file.read_text() == "mine"


def test_words_in_the_spec_stay_words(tiny_spec, built):
    words = 'SAYING */ """ {{ 6 * 7 }}SAYING \\\nSAYING\rSAYING\u2028SAYING\x00 \\'
    spec = tiny_spec(COUNTER.replace("    counts[", f"    {words!r}\n    counts["))
    state = spec / "state.yaml"
    state.write_text(state.read_text().replace("doc: Accumulator.", f"doc: {json.dumps(words)}"))
    out = built(spec)

    for name, comment in [("cxx/tiny/code.h", "//"), ("warp/tiny/code.py", "#")]:
        lines = [line for line in (out / name).read_text().splitlines() if "SAYING" in line]
        assert any("{{ 6 * 7 }}" in line for line in lines)
        for line in lines:
            assert "SAYING" not in line.partition(comment)[0] and not line.endswith("\\")
    stub = ast.parse((out / "gbx_state.pyi").read_text())
    assert not any(isinstance(node, ast.Name) and "SAYING" in node.id for node in ast.walk(stub))


def test_the_spec_is_never_run(tiny_spec, built):
    out = built(tiny_spec("from a_module_that_is_nowhere import anything\n" + COUNTER))
    assert "a_module_that_is_nowhere" not in read_source(out, "tiny", "warp")


def test_editors_are_told_of_bounds_and_find_every_definition():
    texts = [(bundled.SPEC / f"{name}.schema.json").read_text() for name in ("sm83", "state")]
    for text in texts:
        assert set(re.findall(r'"#/\$defs/(\w+)"', text)) == json.loads(text)["$defs"].keys()
        assert '"ge"' not in text and '"le"' not in text
    prefix = json.loads(texts[0])["properties"]["prefix"]
    assert prefix == {"$ref": "#/$defs/Integer", "minimum": 0, "maximum": 0xFF}
