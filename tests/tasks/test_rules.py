"""Hooks, rules and sequences, on the probe ROM."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from gbx_codegen.asm import assemble
from gbxcule import Batch, GbxError, Options, Task, VecEnv
from gbxcule.playing.director import WAITS, stages_of
from gbxcule.task.schema import Timed

VBLANK = 0x40
SYMBOLS = b"00:c100 wTable\n02:a010 sTable\n00:ff90 hByte\n"

PRESSES = st.builds(Timed, st.integers(0, 3), st.integers(1, 5), st.integers(0, 6))


def by_frame(presses):
    return [
        x if frame < hold else min(x, 0) for x, frames, hold in presses for frame in range(frames)
    ]


@given(st.lists(st.lists(PRESSES, min_size=1, max_size=4), min_size=1, max_size=4), st.booleans())
def test_stages_hold_each_sequences_buttons_and_end_together(sequences, apart):
    stages = stages_of(sequences, apart)
    for index, presses in enumerate(sequences):
        held = by_frame((each.buttons[index], each.frames, each.hold) for each in stages)
        wanted = by_frame(presses)
        assert held == [WAITS] * (len(held) - len(wanted)) + wanted
    assert stages[-1].frames == 1 or not apart


def test_one_press_is_one_stage():
    assert stages_of([[Timed(16, 24, 8)]], False) == [(24, 8, (16,))]


def test_sequences_of_several_lengths_equal_plain_steps(probe_task, probe_rom, target, host):
    twice = {"press": "b", "frames": 2, "hold": 1, "times": 2}
    actions = ["a", {"press": "a+b", "frames": 5}, {"sequence": ["a", twice]}]
    played = [[(16, 3, 2)], [(48, 5, 2)], [(16, 3, 2), (32, 2, 1), (32, 2, 1)]]
    with VecEnv(probe_task(actions=actions, frames=3, hold=2), 3, **target) as env:
        start = env.batch.snapshot([0])
        env.step([0, 1, 2])
        assert host(env.buttons).tolist() == [16, 48, 16]
        for machine, presses in enumerate(played):
            with Batch(probe_rom, device="cpu") as plain:
                plain.restore(start)
                for press in presses:
                    plain.step(*press)
                assert plain.get_cpu_state(0) == env.get_cpu_state(machine)
                assert (plain.read(0xC000, 3) == host(env.batch.read(0xC000, 3))[machine]).all()


def test_a_rule_presses_until_its_condition_or_its_limit(probe_task, target, host):
    rules = {
        "fill": {"when": "pressed", "press": "a", "until": "total >= 3", "limit": 2},
        "once": {"when": "fill.presses == 2", "press": "none", "frames": 10},
    }
    task = probe_task(rules=rules, reward="delta(frames)", frames=2, hold=2)
    with VecEnv(task, 4, **target) as env:
        _, reward, _, _, info = host(env.step([0, 1, 2, 0]))
        assert info["variables"]["fill.fired"].tolist() == [0, 1, 1, 0]
        assert info["variables"]["fill.presses"].tolist() == [0, 1, 0, 0]
        assert reward.tolist() == [2, 4, 2, 2]
    rules["fill"]["until"] = "false"
    with VecEnv(task.replace(rules=rules), 2, **target) as env:
        assert host(env.step([0, 1]))[1].tolist() == [2, 2 + 4 + 10]
        assert host(env.step([0, 0]))[4]["variables"]["once.fired"].tolist() == [0, 0]


def test_writes_are_worked_out_together_and_later_rules_see_them(probe_task, target, host):
    swap = {"wTable": ["ram(wTable + 1)", "ram(wTable)"], "ram(sTable + pressed)": [-1, "256 + x"]}
    nowhere = {"ram(0x2000 + pressed)": 2, "ram(0xFF40 * pressed)": 0, "ram(-pressed)": 1}
    rules = {
        "swap": {"when": "pressed", "write": swap | nowhere},
        "copy": {"write": {"hByte": "x + delta(x)"}},
    }
    variables = {"pressed": 0xC001, "x": "wTable", "copy": "hByte"}
    with VecEnv(probe_task(symbols=SYMBOLS, variables=variables, rules=rules), 2, **target) as env:
        env.step([0, 1])
        env.batch.write(0xC100, 3)
        env.batch.write(0xC101, 7)
        env.reset(restore=False)
        found = host(env.step([0, 1]))[4]["variables"]
        assert (found["x"].tolist(), found["copy"].tolist()) == ([3, 7], [3, 11])
        states = env.batch.get_states()
        assert states["cart_ram"][:, 0x4011:0x4013].tolist() == [[0, 0], [255, 3]]
        assert states["wram"][:, 0x101].tolist() == [7, 3]
        assert states["lcdc"].all() and (states["rom_bank"] == 1).all()


def test_a_machine_whose_episode_has_ended_is_left_alone(probe_task):
    rules = {"count": {"write": {0xC100: "ram(0xC100) + 1"}, "press": "a"}}
    task = probe_task(rules=rules, terminated="action == 1")
    with VecEnv(task, 2, device="cpu", autoreset="disabled") as env:
        before = env.batch.read(0xC000)
        for _ in range(3):
            env.step([0, 1])
        assert env.batch.read(0xC100).tolist() == [[3], [1]]
        assert (env.batch.read(0xC000) - before).tolist() == [[6], [2]]


def test_a_hook_counts_captures_and_writes(probe_task, target, host):
    hook = {"at": VBLANK, "capture": {"was": 0xC002}, "when": "action == 1", "write": {0xC002: 50}}
    task = probe_task(hooks={"frame": hook}, frames=3, hold=0, max_steps=3)
    with VecEnv(task, 2, autoreset="next_step", **target) as env:
        steps = [host(env.step(actions))[4]["variables"] for actions in ([0, 1], 0, 0, 0)]
    assert [each["frame.hits"][0] for each in steps] == [3, 3, 3, 0]
    assert [each["frame.total"][0] for each in steps] == [3, 6, 9, 0]
    for name in ("frame.was", "total"):
        assert [each[name].tolist() for each in steps] == [[0, 0], [0, 50], [0, 50], [0, 0]]


def test_hits_between_steps_count_and_travel(probe_task):
    with VecEnv(probe_task(hooks={"frame": VBLANK}, reward="frame.hits"), 2, device="cpu") as env:
        env.batch.step(0, frames=[5, 2])
        env.batch.clone([0, 1], [1, 0])
        assert env.step(0)[1].tolist() == [3, 6]
        env.batch.step(0, frames=4)
        env.reset(envs=[0], restore=False)
        assert env.step(0)[1].tolist() == [1, 5]


def test_a_hook_in_banked_rom_needs_its_bank():
    source = "cartridge_type $19\nLoop: call $4000 :: jr Loop\nbank 1 :: ret\nbank {} :: ret"
    task = Task(start={"frames": 2}, frames=1, observation="none")

    def reward(at, banks=3):
        rom = assemble(source.format(banks) if banks > 1 else source.rsplit("\n", 1)[0]).cartridge()
        hooked = task.replace(hooks={"x": at}, reward="x.hits > 0")
        return VecEnv(hooked, rom=rom, device="cpu").step(0)[1][0]

    assert [reward("01:4000"), reward("03:4000"), reward(0x4000, banks=1)] == [1, 0, 1]
    for at, cause in {0x4000: "as in 01:4000", "04:4000": "has 4 banks"}.items():
        with pytest.raises(GbxError, match=f"hooks.x: .*{cause}"):
            reward(at)


@pytest.mark.parametrize("skip_idle", [True, False])
def test_a_hook_in_an_idle_loop_sees_every_round_and_can_end_it(skip_idle):
    rom = assemble("ld hl, $C000\nWait: bit 0, [hl] :: jr z, Wait\nDone: jr Done").cartridge()
    hooks = {"wait": {"at": 0x153, "when": "steps", "write": {0xC000: 1}}}
    task = Task(rom=rom, start={"frames": 2}, frames=1, hooks=hooks, reward="wait.hits")
    with VecEnv(task, device="cpu", options=Options(skip_idle=skip_idle)) as env:
        rounds = [env.step(0)[1][0] for _ in range(3)]
    assert rounds == [pytest.approx(70224 / 24, abs=1), 1, 0]


def rule(**keys):
    return {"rules": {"r": keys}}


@pytest.mark.parametrize(
    ("keys", "cause"),
    [
        (rule(when=1), "needs `write` or `press`"),
        (rule(press="a", until="total"), "Add `limit`"),
        (rule(write={0xC000: 1}, until="total"), "`until` goes with `press`"),
        (rule(press="a", when="totl"), "rules.r.when: No variable 'totl'"),
        (rule(write={0xC000: 256}), "no byte"),
        (rule(write={0xC000: 0.5}), "no byte"),
        (rule(write={0xFF40: 0}), "only to WRAM"),
        (rule(write={0xFFFE: [0, 0]}), "only to WRAM"),
        (rule(write={0x9FFF: [0, 0]}), "only to WRAM"),
        (rule(write={"ram(total) + 1": 0}), "nothing around it"),
        (rule(press={"press": "a", "frames": 3600, "times": 2}), "at most 3600 frames"),
        ({"actions": [{"sequence": ["a", "z"]}]}, r"actions\[0\].sequence\[1\]: Unknown button"),
        ({"actions": [{"press": "a", "frame": 2}]}, "Did you mean 'frames'"),
        ({"hooks": {"h": {"at": 1, "capture": {"hits": 0xC000}}}}, "two meanings for 'h.hits'"),
        ({"hooks": {"h": {"at": 1, "capture": {"x": 0xFF44}}}}, "I/O register"),
        ({"hooks": {"h": {"at": 1, "when": "total"}}}, "whether to `write`"),
        ({"hooks": {"h": "01:4000 - 1"}}, "outside its bank"),
        ({"hooks": {"a b": 1}}, "A name is letters"),
        ({"hooks": {"h": 1}, "reward": "h"}, "No variable 'h'.*h.hits"),
    ],
)
def test_mistakes_are_named(probe_task, keys, cause):
    with pytest.raises(GbxError, match=cause):
        probe_task(**keys)
