"""JAX runs on its default device: a batch there shares its buffers, and others go by the host."""

import os
from types import SimpleNamespace

import numpy as np
import pytest

import gbxcule
import mock_cupy
from conftest import ON_GPUS
from gbxcule import GbxError, Options, Task

# It would take three quarters of the GPU from the tests that follow.
os.environ.setdefault("XLA_PYTHON_CLIENT_PREALLOCATE", "false")
jax = pytest.importorskip("jax")

import jax.numpy as jnp  # noqa: E402

import gbxcule.jax  # noqa: E402

COUNT, STEPS = 5, 12
ACTIONS = np.random.default_rng(0).integers(3, size=(STEPS, COUNT))
HOST = {"target": "cpu", "device": "cpu"}
# Now and then, translation exchanges a profile with the host, in JAX as in any other loop.
UNTRANSLATED = Options(translate=False)


@pytest.fixture(scope="module")
def task():
    features = {"type": "features", "values": ["lives", "steps"]}
    return Task.load("demo").replace(
        sticky_actions=0.25,
        reward="steps / 4 + delta(score)",
        max_steps=5,
        observations={"pixels": {"type": "mean", "stack": 2}, "numbers": features},
    )


@pytest.fixture
def env(task):
    """On the CPU, and JAX with it."""
    with jax.default_device(jax.devices("cpu")[0]), gbxcule.jax.VecEnv(task, COUNT, **HOST) as env:
        yield env


def scan_of(env):
    def one_step(state, actions):
        state, *results = env.step(state, actions)
        return state, tuple(results)

    @jax.jit
    def rollout(seed, actions):
        state, *first = env.reset(seed)
        return tuple(first), jax.lax.scan(one_step, state, actions)[1]

    return rollout


@pytest.fixture
def plain_rollout(host, settled):
    def rollout(task, seed, **settings):
        with gbxcule.VecEnv(task, COUNT, **HOST, **settings) as env:
            first = host(env.reset(seed))
            steps = [settled(env.step(actions)) for actions in ACTIONS]
        return first, jax.tree.map(lambda *each: np.stack(each), *steps)

    return rollout


def assert_same(ours, plain):
    def same(our, their):
        wanted = their.astype(jax.dtypes.canonicalize_dtype(their.dtype))
        np.testing.assert_array_equal(np.asarray(our), wanted, strict=True)

    jax.tree.map(same, ours, plain)


def test_a_scan_equals_plain_stepping(task, plain_rollout, target):
    with gbxcule.jax.VecEnv(task, COUNT, **target) as env:
        assert_same(scan_of(env)(7, ACTIONS), plain_rollout(task, 7))


def forbid_the_host(monkeypatch, env):
    for name in ("upload", "copy_in", "synchronize", "zeros"):
        monkeypatch.setattr(env.vec_env.engine, name, None)
    monkeypatch.setattr(gbxcule.jax, "to_numpy", None)


def check_on_cuda(env, task, plain_rollout, monkeypatch):
    assert env.shares_device
    wanted, rollout = plain_rollout(task, 7), scan_of(env)
    seed, actions = jnp.int32(7), jnp.asarray(ACTIONS)
    with monkeypatch.context() as patch:
        forbid_the_host(patch, env)
        assert_same(rollout(seed, actions), wanted)
        with jax.transfer_guard("disallow"):
            again = rollout(seed, actions)
        assert_same(again, wanted)

        first, *_ = env.reset(7)
        state, _, reward, *_ = env.step(first, actions[0])
        chosen = np.arange(COUNT) % 2 == 0
        state, _, info = env.reset(envs=chosen, state=state)
        assert info["episode_length"].tolist() == (~chosen).tolist()
        state, _, stale_reward, *_ = env.step(first, actions[0])
        _, _, later_reward, *_ = env.step(state, actions[0])
        assert np.isfinite(reward).all() and np.isnan([stale_reward, later_reward]).all()


@pytest.mark.parametrize("target", ON_GPUS, indirect=True)
def test_nothing_goes_through_the_host_on_cuda(task, plain_rollout, target, monkeypatch):
    if jax.default_backend() != "gpu":
        pytest.skip("this JAX has no CUDA")
    with gbxcule.jax.VecEnv(task, COUNT, **target, options=UNTRANSLATED) as env:
        check_on_cuda(env, task, plain_rollout, monkeypatch)


def test_nothing_goes_through_the_host_on_a_mock_of_cuda(task, plain_rollout, monkeypatch):
    """JAX's buffers on the CPU pass for a GPU's, and only the stream that it names is run."""
    stream = mock_cupy.Stream(mock_cupy.install(monkeypatch))
    buffer_callback = gbxcule.jax.buffer_callback

    def disguised(buffer):
        interface = {"data": (np.asarray(buffer).ctypes.data, False)}
        return SimpleNamespace(__cuda_array_interface__=interface, __dlpack_device__=lambda: (2, 0))

    def on_mock(callback, *shapes, **keywords):
        def run(_, *buffers):
            callback(SimpleNamespace(stream=stream.ptr), *jax.tree.map(disguised, buffers))
            stream.synchronize()

        return buffer_callback(run, *shapes, **keywords)

    monkeypatch.setattr(gbxcule.jax, "buffer_callback", on_mock)
    monkeypatch.setattr(gbxcule.jax, "_default_device", lambda: "cuda:0")
    with (
        jax.default_device(jax.devices("cpu")[0]),
        gbxcule.jax.VecEnv(task, COUNT, target="cupy", device="cuda", options=UNTRANSLATED) as env,
    ):
        check_on_cuda(env, task, plain_rollout, monkeypatch)


@pytest.mark.parametrize("autoreset", ["next_step", "disabled"])
def test_64_bits_and_the_other_autoreset_modes(task, plain_rollout, autoreset):
    seed, settings = (5 << 32) - 4, {"autoreset": autoreset, "first_index": (1 << 32) + 2}
    task = task.replace(observation="none")
    with jax.enable_x64(True), gbxcule.jax.VecEnv(task, COUNT, **HOST, **settings) as env:
        ours = scan_of(env)(seed, ACTIONS)
        assert ours[1][4]["variables"]["lives"].dtype == np.float64
        assert_same(ours, plain_rollout(task, seed, **settings))
        counters = env.vec_env.batch.get_states()["attached/task.counter"]
    with gbxcule.VecEnv(task, COUNT, **HOST, seed=seed, **settings) as plain:
        for actions in ACTIONS:
            plain.step(actions)
        np.testing.assert_equal(counters, plain.batch.get_states()["attached/task.counter"])


def test_a_key_seeds_the_machines(env):
    def start(key):
        jax.block_until_ready(env.reset(key))
        return env.vec_env.batch.get_states()["attached/task.counter"].tolist()

    one, other = start(jax.random.key(1)), start(jax.random.key(2))
    assert one == start(jax.random.PRNGKey(1)) and len({*one, *other}) == 2 * COUNT


def test_a_step_whose_results_nobody_wants_is_taken(env):
    jax.jit(lambda state: env.step(state, 0)[:0])(env.reset()[0])
    jax.effects_barrier()
    assert env.vec_env.reset(envs=[])[1]["episode_length"].tolist() == [1] * COUNT


def test_a_refused_call_changes_nothing(env):
    old, *_ = env.reset(0)
    state, *_ = env.step(old, 0)
    for call, cause in [((old, 0), "not the environment's latest"), ((state, 3), "out of range")]:
        with pytest.raises(Exception, match=cause):
            jax.block_until_ready(env.step(*call))
    assert env.step(state, 0)[-1]["episode_length"].tolist() == [2] * COUNT


def test_bad_arguments_are_refused_while_tracing(env):
    state, observation, _ = env.reset(0)
    for call, cause in [
        (lambda: env.step(state, jnp.zeros(COUNT)), r"actions is float32\[5\]"),
        (lambda: env.step(state, [0, 1]), r"actions is int32\[2\]"),
        (lambda: env.step(state, "left"), "actions must be a number or an array"),
        (lambda: env.step(observation, 0), "state must be the first"),
        (lambda: env.reset(-1), "seed is out of range"),
        (lambda: env.reset(jnp.arange(COUNT)), "Pass one integer or random key"),
        (lambda: env.reset(envs=jnp.arange(COUNT), state=state), "Pass booleans"),
        (lambda: env.reset(envs=True), "needs the latest state"),
    ]:
        with pytest.raises(GbxError, match=cause):
            jax.jit(call)()


def test_buttons_are_refused_and_rows_of_them_are_pressed(probe_task):
    task = probe_task(multi_binary=["a", "b"], frames=2)
    with gbxcule.jax.VecEnv(task, 3, **HOST) as env:
        state, *_ = env.reset(0)
        with pytest.raises(GbxError, match="Button"):
            env.step(state, gbxcule.Button.A)
        info = jax.jit(env.step)(state, jnp.array([[1, 0], [0, 1], [1, 1]], bool))[-1]
        assert info["variables"]["pressed"].tolist() == [1, 2, 3]


def stepped_with(probe_task, variable, data, shares_device=True):
    with gbxcule.jax.VecEnv(probe_task(variables={"v": variable}), 1, **HOST) as env:
        env.shares_device = shares_device
        state, *_ = env.reset(0)
        env.vec_env.batch.write_block(0xC100, bytes.fromhex(data))
        return env.step(state, 0)[-1]["variables"]["v"]


@pytest.mark.parametrize("shares_device", [True, False])
@pytest.mark.parametrize(
    ("kind", "data", "number", "dtype"),
    [
        ("be", "ffffff", 0xFFFFFF, np.float32),
        ("be", "fffffffd", 0xFFFFFFFD, np.uint32),
        ("bcd", "99999999", 99_999_999, np.int32),
        ("digits", "010203040506070809", 123_456_789, np.int32),
        ("be", "0000ffffff", 0xFFFFFF, np.float32),
    ],
)
def test_whole_numbers_come_out_exact(probe_task, kind, data, number, dtype, shares_device):
    variable = {"at": 0xC100, "type": kind, "length": len(data) // 2}
    found = stepped_with(probe_task, variable, data, shares_device)
    assert (found.item(), found.dtype) == (number, dtype)


@pytest.mark.parametrize("shares_device", [True, False])
def test_one_that_32_bits_would_change_is_refused(probe_task, shares_device):
    variable = {"value": "ram(0xC100) * 123456789 + ram(0xC101) / 10"}
    assert stepped_with(probe_task, variable, "0001", shares_device) == np.float32(0.1)
    with pytest.raises(GbxError, match=r"'v' is 123,456,789.*x64"):
        stepped_with(probe_task, variable, "0100", shares_device)
    with jax.enable_x64(True):
        assert stepped_with(probe_task, variable, "0100").item() == 123_456_789
