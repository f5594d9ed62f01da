"""Runs of opcodes that the host executes as one handler, from the optional fusions.yaml."""

from pathlib import Path

from gbx_codegen.interpreting.handlers import Handler
from gbx_codegen.reading.schema.fusions import Fusions
from gbx_codegen.reading.spec import Spec, open_spec

Run = tuple[int, ...]


def load_fusions(spec_dir: Spec | Path) -> list[Run]:
    spec = open_spec(spec_dir)
    if not spec.has("fusions"):
        return []
    return [tuple(run) for run in spec.document("fusions").validate(Fusions).runs]


def usable(runs: list[Run], handlers: dict[int, Handler]) -> list[list[Handler]]:
    """They are only hints, so one that an edited instruction set no longer allows is dropped."""
    known = [[handlers[code] for code in run] for run in sorted(set(runs)) if {*run} <= {*handlers}]
    return [run for run in known if not any(handler.ends_block for handler in run[:-1])]
