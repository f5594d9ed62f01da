"""Take the one ROM out of a .zip, .gz, .tar or .tar.gz, in memory and within limits."""

import gzip
import io
import re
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
_OTHER_MARKS = re.compile(
    rb"7z\xbc\xaf\x27\x1c|Rar!\x1a\x07|\xfd7zXZ\0|\x28\xb5\x2f\xfd|BZh[1-9]1AY"
)
# A group counts only where those before it are absent. The last is found to be refused by name.
_ROM_SUFFIXES = (
    (".gb", ".gbc", ".sgb", ".dmg"),
    (".cgb", ".gbx"),
    (".rom", ".bin", ".gba"),
    (".pocket", ".duck", ".ips", ".bps", ".ups", ".xdelta"),
)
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
    if _OTHER_MARKS.match(data):
        raise GbxError(f"{name} is an archive, but not a .zip or .gz. Unpack the ROM from it.")
    if data.startswith(_ZIP_MARKS):
        take = _from_zip
    elif data.startswith(_GZIP_MARK):
        take = _from_gzip
    elif _is_tar(data):
        take = _from_tar
    else:
        return data[:size], name
    _check_archive_size(data, name)
    try:
        return take(data, name, size)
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
        if not _is_tar(content):
            return content, name
        content += stream.read(MAX_ARCHIVE_SIZE + 1 - len(content))
    _check_archive_size(content, name)
    return _from_tar(content, name, size)


def _is_tar(data: bytes) -> bool:
    return data[257:262] == b"ustar"


def _from_tar(data: bytes, name: str, size: int) -> tuple[bytes, str]:
    with tarfile.open(fileobj=io.BytesIO(data), mode="r:") as archive:
        files = [entry for entry in archive if entry.isfile()]

    def read(index: int) -> bytes:
        start = files[index].offset_data
        return data[start : start + min(files[index].size, size)]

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
        is_refused = suffixes is _ROM_SUFFIXES[-1]
        if found and (is_refused or all(identity(index) == identity(found[0]) for index in found)):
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
