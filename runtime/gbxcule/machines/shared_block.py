"""The block that all machines of a batch share: the ROM, and the batch's settings."""

import zlib
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import NamedTuple

import numpy as np

from gbxcule.arrays import Array
from gbxcule.engines.base import Engine
from gbxcule.files.cartridge import ROM_BANK_SIZE, Cartridge
from gbxcule.system.signals import Uninterrupted

_PADDING = 16  # fetches read whole words
_LONGEST_INSTRUCTION = 3
_ROM_END = 2 * ROM_BANK_SIZE  # of addresses


class Watched(NamedTuple):
    """The banks and addresses that a translation has to leave out.

    They are those of the hooks, and those at which an instruction would hold a rewritten byte.
    """

    hooks: tuple[tuple[int, int], ...] = ()
    rewritten: tuple[tuple[int, int], ...] = ()

    @property
    def key(self) -> int:
        return zlib.crc32(repr(self.hooks).encode()) >> 1 | 1 if self.hooks else 0


class SharedBlock:
    def __init__(self, engine: Engine, cartridge: Cartridge, boot_rom: bytes) -> None:
        self._engine, self._fields = engine, engine.build.layout.shared
        self._values: dict[str, int | Array] = {}
        self.watched = Watched()
        self._places: dict[str, Sequence[tuple[int, int]]] = {"counted": (), "traps": ()}
        rom = cartridge.under_boot_rom(boot_rom) + cartridge.data + bytes(_PADDING)
        self._rom_size, self._table = len(rom), engine.decode_table(rom)
        self._header = np.zeros(self._fields["rom"].offset, np.uint8)
        self._header[:8].view("<u8")[0] = 0 if self._table is None else engine.address(self._table)
        self.memory = engine.upload(np.frombuffer(self._header.tobytes() + rom, np.uint8))
        self.update(
            mapper=engine.build.layout.mappers.index(cartridge.mapper),
            rom_banks=cartridge.rom_banks,
            ram_banks=cartridge.ram_banks,
            has_ram=cartridge.has_ram,
            has_clock=cartridge.has_clock,
            plain_scheduler=engine.options.plain_scheduler,
            skip_idle=engine.options.skip_idle,
        )

    def update(self, **values: int | Array) -> None:
        """Set fields to numbers, or to the addresses of arrays, which are then kept alive."""
        with Uninterrupted():  # or kernels would go on with arrays that have been let go
            self._values |= values
            values["watch_key"] = -1 if self._values.get("trace_size") else self.watched.key
            for name, value in values.items():
                field = self._fields[name]
                number = value if isinstance(value, int) else self._engine.address(value)
                self._header[field.offset :][: field.dtype.itemsize].view(field.dtype)[0] = number
            header = self._engine.view(self.memory, 0, self._header.shape, (1,))
            self._engine.copy_in(header, self._header)

    def watch(self, kind: str, places: Sequence[tuple[int, int]], **values: int | Array) -> None:
        """Set the banks and addresses of the "counted" hooks, or of the "traps" after them.

        `values` are the fields that those need. Ctrl-C must be held back.
        """
        by_kind = self._places | {kind: places}
        hooks = [*by_kind["counted"], *by_kind["traps"]]
        packed = np.array([bank << 16 | address for bank, address in hooks], np.int32)
        values["hook_places"] = self._engine.upload(packed)
        values["hook_order"] = self._engine.upload(
            np.argsort(packed, kind="stable").astype(np.int32)
        )
        self._places, self.watched = by_kind, self.watched._replace(hooks=tuple(sorted(set(hooks))))
        in_rom = [
            (bank + 1) * ROM_BANK_SIZE + at % ROM_BANK_SIZE for bank, at in hooks if at < _ROM_END
        ]
        self._engine.mark_hooks([x for x in in_rom if x < self._rom_size])
        self.update(
            **values,
            hook_count=len(hooks),
            hooked_pages=sum({1 << (address >> 10) for _, address in hooks}),
            counted_hooks=len(self._places["counted"]),
        )

    def rewrite(self, rom: bytes) -> None:
        """On the host: take another boot ROM's bank and image. Ctrl-C must be held back.

        A byte that has once changed stays out of translations, so later changes need no new one.
        """
        old, new = self.memory[len(self._header) :][: len(rom)], np.frombuffer(rom, np.uint8)
        changed = np.flatnonzero(old != new) - ROM_BANK_SIZE
        if not changed.size:
            return
        old[...] = new
        self._engine.rewrite_rom(rom + bytes(_PADDING))
        places = set(self.watched.rewritten)
        for start in np.unique(changed[:, None] - range(_LONGEST_INSTRUCTION)).tolist():
            bank, at = divmod(start, ROM_BANK_SIZE)
            if bank >= 0:  # bank 0 may be at either address
                places |= {(bank, at + ROM_BANK_SIZE), (bank, at + ROM_BANK_SIZE * (bank > 0))}
        self.watched = self.watched._replace(rewritten=tuple(sorted(places)))

    @contextmanager
    def changed(self, **values: int) -> Iterator[None]:
        """With these fields set for a while."""
        before = {name: self._values.get(name, 0) for name in values}
        try:
            self.update(**values)
            yield
        finally:
            self.update(**before)

    def set_entry_point(self, address: int) -> None:
        """Of a translation, which the host's interpreter finds in the block's second word."""
        if address != self._header[8:16].view("<u8")[0]:
            self._header[8:16].view("<u8")[0] = address
            self.update()
