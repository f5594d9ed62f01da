"""The functions that fetch, decode and run one instruction, by either kind of dispatch."""

from collections.abc import Sequence
from dataclasses import dataclass

from gbx_codegen import ir, roles
from gbx_codegen.analysing.derive import Analysed
from gbx_codegen.diagnostics import Where
from gbx_codegen.interpreting import fusions
from gbx_codegen.interpreting.datapath import Datapath
from gbx_codegen.interpreting.handlers import Handler, build_handlers, length_by_opcode
from gbx_codegen.interpreting.stages import OPCODE, made, shared_stages, stop_at_illegal
from gbx_codegen.ir import BOOL, INT, THE_CPU, THE_MACHINE, VOID
from gbx_codegen.lowering.instructions import CODE
from gbx_codegen.reading.isa import PREFIXED, Isa


@dataclass(frozen=True)
class Interpreter:
    """Either kind of dispatch defines `run_opcode`. The host has an `execute` of its own."""

    prefix: int
    handlers: dict[int, Handler]
    fused: list[list[Handler]]
    datapath: Datapath
    by_stages: list[ir.Function]
    by_switch: ir.Function
    run_code: ir.Function
    execute: ir.Function


def build_interpreter(spec: Analysed, runs: Sequence[fusions.Run]) -> Interpreter:
    isa, handlers = spec.program.isa, build_handlers(spec)
    datapath, where = Datapath(spec.program, list(spec.instructions.values())), _start_of(isa)
    return Interpreter(
        isa.prefix,
        handlers,
        fusions.usable(list(runs), handlers),
        datapath,
        shared_stages(datapath, isa.prefix, where),
        _by_switch(handlers, isa.prefix, where),
        _run_code(isa.prefix, where),
        _execute(where),
    )


def _start_of(isa: Isa) -> Where:
    return next(iter(isa.opcodes.values())).where


def _by_switch(handlers: dict[int, Handler], prefix: int, where: Where) -> ir.Function:
    cases = [
        ir.Case((ir.number(code, 2),), (_call(where, handler.label, CODE),))
        for code, handler in handlers.items()
    ]
    cases.append(ir.Case((), (stop_at_illegal(prefix, where),)))
    body = (ir.Switch(where, OPCODE, tuple(cases)),)
    return made(where, "run_opcode", [THE_CPU, THE_MACHINE, OPCODE, CODE], body)


def _call(where: Where, function: str, *arguments: ir.Expr) -> ir.Stmt:
    return ir.Evaluate(where, ir.Call(VOID, function, (THE_CPU, THE_MACHINE, *arguments)))


def _run_code(prefix: int, where: Where) -> ir.Function:
    is_prefixed, rest = ir.Name(BOOL, "is_prefixed"), ir.Name(INT, "rest")
    shifted = ir.Binary(INT, ">>", CODE, ir.number(8))
    page = ir.Select(INT, is_prefixed, ir.number(PREFIXED, 2), ir.number(0))
    body = (
        ir.Assign(
            where, is_prefixed, ir.Binary(BOOL, "==", ir.masked(CODE, 0xFF), ir.number(prefix, 2))
        ),
        ir.Assign(where, rest, ir.Select(INT, is_prefixed, shifted, CODE)),
        _call(where, "run_opcode", ir.Binary(INT, "|", ir.masked(rest, 0xFF), page), rest),
    )
    doc = "Run the instruction whose bytes these are, the first lowest."
    return made(where, "run_code", [THE_CPU, THE_MACHINE, CODE], body, doc=doc)


def _execute(where: Where) -> ir.Function:
    def fetch(function: str) -> ir.Block:
        return (ir.Assign(where, CODE, ir.Call(INT, function, (THE_CPU, THE_MACHINE))),)

    test = ir.Call(BOOL, "likely", (ir.Call(BOOL, roles.CAN_FETCH_DIRECTLY, (THE_CPU,)),))
    body = (
        ir.Assign(where, CODE, ir.number(0)),
        ir.If(where, test, fetch(roles.FETCH_DIRECTLY), fetch(roles.FETCH_INDIRECTLY)),
        _call(where, "run_code", CODE),
    )
    return made(where, "execute", [THE_CPU, THE_MACHINE], body)


def instruction_length(isa: Isa) -> ir.Function:
    """What `builtin.length` calls."""
    where, body = _start_of(isa), length_by_opcode(isa)
    return made(where, "instruction_length", [THE_MACHINE, OPCODE], body, INT, mark=None)


def code_of(interpreter: Interpreter) -> list[ir.Stmt]:
    """All of it, to find what it calls."""
    bodies = [handler.body for handler in interpreter.handlers.values()]
    bodies += [function.body for function in (*interpreter.by_stages, interpreter.execute)]
    bodies += [handler.direct_body or () for handler in interpreter.handlers.values()]
    return [statement for body in bodies for statement in body]
