// Generated from the spec by `gbx-codegen build`. Edit the spec and run that again.
// The `cpu` target: C++17 for GCC or Clang, to be compiled with -fwrapv -ffp-contract=off.

#include "host_marks.h"

#define MODEL_dmg !(MODEL_cgb)  // compile with -D and another's name to choose it
#define MODULE_machine 1

#ifndef GBX_SHARED_DATAPATH
#define GBX_SHARED_DATAPATH 0
#endif
#ifndef GBX_INTERLEAVED
#define GBX_INTERLEAVED 0
#endif
#ifndef GBX_FLAT_BUS
#define GBX_FLAT_BUS 0
#endif
#ifndef GBX_SPLIT_DRAW
#define GBX_SPLIT_DRAW 0
#endif
#ifndef GBX_TRANSLATED
#define GBX_TRANSLATED 0
#endif

namespace gbx {

constexpr bool SHARED_DATAPATH = GBX_SHARED_DATAPATH;
constexpr bool INTERLEAVED = GBX_INTERLEAVED;
constexpr bool FLAT_BUS = GBX_FLAT_BUS;
constexpr bool SPLIT_DRAW = GBX_SPLIT_DRAW;
constexpr bool TRANSLATED = GBX_TRANSLATED;

#include "../cxx/builtins.h"

#include "../cxx/offsets.h"

#include "host_memory.h"

#include "host_vectors.h"
#include "host_shrinking.h"

#include "../cxx/state.h"
#include "../cxx/constants.h"
#include "../cxx/records.h"
#include "../cxx/prototypes.h"
#include "../cxx/sm83.h"
#include "sm83.h"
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

extern "C" void launch_step(const Slot* slots_, int first_, int last_) {
    u8* machines_memory = static_cast<u8*>(slots_[0].address);
    u8* machines_shared = static_cast<u8*>(slots_[1].address);
    int machines_count = slots_[2].as_int;
    int machines_size = slots_[3].as_int;
    u8* buttons_data = static_cast<u8*>(slots_[4].address);
    int buttons_size = slots_[5].as_int;
    int buttons_stride = slots_[6].as_int;
    int buttons_is_signed = slots_[7].as_int;
    int buttons_start = slots_[8].as_int;
    u8* frames_data = static_cast<u8*>(slots_[9].address);
    int frames_size = slots_[10].as_int;
    int frames_stride = slots_[11].as_int;
    int frames_is_signed = slots_[12].as_int;
    int frames_start = slots_[13].as_int;
    u8* mask_data = static_cast<u8*>(slots_[14].address);
    int mask_size = slots_[15].as_int;
    int mask_stride = slots_[16].as_int;
    int mask_is_signed = slots_[17].as_int;
    int mask_start = slots_[18].as_int;
    int hold = slots_[19].as_int;
    int draws = slots_[20].as_int;
    u64* screens = static_cast<u64*>(slots_[21].address);
    int goal_address = slots_[22].as_int;
    int goal_bits = slots_[23].as_int;
    int goal_accepts = slots_[24].as_int;
    u8* goal_values_data = static_cast<u8*>(slots_[25].address);
    int goal_values_size = slots_[26].as_int;
    int goal_values_stride = slots_[27].as_int;
    int goal_values_is_signed = slots_[28].as_int;
    int goal_values_start = slots_[29].as_int;
    int* frames_run = static_cast<int*>(slots_[30].address);
    int first_frame = slots_[31].as_int;
    int end_frame = slots_[32].as_int;
    int goes_on = slots_[33].as_int;
    for (int thread_ = first_; thread_ < last_; thread_++) {
        gbx::step(
            thread_,
            Machines{machines_memory, machines_shared, machines_count, machines_size},
            Column{buttons_data, buttons_size, buttons_stride, buttons_is_signed, buttons_start},
            Column{frames_data, frames_size, frames_stride, frames_is_signed, frames_start},
            Column{mask_data, mask_size, mask_stride, mask_is_signed, mask_start},
            hold,
            draws,
            screens,
            Goal{goal_address, goal_bits, goal_accepts},
            Column{goal_values_data, goal_values_size, goal_values_stride, goal_values_is_signed, goal_values_start},
            frames_run,
            first_frame,
            end_frame,
            goes_on);
    }
}
