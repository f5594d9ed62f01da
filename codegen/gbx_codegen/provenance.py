"""Which spec a build came from, and whether that spec has changed since.

A build of any spec but the bundled one carries a copy of that spec's files.
"""

import json
import os
from pathlib import Path

from gbx_codegen.reading.spec import Spec
from gbx_common import build_folder, bundled
from gbx_common.build_folder import ORIGIN, SPEC_COPY, read_manifest
from gbx_common.errors import GbxError

OVERLAY_MARK = '"""Laid over the bundled machine."""\n'


def copy_of_spec(spec: Spec, out_dir: Path) -> dict[str, str]:
    """The files to carry, by path from the top of the build."""
    if spec.is_bundled:
        return {}
    files = {f"{SPEC_COPY}/{name}": text for name, text in spec.own.texts.items()}
    if spec.below and spec.own.console:  # even an empty folder makes an overlay
        files[f"{SPEC_COPY}/{spec.own.console}/__init__.py"] = OVERLAY_MARK
    origin, out_dir = spec.folder.resolve(), out_dir.resolve()
    if origin.drive == out_dir.drive:  # On Windows, no relative path leads to another.
        origin = Path(os.path.relpath(origin, out_dir))
    return files | {ORIGIN: json.dumps({"folder": origin.as_posix()}) + "\n"}


def spec_of_build(folder: Path | str) -> Path:
    """A folder for `load_program` and `load_fusions` that gives just what this build was made of.

    `model_of_build` names the model to load.
    """
    top = _top(folder)
    return current_spec(top, top / SPEC_COPY if (top / ORIGIN).is_file() else bundled.SPEC)


def model_of_build(folder: Path | str) -> str:
    return str(read_manifest(Path(folder))["model"])


def current_spec(folder: Path | str, spec: Path | None = None) -> Path:
    """The spec that people edit: `spec`, or the one that was built. It must not have changed."""
    top = _top(folder)
    spec = spec or build_folder.spec_origin(top) or bundled.SPEC
    if Spec(spec).digest != read_manifest(top)["spec_digest"]:
        raise GbxError(
            f"{top} is stale: the spec has changed since it was built. "
            f"To fix it, run: {build_folder.rebuild_command(top, spec)}"
        )
    return spec


def _top(folder: Path | str) -> Path:
    return build_folder.top_of(Path(folder), read_manifest(Path(folder)))
