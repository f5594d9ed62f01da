"""`gbx-harness verify`."""

from functools import partial
from pathlib import Path

import click

from gbx_codegen.provenance import current_spec
from gbx_codegen.reading.isa import load_isa
from gbx_harness import options, oracle
from gbx_harness.options import option
from gbx_harness.verify.narrow import narrow
from gbx_harness.verify.reference import PyBoyProcess, ReferenceLost
from gbx_harness.verify.request import Request
from gbx_harness.verify.session import Checking, Session

_PICK_THE_ROM = ("rom", "suite", "only", "random_programs", "first_program")


class _Flags(Checking, Request):
    spec: Path | None = option(None, "That of --build, if it has moved.", options.EXISTING_FOLDER)
    no_narrow: bool = option(False, "Do not search for the frame and instruction.")
    keep_going: bool = option(False, "After a mismatch, go on to the next ROM.")


@click.command()
@options.taking(_Flags)
def command(flags: _Flags) -> None:
    """Run targets in lockstep with PyBoy, and stop at the first difference.

    Each machine gets its own buttons. After every step the registers, cycle count, memory and
    pixels of several machines must equal PyBoy's. With no arguments, all targets run our ROMs.
    ROMs that are named, and a few of ours, also run translated.
    """
    process = PyBoyProcess()
    targets = [each for target in flags.targets() for each in target.with_full_and_empty_warps()]
    built = options.fresh_build(flags.build, flags.spec)
    plans = flags.plans(built, on_gpu=any(target.is_gpu for target in targets))
    first = plans[0]
    arguments = options.repeating_arguments(
        _PICK_THE_ROM, num_envs=first.num_envs, steps=first.beats[-1].step
    )
    click.echo(
        f"PyBoy {oracle.VERSION} against {', '.join(each.label for each in targets)}: "
        f"comparing machines {', '.join(map(str, first.machines))} of {first.num_envs}."
    )
    failed, lost = [], []
    with process, Session(flags, targets, plans, arguments) as session:
        if not flags.no_narrow:
            isa = load_isa(current_spec(built.folder, flags.spec))
            session.narrow = partial(narrow, process=process, isa=isa)
        for plan in plans:
            try:
                if not session.check(plan, process.side(plan, plan.machines)):
                    failed.append(plan.subject.name)
                    if not flags.keep_going:
                        break
            except ReferenceLost as error:  # A ROM that PyBoy cannot run holds up no other.
                click.echo(f"  {plan.subject.name:<28} undecided")
                lost.append(f"{plan.subject.name}: {error}")
    if failed:
        click.echo(f"FAILED: {', '.join(failed)}")
        raise SystemExit(options.MISMATCH)
    if lost:
        raise ReferenceLost("\n".join(lost))
    session.print_speeds()
    session.explain_what_ran()
    click.echo(f"OK: {len(plans)} of {len(plans)} ROMs equal PyBoy.")
