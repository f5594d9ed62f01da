"""Chooses where regions start: at every site but those that one other leads to, and no more."""

from collections import Counter, defaultdict
from functools import cache
from itertools import chain

from gbx_codegen.translating.sites import Site, Sites

_MOST_GUESSES = 3
_LEAST_SHARE = 0.15
_LARGEST_ROUTINE = 1000  # instructions


class Returns:
    """Guesses where each return goes, from the calls that lead to it. A region tests them."""

    def __init__(self, sites: Sites) -> None:
        self._sites = sites
        self._returns_of = cache(self._find_returns)
        self._weights: dict[int, Counter[int]] = defaultdict(Counter)
        for call in sites.at.values():
            if call.is_call and (back := sites.reached(call, call.after)):
                for site in self._ways_back(call):
                    self._weights[site.place][call.after] += min(call.sample.runs, back.sample.runs)

    def guesses(self, site: Site) -> list[int]:
        """Addresses, the likeliest first."""
        weights = self._weights.get(site.place, Counter())
        least = _LEAST_SHARE * weights.total()
        return [address for address, runs in weights.most_common(_MOST_GUESSES) if runs >= least]

    def has_one_way_back(self, call: Site) -> bool:
        ways = self._ways_back(call)
        return len(ways) == 1 and call.after in self.guesses(ways[0])

    def _ways_back(self, call: Site) -> list[Site]:
        routine = None if call.target is None else self._sites.reached(call, call.target)
        return self._returns_of(routine.place) if routine else []

    def _find_returns(self, start: int) -> list[Site]:
        sites = self._sites
        seen, waiting, found = {start}, [sites.at[start]], list[Site]()
        while waiting and len(seen) < _LARGEST_ROUTINE:
            site = waiting.pop()
            if site.instruction.reads and site.jumps and site.target is None:
                found.append(site)
            for address in [site.after] if site.is_call else site.next_addresses:
                if (reached := sites.reached(site, address)) and reached.place not in seen:
                    seen.add(reached.place)
                    waiting.append(reached)
        return found


def choose_starts(sites: Sites, returns: Returns) -> list[int]:
    """Their places, in order."""
    sources: dict[int, list[Site]] = defaultdict(list)
    starts = {place for place, rivals in sites.rivals.items() if len(rivals) > 1}
    for site in chain(*sites.rivals.values()):
        for address in [*site.next_addresses, *returns.guesses(site)]:
            if reached := sites.reached(site, address):
                sources[reached.place].append(site)
                choices = [each.place for each in sites.by_address[address]]
                is_in_bank = reached.place - site.place == address - site.address
                closes_loop = address == site.target and address <= site.address
                # The interpreter is slowest in RAM, so there it hands back after any jump.
                lands_in_ram = address == site.target and not reached.is_in_rom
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
