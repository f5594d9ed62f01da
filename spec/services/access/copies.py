"""Copying whole machines, their saves and their pictures."""

from typing import NamedTuple

from gameboy.cartridge import RAM_BANK_SIZE
from gameboy.colour.ports import fixed_serial_bits, map_colour_banks
from gameboy.mappers import map_banks
from gameboy.scheduler import start_clocks
from gbx_state import (
    CGB,
    HEAD_SIZE,
    INTERLEAVED,
    RAW_I32_COUNT,
    RAW_U8_COUNT,
    RAW_U16_COUNT,
    RAW_U64_COUNT,
    SPLIT_DRAW,
    Machine,
)
from language import Bytes, Ints, Machines, Words, builtin, kernel
from services.columns import Column, value_at
from services.rgb import write_rgb
from services.screen import WORDS_PER_SCREEN, pack_screen, unpack_screen, unpack_share

# Interleaved, this many neighbours have each word of their pictures in one 32-byte sector.
NEIGHBOURS = 4
CACHED_BYTES = 16 << 20


class Moves(NamedTuple):
    """Move `k` of `length` copies row `sources[k]` over row `targets[k]`, if `mask[k]`."""

    length: int
    sources: Column
    source_rows: int
    targets: Column
    target_rows: int
    mask: Column
    first_source: int  # the source may be one piece of a snapshot, which starts at this row


def source_row(moves: Moves, move: int) -> int:
    return value_at(moves.sources, move) - moves.first_source


def is_wanted(moves: Moves, move: int) -> bool:
    """An index from the device may be out of range, and then it moves nothing."""
    return (
        value_at(moves.mask, move) != 0
        and 0 <= source_row(moves, move) < moves.source_rows
        and 0 <= value_at(moves.targets, move) < moves.target_rows
    )


@kernel
def claim_rows(move: int, moves: Moves, sources: Ints, claimed: Bytes) -> None:
    """Give each target row one source, so that moves to the same row cannot mix machines."""
    if is_wanted(moves, move):
        row = value_at(moves.targets, move)
        sources[row] = source_row(moves, move)
        claimed[row] = 1


@kernel
def copy_machines(
    thread: int, source: Machines, target: Machines, moves: Moves, parts: int
) -> None:
    # Neighbouring threads touch neighbouring memory.
    move = thread % moves.length if INTERLEAVED else thread // parts
    part = thread // moves.length if INTERLEAVED else thread % parts
    if is_wanted(moves, move):
        old = source[source_row(moves, move)]
        new = target[value_at(moves.targets, move)]
        size = source.size
        if parts != 1:
            copy_share(old, new, size, part, parts)
        elif not (outgrows_caches(moves, size) and builtin.try_stream(old, new, size)):
            copy_share(old, new, size, 0, 1)  # constants, so that the compiler vectorises


def outgrows_caches(moves: Moves, size: int) -> bool:
    """A mask may choose only a few, as when episodes restart."""
    return not moves.mask.data and moves.length > CACHED_BYTES // size


def copy_share(old: Machine, new: Machine, size: int, part: int, parts: int) -> None:
    for word in range(part, RAW_U64_COUNT, parts):
        new.raw_u64[word] = old.raw_u64[word]
    for word in range(part, RAW_I32_COUNT, parts):
        new.raw_i32[word] = old.raw_i32[word]
    for word in range(part, RAW_U16_COUNT, parts):
        new.raw_u16[word] = old.raw_u16[word]
    for byte in range(part, RAW_U8_COUNT, parts):
        new.raw_u8[byte] = old.raw_u8[byte]
    for byte in range(part, size - HEAD_SIZE, parts):
        new.raw_regions[byte] = old.raw_regions[byte]


@kernel
def copy_rows(
    thread: int, source: Bytes, target: Bytes, width: int, moves: Moves, parts: int
) -> None:
    move = thread // parts
    if is_wanted(moves, move):
        old = builtin.row(source, source_row(moves, move), width)
        new = builtin.row(target, value_at(moves.targets, move), width)
        if parts == 1:  # with a constant step, so that the host's compiler vectorises
            for byte in range(width):
                new[byte] = old[byte]
        else:
            for byte in range(thread % parts, width, parts):
                new[byte] = old[byte]


@kernel
def show_pictures(
    thread: int, machines: Machines, moves: Moves, parts: int, screens: Words
) -> None:
    """Unpack the pictures of the machines that these moves end at."""
    first = thread // parts // NEIGHBOURS * NEIGHBOURS
    together = min(moves.length - first, NEIGHBOURS)
    move = first + (thread - first * parts) % together
    part = (thread - first * parts) // together
    if is_wanted(moves, move):
        index = value_at(moves.targets, move)
        m = machines[index]
        screen = builtin.row(screens, index, WORDS_PER_SCREEN)
        if SPLIT_DRAW:
            unpack_share(m, screen, part, parts)
        else:
            unpack_screen(m, screen)


@kernel
def take_screens(index: int, machines: Machines, screens: Words) -> None:
    """Give machines that the host has filled in the pictures that their screens show."""
    pack_screen(machines[index], builtin.row(screens, index, WORDS_PER_SCREEN))


@kernel
def rebuild_scratch(index: int, machines: Machines) -> None:
    """Finish machines that the host has filled in, with zeros in their scratch fields."""
    m = machines[index]
    map_banks(m)
    if CGB:
        map_colour_banks(m)
        m.sc |= fixed_serial_bits(m)
    start_clocks(m)


@kernel
def load_battery(
    index: int, saved: Machines, machines: Machines, mask: Column, with_clock: int
) -> None:
    """What a cartridge's battery keeps, from the one machine in `saved`."""
    if value_at(mask, index):
        old = saved[0]
        m = machines[index]
        for at in range(m.ram_banks * RAM_BANK_SIZE):
            m.cart_ram[at] = old.cart_ram[at]
        if with_clock:
            copy_clock(old, m)


def copy_clock(old: Machine, new: Machine) -> None:
    new.rtc_seconds = old.rtc_seconds
    new.rtc_minutes = old.rtc_minutes
    new.rtc_hours = old.rtc_hours
    new.rtc_days = old.rtc_days
    new.rtc_halted = old.rtc_halted
    new.rtc_carry = old.rtc_carry
    new.rtc_cycles = old.rtc_cycles
    for register in range(8):
        new.rtc_latched[register] = old.rtc_latched[register]


@kernel
def show_rgb(thread: int, machines: Machines, screens: Words, parts: int, out: Words) -> None:
    """Every picture in RGB: `parts` threads to a machine, each with a share of its lines."""
    index = thread // parts
    share = 3 * WORDS_PER_SCREEN // parts
    first = thread % parts * share
    screen = builtin.row(screens, index, WORDS_PER_SCREEN)
    picture = builtin.row(out, index, 3 * WORDS_PER_SCREEN)
    write_rgb(picture, machines[index], screen, False, first, first + share)
