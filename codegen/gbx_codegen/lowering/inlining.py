"""Decides which functions are copied into their callers, where the spec does not say."""

from collections import Counter
from functools import cache

from gbx_codegen import flow, ir

_LARGE = 1200  # nodes, with all that is inlined into it


def mark_inlined(functions: dict[str, ir.Function]) -> None:
    """All but those that are large and have several callers: a target's compiler judges those."""
    callers = Counter(name for each in functions.values() for name in flow.calls_in(each.body))

    @cache
    def size_in_caller(name: str) -> int:
        function = functions[name]
        callees = (callee for callee in flow.calls_in(function.body) if callee in functions)
        size = sum(1 for _ in ir.walk(function.body)) + sum(map(size_in_caller, callees))
        if function.mark is None and (size < _LARGE or callers[name] <= 1):
            function.mark = "inline"
        return size if function.mark == "inline" else 0

    for name in functions:
        size_in_caller(name)
