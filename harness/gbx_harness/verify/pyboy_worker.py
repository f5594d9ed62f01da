"""The process that holds the reference machines. It is apart because PyBoy can hang or crash."""

import io
import threading
import time
from typing import Any

import numpy as np
from numpy.typing import NDArray

from gbx_harness import oracle
from gbx_harness.actions import Move
from gbx_harness.verify.observation import REGIONS, WRAM_BANK, Observation, hidden_fields
from gbx_harness.verify.plan import Depth
from gbxcule.tooling import CGB, Cartridge, Layout, export_state, parse_state

_NEWEST_STATE_VERSION = 29
_WATCH_SECONDS = 0.05
# Processor time, not wall time, so that a busy computer cannot look like a stuck PyBoy.
_STUCK_SECONDS = 0.15
_ALPHA = 3
_ENDLESS_LOOP = [0x18, 0xFE]


class _Machine:
    def __init__(
        self, number: int, cartridge: Cartridge, layout: Layout, bootrom: bytes, saved: bytes | None
    ) -> None:
        self.number, self.cartridge, self.layout = number, cartridge, layout
        self.pyboy = oracle.open_pyboy(cartridge.data, bootrom, model=layout.model)
        self.is_colour = self.layout.model == CGB
        self.last_words: Observation | None = None
        self.held = self.frames_to_distrust = 0
        if saved is not None:
            state = parse_state(saved, self.cartridge, self.layout)
            # PyBoy cannot read most of its own older versions, so it gets those converted.
            if saved[0] != _NEWEST_STATE_VERSION:
                saved = export_state(state, self.cartridge)
            self.pyboy.load_state(io.BytesIO(saved))
            # After loading, PyBoy's first frame has the window one line off.
            self.held, self.frames_to_distrust = int(state["buttons"]), 2

    def advance(self, move: Move) -> None:
        if self.last_words is None:
            play = move.buttons_of(self.number), move.frames, move.hold
            self.held = oracle.step(self.pyboy, self.held, *play, draw_every_frame=True)
            self.frames_to_distrust -= move.frames

    def observe(self, depth: Depth) -> Observation:
        """What PyBoy's public interface shows, and a save state where that is not enough."""
        if self.last_words is not None:
            return self.last_words
        seen = self._cpu_and_ram(stopped=False)
        seen["vram"] = self._banks(2 if self.is_colour else 1, REGIONS["vram"])
        seen["cart_ram"] = self._banks(self.cartridge.ram_banks, REGIONS["cart_ram"])
        # Its screen is transparent until something has been drawn.
        if self.frames_to_distrust <= 0 and self.pyboy.screen.ndarray[-1, -1, _ALPHA]:
            seen["screen"] = (oracle.rgb if self.is_colour else oracle.shades)(self.pyboy)
        if not self._oam_may_be_locked():
            seen["oam"] = self._bus(REGIONS["oam"])
        if "oam" not in seen or depth is Depth.HIDDEN:
            self.pyboy.save_state(saved := io.BytesIO())
            state = parse_state(saved.getvalue(), self.cartridge, self.layout, is_own=True)
            seen.setdefault("oam", state["oam"])
            seen |= hidden_fields(state) if depth is Depth.HIDDEN else {}
        return seen

    def give_up(self) -> None:
        """Note where PyBoy is stuck, as on an illegal opcode, then free it to finish its frames."""
        self.last_words = self._cpu_and_ram(stopped=True)
        refuge = REGIONS["hram"].start
        self.pyboy.memory[refuge : refuge + len(_ENDLESS_LOOP)] = _ENDLESS_LOOP
        self.pyboy.memory[0xFFFF] = 0
        self.pyboy.register_file.PC = refuge

    def _cpu_and_ram(self, stopped: bool) -> Observation:
        wram = self._banks(8, WRAM_BANK) if self.is_colour else self._bus(REGIONS["wram"])
        memory = {"wram": wram, "hram": self._bus(REGIONS["hram"])}
        return {"stopped": int(stopped), **oracle.cpu_state(self.pyboy), **memory}

    def _oam_may_be_locked(self) -> bool:
        """During DMA every byte reads FF, and reading the one at HL moves the transfer on."""
        probe = REGIONS["oam"].start
        hl = self.pyboy.register_file.HL
        return all(self.pyboy.memory[at] == 0xFF for at in range(probe, probe + 160) if at != hl)

    def _bus(self, addresses: range) -> NDArray[np.uint8]:
        return np.frombuffer(bytes(self.pyboy.memory[addresses.start : addresses.stop]), np.uint8)

    def _banks(self, count: int, addresses: range) -> NDArray[np.uint8]:
        """Past the bus and its locks. PyBoy refuses a slice that has a bank's last byte."""
        memory, last = self.pyboy.memory, addresses[-1]
        content = b"".join(
            bytes(memory[bank, addresses.start : last]) + bytes([memory[bank, last]])
            for bank in range(count)
        )
        return np.frombuffer(content, np.uint8)


class Worker:
    """Its public methods are the requests that the parent may make."""

    def __init__(self) -> None:
        self._machines: list[_Machine] = []
        self._running: _Machine | None = None
        threading.Thread(target=self._watch, daemon=True).start()

    def open(self, machines: list[int], *start: Any) -> None:
        for machine in self._machines:
            machine.pyboy.stop(save=False)
        self._machines = [_Machine(number, *start) for number in machines]

    def advance(self, move: Move) -> None:
        for machine in self._machines:
            self._running = machine
            machine.advance(move)
        self._running = None

    def observe(self, depth: Depth) -> list[Observation]:
        return [machine.observe(depth) for machine in self._machines]

    def follow(self, places: list[tuple[int, int]], frame: Move) -> list[dict[str, int]]:
        """Run the only machine for a frame, noting the CPU at each of these banks and addresses."""
        (machine,) = self._machines
        visits: list[dict[str, int]] = []

        def visit(_: None) -> None:
            # A hook that the frame ends on fires over and over, until `_watch` steps in.
            if [now := oracle.cpu_state(machine.pyboy)] != visits[-1:]:
                visits.append(now)

        for bank, address in places:
            machine.pyboy.hook_register(bank, address, visit, None)
        self.advance(frame)
        return visits

    def _watch(self) -> None:
        """Frees a PyBoy whose clock has stopped."""
        last_seen, since = None, 0.0
        while True:
            time.sleep(_WATCH_SECONDS)
            machine = self._running
            seen = machine and (machine, machine.pyboy._cycles())
            if machine is None or seen != last_seen:
                last_seen, since = seen, time.process_time()
            elif time.process_time() - since > _STUCK_SECONDS and machine.last_words is None:
                machine.give_up()
