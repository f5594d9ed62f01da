"""Screens and observations as the page takes them."""

import base64
import io
from typing import Any

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from gbxcule import Batch, VecEnv
from gbxcule.tooling import CGB

_GREYS = np.array([255, 170, 85, 0], np.uint8)
_MOST_NUMBERS = 96
_MOST_STACKED = 4


def png(pixels: NDArray[np.uint8]) -> str:
    file = io.BytesIO()
    Image.fromarray(pixels).save(file, "png", compress_level=1)
    return base64.b64encode(file.getvalue()).decode()


def screens(batch: Batch, count: int = 1) -> str:
    """Those of the first machines of a batch on the host, one below the other."""
    pixels = np.concatenate(batch.rgb[:count])
    return png(pixels if batch.model == CGB else pixels[..., 0])


def observations(env: VecEnv) -> list[dict[str, Any]]:
    """Machine 0's, each as a picture or as its first numbers."""
    seen = env.observation
    arrays = seen if isinstance(seen, dict) else {} if seen is None else {None: seen}
    views = []
    for name, array in arrays.items():
        part, own = env.task.program.observations[name].part, np.asarray(array[0])
        view = {"name": name or part.type, "shape": f"{own.dtype} {list(own.shape)}"}
        if part.shows_pixels:
            layers = own[-_MOST_STACKED:] if part.stack else own[None]
            if part.type == "packed":
                shades = layers[..., None] >> np.array([6, 4, 2, 0], np.uint8) & 3
                layers = _GREYS[shades.reshape(*layers.shape[:2], -1)]
            views.append(view | {"picture": png(np.concatenate(layers, axis=1))})
        elif own.ndim == 2 and own.size > _MOST_NUMBERS:
            spread = (own - float(own.min())) * (255 / max(1.0, float(np.ptp(own))))
            views.append(view | {"picture": png(spread.astype(np.uint8))})
        else:
            views.append(view | {"numbers": own.ravel()[:_MOST_NUMBERS].tolist()})
    return views
