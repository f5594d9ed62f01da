"""What the compiler does to functions unasked, and how `@around` attaches one to another."""

import numpy as np

from gbx_codegen.lowering.sources import load_program
from gbxcule import to_numpy
from gbxcule.builds import Build
from gbxcule.engines import open_engine

WRAPPED = """
def number(x: int) -> int: return x + 1
@around(number)
def doubled(x: int) -> int: return 2 * number(x)
@around(number)
def unless_zero(x: int) -> int: return number(x) if x else -1
@kernel
def fill(index: int, out: Ints) -> None: out[index] = number(index)
"""


def test_wrappers_nest_and_only_they_reach_the_plain_function(tiny_spec, built):
    engine = open_engine(target="cpu", device="cpu", build=Build.open(built(tiny_spec(WRAPPED))))
    out = engine.zeros(3, np.int32)
    engine.bind("tiny.fill", 3, out)()
    assert to_numpy(out).tolist() == [-1, 4, 6]


def test_inlining_does_not_multiply_code_without_end(tiny_spec):
    """Each level calls the one below twice, so to inline all would take a million copies."""
    code = "def level_0(x: int) -> int: return x + 1\n" + "".join(
        f"def level_{n + 1}(x: int) -> int: return level_{n}(level_{n}(x))\n" for n in range(20)
    )
    marks = [each.mark for each in load_program(tiny_spec(code)).functions.values()]
    assert marks[:5] == ["inline"] * 5 and 2 <= marks.count(None) <= 4
