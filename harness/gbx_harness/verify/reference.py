"""Live PyBoy, as the side that targets are held to."""

from collections.abc import Sequence
from typing import Any, Protocol, Self

from gbx_common.errors import GbxError
from gbx_harness import oracle
from gbx_harness.actions import Move
from gbx_harness.verify.observation import Observation, Registers, hidden_fields, through_windows
from gbx_harness.verify.plan import Depth, Plan
from gbx_harness.verify.pyboy_worker import Sighting, Start, Worker
from gbx_harness.workers import Hung, Refused, WorkerError, Workers
from gbxcule.tooling import export_state, parse_state

_NEWEST_STATE_VERSION = 29
# PyBoy is a hundred times faster than this.
_PATIENCE_SECONDS = 120.0
_PATIENCE_PER_FRAME = 0.05


class ReferenceLost(GbxError):
    """PyBoy hung or crashed, so this ROM has no reference."""


class Side(Protocol):
    """Some of a plan's machines, on one emulator."""

    def advance(self, move: Move) -> None: ...

    def observe(self, depth: Depth) -> list[Observation]: ...


class PyBoyProcess:
    """Starts the worker when it is first needed, and again after it has been lost."""

    def __init__(self) -> None:
        oracle.require_pyboy()
        self._workers: Workers | None = None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        if self._workers:
            self._workers.close()

    def ask(self, method: str, *arguments: object, frames: int = 0) -> Any:
        try:
            if self._workers is None or self._workers.closed:
                self._workers = Workers([Worker], timeout=_PATIENCE_SECONDS)
            patience = _PATIENCE_SECONDS + frames * _PATIENCE_PER_FRAME
            return self._workers.call([0], method, *arguments, timeout=patience)[0]
        except Refused:
            raise
        except WorkerError as error:
            fate = "hung" if isinstance(error, Hung) else f"crashed ({error})"
            raise ReferenceLost(
                f"PyBoy {fate}, so there is nothing to compare with. "
                "Try fewer steps or another seed."
            ) from None


class PyBoySide:
    """A process serves one of these at a time: making another replaces its machines."""

    def __init__(self, process: PyBoyProcess, plan: Plan, machines: Sequence[int]) -> None:
        self._process, self._plan, self._machines = process, plan, machines
        process.ask("open", len(machines), _start_of(plan))

    def advance(self, move: Move) -> None:
        buttons = [move.buttons_of(machine) for machine in self._machines]
        frames = move.frames * len(buttons)
        self._process.ask("advance", buttons, move.frames, move.hold, frames=frames)

    def observe(self, depth: Depth) -> list[Observation]:
        sightings = self._process.ask("look", depth is Depth.HIDDEN)
        return [self._complete(sighting, depth) for sighting in sightings]

    def follow(self, places: list[tuple[int, int]], frame: Move) -> list[Registers]:
        """Run one machine for one frame. Gives its CPU at every visit to these places."""
        (machine,) = self._machines
        visits: list[Registers] = self._process.ask("follow", places, frame.buttons_of(machine))
        return visits

    def _complete(self, sighting: Sighting, depth: Depth) -> Observation:
        seen, saved = sighting
        if saved is not None:
            plan = self._plan
            state = parse_state(saved, plan.subject.cartridge, plan.build.layout, is_own=True)
            seen.setdefault("oam", state["oam"])
            if depth is Depth.HIDDEN:
                seen |= hidden_fields(state)
        return through_windows(seen, self._plan.windows)


def _start_of(plan: Plan) -> Start:
    cartridge = plan.subject.cartridge
    start = Start(cartridge.data, cartridge.ram_banks, plan.bootrom, model=plan.build.layout.model)
    if plan.state is None:
        return start
    state = parse_state(plan.state, cartridge, plan.build.layout)
    # PyBoy cannot read most of its own older versions, so it gets those converted.
    is_newest = plan.state[0] == _NEWEST_STATE_VERSION
    saved = plan.state if is_newest else export_state(state, cartridge)
    return start._replace(state=saved, held=int(state["buttons"]))
