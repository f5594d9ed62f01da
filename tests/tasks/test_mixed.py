import copy

import numpy as np
import pytest

from conftest import ON_GPUS
from gbxcule import GbxError, Task, VecEnv, to_numpy
from gbxcule.arrays import arrays_in

COUNTS = [3, 2]
ACTIONS = np.random.default_rng(0).integers(3, size=(14, 5))


@pytest.fixture(scope="module")
def tasks(probe_task):
    def seen(*values):
        return {"pixels": "mean", "numbers": {"type": "features", "values": values}}

    demo = Task.load("demo").replace(observations=seen("lives", "steps"), max_steps=5)
    probe = probe_task(
        name="probe",
        actions=["none", "a", "b"],
        observations=seen("total", "pressed"),
        reward="pressed",
        terminated="total > 4",
        sticky_actions=0.5,
    )
    return [demo, probe]


def assert_joins(joined, parts):
    """Rows of a task that has no such entry are zero."""
    joined, parts = dict(arrays_in(joined)), [dict(arrays_in(each)) for each in parts]
    (task_path,) = joined.keys() - {path for part in parts for path in part}
    assert (task_path[-1], joined.pop(task_path).tolist()) == ("task", [0, 0, 0, 1, 1])
    for path, array in joined.items():
        rows = [
            part.get(path, np.zeros_like(array[:n])) for part, n in zip(parts, COUNTS, strict=True)
        ]
        np.testing.assert_array_equal(array, np.concatenate(rows), str(path), strict=True)


@pytest.mark.parametrize("autoreset", ["same_step", "disabled"])
def test_it_equals_its_tasks_side_by_side(tasks, host, settled, target, autoreset):
    settings = {"autoreset": autoreset, "device": "cpu", "seed": 4}
    with (
        VecEnv(tasks, 5, **settings | target, first_index=10, copy=False) as env,
        VecEnv(tasks[0], 3, **settings, first_index=10) as demo,
        VecEnv(tasks[1], 2, **settings, first_index=13) as probe,
    ):
        first = dict(arrays_in(env.step(1)))
        demo.step(1), probe.step(1)
        for number, actions in enumerate(ACTIONS):
            results = env.step(env.engine.upload(actions) if number % 2 else actions)
            assert all(array is first[path] for path, array in arrays_in(results))
            parts = demo.step(actions[:3]), probe.step(actions[3:])
            assert_joins(settled(results), map(settled, parts))
            for name in ("buttons", "ended"):
                wanted = [*getattr(demo, name), *getattr(probe, name)]
                assert to_numpy(getattr(env, name)).tolist() == wanted
            if number == 8:
                ours = host(env.reset([1, 2, None, 4, 5], envs=[1, 2, 4]))
                assert_joins(ours, [demo.reset([1, 2, None], [1, 2]), probe.reset([4, 5], [1])])
        assert env.get_cpu_state(3) == probe.get_cpu_state(0) != demo.get_cpu_state(0)


@pytest.mark.parametrize("target", ON_GPUS[2:], indirect=True)
def test_a_graph_captures_the_streams_of_all_the_tasks(tasks, host, target):
    import cupy

    with VecEnv(tasks, 5, **target) as env, VecEnv(tasks, 5, device="cpu") as cpu:
        actions = env.engine.upload(ACTIONS[0])
        results = env.step(actions)
        cpu.step(ACTIONS[0])
        env.engine.synchronize()
        with cupy.cuda.Stream() as stream:
            stream.begin_capture()
            env.step(actions)
            graph = stream.end_capture()
        for _ in range(8):
            graph.launch()
            np.testing.assert_equal(host(results), host(cpu.step(ACTIONS[0])))


def test_it_follows_a_members_restore_and_a_copy_has_its_future(tasks, host, settled):
    with VecEnv(tasks, COUNTS, device="cpu") as env:
        before, saved = host(env.observation), env.members[1].batch.snapshot()
        after = host(env.step(1)[0])
        env.members[1].batch.restore(saved)
        wanted = [*after["numbers"][:3], *before["numbers"][3:]]
        np.testing.assert_equal(env.observation["numbers"], wanted)
        with copy.deepcopy(env) as twin:
            for actions in ACTIONS[:4]:
                np.testing.assert_equal(settled(env.step(actions)), settled(twin.step(actions)))


def test_a_bad_argument_for_the_last_task_moves_none_of_the_first(tasks):
    with VecEnv(tasks, COUNTS, device="cpu") as env:
        env.step(0)
        for call, cause in [
            (lambda: env.step([0, 0, 0, 0, 3]), "actions is out of range"),
            (lambda: env.step([0, 0, 0]), "each of 5 machines"),
            (lambda: env.reset([0, 0, 0, 0, -1]), "seed is out of range"),
            (lambda: env.reset([0, 0, 0]), "3 seeds for 5 machines"),
            (lambda: env.reset(envs=[0, 5]), "index in envs is out of range"),
        ]:
            with pytest.raises(GbxError, match=cause):
                call()
        assert env.step(0)[4]["episode_length"].tolist() == [2] * 5
        with pytest.raises(AttributeError, match="`members` has its own"):
            env.batch.snapshot()
    with pytest.raises(GbxError, match="closed"):
        env.step(0)


def test_tasks_that_do_not_go_together_are_refused(tasks):
    demo, probe = tasks
    for arguments, cause in [
        (([], 2), "list of tasks is empty"),
        ((tasks, 1), "each of 2 tasks needs a machine"),
        ((tasks, [1, 1, 1]), "num_envs has 3 entries for 2 tasks"),
        ((tasks, 2, [None]), "rom has 1 entries"),
        (([demo, probe.replace(actions=["a"])], 2), "'demo' and 'probe' have 3 and 1 actions"),
        (([demo, probe.replace(observation="mean")], 2), r"and uint8\[72, 80\]"),
    ]:
        with pytest.raises(GbxError, match=cause):
            VecEnv(*arguments, device="cpu")


def test_gymnasium_takes_a_list_of_tasks(tasks):
    pytest.importorskip("gymnasium")
    from gbxcule.gym import VectorEnv

    envs = VectorEnv(tasks, 5, max_episode_steps=2, render_mode="rgb_array", device="cpu")
    envs.reset(seed=0)
    envs.step(0)
    observation, _, _, truncated, info = envs.step(0)
    assert observation in envs.observation_space and truncated.all()
    assert (info["task"].tolist(), len(envs.render())) == ([0, 0, 0, 1, 1], 5)
    envs.close()
