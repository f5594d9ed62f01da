"""The functions that fetch, decode and run one instruction, by either kind of dispatch."""

from collections.abc import Iterable
from functools import partial
from pathlib import Path

from gbx_codegen import ir
from gbx_codegen.analysing.derive import Analysed
from gbx_codegen.interpreting.datapath import Datapath
from gbx_codegen.interpreting.handlers import build_handlers
from gbx_codegen.ir import INT
from gbx_codegen.lowering.templated import functions_from
from gbx_codegen.reading.isa import PREFIXED, Isa, Run

_SOURCE = "sm83.yaml"


class Interpreter:
    """Either kind of dispatch defines `run_opcode`. The host has an `execute` of its own."""

    def __init__(self, spec: Analysed, runs: Iterable[Run]) -> None:
        program, handlers = spec.program, build_handlers(spec)
        self.handlers, self.prefix = handlers, f"0x{program.isa.prefix:02X}"
        # Runs are only hints, so one that an edited instruction set no longer allows is dropped.
        known = ([handlers[c] for c in run] for run in sorted(set(runs)) if {*run} <= {*handlers})
        self.fused = [run for run in known if not any(each.ends_block for each in run[:-1])]
        self.datapath = Datapath(program.abi, list(spec.instructions.values()))
        *self.by_stages, self.run_code, self.execute = functions_from(
            program,
            Path(__file__).with_name("dispatch.py.j2"),
            _SOURCE,
            datapath=self.datapath,
            registers=program.abi.general_registers,
            prefix=self.prefix,
            choice=partial(ir.Choice, INT),
            homes_of=ir.homes_of,
        )

    def code(self) -> list[ir.Stmt]:
        """All of it, to find what it calls."""
        bodies = [each.body + each.direct_body for each in self.handlers.values()]
        bodies += [function.body for function in (*self.by_stages, self.execute)]
        return [statement for body in bodies for statement in body]


def instruction_length(isa: Isa) -> ir.Function:
    """What `builtin.length` calls."""
    where = next(iter(isa.opcodes.values())).where
    lengths = {code: opcode.length for code, opcode in isa.opcodes.items() if code < PREFIXED}
    lengths[isa.prefix] = 2
    cases = []
    for length in sorted(set(lengths.values()) - {1}):
        codes = tuple(ir.number(code, 2) for code in sorted(lengths) if lengths[code] == length)
        cases.append(ir.Case(codes, (ir.Return(where, ir.number(length)),)))
    body = ir.Switch(where, ir.Name(INT, "opcode"), tuple(cases)), ir.Return(where, ir.number(1))
    parameters = {"m": ir.MACHINE, "opcode": INT}
    return ir.Function("instruction_length", where, _SOURCE, parameters, INT, None, body=body)
