"""Which targets a command checks, and on which devices."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from gbx_common.errors import GbxError
from gbx_harness.sim import compilers
from gbx_harness.sim.device import SIM, SimDevice
from gbxcule import Batch, Options
from gbxcule.tooling import (
    TARGETS,
    WARP_SIZE,
    availability,
    translates_unasked,
)


@dataclass(frozen=True)
class Target:
    """`options` holds those keywords of `gbxcule.Options` that were asked for."""

    name: str
    device: str
    options: dict[str, Any] = field(default_factory=dict)
    threads: int | None = None

    def __str__(self) -> str:
        return self.name if self.name == "cpu" else f"{self.name}-{self.device}"

    @property
    def label(self) -> str:
        lanes = self.options.get("machines_per_warp")
        ways = [" translated"] * self.is_translated + [f" ({lanes} to a warp)"] * bool(lanes)
        return "".join([str(self), *ways])

    @property
    def is_translated(self) -> bool:
        return bool(self.options.get("translate") == "always")

    @property
    def can_translate(self) -> bool:
        return (self.name, self.device) != ("warp", "cpu")

    @property
    def translates_unasked(self) -> bool:
        """CUDA source on the host is only there for testing, so it has to be asked."""
        is_on_host = (self.name, self.device) == ("cupy", "cpu")
        return self.can_translate and not is_on_host and translates_unasked()

    def translates(self, is_usual: bool = True) -> bool:
        """`--translate` overrules what is usual."""
        usually = is_usual and self.translates_unasked
        return self.can_translate and bool(self.options.get("translate", usually))

    @property
    def is_gpu(self) -> bool:
        return self.device.startswith("cuda")

    @property
    def is_simulated(self) -> bool:
        return self.device == SIM

    def with_options(self, **options: Any) -> "Target":
        return replace(self, options={**self.options, **options})

    def open(
        self, rom: bytes, num_envs: int, bootrom: bytes | None = None, build: Path | None = None
    ) -> Batch:
        """Unproved, so that a fault shows where it is. Warps are full, as in a large batch."""
        usual: dict[str, Any] = {"machines_per_warp": WARP_SIZE} if self.is_gpu else {}
        options = Options(**usual | self.options, prove=False)
        place = self.name, self.place()
        return Batch(rom, num_envs, *place, bootrom, self.threads, build=build, options=options)

    def place(self) -> str | SimDevice:
        return SimDevice() if self.is_simulated else self.device

    def with_full_and_empty_warps(self) -> list["Target"]:
        """A large batch has the first, and a small one the second. Each has faults of its own."""
        if not self.is_gpu or "machines_per_warp" in self.options:
            return [self]
        return [self.with_options(machines_per_warp=lanes) for lanes in (WARP_SIZE, 1)]


def select_targets(names: Sequence[str], device: str | None) -> tuple[list[Target], dict[str, str]]:
    """Each target on its GPU if it has one, and otherwise on the host.

    A target that was named must work. With none named, those that do not are left out, with why.
    """
    problems = {(name, kind): problem for name, kind, problem in availability()}
    if device == SIM:
        problems |= {(name, SIM): compilers.problem(name) for name in compilers.TARGETS}
    kinds = [device.partition(":")[0]] if device else ["cuda", "cpu"]
    targets, left_out = [], {}
    for name in dict.fromkeys(names or TARGETS):
        possible = [kind for kind in kinds if (name, kind) in problems]
        working = [kind for kind in possible if problems[name, kind] is None]
        if working:
            targets.append(Target(name, device or working[0]))
        elif possible:
            left_out[name] = str(problems[name, possible[-1]])
        elif names:
            left_out[name] = f"It has no device {device}. Leave --device out."
    if left_out and (names or not targets):
        reasons = (f"Target {name} cannot run here: {why}" for name, why in left_out.items())
        raise GbxError("\n".join(reasons))
    return targets, left_out
