"""So that a reviewer sees what a change costs on a GPU."""

import json
import warnings

import pytest

from sim.conftest import require
from sim.issues import FILE, KERNELS, UPDATE, measure

TOLERANCE = 0.05


@pytest.mark.parametrize("kernel", KERNELS)
def test_issues_have_not_risen(kernel):
    require(KERNELS[kernel][0].target)
    committed, now = json.loads(FILE.read_text())[kernel], measure(kernel)
    changes = {rom: now[rom] / committed[rom] - 1 for rom in now}
    listed = "".join(
        f"\n  {rom}: {committed[rom]:,} to {now[rom]:,} ({change:+.1%})"
        for rom, change in changes.items()
    )
    report = f"Warp instructions for each machine-frame on {kernel}:{listed}\n"
    assert max(changes.values()) <= TOLERANCE, (
        f"{report}`gbx-harness simulate --by inlined` shows where they go. "
        f"If the change is worth it, run: {UPDATE}"
    )
    if min(changes.values()) < -TOLERANCE:
        warnings.warn(f"{report}To keep the gain, run: {UPDATE}", stacklevel=1)
