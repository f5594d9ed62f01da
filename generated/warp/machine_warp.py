# Generated from the spec by `gbx-codegen build`. Edit the spec and run that again.
"""The `warp` target. Memory is passed by address, so that no array's size limits a batch."""

import warp as wp

from . import choices

choices.MODULE_machine = True
wp.set_module_options({"mode": "release", "enable_backward": False, "fuse_fp": False, "max_unroll": 0})

from .constants import *
from .prelude import *
from .functions import *

choices.share_names(globals())


# ---- Entry points. Each runs threads from `first_` on.


@wp.kernel(launch_bounds=(128, 4), grid_stride=False)
def launch_step(
    first_: int,
    machines_memory: Address,
    machines_shared: Address,
    machines_count: int,
    machines_size: int,
    buttons_data: Address,
    buttons_size: int,
    buttons_stride: int,
    buttons_is_signed: int,
    buttons_start: int,
    frames_data: Address,
    frames_size: int,
    frames_stride: int,
    frames_is_signed: int,
    frames_start: int,
    mask_data: Address,
    mask_size: int,
    mask_stride: int,
    mask_is_signed: int,
    mask_start: int,
    hold: int,
    draws: int,
    screens: Address,
    goal_address: int,
    goal_bits: int,
    goal_accepts: int,
    goal_values_data: Address,
    goal_values_size: int,
    goal_values_stride: int,
    goal_values_is_signed: int,
    goal_values_start: int,
    frames_run: Address,
    first_frame: int,
    end_frame: int,
    goes_on: int,
):
    step(
        first_ + wp.tid(),
        Machines(machines_memory, machines_shared, machines_count, machines_size),
        Column(buttons_data, buttons_size, buttons_stride, buttons_is_signed, buttons_start),
        Column(frames_data, frames_size, frames_stride, frames_is_signed, frames_start),
        Column(mask_data, mask_size, mask_stride, mask_is_signed, mask_start),
        hold,
        draws,
        screens,
        Goal(goal_address, goal_bits, goal_accepts),
        Column(goal_values_data, goal_values_size, goal_values_stride, goal_values_is_signed, goal_values_start),
        frames_run,
        first_frame,
        end_frame,
        goes_on,
    )
    leave_kernel()
