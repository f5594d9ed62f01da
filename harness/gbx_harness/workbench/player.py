"""The machine that the user plays, with its past, and with the task being scored on it."""

from collections import deque
from typing import Any, NamedTuple

from gbx_harness.workbench import pictures
from gbxcule import Batch, Options, Snapshot, Task, VecEnv

# Translating would start compilers, and a page needs no such speed.
ON_HOST: dict[str, Any] = {"device": "cpu", "options": Options(translate=False)}

_FRAMES_PER_MARK, _MARKS = 6, 600
_RETURNS_SHOWN, _ENDINGS_SHOWN = 240, 4


class Moment(NamedTuple):
    machine: Snapshot
    played: bytes | None = None  # the buttons of each frame, if they lead here from power-on


class _Mark(NamedTuple):
    machine: Snapshot
    frame: int
    edition: int  # of the task whose state it holds
    scores: dict[str, Any]
    returns: tuple[float, ...]


class Player:
    """A task's step is taken as single frames by hand, of which the task judges the last."""

    def __init__(self, checked: VecEnv) -> None:
        self._played, self._is_from_power_on = bytearray(), True
        self._marks: deque[_Mark] = deque(maxlen=_MARKS)
        self._edition = self._placed_at = 0
        self._scores: dict[str, Any] = {}
        self._returns: deque[float] = deque(maxlen=_RETURNS_SHOWN)
        self._adopt(checked)

    @property
    def batch(self) -> Batch:
        return self._env.batch

    @property
    def frame(self) -> int:
        return len(self._played)

    def fits(self, other: Batch) -> bool:
        mine, theirs = ((x.cartridge.sha256, x.model, x.boot_rom) for x in (self.batch, other))
        return mine == theirs

    def twin(self) -> Batch:
        """A batch of the same kind, at power-on."""
        own = self.batch
        return Batch(own.cartridge, bootrom=own.boot_rom, model=own.model, threads=1, **ON_HOST)

    def change_task(self, checked: VecEnv) -> None:
        """An episode begins where the machine stands."""
        old = self._env
        self._adopt(checked)
        with old:
            self._place(old.batch.snapshot())

    def advance(self, buttons: int, frames: int = 1) -> None:
        for _ in range(frames):
            if not self.frame % _FRAMES_PER_MARK or not self._marks:
                episode = self._edition, self._scores, tuple(self._returns)
                self._marks.append(_Mark(self.batch.snapshot(), self.frame, *episode))
            self._played.append(buttons)
            if (self.frame - self._placed_at) % self._frames_per_step:
                self.batch.step(buttons, 1, 1)
            else:
                self._judge(buttons)

    def rewind(self) -> None:
        if not self._marks:
            return
        mark = self._marks.pop()
        del self._played[mark.frame :]
        if mark.edition == self._edition:
            self.batch.restore(mark.machine)
            self._scores, self._returns = mark.scores, deque(mark.returns, _RETURNS_SHOWN)
        else:
            self._place(mark.machine)

    def moment(self) -> Moment:
        return Moment(
            self.batch.snapshot(), bytes(self._played) if self._is_from_power_on else None
        )

    def go_to(self, moment: Moment) -> None:
        self._place(moment.machine)
        self._played, self._is_from_power_on = (
            bytearray(moment.played or b""),
            moment.played is not None,
        )
        self._placed_at = self.frame
        self._marks.clear()

    def report(self) -> dict[str, Any]:
        return self._scores | {
            "curve": list(self._returns),
            "endings": list(self._endings),
            "observations": pictures.observations(self._env),
        }

    def close(self) -> None:
        self._env.close()

    def _adopt(self, checked: VecEnv) -> None:
        like = checked.batch
        self._env = VecEnv(
            _by_hand(checked.task),
            rom=like.cartridge.data,
            autoreset="disabled",
            render=True,
            copy=False,
            model=like.model,
            threads=1,
            **ON_HOST,
        )
        numbered = enumerate(self._env.task.settings.first_buttons)
        self._actions = {buttons: action for action, buttons in reversed(list(numbered))}
        self._frames_per_step = checked.task.settings.frames
        self._edition += 1
        self._returns.clear()
        self._endings: deque[dict[str, Any]] = deque(maxlen=_ENDINGS_SHOWN)
        self._note(self._env.reset()[1])

    def _place(self, machine: Snapshot) -> None:
        self.batch.restore(machine, attached=False)
        self._placed_at = self.frame
        self._returns.clear()
        self._note(self._env.reset(restore=False)[1])

    def _judge(self, buttons: int) -> None:
        _, reward, terminated, truncated, info = self._env.step(self._actions.get(buttons, 0))
        ending = "terminated" if terminated[0] else "truncated" if truncated[0] else None
        last = self._scores
        self._note(info, float(reward[0]), ending)
        if last["ending"] and ending == "terminated":
            # While its condition holds, every step is an episode that ends at once. The figures
            # of the real one stay, to be compared with the game's last screen.
            self._scores = last | {"variables": self._scores["variables"]}
        else:
            if last["ending"]:
                self._returns.clear()
            self._returns.append(self._scores["return"])
            if ending and self._scores["steps"] > 1:
                self._endings.appendleft(
                    {x: self._scores[x] for x in ("ending", "return", "steps")}
                )
        if ending:
            self._env.reset(restore=False)

    def _note(self, info: dict[str, Any], reward: float = 0.0, ending: str | None = None) -> None:
        total = float(info["episode_return"][0])
        terms = [
            [name, float(now[0]), float(info["episode_rewards"][name][0])]
            for name, now in info.get("rewards", {}).items()
        ]
        self._scores = {
            "variables": [[name, float(each[0])] for name, each in info["variables"].items()],
            "terms": terms or [["reward", reward, total]],
            "return": total,
            "steps": int(info["episode_length"][0]),
            "ending": ending,
        }


def _by_hand(task: Task) -> Task:
    """Steps of one frame, in which any buttons are an action. The task's own keep their numbers."""
    settings, own = task.settings, task.settings.first_buttons
    actions = [*own, *(mask for mask in range(256) if mask not in own)][:256]
    rules = dict(settings.rules)
    for name, rule in rules.items():
        if rule.press is not None:
            hold = settings.hold if rule.hold is None else rule.hold
            timing = {"frames": rule.frames or settings.frames, "hold": hold}
            rules[name] = rule.model_copy(update=timing)
    return task.replace(actions=actions, rules=rules, start={}, frames=1, hold=1, sticky_actions=0)
