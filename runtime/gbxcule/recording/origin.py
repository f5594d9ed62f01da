"""A task as a recording holds it: plain data, with its files but for ROMs, and with no code."""

from base64 import b64decode, b64encode
from contextlib import suppress
from hashlib import sha256
from typing import Any, Self

from gbx_common.errors import ArgumentError, GbxError
from gbx_common.models import StrictModel
from gbx_common.reading import MIB, Source, read_bytes
from gbxcule.builds import Build
from gbxcule.files.cartridge import load_boot_rom, load_cartridge
from gbxcule.files.symbol_files import Symbol, Word
from gbxcule.games.shelf import imported_rom
from gbxcule.playing.player import Player
from gbxcule.snapshot import Snapshot
from gbxcule.task.task import Task

_FILES: Any = dict.fromkeys(["rom", "sha256", "patch", "bootrom", "symbols"], True)
_FILES["start"] = {"states", "battery"}


def encoded(data: bytes) -> str:
    return b64encode(data).decode()


def listed(given: Any) -> list[Any]:
    return [] if given is None else list(given) if isinstance(given, list | tuple) else [given]


class Origin(StrictModel):
    settings: dict[str, Any]
    rom: str  # its SHA-256, with any patches
    bootrom: str | None  # the same, unless it is ours
    symbols: dict[str, list[tuple[int | None, int, bool]]]  # bank, address, and if it is a word
    kernels: list[str]  # their names
    patches: list[str]  # in Base64, as the rest are
    states: list[str]
    battery: list[str]

    @classmethod
    def of(cls, player: Player) -> Self:
        def held(file: Any) -> str:
            source = bytes(file) if isinstance(file, Snapshot) else file
            source = task.locate(source) if isinstance(source, str) else source
            return encoded(read_bytes(source, "file of the task", 2048 * MIB))

        task, batch, boot = player.task, player.batch, player.batch.boot_rom
        unwanted = _FILES | ({"actions": True} if task.settings.multi_binary else {})
        own = task.settings.model_dump(
            exclude=unwanted, exclude_unset=True, warnings=False, mode="json"
        )
        symbols = ((name, sorted(each, key=str)) for name, each in task.symbols.items())
        return cls(
            settings=own | {"name": task.name, "model": batch.model},
            rom=batch.cartridge.sha256,
            bootrom=None if boot == batch.build.boot_rom else sha256(boot).hexdigest(),
            symbols={name: [(*x, isinstance(x, Word)) for x in each] for name, each in symbols},
            kernels=[kernel.__name__ for kernel in task.program.kernels.all],
            patches=[encoded(read_bytes(x, "patch", 32 * MIB)) for x in listed(player.patch)],
            states=[*map(held, task.settings.start.states)],
            battery=[*map(held, listed(task.settings.start.battery))],
        )

    def rom_among(self, roms: list[Any]) -> bytes | None:
        """It may have its patches already."""
        for rom in filter(None, roms):
            for patches in None, [*map(b64decode, self.patches)]:
                with suppress(GbxError):
                    if (
                        found := load_cartridge(rom, Build.open().layout, patches)
                    ).sha256 == self.rom:
                        return found.data
        return None

    def task(self, roms: list[Source], bootrom: Source | None, own: Task | None) -> Task:
        """One that needs no file. `own` is the user's, to take the place of the stored one."""
        name, boot = self.settings.get("name"), self.bootrom and bootrom and load_boot_rom(bootrom)
        if self.kernels and own is None:
            cause = (
                f"The task {name!r} has kernels ({', '.join(self.kernels)}), which no file holds."
            )
            raise ArgumentError(cause, "Pass that task to Recording.load as task=.")
        rom = self.rom_among(
            [*roms, own and own.rom, Build.open().demo_rom, imported_rom(self.rom)]
        )
        if rom is None:
            cause = f"The recording of {name!r} needs the ROM with SHA-256 {self.rom}."
            raise ArgumentError(cause, "Pass it as rom=PATH, or import it.")
        if self.bootrom and not (
            isinstance(boot, bytes) and sha256(boot).hexdigest() == self.bootrom
        ):
            cause = f"The recording needs the boot ROM with SHA-256 {self.bootrom}."
            raise ArgumentError(cause, "Pass it as bootrom=PATH.")
        files = {"rom": rom, "sha256": None, "patch": (), "bootrom": boot}
        if own:
            return own.replace(**files, model=self.settings.get("model"))
        start = dict(self.settings.get("start", {}), states=[*map(b64decode, self.states)])
        start["battery"] = next(map(b64decode, self.battery), None)
        symbols = {
            name: {(Word if is_word else Symbol)(bank, at) for bank, at, is_word in each}
            for name, each in self.symbols.items()
        }
        return Task.with_symbols(symbols, self.settings | files | {"start": start, "symbols": None})
