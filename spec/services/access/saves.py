"""Loading what a cartridge's battery keeps."""

from gameboy.cartridge import RAM_BANK_SIZE
from gbx_state import Machine
from language import Machines, kernel
from services.columns import Column, value_at


@kernel
def load_battery(
    index: int, saved: Machines, machines: Machines, mask: Column, with_clock: int
) -> None:
    """From the one machine in `saved`."""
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
