"""The work that every backend does alike: a game, and what a step yields."""

from dataclasses import dataclass
from typing import Literal

import numpy as np

from gbx_harness.actions import FRAMES, HOLD
from gbx_harness.games import Game
from gbxcule.tooling import LARGEST, Spec

Stage = Literal["emulate_only", "full_step", "reward_only", "obs_only", "launch_only"]
Observation = Literal["features", "stride", "mean"]

# The features are these bytes, and the reward is how far they moved. Any ROM has them, and
# dividing by a power of two keeps the reward exact on every backend.
FEATURES = range(0xC000, 0xC010)
REWARD_DIVISOR = 256

# Two machines count as being in the same state when these agree: WRAM and HRAM.
FINGERPRINTED = (range(0xC000, 0xE000), range(0xFF80, 0xFFFF))

_HALVED = Spec((72, 80), np.dtype(np.uint8), 0, 0xFF)
_OBSERVATION_SPECS = {
    "screen": Spec((144, 160), np.dtype(np.uint8), 0, 3),
    "stride": _HALVED,
    "mean": _HALVED,
    "features": Spec((len(FEATURES),), np.dtype(np.float32), -LARGEST, LARGEST),
    "count": Spec((), np.dtype(np.int32), 0, 2**31 - 1),
}


@dataclass(frozen=True)
class Workload:
    game: Game
    stage: Stage = "emulate_only"
    observation: Observation = "features"
    render: bool = True
    frames: int = FRAMES
    hold: int = HOLD
    episode_steps: int | None = None
    hooks: tuple[tuple[int, int], ...] = ()  # banks and addresses, which only our targets watch

    @property
    def emulates(self) -> bool:
        return self.stage != "launch_only"

    @property
    def has_task(self) -> bool:
        return self.stage in ("full_step", "reward_only", "obs_only")

    @property
    def rewarded(self) -> bool:
        return self.stage in ("full_step", "reward_only")

    @property
    def step_limit(self) -> int | None:
        """After how many steps a machine goes back to the start. Only a task has episodes."""
        return self.episode_steps if self.has_task else None

    @property
    def observed(self) -> Literal[Observation, "screen", "count", "none"]:
        """What a step returns as its observation."""
        if self.stage in ("full_step", "obs_only"):
            return self.observation
        if self.stage == "emulate_only" and self.render:
            return "screen"
        return "none" if self.emulates else "count"

    @property
    def observation_spec(self) -> Spec | None:
        """None where nothing is observed, and then the observation is None too."""
        return _OBSERVATION_SPECS.get(self.observed)
