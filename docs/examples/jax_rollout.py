"""Random play under `jax.jit` and `lax.scan`, timed in turns with the same play outside JAX."""

import argparse
import statistics
import time

import jax

import gbxcule
import gbxcule.jax

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("--task", default="demo")
parser.add_argument("--envs", type=int, default=256)
parser.add_argument("--steps", type=int, default=32)
parser.add_argument("--rounds", type=int, default=9)
parser.add_argument("--clock", choices=["perf_counter", "process_time"], default="perf_counter")
options = parser.parse_args()

env = gbxcule.jax.VecEnv(options.task, options.envs)
plain = gbxcule.VecEnv(options.task, options.envs, copy=False)
actions = jax.random.randint(jax.random.key(0), (options.steps, options.envs), 0, env.num_actions)
plain_actions = [plain.engine.upload(row) for row in jax.device_get(actions)]


@jax.jit
def rollout(actions):
    def one_step(carried, action):
        state, observation, reward, *_ = env.step(carried[0], action)
        return (state, observation), reward

    return jax.lax.scan(one_step, env.reset(seed=0)[:2], actions)


def in_jax():
    jax.block_until_ready(rollout(actions))


def outside_jax():
    plain.reset(seed=0)
    for action in plain_actions:
        plain.step(action)
    plain.engine.synchronize()


def seconds(play):
    clock = getattr(time, options.clock)
    began = clock()
    play()
    return clock() - began


in_jax(), outside_jax()  # which compiles them
ratios = [seconds(in_jax) / seconds(outside_jax) for _ in range(options.rounds)]
print(f"{plain.batch.target} on {plain.device}, JAX on {jax.default_backend()}")
print(
    f"Time in JAX over time outside: median {statistics.median(ratios):.3f}, "
    f"from {min(ratios):.3f} to {max(ratios):.3f}"
)
