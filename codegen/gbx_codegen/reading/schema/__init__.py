"""The pydantic models of the spec's YAML files."""

from pathlib import Path

from gbx_common.documents import Document, read_document
from gbx_common.errors import GbxError


def spec_files(spec_dir: Path, stem: str) -> list[Path]:
    candidates = [spec_dir / f"{stem}{suffix}" for suffix in (".yaml", ".yml", ".json")]
    return [path for path in candidates if path.is_file()]


def read_spec_file(spec_dir: Path, stem: str) -> Document:
    """Read `stem` from a spec folder, as YAML or JSON."""
    found = spec_files(spec_dir, stem)
    if not found:
        raise GbxError(f"{spec_dir} has no {stem}.yaml. Pass the folder that holds the spec.")
    if len(found) > 1:
        raise GbxError(f"{spec_dir} has both {found[0].name} and {found[1].name}. Keep one.")
    return read_document(found[0])
