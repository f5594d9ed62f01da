"""Live PyBoy, as the side that targets are held to."""

from collections.abc import Sequence
from typing import Any, Protocol, Self

from gbx_common.errors import GbxError
from gbx_harness import oracle
from gbx_harness.actions import Move
from gbx_harness.verify.observation import Observation, through_windows
from gbx_harness.verify.plan import Depth, Plan
from gbx_harness.verify.pyboy_worker import Worker
from gbx_harness.workers import Hung, Refused, WorkerError, Workers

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
            return self._workers.call(method, *arguments, timeout=patience)[0]
        except Refused:
            raise
        except WorkerError as error:
            fate = "hung" if isinstance(error, Hung) else f"crashed ({error})"
            raise ReferenceLost(
                f"PyBoy {fate}, so there is nothing to compare with. "
                "Try fewer steps or another seed."
            ) from None

    def side(self, plan: Plan, machines: Sequence[int]) -> Self:
        """It holds these machines of the plan from now on, in place of any others."""
        self._windows, self._count = plan.windows, len(machines)
        start = plan.subject.cartridge, plan.build.layout, plan.bootrom, plan.state
        self.ask("open", machines, *start)
        return self

    def advance(self, move: Move) -> None:
        self.ask("advance", move, frames=move.frames * self._count)

    def observe(self, depth: Depth) -> list[Observation]:
        return [through_windows(seen, self._windows) for seen in self.ask("observe", depth)]
