"""The training jobs that have called `gbxcule.watch`."""

import time
from collections import deque
from contextlib import closing, suppress
from pathlib import Path
from typing import Any

from gbx_harness.workbench.activity import Board
from gbx_harness.workbench.grids import Grid
from gbx_harness.workbench.player import on_host
from gbxcule import Batch
from gbxcule.tooling import FEWEST_EPISODES, SHOWN, Job, Link, Point, job_sockets

_SECONDS_PER_PICTURE = 0.1
_SECONDS_PER_LISTING = 1.0


class Watch(Grid):
    """Shows the chosen job, or else the newest. One that has ended stays until there is another.

    While no page looks, it stays linked and asks nothing, so a job can leave its last figures.
    """

    def __init__(self, board: Board) -> None:
        super().__init__(board, "watch")
        self.wanted: str | None = None
        self._jobs: dict[Path, Job] = {}
        self._link: Link | None = None
        self._counts: deque[tuple[float, int]] = deque(maxlen=50)
        self._is_seen = False

    def attend(self, is_seen: bool) -> None:
        """Whether any page has the view open."""
        self._is_seen = is_seen
        if is_seen and not self.view.get("running"):
            self.start(self._follow)

    def choose(self) -> None:
        present = set(job_sockets())
        self._jobs = {path: job for path, job in self._jobs.items() if path in present}
        with suppress(OSError):  # one may end meanwhile
            for path in sorted(present - set(self._jobs), key=lambda x: x.stat().st_mtime):
                with suppress(OSError), closing(Link(path)) as link:
                    self._jobs[path] = link.job
        named = [each for each in self._jobs if each.stem == self.wanted]
        if self._jobs and (named or not self._link):
            self._open([*self._jobs, *named][-1])
        self.wanted = None
        self.show(jobs=[[path.stem, _name(job)] for path, job in self._jobs.items()])

    def look(self) -> None:
        if not (self._link and self.batch):
            return
        try:
            glimpse, now = self._link.glimpse(), time.monotonic()
        except TimeoutError:
            return self.show(state="paused")
        except OSError:
            return self._end("lost")
        self._counts.append((now, glimpse.steps))
        then, steps_then = self._counts[0]
        rate = (glimpse.steps - steps_then) / (now - then or 1)
        self.show(steps=glimpse.steps, rate=rate, **_learning(glimpse.curve))
        if glimpse.is_last:
            self._end("ended")
        elif machines := glimpse.machines:
            self.batch.set_states(machines.states)
            if not machines.is_drawn:
                self.batch.step(0, frames=1)
            self.show_screens(returns=machines.returns, state="running", seen_at=glimpse.steps)
        else:
            self.show(state="paused")

    def _follow(self) -> None:
        chosen_at = -_SECONDS_PER_LISTING
        try:
            while True:
                if self._is_seen:
                    self.look()
                    if self.wanted or time.monotonic() - chosen_at > _SECONDS_PER_LISTING:
                        self.choose()
                        chosen_at = time.monotonic()
                self.rest(_SECONDS_PER_PICTURE)
        finally:
            self._unlink()

    def _open(self, path: Path) -> None:
        try:
            link = Link(path)
        except OSError:
            del self._jobs[path]
            return
        self._unlink()
        self._link, job, shown = link, link.job, min(SHOWN, link.job.num_envs)
        own: dict[str, Any] = dict(on_host(), bootrom=job.boot_rom, model=job.model)
        self.hold(Batch(job.cartridge, shown, threads=1, **own))
        self._counts.clear()
        self.view = {"running": self.view.get("running"), "name": _name(job)}
        self.show(chosen=path.stem, machines=job.num_envs, device=job.device, steps=0, curve=[])

    def _end(self, state: str) -> None:
        self._unlink()
        self._jobs = {x: job for x, job in self._jobs.items() if x.stem != self.view["chosen"]}
        self.show(state=state)

    def _unlink(self) -> None:
        if self._link:
            self._link.close()
        self._link = None


def _name(job: Job) -> str:
    return f"{job.name} · {job.program}"


def _learning(points: list[Point]) -> dict[str, Any]:
    """The newest point may hold a single episode, so it joins the one before."""
    if len(points) > 1 and points[-1][2] < FEWEST_EPISODES:
        *points, (_, total, count), last = points
        points.append((last[0], total + last[1], count + last[2]))
    curve = [[steps, total / count] for steps, total, count in points]
    return {"curve": curve, "episodes": points[-1][2] if points else 0}
