"""How a kernel tells the host of an error: in a few words that the host reads with no wait."""

from typing import NamedTuple

from language import Ints


class Alarm(NamedTuple):
    words: Ints  # the number of the alarm that has rung, or 0; then an index and a value
    number: int  # by which the host finds its message


def has_rung(alarm: Alarm) -> bool:
    """This one, or any other."""
    return alarm.words[0] != 0


def ring_alarm(alarm: Alarm, index: int, value: int) -> None:
    """The first is kept, since those after it may only be its effects."""
    if not has_rung(alarm):
        alarm.words[1] = index
        alarm.words[2] = value
        alarm.words[0] = alarm.number
