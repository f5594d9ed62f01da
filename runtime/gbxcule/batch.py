"""Many Game Boys with one cartridge."""

import os
import threading
from collections.abc import Callable, Sequence
from functools import wraps
from typing import Any, Concatenate, ParamSpec, Self, TypeVar

import numpy as np
from numpy.typing import DTypeLike

from gbx_common.errors import GbxError
from gbx_common.reading import Source
from gbxcule import inputs
from gbxcule.arrays import Array
from gbxcule.battery import battery_bytes, read_battery
from gbxcule.builds import Build
from gbxcule.cartridge import Cartridge, load_boot_rom, load_cartridge
from gbxcule.engines import open_engine
from gbxcule.hooks import Hook, Hooks, Trace
from gbxcule.inputs import OWN_INDEX, Column, constant, integer
from gbxcule.layout import SCREEN_SHAPE, State, States
from gbxcule.options import Options
from gbxcule.pyboy_state import export_state, parse_state, read_state_file
from gbxcule.shared import SharedBlock
from gbxcule.snapshot import Snapshot
from gbxcule.store import ATTACHED, Moves, Store

MOST_FRAMES = 1 << 24
MOST_MACHINES = 1 << 22
REGIONS = ("wram", "hram", "vram", "oam", "cart_ram")
# The bits of a kernel's `Goal.accepts`: less, equal and greater.
_COMPARISONS = {"<": 1, "==": 2, "<=": 3, ">": 4, "!=": 5, ">=": 6}
_NO_GOAL = ((0, 0, 0), constant(0), None)
_CPU_FIELDS = ["pc", "sp", "a", "bc", "de", "hl", "zf", "nf", "hf", "cf", "ime", "halted", "cycles"]
_THREADS_PER_SCREEN = 160
# On the host a longer step is run in pieces, between which Ctrl-C gets through.
_FRAMES_PER_PIECE, _SHORTEST_PIECE = 100_000, 240

Parameters = ParamSpec("Parameters")
Result = TypeVar("Result")


def _while_open(
    method: Callable[Concatenate["Batch", Parameters], Result],
) -> Callable[Concatenate["Batch", Parameters], Result]:
    """One call at a time, and none after `close`."""

    @wraps(method)
    def guarded(self: "Batch", /, *args: Parameters.args, **kwargs: Parameters.kwargs) -> Result:
        with self._lock:
            if self.closed:
                raise GbxError("This batch is closed. Make a new one.")
            return method(self, *args, **kwargs)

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
        device: str = "auto",
        bootrom: Source | None = None,
        threads: int | None = None,
        *,
        build: str | os.PathLike[str] | Build | None = None,
        options: Options | None = None,
    ) -> None:
        self.num_envs = integer(num_envs, "num_envs", 1, 1 << 62)
        threads = None if threads is None else integer(threads, "threads", 1, 4096)
        if not isinstance(options, Options | None):
            raise GbxError(f"options must be gbxcule.Options, not {type(options).__name__}.")
        self.build = Build.open(build)
        self.layout = self.build.layout
        self.cartridge = load_cartridge(rom, self.layout)
        boot_rom = self.build.boot_rom if bootrom is None else load_boot_rom(bootrom)
        self.engine = open_engine(target, device, threads, self.build, options)
        self.target, self.device = self.engine.target, self.engine.device
        self.options = self.engine.options
        ram_size = 0x10000 if self.options.flat_bus else self.cartridge.ram_size
        self.bytes_per_machine = self.layout.fixed_size + ram_size + int(np.prod(SCREEN_SHAPE))
        self._check_fit()

        self._lock, self.closed = threading.RLock(), False
        self._shared = SharedBlock(self.engine, self.cartridge, boot_rom)
        self._store = Store(self.engine, self.num_envs, ram_size, self._shared.memory)
        self._screens = self.engine.zeros((self.num_envs, *SCREEN_SHAPE), np.uint8)
        self._screens_address = self.engine.address(self._screens)
        self._scatter(self._upload({}, 1), None)
        # A step of no frames, so that compiling happens here and not in someone's timed loop.
        self._run(constant(0), constant(0), inputs.EVERY_ONE, 0, False, *_NO_GOAL)

    def _check_fit(self) -> None:
        free = self.engine.free_memory()
        fitting = min(free // self.bytes_per_machine, MOST_MACHINES)
        if self.num_envs > fitting:
            raise GbxError(
                f"{self.num_envs:,} machines do not fit in memory: each takes "
                f"{self.bytes_per_machine:,} bytes, and {self.device} has {free / 2**30:.1f} GiB "
                f"free. At most {fitting:,} machines would fit."
            )

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def __reduce__(self) -> str:
        raise GbxError("A batch cannot be pickled. Send a snapshot, and make a batch over there.")

    def close(self) -> None:
        """Let go of the memory. Arrays and snapshots that were handed out stay valid."""
        with self._lock:
            if not self.closed:
                self.closed = True
                self.engine.synchronize()
                self.engine.close()
                del self._store, self._screens, self._shared, self._in_flight

    @_while_open
    def synchronize(self) -> None:
        """Wait for the work that is queued on the device."""
        self.engine.synchronize()

    # Running

    @_while_open
    def step(
        self, buttons: Any, frames: Any = 24, hold: int = 8, render: bool = True, mask: Any = None
    ) -> None:
        """Press `buttons`, release them after `hold` frames, and run `frames` in all.

        `buttons` and `frames` are one value, or one for each machine. `render` draws the last frame.
        """
        pressed = self.column(buttons, "buttons", 0, 0xFF)
        moving = inputs.mask(self.engine, mask, self.num_envs, "mask")
        hold = min(integer(hold, "hold", 0, 1 << 62), MOST_FRAMES)
        counts = self.column(frames, "frames", 0, MOST_FRAMES)
        if counts.data is None:
            left = integer(counts.start, "frames", 1, MOST_FRAMES)
            piece = max(_FRAMES_PER_PIECE // self.num_envs, _SHORTEST_PIECE)
            # The last piece is never short, as a machine that faults before it is not drawn.
            while left >= 2 * piece and self.device == "cpu":
                self._run(pressed, constant(piece), moving, hold, False, *_NO_GOAL)
                left, hold = left - piece, max(hold - piece, 0)
                counts = constant(left)
        self._run(pressed, counts, moving, hold, render, *_NO_GOAL)

    @_while_open
    def run_until(
        self,
        address: int,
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
        if not isinstance(compare, str) or compare not in _COMPARISONS:
            raise GbxError(f"compare must be one of {' '.join(_COMPARISONS)}, not {compare!r}.")
        address, bits = integer(address, "address", 0, 0xFFFF), integer(bits, "bits", 0, 0xFF)
        frames_run = self.engine.zeros(self.num_envs, np.int32)
        self._run(
            self.column(buttons, "buttons", 0, 0xFF),
            self.column(max_frames, "max_frames", 0, MOST_FRAMES),
            inputs.mask(self.engine, mask, self.num_envs, "mask"),
            min(integer(hold, "hold", 0, 1 << 62), MOST_FRAMES),
            render,
            (address, bits, _COMPARISONS[compare]),
            self.column(value, "value", 0, 0xFF),
            frames_run,
        )
        return frames_run

    def _run(
        self, buttons: Column, frames: Column, mask: Column, hold: int, render: bool, *goal: object
    ) -> None:
        count, screens = self.num_envs, self._screens_address if render else None
        arguments = (self._store.machines, buttons, frames, mask, hold, screens, *goal)
        self.engine.launch("machine.step", count, *arguments)
        self._in_flight = arguments  # a GPU may still be reading the caller's arrays
        if render and self.engine.splits_draw:
            self._show(Moves(count, OWN_INDEX, count, OWN_INDEX, count, mask))

    def _show(self, moves: Moves) -> None:
        parts = _THREADS_PER_SCREEN if self.engine.splits_draw else 1
        arguments = self._store.machines, moves, parts, self._screens_address
        self.engine.launch("access.show_pictures", moves.length * parts, *arguments)

    # Looking in

    @property
    @_while_open
    def screen(self) -> Array:
        """uint8 [N, 144, 160], from 0 (white) to 3 (black). The next drawn step overwrites it."""
        return self._screens

    @property
    @_while_open
    def faults(self) -> Array:
        """uint8 [N]: the illegal opcode that stopped each machine, or 0."""
        faults = self.engine.zeros(self.num_envs, np.uint8)
        self.engine.launch("access.read_faults", self.num_envs, self.machines, faults)
        return faults

    @_while_open
    def memory(self, region: str) -> Array:
        """uint8 [N, size]: a live view of wram, hram, vram, oam or all banks of cart_ram."""
        if region not in REGIONS:
            raise GbxError(f"There is no region {region!r}. Use one of {', '.join(REGIONS)}.")
        return self._store.view(region)

    @_while_open
    def read(self, address: int, length: int = 1) -> Array:
        """uint8 [N, length] as now banked, with no side effect and no lock-out."""
        address = integer(address, "address", 0, 0xFFFF)
        name = f"The length of a read at {address:04X}, which must end by FFFF,"
        length = integer(length, name, 0, 0x10000 - address)
        values = self.engine.zeros((self.num_envs, length), np.uint8)
        parts = min(length, 32 if self.device != "cpu" else 1)
        arguments = self._store.machines, address, length, parts, values
        self.engine.launch("access.read_bytes", self.num_envs * parts, *arguments)
        return values

    @_while_open
    def write(self, address: int, values: Any, mask: Any = None) -> None:
        """Store a byte, or one for each machine: in RAM directly, in I/O as the CPU would."""
        address = integer(address, "address", 0, 0xFFFF)
        if address < 0x8000 and not self.options.flat_bus:
            raise GbxError(f"{address:04X} is ROM, which cannot be written. Use 8000 to FFFF.")
        stored = self.column(values, "values", 0, 0xFF)
        chosen = inputs.mask(self.engine, mask, self.num_envs, "mask")
        self.engine.launch(
            "access.write_byte", self.num_envs, self.machines, address, stored, chosen
        )

    def _one(self, i: int, names: list[str] | None = None) -> State:
        index = constant(integer(i, "The machine's index", 0, self.num_envs - 1))
        states = self._store.gather(1, index, attached=False).download(names)
        return {name: values[0, ...] for name, values in states.items()}

    @_while_open
    def get_cpu_state(self, i: int) -> dict[str, int]:
        """Registers, `ime`, `halted` and `cycles`. `pc` is the next instruction, even in HALT."""
        state = {name: int(value) for name, value in self._one(i, _CPU_FIELDS).items()}
        flags = sum(state[flag] << 7 - place for place, flag in enumerate(["zf", "nf", "hf", "cf"]))
        result = {"pc": state["pc"] + state["halted"] & 0xFFFF, "sp": state["sp"]}
        result |= {"a": state["a"], "f": flags}
        for pair in ("bc", "de", "hl"):
            result[pair[0]], result[pair[1]] = divmod(state[pair], 0x100)
        return result | {name: state[name] for name in ("ime", "halted", "cycles")}

    @_while_open
    def serial_output(self, i: int) -> bytes:
        """The last 256 bytes that machine `i` wrote to its serial port."""
        log, count = self._one(i, ["serial_log", "serial_count"]).values()
        return bytes(log[:count] if count <= len(log) else np.roll(log, -int(count)))

    @_while_open
    def set_hooks(self, hooks: Sequence[Hook], ring_size: int = 16) -> Hooks:
        """Replace the batch's hooks. An empty list removes them."""
        return Hooks(self._store, self._shared, self.cartridge.rom_banks, hooks, ring_size)

    @_while_open
    def trace(self, size: int) -> Trace:
        """Keep each machine's last `size` instructions from now on. 0 stops it."""
        return Trace(self._store, self._shared, size)

    # Snapshots

    @_while_open
    def snapshot(self, envs: Any = None) -> Snapshot:
        chosen = inputs.choose(self.engine, envs, self.num_envs, "envs")
        if chosen.mask.data is not None or inputs.is_on_gpu(envs):
            # The host has to know how many, and that each of them exists.
            indices = inputs.host_indices(envs, self.num_envs, "envs")
            chosen = inputs.choose(self.engine, indices, self.num_envs, "envs")
        held = self._store.gather(chosen.length, chosen.indices, attached=True)
        return Snapshot(self.cartridge.sha256, self.layout.version, held)

    @_while_open
    def restore(
        self, snapshot: Snapshot, envs: Any = None, rows: Any = None, attached: bool = True
    ) -> None:
        """Load a snapshot of one machine, of as many as are chosen, or of the whole batch.

        With `rows`, machine `i` takes the snapshot's machine `rows[i]`.
        """
        if not isinstance(snapshot, Snapshot):
            raise GbxError("restore takes a Snapshot. Read a file with Snapshot.load first.")
        if snapshot.rom_sha256 != self.cartridge.sha256:
            raise GbxError(
                f"The snapshot is of another ROM (SHA-256 {snapshot.rom_sha256[:12]}, not "
                f"{self.cartridge.sha256[:12]}). Make the batch with the ROM that it was taken on."
            )
        self._scatter(snapshot.store_like(self._store), envs, rows, attached)

    @_while_open
    def clone(self, src: Any, dst: Any) -> None:
        """Copy machines `src`, one or as many as `dst`, over machines `dst`. They may overlap."""
        if inputs.is_on_gpu(src):
            sources = inputs.choose(self.engine, src, self.num_envs, "src")
            if sources.indices is not OWN_INDEX:
                self._clone_by_device_indices(sources, dst)
                return
        self._scatter(self.snapshot(src).store_like(self._store), dst, whole_batch=False)

    def _clone_by_device_indices(self, sources: inputs.Choice, dst: Any) -> None:
        """The copy in between is of the whole batch, so that a bad index can move nothing."""
        targets = inputs.choose(self.engine, dst, self.num_envs, "dst")
        if sources.length not in (1, targets.length):
            raise _mismatch(sources.length, targets.length)
        rows = sources.indices._replace(stride=0) if sources.length == 1 else sources.indices
        self._move(self._store.gather(self.num_envs, OWN_INDEX, True), rows, targets, True)

    def _scatter(
        self,
        source: Store,
        envs: Any,
        rows: Any = None,
        attached: bool = True,
        whole_batch: bool = True,
    ) -> None:
        targets = inputs.choose(self.engine, envs, self.num_envs, "envs")
        if rows is not None:
            picks = self.column(rows, "rows", 0, source.count - 1)
            mask = inputs.mask(self.engine, envs, self.num_envs, "envs")
            targets = inputs.Choice(self.num_envs, OWN_INDEX, mask)
        elif source.count == 1:
            picks = constant(0)
        else:
            if targets.mask.data is not None and source.count != self.num_envs:
                indices = inputs.host_indices(envs, self.num_envs, "envs")
                targets = inputs.choose(self.engine, indices, self.num_envs, "envs")
            if source.count == targets.length:
                picks = OWN_INDEX
            elif source.count == self.num_envs and whole_batch:
                picks = targets.indices
            else:
                raise _mismatch(source.count, targets.length)
        self._move(source, picks, targets, attached)

    def _move(self, source: Store, picks: Column, targets: inputs.Choice, attached: bool) -> None:
        if attached:
            self._store.check_attached(source)
        moves = Moves(
            targets.length, picks, source.count, targets.indices, self.num_envs, targets.mask
        )
        self._store.copy_from(source, moves, attached)
        self._show(moves)
        self._in_flight = (source, moves)

    @_while_open
    def attach(self, name: str, shape: int | tuple[int, ...], dtype: DTypeLike) -> Array:
        """A zeroed device array [N, *shape], whose rows travel with snapshots and clones."""
        if not isinstance(name, str) or name in self._store.attached:
            raise GbxError(f"{name!r} is not a free name for an attached array. Choose another.")
        row = (shape,) if isinstance(shape, int) else tuple(shape)
        return self._store.attach(name, row, np.dtype(dtype))

    # States on the host

    def _upload(self, states: States, count: int) -> Store:
        store = self._store.alike(count)
        store.upload(states)
        return store

    @_while_open
    def get_states(self, envs: Any = None) -> States:
        """Every field of docs/abi.md that is not scratch, and the screen, on the host."""
        return self.snapshot(envs).states()

    @_while_open
    def set_states(self, states: States, envs: Any = None) -> None:
        """Absent fields take their power-on values."""
        arrays = {name: np.asarray(values) for name, values in states.items()}
        known = self.layout.power_on(0)
        for name in arrays:
            if name not in known and not name.startswith(ATTACHED):
                raise GbxError(f"There is no field '{name}' to set. docs/abi.md lists them.")
        count = max((len(values) for values in arrays.values() if values.ndim), default=1)
        self._scatter(self._upload(arrays, count), envs)

    @_while_open
    def load_pyboy_state(self, state: Source, envs: Any = None) -> None:
        """Load a PyBoy save state, from a path or bytes."""
        parsed = parse_state(read_state_file(state), self.cartridge, self.layout)
        self.set_states({name: np.asarray(values)[None] for name, values in parsed.items()}, envs)

    @_while_open
    def export_pyboy_state(self, i: int) -> bytes:
        """Machine `i` as a save state that PyBoy 2.8.1 loads."""
        return export_state(self._one(i), self.cartridge)

    @_while_open
    def load_battery(self, save: Source, envs: Any = None) -> None:
        """Load cartridge RAM, and any clock, from a .sav or .ram file."""
        saved = read_battery(save, self.cartridge)
        states = self.get_states(envs)
        for name, values in saved.items():
            states[name][...] = values
        self.set_states(states, envs)

    @_while_open
    def export_battery(self, i: int, kind: str = "sav") -> bytes:
        """The contents of a .sav file, or with kind="ram" of PyBoy's .ram file."""
        return battery_bytes(self._one(i), self.cartridge, kind)

    # For kernels outside this class

    @property
    @_while_open
    def machines(self) -> tuple[int, int, int, int]:
        """The `Machines` argument of a kernel. It is valid until `close`."""
        return self._store.machines

    def column(self, values: Any, name: str, low: int, high: int) -> Column:
        """The `Column` argument of a kernel: one integer, or one for each machine."""
        return inputs.column(self.engine, values, self.num_envs, name, low, high)


def _mismatch(sources: int, targets: int) -> GbxError:
    return GbxError(
        f"{sources} machines cannot be copied over {targets}. Copy from one, or from as many."
    )
