"""Our own targets behind the protocol: a bare batch, a task on a batch, and a counter."""

import functools
from typing import Any

import numpy as np

import gbxcule
from gbx_harness.actions import Buttons
from gbx_harness.backends.protocol import Backend, Info, Transition
from gbx_harness.backends.workload import FEATURES, FINGERPRINTED, REWARD_DIVISOR, Workload
from gbx_harness.games import Game
from gbxcule.tooling import Array, count_step, digest

INTERPRETED = gbxcule.Options(translate=False)


@functools.cache
def _after_intro(game: Game) -> gbxcule.Snapshot:
    """Played once, on the CPU: one machine alone is a GPU's worst case."""
    with gbxcule.Batch(
        game.rom, device="cpu", bootrom=game.bootrom, options=INTERPRETED, model=game.model
    ) as batch:
        for move in game.intro.moves():
            batch.step(*move)
        return batch.snapshot()


def open_batch(game: Game, num_envs: int, **placement: Any) -> gbxcule.Batch:
    """A batch whose machines all stand at the end of the game's intro."""
    batch = gbxcule.Batch(game.rom, num_envs, bootrom=game.bootrom, model=game.model, **placement)
    batch.restore(_after_intro(game))
    return batch


def task_of(workload: Workload) -> gbxcule.Task:
    """The workload's reward and observation, in the words that any user's task is written in."""
    game = workload.game
    variables = {f"byte_{index}": address for index, address in enumerate(FEATURES)}
    movement = " + ".join(f"abs(delta({name}))" for name in variables)
    observation: dict[str, object] = {"type": workload.observed}
    if workload.observed == "features":
        observation["values"] = list(variables)
    return gbxcule.Task(
        name=workload.stage,
        rom=game.rom,
        model=game.model,
        bootrom=game.bootrom,
        start={"states": [_after_intro(game)]},
        actions=list(range(256)),
        frames=workload.frames,
        hold=workload.hold,
        variables=variables if workload.rewarded or "values" in observation else {},
        reward=f"({movement}) / {REWARD_DIVISOR}" if workload.rewarded else 0,
        max_steps=workload.step_limit,
        observation=observation,
    )


class BatchBackend(Backend):
    """`Batch.step` and nothing more."""

    def __init__(self, workload: Workload, num_envs: int, **placement: Any) -> None:
        self.batch = batch = self._open(workload, num_envs, **placement)
        self.name, self.device, self.num_envs = batch.target, batch.device, num_envs
        self.observation_spec, self._render = workload.observation_spec, workload.render
        self._settings = workload.frames, workload.hold, workload.render
        self._start = batch.snapshot([0])
        self._no_frames = batch.engine.zeros(num_envs, np.uint8)
        never = batch.engine.zeros(num_envs, np.bool_)
        self._unrewarded = batch.engine.zeros(num_envs, np.float32), never, never
        if workload.hooks:
            batch.set_hooks([gbxcule.Hook(*place, FEATURES[:2]) for place in workload.hooks])

    def _open(self, workload: Workload, num_envs: int, **placement: Any) -> gbxcule.Batch:
        return open_batch(workload.game, num_envs, **placement)

    def reset(self, seed: int = 0) -> tuple[Array, Info]:
        self.batch.restore(self._start)
        return self.batch.screen if self._render else None, {}

    def step(self, actions: Array) -> Transition:
        self.batch.step(actions, *self._settings)
        return self.batch.screen if self._render else None, *self._unrewarded, {}

    def step_no_machine(self, actions: Array) -> None:
        """All of a step's cost but the emulation."""
        self.batch.step(actions, self._no_frames, *self._settings[1:])

    def get_cpu_state(self, i: int) -> dict[str, int]:
        return self.batch.get_cpu_state(i)

    def upload(self, actions: Buttons) -> Array:
        return self.batch.engine.upload(actions)

    def synchronize(self) -> None:
        self.batch.synchronize()

    def fingerprints(self, most: int | None = None) -> list[str]:
        parts = (self.batch.read(part.start, len(part))[:most] for part in FINGERPRINTED)
        machines = zip(*map(gbxcule.to_numpy, parts), strict=True)
        return [digest(*map(bytes, rows)) for rows in machines]

    def memory_bytes(self) -> int:
        return self.batch.bytes_per_machine * self.num_envs

    def close(self) -> None:
        self.batch.close()


class TaskBackend(BatchBackend):
    """A `VecEnv`, so rewards, observations and resets stay on the device."""

    def _open(self, workload: Workload, num_envs: int, **placement: Any) -> gbxcule.Batch:
        self._env = gbxcule.VecEnv(task_of(workload), num_envs, copy=False, **placement)
        return self._env.batch

    def reset(self, seed: int = 0) -> tuple[Array, Info]:
        return self._env.reset(seed=seed)

    def step(self, actions: Array) -> Transition:
        return self._env.step(actions)

    def close(self) -> None:
        self._env.close()


class CounterBackend(BatchBackend):
    """A kernel that only counts its launches: no step on this device can be faster."""

    def __init__(self, workload: Workload, num_envs: int, **placement: Any) -> None:
        super().__init__(workload, num_envs, **placement)
        self._counts = self.batch.engine.zeros(num_envs, np.int32)
        self._count = count_step(self.batch.engine, num_envs, self._counts)

    def reset(self, seed: int = 0) -> tuple[Array, Info]:
        self.batch.engine.copy_in(self._counts, np.zeros(self.num_envs, np.int32))
        return self._counts, {}

    def step(self, actions: Array) -> Transition:
        self._count()
        return self._counts, *self._unrewarded, {}
