"""What the runtime tells the compiler about a user's kernels. It travels as JSON."""

from typing import TypedDict

# For each type of row: the spec's type of its buffer, and what an element is read as.
ROWS = {
    "Bytes": ("Bytes", "int"),
    "Ints": ("Ints", "int"),
    "Longs": ("Longs", "u64"),
    "Words": ("Words", "u64"),
    "Floats": ("Floats", "float"),
    "Doubles": ("Doubles", "float"),
    "Screen": ("Bytes", "int"),
    "Table": ("Doubles", "int"),
    "FloatTable": ("Doubles", "float"),
}
READ_ONLY_ROWS = ("Screen", "Table", "FloatTable")
NUMBERS = ("bool", "int", "u64", "float")
# Of all loops together, in one call. Each machine's count has a cache line to itself.
MOST_ROUNDS, ROUNDS_APART = 1 << 24, 16
# Up to here, a machine goes on whatever mistakes the others make.
UNWATCHED_ROUNDS = 1 << 18
# What the compiler writes: each target's source, each kernel's parameters, and their options.
MODULE = "module.json"


class Meaning(TypedDict, total=False):
    """Of a name from outside a function. It has one of these."""

    number: bool | int | float
    function: int  # its place among the functions
    builtin: str
    table: tuple[str, int, int]  # its type, and its start and length among all tables' numbers
    problem: str  # why it cannot be used


class Function(TypedDict):
    name: str
    path: str
    line: int
    text: str
    parameters: dict[str, str]
    returns: str
    names: dict[str, Meaning]  # by the text of a name, of a dotted name, or of a string


class Order(TypedDict):
    functions: list[Function]
    kernels: list[int]  # their places among the functions
