# Generated from the spec by `gbx-codegen build`. Edit the spec and run that again.
"""The `warp` target. Memory is passed by address, so that no array's size limits a batch."""

import warp as wp

from . import choices

choices.MODULE_task = True
wp.set_module_options({"mode": "release", "enable_backward": False, "fuse_fp": False, "max_unroll": 0})

from .constants import *
from .prelude import *
from .functions import *

choices.share_names(globals())


# ---- Entry points. Each runs threads from `first_` on.


@wp.kernel(launch_bounds=(128, 4), grid_stride=False)
def launch_reseed(
    first_: int,
    chosen_data: Address,
    chosen_size: int,
    chosen_stride: int,
    chosen_is_signed: int,
    chosen_start: int,
    seeds: Address,
    seeded: Address,
    counters: Address,
):
    reseed(
        first_ + wp.tid(),
        Column(chosen_data, chosen_size, chosen_stride, chosen_is_signed, chosen_start),
        seeds,
        seeded,
        counters,
    )
    leave_kernel()


@wp.kernel(launch_bounds=(128, 4), grid_stride=False)
def launch_choose_buttons(
    first_: int,
    actions_data: Address,
    actions_size: int,
    actions_stride: int,
    actions_is_signed: int,
    actions_start: int,
    mask_data: Address,
    mask_size: int,
    mask_stride: int,
    mask_is_signed: int,
    mask_start: int,
    program_code: Address,
    program_constants: Address,
    program_length: int,
    program_stacks: Address,
    program_stack_depth: int,
    program_values: Address,
    program_slots: int,
    program_tables_words: Address,
    program_tables_floats: Address,
    program_tables_width: int,
    program_tables_plans: Address,
    program_tables_floors: Address,
    program_tables_powers: Address,
    program_tables_length: int,
    program_tables_taken: Address,
    program_tables_taken_width: int,
    program_tables_carried: Address,
    program_tables_alarms: Address,
    program_results: Address,
    program_result_count: int,
    program_traps: Address,
    program_trap_width: int,
    program_trap_count: int,
    rules_action_table: Address,
    rules_action_count: int,
    rules_stickiness: wp.float64,
    rules_max_steps: int,
    rules_start_count: int,
    rules_action_slot: int,
    rules_kept_slots: Address,
    rules_autoreset: int,
    episodes_counters: Address,
    episodes_pressed: Address,
    episodes_ended: Address,
    episodes_is_over: Address,
    episodes_chosen: Address,
    episodes_running: Address,
    episodes_restarting: Address,
    episodes_start_rows: Address,
    episodes_notes_is_wanted: Address,
    episodes_notes_ints: Address,
    episodes_notes_floats: Address,
    episodes_notes_words: Address,
):
    choose_buttons(
        first_ + wp.tid(),
        Column(actions_data, actions_size, actions_stride, actions_is_signed, actions_start),
        Column(mask_data, mask_size, mask_stride, mask_is_signed, mask_start),
        Program(program_code, program_constants, program_length, program_stacks, program_stack_depth, program_values, program_slots, Tables(program_tables_words, program_tables_floats, program_tables_width, program_tables_plans, program_tables_floors, program_tables_powers, program_tables_length, program_tables_taken, program_tables_taken_width, program_tables_carried, program_tables_alarms), program_results, program_result_count, program_traps, program_trap_width, program_trap_count),
        Rules(rules_action_table, rules_action_count, rules_stickiness, rules_max_steps, rules_start_count, rules_action_slot, rules_kept_slots, rules_autoreset),
        Episodes(episodes_counters, episodes_pressed, episodes_ended, episodes_is_over, episodes_chosen, episodes_running, episodes_restarting, episodes_start_rows, Notes(episodes_notes_is_wanted, episodes_notes_ints, episodes_notes_floats, episodes_notes_words)),
    )
    leave_kernel()


@wp.kernel(launch_bounds=(128, 4), grid_stride=False)
def launch_judge_step(
    first_: int,
    machines_memory: Address,
    machines_shared: Address,
    machines_count: int,
    machines_size: int,
    program_code: Address,
    program_constants: Address,
    program_length: int,
    program_stacks: Address,
    program_stack_depth: int,
    program_values: Address,
    program_slots: int,
    program_tables_words: Address,
    program_tables_floats: Address,
    program_tables_width: int,
    program_tables_plans: Address,
    program_tables_floors: Address,
    program_tables_powers: Address,
    program_tables_length: int,
    program_tables_taken: Address,
    program_tables_taken_width: int,
    program_tables_carried: Address,
    program_tables_alarms: Address,
    program_results: Address,
    program_result_count: int,
    program_traps: Address,
    program_trap_width: int,
    program_trap_count: int,
    rules_action_table: Address,
    rules_action_count: int,
    rules_stickiness: wp.float64,
    rules_max_steps: int,
    rules_start_count: int,
    rules_action_slot: int,
    rules_kept_slots: Address,
    rules_autoreset: int,
    episodes_counters: Address,
    episodes_pressed: Address,
    episodes_ended: Address,
    episodes_is_over: Address,
    episodes_chosen: Address,
    episodes_running: Address,
    episodes_restarting: Address,
    episodes_start_rows: Address,
    episodes_notes_is_wanted: Address,
    episodes_notes_ints: Address,
    episodes_notes_floats: Address,
    episodes_notes_words: Address,
    report_reward: Address,
    report_terminated: Address,
    report_truncated: Address,
    report_fault: Address,
    report_episode_return: Address,
    report_episode_length: Address,
    report_variables: Address,
    report_terms: Address,
    report_variable_slots: Address,
    report_variable_count: int,
    report_first_term: int,
    report_term_count: int,
):
    judge_step(
        first_ + wp.tid(),
        Machines(machines_memory, machines_shared, machines_count, machines_size),
        Program(program_code, program_constants, program_length, program_stacks, program_stack_depth, program_values, program_slots, Tables(program_tables_words, program_tables_floats, program_tables_width, program_tables_plans, program_tables_floors, program_tables_powers, program_tables_length, program_tables_taken, program_tables_taken_width, program_tables_carried, program_tables_alarms), program_results, program_result_count, program_traps, program_trap_width, program_trap_count),
        Rules(rules_action_table, rules_action_count, rules_stickiness, rules_max_steps, rules_start_count, rules_action_slot, rules_kept_slots, rules_autoreset),
        Episodes(episodes_counters, episodes_pressed, episodes_ended, episodes_is_over, episodes_chosen, episodes_running, episodes_restarting, episodes_start_rows, Notes(episodes_notes_is_wanted, episodes_notes_ints, episodes_notes_floats, episodes_notes_words)),
        Report(report_reward, report_terminated, report_truncated, report_fault, report_episode_return, report_episode_length, report_variables, report_terms, report_variable_slots, report_variable_count, report_first_term, report_term_count),
    )
    leave_kernel()


@wp.kernel(launch_bounds=(128, 4), grid_stride=False)
def launch_choose_resets(
    first_: int,
    chosen_data: Address,
    chosen_size: int,
    chosen_stride: int,
    chosen_is_signed: int,
    chosen_start: int,
    seeds: Address,
    seeded: Address,
    program_code: Address,
    program_constants: Address,
    program_length: int,
    program_stacks: Address,
    program_stack_depth: int,
    program_values: Address,
    program_slots: int,
    program_tables_words: Address,
    program_tables_floats: Address,
    program_tables_width: int,
    program_tables_plans: Address,
    program_tables_floors: Address,
    program_tables_powers: Address,
    program_tables_length: int,
    program_tables_taken: Address,
    program_tables_taken_width: int,
    program_tables_carried: Address,
    program_tables_alarms: Address,
    program_results: Address,
    program_result_count: int,
    program_traps: Address,
    program_trap_width: int,
    program_trap_count: int,
    rules_action_table: Address,
    rules_action_count: int,
    rules_stickiness: wp.float64,
    rules_max_steps: int,
    rules_start_count: int,
    rules_action_slot: int,
    rules_kept_slots: Address,
    rules_autoreset: int,
    episodes_counters: Address,
    episodes_pressed: Address,
    episodes_ended: Address,
    episodes_is_over: Address,
    episodes_chosen: Address,
    episodes_running: Address,
    episodes_restarting: Address,
    episodes_start_rows: Address,
    episodes_notes_is_wanted: Address,
    episodes_notes_ints: Address,
    episodes_notes_floats: Address,
    episodes_notes_words: Address,
):
    choose_resets(
        first_ + wp.tid(),
        Column(chosen_data, chosen_size, chosen_stride, chosen_is_signed, chosen_start),
        seeds,
        seeded,
        Program(program_code, program_constants, program_length, program_stacks, program_stack_depth, program_values, program_slots, Tables(program_tables_words, program_tables_floats, program_tables_width, program_tables_plans, program_tables_floors, program_tables_powers, program_tables_length, program_tables_taken, program_tables_taken_width, program_tables_carried, program_tables_alarms), program_results, program_result_count, program_traps, program_trap_width, program_trap_count),
        Rules(rules_action_table, rules_action_count, rules_stickiness, rules_max_steps, rules_start_count, rules_action_slot, rules_kept_slots, rules_autoreset),
        Episodes(episodes_counters, episodes_pressed, episodes_ended, episodes_is_over, episodes_chosen, episodes_running, episodes_restarting, episodes_start_rows, Notes(episodes_notes_is_wanted, episodes_notes_ints, episodes_notes_floats, episodes_notes_words)),
    )
    leave_kernel()


@wp.kernel(launch_bounds=(128, 4), grid_stride=False)
def launch_begin_episode(
    first_: int,
    machines_memory: Address,
    machines_shared: Address,
    machines_count: int,
    machines_size: int,
    program_code: Address,
    program_constants: Address,
    program_length: int,
    program_stacks: Address,
    program_stack_depth: int,
    program_values: Address,
    program_slots: int,
    program_tables_words: Address,
    program_tables_floats: Address,
    program_tables_width: int,
    program_tables_plans: Address,
    program_tables_floors: Address,
    program_tables_powers: Address,
    program_tables_length: int,
    program_tables_taken: Address,
    program_tables_taken_width: int,
    program_tables_carried: Address,
    program_tables_alarms: Address,
    program_results: Address,
    program_result_count: int,
    program_traps: Address,
    program_trap_width: int,
    program_trap_count: int,
    rules_action_table: Address,
    rules_action_count: int,
    rules_stickiness: wp.float64,
    rules_max_steps: int,
    rules_start_count: int,
    rules_action_slot: int,
    rules_kept_slots: Address,
    rules_autoreset: int,
    episodes_counters: Address,
    episodes_pressed: Address,
    episodes_ended: Address,
    episodes_is_over: Address,
    episodes_chosen: Address,
    episodes_running: Address,
    episodes_restarting: Address,
    episodes_start_rows: Address,
    episodes_notes_is_wanted: Address,
    episodes_notes_ints: Address,
    episodes_notes_floats: Address,
    episodes_notes_words: Address,
    report_reward: Address,
    report_terminated: Address,
    report_truncated: Address,
    report_fault: Address,
    report_episode_return: Address,
    report_episode_length: Address,
    report_variables: Address,
    report_terms: Address,
    report_variable_slots: Address,
    report_variable_count: int,
    report_first_term: int,
    report_term_count: int,
    reporting: int,
):
    begin_episode(
        first_ + wp.tid(),
        Machines(machines_memory, machines_shared, machines_count, machines_size),
        Program(program_code, program_constants, program_length, program_stacks, program_stack_depth, program_values, program_slots, Tables(program_tables_words, program_tables_floats, program_tables_width, program_tables_plans, program_tables_floors, program_tables_powers, program_tables_length, program_tables_taken, program_tables_taken_width, program_tables_carried, program_tables_alarms), program_results, program_result_count, program_traps, program_trap_width, program_trap_count),
        Rules(rules_action_table, rules_action_count, rules_stickiness, rules_max_steps, rules_start_count, rules_action_slot, rules_kept_slots, rules_autoreset),
        Episodes(episodes_counters, episodes_pressed, episodes_ended, episodes_is_over, episodes_chosen, episodes_running, episodes_restarting, episodes_start_rows, Notes(episodes_notes_is_wanted, episodes_notes_ints, episodes_notes_floats, episodes_notes_words)),
        Report(report_reward, report_terminated, report_truncated, report_fault, report_episode_return, report_episode_length, report_variables, report_terms, report_variable_slots, report_variable_count, report_first_term, report_term_count),
        reporting,
    )
    leave_kernel()


@wp.kernel(launch_bounds=(128, 4), grid_stride=False)
def launch_note_endings(
    first_: int,
    episodes_counters: Address,
    episodes_pressed: Address,
    episodes_ended: Address,
    episodes_is_over: Address,
    episodes_chosen: Address,
    episodes_running: Address,
    episodes_restarting: Address,
    episodes_start_rows: Address,
    episodes_notes_is_wanted: Address,
    episodes_notes_ints: Address,
    episodes_notes_floats: Address,
    episodes_notes_words: Address,
):
    note_endings(
        first_ + wp.tid(),
        Episodes(episodes_counters, episodes_pressed, episodes_ended, episodes_is_over, episodes_chosen, episodes_running, episodes_restarting, episodes_start_rows, Notes(episodes_notes_is_wanted, episodes_notes_ints, episodes_notes_floats, episodes_notes_words)),
    )
    leave_kernel()


@wp.kernel(launch_bounds=(128, 4), grid_stride=False)
def launch_cue_sequence(
    first_: int,
    program_code: Address,
    program_constants: Address,
    program_length: int,
    program_stacks: Address,
    program_stack_depth: int,
    program_values: Address,
    program_slots: int,
    program_tables_words: Address,
    program_tables_floats: Address,
    program_tables_width: int,
    program_tables_plans: Address,
    program_tables_floors: Address,
    program_tables_powers: Address,
    program_tables_length: int,
    program_tables_taken: Address,
    program_tables_taken_width: int,
    program_tables_carried: Address,
    program_tables_alarms: Address,
    program_results: Address,
    program_result_count: int,
    program_traps: Address,
    program_trap_width: int,
    program_trap_count: int,
    slot: int,
    running: Address,
    cues_plans: Address,
    cues_stages: int,
    cues_buttons: Address,
    cues_moving: Address,
    cues_machines: int,
):
    cue_sequence(
        first_ + wp.tid(),
        Program(program_code, program_constants, program_length, program_stacks, program_stack_depth, program_values, program_slots, Tables(program_tables_words, program_tables_floats, program_tables_width, program_tables_plans, program_tables_floors, program_tables_powers, program_tables_length, program_tables_taken, program_tables_taken_width, program_tables_carried, program_tables_alarms), program_results, program_result_count, program_traps, program_trap_width, program_trap_count),
        slot,
        running,
        Cues(cues_plans, cues_stages, cues_buttons, cues_moving, cues_machines),
    )
    leave_kernel()


@wp.kernel(launch_bounds=(128, 4), grid_stride=False)
def launch_follow_rules(
    first_: int,
    machines_memory: Address,
    machines_shared: Address,
    machines_count: int,
    machines_size: int,
    program_code: Address,
    program_constants: Address,
    program_length: int,
    program_stacks: Address,
    program_stack_depth: int,
    program_values: Address,
    program_slots: int,
    program_tables_words: Address,
    program_tables_floats: Address,
    program_tables_width: int,
    program_tables_plans: Address,
    program_tables_floors: Address,
    program_tables_powers: Address,
    program_tables_length: int,
    program_tables_taken: Address,
    program_tables_taken_width: int,
    program_tables_carried: Address,
    program_tables_alarms: Address,
    program_results: Address,
    program_result_count: int,
    program_traps: Address,
    program_trap_width: int,
    program_trap_count: int,
    among: Address,
    slot: int,
    pressing: Address,
):
    follow_rules(
        first_ + wp.tid(),
        Machines(machines_memory, machines_shared, machines_count, machines_size),
        Program(program_code, program_constants, program_length, program_stacks, program_stack_depth, program_values, program_slots, Tables(program_tables_words, program_tables_floats, program_tables_width, program_tables_plans, program_tables_floors, program_tables_powers, program_tables_length, program_tables_taken, program_tables_taken_width, program_tables_carried, program_tables_alarms), program_results, program_result_count, program_traps, program_trap_width, program_trap_count),
        among,
        slot,
        pressing,
    )
    leave_kernel()


@wp.kernel(launch_bounds=(128, 4), grid_stride=False)
def launch_visit_earlier_hits(
    first_: int,
    machines_memory: Address,
    machines_shared: Address,
    machines_count: int,
    machines_size: int,
    program_code: Address,
    program_constants: Address,
    program_length: int,
    program_stacks: Address,
    program_stack_depth: int,
    program_values: Address,
    program_slots: int,
    program_tables_words: Address,
    program_tables_floats: Address,
    program_tables_width: int,
    program_tables_plans: Address,
    program_tables_floors: Address,
    program_tables_powers: Address,
    program_tables_length: int,
    program_tables_taken: Address,
    program_tables_taken_width: int,
    program_tables_carried: Address,
    program_tables_alarms: Address,
    program_results: Address,
    program_result_count: int,
    program_traps: Address,
    program_trap_width: int,
    program_trap_count: int,
    number: int,
    logged_log: Address,
    logged_trap: int,
    logged_first: int,
    logged_end: int,
    logged_lost_words: Address,
    logged_lost_number: int,
    running: Address,
):
    visit_earlier_hits(
        first_ + wp.tid(),
        Machines(machines_memory, machines_shared, machines_count, machines_size),
        Program(program_code, program_constants, program_length, program_stacks, program_stack_depth, program_values, program_slots, Tables(program_tables_words, program_tables_floats, program_tables_width, program_tables_plans, program_tables_floors, program_tables_powers, program_tables_length, program_tables_taken, program_tables_taken_width, program_tables_carried, program_tables_alarms), program_results, program_result_count, program_traps, program_trap_width, program_trap_count),
        number,
        Logged(logged_log, logged_trap, logged_first, logged_end, Alarm(logged_lost_words, logged_lost_number)),
        running,
    )
    leave_kernel()


@wp.kernel(launch_bounds=(128, 4), grid_stride=False)
def launch_log_latest_hit(
    first_: int,
    program_code: Address,
    program_constants: Address,
    program_length: int,
    program_stacks: Address,
    program_stack_depth: int,
    program_values: Address,
    program_slots: int,
    program_tables_words: Address,
    program_tables_floats: Address,
    program_tables_width: int,
    program_tables_plans: Address,
    program_tables_floors: Address,
    program_tables_powers: Address,
    program_tables_length: int,
    program_tables_taken: Address,
    program_tables_taken_width: int,
    program_tables_carried: Address,
    program_tables_alarms: Address,
    program_results: Address,
    program_result_count: int,
    program_traps: Address,
    program_trap_width: int,
    program_trap_count: int,
    logged_log: Address,
    logged_trap: int,
    logged_first: int,
    logged_end: int,
    logged_lost_words: Address,
    logged_lost_number: int,
    chosen: Address,
):
    log_latest_hit(
        first_ + wp.tid(),
        Program(program_code, program_constants, program_length, program_stacks, program_stack_depth, program_values, program_slots, Tables(program_tables_words, program_tables_floats, program_tables_width, program_tables_plans, program_tables_floors, program_tables_powers, program_tables_length, program_tables_taken, program_tables_taken_width, program_tables_carried, program_tables_alarms), program_results, program_result_count, program_traps, program_trap_width, program_trap_count),
        Logged(logged_log, logged_trap, logged_first, logged_end, Alarm(logged_lost_words, logged_lost_number)),
        chosen,
    )
    leave_kernel()


@wp.kernel(launch_bounds=(128, 4), grid_stride=False)
def launch_observe_pixels(
    first_: int,
    machines_memory: Address,
    machines_shared: Address,
    machines_count: int,
    machines_size: int,
    screens: Address,
    frames_pixels: Address,
    frames_kind: int,
    frames_depth: int,
    frames_height: int,
    frames_width: int,
    share_chosen: Address,
    share_parts: int,
    share_fresh: int,
):
    observe_pixels(
        first_ + wp.tid(),
        Machines(machines_memory, machines_shared, machines_count, machines_size),
        screens,
        Frames(frames_pixels, frames_kind, frames_depth, frames_height, frames_width),
        Share(share_chosen, share_parts, share_fresh),
    )
    leave_kernel()


@wp.kernel(launch_bounds=(128, 4), grid_stride=False)
def launch_observe_features(
    first_: int,
    program_code: Address,
    program_constants: Address,
    program_length: int,
    program_stacks: Address,
    program_stack_depth: int,
    program_values: Address,
    program_slots: int,
    program_tables_words: Address,
    program_tables_floats: Address,
    program_tables_width: int,
    program_tables_plans: Address,
    program_tables_floors: Address,
    program_tables_powers: Address,
    program_tables_length: int,
    program_tables_taken: Address,
    program_tables_taken_width: int,
    program_tables_carried: Address,
    program_tables_alarms: Address,
    program_results: Address,
    program_result_count: int,
    program_traps: Address,
    program_trap_width: int,
    program_trap_count: int,
    slot: int,
    width: int,
    out: Address,
    share_chosen: Address,
    share_parts: int,
    share_fresh: int,
):
    observe_features(
        first_ + wp.tid(),
        Program(program_code, program_constants, program_length, program_stacks, program_stack_depth, program_values, program_slots, Tables(program_tables_words, program_tables_floats, program_tables_width, program_tables_plans, program_tables_floors, program_tables_powers, program_tables_length, program_tables_taken, program_tables_taken_width, program_tables_carried, program_tables_alarms), program_results, program_result_count, program_traps, program_trap_width, program_trap_count),
        slot,
        width,
        out,
        Share(share_chosen, share_parts, share_fresh),
    )
    leave_kernel()


@wp.kernel(launch_bounds=(128, 4), grid_stride=False)
def launch_observe_ram(
    first_: int,
    machines_memory: Address,
    machines_shared: Address,
    machines_count: int,
    machines_size: int,
    place: int,
    width: int,
    out: Address,
    share_chosen: Address,
    share_parts: int,
    share_fresh: int,
):
    observe_ram(
        first_ + wp.tid(),
        Machines(machines_memory, machines_shared, machines_count, machines_size),
        place,
        width,
        out,
        Share(share_chosen, share_parts, share_fresh),
    )
    leave_kernel()


@wp.kernel(launch_bounds=(128, 4), grid_stride=False)
def launch_remember_pictures(
    first_: int,
    machines_memory: Address,
    machines_shared: Address,
    machines_count: int,
    machines_size: int,
    earlier: Address,
    share_chosen: Address,
    share_parts: int,
    share_fresh: int,
):
    remember_pictures(
        first_ + wp.tid(),
        Machines(machines_memory, machines_shared, machines_count, machines_size),
        earlier,
        Share(share_chosen, share_parts, share_fresh),
    )
    leave_kernel()


@wp.kernel(launch_bounds=(128, 4), grid_stride=False)
def launch_pool_pictures(
    first_: int,
    machines_memory: Address,
    machines_shared: Address,
    machines_count: int,
    machines_size: int,
    earlier: Address,
    keeps_darker: int,
    screens: Address,
    share_chosen: Address,
    share_parts: int,
    share_fresh: int,
):
    pool_pictures(
        first_ + wp.tid(),
        Machines(machines_memory, machines_shared, machines_count, machines_size),
        earlier,
        keeps_darker,
        screens,
        Share(share_chosen, share_parts, share_fresh),
    )
    leave_kernel()


@wp.kernel(launch_bounds=(128, 4), grid_stride=False)
def launch_observe_resized(
    first_: int,
    screens: Address,
    resized_pixels: Address,
    resized_depth: int,
    resized_lines_size: int,
    resized_lines_starts: Address,
    resized_lines_weights: Address,
    resized_lines_taps: int,
    resized_columns_size: int,
    resized_columns_starts: Address,
    resized_columns_weights: Address,
    resized_columns_taps: int,
    share_chosen: Address,
    share_parts: int,
    share_fresh: int,
):
    observe_resized(
        first_ + wp.tid(),
        screens,
        Resized(resized_pixels, resized_depth, Axis(resized_lines_size, resized_lines_starts, resized_lines_weights, resized_lines_taps), Axis(resized_columns_size, resized_columns_starts, resized_columns_weights, resized_columns_taps)),
        Share(share_chosen, share_parts, share_fresh),
    )
    leave_kernel()


@wp.kernel(launch_bounds=(128, 4), grid_stride=False)
def launch_choose_none(
    first_: int,
    chosen: Address,
):
    choose_none(
        first_ + wp.tid(),
        chosen,
    )
    leave_kernel()


@wp.kernel(launch_bounds=(128, 4), grid_stride=False)
def launch_resume_episode(
    first_: int,
    machines_memory: Address,
    machines_shared: Address,
    machines_count: int,
    machines_size: int,
    program_code: Address,
    program_constants: Address,
    program_length: int,
    program_stacks: Address,
    program_stack_depth: int,
    program_values: Address,
    program_slots: int,
    program_tables_words: Address,
    program_tables_floats: Address,
    program_tables_width: int,
    program_tables_plans: Address,
    program_tables_floors: Address,
    program_tables_powers: Address,
    program_tables_length: int,
    program_tables_taken: Address,
    program_tables_taken_width: int,
    program_tables_carried: Address,
    program_tables_alarms: Address,
    program_results: Address,
    program_result_count: int,
    program_traps: Address,
    program_trap_width: int,
    program_trap_count: int,
    saved_values: Address,
    saved_slots: int,
    saved_rows: Address,
    saved_places: Address,
    saved_tables: Address,
    saved_table_width: int,
    saved_table_starts: Address,
    saved_traps: Address,
    saved_trap_width: int,
    saved_cells: Address,
    chosen: Address,
):
    resume_episode(
        first_ + wp.tid(),
        Machines(machines_memory, machines_shared, machines_count, machines_size),
        Program(program_code, program_constants, program_length, program_stacks, program_stack_depth, program_values, program_slots, Tables(program_tables_words, program_tables_floats, program_tables_width, program_tables_plans, program_tables_floors, program_tables_powers, program_tables_length, program_tables_taken, program_tables_taken_width, program_tables_carried, program_tables_alarms), program_results, program_result_count, program_traps, program_trap_width, program_trap_count),
        Saved(saved_values, saved_slots, saved_rows, saved_places, saved_tables, saved_table_width, saved_table_starts, saved_traps, saved_trap_width, saved_cells),
        chosen,
    )
    leave_kernel()


@wp.kernel(launch_bounds=(128, 4), grid_stride=False)
def launch_choose_machines(
    first_: int,
    mask_data: Address,
    mask_size: int,
    mask_stride: int,
    mask_is_signed: int,
    mask_start: int,
    chosen: Address,
):
    choose_machines(
        first_ + wp.tid(),
        Column(mask_data, mask_size, mask_stride, mask_is_signed, mask_start),
        chosen,
    )
    leave_kernel()


@wp.kernel(launch_bounds=(128, 4), grid_stride=False)
def launch_evaluate_again(
    first_: int,
    machines_memory: Address,
    machines_shared: Address,
    machines_count: int,
    machines_size: int,
    program_code: Address,
    program_constants: Address,
    program_length: int,
    program_stacks: Address,
    program_stack_depth: int,
    program_values: Address,
    program_slots: int,
    program_tables_words: Address,
    program_tables_floats: Address,
    program_tables_width: int,
    program_tables_plans: Address,
    program_tables_floors: Address,
    program_tables_powers: Address,
    program_tables_length: int,
    program_tables_taken: Address,
    program_tables_taken_width: int,
    program_tables_carried: Address,
    program_tables_alarms: Address,
    program_results: Address,
    program_result_count: int,
    program_traps: Address,
    program_trap_width: int,
    program_trap_count: int,
    actual: Address,
    chosen: Address,
):
    evaluate_again(
        first_ + wp.tid(),
        Machines(machines_memory, machines_shared, machines_count, machines_size),
        Program(program_code, program_constants, program_length, program_stacks, program_stack_depth, program_values, program_slots, Tables(program_tables_words, program_tables_floats, program_tables_width, program_tables_plans, program_tables_floors, program_tables_powers, program_tables_length, program_tables_taken, program_tables_taken_width, program_tables_carried, program_tables_alarms), program_results, program_result_count, program_traps, program_trap_width, program_trap_count),
        actual,
        chosen,
    )
    leave_kernel()


@wp.kernel(launch_bounds=(128, 4), grid_stride=False)
def launch_observe_tiles(
    first_: int,
    machines_memory: Address,
    machines_shared: Address,
    machines_count: int,
    machines_size: int,
    area_left: int,
    area_top: int,
    area_width: int,
    area_height: int,
    area_follows_scroll: int,
    area_of_window: int,
    area_mapping: Address,
    area_sprite_offset: int,
    out: Address,
    share_chosen: Address,
    share_parts: int,
    share_fresh: int,
):
    observe_tiles(
        first_ + wp.tid(),
        Machines(machines_memory, machines_shared, machines_count, machines_size),
        TileArea(area_left, area_top, area_width, area_height, area_follows_scroll, area_of_window, area_mapping, area_sprite_offset),
        out,
        Share(share_chosen, share_parts, share_fresh),
    )
    leave_kernel()


@wp.kernel(launch_bounds=(128, 4), grid_stride=False)
def launch_read_tile_map(
    first_: int,
    machines_memory: Address,
    machines_shared: Address,
    machines_count: int,
    machines_size: int,
    of_window: int,
    out: Address,
):
    read_tile_map(
        first_ + wp.tid(),
        Machines(machines_memory, machines_shared, machines_count, machines_size),
        of_window,
        out,
    )
    leave_kernel()


@wp.kernel(launch_bounds=(128, 4), grid_stride=False)
def launch_observe_sprites(
    first_: int,
    machines_memory: Address,
    machines_shared: Address,
    machines_count: int,
    machines_size: int,
    out: Address,
    share_chosen: Address,
    share_parts: int,
    share_fresh: int,
):
    observe_sprites(
        first_ + wp.tid(),
        Machines(machines_memory, machines_shared, machines_count, machines_size),
        out,
        Share(share_chosen, share_parts, share_fresh),
    )
    leave_kernel()


@wp.kernel(launch_bounds=(128, 4), grid_stride=False)
def launch_observe_bits(
    first_: int,
    machines_memory: Address,
    machines_shared: Address,
    machines_count: int,
    machines_size: int,
    place: int,
    length: int,
    out: Address,
    share_chosen: Address,
    share_parts: int,
    share_fresh: int,
):
    observe_bits(
        first_ + wp.tid(),
        Machines(machines_memory, machines_shared, machines_count, machines_size),
        place,
        length,
        out,
        Share(share_chosen, share_parts, share_fresh),
    )
    leave_kernel()


@wp.kernel(launch_bounds=(128, 4), grid_stride=False)
def launch_observe_visits(
    first_: int,
    program_code: Address,
    program_constants: Address,
    program_length: int,
    program_stacks: Address,
    program_stack_depth: int,
    program_values: Address,
    program_slots: int,
    program_tables_words: Address,
    program_tables_floats: Address,
    program_tables_width: int,
    program_tables_plans: Address,
    program_tables_floors: Address,
    program_tables_powers: Address,
    program_tables_length: int,
    program_tables_taken: Address,
    program_tables_taken_width: int,
    program_tables_carried: Address,
    program_tables_alarms: Address,
    program_results: Address,
    program_result_count: int,
    program_traps: Address,
    program_trap_width: int,
    program_trap_count: int,
    near_table: int,
    near_slots: Address,
    near_slot_count: int,
    near_across: int,
    near_down: int,
    near_height: int,
    near_width: int,
    near_scale: int,
    out: Address,
    share_chosen: Address,
    share_parts: int,
    share_fresh: int,
):
    observe_visits(
        first_ + wp.tid(),
        Program(program_code, program_constants, program_length, program_stacks, program_stack_depth, program_values, program_slots, Tables(program_tables_words, program_tables_floats, program_tables_width, program_tables_plans, program_tables_floors, program_tables_powers, program_tables_length, program_tables_taken, program_tables_taken_width, program_tables_carried, program_tables_alarms), program_results, program_result_count, program_traps, program_trap_width, program_trap_count),
        Surroundings(near_table, near_slots, near_slot_count, near_across, near_down, near_height, near_width, near_scale),
        out,
        Share(share_chosen, share_parts, share_fresh),
    )
    leave_kernel()


@wp.kernel(launch_bounds=(128, 4), grid_stride=False)
def launch_observe_actions(
    first_: int,
    program_code: Address,
    program_constants: Address,
    program_length: int,
    program_stacks: Address,
    program_stack_depth: int,
    program_values: Address,
    program_slots: int,
    program_tables_words: Address,
    program_tables_floats: Address,
    program_tables_width: int,
    program_tables_plans: Address,
    program_tables_floors: Address,
    program_tables_powers: Address,
    program_tables_length: int,
    program_tables_taken: Address,
    program_tables_taken_width: int,
    program_tables_carried: Address,
    program_tables_alarms: Address,
    program_results: Address,
    program_result_count: int,
    program_traps: Address,
    program_trap_width: int,
    program_trap_count: int,
    slot: int,
    length: int,
    out: Address,
    share_chosen: Address,
    share_parts: int,
    share_fresh: int,
):
    observe_actions(
        first_ + wp.tid(),
        Program(program_code, program_constants, program_length, program_stacks, program_stack_depth, program_values, program_slots, Tables(program_tables_words, program_tables_floats, program_tables_width, program_tables_plans, program_tables_floors, program_tables_powers, program_tables_length, program_tables_taken, program_tables_taken_width, program_tables_carried, program_tables_alarms), program_results, program_result_count, program_traps, program_trap_width, program_trap_count),
        slot,
        length,
        out,
        Share(share_chosen, share_parts, share_fresh),
    )
    leave_kernel()
