"""`pyboy.memory`. The usual reads and writes are done here, and the rest by PyBoy's own class."""

import ctypes
import struct
from array import array
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np

from gbxcule.compiling.toolchain import Library, compile_source
from gbxcule.pyboy.borrowed import plain
from gbxcule.pyboy.motherboard import Motherboard

_CALLS = "PyLong_AsLongAndOverflow", "PyLong_FromLong", "PyObject_CallFunctionObjArgs"
_READER, _HEAD_SIZE = ctypes.c_void_p * 7, object.__basicsize__
_SUBSCRIPT_SLOT, _MAY_BE_A_BASE = 5, 1 << 10


@cache
def _with_native_reads(kind: type) -> type:
    """A class that derives from it, and has reading.cpp for its `__getitem__`."""
    source = Path(__file__).with_name("reading.cpp").read_text("utf-8")
    library = Library(compile_source(source, [f"-DHEAD_SIZE={_HEAD_SIZE}"]))
    slots = struct.pack("iPiP", _SUBSCRIPT_SLOT, library.address("read_item"), 0, 0)
    name, size = _address_of(b"gbxcule.pyboy.Reader"), _HEAD_SIZE + ctypes.sizeof(_READER)
    spec = struct.pack("PiiIP", name, size, 0, _MAY_BE_A_BASE, _address_of(slots))
    make = ctypes.PYFUNCTYPE(ctypes.py_object, ctypes.c_char_p)(
        ("PyType_FromSpec", ctypes.pythonapi)
    )
    return type(kind.__name__, (make(spec), kind), {"__module__": __name__})


def _address_of(thing: Any) -> int | None:
    return ctypes.cast(thing, ctypes.c_void_p).value


class PyBoyMemoryView(plain.PyBoyMemoryView):  # type: ignore[misc]
    def __new__(cls, mb: Motherboard) -> Any:
        return object.__new__(_with_native_reads(cls))  # type: ignore[arg-type]

    def __init__(self, mb: Motherboard) -> None:
        self.mb, self._wram, self._banks = mb, mb.fields.wram, 8 if mb.cgb else 1
        self._bank_base = mb.fields.wram_base if mb.cgb else array("i", [0])
        self._fallback = self._read
        calls = (_address_of(ctypes.pythonapi[name]) for name in _CALLS)
        arrays = (np.asarray(each).ctypes.data for each in (self._wram, self._bank_base))
        reader = _READER.from_address(id(self) + _HEAD_SIZE)
        reader[:] = [*calls, id(int), id(self._fallback), *arrays]

    def _read(self, key: Any) -> Any:
        if type(key) is int:
            return self.mb.getitem(key & 0xFFFF)
        if _is_plain_slice(key):
            return self.mb.read(key.start, key.stop)
        if type(key) is tuple and type(key[0]) is type(key[1]) is int:
            bank, address = key
            if 0xC000 <= address < 0xE000 and 0 <= bank < self._banks:
                return self._wram[bank << 12 | address & 0xFFF]
        return super().__getitem__(_checked(key))

    def __setitem__(self, key: Any, value: Any) -> None:
        try:
            if type(key) is int:
                if 0xC000 <= key < 0xE000:
                    self._wram[key - 0xC000 + (key >= 0xD000) * self._bank_base[0]] = value
                else:
                    self.mb.setitem(key & 0xFFFF, value)
            elif _is_plain_slice(key) and not hasattr(value, "__iter__"):
                self.mb.console.write_bus(key.start, bytes([value]) * (key.stop - key.start))
            elif _is_plain_slice(key) and len(value) == key.stop - key.start:
                self.mb.console.write_bus(key.start, array("B", iter(value)).tobytes())
            else:
                address = key[1] if type(key) is tuple else 0x8000
                self.mb.is_rewritten |= (getattr(address, "start", address) or 0) < 0x8000
                super().__setitem__(_checked(key), value)
        except ValueError:
            raise OverflowError("a byte of memory holds 0 to 255") from None


def _is_plain_slice(key: Any) -> bool:
    if type(key) is not slice or key.step is not None:
        return False
    return type(key.start) is type(key.stop) is int and 0 <= key.start < key.stop <= 0x10000


def _checked(key: Any) -> Any:
    address = key[1] if isinstance(key, tuple) and len(key) == 2 else key
    if not isinstance(address, int | slice | tuple):
        raise TypeError(f"An address is an int or a slice, not {type(address).__name__}.")
    return key
