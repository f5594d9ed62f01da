// Generated from the spec by `gbx-codegen build`. Edit the spec and run that again.
// The `cpu` target: C++17 for GCC or Clang, to be compiled with -fwrapv -ffp-contract=off.

#include "host_marks.h"

#define MODEL_dmg !(MODEL_cgb)  // compile with -D and another's name to choose it
#define MODULE_task 1

#ifndef GBX_INTERLEAVED
#define GBX_INTERLEAVED 0
#endif
#ifndef GBX_FLAT_BUS
#define GBX_FLAT_BUS 0
#endif

namespace gbx {

constexpr bool INTERLEAVED = GBX_INTERLEAVED;
constexpr bool FLAT_BUS = GBX_FLAT_BUS;

#include "../cxx/builtins.h"

#include "../cxx/offsets.h"

#include "host_memory.h"

#include "host_vectors.h"
#include "host_shrinking.h"

#include "../cxx/state.h"
#include "../cxx/constants.h"
#include "../cxx/records.h"
#include "../cxx/prototypes.h"
#include "../cxx/functions.h"

}  // namespace gbx

using namespace gbx;

// ---- Entry points. Each runs threads `first_` up to `last_`, with one 64-bit slot per argument.

union Slot {
    int as_int;
    u64 as_u64;
    double as_float;
    void* address;
};

extern "C" void launch_reseed(const Slot* slots_, int first_, int last_) {
    u8* chosen_data = static_cast<u8*>(slots_[0].address);
    int chosen_size = slots_[1].as_int;
    int chosen_stride = slots_[2].as_int;
    int chosen_is_signed = slots_[3].as_int;
    int chosen_start = slots_[4].as_int;
    u64* seeds = static_cast<u64*>(slots_[5].address);
    u8* seeded = static_cast<u8*>(slots_[6].address);
    u64* counters = static_cast<u64*>(slots_[7].address);
    for (int thread_ = first_; thread_ < last_; thread_++) {
        gbx::reseed(
            thread_,
            Column{chosen_data, chosen_size, chosen_stride, chosen_is_signed, chosen_start},
            seeds,
            seeded,
            counters);
    }
}

extern "C" void launch_choose_buttons(const Slot* slots_, int first_, int last_) {
    u8* actions_data = static_cast<u8*>(slots_[0].address);
    int actions_size = slots_[1].as_int;
    int actions_stride = slots_[2].as_int;
    int actions_is_signed = slots_[3].as_int;
    int actions_start = slots_[4].as_int;
    u8* mask_data = static_cast<u8*>(slots_[5].address);
    int mask_size = slots_[6].as_int;
    int mask_stride = slots_[7].as_int;
    int mask_is_signed = slots_[8].as_int;
    int mask_start = slots_[9].as_int;
    int* program_code = static_cast<int*>(slots_[10].address);
    double* program_constants = static_cast<double*>(slots_[11].address);
    int program_length = slots_[12].as_int;
    double* program_stacks = static_cast<double*>(slots_[13].address);
    int program_stack_depth = slots_[14].as_int;
    double* program_values = static_cast<double*>(slots_[15].address);
    int program_slots = slots_[16].as_int;
    u64* program_tables_words = static_cast<u64*>(slots_[17].address);
    double* program_tables_floats = static_cast<double*>(slots_[18].address);
    int program_tables_width = slots_[19].as_int;
    int* program_tables_plans = static_cast<int*>(slots_[20].address);
    double* program_tables_floors = static_cast<double*>(slots_[21].address);
    double* program_tables_powers = static_cast<double*>(slots_[22].address);
    int program_tables_length = slots_[23].as_int;
    u64* program_tables_taken = static_cast<u64*>(slots_[24].address);
    int program_tables_taken_width = slots_[25].as_int;
    double* program_tables_carried = static_cast<double*>(slots_[26].address);
    int* program_tables_alarms = static_cast<int*>(slots_[27].address);
    double* program_results = static_cast<double*>(slots_[28].address);
    int program_result_count = slots_[29].as_int;
    int* program_traps = static_cast<int*>(slots_[30].address);
    int program_trap_width = slots_[31].as_int;
    int program_trap_count = slots_[32].as_int;
    u8* rules_action_table = static_cast<u8*>(slots_[33].address);
    int rules_action_count = slots_[34].as_int;
    double rules_stickiness = slots_[35].as_float;
    int rules_max_steps = slots_[36].as_int;
    int rules_start_count = slots_[37].as_int;
    int rules_action_slot = slots_[38].as_int;
    u8* rules_kept_slots = static_cast<u8*>(slots_[39].address);
    int rules_autoreset = slots_[40].as_int;
    u64* episodes_counters = static_cast<u64*>(slots_[41].address);
    u8* episodes_pressed = static_cast<u8*>(slots_[42].address);
    u8* episodes_ended = static_cast<u8*>(slots_[43].address);
    u8* episodes_is_over = static_cast<u8*>(slots_[44].address);
    u8* episodes_chosen = static_cast<u8*>(slots_[45].address);
    u8* episodes_running = static_cast<u8*>(slots_[46].address);
    u8* episodes_restarting = static_cast<u8*>(slots_[47].address);
    int* episodes_start_rows = static_cast<int*>(slots_[48].address);
    u8* episodes_notes_is_wanted = static_cast<u8*>(slots_[49].address);
    int* episodes_notes_ints = static_cast<int*>(slots_[50].address);
    float* episodes_notes_floats = static_cast<float*>(slots_[51].address);
    u64* episodes_notes_words = static_cast<u64*>(slots_[52].address);
    for (int thread_ = first_; thread_ < last_; thread_++) {
        gbx::choose_buttons(
            thread_,
            Column{actions_data, actions_size, actions_stride, actions_is_signed, actions_start},
            Column{mask_data, mask_size, mask_stride, mask_is_signed, mask_start},
            Program{program_code, program_constants, program_length, program_stacks, program_stack_depth, program_values, program_slots, Tables{program_tables_words, program_tables_floats, program_tables_width, program_tables_plans, program_tables_floors, program_tables_powers, program_tables_length, program_tables_taken, program_tables_taken_width, program_tables_carried, program_tables_alarms}, program_results, program_result_count, program_traps, program_trap_width, program_trap_count},
            Rules{rules_action_table, rules_action_count, rules_stickiness, rules_max_steps, rules_start_count, rules_action_slot, rules_kept_slots, rules_autoreset},
            Episodes{episodes_counters, episodes_pressed, episodes_ended, episodes_is_over, episodes_chosen, episodes_running, episodes_restarting, episodes_start_rows, Notes{episodes_notes_is_wanted, episodes_notes_ints, episodes_notes_floats, episodes_notes_words}});
    }
}

extern "C" void launch_judge_step(const Slot* slots_, int first_, int last_) {
    u8* machines_memory = static_cast<u8*>(slots_[0].address);
    u8* machines_shared = static_cast<u8*>(slots_[1].address);
    int machines_count = slots_[2].as_int;
    int machines_size = slots_[3].as_int;
    int* program_code = static_cast<int*>(slots_[4].address);
    double* program_constants = static_cast<double*>(slots_[5].address);
    int program_length = slots_[6].as_int;
    double* program_stacks = static_cast<double*>(slots_[7].address);
    int program_stack_depth = slots_[8].as_int;
    double* program_values = static_cast<double*>(slots_[9].address);
    int program_slots = slots_[10].as_int;
    u64* program_tables_words = static_cast<u64*>(slots_[11].address);
    double* program_tables_floats = static_cast<double*>(slots_[12].address);
    int program_tables_width = slots_[13].as_int;
    int* program_tables_plans = static_cast<int*>(slots_[14].address);
    double* program_tables_floors = static_cast<double*>(slots_[15].address);
    double* program_tables_powers = static_cast<double*>(slots_[16].address);
    int program_tables_length = slots_[17].as_int;
    u64* program_tables_taken = static_cast<u64*>(slots_[18].address);
    int program_tables_taken_width = slots_[19].as_int;
    double* program_tables_carried = static_cast<double*>(slots_[20].address);
    int* program_tables_alarms = static_cast<int*>(slots_[21].address);
    double* program_results = static_cast<double*>(slots_[22].address);
    int program_result_count = slots_[23].as_int;
    int* program_traps = static_cast<int*>(slots_[24].address);
    int program_trap_width = slots_[25].as_int;
    int program_trap_count = slots_[26].as_int;
    u8* rules_action_table = static_cast<u8*>(slots_[27].address);
    int rules_action_count = slots_[28].as_int;
    double rules_stickiness = slots_[29].as_float;
    int rules_max_steps = slots_[30].as_int;
    int rules_start_count = slots_[31].as_int;
    int rules_action_slot = slots_[32].as_int;
    u8* rules_kept_slots = static_cast<u8*>(slots_[33].address);
    int rules_autoreset = slots_[34].as_int;
    u64* episodes_counters = static_cast<u64*>(slots_[35].address);
    u8* episodes_pressed = static_cast<u8*>(slots_[36].address);
    u8* episodes_ended = static_cast<u8*>(slots_[37].address);
    u8* episodes_is_over = static_cast<u8*>(slots_[38].address);
    u8* episodes_chosen = static_cast<u8*>(slots_[39].address);
    u8* episodes_running = static_cast<u8*>(slots_[40].address);
    u8* episodes_restarting = static_cast<u8*>(slots_[41].address);
    int* episodes_start_rows = static_cast<int*>(slots_[42].address);
    u8* episodes_notes_is_wanted = static_cast<u8*>(slots_[43].address);
    int* episodes_notes_ints = static_cast<int*>(slots_[44].address);
    float* episodes_notes_floats = static_cast<float*>(slots_[45].address);
    u64* episodes_notes_words = static_cast<u64*>(slots_[46].address);
    float* report_reward = static_cast<float*>(slots_[47].address);
    u8* report_terminated = static_cast<u8*>(slots_[48].address);
    u8* report_truncated = static_cast<u8*>(slots_[49].address);
    u8* report_fault = static_cast<u8*>(slots_[50].address);
    float* report_episode_return = static_cast<float*>(slots_[51].address);
    int* report_episode_length = static_cast<int*>(slots_[52].address);
    double* report_variables = static_cast<double*>(slots_[53].address);
    float* report_terms = static_cast<float*>(slots_[54].address);
    int* report_variable_slots = static_cast<int*>(slots_[55].address);
    int report_variable_count = slots_[56].as_int;
    int report_first_term = slots_[57].as_int;
    int report_term_count = slots_[58].as_int;
    for (int thread_ = first_; thread_ < last_; thread_++) {
        gbx::judge_step(
            thread_,
            Machines{machines_memory, machines_shared, machines_count, machines_size},
            Program{program_code, program_constants, program_length, program_stacks, program_stack_depth, program_values, program_slots, Tables{program_tables_words, program_tables_floats, program_tables_width, program_tables_plans, program_tables_floors, program_tables_powers, program_tables_length, program_tables_taken, program_tables_taken_width, program_tables_carried, program_tables_alarms}, program_results, program_result_count, program_traps, program_trap_width, program_trap_count},
            Rules{rules_action_table, rules_action_count, rules_stickiness, rules_max_steps, rules_start_count, rules_action_slot, rules_kept_slots, rules_autoreset},
            Episodes{episodes_counters, episodes_pressed, episodes_ended, episodes_is_over, episodes_chosen, episodes_running, episodes_restarting, episodes_start_rows, Notes{episodes_notes_is_wanted, episodes_notes_ints, episodes_notes_floats, episodes_notes_words}},
            Report{report_reward, report_terminated, report_truncated, report_fault, report_episode_return, report_episode_length, report_variables, report_terms, report_variable_slots, report_variable_count, report_first_term, report_term_count});
    }
}

extern "C" void launch_choose_resets(const Slot* slots_, int first_, int last_) {
    u8* chosen_data = static_cast<u8*>(slots_[0].address);
    int chosen_size = slots_[1].as_int;
    int chosen_stride = slots_[2].as_int;
    int chosen_is_signed = slots_[3].as_int;
    int chosen_start = slots_[4].as_int;
    u64* seeds = static_cast<u64*>(slots_[5].address);
    u8* seeded = static_cast<u8*>(slots_[6].address);
    int* program_code = static_cast<int*>(slots_[7].address);
    double* program_constants = static_cast<double*>(slots_[8].address);
    int program_length = slots_[9].as_int;
    double* program_stacks = static_cast<double*>(slots_[10].address);
    int program_stack_depth = slots_[11].as_int;
    double* program_values = static_cast<double*>(slots_[12].address);
    int program_slots = slots_[13].as_int;
    u64* program_tables_words = static_cast<u64*>(slots_[14].address);
    double* program_tables_floats = static_cast<double*>(slots_[15].address);
    int program_tables_width = slots_[16].as_int;
    int* program_tables_plans = static_cast<int*>(slots_[17].address);
    double* program_tables_floors = static_cast<double*>(slots_[18].address);
    double* program_tables_powers = static_cast<double*>(slots_[19].address);
    int program_tables_length = slots_[20].as_int;
    u64* program_tables_taken = static_cast<u64*>(slots_[21].address);
    int program_tables_taken_width = slots_[22].as_int;
    double* program_tables_carried = static_cast<double*>(slots_[23].address);
    int* program_tables_alarms = static_cast<int*>(slots_[24].address);
    double* program_results = static_cast<double*>(slots_[25].address);
    int program_result_count = slots_[26].as_int;
    int* program_traps = static_cast<int*>(slots_[27].address);
    int program_trap_width = slots_[28].as_int;
    int program_trap_count = slots_[29].as_int;
    u8* rules_action_table = static_cast<u8*>(slots_[30].address);
    int rules_action_count = slots_[31].as_int;
    double rules_stickiness = slots_[32].as_float;
    int rules_max_steps = slots_[33].as_int;
    int rules_start_count = slots_[34].as_int;
    int rules_action_slot = slots_[35].as_int;
    u8* rules_kept_slots = static_cast<u8*>(slots_[36].address);
    int rules_autoreset = slots_[37].as_int;
    u64* episodes_counters = static_cast<u64*>(slots_[38].address);
    u8* episodes_pressed = static_cast<u8*>(slots_[39].address);
    u8* episodes_ended = static_cast<u8*>(slots_[40].address);
    u8* episodes_is_over = static_cast<u8*>(slots_[41].address);
    u8* episodes_chosen = static_cast<u8*>(slots_[42].address);
    u8* episodes_running = static_cast<u8*>(slots_[43].address);
    u8* episodes_restarting = static_cast<u8*>(slots_[44].address);
    int* episodes_start_rows = static_cast<int*>(slots_[45].address);
    u8* episodes_notes_is_wanted = static_cast<u8*>(slots_[46].address);
    int* episodes_notes_ints = static_cast<int*>(slots_[47].address);
    float* episodes_notes_floats = static_cast<float*>(slots_[48].address);
    u64* episodes_notes_words = static_cast<u64*>(slots_[49].address);
    for (int thread_ = first_; thread_ < last_; thread_++) {
        gbx::choose_resets(
            thread_,
            Column{chosen_data, chosen_size, chosen_stride, chosen_is_signed, chosen_start},
            seeds,
            seeded,
            Program{program_code, program_constants, program_length, program_stacks, program_stack_depth, program_values, program_slots, Tables{program_tables_words, program_tables_floats, program_tables_width, program_tables_plans, program_tables_floors, program_tables_powers, program_tables_length, program_tables_taken, program_tables_taken_width, program_tables_carried, program_tables_alarms}, program_results, program_result_count, program_traps, program_trap_width, program_trap_count},
            Rules{rules_action_table, rules_action_count, rules_stickiness, rules_max_steps, rules_start_count, rules_action_slot, rules_kept_slots, rules_autoreset},
            Episodes{episodes_counters, episodes_pressed, episodes_ended, episodes_is_over, episodes_chosen, episodes_running, episodes_restarting, episodes_start_rows, Notes{episodes_notes_is_wanted, episodes_notes_ints, episodes_notes_floats, episodes_notes_words}});
    }
}

extern "C" void launch_begin_episode(const Slot* slots_, int first_, int last_) {
    u8* machines_memory = static_cast<u8*>(slots_[0].address);
    u8* machines_shared = static_cast<u8*>(slots_[1].address);
    int machines_count = slots_[2].as_int;
    int machines_size = slots_[3].as_int;
    int* program_code = static_cast<int*>(slots_[4].address);
    double* program_constants = static_cast<double*>(slots_[5].address);
    int program_length = slots_[6].as_int;
    double* program_stacks = static_cast<double*>(slots_[7].address);
    int program_stack_depth = slots_[8].as_int;
    double* program_values = static_cast<double*>(slots_[9].address);
    int program_slots = slots_[10].as_int;
    u64* program_tables_words = static_cast<u64*>(slots_[11].address);
    double* program_tables_floats = static_cast<double*>(slots_[12].address);
    int program_tables_width = slots_[13].as_int;
    int* program_tables_plans = static_cast<int*>(slots_[14].address);
    double* program_tables_floors = static_cast<double*>(slots_[15].address);
    double* program_tables_powers = static_cast<double*>(slots_[16].address);
    int program_tables_length = slots_[17].as_int;
    u64* program_tables_taken = static_cast<u64*>(slots_[18].address);
    int program_tables_taken_width = slots_[19].as_int;
    double* program_tables_carried = static_cast<double*>(slots_[20].address);
    int* program_tables_alarms = static_cast<int*>(slots_[21].address);
    double* program_results = static_cast<double*>(slots_[22].address);
    int program_result_count = slots_[23].as_int;
    int* program_traps = static_cast<int*>(slots_[24].address);
    int program_trap_width = slots_[25].as_int;
    int program_trap_count = slots_[26].as_int;
    u8* rules_action_table = static_cast<u8*>(slots_[27].address);
    int rules_action_count = slots_[28].as_int;
    double rules_stickiness = slots_[29].as_float;
    int rules_max_steps = slots_[30].as_int;
    int rules_start_count = slots_[31].as_int;
    int rules_action_slot = slots_[32].as_int;
    u8* rules_kept_slots = static_cast<u8*>(slots_[33].address);
    int rules_autoreset = slots_[34].as_int;
    u64* episodes_counters = static_cast<u64*>(slots_[35].address);
    u8* episodes_pressed = static_cast<u8*>(slots_[36].address);
    u8* episodes_ended = static_cast<u8*>(slots_[37].address);
    u8* episodes_is_over = static_cast<u8*>(slots_[38].address);
    u8* episodes_chosen = static_cast<u8*>(slots_[39].address);
    u8* episodes_running = static_cast<u8*>(slots_[40].address);
    u8* episodes_restarting = static_cast<u8*>(slots_[41].address);
    int* episodes_start_rows = static_cast<int*>(slots_[42].address);
    u8* episodes_notes_is_wanted = static_cast<u8*>(slots_[43].address);
    int* episodes_notes_ints = static_cast<int*>(slots_[44].address);
    float* episodes_notes_floats = static_cast<float*>(slots_[45].address);
    u64* episodes_notes_words = static_cast<u64*>(slots_[46].address);
    float* report_reward = static_cast<float*>(slots_[47].address);
    u8* report_terminated = static_cast<u8*>(slots_[48].address);
    u8* report_truncated = static_cast<u8*>(slots_[49].address);
    u8* report_fault = static_cast<u8*>(slots_[50].address);
    float* report_episode_return = static_cast<float*>(slots_[51].address);
    int* report_episode_length = static_cast<int*>(slots_[52].address);
    double* report_variables = static_cast<double*>(slots_[53].address);
    float* report_terms = static_cast<float*>(slots_[54].address);
    int* report_variable_slots = static_cast<int*>(slots_[55].address);
    int report_variable_count = slots_[56].as_int;
    int report_first_term = slots_[57].as_int;
    int report_term_count = slots_[58].as_int;
    int reporting = slots_[59].as_int;
    for (int thread_ = first_; thread_ < last_; thread_++) {
        gbx::begin_episode(
            thread_,
            Machines{machines_memory, machines_shared, machines_count, machines_size},
            Program{program_code, program_constants, program_length, program_stacks, program_stack_depth, program_values, program_slots, Tables{program_tables_words, program_tables_floats, program_tables_width, program_tables_plans, program_tables_floors, program_tables_powers, program_tables_length, program_tables_taken, program_tables_taken_width, program_tables_carried, program_tables_alarms}, program_results, program_result_count, program_traps, program_trap_width, program_trap_count},
            Rules{rules_action_table, rules_action_count, rules_stickiness, rules_max_steps, rules_start_count, rules_action_slot, rules_kept_slots, rules_autoreset},
            Episodes{episodes_counters, episodes_pressed, episodes_ended, episodes_is_over, episodes_chosen, episodes_running, episodes_restarting, episodes_start_rows, Notes{episodes_notes_is_wanted, episodes_notes_ints, episodes_notes_floats, episodes_notes_words}},
            Report{report_reward, report_terminated, report_truncated, report_fault, report_episode_return, report_episode_length, report_variables, report_terms, report_variable_slots, report_variable_count, report_first_term, report_term_count},
            reporting);
    }
}

extern "C" void launch_note_endings(const Slot* slots_, int first_, int last_) {
    u64* episodes_counters = static_cast<u64*>(slots_[0].address);
    u8* episodes_pressed = static_cast<u8*>(slots_[1].address);
    u8* episodes_ended = static_cast<u8*>(slots_[2].address);
    u8* episodes_is_over = static_cast<u8*>(slots_[3].address);
    u8* episodes_chosen = static_cast<u8*>(slots_[4].address);
    u8* episodes_running = static_cast<u8*>(slots_[5].address);
    u8* episodes_restarting = static_cast<u8*>(slots_[6].address);
    int* episodes_start_rows = static_cast<int*>(slots_[7].address);
    u8* episodes_notes_is_wanted = static_cast<u8*>(slots_[8].address);
    int* episodes_notes_ints = static_cast<int*>(slots_[9].address);
    float* episodes_notes_floats = static_cast<float*>(slots_[10].address);
    u64* episodes_notes_words = static_cast<u64*>(slots_[11].address);
    for (int thread_ = first_; thread_ < last_; thread_++) {
        gbx::note_endings(
            thread_,
            Episodes{episodes_counters, episodes_pressed, episodes_ended, episodes_is_over, episodes_chosen, episodes_running, episodes_restarting, episodes_start_rows, Notes{episodes_notes_is_wanted, episodes_notes_ints, episodes_notes_floats, episodes_notes_words}});
    }
}

extern "C" void launch_cue_sequence(const Slot* slots_, int first_, int last_) {
    int* program_code = static_cast<int*>(slots_[0].address);
    double* program_constants = static_cast<double*>(slots_[1].address);
    int program_length = slots_[2].as_int;
    double* program_stacks = static_cast<double*>(slots_[3].address);
    int program_stack_depth = slots_[4].as_int;
    double* program_values = static_cast<double*>(slots_[5].address);
    int program_slots = slots_[6].as_int;
    u64* program_tables_words = static_cast<u64*>(slots_[7].address);
    double* program_tables_floats = static_cast<double*>(slots_[8].address);
    int program_tables_width = slots_[9].as_int;
    int* program_tables_plans = static_cast<int*>(slots_[10].address);
    double* program_tables_floors = static_cast<double*>(slots_[11].address);
    double* program_tables_powers = static_cast<double*>(slots_[12].address);
    int program_tables_length = slots_[13].as_int;
    u64* program_tables_taken = static_cast<u64*>(slots_[14].address);
    int program_tables_taken_width = slots_[15].as_int;
    double* program_tables_carried = static_cast<double*>(slots_[16].address);
    int* program_tables_alarms = static_cast<int*>(slots_[17].address);
    double* program_results = static_cast<double*>(slots_[18].address);
    int program_result_count = slots_[19].as_int;
    int* program_traps = static_cast<int*>(slots_[20].address);
    int program_trap_width = slots_[21].as_int;
    int program_trap_count = slots_[22].as_int;
    int slot = slots_[23].as_int;
    u8* running = static_cast<u8*>(slots_[24].address);
    int* cues_plans = static_cast<int*>(slots_[25].address);
    int cues_stages = slots_[26].as_int;
    u8* cues_buttons = static_cast<u8*>(slots_[27].address);
    u8* cues_moving = static_cast<u8*>(slots_[28].address);
    int cues_machines = slots_[29].as_int;
    for (int thread_ = first_; thread_ < last_; thread_++) {
        gbx::cue_sequence(
            thread_,
            Program{program_code, program_constants, program_length, program_stacks, program_stack_depth, program_values, program_slots, Tables{program_tables_words, program_tables_floats, program_tables_width, program_tables_plans, program_tables_floors, program_tables_powers, program_tables_length, program_tables_taken, program_tables_taken_width, program_tables_carried, program_tables_alarms}, program_results, program_result_count, program_traps, program_trap_width, program_trap_count},
            slot,
            running,
            Cues{cues_plans, cues_stages, cues_buttons, cues_moving, cues_machines});
    }
}

extern "C" void launch_follow_rules(const Slot* slots_, int first_, int last_) {
    u8* machines_memory = static_cast<u8*>(slots_[0].address);
    u8* machines_shared = static_cast<u8*>(slots_[1].address);
    int machines_count = slots_[2].as_int;
    int machines_size = slots_[3].as_int;
    int* program_code = static_cast<int*>(slots_[4].address);
    double* program_constants = static_cast<double*>(slots_[5].address);
    int program_length = slots_[6].as_int;
    double* program_stacks = static_cast<double*>(slots_[7].address);
    int program_stack_depth = slots_[8].as_int;
    double* program_values = static_cast<double*>(slots_[9].address);
    int program_slots = slots_[10].as_int;
    u64* program_tables_words = static_cast<u64*>(slots_[11].address);
    double* program_tables_floats = static_cast<double*>(slots_[12].address);
    int program_tables_width = slots_[13].as_int;
    int* program_tables_plans = static_cast<int*>(slots_[14].address);
    double* program_tables_floors = static_cast<double*>(slots_[15].address);
    double* program_tables_powers = static_cast<double*>(slots_[16].address);
    int program_tables_length = slots_[17].as_int;
    u64* program_tables_taken = static_cast<u64*>(slots_[18].address);
    int program_tables_taken_width = slots_[19].as_int;
    double* program_tables_carried = static_cast<double*>(slots_[20].address);
    int* program_tables_alarms = static_cast<int*>(slots_[21].address);
    double* program_results = static_cast<double*>(slots_[22].address);
    int program_result_count = slots_[23].as_int;
    int* program_traps = static_cast<int*>(slots_[24].address);
    int program_trap_width = slots_[25].as_int;
    int program_trap_count = slots_[26].as_int;
    u8* among = static_cast<u8*>(slots_[27].address);
    int slot = slots_[28].as_int;
    u8* pressing = static_cast<u8*>(slots_[29].address);
    for (int thread_ = first_; thread_ < last_; thread_++) {
        gbx::follow_rules(
            thread_,
            Machines{machines_memory, machines_shared, machines_count, machines_size},
            Program{program_code, program_constants, program_length, program_stacks, program_stack_depth, program_values, program_slots, Tables{program_tables_words, program_tables_floats, program_tables_width, program_tables_plans, program_tables_floors, program_tables_powers, program_tables_length, program_tables_taken, program_tables_taken_width, program_tables_carried, program_tables_alarms}, program_results, program_result_count, program_traps, program_trap_width, program_trap_count},
            among,
            slot,
            pressing);
    }
}

extern "C" void launch_visit_earlier_hits(const Slot* slots_, int first_, int last_) {
    u8* machines_memory = static_cast<u8*>(slots_[0].address);
    u8* machines_shared = static_cast<u8*>(slots_[1].address);
    int machines_count = slots_[2].as_int;
    int machines_size = slots_[3].as_int;
    int* program_code = static_cast<int*>(slots_[4].address);
    double* program_constants = static_cast<double*>(slots_[5].address);
    int program_length = slots_[6].as_int;
    double* program_stacks = static_cast<double*>(slots_[7].address);
    int program_stack_depth = slots_[8].as_int;
    double* program_values = static_cast<double*>(slots_[9].address);
    int program_slots = slots_[10].as_int;
    u64* program_tables_words = static_cast<u64*>(slots_[11].address);
    double* program_tables_floats = static_cast<double*>(slots_[12].address);
    int program_tables_width = slots_[13].as_int;
    int* program_tables_plans = static_cast<int*>(slots_[14].address);
    double* program_tables_floors = static_cast<double*>(slots_[15].address);
    double* program_tables_powers = static_cast<double*>(slots_[16].address);
    int program_tables_length = slots_[17].as_int;
    u64* program_tables_taken = static_cast<u64*>(slots_[18].address);
    int program_tables_taken_width = slots_[19].as_int;
    double* program_tables_carried = static_cast<double*>(slots_[20].address);
    int* program_tables_alarms = static_cast<int*>(slots_[21].address);
    double* program_results = static_cast<double*>(slots_[22].address);
    int program_result_count = slots_[23].as_int;
    int* program_traps = static_cast<int*>(slots_[24].address);
    int program_trap_width = slots_[25].as_int;
    int program_trap_count = slots_[26].as_int;
    int number = slots_[27].as_int;
    u8* logged_log = static_cast<u8*>(slots_[28].address);
    int logged_trap = slots_[29].as_int;
    int logged_first = slots_[30].as_int;
    int logged_end = slots_[31].as_int;
    int* logged_lost_words = static_cast<int*>(slots_[32].address);
    int logged_lost_number = slots_[33].as_int;
    u8* running = static_cast<u8*>(slots_[34].address);
    for (int thread_ = first_; thread_ < last_; thread_++) {
        gbx::visit_earlier_hits(
            thread_,
            Machines{machines_memory, machines_shared, machines_count, machines_size},
            Program{program_code, program_constants, program_length, program_stacks, program_stack_depth, program_values, program_slots, Tables{program_tables_words, program_tables_floats, program_tables_width, program_tables_plans, program_tables_floors, program_tables_powers, program_tables_length, program_tables_taken, program_tables_taken_width, program_tables_carried, program_tables_alarms}, program_results, program_result_count, program_traps, program_trap_width, program_trap_count},
            number,
            Logged{logged_log, logged_trap, logged_first, logged_end, Alarm{logged_lost_words, logged_lost_number}},
            running);
    }
}

extern "C" void launch_log_latest_hit(const Slot* slots_, int first_, int last_) {
    int* program_code = static_cast<int*>(slots_[0].address);
    double* program_constants = static_cast<double*>(slots_[1].address);
    int program_length = slots_[2].as_int;
    double* program_stacks = static_cast<double*>(slots_[3].address);
    int program_stack_depth = slots_[4].as_int;
    double* program_values = static_cast<double*>(slots_[5].address);
    int program_slots = slots_[6].as_int;
    u64* program_tables_words = static_cast<u64*>(slots_[7].address);
    double* program_tables_floats = static_cast<double*>(slots_[8].address);
    int program_tables_width = slots_[9].as_int;
    int* program_tables_plans = static_cast<int*>(slots_[10].address);
    double* program_tables_floors = static_cast<double*>(slots_[11].address);
    double* program_tables_powers = static_cast<double*>(slots_[12].address);
    int program_tables_length = slots_[13].as_int;
    u64* program_tables_taken = static_cast<u64*>(slots_[14].address);
    int program_tables_taken_width = slots_[15].as_int;
    double* program_tables_carried = static_cast<double*>(slots_[16].address);
    int* program_tables_alarms = static_cast<int*>(slots_[17].address);
    double* program_results = static_cast<double*>(slots_[18].address);
    int program_result_count = slots_[19].as_int;
    int* program_traps = static_cast<int*>(slots_[20].address);
    int program_trap_width = slots_[21].as_int;
    int program_trap_count = slots_[22].as_int;
    u8* logged_log = static_cast<u8*>(slots_[23].address);
    int logged_trap = slots_[24].as_int;
    int logged_first = slots_[25].as_int;
    int logged_end = slots_[26].as_int;
    int* logged_lost_words = static_cast<int*>(slots_[27].address);
    int logged_lost_number = slots_[28].as_int;
    u8* chosen = static_cast<u8*>(slots_[29].address);
    for (int thread_ = first_; thread_ < last_; thread_++) {
        gbx::log_latest_hit(
            thread_,
            Program{program_code, program_constants, program_length, program_stacks, program_stack_depth, program_values, program_slots, Tables{program_tables_words, program_tables_floats, program_tables_width, program_tables_plans, program_tables_floors, program_tables_powers, program_tables_length, program_tables_taken, program_tables_taken_width, program_tables_carried, program_tables_alarms}, program_results, program_result_count, program_traps, program_trap_width, program_trap_count},
            Logged{logged_log, logged_trap, logged_first, logged_end, Alarm{logged_lost_words, logged_lost_number}},
            chosen);
    }
}

extern "C" void launch_observe_pixels(const Slot* slots_, int first_, int last_) {
    u8* machines_memory = static_cast<u8*>(slots_[0].address);
    u8* machines_shared = static_cast<u8*>(slots_[1].address);
    int machines_count = slots_[2].as_int;
    int machines_size = slots_[3].as_int;
    u64* screens = static_cast<u64*>(slots_[4].address);
    u64* frames_pixels = static_cast<u64*>(slots_[5].address);
    int frames_kind = slots_[6].as_int;
    int frames_depth = slots_[7].as_int;
    int frames_height = slots_[8].as_int;
    int frames_width = slots_[9].as_int;
    u8* share_chosen = static_cast<u8*>(slots_[10].address);
    int share_parts = slots_[11].as_int;
    int share_fresh = slots_[12].as_int;
    for (int thread_ = first_; thread_ < last_; thread_++) {
        gbx::observe_pixels(
            thread_,
            Machines{machines_memory, machines_shared, machines_count, machines_size},
            screens,
            Frames{frames_pixels, frames_kind, frames_depth, frames_height, frames_width},
            Share{share_chosen, share_parts, share_fresh});
    }
}

extern "C" void launch_observe_features(const Slot* slots_, int first_, int last_) {
    int* program_code = static_cast<int*>(slots_[0].address);
    double* program_constants = static_cast<double*>(slots_[1].address);
    int program_length = slots_[2].as_int;
    double* program_stacks = static_cast<double*>(slots_[3].address);
    int program_stack_depth = slots_[4].as_int;
    double* program_values = static_cast<double*>(slots_[5].address);
    int program_slots = slots_[6].as_int;
    u64* program_tables_words = static_cast<u64*>(slots_[7].address);
    double* program_tables_floats = static_cast<double*>(slots_[8].address);
    int program_tables_width = slots_[9].as_int;
    int* program_tables_plans = static_cast<int*>(slots_[10].address);
    double* program_tables_floors = static_cast<double*>(slots_[11].address);
    double* program_tables_powers = static_cast<double*>(slots_[12].address);
    int program_tables_length = slots_[13].as_int;
    u64* program_tables_taken = static_cast<u64*>(slots_[14].address);
    int program_tables_taken_width = slots_[15].as_int;
    double* program_tables_carried = static_cast<double*>(slots_[16].address);
    int* program_tables_alarms = static_cast<int*>(slots_[17].address);
    double* program_results = static_cast<double*>(slots_[18].address);
    int program_result_count = slots_[19].as_int;
    int* program_traps = static_cast<int*>(slots_[20].address);
    int program_trap_width = slots_[21].as_int;
    int program_trap_count = slots_[22].as_int;
    int slot = slots_[23].as_int;
    int width = slots_[24].as_int;
    float* out = static_cast<float*>(slots_[25].address);
    u8* share_chosen = static_cast<u8*>(slots_[26].address);
    int share_parts = slots_[27].as_int;
    int share_fresh = slots_[28].as_int;
    for (int thread_ = first_; thread_ < last_; thread_++) {
        gbx::observe_features(
            thread_,
            Program{program_code, program_constants, program_length, program_stacks, program_stack_depth, program_values, program_slots, Tables{program_tables_words, program_tables_floats, program_tables_width, program_tables_plans, program_tables_floors, program_tables_powers, program_tables_length, program_tables_taken, program_tables_taken_width, program_tables_carried, program_tables_alarms}, program_results, program_result_count, program_traps, program_trap_width, program_trap_count},
            slot,
            width,
            out,
            Share{share_chosen, share_parts, share_fresh});
    }
}

extern "C" void launch_observe_ram(const Slot* slots_, int first_, int last_) {
    u8* machines_memory = static_cast<u8*>(slots_[0].address);
    u8* machines_shared = static_cast<u8*>(slots_[1].address);
    int machines_count = slots_[2].as_int;
    int machines_size = slots_[3].as_int;
    int place = slots_[4].as_int;
    int width = slots_[5].as_int;
    u8* out = static_cast<u8*>(slots_[6].address);
    u8* share_chosen = static_cast<u8*>(slots_[7].address);
    int share_parts = slots_[8].as_int;
    int share_fresh = slots_[9].as_int;
    for (int thread_ = first_; thread_ < last_; thread_++) {
        gbx::observe_ram(
            thread_,
            Machines{machines_memory, machines_shared, machines_count, machines_size},
            place,
            width,
            out,
            Share{share_chosen, share_parts, share_fresh});
    }
}

extern "C" void launch_remember_pictures(const Slot* slots_, int first_, int last_) {
    u8* machines_memory = static_cast<u8*>(slots_[0].address);
    u8* machines_shared = static_cast<u8*>(slots_[1].address);
    int machines_count = slots_[2].as_int;
    int machines_size = slots_[3].as_int;
    u64* earlier = static_cast<u64*>(slots_[4].address);
    u8* share_chosen = static_cast<u8*>(slots_[5].address);
    int share_parts = slots_[6].as_int;
    int share_fresh = slots_[7].as_int;
    for (int thread_ = first_; thread_ < last_; thread_++) {
        gbx::remember_pictures(
            thread_,
            Machines{machines_memory, machines_shared, machines_count, machines_size},
            earlier,
            Share{share_chosen, share_parts, share_fresh});
    }
}

extern "C" void launch_pool_pictures(const Slot* slots_, int first_, int last_) {
    u8* machines_memory = static_cast<u8*>(slots_[0].address);
    u8* machines_shared = static_cast<u8*>(slots_[1].address);
    int machines_count = slots_[2].as_int;
    int machines_size = slots_[3].as_int;
    u64* earlier = static_cast<u64*>(slots_[4].address);
    int keeps_darker = slots_[5].as_int;
    u64* screens = static_cast<u64*>(slots_[6].address);
    u8* share_chosen = static_cast<u8*>(slots_[7].address);
    int share_parts = slots_[8].as_int;
    int share_fresh = slots_[9].as_int;
    for (int thread_ = first_; thread_ < last_; thread_++) {
        gbx::pool_pictures(
            thread_,
            Machines{machines_memory, machines_shared, machines_count, machines_size},
            earlier,
            keeps_darker,
            screens,
            Share{share_chosen, share_parts, share_fresh});
    }
}

extern "C" void launch_observe_resized(const Slot* slots_, int first_, int last_) {
    u8* screens = static_cast<u8*>(slots_[0].address);
    u8* resized_pixels = static_cast<u8*>(slots_[1].address);
    int resized_depth = slots_[2].as_int;
    int resized_lines_size = slots_[3].as_int;
    int* resized_lines_starts = static_cast<int*>(slots_[4].address);
    u8* resized_lines_weights = static_cast<u8*>(slots_[5].address);
    int resized_lines_taps = slots_[6].as_int;
    int resized_columns_size = slots_[7].as_int;
    int* resized_columns_starts = static_cast<int*>(slots_[8].address);
    u8* resized_columns_weights = static_cast<u8*>(slots_[9].address);
    int resized_columns_taps = slots_[10].as_int;
    u8* share_chosen = static_cast<u8*>(slots_[11].address);
    int share_parts = slots_[12].as_int;
    int share_fresh = slots_[13].as_int;
    for (int thread_ = first_; thread_ < last_; thread_++) {
        gbx::observe_resized(
            thread_,
            screens,
            Resized{resized_pixels, resized_depth, Axis{resized_lines_size, resized_lines_starts, resized_lines_weights, resized_lines_taps}, Axis{resized_columns_size, resized_columns_starts, resized_columns_weights, resized_columns_taps}},
            Share{share_chosen, share_parts, share_fresh});
    }
}

extern "C" void launch_choose_none(const Slot* slots_, int first_, int last_) {
    u8* chosen = static_cast<u8*>(slots_[0].address);
    for (int thread_ = first_; thread_ < last_; thread_++) {
        gbx::choose_none(
            thread_,
            chosen);
    }
}

extern "C" void launch_resume_episode(const Slot* slots_, int first_, int last_) {
    u8* machines_memory = static_cast<u8*>(slots_[0].address);
    u8* machines_shared = static_cast<u8*>(slots_[1].address);
    int machines_count = slots_[2].as_int;
    int machines_size = slots_[3].as_int;
    int* program_code = static_cast<int*>(slots_[4].address);
    double* program_constants = static_cast<double*>(slots_[5].address);
    int program_length = slots_[6].as_int;
    double* program_stacks = static_cast<double*>(slots_[7].address);
    int program_stack_depth = slots_[8].as_int;
    double* program_values = static_cast<double*>(slots_[9].address);
    int program_slots = slots_[10].as_int;
    u64* program_tables_words = static_cast<u64*>(slots_[11].address);
    double* program_tables_floats = static_cast<double*>(slots_[12].address);
    int program_tables_width = slots_[13].as_int;
    int* program_tables_plans = static_cast<int*>(slots_[14].address);
    double* program_tables_floors = static_cast<double*>(slots_[15].address);
    double* program_tables_powers = static_cast<double*>(slots_[16].address);
    int program_tables_length = slots_[17].as_int;
    u64* program_tables_taken = static_cast<u64*>(slots_[18].address);
    int program_tables_taken_width = slots_[19].as_int;
    double* program_tables_carried = static_cast<double*>(slots_[20].address);
    int* program_tables_alarms = static_cast<int*>(slots_[21].address);
    double* program_results = static_cast<double*>(slots_[22].address);
    int program_result_count = slots_[23].as_int;
    int* program_traps = static_cast<int*>(slots_[24].address);
    int program_trap_width = slots_[25].as_int;
    int program_trap_count = slots_[26].as_int;
    double* saved_values = static_cast<double*>(slots_[27].address);
    int saved_slots = slots_[28].as_int;
    int* saved_rows = static_cast<int*>(slots_[29].address);
    int* saved_places = static_cast<int*>(slots_[30].address);
    u64* saved_tables = static_cast<u64*>(slots_[31].address);
    int saved_table_width = slots_[32].as_int;
    int* saved_table_starts = static_cast<int*>(slots_[33].address);
    int* saved_traps = static_cast<int*>(slots_[34].address);
    int saved_trap_width = slots_[35].as_int;
    int* saved_cells = static_cast<int*>(slots_[36].address);
    u8* chosen = static_cast<u8*>(slots_[37].address);
    for (int thread_ = first_; thread_ < last_; thread_++) {
        gbx::resume_episode(
            thread_,
            Machines{machines_memory, machines_shared, machines_count, machines_size},
            Program{program_code, program_constants, program_length, program_stacks, program_stack_depth, program_values, program_slots, Tables{program_tables_words, program_tables_floats, program_tables_width, program_tables_plans, program_tables_floors, program_tables_powers, program_tables_length, program_tables_taken, program_tables_taken_width, program_tables_carried, program_tables_alarms}, program_results, program_result_count, program_traps, program_trap_width, program_trap_count},
            Saved{saved_values, saved_slots, saved_rows, saved_places, saved_tables, saved_table_width, saved_table_starts, saved_traps, saved_trap_width, saved_cells},
            chosen);
    }
}

extern "C" void launch_choose_machines(const Slot* slots_, int first_, int last_) {
    u8* mask_data = static_cast<u8*>(slots_[0].address);
    int mask_size = slots_[1].as_int;
    int mask_stride = slots_[2].as_int;
    int mask_is_signed = slots_[3].as_int;
    int mask_start = slots_[4].as_int;
    u8* chosen = static_cast<u8*>(slots_[5].address);
    for (int thread_ = first_; thread_ < last_; thread_++) {
        gbx::choose_machines(
            thread_,
            Column{mask_data, mask_size, mask_stride, mask_is_signed, mask_start},
            chosen);
    }
}

extern "C" void launch_evaluate_again(const Slot* slots_, int first_, int last_) {
    u8* machines_memory = static_cast<u8*>(slots_[0].address);
    u8* machines_shared = static_cast<u8*>(slots_[1].address);
    int machines_count = slots_[2].as_int;
    int machines_size = slots_[3].as_int;
    int* program_code = static_cast<int*>(slots_[4].address);
    double* program_constants = static_cast<double*>(slots_[5].address);
    int program_length = slots_[6].as_int;
    double* program_stacks = static_cast<double*>(slots_[7].address);
    int program_stack_depth = slots_[8].as_int;
    double* program_values = static_cast<double*>(slots_[9].address);
    int program_slots = slots_[10].as_int;
    u64* program_tables_words = static_cast<u64*>(slots_[11].address);
    double* program_tables_floats = static_cast<double*>(slots_[12].address);
    int program_tables_width = slots_[13].as_int;
    int* program_tables_plans = static_cast<int*>(slots_[14].address);
    double* program_tables_floors = static_cast<double*>(slots_[15].address);
    double* program_tables_powers = static_cast<double*>(slots_[16].address);
    int program_tables_length = slots_[17].as_int;
    u64* program_tables_taken = static_cast<u64*>(slots_[18].address);
    int program_tables_taken_width = slots_[19].as_int;
    double* program_tables_carried = static_cast<double*>(slots_[20].address);
    int* program_tables_alarms = static_cast<int*>(slots_[21].address);
    double* program_results = static_cast<double*>(slots_[22].address);
    int program_result_count = slots_[23].as_int;
    int* program_traps = static_cast<int*>(slots_[24].address);
    int program_trap_width = slots_[25].as_int;
    int program_trap_count = slots_[26].as_int;
    double* actual = static_cast<double*>(slots_[27].address);
    u8* chosen = static_cast<u8*>(slots_[28].address);
    for (int thread_ = first_; thread_ < last_; thread_++) {
        gbx::evaluate_again(
            thread_,
            Machines{machines_memory, machines_shared, machines_count, machines_size},
            Program{program_code, program_constants, program_length, program_stacks, program_stack_depth, program_values, program_slots, Tables{program_tables_words, program_tables_floats, program_tables_width, program_tables_plans, program_tables_floors, program_tables_powers, program_tables_length, program_tables_taken, program_tables_taken_width, program_tables_carried, program_tables_alarms}, program_results, program_result_count, program_traps, program_trap_width, program_trap_count},
            actual,
            chosen);
    }
}

extern "C" void launch_observe_tiles(const Slot* slots_, int first_, int last_) {
    u8* machines_memory = static_cast<u8*>(slots_[0].address);
    u8* machines_shared = static_cast<u8*>(slots_[1].address);
    int machines_count = slots_[2].as_int;
    int machines_size = slots_[3].as_int;
    int area_left = slots_[4].as_int;
    int area_top = slots_[5].as_int;
    int area_width = slots_[6].as_int;
    int area_height = slots_[7].as_int;
    int area_follows_scroll = slots_[8].as_int;
    int area_of_window = slots_[9].as_int;
    int* area_mapping = static_cast<int*>(slots_[10].address);
    int area_sprite_offset = slots_[11].as_int;
    int* out = static_cast<int*>(slots_[12].address);
    u8* share_chosen = static_cast<u8*>(slots_[13].address);
    int share_parts = slots_[14].as_int;
    int share_fresh = slots_[15].as_int;
    for (int thread_ = first_; thread_ < last_; thread_++) {
        gbx::observe_tiles(
            thread_,
            Machines{machines_memory, machines_shared, machines_count, machines_size},
            TileArea{area_left, area_top, area_width, area_height, area_follows_scroll, area_of_window, area_mapping, area_sprite_offset},
            out,
            Share{share_chosen, share_parts, share_fresh});
    }
}

extern "C" void launch_read_tile_map(const Slot* slots_, int first_, int last_) {
    u8* machines_memory = static_cast<u8*>(slots_[0].address);
    u8* machines_shared = static_cast<u8*>(slots_[1].address);
    int machines_count = slots_[2].as_int;
    int machines_size = slots_[3].as_int;
    int of_window = slots_[4].as_int;
    int* out = static_cast<int*>(slots_[5].address);
    for (int thread_ = first_; thread_ < last_; thread_++) {
        gbx::read_tile_map(
            thread_,
            Machines{machines_memory, machines_shared, machines_count, machines_size},
            of_window,
            out);
    }
}

extern "C" void launch_observe_sprites(const Slot* slots_, int first_, int last_) {
    u8* machines_memory = static_cast<u8*>(slots_[0].address);
    u8* machines_shared = static_cast<u8*>(slots_[1].address);
    int machines_count = slots_[2].as_int;
    int machines_size = slots_[3].as_int;
    int* out = static_cast<int*>(slots_[4].address);
    u8* share_chosen = static_cast<u8*>(slots_[5].address);
    int share_parts = slots_[6].as_int;
    int share_fresh = slots_[7].as_int;
    for (int thread_ = first_; thread_ < last_; thread_++) {
        gbx::observe_sprites(
            thread_,
            Machines{machines_memory, machines_shared, machines_count, machines_size},
            out,
            Share{share_chosen, share_parts, share_fresh});
    }
}

extern "C" void launch_observe_bits(const Slot* slots_, int first_, int last_) {
    u8* machines_memory = static_cast<u8*>(slots_[0].address);
    u8* machines_shared = static_cast<u8*>(slots_[1].address);
    int machines_count = slots_[2].as_int;
    int machines_size = slots_[3].as_int;
    int place = slots_[4].as_int;
    int length = slots_[5].as_int;
    u64* out = static_cast<u64*>(slots_[6].address);
    u8* share_chosen = static_cast<u8*>(slots_[7].address);
    int share_parts = slots_[8].as_int;
    int share_fresh = slots_[9].as_int;
    for (int thread_ = first_; thread_ < last_; thread_++) {
        gbx::observe_bits(
            thread_,
            Machines{machines_memory, machines_shared, machines_count, machines_size},
            place,
            length,
            out,
            Share{share_chosen, share_parts, share_fresh});
    }
}

extern "C" void launch_observe_visits(const Slot* slots_, int first_, int last_) {
    int* program_code = static_cast<int*>(slots_[0].address);
    double* program_constants = static_cast<double*>(slots_[1].address);
    int program_length = slots_[2].as_int;
    double* program_stacks = static_cast<double*>(slots_[3].address);
    int program_stack_depth = slots_[4].as_int;
    double* program_values = static_cast<double*>(slots_[5].address);
    int program_slots = slots_[6].as_int;
    u64* program_tables_words = static_cast<u64*>(slots_[7].address);
    double* program_tables_floats = static_cast<double*>(slots_[8].address);
    int program_tables_width = slots_[9].as_int;
    int* program_tables_plans = static_cast<int*>(slots_[10].address);
    double* program_tables_floors = static_cast<double*>(slots_[11].address);
    double* program_tables_powers = static_cast<double*>(slots_[12].address);
    int program_tables_length = slots_[13].as_int;
    u64* program_tables_taken = static_cast<u64*>(slots_[14].address);
    int program_tables_taken_width = slots_[15].as_int;
    double* program_tables_carried = static_cast<double*>(slots_[16].address);
    int* program_tables_alarms = static_cast<int*>(slots_[17].address);
    double* program_results = static_cast<double*>(slots_[18].address);
    int program_result_count = slots_[19].as_int;
    int* program_traps = static_cast<int*>(slots_[20].address);
    int program_trap_width = slots_[21].as_int;
    int program_trap_count = slots_[22].as_int;
    int near_table = slots_[23].as_int;
    int* near_slots = static_cast<int*>(slots_[24].address);
    int near_slot_count = slots_[25].as_int;
    int near_across = slots_[26].as_int;
    int near_down = slots_[27].as_int;
    int near_height = slots_[28].as_int;
    int near_width = slots_[29].as_int;
    int near_scale = slots_[30].as_int;
    u8* out = static_cast<u8*>(slots_[31].address);
    u8* share_chosen = static_cast<u8*>(slots_[32].address);
    int share_parts = slots_[33].as_int;
    int share_fresh = slots_[34].as_int;
    for (int thread_ = first_; thread_ < last_; thread_++) {
        gbx::observe_visits(
            thread_,
            Program{program_code, program_constants, program_length, program_stacks, program_stack_depth, program_values, program_slots, Tables{program_tables_words, program_tables_floats, program_tables_width, program_tables_plans, program_tables_floors, program_tables_powers, program_tables_length, program_tables_taken, program_tables_taken_width, program_tables_carried, program_tables_alarms}, program_results, program_result_count, program_traps, program_trap_width, program_trap_count},
            Surroundings{near_table, near_slots, near_slot_count, near_across, near_down, near_height, near_width, near_scale},
            out,
            Share{share_chosen, share_parts, share_fresh});
    }
}

extern "C" void launch_observe_actions(const Slot* slots_, int first_, int last_) {
    int* program_code = static_cast<int*>(slots_[0].address);
    double* program_constants = static_cast<double*>(slots_[1].address);
    int program_length = slots_[2].as_int;
    double* program_stacks = static_cast<double*>(slots_[3].address);
    int program_stack_depth = slots_[4].as_int;
    double* program_values = static_cast<double*>(slots_[5].address);
    int program_slots = slots_[6].as_int;
    u64* program_tables_words = static_cast<u64*>(slots_[7].address);
    double* program_tables_floats = static_cast<double*>(slots_[8].address);
    int program_tables_width = slots_[9].as_int;
    int* program_tables_plans = static_cast<int*>(slots_[10].address);
    double* program_tables_floors = static_cast<double*>(slots_[11].address);
    double* program_tables_powers = static_cast<double*>(slots_[12].address);
    int program_tables_length = slots_[13].as_int;
    u64* program_tables_taken = static_cast<u64*>(slots_[14].address);
    int program_tables_taken_width = slots_[15].as_int;
    double* program_tables_carried = static_cast<double*>(slots_[16].address);
    int* program_tables_alarms = static_cast<int*>(slots_[17].address);
    double* program_results = static_cast<double*>(slots_[18].address);
    int program_result_count = slots_[19].as_int;
    int* program_traps = static_cast<int*>(slots_[20].address);
    int program_trap_width = slots_[21].as_int;
    int program_trap_count = slots_[22].as_int;
    int slot = slots_[23].as_int;
    int length = slots_[24].as_int;
    int* out = static_cast<int*>(slots_[25].address);
    u8* share_chosen = static_cast<u8*>(slots_[26].address);
    int share_parts = slots_[27].as_int;
    int share_fresh = slots_[28].as_int;
    for (int thread_ = first_; thread_ < last_; thread_++) {
        gbx::observe_actions(
            thread_,
            Program{program_code, program_constants, program_length, program_stacks, program_stack_depth, program_values, program_slots, Tables{program_tables_words, program_tables_floats, program_tables_width, program_tables_plans, program_tables_floors, program_tables_powers, program_tables_length, program_tables_taken, program_tables_taken_width, program_tables_carried, program_tables_alarms}, program_results, program_result_count, program_traps, program_trap_width, program_trap_count},
            slot,
            length,
            out,
            Share{share_chosen, share_parts, share_fresh});
    }
}
