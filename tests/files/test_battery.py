import io
import random
import struct

import pytest

from files.samples import busy_rom, differences, layout, load, noise_rom
from gbx_common.errors import GbxError
from gbx_harness import oracle
from gbxcule import Batch
from gbxcule.files.battery import battery_bytes, read_battery

RAM = random.Random(0).randbytes(0x8000)
CLOCK = struct.pack("<10I", 59, 58, 23, 0x2C, 0xC1, 1, 2, 3, 4, 0xC1)


def cartridge(kind, ram_code=0):
    return load(noise_rom(2, kind, ram_code))


@pytest.mark.parametrize("tail", [b"", b"\xff" * 0x18000, RAM, CLOCK + bytes(8)], ids=range(4))
def test_padding_and_a_needless_clock_are_dropped(tail):
    state = read_battery(RAM + tail, cartridge(0x13, 3))
    assert {name: array.tobytes() for name, array in state.items()} == {"cart_ram": RAM}


def test_a_2_kib_save_fills_the_start_of_its_bank():
    assert read_battery(RAM[:2048], cartridge(0x03, 1))["cart_ram"][:2048].tobytes() == RAM[:2048]


@pytest.mark.parametrize("stamp_size", [4, 8])
@pytest.mark.parametrize(("kind", "ram"), [(0x10, RAM), (0x0F, b"")], ids=["ram", "no ram"])
def test_the_clock_trailer_loads_and_exports(kind, ram, stamp_size):
    clocked = cartridge(kind, 3 if ram else 0)
    state = read_battery(ram + CLOCK + bytes(stamp_size), clocked)
    units = ("seconds", "minutes", "hours", "days", "halted", "carry")
    assert [state[f"rtc_{unit}"] for unit in units] == [59, 58, 23, 300, 1, 1]
    assert battery_bytes(state, clocked)[:-8] == ram + CLOCK


@pytest.mark.parametrize("size", range(12, 49, 2))
def test_an_unknown_clock_trailer_matters_only_to_a_cartridge_with_a_clock(size):
    save = RAM + b"\xff" * size
    with pytest.raises(GbxError, match=f"{size}-byte clock.*cut those {size} bytes"):
        read_battery(save, cartridge(0x10, 3))
    for state in (read_battery(RAM, cartridge(0x10, 3)), read_battery(save, cartridge(0x13, 3))):
        assert {name: array.tobytes() for name, array in state.items()} == {"cart_ram": RAM}


def test_a_batch_takes_the_clock_only_from_a_save_that_has_one(target):
    with Batch(noise_rom(2, 0x10, 3), 2, **target) as batch:
        batch.load_battery(RAM + CLOCK + bytes(8), [1])
        batch.load_battery(RAM[::-1])
        assert batch.export_battery(0)[:-8] == RAM[::-1] + bytes(40)
        assert batch.export_battery(1)[:-8] == RAM[::-1] + CLOCK


def test_mbc2_saves_in_all_three_sizes():
    mbc2 = cartridge(0x06)
    state = read_battery(b"\x01\x02" * 256, mbc2)
    assert battery_bytes(state, mbc2) == b"\xf1\xf2" * 256
    assert not differences(read_battery(b"\x21" * 256, mbc2), state)
    assert not differences(read_battery(battery_bytes(state, mbc2, "ram"), mbc2), state)


@pytest.mark.parametrize(
    "save",
    [b"", RAM[:-1], RAM[:0x2000], RAM + RAM[::-1], *(RAM + bytes(n) for n in (10, 13, 50))],
    ids=range(7),
)
def test_a_save_of_another_size_is_refused(save):
    with pytest.raises(GbxError, match="this cartridge saves 32,768"):
        read_battery(save, cartridge(0x13, 3))


def test_a_cartridge_without_ram_has_no_save():
    with pytest.raises(GbxError, match="no RAM"):
        battery_bytes(layout().power_on(0x2000), cartridge(0x01))


def test_pyboy_plays_and_saves_alike():
    pyboy = oracle.open_pyboy(busy_rom(), ram_file=io.BytesIO(RAM))
    pyboy.tick(30)
    saved = io.BytesIO()
    pyboy.stop(save=True, ram_file=saved)
    with Batch(busy_rom(), target="cpu") as batch:
        batch.load_battery(RAM)
        batch.step(0, frames=30)
        assert batch.export_battery(0) == saved.getvalue() != RAM
