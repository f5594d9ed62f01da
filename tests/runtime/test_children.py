"""Compilers' processes: how many run, what they say, and that they end."""

import os
import signal
import sys
from functools import partial

import pytest

from gbxcule import GbxError
from gbxcule.compiling import children
from gbxcule.compiling.cache import TRIES
from runtime import compile_jobs
from translation.test_background import has_ended, number_in, wait_for


@pytest.fixture(autouse=True)
def two_cores(tmp_path, monkeypatch):
    monkeypatch.setenv("GBX_CACHE_DIR", str(tmp_path / "cache"))
    monkeypatch.setattr(children, "usable_cores", lambda: 2)


def test_only_what_is_not_cached_gets_a_process_and_progress_is_shown(monkeypatch):
    said, announced = [], children.announced
    monkeypatch.setattr(children, "announced", lambda x: said.append(x) or announced(None))
    jobs = {name: partial(compile_jobs.own_process, name) for name in "abcd"}
    jobs["b"]()
    made_by = children.side_by_side(jobs)
    assert list(made_by) == list("abcd") and len(set(made_by.values())) == 4
    assert made_by["b"] == os.getpid()
    assert "a, and c (0 of 3 done)" in said[0] and "2 of 3" in said[2]
    monkeypatch.setattr(children, "Call", None)
    assert children.side_by_side(jobs) == made_by


@pytest.mark.skipif(sys.platform != "linux", reason="sets a process's cores")
def test_processes_that_share_one_core_take_turns(python, finish, tmp_path):
    (tmp_path / "at work").mkdir()
    script = """
        import os
        from runtime.compile_jobs import count_company

        os.sched_setaffinity(0, [min(os.sched_getaffinity(0))])
        print("company:", {count_company(f"{os.getpid()}-{i}", "at work") for i in range(2)})
    """
    assert all("company: {1}" in finish(each) for each in [python(script) for _ in range(3)])


def test_a_linker_gets_only_the_cores_that_are_free(monkeypatch):
    monkeypatch.setattr(children, "usable_cores", lambda: 5)
    with children.a_core(), children.spare_cores(1) as one, children.spare_cores(9) as rest:
        assert (one, rest) == (1, 3)
    with children.spare_cores(9) as every:
        assert every == 5


def test_the_first_error_ends_the_others(tmp_path):
    note = tmp_path / "note"
    jobs = {"a": partial(compile_jobs.never_end, note), "b": partial(compile_jobs.fail_after, note)}
    with pytest.raises(GbxError, match=r"^The source is wrong"):
        children.side_by_side(jobs)
    assert has_ended(number_in(note))


def test_a_killed_job_is_tried_again_within_a_limit(tmp_path):
    job = partial(compile_jobs.be_killed, tmp_path / "tally", TRIES + 1)
    with pytest.raises(GbxError, match=r"killed.*memory"):
        children.side_by_side({"a": job})
    assert len((tmp_path / "tally").read_text()) == TRIES
    assert children.side_by_side({"a": job}) == {"a": "survived"}


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM, signal.SIGKILL])
def test_a_compilers_own_children_end_with_its_parent_though_a_fork_lives_on(
    python, tmp_path, number
):
    parent = python("""
        import os, time
        from gbxcule.compiling.children import Child

        child = Child(["sh", "-c", "sleep 900 & echo $! > compiler; wait"])
        if not os.fork():
            open("fork", "w").write(str(os.getpid()))
            time.sleep(900)
        child.result()
    """)
    try:
        compiler, fork = number_in(tmp_path / "compiler"), number_in(tmp_path / "fork")
    finally:
        parent.send_signal(number)
    try:
        wait_for(lambda: has_ended(compiler))
        assert not has_ended(fork)
    finally:
        os.kill(fork, signal.SIGKILL)
        parent.communicate()


def test_a_child_has_a_path_object_of_sys_path(tmp_path, monkeypatch):
    (tmp_path / "only_here.py").write_text("print('found')")
    monkeypatch.setattr(sys, "path", [*sys.path, tmp_path])
    done = children.Child([sys.executable, "-P", "-m", "only_here"]).result()
    assert done.stdout.strip() == b"found"
