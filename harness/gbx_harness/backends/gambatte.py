"""stable-retro's Gambatte, with none of its environment around it. A process can hold just one."""

import tempfile
from pathlib import Path
from typing import Any

import numpy as np

from gbx_common.errors import GbxError
from gbx_harness.backends.emulators import exchanged
from gbx_harness.backends.workload import Workload
from gbx_harness.oracle import BUTTON_NAMES
from gbxcule.tooling import DMG

GAMBATTE = "gambatte"
_COLOUR_FLAG = 0x143


class Gambatte:
    """As `Emulators`, for one machine. It shows no registers, and its RAM is not PyBoy's."""

    def __init__(self, block: Any, machines: slice, workload: Workload) -> None:
        import stable_retro

        self._workload, game, rom = workload, workload.game, bytearray(workload.game.rom)
        self._rows = np.frombuffer(block, exchanged(workload))[machines]
        names = stable_retro.get_system_info("GameBoy")["buttons"]
        bits = [1 << BUTTON_NAMES.index(name.lower()) if name else 0 for name in names]
        self._pads = np.array(np.arange(256)[:, None] & bits != 0, np.uint8)
        if game.model == DMG:  # Gambatte takes the model from the header.
            rom[_COLOUR_FLAG] &= 0x7F
        with tempfile.TemporaryDirectory() as folder:
            (path := Path(folder, "game.gb")).write_bytes(rom)
            self._emulator = stable_retro.RetroEmulator(str(path))
        self._play(0, 1, 0)  # It has no screen until then.
        for move in game.intro.moves():
            self._play(move.buttons_of(0), move.frames, move.hold)
        self._start, self._first_screen = self._emulator.get_state(), self._emulator.get_screen()

    def reset(self) -> None:
        self._emulator.set_state(self._start)
        self._show(self._first_screen)

    def step(self) -> None:
        self._play(self._rows["action"][0], self._workload.frames, self._workload.hold)
        self._show(self._emulator.get_screen())

    def _play(self, buttons: int, frames: int, hold: int) -> None:
        for down, count in ((buttons, min(hold, frames)), (0, frames - hold)):
            self._emulator.set_button_mask(self._pads[down], 0)
            for _ in range(count):
                self._emulator.step()

    def _show(self, rgb: Any) -> None:
        if self._workload.render:
            self._rows["obs"] = ~rgb[:, :, 0] >> 6

    def cpu_states(self) -> list[dict[str, int]]:
        raise GbxError("stable-retro does not show Gambatte's registers. Use another backend.")

    def fingerprints(self) -> list[str]:
        return []
