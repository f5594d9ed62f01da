"""Every state that an episode can begin in, made once and kept on the device."""

from collections import Counter, defaultdict
from collections.abc import Callable
from functools import reduce
from itertools import pairwise
from operator import or_

import numpy as np

from gbx_common.errors import GbxError
from gbxcule.batch import Batch
from gbxcule.files.cartridge import CGB
from gbxcule.files.pyboy_state import is_colour_state, read_state_file
from gbxcule.files.snapshot_file import is_snapshot_file
from gbxcule.playing.observers import SCROLLS, follows_scroll
from gbxcule.snapshot import Snapshot
from gbxcule.task.schema import Start
from gbxcule.task.task import Source, Task

MAX_START_STATES = 1 << 16


def prepare_starts(task: Task, open_batch: Callable[[int], Batch]) -> Snapshot:
    """One row for each start state and number of idle frames, so that a reset is only a copy."""
    start = task.settings.start
    states = [_open_state(task, state) for state in start.states]
    counts = [len(state) if isinstance(state, Snapshot) else 1 for state in states]
    origins = sum(counts) or 1
    variants = start.noops + 1
    if origins * variants > MAX_START_STATES:
        raise GbxError(
            f"{origins} start states with up to {start.noops} no-ops make {origins * variants} "
            f"starts, and the limit is {MAX_START_STATES}. Use fewer states or lower `noops`."
        )
    with open_batch(origins * variants) as batch:
        if follows_scroll(task):
            batch.links.note_scrolls(SCROLLS)
        rows = np.arange(batch.num_envs)
        for state, (first, end) in zip(states, pairwise([0, *np.cumsum(counts)]), strict=True):
            if isinstance(state, Snapshot):
                batch.restore(state, rows[first:end], attached=False)
            else:
                batch.load_pyboy_state(state, rows[first:end])
        if start.battery is not None:
            batch.load_battery(task.locate(start.battery))
        pause = start.frames if start.noops_at is None else start.noops_at
        _play_script(batch, start, range(pause), rows < origins)
        if start.noops:
            batch.clone(rows[origins:] % origins, rows[origins:])
            batch.step(0, frames=rows // origins, hold=0)
        _play_script(batch, start, range(pause, start.frames), None)
        return batch.snapshot()


def model_of(task: Task) -> str | None:
    """The one that it names, or else colour if that is what its start states are in."""
    if task.settings.model is None and task.settings.start.states:
        state = _open_state(task, task.settings.start.states[0])
        if isinstance(state, Snapshot):
            return CGB if state.model == CGB else None
        return CGB if is_colour_state(read_state_file(state)) else None
    return task.settings.model


def _open_state(task: Task, state: str | bytes | Snapshot) -> Snapshot | Source:
    """A snapshot, or else what must be a PyBoy state."""
    if isinstance(state, Snapshot):
        return state
    source = task.locate(state)
    return Snapshot.load(source) if is_snapshot_file(source) else source


def _play_script(batch: Batch, start: Start, part: range, mask: np.ndarray | None) -> None:
    """Presses that overlap are held together."""
    changes: defaultdict[int, list[tuple[int, int]]] = defaultdict(list)
    for frame, pressed in start.presses:
        changes[frame].append((pressed, 1))
        changes[frame + start.hold].append((pressed, -1))
    held: Counter[int] = Counter()
    edges = sorted({0, part.start, part.stop} | {frame for frame in changes if frame < part.stop})
    for begin, end in pairwise(edges):
        for pressed, change in changes[begin]:
            held[pressed] += change
        if begin in part:
            buttons = reduce(or_, +held, 0)
            batch.step(buttons, frames=end - begin, hold=end - begin, mask=mask)
