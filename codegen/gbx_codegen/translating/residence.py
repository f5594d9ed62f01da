"""Where the host keeps each register while a region runs. Every region is a function there.

The hot registers and the clock are its arguments. The game's others are fetched where a region
first needs them and put back on its ways out, so a flag that nothing reads is never worked out.
"""

from dataclasses import replace

from gbx_codegen import ir, roles
from gbx_codegen.analysing.properties import Analysis, Names, surely_set
from gbx_codegen.ir import Block, Stmt
from gbx_codegen.reading.abi import Abi
from gbx_codegen.translating.paths import is_exit


def passed_registers(abi: Abi) -> list[str]:
    return [*abi.hot_registers, roles.NOW]


def fetched_registers(abi: Abi) -> list[str]:
    others = (name for name, field in abi.registers.items() if not field.scratch)
    return [name for name in others if name not in (roles.PC, *abi.hot_registers)]


def with_fetches(
    body: Block, analysis: Analysis, at_hand: Names = frozenset(), changed: Names = frozenset()
) -> Block:
    abi, result = analysis.abi, list[Stmt]()
    homes = {name: ir.homes_of(abi.registers[name]) for name in fetched_registers(abi)}
    fetched = frozenset(homes)
    for statement in body:
        where = statement.where
        if is_exit(statement):
            result += [ir.Assign(where, *reversed(homes[name])) for name in sorted(changed)]
        side = statement if isinstance(statement, ir.If) and _leaves(statement) else None
        found = analysis.of([side.condition if side else statement])
        # One that is set only sometimes has to go back as it was.
        needed = found.held_reads | found.held_writes - surely_set(statement)
        for name in sorted(needed & fetched - at_hand):
            result.append(ir.Assign(where, *homes[name]))
        at_hand |= needed | found.held_writes
        changed |= found.held_writes & fetched
        if side:
            statement = replace(side, body=with_fetches(side.body, analysis, at_hand, changed))
        result.append(statement)
    return tuple(result)


def _leaves(branch: ir.If) -> bool:
    return bool(branch.body) and is_exit(branch.body[-1]) and not branch.otherwise
