"""Runs of opcodes that the host executes as one handler, from the optional fusions.yaml."""

from pathlib import Path
from typing import Annotated

from pydantic import Field

from gbx_codegen.reading.spec import Spec, open_spec
from gbx_common.models import Integer, StrictModel

LONGEST_RUN = 8
Code = Annotated[Integer, Field(ge=0, le=0x1FF)]
Run = tuple[int, ...]


class Fusions(StrictModel):
    runs: list[Annotated[list[Code], Field(min_length=2, max_length=LONGEST_RUN)]] = Field(
        max_length=4096
    )


def load_fusions(spec_dir: Spec | Path) -> list[Run]:
    spec = open_spec(spec_dir)
    runs = spec.document("fusions").validate(Fusions).runs if spec.has("fusions") else []
    return list(map(tuple, runs))
