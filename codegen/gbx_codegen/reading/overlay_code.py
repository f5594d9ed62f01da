"""Lays the definitions in a folder's Python files over the bundled spec's."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cache
from itertools import groupby

from gbx_codegen.diagnostics import warn
from gbx_codegen.reading.definitions import (
    Definition,
    by_name,
    defined_twice,
    definitions_in,
    is_compiled,
)
from gbx_codegen.reading.releases import Release, releases

Named = dict[str, Definition]


@dataclass(frozen=True, eq=False)
class _Base:
    """A spec that a file may have been copied from."""

    definitions: Named
    release: Release | None = None

    def holds(self, own: Definition) -> bool:
        return own.name in self.definitions and self.definitions[own.name].text == own.text


@cache
def _released(release: Release) -> _Base:
    found = [
        definition
        for source, text in release.texts.items()
        if is_compiled(source)
        for definition in definitions_in(text, source, release.archive / source)
    ]
    return _Base(by_name(found), release)


def overlay_code(
    own: list[Definition], bundled: list[Definition], is_whole: bool, named_elsewhere: set[str]
) -> list[Definition]:
    """`is_whole` says that `own` is a copy of a whole spec, in which definitions may have moved."""
    overlay = _Overlay(by_name(own), _Base(by_name(bundled)), is_whole)
    bases = [overlay.today, *map(_released, releases())]
    # Where a file fits several bases as well, the folder's other files decide.
    bases.sort(key=lambda base: -sum(map(base.holds, own)))
    for _, group in groupby(own, key=lambda definition: definition.source):
        file = list(group)
        overlay.add_file(file, max(bases, key=lambda base: sum(map(base.holds, file))))
    return overlay.definitions(named_elsewhere)


class _Overlay:
    def __init__(self, own: Named, today: _Base, is_whole: bool) -> None:
        self.own, self.today, self.is_whole = own, today, is_whole
        self.chosen: Named = {}
        # Left out unless something names them: what a copy deleted, and what only a release had.
        self.spare: Named = {}
        self.newer: set[str] = set()  # than the release that a file is from

    def add_file(self, file: list[Definition], base: _Base) -> None:
        if any(map(base.holds, file)):
            for name, original in base.definitions.items():
                is_deleted = original.source == file[0].source and name not in self.own
                if is_deleted and name in self.today.definitions:
                    self.spare[name] = self.today.definitions[name]
        if base.release:
            self.newer |= self.today.definitions.keys() - base.definitions.keys()
            for name, original in base.definitions.items():
                if name not in self.today.definitions:
                    self.spare[name] = original
        for definition in file:
            if not (base.holds(definition) or self.today.holds(definition)):
                self._add_edit(definition, base)

    def _add_edit(self, edit: Definition, base: _Base) -> None:
        original, current = base.definitions.get(edit.name), self.today.definitions.get(edit.name)
        if current and not original:
            raise defined_twice(edit, f", and {current.where} now has this name. Rename yours")
        if current and original and not self.is_whole and original.source != edit.source:
            raise defined_twice(edit, f". To replace the bundled one, put it in {current.source}")
        self.chosen[edit.name] = edit
        if base.release and original and not self.today.holds(original):
            self._keep_old_surroundings(edit, base, base.release)

    def _keep_old_surroundings(self, edit: Definition, base: _Base, release: Release) -> None:
        """The edit is to something that has changed since its release."""
        for bridge in release.bridges:
            if base.definitions[edit.name].source in bridge.files:
                self._bring_back(
                    old for old in base.definitions.values() if old.source in bridge.files
                )
                code = "\n" * (bridge.where.line - 1) + bridge.code
                self.chosen |= by_name(definitions_in(code, edit.source, bridge.where.path))
                return
        warn(
            edit.where,
            f"'{edit.name}' has changed since release {release.version}, which this file is "
            "from. Yours is used as it is: compare the two, and run `gbx-harness verify`",
        )
        # Today's code does not use what it has dropped, so the edit needs its old users.
        dropped = {edit.name} - self.today.definitions.keys()
        while dropped:
            users = [old for old in base.definitions.values() if old.names_read & dropped]
            self._bring_back(users)
            dropped = {user.name for user in users} - self.today.definitions.keys()

    def _bring_back(self, originals: Iterable[Definition]) -> None:
        for original in originals:
            self.chosen.setdefault(original.name, self.own.get(original.name, original))

    def definitions(self, named_elsewhere: set[str]) -> list[Definition]:
        today = self.today.definitions
        kept = {name: each for name, each in today.items() if name not in self.spare} | self.chosen
        wanted = named_elsewhere.union(*(each.names_read for each in kept.values()))
        while missing := sorted(wanted & self.spare.keys() - kept.keys()):
            kept |= {name: self.spare[name] for name in missing}
            wanted = set().union(*(self.spare[name].names_read for name in missing))
        # Code from different times may use one name for a local and for a function.
        theirs = {name for name, each in kept.items() if each is today.get(name)}
        for name, each in kept.items():
            if taken := each.locals & (
                kept.keys() - today.keys() if name in theirs else self.newer
            ):
                kept[name] = each.with_locals_renamed(taken)
        # A replacement takes the place of what it replaces, which keeps the generated diff small.
        placed = [replace(kept[name], source=today[name].source) for name in today if name in kept]
        placed += [each for name, each in kept.items() if name not in today]
        return sorted(placed, key=lambda definition: definition.source.split("/"))
