"""Imports go one way, and heavy packages load only when they are asked for."""

import ast
import subprocess
import sys

import pytest

from gbx_common.bundled import ROOT

FORBIDDEN = {
    "runtime/gbx_common": {"gbxcule", "gbx_codegen", "gbx_harness", "pyboy"},
    "runtime/gbxcule": {"gbx_codegen", "gbx_harness", "pyboy"},
    "codegen": {"gbxcule", "gbx_harness", "pyboy"},
    "spec": {"gbx_common", "gbxcule", "gbx_codegen", "gbx_harness", "pyboy"},
}
FRAMEWORKS = {"warp", "cupy", "torch", "jax", "gymnasium"}
NEVER_UNASKED = FRAMEWORKS | {"pyboy", "gbx_codegen", "gbx_harness"}


def imported_by(path):
    for node in ast.walk(ast.parse(path.read_bytes())):
        if isinstance(node, ast.Import):
            yield from (alias.name.partition(".")[0] for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and not node.level:
            yield node.module.partition(".")[0]


def loaded_by(code):
    """The packages outside the standard library that running `code` brings in."""
    program = f"import sys; old = set(sys.modules); {code}; print(*set(sys.modules) - old)"
    done = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return {name.partition(".")[0] for name in done.stdout.split()} - sys.stdlib_module_names


@pytest.mark.parametrize("layer", FORBIDDEN)
def test_a_layer_imports_nothing_above_it(layer):
    imports = {(path, name) for path in (ROOT / layer).rglob("*.py") for name in imported_by(path)}
    assert imports
    assert [(path, name) for path, name in imports if name in FORBIDDEN[layer]] == []


def test_an_environment_loads_no_framework():
    loaded = loaded_by("import gbxcule; gbxcule.VecEnv('demo', target='cpu').reset(seed=0)")
    assert "gbxcule" in loaded and not loaded & NEVER_UNASKED
