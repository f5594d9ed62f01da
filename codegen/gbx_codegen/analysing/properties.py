"""What code reads, writes and may do, worked out once and through calls."""

from collections.abc import Iterable, Mapping, Sequence
from operator import or_
from typing import NamedTuple

from gbx_codegen import ir, roles
from gbx_codegen.reading.abi import Abi

Names = frozenset[str]
_NONE: Names = frozenset()


class Properties(NamedTuple):
    """A register is *held* when it is reached through `cpu`, and any field *stored* through `m`."""

    held_reads: Names = _NONE
    held_writes: Names = _NONE
    stored_reads: Names = _NONE
    stored_writes: Names = _NONE
    writes_buffers: bool = False
    calls: Names = _NONE  # functions and built-ins, however deeply

    def __or__(self, other: "Properties") -> "Properties":
        return Properties(*map(or_, self, other))

    @property
    def reads(self) -> Names:
        return self.held_reads | self.stored_reads

    @property
    def writes(self) -> Names:
        return self.held_writes | self.stored_writes

    @property
    def has_effects(self) -> bool:
        return bool(self.writes) or self.writes_buffers

    @property
    def jumps(self) -> bool:
        return roles.PC in self.writes

    @property
    def moves_limit(self) -> bool:
        return roles.LIMIT in self.writes

    @property
    def steers(self) -> bool:
        """What runs after it, or when, cannot be planned for."""
        return bool(self.writes & {roles.PC, roles.LIMIT, roles.WINDOW_END, *roles.CLOCK})

    @property
    def touches_bus(self) -> bool:
        return any(roles.bus_function(kind, "any") in self.calls for kind in ("read", "write"))


class Analysis:
    """Of these functions. Each must be final before anything that calls it is asked about."""

    def __init__(self, abi: Abi, functions: Mapping[str, ir.Function]) -> None:
        self.abi, self.functions = abi, functions
        registers = frozenset(abi.registers)
        others = frozenset(abi.fields) - registers
        loading = Properties(held_writes=registers, stored_reads=registers)
        self._known = {
            "load_cpu": Properties(stored_reads=registers),
            "reload_cpu": loading,
            "store_cpu": Properties(held_reads=registers, stored_writes=registers),
            "try_transpose": Properties(_NONE, _NONE, Names({"vram"}), Names({"tile_rows"})),
            "try_shift": Properties(_NONE, _NONE, Names({"tile_rows"}), Names({"picture"})),
            "try_ink": Properties(_NONE, _NONE, Names({"vram"}), Names({"pixels"})),
            "try_spread": Properties(writes_buffers=True),
            "try_shrink": Properties(writes_buffers=True),
            "prefetch_word": Properties(writes_buffers=True),  # or it would be dropped as idle
            "try_stream": Properties(_NONE, _NONE, registers | others, registers | others),
            "execute": Properties(registers, registers, others, others),
        }
        self._known["run_region"] = self._known["execute"]

    def of_call(self, name: str) -> Properties:
        if name not in self._known:
            function = self.functions.get(name)
            self._known[name] = self.of(function.body) if function else Properties()
        return self._known[name]

    def of(self, code: Iterable[ir.Node]) -> Properties:
        own = own_properties(code)
        for name in own.calls:
            own |= self.of_call(name)
        return own

    def times_read(self, found: Properties) -> set[str]:
        fields = self.abi.fields
        return {name for name in found.reads & fields.keys() if fields[name].type == "time"}


def surely_set(code: ir.Node) -> set[str]:
    """The held register that it sets whatever happens, if any."""
    match code:
        case ir.Assign(target=ir.Member(owner=owner, name=name)) if owner.type == ir.CPU:
            return {name}
    return set()


def own_properties(code: Iterable[ir.Node]) -> Properties:
    """Without looking inside the functions that it calls."""
    nodes = ir.walk(code)
    targets = [node.target for node in nodes if isinstance(node, ir.Assign)]
    (held, stored), (held_set, stored_set) = _names(nodes), _names(targets)
    # Each target is among the nodes once without being read.
    for name in held_set:
        held.remove(name)
    for name in stored_set:
        stored.remove(name)
    calls = Names(node.function for node in nodes if isinstance(node, ir.Call))
    to_buffers = any(isinstance(node, ir.Element) for node in targets)
    names = Names(held), Names(held_set), Names(stored), Names(stored_set)
    return Properties(*names, to_buffers, calls)


def _names(nodes: Sequence[ir.Node]) -> tuple[list[str], list[str]]:
    """Of the held registers among them, and of the stored fields."""
    held = [n.name for n in nodes if isinstance(n, ir.Member) and n.owner.type == ir.CPU]
    return held, [n.field.name for n in nodes if isinstance(n, ir.Stored)]
