"""Translation in `verify`, `bench` and the GPU check."""

import math
import time
from dataclasses import replace
from itertools import chain
from pathlib import Path

import pytest

from bench.conftest import measurement, saved_run  # noqa: F401
from gbx_harness.backends import Game, Workload
from gbx_harness.bench import figures, gpu_check, start_up
from gbx_harness.bench.cases import Case
from gbx_harness.bench.journal import Journal
from gbx_harness.bench.ladder import Ladder
from gbx_harness.bench.start_up import Lap
from gbx_harness.bench.translating import choose_hooks
from gbx_harness.targets import Target
from gbxcule.compiling.cache import cache_folder
from gbxcule.engines.cpu import CpuEngine
from gbxcule.jit import editions
from gbxcule.jit.profile import FRAMES, Profile, Sample
from translation.scenes import HOT, new_rom


@pytest.fixture
def game(harness, monkeypatch):
    monkeypatch.setenv("GBX_AUTO_TRANSLATE", "1")
    monkeypatch.setattr(CpuEngine, "rehearsal", (4, 2))
    Path("game.gb").write_bytes(new_rom())
    return "--rom=game.gb"


def test_verify_translates_unasked_and_blames_a_wrong_translation(harness, game, monkeypatch):
    flags = game, "--target=cpu", "--steps=2"
    assert "ran both interpreted and translated on cpu" in harness("verify", *flags)
    assert "No code was translated" in harness("verify", *flags, "--no-translate")

    def misreading(self, engine, rom, watched, start=editions.Editions.__init__):
        start(self, engine, rom[:HOT] + rom[HOT:].replace(b"\x34", b"\x35", 1), watched)

    monkeypatch.setattr(editions.Editions, "__init__", misreading)  # inc [hl] as dec [hl]
    output = harness("verify", *flags, status=1)
    assert "on cpu translated" in output and "suspect the translator" in output


def test_bench_sets_translation_and_hooks_against_their_absence(harness, game, saved_run):  # noqa: F811
    flags = "--backend=cpu,pyboy_single", "--steps=2", "--num-envs=2", "--threads=1", "--repeats=1"
    output = harness("bench", game, *flags, "--translate=true,false", "--hooks=3")
    ours = [each for each in saved_run()["results"] if each["backend"] == "cpu"]
    assert [(r["translated"], r["hooks"], bool(r["vs_no_hooks"])) for r in ours] == [
        (translated, hooks, bool(hooks)) for translated in (True, False) for hooks in (0, 3)
    ]
    assert all(each["equals_pyboy"] for each in ours)
    assert "Translated against interpreted" in output and "Of no hooks" in output


def test_a_start_up_is_timed_only_where_code_is_translated_unasked(harness, game):
    assert "translates unasked" in harness("bench", "--backend=warp-cpu", "--start-up=1", status=2)


def test_full_speed_is_reached_only_when_it_lasts():
    seconds = [0.4, 0.1, 0.4, 0.4, 0.4, 0.1, 0.1, 0.1]
    laps = [Lap(sum(seconds[: n + 1]), each) for n, each in enumerate(seconds)]
    assert start_up.time_to_reach(laps, 0.11) == pytest.approx(1.8)
    assert start_up.time_to_reach(laps, 0.09) is None


def test_a_new_game_starts_from_a_cache_of_the_interpreter_alone(monkeypatch, tmp_path):
    """A made-up process takes 16 s to fill a cache, and leaves its game's name there."""

    def watch(case, steps, folder, seconds, then_translate=False):
        began, note = 16 * (not folder.exists()), folder / case.workload.game.name
        folder.mkdir(exist_ok=True)
        assert {*folder.iterdir()} <= {note}
        laps = [1] if note.exists() else [3, 1.3, 1.2, 1.1, 1]
        if seconds:
            note.touch()
        return [Lap(began + 5 * n, each) for n, each in enumerate(laps, 1)], [Lap(0, 1)]

    monkeypatch.setattr(start_up, "_watch", watch)
    for name in "ab":
        case = Case(Workload(Game(name, new_rom()), frames=1), Target("cpu", "cpu"), 2, 1)
        found = start_up.measure(case, 30, tmp_path)
        assert found.new_game_seconds == {75: 10, 90: 20}
        assert (found.cold_seconds, found.warm_seconds) == (36, 5)


def test_hooks_are_spread_over_the_code_that_runs_at_most_once_a_frame():
    runs = {0x150: 1, 0x151: 2, 0x18001: 3, 0xC000: FRAMES, 0x152: 9 * FRAMES}
    profile = Profile.of(Sample(place, count, 0, 0, 0) for place, count in runs.items())
    assert choose_hooks(profile, 2) == ((0, 0x150), (2, 0x4001))
    assert len(choose_hooks(profile, 20)) == 5 and choose_hooks(Profile(), 20) == ()


def test_percentiles_are_values_that_were_measured():
    values = range(60, 0, -1)
    assert [figures.percentile(values, share) for share in (0, 0.1, 0.5, 1)] == [1, 6, 30, 60]
    assert figures.percentile([3, None], 0) is None


def test_the_crossover_is_the_smallest_batch_that_beats_the_cpu_target(measurement):  # noqa: F811
    speeds = {64: 50, 1024: 150, 4096: 900}
    on_gpu = [measurement(s, backend="cupy", device="cuda", num_envs=n) for n, s in speeds.items()]
    figures.compare([measurement(100), *on_gpu])
    assert figures.crossover(on_gpu) == 1024 and figures.crossover(on_gpu[:1]) is None


def test_the_gpu_checks_sweep_times_both_ways_at_each_size(game, tmp_path):
    """The cpu target stands in for the GPU."""
    cpu = Target("cpu", "cpu")
    ladder = Ladder(Game("game", new_rom()), cpu, [cpu], sizes=[2, 3])
    ladder = replace(ladder, schedule=replace(ladder.schedule, duration=None))
    with Journal("ladder", {}, tmp_path) as journal:
        with ladder.translating(list(chain(*gpu_check.translation_rounds(ladder))), math.inf):
            pass
        gpu_check.sweep_translation(ladder, journal, time.perf_counter() + 3600)
    swept = [result for result in journal.run.results if result.options]
    assert [(r.num_envs, r.translated, r.equals_pyboy) for r in swept] == [
        (size, translated, True) for size in (2, 3) for translated in (True, False)
    ]


def test_a_start_up_is_watched_in_a_process_of_its_own(game, tmp_path):
    """With the usual cache, since an empty one would have the interpreter compiled again."""
    (tmp_path / "cache").symlink_to(cache_folder())
    case = Case(Workload(Game("game", new_rom())), Target("cpu", "cpu"), 2, 1)
    unasked, full = start_up._watch(case, 4, tmp_path, 0.1, then_translate=True)
    assert 0 < unasked[0].seconds < unasked[-1].end < full[0].end
