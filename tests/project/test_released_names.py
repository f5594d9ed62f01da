"""What was released stays. Each line in released/ is a module, then its documented names."""

from importlib import import_module
from importlib.util import find_spec
from operator import attrgetter
from pathlib import Path

import pytest

from gbxcule import GbxError

# The modules that need a package which may be absent.
NEEDS = {"gbxcule.gym": "gymnasium", "gbxcule.sb3": "stable_baselines3"}
LISTS = sorted(Path(__file__).with_name("released").glob("*.txt"))


def missing_from(module, names):
    try:
        found = import_module(module)
        for name in names:
            attrgetter(name)(found)
    except (ImportError, AttributeError, GbxError) as error:
        is_excused = module in NEEDS and not find_spec(NEEDS[module])
        return [] if is_excused else [f"{module}: {error}"]
    return []


@pytest.mark.parametrize("listed", LISTS, ids=lambda path: path.stem)
def test_every_module_and_documented_name_still_imports(listed):
    lines = map(str.split, listed.read_text().splitlines())
    assert [fault for module, *names in lines for fault in missing_from(module, names)] == []
