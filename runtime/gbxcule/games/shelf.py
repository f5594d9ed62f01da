"""The ROMs that the user has imported, each kept under its SHA-256."""

import hashlib
import os
from collections.abc import Collection, Iterator
from contextlib import suppress
from pathlib import Path

import platformdirs

from gbx_common.atomic import write_atomically
from gbx_common.errors import GbxError
from gbx_common.reading import FilePath, read_start
from gbxcule.files.archives import MAX_ARCHIVE_SIZE, unpack
from gbxcule.files.cartridge import MAX_ROM_SIZE


def with_home(path: FilePath) -> Path:
    try:
        return Path(path).expanduser()
    except RuntimeError:
        raise GbxError(f"There is no home folder for {path}. Give a full path.") from None


def rom_folder() -> Path:
    try:
        data = os.environ.get("GBX_DATA_DIR") or platformdirs.user_data_dir("gbxcule", False)
        return Path(data, "roms").expanduser().absolute()
    except RuntimeError:
        raise GbxError(
            "There is no home folder to keep ROMs in. Set GBX_DATA_DIR to a full path."
        ) from None


def imported_rom(sha256: str) -> Path | None:
    """A damaged copy counts as none, so that importing again mends it."""
    with suppress(GbxError):  # a user with no folder for them has none
        if _hash(_rom_in(_place(sha256))) == sha256:
            return _place(sha256)
    return None


def import_roms(source: FilePath, wanted: Collection[str]) -> dict[str, Path]:
    """Keep a copy of each ROM under `source` that has a wanted hash. Returns where each was."""
    found: dict[str, Path] = {}
    for path in _files_under(with_home(source)):
        rom = _rom_in(path)
        if (sha256 := _hash(rom)) in wanted and sha256 not in found:
            found[sha256] = path
            if not imported_rom(sha256):
                write_atomically(_place(sha256), rom)
    return found


def _place(sha256: str) -> Path:
    return rom_folder() / f"{sha256}.gb"


def _hash(rom: bytes) -> str:
    return hashlib.sha256(rom).hexdigest()


def _rom_in(path: Path) -> bytes:
    """The file, or the ROM in an archive. Empty for whatever cannot be read as one."""
    with suppress(GbxError, OSError):
        if path.is_file() and path.stat().st_size <= MAX_ARCHIVE_SIZE:
            return unpack(read_start(path, "ROM", MAX_ARCHIVE_SIZE), path.name, MAX_ROM_SIZE + 1)[0]
    return b""


def _files_under(source: Path) -> Iterator[Path]:
    if not os.access(source, os.R_OK):
        raise GbxError(f"Cannot read {source}. Name the folder that holds your ROMs.")
    if not source.is_dir():
        yield source
    seen: set[Path] = set()
    for name, folders, files in os.walk(source, followlinks=True):
        folder = Path(name)
        if folder.resolve() in seen:  # through a link
            folders.clear()
            continue
        seen.add(folder.resolve())
        folders.sort()
        yield from (folder / file for file in sorted(files))
