# Generated from the spec by `gbx-codegen build`. Edit the spec and run that again.
"""The `warp` target. Memory is passed by address, so that no array's size limits a batch."""

import warp as wp

from . import choices

choices.MODULE_access = True
wp.set_module_options({"mode": "release", "enable_backward": False, "fuse_fp": False, "max_unroll": 0})

from .constants import *
from .prelude import *
from .functions import *

choices.share_names(globals())


# ---- Entry points. Each runs threads from `first_` on.


@wp.kernel(launch_bounds=(128, 4), grid_stride=False)
def launch_claim_rows(
    first_: int,
    moves_length: int,
    moves_sources_data: Address,
    moves_sources_size: int,
    moves_sources_stride: int,
    moves_sources_is_signed: int,
    moves_sources_start: int,
    moves_source_rows: int,
    moves_targets_data: Address,
    moves_targets_size: int,
    moves_targets_stride: int,
    moves_targets_is_signed: int,
    moves_targets_start: int,
    moves_target_rows: int,
    moves_mask_data: Address,
    moves_mask_size: int,
    moves_mask_stride: int,
    moves_mask_is_signed: int,
    moves_mask_start: int,
    moves_first_source: int,
    sources: Address,
    claimed: Address,
):
    claim_rows(
        first_ + wp.tid(),
        Moves(moves_length, Column(moves_sources_data, moves_sources_size, moves_sources_stride, moves_sources_is_signed, moves_sources_start), moves_source_rows, Column(moves_targets_data, moves_targets_size, moves_targets_stride, moves_targets_is_signed, moves_targets_start), moves_target_rows, Column(moves_mask_data, moves_mask_size, moves_mask_stride, moves_mask_is_signed, moves_mask_start), moves_first_source),
        sources,
        claimed,
    )
    leave_kernel()


@wp.kernel(launch_bounds=(128, 4), grid_stride=False)
def launch_copy_machines(
    first_: int,
    source_memory: Address,
    source_shared: Address,
    source_count: int,
    source_size: int,
    target_memory: Address,
    target_shared: Address,
    target_count: int,
    target_size: int,
    moves_length: int,
    moves_sources_data: Address,
    moves_sources_size: int,
    moves_sources_stride: int,
    moves_sources_is_signed: int,
    moves_sources_start: int,
    moves_source_rows: int,
    moves_targets_data: Address,
    moves_targets_size: int,
    moves_targets_stride: int,
    moves_targets_is_signed: int,
    moves_targets_start: int,
    moves_target_rows: int,
    moves_mask_data: Address,
    moves_mask_size: int,
    moves_mask_stride: int,
    moves_mask_is_signed: int,
    moves_mask_start: int,
    moves_first_source: int,
    parts: int,
):
    copy_machines(
        first_ + wp.tid(),
        Machines(source_memory, source_shared, source_count, source_size),
        Machines(target_memory, target_shared, target_count, target_size),
        Moves(moves_length, Column(moves_sources_data, moves_sources_size, moves_sources_stride, moves_sources_is_signed, moves_sources_start), moves_source_rows, Column(moves_targets_data, moves_targets_size, moves_targets_stride, moves_targets_is_signed, moves_targets_start), moves_target_rows, Column(moves_mask_data, moves_mask_size, moves_mask_stride, moves_mask_is_signed, moves_mask_start), moves_first_source),
        parts,
    )
    leave_kernel()


@wp.kernel(launch_bounds=(128, 4), grid_stride=False)
def launch_copy_rows(
    first_: int,
    source: Address,
    target: Address,
    width: int,
    moves_length: int,
    moves_sources_data: Address,
    moves_sources_size: int,
    moves_sources_stride: int,
    moves_sources_is_signed: int,
    moves_sources_start: int,
    moves_source_rows: int,
    moves_targets_data: Address,
    moves_targets_size: int,
    moves_targets_stride: int,
    moves_targets_is_signed: int,
    moves_targets_start: int,
    moves_target_rows: int,
    moves_mask_data: Address,
    moves_mask_size: int,
    moves_mask_stride: int,
    moves_mask_is_signed: int,
    moves_mask_start: int,
    moves_first_source: int,
    parts: int,
):
    copy_rows(
        first_ + wp.tid(),
        source,
        target,
        width,
        Moves(moves_length, Column(moves_sources_data, moves_sources_size, moves_sources_stride, moves_sources_is_signed, moves_sources_start), moves_source_rows, Column(moves_targets_data, moves_targets_size, moves_targets_stride, moves_targets_is_signed, moves_targets_start), moves_target_rows, Column(moves_mask_data, moves_mask_size, moves_mask_stride, moves_mask_is_signed, moves_mask_start), moves_first_source),
        parts,
    )
    leave_kernel()


@wp.kernel(launch_bounds=(128, 4), grid_stride=False)
def launch_show_pictures(
    first_: int,
    machines_memory: Address,
    machines_shared: Address,
    machines_count: int,
    machines_size: int,
    moves_length: int,
    moves_sources_data: Address,
    moves_sources_size: int,
    moves_sources_stride: int,
    moves_sources_is_signed: int,
    moves_sources_start: int,
    moves_source_rows: int,
    moves_targets_data: Address,
    moves_targets_size: int,
    moves_targets_stride: int,
    moves_targets_is_signed: int,
    moves_targets_start: int,
    moves_target_rows: int,
    moves_mask_data: Address,
    moves_mask_size: int,
    moves_mask_stride: int,
    moves_mask_is_signed: int,
    moves_mask_start: int,
    moves_first_source: int,
    parts: int,
    screens: Address,
):
    show_pictures(
        first_ + wp.tid(),
        Machines(machines_memory, machines_shared, machines_count, machines_size),
        Moves(moves_length, Column(moves_sources_data, moves_sources_size, moves_sources_stride, moves_sources_is_signed, moves_sources_start), moves_source_rows, Column(moves_targets_data, moves_targets_size, moves_targets_stride, moves_targets_is_signed, moves_targets_start), moves_target_rows, Column(moves_mask_data, moves_mask_size, moves_mask_stride, moves_mask_is_signed, moves_mask_start), moves_first_source),
        parts,
        screens,
    )
    leave_kernel()


@wp.kernel(launch_bounds=(128, 4), grid_stride=False)
def launch_take_screens(
    first_: int,
    machines_memory: Address,
    machines_shared: Address,
    machines_count: int,
    machines_size: int,
    screens: Address,
):
    take_screens(
        first_ + wp.tid(),
        Machines(machines_memory, machines_shared, machines_count, machines_size),
        screens,
    )
    leave_kernel()


@wp.kernel(launch_bounds=(128, 4), grid_stride=False)
def launch_rebuild_scratch(
    first_: int,
    machines_memory: Address,
    machines_shared: Address,
    machines_count: int,
    machines_size: int,
):
    rebuild_scratch(
        first_ + wp.tid(),
        Machines(machines_memory, machines_shared, machines_count, machines_size),
    )
    leave_kernel()


@wp.kernel(launch_bounds=(128, 4), grid_stride=False)
def launch_load_battery(
    first_: int,
    saved_memory: Address,
    saved_shared: Address,
    saved_count: int,
    saved_size: int,
    machines_memory: Address,
    machines_shared: Address,
    machines_count: int,
    machines_size: int,
    mask_data: Address,
    mask_size: int,
    mask_stride: int,
    mask_is_signed: int,
    mask_start: int,
    with_clock: int,
):
    load_battery(
        first_ + wp.tid(),
        Machines(saved_memory, saved_shared, saved_count, saved_size),
        Machines(machines_memory, machines_shared, machines_count, machines_size),
        Column(mask_data, mask_size, mask_stride, mask_is_signed, mask_start),
        with_clock,
    )
    leave_kernel()


@wp.kernel(launch_bounds=(128, 4), grid_stride=False)
def launch_show_rgb(
    first_: int,
    machines_memory: Address,
    machines_shared: Address,
    machines_count: int,
    machines_size: int,
    screens: Address,
    parts: int,
    out: Address,
):
    show_rgb(
        first_ + wp.tid(),
        Machines(machines_memory, machines_shared, machines_count, machines_size),
        screens,
        parts,
        out,
    )
    leave_kernel()


@wp.kernel(launch_bounds=(128, 4), grid_stride=False)
def launch_read_block(
    first_: int,
    machines_memory: Address,
    machines_shared: Address,
    machines_count: int,
    machines_size: int,
    starts_data: Address,
    starts_size: int,
    starts_stride: int,
    starts_is_signed: int,
    starts_start: int,
    length: int,
    parts: int,
    out: Address,
):
    read_block(
        first_ + wp.tid(),
        Machines(machines_memory, machines_shared, machines_count, machines_size),
        Column(starts_data, starts_size, starts_stride, starts_is_signed, starts_start),
        length,
        parts,
        out,
    )
    leave_kernel()


@wp.kernel(launch_bounds=(128, 4), grid_stride=False)
def launch_read_places(
    first_: int,
    machines_memory: Address,
    machines_shared: Address,
    machines_count: int,
    machines_size: int,
    chosen_data: Address,
    chosen_size: int,
    chosen_stride: int,
    chosen_is_signed: int,
    chosen_start: int,
    places_data: Address,
    places_size: int,
    places_stride: int,
    places_is_signed: int,
    places_start: int,
    length: int,
    out: Address,
):
    read_places(
        first_ + wp.tid(),
        Machines(machines_memory, machines_shared, machines_count, machines_size),
        Column(chosen_data, chosen_size, chosen_stride, chosen_is_signed, chosen_start),
        Column(places_data, places_size, places_stride, places_is_signed, places_start),
        length,
        out,
    )
    leave_kernel()


@wp.kernel(launch_bounds=(128, 4), grid_stride=False)
def launch_write_block(
    first_: int,
    machines_memory: Address,
    machines_shared: Address,
    machines_count: int,
    machines_size: int,
    starts_data: Address,
    starts_size: int,
    starts_stride: int,
    starts_is_signed: int,
    starts_start: int,
    block_first_data: Address,
    block_first_size: int,
    block_first_stride: int,
    block_first_is_signed: int,
    block_first_start: int,
    block_length: int,
    block_spacing: int,
    mask_data: Address,
    mask_size: int,
    mask_stride: int,
    mask_is_signed: int,
    mask_start: int,
):
    write_block(
        first_ + wp.tid(),
        Machines(machines_memory, machines_shared, machines_count, machines_size),
        Column(starts_data, starts_size, starts_stride, starts_is_signed, starts_start),
        Block(Column(block_first_data, block_first_size, block_first_stride, block_first_is_signed, block_first_start), block_length, block_spacing),
        Column(mask_data, mask_size, mask_stride, mask_is_signed, mask_start),
    )
    leave_kernel()


@wp.kernel(launch_bounds=(128, 4), grid_stride=False)
def launch_pack_rows(
    first_: int,
    rows_first_data: Address,
    rows_first_size: int,
    rows_first_stride: int,
    rows_first_is_signed: int,
    rows_first_start: int,
    rows_length: int,
    rows_spacing: int,
    numbers: Address,
):
    pack_rows(
        first_ + wp.tid(),
        Block(Column(rows_first_data, rows_first_size, rows_first_stride, rows_first_is_signed, rows_first_start), rows_length, rows_spacing),
        numbers,
    )
    leave_kernel()


@wp.kernel(launch_bounds=(128, 4), grid_stride=False)
def launch_read_faults(
    first_: int,
    machines_memory: Address,
    machines_shared: Address,
    machines_count: int,
    machines_size: int,
    faults: Address,
):
    read_faults(
        first_ + wp.tid(),
        Machines(machines_memory, machines_shared, machines_count, machines_size),
        faults,
    )
    leave_kernel()


@wp.kernel(launch_bounds=(128, 4), grid_stride=False)
def launch_clear_hooks(
    first_: int,
    hook_count: int,
    hits: Address,
    totals: Address,
    overflows: Address,
):
    clear_hooks(
        first_ + wp.tid(),
        hook_count,
        hits,
        totals,
        overflows,
    )
    leave_kernel()


@wp.kernel(launch_bounds=(128, 4), grid_stride=False)
def launch_mark_rows(
    first_: int,
    indices_data: Address,
    indices_size: int,
    indices_stride: int,
    indices_is_signed: int,
    indices_start: int,
    rows: int,
    flags: Address,
):
    mark_rows(
        first_ + wp.tid(),
        Column(indices_data, indices_size, indices_stride, indices_is_signed, indices_start),
        rows,
        flags,
    )
    leave_kernel()


@wp.kernel(launch_bounds=(128, 4), grid_stride=False)
def launch_store_column(
    first_: int,
    values_data: Address,
    values_size: int,
    values_stride: int,
    values_is_signed: int,
    values_start: int,
    out: Address,
):
    store_column(
        first_ + wp.tid(),
        Column(values_data, values_size, values_stride, values_is_signed, values_start),
        out,
    )
    leave_kernel()


@wp.kernel(launch_bounds=(128, 4), grid_stride=False)
def launch_check_range(
    first_: int,
    block_first_data: Address,
    block_first_size: int,
    block_first_stride: int,
    block_first_is_signed: int,
    block_first_start: int,
    block_length: int,
    block_spacing: int,
    mask_data: Address,
    mask_size: int,
    mask_stride: int,
    mask_is_signed: int,
    mask_start: int,
    low: int,
    high: int,
    alarm_words: Address,
    alarm_number: int,
):
    check_range(
        first_ + wp.tid(),
        Block(Column(block_first_data, block_first_size, block_first_stride, block_first_is_signed, block_first_start), block_length, block_spacing),
        Column(mask_data, mask_size, mask_stride, mask_is_signed, mask_start),
        low,
        high,
        Alarm(alarm_words, alarm_number),
    )
    leave_kernel()


@wp.kernel(launch_bounds=(128, 4), grid_stride=False)
def launch_check_not_flags(
    first_: int,
    indices_data: Address,
    indices_size: int,
    indices_stride: int,
    indices_is_signed: int,
    indices_start: int,
    length: int,
    alarm_words: Address,
    alarm_number: int,
):
    check_not_flags(
        first_ + wp.tid(),
        Column(indices_data, indices_size, indices_stride, indices_is_signed, indices_start),
        length,
        Alarm(alarm_words, alarm_number),
    )
    leave_kernel()


@wp.kernel(launch_bounds=(128, 4), grid_stride=False)
def launch_get_register(
    first_: int,
    machines_memory: Address,
    machines_shared: Address,
    machines_count: int,
    machines_size: int,
    pair: int,
    shift: int,
    bits: int,
    out: Address,
):
    get_register(
        first_ + wp.tid(),
        Machines(machines_memory, machines_shared, machines_count, machines_size),
        pair,
        shift,
        bits,
        out,
    )
    leave_kernel()


@wp.kernel(launch_bounds=(128, 4), grid_stride=False)
def launch_set_register(
    first_: int,
    machines_memory: Address,
    machines_shared: Address,
    machines_count: int,
    machines_size: int,
    pair: int,
    shift: int,
    bits: int,
    values_data: Address,
    values_size: int,
    values_stride: int,
    values_is_signed: int,
    values_start: int,
    mask_data: Address,
    mask_size: int,
    mask_stride: int,
    mask_is_signed: int,
    mask_start: int,
):
    set_register(
        first_ + wp.tid(),
        Machines(machines_memory, machines_shared, machines_count, machines_size),
        pair,
        shift,
        bits,
        Column(values_data, values_size, values_stride, values_is_signed, values_start),
        Column(mask_data, mask_size, mask_stride, mask_is_signed, mask_start),
    )
    leave_kernel()
