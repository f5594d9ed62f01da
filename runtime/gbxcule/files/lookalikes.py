"""Files that people pass for a ROM, and what to tell them."""

import re

from gbx_common.errors import GbxError

LOGO_AT, LOGO_START = 0x104, b"\xce\xed\x66\x66"
TEXT = re.compile(rb"[^\x00-\x08\x0e-\x1f\xff]+")

_POCKET_LOGO_START = b"\x01\x10\xce\xef"
_POCKET = (
    "is built for the Analogue Pocket, whose LCD registers are not a Game Boy's. "
    "Use the game's .gb or .gbc build."
)
_PATCH = "is a patch, not a ROM. Give the ROM that it was made for, and this as its `patch`."
_SAVE = "is a saved game, not a ROM. Give the ROM, and then load this into the batch."
_OTHER_CONSOLE = "is for another console. Use the game's .gb or .gbc build."

_BY_START = {
    rb"PATCH|IPS32|BPS1|UPS1|APS1|PPF[123]0|NINJA|BSDIFF4|%XD(Z|ELTA)|\xd6\xc3\xc4\0": _PATCH,
    rb"GBXSNAP\n": _SAVE,
    rb"NES\x1a": _OTHER_CONSOLE,
    rb"GBS\x01": "is music that was taken out of a game (GBS). Give the game's ROM.",
    rb"RGB[0-9]|\x7fELF": "is an object file, not a ROM. Give what the linker makes of it.",
    rb"\x89PNG|GIF8[79]a|%PDF|\xff\xd8\xff[\xe0\xe1]": "is a picture or a PDF. Give the ROM.",
}
_BY_ENDING = {"pocket": _POCKET, "duck|gg|sms": _OTHER_CONSOLE, "sav|srm|ram|state": _SAVE}


def refuse_lookalike(data: bytes, name: str, has_right_checksum: bool) -> None:
    """With a Game Boy's logo, it is a ROM whatever it is called and however it starts."""
    if not data.startswith(LOGO_START, LOGO_AT) and (what := _what(data, name, has_right_checksum)):
        raise GbxError(f"{name} {what}")


def _what(data: bytes, name: str, has_right_checksum: bool) -> str | None:
    if not data:
        return "is empty. Download or copy it again."
    if data.startswith(_POCKET_LOGO_START, LOGO_AT):
        return _POCKET
    for start, what in _BY_START.items():
        if re.match(start, data):
            return what
    if TEXT.fullmatch(data[:0x1000]):
        if re.search(rb"(?i)<(!doctype|html|head|body|\?xml)", data[:0x1000]):
            return "is a web page (HTML), not a ROM. Download the raw file."
        return "is text, not a ROM. Download the raw file, or assemble the source."
    if _signs_of_advance(data) >= (3 if has_right_checksum else 2):
        return "is a Game Boy Advance (GBA) ROM. Use an original Game Boy ROM."
    for endings, what in _BY_ENDING.items():
        # What came out of an archive is named `archive (file)`.
        if re.search(rf"\.({endings})(\.gz|\))?$", name, re.IGNORECASE):
            return what
    return None


def _signs_of_advance(data: bytes) -> int:
    """It opens with an ARM branch, and its own header has a fixed byte, a logo and a checksum."""
    signs = [
        data[3:4] == b"\xea",
        data[0xB2:0xB3] == b"\x96",
        data[4:8] == b"\x24\xff\xae\x51",
        sum(data[0xA0:0xBE]) % 256 == 0xE7,
    ]
    return sum(signs)
