"""Finds the loops that only read one byte and test it, such as a wait for an LCD mode.

Such a loop carries nothing from round to round. While the byte stays the same, each round leaves
the registers as the last one did, so the spec may pass rounds by moving the clock.
"""

from dataclasses import dataclass, replace

from gbx_codegen import flow, ir, roles
from gbx_codegen.analysing import folding
from gbx_codegen.analysing.properties import Properties, surely_set
from gbx_codegen.ir import THE_CPU, THE_MACHINE, Expr
from gbx_codegen.translating.machine import Machine
from gbx_codegen.translating.sites import Site, Sites

_MOST_INSTRUCTIONS = 6


@dataclass(frozen=True)
class Poll:
    """A round of one, as far as a path has come in it."""

    ahead: tuple[Site, ...]  # the last is the loop's start again
    period: int
    reader: Site
    read_at: int  # cycles into the round
    read: tuple[Expr, ...] = ()  # the address and the byte, once the path has them

    def going_to(self, site: Site | None) -> "Poll | None":
        """None if that leaves the round."""
        return replace(self, ahead=self.ahead[1:]) if site is self.ahead[0] else None

    def passing(self) -> ir.Call:
        times = map(folding.constant, (self.read_at, self.period))
        return ir.Call(ir.VOID, roles.PASS_POLLS, (THE_CPU, THE_MACHINE, *self.read, *times))


def find_poll(machine: Machine, sites: Sites, start: Site) -> Poll | None:
    loop = sites.straight_loop(start, _MOST_INSTRUCTIONS)
    # Before the last, an instruction that has a condition only tests it.
    acting = [site for site in loop if site is loop[-1] or site.instruction.condition is None]
    readers = [site for site in acting for _ in site.instruction.reads]
    if len(readers) != 1 or not _forgets(machine, loop, acting):
        return None
    reader, (read,) = readers[0], readers[0].instruction.reads
    if read.data.text in flow.assigned_in(reader.instruction.changes):
        return None
    cycles = [
        each.instruction.opcode.cycles if each in acting else each.cycles_not_taken for each in loop
    ]
    read_at = sum(cycles[: loop.index(reader)]) + read.at + read.lead
    return Poll((*loop[1:], start), sum(cycles), reader, read_at)


def _forgets(machine: Machine, loop: list[Site], acting: list[Site]) -> bool:
    """It changes only the CPU's registers, and reads none of those before it has set it."""
    spec, total = machine.spec, Properties()
    inherited, own = set[str](), {roles.PC}
    for site in loop:
        item = site.instruction
        stages = (*item.terms, *item.changes) if site in acting else item.terms[:1]
        for stage in (*item.operands, *stages):
            found = spec.analysis.of([stage])
            inherited |= found.reads - own
            own |= surely_set(stage)
            total |= found
    if roles.DISTURB in total.calls or any(site.instruction.writes for site in acting):
        return False
    # What is scratch here is the idle check's own.
    kept = {name for name in total.writes if not spec.program.abi.fields[name].scratch}
    return not kept & (total.stored_writes | inherited)
