"""The docs' recipes, and edits that the compiler has to think about, all in one build that runs."""

import shutil

import numpy as np
import pytest

from codegen.recipes import MUL, MUL_CODE, MUL_ENTRY, add_opcodes, append, follow
from gbx_codegen.asm import assemble, disassemble
from gbx_codegen.reading.isa import load_isa
from gbx_codegen.reading.spec import Spec
from gbx_common import bundled
from gbxcule import Batch, Options, Snapshot, to_numpy
from translation import in_process
from translation.twins import Twins, share_interpreted

pytestmark = pytest.mark.usefixtures("unoptimised")

FIELDS = """\
machine:
  extra:
    ticks: {type: i32, doc: Counted by an instruction.}
    decrements: {type: i32, doc: Counted by an instruction that delays.py knows.}
    laps: {type: u16, count: 2, doc: Counted by a helper.}
    stamp: {type: time, doc: When an instruction ran.}
    stamps: {type: time, count: 2, doc: The same.}
"""
HELPERS = """
@outline
def low_of_bc(m: Machine) -> int:
    return m.bc & 0xFF

def through_a_call(m: Machine) -> int:
    return low_of_bc(m)

@outline
def swap_pairs(m: Machine) -> None:
    kept = m.hl
    m.hl = m.de
    m.de = kept

@outline
def count_lap(m: Machine) -> None:
    m.laps[1] += 1

@outline
def leap(m: Machine) -> None:
    m.pc = m.pc + 1
"""
CLOCK_PORT = "    if port == 0x61:\n        return m.access - m.stamp >> 8 & 0xFF\n"
OPCODES = {
    "peek_c": "effect: a = through_a_call(m)",
    "exchange": "effect: swap_pairs(m); a = l",
    "tick": "effect: m.ticks += 1",
    "lap": "effect: count_lap(m)",
    "stamp": "effect: m.stamp = now; m.stamps[1] = now",
    "is_late": "flags: {z: now - m.stamp > 30000}",
    "skip": "effect: leap(m)",
}
REST = "\nRest: jr Rest"


@pytest.fixture(scope="module")
def spec(tmp_path_factory, edit):
    spec = shutil.copytree(bundled.SPEC, tmp_path_factory.mktemp("edited") / "spec")
    (spec / "fusions.yaml").write_text("runs: []\n")
    for recipe in ("Add a field", "Add a mapper", "Add a device"):
        follow(recipe, spec)
    append(spec / "sm83.yaml", MUL_ENTRY)
    add_opcodes(spec, OPCODES)
    edit(spec / "state.yaml", "\nmachine:\n", f"\n{FIELDS}")
    (spec / "gameboy/extra.py").write_text(HELPERS)
    decrement = "syntax: dec {x}\n    steps: [idle]\n    effect: x -= 1"
    edit(spec / "sm83.yaml", decrement, f"{decrement}; m.decrements += 1")
    lcd_ports = "    if 0x40 <= port < 0x4C:"
    edit(spec / "gameboy/ports.py", lcd_ports, CLOCK_PORT + lcd_ports)
    return spec


@pytest.fixture(scope="module")
def build(spec, built, codegen):
    """With every shortcut on, but for those that count down with the edited `dec`."""
    counting = {"delays", "dma_wait"}
    codegen("vouch", "--spec", spec, *Spec(spec).document("shortcuts").data.keys() - counting)
    return built(spec)


@pytest.fixture(scope="module")
def play(spec, build):
    """Makes a batch of the edited build from assembly."""
    isa = load_isa(spec)

    def batch(source, where, count=1, **options):
        rom = assemble(source, isa).cartridge()
        # One of each datapath. The shared one is much the sooner compiled by Warp.
        options["datapath"] = "shared" if where["target"] == "warp" else "switch"
        return Batch(rom, count, build=build, options=Options(**options), **where)

    return batch


@pytest.fixture
def run(play, target):
    """The machine after some frames, which is the same whether idle loops are skipped or not."""

    def states(source, frames=3):
        found = []
        for skip_idle in (True, False):
            with play(source, target, skip_idle=skip_idle) as batch:
                for _ in range(frames):
                    batch.step(0, frames=1)
                found.append({name: rows[0] for name, rows in batch.get_states().items()})
        np.testing.assert_equal(*found)
        assert not found[0]["fault"]
        return found[0]

    return states


def test_the_new_opcode_is_assembled_and_disassembled(spec):
    isa = load_isa(spec)
    code = assemble(f"org 0\n{MUL} [hl], 7", isa).image
    assert code == bytes([MUL_CODE, 7])
    assert disassemble(code, 0, isa) == (f"{MUL} [hl], $07", 2)
    with Batch(assemble(f"db {MUL_CODE}").cartridge(), device="cpu") as unedited:
        unedited.step(0, frames=3)
        assert unedited.faults.tolist() == [MUL_CODE]


def test_the_new_opcode_runs(play, target):
    factors = np.array([0, 6, 37, 255])
    with play(f"ld hl, $C000 :: {MUL} [hl], 7 {REST}", target, len(factors)) as batch:
        batch.write(0xC000, factors)
        batch.step(0, frames=3)
        assert to_numpy(batch.read(0xC000))[:, 0].tolist() == (factors * 7 % 256).tolist()
        states = [batch.get_cpu_state(i) for i in range(len(factors))]
    assert [state["a"] for state in states] == (factors * 7 // 256).tolist()
    assert [state["f"] & 0x90 for state in states] == [0x80, 0x00, 0x10, 0x10]


def test_the_new_field_counts_and_is_saved(play, target, tmp_path):
    source = f"ld a, $C0 :: ldh [$FF46], a :: ldh [$FF46], a {REST}"
    with play(source, target) as batch, play(source, target) as other:
        batch.step(0, frames=3)
        batch.snapshot().save(tmp_path / "saved.gbxsnap")
        other.restore(Snapshot.load(tmp_path / "saved.gbxsnap"))
        assert other.get_states()["dma_count"].tolist() == [2]


def test_the_new_mapper_banks_rom_and_ram(run):
    state = run(f"""
        cartridge_type $FF :: ram_banks 4
        ld a, $43 :: ld [$2000], a :: ld a, 2 :: ld [$4000], a
        ld a, [$4000] :: ld [$A001], a {REST}
        bank 3 :: db 77""")
    assert np.flatnonzero(state["cart_ram"]).tolist() == [2 * 0x2000 + 1]
    assert state["cart_ram"].max() == 77


def test_the_new_device_keeps_time_in_a_polling_loop(run):
    state = run(f"""
        xor a :: ldh [$FF60], a
        Wait: ldh a, [$FF60] :: cp 200 :: jr nz, Wait
        ld a, 5 :: stamp :: ldh [$FF60], a :: ld b, 1 {REST}""")
    assert state["bc"] >> 8 == 1
    assert abs(int(state["stopwatch"]) - (5 + -state["stamp"] // 256) % 256) <= 1


def test_verify_passes_with_all_of_these(build, harness):
    play = ["--random-programs", 1, "--only", "dma", "--steps", 2, "--hidden-every", 1]
    assert "2 of 2" in harness("verify", "--target", "cpu", "--build", build, *play)


def test_a_helper_sees_and_changes_the_registers_through_the_machine(run):
    state = run(
        f"ld bc, 42 :: ld de, $0107 :: ld hl, $0309 :: peek_c :: ld b, a :: exchange {REST}"
    )
    assert [state[name] for name in ("bc", "de", "hl", "a")] == [0x2A2A, 0x0309, 0x0107, 7]


def test_a_helper_can_jump(run):
    assert run(f"ld b, 0 :: skip :: inc b :: inc b {REST}")["bc"] >> 8 == 1


@pytest.mark.parametrize(("opcode", "field"), [("tick", "ticks"), ("lap", "laps")])
def test_a_loop_that_counts_is_not_idle(run, opcode, field):
    state = run(f"stamp\nLoop: {opcode} :: jr Loop")
    assert abs(int(state[field].max()) + state["stamp"] // 16) <= 1


def test_nor_is_one_that_watches_the_time(run):
    state = run(f"stamp\nLoop: is_late :: jr nz, Loop :: tick :: stamp {REST}")
    first = run(f"stamp {REST}")
    waited = [int(each["cycles"]) + int(each["stamp"]) for each in (first, state)]
    assert state["ticks"] == 1 and 30000 < waited[1] - waited[0] < 30050


def test_nor_one_that_polls_a_port_which_only_tells_the_time(run):
    wait = "Wait: ldh a, [$FF61] :: cp 100 :: jr nz, Wait"
    assert run(f"xor a :: ldh [$FF40], a :: stamp\n{wait} :: tick {REST}", 4)["ticks"] == 1


def test_a_countdown_follows_its_edited_instruction(run):
    loop = "Loop: dec bc :: ld a, b :: or c :: jr nz, Loop"
    short, long = (run(f"ld bc, {rounds}\n{loop} {REST}")["decrements"] for rounds in (1, 2001))
    assert long - short == 2000


def test_the_new_opcodes_are_translated_with_no_other_edit(spec, build, monkeypatch):
    in_process.install(monkeypatch)
    source = f"""
        ld sp, $D000 :: stamp
        Loop: ld hl, $C000 :: inc [hl] :: {MUL} [hl], 7 :: ld c, a :: peek_c :: exchange :: lap
        skip :: inc b :: ld e, 9
        Count: tick :: dec e :: jr nz, Count
        ldh a, [$FF61] :: ld [$C001], a :: is_late :: jr nz, Loop
        stamp :: jr Loop"""
    batch = Batch(assemble(source, load_isa(spec)).cartridge(), 2, "cpu", threads=1, build=build)
    batch.engine.rehearsal = (4, 1)
    profile = batch.profile(coverage=1)
    assert batch.translate(profile)
    Twins(batch, build=build).play(steps=3, frames=2)
    assert not batch.faults.any() and share_interpreted(batch, profile) < 0.02


def test_a_new_time_stays_the_same_moment(run):
    early, late = (run(f"stamp {REST}", frames) for frames in (3, 5))
    moments = [int(each["cycles"]) + int(each["stamp"]) for each in (early, late)]
    assert 0 < moments[0] == moments[1] < early["cycles"]
    assert late["stamps"][1] == late["stamp"]
