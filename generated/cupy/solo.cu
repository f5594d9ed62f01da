// Generated from the spec by `gbx-codegen build`. Edit the spec and run that again.
// The `cupy` target: CUDA C++ with no system headers, for NVRTC or nvcc, with --fmad=false.

#include "cuda_marks.h"
#define GBX_ONE_MACHINE_A_LANE 0

#define MODEL_dmg !(MODEL_cgb)  // compile with -D and another's name to choose it
#define MODULE_solo 1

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

extern "C" __global__ void GBX_MOST_REGISTERS(128) launch_read_bus(
    int threads_,
    u8* machines_memory,
    u8* machines_shared,
    int machines_count,
    int machines_size,
    int* span,
    u8* values) {
    u32 thread_ = blockIdx.x * blockDim.x + threadIdx.x;
    if (thread_ < u32(threads_)) {
        gbx::read_bus(
            int(thread_),
            Machines{machines_memory, machines_shared, machines_count, machines_size},
            span,
            values);
        leave_kernel();
    }
}

extern "C" __global__ void GBX_MOST_REGISTERS(128) launch_write_bus(
    int threads_,
    u8* machines_memory,
    u8* machines_shared,
    int machines_count,
    int machines_size,
    int* span,
    u8* values) {
    u32 thread_ = blockIdx.x * blockDim.x + threadIdx.x;
    if (thread_ < u32(threads_)) {
        gbx::write_bus(
            int(thread_),
            Machines{machines_memory, machines_shared, machines_count, machines_size},
            span,
            values);
        leave_kernel();
    }
}

extern "C" __global__ void GBX_MOST_REGISTERS(128) launch_change_buttons(
    int threads_,
    u8* machines_memory,
    u8* machines_shared,
    int machines_count,
    int machines_size,
    u8* values) {
    u32 thread_ = blockIdx.x * blockDim.x + threadIdx.x;
    if (thread_ < u32(threads_)) {
        gbx::change_buttons(
            int(thread_),
            Machines{machines_memory, machines_shared, machines_count, machines_size},
            values);
        leave_kernel();
    }
}

extern "C" __global__ void GBX_MOST_REGISTERS(128) launch_before_frame(
    int threads_,
    u8* machines_memory,
    u8* machines_shared,
    int machines_count,
    int machines_size,
    int* turn_cells,
    u8* turn_goes_on,
    u8* turn_draws,
    u8* turn_skips) {
    u32 thread_ = blockIdx.x * blockDim.x + threadIdx.x;
    if (thread_ < u32(threads_)) {
        gbx::before_frame(
            int(thread_),
            Machines{machines_memory, machines_shared, machines_count, machines_size},
            Turn{turn_cells, turn_goes_on, turn_draws, turn_skips});
        leave_kernel();
    }
}

extern "C" __global__ void GBX_MOST_REGISTERS(128) launch_after_frame(
    int threads_,
    u8* machines_memory,
    u8* machines_shared,
    int machines_count,
    int machines_size,
    int* turn_cells,
    u8* turn_goes_on,
    u8* turn_draws,
    u8* turn_skips,
    u64* canvas_pairs,
    u64* canvas_shades,
    u64* canvas_inks) {
    u32 thread_ = blockIdx.x * blockDim.x + threadIdx.x;
    if (thread_ < u32(threads_)) {
        gbx::after_frame(
            int(thread_),
            Machines{machines_memory, machines_shared, machines_count, machines_size},
            Turn{turn_cells, turn_goes_on, turn_draws, turn_skips},
            Canvas{canvas_pairs, canvas_shades, canvas_inks});
        leave_kernel();
    }
}
#endif
