"""Play clones of a machine at random, and say which numbers look like a task's variables."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from gbx_common.errors import GbxError
from gbx_common.reading import Source
from gbxcule.batch import Batch
from gbxcule.buttons import Button
from gbxcule.files.symbol_files import Symbols
from gbxcule.finding.displays import displayed
from gbxcule.finding.movements import endings, followers, ignores_play, risers
from gbxcule.finding.places import Found, Places
from gbxcule.finding.trials import (
    Lead,
    Trials,
    clones_of,
    copies_among,
    doubted,
    random_play,
    widths_of,
    without_parts,
)
from gbxcule.scalars import integer
from gbxcule.task.values import parse_buttons

KINDS = ("digits", "rises", "horizontal", "vertical", "ending")
# Start and Select mostly pause.
ACTIONS = ("none", "left", "right", "up", "down", "a", "b", "left+a", "right+a")
_AXES = {"horizontal": (Button.RIGHT, Button.LEFT), "vertical": (Button.DOWN, Button.UP)}
_PROBED = 12


@dataclass(frozen=True)
class Suggestion:
    """A number that may be of this `kind`, and its `lowest` and `highest` value in the trials."""

    kind: str
    found: Found
    strength: float  # from 0 to 1, for ranking within a kind
    reason: str
    value: int  # in the machine that was cloned
    lowest: int
    highest: int
    ends_at: int | None = None  # of an ending: the value that it takes
    example: tuple[int, ...] = ()  # its value at each step, in a clone where it changed much

    def __repr__(self) -> str:
        span = f"{self.lowest} to {self.highest}"
        return f"<{self.kind} {self.strength:.2f} {self.found}, {span}: {self.reason}>"


def suggest_variables(
    batch: Batch,
    machine: int = 0,
    *,
    clones: int = 256,
    steps: int = 200,
    frames: int = 12,
    hold: int = 8,
    actions: Sequence[object] = ACTIONS,
    symbols: Source | Symbols | None = None,
    limit: int = 6,
    seed: int = 0,
    threads: int | None = None,
    progress: Callable[[float], None] = lambda done: None,
) -> dict[str, list[Suggestion]]:
    """For each of `KINDS`, the likeliest first. The clones are a batch of their own."""
    start = batch.snapshot([integer(machine, "machine", 0, batch.num_envs - 1)])
    clones, steps = integer(clones, "clones", 2, 4096), integer(steps, "steps", 4, 10_000)
    limit, seed = integer(limit, "limit", 1, 1000), integer(seed, "seed", 0, 1 << 63)
    buttons = random_play(_masks(actions), steps, clones, seed)
    places = Places(batch, symbols)
    with clones_of(batch, clones, threads) as many:
        trials = Trials(many, start, places, buttons, frames, hold)
        trials.run(progress)
        leads = _follow_leads(trials)
    return {kind: [_suggest(trials, kind, lead) for lead in leads[kind][:limit]] for kind in KINDS}


def _masks(actions: Sequence[object]) -> list[int]:
    if isinstance(actions, str) or not len(actions):
        raise GbxError("actions must be a list with at least one entry, such as ['left', 'a'].")
    try:
        return [parse_buttons(each) for each in actions]
    except ValueError as error:
        raise GbxError(f"actions: {error}") from None


def _follow_leads(trials: Trials) -> dict[str, list[Lead]]:
    shown = displayed(trials)
    leads = {"digits": shown, "rises": risers(trials, [lead.number for lead in shown])}
    leads |= {kind: followers(trials, *buttons) for kind, buttons in _AXES.items()}
    leads = {kind: _ranked(each) for kind, each in leads.items()}
    probed = {kind: [lead.number for lead in each[:_PROBED]] for kind, each in leads.items()}
    copies = copies_among(trials, dict.fromkeys(x for each in probed.values() for x in each))
    counters = [x for x in dict.fromkeys(probed["digits"] + probed["rises"]) if x not in copies]
    widths = widths_of(trials, counters)

    def reviewed(lead: Lead) -> Lead:
        number, strength, reason = lead[:3]
        if number in copies:
            strength, reason = strength / 2, f"{reason}; a copy"
        elif number in widths:
            number, strength = widths[number], (1 + strength) / 2
            reason += "; a carry proved its length"
        return Lead(number, strength / 3 if lead.is_clock else strength, reason)

    for kind, each in leads.items():
        each = list(map(reviewed, each[:_PROBED]))
        whole = without_parts([lead.number for lead in each])
        leads[kind] = _ranked([lead for lead in each if lead.number in whole])
    rising = [lead.number for lead in leads["rises"][:2]]
    scores = [number for number in rising if not ignores_play(trials.read(*number)[0])]
    positions = [lead.number for kind in _AXES for lead in leads[kind][:1]]
    if trials.looked_alike and not scores and not positions:
        raise GbxError(
            "No button made any difference to the clones. The game may be paused, waiting for "
            "Start or still in its intro. Play on until it answers to the pad, and try again."
        )
    leads = {kind: _ranked([doubted(trials, x) for x in each]) for kind, each in leads.items()}
    return leads | {"ending": endings(trials, scores, positions)}


def _ranked(leads: list[Lead]) -> list[Lead]:
    return sorted(leads, key=lambda lead: -lead.strength)


def _suggest(trials: Trials, kind: str, lead: Lead) -> Suggestion:
    values = trials.read(*lead.number)[0]
    example = values[:, (values[1:] != values[:-1]).sum(axis=0).argmax()]
    found, span = trials.places.found(*lead.number), (int(values.min()), int(values.max()))
    strength, first = round(float(lead.strength), 3), int(values[0, 0])
    return Suggestion(
        kind, found, strength, lead.reason, first, *span, lead.ends_at, tuple(example.tolist())
    )
