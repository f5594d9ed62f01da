import shutil

import pytest
from click.testing import CliRunner

from gbx_codegen.cli import main
from gbx_codegen.reading.releases import releases
from gbx_common import bundled

TINY_ISA = """\
prefix: 0xCB
registers:
  r8: [b, c, d, e, h, l, null, a]
instructions:
  nop: {pattern: "00000000", syntax: nop}
  jp: {pattern: "11000011", syntax: "jp {n}", steps: [{fetch16: n}, idle], effect: pc = n}
"""


@pytest.fixture(scope="session")
def codegen():
    """Runs `gbx-codegen`, and holds it to an exit status. A traceback fails the test."""

    def run(*arguments, status=0):
        result = CliRunner().invoke(main, list(map(str, arguments)), catch_exceptions=False)
        assert result.exit_code == status, result.output
        return result.output

    return run


@pytest.fixture(scope="session")
def tiny_spec(tmp_path_factory):
    """Makes a spec with the real state, two instructions, and `code` as the module `tiny`."""

    def make(code="", instructions=""):
        spec = tmp_path_factory.mktemp("spec")
        shutil.copy(bundled.SPEC / "state.yaml", spec)
        (spec / "sm83.yaml").write_text(TINY_ISA + instructions, encoding="utf-8")
        (spec / "boot.asm").write_text("nop\n")
        (spec / "tiny").mkdir()
        (spec / "tiny/code.py").write_text(code, encoding="utf-8")
        return spec

    return make


@pytest.fixture(scope="session")
def built(codegen, tmp_path_factory):
    """Builds a spec into a new folder."""

    def build(spec):
        out = tmp_path_factory.mktemp("build")
        codegen("build", "--spec", spec, "--out", out)
        return out

    return build


@pytest.fixture(scope="session")
def contents():
    """A build's files by their paths, but for its copy of the spec."""

    def of(folder):
        files = {path.relative_to(folder).as_posix(): path for path in folder.rglob("*.*")}
        kept = (name for name in files if "spec-copy" not in name and "__pycache__" not in name)
        return {name: files[name].read_bytes() for name in kept}

    return of


@pytest.fixture(scope="session")
def folder_of(tmp_path_factory):
    """Writes texts, by their paths, into a new folder."""

    def write(texts):
        folder = tmp_path_factory.mktemp("spec")
        for name, text in texts.items():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_text(text, encoding="utf-8")
        return folder

    return write


@pytest.fixture
def released(folder_of):
    """A whole copy of the first release's spec."""
    return folder_of(releases()["0.1.0"].texts)


@pytest.fixture(scope="session")
def edit():
    def replace(path, old, new, times=1):
        text = path.read_text(encoding="utf-8")
        assert text.count(old) == times, f"{path.name} has changed: make this edit another way"
        path.write_text(text.replace(old, new), encoding="utf-8")

    return replace
