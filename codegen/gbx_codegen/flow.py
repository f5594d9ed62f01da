"""The shape of lowered code: its blocks, locals and calls."""

from collections.abc import Iterable
from dataclasses import replace

from gbx_codegen import ir
from gbx_codegen.diagnostics import SpecError
from gbx_codegen.ir import Block, Stmt


def blocks_of(statement: Stmt) -> list[Block]:
    match statement:
        case ir.If(body=body, otherwise=otherwise):
            return [body, otherwise]
        case ir.While(body=body) | ir.For(body=body):
            return [body]
        case ir.Switch(cases=cases):
            return [case.body for case in cases]
    return []


def with_blocks(statement: Stmt, blocks: list[Block]) -> Stmt:
    match statement:
        case ir.If():
            return replace(statement, body=blocks[0], otherwise=blocks[1])
        case ir.While() | ir.For():
            return replace(statement, body=blocks[0])
        case ir.Switch(cases=cases):
            pairs = zip(cases, blocks, strict=True)
            return replace(statement, cases=tuple(replace(c, body=body) for c, body in pairs))
    return statement


def header(statement: Stmt) -> Stmt:
    """Without the blocks inside it."""
    return with_blocks(statement, [() for _ in blocks_of(statement)])


def headers(code: Block) -> list[Stmt]:
    """Of every statement, however deep."""
    return [header(statement) for statement in ir.every(Stmt, code)]


def takes_cpu(call: ir.Call) -> bool:
    return any(argument.type == ir.CPU for argument in call.arguments)


def parameter_of(function: ir.Function, kind: ir.Type) -> ir.Name | None:
    """Its first of that type."""
    names = (name for name, given in function.parameters.items() if given == kind)
    return next((ir.Name(kind, name) for name in names), None)


def local_assigned(statement: Stmt) -> str | None:
    match statement:
        case ir.Assign(target=ir.Name(name=name)) | ir.Declare(target=ir.Name(name=name)):
            return name
    return None


def names_in(nodes: Iterable[ir.Node]) -> set[str]:
    return {node.name for node in ir.every(ir.Name, nodes)}


def assigned_in(nodes: Iterable[ir.Node]) -> dict[str, ir.Name]:
    targets = (node.target for node in ir.every(ir.Assign, nodes))
    return {target.name: target for target in targets if isinstance(target, ir.Name)}


def declared_in(nodes: Iterable[ir.Node]) -> set[str]:
    return {node.target.name for node in ir.every(ir.Declare, nodes)}


def declare_locals(body: Block, given: Iterable[str]) -> Block:
    """Declare each new local at its first assignment if that reaches every use, else at the top."""
    pending = assigned_in(body)
    for name in declared_in(body).union(given):
        pending.pop(name, None)
    hoisted: set[str] = set()
    declared = _declare(body, set(pending), hoisted)
    if hoisted:  # one branch may have declared a local that another needs at the top
        declared = _declare(body, set(pending) - hoisted, set())
    return (*(_declare_empty(body[0], pending[name]) for name in sorted(hoisted)), *declared)


def _declare_empty(first: Stmt, local: ir.Name) -> Stmt:
    if local.type.members or local.type in (ir.CPU, ir.MACHINE):
        raise SpecError(first.where, f"give '{local.name}' a value before any branch or loop")
    return ir.Declare(first.where, local, ir.Const(local.type, 0))


def _declare(block: Block, names: set[str], hoisted: set[str]) -> Block:
    """`names` are used nowhere outside this block."""
    if not names:
        return block
    uses = [names & names_in([statement]) for statement in block]
    result: list[Stmt] = []
    seen: set[str] = set()
    for place, statement in enumerate(block):
        new = uses[place] - seen
        seen |= new
        if isinstance(statement, ir.Assign) and isinstance(statement.target, ir.Name):
            if statement.target.name in new - names_in([statement.value]):
                new.remove(statement.target.name)
                statement = ir.Declare(statement.where, statement.target, statement.value)
        elif blocks := blocks_of(statement):
            inner = new.difference(names_in([header(statement)]), *uses[place + 1 :])
            new -= inner
            statement = with_blocks(statement, [_declare(b, inner, hoisted) for b in blocks])
        hoisted |= new
        result.append(statement)
    return tuple(result)


def set_in_branches(body: Block) -> set[str]:
    """The locals that a branch may change for the code after it."""
    names: set[str] = set()
    for branch in ir.walk(body):
        if isinstance(branch, ir.If | ir.Switch):
            names |= assigned_in([branch]).keys() - declared_in([branch])
    return names


def is_harmless(values: Iterable[ir.Expr]) -> bool:
    """These change nothing and read nothing that may not be there, so they need no branch."""
    return not any(
        isinstance(node, ir.Element)
        or (isinstance(node, ir.Call) and node.function not in ("lesser", "greater"))
        or (isinstance(node, ir.Stored) and node.field.open_ended)
        for node in ir.walk(values)
    )


def always_returns(block: Block) -> bool:
    match block[-1] if block else None:
        case ir.Return():
            return True
        case ir.If(body=body, otherwise=otherwise):
            return always_returns(body) and always_returns(otherwise)
        case ir.Switch(cases=cases):
            return not cases[-1].values and all(always_returns(case.body) for case in cases)
    return False


def calls_in(nodes: Iterable[ir.Node]) -> list[str]:
    return [node.function for node in ir.every(ir.Call, nodes)]


def reachable(functions: dict[str, ir.Function], roots: Iterable[str]) -> list[ir.Function]:
    """The functions that these call, however deeply, in the order of the spec."""
    found: set[str] = set()

    def visit(name: str, callers: tuple[str, ...]) -> None:
        if name in callers:
            cycle = " -> ".join([*callers[callers.index(name) :], name])
            raise SpecError(functions[name].where, f"unsupported construct: recursion, {cycle}")
        if name in functions and name not in found:
            for callee in sorted(set(calls_in(functions[name].body))):
                visit(callee, (*callers, name))
            found.add(name)

    for root in roots:
        visit(root, ())
    return [function for name, function in functions.items() if name in found]
