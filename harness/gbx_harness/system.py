"""The machine and software that a result came from."""

import importlib.metadata
import platform
import re
import subprocess
from datetime import UTC, datetime
from pathlib import Path

from pydantic import BaseModel

from gbx_common import bundled
from gbxcule.tooling import usable_cores

_PACKAGES = re.compile(r"gbxcule|numpy|warp-lang|pyboy|ziglang|cupy.*|nvidia-cuda-nvrtc.*")


def _output_of(*command: str) -> str | None:
    try:
        done = subprocess.run(
            command, capture_output=True, text=True, errors="replace", timeout=20, check=True
        )
    except (OSError, subprocess.SubprocessError):
        return None
    return done.stdout.strip()


def timestamp() -> str:
    """The time in UTC, fit for a file name."""
    return datetime.now(UTC).strftime("%Y%m%dT%H%M%SZ")


def git_commit() -> str | None:
    """The checkout's commit, ending in `-dirty` if it has changes; None outside a checkout."""
    if not (bundled.ROOT / ".git").exists():
        return None
    git = ("git", "--no-optional-locks", "-C", str(bundled.ROOT))
    commit = _output_of(*git, "rev-parse", "HEAD")
    changes = _output_of(*git, "status", "--porcelain", "--untracked-files=no")
    return f"{commit}-dirty" if commit and changes else commit


def cpu_name() -> str:
    """Linux on ARM gives no model name in /proc/cpuinfo, but `lscpu` knows it."""
    cpuinfo = Path("/proc/cpuinfo")
    return (
        _model_name(cpuinfo.read_text(errors="replace") if cpuinfo.exists() else "")
        or _model_name(_output_of("lscpu") or "")
        or _output_of("sysctl", "-n", "machdep.cpu.brand_string")
        or platform.processor()
        or platform.machine()
    )


def _model_name(listing: str) -> str:
    entries = (line.partition(":") for line in listing.splitlines())
    names = (value.strip() for key, _, value in entries if key.strip().lower() == "model name")
    return " + ".join(dict.fromkeys(names))


def versions() -> dict[str, str]:
    """Python, and those installed packages that bear on a result."""
    names = {(each.name or "").lower() for each in importlib.metadata.distributions()}
    found = {x: importlib.metadata.version(x) for x in sorted(filter(_PACKAGES.fullmatch, names))}
    return {"python": platform.python_version(), **found}


class System(BaseModel):
    git_commit: str | None
    platform: str
    cpu: str
    cores: int
    gpus: list[str]
    versions: dict[str, str]

    def __str__(self) -> str:
        gpus = ", ".join(self.gpus) or "no GPU"
        return f"{self.cpu}, {self.cores} core{'s' * (self.cores > 1)}, {gpus}"


def describe() -> System:
    gpus = _output_of("nvidia-smi", "--query-gpu=name", "--format=csv,noheader")
    return System(
        git_commit=git_commit(),
        platform=f"{platform.system()} {platform.machine()}",
        cpu=cpu_name(),
        cores=usable_cores(),
        gpus=(gpus or "").splitlines(),
        versions=versions(),
    )
