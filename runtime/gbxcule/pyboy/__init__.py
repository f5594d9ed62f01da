"""PyBoy 2.8.1's interface, on one machine of the `cpu` target. See docs/from-pyboy.md.

`utils`, `api`, `plugins` and the class's own base are the installed PyBoy's plain files.
"""

from gbxcule.pyboy.emulator import PyBoy, PyBoyRegisterFile
from gbxcule.pyboy.memory import PyBoyMemoryView

__all__ = ["PyBoy", "PyBoyMemoryView", "PyBoyRegisterFile"]
