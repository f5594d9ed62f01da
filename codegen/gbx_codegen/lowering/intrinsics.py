"""The functions that the spec's language has built in. language.py documents them."""

import ast
from functools import reduce
from typing import Protocol

from gbx_codegen import ir
from gbx_codegen.diagnostics import SpecError, Where, unknown
from gbx_codegen.ir import BOOL, CPU, FLOAT, INT, MACHINE, U64, VOID, Expr
from gbx_codegen.lowering import arithmetic
from gbx_codegen.lowering.scope import Program
from gbx_codegen.reading.isa import Opcode

PYTHON_FUNCTIONS = ("bool", "int", "u64", "float", "min", "max", "abs")
_BYTES = ir.BUFFERS["Bytes"]
_AXIS = INT, ir.BUFFERS["Ints"], _BYTES, INT
# Each target's templates define these.
_IN_PRELUDE: dict[str, tuple[str, list[ir.Type], ir.Type]] = {
    "count_bits": ("count_bits", [U64], INT),
    "lowest_bit": ("lowest_bit", [U64], INT),
    "floor": ("round_down", [FLOAT], FLOAT),
    "sqrt": ("square_root", [FLOAT], FLOAT),
    "rom_word": ("rom_word", [MACHINE, INT], INT),
    "needs_hook_check": ("needs_hook_check", [MACHINE, INT], BOOL),
    "try_transpose": ("try_transpose", [MACHINE, INT, INT, INT, INT], BOOL),
    "try_shift": ("try_shift", [MACHINE, INT, INT, INT, INT], BOOL),
    "try_spread": ("try_spread", [ir.BUFFERS["Words"], INT, INT, U64, U64], BOOL),
    "try_ink": ("try_ink", [MACHINE, INT, INT, BOOL, U64, INT, INT], BOOL),
    "try_shrink": ("try_shrink", [_BYTES, INT, _BYTES, *_AXIS, *_AXIS], BOOL),
    "try_stream": ("try_stream", [MACHINE, MACHINE, INT], BOOL),
    "prefetch": ("prefetch_word", [ir.BUFFERS["Words"], INT], VOID),
    "load_cpu": ("load_cpu", [MACHINE], CPU),
    "store_cpu": ("store_cpu", [CPU, MACHINE], VOID),
    "reload_cpu": ("reload_cpu", [CPU, MACHINE], VOID),
    "execute": ("execute", [CPU, MACHINE], VOID),
    "team": ("warp_team", [], INT),
    "least": ("least_in_team", [INT, INT], INT),
    "may_idle": ("may_idle", [], BOOL),
    "watch_key": ("watch_key", [], INT),
    "region_at": ("region_at", [INT], INT),
    "run_region": ("run_region", [CPU, MACHINE, INT], INT),
    "length": ("instruction_length", [MACHINE, INT], INT),
}


class Lowering(Protocol):
    """What a built-in needs for its arguments."""

    program: Program

    def value(self, node: ast.expr) -> Expr: ...
    def condition(self, node: ast.expr) -> Expr: ...
    def arguments(self, node: ast.Call, name: str, kinds: list[ir.Type]) -> tuple[Expr, ...]: ...
    def where(self, node: ast.AST) -> Where: ...
    def error(self, node: ast.AST, cause: str) -> SpecError: ...


def lower_python_function(lower: Lowering, node: ast.Call, name: str) -> Expr:
    if name in ("min", "max") and len(node.args) >= 2:
        values = [arithmetic.numeric(lower.value(argument)) for argument in node.args]
        return reduce(lambda left, right: _extreme(name, left, right), values)
    if name in ("min", "max") or len(node.args) != 1:
        raise lower.error(node, f"wrong number of arguments to {name}()")
    if name == "bool":
        return lower.condition(node.args[0])
    value = lower.value(node.args[0])
    if name == "abs":
        value = arithmetic.numeric(value)
        return value if value.type == U64 else ir.Call(value.type, "magnitude", (value,))
    return arithmetic.convert(value, ir.BUILT_IN_TYPES[name])


def _extreme(name: str, left: Expr, right: Expr) -> Expr:
    pair = arithmetic.unify(left, right)
    return ir.Call(pair[0].type, "lesser" if name == "min" else "greater", pair)


def _written_as(lower: Lowering, node: ast.Call, syntax: str) -> Opcode:
    if opcode := lower.program.isa.written_as(syntax):
        return opcode
    raise lower.error(node, unknown("instruction", syntax, lower.program.isa.forms))


def lower_builtin(lower: Lowering, node: ast.Call, name: str) -> Expr:
    if name in _IN_PRELUDE:
        function, kinds, returns = _IN_PRELUDE[name]
        return ir.Call(returns, function, lower.arguments(node, name, kinds))
    match name, node.args:
        case "likely", [condition]:
            return ir.Call(BOOL, "likely", (lower.condition(condition),))
        case "row", [buffer, _, _] if (kind := lower.value(buffer).type).element:
            return ir.Call(kind, "row_of", lower.arguments(node, name, [kind, INT, INT]))
        case (("encoding" | "cycles"), [ast.Constant(str() as syntax)]):
            opcode = _written_as(lower, node, syntax)
            return ir.number(opcode.cycles) if name == "cycles" else ir.number(opcode.code, 2)
        case "cycles_not_taken", [ast.Constant(str() as syntax)]:
            opcode = _written_as(lower, node, syntax)
            return ir.number(opcode.cycles_not_taken or opcode.cycles)
        case "does", [ast.Constant(str() as syntax), ast.Constant(str() as effect)]:
            return ir.Claim(BOOL, _written_as(lower, node, syntax).code, effect, lower.where(node))
        case (("likely" | "row" | "encoding" | "cycles" | "cycles_not_taken" | "does"), _):
            raise lower.error(node, f"wrong arguments to builtin.{name}()")
    raise lower.error(node, unknown("builtin", name, _IN_PRELUDE))
