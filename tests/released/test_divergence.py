"""The estimate of a warp's divergence."""

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from gbx_harness.actions import random_buttons
from gbx_harness.divergence import count_issues, measure
from gbxcule import Batch, GbxError
from runtime.programs import suite_rom


@given(st.lists(st.lists(st.integers(0, 4), max_size=6), max_size=9), st.sampled_from([1, 2, 8]))
def test_counts_equal_a_plain_walk(lanes, width):
    warps = [lanes[first : first + width] for first in range(0, len(lanes), width)]
    issues = [
        [lane[k] for lane in warp if k < len(lane)]
        for warp in warps
        for k in range(max(map(len, warp)))
    ]
    wanted = [len(issues), sum(map(len, issues)), sum(len(set(issue)) for issue in issues)]
    assert count_issues([np.array(lane, np.int16) for lane in lanes], width).tolist() == wanted


def designs(name, actions):
    with Batch(suite_rom(name), 32, "cpu") as batch:
        for buttons in actions[:-1]:
            batch.step(buttons, 6)
        estimate = measure(batch, actions[-1:], frames=2)
    assert len(estimate.table().splitlines()) == 2 + len(estimate.designs)
    return {(each.datapath, each.rejoin, each.machines_per_warp): each for each in estimate.designs}


def test_machines_with_the_same_buttons_take_one_path():
    for (_, _, width), design in designs("divergence", np.ones((2, 32), np.uint8)).items():
        assert (design.live_lanes, design.paths) == (width, 1)


def test_the_shared_datapath_and_narrow_warps_have_fewer_paths():
    found = designs("divergence", random_buttons(0, 4, 32))
    order = [("switch", 32), ("shared", 32), ("shared", 8), ("shared", 1)]
    paths = [found[datapath, "frame", width].paths for datapath, width in order]
    assert paths == sorted(set(paths), reverse=True) and paths[-1] == 1
    assert found["shared", "step", 32].live_lanes >= found["shared", "frame", 32].live_lanes


def test_machines_that_do_nothing_give_no_estimate():
    with (
        Batch(suite_rom("demo"), 2, "cpu") as batch,
        pytest.raises(GbxError, match="no instruction"),
    ):
        batch.set_states({"fault": [1]})
        measure(batch, np.zeros((1, 2), np.uint8))
