// Generated from the spec by `gbx-codegen build`. Edit the spec and run that again.
// The `cpu` target: C++17 for GCC or Clang, to be compiled with -fwrapv -ffp-contract=off.

#include "host_marks.h"

#define MODEL_dmg !(MODEL_cgb)  // compile with -D and another's name to choose it
#define MODULE_solo 1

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

extern "C" void launch_read_bus(const Slot* slots_, int first_, int last_) {
    u8* machines_memory = static_cast<u8*>(slots_[0].address);
    u8* machines_shared = static_cast<u8*>(slots_[1].address);
    int machines_count = slots_[2].as_int;
    int machines_size = slots_[3].as_int;
    int* span = static_cast<int*>(slots_[4].address);
    u8* values = static_cast<u8*>(slots_[5].address);
    for (int thread_ = first_; thread_ < last_; thread_++) {
        gbx::read_bus(
            thread_,
            Machines{machines_memory, machines_shared, machines_count, machines_size},
            span,
            values);
    }
}

extern "C" void launch_write_bus(const Slot* slots_, int first_, int last_) {
    u8* machines_memory = static_cast<u8*>(slots_[0].address);
    u8* machines_shared = static_cast<u8*>(slots_[1].address);
    int machines_count = slots_[2].as_int;
    int machines_size = slots_[3].as_int;
    int* span = static_cast<int*>(slots_[4].address);
    u8* values = static_cast<u8*>(slots_[5].address);
    for (int thread_ = first_; thread_ < last_; thread_++) {
        gbx::write_bus(
            thread_,
            Machines{machines_memory, machines_shared, machines_count, machines_size},
            span,
            values);
    }
}

extern "C" void launch_change_buttons(const Slot* slots_, int first_, int last_) {
    u8* machines_memory = static_cast<u8*>(slots_[0].address);
    u8* machines_shared = static_cast<u8*>(slots_[1].address);
    int machines_count = slots_[2].as_int;
    int machines_size = slots_[3].as_int;
    u8* values = static_cast<u8*>(slots_[4].address);
    for (int thread_ = first_; thread_ < last_; thread_++) {
        gbx::change_buttons(
            thread_,
            Machines{machines_memory, machines_shared, machines_count, machines_size},
            values);
    }
}

extern "C" void launch_before_frame(const Slot* slots_, int first_, int last_) {
    u8* machines_memory = static_cast<u8*>(slots_[0].address);
    u8* machines_shared = static_cast<u8*>(slots_[1].address);
    int machines_count = slots_[2].as_int;
    int machines_size = slots_[3].as_int;
    int* turn_cells = static_cast<int*>(slots_[4].address);
    u8* turn_goes_on = static_cast<u8*>(slots_[5].address);
    u8* turn_draws = static_cast<u8*>(slots_[6].address);
    u8* turn_skips = static_cast<u8*>(slots_[7].address);
    for (int thread_ = first_; thread_ < last_; thread_++) {
        gbx::before_frame(
            thread_,
            Machines{machines_memory, machines_shared, machines_count, machines_size},
            Turn{turn_cells, turn_goes_on, turn_draws, turn_skips});
    }
}

extern "C" void launch_after_frame(const Slot* slots_, int first_, int last_) {
    u8* machines_memory = static_cast<u8*>(slots_[0].address);
    u8* machines_shared = static_cast<u8*>(slots_[1].address);
    int machines_count = slots_[2].as_int;
    int machines_size = slots_[3].as_int;
    int* turn_cells = static_cast<int*>(slots_[4].address);
    u8* turn_goes_on = static_cast<u8*>(slots_[5].address);
    u8* turn_draws = static_cast<u8*>(slots_[6].address);
    u8* turn_skips = static_cast<u8*>(slots_[7].address);
    u64* canvas_pairs = static_cast<u64*>(slots_[8].address);
    u64* canvas_shades = static_cast<u64*>(slots_[9].address);
    u64* canvas_inks = static_cast<u64*>(slots_[10].address);
    for (int thread_ = first_; thread_ < last_; thread_++) {
        gbx::after_frame(
            thread_,
            Machines{machines_memory, machines_shared, machines_count, machines_size},
            Turn{turn_cells, turn_goes_on, turn_draws, turn_skips},
            Canvas{canvas_pairs, canvas_shades, canvas_inks});
    }
}
