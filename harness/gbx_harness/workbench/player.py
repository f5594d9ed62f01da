"""The machine that the user plays, with its past, and with the task being scored on it."""

import hashlib
import json
import zlib
from collections import deque
from typing import Any, NamedTuple

from gbx_harness.workbench import pictures
from gbx_harness.workbench.script import MOST_FRAMES
from gbxcule import Batch, Options, Snapshot, Task, VecEnv

_FRAMES_PER_MARK, _MARKS = 6, 600
_FRAMES_PER_STRETCH, _STRETCHES = 300, 12
_RETURNS_SHOWN, _ENDINGS_SHOWN = 240, 4
_NOT_RULES = {"name", "game", "rom", "sha256", "model", "bootrom", "symbols", "start"}


def on_host() -> dict[str, Any]:
    """Translating would start compilers, and a page needs no such speed."""
    return {"device": "cpu", "options": Options(translate=False)}


class Moment(NamedTuple):
    machine: Snapshot
    frame: int = 0
    played: bytes | None = None  # the buttons of each frame, if they lead here from power-on
    episode: dict[str, Any] | None = None

    def packed(self) -> bytes:
        played = None if self.played is None else self.played.hex()
        head = json.dumps([self.frame, played, self.episode]).encode()
        return zlib.compress(head + b"\n" + bytes(self.machine), 1)

    @staticmethod
    def unpack(data: bytes) -> "Moment":
        head, _, machine = zlib.decompress(data).partition(b"\n")
        frame, played, episode = json.loads(head)
        played = None if played is None else bytes.fromhex(played)
        return Moment(Snapshot.load(machine), frame, played, episode)


def edition_of(task: Task) -> str:
    """The same for two texts that judge play alike."""
    rules = [pair for pair in task.settings if pair[0] not in _NOT_RULES]
    return hashlib.sha256(repr([rules, task.program.code]).encode()).hexdigest()[:16]


class Player:
    """A task's step is taken as single frames by hand, of which the task judges the last."""

    def __init__(self, checked: VecEnv) -> None:
        self.frame = self._placed_at = 0
        self._played: bytearray | None = bytearray()
        self._marks: deque[bytes] = deque(maxlen=_MARKS)
        self._has_jumped = True
        # The last minute's play, the latest first: each a start, and the buttons of its frames.
        self.stretches: deque[tuple[Snapshot, bytes]] = deque(maxlen=_STRETCHES)
        self._scores: dict[str, Any] = {}
        self._returns: deque[float] = deque(maxlen=_RETURNS_SHOWN)
        self._endings: deque[dict[str, Any]] = deque(maxlen=_ENDINGS_SHOWN)
        self._adopt(checked)

    @property
    def batch(self) -> Batch:
        return self._env.batch

    def fits(self, other: Batch) -> bool:
        mine, theirs = ((x.cartridge.sha256, x.model, x.boot_rom) for x in (self.batch, other))
        return mine == theirs

    def twin(self) -> Batch:
        """A batch of the same kind, at power-on."""
        own = self.batch
        return Batch(own.cartridge, bootrom=own.boot_rom, model=own.model, threads=1, **on_host())

    def as_file(self, moment: Moment) -> bytes:
        """Its machine, without the task's state."""
        with Batch(
            self.batch.cartridge, model=moment.machine.model, threads=1, **on_host()
        ) as batch:
            batch.restore(moment.machine, attached=False)
            return bytes(batch.snapshot())

    def change_task(self, checked: VecEnv) -> None:
        """If it judges otherwise, an episode begins where the machine stands."""
        if edition_of(checked.task) != self._edition:
            old = self._env
            self._adopt(checked)
            with old:
                self._place(old.batch.snapshot())

    def advance(self, buttons: int) -> None:
        if self._has_jumped or not self.frame % _FRAMES_PER_MARK:
            self._marks.append(self.moment().packed())
        if self._has_jumped or not self.frame % _FRAMES_PER_STRETCH:
            self.stretches.appendleft((self.batch.snapshot(), b""))
        start, pressed = self.stretches[0]
        self.stretches[0] = start, pressed + bytes([buttons])
        self.frame, self._has_jumped = self.frame + 1, False
        if self._played is None or self.frame > MOST_FRAMES:
            self._played = None
        else:
            self._played.append(buttons)
        if (self.frame - self._placed_at) % self._frames_per_step:
            self.batch.step(buttons, 1, 1)
        else:
            self._judge(buttons)

    def rewind(self) -> None:
        """Through jumps too."""
        if self._marks:
            self._resume(Moment.unpack(self._marks.pop()))

    def moment(self) -> Moment:
        phase = (self.frame - self._placed_at) % self._frames_per_step
        episode = {"edition": self._edition, "phase": phase, "scores": self._scores}
        episode |= {"returns": [*self._returns], "endings": [*self._endings]}
        played = None if self._played is None else bytes(self._played)
        return Moment(self.batch.snapshot(), self.frame, played, episode)

    def go_to(self, moment: Moment) -> None:
        """An episode begins there."""
        left = [self.moment()] if self.frame or self._marks else []
        self._resume(moment._replace(episode=None))
        self._marks.extend(each.packed() for each in left)

    def play(self) -> tuple[bytes, ...]:
        return *self._marks, self.moment().packed()

    def take_up(self, play: tuple[bytes, ...]) -> None:
        self._resume(Moment.unpack(play[-1]))
        self._marks = deque(play[:-1], _MARKS)

    def _resume(self, moment: Moment) -> None:
        machine, frame, played, episode = moment
        if episode and episode["edition"] == self._edition:
            self.batch.restore(machine)
            self._scores, self._placed_at = episode["scores"], frame - episode["phase"]
            self._returns = deque(episode["returns"], _RETURNS_SHOWN)
            self._endings = deque(episode["endings"], _ENDINGS_SHOWN)
        else:
            self._place(machine)
            self._placed_at = frame
        self.frame, self._has_jumped = frame, True
        self._played = None if played is None else bytearray(played)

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
            **on_host(),
        )
        numbered = enumerate(self._env.task.settings.first_buttons)
        self._actions = {buttons: action for action, buttons in reversed(list(numbered))}
        self._frames_per_step = checked.task.settings.frames
        self._edition = edition_of(checked.task)
        self._returns.clear()
        self._endings.clear()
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
