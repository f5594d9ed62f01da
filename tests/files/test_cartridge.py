import bz2
import gzip
import hashlib
import random
import zipfile

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from files.samples import BANK, busy_rom, load, noise_rom, tarred, with_header, zipped
from gbx_codegen.asm import assemble
from gbxcule import Batch, GbxError
from gbxcule.files.cartridge import RomWarning, load_boot_rom

pytestmark = pytest.mark.filterwarnings("error", "ignore:.*register_random")  # on Python 3.14

ROM = noise_rom()
BESIDE = {"readme.txt": b"hello", "__MACOSX/sub/._Game.GB": b"\0", "boot.bin": bytes(256)}


def changed(address, value):
    return ROM[:address] + bytes([value]) + ROM[address + 1 :]


def summed(rom):
    total = sum(rom) - sum(rom[0x14E:0x150])
    return rom[:0x14E] + (total % 0x10000).to_bytes(2, "big") + rom[0x150:]


def with_logo(start):
    return ROM[:0x104] + start + ROM[0x108:]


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
    "cgb in a zip": zipped({**BESIDE, "Game.CGB": ROM, "game.pocket": ROM[::-1]}),
    "tar": tarred({**BESIDE, "sub/game.gb": ROM}),
    "with a GBX footer": ROM + bytes(range(60)) + b"GBX!",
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
    ("kind", "banks", "reach"), [(0x08, 4, 2), (0x05, 32, 16), (0x01, 256, 128), (0x11, 512, 256)]
)
def test_rom_out_of_the_mappers_reach_gets_a_warning(kind, banks, reach):
    with pytest.warns(RomWarning, match=f"{banks} banks of ROM, of which it reaches {reach}"):
        load(noise_rom(banks, kind))


@pytest.mark.parametrize(("kind", "ram_code", "banks", "reach"), [(3, 4, 16, 4), (8, 3, 4, 1)])
def test_ram_out_of_the_mappers_reach_gets_a_warning(kind, ram_code, banks, reach):
    with pytest.warns(RomWarning, match=f"{banks} banks of RAM, of which it reaches {reach}"):
        load(noise_rom(2, kind, ram_code))


@pytest.mark.parametrize("kind", [0x00, 0x01, 0x19])
@pytest.mark.parametrize("last", [b"M", b"some text", b"M\x01\x02\x03", bytes(range(77, 256)) * 90])
def test_a_game_reads_a_last_bank_that_its_header_omits(kind, last):
    code = "ld a, 2\nld [$2000], a\nld a, [$4000]\nld [$C000], a\n.idle\njr .idle\n"
    rom = assemble(f"section rom\nMain:\n{code}").cartridge()
    rom = summed(with_header(rom, {0x147: kind}) + last.ljust(BANK, b"\xff"))[
        : 2 * BANK + len(last)
    ]
    with Batch(rom, target="cpu") as batch:
        batch.step(0)
        assert batch.read(0xC000)[0, 0] == last[0] and batch.cartridge.data.startswith(rom)


@given(st.binary(min_size=1, max_size=200), st.sampled_from([2, 4]))
def test_a_last_bank_is_kept_with_no_checksum_to_vouch_for_it(last, banks):
    rom = with_header(noise_rom(banks), {0x148: 0}) + b"\x01\x02" + last
    assert load(rom).data == rom.ljust((banks + 1) * BANK, b"\xff")


@pytest.mark.parametrize("filler", [b"\x00", b"\xff"])
def test_a_short_rom_whose_checksum_shows_it_whole_gets_no_warning(filler):
    assert load(summed(ROM[:40_000].ljust(4 * BANK, filler))[:40_000]).rom_banks == 4


@pytest.mark.parametrize("entry", [b"\x00\xc3\x50\x01", b"\xf3\xc3\x50\x01", b"\x18\x4e"])
def test_a_short_rom_with_only_a_jump_for_a_header_loads(entry):
    rom = (bytes(0x100) + entry).ljust(0x150, b"\0") + b"\x18\xfe"
    with pytest.warns(RomWarning, match="may be cut off"):
        assert load(rom).data[0x150:0x153] == b"\x18\xfe\xff"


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
    "an archive, but": bz2.compress(ROM),
    "ROM is built for the Analogue Pocket": with_logo(b"\x01\x10\xce\xef"),
    r"b\.gb\) is built for the Analogue": zipped({"b.gb": with_logo(b"\x01\x10\xce\xef")}),
    r"A\.POCKET\) is built for the Analogue": zipped({"A.POCKET": ROM}),
    "another console": zipped({"game.duck": ROM}),
    r"a\.ips\) is a patch": zipped({"a.ips": b"PATCHEOF", "b.bps": b"BPS1", "readme.txt": b"hi"}),
    "is music": b"GBS\x01" + ROM[4:],
}


@pytest.mark.parametrize("message", REFUSALS)
def test_other_files_are_refused_by_name(message):
    with pytest.raises(GbxError, match=message):
        load(REFUSALS[message])


@pytest.mark.parametrize("size", [20, 600, 2 * BANK])
@pytest.mark.parametrize("mark", [b"PATCH", b"IPS32", b"BPS1", b"UPS1", b"\xd6\xc3\xc4\0"])
def test_a_patch_is_no_rom(mark, size):
    for patch in (mark.ljust(size, b"\0"), gzip.compress(mark.ljust(size, b"x"))):
        with pytest.raises(GbxError, match="is a patch"):
            load(patch)


@pytest.mark.parametrize(
    ("name", "cause"), [("a.pocket", "Analogue"), ("a.pocket.gz", "Analogue"), ("a.sav", "saved")]
)
def test_a_files_name_counts_only_where_it_has_no_logo(tmp_path, name, cause):
    (tmp_path / name).write_bytes(ROM)
    with pytest.raises(GbxError, match=cause):
        load(tmp_path / name)
    (tmp_path / name).write_bytes(b"PATCH" + with_logo(b"\xce\xed\x66\x66")[5:])
    assert load(tmp_path / name).title == "NOISE"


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
