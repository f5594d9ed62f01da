"""Makes each use of a `PyBoy` on PyBoy and then on ours, and compares what they give.

The program sees PyBoy's results. A hook's callback runs once, inside PyBoy's tick. Its uses are
noted, and made on ours when that reaches the same hit.
"""

import io
import operator
import random
import time
import zlib
from collections import Counter, defaultdict, deque
from collections.abc import Callable
from enum import Enum
from typing import Any

import numpy as np

from gbxcule.tooling import comparable, parse_state

PYBOY, OURS = 0, 1
PROGRAM, COMPARING = ("program", PYBOY), ("comparing", PYBOY)
_SHOWN_WHOLE = 64  # elements of an array
_IDLE_USES = 5000


class Difference(BaseException):
    """No `except Exception` in the program hides it."""


class Shadow:
    def __init__(self) -> None:
        self.calls = Counter[str]()
        self.seconds = defaultdict[tuple[str, int], float](float)  # by use and side
        self.difference: str | None = None
        self._account, self._since = PROGRAM, time.perf_counter()
        self._hits = deque[tuple[str, list[Callable[[], None]]]]()
        self._noted: list[Callable[[], None]] | None = None

    def charge(self, account: tuple[str, int]) -> tuple[str, int]:
        """Time goes to this from now on. Returns the one before."""
        self.seconds[self._account] += time.perf_counter() - self._since
        before, self._account, self._since = self._account, account, time.perf_counter()
        return before

    def discount_watching(self) -> None:
        """Takes from each account what uses that do nothing would have put there."""
        idle = Shadow()
        twin = idle.both("", lambda _: bool)
        for _ in range(_IDLE_USES):
            twin()
        for name, count in self.calls.items():
            for side in (PYBOY, OURS):
                self.seconds[name, side] -= idle.seconds["()", side] * count / _IDLE_USES
        self.seconds[PROGRAM] -= idle.seconds[PROGRAM] * self.calls.total() / _IDLE_USES
        self.seconds.update({account: max(x, 1e-9) for account, x in self.seconds.items()})

    def both(self, name: str, use: Callable[[int], Any], arguments: object = ()) -> Any:
        outer = self.charge(COMPARING)
        self.calls[name] += 1
        # Game wrappers draw from `random`, and so does a new machine.
        chance = random.getstate() if name.endswith(("game()", "PyBoy()")) else None
        expected, number = self._on_side(name, use, PYBOY), self.calls[name]
        result, seen = self._twinned(name, expected), _summary(expected)

        def follow() -> None:
            if chance:
                random.setstate(chance)
            found = self._on_side(name, use, OURS)
            if self._hits and self._noted is None:
                self._differ(f"A hook in {name}, use {number}", self._hits[0][0], "no hit")
            if seen != _summary(found):
                self._differ(f"{name} with {arguments!r:.80}, use {number}", seen, _summary(found))
            _pair(result, found)

        follow() if self._noted is None else self._noted.append(follow)
        self.charge(outer)
        if isinstance(expected, Exception):
            raise expected
        return result

    def _on_side(self, name: str, use: Callable[[int], Any], side: int) -> Any:
        outer = self.charge((name, side))
        try:
            return use(side)
        except Exception as error:
            return error
        finally:
            self.charge(outer)

    def _twinned(self, name: str, value: Any) -> Any:
        if isinstance(value, list) and any(map(_is_live, _leaves(value))):
            return [self._twinned(name, each) for each in value]
        return Twin(self, name, value) if _is_live(value) else value

    def _differ(self, where: str, expected: Any, found: Any) -> None:
        if isinstance(expected, dict) and isinstance(found, dict):
            names = [name for name in expected if expected[name] != found.get(name)]
            expected, found = ({name: x.get(name) for name in names} for x in (expected, found))
        self.difference = f"{where}:\n  PyBoy: {expected!r:.400}\n  ours:  {found!r:.400}"
        raise Difference

    def callbacks(self, hook: str, callback: Callable[[Any], None]) -> list[Callable[[Any], None]]:
        def lead(context: Any) -> None:
            self._hits.append((hook, []))
            self._within(self._hits[-1][1], PROGRAM, lambda: callback(context))

        def follow(_: object) -> None:
            expected, noted = self._hits.popleft() if self._hits else ("no hit", [])
            if expected != hook:
                self._differ("The next hook", expected, hook)
            self._within([], COMPARING, lambda: [use() for use in noted])

        return [lead, follow]

    def _within(self, noted: list[Any], account: tuple[str, int], work: Callable[[], Any]) -> None:
        outer, self._noted, outer_account = self._noted, noted, self.charge(account)
        try:
            work()
        finally:
            self._noted = outer
            self.charge(outer_account)


def _forwarding(suffix: str, operation: Callable[..., Any]) -> Any:
    def method(self: "Twin", *arguments: Any, **keywords: Any) -> Any:
        def use(side: int) -> Any:
            own = [x._sides[side] if isinstance(x, Twin) else x for x in (self, *arguments)]
            return operation(*own, **keywords)

        return self._shadow.both(self._name + suffix.format(*arguments), use, arguments)

    return method


class Twin:
    """One of PyBoy's objects or methods, with ours beside it."""

    _shadow: Shadow
    _name: str
    _sides: list[Any]

    def __init__(self, shadow: Shadow, name: str, theirs: object) -> None:
        vars(self).update(_shadow=shadow, _name=name, _sides=[theirs, None])

    def __getattr__(self, name: str) -> Any:
        value = _forwarding(".{}", getattr)(self, name)
        if isinstance(value, Twin):  # a part or a method, which stays the same
            vars(self)[name] = value
        return value

    __setattr__ = _forwarding(".{} =", setattr)
    __getitem__, __call__ = _forwarding("[]", operator.getitem), _forwarding("()", operator.call)
    __setitem__, __eq__ = _forwarding("[] =", operator.setitem), _forwarding(" ==", operator.eq)
    __str__, __hash__ = _forwarding(" as text", str), object.__hash__


def twin_class(shadow: Shadow, classes: tuple[type, type]) -> type:
    """What the program gets for `PyBoy`. It has no window, and is never slowed down."""

    class PyBoy(Twin):
        __setattr__ = object.__setattr__  # for a program that derives from it

        def __init__(self, gamerom: Any, **settings: Any) -> None:
            given = {**settings, "gamerom": gamerom, "window": "null"}
            files = {key: value.read() for key, value in given.items() if hasattr(value, "read")}

            def make(side: int) -> Any:
                return classes[side](**given | {key: io.BytesIO(files[key]) for key in files})

            vars(self).update(vars(shadow.both("PyBoy()", make)), _name="pyboy")

        def tick(self, *arguments: Any, **keywords: Any) -> Any:
            def use(side: int) -> Any:
                return self._sides[side].tick(*arguments, **keywords)

            if not shadow.calls["pyboy.tick()"]:  # Starting is no part of the report.
                shadow.charge(PROGRAM)
                shadow.seconds.clear()
            result = shadow.both("pyboy.tick()", use, arguments)
            if "pyboy.screen" in shadow.calls:  # The program may hold on to its array.
                shadow.both("the screen", lambda side: self._sides[side].screen.ndarray, arguments)
            return result

        def hook_register(self, bank: Any, addr: Any, callback: Any, context: Any) -> None:
            pair = shadow.callbacks(f"a hit of {bank, addr}", callback)

            def use(side: int) -> None:
                self._sides[side].hook_register(bank, addr, pair[side], context)

            shadow.both("pyboy.hook_register()", use, (bank, addr))

        def save_state(self, file_like_object: Any) -> None:
            files = io.BytesIO(), io.BytesIO()

            def machine(side: int) -> dict[str, Any]:
                console, data = self._sides[OURS].mb.console, files[side].getvalue()
                return comparable(parse_state(data, console.cartridge, console.layout, True))

            shadow.both("pyboy.save_state()", lambda at: self._sides[at].save_state(files[at]))
            shadow.both("the saved state", machine)
            file_like_object.write(files[PYBOY].getvalue())

        def load_state(self, file_like_object: Any) -> None:
            data = file_like_object.read()
            files = io.BytesIO(data), io.BytesIO(data)
            shadow.both("pyboy.load_state()", lambda at: self._sides[at].load_state(files[at]))
            if files[PYBOY].tell() < len(data):
                file_like_object.seek(files[PYBOY].tell() - len(data), 1)

        def stop(self, *arguments: Any, **keywords: Any) -> None:
            self._sides[PYBOY].stop(*arguments, **keywords)
            self._sides[OURS].stop(False)

        def set_emulation_speed(self, target_speed: int) -> None:
            pass

        def __enter__(self) -> "PyBoy":
            return self

        def __exit__(self, *_: object) -> None:
            self.stop()

    return PyBoy


def _is_live(value: object) -> bool:
    is_pyboys = type(value).__module__.removeprefix("gbxcule.").startswith("pyboy")
    return callable(value) or (is_pyboys and not isinstance(value, Exception | Enum))


def _leaves(value: object) -> list[Any]:
    return [x for each in value for x in _leaves(each)] if isinstance(value, list) else [value]


def _pair(result: Any, found: Any) -> None:
    for twin, ours in zip(_leaves(result), _leaves(found), strict=True):
        if isinstance(twin, Twin):
            twin._sides[OURS] = ours


def _summary(value: Any) -> Any:
    """What is compared, and a copy. Compiled PyBoy returns 0 where its source has None."""
    if isinstance(value, list | tuple):
        return [*map(_summary, value)]
    if isinstance(value, dict):
        return {key: _summary(each) for key, each in value.items()}
    if value is None or isinstance(value, int | float | str | Enum):
        return value or 0
    if isinstance(value, Exception):
        return f"raises {type(value).__name__}"
    if _is_live(value):
        return "an object"
    array = np.asarray(value)  # or an image, or a buffer
    if array.size <= _SHOWN_WHOLE:
        return array.tolist()
    return f"{array.dtype}{list(array.shape)} with CRC-32 {zlib.crc32(array.tobytes()):08x}"
