"""One way through a region, as far as it has been written, and the ways out of it."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace

from gbx_codegen import flow, ir, roles
from gbx_codegen.analysing import folding
from gbx_codegen.analysing.knowledge import Bounds, Knowledge
from gbx_codegen.analysing.specialiser import Specialiser, save
from gbx_codegen.diagnostics import Where
from gbx_codegen.ir import BOOL, INT, THE_CPU, Block, Expr, Stmt
from gbx_codegen.translating.polls import Poll

# Each target defines these ways to end a region.
GO_TO = "GO_TO"  # another region, by its number
REPEAT = "REPEAT"  # this one
LOOK_UP = "LOOK_UP"  # whichever starts at PC
LEAVE = "LEAVE"  # for the interpreter
LEAVE_NEAR_LIMIT = "LEAVE_NEAR_LIMIT"
_WAYS_OUT = (GO_TO, REPEAT, LOOK_UP, LEAVE, LEAVE_NEAR_LIMIT)


@dataclass
class Span:
    """The offsets from a value that a guard answers for. Later code may add to them."""

    first: int
    last: int

    def include(self, offset: int) -> None:
        self.first, self.last = min(self.first, offset), max(self.last, offset)


class Guard(Stmt):
    """An `if` whose condition is settled only when the whole region has been written."""

    failed: Callable[[], Expr]
    body: Block


@dataclass
class Path:
    specialiser: Specialiser
    known: Knowledge
    where: Where
    out: list[Stmt] = field(default_factory=list)
    # The starts of the instructions that the last test of the limit covers, if it still holds.
    checked_time: Span | None = None
    # By local: the area that it was found to point into, and the offsets that were tested.
    checked_pointers: dict[str, tuple[Bounds, Span]] = field(default_factory=dict)
    poll: Poll | None = None  # while it has kept to a round of one, from that round's start

    def branch(self, condition: Expr, holds: bool = True) -> "Path":
        known, pointers = self.known.assuming(condition, holds), dict(self.checked_pointers)
        return Path(self.specialiser, known, self.where, [], self.checked_time, pointers, self.poll)

    def register(self, name: str) -> Expr:
        return self.specialiser.fold(ir.Member(INT, THE_CPU, name), {}, self.known)

    def defer(self, name: str, value: Expr) -> None:
        """Give a register a fixed value, to be assigned only if something needs it."""
        self.known.values["held", name] = value
        self.known.unsaved |= {name}

    def fix(self, name: str, value: Expr) -> ir.Name:
        """A new local that keeps this value for good."""
        declared = self.specialiser.fix(name, value, self.known, self.where)
        self.out.append(declared)
        return declared.target

    def fix_register(self, name: str) -> Expr:
        """Its present value under a name, from which later values are offsets."""
        if ("held", name) not in self.known.values:
            self.known.values["held", name] = self.fix(name, ir.Member(INT, THE_CPU, name))
        return self.known.values["held", name]

    def exit(self, way: str, address: int | None = None, region: int | None = None) -> Block:
        """Statements that end the region. A region needs no PC, since it knows where it is."""
        leaving = replace(self, known=self.known.copy())
        if address is not None:
            leaving.defer(roles.PC, folding.constant(address))
        saved = [roles.PRIOR, roles.NOW, *[roles.PC] * (region is None)]
        call = ir.Call(ir.VOID, way, () if region is None else (ir.number(region),))
        return (*save(leaving.known, self.where, saved), ir.Evaluate(self.where, call))

    def require(self, condition: Expr, way: str, address: int | None = None) -> None:
        """Go on only if it holds."""
        if condition != folding.TRUE:
            failed = unlikely(folding.negation(condition))
            self.out.append(ir.If(self.where, failed, self.exit(way, address)))
            self.known.assume(condition)


def is_exit(statement: Stmt) -> bool:
    match statement:
        case ir.Evaluate(value=ir.Call(function=way)):
            return way in _WAYS_OUT
    return False


def unlikely(condition: Expr) -> Expr:
    return ir.Call(BOOL, "unlikely", (condition,))


def settled(body: list[Stmt] | Block) -> Block:
    """With each guard turned into its `if`."""
    result: list[Stmt] = []
    for statement in body:
        if isinstance(statement, Guard):
            statement = ir.If(statement.where, unlikely(statement.failed()), statement.body)
        elif isinstance(statement, ir.If):
            statement = flow.with_blocks(statement, [*map(settled, flow.blocks_of(statement))])
        elif result and (merged := _declared_with(result[-1], statement)):
            result.pop()
            statement = merged
        result.append(statement)
    return tuple(result)


def _declared_with(first: Stmt, second: Stmt) -> Stmt | None:
    """A load's target starts as the register's old value, which is noise to a reader."""
    match first, second:
        case ir.Declare(_, local, old), ir.Assign(where, target, value) if local == target:
            if flow.is_harmless([old]) and local.name not in flow.names_in([value]):
                return ir.Declare(where, local, value)
    return None
