"""The kernel that steps a batch: one thread for each machine."""

from typing import NamedTuple

from gameboy.joypad import set_buttons
from gameboy.renderer import finish_picture
from gameboy.scheduler import run_frame, settle
from gbx_state import SPLIT_DRAW, Machine
from language import Ints, Machines, Words, builtin, kernel, outline_on_gpu
from services.banked import peek_place
from services.columns import Column, value_at
from services.profile import choose_to_profile
from services.screen import WORDS_PER_SCREEN, unpack_screen
from services.scrolls import begin_scrolls, report_scrolls
from services.stops import tell_stop_from_fault

MOST_FRAMES = 1 << 24
SETTLE_AFTER = 1 << 28  # cycles, to keep times far from overflowing

# Bits of `Goal.accepts`.
WHEN_LESS = 1
WHEN_EQUAL = 2
WHEN_GREATER = 4


class Goal(NamedTuple):
    """Stop once the byte at `address`, under `bits`, compares with a value as `accepts` says."""

    address: int
    bits: int
    accepts: int


@kernel
def step(
    index: int,
    machines: Machines,
    buttons: Column,
    frames: Column,
    mask: Column,
    hold: int,
    draws: int,
    screens: Words,
    goal: Goal,
    goal_values: Column,
    frames_run: Ints,
    first_frame: int,
    end_frame: int,
    goes_on: int,
) -> None:
    """Run the step's frames from `first_frame` up to `end_frame`: a long step takes many launches.

    Unpack what it `draws` only if there are `screens`, and count only if there is a `frames_run`.
    If it `goes_on`, a task's step has more frames to come.
    """
    m = machines[index]
    wanted = min(value_at(frames, index), MOST_FRAMES)
    if not value_at(mask, index):
        wanted = 0
    m.index = index
    m.code_end = 0
    frame = first_frame
    while frame < min(wanted, end_frame) and not m.fault and not is_reached(m, goal, goal_values):
        choose_to_profile(m, frame)
        # Any frame may be the one that reaches a goal.
        may_be_last = frame == wanted - 1 or goal.accepts != 0
        begin_scrolls(m, may_be_last and goes_on == 0)
        pressed = own_value(m, buttons) & 0xFF if frame < hold else 0
        play_frame(m, pressed, draws != 0 and may_be_last)
        if goal.accepts or m.now > SETTLE_AFTER:
            end_frames(m, screens, False)
        frame += 1
    if frame > first_frame:
        if frames_run:
            frames_run[m.index] = frame
        tell_stop_from_fault(m)
        end_frames(m, screens, True)
        if goes_on == 0 or m.fault:
            report_scrolls(m)


def play_frame(m: Machine, buttons: int, is_seen: bool) -> None:
    set_buttons(m, buttons)
    m.drawing = is_seen
    run_frame(m)


def end_frames(m: Machine, screens: Words, is_last: bool) -> None:
    settle(m)
    if is_last and m.drawing:
        finish_picture(m)
        m.drawing = False
        if not SPLIT_DRAW and screens:
            unpack_screen(m, builtin.row(screens, m.index, WORDS_PER_SCREEN))


@outline_on_gpu
def own_value(m: Machine, column: Column) -> int:
    """Read when it is needed, since to keep it would take a register from all of a frame's code."""
    return value_at(column, m.index)


def is_reached(m: Machine, goal: Goal, values: Column) -> bool:
    return goal.accepts != 0 and not m.stopped and is_accepted(m, goal, own_value(m, values))


@outline_on_gpu
def is_accepted(m: Machine, goal: Goal, value: int) -> bool:
    found = peek_place(m, goal.address) & goal.bits
    outcome = WHEN_LESS if found < value else WHEN_GREATER if found > value else WHEN_EQUAL
    return goal.accepts & outcome != 0
