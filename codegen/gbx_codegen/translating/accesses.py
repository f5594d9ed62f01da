"""An instruction's reads and writes, narrowed to the areas of memory that the profile saw.

A guard leaves for the interpreter before the instruction has done anything, so a wrong profile
costs only time.
"""

from dataclasses import dataclass
from functools import reduce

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


@dataclass(frozen=True)
class Access:
    transfer: Transfer
    address: Expr
    areas: list[Bounds]  # it is in one of these


def guard_access(
    machine: Machine, site: Site, transfer: Transfer, names: dict[str, Expr], path: Path
) -> Access:
    specialiser, seen = machine.specialiser, 0
    pointer = split_sum(transfer.address.value)[0]
    if isinstance(pointer, ir.Member) and pointer.name in machine.pointers:
        path.fix_register(pointer.name)
        seen = site.sample.areas_of(machine.pointers.index(pointer.name))
    address = specialiser.fold(ir.masked(transfer.address.value, ADDRESSES - 1), names, path.known)
    low, high = specialiser.folder.bounds(address, path.known)
    possible = [area for area in machine.areas if area[0] <= high and low <= area[1]]
    likely = [area for area in possible if seen >> machine.areas.index(area) & 1]
    is_narrowed = 0 < len(likely) < min(len(possible), _MOST_AREAS + 1)
    unwrapped = _unwrapped(address)
    if not specialiser.is_fixed(unwrapped) or _unwrapped(unwrapped) != unwrapped:
        address = unwrapped = path.fix("address", address)
    if not is_narrowed:
        return Access(transfer, address, [(low, high)])
    if len(likely) == 1:
        _guard_pointer(unwrapped, likely[0], site, path)
        return Access(transfer, unwrapped, likely)
    if unwrapped != address:
        address = path.fix("address", address)
    tests = (_within(address, area) for area in likely)
    path.require(reduce(lambda a, b: folding.logic("or", a, b), tests), LEAVE, site.address)
    return Access(transfer, address, likely)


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


def make_read(machine: Machine, access: Access, target: ir.Name, is_new: bool, path: Path) -> Block:
    where, calls = path.where, _calls(machine, "read", access)
    if len(calls) == 1 and is_new:
        return (ir.Declare(where, target, calls[0]),)
    arms = [ir.Assign(where, target, call) for call in calls]
    return (*[ir.Declare(where, target, ir.number(0))] * is_new, *_by_area(access, arms))


def make_write(machine: Machine, access: Access, path: Path) -> Block:
    calls = _calls(machine, "write", access, access.transfer.data.value)
    return _by_area(access, [ir.Evaluate(path.where, call) for call in calls])


def _calls(machine: Machine, kind: str, access: Access, *data: Expr) -> list[Expr]:
    return [
        bus_call(kind, "any", access.transfer, access.address, is_port(machine.spec, low), *data)
        for low, _ in access.areas
    ]


def _by_area(access: Access, arms: list[ir.Assign] | list[ir.Evaluate]) -> Block:
    if len(arms) == 1:
        return (arms[0],)
    chain: Block = ()
    for area, arm in zip(access.areas, arms, strict=True):
        chain = (ir.If(arm.where, _within(access.address, area), (arm,), chain),)
    return chain


def local_read_by(access: Access) -> ir.Name:
    return ir.Name(INT, access.transfer.data.text)
