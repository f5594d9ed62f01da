// Generated from the spec by `gbx-codegen build`. Edit the spec and run that again.
// The `cpu` target: C++17 for GCC or Clang, to be compiled with -fwrapv -ffp-contract=off.

#include "host_marks.h"

#define MODEL_dmg !(MODEL_cgb)  // compile with -D and another's name to choose it
#define MODULE_ladder 1

#ifndef GBX_INTERLEAVED
#define GBX_INTERLEAVED 0
#endif

namespace gbx {

constexpr bool INTERLEAVED = GBX_INTERLEAVED;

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

extern "C" void launch_count_step(const Slot* slots_, int first_, int last_) {
    int* counts = static_cast<int*>(slots_[0].address);
    for (int thread_ = first_; thread_ < last_; thread_++) {
        gbx::count_step(
            thread_,
            counts);
    }
}
