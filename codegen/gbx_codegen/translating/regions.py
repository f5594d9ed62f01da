"""Writes a region: a tree of instructions with one entry, from the opcodes' own IR.

Operands are constants, and the time is an offset from the region's start. PC and the clock are
assigned only on the way out, or for a call that looks at them.
"""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from gbx_codegen import flow, ir, roles
from gbx_codegen.analysing import folding
from gbx_codegen.analysing.knowledge import split_sum
from gbx_codegen.asm import disassemble
from gbx_codegen.ir import BOOL, INT, THE_MACHINE, Block, Expr
from gbx_codegen.reading.isa import MOST_BYTES
from gbx_codegen.translating import paths
from gbx_codegen.translating.accesses import Access
from gbx_codegen.translating.machine import Machine
from gbx_codegen.translating.paths import Guard, Path, Span
from gbx_codegen.translating.polls import find_poll
from gbx_codegen.translating.sites import Site, Sites
from gbx_codegen.translating.starts import Returns, choose_starts
from gbx_codegen.translating.whole_loops import ROUNDS, whole_loop

_TIMES = (0, 1 << 30)
_DEEPEST = 24  # branches inside each other


@dataclass(frozen=True)
class Region:
    number: int
    place: int
    body: Block


class RegionWriter:
    """One test of the limit covers instructions that start within `most_cycles` of each other."""

    def __init__(self, machine: Machine, sites: Sites, most_cycles: int) -> None:
        self._machine, self._sites, self._most_cycles = machine, sites, most_cycles
        self._specialiser = machine.specialiser
        self._returns = Returns(sites)
        self._starts = choose_starts(sites, self._returns)
        self._numbers = {place: number for number, place in enumerate(self._starts, 1)}
        self._writing = 0
        self._inside: set[int] = set()  # the places that have been written into some region

    def regions(self) -> list[Region]:
        # A region that grows too deep adds to the list.
        return [self._region(place) for place in self._starts]

    def _region(self, place: int) -> Region:
        site, self._writing = self._sites.at[place], self._numbers[place]
        self._specialiser.restart_names()
        known = self._machine.knowledge_at(place)
        path = Path(self._specialiser, known, site.instruction.opcode.where)
        at_once = whole_loop(self._machine, self._sites, site)
        path.out += self._specialiser.run(at_once, {}, frozenset({ROUNDS.name}), known)
        # A loop that is idle for long is left to the scheduler, which can skip further.
        if not site.sample.was_idle:
            path.poll = find_poll(self._machine, self._sites, site)
        for rival in self._sites.rivals[place][1:]:
            is_there = self._has_code_of(rival, path)
            aside = replace(path.branch(is_there), poll=None)
            self._follow(rival, aside, 1)
            path.out.append(ir.If(path.where, is_there, tuple(aside.out)))
        self._follow(site, path, 0)
        return Region(self._writing, place, paths.settled(path.out))

    def _follow(self, site: Site | None, path: Path, depth: int) -> None:
        while site:
            site = self._instruction(site, path, depth)

    def _instruction(self, site: Site, path: Path, depth: int) -> Site | None:
        """Returns the next on this path, or None when the path has been ended."""
        item, machine = site.instruction, self._machine
        text, _ = disassemble(
            site.code.to_bytes(MOST_BYTES, "little"), site.address, machine.spec.program.isa
        )
        path.where = item.opcode.where
        path.out.append(ir.Comment(path.where, f"{site.address:04X}  {text}"))
        self._check_time(site, path)
        names = machine.names_for(item, self._code(site, path), path.known)
        path.defer(roles.PC, folding.constant(site.after))
        for name in machine.spec.properties[item.opcode.code].held_reads:
            if name in machine.pointers and name not in machine.paired:
                path.fix_register(name)
        path.out += machine.load_operands(item, names, path.known)
        if item.condition is None:
            return self._taken(site, names, path, depth)
        test = self._specialiser.fold(item.condition.value, names, path.known)
        if isinstance(test, ir.Const):
            return self._arm(bool(test.value), site, names, path, depth)
        # The likelier way goes straight on.
        on = self._sites.reached(site, site.after)
        is_usual = not on or 2 * on.sample.runs < site.sample.runs
        aside = path.branch(test, not is_usual)
        self._follow(self._arm(not is_usual, site, dict(names), aside, depth + 1), aside, depth + 1)
        condition = folding.negation(test) if is_usual else test
        path.out.append(ir.If(path.where, condition, tuple(aside.out)))
        path.known.assume(test, is_usual)
        return self._arm(is_usual, site, names, path, depth)

    def _arm(
        self, is_taken: bool, site: Site, names: dict[str, Expr], path: Path, depth: int
    ) -> Site | None:
        if is_taken:
            if path.poll and len(path.poll.ahead) > 1:
                path.poll = None  # even if it leads to the round's next instruction
            return self._taken(site, names, path, depth)
        self._finish(site.cycles_not_taken, path)
        return self._go_on(site, path, depth)

    def _check_time(self, site: Site, path: Path) -> None:
        """An instruction runs only if it starts before the limit."""
        start, offset = split_sum(path.fix_register(roles.NOW))
        if isinstance(start, ir.Name):
            path.known.bounds[start.name] = _TIMES
        span = path.checked_time
        if span is None or offset - span.first > self._most_cycles:
            span = path.checked_time = Span(offset, offset)
            limit, covered = path.register(roles.LIMIT), span

            def failed() -> Expr:
                return ir.Binary(BOOL, ">=", folding.plus(start, covered.last), limit)

            path.out.append(
                Guard(path.where, failed, path.exit(paths.LEAVE_NEAR_LIMIT, site.address))
            )
        span.include(offset)

    def _bytes_in_ram(self, site: Site, path: Path) -> Iterator[tuple[int, Expr]]:
        """Each of its bytes as it now is, after its shift."""
        for byte in range(site.instruction.opcode.length):
            place = [THE_MACHINE, folding.constant(site.address + byte)]
            yield 8 * byte, self._specialiser.ask(roles.RAM_BYTE, place, path.known)

    def _has_code_of(self, site: Site, path: Path) -> Expr:
        same: Expr = folding.TRUE
        for shift, found in self._bytes_in_ram(site, path):
            if (site.checked_bits or 0) >> shift:
                expected = ir.number(site.code >> shift & 0xFF, 2)
                same = folding.logic("and", same, ir.Binary(BOOL, "==", found, expected))
        return same

    def _code(self, site: Site, path: Path) -> Expr:
        if site.checked_bits is None:
            return ir.number(site.code)
        path.require(self._has_code_of(site, path), paths.LEAVE, site.address)
        code: Expr = ir.number(site.code & site.checked_bits)
        for shift, found in self._bytes_in_ram(site, path):
            if not site.checked_bits >> shift:
                code = ir.Binary(INT, "|", code, ir.Binary(INT, "<<", found, ir.number(shift)))
        if isinstance(code, ir.Const):
            return code
        return path.fix("code", code)

    def _taken(self, site: Site, names: dict[str, Expr], path: Path, depth: int) -> Site | None:
        item, machine = site.instruction, self._machine
        reads, writes = (
            [Access(machine, site, transfer, names, path) for transfer in transfers]
            for transfers in (item.reads, item.writes)
        )
        changes, reassigned = machine.changes(item.opcode.code)
        body: list[ir.Stmt] = []
        given = {*item.registers, *item.inputs}
        for read in reads:
            body += read.reading(is_new=read.local.name not in given)
            given.add(read.local.name)
        reassigned |= flow.assigned_in(body).keys()
        body += changes
        for write in writes:
            body += write.writing()

        loop = None if site.target is None else self._sites.reached(site, site.target)
        may_idle = bool(loop and loop.sample.was_idle)
        self._specialiser.hints[roles.MAY_IDLE] = ir.Const(BOOL, may_idle)
        made = self._specialiser.run(tuple(body), names, reassigned, path.known)
        path.out += made
        if path.poll and path.poll.reader is site:
            byte = self._specialiser.fold(reads[0].local, names, path.known)
            path.poll = replace(path.poll, read=(reads[0].address, byte))
        found = self._specialiser.analysis.of(made)
        if found.moves_limit or roles.NOW in found.held_writes:
            path.checked_time = None
        self._finish(item.opcode.cycles, path)
        if found.stored_writes:
            allowed = self._specialiser.ask(roles.MAY_RUN_REGIONS, [THE_MACHINE], path.known)
            path.require(allowed, paths.LEAVE)
        return self._go_on(site, path, depth)

    def _finish(self, cycles: int, path: Path) -> None:
        now = path.fix_register(roles.NOW)
        path.defer(roles.PRIOR, now)
        path.defer(roles.NOW, folding.plus(now, cycles))

    def _guess_return(self, site: Site, path: Path, depth: int) -> None:
        if not (guesses := self._returns.guesses(site)):
            return
        pc = path.fix_register(roles.PC)
        for address in guesses:
            is_right = ir.Binary(BOOL, "==", pc, folding.constant(address))
            aside = path.branch(is_right)
            aside.known.values["held", roles.PC] = folding.constant(address)
            self._follow(self._go_on(site, aside, depth + 1), aside, depth + 1)
            path.out.append(ir.If(path.where, is_right, tuple(aside.out)))

    def _go_on(self, site: Site, path: Path, depth: int) -> Site | None:
        pc = path.register(roles.PC)
        if not isinstance(pc, ir.Const):
            self._guess_return(site, path, depth)
            path.out += path.exit(paths.LOOK_UP)
            return None
        address = int(pc.value)
        place = self._machine.place_of(address, path.known)
        if isinstance(place, ir.Const):
            following = self._sites.at.get(int(place.value))
        elif following := self._sites.reached(site, address):
            path.require(
                ir.Binary(BOOL, "==", place, folding.constant(following.place)), paths.LOOK_UP
            )
        if following is None:
            path.out += path.exit(paths.LEAVE)
            return None
        path.poll = path.poll and path.poll.going_to(following)
        if path.poll and path.poll.ahead:
            self._inside.add(following.place)
            return following
        if path.poll:
            passing = ir.Evaluate(path.where, path.poll.passing())
            path.out += self._specialiser.run((passing,), {}, frozenset(), path.known)
        regions = self._numbers
        is_expected = address in [*site.next_addresses, *self._returns.guesses(site)]
        # A change of bank can lead where no start was planned, and even round a loop.
        may_join = is_expected and depth <= _DEEPEST and following.place not in self._inside
        self._inside.add(following.place)
        if following.place not in regions and not may_join:
            regions[following.place] = len(regions) + 1
            self._starts.append(following.place)
        if (number := regions.get(following.place)) is None:
            return following
        if path.checked_time is None:
            in_time = ir.Binary(BOOL, "<", path.register(roles.NOW), path.register(roles.LIMIT))
            path.require(in_time, paths.LEAVE_NEAR_LIMIT)
        path.out += path.exit(
            paths.REPEAT if number == self._writing else paths.GO_TO, region=number
        )
        return None
