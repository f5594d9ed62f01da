"""The compiler: one spec of the Game Boy in, kernels for three targets out."""

from gbx_common.moved import forward_modules

forward_modules(
    __name__,
    {
        "abi": "reading.abi",
        "analysis": "analysing.flow",
        "arithmetic": "lowering.arithmetic",
        "datapath": "interpreting.datapath",
        "dispatch": "interpreting.handlers",
        "effects": "analysing.call_order",
        "expressions": "lowering.expressions",
        "fusions": "interpreting.fusions",
        "instructions": "lowering.instructions",
        "intrinsics": "lowering.intrinsics",
        "isa": "reading.isa",
        "manifest": "writing.manifest",
        "modules": "writing.modules",
        "printers": "writing.printers",
        "render": "writing.render",
        "schema": "reading.schema",
        "scope": "lowering.scope",
        "sources": "lowering.sources",
        "statements": "lowering.statements",
    },
)
