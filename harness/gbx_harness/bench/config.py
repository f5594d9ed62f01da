"""The bench's settings: the defaults, then a config file, then the command line."""

import os
import re
from collections.abc import Mapping
from pathlib import Path
from typing import Annotated, Any, Literal, Self, TypeVar, get_args

from pydantic import AfterValidator, BeforeValidator, Field, StrictBool, model_validator

from gbx_common.documents import Document, read_document, suggestion, validate_data
from gbx_common.errors import GbxError
from gbx_common.models import Integer, StrictModel
from gbx_harness import options
from gbx_harness.backends import BASELINES, RIVALS
from gbx_harness.backends.workload import Observation, Stage
from gbx_harness.options import option
from gbxcule.tooling import MOST_HOOKS, TARGETS

SUPPLIED = {path.stem: path for path in sorted((Path(__file__).parent / "configs").glob("*.yaml"))}
OPTIONS = ("datapath", "layout", "machines_per_warp", "translate")

_DEVICE = r"cpu|cuda(:[0-9]+)?"
# Naming a setting of one of these pairs drops the other's earlier value.
_ALTERNATIVES = ({"steps": None, "duration": None}, {"rom": (), "suite": None})


def _listed(value: object) -> object:
    if value is None:
        return []
    return value if isinstance(value, list | tuple) else [value]


def _split(value: Any) -> list[object]:
    """Takes `64`, `"64,256"` and `["64,256", 1024]`."""
    items: Any = _listed(value)
    split = [item.lower().split(",") if isinstance(item, str) else [item] for item in items]
    return [each.strip() if isinstance(each, str) else each for item in split for each in item]


def _distinct(values: tuple[Any, ...]) -> tuple[Any, ...]:
    return tuple(dict.fromkeys(values))


def _backend(name: str) -> str:
    if name in RIVALS or re.fullmatch(f"(auto|{'|'.join(TARGETS)})([-:]({_DEVICE}))?", name):
        return name
    on_devices = [f"{target}-{device}" for target in ("warp", "cupy") for device in ("cpu", "cuda")]
    choices = [*RIVALS, "auto", *TARGETS, *on_devices]
    raise ValueError(f"Unknown backend {name!r:.60}. {suggestion(name, choices)}")


def _device(name: str) -> str:
    if not re.fullmatch(f"auto|{_DEVICE}", name := name.lower()):
        raise ValueError(f"Unknown device {name!r:.60}. Choose from: auto, cpu, cuda, cuda:N")
    return name


def _translation(value: object) -> object:
    if isinstance(value, bool) or value == "always":
        return value
    if value not in ("true", "false"):
        raise ValueError(f"Unknown value {value!r:.60}. Choose from: true, false, always")
    return value == "true"


Item = TypeVar("Item")
Several = Annotated[tuple[Item, ...], BeforeValidator(_split), AfterValidator(_distinct)]
Count = Annotated[Integer, Field(ge=1, le=1 << 24)]
Steps = Annotated[Integer, Field(ge=0, le=1 << 24)]
# Going through text takes "2.5" and refuses `true`.
Seconds = Annotated[float, Field(gt=0, le=86_400), BeforeValidator(str)]
Workers = Annotated[Integer, Field(ge=1, le=1024)]
HookCount = Annotated[Integer, Field(ge=0, le=MOST_HOOKS)]
Lanes = Annotated[Integer, Field(ge=1, le=32)]
Layout = Literal["interleaved", "contiguous"]
Backends = Annotated[Several[Annotated[str, AfterValidator(_backend)]], Field(min_length=1)]
Device = Annotated[str, AfterValidator(_device)]
Names = Annotated[tuple[str, ...], BeforeValidator(_listed)]
Stages = Annotated[Several[Stage], Field(min_length=1)]
Translation = Annotated[StrictBool | Literal["always"], BeforeValidator(_translation)]


def _list(help: str, metavar: str = "N,...", default: tuple[str, ...] = (), **more: Any) -> Any:
    return option(default, help, metavar=metavar, **more)


class Config(StrictModel):
    """A list may also be one value, or text such as "64,256"."""

    backend: Backends = _list("These, gambatte or TARGET-DEVICE.", "NAME,...", ("auto", *BASELINES))
    device: Device = option("auto", "A GPU if the target has one.", metavar="cpu|cuda|cuda:N")
    rom: Names = option((), "Repeatable. Default: the demo game.", metavar="FILE|FOLDER|NAME")
    suite: str | None = option(None, "Every ROM of a suite file.", metavar="FILE")
    intro: str | None = option(None, "Presses that reach gameplay, by ROM name.", metavar="FILE")
    bootrom: str | None = options.BOOTROM
    model: Literal["dmg", "cgb", "auto"] | None = options.MODEL

    stage: Stages = _list(f"{', '.join(get_args(Stage))}.", "NAME,...", ("emulate_only",))
    render: StrictBool = option(True, "Whether emulate_only draws each step's last frame.")
    observation: Observation = option("features", "Of a task's stages: features, stride or mean.")
    episode_steps: Count | None = option(None, "A task's stages reset after so many steps.", int)
    hooks: Several[HookCount] = _list("Also time our targets with so many hooks.")
    frames: Annotated[Integer, Field(ge=1, le=3600)] = option(24, "Frames to a step.")
    hold: Annotated[Integer, Field(ge=0, le=3600)] = option(8, "Frames for which a button is down.")
    seed: Annotated[Integer, Field(ge=0, lt=1 << 63)] = options.SEED

    num_envs: Several[Count] = _list("Default: 32 a core, 8192 a GPU.", alias=["--batch-sizes"])
    pyboy_envs: Workers = option(16, "The most emulators in one PyBoy process.")
    threads: Several[Workers] = _list("Ours, and PyBoy's workers. Default: every core.")

    # Values of gbxcule.Options to try, in every combination. Empty keeps the target's choice.
    datapath: Several[Literal["shared", "switch"]] = _list("Sweep these.", "shared,switch")
    layout: Several[Layout] = _list("Sweep these.", "interleaved,contiguous")
    machines_per_warp: Several[Lanes] = _list("Sweep these.")
    translate: Several[Translation] = _list("`always` runs no race on a GPU.", "true,false,always")

    warmup_steps: Steps = option(4, "Untimed steps before the stretch.")
    steps: Count | None = option(40, "The timed stretch of play.")
    duration: Seconds | None = option(1.0, "Seconds for which a run repeats that stretch.")
    repeats: Count = option(3, "Runs of each case, in turn. Figures are medians.")
    sync_every: Steps = option(16, "Steps between waits for the GPU; 0 waits at the end.")
    start_up: Seconds | None = option(None, "Seconds to watch each game's first start.", float)

    output_dir: str = option("runs", "Where results go.", metavar="DIR")

    @model_validator(mode="after")
    def _settings_agree(self) -> Self:
        if self.steps is None and self.duration is None:
            raise ValueError("Nothing says how long to run. Give `steps` or `duration`")
        if self.rom and self.suite:
            raise ValueError("`rom` and `suite` both choose ROMs. Give one of them")
        return self


def load_config(source: str | None = None, flags: Mapping[str, Any] | None = None) -> Config:
    """`source` is a file, or the name of a supplied one. Flags that are None or () are unset."""
    settings: dict[str, Any] = {}
    if source is not None:
        document = _read_changes(source)
        document.data = _changed(settings, document.data)
        settings = _with_paths_from(Path(document.name).parent, document.validate(Config))
    given = {key: value for key, value in (flags or {}).items() if value not in (None, ())}
    return validate_data(Config, _changed(settings, given), "The command line")


def _read_changes(source: str) -> Document:
    path = Path(source)
    if not os.path.lexists(path) and source not in SUPPLIED:
        raise GbxError(f"There is no config {source}. Name a file, or {' or '.join(SUPPLIED)}.")
    document = read_document(path if path.is_file() else SUPPLIED.get(source, path))
    if not isinstance(document.data, dict):
        raise document.error([], "A config is a mapping of settings, such as `steps: 100`.")
    return document


def _changed(settings: dict[str, Any], changes: dict[str, Any]) -> dict[str, Any]:
    dropped: dict[str, Any] = {}
    for pair in _ALTERNATIVES:
        if any(changes.get(key) for key in pair):
            dropped |= pair
    return settings | dropped | changes


def _with_paths_from(folder: Path, config: Config) -> dict[str, Any]:
    """A config's inputs are looked for beside it first. Built-in names stay as they are."""

    def located(name: str | None) -> str | None:
        return str(folder / name) if name and os.path.lexists(folder / name) else name

    paths = {key: located(getattr(config, key)) for key in ("suite", "intro", "bootrom")}
    return config.model_dump() | paths | {"rom": [located(name) for name in config.rom]}
