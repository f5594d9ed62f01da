"""A folder that `gbx-codegen build` wrote, and the check of what its kernels are given."""

import math
import operator
import os
from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from copy import copy
from functools import cache, cached_property, lru_cache
from itertools import zip_longest
from pathlib import Path
from typing import Any

import numpy as np

from gbx_common import bundled
from gbx_common.build_folder import MAKE_ONE, damaged, read_manifest, top_of
from gbx_common.build_sources import ENTRIES, joined, read_tree, source_files
from gbx_common.errors import GbxError
from gbxcule.abi import Layout

_ROMS = ("boot.hex", "demo.hex", "proof.hex")

# Any array may be taken as Bytes or as Words.
_ELEMENTS = {
    "Ints": ("int32", "uint32"),
    "Longs": ("int64", "uint64"),
    "Floats": ("float32",),
    "Doubles": ("float64", "uint64"),  # a table holds both in one array
}


class Build:
    def __init__(self, folder: Path) -> None:
        self.folder, manifest = folder, read_manifest(folder)
        self.top = top_of(folder, manifest)  # the folder that holds all of its models
        try:
            self.layout, self.spec_digest = Layout(manifest), str(manifest["spec_digest"])
            # Each kernel's parameters and their types, by "module.kernel".
            self.kernels: dict[str, dict[str, str]] = dict(manifest["kernels"])
            # The compile-time options that each module looks at.
            self.options: dict[str, list[str]] = dict(manifest["options"])
            # Of the options that the spec leaves to users.
            self.option_defaults: dict[str, bool] = dict(manifest["option_defaults"])
            # All that were built with this one. The first has `top`, and the others subfolders.
            self.models: tuple[str, ...] = tuple(manifest["models"])
            # The spec's constants, by "module.NAME".
            self.constants: dict[str, float] = dict(manifest["constants"])
            # The "shared_bytes" and "registers" that each machine takes on a GPU, while it steps.
            self.lane: dict[str, int] = dict(manifest["lane"])
        except (ValueError, KeyError, TypeError, AttributeError, ZeroDivisionError):
            raise damaged(folder / "manifest.json") from None
        if not folder.is_relative_to(bundled.GENERATED):
            _check_kernels(folder, self.kernels)
        # Read with the manifest, so that a later build in the folder cannot mix two layouts.
        self._texts = read_tree(self.top)
        self._sources: dict[tuple[str, str], str] = {}
        for name in _ROMS:
            with suppress(OSError):  # a missing file matters only to those who ask for it
                self._texts[name] = (folder / name).read_text("utf-8", "replace")
        if read_manifest(folder) != manifest:
            raise GbxError(f"{folder} is being built. Try again when that has finished.")

    @classmethod
    def open(
        cls, folder: "str | os.PathLike[str] | Build | None" = None, model: str | None = None
    ) -> "Build":
        """With no folder, the build that comes with the package. With no model, the folder's."""
        if not isinstance(folder, str | os.PathLike | Build | None):
            raise GbxError(f"build must be a folder, not {type(folder).__name__}. {MAKE_ONE}")
        if not isinstance(folder, Build):
            folder = _opened(bundled.GENERATED if folder is None else Path(folder).resolve())
        return folder if model in (None, folder.layout.model) else folder._sibling(str(model))

    def _sibling(self, model: str) -> "Build":
        if model not in self.models:
            choices = ", ".join(self.models)
            raise GbxError(f"{self.folder} has no model {model!r}. Use one of: {choices}.")
        return _opened(self.top if model == self.models[0] else self.top / model)

    def with_module(
        self,
        module: str,
        sources: Mapping[str, str],
        kernels: Mapping[str, dict[str, str]],
        options: list[str],
    ) -> "Build":
        """With one more, which is not in the folder. `sources` are by target."""
        other, named = copy(self), {f"{module}.{name}": each for name, each in kernels.items()}
        other.kernels, other.options = self.kernels | named, self.options | {module: options}
        other._texts = self._texts | {ENTRIES[to].format(module): x for to, x in sources.items()}
        return other

    def scalars(
        self, kernel: str, arguments: Iterable[object], address: Callable[[Any], int]
    ) -> list[int | float]:
        """What a launch passes for these arguments, if they are of the right kinds."""
        if kernel not in self.kernels:
            raise GbxError(f"{self.folder} lacks {kernel}. Copy it from {bundled.SPEC}, and build.")
        parameters, scalars = self.kernels[kernel], list[int | float]()
        try:
            _flatten(arguments, [*parameters.values()], address, scalars)
            if len(scalars) == len(parameters):
                return scalars
        except IndexError:
            pass  # there are too many
        except (TypeError, AttributeError) as error:
            name, kind = [*parameters.items()][len(scalars)]
            raise GbxError(f"{kernel} takes {kind} as {name}: {error}. Convert it.") from None
        raise GbxError(f"{kernel} takes {len(parameters)} values. Pass {', '.join(parameters)}.")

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
        if (module, target) not in self._sources:
            self._sources[module, target] = joined(self._texts, self.layout.model, module, target)
        return self._sources[module, target]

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
        if name not in self._texts:
            raise GbxError(f"Cannot read {self.folder / name}. {MAKE_ONE}")
        image = bytearray()
        try:
            for line in self._texts[name].splitlines()[1:]:
                offset, row = line.split(":")
                image += bytes(int(offset, 16) - len(image)) + bytes.fromhex(row)
        except ValueError:
            raise GbxError(f"{self.folder / name} is damaged. {MAKE_ONE}") from None
        return bytes(image)


def _opened(folder: Path) -> Build:
    """Reading and joining the sources takes most of the time to open a batch, so it is shared."""
    top, stamps = top_of(folder, read_manifest(folder)), []
    for path in (*top.glob("*.json"), *folder.glob("*.*"), *source_files(top)):
        with suppress(OSError):
            found = path.stat()
            stamps.append((found.st_ino, found.st_size, found.st_mtime_ns, found.st_ctime_ns))
    return _as_stamped(folder, tuple(stamps))


@lru_cache(maxsize=4)
def _as_stamped(folder: Path, _stamps: object) -> Build:
    return Build(folder)


def _check_kernels(folder: Path, kernels: Mapping[str, dict[str, str]]) -> None:
    """The runtime calls them through the bindings of the bundled build."""
    for name, expected in read_manifest(bundled.GENERATED)["kernels"].items():
        ours, theirs = (map(": ".join, x.items()) for x in (kernels.get(name, expected), expected))
        for given, passed in zip_longest(ours, theirs, fillvalue="nothing more"):
            if given != passed:
                raise GbxError(
                    f"{name} in {folder} takes '{given}' where this runtime passes '{passed}'. "
                    "Give that kernel and its records the parameters that they have in "
                    f"{bundled.SPEC}, and build again."
                )


def _flatten(
    values: Iterable[Any], kinds: list[str], address: Callable[[Any], int], scalars: list[Any]
) -> None:
    for value in values:
        if type(value) is int:
            scalars.append(value)
        elif isinstance(value, tuple):
            _flatten(value, kinds, address, scalars)
        elif (kind := kinds[len(scalars)]) in ("int", "u64"):
            scalars.append(int(value) if type(value) is np.bool_ else operator.index(value))
        elif kind == "float":
            scalars.append(math.ldexp(value, 0))  # unlike float(), it takes no text
        elif value is None:
            scalars.append(0)
        else:
            dtype = value.dtype
            if kind in _ELEMENTS and _name_of(dtype) not in _ELEMENTS[kind]:
                raise TypeError(f"this array is of {_name_of(dtype)}")
            scalars.append(address(value))


@cache
def _name_of(dtype: Any) -> str:
    """Warp's element types are classes."""
    return dtype.__name__ if isinstance(dtype, type) else str(dtype)
