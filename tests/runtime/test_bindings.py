"""The kernels' typed calls, and what is refused of their arguments and of a build."""

import json
import pickle
import shutil

import numpy as np
import pytest

from gbx_common import bundled
from gbx_common.errors import GbxError
from gbxcule import Batch, bindings
from gbxcule.builds import Build

SEVEN = bindings.Column(None, 0, 0, 0, 7)


@pytest.fixture(scope="module")
def engine():
    return Batch(Build.open().demo_rom, num_envs=1, target="cpu").engine


def test_a_typed_call_launches_its_kernel(engine):
    out = np.zeros(3, np.int32)
    bindings.store_column(engine, 2, SEVEN._replace(stride=np.int64(1)), out=out)()
    assert out.tolist() == [7, 8, 0]


@pytest.mark.parametrize(
    ("values", "out", "words"),
    [
        (SEVEN._replace(start=7.0), np.zeros(1, np.int32), "takes int as values_start"),
        (SEVEN._replace(size=np.ones(1)), np.zeros(1, np.int32), "takes int as values_size"),
        (SEVEN, np.zeros(1, np.float32), "takes Ints as out: this array is of float32"),
        (SEVEN, [0], "takes Ints as out"),
        (SEVEN[:4], 0, "takes 6 values"),
        ((*SEVEN, 0), None, "takes 6 values"),
    ],
)
def test_a_wrong_argument_is_refused(engine, values, out, words):
    with pytest.raises(GbxError, match=words):
        bindings.store_column(engine, 1, values, out)


@pytest.mark.parametrize("last", [{"result": "Ints"}, {"out": "Floats"}, {}])
def test_a_build_whose_kernel_takes_other_parameters_is_refused(tmp_path, last):
    manifest = json.loads((bundled.GENERATED / "manifest.json").read_text())
    del manifest["kernels"]["access.store_column"]["out"]
    manifest["kernels"]["access.store_column"] |= last
    shutil.copytree(bundled.GENERATED, tmp_path / "build")
    (tmp_path / "build/manifest.json").write_text(json.dumps(manifest))
    with pytest.raises(GbxError, match=r"store_column .* passes 'out: Ints'.* build again"):
        Build.open(tmp_path / "build")


def test_a_build_that_has_been_used_can_be_pickled():
    """Warp's compiles for a GPU send it to another process, and a copy of an environment has it."""
    build = Build.open()
    source = build.source("ladder", "warp")
    assert pickle.loads(pickle.dumps(build)).source("ladder", "warp") == source
