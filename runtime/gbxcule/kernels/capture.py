"""Takes a kernel out of Python: its text, its types, and all that it names. Nothing is run."""

import ast
import builtins
import difflib
import inspect
import textwrap
from collections import ChainMap
from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cached_property, update_wrapper
from types import FunctionType
from typing import Annotated, Any, NamedTuple, NoReturn, get_args, get_origin

import numpy as np

from gbx_common.errors import GbxError
from gbx_common.kernel_order import NUMBERS, Meaning
from gbxcule.kernels import language

_LONGEST_TABLE = 1 << 20
_ABSENT = object()


class Parameter(NamedTuple):
    type: str
    shape: tuple[int, ...] | None = None  # of a row, if its annotation has one
    default: bool | int | float | None = None


class Symbol(NamedTuple):
    text: str


class Constants(NamedTuple):
    type: str
    values: tuple[float | Symbol, ...]


@dataclass
class Captured:
    """A function as plain data. Symbols and tables wait for a batch."""

    name: str
    path: str
    line: int
    text: str
    parameters: dict[str, Parameter] = field(default_factory=dict)
    returns: str = "None"
    names: dict[str, Meaning | Symbol | Constants] = field(default_factory=dict)

    def error(self, cause: str) -> GbxError:
        """At the line of its `def`."""
        lines = self.text.splitlines()
        below = next((n for n, x in enumerate(lines) if x.lstrip().startswith("def ")), 0)
        return GbxError(f"{self.path}:{self.line + below}: {cause}")


class Kernel:
    """What `@kernel` makes. The constants and functions that it names are read at its first use."""

    __name__: str

    def __init__(self, function: Callable[..., object]) -> None:
        if not isinstance(function, FunctionType):
            raise GbxError(f"@kernel goes on a function, not on {type(function).__name__}.")
        update_wrapper(self, function)
        self._function, self._source = function, _source_of(function)

    @cached_property
    def functions(self) -> list[Captured]:
        """Itself, and then those that it calls."""
        reached = [self._function]
        captured = []
        for function in reached:  # which grows meanwhile
            source = self._source if function is self._function else _source_of(function)
            captured.append(_capture(function, source, reached))
        own = captured[0]
        kinds = [each.type for each in own.parameters.values()]
        if kinds[:1] != ["Machine"] or "Machine" in kinds[1:]:
            raise own.error("a kernel's first parameter, and no other, is `m: Machine`")
        if {"Table", "FloatTable"} & {*kinds}:
            raise own.error("a table is a constant, so a kernel names it and does not take it")
        return captured

    @property
    def parameters(self) -> dict[str, Parameter]:
        """Those after the machine."""
        return dict([*self.functions[0].parameters.items()][1:])

    @property
    def returns(self) -> str:
        return self.functions[0].returns

    @cached_property
    def writes(self) -> bool:
        """Whether it may change its machine."""
        nodes = (node for each in self.functions for node in ast.walk(_definition(each)))
        stored = (x for x in nodes if isinstance(getattr(x, "ctx", None), ast.Store))
        sets_field = any("." in ast.unparse(x).partition("[")[0] for x in stored)
        return sets_field or any({"builtin": "poke"} in x.names.values() for x in self.functions)

    def error(self, cause: str) -> GbxError:
        return self.functions[0].error(cause)

    def __call__(self, *_: Any, **__: Any) -> NoReturn:
        raise GbxError(f"Python cannot call a kernel. Use `batch.run_kernel({self.__name__})`.")

    def __getstate__(self) -> dict[str, object]:
        """A copy needs no file."""
        return {"__name__": self.__name__, "functions": self.functions}

    def __repr__(self) -> str:
        return f"<kernel {self.__name__}>"


def kernel(function: Callable[..., object]) -> Kernel:
    """Mark a function that is to be compiled, and run on each machine. See docs/kernels.md."""
    return Kernel(function)


def _source_of(function: FunctionType) -> tuple[str, int]:
    code = function.__code__
    where = f"{code.co_filename}:{code.co_firstlineno}"
    if code.co_name == "<lambda>" or inspect.iscoroutinefunction(function):
        raise GbxError(f"{where}: a kernel and its functions are written with a plain `def`")
    try:
        lines, line = inspect.getsourcelines(code)
    except (OSError, SyntaxError):
        raise GbxError(
            f"{where}: Python has not kept the text of {code.co_name}(). Define it in a file or "
            "in a notebook."
        ) from None
    return "".join(lines), line


def _capture(function: FunctionType, source: tuple[str, int], reached: list[Any]) -> Captured:
    code, (text, line) = function.__code__, source
    captured = Captured(code.co_name, code.co_filename, line, text)
    node = _definition(captured)
    outer = ChainMap(_closure_of(function), function.__globals__, vars(builtins))
    _read_signature(captured, function, outer)
    locals_ = {*code.co_varnames, *code.co_cellvars}
    for part in (part for statement in node.body for part in _named_parts(statement)):
        name = ast.unparse(part)
        if isinstance(part, ast.Constant):
            captured.names[name] = Symbol(str(part.value))
        elif name.partition(".")[0] not in locals_:
            captured.names[name] = _meaning(name, outer, locals_, reached)
    return captured


def _definition(captured: Captured) -> ast.FunctionDef:
    is_nested = captured.text[:1].isspace()
    with suppress(SyntaxError):
        for node in ast.walk(ast.parse("if 1:\n" * is_nested + captured.text)):
            if isinstance(node, ast.FunctionDef) and node.name == captured.name:
                return node
    raise captured.error(f"{captured.name}() has moved since it was imported; import it again")


def _closure_of(function: FunctionType) -> dict[str, Any]:
    values = {}
    for name, cell in zip(function.__code__.co_freevars, function.__closure__ or (), strict=True):
        with suppress(ValueError):  # it has no value yet
            values[name] = cell.cell_contents
    return values


def _named_parts(node: ast.AST) -> Iterator[ast.expr]:
    """Whole dotted names, and strings that are not statements."""
    root = node
    while isinstance(root, ast.Attribute):
        root = root.value
    if isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant):
        return
    is_string = isinstance(node, ast.Constant) and isinstance(node.value, str)
    if isinstance(node, ast.expr) and (is_string or isinstance(root, ast.Name)):
        yield node
    else:
        for child in ast.iter_child_nodes(node):
            yield from _named_parts(child)


def _read_signature(captured: Captured, function: FunctionType, outer: Mapping[str, Any]) -> None:
    try:
        annotations = inspect.get_annotations(function, locals=outer, eval_str=True)
    except (NameError, AttributeError, SyntaxError, TypeError) as error:
        raise captured.error(f"a type cannot be read: {error}") from None
    for name, given in inspect.signature(function, follow_wrapped=False).parameters.items():
        if given.kind != given.POSITIONAL_OR_KEYWORD:
            raise captured.error("unsupported construct: only plain parameters are allowed")
        kind, shape = _type(captured, annotations.get(name, _ABSENT), f"'{name}'")
        default = None if given.default is given.empty else _number(given.default)
        if given.default is not given.empty and (default is None or kind not in NUMBERS):
            raise captured.error(f"only a number has a default, and that of '{name}' is none")
        captured.parameters[name] = Parameter(kind, shape, default)
    if not "".join([captured.name, *captured.parameters]).isascii():
        raise captured.error("the names of a function and its parameters must be ASCII")
    if (returns := annotations.get("return", _ABSENT)) is not None:
        captured.returns, _ = _type(captured, returns, "the result")
        if captured.returns not in NUMBERS:
            raise captured.error(f"a function returns None or one of {', '.join(NUMBERS)}")


def _type(captured: Captured, annotation: Any, what: str) -> tuple[str, tuple[int, ...] | None]:
    kind, *sizes = get_args(annotation) if get_origin(annotation) is Annotated else [annotation]
    if not any(kind is each for each in language.TYPES):
        choices = ", ".join(each.__name__ for each in language.TYPES)
        raise captured.error(f"{what} needs a type annotation, one of: {choices}")
    shape = tuple(_number(size) for size in sizes)
    is_shape = len(shape) <= 3 and all(type(size) is int and size > 0 for size in shape)
    if sizes and not (is_shape and kind.__name__ in language.DTYPES):
        raise captured.error(f"{what} must be a row with 1 to 3 sizes, as in Annotated[Ints, 4]")
    return kind.__name__, tuple(map(int, sizes)) or None


def _meaning(
    name: str, outer: Mapping[str, Any], locals_: set[str], reached: list[Any]
) -> Meaning | Symbol | Constants:
    root, *attributes = name.split(".")
    value = outer.get(root, _ABSENT)
    for attribute in attributes:
        value = _ABSENT if value is _ABSENT else getattr(value, attribute, _ABSENT)
    if value is _ABSENT:
        close = difflib.get_close_matches(name, [*sorted(locals_), *outer], n=1)
        advice = f"; did you mean '{close[0]}'?" if close and not attributes else ""
        if name in (each.__name__ for each in language.FUNCTIONS):
            advice = "; import it from gbxcule.kernels"
        return {"problem": f"unknown name '{name}'{advice}"}
    if any(value is each for each in language.FUNCTIONS):
        return {"builtin": value.__name__}
    if isinstance(value, Kernel):
        value = vars(value).get("_function")
    if isinstance(value, FunctionType) and value.__annotations__:
        if value not in reached:
            reached.append(value)
        return {"function": reached.index(value)}
    if isinstance(value, FunctionType):
        return {"problem": f"{name}() needs type annotations, if a kernel is to call it"}
    if isinstance(value, str):
        return Symbol(value)
    if (number := _number(value)) is not None:
        return {"number": number}
    shown = textwrap.shorten(type(value).__name__, 40)
    return _table(value) or {
        "problem": f"a kernel cannot use '{name}', a {shown}. It takes numbers, symbols, flat "
        "lists of them, and functions in its own language"
    }


def _number(value: object) -> bool | int | float | None:
    plain = value.item() if isinstance(value, np.generic) else value
    return next((kind(plain) for kind in (bool, int, float) if isinstance(plain, kind)), None)


def _table(value: object) -> Constants | None:
    is_flat = isinstance(value, np.ndarray) and value.ndim == 1
    if not isinstance(value, tuple | list | bytes | range | np.ndarray):
        return None
    if (isinstance(value, np.ndarray) and not is_flat) or len(value) > _LONGEST_TABLE:
        return None
    items = [Symbol(each) if isinstance(each, str) else _number(each) for each in value]
    values = tuple(each for each in items if each is not None)
    if len(values) < len(items):
        return None
    if any(isinstance(each, float) for each in values):
        return Constants("FloatTable", values)
    fits = all(isinstance(each, Symbol) or -(1 << 31) <= each < 1 << 31 for each in values)
    return Constants("Table", values) if fits else None
