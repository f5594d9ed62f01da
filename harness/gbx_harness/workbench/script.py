"""Between the buttons of every frame, and the `presses` of a task's start."""

from itertools import groupby

from gbxcule import Button
from gbxcule.task.schema import Start

# Beyond these, a file of the machine is easier to read and quicker to load.
_MOST_PRESSES, MOST_FRAMES = 48, 20_000
_PRESSES_TO_A_LINE = 4


def script_of(played: bytes, old: Start) -> Start | None:
    """One that presses exactly this, unless it would be long. It waits where the old one did."""
    spans = []
    for button in Button:
        frame = 0
        for is_down, run in groupby(bool(buttons & button) for buttons in played):
            length = len(list(run))
            spans += [(frame, length, int(button))] * is_down
            frame += length
    # All presses last equally long, so a longer one is several that overlap.
    hold = min((length for _, length, _ in spans), default=Start().hold)
    presses: dict[int, int] = {}
    for first, length, mask in spans:
        last = first + length - hold
        for frame in (*range(first, last, hold), last):
            presses[frame] = presses.get(frame, 0) | mask
    if len(presses) > _MOST_PRESSES or len(played) > MOST_FRAMES:
        return None
    pause = old.noops_at if (old.noops_at or 0) <= len(played) else None
    pairs = tuple(sorted(presses.items()))
    return Start(frames=len(played), presses=pairs, hold=hold, noops=old.noops, noops_at=pause)


def played_by(start: Start) -> bytes | None:
    """The buttons of each frame since power-on, if that is all that a start is."""
    if start.states or start.battery is not None:
        return None
    played = bytearray(start.frames)
    for first, buttons in start.presses:
        for frame in range(first, min(first + start.hold, start.frames)):
            played[frame] |= buttons
    return bytes(played)


def as_yaml(start: Start) -> str:
    lines = [f"frames: {start.frames}"]
    if start.presses:
        pairs = [f"[{frame}, {_names(buttons)}]" for frame, buttons in start.presses]
        firsts = range(0, len(pairs), _PRESSES_TO_A_LINE)
        rows = ",\n            ".join(", ".join(pairs[i : i + _PRESSES_TO_A_LINE]) for i in firsts)
        lines += [f"presses: [{rows}]", f"hold: {start.hold}"]
    lines += [f"noops: {start.noops}"] + [f"noops_at: {start.noops_at}"] * (
        start.noops_at is not None
    )
    return "".join(f"\n  {line}" for line in lines)


def _names(buttons: int) -> str:
    return "+".join(str(each.name).lower() for each in Button(buttons))
