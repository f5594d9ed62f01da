"""The built-in tasks by name. Each is a file NAME-vN.yaml here, fixed once it is released."""

from pathlib import Path
from typing import NamedTuple


class Edition(NamedTuple):
    name: str
    version: int
    path: Path

    @property
    def versioned_name(self) -> str:
        return f"{self.name}-v{self.version}"

    @property
    def gymnasium_id(self) -> str:
        return f"gbxcule/{self.name.title().replace('-', '')}-v{self.version}"


def _edition(path: Path) -> Edition:
    name, _, version = path.stem.rpartition("-v")
    return Edition(name, int(version), path)


_HERE = Path(__file__).parent
_DEMO = Edition("demo", 0, _HERE.parent / "task" / "demo.yaml")
EDITIONS = [_DEMO, *sorted(map(_edition, _HERE.glob("*.yaml")))]
# A name with no version stands for the latest. The demo's stays with the one that the manual shows.
LATEST = {each.name: each for each in EDITIONS} | {"demo": _DEMO}
BY_NAME = LATEST | {each.versioned_name: each for each in EDITIONS}


def builtin_tasks() -> list[str]:
    """The names that `VecEnv` and `Task.load` take."""
    return list(LATEST)
