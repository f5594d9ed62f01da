"""Live PyBoy, as the side that targets are held to."""

import multiprocessing
from collections.abc import Sequence
from typing import Any, Protocol, Self

from gbx_common.errors import GbxError
from gbx_harness import oracle
from gbx_harness.actions import Move
from gbx_harness.verify import pyboy_worker
from gbx_harness.verify.observation import Observation, Registers, hidden_fields, through_windows
from gbx_harness.verify.plan import Depth, Plan
from gbx_harness.verify.pyboy_worker import Sighting, Start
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
        self._child: multiprocessing.process.BaseProcess | None = None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        if self._child is not None:
            self._child.kill()
            self._child.join()
            self._pipe.close()
            self._child = None

    def ask(self, method: str, *arguments: object, frames: int = 0) -> Any:
        if self._child is None:
            self._start()
        try:
            self._pipe.send((method, arguments))
            if not self._pipe.poll(_PATIENCE_SECONDS + frames * _PATIENCE_PER_FRAME):
                raise TimeoutError
            answer = self._pipe.recv()
        except (EOFError, OSError) as error:
            self.close()
            fate = "hung" if isinstance(error, TimeoutError) else "crashed"
            raise ReferenceLost(
                f"PyBoy {fate}, so there is nothing to compare with. "
                "Try fewer steps or another seed."
            ) from None
        if isinstance(answer, GbxError):
            raise answer
        return answer

    def _start(self) -> None:
        context = multiprocessing.get_context("spawn")
        self._pipe, far_end = context.Pipe()
        child = context.Process(target=pyboy_worker.serve, args=(far_end,), daemon=True)
        child.start()
        far_end.close()
        self._child = child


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
