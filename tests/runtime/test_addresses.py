"""Blocks, an address for each machine, and symbols."""

import numpy as np
import pytest

from gbxcule import Batch, GbxError, Hook, VecEnv
from runtime.programs import FRAMES, counter_rom, differences, everything, found_late, host, label

SYMBOLS = f"""
00:{label("Counted"):04x} Counted
02:4000 InBank2
01:4000 InBank1
09:4000 Beyond
00:c000 wFrames
01:d010 wOne
03:d010 wThree
01:8010 vOther
02:a005 sName
07:a000 sBeyond
00:ff44 rLY
""".encode()


def test_blocks_at_own_addresses_equal_single_writes(counter, target):
    rng = np.random.default_rng(0)
    with counter(**target) as batch, counter(target="cpu") as wanted:
        for turn in range(12):
            starts = rng.choice([0x8000, 0x9FFC, 0xCFFC, 0xFDFC, 0xFF04, 0xFFF8], 4) + turn % 3
            values, mask = rng.integers(0, 256, (4, 6)), rng.random(4) < 0.8
            if turn % 2:
                values[:] = values[0]
                batch.write_block(starts, bytes(values[0].tolist()), mask)
            else:
                batch.write_block(starts, np.asfortranarray(values), mask)
            for i in np.flatnonzero(mask):
                for offset, value in enumerate(values[i]):
                    wanted.write(starts[i] + offset, value, [i])
            assert not differences(everything(batch), everything(wanted))
            read = [wanted.read(start, 6)[i] for i, start in enumerate(starts)]
            assert np.array_equal(host(batch.read(starts, 6)), read)


def test_addresses_on_the_device_that_are_out_of_range_reach_nothing(counter, device_target):
    with counter(**device_target) as batch:
        before, put = everything(batch), lambda x: batch.engine.upload(np.array(x))
        with found_late(batch, "address"):
            batch.write(put([-1, 0x2000, 0x10000, 1 << 40]), 3)
        assert not differences(everything(batch), before)
        starts = put([0xC100, 0xFFFE, 0x1C100, -0x3F00])
        with found_late(batch, "address"):
            batch.write_block(starts, put(np.arange(24).reshape(4, 6))[:, ::2])
        assert host(batch.read(put([0xC100] * 4), 3)).tolist() == [[0, 2, 4], *[[0] * 3] * 3]
        assert np.array_equal(everything(batch)["cart_ram"], before["cart_ram"])


def test_symbols_stand_for_addresses(counter, target):
    with counter(symbols=SYMBOLS, **target) as batch:
        assert batch.symbol("sName + 2") == (2, 0xA007)
        batch.write_block("sName - 1", [[i, 9] for i in range(4)])
        assert host(batch.memory("cart_ram"))[:, 0x4004:0x4006].tolist() == [
            [i, 9] for i in range(4)
        ]
        assert host(batch.read("sName"))[0] == 9 != host(batch.read(0xA005))[0]
        assert host(batch.read("02:A005"))[0] == 9
        assert host(batch.read("InBank2", 2))[3].tolist() == [0x00, 0xC9]
        assert host(batch.read("InBank1"))[3].tolist() == [0xC9]

        hooks = batch.set_hooks([Hook("InBank2", capture=["sName", FRAMES]), Hook(0, "Counted")])
        assert host(batch.run_until("wFrames", 3)).tolist() == [3] * 4
        assert host(hooks.counts)[0].tolist() == [6, 3]
        assert hooks.hits(0)[-1] == (0, bytes([9, 3]))
        frames = batch.run_until("sName - 1", 2, max_frames=1)
        assert host(frames).tolist() == [1, 1, 0, 1]


def test_symbols_keep_their_banks_in_colour():
    with Batch(counter_rom(), 1, "cpu", model="cgb", symbols=SYMBOLS) as batch:
        for value, name in enumerate(["wOne", "wThree", "vOther"], start=1):
            batch.write(name, value)
            assert batch.read(name).item() == value
        assert batch.memory("wram")[0, [0x1010, 0x3010]].tolist() == [1, 2]
        assert batch.memory("vram")[0, 0x2010] == 3


def test_an_environment_has_its_tasks_symbols():
    with VecEnv("demo", device="cpu") as env:
        assert env.batch.read("wLives").item() == 5
    with pytest.raises(GbxError, match="key of the task"):
        VecEnv("demo", symbols=SYMBOLS)


def test_mistakes_are_named_and_change_nothing(counter):
    with counter(symbols=SYMBOLS) as batch, counter() as bare:
        before = everything(batch)
        for mention, call in [
            ("Did you mean 'wFrames'", lambda: batch.write("wFrame", 1)),
            ("set `symbols`", lambda: bare.read("wFrames")),
            ("no symbol", lambda: batch.read("0xC000")),
            ("Game Boy Color", lambda: batch.write("wThree", 1)),
            ("this cartridge has", lambda: batch.write("sBeyond", 1)),
            ("runs out", lambda: batch.write_block("sName", bytes(0x2000))),
            ("runs out", lambda: batch.read("InBank2 - 1")),
            ("not all in bank 9", lambda: batch.read("Beyond")),
            ("is ROM", lambda: batch.write("Counted", 1)),
            ("is ROM", lambda: batch.write([0xC000, 0xC000, 0xC000, 0x7FFF], 1)),
            ("past FFFF", lambda: batch.write_block([0xC000, 0xFFFF, 0xC000, 0xC000], [1, 2])),
            ("address has shape", lambda: batch.read([0xC000] * 3)),
            ("values has shape", lambda: batch.write_block(0xC000, 1)),
            ("values has shape", lambda: batch.write_block(0xC000, [[1], [2]])),
            ("0 to 255", lambda: batch.write_block(0xC000, [1, 256])),
            ("I/O register", lambda: batch.set_hooks([Hook("Counted", capture=["rLY"])])),
            ("capture=", lambda: batch.set_hooks([Hook("Counted", capture="wFrames")])),
            ("hook's address", lambda: batch.set_hooks([Hook(0x40)])),
            ("in bank 9", lambda: batch.set_hooks([Hook("Beyond")])),
            ("symbols must be", lambda: Batch(counter_rom(), symbols={"a": 1})),
        ]:
            with pytest.raises(GbxError, match=mention):
                call()
        assert not differences(everything(batch), before)


def test_scattered_bytes_are_read_in_one_call_and_one_machines_as_integers(batch):
    batch.step(0, [0, 1, 2, 3])
    batch.write("02:A000", [5, 6, 7, 8])
    addresses = [0xC000, 0xFF43, 0x0150, 0xC000, "02:A000"]
    expected = np.hstack([host(batch.read(address)) for address in addresses])
    assert host(batch.read_many(addresses)).tolist() == expected.tolist()
    assert host(batch.read_many(np.array(addresses[:4]))).tolist() == expected[:, :4].tolist()
    assert host(batch.read_many([])).shape == (4, 0)
    assert (
        repr([batch.peek(i, address) for i in (3, 1) for address in (0xC000, "02:A000")])
        == "[3, 8, 1, 6]"
    )
    assert repr(batch.peek(2, addresses)) == repr(expected[2].tolist())
    for bad in [0x10000], [[1]], 5, [1.5], ["Nowhere"]:
        with pytest.raises(GbxError):
            batch.read_many(bad)
    with pytest.raises(GbxError, match="index"):
        batch.peek(4, 0xC000)
