"""Refuses a value that nothing uses, since that is how a misspelt register looks."""

from collections.abc import Iterable

from gbx_codegen import flow, ir


def dead_assignments(
    code: ir.Block, used_later: Iterable[str] = ()
) -> list[ir.Assign | ir.Declare]:
    """Those to locals whose values reach nothing but other such locals."""
    heads = [flow.header(node) for node in ir.walk(code) if isinstance(node, ir.Stmt)]
    needed, pending = set(used_later), []
    for head in heads:
        if isinstance(head, ir.Assign | ir.Declare) and isinstance(head.target, ir.Name):
            pending.append((head.target.name, head))
            calls = (node for node in ir.walk([head.value]) if isinstance(node, ir.Call))
            needed |= flow.names_in(calls)
        else:
            needed |= flow.names_in([head])
    while live := [head.value for name, head in pending if name in needed]:
        pending = [(name, head) for name, head in pending if name not in needed]
        needed |= flow.names_in(live)
    return sorted((head for _, head in pending), key=lambda head: head.where.line)
