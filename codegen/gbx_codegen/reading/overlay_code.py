"""Lays the definitions in a folder's Python files over the bundled spec's."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cache
from itertools import groupby

from gbx_codegen.diagnostics import SpecError, warn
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
    overlay = _Overlay(by_name(own), _Base(by_name(bundled)), is_whole, named_elsewhere)
    bases = [overlay.today, *map(_released, releases())]
    # Where a file fits several bases as well, the folder's other files decide.
    bases.sort(key=lambda base: -sum(map(base.holds, own)))
    for _, group in groupby(own, key=lambda definition: definition.source):
        file = list(group)
        overlay.add_file(file, max(bases, key=lambda base: sum(map(base.holds, file))))
    return overlay.definitions()


class _Overlay:
    def __init__(self, own: Named, today: _Base, is_whole: bool, named_elsewhere: set[str]) -> None:
        self.own, self.today = own, today
        self.is_whole, self.named_elsewhere = is_whole, named_elsewhere
        self.chosen: Named = {}
        # Left out unless something names them: what a copy deleted, and what only a release had.
        self.spare: Named = {}
        self.newer: set[str] = set()  # than the release that a file is from
        # These mean one thing to the copy and another today, so each side keeps its own.
        self.apart: set[str] = set()

    def add_file(self, file: list[Definition], base: _Base) -> None:
        today = self.today.definitions
        if any(map(base.holds, file)):
            for name, original in base.definitions.items():
                if original.source == file[0].source and name not in self.own and name in today:
                    self.spare[name] = today[name]
        self.newer |= today.keys() - base.definitions.keys()
        for name, original in base.definitions.items():
            if name not in today:
                self.spare[name] = original
            elif original.signature != today[name].signature:
                self.spare[name] = original
                self.apart.add(name)
        for definition in file:
            if not (base.holds(definition) or self.today.holds(definition)):
                self._add_edit(definition, base)

    def _add_edit(self, edit: Definition, base: _Base) -> None:
        original, current = base.definitions.get(edit.name), self.today.definitions.get(edit.name)
        if current and not original:
            if edit.name in self.named_elsewhere:
                raise defined_twice(edit, f", and {current.where} now has this name. Rename yours")
            self.apart.add(edit.name)
        if current and original and not self.is_whole and original.source != edit.source:
            raise defined_twice(edit, f". To replace the bundled one, put it in {current.source}")
        self.chosen[edit.name] = edit
        if base.release and original and self._is_outdated(original, base, base.release):
            self._keep_old_surroundings(edit, base, base.release)

    def _is_outdated(self, original: Definition, base: _Base, release: Release) -> bool:
        """It has changed, or a redesign does without it in places, where an edit would be lost."""
        if not self.today.holds(original):
            return True
        today = self.today.definitions
        return any(original.source in bridge.files for bridge in release.bridges) and any(
            old.name not in today or original.name not in today[old.name].names_read
            for old in base.definitions.values()
            if original.name in old.names_read
        )

    def _keep_old_surroundings(self, edit: Definition, base: _Base, release: Release) -> None:
        """The edit is to something that has changed since its release."""
        self.chosen[edit.name] = replace(edit, known_models=release.models)
        originals = base.definitions.values()
        for bridge in release.bridges:
            if base.definitions[edit.name].source in bridge.files:
                self._bring_back(old for old in originals if old.source in bridge.files)
                code = "\n" * (bridge.where.line - 1) + bridge.code
                self.chosen |= by_name(definitions_in(code, edit.source, bridge.where.path))
                return
        cause = f"'{edit.name}' has changed since this file's release, {release.version}"
        if edit.name in self.apart and edit.is_kernel:
            raise SpecError(edit.where, f"{cause}, and is launched differently. Edit today's")
        warn(edit.where, f"{cause}. Yours is used: compare the two, and run `gbx-harness verify`")
        # Today's code does not use what it has dropped, so the edit needs its old users.
        in_use = self.today.definitions.keys() - self.apart
        dropped = {edit.name} - in_use
        while dropped:
            users = [old for old in originals if old.names_read & dropped]
            self._bring_back(users)
            dropped = {user.name for user in users} - in_use

    def _bring_back(self, originals: Iterable[Definition]) -> None:
        for original in originals:
            self.chosen.setdefault(original.name, self.own.get(original.name, original))

    def definitions(self) -> list[Definition]:
        today = self.today.definitions
        replaced = (self.spare.keys() | self.chosen.keys()) - self.apart
        theirs = {name: each for name, each in today.items() if name not in replaced}
        ours = dict(self.chosen)
        wanted = self.named_elsewhere.union(*(each.names_read for each in theirs.values()))
        wanted = (wanted - self.apart).union(*(each.names_read for each in ours.values()))
        while missing := sorted(wanted & self.spare.keys() - ours.keys()):
            ours |= {name: self.spare[name] for name in missing}
            wanted = set().union(*(self.spare[name].names_read for name in missing))
        added = ours.keys() - today.keys()
        kept = [each.renamed(set(), each.locals & added) for each in theirs.values()]
        kept += [each.renamed(self.apart, each.locals & self.newer) for each in ours.values()]
        # A replacement takes the place of what it replaces, which keeps the generated diff small.
        named = {each.name: each for each in kept}
        placed = [
            replace(named[name], source=today[name].source) for name in today if name in named
        ]
        placed += [each for each in kept if each.name not in today]
        return sorted(placed, key=lambda definition: definition.source.split("/"))
