"""Many Game Boys with one cartridge."""

import math
import os
from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager, nullcontext, suppress
from functools import partial, wraps
from numbers import Real
from typing import TYPE_CHECKING, Any, Concatenate, ParamSpec, Self, TypeVar

import numpy as np
from numpy.typing import DTypeLike

from gbx_common.errors import GbxError, NoRoom
from gbx_common.reading import Source
from gbxcule.abi.layout import States
from gbxcule.arrays import Array
from gbxcule.builds import Build
from gbxcule.engines import Device, Engine, open_engine
from gbxcule.engines.base import Launch
from gbxcule.engines.choosing import MOST_THREADS, on_best_device
from gbxcule.engines.streams import take_stream
from gbxcule.files.battery import battery_bytes, read_battery
from gbxcule.files.cartridge import Cartridge, load_boot_rom, load_cartridge
from gbxcule.files.models import build_for
from gbxcule.files.pyboy_state import export_state, parse_state, read_state_file
from gbxcule.hooks import Hook, Hooks, Trace
from gbxcule.jit.profile import COVERAGE, Profile
from gbxcule.jit.translator import Translator
from gbxcule.kernels import Kernel
from gbxcule.kernels.running import Runner
from gbxcule.links import Links
from gbxcule.machines import blocks, inputs, inspection, registers, transfer
from gbxcule.machines.addresses import Addresses
from gbxcule.machines.copying import Copier, run_together
from gbxcule.machines.inputs import Column, flag, integer
from gbxcule.machines.screen_array import Screens
from gbxcule.machines.shared_block import SharedBlock
from gbxcule.machines.stepping import Stepper
from gbxcule.machines.store import Store
from gbxcule.options import Options
from gbxcule.proofs.games import Game
from gbxcule.proofs.kernels import KernelProofs
from gbxcule.proofs.machines import prepare
from gbxcule.snapshot import Snapshot
from gbxcule.system.locks import fork_safe_lock
from gbxcule.system.signals import Uninterrupted

if TYPE_CHECKING:
    from gbxcule.files.symbol_files import Symbol, Symbols

MOST_MACHINES = 1 << 22

Parameters = ParamSpec("Parameters")
Result = TypeVar("Result")


def _while_open(
    method: Callable[Concatenate["Batch", Parameters], Result],
) -> Callable[Concatenate["Batch", Parameters], Result]:
    """One call at a time, and none after `close`. Each is a chance to raise what kernels found."""

    @wraps(method)
    def guarded(self: "Batch", /, *args: Parameters.args, **kwargs: Parameters.kwargs) -> Result:
        with self.lock:
            if self.closed:
                raise GbxError("This batch is closed. Make a new one.")
            self._alarms.check()
            try:
                result = method(self, *args, **kwargs)
            except MemoryError:
                raise NoRoom(
                    "The host has no room for this. Use fewer machines, or let go of snapshots."
                ) from None
            self._alarms.check()
            return result

    return guarded


class Batch:
    """`num_envs` machines at power-on. docs/api.md describes every member.

    Arrays come back as NumPy on the CPU, and on CUDA as device arrays that support DLPack. Where
    machines are chosen, booleans are a mask and integers are indices.
    """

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
        symbols: "Source | Symbols | None" = None,
    ) -> None:
        self.num_envs = integer(num_envs, "num_envs", 1, inputs.LARGEST)
        threads = None if threads is None else integer(threads, "threads", 1, MOST_THREADS)
        if not isinstance(options, Options | None):
            raise GbxError(f"options must be gbxcule.Options, not {type(options).__name__}.")
        built = Build.open(build)
        self.cartridge = load_cartridge(rom, built.layout)
        self.build = build_for(self.cartridge, built, model)
        self.layout, self.model = self.build.layout, self.build.layout.model
        self._addresses = Addresses(symbols, self.cartridge, self.model)
        boot_rom = self.build.boot_rom if bootrom is None else load_boot_rom(bootrom, self.model)
        self.boot_rom = boot_rom

        def proved_engine(place: Device) -> Engine:
            engine = open_engine(target, place, threads, self.build, options)
            prepare(engine, Batch)
            return engine

        self.engine = on_best_device(proved_engine, target, device, self.num_envs, threads)
        self.target, self.device = self.engine.target, self.engine.device
        self.options, self._alarms = self.engine.options, self.engine.alarms
        ram_size = 0x10000 if self.options.flat_bus else self.cartridge.ram_size
        screen_size = math.prod(self.layout.screen_shape)
        self.bytes_per_machine = self.layout.fixed_size + ram_size + screen_size
        self._check_fit()

        # Every call holds the lock. Hold it to make several into one, for other threads and forks.
        self.lock, self.closed = fork_safe_lock(), False
        self._shared = SharedBlock(self.engine, self.cartridge, boot_rom)
        self._store = Store(self.engine, self.num_envs, ram_size, self._shared.memory)
        self._screens = Screens(self._store)
        self._copier = Copier(self._store, self._screens)
        self._copier.scatter(transfer.holding(self._store, {}), None)
        self._stepper = Stepper(self._store, self._screens)
        game = Game(self._store, partial(Batch, self.cartridge, bootrom=boot_rom, symbols=symbols))
        self._runner = Runner(self._store, self._screens, self._addresses, KernelProofs(game))
        self._translator = Translator(self._store, self._shared, self.cartridge.data, game)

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

    def __enter__(self) -> Self:
        return self

    def __exit__(self, failure: object, *_: object) -> None:
        with suppress(GbxError) if failure else nullcontext():
            self.close()

    def __reduce__(self) -> str:
        raise GbxError("A batch cannot be pickled. Send a snapshot, and make a batch over there.")

    def close(self) -> None:
        """Let go of the memory. Arrays and snapshots that were handed out stay valid."""
        with self.lock:
            if not self.closed:
                self.closed = True
                self.engine.synchronize()
                self._translator.close()
                del self._translator, self._runner
                del self._stepper, self._copier, self._screens, self._store, self._shared
                self.engine.close()
                self._alarms.check()

    @_while_open
    def synchronize(self) -> None:
        """Wait for the work that is queued on the device."""
        self.engine.synchronize()

    @_while_open
    def on_stream(self, stream: Any) -> AbstractContextManager[None]:
        """Within this `with` block, work goes to a CUDA stream of PyTorch, CuPy or Warp."""
        return self.engine.on_stream(take_stream(stream, self.device))

    # Running

    @_while_open
    def step(
        self, buttons: Any, frames: Any = 24, hold: int = 8, render: bool = True, mask: Any = None
    ) -> None:
        """Press `buttons`, release them after `hold` frames, and run `frames` in all.

        `buttons` and `frames` are one value, or one for each machine. `render` draws the last one.
        """
        step = partial(self._stepper.step, buttons, frames, hold, render, mask)
        self._translator.step(step, (frames if type(frames) is int else None, mask is None))

    @_while_open
    def run_until(
        self,
        address: int | str,
        value: Any,
        compare: str = "==",
        bits: int = 0xFF,
        max_frames: Any = 600,
        buttons: Any = 0,
        hold: int = 0,
        render: bool = True,
        mask: Any = None,
    ) -> Array:
        """Run each machine until `read(address) & bits` compares so with `value`, or to the cap.

        The byte is tested before each frame. Returns how many frames each machine ran.
        """
        place = self._addresses.place_of_byte(address)
        self._translator.attend()
        return self._stepper.run_until(
            place, value, compare, bits, max_frames, buttons, hold, render, mask
        )

    @_while_open
    def translate(self, profile: Profile | None = None) -> bool:
        """Wait until the code that the batch has been running is compiled and in use.

        With a `profile`, just its code is, and the batch translates nothing more by itself.
        Returns False if this batch does not translate, or could not.
        """
        if not isinstance(profile, Profile | None):
            raise GbxError("translate takes what `batch.profile()` returns, or nothing.")
        return self._translator.translate(profile)

    @_while_open
    def profile(self, coverage: float = COVERAGE) -> Profile:
        """The code that is hot from here on, found by playing copies of some machines.

        It makes up the share `coverage` of the instructions that they ran.
        """
        if isinstance(coverage, bool) or not isinstance(coverage, Real) or not 0 < coverage <= 1:
            raise GbxError(f"coverage must be above 0 and at most 1, not {coverage!r:.40}.")
        return self._translator.profile(float(coverage))

    @property
    @_while_open
    def is_translated(self) -> bool:
        return self.engine.runs_translation

    @property
    @_while_open
    def is_racing(self) -> bool:
        """Steps are taking turns between a translation and the interpreter, to find the faster."""
        return self._translator.is_racing

    # Looking in

    @property
    @_while_open
    def screen(self) -> Array:
        """uint8 [N, 144, 160], from 0 (white) to 3 (black). The next drawn step overwrites it."""
        return self._screens.lend()

    @property
    @_while_open
    def rgb(self) -> Array:
        """uint8 [N, 144, 160, 3]: a new array of the last drawn frames, in PyBoy's colours."""
        return self._screens.rgb()

    @property
    @_while_open
    def faults(self) -> Array:
        """uint8 [N]: the illegal opcode that stopped each machine, or 0."""
        return inspection.faults(self._store)

    @_while_open
    def memory(self, region: str) -> Array:
        """uint8 [N, size]: a live view of wram, hram, vram, oam or cart_ram, with every bank."""
        return inspection.memory(self._store, region)

    @_while_open
    def read(self, address: Any, length: int = 1) -> Array:
        """uint8 [N, length] as now banked, with no side effect and no lock-out.

        Here and in writes, an address is a number, a symbol, or a number for each machine.
        """
        return blocks.read(self._store, self._addresses, address, length)

    @_while_open
    def write(self, address: Any, values: Any, mask: Any = None) -> None:
        """Store a byte, or one for each machine: in RAM directly, in I/O as the CPU would."""
        blocks.write_byte(self._store, self._addresses, address, values, mask)

    @_while_open
    def write_block(self, address: Any, values: Any, mask: Any = None) -> None:
        """`write` these bytes from `address` on, or each machine's row of [N, length]."""
        blocks.write_block(self._store, self._addresses, address, values, mask)

    @_while_open
    def symbol(self, name: str) -> "Symbol":
        """Its `bank` and `address`."""
        return self._addresses.symbol(name)

    @_while_open
    def get_cpu_state(self, i: int) -> dict[str, int]:
        """Registers, `ime`, `halted` and `cycles`. `pc` is the next instruction, even in HALT."""
        return inspection.cpu_state(self._store, i)

    @_while_open
    def get_register(self, name: str) -> Array:
        """int32 [N]: a register or a pair, `ime` or `halted`, as `get_cpu_state` has it."""
        return registers.get(self._store, name)

    @_while_open
    def set_register(self, name: str, values: Any, mask: Any = None) -> None:
        """To one value, or one for each machine. A halted one goes on from `pc` when it wakes."""
        registers.set_to(self._store, name, values, mask)

    @_while_open
    def serial_output(self, i: int, last: int | None = None) -> bytes:
        """What machine `i` wrote to its serial port, or the `last` bytes of it. It keeps 256."""
        return inspection.serial_output(self._store, i, last)

    @_while_open
    def set_hooks(self, hooks: Sequence[Hook], ring_size: int | None = None) -> Hooks:
        """Replace the batch's hooks. An empty list removes them."""
        banks = self.cartridge.rom_banks
        with Uninterrupted():
            made = Hooks(self._store, self._shared, banks, hooks, ring_size, self._addresses)
            self._translator.hooks_changed()
        return made

    @_while_open
    def trace(self, size: int) -> Trace:
        """Keep each machine's last `size` instructions from now on. 0 stops it."""
        return Trace(self._store, self._shared, size)

    # Snapshots

    @_while_open
    def snapshot(self, envs: Any = None) -> Snapshot:
        """A copy of these machines, or of all, that stays on the device."""
        held = self._copier.gather(envs, "envs")
        return Snapshot(self.cartridge.sha256, self.layout.version, held, self.layout.model)

    @_while_open
    def restore(
        self, snapshot: Snapshot, envs: Any = None, rows: Any = None, attached: bool = True
    ) -> None:
        """Load a snapshot of one machine, of as many as are chosen, or of the whole batch.

        With `rows`, machine `i` takes the snapshot's machine `rows[i]`.
        """
        source, attached = self._machines_of(snapshot), flag(attached, "attached")
        if rows is None:
            self._copier.scatter(source, envs, attached)
        else:
            self._copier.scatter_rows(source, envs, rows, attached)

    @_while_open
    def bind_restore(
        self, snapshot: Snapshot, mask: Array, rows: Array, attached: bool = False
    ) -> Callable[[], None]:
        """`restore(snapshot, mask, rows, attached)`, checked and packed once.

        `mask` and `rows` are arrays on the batch's device, and each call reads them afresh.
        """
        source = self._machines_of(snapshot)
        check, launches = self._copier.bind_rows(source, mask, rows, flag(attached, "attached"))
        return partial(self._replay, [check, self._alarms.check, *launches], source)

    @_while_open
    def _replay(self, launches: list[Launch], _kept_alive: list[Store]) -> None:
        run_together(launches)

    def _machines_of(self, snapshot: Snapshot) -> list[Store]:
        if not isinstance(snapshot, Snapshot):
            raise GbxError("restore takes a Snapshot. Read a file with Snapshot.load first.")
        if snapshot.rom_sha256 != self.cartridge.sha256:
            raise GbxError(
                f"The snapshot is of another ROM (SHA-256 {snapshot.rom_sha256[:12]}, not "
                f"{self.cartridge.sha256[:12]}). Make the batch with the ROM that it was taken on."
            )
        return snapshot.stores_like(self._store)

    @_while_open
    def clone(self, src: Any, dst: Any) -> None:
        """Copy machines `src`, one or as many as `dst`, over machines `dst`. They may overlap."""
        self._copier.clone(src, dst)

    @_while_open
    def attach(self, name: str, shape: int | tuple[int, ...], dtype: DTypeLike) -> Array:
        """A zeroed device array [N, *shape], whose rows travel with snapshots and clones."""
        return self._store.attach(name, shape, dtype)

    @property
    @_while_open
    def attached(self) -> dict[str, Array]:
        """The attached arrays by name."""
        return {name: extra.array for name, extra in self._store.attached.items()}

    @_while_open
    def attach_like(self, snapshot: Snapshot) -> None:
        """Attach each of the snapshot's arrays that this batch lacks."""
        for name, extra in self._machines_of(snapshot)[0].attached.items():
            if name not in self._store.attached:
                self._store.attach(name, extra.shape, extra.dtype)

    # Kernels of your own

    @_while_open
    def run_kernel(self, kernel: Kernel, /, mask: Any = None, **arguments: Any) -> Array | None:
        """Run a `@kernel` on each chosen machine. Returns its results, with 0 for the others."""
        chosen = inputs.mask(self.engine, mask, self.num_envs, "mask")
        return self._runner.with_results(kernel, chosen, arguments)()

    @_while_open
    def bind_kernel(
        self, kernel: Kernel, /, mask: Array | None = None, **arguments: Any
    ) -> Callable[[], Array | None]:
        """`run_kernel`, checked and packed once. Each call reads the arrays afresh.

        `mask` is booleans on the batch's device. The results are the same array each time.
        """
        chosen = inputs.live_mask(self.engine, mask, self.num_envs)
        return partial(self._call, self._runner.with_results(kernel, chosen, arguments))

    @_while_open
    def _call(self, work: Callable[[], Result]) -> Result:
        return work()

    # States on the host

    @_while_open
    def get_states(self, envs: Any = None) -> States:
        """Every field of docs/abi.md that is not scratch, and the screen, on the host."""
        chosen = None if envs is None else inputs.host_indices(envs, self.num_envs, "envs")
        count = self.num_envs if chosen is None else len(chosen)
        return transfer.to_host(count, transfer.slices_of(self._store, chosen))

    @_while_open
    def set_states(self, states: States, envs: Any = None) -> None:
        """Absent fields take their power-on values."""
        self._copier.scatter(transfer.holding(self._store, states), envs)

    @_while_open
    def load_pyboy_state(self, state: Source, envs: Any = None) -> None:
        """Load a PyBoy save state, from a path or bytes."""
        parsed = parse_state(read_state_file(state), self.cartridge, self.layout)
        self.set_states({name: np.asarray(values)[None] for name, values in parsed.items()}, envs)

    @_while_open
    def export_pyboy_state(self, i: int) -> bytes:
        """Machine `i` as a save state that PyBoy 2.8.1 loads."""
        return export_state(inspection.one_state(self._store, i), self.cartridge)

    @_while_open
    def load_battery(self, save: Source, envs: Any = None) -> None:
        """Load cartridge RAM, and any clock, from a .sav or .ram file."""
        saved = read_battery(save, self.cartridge)
        held = transfer.holding(self._store, {name: each[None] for name, each in saved.items()})
        self._copier.load_battery(held, envs, with_clock="rtc_seconds" in saved)

    @_while_open
    def export_battery(self, i: int, kind: str = "sav") -> bytes:
        """The contents of a .sav file, or with kind="ram" of PyBoy's .ram file."""
        return battery_bytes(inspection.one_state(self._store, i), self.cartridge, kind)

    # For kernels outside this class

    @property
    @_while_open
    def machines(self) -> tuple[int, int, int, int]:
        """The `Machines` argument of a kernel. It is valid until `close`."""
        return self._store.machines

    @property
    @_while_open
    def links(self) -> Links:
        """For `gbxcule.VecEnv`."""
        parts = self._copier, self._stepper, self._runner, self._translator
        return Links(self._store, self._shared, self._screens, *parts)

    def column(self, values: Any, name: str, low: int, high: int) -> Column:
        """The `Column` argument of a kernel: one integer, or one for each machine."""
        return inputs.column(self.engine, values, self.num_envs, name, low, high)
