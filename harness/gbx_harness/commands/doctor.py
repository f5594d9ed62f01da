"""`gbx-harness doctor`."""

import importlib.util
import textwrap
import warnings
from collections.abc import Callable

import click

from gbx_common import nvrtc
from gbx_common.errors import GbxError
from gbx_harness import options, oracle, system
from gbx_harness.sim import compilers
from gbxcule import Batch, to_numpy
from gbxcule.builds import Build
from gbxcule.tooling import Wish, availability, choose, find_compiler

# What each optional module is for, and what to install.
_OPTIONAL = {
    "matplotlib": ("charts", "'gbxcule[harness]'"),
    "PIL": ("screenshots and GIFs", "'gbxcule[harness]'"),
    "gymnasium": ("Gymnasium adapters", "'gbxcule[gym]'"),
    "stable_baselines3": ("Stable-Baselines3 adapter", "'gbxcule[sb3]'"),
    "torch": ("tensors in and out", "torch"),
}
_LABEL_WIDTH = 28
_TRIAL_FRAMES = 60
_SIZES = (64, 1024, 16384)


@click.command()
@click.option("--run", is_flag=True, help="Also compile each target and run the demo on it.")
@click.option(
    "--num-envs",
    type=options.POSITIVE,
    multiple=True,
    default=_SIZES,
    help="Show what `auto` chooses for so many machines. Repeatable.",
)
def command(run: bool, num_envs: tuple[int, ...]) -> None:
    """Show which targets and devices work here, which is chosen, and how to get the others."""
    here = system.describe()
    _section("This computer")
    _row("CPU", f"{here.cpu}, {here.cores} cores")
    _row("GPU", ", ".join(here.gpus) or "none found")
    _row("software", ", ".join(f"{name} {found}" for name, found in here.versions.items()))
    _row("C++ compiler", _problem_of(find_compiler) or (find_compiler() or ["none found"])[0])

    _section("Targets")
    broken = False
    for name, device, problem in availability():
        if problem is None and run:
            problem = _problem_of(_trial, name, device)
            broken |= problem is not None
        _verdict(f"{name} on {device}", problem, "runs" if run else "ready")
    for name in compilers.TARGETS:
        _verdict(f"{name} in simulated warps", compilers.problem(name), "ready")

    _section('What device="auto" chooses')
    for machines in num_envs:
        _row(f"{machines:,} machines", _choice(machines))

    _section("Optional")
    _verdict("PyBoy, the reference", _problem_of(oracle.require_pyboy))
    no_nvrtc = "To compile CUDA without a GPU, run: pip install nvidia-cuda-nvrtc"
    _verdict("NVRTC", None if nvrtc.installed() else no_nvrtc)
    for module, (purpose, requirement) in _OPTIONAL.items():
        found = importlib.util.find_spec(module)
        _verdict(purpose, None if found else f"Run: pip install {requirement}")
    if broken:
        raise SystemExit(options.MISMATCH)


def _choice(machines: int) -> str:
    try:
        with warnings.catch_warnings(action="ignore"):  # the reason says the same
            place = choose(Wish(machines=machines))
    except GbxError as error:
        return str(error)
    return f"{place.target} on {place.device}, since {place.reason}"


def _trial(target: str, device: str) -> None:
    with Batch(Build.open().demo_rom, 2, target, device) as batch:
        batch.step(0, frames=_TRIAL_FRAMES)
        if not to_numpy(batch.screen).any():
            raise GbxError("It ran the demo, and drew nothing.")


def _problem_of(attempt: Callable[..., object], *arguments: str) -> str | None:
    try:
        attempt(*arguments)
    except GbxError as error:
        return str(error)
    return None


def _section(title: str) -> None:
    click.secho(title, bold=True)


def _row(label: str, text: str) -> None:
    indent = " " * (_LABEL_WIDTH + 2)
    click.echo(f"  {label:<{_LABEL_WIDTH}}{textwrap.indent(text, indent).lstrip()}")


def _verdict(label: str, problem: str | None, success: str = "installed") -> None:
    _row(label, f"unavailable: {problem}" if problem else success)
