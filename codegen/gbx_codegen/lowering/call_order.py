"""Refuses code whose result would depend on the order in which a target makes its calls."""

from functools import cache

from gbx_codegen import flow, ir
from gbx_codegen.diagnostics import SpecError

_CHANGING_BUILTINS = ("store_cpu", "reload_cpu", "execute")


def check_call_order(functions: dict[str, ir.Function], code: ir.Block) -> None:
    """One expression may hold one call that changes state, or several behind `and` and `or`."""

    @cache
    def changes_state(name: str) -> bool:
        if name not in functions:
            return name in _CHANGING_BUILTINS
        body = functions[name].body
        stores = (node.target for node in ir.walk(body) if isinstance(node, ir.Assign))
        is_direct = any(not isinstance(target, ir.Name) for target in stores)
        return is_direct or any(map(changes_state, flow.calls_in(body)))

    def calls_of(node: ir.Expr | ir.Stmt, statement: ir.Stmt) -> list[ir.Call]:
        parts = [part for value in vars(node).values() for part in _expressions(value)]
        groups = [calls for part in parts if (calls := calls_of(part, statement))]
        found = [call for calls in groups for call in calls]
        in_order = isinstance(node, ir.Select) or getattr(node, "op", None) in ("and", "or")
        # A chained comparison and `+=` use one of their operands twice.
        if (len(groups) > 1 and not in_order) or len(set(map(id, found))) < len(found):
            cause = f"{found[-1].function}() changes state, so give it a statement of its own"
            raise SpecError(statement.where, f"unsupported construct: {cause}")
        if isinstance(node, ir.Call) and changes_state(node.function):
            found.append(node)
        return found

    for node in ir.walk(code):
        if isinstance(node, ir.Stmt):
            calls_of(node, node)


def _expressions(value: object) -> list[ir.Expr]:
    values = value if isinstance(value, tuple) else (value,)
    return [part for part in values if isinstance(part, ir.Expr)]
