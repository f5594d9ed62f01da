import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from gbx_harness.actions import Intro, Move
from gbx_harness.verify.observation import Window, differences, through_windows, with_hashes
from gbx_harness.verify.plan import Cadence, Depth, spread
from gbxcule import GbxError

quick = settings(max_examples=40)


@quick
@given(st.integers(1, 9), st.integers(1, 200_000))
def test_the_compared_machines_are_distinct_and_include_the_last(count, num_envs):
    machines = spread(count, num_envs)
    assert len(set(machines)) == min(count, num_envs)
    assert machines[-1] == num_envs - 1 and machines[0] >= 0


def test_cadence():
    beats = Cadence(first=2, every=4, hidden_every=6).beats(Intro(frames=60), [Move(0)] * 13)
    assert [(beat.step, beat.depth) for beat in beats if beat.depth] == [
        *((0, Depth.VISIBLE), (0, Depth.HIDDEN)),
        *((1, Depth.VISIBLE), (2, Depth.VISIBLE), (4, Depth.VISIBLE), (8, Depth.HIDDEN)),
        *((12, Depth.VISIBLE), (13, Depth.HIDDEN)),
    ]


@quick
@given(st.integers(0, 0x1FFF))
def test_one_byte_is_found_by_address_and_by_hash(offset):
    ref = {"wram": np.zeros(0x2000, np.uint8)}
    dut = {"wram": ref["wram"].copy()}
    assert differences(with_hashes(ref), dut) == []
    dut["wram"][offset] = 0x2A
    (found,) = differences(ref, dut)
    assert str(found) == f"wram: 1 byte, at {0xC000 + offset:04X}: PyBoy $00, ours $2A"
    assert differences(with_hashes(ref), dut)

    window = [Window.parse("$C100 - 0xc1ff")]
    inside = differences(through_windows(ref, window), through_windows(dut, window))
    expected = [f"{0xC000 + offset:04X}"] if offset >> 8 == 1 else []
    assert [found.places[0]["at"] for found in inside] == expected


def test_a_later_ram_bank_is_named():
    assert Window.parse("cart_ram").address(0x6001) == "3:A001"


@pytest.mark.parametrize("text", ["rom", "C100-C000", "DF00-E0FF", "FF40-FF4B", ""])
def test_a_bad_window_is_refused(text):
    with pytest.raises(GbxError, match="no memory window"):
        Window.parse(text)
