"""Take the one ROM out of a .zip, .gz or .tar.gz, in memory and within limits."""

import gzip
import io
import tarfile
import zipfile
import zlib
from collections.abc import Callable
from pathlib import PurePosixPath

from gbx_common.errors import GbxError
from gbx_common.reading import MIB

MAX_ARCHIVE_SIZE = 64 * MIB

_ZIP_MARKS = (b"PK\x03\x04", b"PK\x05\x06")
_GZIP_MARK = b"\x1f\x8b\x08"
_OTHER_MARKS = (b"7z\xbc\xaf\x27\x1c", b"Rar!\x1a\x07", b"\xfd7zXZ\0", b"\x28\xb5\x2f\xfd")
# The second group counts only where the first is absent.
_ROM_SUFFIXES = ((".gb", ".gbc", ".sgb", ".dmg"), (".rom", ".bin", ".gba"))
_DAMAGE = (
    zipfile.BadZipFile,
    tarfile.TarError,
    zlib.error,
    EOFError,
    NotImplementedError,
    OSError,
    OverflowError,
    RecursionError,
    ValueError,
)


def unpack(data: bytes, name: str, size: int) -> tuple[bytes, str]:
    """Up to `size` bytes of the ROM in `data`, which may be the ROM itself, and its name."""
    if data.startswith(_OTHER_MARKS):
        raise GbxError(f"{name} is an archive, but not a .zip or .gz. Unpack the ROM from it.")
    if not data.startswith((*_ZIP_MARKS, _GZIP_MARK)):
        return data[:size], name
    _check_archive_size(data, name)
    try:
        return (_from_zip if data.startswith(_ZIP_MARKS) else _from_gzip)(data, name, size)
    except _DAMAGE as error:
        raise GbxError(
            f"{name} is a damaged or cut-off archive ({error}). Download or copy it again."
        ) from None


def _check_archive_size(data: bytes, name: str) -> None:
    if len(data) > MAX_ARCHIVE_SIZE:
        raise GbxError(
            f"{name} is over the limit of {MAX_ARCHIVE_SIZE // MIB} MiB for an archive. "
            "Unpack the ROM from it."
        )


def _from_zip(data: bytes, name: str, size: int) -> tuple[bytes, str]:
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        files = [entry for entry in archive.infolist() if not entry.filename.endswith("/")]
        names = [entry.filename for entry in files]
        entry = files[_choose_rom(names, lambda i: (files[i].file_size, files[i].CRC), name)]
        if entry.flag_bits & 1:
            raise GbxError(f"{name} needs a password. Unpack the ROM from it.")
        # zipfile can bound the output of no other method.
        if entry.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            raise GbxError(f"{name} is not compressed with Deflate. Unpack the ROM from it.")
        with archive.open(entry) as file:
            return file.read(size), f"{name} ({entry.filename})"


def _from_gzip(data: bytes, name: str, size: int) -> tuple[bytes, str]:
    with gzip.open(io.BytesIO(data)) as stream:
        content = stream.read(size)
        if content[257:262] != b"ustar":
            return content, name
        content += stream.read(MAX_ARCHIVE_SIZE + 1 - len(content))
    _check_archive_size(content, name)
    with tarfile.open(fileobj=io.BytesIO(content), mode="r:") as archive:
        files = [entry for entry in archive if entry.isfile()]

    def read(index: int) -> bytes:
        start = files[index].offset_data
        return content[start : start + min(files[index].size, size)]

    chosen = _choose_rom([entry.name for entry in files], read, name)
    return read(chosen), f"{name} ({files[chosen].name})"


def _choose_rom(names: list[str], identity: Callable[[int], object], archive: str) -> int:
    """Files with one `identity` are copies of one ROM."""
    paths = [PurePosixPath(name.replace("\\", "/").lower()) for name in names]
    for suffixes in _ROM_SUFFIXES:
        # macOS puts a "._" twin beside each file.
        found = [
            index
            for index, path in enumerate(paths)
            if path.suffix in suffixes and not path.name.startswith("._")
        ]
        if found and all(identity(index) == identity(found[0]) for index in found):
            return found[0]
        if found:
            raise GbxError(
                f"{archive} holds several ROMs: {_some([names[index] for index in found])}. "
                "Unpack the one that you want."
            )
    raise GbxError(
        f"{archive} holds no ROM (.gb or .gbc), but {_some(names) or 'nothing'}. "
        "Check that it is the right archive."
    )


def _some(names: list[str]) -> str:
    shown = ", ".join(repr(name[:80]) for name in names[:5])
    return f"{shown} and {len(names) - 5} more" if len(names) > 5 else shown
