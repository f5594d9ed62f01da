import pytest

from conftest import MOCK_CUPY, TARGETS, keywords_of
from gbx_harness.sim import compilers
from gbx_harness.sim.device import SimDevice

SIMULATED = [pytest.param(name, id=f"{name}-sim") for name in compilers.TARGETS]


@pytest.fixture(params=[*TARGETS, MOCK_CUPY, *SIMULATED])
def target(request, monkeypatch):
    """Each target on each device, CuPy with no driver, and each GPU target's PTX."""
    if request.param not in compilers.TARGETS:
        return keywords_of(request.param, monkeypatch)
    if problem := compilers.problem(request.param):
        pytest.skip(problem)
    return {"target": request.param, "device": SimDevice()}
