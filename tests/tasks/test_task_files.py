"""Task and .sym files as people write them, and what is said about bad ones."""

import json
import pickle

import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

from files.samples import noise_rom
from gbxcule import Button, GbxError, Task, VecEnv
from gbxcule.files.symbol_files import parse_symbols
from gbxcule.files.symbols import BANKED_RAM, locate

CLEAN = """\
actions: [none, a, b+up]
variables:
  score: {at: 0xC0A0, type: u16le}
  lives: 0xC0A2
reward: delta(score)
terminated: lives == 0
"""
SYMBOLS = (
    "; made by rgblink\n00:c0a0 wScore\n00:C0A2 wLives ; 3\n02:a010 sName\n01:4000 Main.loop\n"
)


def load(tmp_path, text, symbols=SYMBOLS):
    (tmp_path / "game.sym").write_bytes(symbols.encode())
    (tmp_path / "task.yaml").write_bytes(text.encode())
    return Task.load(tmp_path / "task.yaml")


def meaning(task):
    return task.settings.actions, task.program.code


@pytest.mark.parametrize(
    "text",
    [
        "\ufeff" + CLEAN.replace("\n", "  # note \r\n"),
        CLEAN.replace("0xC0A0", "$C0A0").replace("0xC0A2", "49314"),
        CLEAN.replace("[none, a, b+up]", "[~, A, [Up, B]]"),
        CLEAN.replace("[none, a, b+up]", "[0, 0x10, 36]"),
        CLEAN.replace("0xC0A0", "wScore").replace("0xC0A2", "wScore + $3 -1") + "symbols: game.sym",
        CLEAN.replace("delta(score)", "|\n  score  # now\n  - prev(score)"),
        json.dumps(
            {
                "actions": ["NONE", "a", "UP + B"],
                "variables": {"score": {"at": "0xc0a0", "type": "U16LE"}, "lives": 49314},
                "reward": "delta(score)",
                "terminated": "lives == 0",
            }
        ),
    ],
)
def test_other_spellings_mean_the_same(tmp_path, text):
    assert meaning(load(tmp_path, text)) == meaning(load(tmp_path, CLEAN))


def test_yaml_words_stay_names(tmp_path):
    task = load(
        tmp_path, "name: 2048\nvariables: {on: $C000, no: $C001, y: $C002}\nreward: on - no"
    )
    assert (task.name, list(task.program.reported)) == ("2048", ["on", "no", "y"])


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("rewrad: 1", "Did you mean 'reward'"),
        ("actions: [a, lfet]", "Did you mean 'left'"),
        ("actions: [256]", "no button mask"),
        ("actions: [00010000]", "leading zero"),
        ("actions: [[[a, 8], [left, 4]]]", "pressed together"),
        ("actions: [[a, 8]]", "pressed together"),
        ("actions: [[[a], [b]]]", "pressed together"),
        ("start: {frames: 9, presses: [[1, [start, '$10']]]}", "pressed together"),
        ("variables: {x: sName + 0x2000}", "runs out of its symbol's bank"),
        ("actions: []", "at least 1"),
        ("frames: 0", "greater than or equal to 1"),
        ("sticky_actions: 25", "less than or equal to 1"),
        ("sticky_actions: true", "a chance from 0 to 1"),
        ("sha256: abc", "64 hexadecimal digits"),
        ("start: {frames: 10, presses: [[10, a]]}", "Raise `frames`"),
        ("variables: {x: 0x4000}", "RAM is at 0x8000"),
        ("variables: {x: {at: 0xFFFF, type: u16le}}", "RAM is at 0x8000"),
        ("variables: {x: C0A0}", "write 0xC0A0"),
        ("variables: {x: wScroe}", "Did you mean 'wScore'"),
        ("variables: {x: {at: wScore, tpye: bcd}}", "Did you mean 'type'"),
        ("variables: {x: {at: wScore, type: u16}}", "Did you mean 'u16"),
        ("variables: {x: {at: wScore, length: 2}}", "fixed length"),
        ("variables: {x: {at: wScore, type: le, length: 7}}", "at most 6 bytes"),
        ("variables: {x: {at: wScore, value: 1}}", "either `at`"),
        ("variables: {x: {value: x + 1}}", "defined by itself"),
        ("variables: {x: {value: later}, later: wScore}", "No variable 'later'"),
        ("variables: {steps: wScore}", "another name"),
        ("variables: {my score: wScore}", "Rename it"),
        ("novelty: [x]", "No variable 'x'"),
        ("reward: novel", "No variable 'novel'"),
        ("reward: steps +", "is no expression"),
        ("reward: prev(steps + 1)", r"Write prev\(variable\)"),
        ("reward: sqr(steps)", "Did you mean 'sqrt'"),
        ("reward: steps.real", "not allowed"),
        ("reward: __import__('os')", "Unknown function"),
        ("reward: steps ** 2", "not allowed"),
        ("reward: 1e99 * steps", "at most"),
        ("reward: " + "-" * 9000 + "1", "nests too deeply"),
        ("reward: " + "(" * 20 + "1" + " in (1, 2, 3))" * 20, "nests too deeply"),
        ("observation: maen", "Did you mean 'mean'"),
        ("observation: features", "needs `values`"),
        ("observation: {type: ram, at: wScore, length: 2, stack: 2}", "Only pixels"),
        ("observations: {a: none}", "one of several"),
    ],
    ids=lambda text: text[:40],
)
def test_a_fault_is_named_with_its_line(tmp_path, line, message):
    with pytest.raises(GbxError, match=rf"task\.yaml:2: .*{message}"):
        load(tmp_path, f"symbols: game.sym\n{line}\n")


def test_faults_in_python_and_in_names():
    with pytest.raises(GbxError, match="Did you mean 'max_steps'"):
        Task(max_step=3)
    with pytest.raises(GbxError, match="not both"):
        Task(observation="mean", observations={"a": "mean"})
    with pytest.raises(GbxError, match="Did you mean 'demo'"):
        Task.load("dmeo")
    with pytest.raises(GbxError, match=r"Task\(\*\*settings\)"):
        Task.load({"reward": 1})


def test_replace_leaves_the_original_and_both_can_go_to_another_process():
    demo = Task.load("demo")
    changed = pickle.loads(pickle.dumps(demo.replace(observations={"a": "packed"}, frames=2)))
    assert (demo.settings.frames, list(demo.program.observations)) == (8, [None])
    assert (changed.settings.frames, list(changed.program.observations)) == (2, ["a"])
    assert changed.rom == demo.rom


def test_symbol_files(tmp_path):
    messy = "\ufeff[labels]\r\n" + SYMBOLS.replace("\n", " \t\r\n") + "[definitions]\r\n1 2 3\r\n"
    text = "symbols: game.sym\nvariables: {x: wLives, y: sName+1}"
    assert meaning(load(tmp_path, text, messy)) == meaning(load(tmp_path, text))
    assert locate("sName + 1", 1, parse_symbols(SYMBOLS, "")) == BANKED_RAM + 0x4011
    for symbols, message in [
        ("00:c000 wLives\n<html>", r"game\.sym:2: Expected a line"),
        ("; nothing", "holds no symbols"),
        ("00:c000 wLives\n00:c001 wLives", "several places"),
        ("09:d000 wLives", "not within a bank 9"),
    ]:
        with pytest.raises(GbxError, match=message):
            load(tmp_path, text, symbols)


NOI = """\
DEF .__.ABS. 0x0
DEF l__DATA 0x6
FILE orchard.c
DEF _apples 0xC0B4
DEF _apples_in_the_cart 0xC0B5
DEF _saved 0x2A010
LOAD orchard.ihx
"""
NARROW_MAP = """\
\fASxxxx Linker V03.00 + NoICE + sdld,  page 1.
Hexadecimal  [32-Bits]

Area                       Addr        Size        Decimal Bytes (Attributes)
--------------------       ----        ----        ------- ----- ------------
_DATA                  0000C0B4    00000006 =           6. bytes (REL,CON)

        Value  Global            Value  Global            Value  Global
        -----  ------            -----  ------            -----  ------
     0000C0B5  _apples_i |    0000C0B4  _apples   |    0002A010  _saved

User Base Address Definitions

_DATA = 0xC0B4
"""
WIDE_MAP = """\
      Value  Global                              Global Defined In Module
      -----  --------------------------------   ------------------------
     0000C0B4  _apples                            orchard
     0002A010  _saved                             orchard
"""
RGBDS_MAP = """\
SRAM bank #2:
\tSECTION: $a010-$a011 ($0002 bytes) ["Save"]
\t         $a010 = _saved
WRAM0 bank #0:
\tSECTION: $c0b4 ($0001 byte) ["Game"]
\t         $c0b4 = _apples
\tEMPTY: $c0b5-$cfff ($0f4b bytes)
"""
DECIMAL_MAP = "Decimal  [32-Bits]\nValue  Global\n0000049332  _apples | 0000172048  _saved\n"


@pytest.mark.parametrize("text", [NOI, NARROW_MAP, WIDE_MAP, DECIMAL_MAP, RGBDS_MAP], ids=range(5))
@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_other_linkers_files_give_symbols(text, encoding):
    variables = {"apples": "_apples", "saved": "_saved + 1"}
    ours = Task(symbols=text.replace("\n", "\r\n").encode(encoding), variables=variables)
    assert meaning(ours) == meaning(
        Task(symbols=b"00:c0b4 _apples\n02:a010 _saved", variables=variables)
    )


def test_what_other_linkers_files_cannot_give():
    with pytest.raises(GbxError, match="cut long names short"):
        Task(symbols=NARROW_MAP.encode(), variables={"x": "_apples_in_the_cart"})
    for text in ("00:c000 wX\nDEF _apples 1", NOI + "DEF _pears C0"):
        with pytest.raises(GbxError, match="Expected a line"):
            Task(symbols=text.encode())


@pytest.mark.parametrize(
    ("kind", "ram_code", "last", "missing"),
    [
        (0x03, 3, "03:bfff", "04:a000"),
        (0x1B, 2, "00:bfff", "01:a000"),
        (0x06, 0, "0:a1ff", "0:a200"),
    ],
)
def test_a_symbol_must_be_in_the_cartridges_ram(kind, ram_code, last, missing):
    task = Task(rom=noise_rom(2, kind, ram_code), symbols=f"{last} last\n{missing} far".encode())
    VecEnv(task.replace(variables={"x": "last"})).close()
    with pytest.raises(GbxError, match=r"variables\.x: .* this cartridge has"):
        VecEnv(task.replace(variables={"x": "far"}))
    with pytest.raises(GbxError, match=r"observation: .* this cartridge has"):
        VecEnv(task.replace(observation={"type": "ram", "at": "far", "length": 1}))


COMMENTED = [
    ">\n    1     # alive\n    + 10  # a bonus\n    + 100",
    ">-  # why\n    # first\n    1 +   # alive\n\n      10 # a + 1000\n    # + 7\n    + 100 # last",
    "|\n    1  # alive + 5\n    + 10\n    + 100",
    "'1  # it''s alive\n    + 10 # é\n    + 100'",
    '"1  # alive \\\n    + 10 # \\"so\\"\\n + 100"',
    "1#alive\n    + 10#bonus\n    + 100",
    "'1 + 10 + 100 # was 1 + 10'",
]


@pytest.mark.parametrize("text", COMMENTED, ids=range(len(COMMENTED)))
@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
def test_a_comment_ends_at_its_line_in_the_file(tmp_path, text, line_end):
    def task(value):
        source = (
            f"name: 'No. #1'\nreward: &r {value}\nterminated: *r\n"
            f"variables:\n x:\n  value: {value}\n"
            f"observation:\n type: features\n values:\n  - {value}\n"
        )
        return load(tmp_path, source.replace("\n", line_end))

    copied = pickle.loads(pickle.dumps(task(text))).replace(frames=2)
    assert meaning(task(text)) == meaning(copied) == meaning(task("1 + 10 + 100"))
    assert copied.name == "No. #1"


def test_a_comment_whose_line_was_lost_is_refused():
    with pytest.raises(GbxError, match=r"A comment hides '\+ 10'"):
        Task(**yaml.safe_load(f"reward: {COMMENTED[0]}"))
    for text in ("1 # alive", "1  # + 10", "1 # one - for being alive", "1 # a + 2\n# b"):
        assert meaning(Task(reward=text)) == meaning(Task(reward=1))


def test_buttons_that_are_pressed_together():
    chords = [["a", Button.UP], [16, 4], ["none", "a+up"], [None, "a", "up"], [0, "up", "a"]]
    assert Task(actions=chords).settings.actions == (20,) * len(chords)


def test_only_the_first_unknown_button_is_looked_into(monkeypatch):
    asked = []
    monkeypatch.setattr("gbxcule.task.values.suggestion", lambda name, _: asked.append(name))
    with pytest.raises(GbxError, match="Unknown button"):
        Task(actions=["x"] * 200, start={"frames": 9, "presses": [[1, "y"]] * 200})
    assert sorted(asked) == ["x", "y"]


TOKENS = [*"()[],+-*/%<>=&|^.$#\n '\"\\\0é01", "steps", "prev", "min", " in ", " if ", "0x", "wX"]


@settings(derandomize=True, deadline=None, max_examples=300)
@given(st.lists(st.sampled_from(TOKENS), max_size=12).map("".join))
@pytest.mark.filterwarnings("ignore::SyntaxWarning", "ignore::DeprecationWarning")
def test_any_text_is_compiled_or_refused(text):
    for keys in ({"reward": text}, {"variables": {"x": text}}, {"symbols": text.encode()}):
        try:
            program = Task(**keys).program
        except GbxError:
            continue
        assert sum(each.stack_change for each in program.code) == 0
