"""From what the user names on the command line to a draft of a task."""

from pathlib import Path

from gbx_common.documents import read_text
from gbx_harness.workbench import drafting
from gbx_harness.workbench.draft import SUFFIXES, Draft
from gbx_harness.workbench.folder import Folder
from gbxcule import Task
from gbxcule.builds import Build
from gbxcule.files.cartridge import load_cartridge
from gbxcule.models import CGB

_SYMBOL_SUFFIXES = (".sym", ".noi", ".map")


def open_draft(
    subject: str, folder: Folder, rom: Path | None, model: str | None, symbols: Path | None
) -> Draft:
    """`subject` is a ROM, a task file or a built-in task's name."""
    path = Path(subject).expanduser()
    more = {"model": model} if model else {}
    if symbols:
        more["symbols"] = drafting.relative(symbols, folder.root)
    if path.suffix and path.suffix.lower() not in SUFFIXES:
        return _for_rom(path, folder, more)

    source = Task.find(subject).absolute()
    source = source.parent.resolve() / source.name
    text, path = read_text(source), source
    if folder.root not in source.resolve().parents:
        path = folder.unused(folder.root / source.name)
        text = drafting.relocated(text, source.parent, folder.root)
    draft = Draft(folder, path, text, rom and rom.absolute())
    if symbols:
        more["symbols"] = drafting.relative(symbols, path.parent)
    if rom:
        more["rom"] = drafting.relative(rom, path.parent)
    for key, value in more.items():
        draft.text = drafting.with_key(draft.text, key, drafting.scalar(value))
    return draft


def _for_rom(rom: Path, folder: Folder, more: dict[str, str]) -> Draft:
    cartridge = load_cartridge(rom, Build.open().layout)
    found = {"model": CGB} if cartridge.allows_colour else {}
    for beside in (rom.with_suffix(each) for each in reversed(_SYMBOL_SUFFIXES)):
        if beside.is_file():
            found["symbols"] = drafting.relative(beside, folder.root)
    text = drafting.first_draft(cartridge, drafting.relative(rom, folder.root), found | more)
    return Draft(folder, folder.unused(folder.root / f"{rom.stem}.yaml"), text, rom.absolute())
