// Generated from the spec by `gbx-codegen build`. Edit the spec and run that again.
// The `cupy` target: CUDA C++ with no system headers, for NVRTC or nvcc, with --fmad=false.

#include "cuda_marks.h"
#define GBX_ONE_MACHINE_A_LANE 0

#define MODEL_dmg !(MODEL_cgb)  // compile with -D and another's name to choose it
#define MODULE_task 1

#ifndef GBX_INTERLEAVED
#define GBX_INTERLEAVED 1
#endif
#ifndef GBX_FLAT_BUS
#define GBX_FLAT_BUS 0
#endif

namespace gbx {

constexpr bool INTERLEAVED = GBX_INTERLEAVED;
constexpr bool FLAT_BUS = GBX_FLAT_BUS;

#include "../cxx/builtins.h"

#include "../cxx/offsets.h"

#include "cuda_memory.h"

#include "cuda_lanes.h"

#include "../cxx/state.h"
#include "../cxx/constants.h"
#include "../cxx/records.h"
#include "../cxx/prototypes.h"
#include "../cxx/functions.h"

}  // namespace gbx

using namespace gbx;

// ---- Entry points. Each runs threads 0 up to `threads_`.
#ifndef GBX_EMBEDDED

extern "C" __global__ void GBX_MOST_REGISTERS(128) launch_reseed(
    int threads_,
    u8* chosen_data,
    int chosen_size,
    int chosen_stride,
    int chosen_is_signed,
    int chosen_start,
    u64* seeds,
    u8* seeded,
    u64* counters) {
    u32 thread_ = blockIdx.x * blockDim.x + threadIdx.x;
    if (thread_ < u32(threads_)) {
        gbx::reseed(
            int(thread_),
            Column{chosen_data, chosen_size, chosen_stride, chosen_is_signed, chosen_start},
            seeds,
            seeded,
            counters);
        leave_kernel();
    }
}

extern "C" __global__ void GBX_MOST_REGISTERS(128) launch_choose_buttons(
    int threads_,
    u8* actions_data,
    int actions_size,
    int actions_stride,
    int actions_is_signed,
    int actions_start,
    u8* mask_data,
    int mask_size,
    int mask_stride,
    int mask_is_signed,
    int mask_start,
    int* program_code,
    double* program_constants,
    int program_length,
    double* program_stacks,
    int program_stack_depth,
    double* program_values,
    int program_slots,
    u64* program_tables_words,
    double* program_tables_floats,
    int program_tables_width,
    int* program_tables_plans,
    double* program_tables_floors,
    double* program_tables_powers,
    int program_tables_length,
    u64* program_tables_taken,
    int program_tables_taken_width,
    double* program_tables_carried,
    int* program_tables_alarms,
    double* program_results,
    int program_result_count,
    int* program_traps,
    int program_trap_width,
    int program_trap_count,
    u8* rules_action_table,
    int rules_action_count,
    double rules_stickiness,
    int rules_max_steps,
    int rules_start_count,
    int rules_action_slot,
    u8* rules_kept_slots,
    int rules_autoreset,
    u64* episodes_counters,
    u8* episodes_pressed,
    u8* episodes_ended,
    u8* episodes_is_over,
    u8* episodes_chosen,
    u8* episodes_running,
    u8* episodes_restarting,
    int* episodes_start_rows,
    u8* episodes_notes_is_wanted,
    int* episodes_notes_ints,
    float* episodes_notes_floats,
    u64* episodes_notes_words) {
    u32 thread_ = blockIdx.x * blockDim.x + threadIdx.x;
    if (thread_ < u32(threads_)) {
        gbx::choose_buttons(
            int(thread_),
            Column{actions_data, actions_size, actions_stride, actions_is_signed, actions_start},
            Column{mask_data, mask_size, mask_stride, mask_is_signed, mask_start},
            Program{program_code, program_constants, program_length, program_stacks, program_stack_depth, program_values, program_slots, Tables{program_tables_words, program_tables_floats, program_tables_width, program_tables_plans, program_tables_floors, program_tables_powers, program_tables_length, program_tables_taken, program_tables_taken_width, program_tables_carried, program_tables_alarms}, program_results, program_result_count, program_traps, program_trap_width, program_trap_count},
            Rules{rules_action_table, rules_action_count, rules_stickiness, rules_max_steps, rules_start_count, rules_action_slot, rules_kept_slots, rules_autoreset},
            Episodes{episodes_counters, episodes_pressed, episodes_ended, episodes_is_over, episodes_chosen, episodes_running, episodes_restarting, episodes_start_rows, Notes{episodes_notes_is_wanted, episodes_notes_ints, episodes_notes_floats, episodes_notes_words}});
        leave_kernel();
    }
}

extern "C" __global__ void GBX_MOST_REGISTERS(128) launch_judge_step(
    int threads_,
    u8* machines_memory,
    u8* machines_shared,
    int machines_count,
    int machines_size,
    int* program_code,
    double* program_constants,
    int program_length,
    double* program_stacks,
    int program_stack_depth,
    double* program_values,
    int program_slots,
    u64* program_tables_words,
    double* program_tables_floats,
    int program_tables_width,
    int* program_tables_plans,
    double* program_tables_floors,
    double* program_tables_powers,
    int program_tables_length,
    u64* program_tables_taken,
    int program_tables_taken_width,
    double* program_tables_carried,
    int* program_tables_alarms,
    double* program_results,
    int program_result_count,
    int* program_traps,
    int program_trap_width,
    int program_trap_count,
    u8* rules_action_table,
    int rules_action_count,
    double rules_stickiness,
    int rules_max_steps,
    int rules_start_count,
    int rules_action_slot,
    u8* rules_kept_slots,
    int rules_autoreset,
    u64* episodes_counters,
    u8* episodes_pressed,
    u8* episodes_ended,
    u8* episodes_is_over,
    u8* episodes_chosen,
    u8* episodes_running,
    u8* episodes_restarting,
    int* episodes_start_rows,
    u8* episodes_notes_is_wanted,
    int* episodes_notes_ints,
    float* episodes_notes_floats,
    u64* episodes_notes_words,
    float* report_reward,
    u8* report_terminated,
    u8* report_truncated,
    u8* report_fault,
    float* report_episode_return,
    int* report_episode_length,
    double* report_variables,
    float* report_terms,
    int* report_variable_slots,
    int report_variable_count,
    int report_first_term,
    int report_term_count) {
    u32 thread_ = blockIdx.x * blockDim.x + threadIdx.x;
    if (thread_ < u32(threads_)) {
        gbx::judge_step(
            int(thread_),
            Machines{machines_memory, machines_shared, machines_count, machines_size},
            Program{program_code, program_constants, program_length, program_stacks, program_stack_depth, program_values, program_slots, Tables{program_tables_words, program_tables_floats, program_tables_width, program_tables_plans, program_tables_floors, program_tables_powers, program_tables_length, program_tables_taken, program_tables_taken_width, program_tables_carried, program_tables_alarms}, program_results, program_result_count, program_traps, program_trap_width, program_trap_count},
            Rules{rules_action_table, rules_action_count, rules_stickiness, rules_max_steps, rules_start_count, rules_action_slot, rules_kept_slots, rules_autoreset},
            Episodes{episodes_counters, episodes_pressed, episodes_ended, episodes_is_over, episodes_chosen, episodes_running, episodes_restarting, episodes_start_rows, Notes{episodes_notes_is_wanted, episodes_notes_ints, episodes_notes_floats, episodes_notes_words}},
            Report{report_reward, report_terminated, report_truncated, report_fault, report_episode_return, report_episode_length, report_variables, report_terms, report_variable_slots, report_variable_count, report_first_term, report_term_count});
        leave_kernel();
    }
}

extern "C" __global__ void GBX_MOST_REGISTERS(128) launch_choose_resets(
    int threads_,
    u8* chosen_data,
    int chosen_size,
    int chosen_stride,
    int chosen_is_signed,
    int chosen_start,
    u64* seeds,
    u8* seeded,
    int* program_code,
    double* program_constants,
    int program_length,
    double* program_stacks,
    int program_stack_depth,
    double* program_values,
    int program_slots,
    u64* program_tables_words,
    double* program_tables_floats,
    int program_tables_width,
    int* program_tables_plans,
    double* program_tables_floors,
    double* program_tables_powers,
    int program_tables_length,
    u64* program_tables_taken,
    int program_tables_taken_width,
    double* program_tables_carried,
    int* program_tables_alarms,
    double* program_results,
    int program_result_count,
    int* program_traps,
    int program_trap_width,
    int program_trap_count,
    u8* rules_action_table,
    int rules_action_count,
    double rules_stickiness,
    int rules_max_steps,
    int rules_start_count,
    int rules_action_slot,
    u8* rules_kept_slots,
    int rules_autoreset,
    u64* episodes_counters,
    u8* episodes_pressed,
    u8* episodes_ended,
    u8* episodes_is_over,
    u8* episodes_chosen,
    u8* episodes_running,
    u8* episodes_restarting,
    int* episodes_start_rows,
    u8* episodes_notes_is_wanted,
    int* episodes_notes_ints,
    float* episodes_notes_floats,
    u64* episodes_notes_words) {
    u32 thread_ = blockIdx.x * blockDim.x + threadIdx.x;
    if (thread_ < u32(threads_)) {
        gbx::choose_resets(
            int(thread_),
            Column{chosen_data, chosen_size, chosen_stride, chosen_is_signed, chosen_start},
            seeds,
            seeded,
            Program{program_code, program_constants, program_length, program_stacks, program_stack_depth, program_values, program_slots, Tables{program_tables_words, program_tables_floats, program_tables_width, program_tables_plans, program_tables_floors, program_tables_powers, program_tables_length, program_tables_taken, program_tables_taken_width, program_tables_carried, program_tables_alarms}, program_results, program_result_count, program_traps, program_trap_width, program_trap_count},
            Rules{rules_action_table, rules_action_count, rules_stickiness, rules_max_steps, rules_start_count, rules_action_slot, rules_kept_slots, rules_autoreset},
            Episodes{episodes_counters, episodes_pressed, episodes_ended, episodes_is_over, episodes_chosen, episodes_running, episodes_restarting, episodes_start_rows, Notes{episodes_notes_is_wanted, episodes_notes_ints, episodes_notes_floats, episodes_notes_words}});
        leave_kernel();
    }
}

extern "C" __global__ void GBX_MOST_REGISTERS(128) launch_begin_episode(
    int threads_,
    u8* machines_memory,
    u8* machines_shared,
    int machines_count,
    int machines_size,
    int* program_code,
    double* program_constants,
    int program_length,
    double* program_stacks,
    int program_stack_depth,
    double* program_values,
    int program_slots,
    u64* program_tables_words,
    double* program_tables_floats,
    int program_tables_width,
    int* program_tables_plans,
    double* program_tables_floors,
    double* program_tables_powers,
    int program_tables_length,
    u64* program_tables_taken,
    int program_tables_taken_width,
    double* program_tables_carried,
    int* program_tables_alarms,
    double* program_results,
    int program_result_count,
    int* program_traps,
    int program_trap_width,
    int program_trap_count,
    u8* rules_action_table,
    int rules_action_count,
    double rules_stickiness,
    int rules_max_steps,
    int rules_start_count,
    int rules_action_slot,
    u8* rules_kept_slots,
    int rules_autoreset,
    u64* episodes_counters,
    u8* episodes_pressed,
    u8* episodes_ended,
    u8* episodes_is_over,
    u8* episodes_chosen,
    u8* episodes_running,
    u8* episodes_restarting,
    int* episodes_start_rows,
    u8* episodes_notes_is_wanted,
    int* episodes_notes_ints,
    float* episodes_notes_floats,
    u64* episodes_notes_words,
    float* report_reward,
    u8* report_terminated,
    u8* report_truncated,
    u8* report_fault,
    float* report_episode_return,
    int* report_episode_length,
    double* report_variables,
    float* report_terms,
    int* report_variable_slots,
    int report_variable_count,
    int report_first_term,
    int report_term_count,
    int reporting) {
    u32 thread_ = blockIdx.x * blockDim.x + threadIdx.x;
    if (thread_ < u32(threads_)) {
        gbx::begin_episode(
            int(thread_),
            Machines{machines_memory, machines_shared, machines_count, machines_size},
            Program{program_code, program_constants, program_length, program_stacks, program_stack_depth, program_values, program_slots, Tables{program_tables_words, program_tables_floats, program_tables_width, program_tables_plans, program_tables_floors, program_tables_powers, program_tables_length, program_tables_taken, program_tables_taken_width, program_tables_carried, program_tables_alarms}, program_results, program_result_count, program_traps, program_trap_width, program_trap_count},
            Rules{rules_action_table, rules_action_count, rules_stickiness, rules_max_steps, rules_start_count, rules_action_slot, rules_kept_slots, rules_autoreset},
            Episodes{episodes_counters, episodes_pressed, episodes_ended, episodes_is_over, episodes_chosen, episodes_running, episodes_restarting, episodes_start_rows, Notes{episodes_notes_is_wanted, episodes_notes_ints, episodes_notes_floats, episodes_notes_words}},
            Report{report_reward, report_terminated, report_truncated, report_fault, report_episode_return, report_episode_length, report_variables, report_terms, report_variable_slots, report_variable_count, report_first_term, report_term_count},
            reporting);
        leave_kernel();
    }
}

extern "C" __global__ void GBX_MOST_REGISTERS(128) launch_note_endings(
    int threads_,
    u64* episodes_counters,
    u8* episodes_pressed,
    u8* episodes_ended,
    u8* episodes_is_over,
    u8* episodes_chosen,
    u8* episodes_running,
    u8* episodes_restarting,
    int* episodes_start_rows,
    u8* episodes_notes_is_wanted,
    int* episodes_notes_ints,
    float* episodes_notes_floats,
    u64* episodes_notes_words) {
    u32 thread_ = blockIdx.x * blockDim.x + threadIdx.x;
    if (thread_ < u32(threads_)) {
        gbx::note_endings(
            int(thread_),
            Episodes{episodes_counters, episodes_pressed, episodes_ended, episodes_is_over, episodes_chosen, episodes_running, episodes_restarting, episodes_start_rows, Notes{episodes_notes_is_wanted, episodes_notes_ints, episodes_notes_floats, episodes_notes_words}});
        leave_kernel();
    }
}

extern "C" __global__ void GBX_MOST_REGISTERS(128) launch_cue_sequence(
    int threads_,
    int* program_code,
    double* program_constants,
    int program_length,
    double* program_stacks,
    int program_stack_depth,
    double* program_values,
    int program_slots,
    u64* program_tables_words,
    double* program_tables_floats,
    int program_tables_width,
    int* program_tables_plans,
    double* program_tables_floors,
    double* program_tables_powers,
    int program_tables_length,
    u64* program_tables_taken,
    int program_tables_taken_width,
    double* program_tables_carried,
    int* program_tables_alarms,
    double* program_results,
    int program_result_count,
    int* program_traps,
    int program_trap_width,
    int program_trap_count,
    int slot,
    u8* running,
    int* cues_plans,
    int cues_stages,
    u8* cues_buttons,
    u8* cues_moving,
    int cues_machines) {
    u32 thread_ = blockIdx.x * blockDim.x + threadIdx.x;
    if (thread_ < u32(threads_)) {
        gbx::cue_sequence(
            int(thread_),
            Program{program_code, program_constants, program_length, program_stacks, program_stack_depth, program_values, program_slots, Tables{program_tables_words, program_tables_floats, program_tables_width, program_tables_plans, program_tables_floors, program_tables_powers, program_tables_length, program_tables_taken, program_tables_taken_width, program_tables_carried, program_tables_alarms}, program_results, program_result_count, program_traps, program_trap_width, program_trap_count},
            slot,
            running,
            Cues{cues_plans, cues_stages, cues_buttons, cues_moving, cues_machines});
        leave_kernel();
    }
}

extern "C" __global__ void GBX_MOST_REGISTERS(128) launch_follow_rules(
    int threads_,
    u8* machines_memory,
    u8* machines_shared,
    int machines_count,
    int machines_size,
    int* program_code,
    double* program_constants,
    int program_length,
    double* program_stacks,
    int program_stack_depth,
    double* program_values,
    int program_slots,
    u64* program_tables_words,
    double* program_tables_floats,
    int program_tables_width,
    int* program_tables_plans,
    double* program_tables_floors,
    double* program_tables_powers,
    int program_tables_length,
    u64* program_tables_taken,
    int program_tables_taken_width,
    double* program_tables_carried,
    int* program_tables_alarms,
    double* program_results,
    int program_result_count,
    int* program_traps,
    int program_trap_width,
    int program_trap_count,
    u8* among,
    int slot,
    u8* pressing) {
    u32 thread_ = blockIdx.x * blockDim.x + threadIdx.x;
    if (thread_ < u32(threads_)) {
        gbx::follow_rules(
            int(thread_),
            Machines{machines_memory, machines_shared, machines_count, machines_size},
            Program{program_code, program_constants, program_length, program_stacks, program_stack_depth, program_values, program_slots, Tables{program_tables_words, program_tables_floats, program_tables_width, program_tables_plans, program_tables_floors, program_tables_powers, program_tables_length, program_tables_taken, program_tables_taken_width, program_tables_carried, program_tables_alarms}, program_results, program_result_count, program_traps, program_trap_width, program_trap_count},
            among,
            slot,
            pressing);
        leave_kernel();
    }
}

extern "C" __global__ void GBX_MOST_REGISTERS(128) launch_visit_earlier_hits(
    int threads_,
    u8* machines_memory,
    u8* machines_shared,
    int machines_count,
    int machines_size,
    int* program_code,
    double* program_constants,
    int program_length,
    double* program_stacks,
    int program_stack_depth,
    double* program_values,
    int program_slots,
    u64* program_tables_words,
    double* program_tables_floats,
    int program_tables_width,
    int* program_tables_plans,
    double* program_tables_floors,
    double* program_tables_powers,
    int program_tables_length,
    u64* program_tables_taken,
    int program_tables_taken_width,
    double* program_tables_carried,
    int* program_tables_alarms,
    double* program_results,
    int program_result_count,
    int* program_traps,
    int program_trap_width,
    int program_trap_count,
    int number,
    u8* logged_log,
    int logged_trap,
    int logged_first,
    int logged_end,
    int* logged_lost_words,
    int logged_lost_number,
    u8* running) {
    u32 thread_ = blockIdx.x * blockDim.x + threadIdx.x;
    if (thread_ < u32(threads_)) {
        gbx::visit_earlier_hits(
            int(thread_),
            Machines{machines_memory, machines_shared, machines_count, machines_size},
            Program{program_code, program_constants, program_length, program_stacks, program_stack_depth, program_values, program_slots, Tables{program_tables_words, program_tables_floats, program_tables_width, program_tables_plans, program_tables_floors, program_tables_powers, program_tables_length, program_tables_taken, program_tables_taken_width, program_tables_carried, program_tables_alarms}, program_results, program_result_count, program_traps, program_trap_width, program_trap_count},
            number,
            Logged{logged_log, logged_trap, logged_first, logged_end, Alarm{logged_lost_words, logged_lost_number}},
            running);
        leave_kernel();
    }
}

extern "C" __global__ void GBX_MOST_REGISTERS(128) launch_log_latest_hit(
    int threads_,
    int* program_code,
    double* program_constants,
    int program_length,
    double* program_stacks,
    int program_stack_depth,
    double* program_values,
    int program_slots,
    u64* program_tables_words,
    double* program_tables_floats,
    int program_tables_width,
    int* program_tables_plans,
    double* program_tables_floors,
    double* program_tables_powers,
    int program_tables_length,
    u64* program_tables_taken,
    int program_tables_taken_width,
    double* program_tables_carried,
    int* program_tables_alarms,
    double* program_results,
    int program_result_count,
    int* program_traps,
    int program_trap_width,
    int program_trap_count,
    u8* logged_log,
    int logged_trap,
    int logged_first,
    int logged_end,
    int* logged_lost_words,
    int logged_lost_number,
    u8* chosen) {
    u32 thread_ = blockIdx.x * blockDim.x + threadIdx.x;
    if (thread_ < u32(threads_)) {
        gbx::log_latest_hit(
            int(thread_),
            Program{program_code, program_constants, program_length, program_stacks, program_stack_depth, program_values, program_slots, Tables{program_tables_words, program_tables_floats, program_tables_width, program_tables_plans, program_tables_floors, program_tables_powers, program_tables_length, program_tables_taken, program_tables_taken_width, program_tables_carried, program_tables_alarms}, program_results, program_result_count, program_traps, program_trap_width, program_trap_count},
            Logged{logged_log, logged_trap, logged_first, logged_end, Alarm{logged_lost_words, logged_lost_number}},
            chosen);
        leave_kernel();
    }
}

extern "C" __global__ void GBX_MOST_REGISTERS(128) launch_observe_pixels(
    int threads_,
    u8* machines_memory,
    u8* machines_shared,
    int machines_count,
    int machines_size,
    u64* screens,
    u64* frames_pixels,
    int frames_kind,
    int frames_depth,
    int frames_height,
    int frames_width,
    u8* share_chosen,
    int share_parts,
    int share_fresh) {
    u32 thread_ = blockIdx.x * blockDim.x + threadIdx.x;
    if (thread_ < u32(threads_)) {
        gbx::observe_pixels(
            int(thread_),
            Machines{machines_memory, machines_shared, machines_count, machines_size},
            screens,
            Frames{frames_pixels, frames_kind, frames_depth, frames_height, frames_width},
            Share{share_chosen, share_parts, share_fresh});
        leave_kernel();
    }
}

extern "C" __global__ void GBX_MOST_REGISTERS(128) launch_observe_features(
    int threads_,
    int* program_code,
    double* program_constants,
    int program_length,
    double* program_stacks,
    int program_stack_depth,
    double* program_values,
    int program_slots,
    u64* program_tables_words,
    double* program_tables_floats,
    int program_tables_width,
    int* program_tables_plans,
    double* program_tables_floors,
    double* program_tables_powers,
    int program_tables_length,
    u64* program_tables_taken,
    int program_tables_taken_width,
    double* program_tables_carried,
    int* program_tables_alarms,
    double* program_results,
    int program_result_count,
    int* program_traps,
    int program_trap_width,
    int program_trap_count,
    int slot,
    int width,
    float* out,
    u8* share_chosen,
    int share_parts,
    int share_fresh) {
    u32 thread_ = blockIdx.x * blockDim.x + threadIdx.x;
    if (thread_ < u32(threads_)) {
        gbx::observe_features(
            int(thread_),
            Program{program_code, program_constants, program_length, program_stacks, program_stack_depth, program_values, program_slots, Tables{program_tables_words, program_tables_floats, program_tables_width, program_tables_plans, program_tables_floors, program_tables_powers, program_tables_length, program_tables_taken, program_tables_taken_width, program_tables_carried, program_tables_alarms}, program_results, program_result_count, program_traps, program_trap_width, program_trap_count},
            slot,
            width,
            out,
            Share{share_chosen, share_parts, share_fresh});
        leave_kernel();
    }
}

extern "C" __global__ void GBX_MOST_REGISTERS(128) launch_observe_ram(
    int threads_,
    u8* machines_memory,
    u8* machines_shared,
    int machines_count,
    int machines_size,
    int place,
    int width,
    u8* out,
    u8* share_chosen,
    int share_parts,
    int share_fresh) {
    u32 thread_ = blockIdx.x * blockDim.x + threadIdx.x;
    if (thread_ < u32(threads_)) {
        gbx::observe_ram(
            int(thread_),
            Machines{machines_memory, machines_shared, machines_count, machines_size},
            place,
            width,
            out,
            Share{share_chosen, share_parts, share_fresh});
        leave_kernel();
    }
}

extern "C" __global__ void GBX_MOST_REGISTERS(128) launch_remember_pictures(
    int threads_,
    u8* machines_memory,
    u8* machines_shared,
    int machines_count,
    int machines_size,
    u64* earlier,
    u8* share_chosen,
    int share_parts,
    int share_fresh) {
    u32 thread_ = blockIdx.x * blockDim.x + threadIdx.x;
    if (thread_ < u32(threads_)) {
        gbx::remember_pictures(
            int(thread_),
            Machines{machines_memory, machines_shared, machines_count, machines_size},
            earlier,
            Share{share_chosen, share_parts, share_fresh});
        leave_kernel();
    }
}

extern "C" __global__ void GBX_MOST_REGISTERS(128) launch_pool_pictures(
    int threads_,
    u8* machines_memory,
    u8* machines_shared,
    int machines_count,
    int machines_size,
    u64* earlier,
    int keeps_darker,
    u64* screens,
    u8* share_chosen,
    int share_parts,
    int share_fresh) {
    u32 thread_ = blockIdx.x * blockDim.x + threadIdx.x;
    if (thread_ < u32(threads_)) {
        gbx::pool_pictures(
            int(thread_),
            Machines{machines_memory, machines_shared, machines_count, machines_size},
            earlier,
            keeps_darker,
            screens,
            Share{share_chosen, share_parts, share_fresh});
        leave_kernel();
    }
}

extern "C" __global__ void GBX_MOST_REGISTERS(128) launch_observe_resized(
    int threads_,
    u8* screens,
    u8* resized_pixels,
    int resized_depth,
    int resized_lines_size,
    int* resized_lines_starts,
    u8* resized_lines_weights,
    int resized_lines_taps,
    int resized_columns_size,
    int* resized_columns_starts,
    u8* resized_columns_weights,
    int resized_columns_taps,
    u8* share_chosen,
    int share_parts,
    int share_fresh) {
    u32 thread_ = blockIdx.x * blockDim.x + threadIdx.x;
    if (thread_ < u32(threads_)) {
        gbx::observe_resized(
            int(thread_),
            screens,
            Resized{resized_pixels, resized_depth, Axis{resized_lines_size, resized_lines_starts, resized_lines_weights, resized_lines_taps}, Axis{resized_columns_size, resized_columns_starts, resized_columns_weights, resized_columns_taps}},
            Share{share_chosen, share_parts, share_fresh});
        leave_kernel();
    }
}

extern "C" __global__ void GBX_MOST_REGISTERS(128) launch_choose_none(
    int threads_,
    u8* chosen) {
    u32 thread_ = blockIdx.x * blockDim.x + threadIdx.x;
    if (thread_ < u32(threads_)) {
        gbx::choose_none(
            int(thread_),
            chosen);
        leave_kernel();
    }
}

extern "C" __global__ void GBX_MOST_REGISTERS(128) launch_resume_episode(
    int threads_,
    u8* machines_memory,
    u8* machines_shared,
    int machines_count,
    int machines_size,
    int* program_code,
    double* program_constants,
    int program_length,
    double* program_stacks,
    int program_stack_depth,
    double* program_values,
    int program_slots,
    u64* program_tables_words,
    double* program_tables_floats,
    int program_tables_width,
    int* program_tables_plans,
    double* program_tables_floors,
    double* program_tables_powers,
    int program_tables_length,
    u64* program_tables_taken,
    int program_tables_taken_width,
    double* program_tables_carried,
    int* program_tables_alarms,
    double* program_results,
    int program_result_count,
    int* program_traps,
    int program_trap_width,
    int program_trap_count,
    double* saved_values,
    int saved_slots,
    int* saved_rows,
    int* saved_places,
    u64* saved_tables,
    int saved_table_width,
    int* saved_table_starts,
    int* saved_traps,
    int saved_trap_width,
    int* saved_cells,
    u8* chosen) {
    u32 thread_ = blockIdx.x * blockDim.x + threadIdx.x;
    if (thread_ < u32(threads_)) {
        gbx::resume_episode(
            int(thread_),
            Machines{machines_memory, machines_shared, machines_count, machines_size},
            Program{program_code, program_constants, program_length, program_stacks, program_stack_depth, program_values, program_slots, Tables{program_tables_words, program_tables_floats, program_tables_width, program_tables_plans, program_tables_floors, program_tables_powers, program_tables_length, program_tables_taken, program_tables_taken_width, program_tables_carried, program_tables_alarms}, program_results, program_result_count, program_traps, program_trap_width, program_trap_count},
            Saved{saved_values, saved_slots, saved_rows, saved_places, saved_tables, saved_table_width, saved_table_starts, saved_traps, saved_trap_width, saved_cells},
            chosen);
        leave_kernel();
    }
}

extern "C" __global__ void GBX_MOST_REGISTERS(128) launch_choose_machines(
    int threads_,
    u8* mask_data,
    int mask_size,
    int mask_stride,
    int mask_is_signed,
    int mask_start,
    u8* chosen) {
    u32 thread_ = blockIdx.x * blockDim.x + threadIdx.x;
    if (thread_ < u32(threads_)) {
        gbx::choose_machines(
            int(thread_),
            Column{mask_data, mask_size, mask_stride, mask_is_signed, mask_start},
            chosen);
        leave_kernel();
    }
}

extern "C" __global__ void GBX_MOST_REGISTERS(128) launch_evaluate_again(
    int threads_,
    u8* machines_memory,
    u8* machines_shared,
    int machines_count,
    int machines_size,
    int* program_code,
    double* program_constants,
    int program_length,
    double* program_stacks,
    int program_stack_depth,
    double* program_values,
    int program_slots,
    u64* program_tables_words,
    double* program_tables_floats,
    int program_tables_width,
    int* program_tables_plans,
    double* program_tables_floors,
    double* program_tables_powers,
    int program_tables_length,
    u64* program_tables_taken,
    int program_tables_taken_width,
    double* program_tables_carried,
    int* program_tables_alarms,
    double* program_results,
    int program_result_count,
    int* program_traps,
    int program_trap_width,
    int program_trap_count,
    double* actual,
    u8* chosen) {
    u32 thread_ = blockIdx.x * blockDim.x + threadIdx.x;
    if (thread_ < u32(threads_)) {
        gbx::evaluate_again(
            int(thread_),
            Machines{machines_memory, machines_shared, machines_count, machines_size},
            Program{program_code, program_constants, program_length, program_stacks, program_stack_depth, program_values, program_slots, Tables{program_tables_words, program_tables_floats, program_tables_width, program_tables_plans, program_tables_floors, program_tables_powers, program_tables_length, program_tables_taken, program_tables_taken_width, program_tables_carried, program_tables_alarms}, program_results, program_result_count, program_traps, program_trap_width, program_trap_count},
            actual,
            chosen);
        leave_kernel();
    }
}

extern "C" __global__ void GBX_MOST_REGISTERS(128) launch_observe_tiles(
    int threads_,
    u8* machines_memory,
    u8* machines_shared,
    int machines_count,
    int machines_size,
    int area_left,
    int area_top,
    int area_width,
    int area_height,
    int area_follows_scroll,
    int area_of_window,
    int* area_mapping,
    int area_sprite_offset,
    int* out,
    u8* share_chosen,
    int share_parts,
    int share_fresh) {
    u32 thread_ = blockIdx.x * blockDim.x + threadIdx.x;
    if (thread_ < u32(threads_)) {
        gbx::observe_tiles(
            int(thread_),
            Machines{machines_memory, machines_shared, machines_count, machines_size},
            TileArea{area_left, area_top, area_width, area_height, area_follows_scroll, area_of_window, area_mapping, area_sprite_offset},
            out,
            Share{share_chosen, share_parts, share_fresh});
        leave_kernel();
    }
}

extern "C" __global__ void GBX_MOST_REGISTERS(128) launch_read_tile_map(
    int threads_,
    u8* machines_memory,
    u8* machines_shared,
    int machines_count,
    int machines_size,
    int of_window,
    int* out) {
    u32 thread_ = blockIdx.x * blockDim.x + threadIdx.x;
    if (thread_ < u32(threads_)) {
        gbx::read_tile_map(
            int(thread_),
            Machines{machines_memory, machines_shared, machines_count, machines_size},
            of_window,
            out);
        leave_kernel();
    }
}

extern "C" __global__ void GBX_MOST_REGISTERS(128) launch_observe_sprites(
    int threads_,
    u8* machines_memory,
    u8* machines_shared,
    int machines_count,
    int machines_size,
    int* out,
    u8* share_chosen,
    int share_parts,
    int share_fresh) {
    u32 thread_ = blockIdx.x * blockDim.x + threadIdx.x;
    if (thread_ < u32(threads_)) {
        gbx::observe_sprites(
            int(thread_),
            Machines{machines_memory, machines_shared, machines_count, machines_size},
            out,
            Share{share_chosen, share_parts, share_fresh});
        leave_kernel();
    }
}

extern "C" __global__ void GBX_MOST_REGISTERS(128) launch_observe_bits(
    int threads_,
    u8* machines_memory,
    u8* machines_shared,
    int machines_count,
    int machines_size,
    int place,
    int length,
    u64* out,
    u8* share_chosen,
    int share_parts,
    int share_fresh) {
    u32 thread_ = blockIdx.x * blockDim.x + threadIdx.x;
    if (thread_ < u32(threads_)) {
        gbx::observe_bits(
            int(thread_),
            Machines{machines_memory, machines_shared, machines_count, machines_size},
            place,
            length,
            out,
            Share{share_chosen, share_parts, share_fresh});
        leave_kernel();
    }
}

extern "C" __global__ void GBX_MOST_REGISTERS(128) launch_observe_visits(
    int threads_,
    int* program_code,
    double* program_constants,
    int program_length,
    double* program_stacks,
    int program_stack_depth,
    double* program_values,
    int program_slots,
    u64* program_tables_words,
    double* program_tables_floats,
    int program_tables_width,
    int* program_tables_plans,
    double* program_tables_floors,
    double* program_tables_powers,
    int program_tables_length,
    u64* program_tables_taken,
    int program_tables_taken_width,
    double* program_tables_carried,
    int* program_tables_alarms,
    double* program_results,
    int program_result_count,
    int* program_traps,
    int program_trap_width,
    int program_trap_count,
    int near_table,
    int* near_slots,
    int near_slot_count,
    int near_across,
    int near_down,
    int near_height,
    int near_width,
    int near_scale,
    u8* out,
    u8* share_chosen,
    int share_parts,
    int share_fresh) {
    u32 thread_ = blockIdx.x * blockDim.x + threadIdx.x;
    if (thread_ < u32(threads_)) {
        gbx::observe_visits(
            int(thread_),
            Program{program_code, program_constants, program_length, program_stacks, program_stack_depth, program_values, program_slots, Tables{program_tables_words, program_tables_floats, program_tables_width, program_tables_plans, program_tables_floors, program_tables_powers, program_tables_length, program_tables_taken, program_tables_taken_width, program_tables_carried, program_tables_alarms}, program_results, program_result_count, program_traps, program_trap_width, program_trap_count},
            Surroundings{near_table, near_slots, near_slot_count, near_across, near_down, near_height, near_width, near_scale},
            out,
            Share{share_chosen, share_parts, share_fresh});
        leave_kernel();
    }
}

extern "C" __global__ void GBX_MOST_REGISTERS(128) launch_observe_actions(
    int threads_,
    int* program_code,
    double* program_constants,
    int program_length,
    double* program_stacks,
    int program_stack_depth,
    double* program_values,
    int program_slots,
    u64* program_tables_words,
    double* program_tables_floats,
    int program_tables_width,
    int* program_tables_plans,
    double* program_tables_floors,
    double* program_tables_powers,
    int program_tables_length,
    u64* program_tables_taken,
    int program_tables_taken_width,
    double* program_tables_carried,
    int* program_tables_alarms,
    double* program_results,
    int program_result_count,
    int* program_traps,
    int program_trap_width,
    int program_trap_count,
    int slot,
    int length,
    int* out,
    u8* share_chosen,
    int share_parts,
    int share_fresh) {
    u32 thread_ = blockIdx.x * blockDim.x + threadIdx.x;
    if (thread_ < u32(threads_)) {
        gbx::observe_actions(
            int(thread_),
            Program{program_code, program_constants, program_length, program_stacks, program_stack_depth, program_values, program_slots, Tables{program_tables_words, program_tables_floats, program_tables_width, program_tables_plans, program_tables_floors, program_tables_powers, program_tables_length, program_tables_taken, program_tables_taken_width, program_tables_carried, program_tables_alarms}, program_results, program_result_count, program_traps, program_trap_width, program_trap_count},
            slot,
            length,
            out,
            Share{share_chosen, share_parts, share_fresh});
        leave_kernel();
    }
}
#endif
