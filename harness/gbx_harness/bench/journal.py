"""Keep a run on disk as it grows, and print it when it ends, however it ends."""

import io
import secrets
import shlex
import sys
import zipfile
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any, Literal, Self

import click

from gbx_common.atomic import write_atomically
from gbx_harness import system
from gbx_harness.actions import GENERATOR_VERSION
from gbx_harness.bench import figures, tables, verdict
from gbx_harness.bench.results import Run, Skipped
from gbxcule.builds import Build

NOT_REACHED = "not reached"


class Journal:
    """`gpu_tried` matters to a ladder's verdict."""

    def __init__(
        self,
        kind: Literal["bench", "ladder"],
        settings: Mapping[str, Any],
        output_dir: Path,
        gpu_tried: bool = False,
    ) -> None:
        versions = {"abi_version": Build.open().layout.version}
        self.run = Run(
            kind=kind,
            run_id=f"{kind}-{secrets.token_hex(4)}",
            started=system.timestamp(),
            command=shlex.join(["gbx-harness", *sys.argv[1:]]),
            system=system.describe(),
            settings={**settings, "action_generator_version": GENERATOR_VERSION, **versions},
        )
        self.path = output_dir / self.run.started / f"{self.run.run_id}.json"
        self._gpu_tried = gpu_tried
        self.archive: Path | None = None  # is written with each save

    def save(self) -> None:
        run = self.run
        figures.compare(run.results)
        run.means = figures.means(run.results)
        if run.kind == "ladder":
            run.results.sort(key=lambda result: (result.rung is None, result.rung))
            run.verdict = verdict.decide(run.results, self._gpu_tried, run.skipped)
        run.save(self.path)
        if self.archive:
            write_atomically(self.archive, self._packed())

    def settle(self, case: object, skipped: Skipped | None = None) -> None:
        """This takes the place of the entry that says that the case has not been reached."""
        others = [x for x in self.run.skipped if (x.case, x.reason) != (str(case), NOT_REACHED)]
        self.run.skipped = [*others, skipped] if skipped else others

    def summary(self) -> str:
        shown = [f"\n{table.text()}" for table in tables.tables(self.run)]
        return "\n".join([str(self.run.system), *shown, "", *tables.remarks(self.run), ""])

    def __enter__(self) -> Self:
        self.save()  # An unwritable folder should fail now, not after the first measurement.
        click.echo(f"Measuring on {self.run.system}", err=True)
        return self

    def __exit__(self, _kind: object, error: BaseException | None, _traceback: object) -> None:
        run = self.run
        found = run.results or run.checks or run.start_ups or run.divergence_estimates
        if error and not found and not self.path.with_name("logs").exists():
            self.path.unlink()
            if not any(self.path.parent.iterdir()):
                self.path.parent.rmdir()
            return
        run.complete = error is None
        self.save()
        click.echo(f"\n{self.summary()}Results: {self.path}")

    def _packed(self) -> bytes:
        """The results so far, in words too, with the logs and any mismatch bundles. No ROM."""
        name, folder, packed = self.run.run_id, self.path.parent, io.BytesIO()
        with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as files:
            files.writestr(f"{name}/summary.txt", self.summary())
            for path in sorted(folder.rglob("[!.]*")):
                # A command that is still running may be moving a bundle into place.
                with suppress(FileNotFoundError):
                    files.write(path, name / path.relative_to(folder))
        return packed.getvalue()
