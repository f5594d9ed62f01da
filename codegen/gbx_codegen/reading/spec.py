"""A spec: a folder that is complete in itself, or what one changes in the bundled spec."""

import hashlib
import json
import re
import shlex
from functools import cached_property
from pathlib import Path

from gbx_codegen.diagnostics import SpecError
from gbx_codegen.reading.definitions import Definition
from gbx_codegen.reading.folder import BOOT, MODEL_BOOT, STEMS, read_folder
from gbx_codegen.reading.overlay import Merged, canonical, overlay_code
from gbx_codegen.reading.releases import edits_to_migrate, release_of, since_dropped
from gbx_common import bundled
from gbx_common.documents import Document, read_text
from gbx_common.errors import GbxError


class Spec:
    def __init__(self, folder: Path) -> None:
        self.folder, self.own = folder, read_folder(folder)
        self.is_bundled = folder.resolve() == bundled.SPEC
        stands_alone = self.is_bundled or (self.own.is_whole and not self.own.console)
        self.below = None if stands_alone else Spec(bundled.SPEC)
        # Of a released spec, only sm83.yaml is read.
        self.release = release_of(self.own, self.below.own) if self.below else None
        if self.release and (edit := next(edits_to_migrate(self.own, self.release), None)):
            raise SpecError(
                edit,
                f"this edits the spec of release {self.release.path.stem}, which has since been "
                f"rearranged. To carry the folder's edits over, run: {self.migrate_command}",
            )

    @property
    def migrate_command(self) -> str:
        out = f"{self.folder.resolve()}-migrated"
        return shlex.join(["gbx-codegen", "migrate", str(self.folder), "--out", out])

    @cached_property
    def documents(self) -> dict[str, Document]:
        if not self.below:
            return self.own.documents
        found = dict(self.below.documents)
        for stem, own in self.own.documents.items():
            if self.own.has_only_entries(stem):
                found[stem] = Merged(own, found[stem], {})
            elif not self.release or not isinstance(own.data, dict):
                found[stem] = own
            elif stem == "sm83":
                found[stem] = Merged(own, found[stem], self.release.data(stem))
        return found

    def has(self, stem: str) -> bool:
        return stem in self.documents

    def document(self, stem: str) -> Document:
        if not self.has(stem):
            raise GbxError(
                f"{self.folder} has no {stem}.yaml. Pass the folder that holds the spec."
            )
        return self.documents[stem]

    @cached_property
    def definitions(self) -> list[Definition]:
        if not self.below:
            return list(self.own.definitions.values())
        own, today = self.own.definitions, self.below.own.definitions
        if self.release:
            own = since_dropped(self.names_in_yaml, self.release, today)
        return overlay_code(own, today, self.own.is_whole, self.names_in_yaml)

    @cached_property
    def names_in_use(self) -> set[str]:
        """Also by what an overlay has replaced. Whatever is not named is an entry point."""
        named = self.names_in_yaml.union(*(each.names_read for each in self.definitions))
        return named | self.below.names_in_use if self.below else named

    @cached_property
    def names_in_yaml(self) -> set[str]:
        stems = filter(self.has, ("sm83", "shortcuts"))
        return names_in(json.dumps([self.document(stem).data for stem in stems]))

    @cached_property
    def boot(self) -> Path:
        if self.below and (self.release or BOOT not in self.own.texts):
            return self.below.boot
        return self.folder / BOOT

    @cached_property
    def model_boots(self) -> dict[str, Path]:
        """By file name, for the models that do not start from `boot`."""
        own = [] if self.release else sorted(self.folder.glob(MODEL_BOOT.format("*")))
        return (self.below.model_boots if self.below else {}) | {path.name: path for path in own}

    def boot_of(self, model: str) -> Path:
        return self.model_boots.get(MODEL_BOOT.format(model), self.boot)

    @cached_property
    def digest(self) -> str:
        """Of what is compiled, so not of how it was saved, or of comments on lines of their own."""
        assembly = [self.boot, *sorted(self.boot.parent.glob("[!.]*.inc"))]
        assembly += self.model_boots.values()
        parts = [
            [canonical(self.document(stem).data) for stem in STEMS if self.has(stem)],
            [(definition.source, definition.text) for definition in self.definitions],
            [read_text(path).split() for path in assembly],
        ]
        return hashlib.sha256(json.dumps(parts).encode()).hexdigest()


def names_in(text: str) -> set[str]:
    """The functions that code in a YAML file may call, and the constants that it may read."""
    return set(re.findall(r"\w+(?= *\()|\b[A-Z]\w*", text.replace("\\n", " ")))


def open_spec(spec: Spec | Path | str) -> Spec:
    return spec if isinstance(spec, Spec) else Spec(Path(spec))
