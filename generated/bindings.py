# Generated from the spec by `gbx-codegen build`. Edit the spec and run that again.
"""A typed call for each kernel, and the records that they take. Import it as `gbxcule.bindings`.

A call packs its arguments for an engine, and returns the launch, which runs whenever it is called.
"""

from collections.abc import Callable
from typing import Any, NamedTuple, Protocol

Launch = Callable[[], object]


class Binder(Protocol):
    def bind(self, kernel: str, threads: int, /, *arguments: object) -> Launch: ...


class HasElements(Protocol):
    @property
    def dtype(self) -> Any: ...


# An array on the engine's device, an address there, or nothing.
Buffer = HasElements | int | None


class Machines(NamedTuple):
    memory: Any  # Bytes
    shared: Any  # Bytes
    count: int  # type: ignore[assignment]
    size: int


class Alarm(NamedTuple):
    words: Any  # Ints
    number: int


class Column(NamedTuple):
    data: Any  # Bytes
    size: int
    stride: int
    is_signed: int
    start: int


class Turn(NamedTuple):
    cells: Any  # Ints
    goes_on: Any  # Bytes
    draws: Any  # Bytes
    skips: Any  # Bytes


class Canvas(NamedTuple):
    pairs: Any  # Words
    shades: Any  # Words
    inks: Any  # Words


class Goal(NamedTuple):
    address: int
    bits: int
    accepts: int


class Rules(NamedTuple):
    action_table: Any  # Bytes
    action_count: int
    stickiness: float
    max_steps: int
    start_count: int
    action_slot: int
    kept_slots: Any  # Bytes
    autoreset: int


class Report(NamedTuple):
    reward: Any  # Floats
    terminated: Any  # Bytes
    truncated: Any  # Bytes
    fault: Any  # Bytes
    episode_return: Any  # Floats
    episode_length: Any  # Ints
    variables: Any  # Doubles
    terms: Any  # Floats
    variable_slots: Any  # Ints
    variable_count: int
    first_term: int
    term_count: int


class Cues(NamedTuple):
    plans: Any  # Ints
    stages: int
    buttons: Any  # Bytes
    moving: Any  # Bytes
    machines: int


class Notes(NamedTuple):
    is_wanted: Any  # Bytes
    ints: Any  # Ints
    floats: Any  # Floats
    words: Any  # Words


class Tables(NamedTuple):
    words: Any  # Words
    floats: Any  # Doubles
    width: int
    plans: Any  # Ints
    floors: Any  # Doubles
    powers: Any  # Doubles
    length: int
    taken: Any  # Words
    taken_width: int
    carried: Any  # Doubles
    alarms: Any  # Ints


class Share(NamedTuple):
    chosen: Any  # Bytes
    parts: int
    fresh: int


class Frames(NamedTuple):
    pixels: Any  # Words
    kind: int
    depth: int
    height: int
    width: int


class Axis(NamedTuple):
    size: int
    starts: Any  # Ints
    weights: Any  # Bytes
    taps: int


class Saved(NamedTuple):
    values: Any  # Doubles
    slots: int
    rows: Any  # Ints
    places: Any  # Ints
    tables: Any  # Words
    table_width: int
    table_starts: Any  # Ints
    traps: Any  # Ints
    trap_width: int
    cells: Any  # Ints


class TileArea(NamedTuple):
    left: int
    top: int
    width: int
    height: int
    follows_scroll: int
    of_window: int
    mapping: Any  # Ints
    sprite_offset: int


class Surroundings(NamedTuple):
    table: int
    slots: Any  # Ints
    slot_count: int
    across: int
    down: int
    height: int
    width: int
    scale: int


class Moves(NamedTuple):
    length: int
    sources: Column
    source_rows: int
    targets: Column
    target_rows: int
    mask: Column
    first_source: int


class Block(NamedTuple):
    first: Column
    length: int
    spacing: int


class Episodes(NamedTuple):
    counters: Any  # Words
    pressed: Any  # Bytes
    ended: Any  # Bytes
    is_over: Any  # Bytes
    chosen: Any  # Bytes
    running: Any  # Bytes
    restarting: Any  # Bytes
    start_rows: Any  # Ints
    notes: Notes


class Program(NamedTuple):
    code: Any  # Ints
    constants: Any  # Doubles
    length: int
    stacks: Any  # Doubles
    stack_depth: int
    values: Any  # Doubles
    slots: int
    tables: Tables
    results: Any  # Doubles
    result_count: int
    traps: Any  # Ints
    trap_width: int
    trap_count: int


class Logged(NamedTuple):
    log: Any  # Bytes
    trap: int
    first: int
    end: int
    lost: Alarm


class Resized(NamedTuple):
    pixels: Any  # Bytes
    depth: int
    lines: Axis
    columns: Axis


# ---- access


# Give each target row one source, so that moves to the same row cannot mix machines.
def claim_rows(
    engine_: Binder,
    threads_: int,
    /,
    moves: Moves,
    sources: Buffer,  # Ints
    claimed: Buffer,  # Bytes
) -> Launch:
    return engine_.bind("access.claim_rows", threads_, moves, sources, claimed)


def copy_machines(
    engine_: Binder,
    threads_: int,
    /,
    source: Machines,
    target: Machines,
    moves: Moves,
    parts: int,
) -> Launch:
    return engine_.bind("access.copy_machines", threads_, source, target, moves, parts)


def copy_rows(
    engine_: Binder,
    threads_: int,
    /,
    source: Buffer,  # Bytes
    target: Buffer,  # Bytes
    width: int,
    moves: Moves,
    parts: int,
) -> Launch:
    return engine_.bind("access.copy_rows", threads_, source, target, width, moves, parts)


# Unpack the pictures of the machines that these moves end at.
def show_pictures(
    engine_: Binder,
    threads_: int,
    /,
    machines: Machines,
    moves: Moves,
    parts: int,
    screens: Buffer,  # Words
) -> Launch:
    return engine_.bind("access.show_pictures", threads_, machines, moves, parts, screens)


# Give machines that the host has filled in the pictures that their screens show.
def take_screens(
    engine_: Binder,
    threads_: int,
    /,
    machines: Machines,
    screens: Buffer,  # Words
) -> Launch:
    return engine_.bind("access.take_screens", threads_, machines, screens)


# Finish machines that the host has filled in, with zeros in their scratch fields.
def rebuild_scratch(
    engine_: Binder,
    threads_: int,
    /,
    machines: Machines,
) -> Launch:
    return engine_.bind("access.rebuild_scratch", threads_, machines)


# What a cartridge's battery keeps, from the one machine in `saved`.
def load_battery(
    engine_: Binder,
    threads_: int,
    /,
    saved: Machines,
    machines: Machines,
    mask: Column,
    with_clock: int,
) -> Launch:
    return engine_.bind("access.load_battery", threads_, saved, machines, mask, with_clock)


# Every picture in RGB: `parts` threads to a machine, each with a share of its lines.
def show_rgb(
    engine_: Binder,
    threads_: int,
    /,
    machines: Machines,
    screens: Buffer,  # Words
    parts: int,
    out: Buffer,  # Words
) -> Launch:
    return engine_.bind("access.show_rgb", threads_, machines, screens, parts, out)


# `parts` threads share each machine's range.
def read_block(
    engine_: Binder,
    threads_: int,
    /,
    machines: Machines,
    starts: Column,
    length: int,
    parts: int,
    out: Buffer,  # Bytes
) -> Launch:
    return engine_.bind("access.read_block", threads_, machines, starts, length, parts, out)


# The same scattered bytes of each chosen machine.
def read_places(
    engine_: Binder,
    threads_: int,
    /,
    machines: Machines,
    chosen: Column,
    places: Column,
    length: int,
    out: Buffer,  # Bytes
) -> Launch:
    return engine_.bind("access.read_places", threads_, machines, chosen, places, length, out)


def write_block(
    engine_: Binder,
    threads_: int,
    /,
    machines: Machines,
    starts: Column,
    block: Block,
    mask: Column,
) -> Launch:
    return engine_.bind("access.write_block", threads_, machines, starts, block, mask)


# Each row as a binary number, with its first flag lowest.
def pack_rows(
    engine_: Binder,
    threads_: int,
    /,
    rows: Block,
    numbers: Buffer,  # Ints
) -> Launch:
    return engine_.bind("access.pack_rows", threads_, rows, numbers)


def read_faults(
    engine_: Binder,
    threads_: int,
    /,
    machines: Machines,
    faults: Buffer,  # Bytes
) -> Launch:
    return engine_.bind("access.read_faults", threads_, machines, faults)


def clear_hooks(
    engine_: Binder,
    threads_: int,
    /,
    hook_count: int,
    hits: Buffer,  # Ints
    totals: Buffer,  # Ints
    overflows: Buffer,  # Bytes
) -> Launch:
    return engine_.bind("access.clear_hooks", threads_, hook_count, hits, totals, overflows)


# Turn indices into a mask. One that is out of range marks nothing.
def mark_rows(
    engine_: Binder,
    threads_: int,
    /,
    indices: Column,
    rows: int,
    flags: Buffer,  # Bytes
) -> Launch:
    return engine_.bind("access.mark_rows", threads_, indices, rows, flags)


def store_column(
    engine_: Binder,
    threads_: int,
    /,
    values: Column,
    out: Buffer,  # Ints
) -> Launch:
    return engine_.bind("access.store_column", threads_, values, out)


# What the host checks in its own arrays, for those that it cannot see without waiting.
def check_range(
    engine_: Binder,
    threads_: int,
    /,
    block: Block,
    mask: Column,
    low: int,
    high: int,
    alarm: Alarm,
) -> Launch:
    return engine_.bind("access.check_range", threads_, block, mask, low, high, alarm)


# One thread will do, since true indices show themselves within the first few.
def check_not_flags(
    engine_: Binder,
    threads_: int,
    /,
    indices: Column,
    length: int,
    alarm: Alarm,
) -> Launch:
    return engine_.bind("access.check_not_flags", threads_, indices, length, alarm)


def get_register(
    engine_: Binder,
    threads_: int,
    /,
    machines: Machines,
    pair: int,
    shift: int,
    bits: int,
    out: Buffer,  # Ints
) -> Launch:
    return engine_.bind("access.get_register", threads_, machines, pair, shift, bits, out)


def set_register(
    engine_: Binder,
    threads_: int,
    /,
    machines: Machines,
    pair: int,
    shift: int,
    bits: int,
    values: Column,
    mask: Column,
) -> Launch:
    return engine_.bind("access.set_register", threads_, machines, pair, shift, bits, values, mask)


# ---- ladder


def count_step(
    engine_: Binder,
    threads_: int,
    /,
    counts: Buffer,  # Ints
) -> Launch:
    return engine_.bind("ladder.count_step", threads_, counts)


# ---- solo


# `span` holds the first address and the count.
def read_bus(
    engine_: Binder,
    threads_: int,
    /,
    machines: Machines,
    span: Buffer,  # Ints
    values: Buffer,  # Bytes
) -> Launch:
    return engine_.bind("solo.read_bus", threads_, machines, span, values)


def write_bus(
    engine_: Binder,
    threads_: int,
    /,
    machines: Machines,
    span: Buffer,  # Ints
    values: Buffer,  # Bytes
) -> Launch:
    return engine_.bind("solo.write_bus", threads_, machines, span, values)


# At once, so that a button that is let go and pressed again before a frame interrupts.
def change_buttons(
    engine_: Binder,
    threads_: int,
    /,
    machines: Machines,
    values: Buffer,  # Bytes
) -> Launch:
    return engine_.bind("solo.change_buttons", threads_, machines, values)


def before_frame(
    engine_: Binder,
    threads_: int,
    /,
    machines: Machines,
    turn: Turn,
) -> Launch:
    return engine_.bind("solo.before_frame", threads_, machines, turn)


# Or after a part of one, up to a stop.
def after_frame(
    engine_: Binder,
    threads_: int,
    /,
    machines: Machines,
    turn: Turn,
    canvas: Canvas,
) -> Launch:
    return engine_.bind("solo.after_frame", threads_, machines, turn, canvas)


# ---- machine


# Run the step's frames from `first_frame` up to `end_frame`: a long step takes many launches.
#
# Unpack what it `draws` only if there are `screens`, and count only if there is a `frames_run`.
# If it `goes_on`, a task's step has more frames to come.
def step(
    engine_: Binder,
    threads_: int,
    /,
    machines: Machines,
    buttons: Column,
    frames: Column,
    mask: Column,
    hold: int,
    draws: int,
    screens: Buffer,  # Words
    goal: Goal,
    goal_values: Column,
    frames_run: Buffer,  # Ints
    first_frame: int,
    end_frame: int,
    goes_on: int,
) -> Launch:
    return engine_.bind("machine.step", threads_, machines, buttons, frames, mask, hold, draws, screens, goal, goal_values, frames_run, first_frame, end_frame, goes_on)


# ---- task


def reseed(
    engine_: Binder,
    threads_: int,
    /,
    chosen: Column,
    seeds: Buffer,  # Words
    seeded: Buffer,  # Bytes
    counters: Buffer,  # Words
) -> Launch:
    return engine_.bind("task.reseed", threads_, chosen, seeds, seeded, counters)


# Begins a step.
def choose_buttons(
    engine_: Binder,
    threads_: int,
    /,
    actions: Column,
    mask: Column,
    program: Program,
    rules: Rules,
    episodes: Episodes,
) -> Launch:
    return engine_.bind("task.choose_buttons", threads_, actions, mask, program, rules, episodes)


def judge_step(
    engine_: Binder,
    threads_: int,
    /,
    machines: Machines,
    program: Program,
    rules: Rules,
    episodes: Episodes,
    report: Report,
) -> Launch:
    return engine_.bind("task.judge_step", threads_, machines, program, rules, episodes, report)


def choose_resets(
    engine_: Binder,
    threads_: int,
    /,
    chosen: Column,
    seeds: Buffer,  # Words
    seeded: Buffer,  # Bytes
    program: Program,
    rules: Rules,
    episodes: Episodes,
) -> Launch:
    return engine_.bind("task.choose_resets", threads_, chosen, seeds, seeded, program, rules, episodes)


# Follows the restoring. When a step restarts a machine, its report stays the ending's.
def begin_episode(
    engine_: Binder,
    threads_: int,
    /,
    machines: Machines,
    program: Program,
    rules: Rules,
    episodes: Episodes,
    report: Report,
    reporting: int,
) -> Launch:
    return engine_.bind("task.begin_episode", threads_, machines, program, rules, episodes, report, reporting)


# For machines that have come from a snapshot.
def note_endings(
    engine_: Binder,
    threads_: int,
    /,
    episodes: Episodes,
) -> Launch:
    return engine_.bind("task.note_endings", threads_, episodes)


# `slot` holds the row of `plans`, which `choose_buttons` has checked.
def cue_sequence(
    engine_: Binder,
    threads_: int,
    /,
    program: Program,
    slot: int,
    running: Buffer,  # Bytes
    cues: Cues,
) -> Launch:
    return engine_.bind("task.cue_sequence", threads_, program, slot, running, cues)


# Run some rules' code, which leaves in `slot` whether the machine is to press buttons.
def follow_rules(
    engine_: Binder,
    threads_: int,
    /,
    machines: Machines,
    program: Program,
    among: Buffer,  # Bytes
    slot: int,
    pressing: Buffer,  # Bytes
) -> Launch:
    return engine_.bind("task.follow_rules", threads_, machines, program, among, slot, pressing)


# `program` works out a cell of table `number`, and visits it. The last hit is left to come.
def visit_earlier_hits(
    engine_: Binder,
    threads_: int,
    /,
    machines: Machines,
    program: Program,
    number: int,
    logged: Logged,
    running: Buffer,  # Bytes
) -> Launch:
    return engine_.bind("task.visit_earlier_hits", threads_, machines, program, number, logged, running)


# For machines from a snapshot, which holds no other.
def log_latest_hit(
    engine_: Binder,
    threads_: int,
    /,
    program: Program,
    logged: Logged,
    chosen: Buffer,  # Bytes
) -> Launch:
    return engine_.bind("task.log_latest_hit", threads_, program, logged, chosen)


# Push the screen onto the stack. A `fresh` episode's first screen fills it.
def observe_pixels(
    engine_: Binder,
    threads_: int,
    /,
    machines: Machines,
    screens: Buffer,  # Words
    frames: Frames,
    share: Share,
) -> Launch:
    return engine_.bind("task.observe_pixels", threads_, machines, screens, frames, share)


def observe_features(
    engine_: Binder,
    threads_: int,
    /,
    program: Program,
    slot: int,
    width: int,
    out: Buffer,  # Floats
    share: Share,
) -> Launch:
    return engine_.bind("task.observe_features", threads_, program, slot, width, out, share)


def observe_ram(
    engine_: Binder,
    threads_: int,
    /,
    machines: Machines,
    place: int,
    width: int,
    out: Buffer,  # Bytes
    share: Share,
) -> Launch:
    return engine_.bind("task.observe_ram", threads_, machines, place, width, out, share)


def remember_pictures(
    engine_: Binder,
    threads_: int,
    /,
    machines: Machines,
    earlier: Buffer,  # Words
    share: Share,
) -> Launch:
    return engine_.bind("task.remember_pictures", threads_, machines, earlier, share)


def pool_pictures(
    engine_: Binder,
    threads_: int,
    /,
    machines: Machines,
    earlier: Buffer,  # Words
    keeps_darker: int,
    screens: Buffer,  # Words
    share: Share,
) -> Launch:
    return engine_.bind("task.pool_pictures", threads_, machines, earlier, keeps_darker, screens, share)


# Push the screen onto the stack, or fill that if the machines are fresh.
def observe_resized(
    engine_: Binder,
    threads_: int,
    /,
    screens: Buffer,  # Bytes
    resized: Resized,
    share: Share,
) -> Launch:
    return engine_.bind("task.observe_resized", threads_, screens, resized, share)


def choose_none(
    engine_: Binder,
    threads_: int,
    /,
    chosen: Buffer,  # Bytes
) -> Launch:
    return engine_.bind("task.choose_none", threads_, chosen)


# `program` sets just the new slots, which begin as they would in a new episode.
def resume_episode(
    engine_: Binder,
    threads_: int,
    /,
    machines: Machines,
    program: Program,
    saved: Saved,
    chosen: Buffer,  # Bytes
) -> Launch:
    return engine_.bind("task.resume_episode", threads_, machines, program, saved, chosen)


def choose_machines(
    engine_: Binder,
    threads_: int,
    /,
    mask: Column,
    chosen: Buffer,  # Bytes
) -> Launch:
    return engine_.bind("task.choose_machines", threads_, mask, chosen)


# As if the last step had ended here, or with no step yet, the episode had begun here.
#
# `program` has a copy of the `actual` values, so that no reward is lost.
def evaluate_again(
    engine_: Binder,
    threads_: int,
    /,
    machines: Machines,
    program: Program,
    actual: Buffer,  # Doubles
    chosen: Buffer,  # Bytes
) -> Launch:
    return engine_.bind("task.evaluate_again", threads_, machines, program, actual, chosen)


# PyBoy's game area: a tile map, with the sprites laid over it in the order of OAM.
def observe_tiles(
    engine_: Binder,
    threads_: int,
    /,
    machines: Machines,
    area: TileArea,
    out: Buffer,  # Ints
    share: Share,
) -> Launch:
    return engine_.bind("task.observe_tiles", threads_, machines, area, out, share)


def read_tile_map(
    engine_: Binder,
    threads_: int,
    /,
    machines: Machines,
    of_window: int,
    out: Buffer,  # Ints
) -> Launch:
    return engine_.bind("task.read_tile_map", threads_, machines, of_window, out)


def observe_sprites(
    engine_: Binder,
    threads_: int,
    /,
    machines: Machines,
    out: Buffer,  # Ints
    share: Share,
) -> Launch:
    return engine_.bind("task.observe_sprites", threads_, machines, out, share)


# A word for each byte, the highest bit first.
def observe_bits(
    engine_: Binder,
    threads_: int,
    /,
    machines: Machines,
    place: int,
    length: int,
    out: Buffer,  # Words
    share: Share,
) -> Launch:
    return engine_.bind("task.observe_bits", threads_, machines, place, length, out, share)


def observe_visits(
    engine_: Binder,
    threads_: int,
    /,
    program: Program,
    near: Surroundings,
    out: Buffer,  # Bytes
    share: Share,
) -> Launch:
    return engine_.bind("task.observe_visits", threads_, program, near, out, share)


# `slot` holds the last action plus one.
def observe_actions(
    engine_: Binder,
    threads_: int,
    /,
    program: Program,
    slot: int,
    length: int,
    out: Buffer,  # Ints
    share: Share,
) -> Launch:
    return engine_.bind("task.observe_actions", threads_, program, slot, length, out, share)
