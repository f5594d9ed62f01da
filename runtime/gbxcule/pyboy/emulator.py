"""PyBoy's own class, with a `tick` that runs many frames in a launch and stops at hooks."""

import operator
import sys
import traceback
from collections.abc import Callable
from functools import cache
from typing import Any, BinaryIO

from gbxcule.pyboy import parts, scenery  # noqa: F401
from gbxcule.pyboy.borrowed import plain, utils
from gbxcule.pyboy.memory import PyBoyMemoryView
from gbxcule.pyboy.motherboard import Motherboard

PyBoyRegisterFile = plain.PyBoyRegisterFile

_WINDOWS = ("SDL2", "OpenGL", "GLFW")
_UNAVAILABLE = {
    "debug": "The debugger",
    "breakpoints": "The debugger",
    "printer": "The printer",
    "serial_shared_memory": "The link cable",
    "sgb_border": "The Super Game Boy",
}
_REWINDS = utils.WindowEvent.PRESS_REWIND_BACK, utils.WindowEvent.PRESS_REWIND_FORWARD
_LONGEST_LAUNCH = 4096  # frames. Ctrl-C gets through between two.


@cache
def _tell_of_no_window() -> None:
    message = "gbxcule.pyboy opens no window and plays no sound, so it runs as with window='null'."
    print(message, file=sys.stderr)


def _surviving(call: Callable[..., object], *arguments: object) -> None:
    """Compiled PyBoy prints what a hook, a game wrapper or `stop` raises, and goes on."""
    try:
        call(*arguments)
    except Exception:
        traceback.print_exc()


class PyBoy(plain.PyBoy):  # type: ignore[misc]
    """PyBoy 2.8.1's class, with the same arguments, attributes, methods and exceptions."""

    initialized = False

    def __init__(self, gamerom: Any, **settings: Any) -> None:
        for name, what in _UNAVAILABLE.items():
            if settings.get(name):
                raise parts.unavailable(what)
        key = "window_type" if "window_type" in settings else "window"
        if settings.get(key, _WINDOWS[0]) in _WINDOWS:
            settings[key] = "null"
            _tell_of_no_window()
        self._has_rewind = settings.pop("rewind", False)
        self._hit: tuple[int, int] | None = None  # the hook whose instruction has yet to run
        super().__init__(gamerom, **settings)

    def tick(self, count: int = 1, render: bool = True, sound: bool = True) -> bool:
        """Run `count` frames, and draw the last if `render`. False once emulation has ended."""
        left, mb = operator.index(count), self.mb
        if self.stopped:
            raise utils.PyBoyInvalidOperationException("Emulator is stopped")
        if left < 0:
            raise utils.PyBoyInvalidInputException("count must be a non-negative integer")
        is_in_frame = False
        while left and (is_in_frame or not self.stopped):
            if not is_in_frame:
                if self.events:
                    self._handle_events(self.events)
                if self.paused:
                    self._post_handle_events()
                    left -= 1
                    continue
                self.gameshark.tick()
            frames = self._frames_in_one_go(left)
            done = mb.run(frames, left - 1 if render and frames == left else -1, self._leave_hook())
            left -= self._count_frames(done)
            is_in_frame = done < frames
            # The callback may end the frame, by loading a state or by a tick of its own.
            if is_in_frame and self._call_hook():
                left, is_in_frame = left - self._count_frames(1), False
        mb.frame_done = True
        _surviving(self._post_tick)
        return bool(count and not left and not self.quitting)

    def _frames_in_one_go(self, left: int) -> int:
        if self.gameshark.enabled or self.stopped:
            return 1
        if self.queued_input:
            left = min(left, max(int(self.queued_input[0][0] - self.frame_count), 1))
        return min(left, _LONGEST_LAUNCH)

    def _count_frames(self, count: int) -> int:
        if count:
            self.frame_count += count
            self._post_handle_events()
        return count

    def _call_hook(self) -> bool:
        """The machine has stopped. While the callback runs, its own breakpoint is not there."""
        mb, address = self.mb, self.mb.fields.pc[0]
        bank = mb.bank_at(address)
        if mb.fields.fault[0] or (bank, address) not in mb.breakpoints:
            raise utils.PyBoyException(
                f"The game has met the illegal opcode {mb.getitem(address):02X} at {address:04X}, "
                "where PyBoy would hang. Check that each hook is at the start of an instruction."
            )
        opcode = mb.breakpoints[bank, address]
        mb.breakpoint_remove(bank, address)  # but not from the console's ROM, which takes time
        self._hit, mb.frame_done = (bank, address), False
        if hook := self._hooks.get((bank & 0xFF) << 24 | address << 8 | opcode):
            _surviving(*hook)
        if not mb.fields.stopped[0]:
            self._leave_hook()
        return bool(mb.frame_done)

    def _leave_hook(self) -> int:
        """Puts its breakpoint back. Returns the opcode that this hides from PC, or -1."""
        if self._hit is None:
            return -1
        mb, hit, self._hit = self.mb, self._hit, None
        mb.breakpoint_add(*hit)
        address = mb.fields.pc[0]
        return int(mb.breakpoints[hit]) if (mb.bank_at(address), address) == hit else -1

    def send_input(self, event: int, delay: int = 0) -> None:
        if self._has_rewind and event in _REWINDS:
            raise parts.unavailable("Rewinding")
        super().send_input(int(event), delay)

    def stop(self, save: bool = True, ram_file: Any = None, rtc_file: Any = None) -> None:
        _surviving(super().stop, save, ram_file, rtc_file)

    def set_color_palette(self, palette: Any) -> None:
        super().set_color_palette(palette)
        self.mb.take_palettes()

    def rtc_lock_experimental(self, enable: bool) -> None:
        super().rtc_lock_experimental(enable)
        self.mb.console.lock_clock(bool(enable))

    # The compiled class returns 0 from these.

    def save_state(self, file_like_object: BinaryIO) -> int:
        return super().save_state(file_like_object) or 0

    def load_state(self, file_like_object: BinaryIO) -> int:
        return super().load_state(file_like_object) or 0

    def hook_register(self, bank: int | None, addr: int | str, callback: Any, context: Any) -> int:
        self.mb.is_rewritten = True
        return super().hook_register(bank, addr, callback, context) or 0

    def hook_deregister(self, bank: int | None, addr: int | str) -> int:
        self.mb.is_rewritten = True
        return super().hook_deregister(bank, addr) or 0


plain.PyBoy, plain.PyBoyMemoryView = PyBoy, PyBoyMemoryView
plain.Motherboard, plain.Sound = Motherboard, parts.Sound
