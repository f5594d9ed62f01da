"""Stops a machine in mid-frame, so that its caller can act. The next step goes on from there.

A hook stops it by having an illegal opcode fetched in place of its instruction. That takes no time
and leaves the slice as it is, so nothing that runs tests for stops, and they change no result.
A breakpoint is such an opcode in memory itself.
"""

from gbx_state import Machine
from language import builtin

NO_INSTRUCTION = builtin.unused_opcode()


def stop_if_asked(m: Machine, hook: int) -> None:
    if m.hook_stops and m.hook_stops[hook]:
        m.stopped = True
        m.stops[m.index] = m.hook_places[hook] + 1


def is_passing(m: Machine, place: int) -> bool:
    """It has just been let go from there."""
    if m.now == 0 and m.stops:
        return m.stops[m.index] == -(place + 1)
    return False


def tell_stop_from_fault(m: Machine) -> None:
    if m.fault and (m.stopped or m.fault == m.breakpoint):
        m.stopped = True
        m.fault = 0
