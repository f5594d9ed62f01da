import gzip
import json
import random
import subprocess
import sys

import pytest
from click.testing import CliRunner

from gbx_codegen.asm import assemble, disassemble
from gbx_common import bundled
from gbx_common.documents import read_document
from gbx_common.errors import GbxError
from gbx_harness import oracle
from gbx_harness.cli import main
from gbx_harness.random_programs import CASES, random_program, random_source
from gbx_harness.suite import BUILTIN_SUITE, builtin, builtin_rom, load_suite
from opcode_census import ALL_OPCODES

ENTRIES = read_document(BUILTIN_SUITE).data["roms"]
NAMES = [entry.get("name", entry["source"].removesuffix(".asm")) for entry in ENTRIES]


def read_word(pyboy, symbol):
    return int.from_bytes(pyboy.memory[symbol.address : symbol.address + 2], "little")


def play(pyboy, seed, steps):
    rng = random.Random(seed)
    for _ in range(steps):
        oracle.step(pyboy, 0, rng.randrange(256), render=False)
    return pyboy.memory[0xC000:0xE000]


def assert_keeps_running_cases(pyboy, symbols):
    rounds = 0
    for seed in range(5):
        play(pyboy, seed, 2)
        rounds, before = read_word(pyboy, symbols["hRounds"]), rounds
        assert rounds > before


def test_every_source_is_in_the_suite():
    sources = {path.name for path in bundled.ROMS.glob("*.asm")}
    # The proof reads the cartridge clock in ways that PyBoy does not repeat.
    assert {entry["source"] for entry in ENTRIES} == sources - {"proof.asm"}


@pytest.mark.parametrize("name", NAMES)
def test_checksums_and_size_are_valid(name):
    rom = builtin_rom(name)
    assert len(rom) == 0x8000 << rom[0x148]
    assert (sum(rom[0x134:0x14E]) + 25) % 256 == 0
    assert int.from_bytes(rom[0x14E:0x150]) == (sum(rom) - rom[0x14E] - rom[0x14F]) % 0x10000


@pytest.mark.parametrize("name", NAMES)
def test_each_rom_follows_the_buttons_and_keeps_running(name, power_on):
    rom = builtin(name)
    first, second = power_on(rom.rom), power_on(rom.rom)
    assert play(first, 1, 3) != play(second, 2, 3)
    if "hRounds" in rom.symbols:
        assert_keeps_running_cases(first, rom.symbols)


def test_machines_that_diverged_once_stay_apart(power_on):
    rom = builtin("divergence")
    machines = [power_on(rom.rom) for _ in range(4)]
    for buttons, pyboy in enumerate(machines):
        oracle.step(pyboy, 0, buttons)
        pyboy.tick(50, False)
    assert len({read_word(pyboy, rom.symbols["wState"]) for pyboy in machines}) == 4


def test_the_command_builds_the_same_bytes_in_another_process(tmp_path):
    command = [sys.executable, "-m", "gbx_harness", "roms"]
    subprocess.run(command, cwd=tmp_path, check=True, capture_output=True)
    for name in NAMES:
        assert (tmp_path / f"roms/build/{name}.gb").read_bytes() == builtin_rom(name)
    assert " wScore\n" in (tmp_path / "roms/build/demo.sym").read_text()


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "empty.asm").touch()
    (tmp_path / "mine.asm").write_text("Start: db SIZE")
    (tmp_path / "My Game (é).gb.gz").write_bytes(gzip.compress(builtin_rom("demo")))
    (tmp_path / "game.gb").write_bytes(builtin_rom("demo"))
    return tmp_path


def run_roms(folder, text, output):
    (folder / "suite.yaml").write_text(text, encoding="utf-8")
    arguments = ["roms", "--suite", str(folder / "suite.yaml"), "--output-dir", str(output)]
    return CliRunner().invoke(main, arguments)


def test_a_users_suite_lists_sources_and_rom_files(folder):
    entries = [{"source": "mine.asm", "defines": {"SIZE": "$2A"}}, "My Game (é).gb.gz"]
    result = run_roms(folder, "\ufeff" + json.dumps({"roms": entries}), folder / "out")
    assert result.exit_code == 0
    assert sorted(path.name for path in (folder / "out").iterdir()) == ["mine.gb", "mine.sym"]
    mine, game = load_suite(folder / "suite.yaml")
    assert (mine.name, mine.rom[mine.symbols["Start"].address], mine.path) == ("mine", 42, None)
    assert (game.rom, game.path) == (builtin_rom("demo"), folder / "My Game (é).gb.gz")


@pytest.mark.parametrize(
    ("entry", "cause"),
    [
        ("{sorce: mine.asm}", "Did you mean 'source'"),
        ("{source: mine.asm, rom: game.gb}", "either"),
        ("{rom: game.gb, name: x, defines: {X: 1}}", "needs a `source`"),
        ("{rom: game.gb, name: ../up}", "no slash"),
        ("{rom: game.gb, name: FIRST}", "two ROMs"),
        ("empty.asm", "no code or data"),
        ("absent.gb", "There is no ROM"),
        ("mine.asm", "mine.asm:1: unknown name 'SIZE'"),
    ],
)
def test_a_bad_suite_is_explained_and_builds_nothing(folder, entry, cause):
    text = f"roms:\n- {{name: first, source: mine.asm, defines: {{SIZE: 1}}}}\n- {entry}\n"
    result = run_roms(folder, text, folder / "out")
    assert result.exit_code == 2
    assert "suite.yaml:3" in result.output
    assert cause in result.output
    assert not (folder / "out").exists()


def test_a_listed_rom_is_never_overwritten(folder):
    text = "roms: [{name: game, source: mine.asm, defines: {SIZE: 1}}, {name: old, rom: game.gb}]"
    assert run_roms(folder, text, folder).exit_code == 2
    assert (folder / "game.gb").read_bytes() == builtin_rom("demo")


def test_an_unknown_name_gets_a_suggestion():
    with pytest.raises(GbxError, match="Did you mean 'timer'"):
        builtin_rom("timers")


def test_random_programs_follow_their_seed():
    assert random_program(1) == random_program(1) != random_program(2)


def test_a_random_program_holds_every_opcode():
    program = assemble(random_source(0))
    address, first, found = program.symbols["Case0"].address, None, set()
    end = program.symbols[f"Case{CASES - 1}"].address
    while address <= end or first != 0xC7:  # Each case ends with rst $00.
        first, second = program.image[address : address + 2]
        found.add(0x100 + second if first == 0xCB else first)
        address += disassemble(program.image[address : address + 3], address)[1]
    assert found == ALL_OPCODES


@pytest.mark.parametrize("seed", range(6))
def test_random_programs_keep_running(seed, power_on):
    program = assemble(random_source(seed))
    assert_keeps_running_cases(power_on(program.cartridge()), program.symbols)
