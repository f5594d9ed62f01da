"""What was released stays.

Each line in released/ is a module, then its documented names or all that it defined. A function has
its parameters in order, with `=` after those that only a keyword could pass.
"""

import inspect
from importlib import import_module
from importlib.util import find_spec
from operator import attrgetter
from pathlib import Path

import pytest

from gbxcule import GbxError

# The modules that need a package which may be absent.
NEEDS = {"gbxcule.gym": "gymnasium", "gbxcule.sb3": "stable_baselines3"}
LISTS = sorted(Path(__file__).with_name("released").glob("*.txt"))


def check_call(function, parameters):
    """Raises TypeError unless they can be passed by position and by name, and are enough."""
    signature = inspect.signature(function.__init__ if inspect.isclass(function) else function)
    own = [None] * ("self" in signature.parameters)
    ordered = [name for name in parameters if not name.endswith("=")]
    named = {name.removesuffix("="): name for name in parameters}
    by_position = signature.bind(*own, *ordered, **{k: v for k, v in named.items() if k != v})
    if by_position.arguments != signature.bind(*own, **named).arguments:
        raise TypeError("its parameters are in another order")


def fault_of(module, entry):
    name, is_called, parameters = entry.removesuffix(")").partition("(")
    try:
        found = attrgetter(name)(import_module(module))
        if is_called:
            check_call(found, parameters.split(",") if parameters else [])
    except (ImportError, AttributeError, TypeError, GbxError) as error:
        is_excused = module in NEEDS and not find_spec(NEEDS[module])
        return None if is_excused else f"{module} {entry}: {error}"
    return None


@pytest.mark.parametrize("listed", LISTS, ids=lambda path: path.stem)
def test_every_released_name_still_imports_and_takes_its_arguments(listed):
    lines = map(str.split, listed.read_text().splitlines())
    faults = (fault_of(module, x) for module, *names in lines for x in ("__name__", *names))
    assert [fault for fault in faults if fault] == []


@pytest.mark.parametrize("entry", ["gone", "to_numpy()", "to_numpy(renamed)", "Hook(address,bank)"])
def test_a_broken_promise_is_noticed(entry):
    assert fault_of("gbxcule", entry)
