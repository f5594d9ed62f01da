"""An instruction's reads and writes, narrowed to the areas of memory that the profile saw.

A guard leaves for the interpreter before the instruction has done anything, so a wrong profile
costs only time.
"""

from functools import partial, reduce

from gbx_codegen import ir
from gbx_codegen.analysing import folding
from gbx_codegen.analysing.knowledge import Bounds, split_sum
from gbx_codegen.interpreting.handlers import bus_call, is_port
from gbx_codegen.ir import BOOL, INT, Block, Expr
from gbx_codegen.lowering.instructions import Transfer
from gbx_codegen.translating.machine import ADDRESSES, Machine
from gbx_codegen.translating.paths import LEAVE, Guard, Path, Span
from gbx_codegen.translating.sites import Site

_MOST_AREAS = 4
_WIDEST_GUARD = 48  # bytes that one test of a pointer may cover


class Access:
    """Making one adds its guard to the path."""

    def __init__(
        self, machine: Machine, site: Site, transfer: Transfer, names: dict[str, Expr], path: Path
    ) -> None:
        self._spec, self._transfer, self._where = machine.spec, transfer, path.where
        self.local = ir.Name(INT, transfer.data.text)  # that a read goes to
        specialiser, pointed, seen = machine.specialiser, transfer.address.value, 0
        pointer = split_sum(pointed)[0]
        if isinstance(pointer, ir.Member) and pointer.name in machine.pointers:
            path.fix_register(pointer.name)
            seen = site.sample.areas_of(machine.pointers.index(pointer.name))
        self.address = specialiser.fold(ir.masked(pointed, ADDRESSES - 1), names, path.known)
        low, high = specialiser.folder.bounds(self.address, path.known)
        possible = [area for area in machine.areas if area[0] <= high and low <= area[1]]
        # It is in one of these.
        self._areas = [area for area in possible if seen >> machine.areas.index(area) & 1]
        unwrapped = _unwrapped(self.address)
        if not specialiser.is_fixed(unwrapped) or _unwrapped(unwrapped) != unwrapped:
            self.address = unwrapped = path.fix("address", self.address)
        if not 0 < len(self._areas) < min(len(possible), _MOST_AREAS + 1):
            self._areas = [(low, high)]
        elif len(self._areas) == 1:
            self.address = unwrapped
            _guard_pointer(unwrapped, self._areas[0], site, path)
        else:
            if unwrapped != self.address:
                self.address = path.fix("address", self.address)
            tests = (_within(self.address, area) for area in self._areas)
            path.require(reduce(partial(folding.logic, "or"), tests), LEAVE, site.address)

    def reading(self, is_new: bool) -> Block:
        where, calls = self._where, self._calls("read")
        if len(calls) == 1 and is_new:
            return (ir.Declare(where, self.local, calls[0]),)
        arms = self._by_area([ir.Assign(where, self.local, call) for call in calls])
        return (*[ir.Declare(where, self.local, ir.number(0))] * is_new, *arms)

    def writing(self) -> Block:
        calls = self._calls("write", self._transfer.data.value)
        return self._by_area([ir.Evaluate(self._where, call) for call in calls])

    def _calls(self, kind: str, *data: Expr) -> list[Expr]:
        ports = (is_port(self._spec, low) for low, _ in self._areas)
        return [bus_call(kind, "any", self._transfer, self.address, each, *data) for each in ports]

    def _by_area(self, arms: list[ir.Stmt]) -> Block:
        chain: Block = ()
        for area, arm in zip(self._areas, arms, strict=True):
            chain = (ir.If(self._where, _within(self.address, area), (arm,), chain),)
        return chain if len(arms) > 1 else (arms[0],)


def _unwrapped(address: Expr) -> Expr:
    match address:
        case ir.Binary(op="&", left=inner, right=ir.Const(value=mask)) if mask == ADDRESSES - 1:
            return inner
    return address


def _within(value: Expr, area: Bounds) -> Expr:
    low, high = map(folding.constant, area)
    return folding.logic(
        "and", ir.Binary(BOOL, ">=", value, low), ir.Binary(BOOL, "<=", value, high)
    )


def _guard_pointer(address: Expr, area: Bounds, site: Site, path: Path) -> None:
    """One guard serves all accesses near a pointer, such as those to the stack."""
    base, offset = split_sum(address)
    key = base.name if isinstance(base, ir.Name) else ""
    earlier, span = path.checked_pointers.get(key, (None, Span(offset, offset)))
    if earlier != area or max(span.last, offset) - min(span.first, offset) > _WIDEST_GUARD:
        span = Span(offset, offset)

        def failed() -> Expr:
            return folding.negation(_within(base, (area[0] - span.first, area[1] - span.last)))

        path.out.append(Guard(path.where, failed, path.exit(LEAVE, site.address)))
        if key:
            path.checked_pointers[key] = area, span
    span.include(offset)
    path.known.assume(_within(address, area))
