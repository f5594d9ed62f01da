"""The one small file that a GPU check leaves, for its user to send."""

import io
import zipfile
from contextlib import suppress
from pathlib import Path

from gbx_common.atomic import write_atomically
from gbx_harness.bench.journal import Journal


def write_archive(journal: Journal) -> Path:
    """The results so far, in words too, with the logs and any mismatch bundles. It has no ROM."""
    name, folder, packed = journal.run.run_id, journal.path.parent, io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as files:
        files.writestr(f"{name}/summary.txt", journal.summary())
        for path in sorted(folder.rglob("[!.]*")):
            # A command that is still running may be moving a bundle into place.
            with suppress(FileNotFoundError):
                files.write(path, name / path.relative_to(folder))
    target = folder.with_name(f"{name}.zip")
    write_atomically(target, packed.getvalue())
    return target
