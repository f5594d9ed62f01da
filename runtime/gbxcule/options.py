"""The choices that a batch leaves to its caller."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Literal

from gbx_common.errors import GbxError

_CHOICES: dict[str, tuple[object, ...]] = {
    "plain_scheduler": (False, True),
    "skip_idle": (False, True),
    "datapath": (None, "shared", "switch"),
    "layout": (None, "interleaved", "contiguous"),
    "machines_per_warp": (None, 1, 2, 4, 8, 16, 32),
    "flat_bus": (False, True),
    "translate": (False, True, "always"),
    "prove": (False, True),
}


@dataclass(frozen=True)
class Options:
    """How a batch runs. Only `flat_bus` and `switches` can change its results.

    Attributes:
        plain_scheduler: Stop the CPU at every device's event, as PyBoy does.
        skip_idle: Pass HALT, polling and countdown loops by arithmetic.
        datapath: "switch" on the opcode, or "shared". None leaves it to the target.
        layout: Of machines in memory. None leaves it to the target.
        machines_per_warp: 1, 2, 4, 8, 16 or 32, on CUDA. None goes by the batch's size.
        flat_bus: 64 KiB of RAM and no devices, where a frame is one instruction.
        switches: Values for the options that a spec of your own adds to state.yaml.
        translate: Compile the game's hot code. A GPU uses it only if it is faster, or "always".
        prove: Hold a GPU's kernels to the host's before they are used.
    """

    plain_scheduler: bool = False
    skip_idle: bool = True
    datapath: Literal["shared", "switch"] | None = None
    layout: Literal["interleaved", "contiguous"] | None = None
    machines_per_warp: int | None = None
    flat_bus: bool = False
    switches: Mapping[str, bool] = field(default_factory=dict, hash=False)
    translate: bool | Literal["always"] = True
    prove: bool = True

    def __post_init__(self) -> None:
        for name, choices in _CHOICES.items():
            value = getattr(self, name)
            if not isinstance(value, int | str | None) or value not in choices:
                listed = ", ".join(map(repr, choices))
                raise GbxError(f"{name}={value!r} is not an option. Use {listed}.")
        if not isinstance(self.switches, Mapping) or not all(
            isinstance(name, str) and isinstance(on, bool) for name, on in self.switches.items()
        ):
            raise GbxError(f"switches={self.switches!r} must map names to True or False.")

    def for_target(self, target: str) -> "Options":
        """With the target's own choices filled in. The cpu target has only one of each."""
        if target == "cpu":
            return replace(self, datapath="switch", layout="contiguous")
        return replace(
            self,
            datapath=self.datapath or "switch",
            layout=self.layout or "interleaved",
        )
