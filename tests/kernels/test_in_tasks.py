"""Kernels as a task's variables, rewards, rules and observations."""

import pickle
from typing import Annotated

import numpy as np
import pytest

from conftest import MOCK_CUPY, TARGETS
from gbx_codegen.asm import assemble
from gbxcule import GbxError, Task, VecEnv
from gbxcule.arrays import arrays_in, map_arrays
from gbxcule.kernels import Bytes, Doubles, Ints, Machine, Screen, kernel, peek, poke, u64
from runtime.programs import host
from tasks.conftest import PROBE

# That ROM counts frames, and adds up the buttons A and B.
FRAMES, TOTAL, SPARE = 0xC000, 0xC002, 0xC010
BASE = Task(
    rom=assemble(PROBE).cartridge(),
    start={"frames": 4, "noops": 3},
    actions=["none", "a", "b", "a+b"],
    frames=1,
    max_steps=9,
)


@kernel
def total(m: Machine) -> int:
    return peek(m, TOTAL)


@kernel
def is_new(m: Machine, seen: Annotated[Bytes, 4]) -> float:
    before = seen[peek(m, TOTAL) % 4]
    seen[peek(m, TOTAL) % 4] = 1
    return 0.5 * float(before == 0)


@kernel
def is_odd(m: Machine) -> bool:
    return peek(m, FRAMES) % 2 == 1


@kernel
def is_round(m: Machine) -> bool:
    return peek(m, FRAMES) % 4 == 0


@kernel
def wrap(m: Machine) -> bool:
    is_due = peek(m, SPARE) > 5
    if is_due:
        poke(m, TOTAL, 1)
    return is_due


@kernel
def status(m: Machine, out: Annotated[Ints, 3], seen: Bytes, first: bool) -> None:
    out[0] = peek(m, TOTAL)
    out[1] = seen[0] + seen[1] + seen[2] + seen[3]
    out[2] += 0 if first else 1


@kernel
def extreme(m: Machine, screen: Screen, scale: float = 1e300) -> float:
    huge = scale * scale + float(screen[0])
    return huge - huge if peek(m, TOTAL) & 1 else -huge


@kernel
def shown(m: Machine, out: Annotated[Doubles, 3], total: int, mixed: float, cells: u64) -> None:
    out[0] = float(total)
    out[1] = mixed
    out[2] = float(cells)


@kernel
def mixed(m: Machine, total: int, half: float, odd: bool, gain: int, steps: int = 100) -> float:
    return half + float(total * gain + steps + int(odd))


@kernel
def is_high(m: Machine, mixed: float) -> bool:
    return mixed > 110.0


def with_variables(*, as_kernels):
    variables = {"total": total if as_kernels else TOTAL, "half": {"value": "total / 2"}}
    variables |= {"odd": {"value": "total % 2"}, "gain": {"value": "delta(total)"}}
    variables["mixed"] = mixed if as_kernels else {"value": "half + total * gain + 100 + odd"}
    seen = {"type": "features", "values": ["total", "mixed", "cells"]}
    return BASE.replace(
        variables=variables,
        novelty="total",
        rules={"wrap": {"when": is_high if as_kernels else "mixed > 110", "write": {TOTAL: 1}}},
        reward="delta(mixed)",
        observation=shown if as_kernels else seen,
    )


def with_kernels(**changes):
    settings = {
        "variables": {"total": total, "frames": FRAMES, "extreme": extreme},
        "rules": {
            "copy": {"write": {SPARE: f"ram({TOTAL})"}},
            "wrap": wrap,
            "hurry": {"when": is_odd, "press": "a", "until": is_round, "limit": 2},
        },
        "rewards": {"gain": "delta(total)", "new": is_new},
        "observation": status,
    }
    return BASE.replace(**settings).replace(**changes)


def with_expressions():
    return BASE.replace(
        variables={
            "total": TOTAL,
            "frames": FRAMES,
            "extreme": {"value": "0 if total & 1 else -1e38"},
            "cell": {"value": "total % 4"},
        },
        novelty="cell",
        rules={
            "copy": {"write": {SPARE: "total"}},
            "wrap": {"when": f"ram({SPARE}) > 5", "write": {TOTAL: 1}},
            "hurry": {"when": "frames % 2", "press": "a", "until": "frames % 4 == 0", "limit": 2},
        },
        rewards={"gain": "delta(total)", "new": "0.5 * novel"},
        observation={"type": "features", "values": ["total", "cells", "steps"]},
    )


def play(env, steps, seed=0):
    actions = np.random.default_rng(seed).integers(0, 4, (steps, env.num_envs))
    return [dict(arrays_in(map_arrays(host, env.step(each)))) for each in actions]


def assert_same(ours, theirs):
    for step, (one, other) in enumerate(zip(ours, theirs, strict=True)):
        ended = one[2,] | one[3,]
        for path, values in one.items():
            chosen = ended if "final_obs" in path else ...
            assert values[chosen].tolist() == other[path][chosen].tolist(), (step, path)


# Not as Warp's PTX, which takes long to compile for a task. test_running.py has that.
@pytest.mark.parametrize(
    "target", [*TARGETS, MOCK_CUPY, pytest.param("cupy", id="cupy-sim")], indirect=True
)
def test_a_task_of_kernels_equals_one_of_expressions(target):
    with (
        VecEnv(with_kernels(), 5, **target) as env,
        VecEnv(with_expressions(), 5, None, "cpu") as b,
    ):
        assert env.player.draws_screens and env.observation_spec.dtype == np.int32
        played = play(env, 20)
        assert_same(played, play(b, 20))
    for path in [(3,), (4, "variables", "wrap.fired"), (4, "variables", "hurry.presses")]:
        assert 0 < np.mean([step[path] != 0 for step in played]) < 1


def test_their_state_travels_with_copies_and_begins_anew_at_a_load():
    with VecEnv(with_kernels(), 5, device="cpu", autoreset="next_step") as env:
        play(env, 4)
        snapshot = env.batch.snapshot()
        with pickle.loads(pickle.dumps(env)) as twin:
            wanted = play(twin, 12, seed=1)
        assert_same(play(env, 12, seed=1), wanted)
        env.batch.restore(snapshot)
        assert_same(play(env, 12, seed=1), wanted)

        env.batch.restore(snapshot, attached=False)
        assert env.observation[:, 1:].tolist() == [[1, 0]] * 5
        start = env.batch.read(TOTAL)[:, 0].astype(int)
        gain = env.step(0)[4]["rewards"]["gain"]
        assert start.any() and gain.tolist() == (env.batch.read(TOTAL)[:, 0] - start).tolist()


def test_an_edited_task_begins_just_the_kernels_that_are_new():
    with VecEnv(with_kernels(), 5, device="cpu") as env:
        before, snapshot = play(env, 6)[-1], env.batch.snapshot()
        seen = env.batch.attached["seen"].copy()
    assert (seen.sum(1) > 1).all()
    renamed = {"now": total, "frames": FRAMES, "extreme": extreme}
    task = with_kernels(variables=renamed, rewards={"last": "prev(now)", "new": is_new})
    with VecEnv(task, 5, device="cpu") as env:
        env.batch.restore(snapshot)
        assert np.array_equal(env.batch.attached["seen"], seen)
        assert np.array_equal(env.observation, before[0,])
        last = env.step(0)[4]["rewards"]["last"]
        assert last.tolist() == before[4, "variables", "total"].tolist()
    with VecEnv(with_expressions().replace(observation="none"), 5, device="cpu") as env:
        play(env, 6)
        snapshot = env.batch.snapshot()
    with VecEnv(with_kernels(), 5, device="cpu") as env:
        play(env, 6)
        env.batch.restore(snapshot)
        assert env.observation[:, 1].tolist() == [1] * 5


@kernel
def unsized(m: Machine, row: Doubles) -> int:
    return 0


@kernel
def needy(m: Machine, limit: int) -> int:
    return limit


@pytest.mark.parametrize(
    ("settings", "mention"),
    [
        ({"reward": status}, r"test_in_tasks.py:\d+: as reward, it has to return a number"),
        ({"observation": total}, "fills a row"),
        ({"reward": unsized}, "'row' needs a size"),
        ({"reward": needy}, "give 'limit' a default"),
        ({"reward": is_new, "rules": {"again": is_new}}, "twice in a step"),
        ({"rewards": {"plain": play}}, r"rewards.plain: play\(\) needs @"),
        ({"observation": "kernel"}, "observation"),
        ({"rules": {"named": {"when": "_kernel_total"}}}, "_kernel_total"),
        ({"reward": "runpy.run_path"}, "reward"),
    ],
)
def test_mistakes_are_named(settings, mention):
    with pytest.raises(GbxError, match=mention):
        BASE.replace(**settings)


def test_a_kernel_stands_for_any_expression():
    task = BASE.replace(
        variables={"x": FRAMES},
        novelty={"over": "x", "when": is_odd},
        hooks={"frame": {"at": 0x40, "when": is_odd, "write": {SPARE: total}}},
        terminated=is_round,
        observation={"type": "features", "values": [total]},
    )
    assert task.program.kernels.all == [is_odd, total, is_round]


@pytest.mark.parametrize("target", [*TARGETS, MOCK_CUPY], indirect=True)
def test_kernels_read_the_variables_of_this_step(target):
    with (
        VecEnv(with_variables(as_kernels=True), 5, **target) as env,
        VecEnv(with_variables(as_kernels=False), 5, None, "cpu") as plain,
    ):
        steps = play(env, 25)
        assert_same(steps, play(plain, 25))
        assert any(step[4, "variables", "wrap.fired"].any() for step in steps)
        for each in env, plain:
            each.batch.write(TOTAL, [1, 2, 3, 4, 5])
        assert host(env.refresh()).tolist() == plain.refresh().tolist()
        with VecEnv(BASE.replace(observation="none"), 5, None, "cpu") as bare:
            play(bare, 3)
            for each in env, plain:
                each.batch.restore(bare.batch.snapshot())
        assert_same(play(env, 3), play(plain, 3))


def test_a_kernel_takes_only_variables_that_are_known_before_it_runs():
    with pytest.raises(GbxError, match="variables above the kernel; give 'mixed' a default"):
        BASE.replace(variables={"high": is_high, "mixed": TOTAL})
    counted = {"total": TOTAL, "mixed": {"value": "2 * visits"}}
    with pytest.raises(GbxError, match="'mixed' depends on a novelty table"):
        BASE.replace(variables=counted, novelty="total", reward=is_high)
