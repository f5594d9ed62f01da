"""The converter, against stable-retro's own reading of the same files and the same RAM."""

import hashlib
import json
import subprocess
import sys
from itertools import product
from pathlib import Path

import numpy as np
import pytest
from click.testing import CliRunner

from gbx_codegen.asm import assemble
from gbxcule import Button, GbxError, Task, VecEnv
from gbxcule.retro import convert
from gbxcule.retro.__main__ import main
from gbxcule.retro.schema import BUTTONS, OPERATIONS

ORDERS = ["<", ">", "=", "|", "><", "<>", ">=", "<="]
TYPES = [
    f"{order}{kind}{size}"
    for kind, longest in [("u", 6), ("i", 6), ("d", 7), ("n", 8)]
    for size in range(1, longest + 1)
    for order in ORDERS
    if len(order) == 1 or size % 2 == 0
]
SMALL = {name: {"address": 0xC100 + at, "type": "|i1"} for at, name in enumerate("abcd")}
# A dual-mode game that notes its model, fills two banks of each RAM, and leaves the second mapped.
SWITCHES_BANKS = """
colour_flag $80
cartridge_type $1B
ram_banks 4
section rom
Main:
    ld [$C000], a :: ld [$CFFF], a
    ld a, $0A :: ld [$0000], a :: xor a :: ldh [$40], a
    ld a, $21 :: call Fill
    ld a, 1 :: ld [$4000], a :: ldh [$4F], a :: inc a :: ldh [$70], a
    ld a, $43 :: call Fill
Idle:
    jr Idle
Fill:
    ld [$8000], a :: ld [$A000], a :: ld [$D000], a :: inc a
    ld [$8001], a :: ld [$A001], a :: ld [$D001], a
    ret
"""
THEIR_VARIABLES = """
import json, stable_retro
emulator, data = stable_retro.RetroEmulator("rom.gb"), stable_retro.data.GameData()
emulator.configure_data(data)
data.load("data.json", "scenario.json")
for _ in range(5):
    emulator.step()
data.update_ram()
print(json.dumps(data.lookup_all()))
"""


@pytest.fixture
def integration(tmp_path):
    def write(variables=SMALL, **scenario):
        (tmp_path / "data.json").write_text(json.dumps({"info": variables}))
        (tmp_path / "scenario.json").write_text(json.dumps(scenario))
        return tmp_path

    return write


@pytest.fixture(scope="module")
def stable_retro():
    return pytest.importorskip("stable_retro")


@pytest.fixture(scope="module")
def emulator(stable_retro, probe_rom, tmp_path_factory):
    """A process can have only one."""
    rom = tmp_path_factory.mktemp("retro") / "probe.gb"
    rom.write_bytes(probe_rom)
    return stable_retro.RetroEmulator(str(rom))


@pytest.fixture
def theirs(stable_retro, emulator):
    def load(folder):
        data = stable_retro.data.GameData()
        emulator.configure_data(data)
        assert data.load(str(folder / "data.json"), str(folder / "scenario.json"))
        return data

    return load


@pytest.fixture
def compare(theirs, probe_rom):
    """Gives both each row of `ram` from C100 on, and returns the rewards and endings."""

    def run(folder, ram):
        data, conversion, seen = theirs(folder), convert(folder), []
        assert conversion.left_out == []
        task = conversion.task(rom=probe_rom, start={"frames": 4}, observation="none")
        with VecEnv(task, device="cpu", autoreset="disabled") as env:
            for number, row in enumerate(ram):
                env.batch.memory("wram")[0, 0x100 : 0x100 + len(row)] = row
                for address, byte in enumerate(row.tolist(), 0xC100):
                    data.memory.assign(address, "|u1", byte)
                data.update_ram()
                if number:
                    _, reward, terminated, _, info = env.step(0)
                    assert {
                        name: x[0] for name, x in info["variables"].items()
                    } == data.lookup_all()
                    assert reward[0] == pytest.approx(data.current_reward(), abs=1e-5)
                    assert terminated[0] == data.is_done()
                    seen.append((reward[0], terminated[0]))
                if not number or terminated[0]:
                    env.reset(restore=False)
        return seen

    return run


def test_every_type_reads_the_same(integration, compare):
    variables = {f"v{n}": {"address": 0xC100, "type": kind} for n, kind in enumerate(TYPES)}
    for kind in TYPES[::7]:
        variables[f"m{len(variables)}"] = {"address": 0xC100, "type": kind, "mask": 0x1FF0F5}
    compare(integration(variables), np.random.default_rng(0).integers(256, size=(40, 8)))


def test_random_scenarios_pay_and_end_the_same(integration, compare):
    random, seen = np.random.default_rng(1), []

    def condition(**more):
        keys = {
            "op": random.choice([*OPERATIONS]),
            "measurement": random.choice(["absolute", "delta"]),
            "reference": int(random.integers(-2, 3)),
        }
        return {key: value for key, value in (keys | more).items() if random.random() < 0.8}

    def term():
        return condition(reward=random.choice([1, -0.3, 2.5]), penalty=random.choice([1, -2, 0.7]))

    def some(make):
        return {name: make() for name in SMALL if random.random() < 0.5}

    def node(depth):
        nodes = {"x": node(depth - 1), "y": node(depth - 1)} if depth else {}
        kind = random.choice(["any", "all"])
        return {"condition": kind, "variables": some(condition), "nodes": nodes}

    for number in range(40):
        reward = {"variables": some(term), "time": term()}
        players = [{"variables": some(term)}] if number % 4 == 0 else []
        folder = integration(reward=reward, rewards=players, done=node(number % 3))
        seen += compare(folder, random.integers(-2, 3, size=(20, 4)) % 256)
    rewards, endings = np.transpose(seen)
    assert 0.2 < endings.mean() < 0.8 and len(set(rewards)) > 50


@pytest.mark.parametrize("groups", [[], [[["A"], [], ["A", "B"]], [["LEFT"], ["START"]]]])
def test_the_actions_have_their_discrete_numbers(integration, theirs, stable_retro, groups):
    folder = integration(actions=groups)
    env = stable_retro.RetroEnv.__new__(stable_retro.RetroEnv)
    env.players, env.use_restricted_actions = 1, stable_retro.Actions.DISCRETE
    buttons = stable_retro.get_system_info("GameBoy")["buttons"]
    env.button_combos, env.num_buttons = theirs(folder).valid_actions(), len(buttons)
    wanted = [
        sum(Button[buttons[bit]] for bit in np.flatnonzero(env.action_to_array(action)[0]))
        for action in range(np.prod([len(each) for each in env.button_combos]))
    ]
    assert list(convert(folder).task().settings.actions) == wanted


def test_its_own_game_boy_integrations_convert(stable_retro):
    files = sorted(Path(stable_retro.data.path()).glob("*/*-GameBoy*/data.json"))
    assert len(files) > 20
    for file in files:
        conversion = convert(file)
        assert (
            conversion.settings["variables"].keys() == json.loads(file.read_text())["info"].keys()
        )


def test_whatever_is_lost_is_named(integration):
    variables = {
        "huge": {"address": 0xC000, "type": "<u8"},
        "banked": {"address": 0x10000, "type": "|u1"},
        "odd": {"address": 0xC000, "type": "<f4"},
        "saved": {"address": 0xA000, "type": "|u1", "comment": ""},
        "steps": {"address": 0xC000, "type": "|u1"},
        "1) + (2\n": {"address": 0xC000, "type": "|u1"},
    }
    folder = integration(
        variables,
        rewards=[{"variables": {"huge": {"reward": 1}, "steps": {"reward": 2}}}, {}],
        done={"condition": "all", "variables": {"lives": {}, "saved": {}}},
        scripts=["script.lua"],
        crop=[0, 0, 160, 128],
    )
    (folder / "Level1.state").touch()
    conversion = convert(folder)
    wanted = ["'huge'", "'banked'", "'odd'", "'steps_'", "'_1_____2_'"]
    wanted += ["players after the first", "reward's use of 'huge'", "ending's use of 'lives'"]
    wanted += ["crop", "script.lua", "info.saved.comment", "Level1.state"]
    assert all(part in line for part, line in zip(wanted, conversion.left_out, strict=True))
    assert conversion.settings["rewards"] == {"steps_": "2.0 * max(delta(steps_), 0)"}
    assert conversion.settings["terminated"] == "false and saved > 0"
    assert list(conversion.lacking) == ["rewards", "terminated"]


@pytest.mark.parametrize(
    ("scenario", "cause", "remedy"),
    [
        ({"reward": {"script": "lua:x", "variables": {"a": {}}}}, "script", {"reward": "a"}),
        ({"rewards": [{"script": "lua:x"}]}, "script", {"rewards": {"mine": "a"}}),
        ({"done": {"script": "lua:x", "variables": {"a": {}}}}, "script", {"terminated": "a"}),
        ({"reward": {"variables": {"a": {}, "gone": {"reward": 1}}}}, "gone", {"reward": "a"}),
        ({"done": {"nodes": {"x": {"variables": {"gone": {}}}}}}, "gone", {"terminated": "a"}),
        ({"actions": [[[], [x], [x, "A"]] for x in BUTTONS[:6]]}, "actions", {"actions": ["a"]}),
        ({}, "start", {"start": {}}),
    ],
)
def test_a_task_that_would_play_another_game_is_not_made(integration, scenario, cause, remedy):
    folder = integration(**scenario)
    if not scenario:
        (folder / "metadata.json").write_text('{"default_state": "Level1"}')
    conversion = convert(folder)
    for make in (conversion.task, lambda: Task.parse(conversion.to_yaml(), "task.yaml")):
        with pytest.raises(GbxError, match=cause):
            make()
    assert conversion.task(**remedy).settings.variables.keys() == SMALL.keys()


def test_the_model_and_the_banks_are_stable_retros(stable_retro, integration):
    """In a process of its own, which can have only one of its emulators."""
    places = [0x8000, 0xA000, 0xCFFF, 0xD000]
    variables = {
        f"v{number}": {"address": address, "type": kind}
        for number, (address, kind) in enumerate(product(places, ["|u1", "<u2", ">d2"]))
    }
    folder = integration(variables | {"model": {"address": 0xC000, "type": "|u1"}})
    (folder / "rom.gb").write_bytes(assemble(SWITCHES_BANKS).cartridge())
    command = [sys.executable, "-c", THEIR_VARIABLES]
    done = subprocess.run(command, cwd=folder, capture_output=True, text=True, check=True)
    (folder / "task.yaml").write_text(convert(folder, rom=folder / "rom.gb").to_yaml())
    with VecEnv(folder / "task.yaml", device="cpu") as env:
        env.batch.step(0)
        ours = {name: each[0] for name, each in env.step(0)[4]["variables"].items()}
    assert ours == json.loads(done.stdout) and (ours["model"], ours["v9"]) == (0x11, 0x21)


@pytest.mark.parametrize("kind", ["filtered", "all"])
@pytest.mark.parametrize("groups", [[], [[["A"], [], ["A", "B"]], [["LEFT"], ["START"]]]])
def test_rows_of_buttons_press_what_they_do_there(integration, theirs, stable_retro, groups, kind):
    folder = integration(actions=groups)
    data, buttons = theirs(folder), stable_retro.get_system_info("GameBoy")["buttons"]
    rows = [data.filter_action(row) if kind == "filtered" else row for row in range(512)]
    wanted = [
        sum(Button[x] for bit, x in enumerate(buttons) if x and row >> bit & 1) for row in rows
    ]
    assert list(convert(folder, actions=kind).task().settings.actions) == wanted


def test_mistakes_are_refused_by_file_and_line(integration):
    with pytest.raises(GbxError, match=r"scenario.json:1: done.variables.a.op.*'less-than'"):
        convert(integration(done={"variables": {"a": {"op": "less_than"}}}))
    with pytest.raises(GbxError, match=r"data.json:1: info.a.*address"):
        convert(integration({"a": {"type": "|u1"}}))


def test_the_command_checks_the_rom_and_prints_a_task(integration, probe_rom):
    folder = integration(reward={"time": {"reward": -0.5}}, crop=[0, 8, 0, 0])
    (folder / "game.gb").write_bytes(probe_rom)
    arguments = [str(folder), "--rom", str(folder / "game.gb")]
    (folder / "rom.sha").write_text("0" * 40)
    refused = CliRunner().invoke(main, arguments)
    assert (refused.exit_code, refused.stdout) == (1, "") and "SHA-1" in refused.stderr

    (folder / "rom.sha").write_text(hashlib.sha1(probe_rom).hexdigest() + "\n")
    done = CliRunner().invoke(main, arguments)
    assert done.exit_code == 0 and "Not converted: the crop" in done.stderr
    (folder / "task.yaml").write_text(done.stdout)
    with VecEnv(folder / "task.yaml", device="cpu") as env:
        assert env.step(0)[1] == -0.5
