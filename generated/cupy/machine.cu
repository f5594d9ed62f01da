// Generated from the spec by `gbx-codegen build`. Edit the spec and run that again.
// The `cupy` target: CUDA C++ with no system headers, for NVRTC or nvcc, with --fmad=false.

#include "cuda_marks.h"
#define GBX_ONE_MACHINE_A_LANE 1

#define MODEL_dmg !(MODEL_cgb)  // compile with -D and another's name to choose it
#define MODULE_machine 1

#ifndef GBX_SHARED_DATAPATH
#define GBX_SHARED_DATAPATH 0
#endif
#ifndef GBX_INTERLEAVED
#define GBX_INTERLEAVED 1
#endif
#ifndef GBX_FLAT_BUS
#define GBX_FLAT_BUS 0
#endif
#ifndef GBX_SPLIT_DRAW
#define GBX_SPLIT_DRAW 1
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

#include "cuda_memory.h"

#include "cuda_lanes.h"

#include "../cxx/state.h"
#include "../cxx/constants.h"
#include "../cxx/records.h"
#include "../cxx/prototypes.h"
#include "../cxx/sm83.h"

GBX_ANY_CPU GBX_INLINE void execute(Cpu& cpu, Machine m) {
    int code = 0;
    if (likely(can_fetch_directly(cpu))) {
        code = fetch_directly(cpu, m);
    } else {
        code = fetch_indirectly(cpu, m);
    }
    run_code(cpu, m, code);
}

#include "../cxx/functions.h"

}  // namespace gbx

using namespace gbx;

// ---- Entry points. Each runs threads 0 up to `threads_`.
#ifndef GBX_EMBEDDED

extern "C" __global__ void GBX_MOST_REGISTERS(128) launch_step(
    int threads_,
    u8* machines_memory,
    u8* machines_shared,
    int machines_count,
    int machines_size,
    u8* buttons_data,
    int buttons_size,
    int buttons_stride,
    int buttons_is_signed,
    int buttons_start,
    u8* frames_data,
    int frames_size,
    int frames_stride,
    int frames_is_signed,
    int frames_start,
    u8* mask_data,
    int mask_size,
    int mask_stride,
    int mask_is_signed,
    int mask_start,
    int hold,
    int draws,
    u64* screens,
    int goal_address,
    int goal_bits,
    int goal_accepts,
    u8* goal_values_data,
    int goal_values_size,
    int goal_values_stride,
    int goal_values_is_signed,
    int goal_values_start,
    int* frames_run,
    int first_frame,
    int end_frame,
    int goes_on) {
    u32 thread_ = blockIdx.x * blockDim.x + threadIdx.x;
    if (thread_ < u32(threads_)) {
        gbx::step(
            int(thread_),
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
        leave_kernel();
    }
}
#endif
