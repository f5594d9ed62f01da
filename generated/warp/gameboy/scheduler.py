# Generated from the spec by `gbx-codegen build`. Edit the spec and run that again.
from ..prelude import *

# ---- gameboy/scheduler.py


if MODULE_machine:
    # Or the rest of the one that it stopped in. A write since then may have ended the slice.
    @wp.func(inline=True)
    def run_frame(m: Machine):
        is_in_slice = load_bool(in_head(m, AT_stopped, 0), 0) and (not load_bool(in_head(m, AT_slice_over, 0), 0))
        if not load_bool(in_head(m, AT_stopped, 0), 0):
            begin_frame(m)
        elif is_in_slice:
            store_i32(in_head(m, AT_limit, 0), 0, limit_from(m, load_i32(in_head(m, AT_now, 0), 0)))
        store_bool(in_head(m, AT_stopped, 0), 0, False)
        run_slices(m, is_in_slice)


if MODULE_solo or MODULE_machine:
    @wp.func(inline=True)
    def begin_frame(m: Machine):
        store_bool(in_head(m, AT_frame_done, 0), 0, False)
        begin_picture(m)
        if MODEL_dmg:
            store_i32(in_head(m, AT_frame_limit, 0), 0, load_i32(in_head(m, AT_now, 0), 0) + (2 * FRAME_CYCLES))
        if MODEL_cgb:
            store_i32(in_head(m, AT_frame_limit, 0), 0, load_i32(in_head(m, AT_now, 0), 0) + (4 * FRAME_CYCLES))


if MODULE_machine:
    @wp.func(inline=True)
    def plain_run_slices(m: Machine, is_in_slice: bool):
        is_begun = is_in_slice
        running = bool(True)
        while running:
            if not is_begun:
                begin_slice(m)
            is_begun = False
            run_slice(m)
            running = finish_slice(m)


    @wp.func(inline=True)
    def run_slice(m: Machine):
        cpu = load_cpu(m)
        run_cpu(cpu, m)
        store_cpu(cpu, m)


    @wp.func(inline=True)
    def run_cpu(cpu: wp.ref[Cpu], m: Machine):
        if TRANSLATED:
            take_turns(cpu, m)
        else:
            going_box = BoolBox(True)
            while going_box.value:
                if cpu.now < cpu.limit:
                    execute(cpu, m)
                if cpu.now >= cpu.limit:
                    going_box.value = carry_on(cpu, m)


    # The CPU has reached its limit. Set a new one, unless the slice is over.
    @wp.func(inline=True)
    def carry_on(cpu: wp.ref[Cpu], m: Machine) -> bool:
        if (load_u8(in_head(m, AT_ei_delay, 0), 0) != 0) and (not (load_u8(in_head(m, AT_fault, 0), 0) != 0)):
            count_down_ei(m)
        going = not (load_bool(in_head(m, AT_slice_over, 0), 0) or (cpu.now >= load_i32(in_head(m, AT_deadline, 0), 0)) or (load_u8(in_head(m, AT_fault, 0), 0) != 0))
        if going:
            resume(cpu, m)
        return going


    @wp.func(inline=True)
    def plain_resume(cpu: wp.ref[Cpu], m: Machine):
        cpu.limit = limit_from(m, cpu.now)


    @wp.func(inline=True)
    def limit_from(m: Machine, now: int) -> int:
        return wp.where((load_u8(in_head(m, AT_ei_delay, 0), 0) != 0) and (not load_bool(in_head(m, AT_halted, 0), 0)), now + 1, load_i32(in_head(m, AT_deadline, 0), 0))


# Call this before changing anything that the slice's deadline was worked out from.
@wp.func(inline=True)
def plain_end_slice(m: Machine):
    store_bool(in_head(m, AT_slice_over, 0), 0, True)
    store_i32(in_head(m, AT_limit, 0), 0, 0)


# After a write that moves no deadline. That shows only while the LCD is closely watched.
@wp.func(inline=True)
def plain_end_watched_slice(m: Machine):
    store_bool(in_head(m, AT_slice_over, 0), 0, True)
    store_i32(in_head(m, AT_limit, 0), 0, 0)


if MODULE_machine:
    # False at the end of the frame.
    @wp.func(inline=False)
    def finish_slice(m: Machine) -> bool:
        if load_u8(in_head(m, AT_fault, 0), 0) != 0:
            return False
        update_devices(m)
        return (not load_bool(in_head(m, AT_frame_done, 0), 0)) and (load_i32(in_head(m, AT_now, 0), 0) < load_i32(in_head(m, AT_frame_limit, 0), 0))


    if MODEL_dmg:
        @wp.func(inline=True)
        def plain_update_devices(m: Machine):
            if load_bool(in_head(m, AT_dma_active, 0), 0):
                sync_dma(m, load_i32(in_head(m, AT_now, 0), 0), 0)
            sync_serial(m, load_i32(in_head(m, AT_now, 0), 0))
            if load_i32(in_head(m, AT_now, 0), 0) >= load_i32(in_head(m, AT_timer_next, 0), 0):
                sync_timer(m, load_i32(in_head(m, AT_now, 0), 0))
                plan_timer(m)
            tick_lcd(m, load_i32(in_head(m, AT_now, 0), 0))
            if load_u8(in_head(m, AT_ly, 0), 0) >= HEIGHT:
                catch_up_picture(m)


    if MODEL_cgb:
        @wp.func(inline=True)
        def plain_update_devices(m: Machine):
            if load_bool(in_head(m, AT_dma_active, 0), 0):
                sync_dma(m, load_i32(in_head(m, AT_now, 0), 0), 0)
            sync_serial(m, load_i32(in_head(m, AT_now, 0), 0))
            if (load_i32(in_head(m, AT_now, 0), 0) >= load_i32(in_head(m, AT_timer_next, 0), 0)) or may_power_on_in_step(m):
                sync_timer(m, load_i32(in_head(m, AT_now, 0), 0))
                plan_timer(m)
            tick_lcd(m, load_i32(in_head(m, AT_now, 0), 0))
            if load_u8(in_head(m, AT_ly, 0), 0) >= HEIGHT:
                catch_up_picture(m)


if MODEL_cgb and MODULE_machine:
    # The CPU waits for them, and no frame can end meanwhile.
    @wp.func(inline=True)
    def plain_copy_hblank_blocks(m: Machine):
        while is_hblank_block_due(m):
            store_i32(in_head(m, AT_access, 0), 0, load_i32(in_head(m, AT_now, 0), 0))
            copy_hblank_block(m, 0)
            store_i32(in_head(m, AT_prior, 0), 0, load_i32(in_head(m, AT_now, 0), 0))
            store_i32(in_head(m, AT_now, 0), 0, load_i32(in_head(m, AT_now, 0), 0) + BLOCK_CYCLES)
            update_devices(m)


if MODULE_machine:
    @wp.func(inline=True)
    def plain_begin_slice(m: Machine):
        if MODEL_cgb:
            if is_hblank_block_due(m):
                copy_hblank_blocks(m)
        plan_slice(m)
        if (pending_interrupts(m) != 0) and (load_u8(in_head(m, AT_ei_delay, 0), 0) == 0):
            answer_interrupt(m)
        elif load_bool(in_head(m, AT_halted, 0), 0):
            if MODEL_cgb:
                lose_half_dot(m, load_i32(in_head(m, AT_deadline, 0), 0) - load_i32(in_head(m, AT_now, 0), 0))
            store_i32(in_head(m, AT_prior, 0), 0, load_i32(in_head(m, AT_deadline, 0), 0) - SHORTEST_SLICE)
            store_i32(in_head(m, AT_now, 0), 0, load_i32(in_head(m, AT_deadline, 0), 0))
        store_bool(in_head(m, AT_slice_over, 0), 0, False)
        store_i32(in_head(m, AT_limit, 0), 0, limit_from(m, load_i32(in_head(m, AT_now, 0), 0)))


    @wp.func(inline=True)
    def plain_plan_slice(m: Machine):
        event = next_event(m)
        store_i32(in_head(m, AT_deadline, 0), 0, greater(lesser(event, load_i32(in_head(m, AT_frame_limit, 0), 0)), load_i32(in_head(m, AT_now, 0), 0) + SHORTEST_SLICE))


    @wp.func(inline=True)
    def plain_next_event(m: Machine) -> int:
        event = lesser(lesser(next_device_event(m), next_lcd_stop(m)), early_deadline(m))
        if MODEL_dmg:
            return event
        if MODEL_cgb:
            if load_bool(in_head(m, AT_hdma_active, 0), 0):
                return with_hdma(m, event)
            else:
                return event


# When a device other than the LCD may next interrupt.
@wp.func(inline=True)
def next_device_event(m: Machine) -> int:
    return lesser(load_i32(in_head(m, AT_timer_next, 0), 0), serial_deadline(m))


if MODEL_cgb and MODULE_machine:
    @wp.func(inline=True)
    def plain_with_hdma(m: Machine, deadline: int) -> int:
        return lesser(deadline, hdma_deadline(m))


if MODULE_machine:
    @wp.func(inline=True)
    def early_deadline(m: Machine) -> int:
        if (load_u64(in_head(m, AT_cycles, 0), 0) >= wp.uint64(0x11250)) or (load_i32(in_head(m, AT_now, 0), 0) >= FRAME_CYCLES):
            return NEVER
        age = int(load_u64(in_head(m, AT_cycles, 0), 0)) + load_i32(in_head(m, AT_now, 0), 0)
        samples = ((age * 375) >> 15) + 1
        return load_i32(in_head(m, AT_now, 0), 0) + lesser(floor_div(wrapping_mul(samples, 32768) + 374, 375), (age | 0x1FFF) + 1)


    # Bring every device up to date, and make the present time 0.
    @wp.func(inline=True)
    def plain_settle(m: Machine):
        now = load_i32(in_head(m, AT_now, 0), 0)
        sync_timer(m, now)
        sync_sound(m, now)
        if MODEL_cgb:
            if not load_bool(shared_block(m), SHARED_defers_noise):
                catch_up_noise(m)
        sync_clock(m, now)
        store_u64(in_head(m, AT_cycles, 0), 0, load_u64(in_head(m, AT_cycles, 0), 0) + wp.uint64(now))
        store_i32(in_head(m, AT_now, 0), 0, rebased_time(load_i32(in_head(m, AT_now, 0), 0), now))
        store_i32(in_head(m, AT_prior, 0), 0, rebased_time(load_i32(in_head(m, AT_prior, 0), 0), now))
        store_i32(in_head(m, AT_limit, 0), 0, rebased_time(load_i32(in_head(m, AT_limit, 0), 0), now))
        store_i32(in_head(m, AT_access, 0), 0, rebased_time(load_i32(in_head(m, AT_access, 0), 0), now))
        store_i32(in_head(m, AT_deadline, 0), 0, rebased_time(load_i32(in_head(m, AT_deadline, 0), 0), now))
        store_i32(in_head(m, AT_frame_limit, 0), 0, rebased_time(load_i32(in_head(m, AT_frame_limit, 0), 0), now))
        store_i32(in_head(m, AT_resumed, 0), 0, rebased_time(load_i32(in_head(m, AT_resumed, 0), 0), now))
        store_i32(in_head(m, AT_stable_until, 0), 0, rebased_time(load_i32(in_head(m, AT_stable_until, 0), 0), now))
        store_i32(in_head(m, AT_loop_time, 0), 0, rebased_time(load_i32(in_head(m, AT_loop_time, 0), 0), now))
        store_i32(in_head(m, AT_lcd_next, 0), 0, rebased_time(load_i32(in_head(m, AT_lcd_next, 0), 0), now))
        store_i32(in_head(m, AT_lcd_origin, 0), 0, rebased_time(load_i32(in_head(m, AT_lcd_origin, 0), 0), now))
        store_i32(in_head(m, AT_lcd_seen, 0), 0, rebased_time(load_i32(in_head(m, AT_lcd_seen, 0), 0), now))
        store_i32(in_head(m, AT_kept_at, 0), 0, rebased_time(load_i32(in_head(m, AT_kept_at, 0), 0), now))
        store_i32(in_head(m, AT_timer_seen, 0), 0, rebased_time(load_i32(in_head(m, AT_timer_seen, 0), 0), now))
        store_i32(in_head(m, AT_timer_next, 0), 0, rebased_time(load_i32(in_head(m, AT_timer_next, 0), 0), now))
        store_i32(in_head(m, AT_serial_next, 0), 0, rebased_time(load_i32(in_head(m, AT_serial_next, 0), 0), now))
        store_i32(in_head(m, AT_dma_start, 0), 0, rebased_time(load_i32(in_head(m, AT_dma_start, 0), 0), now))
        store_i32(in_head(m, AT_sound_seen, 0), 0, rebased_time(load_i32(in_head(m, AT_sound_seen, 0), 0), now))
        store_i32(in_head(m, AT_sequencer_next, 0), 0, rebased_time(load_i32(in_head(m, AT_sequencer_next, 0), 0), now))
        store_i32(in_head(m, AT_rtc_seen, 0), 0, rebased_time(load_i32(in_head(m, AT_rtc_seen, 0), 0), now))
        if serial_deadline(m) == NEVER:
            store_i32(in_head(m, AT_serial_next, 0), 0, 0)
        if not load_bool(in_head(m, AT_dma_active, 0), 0):
            store_i32(in_head(m, AT_dma_start, 0), 0, 0)
        start_clocks(m)


if MODULE_access or MODULE_machine:
    @wp.func(inline=True)
    def plain_start_clocks(m: Machine):
        store_i32(in_head(m, AT_now, 0), 0, 0)
        store_i32(in_head(m, AT_prior, 0), 0, 0)
        store_i32(in_head(m, AT_lcd_seen, 0), 0, 0)
        store_i32(in_head(m, AT_timer_seen, 0), 0, 0)
        store_i32(in_head(m, AT_sound_seen, 0), 0, 0)
        store_i32(in_head(m, AT_rtc_seen, 0), 0, 0)
        plan_timer(m)
