"""Ratios and verdicts, from made-up results."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from gbx_harness.bench.figures import compare, geometric_mean, means
from gbx_harness.bench.results import Skipped
from gbx_harness.bench.verdict import RUNGS, decide


def test_speeds_are_medians(measurement):
    result = measurement(90, 400, 100, num_envs=4)
    assert result.steps_per_second == 100
    assert result.steps_per_second_per_machine == 25
    assert result.frames_per_second == 2400
    assert result.spread == 3.1
    assert measurement(100).spread is None


def test_pyboy_gets_its_best_figure(measurement):
    one, two = measurement(1000), measurement(1800, threads=2)
    gpu = measurement(9000, backend="cupy", device="cuda")
    single = measurement(100, backend="pyboy_single")
    workers = [
        measurement(rate, backend="pyboy_vec_mp", threads=2, num_envs=rate) for rate in (150, 180)
    ]
    other_rom = measurement(5000, backend="pyboy_single", rom="other")
    compare([one, two, gpu, single, *workers, other_rom])
    assert (one.vs_pyboy, one.vs_pyboy_per_core) == (10, 10)
    assert (two.vs_pyboy, two.vs_pyboy_per_core) == (10, 9)
    assert (gpu.vs_pyboy, gpu.vs_pyboy_per_core) == (50, None)
    assert (two.thread_speedup, two.thread_efficiency) == (1.8, 0.9)


def test_totals_are_not_set_against_fewer_cores(measurement):
    ours = measurement(2000, threads=2)
    compare([ours, measurement(100, backend="pyboy_single")])
    assert (ours.vs_pyboy, ours.vs_pyboy_per_core) == (None, 10)


def test_scaling_and_the_cost_of_a_task(measurement):
    small, large = measurement(1000, num_envs=64), measurement(3000, num_envs=256)
    task = measurement(900, stage="full_step", num_envs=64)
    compare([small, large, task])
    assert (small.scaling_efficiency, large.scaling_efficiency) == (1, 0.75)
    assert (task.scaling_efficiency, task.vs_emulate_only) == (None, 0.9)


def test_means_take_each_rom_at_its_best_size(measurement):
    results = [measurement(100, backend="pyboy_single", rom=rom) for rom in "ab"]
    results += [measurement(400, rom="a"), measurement(1600, rom="b")]
    results.append(measurement(50, rom="b", num_envs=1))
    compare(results)
    ours = means(results)[1]
    assert (ours.roms, ours.vs_pyboy_per_core) == (2, pytest.approx(8))
    assert ours.frames_per_second == pytest.approx(800 * 24)
    assert geometric_mean([2, None]) is None


@pytest.fixture
def ladder(measurement):
    """Results with PyBoy at 100 steps/s on all cores, and these GPU samples by rung."""

    def make(usual=(200,), **gpu):
        results = []
        for name, _, _ in RUNGS:
            results += [
                measurement(100, backend="pyboy_vec_mp", threads=2, rung=name),
                measurement(60, backend="pyboy_single", rung=name),
                measurement(400, threads=2, rung=name),
            ]
            if samples := gpu.get(name, usual):
                results.append(measurement(*samples, backend="cupy", device="cuda", rung=name))
                results.append(measurement(1, backend="warp", device="cuda", rung=name))
        return results

    return make


@pytest.mark.parametrize(
    ("gpu", "outcome"),
    [
        ({}, "supported"),
        ({"E0": (1,)}, "supported"),
        ({"E1": (150,), "E4": (120,), "E5": (120,)}, "supported"),
        ({"E2": (149,)}, "refuted"),
        ({"E5": (119,)}, "refuted"),
        ({"E3": (140, 160, 170)}, "undecided: too close"),
        ({"E4": ()}, "undecided: incomplete"),
        ({"E4": (), "E1": (10,)}, "refuted"),
    ],
)
def test_verdicts(ladder, gpu, outcome):
    verdict = decide(ladder(**gpu), gpu_tried=True)
    assert verdict.outcome == outcome
    assert ("Review the architecture" in verdict.reason) == (outcome == "refuted")


@pytest.mark.parametrize(
    ("speed", "side", "rung", "outcome"),
    [
        (10, "gpu", "E2", "undecided: incomplete"),
        (10, "gpu", "E3", "refuted"),
        (10, "pyboy", "E2", "refuted"),
        (10, None, "E2", "refuted"),
        (200, "gpu", "E2", "supported"),
        (200, "pyboy", "E2", "undecided: incomplete"),
    ],
)
def test_a_side_with_a_case_untried_cannot_lose(ladder, speed, side, rung, outcome):
    untried = Skipped(case="large", rung=rung, reason="out of time", could_raise=side)
    assert decide(ladder(E2=(speed,)), True, [untried]).outcome == outcome


def test_a_game_on_the_gpu_is_set_against_our_cpu_target_at_its_best(measurement):
    gpu = measurement(1200, backend="cupy", device="cuda")
    results = [gpu, measurement(200), measurement(400, threads=2), measurement(900, backend="warp")]
    compare(results)
    assert [each.vs_cpu for each in results] == [3, None, None, None]
    assert means(results)[0].vs_cpu == pytest.approx(3)


def test_a_verdict_says_where_it_rests_on_one_repeat(ladder):
    results = ladder(usual=(200, 210), E3=(200,))
    for result in results:
        result.samples *= 1 + result.is_baseline
    assert decide(results, True).reason.endswith("only one repeat of E3.")


def test_the_gpu_is_also_set_against_our_cpu_target(ladder):
    rung = decide(ladder(), gpu_tried=True).rungs[1]
    assert (rung.gpu_vs_pyboy, rung.gpu_vs_cpu, rung.cpu_vs_pyboy) == (2, 0.5, 4)
    assert rung.gpu == "cupy-cuda, 64 machines"


def test_cuda_code_on_the_host_decides_nothing(ladder, measurement):
    on_host = [measurement(9999, backend="cupy", rung=rung.name) for rung in RUNGS]
    verdict = decide(ladder(usual=()) + on_host, gpu_tried=False)
    assert verdict.outcome == "undecided: no GPU"
    assert [rung.name for rung in verdict.rungs] == ["E0", "E1", "E2", "E3", "E4", "E5"]
    assert not any(rung.gpu for rung in verdict.rungs)


def test_a_gpu_that_plays_wrongly_decides_nothing(ladder):
    results = ladder()
    for result in results:
        result.equals_pyboy = not result.on_gpu
    assert decide(results, gpu_tried=True).outcome == "undecided: incomplete"


def test_one_core_of_pyboy_decides_nothing(ladder):
    results = [result for result in ladder() if result.backend != "pyboy_vec_mp"]
    assert decide(results, gpu_tried=True).outcome == "undecided: incomplete"


def test_a_faster_gpu_never_gets_a_worse_verdict(ladder):
    order = ["refuted", "undecided: too close", "supported"]

    @settings(derandomize=True, deadline=None, max_examples=50)
    @given(st.lists(st.floats(50, 250), min_size=1, max_size=4), st.floats(1, 3))
    def check(samples, gain):
        slower = decide(ladder(samples), True)
        faster = decide(ladder([sample * gain for sample in samples]), True)
        assert order.index(faster.outcome) >= order.index(slower.outcome)

    check()


def test_gambatte_is_compared_core_for_core_and_is_not_pyboy(measurement):
    ours, pyboy = measurement(4000, threads=2), measurement(100, backend="pyboy_single")
    gambatte = measurement(200, backend="gambatte", threads=4)
    compare([ours, pyboy, gambatte])
    assert (ours.vs_gambatte, ours.vs_pyboy_per_core, gambatte.vs_pyboy_per_core) == (40, 20, 0.5)
