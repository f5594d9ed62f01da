"""Decide the hypothesis: does a GPU beat PyBoy on every CPU core?"""

from collections.abc import Sequence
from typing import NamedTuple

from gbx_harness.bench.figures import fastest, ratio
from gbx_harness.bench.results import Measurement, RungResult, Skipped, Verdict

EMULATION_THRESHOLD = 1.5
REWARD_THRESHOLD = 1.2


class Rung(NamedTuple):
    name: str
    title: str
    threshold: float | None


RUNGS = (
    Rung("E0", "launch ceiling", None),
    Rung("E1", "ALU loop", EMULATION_THRESHOLD),
    Rung("E2", "divergence", EMULATION_THRESHOLD),
    Rung("E3", "memory", EMULATION_THRESHOLD),
    Rung("E4", "features and reward", REWARD_THRESHOLD),
    Rung("E5", "game with pixels", REWARD_THRESHOLD),
)


def decide(
    results: Sequence[Measurement], gpu_tried: bool, skipped: Sequence[Skipped] = ()
) -> Verdict:
    rungs = [_judge(rung, results, skipped) for rung in RUNGS]

    def named(outcome: str) -> str:
        return ", ".join(rung.name for rung in rungs if rung.outcome == outcome)

    if not gpu_tried:
        outcome, reason = "undecided: no GPU", "Only the CPU baselines were measured."
    elif missed := named("missed"):
        outcome = "refuted"
        reason = (
            f"The GPU misses the threshold on {missed} in every repeat. "
            "Review the architecture before any game-specific work."
        )
    elif absent := named("not measured"):
        outcome = "undecided: incomplete"
        reason = f"A figure that could decide {absent} is missing, of the GPU or of PyBoy."
    elif close := named("too close"):
        outcome = "undecided: too close"
        reason = f"The repeats of {close} fall on both sides of the threshold. Run it for longer."
    else:
        outcome, reason = "supported", "The GPU meets the threshold on every rung, in every repeat."
    if once := [rung.name for rung in rungs if rung.repeats == 1]:
        reason += f" There was only one repeat of {', '.join(once)}."
    return Verdict(outcome=outcome, reason=reason, rungs=rungs)


def _judge(rung: Rung, measured: Sequence[Measurement], skipped: Sequence[Skipped]) -> RungResult:
    results = [each for each in measured if each.rung == rung.name]
    # Such a side might have been faster than its best figure, so it cannot lose.
    unknown = {each.could_raise for each in skipped if each.rung == rung.name}
    on_host = [each for each in results if not (each.on_gpu or each.is_baseline)]
    cpu = fastest(on_host)
    # Speed counts for nothing if the GPU strayed from our CPU target, or alone from PyBoy.
    must_equal = bool(cpu) and all(each.equals_pyboy for each in on_host)
    on_gpu = [each for each in results if each.on_gpu]
    valid = [each for each in on_gpu if not (must_equal and each.equals_pyboy is False)]
    valid = [each for each in valid if each.equals_cpu is not False]
    gpu, gpu_is_known = fastest(valid), "gpu" not in unknown and valid == on_gpu
    # One core of PyBoy is no baseline for the hypothesis, but it counts if it is the faster.
    on_all_cores = any(each.backend == "pyboy_vec_mp" for each in results)
    pyboy = fastest(each for each in results if each.is_baseline and on_all_cores)
    judged = RungResult(
        **rung._asdict(),
        outcome="not measured" if rung.threshold else "no threshold",
        pyboy_steps_per_second=pyboy.steps_per_second if pyboy else None,
        cpu_steps_per_second=cpu.steps_per_second if cpu else None,
        gpu_steps_per_second=gpu.steps_per_second if gpu else None,
        gpu=f"{gpu.engine}, {gpu.num_envs:,} machines" if gpu else None,
        gpu_vs_pyboy=ratio(gpu, pyboy),
        gpu_vs_cpu=ratio(gpu, cpu),
        cpu_vs_pyboy=ratio(cpu, pyboy),
    )
    if gpu and pyboy and rung.threshold:
        judged.repeats = min(len(gpu.samples), len(pyboy.samples))
        if min(gpu.samples) >= rung.threshold * max(pyboy.samples):
            judged.outcome = "not measured" if "pyboy" in unknown else "met"
        elif max(gpu.samples) < rung.threshold * min(pyboy.samples):
            judged.outcome = "missed" if gpu_is_known else "not measured"
        else:
            judged.outcome = "too close"
    return judged
