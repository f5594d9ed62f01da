"""What a number's movements say of it: that it is a score, a clock, a position or an ending."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from gbxcule.buttons import Button
from gbxcule.finding.formats import Flags, Format, Numbers
from gbxcule.finding.trials import Lead, Number, Poke, Trials, doubted, number_at, without_parts

_WEAKEST = 0.1

_MOST_VALUES, _MOST_TRIED, _MOST_AT_ONCE = 12, 256, 3
_CAUSE = "; setting it ends play"
_BUSY, _STILL = 3, 6  # steps before and after a freeze
# In steps: how soon a sign that comes early, or late, loses most of its worth.
_EARLY, _LATE = 8, 60


def resets_of(values: Numbers) -> Flags:
    """`[steps, clones]`: where a number fell to its first value or below."""
    fell: Flags = (values[1:] < values[:-1]) & (values[1:] <= values[0])
    return fell


def risers(trials: Trials, shown: Sequence[Number]) -> list[Lead]:
    """Numbers that only rise, but for going back to where they began."""
    found = {}
    for offset in trials.variables.tolist():
        series = trials.series(offset)
        # Even the lowest byte of a longer number rises more often than it falls.
        if np.count_nonzero(series[1:] > series[:-1]) > 1.3 * (series[1:] < series[:-1]).sum():
            number = number_at(trials, offset)
            if lead := _rise(number, trials.read(*number)[0], number in shown):
                found[number] = lead
    return [found[number] for number in without_parts(list(found))]


def _rise(number: Number, values: Numbers, is_shown: bool) -> Lead | None:
    moves, clones = np.diff(values, axis=0), values.shape[1]
    rises, resets = int((moves > 0).sum()), int(resets_of(values).sum())
    # A look can come in the middle of a carry, so a rare fall is let pass.
    if (moves < 0).sum() - resets > rises / 100 or resets >= rises / 2:
        return None
    if len(np.unique(values[1:][moves > 0])) < 2:
        return None
    often, ticks = min(1.0, float(np.log1p(rises / clones) / np.log(20))), is_clock(values)
    strength = (often / (1 + (resets / clones) ** 2 / 4) + is_shown) / 2
    reason = "a clock" if ticks else "rises"
    reason += " until a restart" * (resets > 0) + ", on screen" * is_shown
    return Lead(number, strength, reason, is_clock=ticks)


def is_clock(values: Numbers) -> bool:
    """Whatever was pressed, the clones have moved it about as far, before any game is over."""
    for step in (len(values) // 16 + 1, len(values) // 4):
        gains = np.abs(values[step] - values[0])
        if np.median(gains) >= 4 and _agree(gains):
            return True
    return False


def ignores_play(values: Numbers) -> bool:
    """A clock that runs on alike in all clones, unlike one that stops with each clone's game."""
    return is_clock(values) and _agree(np.abs(values - values[0])).mean() > 0.98


def _agree(gains: Numbers) -> Flags:
    """Over the last axis, which is that of the clones."""
    usual = np.median(gains, axis=-1, keepdims=True)
    agree: Flags = (np.abs(gains - usual) <= np.maximum(1, usual / 20)).mean(axis=-1) > 0.9
    return agree


def followers(trials: Trials, forward: Button, back: Button) -> list[Lead]:
    """Bytes that go one way while a direction is held, and the other way under its opposite."""
    held = (trials.buttons & int(forward) > 0).astype(np.int8) - (trials.buttons & int(back) > 0)
    # A copy of the joypad changes only with the buttons, so count steps that repeat the last.
    held[1:] *= held[1:] == held[:-1]
    held[0] = 0
    if not (held > 0).any() or not (held < 0).any():
        return []
    leads, names = [], [str(each.name).title() for each in (forward, back)]
    for offset in trials.variables.tolist():
        moves = np.sign(np.diff(trials.series(offset), axis=0).view(np.int8))
        if abs((moves * held).sum()) < _WEAKEST * np.count_nonzero(moves * held):
            continue
        # Once it has stopped for good, as when the game is over, a byte says nothing more.
        is_live = np.logical_or.accumulate(moves[::-1] != 0)[::-1]
        ahead, behind = moves[is_live & (held > 0)], moves[is_live & (held < 0)]
        # The constant keeps a few chance moves from counting for much.
        doubt = 10 + held.shape[1] / 2
        rise, fall = (each.sum() / (len(each) + doubt) for each in (ahead, behind))
        # The fraction of a position, or a speed, turns over in long jumps.
        jumps = np.abs(np.diff(trials.series(offset).astype(np.int16), axis=0))
        smoothness = 1 - np.count_nonzero(jumps > 64) / np.count_nonzero(jumps)
        if abs(pull := (rise - fall) / 2 * smoothness**2) > _WEAKEST:
            way = "rises with {}, falls with {}" if pull > 0 else "falls with {}, rises with {}"
            leads.append(Lead(Number(Format("u8"), offset), float(abs(pull)), way.format(*names)))
    return leads


def endings(trials: Trials, scores: Sequence[Number], positions: Sequence[Number]) -> list[Lead]:
    """Bytes that take a new value just when play stops, or before the game restarts."""
    steps = len(trials.buttons)
    # A game that starts again by itself may leave no sign but that it froze for a moment.
    frozen = _freezes(trials)
    stops = [_Stops(frozen, np.minimum(frozen + 2, steps), frozen < steps, least=0.6)]
    stops += [_stops(trials, scores, positions)] if scores or positions else []
    found = []
    for offset in trials.variables.tolist():
        series = trials.series(offset)
        taken = np.flatnonzero(np.bincount(series.ravel()))
        # Of a byte with many values, such as health, only running out means something.
        means = (taken != series[0, 0]) & ((taken == 0) | (len(taken) <= _MOST_VALUES))
        for value in taken[means].tolist():
            when = _first(series[1:] == value)
            strength, lag, came = max((x.judge(when, steps) for x in stops), key=lambda x: x[0])
            if strength > 0.2:
                # A flag changes once, and lives count down. Other bytes only happen to be there.
                moves = np.diff(series.astype(np.int16), axis=0)[np.arange(steps)[:, None] <= when]
                is_plain = value <= 1 and (np.abs(moves) <= 1).all() and len(np.unique(moves)) < 3
                strength *= 1.0 if is_plain else 0.7 if len(taken) == 2 else 0.6
                side = "after" if lag > 0 else "before"
                time = f", {abs(lag)} steps {side}" if round(lag / _EARLY) else " as"
                reason = f"becomes {value}{time} play stops, in {came} clone{'s' * (came > 1)}"
                found.append((Lead(Number(Format("u8"), offset), strength, reason, value), lag))
    leads = [doubted(trials, x) for x in _with_causes(trials, [lead for lead, _ in found])]
    # Dozens of bytes change together. A few stand for each moment, so that later ones are seen too.
    seen, kept = Counter[object](), {}
    for lead, (_, lag) in sorted(zip(leads, found, strict=True), key=lambda x: -x[0].strength):
        moment = round(lag / _EARLY), lead.reason.endswith(_CAUSE)
        if seen[moment] < _MOST_AT_ONCE and lead.number not in kept:
            kept[lead.number] = lead
            seen[moment] += 1
    return [*kept.values()]


class _Stops(NamedTuple):
    """For each clone: the steps that it played, those until it restarted, and whether it ended."""

    played: Numbers
    restart: Numbers
    has_ended: Flags
    least: float = 0.0  # the worth below which a sign is put down to chance

    def judge(self, when: Numbers, steps: int) -> tuple[float, int, int]:
        """A sign's worth, its usual lag, and the clones in which it came."""
        came, lag = when < np.minimum(self.restart + 1, steps), when + 1 - self.played
        worth = np.exp(np.where(lag < 0, lag / _EARLY, -lag / _LATE)) * (came & self.has_ended)
        # One that comes in a clone's last steps is neither borne out nor refuted.
        counted = self.has_ended | (came & (lag < -_EARLY))
        usual = int(np.median(lag[came])) if came.any() else 0
        mean = worth.sum() / (counted.sum() + 1)
        return mean * (mean > self.least), usual, int(came.sum())


def _stops(trials: Trials, scores: Sequence[Number], positions: Sequence[Number]) -> _Stops:
    """Play is going on while one of the `scores` or `positions` moves."""
    steps, clones = trials.buttons.shape
    moving, restarting = np.zeros((2, steps, clones), np.bool_)
    for number in (*scores, *positions):
        values = trials.read(*number)[0]
        if number in scores:
            restarting |= resets_of(values)
        moving |= np.diff(values, axis=0) != 0
    restart = _first(restarting)
    moving &= np.arange(steps)[:, None] < restart
    stop = steps - _first(moving[::-1])
    # Stillness is an ending once it has lasted far longer than the pauses within play do.
    pause = stop.sum() / max(1, moving.sum())
    return _Stops(stop, restart, (restart < steps) | (steps - stop > 10 + 6 * pause))


def _freezes(trials: Trials) -> Numbers:
    """For each clone, the steps until most bytes that changed at every step first stand still."""
    busy, stilled = np.zeros((2, *trials.buttons.shape), np.int64)
    for offset in trials.variables.tolist() if len(busy) > _BUSY + _STILL else ():
        moves = np.diff(trials.series(offset), axis=0) != 0
        runs = sliding_window_view(moves, _BUSY + 1 + _STILL, axis=0)
        was_busy = runs[..., :_BUSY].all(axis=-1)
        busy[_BUSY:-_STILL] += was_busy
        stilled[_BUSY:-_STILL] += was_busy & ~runs[..., -_STILL:].any(axis=-1)
    return _first((stilled > 0.5 * busy) & (stilled > 3))


def _with_causes(trials: Trials, leads: list[Lead]) -> list[Lead]:
    """The game's own state is the byte that brings the others about, when it is set in play."""
    offsets, values = [x.number.lowest for x in leads], [x.ends_at or 0 for x in leads]
    tried = sorted(range(len(leads)), key=lambda i: -leads[i].strength)[:_MOST_TRIED]
    after = trials.rerun([Poke(0, 0, {offsets[i]: values[i]}) for i in tried])
    is_new = trials.series(np.array(offsets, np.intp))[:, 1, 0] != values
    for i, ram in zip(tried, after, strict=True):
        followers = ((ram[offsets] == values) & is_new).sum() - 1
        if followers > max(1, len(leads) / 20) and leads[i].strength > 0.25:
            lead = leads[i]
            leads[i] = lead._replace(strength=(1 + lead.strength) / 2, reason=lead.reason + _CAUSE)
    return leads


def _first(flags: Flags) -> Numbers:
    """For each clone, the first step that is flagged, or the number of steps."""
    return np.where(flags.any(axis=0), flags.argmax(axis=0), len(flags))
