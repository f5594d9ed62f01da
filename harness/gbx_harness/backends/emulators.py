"""Several PyBoys stepped in turn, as fast as PyBoy goes, into arrays that the caller owns."""

import io
import mmap
from collections.abc import Callable
from pathlib import Path
from typing import Any, NamedTuple, Self

import numpy as np
from numpy.typing import NDArray

from gbx_harness import oracle
from gbx_harness.backends.protocol import fingerprint, observation_spec
from gbx_harness.backends.workload import FEATURES, FINGERPRINTED, REWARD_DIVISOR, Workload

# PyBoy draws in whichever of these the observation wants, so a screen needs no conversion.
# In colour its red channel stands in for the shades, so that it is not charged for one either.
_SHADES = (0x000000, 0x010101, 0x020202, 0x030303)
_GREYS = (0xFFFFFF, 0xAAAAAA, 0x555555, 0x000000)


class Buffers(NamedTuple):
    """What goes into and comes out of a step, a row to a machine."""

    actions: NDArray[np.uint8]
    obs: NDArray[Any]
    reward: NDArray[np.float32]
    trunc: NDArray[np.bool_]

    @classmethod
    def over(cls, blocks: list[Any], workload: Workload, num_envs: int) -> Self:
        """Arrays that live in memory from `allocate`."""
        forms = zip(blocks, _rows(workload), strict=True)
        return cls(*(np.ndarray((num_envs, *row.shape), row.dtype, block) for block, row in forms))

    def rows(self, machines: range) -> "Buffers":
        part = slice(machines.start, machines.stop)
        return Buffers(self.actions[part], self.obs[part], self.reward[part], self.trunc[part])


def allocate(workload: Workload, num_envs: int, zeroed: Callable[[int], Any]) -> list[Any]:
    """A block of memory for each of the `Buffers`, from `zeroed(size)`."""
    return [zeroed(max(1, num_envs * row.nbytes)) for row in _rows(workload)]


def _rows(workload: Workload) -> list[NDArray[Any]]:
    spec = observation_spec(workload)
    obs = np.empty(spec.shape, spec.dtype) if spec else np.empty(0)
    return [np.empty((), np.uint8), obs, np.empty((), np.float32), np.empty((), np.bool_)]


def resident_bytes() -> int | None:
    """This process's memory, where the system has /proc."""
    try:
        return int(Path("/proc/self/statm").read_text().split()[1]) * mmap.PAGESIZE
    except OSError:
        return None


class Emulators:
    def __init__(self, workload: Workload, buffers: Buffers) -> None:
        self._workload = workload
        self._buffers = buffers
        game = workload.game
        palette = _SHADES if workload.observed == "screen" else _GREYS
        settings: dict[str, Any] = {"model": game.model, "no_input": True, "color_palette": palette}
        self.pyboys = [
            oracle.open_pyboy(game.rom, game.bootrom, False, **settings) for _ in buffers.actions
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
        workload, buffers = self._workload, self._buffers
        self._steps += 1
        if workload.stage != "launch_only":
            timing = (workload.frames, workload.hold, workload.draws)
            machines = zip(self.pyboys, self._held, buffers.actions.tolist(), strict=True)
            self._held = [oracle.step(*machine, *timing) for machine in machines]
        if workload.rewarded or workload.observed == "features":
            before, self._features = self._features, self._read_features()
            if workload.rewarded:
                buffers.reward[:] = np.abs(self._features - before).sum(axis=1) / REWARD_DIVISOR
        truncated = self._steps == workload.step_limit
        buffers.trunc[:] = truncated
        if truncated:
            self.reset()
        else:
            self._observe()

    def get_cpu_state(self, i: int) -> dict[str, int]:
        registers = self.pyboys[i].register_file
        names = ("pc", "sp", "a", "f", "b", "c", "d", "e")
        state = {name: getattr(registers, name.upper()) for name in names}
        return state | {"h": registers.HL >> 8, "l": registers.HL & 0xFF}

    def fingerprints(self) -> list[bytes]:
        return [
            fingerprint([bytes(pyboy.memory[part.start : part.stop]) for part in FINGERPRINTED])
            for pyboy in self.pyboys
        ]

    def resident_bytes(self) -> int | None:
        return resident_bytes()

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
        obs = self._buffers.obs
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
