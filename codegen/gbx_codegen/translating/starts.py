"""Chooses where regions start: at every site but those that one other leads to, and no more."""

from collections import defaultdict

from gbx_codegen.translating.returns import Returns
from gbx_codegen.translating.sites import Site, Sites


def choose_starts(sites: Sites, returns: Returns) -> list[int]:
    """Their places, in order."""
    sources: dict[int, list[Site]] = defaultdict(list)
    starts: set[int] = set()
    for site in sites.at.values():
        for address in [*sites.next_addresses(site), *returns.guesses(site)]:
            if reached := sites.reached(site, address):
                sources[reached.place].append(site)
                choices = [each.place for each in sites.with_address(address)]
                is_in_bank = reached.place - site.place == address - site.address
                closes_loop = address == site.target and address <= site.address
                # The interpreter is slowest in RAM, so there it hands back after any jump.
                lands_in_ram = address == site.target and reached.checked_bits is not None
                is_ambiguous = len(choices) > 1 and not is_in_bank
                if is_ambiguous or lands_in_ram or (closes_loop and not site.is_call):
                    starts.update(choices)
        back = sites.reached(site, site.after) if site.is_call else None
        if back and not returns.has_one_way_back(site):
            starts.add(back.place)
    for place, site in sites.at.items():
        runs, only = site.sample.runs, sources[place][0] if len(sources[place]) == 1 else None
        if not only or runs > 2 * only.sample.runs or 4 * site.sample.resumptions > runs:
            starts.add(place)
    return sorted(starts)
