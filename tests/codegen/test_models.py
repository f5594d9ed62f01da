"""A build with a second model, whose ABI has moved on two versions from the bundled one."""

import ast
import pickle

import numpy as np
import pytest

from gbx_codegen.asm import assemble
from gbx_codegen.diagnostics import SpecError
from gbx_codegen.lowering.models import statements_for_model
from gbx_codegen.lowering.sources import load_program
from gbx_codegen.provenance import model_of_build, spec_of_build
from gbx_codegen.reading.abi import load_abi
from gbx_codegen.reading.releases import releases
from gbxcule import Batch, GbxError, Snapshot
from gbxcule.abi import migrate
from gbxcule.builds import Build

pytestmark = pytest.mark.usefixtures("unoptimised")

VERSION = Build.open().layout.version
STATE = f"""
migrations:
  {VERSION + 1}: {{renamed: {{score: points}}, removed: [unused], resized: {{notes: 1}}}}
  {VERSION + 2}:
    renamed: {{points: tally, notes: memo}}
    added: {{lives: 3}}
    resized: {{memo: 1}}
models:
  toy: {{screen: {{height: 144, width: 160, max: 1}}, doc: A toy.}}
machine:
  toy:
    tally: {{type: u16, initial: {{dmg: 0, toy: 100}}, doc: Counted.}}
    memo: {{type: u8, count: {{dmg: 5, toy: 256}}, initial: 9, doc: Noted.}}
    lives: {{type: u8, initial: 5, doc: Left.}}
    bonus: {{type: u8, only: [toy], doc: Earned.}}
"""
ISA = """
instructions:
  ccf: {pattern: "00111111", syntax: ccf, effect: "if TOY: earn(m)"}
"""
CODE = """
def earn(m: Machine) -> None:
    m.bonus += 7
    m.memo[200] = m.bonus
"""
ROM = assemble("ccf :: ccf\nRest: jr Rest").cartridge()
CPU = {"target": "cpu"}


@pytest.fixture(scope="module")
def spec(folder_of):
    state = f"version: {VERSION + 2}\n{STATE}"
    files = {"state.yaml": state, "sm83.yaml": ISA, "gameboy/toy.py": CODE}
    return folder_of(files | {"fusions.yaml": "runs: []"})


@pytest.fixture(scope="module")
def folder(spec, built):
    return built(spec)


@pytest.fixture(scope="module")
def toy(folder):
    return Build.open(folder, "toy")


def test_each_model_has_its_own_layout(folder, toy):
    dmg = Build.open(folder)
    assert [build.layout.model for build in (dmg, toy, Build.open(toy, "dmg"))] == [
        "dmg",
        "toy",
        "dmg",
    ]
    assert [build.layout.fields["memo"].count for build in (dmg, toy)] == [5, 256]
    assert toy.layout.fields.keys() - dmg.layout.fields.keys() == {"bonus"}
    assert "picture" in toy.layout.fields.keys() - Build.open(folder, "cgb").layout.fields.keys()
    assert "earn" in toy.source("machine", "cpu") and "earn(" not in dmg.source("machine", "cpu")
    assert "earn" in load_program(spec_of_build(toy.folder), model_of_build(toy.folder)).functions
    with pytest.raises(GbxError, match=r"no model 'gba'\. Use one of: dmg, cgb, toy"):
        Build.open(folder, "gba")


def test_the_second_model_runs_its_own_code(toy):
    with Batch(ROM, 2, build=toy, **CPU) as batch:
        batch.step(0, frames=3)
        states = batch.get_states()
        with pytest.raises(GbxError, match="'screen' must be from 0 to 1"):
            batch.set_states({"screen": states["screen"] + 2})
    assert states["bonus"].tolist() == states["memo"][:, 200].tolist() == [14, 14]
    assert states["tally"].tolist() == [100, 100]


def test_a_snapshot_stays_with_its_model(toy, tmp_path):
    with Batch(ROM, build=toy, **CPU) as batch, Batch(ROM, **CPU) as other:
        batch.snapshot().save(tmp_path / "toy.gbxsnap")
        saved = pickle.loads(pickle.dumps(Snapshot.load(tmp_path / "toy.gbxsnap")))
        batch.restore(saved)
        for source, target in [(saved, other), (other.snapshot(), batch)]:
            with pytest.raises(GbxError, match="of the model"):
                target.restore(source)


def test_an_earlier_snapshot_is_migrated(toy):
    old = {
        "score": [[500], [600]],
        "unused": [[1], [2]],
        "notes": [[1, 2], [3, 4]],
        "a": [[8], [9]],
    }
    states = {name: np.squeeze(values) for name, values in old.items()}
    with Batch(ROM, 2, build=toy, **CPU) as batch:
        batch.restore(Snapshot(batch.cartridge.sha256, VERSION, states, "toy"))
        found = batch.get_states()
    assert found["tally"].tolist() == [500, 600] and found["a"].tolist() == [8, 9]
    assert found["lives"].tolist() == [3, 3]
    assert found["memo"][:, :5].tolist() == [[9, 9, 1, 2, 9], [9, 9, 3, 4, 9]]


def test_only_the_later_steps_apply_and_an_array_can_shrink(folder):
    states = {"points": np.array([1]), "notes": np.arange(8)[None], "unused": np.array([1])}
    found = migrate(states, VERSION + 1, Build.open(folder).layout)
    assert found.keys() == {"tally", "memo", "lives", "unused"}
    assert found["memo"].tolist() == [[9, 0, 1, 2, 3]]


@pytest.mark.parametrize("release", releases().values(), ids=releases())
def test_the_bundled_migrations_keep_every_released_field(release, folder_of):
    """A stored field cannot be dropped, renamed or resized without one."""
    alone = {name: release.texts[name] for name in ("state.yaml", "sm83.yaml", "boot.asm")}
    old, layout = load_abi(folder_of(alone)), Build.open().layout
    stored = [field for field in old.fields.values() if not (field.scratch or field.open_ended)]
    states = {f.name: np.zeros((1, f.count) if f.count else 1, np.uint8) for f in stored}
    for name, values in migrate(states, old.spec.version, layout).items():
        assert not layout.fields[name].scratch
        assert values.shape[1:] == layout.fields[name].shape(0)


def test_a_removed_model_takes_its_files_along(tiny_spec, built, codegen, edit):
    spec = tiny_spec()
    edit(spec / "state.yaml", "\n\n# Fixed when", "\n  toy: {doc: A toy.}\n\n# Fixed when")
    out = built(spec)
    assert Build.open(out, "toy").boot_rom
    edit(spec / "state.yaml", "  toy: {doc: A toy.}\n", "")
    codegen("build", "--spec", spec, "--out", out)
    assert not (out / "toy").exists()


def test_another_models_field_needs_a_guard(spec, folder_of):
    kernel = "@kernel\ndef play(index: int, machines: Machines) -> None:\n  earn(machines[index])"
    files = {"state.yaml": (spec / "state.yaml").read_text(), "toy/toy.py": CODE + kernel}
    with pytest.raises(SpecError, match=r"toy\.py:\d+: .*no field 'bonus'.*play -> earn"):
        load_program(folder_of(files))


PRUNED = {
    "if TOY: f()\nelif x: g()": "if x: g()",
    "if not TOY and x: f()": "if x: f()",
    "if x and TOY: f()\nelse: g()": "g()",
    "if f() and TOY and y: g()": "if f() and False: g()",
    "x = 8 if TOY or DMG else 1": "x = 8",
    "if DMG: return\nf()": "return",
}


@pytest.mark.parametrize("code", PRUNED)
def test_the_code_that_is_left(spec, code):
    left = ast.Module(statements_for_model(ast.parse(code).body, load_abi(spec)), [])
    assert ast.unparse(left) == ast.unparse(ast.parse(PRUNED[code]))
