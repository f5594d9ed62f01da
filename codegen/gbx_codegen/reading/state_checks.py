"""What state.yaml must satisfy beyond its shape: its names have to agree with each other."""

from collections.abc import Iterable

from gbx_codegen.diagnostics import place_of, unknown, warn
from gbx_codegen.reading.schema.state import CHOSEN_BY_RUNTIME, Option, State
from gbx_common.documents import Document

Key = tuple[str | int, ...]


def check_state(document: Document, spec: State, is_lenient: bool) -> None:
    _check_fields(document, spec)
    _check_options(document, spec, is_lenient)
    sections = "options", "models", "mappers"
    constants = [((each, name), name.upper()) for each in sections for name in getattr(spec, each)]
    _require_distinct(document, "an option, a model or a mapper named {}", constants)
    _check_mappers(document, spec)
    _check_models(document, spec)
    _check_migrations(document, spec)


def _require(document: Document, key: Key, kind: str, name: str, known: Iterable[str]) -> None:
    if name not in known:
        raise document.error(key, unknown(kind, name, known))


def _require_distinct(document: Document, what: str, names: Iterable[tuple[Key, str]]) -> None:
    seen: set[str] = set()
    for key, name in names:
        if name in seen:
            raise document.error(key, f"there is already {what.format(name)}")
        seen.add(name)


def _check_fields(document: Document, spec: State) -> None:
    names: list[tuple[Key, str]] = [(("cpu", name), name) for name in spec.cpu]
    names += [(key, key[-1]) for key in spec.machine_fields]
    names += [(("shared", name), name) for name in spec.shared]
    for name, register in spec.cpu.items():
        if register.halves and register.type != "u16":
            raise document.error(("cpu", name), "only a u16 has halves")
        names += [(("cpu", name), half) for half in register.halves or ()]
    _require_distinct(document, "a field named '{}'", names)
    open_ended = [key for key, item in spec.machine_fields.items() if item.count == "cartridge"]
    if len(open_ended) != 1:
        key = open_ended[-1] if open_ended else ("machine",)
        raise document.error(key, "exactly one field must have `count: cartridge`")
    if "rom" not in spec.shared:
        raise document.error(("shared",), "there must be a shared field named 'rom'")


def _check_options(document: Document, spec: State, is_lenient: bool) -> None:
    for name, option in spec.options.items():
        key = ("options", name)
        if isinstance(option, Option):
            if name.lower() in CHOSEN_BY_RUNTIME:
                raise document.error(key, f"the runtime chooses '{name}', so it takes no default")
        elif name.lower() not in CHOSEN_BY_RUNTIME:
            cause = f"nothing sets the option '{name}'. Write it as {{default: true, doc: ...}}"
            if not is_lenient:
                raise document.error(key, cause)
            warn(place_of(document, key), f"{cause}. Until then its default is false")


def _check_mappers(document: Document, spec: State) -> None:
    for code, cartridge in spec.cartridges.items():
        _require(document, ("cartridges", code), "mapper", cartridge.mapper, spec.mappers)
    for name, wiring in spec.wiring.items():
        key = ("wiring", name)
        for mapper in (name, wiring.variant_of or name):
            _require(document, key, "mapper", mapper, spec.mappers)
        for field in wiring.rom_bank_bits:
            _require(document, key, "field", field, [key[-1] for key in spec.machine_fields])
        if bool(wiring.variant_of) != bool(wiring.when):
            raise document.error(key, "`variant_of` and `when` go together")


def _check_models(document: Document, spec: State) -> None:
    for key, item in spec.machine_fields.items():
        for model in (*(item.only or ()), *item.not_in):
            _require(document, key, "model", model, spec.models)
        models = [model for model in spec.models if item.is_in(model)]
        if not models:
            raise document.error(key, "no model has this field")
        for by_model in (item.count, item.initial):
            if isinstance(by_model, dict) and not {models[0]} <= set(by_model) <= set(models):
                cause = f"give one value, or one for {models[0]} and for any others of: "
                raise document.error(key, cause + ", ".join(models))


def _check_migrations(document: Document, spec: State) -> None:
    """Going back from today's fields, each step must start from what the next one left."""
    stored = {name for name, register in spec.cpu.items() if not register.scratch}
    stored |= {key[-1] for key, item in spec.machine_fields.items() if not item.scratch}
    for version, step in sorted(spec.migrations.items(), reverse=True):
        key = ("migrations", version)
        if version > spec.version:
            raise document.error(key, f"`version` is only {spec.version}. Raise it to {version}")
        for name in (*step.added, *step.resized, *step.renamed.values()):
            _require(document, key, "stored field", name, stored)
        stored -= {*step.added, *step.renamed.values()}
        for name in (*step.removed, *step.renamed):
            if name in stored:
                raise document.error(key, f"'{name}' is still a stored field")
            stored.add(name)
