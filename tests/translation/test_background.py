"""What a batch does unasked: it profiles, has one process compile, and switches."""

import os
import shutil
import signal
import subprocess
import time
from pathlib import Path

import pytest

from gbxcule import GbxError, Hook, Options
from gbxcule.compiling.cache import TRIES, cached, digest, find
from gbxcule.engines import cpu
from gbxcule.jit import editions, translator
from runtime.programs import differences, everything
from runtime.test_toolchain import no_compiler  # noqa: F401
from translation import in_process
from translation.scenes import HOT, SCENE, new_rom, open_batch, step_until
from translation.twins import INTERPRETED, share_interpreted

pytestmark = pytest.mark.filterwarnings("ignore:.*fork.*:DeprecationWarning")


def processes_for(kind, monkeypatch):
    started, start = [], editions.Job._start

    def noting(job):
        call = start(job)
        started.extend([call] * isinstance(job._order, kind))
        return call

    monkeypatch.setattr(editions.Job, "_start", noting)
    return started


@pytest.fixture
def workers(monkeypatch):
    """The processes that this one has started to translate."""
    return processes_for(editions.Order, monkeypatch)


@pytest.fixture
def stuck(monkeypatch, tmp_path):
    """The translator writes its process number to this file, and then never ends."""
    note = tmp_path / "translator"
    (tmp_path / "sitecustomize.py").write_text(
        "import os, sys, time\nif 'translate' in sys.orig_argv:\n"
        f"    open({str(note)!r}, 'w').write(str(os.getpid()))\n    time.sleep(900)"
    )
    monkeypatch.syspath_prepend(tmp_path)
    return note


def wait_for(condition):
    end = time.monotonic() + 120
    while not (found := condition()):
        assert time.monotonic() < end
        time.sleep(0.05)
    return found


def has_ended(process):
    state = subprocess.run(["ps", "-o", "stat=", "-p", str(process)], capture_output=True).stdout
    return state.strip()[:1] in (b"", b"Z")


def parent_of(process):
    return int(
        subprocess.run(["ps", "-o", "ppid=", "-p", str(process)], capture_output=True).stdout
    )


def number_in(note):
    return int(wait_for(lambda: note.exists() and note.read_text()))


def assert_plays_as_the_interpreter(batch):
    with open_batch(batch.cartridge.data, options=INTERPRETED) as other:
        other.restore(batch.snapshot())
        for each in (batch, other):
            each.step(0, 5)
        assert not differences(everything(batch), everything(other))


def test_it_switches_follows_play_to_new_code_and_starts_warm_next_time(clock, workers):
    rom = new_rom()
    with open_batch(rom) as batch:
        step_until(batch, clock, lambda: batch.is_translated)
        assert_plays_as_the_interpreter(batch)
        settled = clock.now + 70
        step_until(batch, clock, lambda: clock.now > settled)
        assert len(workers) == 1

        batch.write(SCENE, 1)
        known = batch._translator._known
        step_until(batch, clock, lambda: batch._translator._known is not known)
        assert len(workers) == 2
        assert_plays_as_the_interpreter(batch)

    with open_batch(rom) as again:
        again.write(SCENE, [0, 0, 1, 1])
        again.step(0, 3)
        assert again.is_translated and len(workers) == 2
        assert share_interpreted(again, known) < 0.2


@pytest.mark.parametrize(("most", "parts"), [(0.8, 2), (0.97, 1)])
def test_small_editions_come_first_and_the_rest_at_once(quickly, clock, monkeypatch, most, parts):
    """The three hottest places make 86% of what runs."""
    monkeypatch.setattr(cpu.CpuEngine, "first_places", 3)
    monkeypatch.setattr(translator, "_MOST", most)
    monkeypatch.setattr(translator, "_NEARLY_ALL", 0.95)
    with open_batch(new_rom()) as batch:
        step_until(batch, clock, lambda: batch.is_translated)
        known = [batch._translator._known]
        while batch._translator._job:
            assert_plays_as_the_interpreter(batch)
            step_until(batch, clock, lambda: batch._translator._known is not known[-1])
            known.append(batch._translator._known)
    *small, nearly_all, whole = known
    assert small == [whole.hottest(3)] * (parts - 1)
    assert 0.95 * whole.runs <= nearly_all.runs < whole.runs


def test_one_batch_has_the_spec_loaded_at_its_first_step(clock, monkeypatch):
    started = processes_for(editions.Preparation, monkeypatch)
    never_cached = digest(new_rom())
    monkeypatch.setattr(editions, "compiler_digest", lambda: never_cached)
    with open_batch(new_rom()) as first, open_batch(new_rom()) as second:
        for batch in (first, second):
            batch.step(0, 1)
            assert len(started) == 1
    assert has_ended(started[0]._child._process.pid)


def test_a_prepared_spec_gives_the_same_source():
    with open_batch(new_rom()) as batch:
        own = editions.Editions(batch.engine, batch.cartridge.data, batch._shared.watched)
        job = own.order_apart(batch.profile())
        prepared = editions.Edition.read(job.entry())
    afresh = in_process.Job(job._order._replace(key=digest(job._order.key, "afresh")))
    assert editions.Edition.read(afresh.entry()) == prepared


def test_a_short_script_compiles_nothing(clock, workers):
    with open_batch(new_rom()) as batch:
        for _ in range(19):
            batch.step(0, 200, render=False)
            clock.now += 0.1
    assert not workers


def test_nor_does_one_that_barely_steps_or_that_says_not_to(clock, workers, monkeypatch):
    batches = {open_batch(new_rom()): 1, open_batch(new_rom(), options=INTERPRETED): 200}
    monkeypatch.setenv("GBX_AUTO_TRANSLATE", "0")
    batches[open_batch(new_rom())] = 200
    for _ in range(5):
        clock.now += 100
        for batch, frames in batches.items():
            batch.step(0, frames, render=False)
    assert not workers


def test_translate_on_a_batch_that_has_not_run_moves_no_machine(workers):
    with open_batch(new_rom()) as batch:
        hooks, before = batch.set_hooks([Hook(0, HOT)]), everything(batch)
        assert batch.translate() and batch.is_translated
        assert not differences(everything(batch), before) and not hooks.counts.any()
        assert batch.translate() and len(workers) == 1
        assert_plays_as_the_interpreter(batch)
        assert hooks.counts.all()


def test_64_processes_start_one_translator(clock, workers):
    rom, children = new_rom(), []
    open_batch(rom).close()
    for _ in range(64):
        if not (child := os.fork()):
            status = 255
            try:
                batch = open_batch(rom)
                step_until(batch, clock, lambda: batch._translator._job or batch.is_translated)  # noqa: B023
                while not batch.is_translated and clock.now < 600:
                    clock.now += 1
                    batch.step(0, 1, render=False)
                    time.sleep(1)
                status = len(workers) if batch.is_translated else 255
            finally:
                os._exit(status)
        children.append(child)
    assert sum(os.waitstatus_to_exitcode(os.waitpid(child, 0)[1]) for child in children) == 1


def test_a_fork_leaves_the_job_to_its_parent_and_closing_ends_it(clock, workers, stuck):
    batch = open_batch(new_rom())
    step_until(batch, clock, lambda: workers)
    translator = number_in(stuck)
    if not (child := os.fork()):
        status = 255
        try:
            end = clock.now + 8
            step_until(batch, clock, lambda: clock.now > end)
            batch.close()
            status = len(workers) - 1
        finally:
            os._exit(status)
    assert os.waitpid(child, 0)[1] == 0 and not has_ended(translator)
    worker = parent_of(translator)
    batch.close()
    wait_for(lambda: has_ended(translator) and has_ended(worker))


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGKILL])
def test_nothing_outlives_its_parent(python, finish, stuck, number):
    parent = python("""
        import os, sys
        sys.path.remove("")
        from translation.scenes import new_rom, open_batch

        batch = open_batch(new_rom())
        sys.path.insert(0, os.getcwd())
        batch.translate()
    """)
    try:
        translator = number_in(stuck)
        worker = parent_of(translator)
    finally:
        parent.send_signal(number)
    finish(parent, succeeds=False)
    wait_for(lambda: has_ended(translator) and has_ended(worker))


@pytest.mark.parametrize("fault", ["compiler fails", "no compiler", "no jinja2"])
def test_a_failure_leaves_the_interpreter_and_one_message(
    clock, workers, capsys, monkeypatch, tmp_path, fault
):
    rom = new_rom()
    first, second = open_batch(rom), open_batch(rom)
    if fault == "compiler fails":
        monkeypatch.setenv("CXX", "false")
    elif fault == "no compiler":
        monkeypatch.setenv("PATH", "")
        monkeypatch.delenv("CXX", raising=False)
        (tmp_path / "sitecustomize.py").write_text("import sys; sys.modules['ziglang'] = None")
    else:
        (tmp_path / "jinja2.py").write_text("raise ImportError('No module named jinja2')")
    monkeypatch.syspath_prepend(tmp_path)
    step_until(first, clock, lambda: len(workers) == TRIES and not first._translator._job)
    end = clock.now + 200
    while clock.now < end:
        clock.now += 50
        first.step(0, 200)
    assert len(workers) == TRIES and not first.is_translated
    if fault == "no jinja2":
        assert not second.translate()
    said = capsys.readouterr().err
    cause = {"compiler fails": "could not compile", "no compiler": "install ziglang"}.get(fault)
    assert said.count("cannot translate") == 1 and (cause or "jinja2") in said


@pytest.mark.parametrize("mishap", ["killed", "cache deleted"])
def test_a_mishap_only_delays_the_translation(
    clock, workers, stuck, capsys, monkeypatch, tmp_path, mishap
):
    batch = open_batch(new_rom())
    batch.step(0)
    monkeypatch.setenv("GBX_CACHE_DIR", str(tmp_path / "cache"))
    step_until(batch, clock, lambda: workers)
    translator = number_in(stuck)
    stuck.with_name("sitecustomize.py").unlink()
    if mishap == "killed":
        os.kill(parent_of(translator), signal.SIGKILL)
    else:
        shutil.rmtree(tmp_path / "cache")
        os.kill(translator, signal.SIGUSR1)
    step_until(batch, clock, lambda: batch.is_translated)
    assert has_ended(translator) and "cannot translate" not in capsys.readouterr().err
    assert len(workers) == (2 if mishap == "killed" else 1)


def test_the_bundled_compiler_translates(no_compiler, workers):  # noqa: F811
    with open_batch(new_rom()) as batch:
        own = batch.profile()
        assert batch.translate(own) and len(workers) == 1
        assert_plays_as_the_interpreter(batch)
        assert share_interpreted(batch, own) < 0.2


def test_translations_keep_to_the_caches_limit_and_run_on_when_evicted(monkeypatch, tmp_path):
    batch = open_batch(new_rom())
    profile = batch.profile()
    with monkeypatch.context() as changed:
        changed.setenv("GBX_CACHE_DIR", str(tmp_path))
        changed.setenv("GBX_CACHE_MIB", "0")
        os.utime(cached(digest("old"), None, lambda folder: (folder / "a").write_text("a")), (0, 0))
        assert batch.translate(profile) and not find(digest("old"))
        for entry in tmp_path.iterdir():
            os.utime(entry, (0, 0))
        new = cached(digest("new"), None, lambda folder: (folder / "a").write_text("a"))
        assert list(tmp_path.iterdir()) == [new]
    assert_plays_as_the_interpreter(batch)


def test_bad_input_is_refused(monkeypatch):
    with open_batch(new_rom()) as batch:
        with pytest.raises(GbxError, match=r"batch\.profile\(\)"):
            batch.translate(Path("profile.json"))
        for coverage in (0, 1.5, True, "all", float("nan")):
            with pytest.raises(GbxError, match="coverage"):
                batch.profile(coverage)
    with pytest.raises(GbxError, match="translate='never'"):
        Options(translate="never")
    monkeypatch.setenv("GBX_AUTO_TRANSLATE", "yes")
    with pytest.raises(GbxError, match="0 or 1"):
        open_batch(new_rom())
