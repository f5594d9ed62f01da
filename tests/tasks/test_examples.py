"""The demo task and those in docs/examples, by play."""

import os
from pathlib import Path

import numpy as np
import pytest

from gbx_codegen.asm import assemble
from gbx_common import bundled
from gbxcule import Task, VecEnv

EXAMPLES = bundled.ROOT / "docs" / "examples"


def play_to_the_end(task, rom=None, steps=2000):
    """Random play on 8 machines. Returns the first variables and the last step."""
    with VecEnv(task, 8, rom, device="cpu", autoreset="disabled") as env:
        first = {name: values.copy() for name, values in env.reset(0)[1]["variables"].items()}
        for actions in np.random.default_rng(0).integers(0, env.num_actions, (steps, 8)):
            observation, _, terminated, _, info = env.step(actions)
            if terminated.all():
                break
        assert terminated.all() and not info["fault"].any()
        return first, observation, info


def test_the_demo_pays_random_play_a_little_and_then_ends():
    first, pixels, info = play_to_the_end("demo")
    assert pixels.shape == (8, 72, 80)
    assert (first["lives"] == 5).all() and not info["variables"]["lives"].any()
    assert 0 < info["episode_return"].mean() < 5
    np.testing.assert_array_equal(info["episode_return"], info["variables"]["score"])


def test_2048_ends_on_a_stuck_board_that_explains_the_score(public_roms):
    _, board, info = play_to_the_end(EXAMPLES / "2048.yaml", public_roms / "games/2048.gb")
    board = board.reshape(8, 4, 4).astype(int)
    assert board.all() and np.diff(board, axis=1).all() and np.diff(board, axis=2).all()
    # Making a tile from 2s pays its worth once per doubling. Tiles dealt as 4s pay 4 less.
    most, least = (((board - dealt).clip(0) << board).sum((1, 2)) for dealt in (1, 2))
    assert ((least < info["episode_return"]) & (info["episode_return"] <= most)).all()


def test_renegade_rush_pays_for_distance_and_money_and_charges_for_lives(public_roms):
    rom = public_roms / "games/renegade-rush.gb"
    first, _, info = play_to_the_end(EXAMPLES / "renegade-rush.yaml", rom)
    gained = {name: values - first[name] for name, values in info["variables"].items()}
    assert (first["lives"] == 4).all() and (gained["metres"] > 100).all() and gained["money"].any()
    expected = gained["metres"] / 100 + gained["money"] / 10 - 4
    np.testing.assert_allclose(info["episode_return"], expected, atol=1e-5)


@pytest.fixture
def red_task():
    """On a blank cartridge of the same kind as the game's."""
    blank = assemble("cartridge_type $13\nram_banks 4\nRest: jr Rest\nbank 63\ndb 0").cartridge()
    return Task.load(EXAMPLES / "pokemon-red.yaml").replace(rom=blank, start={})


def test_pokemon_red_pays_for_records_only(red_task, host):
    with VecEnv(red_task) as env:
        rewards = []
        for badges in (0b01, 0b00, 0b10, 0b11):
            env.batch.write(0xD356, badges)
            rewards.append(host(env.step(0))[1][0])
    assert rewards == [10, 0, 0, 10]


def test_pokemon_red_maps_visits_and_follows_its_rules(red_task, host):
    with VecEnv(red_task) as env:
        for address, value in {0xD362: 1, 0xD35D: 6, 0xCD6B: 0xFF}.items():
            env.batch.write(address, value)
        observation, _, _, _, info = host(env.step(0))
        assert host(env.batch.read(0xD35D)) == 0 and info["variables"]["dialogue.presses"] == 8
    assert np.argwhere(observation["visited"][0, ::8, ::8]).tolist() == [[4, 3], [4, 4]]
    assert red_task.program.traps.places_on(env.batch.cartridge, "dmg")[:2] == [
        (0, 0x931),
        (28, 0x4433),
    ]


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        # A new game begins upstairs at home with 3,000 in hand, and a starter comes from the lab.
        ("init", {"map": 38, "x": 3, "y": 6, "money": 3000, "party": 0, "events": 0}),
        ("Bulbasaur", {"map": 40, "party": 1, "caught": 1, "levels": 6, "hp": 23, "max_hp": 23}),
        # Five in the party, and a stale sixth level of 12.
        ("surf", {"badges": 5, "party": 5, "level_6": 12, "levels": 49 + 5 + 16 + 15 + 12}),
        ("beat_champion", {"badges": 8, "in_battle": 0}),
    ],
)
def test_pokemon_red_reads_save_states(red_task, host, name, expected):
    folder = os.environ.get("GBX_PYBOY_STATES")
    if not folder:
        pytest.skip("set GBX_PYBOY_STATES to pyboy_states/ of drubinstein/pokemonred_puffer")
    with VecEnv(red_task.replace(start={"states": Path(folder, f"{name}.state").resolve()})) as env:
        variables = host(env.reset())[1]["variables"]
    assert {key: variables[key][0] for key in expected} == expected
