"""A folder that `gbx-codegen build` wrote."""

import json
import os
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path

from gbx_common import bundled
from gbx_common.errors import GbxError
from gbxcule.parts.layout import Layout

MANIFEST_FORMAT = 1
_ENDINGS = {"cpu": ".cpp", "cupy": ".cu", "warp": "_warp.py"}
_ROMS = ("boot.hex", "demo.hex")
_REMEDY = "Make a build with `gbx-codegen build --out FOLDER`."


@dataclass(frozen=True)
class Build:
    folder: Path
    layout: Layout = field(repr=False)
    # Each kernel's parameters and their types, by "module.kernel".
    kernels: dict[str, dict[str, str]] = field(repr=False)
    # The compile-time options that each module looks at.
    options: dict[str, list[str]] = field(repr=False)
    # Read with the manifest, so that a later build in the folder cannot mix two layouts.
    texts: dict[str, str] = field(repr=False)

    @classmethod
    def open(cls, folder: "str | os.PathLike[str] | Build | None" = None) -> "Build":
        """With no folder, the build that comes with the package."""
        if isinstance(folder, Build):
            return folder
        if not isinstance(folder, str | os.PathLike | None):
            raise GbxError(f"build must be a folder, not {type(folder).__name__}. {_REMEDY}")
        path = bundled.GENERATED if folder is None else Path(folder).resolve()
        described = _read(path / "manifest.json")
        try:
            manifest = json.loads(described)
            if manifest["format"] > MANIFEST_FORMAT:
                raise GbxError(f"{path} was built by a newer gbxcule. Upgrade, or build it again.")
            layout = Layout.from_manifest(manifest)
            kernels, options = dict(manifest["kernels"]), dict(manifest["options"])
            sources = [module + ending for module in options for ending in _ENDINGS.values()]
        except (ValueError, KeyError, TypeError, AttributeError):
            raise GbxError(f"{path / 'manifest.json'} is damaged. {_REMEDY}") from None
        texts = {}
        for name in (*sources, *_ROMS):
            with suppress(GbxError):  # a missing file matters only to those who ask for it
                texts[name] = _read(path / name)
        if _read(path / "manifest.json") != described:
            raise GbxError(f"{path} is being built. Try again when that has finished.")
        return cls(path, layout, kernels, options, texts)

    def path(self, module: str, target: str) -> Path:
        return self.folder / (module + _ENDINGS[target])

    def source(self, module: str, target: str) -> str:
        return self._text(module + _ENDINGS[target])

    def _text(self, name: str) -> str:
        if name not in self.texts:
            raise GbxError(f"Cannot read {self.folder / name}. {_REMEDY}")
        return self.texts[name]

    @cached_property
    def boot_rom(self) -> bytes:
        return self._rom("boot.hex")

    @cached_property
    def demo_rom(self) -> bytes:
        return self._rom("demo.hex")

    def _rom(self, name: str) -> bytes:
        image = bytearray()
        try:
            for line in self._text(name).splitlines()[1:]:
                offset, row = line.split(":")
                image += bytes(int(offset, 16) - len(image)) + bytes.fromhex(row)
        except ValueError:
            raise GbxError(f"{self.folder / name} is damaged. {_REMEDY}") from None
        return bytes(image)


def _read(path: Path) -> str:
    try:
        return path.read_text(encoding="utf-8", errors="replace")
    except OSError as error:
        raise GbxError(f"Cannot read {path}: {error.strerror}. {_REMEDY}") from None
