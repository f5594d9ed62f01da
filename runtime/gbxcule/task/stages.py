"""Cuts sequences of presses into stages, each of which is one step of the whole batch."""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from gbxcule.task.schema import Timed

WAITS = -1


class Stage(NamedTuple):
    frames: int
    hold: int
    buttons: tuple[int, ...]  # for each sequence, or WAITS if it begins later


def stages_of(sequences: Sequence[Sequence[Timed]], last_frame_apart: bool) -> list[Stage]:
    """The sequences end together, so that only the last stage has to be drawn."""
    end = max(sum(press.frames for press in each) for each in sequences)
    changes = [_changes(each, end) for each in sequences]
    cuts = {end - 1} if last_frame_apart else set()
    stages: list[Stage] = []
    buttons = (WAITS,) * len(sequences)
    for first, last in pairwise(sorted({0, end}.union(cuts, *changes))):
        buttons = tuple(each.get(first, held) for each, held in zip(changes, buttons, strict=True))
        if stages and first not in cuts and buttons == tuple(min(x, 0) for x in stages[-1].buttons):
            stages[-1] = stages[-1]._replace(frames=stages[-1].frames + last - first)
        else:
            stages.append(Stage(last - first, last - first, buttons))
    return stages


def _changes(presses: Sequence[Timed], end: int) -> dict[int, int]:
    """The buttons that are held from some frames on."""
    frame, changes = end - sum(press.frames for press in presses), {}
    for buttons, frames, hold in presses:
        changes[frame] = buttons
        if hold < frames:
            changes[frame + hold] = 0
        frame += frames
    return changes
