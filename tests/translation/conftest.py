from types import SimpleNamespace

import pytest

from gbxcule.jit import translator
from runtime.conftest import finish, python  # noqa: F401
from translation import in_process


@pytest.fixture
def quickly(monkeypatch):
    in_process.install(monkeypatch)


@pytest.fixture
def clock(monkeypatch):
    """Turns on translating unasked, by a clock that the test moves."""
    clock = SimpleNamespace(now=0.0, monotonic=lambda: clock.now)
    monkeypatch.setenv("GBX_AUTO_TRANSLATE", "1")
    monkeypatch.setattr(translator, "time", clock)
    monkeypatch.setattr(translator, "_said", set())
    monkeypatch.setattr(translator, "_ENOUGH_FRAMES", 8)
    return clock
