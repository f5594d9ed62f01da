"""A released spec builds as it is if only sm83.yaml was edited, and is migrated otherwise."""

import json
import re
import shlex
import shutil
from pathlib import Path

import pytest

from codegen.recipes import MUL, MUL_CODE, MUL_ENTRY, append, follow
from gbx_codegen.asm import assemble
from gbx_codegen.lowering.sources import load_program
from gbx_codegen.provenance import spec_of_build
from gbx_codegen.reading.abi import load_abi
from gbx_codegen.reading.isa import load_isa
from gbx_codegen.reading.releases import releases
from gbx_codegen.reading.spec import Spec
from gbx_common import bundled
from gbx_common.documents import read_document
from gbxcule import Batch
from gbxcule.builds import Build

BUNDLED = Spec(bundled.SPEC)
RECIPES = Path(__file__).with_name("released_recipes.md").read_text()
each_release = pytest.mark.parametrize("version", releases())

# The first release had no recipe for a mapper, and its mappers were written in another way.
OLD_CASE = "    elif m.mapper == HUC1:\n        m.rom_bank = value & 0x3F\n"
PROGRAM = f"""
    cartridge_type $FF :: ram_banks 4
    ld a, $43 :: ld [$2000], a :: ld a, 2 :: ld [$4000], a :: ld a, [$4000] :: ld [$A001], a
    ld hl, $A001 :: {MUL} [hl], 3
    ld a, $C0 :: ldh [$FF46], a
    xor a :: ldh [$FF60], a
Wait: ldh a, [$FF60] :: cp 200 :: jr nz, Wait
    ld b, a
Rest: jr Rest
    bank 3 :: db 11
"""


@pytest.fixture
def migrate(codegen, tmp_path):
    """Returns the new folder, and what was said."""

    def run(old, *options, status=0):
        new, before = tmp_path / f"from {old.name}", files_in(old)
        said = codegen("migrate", old, "--out", new, *options, status=status)
        assert files_in(old) == before and new.exists() == (status < 2)
        assert not list(tmp_path.glob(".*"))
        return new, said

    return run


def files_in(folder):
    paths = (path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_text("utf-8") for path in paths}


def changed(spec):
    before, after = ({d.name: d.text for d in each.definitions} for each in (BUNDLED, Spec(spec)))
    return {name for name in before | after if before.get(name) != after.get(name)}


# ---- With no migration


@each_release
def test_an_unchanged_release_is_the_bundled_spec(version, folder_of):
    assert Spec(folder_of(releases()[version].texts)).digest == BUNDLED.digest


def test_so_is_one_that_was_saved_as_json_and_on_windows(released):
    for path in released.glob("*.yaml"):
        path.with_suffix(".json").write_text(json.dumps(read_document(path).data))
        path.unlink()
    for path in released.rglob("*.py"):
        path.write_bytes(b"\xef\xbb\xbf" + path.read_bytes().replace(b"\n", b" \r\n"))
    assert Spec(released).digest == BUNDLED.digest


@each_release
@pytest.mark.parametrize("only", ["", "sm83.yaml"], ids=["copy", "overlay"])
def test_a_new_opcode_is_all_that_differs_from_today(version, only, folder_of):
    texts = releases()[version].texts
    old = folder_of({name: text for name, text in texts.items() if name.startswith(only)})
    append(old / "sm83.yaml", MUL_ENTRY)
    assert Spec(old).digest == Spec(folder_of({"sm83.yaml": f"instructions:\n{MUL_ENTRY}"})).digest


def test_that_builds_every_model_with_no_word(released, codegen, tmp_path):
    append(released / "sm83.yaml", MUL_ENTRY)
    assert "warning" not in codegen("build", "--spec", released, "--out", tmp_path)
    assert Build.open(tmp_path).models == Build.open().models
    assert MUL_CODE in load_isa(spec_of_build(tmp_path)).opcodes


@pytest.mark.parametrize(
    ("name", "old", "new"),
    [
        ("machine/clock.py", "m.rtc_hours != 23", "m.rtc_hours != 11"),
        ("state.yaml", "    tma: {", "    mine: {type: u8, doc: Mine.}\n    tma: {"),
        ("boot.asm", "ld sp, $FFFE", "ld sp, $FFFC"),
    ],
)
def test_any_other_edit_stops_the_build_and_names_the_command(
    name, old, new, released, edit, codegen, tmp_path
):
    edit(released / name, old, new)
    said = codegen("build", "--spec", released, "--out", tmp_path / "build", status=2)
    assert str(released / name) in said and not (tmp_path / "build").exists()
    command = shlex.split(said.rpartition("run: gbx-codegen ")[2])
    codegen(*command)
    assert command[0] == "migrate" and Spec(Path(command[-1])).digest != BUNDLED.digest


# ---- Migrating


@each_release
def test_the_recipes_take_effect(version, folder_of, edit, migrate, built, unoptimised):
    texts = releases()[version].texts
    whole, is_first = folder_of(texts), version == "0.1.0"
    append(whole / "sm83.yaml", MUL_ENTRY)
    for recipe in ("Add a field", "Add a device", *["Add a mapper"] * (not is_first)):
        follow(recipe, whole, RECIPES)
    if is_first:
        edit(whole / "state.yaml", "mbc5]", "mbc5, huc1]")
        append(whole / "state.yaml", "  0xFF: {mapper: huc1, ram: true}\n")
        case = "    elif m.mapper == MBC2:\n"
        edit(whole / "machine/mappers.py", case, OLD_CASE + case)
        _, said = migrate(whole, status=2)
        assert re.search(r"mappers\.py:17: 'write_mapper' has been redesigned.*gameboy", said)
        assert "+    elif m.mapper == HUC1:" in said and "--partly" in said
    overlay = folder_of({name: t for name, t in files_in(whole).items() if t != texts.get(name)})

    options = ["--partly"] * is_first
    new, other = (migrate(old, *options, status=int(is_first))[0] for old in (whole, overlay))
    assert files_in(new) == files_in(other)
    if is_first:  # by hand, as the recipe says
        shutil.copy(bundled.SPEC / "gameboy/mappers.py", new / "gameboy")
        code = re.sub(r"--- state\.yaml\n(?:[-+ ][^-].*\n)+", "", RECIPES)
        follow("Add a mapper", new, code.replace("machine/", "gameboy/"))
    (new / "fusions.yaml").write_text("runs: []")

    rom = assemble(PROGRAM, load_isa(new)).cartridge()
    build = built(new)
    with Batch(rom, target="cpu", build=build) as batch:
        batch.step(0, frames=4)
        state = {name: rows[0] for name, rows in batch.get_states().items()}
    assert state["cart_ram"][2 * 0x2000 + 1] == 33
    assert (state["bc"] >> 8, state["dma_count"], state["fault"]) == (200, 1, 0)
    assert Build.open(build).models == Build.open().models


def test_only_the_edits_are_carried_over(released, edit, migrate):
    state = released / "state.yaml"
    edit(state, "  0x1E: {mapper: mbc5, ram: true, battery: true, rumble: true}\n", "")
    edit(state, "\noptions:\n", "\noptions:\n  turbo: Faster.\n")
    edit(released / "machine/clock.py", "m.rtc_hours != 23:", "m.rtc_hours != 11:  # Mine.")
    new, _ = migrate(released)
    abi, before = load_abi(new), load_abi(BUNDLED)
    assert changed(new) == {"count_second"} and "# Mine." in files_in(new)["gameboy/clock.py"]
    assert abi.fields == before.fields and abi.option_defaults == {"TURBO": False}
    assert before.spec.cartridges.keys() - abi.spec.cartridges.keys() == {0x1E}


def test_an_overlay_of_single_definitions_and_entries(folder_of, migrate):
    function = releases()["0.1.1"].definitions["start_dma"].text + "\n    m.mine = page\n"
    state = "machine: {dma: {mine: {type: u8, doc: Mine.}}}"
    kernel = "@kernel\ndef count(index: int, counts: Ints) -> None:\n    counts[index] += 1\n"
    old = folder_of({"machine/dma.py": function, "state.yaml": state, "task/mine.py": kernel})
    new, _ = migrate(old)
    assert changed(new) == {"start_dma", "count"} and "mine" in load_abi(new).fields
    assert load_program(new).functions["count"].source == "services/task/mine.py"


def test_a_helper_that_has_gone_comes_along(released, edit, migrate):
    edit(released / "machine/clock.py", "m.rtc_hours != 23", "m.rtc_hours != 23 - is_mbc1(m)")
    new, said = migrate(released)
    assert changed(new) == {"count_second", "is_mbc1"} and "no 'is_mbc1'" in said


def test_an_edit_that_reaches_less_far_today_gets_a_word(released, edit, migrate):
    edit(released / "machine/renderer.py", "return choose(high, dark", "return ~choose(high, dark")
    assert "'draw_sprite' used 'shade_plane'" in migrate(released)[1]


def test_all_that_needs_a_hand_is_named_at_once(released, edit, migrate):
    append(released / "machine/clock.py", "def map_banks() -> int: return 0\n")
    edit(
        released / "machine/cartridge.py",
        "def map_rom(m: Machine) -> None:",
        "def map_rom(m: Machine) -> None:\n    m.ram_bank = 0",
    )
    edit(released / "state.yaml", "count: 8192, doc: C000", "count: 4096, doc: C000")
    said = migrate(released, status=2)[1]
    for cause in (
        "'map_banks' is also the name of",
        "'map_rom' is gone",
        "wram.count' has changed",
    ):
        assert re.search(rf"{re.escape(str(released))}.*:\d+: .*{cause}", said)


def test_migrating_overwrites_nothing_and_leaves_todays_spec_alone(
    released, spec_copy, codegen, migrate
):
    assert "Pass a new folder" in codegen("migrate", released, "--out", spec_copy, status=2)
    assert "Build it as it is" in migrate(spec_copy, status=2)[1]
