"""Turns a copy or an overlay of a released spec into an overlay of today's, with the same edits."""

import tempfile
from difflib import SequenceMatcher
from pathlib import Path
from typing import Any

import yaml

from gbx_codegen.analysing.derive import analyse
from gbx_codegen.diagnostics import Where, place_of, warn
from gbx_codegen.lowering.sources import load_program
from gbx_codegen.provenance import OVERLAY_MARK
from gbx_codegen.reading import releases
from gbx_codegen.reading.abi import load_abi
from gbx_codegen.reading.definitions import Definition, reached
from gbx_codegen.reading.folder import KEYS_OF_A_COPY, Folder, read_folder
from gbx_codegen.reading.overlay import Entries, Key, canonical, edited, entries, nested
from gbx_codegen.reading.schema.state import CHOSEN_BY_RUNTIME
from gbx_codegen.reading.spec import Spec, names_in
from gbx_common import bundled
from gbx_common.errors import GbxError

Lines = list[str]


def migrate_folder(old: Path, new: Path, partly: bool = False) -> list[str]:
    """Write the whole folder or nothing. Return what `partly` has left for its author."""
    if new.exists() or new.resolve().is_relative_to(old.resolve()):
        raise GbxError(f"{new} exists, or is inside {old}. Pass a new folder as --out.")
    own, today = read_folder(old), read_folder(bundled.SPEC)
    if not (release := releases.release_of(own, today)):
        raise GbxError(f"{old} is not from an earlier release. Build it as it is.")
    migration = _Migration(own, release, today)
    texts = {"gameboy/__init__.py": OVERLAY_MARK} | migration.texts()
    if migration.stuck and not partly:
        advice = "To carry the others over, and then make these yourself, add --partly."
        cause = "Nothing was written, since these edits need your hand:"
        raise GbxError("\n".join([cause, *migration.stuck, advice]))
    try:
        with tempfile.TemporaryDirectory(dir=new.parent, prefix=".migrating-") as scratch:
            draft = Path(scratch, "spec")
            for name, text in texts.items():
                (draft / name).parent.mkdir(parents=True, exist_ok=True)
                (draft / name).write_bytes(text.encode())
            draft.rename(new)
    except OSError as error:
        raise GbxError(f"Cannot write to {new}: {error.strerror}. Pass another --out.") from None
    return migration.stuck + _faults(new)


def _faults(folder: Path) -> list[str]:
    try:
        spec = Spec(folder)
        for model in load_abi(spec).spec.models:
            analyse(load_program(spec, model))
    except GbxError as error:
        return [str(error)]
    return []


class _Migration:
    def __init__(self, own: Folder, release: Folder, today: Folder) -> None:
        self.own, self.release, self.today = own, release, today
        self.stuck: list[str] = []
        self.code: dict[str, tuple[str, Lines]] = {}  # its file and its text, by name

    def texts(self) -> dict[str, str]:
        texts = {}
        for name in releases.edited_files(self.own, self.release):
            if (stem := Path(name).stem) in ("state", "sm83") and not name.endswith(".inc"):
                texts[f"{stem}.yaml"] = self._document(stem)
            else:
                texts[name] = self.own.texts[name]
        if any(name.endswith(".inc") for name in texts) and "boot.asm" in self.own.texts:
            texts["boot.asm"] = self.own.texts["boot.asm"]
        for each in releases.removed_entry_points(self.own, self.release):
            where = Where(self.own.path / each.source, 1)
            self._stick(each.name, where, "was deleted. Copy today's file, and delete it there")
        edits = edited(self.own.definitions, self.release.definitions)
        for edit in edits.values():
            self._carry(edit)
        code = "\n".join(line for _, lines in self.code.values() for line in lines)
        wanted = names_in(code + texts.get("sm83.yaml", "")) - edits.keys()
        for each in releases.since_dropped(wanted, self.release, self.today.definitions).values():
            warn(each.where, f"today's spec has no '{each.name}', so this one comes along")
            self.code.setdefault(each.name, (_moved(each.source), each.written))
        for source, lines in self.code.values():
            texts[source] = f"{texts[source]}\n\n" if source in texts else ""
            texts[source] += "\n".join(lines) + "\n"
        return texts

    def _stick(self, name: str, where: Where, why: str) -> None:
        self.stuck.append(f"{where}: '{name}' {why}")

    def _carry(self, edit: Definition) -> None:
        name, today = edit.name, self.today.definitions
        original, current = self.release.definitions.get(name), today.get(name)
        users = [each for each in self.release.definitions.values() if name in each.names_read]
        if not original and not current:
            self.code[name] = _moved(edit.source), edit.written
        elif current and current.meaning == edit.meaning:
            return
        elif not original:
            self._stick(name, edit.where, f"is also the name of {today[name].where}. Rename yours")
        elif not current:
            callers = ", ".join(each.name for each in users) or "the compiler"
            self._stick(name, edit.where, f"is gone. It was used by {callers}")
        else:
            self._patch(original, edit, current)
            for user in users:
                if not any(name in reached([heir], today) for heir in self._heirs(user.name)):
                    warn(edit.where, f"'{user.name}' used '{name}', and does without it today")

    def _heirs(self, name: str) -> list[str]:
        """Where its code may be today: in itself, or in new functions that it calls or is in."""
        today = self.today.definitions
        new = {
            n: each for n, each in today.items() if n == name or n not in self.release.definitions
        }
        around = [each.name for each in new.values() if name in each.stands_in_for]
        return list(dict.fromkeys([*reached([name], new), *reached(around, new)]))

    def _patch(self, original: Definition, edit: Definition, current: Definition) -> None:
        """Each change goes where its lines, and most of their neighbours, stand today."""
        today = self.today.definitions
        # The releases marked for inlining what the compiler inlines unasked.
        before, after = ([x for x in each.written if x != "@inline"] for each in (original, edit))
        if before == current.written:
            self.code[edit.name] = current.source, after
            return
        homes = {
            name: list(self.code[name][1] if name in self.code else today[name].written)
            for name in self._heirs(edit.name)
        }
        changed, stuck = set(), len(self.stuck)
        for tag, i, j, k, n in SequenceMatcher(None, before, after, autojunk=False).get_opcodes():
            if tag == "equal":
                continue
            if not (place := _place(before, i, j, homes)):
                diff = [f"\n  -{x}" for x in before[i:j]] + [f"\n  +{x}" for x in after[k:n]]
                where = Where(edit.path, (edit.node.end_lineno or 0) - len(after) + k + 1)
                why = f"has been redesigned. Make this change to {current.where}:{''.join(diff)}"
                self._stick(edit.name, where, why)
                continue
            home, start = place
            homes[home][start : start + j - i] = after[k:n]
            changed.add(home)
        if len(self.stuck) > stuck:
            self.stuck[-1] += "\n  None of this function's changes is carried over." * bool(changed)
            return
        self.code |= {name: (today[name].source, homes[name]) for name in sorted(changed)}
        if original.meaning != current.meaning:
            homes_shown = ", ".join(f"'{name}'" for name in sorted(changed))
            warn(edit.where, f"'{edit.name}' has changed too. Read the merged {homes_shown}")

    def _document(self, stem: str) -> str:
        """Only the entries that differ from today's, unless some are deleted."""
        document, today = self.own.documents[stem], entries(self.today.data(stem))
        if not isinstance(document.data, dict):
            raise document.error((), "Expected a mapping of keys to values.")
        base, own = entries(self.release.data(stem)), entries(document.data)
        if self.own.has_only_entries(stem):
            own = base | own

        def merged(key: Key, old: Any, ours: Any, theirs: Any) -> Any:
            if canonical(ours) in (canonical(old), canonical(theirs)):
                return theirs
            if key == ("mappers",) and isinstance(ours, list):
                return list(dict.fromkeys([*theirs, *ours]))
            if key[0] == "options" and isinstance(ours, str) and key[1] not in CHOSEN_BY_RUNTIME:
                return {"default": False, "doc": ours}
            if canonical(old) == canonical(theirs):
                return ours
            if all(isinstance(each, dict) for each in (old, ours, theirs)):
                return by_key(lambda name: (*key, name), old, ours, theirs)
            why = f"has changed in today's {stem}.yaml too, to: {theirs}"
            self._stick(".".join(map(str, key)), place_of(document, key), why)
            return theirs

        def by_key(path: Any, old: Any, ours: Any, theirs: Any) -> Entries:
            values = {
                k: merged(path(k), old.get(k), ours.get(k), theirs.get(k)) for k in theirs | ours
            }
            return {k: value for k, value in values.items() if value is not None}

        result = by_key(lambda key: key, base, own, today)
        changes = {key: value for key, value in result.items() if value != today.get(key)}
        if today.keys() <= result.keys() and not KEYS_OF_A_COPY[stem] <= nested(changes).keys():
            result = changes
        return yaml.safe_dump(nested(result), sort_keys=False, default_flow_style=None, width=100)


def _moved(source: str) -> str:
    folder, _, name = source.partition("/")
    return f"{releases.MOVED.get(folder, folder)}/{name}"


def _place(old: Lines, start: int, end: int, homes: dict[str, Lines]) -> tuple[str, int] | None:
    """The one place that has these lines, with the most of their neighbours that any has."""
    for above, below in ((3, 3), (2, 2), (1, 1), (0, 2), (2, 0), (0, 1), (1, 0), (0, 0)):
        first = max(start - above, 0)
        if wanted := old[first : end + below]:
            found = [
                (name, at + start - first)
                for name, lines in homes.items()
                for at in range(len(lines))
                if lines[at : at + len(wanted)] == wanted
            ]
            if len(found) == 1:
                return found[0]
    return None
