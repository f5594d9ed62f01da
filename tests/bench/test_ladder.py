"""The ladder, and as much of the GPU check as a host can run."""

import contextlib
import dataclasses
import json
import math
import os
import subprocess
import sys
import time
import zipfile
from pathlib import Path

import pytest

from gbx_harness.backends import Game
from gbx_harness.bench import gpu_check
from gbx_harness.bench.cases import Case
from gbx_harness.bench.gpu_check import GpuCheck
from gbx_harness.bench.jobs import Job, _end, run_together
from gbx_harness.bench.journal import Journal
from gbx_harness.bench.ladder import Ladder
from gbx_harness.bench.runner import alternate
from gbx_harness.bench.timing import Schedule
from gbx_harness.cli import main
from gbx_harness.suite import builtin_rom
from gbx_harness.targets import Target, select_targets

CPU = Target("cpu", "cpu")
ON_GPUS = Ladder(
    Game("demo", builtin_rom("demo")), CPU, [Target("cupy", "cuda"), Target("warp", "cuda")]
)


@pytest.fixture
def journal(tmp_path):
    return Journal("ladder", {}, tmp_path, gpu_tried=True)


def test_every_rung_runs_beside_pyboy(harness, saved_run):
    quick = ["--num-envs=1", "--steps=1", "--repeats=1", "--budget=3600"]
    assert "Verdict: undecided: no GPU" in harness("ladder", "--device=cpu", *quick)
    run = saved_run()
    assert [rung["name"] for rung in run["verdict"]["rungs"]] == [f"E{n}" for n in range(6)]
    assert not run["skipped"]
    assert all(rung["cpu_vs_pyboy"] for rung in run["verdict"]["rungs"])
    emulated = [each for each in run["results"] if each["backend"] == "cpu"][1:]
    assert [each["equals_pyboy"] for each in emulated] == [True] * 5
    assert "E5 game with pixels" in Path(harness("report").split()[-1]).read_text()


def test_the_gpu_check_needs_a_gpu(harness):
    if any(target.is_gpu for target in select_targets([], None)[0]):
        pytest.skip("this machine has a GPU")
    assert "cannot run here" in harness("ladder", "--gpu-check", status=2)


def test_the_gpu_check_covers_every_size_and_option():
    cases = [*ON_GPUS.cases("E5"), *gpu_check.sweep(ON_GPUS)]
    for name in ("cupy", "warp"):
        own = [case for case in cases if case.target.name == name]
        assert {64, 131072} <= {case.num_envs for case in own}
        options = [case.target.options for case in own]
        assert (
            len({(each["datapath"], each["layout"]) for each in options if "layout" in each}) == 4
        )
        assert {1, 32} <= {each.get("machines_per_warp") for each in options}


def proofs_of(check, folder):
    return {job.name: job for job in check.proofs(folder, 1, 2)}


def test_the_gpu_checks_commands_are_well_formed(tmp_path):
    jobs = proofs_of(GpuCheck(ON_GPUS, game_flags=[f"--rom={tmp_path}"]), tmp_path)
    assert "-m gpu" in " ".join(gpu_check.tests(1).command)
    assert {"verify warp-cuda on the games", "prove cupy-cuda model=cgb"} <= jobs.keys()
    needed = [name for name, job in jobs.items() if job.deadline == 2]
    assert needed == ["prove cupy-cuda", "prove warp-cuda", "compile cpu"]
    del jobs["compile cpu"]
    for _, _, _, name, *flags in (job.command for job in jobs.values()):
        assert main.get_command(None, name).make_context(name, flags).params["device"] == "cuda"


def test_a_part_of_the_gpu_check_runs_alone(tmp_path):
    check = GpuCheck(ON_GPUS, ["verify"])
    assert list(proofs_of(check, tmp_path)) == ["verify cupy-cuda", "verify warp-cuda"]
    assert list(check.left_out()) == ["proof", "ladder", "games", "translation", "sweep", "tests"]


def test_the_verdict_follows_the_proof_and_is_due_within_five_minutes(journal, monkeypatch):
    order, start = [], time.perf_counter()
    monkeypatch.setattr(Ladder, "translating", lambda *_: contextlib.nullcontext())
    monkeypatch.setattr(
        "gbx_harness.bench.jobs.run_together", lambda x, *_, **__: order.append(x[0].name)
    )
    monkeypatch.setattr(Ladder, "climb", lambda _, __, end, ___: order.append(end - start < 300))
    monkeypatch.setattr(gpu_check, "sweep_translation", lambda *_: order.append("crossover"))
    monkeypatch.setattr(gpu_check, "alternate", lambda *_, **__: order.append("options"))
    GpuCheck(ON_GPUS).run(journal, start + gpu_check.BUDGET_SECONDS)
    assert order[:3] == ["prove cupy-cuda", True, "crossover"] and order[-2:] == [
        "options",
        "tests",
    ]


def test_the_gpu_check_passes_in_rehearsal_without_warp(tmp_path, monkeypatch):
    (tmp_path / "sitecustomize.py").write_text("import sys; sys.modules['warp'] = None")
    monkeypatch.setenv("PYTHONPATH", str(tmp_path), prepend=os.pathsep)
    games = tmp_path / "games"
    games.mkdir()
    for name in ("demo", "joypad"):
        (games / f"{name}.gb").write_bytes(builtin_rom(name))
    (tmp_path / "intros.yaml").write_text("demo: {frames: 20}")
    flags = ["--device=cpu", "--part=games", "--part=tests", "--rom=games", "--intro=intros.yaml"]
    flags += ["--num-envs=2", "--steps=1", "--repeats=1", "--budget=3600"]
    command = [sys.executable, "-m", "gbx_harness", "ladder", *flags]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    assert "Left out the warp target: Warp is not installed" in done.stdout
    assert "Left out tests: they need a GPU" in done.stdout

    (archive,) = tmp_path.glob("runs/*.zip")
    with zipfile.ZipFile(archive) as files:
        run = json.loads(files.read(f"{archive.stem}/{archive.stem}.json"))
        assert b"cupy-cpu" in files.read(f"{archive.stem}/logs/compile-cupy-cpu.log")
    ours = [each for each in run["results"] if each["backend"] in ("cpu", "cupy")]
    assert [(each["rom"], each["intro_frames"], each["equals_pyboy"]) for each in ours] == [
        *[("demo", 20, True)] * 2,
        *[("joypad", 0, True)] * 2,
    ]


def test_checks_pass_fail_or_are_ended_at_their_deadlines(journal):
    python, now = [sys.executable, "-c"], time.perf_counter()
    jobs = [
        Job("told", [*python, "import os; assert os.environ['NEED'] == 'cupy'"], now + 600),
        Job("broken", [*python, "raise SystemExit('the cause')"], now + 600),
        Job("endless", [*python, "import time; time.sleep(600)"], now),
    ]
    run_together(jobs, journal, NEED="cupy")
    outcomes = {check.name: check.outcome for check in journal.run.checks}
    assert outcomes == {"told": "passed", "broken": "failed", "endless": "out of time"}
    assert "the cause" in journal.path.read_text()


def test_a_check_is_ended_with_the_processes_that_it_started():
    sleeper = [sys.executable, "-c", "import time; time.sleep(600)"]
    script = f"import subprocess as s; p = s.Popen({sleeper}); print(p.pid, flush=True); p.wait()"
    with subprocess.Popen([sys.executable, "-c", script], stdout=subprocess.PIPE) as check:
        check.stdout.readline()
        _end(check)
        assert check.communicate(timeout=60)[0] == b""  # The pipe ends once both have.


def test_what_the_verdict_needs_runs_first_and_may_take_all_the_time(journal, monkeypatch):
    turns = []

    def note(cases, schedule, journal):
        turns.append((cases, schedule))
        journal.save()

    monkeypatch.setattr("gbx_harness.bench.ladder.alternate", note)
    now = time.perf_counter()
    ON_GPUS.climb(journal, now + 100, now + 200)
    for number, (cases, schedule) in enumerate(turns[:5], 1):
        assert {case.rung for case in cases} == {f"E{number}"}
        assert {case.target.name for case in cases} == {"pyboy_vec_mp", "cupy", "warp", "cpu"}
        assert {case.num_envs for case in cases if case.target.is_gpu} == {32768}
        assert schedule.repeats_until < now + 100 and schedule.deadline == now + 200
    tried = [case for cases, _ in turns for case in cases]
    planned = [case for n in range(6) for case in ON_GPUS.cases(f"E{n}")]
    assert sorted(map(str, tried)) == sorted(map(str, planned))
    # None has run, and a file that was saved at this point says so.
    assert [each.reason for each in journal.run.skipped] == ["not reached"] * len(planned)


def test_repeats_are_dropped_before_any_case_is(journal):
    cases = [Case(ON_GPUS.workloads["E1"], CPU, size, rung="E1") for size in (1, 2)]
    alternate(cases, Schedule(1, 1, repeats=3, repeats_until=0), journal)
    assert [len(result.samples) for result in journal.run.results] == [1, 1]
    assert not journal.run.skipped


def test_a_batch_that_cannot_fit_leaves_no_question_open(journal, monkeypatch):
    Schedule(0, 1).in_play(ON_GPUS.workloads["E1"])  # while the host has room to play ahead
    monkeypatch.setattr("gbxcule.engines.host.HostEngine.free_memory", lambda _: 0)
    monkeypatch.setattr(Target, "is_gpu", True)
    case = Case(ON_GPUS.workloads["E1"], CPU, 1, rung="E1")
    for deadline in (math.inf, 0):
        schedule = Schedule(0, 1, deadline=deadline)
        alternate([case], schedule, journal)
    assert [each.could_raise for each in journal.run.skipped] == [None, "gpu"]


def test_a_failure_on_the_gpu_costs_only_its_own_case(journal):
    good = Case(ON_GPUS.workloads["E5"], CPU, 1, rung="E5")
    bad = dataclasses.replace(good, target=Target("cupy", "cuda:99"))
    alternate([bad, good], Schedule(0, 1, repeats=2), journal)
    assert [len(result.samples) for result in journal.run.results] == [2]
    assert [each.reason[:6] for each in journal.run.skipped] == ["failed"]
    assert journal.run.verdict.outcome == "undecided: incomplete"


def test_cases_past_the_deadline_are_listed_as_skipped(journal):
    ON_GPUS.climb(journal, time.perf_counter() - 1)
    assert not journal.run.results
    assert {(each.rung, each.reason) for each in journal.run.skipped} == {
        (f"E{n}", "out of time") for n in range(6)
    }
