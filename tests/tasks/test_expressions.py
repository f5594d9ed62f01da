"""The evaluator on every target, against Python's own arithmetic."""

import contextlib
import math
import random

import numpy as np
import pytest

from gbxcule import GbxError, Task, VecEnv
from gbxcule.builds import Build
from gbxcule.task.instructions import Moment, Op, Slot
from gbxcule.task.program import Linker

RAM = 0xC100
NO_RAM = np.zeros((1, 0), np.uint8)
FUNCTIONS = {
    "floor": math.floor,
    "sqrt": math.sqrt,
    "clip": lambda x, low, high: min(max(x, low), high),
}
WHOLE_FORMS = [
    *(f"({{}} {op} {{}})" for op in "+ - & | ^ < <= > >= == != and or".split()),  # noqa: SIM905
    *("({} * c)", "({} // (b + 1))", "({} % (b + 1))", "({} % -7)", "({} >> 2)", "({} << 3)"),
    *("(-{})", "(not {})", "abs({})", "min({}, {}, 9)", "max({}, {})", "clip({}, -5, {})"),
    *("({} if {} else {})", "({} < {} <= {})", "({} in (1, 2, a))", "({} not in [0, 3])"),
]
REAL_FORMS = ["{} * 0.1 + {} / 3", "sqrt(abs({})) - 0.7 * {}", "floor({} / 7) * 1.1 + {} * 1e-3"]


def whole_expression(rng, depth):
    if depth == 0:
        return rng.choice(["a", "b", "c", "0", "1", "3", "0xF0"])
    return rng.choice(WHOLE_FORMS).format(*(whole_expression(rng, depth - 1) for _ in range(3)))


def measure(task, target, host, ram):
    """The variables after one step, with one row of `ram` per machine at C100."""
    with VecEnv(task, len(ram), **target) as env:
        for offset, column in enumerate(ram.T):
            env.batch.write(RAM + offset, column)
        return host(env.step(0))[4]["variables"]


def test_random_expressions_equal_python_to_the_bit(probe_task, target, host):
    rng = random.Random(1)
    texts = [whole_expression(rng, rng.randint(1, 3)) for _ in range(300)]
    texts += [rng.choice(REAL_FORMS).format(*rng.sample(texts, 2)) for _ in range(100)]
    inputs = {"a": RAM, "b": RAM + 1, "c": {"at": RAM + 2, "type": "i8"}}
    outputs = {f"e{n}": {"value": text} for n, text in enumerate(texts)}
    ram = np.random.default_rng(1).integers(0, 256, (12, 3), np.uint8)
    ram[:4] %= 4
    found = measure(probe_task(variables=inputs | outputs), target, host, ram)
    for n, text in enumerate(texts):
        expected = [
            eval(text, FUNCTIONS | {"a": a, "b": b, "c": c - 256 * (c > 127)})
            for a, b, c in ram.tolist()
        ]
        assert found[f"e{n}"].tolist() == expected, text


def test_no_result_is_infinite_or_nan(probe_task, target, host):
    expected = {
        "1 / 0": 0,
        "5 // 0": 0,
        "5 % 0": 0,
        "sqrt(-4)": 0,
        "1e38 * 1e38": 1e38,
        "-1e38 / 1e-300": -1e38,
        "1e38 % 1e-300": -1e38,
        "1e30 * steps & 1": 0,
        "1 << 1000 * steps": 2.0**63,
        "4 >> -steps": 4,
    }
    variables = {f"e{n}": {"value": text} for n, text in enumerate(expected)}
    found = measure(probe_task(variables=variables), target, host, NO_RAM)
    assert [value[0] for value in found.values()] == list(expected.values())


def test_every_type_of_variable(probe_task, target, host):
    ram = np.random.default_rng(2).integers(0, 256, (9, 8), np.uint8)
    ram[:, 6:] = ram[:, 6:] % 10 * 16 + ram[:, :2] % 10
    cases = [
        ({"type": "u8"}, lambda row: row[0]),
        ({"type": "i8"}, lambda row: int.from_bytes(row[:1], signed=True)),
        ({"type": "u16le"}, lambda row: int.from_bytes(row[:2], "little")),
        ({"type": "u16be"}, lambda row: int.from_bytes(row[:2])),
        ({"type": "i16le"}, lambda row: int.from_bytes(row[:2], "little", signed=True)),
        ({"type": "i16be"}, lambda row: int.from_bytes(row[:2], signed=True)),
        ({"type": "le", "length": 6}, lambda row: int.from_bytes(row[:6], "little")),
        ({"type": "be", "length": 3}, lambda row: int.from_bytes(row[:3])),
        ({"at": RAM + 6, "type": "bcd", "length": 2}, lambda row: int(row[6:].hex())),
        ({"at": RAM + 6, "type": "bcd_le", "length": 2}, lambda row: int(row[:5:-1].hex())),
        ({"bit": 0}, lambda row: row[0] & 1),
        ({"bit": 7}, lambda row: row[0] >> 7),
        ({"type": "bit_count", "length": 8}, lambda row: int.from_bytes(row).bit_count()),
    ]
    variables = {f"v{n}": {"at": RAM} | keys for n, (keys, _) in enumerate(cases)}
    found = measure(probe_task(variables=variables), target, host, ram)
    for values, (keys, read) in zip(found.values(), cases, strict=True):
        assert values.tolist() == [read(row.tobytes()) for row in ram], keys


def test_a_symbol_reads_its_own_bank_of_cartridge_ram(probe_task, target, host):
    task = probe_task(symbols=b"02:a010 sGold", variables={"gold": "sGold", "mapped": 0xA010})
    with VecEnv(task, 2, **target) as env:
        states = env.batch.get_states()
        states["cart_ram"][1, [0x0010, 0x4010]] = 5, 7
        env.batch.set_states(states)
        np.testing.assert_equal(
            host(env.step(0))[4]["variables"], {"gold": [0, 7], "mapped": [0, 5]}
        )


def test_history_starts_anew_with_each_episode(probe_task, target, host):
    derived = {"was": "prev(x)", "best": "peak(x)", "rise": "delta(x)", "sum": "prev(sum) + x"}
    variables = {"x": RAM} | {name: {"value": text} for name, text in derived.items()}
    with VecEnv(probe_task(variables=variables, max_steps=4), **target) as env:
        rows = []
        for x in (3, 9, 4, 6, 2):
            env.batch.write(RAM, x)
            rows.append([value[0] for value in host(env.step(0))[4]["variables"].values()])
    assert rows == [
        [3, 0, 0, 3, 3],
        [9, 3, 3, 6, 12],
        [4, 9, 9, -5, 16],
        [6, 4, 9, 2, 22],
        [2, 0, 0, 2, 2],
    ]


@pytest.mark.parametrize(("prefix", "names"), [("OP_", Op), ("SLOT_", Slot), ("MOMENT_", Moment)])
def test_compiler_and_evaluator_know_the_same_names(prefix, names):
    prefix = f"task.{prefix}"
    constants = [name for name in Build.open().constants if name.startswith(prefix)]
    assert {name.removeprefix(prefix) for name in constants} == set(names.__members__)


def test_operations_take_their_numbers_from_the_build():
    build = Build(Build.open().folder)  # not the one that all batches share
    build.constants["task.OP_SQRT"] = 99
    program = Task(reward="sqrt(steps)").program
    assert Linker(program, build).link(program.code)[0][1, 0] == 99
    build.constants.clear()
    with pytest.raises(GbxError, match="gbx-codegen build"):
        Linker(program, build)


# As docs/tasks.md states them. Each operand is a variable, since such constants are refused.
@pytest.mark.parametrize(
    ("text", "x", "y", "expected"),
    [
        ("x | y", 2.0**53, 1, 1),
        ("x & y", 1e30, 1, 0),
        ("x & y", 3.9, 6.5, 2),
        ("x << y", 1, 70, 2.0**63),
        ("x >> y", 4, -1, 4),
        ("x // y", 1, 0.1, 10),
        ("x % y", 1, 0.1, 0),
        ("x + y", 2.0**53, 1, 2.0**53),
    ],
)
def test_where_expressions_differ_from_python(probe_task, host, text, x, y, expected):
    variables = {"x": {"value": x}, "y": {"value": y}, "z": {"value": text}}
    assert measure(probe_task(variables=variables), {}, host, NO_RAM)["z"][0] == expected


@pytest.mark.parametrize(
    "text",
    [
        *("(1 << 53) | 1", "1 << 70", "1 // 0.1", "1 % 0.1", "(1 << 53) + 1", "9007199254740993"),
        *("steps << 64", "steps >> -1", "steps & 1e30", "steps & 0xFFFFFFFFFFFFFFFF"),
        *("min(steps, 123456789 * 987654321)", "-(1 << 60) ^ steps", "(1 << 60) // 3"),
    ],
)
def test_a_constant_that_cannot_be_exact_is_refused(text):
    with pytest.raises(GbxError, match="cannot be exact"):
        Task(reward=text)


def test_constants_are_refused_or_equal_python(probe_task, host):
    rng, accepted = random.Random(2), {}

    def constant(depth):
        if depth == 0:
            return str(rng.choice([1, 3, -7, 31, 52, 53, 64, 2**31 - 1, 2**53 - 1, -(2**53)]))
        op = rng.choice(["+", "-", "*", "//", "%", "&", "|", "^", "<<", ">>"])
        right = rng.choice([0, 1, 30, 63, 64]) if op in ("<<", ">>") else constant(depth - 1)
        return f"({constant(depth - 1)} {op} {right})"

    for text in (constant(rng.randint(1, 2)) for _ in range(500)):
        with contextlib.suppress(GbxError, ZeroDivisionError):
            Task(reward=text)
            accepted[text] = max(-1e38, min(eval(text), 1e38))
    variables = {f"e{n}": {"value": text} for n, text in enumerate(accepted)}
    found = measure(probe_task(variables=variables), {}, host, NO_RAM)
    assert 100 < len(accepted) < 450
    assert dict(zip(accepted, (x.item() for x in found.values()), strict=True)) == accepted


def test_every_spelling_of_a_number_and_long_flat_expressions(probe_task, host):
    expected = {
        "$F0 + 0b11": 243,
        "%101 * ($a - %1)": 45,
        "107 %100": 7,
        "107 % %100 if not %0 else 0": 3,
        "$ff in (%1, $FF)": 1,
        "steps >> 70": 0,
        "+".join(["steps"] * 1500): 1500,
        "".join(f"{n} if steps == {600 - n} else " for n in range(300, 600)) + "0": 599,
    }
    variables = {f"e{n}": {"value": text} for n, text in enumerate(expected)}
    found = measure(probe_task(variables=variables), {}, host, NO_RAM)
    assert [value[0] for value in found.values()] == list(expected.values())


def test_novelty_rounds_its_variables_down(probe_task, host):
    task = probe_task(variables={"x": {"value": "steps / 2"}}, novelty="x", reward="novel")
    with VecEnv(task) as env:
        assert [host(env.step(0))[1][0] for _ in range(4)] == [0, 1, 0, 1]
