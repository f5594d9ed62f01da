"""Test ROMs: how each suite is recognised, and how its ROMs announce their verdicts."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from gbx_common.errors import GbxError
from gbx_harness.actions import Move
from gbx_harness.verify.observation import Observation
from gbx_harness.verify.plan import Beat, Depth
from gbx_harness.verify.reference import Side
from gbxcule.tooling import CGB, DMG

# A test is named by its path from one of these on, wherever the suite was unpacked.
_BLARGG_ROOTS = (
    *("cpu_instrs", "instr_timing", "mem_timing", "mem_timing-2"),
    *("halt_bug.gb", "dmg_sound", "oam_bug"),
)
_MOONEYE_ROOTS = ("acceptance", "emulator-only")
_COLOUR_BLARGG_ROOTS = ("cgb_sound", "interrupt_time", "interrupt_time.gb")
# A Mooneye name may end in the models that pass it. We are a DMG of revision A, B or C: group G.
_MOONEYE_MODELS = re.compile(r"-([GSCA]+|(?:dmg|mgb|sgb|cgb|agb|ags)\w*)$")
# Of those that are not for a DMG, the ones for group C or a Game Boy Color after revision 0.
_COLOUR_MOONEYE_NAME = re.compile(r"-(C|cgb|cgbABCDE)$")
_MOONEYE_PASS = (3, 5, 8, 13, 21, 34)
_MOONEYE_FAIL = (0x42,) * 6
_TILE_MAP = slice(0x1800, 0x1C00)
_WAIT = Move(0, frames=30, hold=0)

# Passed, failed, or not yet decided.
Judge = Callable[[Observation], bool | None]


@dataclass(frozen=True)
class RomTest:
    suite: str
    name: str
    path: Path
    judge: Judge
    max_frames: int
    model: str = DMG

    @property
    def beats(self) -> list[Beat]:
        """The longest that it is waited for."""
        waits = range(1, self.max_frames // _WAIT.frames + 1)
        return [Beat(_WAIT, Depth.VISIBLE, step) for step in waits]

    def failure(self, side: Side) -> str | None:
        """Run it from power-on. None is a pass."""
        for beat in self.beats:
            side.advance(beat.move)
            (seen,) = side.observe(beat.depth)
            if seen["stopped"]:
                return f"it met an illegal opcode at {seen['pc']:04X}"
            verdict = self.judge(seen)
            if verdict is not None:
                return None if verdict else "it reports a failure"
        return f"it has not passed after {self.max_frames} frames"


def recognise(path: Path) -> RomTest | None:
    """The test that this file is, if it is one that either model should pass."""
    if path.suffix.lower() not in (".gb", ".gbc", ".cgb"):
        return None
    if path.stem == "dmg-acid2":
        # Its greys are FF, AA, 55 and 00.
        shades = 3 - _picture(path, ("reference-dmg.png",), "L") // 0x55
        return RomTest(path.stem, path.name, path, partial(_shows, shades), 180)
    if name := _name_from(path, _BLARGG_ROOTS):
        return RomTest("Blargg", name, path, _blargg_verdict, 4500)
    if (name := _name_from(path, _MOONEYE_ROOTS)) and _is_for_our_model(path.stem):
        return RomTest("Mooneye", name, path, _mooneye_verdict, 1200)
    if path.stem == "cgb-acid2":
        judge = partial(_shows_in_colour, _picture(path, ("reference.png", "cgb-acid2.png"), "RGB"))
        return RomTest(path.stem, path.name, path, judge, 180, CGB)
    if name := _name_from(path, _COLOUR_BLARGG_ROOTS):
        return RomTest("Blargg, colour", name, path, _blargg_verdict, 4500, CGB)
    if (name := _name_from(path, ("misc",))) and _COLOUR_MOONEYE_NAME.search(path.stem):
        return RomTest("Mooneye, colour", name, path, _mooneye_verdict, 1200, CGB)
    if "samesuite" in (part.lower() for part in path.absolute().parts[-4:]):
        name = "/".join(path.absolute().parts[-2:])
        return RomTest("SameSuite", name, path, _mooneye_verdict, 1200, CGB)
    return None


def _name_from(path: Path, roots: tuple[str, ...]) -> str | None:
    parts = path.absolute().parts[-3:]
    return next(("/".join(parts[i:]) for i, part in enumerate(parts) if part in roots), None)


def _is_for_our_model(stem: str) -> bool:
    models = _MOONEYE_MODELS.search(stem)
    return models is None or "G" in models[1] or "dmgABC" in models[1]


def _blargg_verdict(seen: Observation) -> bool | None:
    """Not every ROM uses the link cable, but all print, and their tiles are in ASCII order."""
    text = np.asarray(seen["vram"])[_TILE_MAP].tobytes()
    return False if b"Failed" in text else True if b"Passed" in text else None


def _mooneye_verdict(seen: Observation) -> bool | None:
    registers = tuple(seen[name] for name in "bcdehl")
    return True if registers == _MOONEYE_PASS else False if registers == _MOONEYE_FAIL else None


def _shows(picture: NDArray[np.uint8], seen: Observation) -> bool | None:
    return np.array_equal(seen.get("screen", 0), picture) or None


def _shows_in_colour(picture: NDArray[np.uint8], seen: Observation) -> bool | None:
    """Emulators differ in how they correct colours, so each of ours may stand for any one."""
    ours, theirs = (
        np.asarray(each) @ [1 << 16, 1 << 8, 1] for each in (seen.get("screen", 0), picture)
    )
    if ours.shape != theirs.shape:
        return None
    counts = {len(np.unique(each)) for each in (ours, theirs, ours << 24 | theirs)}
    return len(counts) == 1 or None


def _picture(rom: Path, names: tuple[str, ...], mode: str) -> NDArray[np.uint8]:
    places = (folder / name for folder in (rom.parent, rom.parent / "img") for name in names)
    path = next((place for place in places if place.is_file()), None)
    if path is None:
        raise GbxError(f"{rom} is judged by its picture. Put its {names[0]} beside it.")
    from PIL import Image

    try:
        with Image.open(path) as image:
            return np.asarray(image.convert(mode), np.uint8)
    except OSError as error:
        raise GbxError(f"{path} is not a readable picture: {error}. Copy it again.") from None
