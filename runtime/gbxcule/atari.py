"""What wrappers for Atari games ask of the Arcade Learning Environment."""

from typing import Any

import numpy as np

from gbx_common.errors import GbxError
from gbxcule.arrays import HostArray, to_numpy
from gbxcule.buttons import Button
from gbxcule.playing.vec_env import VecEnv
from gbxcule.task.observations import PICTURE_SHAPES
from gbxcule.task.schema import Settings

_LUMA = np.array([0.299, 0.587, 0.114])
_WHOLE, _HALF = PICTURE_SHAPES["screen"], PICTURE_SHAPES["mean"]


def action_meanings(settings: Settings) -> list[str]:
    """Such as "NOOP" and "RIGHT+A". A sequence's presses have spaces between them."""
    return [
        " ".join(Button(press.buttons).name or "NOOP" for press in presses).replace("|", "+")
        for presses in settings.presses
    ]


class Ale:
    def __init__(self, env: VecEnv, index: int) -> None:
        self._env, self._index = env, index

    def lives(self) -> int:
        """The task's variable of that name, or 0 as for a game with none."""
        variables = self._env.reset(envs=[], copy=False)[1]["variables"]
        return int(to_numpy(variables["lives"])[self._index]) if "lives" in variables else 0

    def getScreenRGB(self, out: HostArray | None = None) -> HostArray:
        return self._screen(out, np.eye(3))

    def getScreenGrayscale(self, out: HostArray | None = None) -> HostArray:
        return self._screen(out, _LUMA)

    def _screen(self, out: HostArray | None, weights: HostArray) -> HostArray:
        """Wrappers make `out` as large as the observation."""
        picture: Any = to_numpy(self._env.render(), copy=False)[self._index] @ weights
        channels = picture.shape[2:]
        out = np.empty(picture.shape, np.uint8) if out is None else out
        if out.shape == (*_HALF, *channels):
            picture = picture.reshape(_HALF[0], 2, _HALF[1], 2, *channels).mean((1, 3))
        elif out.shape != (*_WHOLE, *channels):
            raise GbxError(
                f"A wrapper for Atari wants the screen in the shape {list(out.shape)}, which it "
                "took from the observation. Give the task `observation: rgb`."
            )
        out[...] = picture + 0.5
        return out
