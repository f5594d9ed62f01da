"""What the host checks in its own arrays, for those that it cannot see without waiting."""

from language import kernel
from services.access.memory import Block, value_in
from services.alarms import Alarm, ring_alarm
from services.columns import Column, value_at


@kernel
def check_range(index: int, block: Block, mask: Column, low: int, high: int, alarm: Alarm) -> None:
    if value_at(mask, index):
        for offset in range(block.length):
            value = value_in(block, index, offset)
            if value < low or value > high:
                ring_alarm(alarm, index, value)


@kernel
def check_not_flags(thread: int, indices: Column, length: int, alarm: Alarm) -> None:
    """One thread will do, since true indices show themselves within the first few."""
    for at in range(length):
        if not 0 <= value_at(indices, at) <= 1:
            return
    if length > 2 or value_at(indices, 0) == value_at(indices, 1):
        ring_alarm(alarm, thread, 0)
