"""PyBoy's motherboard, with a console in place of its CPU, its devices and its memory."""

from functools import lru_cache, partial
from typing import Any

import numpy as np

from gbx_common.errors import GbxError
from gbxcule.arrays import HostArray
from gbxcule.builds import Build
from gbxcule.buttons import Button
from gbxcule.files.cartridge import CGB, DMG, ROM_BANK_SIZE, cartridge_of
from gbxcule.files.pyboy_state import export_state, parse_state
from gbxcule.files.pyboy_state.record import Record, dtype_of, shape_of, unpack
from gbxcule.pyboy.borrowed import borrow, utils
from gbxcule.pyboy.console import Console
from gbxcule.pyboy.parts import RamBanks, Registers

_COLOUR_FLAG = 0x143
# Our fields of the clock, and PyBoy's.
_CLOCK = {f"rtc_{unit}": unit for unit in ("seconds", "minutes", "hours")}
_CLOCK |= {"rtc_cycles": "rtc_cycles", "rtc_halted": "halt", "rtc_carry": "day_carry"}
# PyBoy's states leave these out, so loading one leaves them as they are.
_UNSAVED = {"halt_repeats", "stat_hides_mode", "lyc_set_while_off", "spare_ports"}
_UNSAVED |= {"serial_count", "serial_log", "rtc_latch_high", "rtc_latched"}
_LONGEST_STATE, _STATES_KEPT = 1 << 20, 8
# The button of each of PyBoy's events, and whether it goes down.
_BUTTONS = {
    event: (Button[words[2]].value, words[0] == "PRESS")
    for name, event in vars(utils.WindowEvent).items()
    if len(words := name.split("_")) == 3 and words[1] in ("ARROW", "BUTTON")
}


class Motherboard(borrow("core.mb").Motherboard):  # type: ignore[misc]
    def __init__(self, *arguments: Any, **keywords: Any) -> None:
        super().__init__(*arguments, **keywords)
        cartridge, lcd, ram = self.cartridge, self.lcd, self.ram
        # Programs read and write these two, and the console takes them before it runs.
        self.rom, self.boot = cartridge.rombanks.cast("B"), memoryview(self.bootrom.bootrom)
        self.is_rewritten = True
        image = bytearray(self._image())
        image[_COLOUR_FLAG] *= bool(self.cgb)  # or a DMG would be refused some cartridges
        clean = cartridge_of(bytes(image), cartridge.carttype, Build.open().layout)
        self.console = Console(clean, 1, "cpu", "cpu", self.boot, 1, model=CGB if self.cgb else DMG)
        self.console.connect(lcd.renderer._screenbuffer_raw, self.sound.emulate, utils.OPCODE_BRK)
        self.take_palettes()

        self.fields = fields = self.console.fields
        fields.cart_ram[:] = cartridge.rambanks.cast("B")[: clean.ram_size]
        fields.wram[:], fields.hram[:-1] = ram.internal_ram0, ram.internal_ram1
        fields.vram[:0x2000], fields.oam[:] = lcd.VRAM0, lcd.OAM + ram.non_io_internal_ram0
        if clock := cartridge.rtc:
            fields.rtc_days[0] = clock.day_high << 8 | clock.day_low
            for ours, theirs in _CLOCK.items():
                getattr(fields, ours)[0] = getattr(clock, theirs)

        self.cpu = self.timer = Registers(self.console)
        cartridge.rambanks, ram.internal_ram0 = RamBanks(fields.cart_ram), fields.wram
        cartridge.rumble_enabled = np.asarray(fields.rumbling)
        lcd.VRAM0, lcd.VRAM1 = fields.vram[:0x2000], fields.vram[0x2000:]
        self.frame_done = False  # as the last state that was loaded has it
        self._serial_seen = 0
        self._parsed = lru_cache(_STATES_KEPT)(partial(_parse, self.console))

    def _image(self) -> bytes:
        """A lone bank answers at both addresses."""
        return bytes(self.rom) * (2 if len(self.rom) == ROM_BANK_SIZE else 1)

    def take_palettes(self) -> None:
        palettes = self.lcd.BGP, self.lcd.OBP0, self.lcd.OBP1
        self.console.set_shades([palette.palette_mem_rgb for palette in palettes])

    def run(self, frames: int, drawn: int, opcode: int) -> int:
        if self.is_rewritten:
            self.console.rewrite(self._image(), bytes(self.boot))
            self.is_rewritten = False
        return self.console.run(frames, drawn, opcode)

    def buttonevent(self, event: Any) -> None:
        if found := _BUTTONS.get(int(event)):
            button, is_down = found
            self.console.set_buttons(self.fields.buttons[0] & ~button | button * is_down)

    def getserial(self) -> str:
        count, log = self.fields.serial_count[0], self.fields.serial_log
        new, self._serial_seen = min(count - self._serial_seen & 0xFFFF, len(log)), count
        return "".join(chr(log[at % len(log)]) for at in range(count - new, count))

    def stop(self, *arguments: Any) -> None:
        self.console.stop_translating()
        if clock := self.cartridge.rtc:
            clock.day_high, clock.day_low = divmod(self.fields.rtc_days[0], 0x100)
            for ours, theirs in _CLOCK.items():
                setattr(clock, theirs, getattr(self.fields, ours)[0])
        super().stop(*arguments)

    # Memory

    def window(self, address: int) -> tuple[memoryview | None, int, int]:
        """The bytes that are at an address, its index in them, and the address at which they end.

        There are none where only the bus can tell.
        """
        fields = self.fields
        if address >= 0xFE00:
            if fields.dma_active[0] or 0xFF00 <= address < 0xFF80 or address == 0xFFFF:
                return None, 0, 0x10000
            if address >= 0xFF80:
                return fields.hram, address - 0xFF80, 0xFFFF
            return fields.oam, address - 0xFE00, 0xFF00
        if address >= 0xC000:
            base = fields.wram_base[0] if self.cgb and address & 0x1000 else 0
            return fields.wram, (address & 0x1FFF) + base, min((address | 0xFFF) + 1, 0xFE00)
        if address >= 0xA000:
            ram = fields.cart_ram if fields.ram_plain[0] else None
            return ram, fields.ram_base[0] + address - 0xA000, 0xC000
        if address >= 0x8000:
            base = fields.vram_bank[0] * 0x2000 if self.cgb else 0
            return fields.vram, base + address - 0x8000, 0xA000
        if address >= 0x4000:
            return self.rom, (fields.rom_high_base[0] + address - 0x4000) % len(self.rom), 0x8000
        if fields.boot_mapped[0]:
            is_covered = address < len(self.boot) and address >> 8 != 1
            return self.boot if is_covered else self.rom, address, (address | 0xFF) + 1
        return self.rom, fields.rom_low_base[0] - 0x4000 + address, 0x4000

    def getitem(self, address: int) -> int:
        view, index, _ = self.window(address)
        return self.console.read_bus(address, 1)[0] if view is None else view[index]

    def read(self, address: int, end: int) -> list[int]:
        values: list[int] = []
        while address < end:
            view, index, edge = self.window(address)
            count = min(edge, end) - address
            values += (
                self.console.read_bus(address, count)
                if view is None
                else view[index : index + count]
            )
            address += count
        return values

    def setitem(self, address: int, value: int) -> None:
        self.console.write_bus(address, bytes([value]))

    def bank_at(self, address: int) -> int:
        """As hooks number them."""
        if address < 0x4000:
            return -1 if address < 0x100 and self.fields.boot_mapped[0] else 0
        if address < 0x8000:
            return int(self.fields.rom_bank[0])
        return self.fields.ram_base[0] >> 13 if 0xA000 <= address < 0xC000 else 0

    # States

    def save_state(self, wrapper: Any) -> None:
        console, fields = self.console, self.fields
        state = console.state() | {"halt_repeats": np.array(0)}
        lines = np.pad(
            console.line_scrolls, [(0, 0), (0, 1)], constant_values=fields.lcdc[0] & 0x10
        )
        pixels = np.pad(console.pixels, [(0, 0), (0, 0), (0, 1)])
        known = {"pixels": pixels, "line_registers": lines, "frame_done": not fields.stopped[0]}
        if console.cartridge.has_rumble:
            known["rumbling"] = fields.rumbling[0] << 3
        wrapper.buffer.write(export_state(state, console.cartridge, **known))
        wrapper.flush()

    def load_state(self, wrapper: Any) -> None:
        console, fields, file = self.console, self.fields, wrapper.buffer
        data = bytes(file.read(_LONGEST_STATE))
        try:
            size = dtype_of(shape_of(data, console.cartridge)).itemsize
            memory, record = self._parsed(data[:size])
        except GbxError as error:
            raise utils.PyBoyAssertException(str(error)) from None
        if len(data) > size:  # The file may hold more.
            file.seek(size - len(data), 1)
        kept = [(view, view.tobytes()) for name, view in vars(fields).items() if name in _UNSAVED]
        console.take(memory)
        for view, old in kept:
            view.cast("B")[:] = old
        console.pixels[...] = record["pixels"][..., :4]
        if record["version"] >= 11:
            console.line_scrolls[...] = record["line_registers"][:, :4]
        fields.rumbling[0] = bool(record.get("rumbling"))
        self.frame_done = bool(record.get("frame_done"))


def _parse(console: Console, data: bytes) -> tuple[HostArray, Record]:
    state = parse_state(data, console.cartridge, console.layout, is_own=True, with_picture=False)
    return console.packed(state), unpack(data, console.cartridge)
