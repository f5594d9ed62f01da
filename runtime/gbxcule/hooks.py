"""Hooks and traces: ways to watch machines that do not change what they do."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from gbx_common.errors import GbxError
from gbxcule import bindings
from gbxcule.arrays import Array, HostArray, to_numpy
from gbxcule.files.symbols import Addresses
from gbxcule.machines.shared_block import SharedBlock
from gbxcule.machines.store import Store
from gbxcule.scalars import integer

MOST_HOOKS = 256
MOST_CAPTURES = 256
_LARGEST_RING, _SMALLEST_DEFAULT_RING = 1 << 16, 16
_ROOM_FOR_RINGS = 16 << 20  # bytes, by default
_MOST_HITS = (1 << 31) - 1
_BOOT_BANK = 0x7FFF
_TRACE_WORDS = 4


@dataclass(frozen=True)
class Hook:
    """Hit just before the instruction at `address` runs. Code in RAM is in bank 0.

    On the colour machine D000-DFFF has banks 1 to 7, and there too 0 means 1. A symbol alone,
    as in `Hook("Catch")`, stands for both the bank and the address.

    With a `callback`, machines stop at the hit. It is called with a mask of those that have, may
    read and write them, and when it returns they go on.
    """

    bank: int | str
    address: int | str | None = None
    capture: Sequence[int | str] = ()  # the RAM addresses whose bytes to keep at each hit
    callback: Callable[[HostArray], object] | None = None


class Hit(NamedTuple):
    """One arrival at a hook."""

    hook: int  # its place in the list that was set
    captured: bytes


def _place_of(hook: Hook, addresses: Addresses, wram_size: int) -> tuple[int, int]:
    is_hook = isinstance(hook, Hook) and isinstance(hook.capture, Sequence | np.ndarray)
    if not is_hook or isinstance(hook.capture, str):
        raise GbxError("Pass a list of gbxcule.Hook(bank, address, capture=[addresses]).")
    if not (hook.callback is None or callable(hook.callback)):
        raise GbxError(f"A hook's callback is a function of a mask, not {hook.callback!r:.60}.")
    integer(len(hook.capture), "The number of bytes that a hook captures", 0, MOST_CAPTURES)
    return addresses.hook(hook.bank, hook.address, wram_size)


def _captured(address: int | str, addresses: Addresses) -> int:
    name = "An address to capture"
    plain = addresses.symbol(address).address if isinstance(address, str) else address
    if 0xFF00 <= integer(plain, name, 0x8000, 0xFFFE) < 0xFF80:
        raise GbxError(f"A hook captures RAM, and {plain:04X} is an I/O register.")
    return addresses.place(address)


class Hooks:
    """What a batch's hooks have seen. The arrays are on the device, and steps add to them.

    Attributes:
        counts: int32 [N, hooks], the hits of each.
        totals: int32 [N], the hits of all.
        overflowed: bool [N], whether a machine has had more hits than its ring holds.
        rings: uint8 [N, ring_size, 1 + captures]. Hit k is in slot k % ring_size: the hook's
            number, and then its bytes.
    """

    def __init__(
        self,
        store: Store,
        shared: SharedBlock,
        addresses: Addresses,
        hooks: Sequence[Hook],
        size: int | None,
    ) -> None:
        if not isinstance(hooks, Sequence) or len(hooks) > MOST_HOOKS:
            raise GbxError(f"Pass a list of at most {MOST_HOOKS} gbxcule.Hook objects.")
        places = [_place_of(x, addresses, store.layout.fields["wram"].count or 0) for x in hooks]
        self._engine, self._count, self._may_drop = store.engine, store.count, size is not None
        width = max((len(hook.capture) for hook in hooks), default=0)
        if size is None:
            fitting = _ROOM_FOR_RINGS // (store.count * (1 + width)) if hooks else 0
            size = min(max(fitting, _SMALLEST_DEFAULT_RING), _LARGEST_RING)
        self.hooks, self.ring_size = tuple(hooks), integer(size, "ring_size", 1, _LARGEST_RING)
        captures = np.full((len(hooks), width), -1, np.int32)
        for row, hook in zip(captures, hooks, strict=True):
            row[: len(hook.capture)] = [_captured(each, addresses) for each in hook.capture]
        zeros = self._engine.zeros
        self.counts: Array = zeros((store.count, len(hooks)), np.int32)
        self.totals: Array = zeros(store.count, np.int32)
        self.overflowed: Array = zeros(store.count, np.bool_)
        self.rings: Array = zeros((store.count, self.ring_size, 1 + width), np.uint8)
        stops = np.array([hook.callback is not None for hook in hooks], np.uint8)
        self.callbacks = [
            (bank << 16 | address, hook.callback)
            for (bank, address), hook in zip(places, hooks, strict=True)
            if hook.callback is not None
        ]
        shared.watch(
            "counted",
            places,
            hook_stops=self._engine.upload(stops) if self.callbacks else 0,
            hook_captures=self._engine.upload(captures),
            capture_count=width,
            ring_size=self.ring_size,
            hook_hits=self.counts,
            ring_totals=self.totals,
            ring_overflows=self.overflowed,
            rings=self.rings,
        )

    def hits(self, i: int) -> list[Hit]:
        """Machine `i`'s, oldest first: all of them, or the last `ring_size` if that was chosen."""
        i = integer(i, "The machine's index", 0, self._count - 1)
        total = int(to_numpy(self.totals)[i])
        if total == _MOST_HITS:
            raise GbxError(f"Machine {i} has had more hits than can be counted. clear() sooner.")
        if total > self.ring_size and not self._may_drop:
            raise GbxError(
                f"Machine {i} has had {total:,} hits, and its ring holds {self.ring_size:,}. Call "
                "clear() after each reading, or give set_hooks a ring_size to keep the last ones."
            )
        slots = _oldest_first(to_numpy(self.rings[i]), total)
        return [Hit(hook, bytes(data[: len(self.hooks[hook].capture)])) for hook, *data in slots]

    def clear(self) -> None:
        """Start counting again. On CUDA this does not wait."""
        arrays = self.counts, self.totals, self.overflowed
        bindings.clear_hooks(self._engine, self._count, len(self.hooks), *arrays)()


class TraceEntry(NamedTuple):
    """The CPU just before an instruction. The boot ROM is bank -1."""

    cycles: int
    bank: int
    pc: int
    code: bytes
    a: int
    f: int
    bc: int
    de: int
    hl: int
    sp: int


class Trace:
    """Each machine's last instructions. Skipped rounds of idle loops are not among them."""

    def __init__(self, store: Store, shared: SharedBlock, size: int) -> None:
        self.size = integer(size, "A trace's size", 0, 1 << 24)
        self._engine, self._count = store.engine, store.count
        self.totals: Array = self._engine.zeros(store.count, np.int32)
        self.records: Array = self._engine.zeros((store.count, self.size, _TRACE_WORDS), np.uint64)
        shared.update(trace_size=self.size, trace_totals=self.totals, traces=self.records)

    def entries(self, i: int) -> list[TraceEntry]:
        """Machine `i`'s, oldest first."""
        i = integer(i, "The machine's index", 0, self._count - 1)
        if not self.size:  # Warp cannot index an empty array
            return []
        records = _oldest_first(to_numpy(self.records[i]), int(to_numpy(self.totals)[i]))
        return [
            TraceEntry(
                cycles,
                -1 if place >> 48 == _BOOT_BANK else place >> 48,
                place >> 32 & 0xFFFF,
                (place & 0xFFFFFF).to_bytes(3, "little"),
                *divmod(af, 0x100),
                *(pairs >> shift & 0xFFFF for shift in (48, 32, 16, 0)),
            )
            for cycles, place, pairs, af in records
        ]

    def clear(self) -> None:
        """Forget the instructions so far."""
        self._engine.clear(self.totals)


def _oldest_first(ring: Array, total: int) -> list[list[int]]:
    ordered = ring[:total] if total <= len(ring) else np.roll(ring, -total, axis=0)
    return list(ordered.tolist())
