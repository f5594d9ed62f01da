"""Time several cases in turn, round after round, so that a noisy minute hits them alike."""

import contextlib
import dataclasses
import hashlib
import time
from collections.abc import Iterator, Sequence
from typing import Any

from tqdm import tqdm

import gbxcule
from gbx_common.errors import GbxError, NoRoom
from gbx_harness.actions import Buttons, random_buttons
from gbx_harness.backends import Backend
from gbx_harness.backends.targets import INTERPRETED, BatchBackend, open_batch
from gbx_harness.bench.cases import PYBOY_VEC_MP, Case
from gbx_harness.bench.journal import Journal
from gbx_harness.bench.results import Measurement, Side, Skipped
from gbx_harness.bench.timing import OutOfTime, Schedule, idle_step_seconds, time_run, warm_up
from gbx_harness.bench.translating import translate

# A larger batch is freed after each run, so that a sweep needs room for just one.
_KEPT_BYTES = 64 << 20
_MOST_ACTIONS = 1 << 31


class _Trial:
    """A case, with its backend while that is open and its measurement once there is one."""

    def __init__(self, case: Case) -> None:
        self.case = case
        self.measurement: Measurement | None = None
        self.fingerprints: list[str] = []
        self._backend: Backend | None = None
        self._first_seconds: dict[str, Any] = {}

    def probe(self, actions: Sequence[Buttons], schedule: Schedule) -> float:
        """About how many seconds a step takes."""
        with self._opened(actions, schedule) as (backend, uploaded):
            seconds = warm_up(backend, uploaded, schedule)
        self._first_seconds["warmup_seconds"] = sum(seconds[: schedule.warmup_steps])
        return seconds[-1]

    def run(self, actions: Sequence[Buttons], schedule: Schedule) -> Measurement:
        with self._opened(actions, schedule) as (backend, uploaded):
            timing = time_run(backend, uploaded, schedule, str(self.case))
            self._first_seconds.setdefault("warmup_seconds", timing.first_warmup_seconds)
            measurement = self.measurement or self._describe(backend, uploaded, schedule)
        measurement.samples.append(timing.steps * self.case.num_envs / timing.seconds)
        self.measurement = measurement
        return measurement

    def close(self) -> None:
        backend, self._backend = self._backend, None
        if backend:
            backend.close()

    @contextlib.contextmanager
    def _opened(
        self, actions: Sequence[Buttons], schedule: Schedule
    ) -> Iterator[tuple[Backend, list[Any]]]:
        schedule.require_time()
        if self.case.is_baseline and self.case.workload.emulates and not self.measurement:
            _refuse_faults(self.case, actions)
        start = time.perf_counter()
        is_new = self._backend is None
        backend = self._backend = self._backend or self.case.open()
        uploaded = [backend.upload(row[: backend.num_envs]) for row in actions]
        if is_new and self.case.translates and isinstance(backend, BatchBackend):
            translate(backend, self.case, uploaded, schedule)
        self._first_seconds.setdefault("setup_seconds", time.perf_counter() - start)
        yield backend, uploaded
        if not self.case.is_baseline and backend.memory_bytes() > _KEPT_BYTES:
            self.close()

    def _describe(self, backend: Backend, actions: list[Any], schedule: Schedule) -> Measurement:
        case, workload = self.case, self.case.workload
        emulates, ours = workload.emulates, backend if isinstance(backend, BatchBackend) else None
        self.fingerprints = backend.fingerprints(schedule.most_inspected) if emulates else []
        bare = ours if workload.stage == "emulate_only" else None
        saw_all = len(self.fingerprints) == case.num_envs
        return Measurement(
            rung=case.rung,
            rom=workload.game.name,
            rom_sha256=hashlib.sha256(workload.game.rom).hexdigest(),
            intro_frames=workload.game.intro.frames,
            stage=workload.stage,
            observation=workload.observed,
            frames_per_step=workload.frames if emulates else 0,
            hooks=len(workload.hooks),
            backend=case.target.name,
            device=case.target.device,
            threads=case.threads,
            cores=case.cores,
            options=case.target.options,
            num_envs=case.num_envs,
            warmup_steps=schedule.warmup_steps,
            steps=len(actions) - schedule.warmup_steps,
            samples=[],
            idle_step_seconds=idle_step_seconds(bare, actions[0]) if bare else None,
            memory_bytes=backend.memory_bytes(),
            distinct_states=len(set(self.fingerprints)) if saw_all else None,
            faulted=_faulted(ours.batch) if ours else 0,
            translated=ours.batch.is_translated if ours and emulates else None,
            **self._first_seconds,
        )


def alternate(cases: Sequence[Case], schedule: Schedule, journal: Journal) -> None:
    """Measure cases of one game, and save after each.

    A case that the deadline leaves no time for is skipped. On the ladder so is one that fails on
    a GPU, so that a full or faulty device does not cost the other results.
    """
    trials = [_Trial(case) for case in cases]
    leading = max(cases, key=lambda case: case.workload.emulates)
    if not leading.rung and (play := schedule.early_play(leading.workload)) is not None:
        journal.run.play_ends[leading.workload.game.name] = play.stop
    schedule = schedule.in_play(leading.workload)
    rounds = schedule.repeats + (schedule.steps is None)
    progress = tqdm(total=rounds * len(trials), unit="run", leave=False, disable=None)

    @contextlib.contextmanager
    def attempting(trial: _Trial) -> Iterator[None]:
        progress.set_description(str(trial.case))
        try:
            yield
        except Exception as error:
            survivable = journal.run.kind == "ladder" and trial.case.target.is_gpu
            if not (survivable or isinstance(error, OutOfTime)):
                raise
            trials.remove(trial)
            with contextlib.suppress(Exception):
                trial.close()
            if not (trial.measurement and isinstance(error, OutOfTime)):
                reason = "out of time" if isinstance(error, OutOfTime) else f"failed: {error}"
                could_run = not isinstance(error, NoRoom)  # or else it is no open question
                journal.settle(trial.case, skipped(trial.case, reason, could_run))
        journal.settle(trial.case)
        progress.update()

    with progress, contextlib.ExitStack() as stack:
        for trial in trials:
            stack.callback(trial.close)
        if schedule.steps is None:
            slowest = 0.0
            actions = _actions(cases, schedule, 2)
            for trial in list(trials):
                with attempting(trial):
                    slowest = max(slowest, trial.probe(actions, schedule))
            schedule = schedule.fitted(slowest)
        actions = _actions(cases, schedule, schedule.steps or 0)
        measured = []
        for repeat in range(schedule.repeats):
            if repeat == 1:
                deadline = min(schedule.deadline, schedule.repeats_until)
                schedule = dataclasses.replace(schedule, deadline=deadline)
            for trial in list(trials):
                with attempting(trial):
                    if len((measurement := trial.run(actions, schedule)).samples) == 1:
                        measured.append(trial)
                        journal.run.results.append(measurement)
                        _compare_states(trial.case, measured)
                journal.save()


def skipped(case: Case, reason: str, could_run: bool = True) -> Skipped:
    """The verdict is about default options, so a variant's absence does not bear on it."""
    side: Side | None = None
    if case.rung and case.target.options.keys() <= {"translate"} and could_run:
        side = "gpu" if case.target.is_gpu else "pyboy" if case.target == PYBOY_VEC_MP else None
    return Skipped(case=str(case), rung=case.rung, reason=reason, could_raise=side)


def _actions(cases: Sequence[Case], schedule: Schedule, steps: int) -> list[Buttons]:
    """Each step's buttons for the largest case; the others take the first machines'."""
    total, num_envs = schedule.warmup_steps + steps, max(case.num_envs for case in cases)
    if total * num_envs > _MOST_ACTIONS:
        raise GbxError(
            f"The buttons of {total:,} steps of {num_envs:,} machines would not fit in memory. "
            "Use fewer steps, and --duration to repeat them."
        )
    buttons = cases[0].workload.game.buttons
    return [random_buttons(schedule.seed, 1, num_envs, n, buttons)[0] for n in range(total)]


def _refuse_faults(case: Case, actions: Sequence[Buttons]) -> None:
    """PyBoy never returns from an illegal opcode, so a target of ours plays ahead of it."""
    workload = case.workload
    with open_batch(workload.game, case.num_envs, device="cpu", options=INTERPRETED) as batch:
        for row in actions:
            batch.step(row[: case.num_envs], workload.frames, workload.hold, render=False)
        if _faulted(batch):
            raise GbxError(
                f"{workload.game.name} runs into an illegal opcode, which would hang PyBoy. "
                "Try another --seed or fewer steps, or leave PyBoy out with --backend."
            )


def _faulted(batch: gbxcule.Batch) -> int:
    return int((gbxcule.to_numpy(batch.faults) != 0).sum())


def _compare_states(case: Case, measured: Sequence[_Trial]) -> None:
    """Check that our targets played the very games that PyBoy did."""
    work = dataclasses.replace(case.workload, hooks=())
    alike = [e for e in measured if dataclasses.replace(e.case.workload, hooks=()) == work]
    pyboy = [each.fingerprints for each in alike if each.case.is_baseline]
    cpu = [x.fingerprints for x in alike if x.case.target.name == "cpu"]
    for each in alike:
        if each.measurement and not each.case.is_baseline:
            each.measurement.equals_pyboy = _agrees(each.fingerprints, pyboy)
            each.measurement.equals_cpu = _agrees(each.fingerprints, cpu)


def _agrees(machines: list[str], runs: list[list[str]]) -> bool | None:
    """With the largest of `runs`, on the machines that both played."""
    largest = max(runs, key=len, default=[])
    pairs = list(zip(machines, largest, strict=False))
    return all(ours == theirs for ours, theirs in pairs) if pairs else None
