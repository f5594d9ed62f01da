"""A task with every feature, against a referee on PyBoy, on each target, and through snapshots."""

import pickle
import runpy

import numpy as np
import pytest

from gbx_common import bundled
from gbx_harness import oracle
from gbx_harness.suite import builtin
from gbxcule import Batch, Hook, Options, Snapshot, Task, VecEnv
from tasks.village_referee import Village

ACTIONS = np.random.default_rng(0).integers(0, 5, (160, 2))


@pytest.fixture(scope="module")
def village():
    return builtin("village")


@pytest.fixture(scope="module")
def task(village, tmp_path_factory):
    root = tmp_path_factory.mktemp("village")
    (built := root / "roms/build").mkdir(parents=True)
    (built / "village.gb").write_bytes(village.rom)
    (built / "village.sym").write_text(village.program.sym())
    (copy := root / "docs/examples/village.yaml").parent.mkdir(parents=True)
    copy.write_text((bundled.ROOT / "docs/examples/village.yaml").read_text())
    return Task.load(copy)


@pytest.fixture(scope="module")
def short(task):
    return task.replace(max_steps=4, frames=12, start={"frames": 40})


def assert_sees(ours, machine, theirs):
    for name, wanted in theirs.items():
        np.testing.assert_allclose(ours[name][machine], wanted, 1e-6, err_msg=name)


def test_random_play_equals_the_referee(task, village):
    referees = [Village(oracle.open_pyboy(village.rom), village.symbols, seed) for seed in (0, 1)]
    paid, endings, presses = 0, set(), set()
    with VecEnv(task, 2, device="cpu", threads=1) as env:
        for machine, referee in enumerate(referees):
            assert_sees(env.observation, machine, referee.reset())
        for actions in ACTIONS:
            observation, reward, terminated, truncated, info = env.step(actions)
            for machine, referee in enumerate(referees):
                seen, terms, sums, *ending = referee.step(actions[machine])
                for key, wanted in {"rewards": terms, "episode_rewards": sums}.items():
                    found = [each[machine] for each in info[key].values()]
                    np.testing.assert_allclose(found, wanted, 1e-6)
                assert reward[machine] == pytest.approx(sum(terms), abs=1e-6)
                assert [terminated[machine], truncated[machine]] == ending
                assert info["variables"]["people.cells"][machine] == len(referee.people)
                paid, presses = paid + np.abs(terms), presses | {referee.presses}
                endings.add(tuple(ending))
                assert_sees(info["final_obs"] if any(ending) else observation, machine, seen)
                if any(ending):
                    assert_sees(observation, machine, referee.reset())
    for referee in referees:
        referee.pyboy.stop(save=False)
    assert paid.all() and presses == {0, 1, 2, 3} and endings > {(True, False), (False, True)}


def test_every_target_plays_it_alike(short, target, settled):
    with (
        VecEnv(short, 2, autoreset="next_step", **target) as env,
        VecEnv(short, 2, device="cpu", autoreset="next_step") as cpu,
    ):
        pressed = 0
        for actions in ACTIONS[:9]:
            results = settled(cpu.step(actions))
            np.testing.assert_equal(settled(env.step(actions)), results)
            pressed += results[4]["variables"]["dialogue.presses"].sum()
        assert pressed


def test_translation_and_the_users_own_hooks_change_nothing(task, village, settled):
    talk = village.symbols["Talk"]
    plain = VecEnv(task, 2, device="cpu", options=Options(translate=False))
    with plain, VecEnv(task, 2, device="cpu") as env:
        own = env.batch.set_hooks([Hook(talk.bank, talk.address)])
        env.batch.translate()
        talks = 0
        for actions in ACTIONS[:120]:
            results = settled(plain.step(actions))
            np.testing.assert_equal(settled(env.step(actions)), results)
            talks += results[4]["variables"]["talk.hits"]
        assert talks.all() and own.counts.tolist() == [[count] for count in talks]


def test_it_is_recorded_by_its_actions_numbers(task, harness):
    record = "record", "a.gif", "--task", task.locate("village.yaml"), "--steps", 3, "--device=cpu"
    harness(*record, "--save-actions=log.json", "--save-snapshot=first")
    assert "--indices" in harness(*record, "--actions=log.json", status=2)
    harness(*record, "--actions=log.json", "--indices", "--save-snapshot=second")
    np.testing.assert_equal(Snapshot.load("first").states(), Snapshot.load("second").states())


def test_the_example_that_times_a_task_runs(short, monkeypatch):
    monkeypatch.setattr(Batch, "translate", lambda *_: None)
    share_kept = runpy.run_path(str(bundled.ROOT / "docs/examples/time_task.py"))["share_kept"]
    assert min(share_kept(short, machines=2)) > 0


def reordered(task):
    def reverse(key):
        return dict(reversed(getattr(task.settings, key).items()))

    return task.replace(**{key: reverse(key) for key in ("hooks", "novelties", "observations")})


@pytest.mark.parametrize("way", ["pickle", "file", "reordered"])
def test_an_episode_goes_on_elsewhere(task, settled, tmp_path, way):
    with VecEnv(task, 2, device="cpu") as env:
        for actions in ACTIONS[:15]:
            env.step(actions)
        env.batch.snapshot().save(tmp_path / "saved")
        if way == "pickle":
            other = pickle.loads(pickle.dumps(env))
        else:
            other = VecEnv(reordered(task) if way == "reordered" else task, 2, device="cpu", seed=9)
            other.batch.restore(Snapshot.load(tmp_path / "saved"))
        np.testing.assert_equal(other.observation, env.observation)
        for actions in ACTIONS[15:60]:
            np.testing.assert_equal(settled(other.step(actions)), settled(env.step(actions)))
