"""The spec's language means on every target what this file's Python says that it means."""

import math
import textwrap

import numpy as np
import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from gbxcule import to_numpy
from gbxcule.builds import Build
from gbxcule.engines import open_engine

LOWEST, HIGHEST, ALL_ONES = -(1 << 31), (1 << 31) - 1, (1 << 64) - 1


def signed(value):
    return (value - LOWEST) % (1 << 32) + LOWEST


def saturated(value, low, high):
    return 0 if math.isnan(value) else int(min(max(value, low), high))


# `a` and `b` are ints, `u` and `v` u64s, and `x` and `y` floats. An expression means what it does
# in Python, wrapped to its type, unless a model stands beside it.
INTS = {
    **dict.fromkeys(["a + b", "a - b", "a * b", "a * 77", "-a", "~a", "abs(a)", "a & b | a ^ 5"]),
    **dict.fromkeys(["a // 8", "a % 8", "a // 7", "a % 7", "a // -4", "a % -4", "-7 // 2"]),
    **dict.fromkeys(["a << 5", "a >> 31", "min(a, b, 3)", "max(a, b)", "a if a & 1 else b"]),
    **dict.fromkeys(["a < b <= 9", "a & 3 == 0", "(a > 0) + (b > 0)", "not a", "u < v", "x < y"]),
    **dict.fromkeys(["a > 0 and b > 0 or a == b", "x != x", "bool(x)", "int(u)", "a - (b - 1)"]),
    "a // b": lambda a, b, **_: b and a // b,
    "a % b": lambda a, b, **_: b and a % b,
    "a << b": lambda a, b, **_: a << b % 32,
    "a >> b": lambda a, b, **_: a >> b % 32,
    "(a * b) >> 16": lambda a, b, **_: signed(a * b) >> 16,
    "int(x)": lambda x, **_: saturated(x, LOWEST, HIGHEST),
    "int(1e30)": lambda **_: HIGHEST,
    "builtin.count_bits(u)": lambda u, **_: u.bit_count(),
    "builtin.lowest_bit(u) if u else -1": lambda u, **_: (u & -u).bit_length() - 1,
    "count_by(a & 7, b & 7, b % 5 - 2)": lambda a, b, **_: (
        b % 5 != 2 and len(range(a & 7, b & 7, b % 5 - 2))
    ),
    **dict.fromkeys(["carried(a)", "jumps(a & 15)", "chosen(a & 7)", "renamed(a & 7)"]),
}
U64S = {
    **dict.fromkeys(["u + v", "u - v", "u * v", "-u", "~u", "u >> 63", "u << 33", "u % 10"]),
    **dict.fromkeys(["u // 16", "u * 0x9E3779B97F4A7C15", "u ^ 1", "min(u, v)", "max(u, v)"]),
    "u // v": lambda u, v, **_: v and u // v,
    "u % v": lambda u, v, **_: v and u % v,
    "u << a": lambda u, a, **_: u << a % 64,
    "u >> v": lambda u, v, **_: u >> v % 64,
    "u64(a)": lambda a, **_: a,
    "u64(x)": lambda x, **_: saturated(x, 0, ALL_ONES),
    "u64(-1.0)": lambda **_: 0,
}
FLOATS = {
    **dict.fromkeys(["x + y", "x - y", "x * y + 0.1", "x * 0.1 - y", "x / 3", "-x", "abs(x)"]),
    **dict.fromkeys(["x + (y + 1e16)", "min(x, y)", "max(x, y)", "float(a)", "float(u)"]),
    "x / y": lambda x, y, **_: np.float64(x) / y,
    "builtin.floor(x)": lambda x, **_: np.floor(x),
    "builtin.sqrt(x)": lambda x, **_: np.sqrt(x),
}
# Both the compiler and Python read these.
FUNCTIONS = """
def renamed(n: int) -> int:
    total = 0
    for k in range(n):
        total += k
    if n > 2:
        k = n * 100
        total += k
    return total


def count_by(start: int, stop: int, step: int) -> int:
    turns = 0
    for _ in range(start, stop, step):
        turns += 1
    return turns

def carried(value: int) -> int:
    total = 0
    for turn in range(3):
        if turn == 0:
            kept = value & 0xFF
        else:
            total += kept
    return total

def jumps(limit: int) -> int:
    total = 0
    for turn in range(limit, 0, -1):
        limit = 0
        if turn == 3:
            continue
        total += turn
        if total > 40:
            break
    while total % 4:
        total += 3
    return total

def chosen(value: int) -> int:
    match value:
        case 1 | 2:
            value = 5
        case 5:
            return -1
        case _:
            value += 10
    return value
"""
KERNEL = """
@kernel
def evaluate(index: int, ints: Ints, words: Words, floats: Doubles, {results}) -> None:
    a = ints[0]
    b = ints[1]
    u = words[0]
    v = words[1]
    x = floats[0]
    y = floats[1]
"""
KINDS = {
    "Ints": (INTS, np.int32, signed),
    "Words": (U64S, np.uint64, lambda value: value & ALL_ONES),
    "Doubles": (FLOATS, np.float64, float),
}
PYTHON = {}
exec(FUNCTIONS, PYTHON)


@pytest.fixture(scope="module")
def build(tiny_spec, built):
    stores = [
        f"to_{kind}[{place}] = {expression}\n"
        for kind, (expressions, _, _) in KINDS.items()
        for place, expression in enumerate(expressions)
    ]
    head = KERNEL.format(results=", ".join(f"to_{kind}: {kind}" for kind in KINDS))
    return Build.open(built(tiny_spec(FUNCTIONS + head + textwrap.indent("".join(stores), "    "))))


def two(numbers, *edges):
    return st.tuples(*[numbers | st.sampled_from(edges)] * 2)


def test_arithmetic_and_control_flow(build, target):
    engine = open_engine(**target, build=build)
    results = [engine.zeros(len(table), dtype) for table, dtype, _ in KINDS.values()]

    @settings(max_examples=300)
    @example((LOWEST, -1), (ALL_ONES, 0), (math.nan, 0.0))
    @example((-7, 2), (1 << 63, 64), (2.0**64, -0.0))
    @given(
        two(st.integers(LOWEST, HIGHEST), LOWEST, HIGHEST, -1, 0, 32),
        two(st.integers(0, ALL_ONES), 0, 1 << 31, 1 << 63, ALL_ONES),
        two(st.floats(), -0.5, 2.0**31, -(2.0**31) - 1, 2.0**63),
    )
    def check(ints, words, floats):
        pairs = zip((ints, words, floats), KINDS.values(), strict=True)
        inputs = [engine.upload(np.array(pair, dtype)) for pair, (_, dtype, _) in pairs]
        engine.bind("tiny.evaluate", 1, *inputs, *results)()
        names = dict(zip("abuvxy", ints + words + floats, strict=True))
        for (table, _, wrap), result in zip(KINDS.values(), results, strict=True):
            for (text, model), found in zip(table.items(), to_numpy(result).tolist(), strict=True):
                with np.errstate(all="ignore"):
                    expected = wrap(model(**names) if model else eval(text, PYTHON, names))
                # As text, NaN equals itself and the two zeros differ.
                assert repr(found) == repr(expected), text

    check()
