"""`gbx-harness trace`."""

from dataclasses import replace
from pathlib import Path
from typing import Any

import click

from gbx_common.errors import GbxError
from gbx_harness import options, oracle
from gbx_harness.verify.bundle import Recipe
from gbx_harness.verify.plan import Subject
from gbx_harness.verify.ptx_stretch import PtxStretch
from gbx_harness.verify.reference import PyBoyProcess, PyBoySide
from gbx_harness.verify.request import Request, file_subject, suite_subjects
from gbx_harness.verify.session import Session, progress
from gbx_harness.verify.trace_file import Replay, Trace, load_trace, record_trace
from gbxcule.builds import Build
from gbxcule.tooling import CGB, read_state_file


@click.group()
def command() -> None:
    """Record PyBoy to a file, and check targets against it where PyBoy is absent."""


@command.command()
@click.argument("file", type=click.Path(dir_okay=False, path_type=Path))
@options.request_options
@options.bootrom_option
def record(file: Path, bootrom: str | None, **given: Any) -> None:
    """Play one ROM on PyBoy, and write what `verify` would compare to FILE."""
    request = Request(**given)
    plan, *others = request.plans(options.fresh_build(), bootrom)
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
        pyboy = PyBoySide(process, plan, plan.machines)
        is_free_bootrom = bootrom in (None, "pyboy")
        trace = record_trace(plan, progress(plan), pyboy, request.settings(), is_free_bootrom)
    trace.save(file)
    click.echo(f"Recorded {plan.beats[-1].step} steps of {plan.subject.name} in {file}.")


@command.command()
@click.argument("file", type=options.EXISTING_FILE)
@click.option("--rom", type=options.EXISTING_FILE, help="The ROM, unless it is one of ours.")
@options.state_option
@options.bootrom_option
@options.target_options
@options.build_option
@options.no_ptx_option
@options.output_dir_option
def check(
    file: Path,
    rom: Path | None,
    state: Path | None,
    bootrom: str | None,
    build: Path | None,
    no_ptx: bool,
    output_dir: Path,
    **given: Any,
) -> None:
    """Hold targets to the trace in FILE. This needs no PyBoy."""
    fresh, trace = options.fresh_build(build), load_trace(file)
    built = Build.open(fresh, trace.model)
    subject = file_subject(built, rom) if rom else _our_rom(trace, built)
    subject = replace(subject, arguments=(), is_usually_translated=True)
    saved = read_state_file(state) if state else None
    plan = trace.plan(subject, built, oracle.read_bootrom(bootrom, trace.model), saved)
    targets = options.chosen_targets(given)
    session = Session(targets, output_dir, Recipe(options.repeating_arguments(()), trace.settings))
    if not no_ptx:
        session.ptx = PtxStretch([plan])
    click.echo(f"A trace of PyBoy {trace.pyboy_version} against {', '.join(map(str, targets))}.")
    with session.preparing([plan]):
        if not session.check(plan, Replay(trace, built.layout.migrations)):
            raise SystemExit(options.MISMATCH)
    session.explain_what_ran([plan])
    click.echo("OK: equal to the trace.")


def _our_rom(trace: Trace, build: Build) -> Subject:
    for subject in suite_subjects(build, with_colour=trace.model == CGB):
        if subject.cartridge.sha256 == trace.rom_sha256:
            return subject
    raise GbxError(f"The trace is of {trace.rom_name}, which is not among our ROMs. Give --rom.")
