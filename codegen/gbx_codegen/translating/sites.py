"""Decodes the profiled instructions and links them."""

from collections import defaultdict
from dataclasses import dataclass

from gbx_codegen import ir, roles
from gbx_codegen.analysing import folding
from gbx_codegen.lowering.instructions import Instruction
from gbx_codegen.reading.isa import MOST_BYTES
from gbx_codegen.translating.machine import ADDRESSES, Machine
from gbx_codegen.translating.profile import Profile, Sample

_MOST_RIVALS = 4


@dataclass(frozen=True)
class Site:
    """An instruction at a place."""

    sample: Sample
    address: int
    instruction: Instruction
    code: int
    # In RAM the bytes may change. Those in this mask are checked, and the rest read each time.
    checked_bits: int | None
    jumps: bool
    target: int | None  # the address that it jumps to, where that is fixed

    @property
    def place(self) -> int:
        return self.sample.place

    @property
    def after(self) -> int:
        return (self.address + self.instruction.opcode.length) % ADDRESSES

    @property
    def cycles_not_taken(self) -> int:
        return self.instruction.opcode.cycles_not_taken or 0

    @property
    def next_addresses(self) -> list[int]:
        goes_on = not self.jumps or self.instruction.condition is not None
        return [self.after] * goes_on + ([] if self.target is None else [self.target])

    @property
    def is_in_rom(self) -> bool:
        return self.checked_bits is None

    @property
    def is_call(self) -> bool:
        return bool(self.instruction.writes) and self.target is not None


class Sites:
    def __init__(self, machine: Machine, rom: bytes, profile: Profile) -> None:
        self._machine, self._rom = machine, rom
        hooked = {machine.answer(roles.PLACE_IN_BANK, at, bank) for bank, at in profile.hooks}
        # RAM may hold several routines in turn. These are the commonest at each place.
        self.rivals: dict[int, list[Site]] = defaultdict(list)
        for sample in sorted(profile.samples, key=lambda x: (x.place, -x.runs, x.key)):
            rivals = self.rivals[sample.place]
            is_wanted = sample.place not in hooked and len(rivals) < _MOST_RIVALS
            if is_wanted and (site := self.decode(sample)) and not (rivals and site.is_in_rom):
                rivals.append(site)
        self.at = {place: rivals[0] for place, rivals in self.rivals.items() if rivals}
        self.by_address: dict[int, list[Site]] = defaultdict(list)
        for site in self.at.values():
            self.by_address[site.address].append(site)

    def decode(self, sample: Sample) -> Site | None:
        """None where the interpreter has to do it."""
        machine, checked = self._machine, None
        address = machine.answer(roles.ADDRESS_AT, sample.place)
        offset = machine.answer(roles.OFFSET_IN_CARTRIDGE, sample.place)
        if 0 <= offset <= len(self._rom) - MOST_BYTES:
            code = int.from_bytes(self._rom[offset : offset + MOST_BYTES], "little")
        elif machine.answer(roles.IS_PLACE_IN_RAM, sample.place):
            code, checked = sample.bytes_seen, 0
        else:
            return None
        if (opcode := machine.spec.program.isa.decode(code)) is None:
            return None
        item, jumps = (
            machine.spec.instructions[opcode.code],
            machine.spec.properties[opcode.code].jumps,
        )
        own_bits = (1 << 8 * opcode.length) - 1
        if checked is not None:
            opcode_bits = (1 << 8 * len(opcode.encoding)) - 1
            if sample.bits_that_varied & opcode_bits:
                return None
            checked = opcode_bits if sample.bits_that_varied & own_bits else own_bits
        target = (
            self._target(item, address, code) if jumps and checked in (None, own_bits) else None
        )
        return Site(sample, address, item, code & own_bits, checked, jumps, target)

    def _target(self, item: Instruction, address: int, code: int) -> int | None:
        machine, pc = self._machine, ("held", roles.PC)
        known = machine.usual.copy()
        known.values[pc] = folding.constant((address + item.opcode.length) % ADDRESSES)
        names = machine.names_for(item, ir.number(code), known)
        machine.specialiser.hints[roles.MAY_IDLE] = folding.FALSE
        machine.load_operands(item, names, known)
        body, reassigned = machine.changes(item.opcode.code)
        machine.specialiser.run(body, names, reassigned, known)
        target = known.values.get(pc)
        return int(target.value) if isinstance(target, ir.Const) else None

    def reached(self, source: Site, address: int) -> Site | None:
        """Where going from a site to an address is likeliest to lead."""
        if len(choices := self.by_address[address]) < 2:
            return choices[0] if choices else None
        beside = self.at.get(source.place + address - source.address)
        if beside and beside.address == address:
            return beside
        return max(choices, key=lambda site: site.sample.runs)

    def straight_loop(self, start: Site, most: int) -> list[Site]:
        """The instructions from here to a jump back here, or none."""
        loop: list[Site] = []
        site: Site | None = start
        while site and len(loop) < most:
            loop.append(site)
            if site.target == start.address:
                return loop
            site = self.reached(site, site.after) if site.after in site.next_addresses else None
        return []


def follow_code(machine: Machine, rom: bytes, most: int) -> Profile:
    """With no profile: what fixed jumps lead to from the cartridge's entry, with bank 1 mapped."""
    sites, samples = Sites(machine, rom, Profile()), dict[int, Sample]()
    waiting = [int(machine.spec.program.constants[roles.FIRST_INSTRUCTION].value)]
    while waiting and len(samples) < most:
        place = machine.answer(roles.PLACE_IN_BANK, waiting.pop(0), 1)
        sample = Sample(place, 1, 0, 0, 0)
        if place not in samples and (site := sites.decode(sample)) and site.is_in_rom:
            samples[place] = sample
            waiting += [*site.next_addresses, *[site.after] * bool(site.instruction.writes)]
    return Profile(samples=list(samples.values()))
