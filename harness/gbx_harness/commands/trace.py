"""`gbx-harness trace`."""

from dataclasses import replace
from pathlib import Path

import click

from gbx_common.errors import GbxError
from gbx_harness import options, oracle
from gbx_harness.games import Subject, file_subject, suite_subjects
from gbx_harness.options import EXISTING_FILE
from gbx_harness.verify.reference import PyBoyProcess
from gbx_harness.verify.request import Request
from gbx_harness.verify.session import Checking, Session
from gbx_harness.verify.trace_file import Replay, Trace, load_trace, record_trace
from gbxcule.builds import Build
from gbxcule.tooling import CGB, read_state_file


@click.group()
def command() -> None:
    """Record PyBoy to a file, and check targets against it where PyBoy is absent."""


@command.command()
@click.argument("file", type=options.FILE)
@options.taking(Request)
def record(request: Request, file: Path) -> None:
    """Play one ROM on PyBoy, and write what `verify` would compare to FILE."""
    plan, *others = request.plans(options.fresh_build())
    if others:
        raise GbxError("A trace is of one ROM. Choose it with --rom FILE or --only NAME.")
    if file.exists():
        try:
            load_trace(file)
        except GbxError:
            raise GbxError(
                f"{file} exists, and is no trace to replace. Use another name."
            ) from None
    with PyBoyProcess() as process:
        is_free_bootrom = request.bootrom in (None, "pyboy")
        record_trace(plan, process.side(plan, plan.machines), is_free_bootrom).save(file)
    click.echo(f"Recorded {plan.beats[-1].step} steps of {plan.subject.name} in {file}.")


class _Flags(Checking):
    rom: Path | None = options.option(None, "The ROM, unless it is one of ours.", EXISTING_FILE)
    state: Path | None = options.STATE
    bootrom: str | None = options.BOOTROM


@command.command()
@click.argument("file", type=EXISTING_FILE)
@options.taking(_Flags)
def check(flags: _Flags, file: Path) -> None:
    """Hold targets to the trace in FILE. This needs no PyBoy."""
    fresh, trace = options.fresh_build(flags.build), load_trace(file)
    built = Build.open(fresh, trace.model)
    subject = file_subject(built, flags.rom) if flags.rom else _our_rom(trace, built)
    subject = replace(subject, arguments=(), is_usually_translated=True)
    saved = read_state_file(flags.state) if flags.state else None
    plan = trace.plan(subject, built, oracle.read_bootrom(flags.bootrom, trace.model), saved)
    targets = flags.targets()
    click.echo(f"A trace of PyBoy {trace.pyboy_version} against {', '.join(map(str, targets))}.")
    with Session(flags, targets, [plan], options.repeating_arguments(())) as session:
        if not session.check(plan, Replay(trace, built.layout.migrations)):
            raise SystemExit(options.MISMATCH)
    session.explain_what_ran()
    click.echo("OK: equal to the trace.")


def _our_rom(trace: Trace, build: Build) -> Subject:
    for subject in suite_subjects(build, with_colour=trace.model == CGB):
        if subject.cartridge.sha256 == trace.rom_sha256:
            return subject
    raise GbxError(f"The trace is of {trace.rom_name}, which is not among our ROMs. Give --rom.")
