"""Errors that kernels find. They leave them in memory that the host reads with no wait."""

from string import Template
from typing import NamedTuple

from gbx_common.errors import GbxError
from gbxcule.arrays import HostArray


class Alarm(NamedTuple):
    """`Alarm` of spec/services/alarms.py."""

    words: int
    number: int


class Alarms:
    WORDS = 3  # the number of the alarm that has rung, or 0; the thread's index; and a value

    def __init__(self, address: int, words: HostArray) -> None:
        self.address, self._words = address, words.data
        self._numbers: dict[str, int] = {}

    def saying(self, message: str) -> Alarm:
        """For a kernel to ring. `$index` and `$value` in the message stand for what it gives."""
        return Alarm(self.address, self._numbers.setdefault(message, len(self._numbers) + 1))

    def check(self) -> None:
        """Raise the one that has rung since the last check, if any."""
        if self._words[0]:
            number, index, value = self._words
            self._words[0] = 0
            message = Template([*self._numbers][number - 1])
            raise GbxError(message.safe_substitute(index=index, value=value))
