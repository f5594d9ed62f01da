# Generated from the spec by `gbx-codegen build`. Edit the spec and run that again.
from ..prelude import *

# ---- services/stops.py


@wp.func(inline=True)
def stop_if_asked(m: Machine, hook: int):
    if is_given(load_u64(shared_block(m), SHARED_hook_stops / 8)) and (load_u8(load_u64(shared_block(m), SHARED_hook_stops / 8), hook) != 0):
        disturb(m)
        store_bool(in_head(m, AT_stopped, 0), 0, True)
        store_i32(load_u64(shared_block(m), SHARED_stops / 8), load_i32(in_head(m, AT_index, 0), 0), load_i32(load_u64(shared_block(m), SHARED_hook_places / 8), hook) + 1)


# It has just been let go from there.
@wp.func(inline=True)
def is_passing(m: Machine, place: int) -> bool:
    if (load_i32(in_head(m, AT_now, 0), 0) == 0) and is_given(load_u64(shared_block(m), SHARED_stops / 8)):
        return load_i32(load_u64(shared_block(m), SHARED_stops / 8), load_i32(in_head(m, AT_index, 0), 0)) == -(place + 1)
    return False


@wp.func(inline=True)
def tell_stop_from_fault(m: Machine):
    if (load_u8(in_head(m, AT_fault, 0), 0) != 0) and (load_bool(in_head(m, AT_stopped, 0), 0) or (load_u8(in_head(m, AT_fault, 0), 0) == load_i32(shared_block(m), SHARED_breakpoint / 4))):
        store_bool(in_head(m, AT_stopped, 0), 0, True)
        store_u8(in_head(m, AT_fault, 0), 0, 0)
