"""The ladder, and as much of the GPU check as a host can run."""

import dataclasses
import sys
import time
from pathlib import Path

import pytest

from gbx_harness.backends import Game
from gbx_harness.bench import gpu_check
from gbx_harness.bench.cases import Case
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
    assert all(rung["cpu_vs_pyboy"] for rung in run["verdict"]["rungs"])
    emulated = [each for each in run["results"] if each["backend"] == "cpu"][1:]
    assert [each["equals_pyboy"] for each in emulated] == [True] * 5
    assert "E5 game with pixels" in Path(harness("report").split()[-1]).read_text()


def test_the_gpu_check_needs_a_gpu(harness):
    if any(target.is_gpu for target in select_targets([], None).targets):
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


def test_the_gpu_checks_commands_are_well_formed(tmp_path):
    commands = gpu_check.commands(ON_GPUS, tmp_path, tmp_path)
    assert commands.pop("tests")[2:6] == ["pytest", "-q", "-m", "gpu"]
    for _, _, _, name, *flags in commands.values():
        given = main.get_command(None, name).make_context(name, flags).params
        assert "cuda" in str((given["device"], given.get("backend")))


def test_checks_pass_fail_or_are_ended_at_the_deadline(journal):
    python = [sys.executable, "-c"]
    commands = {
        "required": [*python, "import os; assert os.environ['GBX_REQUIRE_GPU'] == '1'"],
        "broken": [*python, "raise SystemExit('the cause')"],
    }
    gpu_check.run_together(commands, journal, time.perf_counter() + 600)
    endless = {"endless": [*python, "import time; time.sleep(600)"]}
    gpu_check.run_together(endless, journal, time.perf_counter())
    assert [check.outcome for check in journal.run.checks] == ["passed", "failed", "out of time"]
    assert "the cause" in journal.path.read_text()


def test_a_failure_on_the_gpu_costs_only_its_own_case(journal):
    good = Case(ON_GPUS.workloads["E5"], CPU, 1, rung="E5")
    bad = dataclasses.replace(good, target=Target("cupy", "cuda:99"))
    alternate([bad, good], Schedule(0, 1, repeats=2), journal.run, journal.save, survive_gpu=True)
    assert [len(result.samples) for result in journal.run.results] == [2]
    assert [each.reason[:6] for each in journal.run.skipped] == ["failed"]
    assert journal.run.verdict.outcome == "undecided: incomplete"


def test_cases_past_the_deadline_are_listed_as_skipped(journal):
    ON_GPUS.climb(journal, time.perf_counter() - 1)
    assert not journal.run.results
    assert {(each.rung, each.reason) for each in journal.run.skipped} == {
        (f"E{n}", "out of time") for n in range(6)
    }
