"""An edit to what a shortcut stands for turns it off, so that every target runs the edit."""

import ast
import json
import random
import re
import shlex
from copy import copy, deepcopy
from dataclasses import replace
from functools import cache
from types import SimpleNamespace

import numpy as np
import pytest

from codegen.recipes import MUL_ENTRY, append, follow
from gbx_codegen import roles
from gbx_codegen.analysing.derive import analyse
from gbx_codegen.asm import assemble
from gbx_codegen.diagnostics import SpecWarning
from gbx_codegen.lowering.models import statements_for_model
from gbx_codegen.lowering.sources import load_program
from gbx_codegen.reading.abi import load_abi
from gbx_codegen.reading.definitions import by_name, reached
from gbx_codegen.reading.isa import load_isa
from gbx_codegen.reading.shortcuts import Ties, warn_of_shortcuts
from gbx_codegen.reading.spec import Spec, names_in
from gbx_codegen.translating.translate import translate
from gbx_common import bundled
from gbx_harness.suite import builtin_rom
from gbxcule import Batch, GbxError

SPEC = Spec(bundled.SPEC)
ABI, ISA = load_abi(SPEC), load_isa(SPEC)
TIES = Ties(SPEC, ABI, ISA)
BY_TARGET = re.compile(r"\b(SPLIT_DRAW|INTERLEAVED|parts)\b")
INVERTED = "fetch_tiles", "+ byte] = plane", "+ byte] = ~plane"


def off_in(folder):
    spec = Spec(folder)
    return set(Ties(spec, load_abi(spec), load_isa(spec)).edits)


@pytest.fixture(scope="module")
def overlay(folder_of):
    """From edits, each a function's name, some of its text, and what that becomes."""

    def write(*edits):
        texts = {}
        for name, old, new in edits:
            original = TIES.definitions[name]
            assert original.text.count(old) == 1, f"{name} has changed: make this edit another way"
            texts[original.source] = texts.get(original.source, "")
            texts[original.source] += original.text.replace(old, new) + "\n"
        return folder_of(texts)

    return write


@pytest.mark.parametrize("model", ABI.spec.models)
def test_every_bundled_shortcut_is_on(model):
    edits = Ties(SPEC, load_abi(SPEC, model), ISA).edits
    assert not edits, "run `gbx-codegen vouch`, build, and see that `gbx-harness verify` passes"


def test_every_native_is_tied():
    sources = (bundled.ROOT / "codegen/gbx_codegen/writing/native").glob("host_*.h")
    natives = {name for path in sources for name in re.findall(r"bool (try_\w+)", path.read_text())}
    tied = {word for each in TIES.shortcuts.values() for word in each.wherever}
    assert natives and natives == {word for word in tied if word.startswith("try_")}


# ---- A mutation of each function, with nothing compiled


def mutated(definition, chance):
    """One number is changed or one test is negated. Failing those, one statement is repeated."""
    node = deepcopy(definition.node)
    parts = [part for statement in node.body for part in ast.walk(statement)]
    sites = [part for part in parts if isinstance(part, ast.If | ast.IfExp | ast.While)]
    sites += [part for part in parts if type(getattr(part, "value", None)) is int]
    site = chance.choice(sites) if sites else None
    if isinstance(site, ast.Constant):
        site.value ^= 1
    elif site:
        site.test = ast.UnaryOp(ast.Not(), site.test)
    else:
        node.body.append(node.body[-1])
    return replace(definition, node=node)


def live(definitions, roots, flags):
    """The functions whose own bodies run under these options."""
    found, waiting = set(), list(roots)
    seen, attached = set(), [each for each in definitions.values() if each.stands_in_for]
    for name in waiting:
        if name in definitions and name not in seen:
            seen.add(name)
            others = [each for each in attached if name in each.stands_in_for]
            instead = [each.name for each in others if flags_of(each) & flags]
            waiting += instead + [each.name for each in others if not flags_of(each)]
            if not instead:
                found.add(name)
                waiting += names_left(definitions[name], flags)
    return found


def flags_of(definition):
    marks = [mark for mark in definition.node.decorator_list if isinstance(mark, ast.Call)]
    return {mark.args[1].id for mark in marks if mark.func.id == "instead_of"}


@cache
def names_left(definition, flags):
    known = SimpleNamespace(model_flags={f: f in flags for f in [*ABI.options, *ABI.model_flags]})
    body = getattr(definition.node, "body", [])
    if definition.names_read & known.model_flags.keys():
        body = statements_for_model(deepcopy(body), known)
    return [part.id for each in body for part in ast.walk(each) if isinstance(part, ast.Name)]


def always_calls(body, name):
    for statement in body:
        if isinstance(statement, ast.If) and ast.unparse(statement.test) == "False":
            return always_calls(statement.orelse, name)
        if isinstance(statement, ast.Expr | ast.Return | ast.Assign):
            if re.search(rf"\b{name}\(", ast.unparse(statement)):
                return True
        elif any(isinstance(part, ast.Return) for part in ast.walk(statement)):
            break
    return False


def bypassed(ties):
    """The functions that some build does without, found from the code and not from the ties."""
    code = by_name(ties.with_fallbacks(SPEC.definitions))
    callers = {name for name, each in code.items() if "builtin.try_" in " ".join(each.members)}
    mere = {name for name in callers if isinstance(code[name].node.body[0], ast.Return)}
    callers |= {name for name, each in code.items() if each.names_read & mere}
    found = set(reached(callers, code))
    if any("SPLIT_DRAW" in ast.unparse(each.node) for each in code.values()):
        found |= {name for name, each in code.items() if BY_TARGET.search(each.meaning)}

    roots = {name for name, each in code.items() if each.is_kernel} | {*roles.FOR_INTERPRETING}
    roots |= names_in(json.dumps(SPEC.document("sm83").data))
    for model in ABI.model_flags:
        host = live(code, roots, frozenset({model}))
        found |= host ^ live(code, roots, frozenset({model, "SPLIT_DRAW", "INTERLEAVED"}))
        if roles.TRANSLATION not in ties.edits:
            translated = {*roots, *roles.FOR_TRANSLATING}
            found |= host ^ live(code, translated, frozenset({model, "TRANSLATED"}))
    # Where a plain body has been put in, no build has the mutation.
    found -= {name for name, each in code.items() if each.path.name == "shortcuts.yaml"}

    is_lazy = ast.unparse(code["lcd_needs_watching"].node.body[0]) != "return True"
    for each in code.values():
        if (
            each.stands_in_for
            and not flags_of(each)
            and each.source != "services/settings.py"  # Its user asks for a device to be off.
            and (is_lazy or "m.lcd_watched" not in each.members)
        ):
            found |= {name for name in each.stands_in_for if not always_calls(each.node.body, name)}
    return found


def test_no_build_does_without_a_mutated_function():
    chance, by_shortcuts_off, untied = random.Random(0), {}, []
    at_risk = bypassed(TIES)
    assert {"fetch_tiles", "resize_pixel", "unpack_screen", "run_cpu", "copy_bytes"} <= at_risk
    assert {"run_slices", "copy_rows", "pool_pictures", "end_frames"} <= at_risk
    for place, definition in enumerate(SPEC.definitions):
        if isinstance(definition.node, ast.FunctionDef):
            spec = copy(SPEC)
            spec.definitions = [*SPEC.definitions]
            spec.definitions[place] = mutated(definition, chance)
            ties = Ties(spec, ABI, ISA)
            if (off := frozenset(ties.edits)) not in by_shortcuts_off:
                by_shortcuts_off[off] = bypassed(ties)
            is_a_shortcut = definition.source.startswith("shortcuts/")
            is_a_shortcut &= definition.name not in ("fetch_plainly", "stop_at_illegal")
            if definition.name in by_shortcuts_off[off] or (is_a_shortcut and not off):
                untied.append(definition.name)
    assert not untied, "name these, or what calls them, in shortcuts.yaml"


# ---- What counts as an edit, and vouching for one


def test_comments_layout_and_hints_are_no_edit(overlay):
    restyled = "@outline\ndef fetch_tiles(  # Mine.\n    "
    edits = ("fetch_tiles", "def fetch_tiles(", restyled), ("scrolled", "63 -", "0x3F  -")
    assert not off_in(overlay(*edits))


def test_a_new_opcode_field_or_mapper_leaves_them_all_on(spec_copy):
    append(spec_copy / "sm83.yaml", MUL_ENTRY)
    follow("Add a field", spec_copy)
    follow("Add a mapper", spec_copy)
    assert not off_in(spec_copy)


@pytest.mark.parametrize(
    ("name", "old", "new", "shortcut"),
    [
        ("state.yaml", "tile_rows:\n      type: u64", "tile_rows:\n      type: u16", "transpose"),
        ("state.yaml", "dmg: {screen: {height: 144", "dmg: {screen: {height: 140", "shrink"),
        ("sm83.yaml", "syntax: nop}", 'syntax: nop, effect: "a += hl == 0x1234"}', "delays"),
    ],
)
def test_fields_screens_and_instructions_are_tied_too(name, old, new, shortcut, spec_copy, edit):
    edit(spec_copy / name, old, new)
    assert shortcut in off_in(spec_copy)


@pytest.mark.parametrize("form", ["overlay", "copy", "in place"])
def test_the_word_names_the_edit_and_the_command(
    form, overlay, spec_copy, edit, codegen, monkeypatch
):
    spec = overlay(INVERTED) if form == "overlay" else spec_copy
    file = spec / TIES.definitions["fetch_tiles"].source
    if form != "overlay":
        edit(file, *INVERTED[1:])
    if form == "in place":
        monkeypatch.setattr(bundled, "SPEC", spec_copy)
    with pytest.warns(SpecWarning) as warned:
        warn_of_shortcuts(Spec(spec))
    (word,) = (str(each.message) for each in warned)
    line = file.read_text().partition("def fetch_tiles")[0].count("\n") + 1
    assert word.startswith(f"{file}:{line}: 'fetch_tiles'") and "transpose, shift." in word

    before = Spec(spec).digest
    codegen(*shlex.split(word.rpartition("gbx-codegen ")[2])[:-1])
    assert off_in(spec) == {"shift"} and Spec(spec).digest != before
    codegen("vouch", "--spec", spec)
    assert not off_in(spec)
    edit(file, "~plane", "plane + 1")
    assert off_in(spec) == {"transpose", "shift"}


def test_vouching_for_an_unknown_shortcut_changes_nothing(overlay, codegen):
    spec = overlay(INVERTED)
    assert "did you mean 'shift'" in codegen("vouch", "--spec", spec, "transpose", "shif", status=2)
    assert not (spec / "vouched.json").exists()


def test_a_shortcut_cannot_lose_its_gate(spec_copy, edit):
    edit(spec_copy / "shortcuts/idle.py", "def pass_polls", "def pass_poll")
    with pytest.raises(
        GbxError, match=r"shortcuts\.yaml:\d+: polls: unknown function 'pass_polls'"
    ):
        load_program(spec_copy)


def test_translating_is_refused_while_it_is_off(overlay):
    program = load_program(overlay(("rom_index", "address < ROM", "address <= ROM")))
    with pytest.raises(GbxError, match="Translation is off"):
        translate(analyse(program), builtin_rom("demo"), None, "cpu", {})


# ---- End to end


def played(rom, frames, **keywords):
    with Batch(rom, device="cpu", **keywords) as batch:
        batch.step(0, frames=frames)
        return np.array(batch.screen[0]), batch.get_states()


@pytest.fixture(scope="module")
def edited_build(overlay, built):
    spec = overlay(
        INVERTED,
        # In a branch that only the host takes.
        ("end_frames", "WORDS_PER_SCREEN))", "WORDS_PER_SCREEN))\n            screens[0] = 0x0102"),
        (
            "read_slowly",
            "    if address >= PORTS",
            "    if address == 0xC123:\n        return 7\n    if address >= PORTS",
        ),
        ("lcd_register", "return m.stat", "return 0x55"),
        ("read_timer", "return timer_register(m, port)", "return 9"),
        ("start_vblank_line", "m.ly += 1", "m.ly += 1\n    m.hram[0] = max(m.hram[0], m.ly)"),
    )
    (spec / "fusions.yaml").write_text("runs: []")
    return built(spec)


def test_edits_to_drawing_show_alike_on_cpu_and_cupy(edited_build, request):
    rom = builtin_rom("sprites")
    usual, _ = played(rom, 12, target="cpu")
    request.getfixturevalue("unoptimised")
    cpu, cupy = (played(rom, 12, target=name, build=edited_build)[0] for name in ("cpu", "cupy"))
    assert (cpu == cupy).all() and (cpu != usual).mean() > 0.5
    assert cupy[0, :3].tolist() == [2, 1, 0]


@pytest.mark.parametrize("name", ["cpu", "cupy"])
def test_edits_to_the_bus_the_timer_and_the_lcd_take_effect(name, edited_build, unoptimised):
    program = """
        ld a, [$C123] :: ld b, a :: ldh a, [$FF04] :: ld c, a :: ld d, $FF
        Poll: ldh a, [$FF41] :: and d :: ld d, a :: jr Poll"""
    rom = assemble(program).cartridge()
    with Batch(rom, target=name, device="cpu", build=edited_build) as batch:
        batch.step(0, frames=4)
        batch.write(0xFF80, 0)  # the first frames are always watched
        batch.step(0, frames=2)
        state = batch.get_states()
    assert (state["bc"][0], state["de"][0] >> 8, state["hram"][0, 0]) == (0x0709, 0x55, 153)


@pytest.fixture(scope="module")
def plain_build(folder_of, built):
    """Each shortcut also stands for something that nobody has vouched for."""
    table = SPEC.document("shortcuts").data
    wider = {
        name: each | {"stands_for": [*each["stands_for"], "NEW"]} for name, each in table.items()
    }
    texts = {"shortcuts.json": json.dumps(wider), "gameboy/new.py": "NEW = 1"}
    spec = folder_of(texts | {"fusions.yaml": "runs: []"})
    assert off_in(spec) == set(table)
    return built(spec)


@pytest.mark.parametrize("model", ABI.spec.models)
def test_with_every_shortcut_off_the_results_are_the_same(model, plain_build, request):
    roms = [builtin_rom(name) for name in ("demo", "dma", "sprites")]
    usual = [played(rom, 12, target="cpu", model=model) for rom in roms]
    request.getfixturevalue("unoptimised")
    plain = [played(rom, 12, target="cpu", model=model, build=plain_build) for rom in roms]
    np.testing.assert_equal(plain, usual)
