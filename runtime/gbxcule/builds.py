"""A folder that `gbx-codegen build` wrote."""

import os
from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import cache, cached_property, partial
from pathlib import Path
from typing import Any

from gbx_common import bundled
from gbx_common.build_folder import MAKE_ONE, damaged, read_manifest, top_of
from gbx_common.build_sources import ENTRIES, joined, read_tree
from gbx_common.errors import GbxError
from gbxcule.abi.layout import Layout
from gbxcule.abi.signatures import first_difference, scalars_of

_ROMS = ("boot.hex", "demo.hex", "proof.hex")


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
    # Of the options that the spec leaves to users.
    option_defaults: dict[str, bool] = field(default_factory=dict, repr=False)
    # All that were built with this one. The first has the folder, and the others subfolders.
    models: tuple[str, ...] = field(default=(), repr=False)
    # The spec's constants, by "module.NAME".
    constants: dict[str, float] = field(repr=False, default_factory=dict)
    spec_digest: str = field(repr=False, default="")
    # The "shared_bytes" and "registers" that each machine takes on a GPU, while it steps.
    lane: dict[str, int] = field(repr=False, default_factory=dict)

    @classmethod
    def open(
        cls, folder: "str | os.PathLike[str] | Build | None" = None, model: str | None = None
    ) -> "Build":
        """With no folder, the build that comes with the package. With no model, the folder's."""
        if not isinstance(folder, str | os.PathLike | Build | None):
            raise GbxError(f"build must be a folder, not {type(folder).__name__}. {MAKE_ONE}")
        if not isinstance(folder, Build):
            folder = cls._load(bundled.GENERATED if folder is None else Path(folder).resolve())
        return folder if model in (None, folder.layout.model) else folder._sibling(str(model))

    def _sibling(self, model: str) -> "Build":
        if model not in self.models:
            choices = ", ".join(self.models)
            raise GbxError(f"{self.folder} has no model {model!r}. Use one of: {choices}.")
        return self._load(self.top if model == self.models[0] else self.top / model)

    @property
    def top(self) -> Path:
        """The folder that holds all of its models."""
        return self.folder if self.layout.model == self.models[0] else self.folder.parent

    @classmethod
    def _load(cls, path: Path) -> "Build":
        manifest = read_manifest(path)
        try:
            layout = Layout.from_manifest(manifest)
            kernels, options = dict(manifest["kernels"]), dict(manifest["options"])
            defaults, models = dict(manifest["option_defaults"]), tuple(manifest["models"])
            constants, spec_digest = dict(manifest["constants"]), str(manifest["spec_digest"])
            lane = dict(manifest["lane"])
        except (ValueError, KeyError, TypeError, AttributeError, ZeroDivisionError):
            raise damaged(path / "manifest.json") from None
        if not path.is_relative_to(bundled.GENERATED):
            _check_kernels(path, kernels)
        texts = read_tree(top_of(path, manifest))
        for name in _ROMS:
            with suppress(OSError):  # a missing file matters only to those who ask for it
                texts[name] = (path / name).read_text("utf-8", "replace")
        if read_manifest(path) != manifest:
            raise GbxError(f"{path} is being built. Try again when that has finished.")
        return cls(
            path, layout, kernels, options, texts, defaults, models, constants, spec_digest, lane
        )

    def with_module(
        self,
        module: str,
        sources: Mapping[str, str],
        kernels: Mapping[str, dict[str, str]],
        options: list[str],
    ) -> "Build":
        """With one more, which is not in the folder. `sources` are by target."""
        return replace(
            self,
            kernels=self.kernels | {f"{module}.{name}": each for name, each in kernels.items()},
            options=self.options | {module: options},
            texts=self.texts | {ENTRIES[to].format(module): text for to, text in sources.items()},
        )

    def scalars(
        self, kernel: str, arguments: Iterable[object], address: Callable[[Any], int]
    ) -> list[int | float]:
        """What a launch passes for these arguments, if they are of the right kinds."""
        if kernel not in self.kernels:
            raise GbxError(f"{self.folder} lacks {kernel}. Copy it from {bundled.SPEC}, and build.")
        return scalars_of(kernel, self.kernels[kernel], arguments, address)

    def constant(self, name: str) -> float:
        if name not in self.constants:
            raise GbxError(f"{self.folder} is from another version: it lacks {name}. {MAKE_ONE}")
        return self.constants[name]

    def switches(self, given: Mapping[str, bool]) -> dict[str, bool]:
        """The spec's own options: as given, or else their defaults."""
        for name in given:
            if name.upper() not in self.option_defaults:
                choices = ", ".join(map(str.lower, self.option_defaults)) or "none"
                raise GbxError(f"{self.folder} has no switch {name!r}. It has: {choices}.")
        return self.option_defaults | {name.upper(): on for name, on in given.items()}

    def path(self, module: str, target: str) -> Path:
        """What tracebacks call its source. No one file holds that."""
        return self.folder / Path(ENTRIES[target].format(module)).name

    def source(self, module: str, target: str) -> str:
        """One text that needs no other file, with only what the module reaches."""
        return self._joined(self.layout.model, module, target)

    @cached_property
    def _joined(self) -> Callable[[str, str, str], str]:
        return cache(partial(joined, self.texts))

    @cached_property
    def boot_rom(self) -> bytes:
        return self._rom("boot.hex")

    @cached_property
    def demo_rom(self) -> bytes:
        return self._rom("demo.hex")

    @cached_property
    def proof_rom(self) -> bytes:
        return self._rom("proof.hex")

    def _rom(self, name: str) -> bytes:
        if name not in self.texts:
            raise GbxError(f"Cannot read {self.folder / name}. {MAKE_ONE}")
        image = bytearray()
        try:
            for line in self.texts[name].splitlines()[1:]:
                offset, row = line.split(":")
                image += bytes(int(offset, 16) - len(image)) + bytes.fromhex(row)
        except ValueError:
            raise GbxError(f"{self.folder / name} is damaged. {MAKE_ONE}") from None
        return bytes(image)


def _check_kernels(folder: Path, kernels: Mapping[str, dict[str, str]]) -> None:
    """The runtime calls them through the bindings of the bundled build."""
    for name, expected in read_manifest(bundled.GENERATED)["kernels"].items():
        if difference := first_difference(kernels.get(name, expected), expected):
            raise GbxError(
                f"{name} in {folder} takes {difference}. Give that kernel and its records the "
                f"parameters that they have in {bundled.SPEC}, and build again."
            )
