"""Answers `builtin.does`, by running the instruction beside the effect that is claimed for it."""

import random
from collections.abc import Mapping
from dataclasses import replace
from functools import cache

from gbx_codegen import flow, ir, roles
from gbx_codegen.analysing.knowledge import TYPE_BOUNDS, Knowledge
from gbx_codegen.analysing.specialiser import Specialiser
from gbx_codegen.ir import INT, THE_CPU, THE_MACHINE, Block, Expr
from gbx_codegen.lowering.instructions import CODE, Instruction, lower_effect
from gbx_codegen.lowering.program import Program

# A claim's names for the fetched value, and for the first read's address and byte.
_FETCHED, _ADDRESS, _READ = "n", "address", "x"
_EDGES = (0x0000, 0x0101, 0xFFFF, 0x1010, 0x0100, 0x0001, 0x8080)
_RANDOM_TRIALS = 9


def settle_claims(program: Program, instructions: Mapping[int, Instruction]) -> Program:
    specialiser = Specialiser(program.abi, program.functions, {})

    def settle(node: ir.Node) -> ir.Node:
        if not isinstance(node, ir.Claim):
            return node
        return ir.Const(ir.BOOL, _holds(node, instructions[node.opcode], program, specialiser))

    functions = {
        name: replace(function, body=tuple(ir.transformed(s, settle) for s in function.body))
        if ir.every(ir.Claim, function.body)
        else function
        for name, function in program.functions.items()
    }
    return replace(program, functions=functions)


def _holds(claim: ir.Claim, item: Instruction, program: Program, specialiser: Specialiser) -> bool:
    """Flags that the claim does not set are free, unless they follow from their old values."""
    claimed = lower_effect(program, claim.effect, claim.where, [_FETCHED, _READ])
    actual = _stages(item)
    found = specialiser.analysis.of(actual)
    if item.writes or len(item.reads) > 1 or roles.DISTURB in found.calls:
        return False
    registers = {n: f for n, f in program.abi.registers.items() if f.type in TYPE_BOUNDS}
    flags = {name for name, field in registers.items() if field.type == "bool"}
    free = flags - specialiser.analysis.of(claimed).held_writes
    if free & found.held_reads & found.held_writes:
        return False
    compared = [("held", name) for name in registers.keys() - (free & found.held_writes)]
    for numbers in _trials(len(registers) + 2):
        *held, fetched, byte = numbers
        fetched &= (1 << 8 * sum(each.size for each in item.opcode.immediates)) - 1
        inputs = {_FETCHED: fetched, _READ: byte & 0xFF}
        inputs[CODE.name] = fetched << 8 | item.opcode.code & 0xFF
        start = Knowledge()
        for (name, field), value in zip(registers.items(), held, strict=True):
            start.values["held", name] = ir.Const(ir.type_of(field), value & field.high)
        first, second = (_outcome(code, inputs, start, specialiser) for code in (claimed, actual))
        if any(first.get(p) is None or first.get(p) != second.get(p) for p in compared):
            return False
        if first.get(("local", _ADDRESS)) != second.get(("local", _ADDRESS)):
            return False
    return True


@cache
def _trials(size: int) -> list[list[int]]:
    chance = random.Random(0)
    drawn = [[chance.getrandbits(16) for _ in range(size)] for _ in range(_RANDOM_TRIALS)]
    return [[edge] * size for edge in _EDGES] + drawn


def _stages(item: Instruction) -> Block:
    where = item.opcode.where
    rest: list[ir.Stmt] = []
    for read in item.reads:
        rest.append(ir.Assign(where, ir.Name(INT, _ADDRESS), read.address.value))
        rest.append(ir.Assign(where, read.data.value, ir.Name(INT, "byte_read")))
    body = (*rest, *item.changes)
    return (
        *item.operands,
        *([ir.If(where, item.condition.value, body)] if item.condition else body),
    )


def _outcome(
    code: Block, inputs: Mapping[str, int], start: Knowledge, specialiser: Specialiser
) -> dict[tuple[str, str], float]:
    names: dict[str, Expr] = {THE_CPU.name: THE_CPU, THE_MACHINE.name: THE_MACHINE}
    known, assigned = start.copy(), flow.assigned_in(code)
    for name, value in {**inputs, "byte_read": inputs[_READ]}.items():
        known.values["local", name] = ir.number(value)
    specialiser.run(code, names, frozenset(assigned), known)
    return {place: v.value for place, v in known.values.items() if isinstance(v, ir.Const)}
