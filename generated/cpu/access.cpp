// Generated from the spec by `gbx-codegen build`. Edit the spec and run that again.
// The `cpu` target: C++17 for GCC or Clang, to be compiled with -fwrapv -ffp-contract=off.

#include "host_marks.h"

#define MODEL_dmg !(MODEL_cgb)  // compile with -D and another's name to choose it
#define MODULE_access 1

#ifndef GBX_INTERLEAVED
#define GBX_INTERLEAVED 0
#endif
#ifndef GBX_FLAT_BUS
#define GBX_FLAT_BUS 0
#endif
#ifndef GBX_SPLIT_DRAW
#define GBX_SPLIT_DRAW 0
#endif

namespace gbx {

constexpr bool INTERLEAVED = GBX_INTERLEAVED;
constexpr bool FLAT_BUS = GBX_FLAT_BUS;
constexpr bool SPLIT_DRAW = GBX_SPLIT_DRAW;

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

extern "C" void launch_claim_rows(const Slot* slots_, int first_, int last_) {
    int moves_length = slots_[0].as_int;
    u8* moves_sources_data = static_cast<u8*>(slots_[1].address);
    int moves_sources_size = slots_[2].as_int;
    int moves_sources_stride = slots_[3].as_int;
    int moves_sources_is_signed = slots_[4].as_int;
    int moves_sources_start = slots_[5].as_int;
    int moves_source_rows = slots_[6].as_int;
    u8* moves_targets_data = static_cast<u8*>(slots_[7].address);
    int moves_targets_size = slots_[8].as_int;
    int moves_targets_stride = slots_[9].as_int;
    int moves_targets_is_signed = slots_[10].as_int;
    int moves_targets_start = slots_[11].as_int;
    int moves_target_rows = slots_[12].as_int;
    u8* moves_mask_data = static_cast<u8*>(slots_[13].address);
    int moves_mask_size = slots_[14].as_int;
    int moves_mask_stride = slots_[15].as_int;
    int moves_mask_is_signed = slots_[16].as_int;
    int moves_mask_start = slots_[17].as_int;
    int moves_first_source = slots_[18].as_int;
    int* sources = static_cast<int*>(slots_[19].address);
    u8* claimed = static_cast<u8*>(slots_[20].address);
    for (int thread_ = first_; thread_ < last_; thread_++) {
        gbx::claim_rows(
            thread_,
            Moves{moves_length, Column{moves_sources_data, moves_sources_size, moves_sources_stride, moves_sources_is_signed, moves_sources_start}, moves_source_rows, Column{moves_targets_data, moves_targets_size, moves_targets_stride, moves_targets_is_signed, moves_targets_start}, moves_target_rows, Column{moves_mask_data, moves_mask_size, moves_mask_stride, moves_mask_is_signed, moves_mask_start}, moves_first_source},
            sources,
            claimed);
    }
}

extern "C" void launch_copy_machines(const Slot* slots_, int first_, int last_) {
    u8* source_memory = static_cast<u8*>(slots_[0].address);
    u8* source_shared = static_cast<u8*>(slots_[1].address);
    int source_count = slots_[2].as_int;
    int source_size = slots_[3].as_int;
    u8* target_memory = static_cast<u8*>(slots_[4].address);
    u8* target_shared = static_cast<u8*>(slots_[5].address);
    int target_count = slots_[6].as_int;
    int target_size = slots_[7].as_int;
    int moves_length = slots_[8].as_int;
    u8* moves_sources_data = static_cast<u8*>(slots_[9].address);
    int moves_sources_size = slots_[10].as_int;
    int moves_sources_stride = slots_[11].as_int;
    int moves_sources_is_signed = slots_[12].as_int;
    int moves_sources_start = slots_[13].as_int;
    int moves_source_rows = slots_[14].as_int;
    u8* moves_targets_data = static_cast<u8*>(slots_[15].address);
    int moves_targets_size = slots_[16].as_int;
    int moves_targets_stride = slots_[17].as_int;
    int moves_targets_is_signed = slots_[18].as_int;
    int moves_targets_start = slots_[19].as_int;
    int moves_target_rows = slots_[20].as_int;
    u8* moves_mask_data = static_cast<u8*>(slots_[21].address);
    int moves_mask_size = slots_[22].as_int;
    int moves_mask_stride = slots_[23].as_int;
    int moves_mask_is_signed = slots_[24].as_int;
    int moves_mask_start = slots_[25].as_int;
    int moves_first_source = slots_[26].as_int;
    int parts = slots_[27].as_int;
    for (int thread_ = first_; thread_ < last_; thread_++) {
        gbx::copy_machines(
            thread_,
            Machines{source_memory, source_shared, source_count, source_size},
            Machines{target_memory, target_shared, target_count, target_size},
            Moves{moves_length, Column{moves_sources_data, moves_sources_size, moves_sources_stride, moves_sources_is_signed, moves_sources_start}, moves_source_rows, Column{moves_targets_data, moves_targets_size, moves_targets_stride, moves_targets_is_signed, moves_targets_start}, moves_target_rows, Column{moves_mask_data, moves_mask_size, moves_mask_stride, moves_mask_is_signed, moves_mask_start}, moves_first_source},
            parts);
    }
}

extern "C" void launch_copy_rows(const Slot* slots_, int first_, int last_) {
    u8* source = static_cast<u8*>(slots_[0].address);
    u8* target = static_cast<u8*>(slots_[1].address);
    int width = slots_[2].as_int;
    int moves_length = slots_[3].as_int;
    u8* moves_sources_data = static_cast<u8*>(slots_[4].address);
    int moves_sources_size = slots_[5].as_int;
    int moves_sources_stride = slots_[6].as_int;
    int moves_sources_is_signed = slots_[7].as_int;
    int moves_sources_start = slots_[8].as_int;
    int moves_source_rows = slots_[9].as_int;
    u8* moves_targets_data = static_cast<u8*>(slots_[10].address);
    int moves_targets_size = slots_[11].as_int;
    int moves_targets_stride = slots_[12].as_int;
    int moves_targets_is_signed = slots_[13].as_int;
    int moves_targets_start = slots_[14].as_int;
    int moves_target_rows = slots_[15].as_int;
    u8* moves_mask_data = static_cast<u8*>(slots_[16].address);
    int moves_mask_size = slots_[17].as_int;
    int moves_mask_stride = slots_[18].as_int;
    int moves_mask_is_signed = slots_[19].as_int;
    int moves_mask_start = slots_[20].as_int;
    int moves_first_source = slots_[21].as_int;
    int parts = slots_[22].as_int;
    for (int thread_ = first_; thread_ < last_; thread_++) {
        gbx::copy_rows(
            thread_,
            source,
            target,
            width,
            Moves{moves_length, Column{moves_sources_data, moves_sources_size, moves_sources_stride, moves_sources_is_signed, moves_sources_start}, moves_source_rows, Column{moves_targets_data, moves_targets_size, moves_targets_stride, moves_targets_is_signed, moves_targets_start}, moves_target_rows, Column{moves_mask_data, moves_mask_size, moves_mask_stride, moves_mask_is_signed, moves_mask_start}, moves_first_source},
            parts);
    }
}

extern "C" void launch_show_pictures(const Slot* slots_, int first_, int last_) {
    u8* machines_memory = static_cast<u8*>(slots_[0].address);
    u8* machines_shared = static_cast<u8*>(slots_[1].address);
    int machines_count = slots_[2].as_int;
    int machines_size = slots_[3].as_int;
    int moves_length = slots_[4].as_int;
    u8* moves_sources_data = static_cast<u8*>(slots_[5].address);
    int moves_sources_size = slots_[6].as_int;
    int moves_sources_stride = slots_[7].as_int;
    int moves_sources_is_signed = slots_[8].as_int;
    int moves_sources_start = slots_[9].as_int;
    int moves_source_rows = slots_[10].as_int;
    u8* moves_targets_data = static_cast<u8*>(slots_[11].address);
    int moves_targets_size = slots_[12].as_int;
    int moves_targets_stride = slots_[13].as_int;
    int moves_targets_is_signed = slots_[14].as_int;
    int moves_targets_start = slots_[15].as_int;
    int moves_target_rows = slots_[16].as_int;
    u8* moves_mask_data = static_cast<u8*>(slots_[17].address);
    int moves_mask_size = slots_[18].as_int;
    int moves_mask_stride = slots_[19].as_int;
    int moves_mask_is_signed = slots_[20].as_int;
    int moves_mask_start = slots_[21].as_int;
    int moves_first_source = slots_[22].as_int;
    int parts = slots_[23].as_int;
    u64* screens = static_cast<u64*>(slots_[24].address);
    for (int thread_ = first_; thread_ < last_; thread_++) {
        gbx::show_pictures(
            thread_,
            Machines{machines_memory, machines_shared, machines_count, machines_size},
            Moves{moves_length, Column{moves_sources_data, moves_sources_size, moves_sources_stride, moves_sources_is_signed, moves_sources_start}, moves_source_rows, Column{moves_targets_data, moves_targets_size, moves_targets_stride, moves_targets_is_signed, moves_targets_start}, moves_target_rows, Column{moves_mask_data, moves_mask_size, moves_mask_stride, moves_mask_is_signed, moves_mask_start}, moves_first_source},
            parts,
            screens);
    }
}

extern "C" void launch_take_screens(const Slot* slots_, int first_, int last_) {
    u8* machines_memory = static_cast<u8*>(slots_[0].address);
    u8* machines_shared = static_cast<u8*>(slots_[1].address);
    int machines_count = slots_[2].as_int;
    int machines_size = slots_[3].as_int;
    u64* screens = static_cast<u64*>(slots_[4].address);
    for (int thread_ = first_; thread_ < last_; thread_++) {
        gbx::take_screens(
            thread_,
            Machines{machines_memory, machines_shared, machines_count, machines_size},
            screens);
    }
}

extern "C" void launch_rebuild_scratch(const Slot* slots_, int first_, int last_) {
    u8* machines_memory = static_cast<u8*>(slots_[0].address);
    u8* machines_shared = static_cast<u8*>(slots_[1].address);
    int machines_count = slots_[2].as_int;
    int machines_size = slots_[3].as_int;
    for (int thread_ = first_; thread_ < last_; thread_++) {
        gbx::rebuild_scratch(
            thread_,
            Machines{machines_memory, machines_shared, machines_count, machines_size});
    }
}

extern "C" void launch_load_battery(const Slot* slots_, int first_, int last_) {
    u8* saved_memory = static_cast<u8*>(slots_[0].address);
    u8* saved_shared = static_cast<u8*>(slots_[1].address);
    int saved_count = slots_[2].as_int;
    int saved_size = slots_[3].as_int;
    u8* machines_memory = static_cast<u8*>(slots_[4].address);
    u8* machines_shared = static_cast<u8*>(slots_[5].address);
    int machines_count = slots_[6].as_int;
    int machines_size = slots_[7].as_int;
    u8* mask_data = static_cast<u8*>(slots_[8].address);
    int mask_size = slots_[9].as_int;
    int mask_stride = slots_[10].as_int;
    int mask_is_signed = slots_[11].as_int;
    int mask_start = slots_[12].as_int;
    int with_clock = slots_[13].as_int;
    for (int thread_ = first_; thread_ < last_; thread_++) {
        gbx::load_battery(
            thread_,
            Machines{saved_memory, saved_shared, saved_count, saved_size},
            Machines{machines_memory, machines_shared, machines_count, machines_size},
            Column{mask_data, mask_size, mask_stride, mask_is_signed, mask_start},
            with_clock);
    }
}

extern "C" void launch_show_rgb(const Slot* slots_, int first_, int last_) {
    u8* machines_memory = static_cast<u8*>(slots_[0].address);
    u8* machines_shared = static_cast<u8*>(slots_[1].address);
    int machines_count = slots_[2].as_int;
    int machines_size = slots_[3].as_int;
    u64* screens = static_cast<u64*>(slots_[4].address);
    int parts = slots_[5].as_int;
    u64* out = static_cast<u64*>(slots_[6].address);
    for (int thread_ = first_; thread_ < last_; thread_++) {
        gbx::show_rgb(
            thread_,
            Machines{machines_memory, machines_shared, machines_count, machines_size},
            screens,
            parts,
            out);
    }
}

extern "C" void launch_read_block(const Slot* slots_, int first_, int last_) {
    u8* machines_memory = static_cast<u8*>(slots_[0].address);
    u8* machines_shared = static_cast<u8*>(slots_[1].address);
    int machines_count = slots_[2].as_int;
    int machines_size = slots_[3].as_int;
    u8* starts_data = static_cast<u8*>(slots_[4].address);
    int starts_size = slots_[5].as_int;
    int starts_stride = slots_[6].as_int;
    int starts_is_signed = slots_[7].as_int;
    int starts_start = slots_[8].as_int;
    int length = slots_[9].as_int;
    int parts = slots_[10].as_int;
    u8* out = static_cast<u8*>(slots_[11].address);
    for (int thread_ = first_; thread_ < last_; thread_++) {
        gbx::read_block(
            thread_,
            Machines{machines_memory, machines_shared, machines_count, machines_size},
            Column{starts_data, starts_size, starts_stride, starts_is_signed, starts_start},
            length,
            parts,
            out);
    }
}

extern "C" void launch_read_places(const Slot* slots_, int first_, int last_) {
    u8* machines_memory = static_cast<u8*>(slots_[0].address);
    u8* machines_shared = static_cast<u8*>(slots_[1].address);
    int machines_count = slots_[2].as_int;
    int machines_size = slots_[3].as_int;
    u8* chosen_data = static_cast<u8*>(slots_[4].address);
    int chosen_size = slots_[5].as_int;
    int chosen_stride = slots_[6].as_int;
    int chosen_is_signed = slots_[7].as_int;
    int chosen_start = slots_[8].as_int;
    u8* places_data = static_cast<u8*>(slots_[9].address);
    int places_size = slots_[10].as_int;
    int places_stride = slots_[11].as_int;
    int places_is_signed = slots_[12].as_int;
    int places_start = slots_[13].as_int;
    int length = slots_[14].as_int;
    u8* out = static_cast<u8*>(slots_[15].address);
    for (int thread_ = first_; thread_ < last_; thread_++) {
        gbx::read_places(
            thread_,
            Machines{machines_memory, machines_shared, machines_count, machines_size},
            Column{chosen_data, chosen_size, chosen_stride, chosen_is_signed, chosen_start},
            Column{places_data, places_size, places_stride, places_is_signed, places_start},
            length,
            out);
    }
}

extern "C" void launch_write_block(const Slot* slots_, int first_, int last_) {
    u8* machines_memory = static_cast<u8*>(slots_[0].address);
    u8* machines_shared = static_cast<u8*>(slots_[1].address);
    int machines_count = slots_[2].as_int;
    int machines_size = slots_[3].as_int;
    u8* starts_data = static_cast<u8*>(slots_[4].address);
    int starts_size = slots_[5].as_int;
    int starts_stride = slots_[6].as_int;
    int starts_is_signed = slots_[7].as_int;
    int starts_start = slots_[8].as_int;
    u8* block_first_data = static_cast<u8*>(slots_[9].address);
    int block_first_size = slots_[10].as_int;
    int block_first_stride = slots_[11].as_int;
    int block_first_is_signed = slots_[12].as_int;
    int block_first_start = slots_[13].as_int;
    int block_length = slots_[14].as_int;
    int block_spacing = slots_[15].as_int;
    u8* mask_data = static_cast<u8*>(slots_[16].address);
    int mask_size = slots_[17].as_int;
    int mask_stride = slots_[18].as_int;
    int mask_is_signed = slots_[19].as_int;
    int mask_start = slots_[20].as_int;
    for (int thread_ = first_; thread_ < last_; thread_++) {
        gbx::write_block(
            thread_,
            Machines{machines_memory, machines_shared, machines_count, machines_size},
            Column{starts_data, starts_size, starts_stride, starts_is_signed, starts_start},
            Block{Column{block_first_data, block_first_size, block_first_stride, block_first_is_signed, block_first_start}, block_length, block_spacing},
            Column{mask_data, mask_size, mask_stride, mask_is_signed, mask_start});
    }
}

extern "C" void launch_pack_rows(const Slot* slots_, int first_, int last_) {
    u8* rows_first_data = static_cast<u8*>(slots_[0].address);
    int rows_first_size = slots_[1].as_int;
    int rows_first_stride = slots_[2].as_int;
    int rows_first_is_signed = slots_[3].as_int;
    int rows_first_start = slots_[4].as_int;
    int rows_length = slots_[5].as_int;
    int rows_spacing = slots_[6].as_int;
    int* numbers = static_cast<int*>(slots_[7].address);
    for (int thread_ = first_; thread_ < last_; thread_++) {
        gbx::pack_rows(
            thread_,
            Block{Column{rows_first_data, rows_first_size, rows_first_stride, rows_first_is_signed, rows_first_start}, rows_length, rows_spacing},
            numbers);
    }
}

extern "C" void launch_read_faults(const Slot* slots_, int first_, int last_) {
    u8* machines_memory = static_cast<u8*>(slots_[0].address);
    u8* machines_shared = static_cast<u8*>(slots_[1].address);
    int machines_count = slots_[2].as_int;
    int machines_size = slots_[3].as_int;
    u8* faults = static_cast<u8*>(slots_[4].address);
    for (int thread_ = first_; thread_ < last_; thread_++) {
        gbx::read_faults(
            thread_,
            Machines{machines_memory, machines_shared, machines_count, machines_size},
            faults);
    }
}

extern "C" void launch_clear_hooks(const Slot* slots_, int first_, int last_) {
    int hook_count = slots_[0].as_int;
    int* hits = static_cast<int*>(slots_[1].address);
    int* totals = static_cast<int*>(slots_[2].address);
    u8* overflows = static_cast<u8*>(slots_[3].address);
    for (int thread_ = first_; thread_ < last_; thread_++) {
        gbx::clear_hooks(
            thread_,
            hook_count,
            hits,
            totals,
            overflows);
    }
}

extern "C" void launch_mark_rows(const Slot* slots_, int first_, int last_) {
    u8* indices_data = static_cast<u8*>(slots_[0].address);
    int indices_size = slots_[1].as_int;
    int indices_stride = slots_[2].as_int;
    int indices_is_signed = slots_[3].as_int;
    int indices_start = slots_[4].as_int;
    int rows = slots_[5].as_int;
    u8* flags = static_cast<u8*>(slots_[6].address);
    for (int thread_ = first_; thread_ < last_; thread_++) {
        gbx::mark_rows(
            thread_,
            Column{indices_data, indices_size, indices_stride, indices_is_signed, indices_start},
            rows,
            flags);
    }
}

extern "C" void launch_store_column(const Slot* slots_, int first_, int last_) {
    u8* values_data = static_cast<u8*>(slots_[0].address);
    int values_size = slots_[1].as_int;
    int values_stride = slots_[2].as_int;
    int values_is_signed = slots_[3].as_int;
    int values_start = slots_[4].as_int;
    int* out = static_cast<int*>(slots_[5].address);
    for (int thread_ = first_; thread_ < last_; thread_++) {
        gbx::store_column(
            thread_,
            Column{values_data, values_size, values_stride, values_is_signed, values_start},
            out);
    }
}

extern "C" void launch_check_range(const Slot* slots_, int first_, int last_) {
    u8* block_first_data = static_cast<u8*>(slots_[0].address);
    int block_first_size = slots_[1].as_int;
    int block_first_stride = slots_[2].as_int;
    int block_first_is_signed = slots_[3].as_int;
    int block_first_start = slots_[4].as_int;
    int block_length = slots_[5].as_int;
    int block_spacing = slots_[6].as_int;
    u8* mask_data = static_cast<u8*>(slots_[7].address);
    int mask_size = slots_[8].as_int;
    int mask_stride = slots_[9].as_int;
    int mask_is_signed = slots_[10].as_int;
    int mask_start = slots_[11].as_int;
    int low = slots_[12].as_int;
    int high = slots_[13].as_int;
    int* alarm_words = static_cast<int*>(slots_[14].address);
    int alarm_number = slots_[15].as_int;
    for (int thread_ = first_; thread_ < last_; thread_++) {
        gbx::check_range(
            thread_,
            Block{Column{block_first_data, block_first_size, block_first_stride, block_first_is_signed, block_first_start}, block_length, block_spacing},
            Column{mask_data, mask_size, mask_stride, mask_is_signed, mask_start},
            low,
            high,
            Alarm{alarm_words, alarm_number});
    }
}

extern "C" void launch_check_not_flags(const Slot* slots_, int first_, int last_) {
    u8* indices_data = static_cast<u8*>(slots_[0].address);
    int indices_size = slots_[1].as_int;
    int indices_stride = slots_[2].as_int;
    int indices_is_signed = slots_[3].as_int;
    int indices_start = slots_[4].as_int;
    int length = slots_[5].as_int;
    int* alarm_words = static_cast<int*>(slots_[6].address);
    int alarm_number = slots_[7].as_int;
    for (int thread_ = first_; thread_ < last_; thread_++) {
        gbx::check_not_flags(
            thread_,
            Column{indices_data, indices_size, indices_stride, indices_is_signed, indices_start},
            length,
            Alarm{alarm_words, alarm_number});
    }
}

extern "C" void launch_get_register(const Slot* slots_, int first_, int last_) {
    u8* machines_memory = static_cast<u8*>(slots_[0].address);
    u8* machines_shared = static_cast<u8*>(slots_[1].address);
    int machines_count = slots_[2].as_int;
    int machines_size = slots_[3].as_int;
    int pair = slots_[4].as_int;
    int shift = slots_[5].as_int;
    int bits = slots_[6].as_int;
    int* out = static_cast<int*>(slots_[7].address);
    for (int thread_ = first_; thread_ < last_; thread_++) {
        gbx::get_register(
            thread_,
            Machines{machines_memory, machines_shared, machines_count, machines_size},
            pair,
            shift,
            bits,
            out);
    }
}

extern "C" void launch_set_register(const Slot* slots_, int first_, int last_) {
    u8* machines_memory = static_cast<u8*>(slots_[0].address);
    u8* machines_shared = static_cast<u8*>(slots_[1].address);
    int machines_count = slots_[2].as_int;
    int machines_size = slots_[3].as_int;
    int pair = slots_[4].as_int;
    int shift = slots_[5].as_int;
    int bits = slots_[6].as_int;
    u8* values_data = static_cast<u8*>(slots_[7].address);
    int values_size = slots_[8].as_int;
    int values_stride = slots_[9].as_int;
    int values_is_signed = slots_[10].as_int;
    int values_start = slots_[11].as_int;
    u8* mask_data = static_cast<u8*>(slots_[12].address);
    int mask_size = slots_[13].as_int;
    int mask_stride = slots_[14].as_int;
    int mask_is_signed = slots_[15].as_int;
    int mask_start = slots_[16].as_int;
    for (int thread_ = first_; thread_ < last_; thread_++) {
        gbx::set_register(
            thread_,
            Machines{machines_memory, machines_shared, machines_count, machines_size},
            pair,
            shift,
            bits,
            Column{values_data, values_size, values_stride, values_is_signed, values_start},
            Column{mask_data, mask_size, mask_stride, mask_is_signed, mask_start});
    }
}
