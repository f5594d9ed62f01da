# Generated from the spec by `gbx-codegen build`. Edit the spec and run that again.
"""The `warp` target. Memory is passed by address, so that no array's size limits a batch."""

import warp as wp

from . import choices

choices.MODULE_ladder = True
wp.set_module_options({"mode": "release", "enable_backward": False, "fuse_fp": False, "max_unroll": 0})

from .constants import *
from .prelude import *
from .functions import *

choices.share_names(globals())


# ---- Entry points. Each runs threads from `first_` on.


@wp.kernel(launch_bounds=(128, 4), grid_stride=False)
def launch_count_step(
    first_: int,
    counts: Address,
):
    count_step(
        first_ + wp.tid(),
        counts,
    )
    leave_kernel()
