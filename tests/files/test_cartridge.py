import gzip
import hashlib
import random
import zipfile

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from files.samples import BANK, busy_rom, load, noise_rom, tarred, with_header, zipped
from gbx_common.errors import GbxError
from gbxcule.files.cartridge import RomWarning, load_boot_rom

pytestmark = pytest.mark.filterwarnings("error")

ROM = noise_rom()
BESIDE = {"readme.txt": b"hello", "__MACOSX/sub/._Game.GB": b"\0", "boot.bin": bytes(256)}


def changed(address, value):
    return ROM[:address] + bytes([value]) + ROM[address + 1 :]


def test_the_header_describes_the_cartridge():
    cartridge = load(noise_rom(8, kind=0x10, ram_code=3))
    assert (cartridge.title, cartridge.mapper) == ("NOISE", "mbc3")
    assert (cartridge.rom_banks, cartridge.ram_banks) == (8, 4)
    assert cartridge.has_ram and cartridge.has_battery and cartridge.has_clock
    assert cartridge.sha256 == hashlib.sha256(noise_rom(8, kind=0x10, ram_code=3)).hexdigest()
    assert load(cartridge) is cartridge


COPIES = {
    "zip": zipped({**BESIDE, "sub/Game.GB": ROM}),
    "stored zip": zipped({"game.gbc": ROM}, zipfile.ZIP_STORED),
    "twice in a zip": zipped({"rom/game.gb": ROM, "web/rom/copy.gbc": ROM}),
    "twice in a tar.gz": gzip.compress(tarred({"a.gb": ROM, "b/a.gb": ROM})),
    "gz": gzip.compress(ROM),
    "tar.gz": gzip.compress(tarred({**BESIDE, "sub/game.gb": ROM})),
    "padded to 8 MiB": ROM.ljust(8 << 20, b"\xff"),
    "junk after it": ROM + b"downloaded from somewhere",
    "over-dumped": ROM * 4,
    "over-dumped in part": ROM + ROM[: BANK + 5],
    "wrong checksum": changed(0x14D, ROM[0x14D] ^ 0x55),
    "size byte too small": changed(0x148, 0),
}


@pytest.mark.parametrize("name", COPIES)
def test_a_copy_is_the_clean_rom(name):
    assert load(COPIES[name]) == load(ROM)


@settings(derandomize=True, database=None, deadline=None, max_examples=40)
@given(st.integers(1, 20 * BANK), st.integers(0, 255))
def test_any_padding_is_dropped(size, filler):
    assert load(ROM + bytes([filler]) * size).data == ROM


def test_the_global_checksum_tells_noise_from_banks():
    assert load(busy_rom() + random.Random(0).randbytes(4 * BANK)).data == busy_rom()


@pytest.mark.parametrize("banks", [3, 8])
def test_banks_that_the_header_omits_count_as_in_pyboy(banks):
    rom = with_header(noise_rom(8), {0x148: 0})[: banks * BANK]
    assert load(rom).data == rom


@pytest.mark.parametrize(("banks", "loaded"), [(1, 2), (2, 2), (4, 4)])
def test_a_short_power_of_two_loads_with_a_warning(banks, loaded):
    with pytest.warns(RomWarning, match="header says 131,072"):
        assert load(noise_rom(8)[: banks * BANK]).rom_banks == loaded


@pytest.mark.parametrize("size", [0x150, 3000, BANK + 1, 3 * BANK, 4 * BANK - 1])
def test_a_rom_without_its_padding_is_padded(size):
    with pytest.warns(RomWarning, match="may be cut off"):
        assert load(ROM[:size]).data == ROM[:size].ljust(4 * BANK, b"\xff")


def test_a_logo_makes_up_for_a_wrong_checksum():
    rom = changed(0x14D, ROM[0x14D] ^ 1)[:3000]
    with pytest.warns(RomWarning, match="may be cut off"):
        assert load(rom[:0x104] + b"\xce\xed\x66\x66" + rom[0x108:]).rom_banks == 4


def test_short_noise_is_no_rom():
    rng = random.Random(0)
    for size in range(0x150, 0x150 + 500):
        with pytest.raises(GbxError):
            load(rng.randbytes(size))


@pytest.mark.parametrize(
    ("kind", "banks", "ram_code", "lost"),
    [
        (0x00, 4, 0, "4 banks of ROM, of which it reaches 2"),
        (0x05, 32, 0, "32 banks of ROM, of which it reaches 16"),
        (0x01, 256, 0, "256 banks of ROM, of which it reaches 128"),
        (0x11, 512, 0, "512 banks of ROM, of which it reaches 256"),
        (0x03, 2, 4, "16 banks of RAM, of which it reaches 4"),
        (0x08, 2, 3, "4 banks of RAM, of which it reaches 1"),
    ],
)
def test_banks_out_of_the_mappers_reach_get_a_warning(kind, banks, ram_code, lost):
    with pytest.warns(RomWarning, match=lost):
        load(noise_rom(banks, kind, ram_code))


def test_blank_banks_out_of_reach_do_not_matter():
    assert load(noise_rom(4, kind=0)[: 2 * BANK].ljust(4 * BANK, b"\xff")).rom_banks == 4


def test_unknown_size_bytes_load():
    assert load(with_header(ROM, {0x148: 0x77})).rom_banks == 4
    with pytest.warns(RomWarning, match="RAM size"):
        assert load(with_header(ROM, {0x149: 0x77})).ram_banks == 4


def test_mappers_that_share_a_type_byte():
    assert load(noise_rom(4, 0x13, ram_code=5)).mapper == "mbc30"
    assert load(noise_rom(256, 0x11)).mapper == "mbc30"
    assert load(noise_rom(128, 0x11)).mapper == "mbc3"
    rom = bytearray(noise_rom(64))
    assert load(rom).mapper == "mbc1"
    for start in range(0x104, len(rom), BANK):
        rom[start : start + 48] = range(48)
    assert load(rom).mapper == "mbc1_multicart"


ADVANCE = (b"\x2e\0\0\xea".ljust(0xB2, b"\0") + b"\x96").ljust(16 << 20, b"\0")
REFUSALS = {
    "is empty": b"",
    "too short for a header": ROM[:0x140],
    "no ROM, or is cut off: it has 49,152 bytes": changed(0x14D, ROM[0x14D] ^ 1)[: 3 * BANK],
    "no ROM, or is cut off: it has 3,000 bytes": bytes(3000),
    "web page": b"\xef\xbb\xbf\n<!DOCTYPE html><html>".ljust(2 * BANK),
    "is text": b"version 1\noid sha256:00\nsize 32768\n",
    "Game Boy Advance": ADVANCE,
    "type 0x22, whose mapper": with_header(ROM, {0x147: 0x22}),
    "limit of 8 MiB": gzip.compress(ROM + bytes(8 << 20), 1),
    "holds no ROM": zipped({"readme.txt": b"hello"}),
    "several ROMs: 'a.gb', 'b/B.GBC'": zipped(
        {"a.gb": ROM, "b/B.GBC": changed(0x200, ROM[0x200] ^ 1)}
    ),
    "several ROMs: 'a.gb', 'b.gb'": gzip.compress(tarred({"a.gb": ROM, "b.gb": ROM[::-1]})),
    "damaged or cut-off archive": zipped({"a.gb": ROM})[:-40],
    "CRC check failed": gzip.compress(ROM)[:-8] + bytes(8),
    "not compressed with Deflate": zipped({"a.gb": ROM}, zipfile.ZIP_BZIP2),
    "not a .zip or .gz": b"7z\xbc\xaf\x27\x1c" + ROM,
    "as a path or as bytes": None,
}


@pytest.mark.parametrize("message", REFUSALS)
def test_other_files_are_refused_by_name(message):
    with pytest.raises(GbxError, match=message):
        load(REFUSALS[message])


def test_nothing_is_written_beside_a_rom(tmp_path):
    path = tmp_path / "Pokémon [!] (v1.0) ゲーム.ZIP"
    path.write_bytes(COPIES["zip"])
    path.chmod(0o444)
    assert load(str(path)).data == ROM
    assert list(tmp_path.iterdir()) == [path]


def test_a_boot_rom_has_256_bytes():
    assert load_boot_rom(bytearray(256)) == bytes(256)
    with pytest.raises(GbxError, match="has 256 bytes"):
        load_boot_rom(bytes(2048))


def test_public_roms_load_unchanged(public_roms):
    paths = [*public_roms.glob("games/*.gb"), *public_roms.glob("wide/*.gb")]
    assert paths
    assert [path.name for path in paths if load(path).data != path.read_bytes()] == []
