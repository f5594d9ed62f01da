"""Small files of every kind, made from nothing or from our own source."""

import functools
import gzip
import hashlib
import io
import random
import tarfile
import zipfile
from pathlib import Path

import numpy as np

from gbx_codegen.asm import assemble
from gbxcule.builds import Build
from gbxcule.files.cartridge import load_cartridge

DATA = Path(__file__).parent / "data"
BANK = 0x4000


@functools.cache
def layout():
    return Build.open().layout


def load(rom):
    return load_cartridge(rom, layout())


def with_header(rom, changes):
    """The ROM with some header bytes changed, and its header checksum made right."""
    changed = bytearray(rom)
    for address, value in changes.items():
        changed[address] = value
    changed[0x14D] = (-sum(changed[0x134:0x14D]) - 25) % 256
    return bytes(changed)


def noise_rom(banks=4, kind=0x01, ram_code=0):
    """Random bytes under a valid header."""
    header = dict(enumerate(b"NOISE".ljust(16, b"\0"), 0x134))
    header |= {0x147: kind, 0x148: banks.bit_length() - 2, 0x149: ram_code}
    return with_header(random.Random(banks).randbytes(banks * BANK), header)


@functools.cache
def busy_rom(kind=0x13, ram_banks=4, colour_flag=0):
    defines = {"TYPE": kind, "RAM_BANKS": ram_banks, "COLOUR_FLAG": colour_flag}
    return assemble(DATA / "busy.asm", defines=defines).cartridge()


def old_state(release):
    """What that PyBoy release saved after 100 frames of `busy_rom()`."""
    return gzip.decompress((DATA / f"pyboy-{release}.state.gz").read_bytes())


def zipped(files, method=zipfile.ZIP_DEFLATED):
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name, data in files.items():
            archive.writestr(zipfile.ZipInfo(name), data, method)
    return buffer.getvalue()


def tarred(files):
    buffer = io.BytesIO()
    with tarfile.open(fileobj=buffer, mode="w") as archive:
        for name, data in files.items():
            entry = tarfile.TarInfo(name)
            entry.size = len(data)
            archive.addfile(entry, io.BytesIO(data))
    return buffer.getvalue()


def resealed(snapshot):
    """An edited snapshot file with its checksum made right."""
    return snapshot[:-32] + hashlib.sha256(snapshot[:-32]).digest()


def differences(ours, theirs):
    assert ours.keys() == theirs.keys()
    return {
        name: (ours[name].tolist(), theirs[name].tolist()) if ours[name].size <= 32 else "differs"
        for name in ours
        if not np.array_equal(ours[name], theirs[name])
    }
