"""The command-line options that several commands share."""

from collections.abc import Callable, Collection
from pathlib import Path
from typing import Any, TypeVar

import click

from gbx_codegen.provenance import current_spec
from gbx_common.errors import GbxError
from gbx_harness import actions
from gbx_harness.targets import Target, select_targets
from gbx_harness.verify import request
from gbx_harness.verify.plan import Cadence
from gbxcule.builds import Build
from gbxcule.tooling import MODEL_CHOICES
from gbxcule.tooling import TARGETS as TARGETS

Command = TypeVar("Command", bound=Callable[..., Any])

MISMATCH = 1

EXISTING_FILE = click.Path(exists=True, dir_okay=False, path_type=Path)
EXISTING_FOLDER = click.Path(exists=True, file_okay=False, path_type=Path)
POSITIVE = click.IntRange(min=1)
NOT_NEGATIVE = click.IntRange(min=0)

seed_option = click.option(
    "--seed", type=click.IntRange(0, 2**63 - 1), default=0, help="Seed of the random buttons."
)
output_dir_option = click.option(
    "--output-dir",
    type=click.Path(file_okay=False, path_type=Path),
    default="runs",
    help="Where results go.",
)
intro_option = click.option(
    "--intro",
    type=EXISTING_FILE,
    help="Button presses that reach gameplay, by ROM name, played before the steps.",
)
model_option = click.option(
    "--model",
    type=click.Choice(MODEL_CHOICES, case_sensitive=False),
    help="`auto` is colour wherever the header allows it.  [default: dmg, unless colour is needed]",
)
bootrom_option = click.option(
    "--bootrom",
    metavar="FILE|pyboy",
    help="A boot ROM in place of ours: a file, or `pyboy` for PyBoy's own.",
)


def _together(*options: Callable[[Any], Any]) -> Callable[[Command], Command]:
    def apply(command: Command) -> Command:
        for option in reversed(options):
            command = option(command)
        return command

    return apply


state_option = click.option("--state", type=EXISTING_FILE, help="A PyBoy save state to start from.")
build_option = click.option(
    "--build", type=EXISTING_FOLDER, help="Output of `gbx-codegen build`, in place of ours."
)

no_ptx_option = click.option(
    "--no-ptx", is_flag=True, help="With no GPU, do not run a short stretch as compiled PTX."
)

# `chosen_options` takes these.
variant_options = _together(
    click.option("--plain-scheduler", is_flag=True, help="Update every device at every event."),
    click.option("--no-skip", is_flag=True, help="Run idle loops instruction by instruction."),
    click.option("--translate", is_flag=True, help="Translate every ROM, wherever that works."),
    click.option("--no-translate", is_flag=True, help="Only interpret the game's code."),
    click.option("--datapath", type=click.Choice(["shared", "switch"]), help="How opcodes run."),
    click.option("--layout", type=click.Choice(["interleaved", "contiguous"]), help="Of memory."),
    click.option("--machines-per-warp", type=int, help="On a GPU."),
)

# `chosen_targets` takes these.
target_options = _together(
    click.option(
        "--target",
        type=click.Choice(TARGETS, case_sensitive=False),
        multiple=True,
        help="Repeatable.  [default: all that work here]",
    ),
    click.option(
        "--device",
        metavar="cpu|cuda|cuda:N|sim",
        help="`sim` runs the compiled PTX in simulated warps.  [default: the GPU, if there is one]",
    ),
    variant_options,
)

# The fields of `Request`.
request_options = _together(
    click.option(
        "--rom",
        type=click.Path(exists=True, path_type=Path),
        multiple=True,
        help="A ROM, or a folder of them. Repeatable.  [default: our own ROMs]",
    ),
    click.option("--suite", type=EXISTING_FILE, help="A suite file, in place of ours."),
    click.option("--only", metavar="NAME", multiple=True, help="A ROM of the suite. Repeatable."),
    click.option("--random-programs", type=NOT_NEGATIVE, default=0, help="Run this many."),
    click.option("--first-program", type=NOT_NEGATIVE, default=0, help="The seed of the first."),
    model_option,
    state_option,
    intro_option,
    click.option("--actions", type=EXISTING_FILE, help="An action log, in place of random play."),
    click.option(
        "--generator",
        type=click.Choice(actions.GENERATORS),
        default=actions.GENERATORS[0],
        help="Random play presses one button, or any combination.",
    ),
    seed_option,
    click.option(
        "--num-envs",
        type=POSITIVE,
        help=f"Machines to run.  [default: {request.HOST_MACHINES}, "
        f"or {request.GPU_MACHINES} with a GPU]",
    ),
    click.option("--machines", type=POSITIVE, default=3, help="How many of them to compare."),
    click.option(
        "--steps",
        type=POSITIVE,
        help=f"[default: {request.STEPS_OF_OUR_ROMS}, or {request.STEPS_OF_A_GAME} with --rom]",
    ),
    click.option(
        "--frames",
        type=click.IntRange(1, actions.MAX_FRAMES),
        default=actions.FRAMES,
        help="Frames per step of random play.",
    ),
    click.option(
        "--hold",
        type=click.IntRange(0, actions.MAX_FRAMES),
        default=actions.HOLD,
        help="Frames that its buttons stay down.",
    ),
    click.option(
        "--compare-first",
        type=NOT_NEGATIVE,
        default=Cadence.first,
        help="Compare after each of this many steps,",
    ),
    click.option(
        "--compare-every", type=POSITIVE, default=Cadence.every, help="then once in this many."
    ),
    click.option(
        "--hidden-every",
        type=NOT_NEGATIVE,
        default=Cadence.hidden_every,
        help="Also compare IME, I/O and mapper registers once in this many; 0 for never.",
    ),
    click.option(
        "--memory",
        metavar="WINDOW",
        multiple=True,
        help="Compare only this memory: a region, or a range such as C000-C0FF. Repeatable.",
    ),
)


def fresh_build(folder: Path | None = None, spec: Path | None = None) -> Build:
    """Stops if the spec has changed since, as a verdict would then be on code that is gone."""
    build = Build.open(folder)
    current_spec(build.folder, spec)
    return build


def chosen_options(given: dict[str, Any]) -> dict[str, Any]:
    """Take `variant_options` out of a command's keywords, as those of `gbxcule.Options`."""
    on, off = given.pop("translate"), given.pop("no_translate")
    if on and off:
        raise GbxError("--translate and --no-translate are opposites. Give one of them.")
    options = {
        "plain_scheduler": given.pop("plain_scheduler") or None,
        "skip_idle": False if given.pop("no_skip") else None,
        "translate": on if on or off else None,
        **{name: given.pop(name) for name in ("datapath", "layout", "machines_per_warp")},
    }
    return {name: value for name, value in options.items() if value is not None}


def chosen_targets(given: dict[str, Any]) -> list[Target]:
    """Take `target_options` out of a command's keywords, and say which targets are left out."""
    asked = chosen_options(given)
    selection = select_targets(given.pop("target"), given.pop("device"))
    for name, reason in selection.left_out.items():
        click.echo(f"Target {name} is left out: {reason}")
    return [target.with_options(**asked) for target in selection.targets]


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
