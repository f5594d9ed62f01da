"""The work that every backend does alike: a game, where it starts, and what a step yields."""

from dataclasses import dataclass, field
from typing import Literal

from gbx_harness.actions import FRAMES, HOLD, Intro
from gbxcule.tooling import DMG

Stage = Literal["emulate_only", "full_step", "reward_only", "obs_only", "launch_only"]
Observation = Literal["features", "stride", "mean"]

# The features are these bytes, and the reward is how far they moved. Any ROM has them, and
# dividing by a power of two keeps the reward exact on every backend.
FEATURES = range(0xC000, 0xC010)
REWARD_DIVISOR = 256

# Two machines count as being in the same state when these agree: WRAM and HRAM.
FINGERPRINTED = (range(0xC000, 0xE000), range(0xFF80, 0xFFFF))


@dataclass(frozen=True)
class Game:
    """A ROM, and how to get from power-on to the state in which every machine starts."""

    name: str
    rom: bytes = field(repr=False)
    bootrom: bytes | None = field(default=None, repr=False)
    intro: Intro = field(default_factory=lambda: Intro(frames=0))
    model: str = DMG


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
        match self.stage:
            case "launch_only":
                return "count"
            case "emulate_only":
                return "screen" if self.render else "none"
            case "reward_only":
                return "none"
            case _:
                return self.observation

    @property
    def draws(self) -> bool:
        return self.observed in ("screen", "stride", "mean")
