"""One broken spec for each diagnostic. `# here` marks the line that it must name."""

import re
import textwrap

import pytest


@pytest.fixture
def refusal(codegen, contents, tmp_path_factory):
    """What a build says about a bad spec, having left an earlier build as it was."""

    def build(spec, marked=None):
        out = tmp_path_factory.mktemp("earlier")
        (out / "tiny.cpp").write_text("an earlier build")
        message = codegen("build", "--spec", spec, "--out", out, status=2)
        assert contents(out) == {"tiny.cpp": b"an earlier build"}
        assert message.count("\n") == 1
        if marked:
            text = (spec / marked).read_text(encoding="utf-8")
            line = text[: text.index("# here")].count("\n") + 1
            assert message.startswith(f"error: {spec / marked}:{line}: ")
        return message

    return build


STATEMENTS = {
    "unknown name 'nunber'; did you mean 'number'?": "return nunber",
    "unknown function 'helpre'; did you mean 'helper'?": "return helpre(1)",
    "unknown field 'lcdx'; did you mean 'lcdc'?": "return m.lcdx",
    "unknown register 'q'": "return cpu.q",
    "unknown member of Pair 'third'": "return Pair(1, 2).third",
    "unknown builtin 'sqr'; did you mean 'sqrt'?": "return builtin.sqr(1.0)",
    "unknown instruction 'nap'": "return builtin.encoding('nap')",
    "wrong type: expected int, found float; convert it with int()": "return 0.5",
    "wrong type: expected u64, found int": "return int(u64(1) + number)",
    "wrong type: expected bool, found int": "return number or 1",
    "wrong type: / needs floats": "return number / 2",
    "wrong type: % needs integers": "return int(0.5 % 2)",
    "wrong type: << needs integers": "return 1 << 0.5",
    "wrong type: ~ needs an integer": "return int(~0.5)",
    "wrong type: cannot convert Machine to int": "return int(m)",
    "wrong type: int cannot be indexed": "return number[0]",
    "wrong type: 'wram' is an array": "return m.wram",
    "wrong type: this function must return int": "return",
    "wrong type: `nothing()` returns nothing": "return nothing()",
    "helper() takes 1 arguments, not 2": "return helper(1, 2)",
    "wrong number of arguments to min()": "return min(number)",
    "wrong arguments to builtin.row()": "return builtin.row(number)",
    "'launched' is a kernel": "launched(0)",
    "'rom_banks' is shared": "m.rom_banks = 2",
    "`Pair(1, 2).first` cannot be changed": "Pair(1, 2).first = 3",
    "'helper' is already a function": "helper = 1",
    "the name 'é' must be ASCII": "é = 1",
    "division by zero": "return number // (2 - 2)",
    "a shift of int must be by 0 to 31, not 32": "return number << 32",
    "does not fit in 64 bits": "return 0x10000000000000000",
    "a loop's counter needs a name of its own": "for number in range(2): pass",
    "a loop's step cannot be 0": "for i in range(0, 2, 0): pass",
    "unsupported construct: changing the counter 'i'": "for i in range(2): i = 1",
    "unsupported construct: `[1, 2]`": "return [1, 2]",
    "unsupported construct: `'text'`": "return 'text'",
    "unsupported construct: `number ** 2`": "return number ** 2",
    "unsupported construct: `lambda: 1`": "return lambda: 1",
    "unsupported construct: `helper(value=1)`": "return helper(value=1)",
    "unsupported construct: `assert number`": "assert number",
    "unsupported construct: `break`": "break",
    "unsupported construct: a call in `match`": "match helper(1):  # here\n  case 1: pass",
    "each case must be a different constant": "match number:\n  case 1 | 1: pass",
    "the mapper 'mbc1' has no case": (
        "match m.mapper:  # here\n  case Mapper.NO_MAPPER: pass\n  case _: pass"
    ),
    "unknown mapper 'MBC9'": "return Mapper.MBC9",
    "invalid syntax": "return 1 +",
}
AROUND = """\
class Pair(NamedTuple):
    first: int
    second: int
def helper(value: int) -> int: return value
def nothing() -> None: pass
@kernel
def launched(index: int) -> None: pass
def broken(cpu: Cpu, m: Machine, number: int) -> int:
{}  # here
    return 0
"""


@pytest.mark.parametrize("cause", STATEMENTS)
def test_a_bad_statement(tiny_spec, refusal, cause):
    code = AROUND.format(textwrap.indent(STATEMENTS[cause], "    "))
    assert cause in refusal(tiny_spec(code), "tiny/code.py")


DEFINITIONS = {
    "recursion, ping -> pong -> ping": (
        "def ping() -> None: pong()  # here\ndef pong() -> None: ping()"
    ),
    "bump() changes state": (
        "def bump(b: Ints) -> int: b[0] += 1; return b[0]\n"
        "def f(b: Ints) -> int: return bump(b) - bump(b)"
    ),
    "take() changes state": (
        "def take(b: Ints) -> int: b[0] -= 1; return b[0]\n"
        "def f(b: Ints) -> bool: return 0 < take(b) < 9"
    ),
    "did you mean `m.tima`?": "def f(m: Machine) -> None: tima = 0",
    "did you mean `cpu.b`?": "def f(cpu: Cpu) -> None: b = 0",
    "uses the register bc through `m`": (
        "def bump(m: Machine) -> int: m.bc += 1; return 0\n"
        "def f(cpu: Cpu, m: Machine) -> int: return cpu.bc + bump(m)"
    ),
    "it must take and return what g() does": (
        "def g() -> None: pass\n@instead_of(g, FLAT_BUS)\ndef f(a: int) -> None: pass"
    ),
    "it must take and return what h() does": (
        "def h() -> None: pass\n@around(h)\ndef f() -> int: return 0"
    ),
    "unknown function 'absent'": "@around(absent)\ndef f() -> None: pass",
    "unknown option 'FLAT'": (
        "def g() -> None: pass\n@instead_of(g, FLAT)  # here\ndef f() -> None: pass"
    ),
    "'f' is defined twice": "def f() -> None: pass\ndef f() -> None: pass",
    "'lesser' is defined twice": "def lesser() -> None: pass",
    "needs a type annotation": "def f(value) -> None: pass",
    "unknown type 'Byte'; did you mean 'Bytes'?": "def f(value: Byte) -> None: pass",
    "only plain parameters": "def f(value: int = 1) -> None: pass",
    "two parameters are named 'value'": "def f(value: int, value: int) -> None: pass",
    "the name 'é' must be ASCII": "def f(é: int) -> None: pass",
    "one decorator of": "@cache\ndef f() -> None: pass",
    "always inlined": "@outline\ndef f(cpu: Cpu) -> None: pass",
    "first parameter is its thread's index": "@kernel\ndef f() -> None: pass",
    "a launch cannot pass 'm'": "@kernel\ndef f(index: int, m: Machine) -> None: pass",
    "f() can end without returning": "def f(a: int) -> int:  # here\n  if a: return 1",
    "'LIMIT' must be a constant": "LIMIT = min(1, 2)",
    "unknown name 'SECOND'": "FIRST = SECOND  # here\nSECOND = FIRST",
    "unsupported construct: `import os`": "import os",
    "unsupported construct: `class Plain:`": "class Plain: pass",
    "dispatch needs a function named": (
        "@kernel\ndef f(index: int, machines: Machines) -> None:  # here\n"
        "  cpu = builtin.load_cpu(machines[index])\n  builtin.execute(cpu, machines[index])"
    ),
}


@pytest.mark.parametrize("cause", DEFINITIONS)
def test_a_bad_definition(tiny_spec, refusal, cause):
    spec = tiny_spec(f'"""A module."""\n{DEFINITIONS[cause]}  # here\n')
    assert cause in refusal(spec, "tiny/code.py")


# Each replaces or joins the keys of a sound family.
FAMILIES = {
    "must be eight bits": 'pattern: "1101001"',
    "the bits of 'x' must be side by side": 'pattern: "11 x 1 x 011"',
    "Did you mean 'effect'?": "efect: a = 1",
    "unknown table 'r9'": 'pattern: "01000 xxx"\noperands: {x: r9}',
    "the pattern has no bits named 'x'": "operands: {x: r8}",
    "'x' has 4 values, but 'r8' has 8": 'pattern: "010000 xx"\noperands: {x: r8}',
    "the pattern does not match $D4": "except: [0xD4]",
    "unknown operand 'n'": "syntax: new {n}",
    "unknown style 'signd'": "steps: [{fetch: n}]\nsyntax: new {n:signd}",
    "the syntax must show {n}": "steps: [{fetch: n}]\nsyntax: new",
    "'n' is already an operand": "syntax: new {n}\nsteps: [{fetch: n}, {fetch: n}]",
    "at most 3 bytes": "syntax: new {n}, {x}\nsteps: [{fetch16: n}, {fetch: x}]",
    "a step is idle": "steps: [{read: hl}]",
    "steps go in the order": "steps: [{write: hl, value: a}, {read: hl, to: x}]",
    "more than two reads": "steps: [{read: 1, to: x}, {read: 2, to: y}, {read: 3, to: n}]",
    "`at` is later than this step's cycle, 4": "steps: [{read: hl, to: x, at: 8}]",
    "more than 64 cycles": f"steps: [{', '.join(['idle'] * 16)}]",
    "expected one expression": "flags: {z: a = 1}",
    "nothing uses the value given to 'lh'": "effect: lh = bc",
    "unknown register 'zff'; did you mean 'zf'?": "effect: |\n  a = 1\n  zff = 1",
    "unknown name 'hk'": "effect: a = hk",
    "unknown name 'third'": "effect: |\n  a = 1\n  b = 2\n  c = third",
    "wrong type: expected int, found float": "effect: a = 0.5",
    "unsupported construct: `return`": "effect: return",
    "`(b, a)`; there are no tuples": "effect: a, b = b, a",
    "invalid syntax": "effect: a = = 1",
}


@pytest.mark.parametrize("cause", FAMILIES)
def test_a_bad_family(tiny_spec, refusal, cause):
    given = FAMILIES[cause]
    sound = {"pattern:": '"11010011"', "syntax:": "new"}
    lines = [f"{key} {value}" for key, value in sound.items() if key not in given] + [given]
    family = "  new:\n" + textwrap.indent("\n".join(lines), "    ") + "  # here\n"
    assert cause in refusal(tiny_spec(instructions=family), "sm83.yaml")


@pytest.mark.parametrize(
    ("entry", "cause"),
    [
        ('nop: {pattern: "11010011", syntax: again}', "Duplicate key 'nop'"),
        ('new: {pattern: "11001011", syntax: new}', "'new' overlaps the prefix, CB"),
        ('new: {pattern: "11010011", syntax: new, effect: code = 1}', "the name 'code' is taken"),
        ('new: {pattern: "11010011", syntax: "new */ #define"}', "syntax"),
        ('new: {pattern: "11010011", syntax: new, steps: [{only_if: now > 9}]}', "a step of"),
        ('new: {pattern: "11010011", syntax: new, steps: [{read: m.bc, to: x}]}', "reads `m.bc`"),
        ('new one: {pattern: "11010011", syntax: new}', "new one"),
    ],
    ids=[
        "duplicate key",
        "prefix",
        "reserved name",
        "code in syntax",
        "time",
        "memory",
        "code in a name",
    ],
)
def test_a_bad_entry(tiny_spec, refusal, entry, cause):
    assert cause in refusal(tiny_spec(instructions=f"  {entry}  # here\n"), "sm83.yaml")


def test_an_overlap_names_both_claimants(tiny_spec, refusal):
    spec = tiny_spec(instructions='  wide: {pattern: "0000000 i", syntax: "wide {i}"}  # here\n')
    claim = f"'wide' and 'nop' ({spec / 'sm83.yaml'}:5) both claim opcode 00"
    assert claim in refusal(spec, "sm83.yaml")


# Each goes first in a section of state.yaml.
FIELDS = {
    "type": ("machine", "extra: {field: {type: u7, doc: A field.}}"),
    "already a field named 'a'": ("machine", "extra: {a: {type: u8, doc: A field.}}"),
    "`max` does not fit in u8": ("machine", "extra: {field: {type: u8, max: 256, doc: A field.}}"),
    "`initial` must be from 0 to 1": ("machine", "extra: {on: {type: bool, initial: 2, doc: A.}}"),
    "as many as `count`": ("machine", "extra: {two: {type: u8, count: 2, initial: [1], doc: A.}}"),
    "only a u16 has halves": ("cpu", "wide: {type: i32, halves: [p, q], doc: A register.}"),
    "already a field named 'w'": ("cpu", "wide: {type: u16, halves: [w, w], doc: A register.}"),
    "nothing sets the option 'turbo'": ("options", "turbo: Faster."),
    "the runtime chooses 'FLAT_BUS'": ("options", "FLAT_BUS: {default: true, doc: A.}"),
    "unknown model 'gba'": ("machine", "new: {bank: {type: u8, only: [gba], doc: A.}}"),
    "unknown model 'sgb'": ("machine", "new: {bank: {type: u8, not_in: [sgb], doc: A.}}"),
    "no model has this field": ("machine", "new: {bank: {type: u8, not_in: [dmg, cgb], doc: A.}}"),
    "one for dmg and for": (
        "machine",
        "new: {banks: {type: u8, count: {cgb: 2}, doc: A.}}",
    ),
    "unknown mapper 'mbc6'": ("wiring", "mbc6: {}"),
    "unknown mapper 'mbc7'": ("cartridges", "0x22: {mapper: mbc7}"),
}


@pytest.mark.parametrize("cause", FIELDS)
def test_a_bad_state(tiny_spec, refusal, cause):
    section, entry = FIELDS[cause]
    state = tiny_spec() / "state.yaml"
    heading = f"\n{section}:\n"
    state.write_text(state.read_text().replace(heading, f"{heading}  {entry}  # here\n"))
    assert cause in refusal(state.parent, "state.yaml")


MIGRATIONS = {
    "`version` is only 98": "99: {}",
    "unknown stored field 'tmx'": "98: {renamed: {old: tmx}}",
    "unknown stored field 'timer_seen'": "98: {added: {timer_seen: 1}}",
    "'tma' is still a stored field": "98: {removed: [tma]}",
}


@pytest.mark.parametrize("cause", MIGRATIONS)
def test_a_bad_migration(folder_of, refusal, cause):
    state = f"version: 98\nmigrations:\n  {MIGRATIONS[cause]}  # here\n"
    assert cause in refusal(folder_of({"state.yaml": state}), "state.yaml")


@pytest.mark.parametrize(
    ("wiring", "cause"),
    [("variant_of: mbc3", "go together"), ("rom_bank_bits: {low: 5}", "unknown field 'low'")],
)
def test_bad_wiring(folder_of, refusal, wiring, cause):
    state = f"wiring:\n  mbc5: {{{wiring}}}  # here\n"
    assert cause in refusal(folder_of({"state.yaml": state}), "state.yaml")


def test_a_mapper_with_no_code(spec_copy, refusal):
    state = spec_copy / "state.yaml"
    state.write_text(state.read_text().replace("mbc5]", "mbc5, huc1]"))
    assert re.search(r"mappers\.py:\d+: the mapper 'huc1' has no case", refusal(spec_copy))


def test_a_bad_fused_run(spec_copy, refusal):
    (spec_copy / "fusions.yaml").write_text("runs:\n  - [0x05, 0x20]\n  - [0x200, 0]  # here\n")
    assert "511" in refusal(spec_copy, "fusions.yaml")


def test_a_bad_boot_rom(tiny_spec, refusal):
    spec = tiny_spec()
    (spec / "boot.asm").write_text("nop\nnap ; # here\n")
    assert "nap" in refusal(spec, "boot.asm")


def test_a_spec_with_no_instructions(tiny_spec, refusal):
    spec = tiny_spec()
    (spec / "sm83.yaml").write_text("prefix: 0xCB\ninstructions: {}  # here\n")
    assert "instructions" in refusal(spec, "sm83.yaml")


def test_an_expression_too_deep_to_compile(tiny_spec, refusal):
    message = refusal(tiny_spec(f"def f(a: int) -> int: return a{' + a' * 5000}\n"))
    assert "deep" in message or "recursion" in message


def test_a_folder_that_is_no_spec(tiny_spec, refusal):
    spec = tiny_spec()
    assert "is not a folder" in refusal(spec / "absent")
    assert "has no state.yaml" in refusal(spec / "tiny")
    (spec / "sm83.json").write_text("{}")
    assert "both sm83.yaml and sm83.json" in refusal(spec)
