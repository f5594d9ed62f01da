"""What stands in for the parts of PyBoy's motherboard that its files reach into."""

from typing import Any

from gbxcule.files.cartridge import RAM_BANK_SIZE
from gbxcule.files.pyboy_state.mapping import FLAG_BITS
from gbxcule.pyboy.borrowed import utils
from gbxcule.pyboy.console import Console


def _bits(field: str, shift: int = 0, mask: int = 0xFFFF) -> property:
    def read(self: Any) -> int:
        return int(self.fields[field][0] >> shift & mask)

    def write(self: Any, value: int) -> None:
        view = self.fields[field]
        view[0] = view[0] & ~(mask << shift) | int(value) << shift

    return property(read, write)


class Registers:
    """Its CPU and its timer."""

    A, HL, SP, PC = _bits("a"), _bits("hl"), _bits("sp"), _bits("pc")
    B, C = _bits("bc", 8, 0xFF), _bits("bc", 0, 0xFF)
    D, E = _bits("de", 8, 0xFF), _bits("de", 0, 0xFF)
    DIV, DIV_counter, cycles = _bits("divider", 8, 0xFF), _bits("divider"), _bits("cycles", 0, -1)

    def __init__(self, console: Console) -> None:
        self.fields = vars(console.fields)

    @property
    def F(self) -> int:
        return sum(self.fields[flag][0] << bit for flag, bit in FLAG_BITS.items())

    @F.setter
    def F(self, value: int) -> None:
        for flag, bit in FLAG_BITS.items():
            self.fields[flag][0] = value >> bit & 1


class RamBanks:
    """PyBoy lets a program use one more than the cartridge has."""

    def __init__(self, ram: memoryview) -> None:
        self._banks = [ram[at:][:RAM_BANK_SIZE] for at in range(0, len(ram), RAM_BANK_SIZE)]
        self._banks.append(memoryview(bytearray(RAM_BANK_SIZE)))

    def __getitem__(self, place: tuple[int, int]) -> int:
        return self._banks[place[0]][place[1]]

    def __setitem__(self, place: tuple[int, int], value: int) -> None:
        self._banks[place[0]][place[1]] = value


class Sound:
    def __init__(self, mb: Any) -> None:
        self.sample_rate = mb.sound.sample_rate

    def __getattr__(self, name: str) -> Any:
        if name == "ndarray" or name.startswith("raw_"):
            raise unavailable("Sound samples")
        raise AttributeError(name)


def unavailable(what: str) -> Exception:
    message = f"{what}: gbxcule.pyboy has no such thing. Run this program on PyBoy itself."
    return utils.PyBoyFeatureDisabledError(message)  # type: ignore[no-any-return]
