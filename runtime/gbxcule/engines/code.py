"""The code that an engine runs: a build's modules, and perhaps a game's translation."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection
from pathlib import Path
from typing import ClassVar

from gbxcule.arrays import Array, HostArray, to_numpy
from gbxcule.builds import Build
from gbxcule.engines.streams import Queue
from gbxcule.options import Options


class Modules:
    target: ClassVar[str]
    has_many_threads: ClassVar[bool] = True

    def __init__(self, build: Build, options: Options) -> None:
        self.build, self.options = build, options.for_target(self.target)
        self._spec_switches = build.switches(options.switches)
        # Screens are unpacked by a launch of their own, unless an edit turned `shared_work` off.
        self.splits_draw = self.has_many_threads and "SPLIT_DRAW" in build.options.get(
            "machine", ()
        )

    def parts(self, on_gpu: int) -> int:
        """Threads to a machine. A core likes long loops, and a GPU many threads."""
        return on_gpu if self.splits_draw else 1

    def switches(self, module: str) -> dict[str, bool]:
        """The compile-time options that a module looks at."""
        chosen = {
            "SHARED_DATAPATH": self.options.datapath == "shared",
            "INTERLEAVED": self.options.layout == "interleaved",
            "FLAT_BUS": self.options.flat_bus,
            "SPLIT_DRAW": self.splits_draw,
            "TRANSLATED": False,
        }
        return {name: (self._spec_switches | chosen)[name] for name in self.build.options[module]}

    def defines(self, module: str) -> list[str]:
        return [f"-DGBX_{name}={int(on)}" for name, on in self.switches(module).items()]

    def compile_job(self, module: str) -> Callable[[], Path] | None:
        """What another process can call to put a module into the cache. It gives the place."""
        return None

    def fingerprint(self, module: str, translation: str | None = None) -> str:
        """Of a module's compiled code as a GPU is given it, or of this translation in its place."""
        raise NotImplementedError

    def decode_table(self, rom: bytes) -> Array | None:
        """What the target decodes instructions with, if that is not a constant in its kernels."""
        return None

    def mark_hooks(self, indices: Collection[int]) -> None:
        """These bytes of that ROM have hooks from now on, in case its table says so."""

    def rewrite_rom(self, rom: bytes) -> None:
        """That table is of this ROM from now on."""


class Translating(Modules, Queue, ABC):
    """Can step with a game's compiled code in place of the interpreter."""

    most_profiled: ClassVar[int] = 1 << 30  # machines
    rehearsal: ClassVar[tuple[int, int]] = (8, 80)  # machines and steps, to profile on demand
    first_places: ClassVar[int] = 0  # in a first edition, if a small one is ready much sooner
    runs_translation = False

    def download_later(self, array: Array) -> Callable[[], HostArray | None]:
        """The call gives None until the array's present values have reached the host."""
        values = to_numpy(array)
        return lambda: values

    def translation_compiler(self) -> Callable[[str], object] | None:
        """What another process can call to put a translation into the cache, compiled."""
        return None

    def translation_identity(self) -> str:
        """What decides whether that suits another engine."""
        return type(self).__name__

    @abstractmethod
    def use_translation(self, source: str | None) -> int:
        """Step with this from now on. Returns what the shared block must hold for that, or 0."""
