"""What the parts of a batch share: how it is made, its memory, its lock, and how it ends."""

import math
import os
from abc import ABC, abstractmethod
from collections.abc import Callable, Collection
from contextlib import AbstractContextManager, nullcontext, suppress
from functools import partial, wraps
from typing import Any, Concatenate, ParamSpec, Self, TypeVar

from gbx_common.errors import GbxError, NoRoom
from gbx_common.reading import Source
from gbxcule.bindings import Column, Machines, Moves
from gbxcule.builds import Build
from gbxcule.engines import Device, Engine, open_engine
from gbxcule.engines.choosing import MOST_THREADS, on_best_device
from gbxcule.engines.streams import take_stream
from gbxcule.files.cartridge import Cartridge, build_for, load_boot_rom, load_cartridge
from gbxcule.files.patches import Patches
from gbxcule.files.symbol_files import Symbols
from gbxcule.files.symbols import Addresses
from gbxcule.machines import inputs
from gbxcule.machines.shared_block import SharedBlock
from gbxcule.machines.store import Screens, Store
from gbxcule.options import Options
from gbxcule.scalars import LARGEST, integer
from gbxcule.system.forks import fork_safe_lock

MOST_MACHINES = 1 << 22

Part = TypeVar("Part", bound="Base")
Parameters = ParamSpec("Parameters")
Result = TypeVar("Result")


def while_open(
    method: Callable[Concatenate[Part, Parameters], Result],
) -> Callable[Concatenate[Part, Parameters], Result]:
    """One call at a time, and none after `close`. Each is a chance to raise what kernels found."""

    @wraps(method)
    def guarded(self: Part, /, *args: Parameters.args, **kwargs: Parameters.kwargs) -> Result:
        with self.lock:
            if self.closed:
                raise GbxError("This batch is closed. Make a new one.")
            self.engine.alarms.check()
            try:
                result = method(self, *args, **kwargs)
            except MemoryError:
                raise NoRoom(
                    "The host has no room for this. Use fewer machines, or let go of snapshots."
                ) from None
            self.engine.alarms.check()
            return result

    return guarded


class Closing(ABC):
    """Closes at the end of a `with` block, where an error of its own hides no earlier one."""

    @abstractmethod
    def close(self) -> None: ...

    def __enter__(self) -> Self:
        return self

    def __exit__(self, failure: object, *_: object) -> None:
        with suppress(GbxError) if failure else nullcontext():
            self.close()


class Hands:
    """Hears of what callers do to machines, for a recording of the task that they play."""

    have_touched = False  # since the task last cleared this
    listener: Callable[..., None] | None = None
    task_rows: Collection[str] = ()  # the attached arrays of the task's kernels

    def touch(self, machines: Column | Moves, *how: object) -> None:
        """`how` is the name and the arguments of what can be done again, if it can."""
        self.have_touched = True
        if self.listener:
            self.listener(machines, *how)


class Base(Closing):
    def __init__(
        self,
        rom: Source | Cartridge,
        num_envs: int = 1,
        target: str = "auto",
        device: str | Device = "auto",
        bootrom: Source | None = None,
        threads: int | None = None,
        *,
        build: str | os.PathLike[str] | Build | None = None,
        options: Options | None = None,
        model: str | None = None,
        symbols: Source | Symbols | None = None,
        patch: Patches = None,
    ) -> None:
        """Start `num_envs` machines at power-on, with their memory zeroed.

        Args:
            rom: A path or bytes, of the image or of an archive that holds it.
            num_envs: How many machines. If they do not fit, the error says how many would.
            target: "cpu", "warp", "cupy", or "auto" for the best that works on the device.
            device: "cpu", "cuda", "cuda:N", or "auto" for the faster.
            bootrom: A path or bytes, in place of our own boot ROM.
            threads: Host threads. The default is every core that the process may use.
            build: A folder from `gbx-codegen build --out`, in place of the bundled one.
            options: How it runs.
            model: "dmg", "cgb", or "auto" for colour wherever the cartridge allows it.
            symbols: A symbol file or a task's `symbols`, whose names then serve as addresses.
            patch: An IPS, BPS or UPS file to apply to the ROM, or a list of them.
        """
        self.num_envs = integer(num_envs, "num_envs", 1, LARGEST)
        threads = None if threads is None else integer(threads, "threads", 1, MOST_THREADS)
        if not isinstance(options, Options | None):
            raise GbxError(f"options must be gbxcule.Options, not {type(options).__name__}.")
        built = Build.open(build)
        self.cartridge = load_cartridge(rom, built.layout, patch)
        self.build = build_for(self.cartridge, built, model)
        self.layout, self.model = self.build.layout, self.build.layout.model
        self._addresses = Addresses(symbols, self.cartridge, self.model)
        self.boot_rom = (
            self.build.boot_rom if bootrom is None else load_boot_rom(bootrom, self.model)
        )

        def open_on(place: Device) -> Engine:
            return self._made_ready(open_engine(target, place, threads, self.build, options))

        self.engine = on_best_device(open_on, target, device, self.num_envs, threads)
        self.target, self.device = self.engine.target, self.engine.device
        self.options = self.engine.options
        ram_size = 0x10000 if self.options.flat_bus else self.cartridge.ram_size
        screen_size = math.prod(self.layout.screen_shape)
        self.bytes_per_machine = self.layout.fixed_size + ram_size + screen_size
        self._check_fit()

        self.lock, self.closed = fork_safe_lock(), False
        self._shared = SharedBlock(self.engine, self.cartridge, self.boot_rom)
        self._store = Store(self.engine, self.num_envs, ram_size, self._shared.memory)
        self._screens, self._hands = Screens(self._store), Hands()
        self._start()

    def _made_ready(self, engine: Engine) -> Engine:
        return engine

    @abstractmethod
    def _start(self) -> None:
        """The memory is there, and holds zeros."""

    def _check_fit(self) -> None:
        free = self.engine.free_memory()
        fitting = min(free // self.bytes_per_machine, MOST_MACHINES)
        if self.num_envs > fitting == MOST_MACHINES:
            raise GbxError(f"At most {MOST_MACHINES:,} machines fit in a batch. Make several.")
        if self.num_envs > fitting:
            raise NoRoom(
                f"{self.num_envs:,} machines do not fit in memory: each takes "
                f"{self.bytes_per_machine:,} bytes, and {self.device} has {free / 2**30:.1f} GiB "
                f"free. At most {fitting:,} machines would fit."
            )

    def __reduce__(self) -> str:
        raise GbxError("A batch cannot be pickled. Send a snapshot, and make a batch over there.")

    def close(self) -> None:
        """Let go of the memory. Arrays and snapshots that were handed out stay valid."""
        with self.lock:
            if not self.closed:
                self.closed = True
                self.engine.synchronize()
                self._let_go()
                self.engine.close()
                self.engine.alarms.check()

    def _let_go(self) -> None:
        for part in [name for name in vars(self) if name.startswith("_")]:
            delattr(self, part)

    @while_open
    def synchronize(self) -> None:
        """Wait for the work that is queued on the device, and raise any error that it found."""
        self.engine.synchronize()

    @while_open
    def on_stream(self, stream: Any) -> AbstractContextManager[None]:
        """Within this `with` block, work goes to a CUDA stream of PyTorch, CuPy or Warp."""
        return self.engine.on_stream(take_stream(stream, self.device))

    @property
    @while_open
    def machines(self) -> Machines:
        """The argument by which a kernel of the spec reaches these machines, until `close`."""
        return self._store.machines

    def _column(self, values: Any, name: str, high: int) -> Column:
        return inputs.column(self.engine, values, self.num_envs, name, 0, high)

    def _mask(self, envs: Any, name: str) -> Column:
        return inputs.mask(self.engine, envs, self.num_envs, name)

    def _guarded(self, work: Callable[[], Result]) -> Callable[[], Result]:
        """For a caller to keep. Each call is then as safe as a method's."""
        return partial(while_open(lambda _: work()), self)
