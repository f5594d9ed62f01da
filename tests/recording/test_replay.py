"""A replay gives what the run gave, whatever the task does and whatever is done to its machines."""

import os
from operator import itemgetter

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from gbxcule import AsyncVecEnv, GbxError, Recorder, Recording, Task, VecEnv, to_numpy
from gbxcule.arrays import map_arrays
from gbxcule.builds import Build
from kernels.test_in_tasks import total, with_kernels, wrap

MODES = ["same_step", "next_step", "disabled"]
MACHINES, EXAMPLES = 3, int(os.environ.get("GBX_REPLAY_EXAMPLES", 12))
ON_HOST = {"device": "cpu", "threads": 1, "build": Build.open()}


class Witness:
    """Steps an environment, and keeps its episodes as a user's loop would see them."""

    def __init__(self, env):
        self.env, self.episodes = env, []
        self.steps = [[] for _ in range(env.num_envs)]

    def step(self, actions, envs=None):
        seen, moves = map_arrays(to_numpy, self.env.observation), ~to_numpy(self.env.ended)
        _, *results, info = map_arrays(to_numpy, self.env.step(actions, envs))
        for i in np.flatnonzero(moves if envs is None else moves & envs):
            step = map_arrays(itemgetter(i), (seen, actions, *results))
            self.steps[i] = [*(self.steps[i] if info["episode_length"][i] > 1 else []), step]
            if step[3] or step[4]:
                self.episodes.append((i, info["episode_return"][i], self.steps[i]))
                self.steps[i] = []

    def play(self, steps, seed=0):
        random, spec = np.random.default_rng(seed), self.env.action_spec
        for _ in range(steps):
            self.step(random.integers(spec.high + 1, size=(self.env.num_envs, *spec.shape)))

    def check(self, recording):
        assert [(x.machine, x.episode_return) for x in recording] == [x[:2] for x in self.episodes]
        batched = [[] for _ in recording]
        for batch in recording.transitions(2):
            seen, action, reward, _, *endings, episodes = map_arrays(to_numpy, batch)
            for row, episode in enumerate(episodes):
                batched[episode].append(
                    map_arrays(itemgetter(row), (seen, action, reward, *endings))
                )
        np.testing.assert_equal(batched, [steps for *_, steps in self.episodes])
        for episode, (*_, steps) in list(zip(recording, self.episodes, strict=True))[-3:]:
            np.testing.assert_equal(episode.actions, [step[1] for step in steps])
            np.testing.assert_equal(list(episode.replay()), steps)


def features(village):
    """Each key's choices, of which the first is the plainest."""
    own = village.settings
    kept = {"over": ["x", "y"], "capacity": 64, "keep": True}
    lands = [own.novelties["land"], kept, kept | {"decay": 0.9}]
    plain = ["up", "down", "left", "right", "a"]
    return [
        [{"actions": plain}, {}, {"multi_binary": ["up", "right", "a"]}],
        [{"sticky_actions": 0}, {"sticky_actions": 0.5}],
        [{"start": {"frames": 16}}, {}],
        [{"novelties": own.novelties | {"land": land}} for land in lands],
        [{"rules": {"snack": {"write": {"wEnergy": 40}}, "dialogue": {"press": "b"}}}, {}],
        [{"max_steps": 1}, {"max_steps": 4}, {"max_steps": 9, "terminated": "(x + y) % 5 == 0"}],
    ]


def do(deed, env, mask, number, saved):
    batch = env.batch
    match deed:
        case "write":
            batch.write("wEnergy", np.arange(MACHINES) + number, mask)
        case "write and refresh":
            batch.write_block("wMet", [number, 1], mask)
            env.refresh(mask)
        case "step":
            batch.step(1 << number % 4, np.arange(MACHINES) * 9, number, number % 2 == 0, mask)
        case "run_until":
            batch.run_until("wPages", 99, max_frames=3, mask=mask)
        case "register":
            batch.set_register("e", number, mask)
        case "snapshot":
            saved.append(batch.snapshot())
        case "restore":
            batch.restore(saved[number % len(saved)], mask, attached=number % 3 > 0)
        case "clone":
            batch.clone(number % MACHINES, mask)
        case "load":
            batch.load_pyboy_state(batch.export_pyboy_state(number % MACHINES), mask)
        case "reset":
            env.reset(number if number % 2 else None, mask, restore=number % 3 > 0)
        case "reseed":
            env.reseed(number, mask)


DEEDS = "write|write and refresh|step|run_until|register|snapshot|restore|clone|load|reset|reseed"
masks = st.lists(st.booleans(), min_size=MACHINES, max_size=MACHINES).map(np.array)
deeds = st.tuples(st.sampled_from([*DEEDS.split("|"), "some step"]), masks, st.integers(0, 30))


@pytest.mark.parametrize("mode", MODES)
@settings(max_examples=EXAMPLES)
@given(data=st.data())
def test_any_task_replays_exactly_whatever_is_done_by_hand(village, tmp_path_factory, mode, data):
    chosen = [data.draw(st.sampled_from(choices)) for choices in features(village)]
    task = village.replace(**{key: value for each in chosen for key, value in each.items()})
    path = tmp_path_factory.mktemp("run") / "run.gbxrec"
    with VecEnv(task, MACHINES, autoreset=mode, **ON_HOST) as env:
        saved = [env.batch.snapshot()]
        Witness(env).play(data.draw(st.integers(0, 2)))
        with Recorder(env, path):
            witness = Witness(env)
            for deed, mask, number in data.draw(st.lists(deeds, min_size=4, max_size=12)):
                do(deed, env, mask, number, saved)
                if deed == "some step":
                    witness.step(np.ones((MACHINES, *env.action_spec.shape), int), mask)
                witness.play(number % 4, seed=number)
            witness.play(9)
    assert witness.episodes or mode == "disabled"
    witness.check(Recording.load(path, village.rom, **ON_HOST))


def test_every_target_records_and_replays(short, path, target):
    task = short.replace(novelty={"over": "score", "keep": True}, reward="visits", max_steps=4)
    with VecEnv(task, MACHINES, **target) as env, Recorder(env, path):
        (witness := Witness(env)).play(5)
        env.batch.write("wLives", env.engine.upload(np.array([9, 1, 7])))
        env.batch.clone(0, 2)
        witness.play(7)
    assert len(witness.episodes) > 6
    witness.check(Recording.load(path, **target))
    witness.check(Recording.load(path, device="cpu"))


@pytest.mark.parametrize("mode", MODES[:2])
def test_mixed_tasks_on_two_roms(short, village, path, mode):
    other = village.replace(actions=["up", "left", "a"], observation="mean", max_steps=7)
    with VecEnv([short, other], [2, 2], device="cpu", autoreset=mode) as env, Recorder(env, path):
        (witness := Witness(env)).play(30)
    recording = Recording.load(path, village.rom, device="cpu")
    assert {episode.task.name for episode in recording} == {"demo", "village"}
    witness.check(recording)


def test_groups_are_recorded_as_one_environment_would_be(short, record, tmp_path):
    actions, path = np.random.default_rng(0).integers(0, 3, (45, 4)), tmp_path / "groups"
    with AsyncVecEnv(short, 4, device="cpu") as env, Recorder(env, path) as recorded:
        for turn in range(2 * len(actions)):
            recorded.send(actions[turn // 2, env.machines[recorded.recv()[4]["group"]]])
        recorded.recv(), recorded.recv()
    assert [x.take for x in Recording.load(path)] == [x.take for x in record(short, 4)]


def test_a_task_with_kernels_is_passed_in(path):
    task = with_kernels()
    with VecEnv(task, MACHINES, device="cpu") as env, Recorder(env, path):
        (witness := Witness(env)).play(12)
        env.batch.run_kernel(total)
        witness.play(8)
        env.batch.run_kernel(wrap, [1])
        witness.play(8)
    with pytest.raises(GbxError, match=r"has kernels .*is_new.* task="):
        next(Recording.load(path, task.rom)[0].replay())
    recording = Recording.load(path, task=task, device="cpu")
    witness.check(recording)
    assert [x.machine for x in recording if x.take.changes] == [1]  # the other kernel only reads


def test_another_observation_and_reward_hold_through_a_restore(short, path):
    changes = {"observation": {"type": "stride", "stack": 2}, "reward": "lives + steps"}
    with (
        VecEnv(short, MACHINES, device="cpu") as env,
        VecEnv(short.replace(**changes), MACHINES, device="cpu") as other,
        Recorder(env, path),
    ):
        for each in env, other:
            each.batch.clone(0, 1)
            (witness := Witness(each)).play(30)
    for episode, (*_, steps) in zip(Recording.load(path), witness.episodes, strict=True):
        np.testing.assert_equal(list(episode.replay(**changes)), steps)


def test_the_next_observation_of_a_last_step_is_the_final_one(short, path):
    with VecEnv(short.replace(max_steps=3), 2, device="cpu") as env, Recorder(env, path):
        steps = [env.step([1, 2]) for _ in range(3)]
    first, _, last = Recording.load(path, device="cpu").transitions()
    np.testing.assert_equal(first.next_observation, steps[0][0][first.episode])
    np.testing.assert_equal(last.next_observation, steps[2][4]["final_obs"][last.episode])


@pytest.mark.parametrize("fault", ["view", "action", "return", "ending"])
def test_a_replay_that_departs_is_an_error(short, path, fault):
    with VecEnv(short.replace(sticky_actions=0), device="cpu") as env, Recorder(env, path):
        env.step(1)
        env.batch.memory("wram")[0, 0x1800] ^= fault == "view"
        Witness(env).play(20)
    recording = Recording.load(path, device="cpu")[:1]
    take = recording[0].take
    wrong = {"action": {"actions": f"2{take.actions[1:]}"}, "return": {"episode_return": 0.5}}
    wrong["ending"] = {"actions": take.actions * 2}
    recording[0].take = take._replace(**wrong.get(fault, {}))
    for replay in recording[0].replay(), recording.transitions(), recording[0].frames():
        with pytest.raises(GbxError, match="episode 0 departs from its checksum"):
            list(replay)


def test_start_states_patches_and_symbols_go_along_and_roms_do_not(village, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    with VecEnv(village, 2, device="cpu") as env:
        env.step([1, 2])
        env.batch.snapshot().save("start")
        boot = bytes(env.batch.boot_rom[:0xF0] + b"\x01" + env.batch.boot_rom[0xF1:])
    files = {"game.gb": village.rom, "boot": boot, "mod.ips": b"PATCH\0\x7f\xf0\0\x01\x07EOF"}
    for name, content in files.items():
        (tmp_path / name).write_bytes(content)
    base = village.replace(rom=tmp_path / "game.gb", bootrom=tmp_path / "boot", max_steps=3)
    started = base.replace(start={"states": [tmp_path / "start"], "noops": 2})
    tasks = [started, base.replace(patch=tmp_path / "mod.ips")]
    with VecEnv(tasks, 4, device="cpu") as env, Recorder(env, "runs/run"):
        (witness := Witness(env)).play(6)
    for name in "start", *files:
        (tmp_path / name).unlink()
    for rom, keyword in (None, "rom"), (village.rom, "bootrom"):
        with pytest.raises(GbxError, match=f"needs the .*ROM with SHA-256 .* {keyword}=PATH"):
            next(Recording.load("runs/run", rom)[0].replay())
    witness.check(Recording.load("runs/run", village.rom, bootrom=boot, device="cpu"))
    with pytest.raises(GbxError, match="Use that ROM"):
        Recording.load("runs/run", Task.load("demo").rom)
