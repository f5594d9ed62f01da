// Generated from the spec by `gbx-codegen build`. Edit the spec and run that again.
// The `cupy` target: CUDA C++ with no system headers, for NVRTC or nvcc, with --fmad=false.

#include "cuda_marks.h"
#define GBX_ONE_MACHINE_A_LANE 0

#define MODEL_dmg !(MODEL_cgb)  // compile with -D and another's name to choose it
#define MODULE_access 1

#ifndef GBX_INTERLEAVED
#define GBX_INTERLEAVED 1
#endif
#ifndef GBX_FLAT_BUS
#define GBX_FLAT_BUS 0
#endif
#ifndef GBX_SPLIT_DRAW
#define GBX_SPLIT_DRAW 1
#endif

namespace gbx {

constexpr bool INTERLEAVED = GBX_INTERLEAVED;
constexpr bool FLAT_BUS = GBX_FLAT_BUS;
constexpr bool SPLIT_DRAW = GBX_SPLIT_DRAW;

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

extern "C" __global__ void GBX_MOST_REGISTERS(128) launch_claim_rows(
    int threads_,
    int moves_length,
    u8* moves_sources_data,
    int moves_sources_size,
    int moves_sources_stride,
    int moves_sources_is_signed,
    int moves_sources_start,
    int moves_source_rows,
    u8* moves_targets_data,
    int moves_targets_size,
    int moves_targets_stride,
    int moves_targets_is_signed,
    int moves_targets_start,
    int moves_target_rows,
    u8* moves_mask_data,
    int moves_mask_size,
    int moves_mask_stride,
    int moves_mask_is_signed,
    int moves_mask_start,
    int moves_first_source,
    int* sources,
    u8* claimed) {
    u32 thread_ = blockIdx.x * blockDim.x + threadIdx.x;
    if (thread_ < u32(threads_)) {
        gbx::claim_rows(
            int(thread_),
            Moves{moves_length, Column{moves_sources_data, moves_sources_size, moves_sources_stride, moves_sources_is_signed, moves_sources_start}, moves_source_rows, Column{moves_targets_data, moves_targets_size, moves_targets_stride, moves_targets_is_signed, moves_targets_start}, moves_target_rows, Column{moves_mask_data, moves_mask_size, moves_mask_stride, moves_mask_is_signed, moves_mask_start}, moves_first_source},
            sources,
            claimed);
        leave_kernel();
    }
}

extern "C" __global__ void GBX_MOST_REGISTERS(128) launch_copy_machines(
    int threads_,
    u8* source_memory,
    u8* source_shared,
    int source_count,
    int source_size,
    u8* target_memory,
    u8* target_shared,
    int target_count,
    int target_size,
    int moves_length,
    u8* moves_sources_data,
    int moves_sources_size,
    int moves_sources_stride,
    int moves_sources_is_signed,
    int moves_sources_start,
    int moves_source_rows,
    u8* moves_targets_data,
    int moves_targets_size,
    int moves_targets_stride,
    int moves_targets_is_signed,
    int moves_targets_start,
    int moves_target_rows,
    u8* moves_mask_data,
    int moves_mask_size,
    int moves_mask_stride,
    int moves_mask_is_signed,
    int moves_mask_start,
    int moves_first_source,
    int parts) {
    u32 thread_ = blockIdx.x * blockDim.x + threadIdx.x;
    if (thread_ < u32(threads_)) {
        gbx::copy_machines(
            int(thread_),
            Machines{source_memory, source_shared, source_count, source_size},
            Machines{target_memory, target_shared, target_count, target_size},
            Moves{moves_length, Column{moves_sources_data, moves_sources_size, moves_sources_stride, moves_sources_is_signed, moves_sources_start}, moves_source_rows, Column{moves_targets_data, moves_targets_size, moves_targets_stride, moves_targets_is_signed, moves_targets_start}, moves_target_rows, Column{moves_mask_data, moves_mask_size, moves_mask_stride, moves_mask_is_signed, moves_mask_start}, moves_first_source},
            parts);
        leave_kernel();
    }
}

extern "C" __global__ void GBX_MOST_REGISTERS(128) launch_copy_rows(
    int threads_,
    u8* source,
    u8* target,
    int width,
    int moves_length,
    u8* moves_sources_data,
    int moves_sources_size,
    int moves_sources_stride,
    int moves_sources_is_signed,
    int moves_sources_start,
    int moves_source_rows,
    u8* moves_targets_data,
    int moves_targets_size,
    int moves_targets_stride,
    int moves_targets_is_signed,
    int moves_targets_start,
    int moves_target_rows,
    u8* moves_mask_data,
    int moves_mask_size,
    int moves_mask_stride,
    int moves_mask_is_signed,
    int moves_mask_start,
    int moves_first_source,
    int parts) {
    u32 thread_ = blockIdx.x * blockDim.x + threadIdx.x;
    if (thread_ < u32(threads_)) {
        gbx::copy_rows(
            int(thread_),
            source,
            target,
            width,
            Moves{moves_length, Column{moves_sources_data, moves_sources_size, moves_sources_stride, moves_sources_is_signed, moves_sources_start}, moves_source_rows, Column{moves_targets_data, moves_targets_size, moves_targets_stride, moves_targets_is_signed, moves_targets_start}, moves_target_rows, Column{moves_mask_data, moves_mask_size, moves_mask_stride, moves_mask_is_signed, moves_mask_start}, moves_first_source},
            parts);
        leave_kernel();
    }
}

extern "C" __global__ void GBX_MOST_REGISTERS(128) launch_show_pictures(
    int threads_,
    u8* machines_memory,
    u8* machines_shared,
    int machines_count,
    int machines_size,
    int moves_length,
    u8* moves_sources_data,
    int moves_sources_size,
    int moves_sources_stride,
    int moves_sources_is_signed,
    int moves_sources_start,
    int moves_source_rows,
    u8* moves_targets_data,
    int moves_targets_size,
    int moves_targets_stride,
    int moves_targets_is_signed,
    int moves_targets_start,
    int moves_target_rows,
    u8* moves_mask_data,
    int moves_mask_size,
    int moves_mask_stride,
    int moves_mask_is_signed,
    int moves_mask_start,
    int moves_first_source,
    int parts,
    u64* screens) {
    u32 thread_ = blockIdx.x * blockDim.x + threadIdx.x;
    if (thread_ < u32(threads_)) {
        gbx::show_pictures(
            int(thread_),
            Machines{machines_memory, machines_shared, machines_count, machines_size},
            Moves{moves_length, Column{moves_sources_data, moves_sources_size, moves_sources_stride, moves_sources_is_signed, moves_sources_start}, moves_source_rows, Column{moves_targets_data, moves_targets_size, moves_targets_stride, moves_targets_is_signed, moves_targets_start}, moves_target_rows, Column{moves_mask_data, moves_mask_size, moves_mask_stride, moves_mask_is_signed, moves_mask_start}, moves_first_source},
            parts,
            screens);
        leave_kernel();
    }
}

extern "C" __global__ void GBX_MOST_REGISTERS(128) launch_take_screens(
    int threads_,
    u8* machines_memory,
    u8* machines_shared,
    int machines_count,
    int machines_size,
    u64* screens) {
    u32 thread_ = blockIdx.x * blockDim.x + threadIdx.x;
    if (thread_ < u32(threads_)) {
        gbx::take_screens(
            int(thread_),
            Machines{machines_memory, machines_shared, machines_count, machines_size},
            screens);
        leave_kernel();
    }
}

extern "C" __global__ void GBX_MOST_REGISTERS(128) launch_rebuild_scratch(
    int threads_,
    u8* machines_memory,
    u8* machines_shared,
    int machines_count,
    int machines_size) {
    u32 thread_ = blockIdx.x * blockDim.x + threadIdx.x;
    if (thread_ < u32(threads_)) {
        gbx::rebuild_scratch(
            int(thread_),
            Machines{machines_memory, machines_shared, machines_count, machines_size});
        leave_kernel();
    }
}

extern "C" __global__ void GBX_MOST_REGISTERS(128) launch_load_battery(
    int threads_,
    u8* saved_memory,
    u8* saved_shared,
    int saved_count,
    int saved_size,
    u8* machines_memory,
    u8* machines_shared,
    int machines_count,
    int machines_size,
    u8* mask_data,
    int mask_size,
    int mask_stride,
    int mask_is_signed,
    int mask_start,
    int with_clock) {
    u32 thread_ = blockIdx.x * blockDim.x + threadIdx.x;
    if (thread_ < u32(threads_)) {
        gbx::load_battery(
            int(thread_),
            Machines{saved_memory, saved_shared, saved_count, saved_size},
            Machines{machines_memory, machines_shared, machines_count, machines_size},
            Column{mask_data, mask_size, mask_stride, mask_is_signed, mask_start},
            with_clock);
        leave_kernel();
    }
}

extern "C" __global__ void GBX_MOST_REGISTERS(128) launch_show_rgb(
    int threads_,
    u8* machines_memory,
    u8* machines_shared,
    int machines_count,
    int machines_size,
    u64* screens,
    int parts,
    u64* out) {
    u32 thread_ = blockIdx.x * blockDim.x + threadIdx.x;
    if (thread_ < u32(threads_)) {
        gbx::show_rgb(
            int(thread_),
            Machines{machines_memory, machines_shared, machines_count, machines_size},
            screens,
            parts,
            out);
        leave_kernel();
    }
}

extern "C" __global__ void GBX_MOST_REGISTERS(128) launch_read_block(
    int threads_,
    u8* machines_memory,
    u8* machines_shared,
    int machines_count,
    int machines_size,
    u8* starts_data,
    int starts_size,
    int starts_stride,
    int starts_is_signed,
    int starts_start,
    int length,
    int parts,
    u8* out) {
    u32 thread_ = blockIdx.x * blockDim.x + threadIdx.x;
    if (thread_ < u32(threads_)) {
        gbx::read_block(
            int(thread_),
            Machines{machines_memory, machines_shared, machines_count, machines_size},
            Column{starts_data, starts_size, starts_stride, starts_is_signed, starts_start},
            length,
            parts,
            out);
        leave_kernel();
    }
}

extern "C" __global__ void GBX_MOST_REGISTERS(128) launch_read_places(
    int threads_,
    u8* machines_memory,
    u8* machines_shared,
    int machines_count,
    int machines_size,
    u8* chosen_data,
    int chosen_size,
    int chosen_stride,
    int chosen_is_signed,
    int chosen_start,
    u8* places_data,
    int places_size,
    int places_stride,
    int places_is_signed,
    int places_start,
    int length,
    u8* out) {
    u32 thread_ = blockIdx.x * blockDim.x + threadIdx.x;
    if (thread_ < u32(threads_)) {
        gbx::read_places(
            int(thread_),
            Machines{machines_memory, machines_shared, machines_count, machines_size},
            Column{chosen_data, chosen_size, chosen_stride, chosen_is_signed, chosen_start},
            Column{places_data, places_size, places_stride, places_is_signed, places_start},
            length,
            out);
        leave_kernel();
    }
}

extern "C" __global__ void GBX_MOST_REGISTERS(128) launch_write_block(
    int threads_,
    u8* machines_memory,
    u8* machines_shared,
    int machines_count,
    int machines_size,
    u8* starts_data,
    int starts_size,
    int starts_stride,
    int starts_is_signed,
    int starts_start,
    u8* block_first_data,
    int block_first_size,
    int block_first_stride,
    int block_first_is_signed,
    int block_first_start,
    int block_length,
    int block_spacing,
    u8* mask_data,
    int mask_size,
    int mask_stride,
    int mask_is_signed,
    int mask_start) {
    u32 thread_ = blockIdx.x * blockDim.x + threadIdx.x;
    if (thread_ < u32(threads_)) {
        gbx::write_block(
            int(thread_),
            Machines{machines_memory, machines_shared, machines_count, machines_size},
            Column{starts_data, starts_size, starts_stride, starts_is_signed, starts_start},
            Block{Column{block_first_data, block_first_size, block_first_stride, block_first_is_signed, block_first_start}, block_length, block_spacing},
            Column{mask_data, mask_size, mask_stride, mask_is_signed, mask_start});
        leave_kernel();
    }
}

extern "C" __global__ void GBX_MOST_REGISTERS(128) launch_pack_rows(
    int threads_,
    u8* rows_first_data,
    int rows_first_size,
    int rows_first_stride,
    int rows_first_is_signed,
    int rows_first_start,
    int rows_length,
    int rows_spacing,
    int* numbers) {
    u32 thread_ = blockIdx.x * blockDim.x + threadIdx.x;
    if (thread_ < u32(threads_)) {
        gbx::pack_rows(
            int(thread_),
            Block{Column{rows_first_data, rows_first_size, rows_first_stride, rows_first_is_signed, rows_first_start}, rows_length, rows_spacing},
            numbers);
        leave_kernel();
    }
}

extern "C" __global__ void GBX_MOST_REGISTERS(128) launch_read_faults(
    int threads_,
    u8* machines_memory,
    u8* machines_shared,
    int machines_count,
    int machines_size,
    u8* faults) {
    u32 thread_ = blockIdx.x * blockDim.x + threadIdx.x;
    if (thread_ < u32(threads_)) {
        gbx::read_faults(
            int(thread_),
            Machines{machines_memory, machines_shared, machines_count, machines_size},
            faults);
        leave_kernel();
    }
}

extern "C" __global__ void GBX_MOST_REGISTERS(128) launch_clear_hooks(
    int threads_,
    int hook_count,
    int* hits,
    int* totals,
    u8* overflows) {
    u32 thread_ = blockIdx.x * blockDim.x + threadIdx.x;
    if (thread_ < u32(threads_)) {
        gbx::clear_hooks(
            int(thread_),
            hook_count,
            hits,
            totals,
            overflows);
        leave_kernel();
    }
}

extern "C" __global__ void GBX_MOST_REGISTERS(128) launch_mark_rows(
    int threads_,
    u8* indices_data,
    int indices_size,
    int indices_stride,
    int indices_is_signed,
    int indices_start,
    int rows,
    u8* flags) {
    u32 thread_ = blockIdx.x * blockDim.x + threadIdx.x;
    if (thread_ < u32(threads_)) {
        gbx::mark_rows(
            int(thread_),
            Column{indices_data, indices_size, indices_stride, indices_is_signed, indices_start},
            rows,
            flags);
        leave_kernel();
    }
}

extern "C" __global__ void GBX_MOST_REGISTERS(128) launch_store_column(
    int threads_,
    u8* values_data,
    int values_size,
    int values_stride,
    int values_is_signed,
    int values_start,
    int* out) {
    u32 thread_ = blockIdx.x * blockDim.x + threadIdx.x;
    if (thread_ < u32(threads_)) {
        gbx::store_column(
            int(thread_),
            Column{values_data, values_size, values_stride, values_is_signed, values_start},
            out);
        leave_kernel();
    }
}

extern "C" __global__ void GBX_MOST_REGISTERS(128) launch_check_range(
    int threads_,
    u8* block_first_data,
    int block_first_size,
    int block_first_stride,
    int block_first_is_signed,
    int block_first_start,
    int block_length,
    int block_spacing,
    u8* mask_data,
    int mask_size,
    int mask_stride,
    int mask_is_signed,
    int mask_start,
    int low,
    int high,
    int* alarm_words,
    int alarm_number) {
    u32 thread_ = blockIdx.x * blockDim.x + threadIdx.x;
    if (thread_ < u32(threads_)) {
        gbx::check_range(
            int(thread_),
            Block{Column{block_first_data, block_first_size, block_first_stride, block_first_is_signed, block_first_start}, block_length, block_spacing},
            Column{mask_data, mask_size, mask_stride, mask_is_signed, mask_start},
            low,
            high,
            Alarm{alarm_words, alarm_number});
        leave_kernel();
    }
}

extern "C" __global__ void GBX_MOST_REGISTERS(128) launch_check_not_flags(
    int threads_,
    u8* indices_data,
    int indices_size,
    int indices_stride,
    int indices_is_signed,
    int indices_start,
    int length,
    int* alarm_words,
    int alarm_number) {
    u32 thread_ = blockIdx.x * blockDim.x + threadIdx.x;
    if (thread_ < u32(threads_)) {
        gbx::check_not_flags(
            int(thread_),
            Column{indices_data, indices_size, indices_stride, indices_is_signed, indices_start},
            length,
            Alarm{alarm_words, alarm_number});
        leave_kernel();
    }
}

extern "C" __global__ void GBX_MOST_REGISTERS(128) launch_get_register(
    int threads_,
    u8* machines_memory,
    u8* machines_shared,
    int machines_count,
    int machines_size,
    int pair,
    int shift,
    int bits,
    int* out) {
    u32 thread_ = blockIdx.x * blockDim.x + threadIdx.x;
    if (thread_ < u32(threads_)) {
        gbx::get_register(
            int(thread_),
            Machines{machines_memory, machines_shared, machines_count, machines_size},
            pair,
            shift,
            bits,
            out);
        leave_kernel();
    }
}

extern "C" __global__ void GBX_MOST_REGISTERS(128) launch_set_register(
    int threads_,
    u8* machines_memory,
    u8* machines_shared,
    int machines_count,
    int machines_size,
    int pair,
    int shift,
    int bits,
    u8* values_data,
    int values_size,
    int values_stride,
    int values_is_signed,
    int values_start,
    u8* mask_data,
    int mask_size,
    int mask_stride,
    int mask_is_signed,
    int mask_start) {
    u32 thread_ = blockIdx.x * blockDim.x + threadIdx.x;
    if (thread_ < u32(threads_)) {
        gbx::set_register(
            int(thread_),
            Machines{machines_memory, machines_shared, machines_count, machines_size},
            pair,
            shift,
            bits,
            Column{values_data, values_size, values_stride, values_is_signed, values_start},
            Column{mask_data, mask_size, mask_stride, mask_is_signed, mask_start});
        leave_kernel();
    }
}
#endif
