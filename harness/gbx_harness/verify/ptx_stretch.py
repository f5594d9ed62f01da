"""With no GPU, a short stretch of a verification also runs as compiled PTX, in simulated warps."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace

from gbx_harness.sim.device import ARCH, SIM
from gbx_harness.sim.errors import SimError
from gbx_harness.targets import Target
from gbx_harness.verify.plan import Plan, spread
from gbx_harness.verify.target import TargetSide

_MOST_ROMS = 3
_MOST_FRAMES = 240
_ON_HOST = {
    "warp": "its kernels ran on Warp's CPU device",
    "cupy": "its CUDA source was compiled for the host",
}


class PtxStretch:
    """The last step of a few plans, which has the most behind it."""

    def __init__(self, plans: Sequence[Plan] = ()) -> None:
        short = [plan for plan in plans if plan.beats[-1].move.frames <= _MOST_FRAMES]
        self._plans = [short[place] for place in spread(_MOST_ROMS, len(short))]
        self._is_wanted = bool(plans)
        self._ran: dict[str, list[Plan]] = defaultdict(list)
        self._problems: dict[str, str] = {}

    def joining(self, plan: Plan, sides: Sequence[TargetSide]) -> Iterator[TargetSide]:
        """A simulated side for each GPU target on the host, taking over its compared machines."""
        if not any(plan.subject is chosen.subject for chosen in self._plans):
            return
        for side in sides:
            name = side.target.name
            is_on_host = name in _ON_HOST and side.target.device == "cpu"
            if is_on_host and not side.target.is_translated and name not in self._problems:
                try:
                    simulated = side.continued_on(replace(side.target, device=SIM))
                except SimError as error:
                    self._problems[name] = str(error)
                else:
                    self._ran[name].append(plan)
                    yield simulated

    def account(self, targets: Sequence[Target]) -> Iterator[str]:
        """Exactly what ran in place of a GPU."""
        for target in targets:
            name = target.name
            if target.is_simulated:
                yield f"No GPU ran the {name} target: its PTX for {ARCH} ran in simulated warps."
            elif name in _ON_HOST and not target.is_gpu:
                yield f"No GPU ran the {name} target: {_ON_HOST[name]}."
                yield f"  {self._of_ptx(name)}"

    def _of_ptx(self, name: str) -> str:
        if plans := self._ran[name]:
            frames, machines = plans[0].beats[-1].move.frames, len(plans[0].machines)
            return (
                f"Its PTX for {ARCH} also ran in simulated warps, for the last step ({frames} "
                f"frames) of {machines} machines on {', '.join(p.subject.name for p in plans)}. "
                "`--device sim` runs all of it so."
            )
        if name in self._problems:
            return f"Its PTX did not run. {self._problems[name]}"
        why = f": it takes a last step of up to {_MOST_FRAMES} frames" if self._is_wanted else ""
        return f"Its PTX did not run{why}. `--device sim` runs it."
