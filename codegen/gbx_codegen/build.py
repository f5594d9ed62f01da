"""Writes a build folder, or says how it differs from the spec."""

import difflib
from pathlib import Path

from gbx_codegen.reading.abi import load_abi
from gbx_codegen.writing.render import NOTICE, render_build, render_references
from gbx_common import bundled
from gbx_common.atomic import write_atomically
from gbx_common.errors import GbxError


def _changes(spec_dir: Path, out_dir: Path) -> dict[Path, str | None]:
    """The new text of each file that differs, or None for one that is no longer generated."""
    if not spec_dir.is_dir():
        raise GbxError(f"{spec_dir} is not a folder. Pass the folder that holds sm83.yaml.")
    if out_dir.exists() and not out_dir.is_dir():
        raise GbxError(f"{out_dir} is not a folder. Pass a folder to build into.")
    try:
        files = render_build(spec_dir)
    except RecursionError:
        raise GbxError(f"{spec_dir}: an expression is nested too deeply. Split it.") from None
    wanted: dict[Path, str | None] = {out_dir / name: text for name, text in files.items()}
    own = (spec_dir.resolve(), out_dir.resolve()) == (bundled.SPEC, bundled.GENERATED)
    if own and bundled.IS_CHECKOUT:
        references = render_references(load_abi(spec_dir))
        wanted |= {bundled.ROOT / name: text for name, text in references.items()}
    for path in sorted(out_dir.glob("*")):
        if path not in wanted and NOTICE in _text(path).partition("\n")[0]:
            wanted[path] = None
    return {path: text for path, text in wanted.items() if text != _text(path)}


def _text(path: Path) -> str:
    return path.read_bytes().decode(errors="replace") if path.is_file() else ""


def build(spec_dir: Path = bundled.SPEC, out_dir: Path = bundled.GENERATED) -> list[Path]:
    """Return the files that changed. A bad spec changes none."""
    changes = _changes(Path(spec_dir), Path(out_dir))
    try:
        for path, text in changes.items():
            if text is None:
                path.unlink()
            else:
                path.parent.mkdir(parents=True, exist_ok=True)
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
