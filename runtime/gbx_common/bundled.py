"""Where the project's own spec, generated code and ROM sources are."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent
IS_CHECKOUT = not (_PACKAGE / "data").is_dir()
# A wheel carries the three folders as package data; a checkout has them at its top.
ROOT = _PACKAGE.parents[1] if IS_CHECKOUT else _PACKAGE / "data"

SPEC = ROOT / "spec"
GENERATED = ROOT / "generated"
ROMS = ROOT / "roms"
