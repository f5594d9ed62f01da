"""Runs of opcodes that the host executes as one handler, from the optional fusions.yaml."""

from pathlib import Path

from gbx_codegen.dispatch import Handler
from gbx_codegen.schema.fusions import Fusions
from gbx_common.documents import read_document

Run = tuple[int, ...]


def load_fusions(spec_dir: Path) -> list[Run]:
    path = spec_dir / "fusions.yaml"
    return (
        [tuple(run) for run in read_document(path).validate(Fusions).runs] if path.exists() else []
    )


def usable(runs: list[Run], handlers: dict[int, Handler]) -> list[list[Handler]]:
    """They are only hints, so one that an edited instruction set no longer allows is dropped."""
    known = [[handlers[code] for code in run] for run in sorted(set(runs)) if {*run} <= {*handlers}]
    return [run for run in known if not any(handler.ends_block for handler in run[:-1])]
