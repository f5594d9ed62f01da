"""Command-line options, each declared once as a field of a model, and those that commands share."""

from collections.abc import Callable, Collection
from functools import wraps
from pathlib import Path
from typing import Any

import click
from click.core import ParameterSource
from pydantic import BaseModel, Field

from gbx_codegen.provenance import current_spec
from gbx_common.errors import GbxError
from gbx_harness.targets import Target, select_targets
from gbxcule.builds import Build
from gbxcule.tooling import MODEL_CHOICES, TARGETS

MISMATCH = 1

EXISTING_FILE = click.Path(exists=True, dir_okay=False, path_type=Path)
EXISTING_FOLDER = click.Path(exists=True, file_okay=False, path_type=Path)
FILE = click.Path(dir_okay=False, path_type=Path)
FOLDER = click.Path(file_okay=False, path_type=Path)
POSITIVE = click.IntRange(min=1)
NOT_NEGATIVE = click.IntRange(min=0)
TARGET = click.Choice(TARGETS, case_sensitive=False)


def option(default: object, help: str, kind: Any = None, **more: Any) -> Any:
    """A bool makes a flag, and a tuple a repeatable option. `more` is click's, or an `alias`."""
    return Field(default, description=help, json_schema_extra={"type": kind, **more})


def taking(model: type[BaseModel]) -> Callable[[Callable[..., None]], Callable[..., None]]:
    """Gives a command the model's options, and passes them as its first argument."""

    def decorate(function: Callable[..., None]) -> Callable[..., None]:
        @wraps(function)
        def command(**given: Any) -> None:
            source = click.get_current_context().get_parameter_source
            own = {name: given.pop(name) for name in model.model_fields}
            typed = {name: own[name] for name in own if source(name) is not ParameterSource.DEFAULT}
            function(model.model_construct(**typed), **given)

        for name, field in reversed(model.model_fields.items()):
            assert isinstance(field.json_schema_extra, dict)
            more: dict[str, Any] = {"help": field.description, **field.json_schema_extra}
            word, default = name.replace("_", "-"), field.default
            flags = [f"--{word}" + f"/--no-{word}" * (default is True), *more.pop("alias", ())]
            more["multiple"] = isinstance(default, tuple)
            more["is_flag"] = isinstance(default, bool)
            click.option(name, *flags, default=default, **more)(command)
        return command

    return decorate


SEED = option(0, "Seed of the random buttons.", click.IntRange(0, 2**63 - 1))
OUTPUT_DIR = option(Path("runs"), "Where results go.", FOLDER)
INTRO = option(None, "Presses that reach gameplay, by ROM name, played first.", EXISTING_FILE)
ACTIONS = option(None, "An action log, in place of random play.", EXISTING_FILE)
STATE = option(None, "A PyBoy save state to start from.", EXISTING_FILE)
BOOTROM = option(None, "A boot ROM in place of ours: a file, or PyBoy's own.", metavar="FILE|pyboy")
MODEL = option(
    None,
    "`auto` is colour wherever the header allows it.  [default: dmg, unless colour is needed]",
    click.Choice(MODEL_CHOICES, case_sensitive=False),
)


class Variant(BaseModel):
    build: Path | None = option(None, "Output of `gbx-codegen build`, not ours.", EXISTING_FOLDER)
    plain_scheduler: bool = option(False, "Update every device at every event.")
    no_skip: bool = option(False, "Run idle loops instruction by instruction.")
    translate: bool = option(False, "Translate every ROM, wherever that works.")
    no_translate: bool = option(False, "Only interpret the game's code.")
    datapath: str | None = option(None, "How opcodes run.", click.Choice(["shared", "switch"]))
    layout: str | None = option(None, "Of memory.", click.Choice(["interleaved", "contiguous"]))
    machines_per_warp: int | None = option(None, "On a GPU.", int)

    def options(self) -> dict[str, Any]:
        """Those keywords of `gbxcule.Options` that were asked for."""
        if self.translate and self.no_translate:
            raise GbxError("--translate and --no-translate are opposites. Give one of them.")
        options = {
            "plain_scheduler": self.plain_scheduler or None,
            "skip_idle": False if self.no_skip else None,
            "translate": False if self.no_translate else self.translate or None,
            **self.model_dump(include={"datapath", "layout", "machines_per_warp"}),
        }
        return {name: value for name, value in options.items() if value is not None}


class Targets(Variant):
    target: tuple[str, ...] = option((), "Repeatable.  [default: all that work here]", TARGET)
    device: str | None = option(
        None,
        "`sim` runs the compiled PTX in simulated warps.  [default: the GPU, if there is one]",
        metavar="cpu|cuda|cuda:N|sim",
    )

    def targets(self) -> list[Target]:
        """It says which are left out."""
        options = self.options()
        targets, left_out = select_targets(self.target, self.device)
        for name, reason in left_out.items():
            click.echo(f"Target {name} is left out: {reason}")
        return [target.with_options(**options) for target in targets]


def fresh_build(folder: Path | None = None, spec: Path | None = None) -> Build:
    """Stops if the spec has changed since, as a verdict would then be on code that is gone."""
    build = Build.open(folder)
    current_spec(build.folder, spec)
    return build


def repeating_arguments(without: Collection[str], **resolved: object) -> list[str]:
    """The running command again, for any working folder, less the target and some options."""
    context = click.get_current_context()
    values = {**context.params, **resolved}
    if values.get("bootrom") not in (None, "pyboy"):
        values["bootrom"] = Path(values["bootrom"])
    words = context.command_path.removeprefix(context.find_root().command_path).split()
    for parameter in context.command.params:
        if parameter.name in (None, "target", "device", "output_dir", *without):
            continue
        given, flag = values[str(parameter.name)], parameter.opts[0]
        for value in given if isinstance(given, tuple) else [given]:
            text = str(value.absolute() if isinstance(value, Path) else value)
            if value is True:
                words.append(flag)
            elif value is not None and value is not False:
                words.append(f"{flag}={text}" if isinstance(parameter, click.Option) else text)
    return words
