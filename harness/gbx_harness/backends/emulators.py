"""Several PyBoys stepped in turn, as fast as PyBoy goes, into arrays that the caller owns."""

import io
from typing import Any

import numpy as np
from numpy.typing import NDArray

from gbx_harness import oracle
from gbx_harness.backends.workload import FEATURES, FINGERPRINTED, REWARD_DIVISOR, Workload
from gbxcule.tooling import digest

# PyBoy draws in whichever of these the observation wants, so a screen needs no conversion.
# In colour its red channel stands in for the shades, so that it is not charged for one either.
_SHADES = (0x000000, 0x010101, 0x020202, 0x030303)
_GREYS = (0xFFFFFF, 0xAAAAAA, 0x555555, 0x000000)


def exchanged(workload: Workload) -> np.dtype[np.void]:
    """What goes into and comes out of one machine's step."""
    spec = workload.observation_spec
    obs = ("obs", spec.dtype, spec.shape) if spec else ("obs", np.uint8, (0,))
    return np.dtype([("action", "u1"), obs, ("reward", "f4"), ("trunc", "?")], align=True)


class Emulators:
    """`block` has an `exchanged` record for each machine, of which `machines` are these."""

    def __init__(self, block: Any, machines: slice, workload: Workload) -> None:
        self._workload = workload
        self._rows = np.frombuffer(block, exchanged(workload))[machines]
        game = workload.game
        palette = _SHADES if workload.observed == "screen" else _GREYS
        settings: dict[str, Any] = {"model": game.model, "no_input": True, "color_palette": palette}
        self.pyboys = [
            oracle.open_pyboy(game.rom, game.bootrom, False, **settings) for _ in self._rows
        ]
        self._screens = [pyboy.screen.ndarray[:, :, 0] for pyboy in self.pyboys]
        self._start, self._held_at_start = self._play_intro()
        self.reset()

    def reset(self) -> None:
        for pyboy in self.pyboys:
            pyboy.load_state(io.BytesIO(self._start))
        self._held = [self._held_at_start] * len(self.pyboys)
        self._steps = 0
        self._features = self._read_features()
        self._observe()

    def step(self) -> None:
        workload, rows = self._workload, self._rows
        self._steps += 1
        if workload.emulates:
            draws = workload.observed in ("screen", "stride", "mean")
            timing = (workload.frames, workload.hold, draws)
            machines = zip(self.pyboys, self._held, rows["action"].tolist(), strict=True)
            self._held = [oracle.step(*machine, *timing) for machine in machines]
        if workload.rewarded or workload.observed == "features":
            before, self._features = self._features, self._read_features()
            if workload.rewarded:
                rows["reward"] = np.abs(self._features - before).sum(axis=1) / REWARD_DIVISOR
        rows["trunc"] = truncated = self._steps == workload.step_limit
        if truncated:
            self.reset()
        else:
            self._observe()

    def cpu_states(self) -> list[dict[str, int]]:
        return [oracle.cpu_state(pyboy) for pyboy in self.pyboys]

    def fingerprints(self) -> list[str]:
        return [
            digest(*(bytes(pyboy.memory[part.start : part.stop]) for part in FINGERPRINTED))
            for pyboy in self.pyboys
        ]

    def close(self) -> None:
        while self.pyboys:
            self.pyboys.pop().stop(save=False)

    def _play_intro(self) -> tuple[bytes, int]:
        """The state after the intro, and the buttons that it leaves down."""
        pyboy, held = self.pyboys[0], 0
        for move in self._workload.game.intro.moves():
            held = oracle.step(pyboy, held, move.buttons_of(0), move.frames, move.hold)
        state = io.BytesIO()
        pyboy.save_state(state)
        return state.getvalue(), held

    def _read_features(self) -> NDArray[np.float32]:
        window = slice(FEATURES.start, FEATURES.stop)
        return np.array([pyboy.memory[window] for pyboy in self.pyboys], np.float32)

    def _observe(self) -> None:
        obs = self._rows["obs"]
        match self._workload.observed:
            case "count":
                obs[:] = self._steps
            case "features":
                obs[:] = self._features
            case "screen":
                np.stack(self._screens, out=obs)
            case "stride":
                np.stack([screen[::2, ::2] for screen in self._screens], out=obs)
            case "mean":
                for row, screen in zip(obs, self._screens, strict=True):
                    pairs = np.add(screen[::2], screen[1::2], dtype=np.uint16)
                    row[:] = (pairs[:, ::2] + pairs[:, 1::2] + 3) >> 2  # Rounded up.
