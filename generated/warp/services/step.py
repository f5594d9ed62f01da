# Generated from the spec by `gbx-codegen build`. Edit the spec and run that again.
from ..prelude import *

# ---- services/step.py


# Run the step's frames from `first_frame` up to `end_frame`: a long step takes many launches.
#
# Unpack what it `draws` only if there are `screens`, and count only if there is a `frames_run`.
# If it `goes_on`, a task's step has more frames to come.
@wp.func(inline=True)
def step(index: int, machines: Machines, buttons: Column, frames: Column, mask: Column, hold: int, draws: int, screens: Address, goal: Goal, goal_values: Column, frames_run: Address, first_frame: int, end_frame: int, goes_on: int):
    m = machine_at(machines, index)
    wanted_box = IntBox(lesser(value_at(frames, index), MOST_FRAMES))
    if not (value_at(mask, index) != 0):
        wanted_box.value = 0
    store_i32(in_head(m, AT_index, 0), 0, index)
    store_i32(in_head(m, AT_code_end, 0), 0, 0)
    frame = first_frame
    while (frame < lesser(wanted_box.value, end_frame)) and (not (load_u8(in_head(m, AT_fault, 0), 0) != 0)) and (not is_reached(m, goal, goal_values)):
        choose_to_profile(m, frame)
        may_be_last = (frame == (wanted_box.value - 1)) or (goal.accepts != 0)
        begin_scrolls(m, may_be_last and (goes_on == 0))
        pressed = (own_value(m, buttons) & 0xFF) if (frame < hold) else 0
        play_frame(m, pressed, (draws != 0) and may_be_last)
        if (goal.accepts != 0) or (load_i32(in_head(m, AT_now, 0), 0) > SETTLE_AFTER):
            end_frames(m, screens, False)
        frame = frame + 1
    if frame > first_frame:
        if is_given(frames_run):
            store_i32(frames_run, load_i32(in_head(m, AT_index, 0), 0), frame)
        tell_stop_from_fault(m)
        end_frames(m, screens, True)
        if (goes_on == 0) or (load_u8(in_head(m, AT_fault, 0), 0) != 0):
            report_scrolls(m)


@wp.func(inline=True)
def play_frame(m: Machine, buttons: int, is_seen: bool):
    if FLAT_BUS:
        run_instruction(m, buttons, is_seen)
    else:
        set_buttons(m, buttons)
        store_bool(in_head(m, AT_drawing, 0), 0, is_seen)
        run_frame(m)


@wp.func(inline=True)
def end_frames(m: Machine, screens: Address, is_last: bool):
    if FLAT_BUS:
        end_instructions(m, screens, is_last)
    else:
        settle(m)
        if is_last and load_bool(in_head(m, AT_drawing, 0), 0):
            finish_picture(m)
            store_bool(in_head(m, AT_drawing, 0), 0, False)
            if (not SPLIT_DRAW) and is_given(screens):
                unpack_screen(m, row_of(screens, load_i32(in_head(m, AT_index, 0), 0), WORDS_PER_SCREEN, 8))


# Read when it is needed, since to keep it would take a register from all of a frame's code.
@wp.func(inline=False)
def own_value(m: Machine, column: Column) -> int:
    return value_at(column, load_i32(in_head(m, AT_index, 0), 0))


@wp.func(inline=True)
def is_reached(m: Machine, goal: Goal, values: Column) -> bool:
    return (goal.accepts != 0) and (not load_bool(in_head(m, AT_stopped, 0), 0)) and is_accepted(m, goal, own_value(m, values))


@wp.func(inline=False)
def is_accepted(m: Machine, goal: Goal, value: int) -> bool:
    found = peek_place(m, goal.address) & goal.bits
    outcome = wp.where(found < value, WHEN_LESS, wp.where(found > value, WHEN_GREATER, WHEN_EQUAL))
    return (goal.accepts & outcome) != 0
