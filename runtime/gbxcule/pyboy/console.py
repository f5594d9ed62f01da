"""One machine on the host, with its memory in reach and its launches packed once."""

from types import SimpleNamespace
from typing import Any

import numpy as np

from gbxcule import bindings
from gbxcule.abi import SCREEN_SHAPE, State
from gbxcule.arrays import HostArray
from gbxcule.batch import Batch
from gbxcule.bindings import Canvas, Turn
from gbxcule.core.stepping import Run
from gbxcule.files.pyboy_state.mapping import NOT_BLANK
from gbxcule.machines.inputs import constant, own_column
from gbxcule.system.signals import Uninterrupted

_ANY_NUMBER = 1 << 30


class Console(Batch):
    """spec/services/solo/ has its kernels.

    Attributes:
        fields: A live view of each field of the machine. That of a number has one element.
        pixels: The screen in RGBA.
        line_scrolls: SCX, SCY, WX and WY for each line.
        shades: The RGBA colours of BGP, OBP0 and OBP1, four each.
    """

    def connect(self, screen: Any, has_sound: bool, breakpoint: int) -> None:
        """`screen` is the buffer to paint."""
        engine, memory, machines = self.engine, self._store.memory, self._store.machines
        views = {
            name: np.ndarray(x.shape(self.cartridge.ram_size) or 1, x.dtype, memory, x.offset).data
            for name, x in self.layout.fields.items()
        }
        self.fields: Any = SimpleNamespace(**views)
        self.fields.blank_shade[0] = NOT_BLANK  # PyBoy's screen starts as zeros
        self.pixels = np.frombuffer(screen, np.uint8).reshape(*SCREEN_SHAPE, 4)
        self.line_scrolls = engine.zeros((SCREEN_SHAPE[0], 4), np.uint8)
        self.shades, self._inks = np.zeros((3, 4), np.uint64), np.zeros((256, 2), np.uint64)
        self._shared.update(
            line_scrolls=self.line_scrolls,
            sound_off=not has_sound,
            breakpoint=breakpoint,
            defers_noise=True,
        )

        self._frame, self._end, self._drawn, self._opcode, window_line, count = (
            int(self.build.constant(f"solo.TURN_{name}"))
            for name in ("FRAME", "END", "DRAWN", "OPCODE", "WINDOW_LINE", "CELLS")
        )
        goes_on, draws, skips = np.zeros((3, 1), np.uint8)
        turn = Turn(np.zeros(count, np.int32), goes_on, draws, skips)
        self._cells, self._goes_on = turn.cells.data, goes_on.data
        self._cells[window_line] = 1  # in the first frame that PyBoy draws
        buttons = own_column(np.asarray(self.fields.buttons), np.uint8)
        self._frames_launch = engine.chain(
            bindings.before_frame(engine, 1, machines, turn),
            Run(buttons, constant(1), own_column(skips, np.uint8), 1).bind(self._store),
            Run(buttons, constant(1), own_column(draws, np.uint8), 1, True).bind(self._store),
            bindings.after_frame(
                engine, 1, machines, turn, Canvas(self.pixels, self.shades, self._inks)
            ),
            among=goes_on,
            rounds=_ANY_NUMBER,
        )
        span, values = np.zeros(2, np.int32), np.zeros(1 << 16, np.uint8)
        self._span, self._values = span.data, values.data
        self._read_bus = bindings.read_bus(engine, 1, machines, span, values)
        self._write_bus = bindings.write_bus(engine, 1, machines, span, values)
        self._change_buttons = bindings.change_buttons(engine, 1, machines, values)

    def run(self, frames: int, drawn: int, opcode: int) -> int:
        """Returns how many frames it finished before any stop or fault.

        `drawn` counts from 0, and `opcode` is what a breakpoint at PC hides. Either may be -1.
        """
        cells = self._cells
        cells[self._frame], cells[self._end] = 0, frames
        cells[self._drawn], cells[self._opcode], self._goes_on[0] = drawn, opcode, 1
        self._drive(self._frames_launch, None)
        return int(cells[self._frame])

    def read_bus(self, address: int, count: int) -> memoryview:
        """The next call overwrites the result."""
        self._span[0], self._span[1] = address, count
        self._read_bus()
        return self._values[:count]

    def write_bus(self, address: int, values: bytes) -> None:
        self._span[0], self._span[1], self._values[: len(values)] = address, len(values), values
        self._write_bus()

    def set_buttons(self, buttons: int) -> None:
        self._values[0] = buttons
        self._change_buttons()

    def set_shades(self, palettes: list[list[int]]) -> None:
        self.shades[...] = palettes
        nibbles, bits = np.arange(256)[:, None], np.arange(4)[::-1]
        four = self.shades[0, (nibbles >> bits & 1) + 2 * (nibbles >> bits + 4 & 1)]
        self._inks[...] = four.astype(np.uint32, order="C").view(np.uint64)

    def lock_clock(self, is_locked: bool) -> None:
        self._shared.update(clock_locked=is_locked)

    def rewrite(self, image: bytes, boot_rom: bytes) -> None:
        with Uninterrupted():
            self._shared.rewrite(self.cartridge.under_boot_rom(boot_rom, image) + image)
            self._hooks_changed()

    def state(self) -> State:
        return self._state_of(0)

    def packed(self, state: State) -> HostArray:
        """The memory of a machine in that state, for `take`."""
        store = self._store.alike(1)
        store.upload({name: values[None] for name, values in state.items()})
        return np.asarray(store.memory)

    def take(self, memory: HostArray) -> None:
        self._store.memory[...] = memory

    def stop_translating(self) -> None:
        """Memory stays in reach, as a stopped PyBoy's does."""
        if self._translator:
            self._translator.close()
