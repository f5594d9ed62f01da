"""Novelty tables, and the observations that are more than a screen."""

import platform

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from conftest import UNOPTIMISED
from gbx_harness import oracle
from gbx_harness.suite import builtin_rom
from gbxcule import GbxError, Task, VecEnv
from tasks.village_referee import shrunk

PLACED = {"room": 0xC100, "x": {"at": 0xC101, "type": "i8"}, "y": 0xC102}


def walk(env, host, *cells):
    for cell in cells:
        for offset, value in enumerate(cell):
            env.batch.write(0xC100 + offset, value & 0xFF)
        yield host(env.step(0))


def test_tables_decay_and_count_only_under_their_condition(probe_task, target, host):
    novelties = {
        "fades": {"over": "x", "decay": 0.5, "floor": 0.2},
        "outdoors": {"over": "x", "when": "not indoors", "capacity": 2},
    }
    variables = PLACED | {"indoors": {"value": "room > 0"}, "gain": {"value": "delta(fades.cells)"}}
    with VecEnv(probe_task(variables=variables, novelties=novelties), **target) as env:
        path = (0, 1), (1, 1), (1, 2), (0, 0), (0, 2), (0, 1)
        steps = [info["variables"] for *_, info in walk(env, host, *path)]
    found = {name: [each[name][0] for each in steps] for name in steps[0]}
    assert found["fades.visits"] == [1, 1.5, 1, 1.2, 1.25, 1.3]
    assert found["fades.novel"] == [1, 0.5, 1, 0.8, 0.75, 0.8]
    assert found["gain"] == [1, 0, 1, 0, 0, 0]
    assert found["outdoors.visits"] == [1, 1, 0, 2, 0, 2]
    assert found["outdoors.novel"] == [1, 0, 0, 0, 0, 0]


def test_a_map_shows_this_rooms_cells_around_the_machine(probe_task, target, host):
    seen = {"type": "visits", "size": [3, 4], "around": ["x", "y"], "scale": 2}
    novelty = {"over": ["y", "room", "x"], "decay": 0.5}
    task = probe_task(variables=PLACED, novelty=novelty, observation=seen)
    with VecEnv(task, **target) as env:
        *_, last = walk(env, host, (1, 1, 0), (0, -2, 1), (0, 1, 2), (0, 0, 1))
    wanted = [[0, 0, 16, 0], [64, 0, 255, 0], [0, 0, 0, 128]]
    np.testing.assert_array_equal(last[0][0], np.kron(wanted, np.ones((2, 2))))


@pytest.mark.parametrize("had_a_map", [False, True])
def test_a_map_shows_the_visits_of_a_snapshot_from_another_task(
    probe_task, target, host, had_a_map
):
    seen = {"type": "visits", "table": "land", "size": [1, 5]}
    tables = {"land": ["x", "y"]}
    before = probe_task(variables=PLACED, novelties=tables, observation=seen if had_a_map else None)
    after = before.replace(novelties={"rooms": "room"} | tables, observation=seen)
    with VecEnv(before, **target) as env, VecEnv(after, **target) as other:
        list(walk(env, host, (0, 9, 4), (0, 12, 4), (0, 11, 4)))
        list(walk(other, host, (0, 10, 4)))
        other.batch.restore(env.batch.snapshot())
        assert host(other.step(0))[0].ravel().tolist() == [255, 0, 255, 255, 0]


def test_tables_are_kept_cleared_and_matched_each_by_itself(probe_task):
    tables = {"brief": "total", "kept": {"over": "total", "keep": True, "decay": 0.5}}
    edited = {"new": "total", "kept": tables["kept"] | {"when": "steps", "decay": 0.9}}
    with VecEnv(probe_task(novelties=tables), device="cpu") as env:
        env.step(1)
        env.step(1)
        other = VecEnv(probe_task(novelties=edited), device="cpu")
        other.batch.restore(env.batch.snapshot())
        found = other.step(0)[4]["variables"]
        assert (found["new.cells"], found["kept.cells"], found["kept.visits"]) == (1, 3, 1.9)
        for seed, kept in ((None, 3), (0, 1)):
            found = env.reset(seed)[1]["variables"]
            assert (found["brief.cells"], found["kept.cells"]) == (1, kept)
        with pytest.raises(GbxError, match=r"kept\.visits .* `decay`"):
            VecEnv(probe_task(novelties={"kept": "total"})).batch.restore(env.batch.snapshot())


def resized(task, sizes, target, host):
    shades = np.random.default_rng(0).integers(0, 4, (2, 144, 160), np.uint8)
    shades[0] = 3  # which makes every sum its largest
    observations = {str(size): {"type": "screen", "size": size, "stack": 2} for size in sizes}
    with VecEnv(task.replace(observations=observations), 2, **target) as env:
        env.batch.set_states(env.batch.get_states() | {"screen": shades})
        first, second = host(env.reset(restore=False))[0], host(env.step(0))[0]
        blank = host(env.batch.screen)[1]
    for size in sizes:
        assert not first[str(size)][0].any()
        noise = shrunk(shades[1], *size)
        np.testing.assert_array_equal(first[str(size)][1], [noise, noise])
        np.testing.assert_array_equal(second[str(size)][1], [noise, shrunk(blank, *size)])


def test_resized_pictures_are_means_of_areas(probe_task, target, host):
    resized(probe_task(), [(84, 84), (1, 1), (143, 160), (7, 159), (5, 6), (144, 3)], target, host)


@pytest.mark.parametrize("flags", ["", f"-mno-avx2 {UNOPTIMISED}"], ids=["native", "no-avx2"])
def test_every_width_and_height(probe_task, host, monkeypatch, flags):
    if flags and platform.machine() != "x86_64":
        pytest.skip("The flag is for x86-64.")
    monkeypatch.setenv("GBX_CXXFLAGS", flags)
    sizes = [((84, 9, 72)[width % 3], width) for width in range(1, 161)]
    sizes += [(height, (84, 31)[height // 2 % 2]) for height in range(1, 145)]
    for first in range(0, len(sizes), 16):
        resized(probe_task(), sizes[first:][:16], {"device": "cpu"}, host)


@settings(max_examples=10)
@given(st.tuples(st.integers(1, 144), st.integers(1, 160)))
def test_any_size(probe_task, host, size):
    resized(probe_task(), [size], {"device": "cpu"}, host)


@pytest.mark.parametrize(("frames", "rom"), [(1, "village"), (3, "village"), (3, "colours")])
def test_pooling_takes_the_lighter_or_the_darker_of_two_frames(target, host, frames, rom):
    observations = {how: {"type": "screen", "pool": how} for how in ("max", "min")}
    observations["last"] = {"type": "screen"}
    task = Task(rom=builtin_rom(rom), start={"frames": 16}, frames=frames, actions=["left"])
    plain = VecEnv(task.replace(frames=1), device="cpu")
    with VecEnv(task.replace(observations=observations), **target) as env:
        screens = [host(plain.reset())[0], *(host(plain.step(0))[0] for _ in range(2 * frames))]
        env.step(0)
        seen = host(env.step(0))[0]
    assert (screens[-2] != screens[-1]).any()
    pooled = {"max": np.maximum(*screens[-2:]), "min": np.minimum(*screens[-2:])}
    np.testing.assert_equal(seen, pooled | {"last": screens[-1]})


@pytest.mark.parametrize(
    "look",
    [
        lambda env: env.batch.screen,
        lambda env: env.batch.rgb,
        lambda env: env.refresh(),
        lambda env: env.reset(restore=False)[0],
        lambda env: env.batch.snapshot().states()["screen"],
    ],
    ids=["screen", "rgb", "refresh", "reset", "snapshot"],
)
def test_a_pooled_picture_shows_only_in_its_steps_observation(look):
    task = Task(rom=builtin_rom("village"), start={"frames": 16}, frames=3, actions=["left"])
    pooling = task.replace(observation={"type": "screen", "pool": "min"})
    with VecEnv(pooling, device="cpu") as env:
        plain = VecEnv(task.replace(observation="screen"), device="cpu")
        for _ in range(2):
            assert (env.step(0)[0] != plain.step(0)[0]).any()
            np.testing.assert_array_equal(look(env), look(plain))
        held = env.batch.screen, plain.batch.screen
        env.step(0), plain.step(0)
        np.testing.assert_array_equal(*held)


@pytest.mark.parametrize("name", ["scrolling", "sprites", "raster"])
def test_tiles_are_pyboys_game_area(name):
    mapping = np.random.default_rng(0).integers(0, 999, 384)
    areas = {
        "screen": {},
        "part": {"area": [3, 2, 29, 9], "mapping": mapping.tolist(), "sprite_offset": 1000},
        "whole": {"area": [0, 0, 32, 32], "follow_scrolling": False},
        "window": {"window": True},
    }
    observations = {key: {"type": "tiles", **keys} for key, keys in areas.items()}
    task = Task(rom=builtin_rom(name), frames=3, actions=["none"], observations=observations)
    pyboy = oracle.open_pyboy(task.rom)
    with VecEnv(task, device="cpu") as env:
        for key in [*areas] * 15:  # PyBoy works out one area a frame
            part = task.settings.observations[key]
            pyboy.game_area_dimensions(*part.area, part.follows_scroll)
            pyboy.game_area_mapping(list(part.mapping or range(384)) * 2, part.sprite_offset)
            pyboy.game_wrapper.use_background(not part.window)
            pyboy.tick(3)
            np.testing.assert_array_equal(env.step(0)[0][key][0], pyboy.game_area(), key)
    pyboy.stop(save=False)


def test_bits_and_recent_actions(probe_task, target, host):
    observations = {
        "bits": {"type": "bits", "at": 0xC001, "length": 2},
        "actions": {"type": "actions", "length": 2},
    }
    with VecEnv(probe_task(observations=observations, max_steps=3), **target) as env:
        steps = [host(env.step(action)) for action in (3, 1, 2)]
    assert [each[0]["actions"].tolist() for each in steps] == [[[-1, 3]], [[3, 1]], [[-1, -1]]]
    last = steps[-1][4]["final_obs"]
    np.testing.assert_equal(last, {"bits": [np.unpackbits(np.uint8([2, 6]))], "actions": [[1, 2]]})


def test_a_variable_may_still_be_called_action(probe_task):
    task = probe_task(variables={"action": 0xC002}, reward="action")
    assert VecEnv(task, device="cpu").step(3)[1] == 3 and not task.program.knows_actions


MAP = {"type": "visits", "size": [3, 3]}
TWO = {"a": ["frames", "total"], "b": "total"}


@pytest.mark.parametrize(
    ("keys", "cause"),
    [
        ({"novelty": "total", "novelties": TWO}, "not both"),
        ({"novelty": {"over": "total", "floor": 0.1}}, "where `decay` stops"),
        ({"novelties": {"a": {"over": "total", "when": "a.novel"}}}, "a.when: No variable"),
        ({"novelties": {"a": "totl"}}, "a.over: No variable 'totl'"),
        ({"observation": MAP}, "counts no visits"),
        ({"observation": MAP, "novelties": TWO}, "Set `table`"),
        ({"observation": MAP | {"table": "c"}, "novelties": TWO}, "no table 'c'"),
        ({"observation": MAP | {"table": "b"}, "novelties": TWO}, "an x and a y"),
        ({"observation": MAP | {"around": ["x", "total"]}, "novelty": "total"}, "not over 'x'"),
        ({"observation": {"type": "mean", "size": [84, 84]}}, "`size` goes with"),
        ({"observation": {"type": "screen", "size": [160, 144]}}, "height, width"),
        ({"observation": {"type": "rgb", "pool": "max"}}, "`pool` goes with"),
        ({"observation": {"type": "tiles", "area": [0, 0, 32, 32]}}, "18 rows"),
        ({"observation": {"type": "tiles", "mapping": [1, 2]}}, "all 384"),
        ({"observation": {"type": "bits", "at": 0xC000}}, "needs `length`"),
    ],
)
def test_mistakes_are_named(probe_task, keys, cause):
    with pytest.raises(GbxError, match=cause):
        probe_task(**keys)
