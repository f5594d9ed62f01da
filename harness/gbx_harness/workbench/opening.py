"""From what the user names on the command line to a draft of a task, and the work kept for it."""

from contextlib import suppress
from pathlib import Path

from gbx_common.documents import read_text
from gbx_common.errors import GbxError
from gbx_harness.workbench import drafting
from gbx_harness.workbench.draft import SUFFIXES, Draft, on_disk
from gbx_harness.workbench.folder import Folder
from gbx_harness.workbench.keeper import Keeper
from gbx_harness.workbench.session import Session
from gbx_harness.workbench.work import Record
from gbxcule import Task
from gbxcule.builds import Build
from gbxcule.tooling import CGB, Cartridge, load_cartridge, read_symbols, with_home

_SYMBOL_SUFFIXES = (".sym", ".noi", ".map")


def open_session(
    subject: str,
    folder: Folder,
    rom: Path | None = None,
    model: str | None = None,
    symbols: Path | None = None,
) -> Session:
    """`subject` is a ROM, a task file or a built-in task's name."""
    named = with_home(subject)
    is_rom = bool(named.suffix) and named.suffix.lower() not in SUFFIXES
    source = named if is_rom else with_home(Task.find(subject))
    origin = drafting.relative(source, folder.root) if source == named else subject
    draft = _for_rom(source, folder) if is_rom else None
    if not is_rom and folder.root in source.resolve().parents:
        keeper = Keeper(folder, lambda file, _: file == folder.name(source.resolve()))
    else:
        own = draft.name if draft and draft.base else None
        keeper = Keeper(folder, lambda file, was: file == own or was == origin)
    try:
        draft = _resumed(keeper.record, folder, draft) or draft or _for_task(source, folder)
        changes = {"model": model} if model else {}
        for key, file in {"rom": rom, "symbols": symbols}.items():
            if file:
                changes[key] = drafting.relative(file, draft.path.parent)
        was_opened = draft.text == draft.opened
        for key, value in changes.items():
            draft.text = drafting.with_word(draft.text, key, value)
        draft.opened = draft.text if was_opened else None
        session = Session(draft, keeper, keeper.record.origin if keeper.record else origin)
    except BaseException:
        keeper.close()
        raise
    if is_rom and not keeper.record and draft.path.stem != source.stem:
        said = f"{source.stem}.yaml is no task of this ROM, so this is a new one."
        session.board.post("notice", {"result": said})
    return session


def _resumed(kept: Record | None, folder: Folder, fresh: Draft | None) -> Draft | None:
    """The text as it was left. Where that was saved, the file may have moved on since."""
    if not (kept and kept.now.text) or (kept.base is None and not kept.is_unsaved):
        return None
    file, text = kept.now.text
    draft = Draft(folder, folder.path(file), text, fresh.rom if fresh else None)
    if kept.is_unsaved or draft.base is None:
        draft.base, draft.opened = kept.base, None
    else:
        draft.text = draft.opened = _editable(draft.path)
    draft.sound, draft.spare = kept.sound, kept.spare
    return draft


def _for_task(source: Path, folder: Folder) -> Draft:
    """One from outside the folder is saved as a copy inside it."""
    text = _editable(source)
    if folder.root in source.resolve().parents:
        return Draft(folder, source.resolve(), text)
    text = drafting.relocated(text, source.parent.resolve(), folder.root)
    return Draft(folder, folder.unused(folder.root / source.name), text)


def _editable(path: Path) -> str:
    """The page's edits cannot read the tabs and comments of JSON."""
    text = read_text(path)
    with suppress(GbxError):
        if path.suffix.lower() == ".json" and any(each in text for each in ("\t", "//", "/*")):
            return drafting.as_json(drafting.data_of(text, path.name))
    return text


def _for_rom(rom: Path, folder: Folder) -> Draft:
    """The task that was saved for it before, or else a first draft."""
    cartridge = load_cartridge(rom, Build.open().layout)
    path = folder.root / f"{rom.stem}.yaml"
    if _is_for(text := on_disk(path) or "", rom, cartridge, folder):
        return Draft(folder, path, text, rom.absolute())
    found = {"model": CGB} if cartridge.allows_colour else {}
    with suppress(GbxError):
        read_symbols(beside := rom.with_name("globals.i"))
        found["symbols"] = drafting.relative(beside, folder.root)
    for beside in (rom.with_suffix(each) for each in reversed(_SYMBOL_SUFFIXES)):
        if beside.is_file():
            found["symbols"] = drafting.relative(beside, folder.root)
    text = drafting.first_draft(cartridge, drafting.relative(rom, folder.root), found)
    return Draft(folder, folder.unused(path), text, rom.absolute())


def _is_for(text: str, rom: Path, cartridge: Cartridge, folder: Folder) -> bool:
    """A task that names no other game is taken to be for the one whose name it has."""
    named = drafting.salvaged(text)
    with suppress(GbxError, KeyError):
        if load_cartridge(folder.root / with_home(named["rom"]), Build.open().layout) == cartridge:
            return True
    is_a_task = any(f"{key}:" in text for key in ("variables", "reward", "actions", "start"))
    is_nameless = is_a_task and not named.keys() & {"rom", "sha256"}
    return is_nameless or cartridge.sha256 in text.lower() or named.get("rom") == rom.name
