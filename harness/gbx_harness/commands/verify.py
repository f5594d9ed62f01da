"""`gbx-harness verify`."""

from functools import partial
from pathlib import Path
from typing import Any

import click

from gbx_codegen.provenance import current_spec
from gbx_codegen.reading.isa import load_isa
from gbx_harness import options, oracle
from gbx_harness.verify.bundle import Recipe
from gbx_harness.verify.narrow import narrow
from gbx_harness.verify.plan import Plan
from gbx_harness.verify.ptx_stretch import PtxStretch
from gbx_harness.verify.reference import PyBoyProcess, PyBoySide, ReferenceLost
from gbx_harness.verify.request import Request
from gbx_harness.verify.session import Session

_PICK_THE_ROM = ("rom", "suite", "only", "random_programs", "first_program")


@click.command()
@options.target_options
@options.request_options
@options.bootrom_option
@options.build_option
@options.no_ptx_option
@click.option(
    "--spec",
    type=options.EXISTING_FOLDER,
    help="The spec that --build came from, if it has moved since.",
)
@click.option("--no-narrow", is_flag=True, help="Do not search for the frame and instruction.")
@click.option("--keep-going", is_flag=True, help="After a mismatch, go on to the next ROM.")
@options.output_dir_option
def command(
    bootrom: str | None,
    build: Path | None,
    spec: Path | None,
    no_narrow: bool,
    keep_going: bool,
    no_ptx: bool,
    output_dir: Path,
    **given: Any,
) -> None:
    """Run targets in lockstep with PyBoy, and stop at the first difference.

    Each machine gets its own buttons. After every step the registers, cycle count, memory and
    pixels of several machines must equal PyBoy's. With no arguments, all targets run our ROMs.
    ROMs that are named, and a few of ours, also run translated.
    """
    process = PyBoyProcess()
    chosen = options.chosen_targets(given)
    targets = [each for target in chosen for each in target.with_full_and_empty_warps()]
    request, built = Request(**given), options.fresh_build(build, spec)
    on_gpu = any(target.is_gpu for target in targets)
    plans = request.plans(built, bootrom, on_gpu)
    first = plans[0]
    arguments = options.repeating_arguments(
        _PICK_THE_ROM, num_envs=first.num_envs, steps=first.beats[-1].step
    )
    session = Session(targets, output_dir, Recipe(arguments, request.settings()))
    if not no_ptx:
        session.ptx = PtxStretch(plans)
    if not no_narrow:
        session.narrow = partial(
            narrow, process=process, isa=load_isa(current_spec(built.folder, spec))
        )

    click.echo(
        f"PyBoy {oracle.VERSION} against {', '.join(each.label for each in targets)}: "
        f"comparing machines {', '.join(map(str, first.machines))} of {first.num_envs}."
    )
    with process, session.preparing(plans):
        failed = _check_all(session, plans, process, keep_going)
    if failed:
        click.echo(f"FAILED: {', '.join(failed)}")
        raise SystemExit(options.MISMATCH)
    session.print_speeds()
    session.explain_what_ran(plans)
    click.echo(f"OK: {len(plans)} of {len(plans)} ROMs equal PyBoy.")


def _check_all(
    session: Session, plans: list[Plan], process: PyBoyProcess, keep_going: bool
) -> list[str]:
    """The names of the ROMs that differ. One that PyBoy cannot run holds up no other."""
    failed, lost = [], []
    for plan in plans:
        try:
            if not session.check(plan, PyBoySide(process, plan, plan.machines)):
                failed.append(plan.subject.name)
                if not keep_going:
                    break
        except ReferenceLost as error:
            click.echo(f"  {plan.subject.name:<28} undecided")
            lost.append(f"{plan.subject.name}: {error}")
    if lost and not failed:
        raise ReferenceLost("\n".join(lost))
    return failed
