import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from gbxcule import GbxError
from gbxcule.distributed import Rank, make_env


@settings(derandomize=True)
@given(st.integers(1, 20), st.integers(0, 100))
def test_slices_cover_every_machine_once(ranks, extra):
    slices = [Rank(index, ranks).machines(ranks + extra) for index in range(ranks)]
    assert [i for each in slices for i in each] == list(range(ranks + extra))
    assert max(map(len, slices)) - min(map(len, slices)) <= 1


def test_the_environment_names_the_slice(monkeypatch, probe_task):
    monkeypatch.setenv("WORLD_SIZE", "3")
    monkeypatch.setenv("RANK", "2")
    with make_env(probe_task(), 8) as env:
        assert (env.first_index, env.num_envs) == (5, 3)
    with pytest.raises(GbxError, match="each of 3 ranks needs a machine"):
        make_env(probe_task(), 2)
    for rank in ("3", "x"):
        monkeypatch.setenv("RANK", rank)
        with pytest.raises(GbxError, match="no valid rank"):
            make_env(probe_task(), 8)
