"""Guesses where each return goes, from the calls that lead to it. A region tests its guesses."""

from collections import Counter, defaultdict

from gbx_codegen.translating.sites import Site, Sites

_MOST_GUESSES = 3
_LEAST_SHARE = 0.15
_LARGEST_ROUTINE = 1000  # instructions


def likely_returns(sites: Sites) -> dict[int, list[int]]:
    """By the place of a return: addresses, the likeliest first."""
    callers: dict[int, Counter[int]] = defaultdict(Counter)
    for site in sites.at.values():
        if site.is_call and site.target is not None:
            routine, back = sites.reached(site, site.target), sites.reached(site, site.after)
            if routine and back:
                callers[routine.place][site.after] += min(site.sample.runs, back.sample.runs)
    weights: dict[int, Counter[int]] = defaultdict(Counter)
    for start, calls in callers.items():
        for place in _returns_of(sites, sites.at[start]):
            weights[place] += calls
    return {
        place: [
            address
            for address, runs in calls.most_common(_MOST_GUESSES)
            if runs >= _LEAST_SHARE * calls.total()
        ]
        for place, calls in weights.items()
    }


def _returns_of(sites: Sites, start: Site) -> list[int]:
    seen, waiting, found = {start.place}, [start], list[int]()
    while waiting and len(seen) < _LARGEST_ROUTINE:
        site = waiting.pop()
        if site.instruction.reads and sites.jumps(site) and site.target is None:
            found.append(site.place)
        for address in [site.after] if site.is_call else sites.next_addresses(site):
            if (reached := sites.reached(site, address)) and reached.place not in seen:
                seen.add(reached.place)
                waiting.append(reached)
    return found
