"""What the compiler and the runtime agree on about a build's folder."""

import json
import shlex
from pathlib import Path
from typing import Any

from gbx_common import bundled
from gbx_common.errors import GbxError

MANIFEST_FORMAT = 5
SPEC_COPY = "spec-copy"
ORIGIN = f"{SPEC_COPY}/origin.json"
MAKE_ONE = "Make a build with `gbx-codegen build --out FOLDER`."


def read_manifest(folder: Path) -> dict[str, Any]:
    path = folder / "manifest.json"
    try:
        manifest = dict(json.loads(path.read_bytes()))
        age = MANIFEST_FORMAT - manifest["format"]
    except OSError as error:
        raise GbxError(f"Cannot read {path}: {error.strerror}. {MAKE_ONE}") from None
    except (ValueError, KeyError, TypeError):
        raise damaged(path) from None
    if age < 0:
        raise GbxError(f"{folder} was built by a newer gbxcule. Upgrade, or build it again.")
    if age > 0:
        top = top_of(folder, manifest)
        spec = spec_origin(top)
        raise GbxError(
            f"{folder} was built by an older gbxcule. "
            + ("" if spec else "If it is of a spec of your own, add --spec with that folder. ")
            + f"To build it again, run: {rebuild_command(top, spec or bundled.SPEC)}"
        )
    if (top := top_of(folder, manifest)) != folder:
        manifest["spec_digest"] = read_manifest(top)["spec_digest"]
    if not {"spec_digest", "model", "models"} <= manifest.keys():
        raise damaged(path)
    return manifest


def top_of(folder: Path, manifest: dict[str, Any]) -> Path:
    """The first model's folder, which has the sources. Each further model's is inside it."""
    models = manifest.get("models")
    is_further = isinstance(models, list) and manifest.get("model") in models[1:]
    return folder.resolve().parent if is_further else folder


def damaged(path: Path) -> GbxError:
    return GbxError(f"{path} is damaged. {MAKE_ONE}")


def spec_origin(folder: Path) -> Path | None:
    """The folder that was built, or its copy if that has gone. None for the bundled spec."""
    if not (folder / ORIGIN).is_file():
        return None
    try:
        origin: Path = (folder / json.loads((folder / ORIGIN).read_bytes())["folder"]).resolve()
    except (OSError, ValueError, KeyError, TypeError):
        raise damaged(folder / ORIGIN) from None
    return origin if origin.is_dir() else folder / SPEC_COPY


def rebuild_command(folder: Path, spec: Path) -> str:
    words = ["gbx-codegen", "build"]
    if spec.resolve() != bundled.SPEC:
        words += ["--spec", str(spec)]
    if folder.resolve() != bundled.GENERATED:
        words += ["--out", str(folder)]
    return shlex.join(words)
