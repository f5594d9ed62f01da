"""Checks that a `match` on the mapper has a case for every one that state.yaml lists."""

from gbx_codegen import ir
from gbx_codegen.diagnostics import SpecError
from gbx_codegen.reading.abi import Abi


def check_cases_are_complete(abi: Abi, code: ir.Block) -> None:
    for switch in (node for node in ir.walk(code) if isinstance(node, ir.Switch)):
        values = (value for case in switch.cases for value in case.values)
        named = {value.name for value in values if isinstance(value, ir.Const)}
        missing = [name for name in abi.mappers if name not in named]
        on_mapper = isinstance(switch.subject, ir.Stored) and switch.subject.field.name == "mapper"
        if missing and (on_mapper or len(missing) < len(abi.mappers)):
            raise SpecError(
                switch.where,
                f"the mapper '{missing[0].lower()}' has no case here. A `match` on the mapper "
                f"names every one in `mappers`: add `case Mapper.{missing[0]}:`",
            )
