"""A spec folder: complete in itself, or what it changes in the bundled spec."""

import hashlib
import json
import re
from functools import cached_property
from pathlib import Path

from gbx_codegen.reading.definitions import LAYERS, Definition, definitions_in, is_compiled
from gbx_codegen.reading.overlay_code import overlay_code
from gbx_codegen.reading.overlay_yaml import canonical, overlay_yaml
from gbx_codegen.reading.releases import releases
from gbx_codegen.reading.schema import read_spec_file, spec_files
from gbx_common import bundled
from gbx_common.documents import Document, read_text
from gbx_common.errors import GbxError

_STEMS = ("state", "sm83", "fusions")
_BOOT = "boot.asm"
_MODEL_BOOT = "boot-{}.asm"


class Spec:
    def __init__(self, folder: Path) -> None:
        if not folder.is_dir():
            raise GbxError(f"{folder} is not a folder. Pass the folder that holds sm83.yaml.")
        self.folder = folder
        self.is_bundled = folder.resolve() == bundled.SPEC
        if not self.files:
            raise GbxError(
                f"{folder} has no state.yaml, sm83.yaml or other file of a spec. "
                "Pass the folder that holds the spec."
            )
        self._documents: dict[str, tuple[Document, bool]] = {}
        has_data = all(spec_files(folder, stem) for stem in ("state", "sm83"))
        self._is_whole = has_data and (folder / _BOOT).is_file()
        self.has_console = any((folder / name).is_dir() for name in ("gameboy", "machine"))
        stands_alone = self.is_bundled or (self._is_whole and not self.has_console)
        self.below = None if stands_alone else Spec(bundled.SPEC)

    @cached_property
    def files(self) -> dict[str, Path]:
        """The folder's own, by path from its top."""
        paths = [path for stem in _STEMS for path in spec_files(self.folder, stem)]
        paths += [*self.folder.glob(_BOOT), *self.folder.glob(_MODEL_BOOT.format("*"))]
        paths += [*self.folder.glob("[!.]*.inc")]
        code = [*self.folder.glob("*/*.py")]
        code += [path for layer in LAYERS for path in self.folder.glob(f"{layer}/*/*.py")]
        for path in sorted(code, key=lambda path: path.parts):
            in_a_build = path.with_name("manifest.json").exists()
            if is_compiled(path.relative_to(self.folder).as_posix()) and not in_a_build:
                paths.append(path)
        return {path.relative_to(self.folder).as_posix(): path for path in paths}

    def has(self, stem: str) -> bool:
        return bool(spec_files(self.folder, stem) or (self.below and self.below.has(stem)))

    def document(self, stem: str) -> Document:
        return self._read(stem)[0]

    def is_from_a_release(self, stem: str) -> bool:
        """Then it must go on building, though it breaks a rule that was made later."""
        return self._read(stem)[1]

    def _read(self, stem: str) -> tuple[Document, bool]:
        if stem not in self._documents:
            if not self.below:
                found = read_spec_file(self.folder, stem), False
            elif spec_files(self.folder, stem):
                own = read_spec_file(self.folder, stem)
                found = overlay_yaml(stem, own, self.below.document(stem))
            else:
                found = self.below.document(stem), False
            self._documents[stem] = found
        return self._documents[stem]

    @cached_property
    def definitions(self) -> list[Definition]:
        own = [
            definition
            for source, path in self.files.items()
            if is_compiled(source)
            for definition in definitions_in(read_text(path), source, path)
        ]
        if not self.below:
            return own
        return overlay_code(own, self.below.definitions, self._is_whole, self.names_in_effects)

    def predating(self, model: str) -> Definition | None:
        """An edit to a release's code that knows nothing of this model, which would run wrongly."""
        outdated = (each for each in self.definitions if each.known_models)
        return next((each for each in outdated if model not in each.known_models), None)

    @cached_property
    def names_in_use(self) -> set[str]:
        """Also by what an overlay has replaced. Whatever is not named is an entry point."""
        named = self.names_in_effects.union(*(each.names_read for each in self.definitions))
        return named | self.below.names_in_use if self.below else named

    @cached_property
    def names_in_effects(self) -> set[str]:
        """The functions that sm83.yaml may call, and the constants that it may read."""
        text = json.dumps(self.document("sm83").data).replace("\\n", " ")
        return set(re.findall(r"\w+(?= *\()|\b[A-Z]\w*", text))

    @cached_property
    def boot(self) -> Path:
        own = self.files.get(_BOOT)
        released = [release.texts[_BOOT].split() for release in releases()] if self.below else []
        if self.below and (not own or read_text(own).split() in released):
            return self.below.boot
        return self.folder / _BOOT

    @cached_property
    def model_boots(self) -> dict[str, Path]:
        """By file name, for the models that do not start from `boot`."""
        own = {path.name: path for path in sorted(self.folder.glob(_MODEL_BOOT.format("*")))}
        return (self.below.model_boots if self.below else {}) | own

    def boot_of(self, model: str) -> Path:
        return self.model_boots.get(_MODEL_BOOT.format(model), self.boot)

    @cached_property
    def digest(self) -> str:
        """Of what is compiled, so not of how it was saved, or of comments on lines of their own."""
        assembly = [self.boot, *sorted(self.boot.parent.glob("[!.]*.inc"))]
        assembly += self.model_boots.values()
        parts = [
            [canonical(self.document(stem).data) for stem in _STEMS if self.has(stem)],
            [(definition.source, definition.text) for definition in self.definitions],
            [read_text(path).split() for path in assembly],
        ]
        return hashlib.sha256(json.dumps(parts).encode()).hexdigest()


def open_spec(spec: Spec | Path | str) -> Spec:
    return spec if isinstance(spec, Spec) else Spec(Path(spec))
