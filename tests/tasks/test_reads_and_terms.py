"""Digits, computed addresses and the terms of a reward."""

import pickle

import numpy as np
import pytest

from gbxcule import GbxError, Task, VecEnv

SYMBOLS = b"00:c100 wTable\n00:c102 wTable.third\n02:a010 sTable\n01:a010 sOther\n"
TERMS = {"presses": "pressed", "time": "-0.25"}


def test_digits_are_read_in_both_orders_and_from_tiles(probe_task, target, host):
    variables = {
        "up": {"at": 0xC100, "type": "digits", "length": 15},
        "down": {"at": 0xC100, "type": "digits_le", "length": 4},
        "tiles": {"at": 0xC110, "type": "digits", "length": 5, "zero": 0xF6},
    }
    with VecEnv(probe_task(variables=variables), 2, **target) as env:
        for offset, byte in enumerate([*map(int, "987654321098765"), 0, 0x7F, 0, 0xFF, 0xF6, 0xF8]):
            env.batch.write(0xC100 + offset, [0, byte])
        found = host(env.step(0))[4]["variables"]
    expected = {"up": [0, 987654321098765], "down": [0, 6789], "tiles": [0, 902]}
    assert {name: values.tolist() for name, values in found.items()} == expected


def test_ram_reads_each_machines_own_address(probe_task, probe_rom, target, host):
    values = {
        "indexed": "ram(wTable + pressed)",
        "chained": "ram(0xC0FF + ram(wTable.third + pressed - 2) / 10)",
        "banked": "ram(sTable + pressed)",
        "outside": "ram(0xC100 + 0x10000 * (pressed - 1))",
        "rom": "ram(0x150 + pressed)",
    }
    variables = {"pressed": 0xC001} | {name: {"value": text} for name, text in values.items()}
    with VecEnv(probe_task(variables=variables, symbols=SYMBOLS), 3, **target) as env:
        states = env.batch.get_states()
        states["wram"][:, 0x100:0x103] = 25, 30, 10
        states["cart_ram"][:, 0x4010:0x4013] = 7, 8, 9
        env.batch.set_states(states)
        env.step([0, 1, 2])
        found = host(env.step([0, 1, 2]))[4]["variables"]
    assert {name: found[name].tolist() for name in values} == {
        "indexed": [25, 30, 10],
        "chained": [30, 10, 25],
        "banked": [7, 8, 9],
        "outside": [0, 25, 0],
        "rom": list(probe_rom[0x150:0x153]),
    }


@pytest.mark.parametrize("autoreset", ["same_step", "next_step", "disabled"])
def test_terms_add_up_to_the_reward_and_the_return(probe_task, target, host, autoreset):
    with VecEnv(probe_task(rewards=TERMS, max_steps=4), 3, autoreset=autoreset, **target) as env:
        assert not np.any(list(host(env.reset())[1]["rewards"].values()))
        for actions in np.random.default_rng(0).integers(0, 4, (11, 3)):
            _, reward, _, _, info = host(env.step(actions))
            np.testing.assert_equal(sum(info["rewards"].values()), reward)
            np.testing.assert_equal(sum(info["episode_rewards"].values()), info["episode_return"])
            np.testing.assert_equal(info["episode_rewards"]["time"], info["episode_length"] / -4)
        assert info["episode_rewards"]["presses"].any()


def test_a_terms_sum_is_matched_by_name(probe_task):
    edited = probe_task(rewards={"new": "2", "time": "-1"})
    with VecEnv(probe_task(rewards=TERMS), device="cpu") as env, VecEnv(edited, device="cpu") as to:
        env.step(0)
        to.batch.restore(pickle.loads(pickle.dumps(env)).batch.snapshot())
        assert to.step(0)[4]["episode_rewards"] == {"new": 2, "time": -1.25}


def test_replacing_one_form_of_reward_drops_the_other():
    named = Task.load("demo").replace(rewards={"points": "delta(score)"})
    assert list(named.program.terms) == ["points"] and not named.replace(reward="1").program.terms


@pytest.mark.parametrize(
    ("settings", "cause"),
    [
        ({"reward": "1", "rewards": TERMS}, "not both"),
        ({"rewards": {"a": "presed"}}, "rewards.a: No variable 'presed'"),
        ({"rewards": {"_a": "1"}}, "begin with _"),
        ({"reward": "wTable"}, "No variable 'wTable'"),
        ({"reward": "ram(wTabel)"}, "Unknown symbol"),
        ({"reward": "ram(0xC000 * 16)"}, "no address"),
        ({"reward": "ram(1, 2)"}, r"Write ram\(address\)"),
        ({"reward": "ram(sTable if pressed else sOther)"}, "one bank"),
        ({"variables": {"x": {"at": 0xC000, "type": "digits", "length": 16}}}, "at most 15"),
        ({"variables": {"x": {"at": 0xC000, "zero": 1}}}, "`zero` goes with"),
    ],
)
def test_mistakes_are_named(probe_task, settings, cause):
    with pytest.raises(GbxError, match=cause):
        probe_task(symbols=SYMBOLS, **settings)
