"""The shape of fusions.yaml."""

from typing import Annotated

from pydantic import Field

from gbx_common.models import Integer, StrictModel

LONGEST_RUN = 8
Code = Annotated[Integer, Field(ge=0, le=0x1FF)]


class Fusions(StrictModel):
    runs: Annotated[
        list[Annotated[list[Code], Field(min_length=2, max_length=LONGEST_RUN)]],
        Field(max_length=4096),
    ]
