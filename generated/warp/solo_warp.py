# Generated from the spec by `gbx-codegen build`. Edit the spec and run that again.
"""The `warp` target. Memory is passed by address, so that no array's size limits a batch."""

import warp as wp

from . import choices

choices.MODULE_solo = True
wp.set_module_options({"mode": "release", "enable_backward": False, "fuse_fp": False, "max_unroll": 0})

from .constants import *
from .prelude import *
from .functions import *

choices.share_names(globals())


# ---- Entry points. Each runs threads from `first_` on.


@wp.kernel(launch_bounds=(128, 4), grid_stride=False)
def launch_read_bus(
    first_: int,
    machines_memory: Address,
    machines_shared: Address,
    machines_count: int,
    machines_size: int,
    span: Address,
    values: Address,
):
    read_bus(
        first_ + wp.tid(),
        Machines(machines_memory, machines_shared, machines_count, machines_size),
        span,
        values,
    )
    leave_kernel()


@wp.kernel(launch_bounds=(128, 4), grid_stride=False)
def launch_write_bus(
    first_: int,
    machines_memory: Address,
    machines_shared: Address,
    machines_count: int,
    machines_size: int,
    span: Address,
    values: Address,
):
    write_bus(
        first_ + wp.tid(),
        Machines(machines_memory, machines_shared, machines_count, machines_size),
        span,
        values,
    )
    leave_kernel()


@wp.kernel(launch_bounds=(128, 4), grid_stride=False)
def launch_change_buttons(
    first_: int,
    machines_memory: Address,
    machines_shared: Address,
    machines_count: int,
    machines_size: int,
    values: Address,
):
    change_buttons(
        first_ + wp.tid(),
        Machines(machines_memory, machines_shared, machines_count, machines_size),
        values,
    )
    leave_kernel()


@wp.kernel(launch_bounds=(128, 4), grid_stride=False)
def launch_before_frame(
    first_: int,
    machines_memory: Address,
    machines_shared: Address,
    machines_count: int,
    machines_size: int,
    turn_cells: Address,
    turn_goes_on: Address,
    turn_draws: Address,
    turn_skips: Address,
):
    before_frame(
        first_ + wp.tid(),
        Machines(machines_memory, machines_shared, machines_count, machines_size),
        Turn(turn_cells, turn_goes_on, turn_draws, turn_skips),
    )
    leave_kernel()


@wp.kernel(launch_bounds=(128, 4), grid_stride=False)
def launch_after_frame(
    first_: int,
    machines_memory: Address,
    machines_shared: Address,
    machines_count: int,
    machines_size: int,
    turn_cells: Address,
    turn_goes_on: Address,
    turn_draws: Address,
    turn_skips: Address,
    canvas_pairs: Address,
    canvas_shades: Address,
    canvas_inks: Address,
):
    after_frame(
        first_ + wp.tid(),
        Machines(machines_memory, machines_shared, machines_count, machines_size),
        Turn(turn_cells, turn_goes_on, turn_draws, turn_skips),
        Canvas(canvas_pairs, canvas_shades, canvas_inks),
    )
    leave_kernel()
