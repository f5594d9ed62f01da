"""PyBoy as the reference machine, driven with the meaning of `Batch.step`."""

import importlib.metadata
import importlib.util
import io
import tempfile
import warnings
from pathlib import Path
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from gbx_common.errors import GbxError
from gbxcule.builds import Build
from gbxcule.tooling import CGB, COLOUR_BOOT_ROM_SIZE, DMG, cartridge_type, load_boot_rom

PyBoy: TypeAlias = Any

VERSION = "2.8.1"
ILLEGAL_OPCODES = frozenset(bytes.fromhex("D3 DB DD E3 E4 EB EC ED F4 FC FD"))
# In the order of `gbxcule.Button`'s bits.
BUTTON_NAMES = ("right", "left", "up", "down", "a", "b", "select", "start")

_INSTALL = "Install it with: pip install 'gbxcule[harness]'"
_SILENT = 5  # PyBoy ranks INFO above CRITICAL, so no named level is quiet.
_CHECKSUMMED = slice(0x134, 0x14D)
_TYPE = 0x147
_RAM_SIZE = 0x149
_CHECKSUM = 0x14D
_LARGEST_RAM_SIZE_CODE = 5
_FOUR_RAM_BANKS = 3  # What `load_cartridge` gives an unknown size.

_SHADE_OF_GREY = np.zeros(256, np.uint8)
_SHADE_OF_GREY[[0xFF, 0x99, 0x55, 0x00]] = range(4)


def require_pyboy() -> Path:
    """The folder of the pinned PyBoy, found without importing it."""
    found = importlib.util.find_spec("pyboy")
    if found is None or found.origin is None:
        raise GbxError(f"This needs PyBoy {VERSION}, which is not installed. {_INSTALL}")
    installed = importlib.metadata.version("pyboy")
    if installed != VERSION:
        raise GbxError(f"The reference is PyBoy {VERSION}, and this is {installed}. {_INSTALL}")
    return Path(found.origin).parent


def pyboy_boot_rom(model: str = DMG) -> bytes:
    """PyBoy's own boot ROM, which shows its logo for 65 frames."""
    return (require_pyboy() / "core" / f"bootrom_{CGB if model == CGB else DMG}.bin").read_bytes()


def read_bootrom(choice: str | None, model: str = DMG) -> bytes | None:
    """The boot ROM that `--bootrom` names; None stands for ours."""
    if choice is None:
        return None
    return pyboy_boot_rom(model) if choice == "pyboy" else load_boot_rom(Path(choice), model)


def open_pyboy(
    rom: bytes,
    bootrom: bytes | None = None,
    sound: bool = True,
    *,
    model: str = DMG,
    **settings: Any,
) -> PyBoy:
    """A machine at power-on, like `Batch(rom, bootrom=bootrom, model=model)`: None is our boot ROM.

    `settings` go to PyBoy. It touches no file beside the ROM. End it with `stop(save=False)`.
    """
    require_pyboy()
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")  # SDL announces where its binaries came from.
        import pyboy

    if bootrom is None:
        bootrom = Build.open(model=CGB if model == CGB else DMG).boot_rom
    if model == CGB:  # PyBoy knows a colour boot ROM by its length.
        bootrom += rom[len(bootrom) : COLOUR_BOOT_ROM_SIZE]
    with tempfile.TemporaryDirectory() as folder:
        boot_file = Path(folder, "boot.bin")
        boot_file.write_bytes(bootrom)
        try:
            machine = pyboy.PyBoy(
                io.BytesIO(_with_valid_header(rom)),
                window="null",
                cgb=model == CGB,
                bootrom=str(boot_file),
                sound_emulated=sound,
                log_level=_SILENT,
                **settings,
            )
        except pyboy.utils.PyBoyException as error:
            raise GbxError(f"PyBoy cannot load this ROM: {error}. Use another.") from None
    # The header has been read: the program must see its own bytes.
    for address in (_TYPE, _RAM_SIZE, _CHECKSUM):
        machine.memory[0, address] = rom[address]
    machine.set_emulation_speed(0)
    return machine


def _with_valid_header(rom: bytes) -> bytes:
    """PyBoy refuses a wrong checksum or an unknown RAM size."""
    mended = bytearray(rom)
    mended[_TYPE] = cartridge_type(rom)
    if mended[_RAM_SIZE] > _LARGEST_RAM_SIZE_CODE:
        mended[_RAM_SIZE] = _FOUR_RAM_BANKS
    mended[_CHECKSUM] = -sum(byte + 1 for byte in mended[_CHECKSUMMED]) & 0xFF
    return bytes(mended)


def press(pyboy: PyBoy, held_before: int, buttons: int) -> None:
    """From the next frame on, exactly `buttons` are down."""
    changed = held_before ^ buttons
    if not changed:
        return
    for bit, name in enumerate(BUTTON_NAMES):
        if changed >> bit & 1:
            (pyboy.button_press if buttons >> bit & 1 else pyboy.button_release)(name)


def step(
    pyboy: PyBoy,
    held_before: int,
    buttons: int,
    frames: int = 24,
    hold: int = 8,
    render: bool = True,
    draw_every_frame: bool = False,
) -> int:
    """`Batch.step` for one PyBoy. Returns the buttons that are still down.

    An illegal opcode makes this spin for ever, so run unknown ROMs in a process of their own.
    """
    pressed = min(hold, frames)
    held = held_before
    for down, count, is_last in (
        (buttons, pressed, pressed == frames),
        (0, frames - pressed, True),
    ):
        if count == 0:
            continue
        press(pyboy, held, down)
        held = down
        if draw_every_frame:
            for _ in range(count):
                pyboy.tick(1, True, False)
        else:
            pyboy.tick(count, render and is_last, False)
    return held


def cpu_state(pyboy: PyBoy) -> dict[str, int]:
    cpu = pyboy.register_file
    whole = {name.lower(): getattr(cpu, name) for name in ("PC", "SP", *"AFBCDE")}
    return {"cycles": pyboy._cycles(), **whole, "h": cpu.HL >> 8, "l": cpu.HL & 0xFF}


def shades(pyboy: PyBoy) -> NDArray[np.uint8]:
    """The screen as `uint8 [144, 160]`, 0 (white) to 3 (black)."""
    screen: NDArray[np.uint8] = _SHADE_OF_GREY.take(pyboy.screen.ndarray[:, :, 0])
    return screen


def rgb(pyboy: PyBoy) -> NDArray[np.uint8]:
    """The screen as `uint8 [144, 160, 3]`."""
    return np.array(pyboy.screen.ndarray[:, :, :3])
