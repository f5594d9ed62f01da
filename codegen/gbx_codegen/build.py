"""Writes a build folder, or says how it differs from the spec."""

import difflib
import json
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from gbx_codegen.provenance import copy_of_spec
from gbx_codegen.reading.abi import load_abi
from gbx_codegen.reading.shortcuts import warn_of_shortcuts
from gbx_codegen.reading.spec import Spec
from gbx_codegen.writing.render import render_build, render_references
from gbx_common import bundled
from gbx_common.atomic import write_atomically
from gbx_common.build_folder import ORIGIN, SPEC_COPY
from gbx_common.build_sources import FOLDERS, NOTICE
from gbx_common.errors import GbxError


def _render(spec: Spec, out_dir: Path) -> dict[Path, str]:
    abi = load_abi(spec)
    built = copy_of_spec(spec, out_dir) | render_build(spec, list(abi.spec.models))
    warn_of_shortcuts(spec)
    files = {out_dir / name: text for name, text in built.items()}
    if spec.is_bundled and out_dir.resolve() == bundled.GENERATED and bundled.IS_CHECKOUT:
        files |= {bundled.ROOT / name: text for name, text in render_references(abi).items()}
    # The top manifest says that the build is fresh, so it is written when all else has been.
    files[out_dir / "manifest.json"] = files.pop(out_dir / "manifest.json")
    return files


def _written_earlier(out_dir: Path) -> Iterator[Path]:
    """But not those of some other build that is kept inside this one's folder."""
    paths = [*out_dir.glob("*")]
    for folder in (out_dir / name for name in FOLDERS):
        paths += [] if (folder / "manifest.json").exists() else folder.rglob("*")
    for manifest in out_dir.glob("*/manifest.json"):
        with suppress(ValueError, KeyError, TypeError):
            if manifest.parent.name in json.loads(_text(manifest))["models"][1:]:
                yield from (manifest, *manifest.parent.glob("demo.sym"))
                paths += manifest.parent.glob("*")
    yield from (path for path in paths if NOTICE in _text(path).partition("\n")[0])
    if (out_dir / ORIGIN).is_file():
        yield from (path for path in (out_dir / SPEC_COPY).rglob("*") if path.is_file())


def _changes(spec_dir: Path, out_dir: Path) -> dict[Path, str | None]:
    """The new text of each file that differs, or None for one that is no longer generated."""
    if out_dir.exists() and not out_dir.is_dir():
        raise GbxError(f"{out_dir} is not a folder. Pass a folder to build into.")
    try:
        wanted = _render(Spec(spec_dir), out_dir)
    except RecursionError:
        raise GbxError(f"{spec_dir}: an expression is nested too deeply. Split it.") from None
    leftovers = dict.fromkeys(sorted(set(_written_earlier(out_dir)) - set(wanted)))
    return leftovers | {path: text for path, text in wanted.items() if text != _text(path)}


def _text(path: Path) -> str:
    return path.read_bytes().decode(errors="replace") if path.is_file() else ""


def build(spec_dir: Path = bundled.SPEC, out_dir: Path = bundled.GENERATED) -> list[Path]:
    """Return the files that changed. A bad spec changes none."""
    changes = _changes(Path(spec_dir), Path(out_dir))
    try:
        for path, text in changes.items():
            if text is None:
                path.unlink()
                for folder in path.parents:
                    if folder == Path(out_dir) or any(folder.iterdir()):
                        break
                    folder.rmdir()
            else:
                write_atomically(path, text.encode())
    except OSError as error:
        raise GbxError(f"Cannot write to {out_dir}: {error.strerror}. Pass --out.") from None
    return list(changes)


def stale_diff(spec_dir: Path = bundled.SPEC, out_dir: Path = bundled.GENERATED) -> str:
    """What a build would change, as a unified diff. Empty if nothing."""
    return "".join(
        line
        for path, text in _changes(Path(spec_dir), Path(out_dir)).items()
        for line in difflib.unified_diff(
            _text(path).splitlines(keepends=True),
            (text or "").splitlines(keepends=True),
            str(path),
            f"{path} (from the spec)",
        )
    )
