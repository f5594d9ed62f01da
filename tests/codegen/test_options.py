"""An option that a spec adds has the default that it declares, and users can set it."""

import numpy as np
import pytest

from gbxcule import GbxError, Options, to_numpy
from gbxcule.engines import open_engine

CODE = """
@kernel
def tell(index: int, told: Ints) -> None:
    told[index] = 2 * TURBO + MUTE
"""
OPTIONS = "  turbo: {default: true, doc: Faster.}\n  mute: {default: false, doc: Quieter.}\n"


@pytest.fixture(scope="module")
def build(tiny_spec, built, edit):
    spec = tiny_spec(CODE)
    edit(spec / "state.yaml", "\noptions:\n", f"\noptions:\n{OPTIONS}")
    return built(spec)


@pytest.mark.parametrize(("given", "value"), [({}, 2), ({"turbo": False, "mute": True}, 1)])
def test_its_value(build, target, given, value):
    engine = open_engine(**target, threads=1, build=build, options=Options(switches=given))
    told = engine.zeros(1, np.int32)
    engine.bind("tiny.tell", 1, told)()
    assert to_numpy(told).tolist() == [value]


def test_a_wrong_switch_is_refused(build):
    with pytest.raises(GbxError, match=r"no switch 'trubo'\. It has: turbo, mute"):
        open_engine("cpu", "cpu", 1, build, Options(switches={"trubo": True}))
    with pytest.raises(GbxError, match="True or False"):
        Options(switches={"turbo": "no"})
