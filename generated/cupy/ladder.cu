// Generated from the spec by `gbx-codegen build`. Edit the spec and run that again.
// The `cupy` target: CUDA C++ with no system headers, for NVRTC or nvcc, with --fmad=false.

#include "cuda_marks.h"
#define GBX_ONE_MACHINE_A_LANE 0

#define MODEL_dmg !(MODEL_cgb)  // compile with -D and another's name to choose it
#define MODULE_ladder 1

#ifndef GBX_INTERLEAVED
#define GBX_INTERLEAVED 1
#endif

namespace gbx {

constexpr bool INTERLEAVED = GBX_INTERLEAVED;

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

extern "C" __global__ void GBX_MOST_REGISTERS(128) launch_count_step(
    int threads_,
    int* counts) {
    u32 thread_ = blockIdx.x * blockDim.x + threadIdx.x;
    if (thread_ < u32(threads_)) {
        gbx::count_step(
            int(thread_),
            counts);
        leave_kernel();
    }
}
#endif
