# Generated from the spec by `gbx-codegen build`. Edit the spec and run that again.
from ..prelude import *

# ---- shortcuts/idle.py


if MODULE_machine:
    @wp.func(inline=True)
    def jump(cpu: wp.ref[Cpu], m: Machine, target: int):
        if FLAT_BUS:
            jump_flat(cpu, m, target)
        else:
            if (target < cpu.pc) and (target != load_i32(in_head(m, AT_busy_loop, 0), 0)) and may_idle():
                store_i32(in_head(m, AT_quiet_jumps, 0), 0, load_i32(in_head(m, AT_quiet_jumps, 0), 0) + 1)
                if load_i32(in_head(m, AT_quiet_jumps, 0), 0) >= SUSPECT_AFTER:
                    store_bool(in_head(m, AT_looped, 0), 0, True)
                    cpu.limit = 0
            cpu.pc = target & 0xFFFF


# The compiler calls this before each store that state.yaml does not mark as quiet.
@wp.func(inline=True)
def disturb(m: Machine):
    store_i32(in_head(m, AT_quiet_jumps, 0), 0, 0)


if MODULE_machine:
    @wp.func(inline=True)
    def resume(cpu: wp.ref[Cpu], m: Machine):
        if load_bool(in_head(m, AT_looped, 0), 0) and (load_u8(in_head(m, AT_ei_delay, 0), 0) == 0):
            store_u8(in_head(m, AT_a, 0), 0, cpu.a)
            store_u16(in_head(m, AT_bc, 0), 0, cpu.bc)
            store_u16(in_head(m, AT_de, 0), 0, cpu.de)
            store_u16(in_head(m, AT_hl, 0), 0, cpu.hl)
            store_u16(in_head(m, AT_sp, 0), 0, cpu.sp)
            store_u16(in_head(m, AT_pc, 0), 0, cpu.pc)
            store_bool(in_head(m, AT_zf, 0), 0, cpu.zf)
            store_bool(in_head(m, AT_nf, 0), 0, cpu.nf)
            store_bool(in_head(m, AT_hf, 0), 0, cpu.hf)
            store_bool(in_head(m, AT_cf, 0), 0, cpu.cf)
            store_i32(in_head(m, AT_now, 0), 0, cpu.now)
            store_i32(in_head(m, AT_prior, 0), 0, cpu.prior)
            skip_idle_loop(m)
            cpu.a = load_u8(in_head(m, AT_a, 0), 0)
            cpu.bc = load_u16(in_head(m, AT_bc, 0), 0)
            cpu.de = load_u16(in_head(m, AT_de, 0), 0)
            cpu.hl = load_u16(in_head(m, AT_hl, 0), 0)
            cpu.now = load_i32(in_head(m, AT_now, 0), 0)
            cpu.prior = load_i32(in_head(m, AT_prior, 0), 0)
        store_bool(in_head(m, AT_looped, 0), 0, False)
        store_i32(in_head(m, AT_resumed, 0), 0, cpu.now)
        plain_resume(cpu, m)


    @wp.func(inline=False)
    def begin_slice(m: Machine):
        plain_begin_slice(m)
        store_bool(in_head(m, AT_looped, 0), 0, False)
        store_i32(in_head(m, AT_resumed, 0), 0, load_i32(in_head(m, AT_now, 0), 0))


    @wp.func(inline=True)
    def plan_slice(m: Machine):
        plain_plain_plan_slice(m)
        forget_loops(m)


    # A slice often starts inside a loop that the last one ended in, so suspect the first jump.
    @wp.func(inline=True)
    def forget_loops(m: Machine):
        store_i32(in_head(m, AT_quiet_jumps, 0), 0, SUSPECT_AFTER - 1)
        store_i32(in_head(m, AT_busy_loop, 0), 0, -1)


    # PC has just jumped back, and nothing has been written since the jump before.
    @wp.func(inline=False)
    def skip_idle_loop(m: Machine):
        before = load_i32(in_head(m, AT_now, 0), 0)
        if (not load_bool(shared_block(m), SHARED_skip_idle)) or (load_i32(shared_block(m), SHARED_trace_size / 4) != 0):
            store_i32(in_head(m, AT_quiet_jumps, 0), 0, -NEVER)
        elif skip_known_loop(m):
            disturb(m)
        else:
            skip_repeating_loop(m)
        if load_bool(in_head(m, AT_profiling, 0), 0) and ((load_i32(in_head(m, AT_now, 0), 0) - before) >= WORTH_LEAVING):
            profile_idle_loop(m)


    @wp.func(inline=True)
    def skip_repeating_loop(m: Machine):
        pairs = pack_pairs(load_u16(in_head(m, AT_bc, 0), 0), load_u16(in_head(m, AT_de, 0), 0), load_u16(in_head(m, AT_hl, 0), 0), load_u16(in_head(m, AT_sp, 0), 0))
        flags = pack_flags(int(load_bool(in_head(m, AT_zf, 0), 0)), int(load_bool(in_head(m, AT_nf, 0), 0)), int(load_bool(in_head(m, AT_hf, 0), 0)), int(load_bool(in_head(m, AT_cf, 0), 0))) | int(load_bool(in_head(m, AT_ime, 0), 0))
        rest = pack_pairs(load_u8(in_head(m, AT_a, 0), 0), flags, load_u8(in_head(m, AT_p1, 0), 0), load_u16(in_head(m, AT_pc, 0), 0))
        if (load_i32(in_head(m, AT_quiet_jumps, 0), 0) > SUSPECT_AFTER) and (load_i32(in_head(m, AT_now, 0), 0) <= load_i32(in_head(m, AT_stable_until, 0), 0)):
            if (pairs == load_u64(in_head(m, AT_loop_pairs, 0), 0)) and (rest == load_u64(in_head(m, AT_loop_rest, 0), 0)):
                period = load_i32(in_head(m, AT_now, 0), 0) - load_i32(in_head(m, AT_loop_time, 0), 0)
                pass_rounds(m, rounds_before(m, load_i32(in_head(m, AT_stable_until, 0), 0), period), period)
            elif (int(load_u64(in_head(m, AT_loop_rest, 0), 0) & wp.uint64(0xFFFF)) != load_u16(in_head(m, AT_pc, 0), 0)) and (load_i32(in_head(m, AT_quiet_jumps, 0), 0) < (SUSPECT_AFTER + LONGEST_ROUND)):
                return
            elif load_i32(in_head(m, AT_stable_until, 0), 0) == NEVER:
                store_i32(in_head(m, AT_busy_loop, 0), 0, load_u16(in_head(m, AT_pc, 0), 0))
                store_i32(in_head(m, AT_quiet_jumps, 0), 0, -PATIENCE)
                return
        store_i32(in_head(m, AT_quiet_jumps, 0), 0, SUSPECT_AFTER)
        store_i32(in_head(m, AT_stable_until, 0), 0, NEVER)
        store_i32(in_head(m, AT_loop_time, 0), 0, load_i32(in_head(m, AT_now, 0), 0))
        store_u64(in_head(m, AT_loop_pairs, 0), 0, pairs)
        store_u64(in_head(m, AT_loop_rest, 0), 0, rest)


@wp.func(inline=True)
def read_timer(m: Machine, port: int) -> int:
    if port != 0x04:
        return plain_read_timer(m, port)
    look_at_divider(m)
    return timer_register(m, port)


@wp.func(inline=True)
def look_at_divider(m: Machine):
    sync_timer(m, load_i32(in_head(m, AT_access, 0), 0))
    store_i32(in_head(m, AT_stable_until, 0), 0, lesser(load_i32(in_head(m, AT_stable_until, 0), 0), (load_i32(in_head(m, AT_access, 0), 0) + 0x100) - (load_u16(in_head(m, AT_divider, 0), 0) & 0xFF)))


# The sound's sequencer idles too.
@wp.func(inline=True)
def reach_next_step(m: Machine, time: int):
    if sequencer_has_work(m):
        plain_reach_next_step(m, time)
    else:
        steps = (in_dots(m, time - load_i32(in_head(m, AT_sequencer_next, 0), 0)) >> 13) + 1
        if MODEL_cgb:
            pass_envelopes(m, load_u8(in_head(m, AT_sequencer_step, 0), 0) + 1, load_u8(in_head(m, AT_sequencer_step, 0), 0) + steps)
        store_u8(in_head(m, AT_sequencer_step, 0), 0, (load_u8(in_head(m, AT_sequencer_step, 0), 0) + steps) & 7)
        store_i32(in_head(m, AT_sequencer_next, 0), 0, load_i32(in_head(m, AT_sequencer_next, 0), 0) + in_cycles(m, steps * STEP_CYCLES))


@wp.func(inline=True)
def sequencer_has_work(m: Machine) -> bool:
    for channel in range(0, 4):
        if ((load_u8(in_head(m, AT_sound, (((channel * 5) + 4) & 31)), 0) & LENGTH_ON) != 0) and (load_u16(in_head(m, AT_lengths, (channel & 3) * 2), 0) != 0):
            return True
    return ((0 < load_u8(in_head(m, AT_sequencer_stall, 0), 0)) and (load_u8(in_head(m, AT_sequencer_stall, 0), 0) < 3)) or (load_bool(in_head(m, AT_sweep_on, 0), 0) and is_playing(m, SWEEP_CHANNEL))
