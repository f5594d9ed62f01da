"""So that a reviewer sees what a change costs on a GPU."""

import json
import warnings

from sim.issues import FILE, UPDATE, measure

TOLERANCE = 0.05


def test_issues_have_not_risen(gpu_target):
    committed, now = json.loads(FILE.read_text())[gpu_target], measure(gpu_target)
    changes = {rom: now[rom] / committed[rom] - 1 for rom in now}
    listed = "".join(
        f"\n  {rom}: {committed[rom]:,} to {now[rom]:,} ({change:+.1%})"
        for rom, change in changes.items()
    )
    report = f"Warp instructions for each machine-frame on {gpu_target}:{listed}\n"
    assert max(changes.values()) <= TOLERANCE, (
        f"{report}`gbx-harness simulate --by inlined` shows where they go. "
        f"If the change is worth it, run: {UPDATE}"
    )
    if min(changes.values()) < -TOLERANCE:
        warnings.warn(f"{report}To keep the gain, run: {UPDATE}", stacklevel=1)
