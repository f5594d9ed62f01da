"""Integers that look like a flag for each machine are not taken as indices."""

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from gbxcule import GbxError
from gbxcule.machines.inputs import host_indices
from runtime.programs import FRAMES, byte, differences, everything


@pytest.mark.parametrize("flags", [[0, 1, 0, 1], [0] * 4, np.array([0, 3, 0, 0], np.uint8)])
def test_flags_are_refused_wherever_machines_are_chosen(counter, flags):
    batch = counter()
    batch.step(0, [1, 2, 3, 4])
    before, one = everything(batch), batch.snapshot(0)
    for call in [
        lambda: batch.step(0, mask=flags),
        lambda: batch.run_until(0xC000, 9, mask=flags),
        lambda: batch.write(0xC000, 9, flags),
        lambda: batch.set_register("a", 9, flags),
        lambda: batch.snapshot(flags),
        lambda: batch.get_states(flags),
        lambda: batch.set_states({"a": [9]}, flags),
        lambda: batch.restore(one, flags),
        lambda: batch.restore(one, flags, rows=0),
        lambda: batch.clone(0, flags),
        lambda: batch.clone(flags, [0, 2]),
    ]:
        with pytest.raises(GbxError, match="booleans"):
            call()
    assert not differences(everything(batch), before)


def test_sources_may_repeat(counter):
    batch = counter()
    batch.step(0, [1, 2, 3, 4])
    assert batch.snapshot()[[1, 0, 1, 1]].states()["wram"][:, 0].tolist() == [2, 1, 2, 2]
    batch.clone([1, 1, 0, 0], range(4))
    assert byte(batch, FRAMES) == [2, 2, 1, 1]


@given(st.lists(st.booleans(), min_size=1, max_size=6))
def test_the_indices_of_flags_pass_and_the_flags_as_bytes_do_not(flags):
    indices = np.flatnonzero(flags)
    for given_ in (flags, indices, indices[::-1].tolist()):
        assert sorted(host_indices(given_, len(flags), "envs")) == indices.tolist()
    with pytest.raises(GbxError, match="booleans"):
        host_indices(np.array(flags, np.uint8), len(flags), "envs")
