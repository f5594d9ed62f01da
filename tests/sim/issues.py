"""What our own ROMs cost on a GPU. Run this file to write the figures to issues.json."""

import json
from dataclasses import replace
from pathlib import Path

from gbx_harness.games import find_games
from gbx_harness.sim import summary
from gbx_harness.sim.device import SimDevice
from gbx_harness.sim.play import Stretch, play

FILE = Path(__file__).with_name("issues.json")
UPDATE = "uv run python tests/sim/issues.py"
# The frames of each step: a game, and ROMs that are busy with the bus and with the LCD.
_FRAMES = {"demo": 8, "interrupts": 1, "raster": 1, "colours": 1, "hdma": 1}
_DMG, _COLOUR = ["demo", "interrupts", "raster"], ["colours", "hdma"]
# A translation takes long to compile, so only the game has one.
KERNELS = {
    "warp": (Stretch("warp", options={"translate": False}), _DMG + _COLOUR),
    "cupy": (Stretch("cupy", options={"translate": False}), _DMG + _COLOUR),
    "warp translated": (Stretch("warp"), ["demo"]),
    "cupy translated": (Stretch("cupy"), ["demo"]),
}


def measure(kernel):
    """PTX warp instructions for each machine-frame."""
    stretch, roms = KERNELS[kernel]
    found = {}
    for game in find_games(roms):
        played = play(game, replace(stretch, warm_up=8, frames=_FRAMES[game.name]), SimDevice())
        assert not played.differs, f"{game.name} ends unlike the cpu target's: {played.differs}"
        found[game.name] = round(summary.summarise(played)["issues"])
    return found


if __name__ == "__main__":
    figures = {kernel: measure(kernel) for kernel in KERNELS}
    FILE.write_text(json.dumps(figures, indent=2) + "\n")
    print(FILE.read_text(), end="")
