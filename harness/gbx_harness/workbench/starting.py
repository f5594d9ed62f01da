"""Makes the task's episodes start where the user's play stands."""

from pathlib import Path

import numpy as np

from gbx_harness.workbench import drafting, script, wording
from gbx_harness.workbench.player import Moment
from gbx_harness.workbench.workspace import Workspace
from gbxcule.task.schema import Start


def start_here(space: Workspace) -> str:
    draft, moment, old = space.draft, space.player.moment(), space.task.settings.start
    drafting.data_of(draft.text)  # before any file is written
    start = None if moment.played is None else script.script_of(moment.played, old)
    if start and _leads_to(space, start, moment):
        said = space.edit(drafting.with_key(draft.text, "start", script.as_yaml(start)))
        if draft.spare:
            space.folder.write(space.folder.path(draft.spare), None, is_undoable=True)
    else:
        name = drafting.scalar(drafting.relative(_file_of(space, moment), draft.path.parent))
        lines = f"\n  states: [{name}]\n  noops: {old.noops}"
        said = space.edit(drafting.with_key(draft.text, "start", lines))
    return said or wording.start_in_words(space.task)


def _leads_to(space: Workspace, start: Start, moment: Moment) -> bool:
    """It may not, if the task has written to RAM on the way."""
    task = space.task.replace(start=start, model=space.player.batch.model)
    reached, wanted = space.start_of(task).machine.states(), moment.machine.states()
    return all(np.array_equal(reached[x], wanted[x]) for x in ("wram", "hram", "cart_ram"))


def _file_of(space: Workspace, moment: Moment) -> Path:
    """A file is used again until a saved task names it, or if it holds this very machine."""
    draft, data = space.draft, space.player.as_file(moment)
    for path in draft.path.parent.glob("*-start*.gbxsnap"):
        if path.is_file() and path.stat().st_size == len(data) and path.read_bytes() == data:
            return path
    path = space.folder.path(draft.spare) if draft.spare else draft.new_file("start")
    space.folder.write(path, data, is_undoable=path.exists())
    draft.spare = space.folder.name(path)
    return path
