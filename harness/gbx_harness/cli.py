"""The `gbx-harness` command. Each module of `commands/` is one subcommand, imported on use."""

import errno
import importlib
import pkgutil
import sys
from typing import Any, cast

import click

from gbx_common.errors import GbxError
from gbx_harness import commands
from gbx_harness.sim.errors import KernelFault

BAD_INPUT = 2
INTERRUPTED = 130

# What each optional module is called, and the extra that brings it.
_EXTRAS = {
    "pyboy": ("PyBoy", "harness"),
    "matplotlib": ("Matplotlib", "harness"),
    "aiohttp": ("aiohttp", "harness"),
    "PIL": ("Pillow", "harness"),
    "psutil": ("psutil", "harness"),
    "gymnasium": ("Gymnasium", "gym"),
}


class _BadInput(click.ClickException):
    exit_code = BAD_INPUT


def _explain_missing(error: ModuleNotFoundError) -> str:
    package = (error.name or "").partition(".")[0]
    if package not in _EXTRAS:
        raise error
    name, extra = _EXTRAS[package]
    return f"This needs {name}. Install it with: pip install 'gbxcule[{extra}]'"


def _unavailable(name: str, reason: str) -> click.Command:
    """Stands in for a command that cannot be imported, so that `--help` still lists it."""

    def refuse() -> None:
        raise _BadInput(reason)

    anything = {"ignore_unknown_options": True, "allow_extra_args": True}
    return click.Command(name, anything, refuse, help=reason, short_help=reason)


class _Harness(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return sorted(module.name for module in pkgutil.iter_modules(commands.__path__))

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in self.list_commands(ctx):
            return None
        try:
            module = importlib.import_module(f"{commands.__name__}.{cmd_name}")
        except ModuleNotFoundError as error:
            return _unavailable(cmd_name, _explain_missing(error))
        command: click.Command = module.command
        command.name = cmd_name
        return command

    def invoke(self, ctx: click.Context) -> Any:
        if sys.platform == "win32":  # where a pipe's encoding lacks most letters
            cast(Any, sys.stdout).reconfigure(errors="backslashreplace")
        try:
            return super().invoke(ctx)
        except KernelFault as error:
            raise click.ClickException(str(error)) from None  # with the status of a mismatch
        except GbxError as error:
            raise _BadInput(str(error)) from None
        except ModuleNotFoundError as error:
            raise _BadInput(_explain_missing(error)) from None
        except OSError as error:
            if error.errno in (errno.ENOSPC, errno.EDQUOT, errno.EFBIG):
                raise _BadInput(f"{error.strerror}. Free some space, or write elsewhere.") from None
            if error.filename is None:
                raise
            raise _BadInput(f"{error.filename}: {error.strerror}. Check the path.") from None
        except KeyboardInterrupt:
            click.echo("\nInterrupted.", err=True)
            ctx.exit(INTERRUPTED)


@click.group(cls=_Harness, context_settings={"show_default": True, "max_content_width": 100})
@click.version_option(package_name="gbxcule")
def main() -> None:
    """Prove the emulator right against PyBoy, and measure it.

    Exit status: 0 success, 1 a mismatch, 2 bad input, 130 interrupted.
    """
