"""Turns a shortcut off when its own code, or what it stands for, is not as it was vouched for."""

import ast
import hashlib
import json
import shlex
from copy import deepcopy
from dataclasses import replace
from functools import cache, cached_property
from pathlib import Path
from typing import NamedTuple

from pydantic import Field, RootModel

from gbx_codegen.diagnostics import Where, place_of, unknown, warn
from gbx_codegen.reading.abi import Abi, load_abi
from gbx_codegen.reading.definitions import Definition, by_name, parse
from gbx_codegen.reading.isa import Isa, load_isa
from gbx_codegen.reading.spec import Spec, names_in
from gbx_common.atomic import write_atomically
from gbx_common.errors import GbxError
from gbx_common.models import StrictModel

_NATIVE = "try_"


class Shortcut(StrictModel):
    """An entry of shortcuts.yaml, which says what the keys mean."""

    stands_for: list[str]
    leaves: tuple[str, ...] = ()
    wherever: tuple[str, ...] = ()
    otherwise: dict[str, str] = Field(default_factory=dict)


Shortcuts = RootModel[dict[str, Shortcut]]
Vouched = RootModel[dict[str, str]]


class Part(NamedTuple):
    """A definition, a field or an instruction."""

    name: str
    where: Where
    seal: str  # its name, and a digest of what it means


def _sealed(name: str, where: Where, meaning: object) -> Part:
    digest = hashlib.sha256(str(meaning).encode()).hexdigest()[:8]
    return Part(name, where, f"{name.replace(' ', '_')}:{digest}")


class Ties:
    """What each of one model's shortcuts rests on."""

    def __init__(self, spec: Spec, abi: Abi, isa: Isa) -> None:
        self.spec, self.abi, self.isa = spec, abi, isa
        self.definitions = by_name(spec.definitions)
        has_any = spec.has("shortcuts")
        self.shortcuts = spec.document("shortcuts").validate(Shortcuts).root if has_any else {}
        self._part = cache(self._find_part)
        self._stand_ins: dict[str, list[str]] = {}
        for each in spec.definitions:
            for usual in each.stands_in_for:
                self._stand_ins.setdefault(usual, []).append(each.name)

    def parts(self, name: str) -> list[Part]:
        shortcut = self.shortcuts[name]
        waiting = [*shortcut.stands_for, *shortcut.otherwise]
        for each in (*waiting, *shortcut.leaves):
            if each not in self.definitions:
                cause = unknown("function", each, self.definitions)
                raise self.spec.document("shortcuts").error((name,), f"{name}: {cause}")
        users = (each for each in self.spec.definitions if each.words & {*shortcut.wherever})
        waiting += [each.name for each in users]
        found: dict[str, Part | None] = dict.fromkeys(set(shortcut.leaves) - set(waiting))
        for each in waiting:
            if each not in found:
                found[each], reached = self._part(each)
                waiting += sorted(reached)
        return [part for part in found.values() if part]

    def _find_part(self, name: str) -> tuple[Part | None, set[str]]:
        """And the names that it leads to."""
        owner, _, member = name.partition(".")
        if each := self.definitions.get(name):
            stand_ins = sorted(self._stand_ins.get(name, ()))
            # What a function is used instead of is no part of what it does.
            names = each.names_read - {*each.stands_in_for * ("instead_of(" in each.meaning)}
            reached = {*names, *each.members, *each.instructions, *stand_ins}
            return _sealed(name, each.where, f"{each.meaning}{stand_ins}"), reached
        if opcode := self.isa.written_as(name):
            return _sealed(name, opcode.where, opcode.meaning), names_in(opcode.meaning)
        state = self.spec.document("state")
        if owner in ("m", "cpu") and (field := self.abi.fields.get(member)):
            key = ("cpu", member) if field.group == "cpu" else ("machine", field.group, member)
            shape = field.type, field.count, field.quiet
            return _sealed(f"m.{member}", place_of(state, key), shape), set()
        if name.startswith("MODEL_SCREEN_"):
            screen, where = self.abi.screen, place_of(state, ("models", self.abi.model))
            return _sealed("screen", where, (screen.height, screen.width, screen.max)), set()
        return None, set()

    @cached_property
    def edits(self) -> dict[str, list[Part]]:
        """For each shortcut that is off, the parts that nobody has vouched for."""
        records = [_vouched(each) for each in (self.spec, self.spec.below) if each]
        found = {}
        for name in self.shortcuts:
            parts = {part.seal: part for part in self.parts(name)}
            seals = [set(record.get(name, "").split()) for record in records]
            found[name] = min(
                ([parts[s] for s in parts if s not in known] for known in seals), key=len
            )
        return {name: parts for name, parts in found.items() if parts}

    def with_fallbacks(self, definitions: list[Definition]) -> list[Definition]:
        """A native that no shortcut names is off too."""
        on = [each for name, each in self.shortcuts.items() if name not in self.edits]
        options = {word for name in self.edits for word in self.shortcuts[name].wherever}
        options &= {*self.abi.options}
        natives = {word for each in on for word in each.wherever}
        gates = {gate: name for name in self.edits for gate in self.shortcuts[name].otherwise}
        kept = []
        for each in definitions:
            if each.name in gates:
                each = self._with_plain_body(each, gates[each.name])
            asked = {word for word in each.words if f"builtin.{word}" in each.members}
            off = {word for word in asked - natives if word.startswith(_NATIVE)}
            if off := off | options & each.words:
                each = replace(each, node=_Declining(off).visit(deepcopy(each.node)))
            kept.append(each)
        return kept

    def _with_plain_body(self, gate: Definition, shortcut: str) -> Definition:
        """It then stands in shortcuts.yaml, for errors to point at."""
        where = place_of(self.spec.document("shortcuts"), (shortcut, "otherwise", gate.name))
        node = deepcopy(gate.node)
        if not isinstance(node, ast.FunctionDef):
            raise GbxError(f"{where}: '{gate.name}' must be a function")
        node.body = parse(self.shortcuts[shortcut].otherwise[gate.name] or "pass", where)
        for part in ast.walk(node):
            vars(part).update(lineno=where.line, end_lineno=where.line)
        return replace(gate, node=node, path=where.path, lines=[""] * where.line)


class _Declining(ast.NodeTransformer):
    """Makes these built-ins and options false."""

    def __init__(self, words: set[str]) -> None:
        self.words = words

    def visit_Call(self, node: ast.Call) -> ast.AST:
        if ast.unparse(node.func).removeprefix("builtin.") in self.words:
            return ast.copy_location(ast.Constant(False), node)
        return self.generic_visit(node)

    def visit_Name(self, node: ast.Name) -> ast.AST:
        return ast.copy_location(ast.Constant(False), node) if node.id in self.words else node


def _vouched(spec: Spec) -> dict[str, str]:
    document = spec.own.documents.get("vouched")
    return document.validate(Vouched).root if document else {}


def _ties_of_models(spec: Spec) -> list[Ties]:
    isa = load_isa(spec)
    return [Ties(spec, load_abi(spec, model), isa) for model in load_abi(spec).spec.models]


def warn_of_shortcuts(spec: Spec) -> None:
    """One warning does for all that the same edits have turned off."""
    edits = {name: parts for ties in _ties_of_models(spec) for name, parts in ties.edits.items()}
    by_cause: dict[tuple[Part, ...], list[str]] = {}
    for name, parts in edits.items():
        by_cause.setdefault(tuple(parts), []).append(name)
    for (first, *others), names in by_cause.items():
        also = "".join(f", as has '{part.name}' ({part.where})" for part in others[:2])
        also += f" and {len(others) - 2} more" * (len(others) > 2)
        folder = [] if spec.is_bundled else ["--spec", str(spec.folder)]
        warn(
            first.where,
            f"'{first.name}' has been edited{also}. So the plain code runs in place of these "
            f"shortcuts: {', '.join(names)}. If they still give its results, run: "
            + shlex.join(["gbx-codegen", "vouch", *folder, *names]),
        )


def vouch_for(folder: Path, names: list[str]) -> list[str]:
    """Record these shortcuts, or all that are off, as right for the spec as it stands."""
    spec = Spec(folder)
    if spec.release:
        raise GbxError(f"{folder} is of an earlier release. First run: {spec.migrate_command}")
    models = _ties_of_models(spec)
    known, record = models[0].shortcuts, _vouched(spec)
    names = names or [name for name in known if any(name in ties.edits for ties in models)]
    for name in names:
        if name not in known:
            raise GbxError(f"{folder}: {unknown('shortcut', name, known)}")
        record[name] = " ".join(sorted({part.seal for ties in models for part in ties.parts(name)}))
    if names:
        own = spec.own.documents.get("vouched")
        text = json.dumps({name: record[name] for name in known if name in record}, indent=0)
        write_atomically(Path(own.name) if own else folder / "vouched.json", f"{text}\n".encode())
    return names
