"""Plays a game on the simulated GPU, beside the cpu target, and counts what was issued."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from gbx_harness.actions import FRAMES, HOLD, PLAYING_BUTTONS, Buttons
from gbx_harness.backends.targets import INTERPRETED
from gbx_harness.games import Game
from gbx_harness.in_play import steps_in_play
from gbx_harness.sim.device import Counted, SimDevice
from gbx_harness.sim.errors import SimError
from gbxcule import Batch, Options


@dataclass(frozen=True)
class Stretch:
    """What is played. Only the `steps` after the warm-up are simulated."""

    target: str = "cupy"
    machines: int = 32
    warm_up: int = 40
    steps: int = 1
    frames: int = FRAMES
    hold: int = HOLD
    seed: int = 0
    options: Mapping[str, Any] = field(default_factory=dict)
    build: Path | None = None


class Played(NamedTuple):
    """The launches of each step, and the fields that ended unlike the cpu target's."""

    stretch: Stretch
    steps: list[list[Counted]]
    differs: list[str]
    play_ends: int | None  # after so many steps, which is then an episode


def play(game: Game, stretch: Stretch, device: SimDevice) -> Played:
    random, count = np.random.default_rng(stretch.seed), stretch.machines

    def buttons() -> Buttons:
        return np.array(1 << random.integers(0, PLAYING_BUTTONS, count), np.uint8)

    total = stretch.warm_up + stretch.steps
    episode = steps_in_play(game, total, FRAMES, HOLD, stretch.seed, "playing").stop

    def end_episodes(step: int, *batches: Batch) -> None:
        """Not all at once: the machines of a job drift apart, and lanes in step would flatter."""
        for batch in batches if 0 < episode < total else ():
            batch.restore(start, (step + np.arange(count) * episode // count) % episode == 0)

    machine = partial(Batch, game.rom, count, bootrom=game.bootrom, model=game.model)
    options = Options(**stretch.options, prove=False)
    with (
        machine(stretch.target, device, build=stretch.build, options=options) as simulated,
        # With more threads than one, the profile would lose counts by chance.
        machine("cpu", "cpu", threads=1, options=INTERPRETED) as reference,
    ):
        for opening in game.intro.moves():
            reference.step(*opening)
        start = reference.snapshot([0])
        for step in range(stretch.warm_up):
            end_episodes(step, reference)
            reference.step(buttons())
        simulated.restore(reference.snapshot())
        if simulated.options.translate:
            profile = reference.profile()  # which presses buttons of its own
            if not simulated.translate(profile):
                raise SimError(f"{game.name} could not be translated. Pass --no-translate.")
        steps = []
        for step in range(stretch.warm_up, total):
            end_episodes(step, reference, simulated)
            move = buttons(), stretch.frames, stretch.hold
            reference.step(*move)
            with device.counting() as launches:
                simulated.step(*move)
            steps.append(launches)
        wanted, found = ({**b.get_states(), "shown": b.screen} for b in (reference, simulated))
    differs = [name for name in wanted if not np.array_equal(wanted[name], found[name])]
    return Played(stretch, steps, differs, episode if episode < total else None)
