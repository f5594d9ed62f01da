"""The serial port, with no cable in it."""

from gameboy.colour.ports import fixed_serial_bits
from gameboy.constants import NEVER, SERIAL_INTERRUPT
from gameboy.scheduler import end_slice, end_watched_slice
from gbx_state import CGB, Machine

TRANSFERRING = 0x81  # started, on our own clock
# PyBoy: a byte takes a quarter of the time that it takes on hardware.
BYTE_CYCLES = 1024


def serial_deadline(m: Machine) -> int:
    return m.serial_next if m.sc & TRANSFERRING == TRANSFERRING else NEVER


def sync_serial(m: Machine, time: int) -> None:
    if time >= serial_deadline(m):
        m.sc &= 0x7F
        m.int_flags |= SERIAL_INTERRUPT


def serial_register(m: Machine, port: int) -> int:
    # PyBoy: SB always reads FF.
    return 0xFF if port == 0x01 else m.sc


def write_serial(m: Machine, port: int, value: int) -> None:
    sync_serial(m, m.access)
    if port == 0x01:
        m.serial_log[m.serial_count] = value
        m.serial_count += 1
        end_watched_slice(m)
    else:
        end_slice(m)
        m.sc = value | (fixed_serial_bits(m) if CGB else 0x7E)
        m.serial_next = m.access + BYTE_CYCLES
