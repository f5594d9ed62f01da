"""The layout that kernels, arrays and files agree on."""

import hashlib
import json
import shutil
from itertools import pairwise

import numpy as np
import pytest

from gbx_common import bundled
from gbxcule import Batch, Button, GbxError, to_numpy
from gbxcule.builds import Build
from gbxcule.files.cartridge import load_cartridge

BUILD = Build.open()
LAYOUT = BUILD.layout
DRAWING_BUFFERS = ("sprite_tops", "tile_rows", "picture")


def size(field):
    return field.dtype.itemsize * (1 if field.count is None else field.count)


def test_a_machine_fits_in_24_kib_beside_cartridge_ram_and_drawing_buffers():
    buffers = sum(size(LAYOUT.fields[name]) for name in DRAWING_BUFFERS)
    assert LAYOUT.fixed_size - buffers <= 24 * 1024


@pytest.mark.parametrize("fields", [LAYOUT.fields, LAYOUT.shared], ids=["machine", "shared"])
def test_fields_are_aligned_and_do_not_overlap(fields):
    ordered = sorted(fields.values(), key=lambda field: field.offset)
    assert all(field.offset % field.dtype.itemsize == 0 for field in ordered)
    assert all(one.offset + size(one) <= after.offset for one, after in pairwise(ordered))


def test_cartridge_ram_comes_last():
    assert LAYOUT.fields["cart_ram"].offset == LAYOUT.fixed_size


def test_power_on_values_are_in_range_and_memory_is_zero():
    state = LAYOUT.power_on(0x2000)
    for name in state.keys() - {"screen"}:
        field = LAYOUT.fields[name]
        assert field.low <= state[name].min() and state[name].max() <= field.high, name
    assert not any(state[name].any() for name in ("wram", "vram", "hram", "oam", "cart_ram"))


def test_a_rom_is_known_by_its_sha256(tmp_path):
    rom = BUILD.demo_rom
    (tmp_path / "demo.gb").write_bytes(rom)
    assert load_cartridge(rom, LAYOUT).sha256 == hashlib.sha256(rom).hexdigest()
    assert load_cartridge(tmp_path / "demo.gb", LAYOUT).sha256 == hashlib.sha256(rom).hexdigest()
    changed = rom[:-1] + bytes([rom[-1] ^ 1])
    assert load_cartridge(changed, LAYOUT).sha256 == hashlib.sha256(changed).hexdigest()


def test_buttons_have_their_published_bits():
    names = "RIGHT LEFT UP DOWN A B SELECT START"
    assert [Button[name] for name in names.split()] == [1 << bit for bit in range(8)]


def test_screens_survive_packing(target):
    screens = np.random.default_rng(0).integers(0, 4, (3, 144, 160), np.uint8)
    with Batch(BUILD.demo_rom, 3, **target) as batch:
        batch.set_states({"screen": screens})
        assert np.array_equal(batch.get_states()["screen"], screens)
        assert np.array_equal(to_numpy(batch.screen), screens)


@pytest.fixture
def folder(tmp_path):
    return shutil.copytree(bundled.GENERATED, tmp_path / "build")


def test_an_open_build_does_not_see_a_later_one(folder):
    build, before = Build.open(folder), BUILD.source("machine", "cpu")
    shutil.rmtree(folder)
    assert build.source("machine", "cpu") == before
    assert build.demo_rom == BUILD.demo_rom


@pytest.mark.parametrize("name", ["cpu/machine.cpp", "cxx/gameboy/timer.h", "cgb/boot.hex"])
def test_a_build_is_read_once_and_again_after_an_edit(folder, name):
    first = Build.open(folder, "cgb")
    assert Build.open(folder, "cgb") is first
    (folder / name).write_text((folder / name).read_text() + "more\n")
    second = Build.open(folder, "cgb")
    assert len({(x.source("machine", "cpu"), x._texts["boot.hex"]) for x in (first, second)}) == 2


def test_a_damaged_build_is_refused(folder):
    manifest = json.loads((folder / "manifest.json").read_text())
    (folder / "cpu/access.cpp").unlink()
    with pytest.raises(GbxError, match=r"access\.cpp"):
        Batch(BUILD.demo_rom, target="cpu", build=folder)
    for text, message in [("{", "damaged"), (json.dumps(manifest | {"format": 99}), "newer")]:
        (folder / "manifest.json").write_text(text)
        with pytest.raises(GbxError, match=message):
            Build.open(folder)
