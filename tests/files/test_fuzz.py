import itertools

import pytest

from files import fuzz


@pytest.mark.parametrize("name", fuzz.TARGETS)
def test_mutated_files_are_accepted_or_refused_cleanly(name, tmp_path):
    target = fuzz.TARGETS[name]
    mutants = itertools.islice(fuzz.inputs(target, seed=0), 100)
    outcomes = [fuzz.is_accepted(target, data, tmp_path) for data in [*target.seeds(), *mutants]]
    assert any(outcomes), "nothing got past the parser's first checks"
