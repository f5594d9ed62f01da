"""The JSON that a bench or ladder leaves. docs/benchmarks.md describes each field."""

import json
import statistics
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Annotated, Any, Literal

from pydantic import BaseModel, ConfigDict, Field, PositiveFloat, PositiveInt, computed_field

from gbx_common.atomic import write_atomically
from gbx_common.documents import read_text, validate_data
from gbx_common.errors import GbxError
from gbx_harness.backends import BASELINES, RIVALS
from gbx_harness.system import System

FORMAT = "gbxcule.bench"
# Raise it when a field goes or changes its meaning. A new field needs no new version.
SCHEMA_VERSION = 1

Side = Literal["gpu", "pyboy"]


def engine_name(backend: str, device: str, options: Mapping[str, object]) -> str:
    place = f"{backend}-{device}" if backend in ("warp", "cupy") else backend
    return " ".join([place, *(f"{key}={value}" for key, value in options.items())])


class Record(BaseModel):
    model_config = ConfigDict(allow_inf_nan=False)


class Measurement(Record):
    """One backend at one batch size on one workload. A step is one machine's step."""

    rung: str | None = None
    rom: str
    rom_sha256: str
    intro_frames: int
    stage: str
    observation: str
    frames_per_step: int
    hooks: int = 0

    backend: str
    device: str
    threads: PositiveInt | None
    cores: PositiveInt | None
    options: dict[str, bool | str | int]
    num_envs: PositiveInt

    warmup_steps: int
    steps: int
    samples: list[PositiveFloat]
    setup_seconds: float
    warmup_seconds: float
    idle_step_seconds: float | None = None
    memory_bytes: int | None = None
    distinct_states: int | None = None
    faulted: int = 0
    equals_pyboy: bool | None = None
    equals_cpu: bool | None = None
    translated: bool | None = None

    # `figures.compare` fills these in from the run's other measurements.
    scaling_efficiency: float | None = None
    thread_speedup: float | None = None
    thread_efficiency: float | None = None
    vs_pyboy: float | None = None
    vs_pyboy_per_core: float | None = None
    vs_gambatte: float | None = None
    vs_cpu: float | None = None
    vs_emulate_only: float | None = None
    vs_no_hooks: float | None = None

    @computed_field  # type: ignore[prop-decorator]
    @property
    def steps_per_second(self) -> float:
        return statistics.median(self.samples)

    @computed_field  # type: ignore[prop-decorator]
    @property
    def steps_per_second_per_machine(self) -> float:
        return self.steps_per_second / self.num_envs

    @computed_field  # type: ignore[prop-decorator]
    @property
    def frames_per_second(self) -> float:
        return self.steps_per_second * self.frames_per_step

    @computed_field  # type: ignore[prop-decorator]
    @property
    def spread(self) -> float | None:
        """From the slowest repeat to the fastest, as a share of the median."""
        if len(self.samples) < 2:
            return None
        return (max(self.samples) - min(self.samples)) / self.steps_per_second

    @property
    def is_baseline(self) -> bool:
        return self.backend in BASELINES

    @property
    def on_gpu(self) -> bool:
        return self.device.startswith("cuda")

    @property
    def subject(self) -> str:
        """The rung and ROM."""
        return f"{self.rung} {self.rom}" if self.rung else self.rom

    @property
    def work(self) -> str:
        """The stage and what it observes."""
        is_plain = self.observation in ("none", "count")
        work = self.stage if is_plain else f"{self.stage} ({self.observation})"
        return f"{work} with {self.hooks} hook{'s' * (self.hooks > 1)}" if self.hooks else work

    @property
    def engine(self) -> str:
        return engine_name(self.backend, self.device, self.options)

    @property
    def contender(self) -> str:
        """The engine and its threads."""
        if self.threads is None or self.backend == "pyboy_single":
            return self.engine
        unit = "worker" if self.backend in RIVALS else "thread"
        return f"{self.engine}, {self.threads} {unit}{'s' * (self.threads > 1)}"


class Mean(Record):
    """Geometric means over ROMs, each at its best batch size."""

    contender: str
    work: str
    roms: int
    frames_per_second: float
    vs_pyboy: float | None
    vs_pyboy_per_core: float | None
    vs_cpu: float | None = None


class StartUp(Record):
    """Seconds from the start of a process to nearly full speed. None if it did not get there."""

    case: str
    watched_seconds: float
    new_game_seconds: dict[int, float | None] = {}  # with only the interpreter cached, by percent
    cold_seconds: float | None
    warm_seconds: float | None
    frames_per_second: float


class Skipped(Record):
    """`could_raise` is the side of the verdict whose best figure this case might have been."""

    case: str
    rung: str | None = None
    reason: str
    could_raise: Side | None = None


class RungResult(Record):
    """The best GPU measurement of a rung, against the best PyBoy and our own CPU target."""

    name: str
    title: str
    threshold: float | None
    outcome: Literal["met", "missed", "too close", "not measured", "no threshold"]
    pyboy_steps_per_second: float | None = None
    cpu_steps_per_second: float | None = None
    gpu_steps_per_second: float | None = None
    gpu: str | None = None
    gpu_vs_pyboy: float | None = None
    gpu_vs_cpu: float | None = None
    cpu_vs_pyboy: float | None = None
    repeats: int | None = None  # the fewer of the GPU's and PyBoy's


class Verdict(Record):
    outcome: str
    reason: str
    rungs: list[RungResult]


class Check(Record):
    """A command that the GPU check ran."""

    name: str
    command: list[str]
    outcome: Literal["passed", "failed", "out of time"]
    seconds: float
    output_tail: str


class Run(Record):
    format: str = FORMAT
    schema_version: int = SCHEMA_VERSION
    kind: Literal["bench", "ladder"]
    run_id: Annotated[str, Field(pattern=r"^[A-Za-z0-9_-]{1,80}$")]
    started: str
    complete: bool = False
    command: str
    system: System
    settings: dict[str, Any]
    results: list[Measurement] = []
    skipped: list[Skipped] = []
    play_ends: dict[str, int] = {}  # by ROM, in steps, if early. 0 if its screens never differed
    means: list[Mean] = []
    start_ups: list[StartUp] = []
    verdict: Verdict | None = None
    checks: list[Check] = []
    # What the GPU check did not do, and why.
    left_out: dict[str, str] = {}
    # Simulated on the host, by ROM. Never a speed.
    divergence_estimates: dict[str, dict[str, Any]] = {}

    def save(self, path: Path) -> None:
        text = json.dumps(self.model_dump(mode="json"), indent=1)
        write_atomically(path, f"{text}\n".encode())


def load_runs(path: Path) -> list[Run]:
    """The run in a file, or every run under a folder, oldest first."""
    runs = list(_runs_under(path)) if path.is_dir() else [_parse(path, read_text(path))]
    if not runs:
        raise GbxError(f"{path} holds no results. Make some with `gbx-harness bench` or `ladder`.")
    return sorted({run.run_id: run for run in runs}.values(), key=lambda run: run.started)


def _runs_under(folder: Path) -> Iterator[Run]:
    """Mismatch bundles and other JSON share the folder, so a run is known by its first lines."""
    for path in sorted(folder.rglob("*.json")):
        if path.is_file():
            with path.open("rb") as file:
                head = file.read(4096).replace(b"\0", b"")
            if FORMAT.encode() in head or path.name.startswith(("bench-", "ladder-")):
                yield _parse(path, read_text(path))


def _parse(path: Path, text: str) -> Run:
    remedy = "Give files that `gbx-harness bench` or `ladder` wrote."
    try:
        data = json.loads(text)
    except (ValueError, RecursionError) as error:
        raise GbxError(f"{path} is not JSON: {error}. {remedy}") from None
    if not isinstance(data, dict) or data.get("format") != FORMAT:
        raise GbxError(f"{path} holds no results. {remedy}")
    if data.get("schema_version") != SCHEMA_VERSION:
        raise GbxError(
            f"{path} has schema version {data.get('schema_version')!r:.20}, and this release "
            f"reads version {SCHEMA_VERSION}. Use the release that wrote it."
        )
    run = validate_data(Run, data, str(path))
    if not all(result.samples for result in run.results):
        raise GbxError(f"{path} has a result with no samples. {remedy}")
    return run
