"""From what the user names on the command line to a draft of a task."""

import json
from pathlib import Path

from gbx_common.documents import parse_document, read_text
from gbx_harness.workbench import drafting
from gbx_harness.workbench.draft import SUFFIXES, Draft
from gbx_harness.workbench.folder import Folder
from gbxcule import Task
from gbxcule.builds import Build
from gbxcule.tooling import CGB, load_cartridge, with_home

_SYMBOL_SUFFIXES = (".sym", ".noi", ".map")


def open_draft(
    subject: str, folder: Folder, rom: Path | None, model: str | None, symbols: Path | None
) -> Draft:
    """`subject` is a ROM, a task file or a built-in task's name."""
    path = with_home(subject)
    if path.suffix and path.suffix.lower() not in SUFFIXES:
        draft = _for_rom(path, folder)
    else:
        draft = _for_task(with_home(Task.find(subject)), folder)
    changes = {"model": model} if model else {}
    for key, file in {"rom": rom, "symbols": symbols}.items():
        if file:
            changes[key] = drafting.relative(file, draft.path.parent)
    text = draft.text
    for key, value in changes.items():
        text = drafting.with_key(text, key, drafting.scalar(value))
    return Draft(folder, draft.path, text, draft.rom)


def _for_task(source: Path, folder: Folder) -> Draft:
    """One from outside the folder is saved as a copy inside it."""
    text, path = read_text(source), source.parent.resolve() / source.name
    if path.suffix.lower() == ".json":  # whose tabs and comments the page's edits cannot read
        text = json.dumps(parse_document(text, str(source)).data, indent=2) + "\n"
    if folder.root in path.resolve().parents:
        return Draft(folder, path, text)
    parse_document(text, str(source))
    text = drafting.relocated(text, path.parent, folder.root)
    return Draft(folder, folder.unused(folder.root / path.name), text)


def _for_rom(rom: Path, folder: Folder) -> Draft:
    """The task that was saved for it before, or else a first draft."""
    cartridge = load_cartridge(rom, Build.open().layout)
    path = folder.root / f"{rom.stem}.yaml"
    if path.is_file() and cartridge.sha256.encode() in path.read_bytes():
        return _for_task(path, folder)
    found = {"model": CGB} if cartridge.allows_colour else {}
    for beside in (rom.with_suffix(each) for each in reversed(_SYMBOL_SUFFIXES)):
        if beside.is_file():
            found["symbols"] = drafting.relative(beside, folder.root)
    text = drafting.first_draft(cartridge, drafting.relative(rom, folder.root), found)
    return Draft(folder, folder.unused(path), text, rom.absolute())
