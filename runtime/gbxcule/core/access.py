"""Looks into a batch's machines between steps, and writes to them."""

from collections.abc import Callable, Sequence, Sized
from typing import Any

import numpy as np

from gbx_common.errors import GbxError
from gbxcule import bindings
from gbxcule.abi import State
from gbxcule.arrays import Array, to_numpy
from gbxcule.bindings import Block, Column, Share
from gbxcule.core.base import while_open
from gbxcule.core.stepping import Stepping
from gbxcule.files.battery import battery_bytes
from gbxcule.files.pyboy_state import export_state
from gbxcule.files.pyboy_state.mapping import FLAG_BITS
from gbxcule.files.symbol_files import Symbol
from gbxcule.files.symbols import ADDRESSES, RAM_START
from gbxcule.hooks import Hook, Hooks, Trace
from gbxcule.machines import inputs
from gbxcule.machines.inputs import OWN_INDEX, constant, own_column
from gbxcule.scalars import integer
from gbxcule.system.driver import WARP_SIZE
from gbxcule.system.signals import Uninterrupted

REGIONS = ("wram", "hram", "vram", "oam", "cart_ram")
_CPU_FIELDS = ["pc", "sp", "a", "bc", "de", "hl", *FLAG_BITS, "ime", "halted", "cycles"]
_PAIRS = ("af", "bc", "de", "hl")
# The pair of spec/services/access/registers.py that each is in, its shift, and its largest value.
_REGISTERS = {
    **{
        half: (pair, shift, 0xFF) for pair in _PAIRS for half, shift in [(pair[0], 8), (pair[1], 0)]
    },
    **{name: (name, 0, 0xFFFF) for name in (*_PAIRS, "sp", "pc")},
    **{name: (name, 0, 1) for name in ("ime", "halted")},
}


class Access(Stepping):
    _peek_one: Callable[[int, int], int] | None = None

    @property
    @while_open
    def screen(self) -> Array:
        """uint8 [N, 144, 160], from 0 (white) to 3 (black). The next drawn step overwrites it."""
        return self._screens.lend()

    @property
    @while_open
    def rgb(self) -> Array:
        """uint8 [N, 144, 160, 3]: a new array of the last drawn frames, in PyBoy's colours."""
        pictures = self.engine.zeros((self.num_envs, *self.layout.screen_shape, 3), np.uint8)
        parts = self.engine.parts(self.layout.screen_shape[0])
        arguments = self._store.machines, self._screens.current(), parts, pictures
        bindings.show_rgb(self.engine, self.num_envs * parts, *arguments)()
        return pictures

    @property
    @while_open
    def faults(self) -> Array:
        """uint8 [N]: the illegal opcode that stopped each machine until it is restored, or 0."""
        opcodes = self.engine.zeros(self.num_envs, np.uint8)
        bindings.read_faults(self.engine, self.num_envs, self._store.machines, opcodes)()
        return opcodes

    @while_open
    def memory(self, region: str) -> Array:
        """uint8 [N, size]: a live view of wram, hram, vram, oam or cart_ram, with every bank.

        It may be strided. Read through it, and change memory with `write`.
        """
        if not isinstance(region, str) or region not in REGIONS:
            raise GbxError(f"There is no region {region!r}. Use one of {', '.join(REGIONS)}.")
        return self._store.view(region)

    @while_open
    def read(self, address: Any, length: int = 1) -> Array:
        """uint8 [N, length] as now banked, with no side effect and no lock-out.

        Here and in writes, an address is a number, a symbol, or a number for each machine.
        """
        engine, count = self.engine, self.num_envs
        length = integer(length, "The length of a read", 0, ADDRESSES)
        if (in_rom := self._addresses.in_rom(address, length)) is not None:
            return engine.upload(np.tile(np.frombuffer(in_rom, np.uint8), (count, 1)))
        starts = self._starts(address, length, lowest=0)
        values = engine.zeros((count, length), np.uint8)
        parts = min(length, engine.parts(WARP_SIZE) if self.device != "cpu" else 1)
        arguments = self._store.machines, starts, length, parts, values
        bindings.read_block(engine, count * parts, *arguments)()
        return values

    @while_open
    def read_many(self, addresses: Any) -> Array:
        """uint8 [N, len(addresses)]: `read` a byte at each of these numbers or symbols."""
        return self._read_places(self.num_envs, OWN_INDEX, addresses)

    @while_open
    def peek(self, i: int, address: Any) -> int | list[int]:
        """Machine `i`'s byte as a Python integer, or for a list of addresses a list of those."""
        i = integer(i, "The machine's index", 0, self.num_envs - 1)
        if isinstance(address, Sized) and not isinstance(address, str):
            return list(to_numpy(self._read_places(1, constant(i), address))[0].tolist())
        self._peek_one = self._peek_one or self._bind_peek()
        return self._peek_one(i, self._addresses.place_of_byte(address))

    def _bind_peek(self) -> Callable[[int, int], int]:
        engine = self.engine
        index, place = engine.zeros(1, np.int32), engine.zeros(1, np.int32)
        value, asked = engine.zeros(1, np.uint8), [own_column(x, np.int32) for x in (index, place)]
        launch = bindings.read_places(engine, 1, self._store.machines, asked[0], asked[1], 1, value)

        def peek(i: int, address: int) -> int:
            engine.copy_in(index, np.array([i], np.int32))
            engine.copy_in(place, np.array([address], np.int32))
            launch()
            return int(to_numpy(value, copy=False)[0])

        return peek

    def _read_places(self, count: int, chosen: Column, addresses: Any) -> Array:
        if isinstance(addresses, list | tuple) and str in map(type, addresses):
            found = np.array([self._addresses.place_of_byte(x) for x in addresses], np.int32)
            length, places = len(found), inputs.from_host(self.engine, found)
        elif len(shape := inputs.shape_of(addresses, "addresses")) == 1:
            (length,) = shape
            places = inputs.column(self.engine, addresses, length, "addresses", 0, ADDRESSES - 1)
        else:
            raise GbxError(f"addresses has shape {list(shape)}. Pass a flat list of them.")
        values = self.engine.zeros((count, length), np.uint8)
        arguments = self._store.machines, chosen, places, length, values
        bindings.read_places(self.engine, count if length else 0, *arguments)()
        return values

    def _prepare_views(self) -> None:
        """A `Batch` proves their kernels here."""

    @while_open
    def tilemap(self, layer: str = "background") -> Array:
        """int32 [N, 32, 32]: the rows of the "background" or "window", in tiles from 0 to 383."""
        if layer not in ("background", "window"):
            raise GbxError(f'layer must be "background" or "window", not {layer!r:.60}.')
        self._prepare_views()
        tiles = self.engine.zeros((self.num_envs, 32, 32), np.int32)
        arguments = self._store.machines, layer == "window", tiles
        bindings.read_tile_map(self.engine, self.num_envs, *arguments)()
        return tiles

    @property
    @while_open
    def sprites(self) -> Array:
        """int32 [N, 40, 5]: each one's x, y, tile and attributes, and 1 if it is on the screen."""
        self._prepare_views()
        fields = self.engine.zeros((self.num_envs, 40, 5), np.int32)
        everyone = Share(self.engine.upload(np.ones(self.num_envs, np.uint8)), 1, 0)
        arguments = self._store.machines, fields, everyone
        bindings.observe_sprites(self.engine, self.num_envs, *arguments)()
        return fields

    @while_open
    def write(self, address: Any, values: Any, mask: Any = None) -> None:
        """Store a byte, or one for each machine: in RAM directly, in I/O as the CPU would."""
        self._write(address, Block(self._column(values, "values", 0xFF), 1, 0), mask)

    @while_open
    def write_block(self, address: Any, values: Any, mask: Any = None) -> None:
        """`write` these bytes from `address` on, or each machine's row of [N, length]."""
        block = inputs.block_of_bytes(self.engine, values, self.num_envs, "values")
        self._write(address, block, mask)

    def _write(self, address: Any, block: Block, mask: Any) -> None:
        starts = self._starts(address, block.length, 0 if self.options.flat_bus else RAM_START)
        chosen = self._mask(mask, "mask")
        self._hands.touch(chosen, "write", starts, block)
        arguments = self._store.machines, starts, block, chosen
        bindings.write_block(self.engine, self.num_envs, *arguments)()

    def _starts(self, address: Any, length: int, lowest: int) -> Column:
        if isinstance(address, str) or not (
            isinstance(address, Sized) or inputs.is_on_gpu(address)
        ):
            first = last = self._addresses.place(address, length)
            starts = constant(first)
        elif inputs.is_on_gpu(address):
            highest = ADDRESSES - max(length, 1)
            return inputs.column(self.engine, address, self.num_envs, "address", lowest, highest)
        else:
            starts = self._column(address, "address", ADDRESSES - 1)
            given = inputs.on_host(address, "address")
            first, last = int(given.min()), int(given.max())
        if first < lowest:
            raise GbxError(f"{first:04X} is ROM, which cannot be written. Use 8000 to FFFF.")
        if last < ADDRESSES < last + length:
            raise GbxError(f"A length of {length} from {last:04X} goes past FFFF. Use less.")
        return starts

    @while_open
    def symbol(self, name: str) -> Symbol:
        """The `bank` and `address` of a name from `symbols`, with any offsets added."""
        return self._addresses.symbol(name)

    @while_open
    def get_register(self, name: str) -> Array:
        """int32 [N]: a register or a pair, `ime` or `halted`, as `get_cpu_state` has it."""
        place, values = self._register(name), self.engine.zeros(self.num_envs, np.int32)
        bindings.get_register(self.engine, self.num_envs, self._store.machines, *place, values)()
        return values

    @while_open
    def set_register(self, name: str, values: Any, mask: Any = None) -> None:
        """To one value, or one for each machine. A halted one goes on from `pc` when it wakes."""
        place = self._register(name)
        stored = self._column(values, f"A value of {name}", place[-1]), self._mask(mask, "mask")
        self._hands.touch(stored[1])
        bindings.set_register(self.engine, self.num_envs, self._store.machines, *place, *stored)()

    def _register(self, name: str) -> tuple[int, int, int]:
        if not isinstance(name, str) or name.lower() not in _REGISTERS:
            choices = ", ".join(_REGISTERS)
            raise GbxError(f"There is no register {name!r:.60}. Use one of {choices}.")
        pair, shift, largest = _REGISTERS[name.lower()]
        return int(self.build.constant(f"access.REGISTER_{pair.upper()}")), shift, largest

    @while_open
    def get_cpu_state(self, i: int) -> dict[str, int]:
        """Machine `i`'s `pc sp a f b c d e h l ime halted cycles`.

        `pc` is the next instruction, even in HALT.
        """
        state = {name: int(value) for name, value in self._state_of(i, _CPU_FIELDS).items()}
        flags = sum(state[flag] << bit for flag, bit in FLAG_BITS.items())
        result = {"pc": state["pc"] + state["halted"] & 0xFFFF, "sp": state["sp"]}
        result |= {"a": state["a"], "f": flags}
        for pair in ("bc", "de", "hl"):
            result[pair[0]], result[pair[1]] = divmod(state[pair], 0x100)
        return result | {name: state[name] for name in ("ime", "halted", "cycles")}

    @while_open
    def serial_output(self, i: int, last: int | None = None) -> bytes:
        """What machine `i` wrote to its serial port, or the `last` bytes of it. It keeps 256."""
        log, count = self._state_of(i, ["serial_log", "serial_count"]).values()
        # The count wraps too, and then only the rest of the log shows that it is full.
        has_wrapped = count > len(log) or log[count:].any()
        kept = bytes(np.roll(log, -int(count)) if has_wrapped else log[:count])
        if last is not None:
            return kept[-integer(last, "last", 1, len(log)) :]
        if has_wrapped:
            raise GbxError(
                f"Machine {i} has written more to its serial port than the {len(log)} bytes "
                f"that it keeps. For those, pass last={len(log)}."
            )
        return kept

    @while_open
    def export_pyboy_state(self, i: int) -> bytes:
        """Machine `i` as a save state that PyBoy 2.8.1 loads."""
        return export_state(self._state_of(i), self.cartridge)

    @while_open
    def export_battery(self, i: int, kind: str = "sav") -> bytes:
        """Machine `i`'s cartridge RAM as a .sav file, or with kind="ram" as PyBoy's .ram file."""
        return battery_bytes(self._state_of(i), self.cartridge, kind)

    def _state_of(self, i: int, names: list[str] | None = None) -> State:
        index = constant(integer(i, "The machine's index", 0, self.num_envs - 1))
        states = self._store.gather(1, index, attached=False).download(names)
        return {name: values[0, ...] for name, values in states.items()}

    @while_open
    def set_hooks(self, hooks: Sequence[Hook], ring_size: int | None = None) -> Hooks:
        """Replace the batch's hooks, and return what counts their hits. `[]` removes them.

        With a `ring_size`, each machine keeps that many of its last hits and drops the rest.
        """
        if isinstance(hooks, Sequence) and any(getattr(x, "callback", None) for x in hooks):
            self._prepare_stops()
        with Uninterrupted():
            made = Hooks(self._store, self._shared, self._addresses, hooks, ring_size)
            self._callbacks = made.callbacks
            self._hooks_changed()
        return made

    def _hooks_changed(self) -> None:
        """For a batch whose translation has to follow them."""

    @while_open
    def trace(self, size: int) -> Trace:
        """Keep each machine's last `size` instructions from now on. 0 stops it."""
        return Trace(self._store, self._shared, size)
