"""A person's play as the task's own actions, which a policy can be taught from."""

import secrets
from collections import deque
from pathlib import Path

from gbx_harness.workbench.player import on_host
from gbx_harness.workbench.wording import counted
from gbxcule import Recorder, Task, VecEnv
from gbxcule.tooling import HostArray, as_given


class Demonstration:
    """Each step is taken whole, with the keys as they then are, and then shown frame by frame."""

    def __init__(self, task: Task, rom: bytes, path: Path) -> None:
        seed, self._path = secrets.randbits(62), path
        self._env = VecEnv(task, 1, rom, seed=seed, render=True, threads=1, **on_host())
        self._recorder = Recorder(self._env, path, unfinished=True)
        self._pictures: deque[HostArray] = deque()
        self.picture: HostArray = self._env.render()[0]
        self._held = self._tapped = self.frame = 0
        self.view = {"episode": 1, "steps": 0, "return": 0.0}

    def advance(self, buttons: int) -> None:
        self._tapped, self._held = self._tapped | buttons & ~self._held, buttons
        if not self._pictures:
            self._step(self._tapped | buttons)
        if self._pictures:
            self.picture, self.frame = self._pictures.popleft(), self.frame + 1

    def close(self) -> str:
        with self._env:
            self._recorder.close()
        if not self.view["steps"]:
            self._path.unlink(missing_ok=True)
            return "Nothing was played, so nothing is saved."
        return f"Saved {counted(int(self.view['steps']), 'step')} as {self._path.name}."

    def _step(self, keys: int) -> None:
        """The action that presses most of the keys and no other. With none, the game waits."""
        env, buttons, self._tapped = self._env, self._env.task.settings.first_buttons, 0
        row = env.action_spec.shape
        if fitting := [action for action, own in enumerate(buttons) if not own & ~keys]:
            best = max(fitting, key=lambda each: buttons[each].bit_count())
            with env.players[0].filming(lambda: self._pictures.append(env.render()[0])):
                *_, terminated, truncated, info = env.step(as_given([best], *row))
            self.view["episode"] += bool(terminated[0] or truncated[0])
            self.view["steps"] += 1
            self.view["return"] = float(info["episode_return"][0])
