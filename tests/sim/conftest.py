import pytest

from gbx_harness.sim import compilers


def require(target):
    if problem := compilers.problem(target):
        pytest.skip(problem)
    return target


@pytest.fixture(params=compilers.TARGETS)
def gpu_target(request):
    """The name of each target that has PTX."""
    return require(request.param)


@pytest.fixture
def nvrtc():
    require("cupy")
