"""What is known of locals, registers and fields at one point in some code."""

from dataclasses import dataclass, field

from gbx_codegen import ir
from gbx_codegen.analysing.properties import Properties
from gbx_codegen.ir import BOOL, INT, Expr

Bounds = tuple[int, int]  # both included
Place = tuple[str, str]  # local, held or stored, and a name

ANY_INT: Bounds = (-(1 << 31), (1 << 31) - 1)
TYPE_BOUNDS = {"bool": (0, 1), "u8": (0, 0xFF), "u16": (0, 0xFFFF)}
OPPOSITES = {"<": ">=", "<=": ">", ">": "<=", ">=": "<", "==": "!=", "!=": "=="}
_MIRRORED = {"<": ">", "<=": ">=", ">": "<", ">=": "<=", "==": "==", "!=": "!="}


def place_of(value: Expr) -> Place | None:
    match value:
        case ir.Name():
            return "local", value.name
        case ir.Member() if value.owner.type == ir.CPU:
            return "held", value.name
        case ir.Stored(index=None):
            return "stored", value.field.name
    return None


def split_sum(value: Expr) -> tuple[Expr, int]:
    """As something plus a constant."""
    match value:
        case ir.Binary(ir.INT, "+", left, ir.Const(value=constant)):
            return left, int(constant)
        case ir.Binary(ir.INT, "-", left, ir.Const(value=constant)):
            return left, -int(constant)
    return value, 0


@dataclass
class Knowledge:
    """A value here never changes: it is a constant, or built on a local that is set only once."""

    values: dict[Place, Expr] = field(default_factory=dict)
    bounds: dict[str, Bounds] = field(default_factory=dict)  # of locals
    unsaved: frozenset[str] = frozenset()  # registers whose values have not been assigned yet

    def copy(self) -> "Knowledge":
        return Knowledge(dict(self.values), dict(self.bounds), self.unsaved)

    def become(self, other: "Knowledge") -> None:
        self.values, self.bounds, self.unsaved = other.values, other.bounds, other.unsaved

    def forget(self, changes: Properties) -> None:
        for name in changes.held_writes:
            self.values.pop(("held", name), None)
        for name in changes.stored_writes:
            self.values.pop(("stored", name), None)

    def keep_common(self, first: "Knowledge", second: "Knowledge") -> None:
        """Become what holds after either of two branches."""
        self.values = {
            place: value
            for place, value in first.values.items()
            if (other := second.values.get(place)) is value or other == value
        }
        self.bounds = {
            name: (min(low, theirs[0]), max(high, theirs[1]))
            for name, (low, high) in first.bounds.items()
            if (theirs := second.bounds.get(name))
        }
        self.unsaved = first.unsaved & second.unsaved

    def assuming(self, condition: Expr, holds: bool = True) -> "Knowledge":
        copy = self.copy()
        copy.assume(condition, holds)
        return copy

    def assume(self, condition: Expr, holds: bool = True) -> None:
        match condition:
            case ir.Unary(op="not", operand=inner):
                self.assume(inner, not holds)
            case ir.Call(function="likely", arguments=(inner,)):
                self.assume(inner, holds)
            case ir.Binary(op="and" | "or" as op) if holds == (op == "and"):
                self.assume(condition.left, holds)
                self.assume(condition.right, holds)
            case ir.Binary(op=op, left=left, right=right) if op in OPPOSITES and left.type == INT:
                op = op if holds else OPPOSITES[op]
                if isinstance(right, ir.Const):
                    self._compare(left, op, int(right.value))
                elif isinstance(left, ir.Const):
                    self._compare(right, _MIRRORED[op], int(left.value))
            case _ if place := place_of(condition):
                self.values[place] = ir.Const(BOOL, holds)

    def _compare(self, value: Expr, op: str, constant: int) -> None:
        base, offset = split_sum(value)
        constant -= offset
        if op == "==" and (place := place_of(base)) and place[0] == "stored":
            self.values[place] = ir.number(constant)
        elif isinstance(base, ir.Name) and op != "!=":
            low, high = self.bounds.get(base.name, ANY_INT)
            if op in ("<", "<=", "=="):
                high = min(high, constant - (op == "<"))
            if op in (">", ">=", "=="):
                low = max(low, constant + (op == ">"))
            self.bounds[base.name] = low, high
