"""The process that holds the reference machines. It is apart because PyBoy can hang or crash."""

import io
import threading
import time
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from gbx_harness import oracle
from gbx_harness.verify.observation import REGIONS, WRAM_BANK, Observation, Registers
from gbxcule.tooling import CGB, DMG

_WATCH_SECONDS = 0.05
# Processor time, not wall time, so that a busy computer cannot look like a stuck PyBoy.
_STUCK_SECONDS = 0.15
_ALPHA = 3
_ENDLESS_LOOP = [0x18, 0xFE]


class Start(NamedTuple):
    """What each machine begins with. `held` is the buttons that are down in `state`."""

    rom: bytes
    ram_banks: int
    bootrom: bytes
    state: bytes | None = None
    held: int = 0
    model: str = DMG


class Sighting(NamedTuple):
    """What PyBoy's public interface shows, and a save state where that is not enough."""

    observation: Observation
    saved: bytes | None


class _Machine:
    def __init__(self, start: Start) -> None:
        self.pyboy = oracle.open_pyboy(start.rom, start.bootrom, model=start.model)
        self.is_colour = start.model == CGB
        self.ram_banks = start.ram_banks
        self.last_words: Observation | None = None
        # After loading, PyBoy's first frame has the window one line off.
        self.frames_to_distrust = 0 if start.state is None else 2
        self.held = start.held
        if start.state is not None:
            self.pyboy.load_state(io.BytesIO(start.state))

    def advance(self, buttons: int, frames: int, hold: int) -> None:
        if self.last_words is None:
            self.held = oracle.step(
                self.pyboy, self.held, buttons, frames, hold, draw_every_frame=True
            )
            self.frames_to_distrust -= frames

    def registers(self) -> Registers:
        cpu = self.pyboy.register_file
        bc, de = cpu.B << 8 | cpu.C, cpu.D << 8 | cpu.E
        return Registers(self.pyboy._cycles(), cpu.PC, cpu.SP, cpu.A, cpu.F, bc, de, cpu.HL)

    def look(self, hidden: bool) -> Sighting:
        if self.last_words is not None:
            return Sighting(self.last_words, None)
        seen = self._cpu_and_ram(stopped=False)
        seen["vram"] = self._banks(2 if self.is_colour else 1, REGIONS["vram"])
        seen["cart_ram"] = self._banks(self.ram_banks, REGIONS["cart_ram"])
        # Its screen is transparent until something has been drawn.
        if self.frames_to_distrust <= 0 and self.pyboy.screen.ndarray[-1, -1, _ALPHA]:
            seen["screen"] = (oracle.rgb if self.is_colour else oracle.shades)(self.pyboy)
        if not self._oam_may_be_locked():
            seen["oam"] = self._bus(REGIONS["oam"])
            if not hidden:
                return Sighting(seen, None)
        saved = io.BytesIO()
        self.pyboy.save_state(saved)
        return Sighting(seen, saved.getvalue())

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
        return {"stopped": int(stopped), **self.registers().fields(), **memory}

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

    def open(self, count: int, start: Start) -> None:
        for machine in self._machines:
            machine.pyboy.stop(save=False)
        self._machines = [_Machine(start) for _ in range(count)]

    def advance(self, buttons: list[int], frames: int, hold: int) -> None:
        for machine, pressed in zip(self._machines, buttons, strict=True):
            self._running = machine
            machine.advance(pressed, frames, hold)
            self._running = None

    def look(self, hidden: bool) -> list[Sighting]:
        return [machine.look(hidden) for machine in self._machines]

    def follow(self, places: list[tuple[int, int]], buttons: int) -> list[Registers]:
        """Run the only machine for a frame, noting the CPU at each of these banks and addresses."""
        (machine,) = self._machines
        visits: list[Registers] = []

        def visit(_: None) -> None:
            # A hook that the frame ends on fires over and over, until `_watch` steps in.
            if [machine.registers()] != visits[-1:]:
                visits.append(machine.registers())

        for bank, address in places:
            machine.pyboy.hook_register(bank, address, visit, None)
        self.advance([buttons], 1, 1)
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
