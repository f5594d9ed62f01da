"""The names of a program: labels, constants and variables."""

from collections.abc import Callable
from difflib import get_close_matches

from gbx_codegen.asm.expressions import evaluate, is_name, tokens
from gbx_codegen.asm.layout import Symbol
from gbx_codegen.asm.source import StatementError


class UnknownNameError(StatementError):
    pass


class Symbols:
    def __init__(self, reserved: frozenset[str]) -> None:
        self.labels: dict[str, Symbol] = {}
        self._reserved = reserved
        self._values: dict[str, int] = {}
        self._variables: set[str] = set()
        self._scope = ""  # The last global label, which local labels belong to.

    def label(self, name: str, symbol: Symbol) -> None:
        if "." not in name:
            self._scope = name
        name = _qualified(name, self._scope)
        self.define(name, symbol.address)
        self._values[f"bank({name})"] = symbol.bank
        self.labels[name] = symbol

    def define(self, name: str, value: int, variable: bool = False) -> None:
        if not is_name(name):
            raise StatementError(f"'{name}' is not a name; use letters, digits and underscores")
        if name.lower() in self._reserved:
            raise StatementError(f"'{name}' is a register or a condition; choose another name")
        if name in self._values and not (variable and name in self._variables):
            raise StatementError(f"'{name}' is already defined")
        self._values[name] = value
        if variable:
            self._variables.add(name)

    def now(self, text: str, address: int) -> int:
        """The value of an expression that decides the layout, and so cannot wait."""
        try:
            return self.later(text, address)()
        except UnknownNameError as error:
            raise StatementError(f"{error} Here it must be defined before use.") from None

    def later(self, text: str, address: int) -> Callable[[], int]:
        """Keep an expression, with today's scope and variables, until all labels are known."""
        scope = self._scope
        frozen = {name: self._values[name] for name in self._variables.intersection(tokens(text))}
        frozen["@"] = address

        def lookup(name: str) -> int:
            name = _qualified(name, scope)
            value = frozen.get(name, self._values.get(name))
            if value is None:
                raise UnknownNameError(f"unknown name '{name}'. {self._hint(name)}")
            return value

        return lambda: evaluate(text, lookup)

    def _hint(self, name: str) -> str:
        nearest = get_close_matches(name, self._values, n=1)
        return f"Did you mean '{nearest[0]}'?" if nearest else "Define it as a label or with equ."


def _qualified(name: str, scope: str) -> str:
    return scope + name if name.startswith(".") else name.replace("(.", f"({scope}.")
