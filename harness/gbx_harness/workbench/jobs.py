"""The training jobs that have called `gbxcule.watch`."""

import time
from collections import deque
from contextlib import closing, suppress
from pathlib import Path

from gbx_harness.workbench.grids import Grid
from gbx_harness.workbench.player import ON_HOST
from gbxcule import Batch
from gbxcule.tooling import SHOWN, Job, Link, job_sockets

_SECONDS_PER_PICTURE = 0.1
_SECONDS_PER_LISTING = 1.0


class Watch(Grid):
    """Shows the chosen job, or else the newest. One that has ended stays until there is another."""

    def run(self, chosen: str | None) -> None:
        self.stop()
        self._jobs: dict[Path, Job] = {}
        kept = self.view if chosen in (None, self.view.get("chosen")) else {}
        self.start(lambda: self._follow(chosen), **kept | {"error": None})

    def _follow(self, chosen: str | None) -> None:
        while True:
            self._list()
            if self._jobs:
                named = [each for each in self._jobs if each.stem == chosen]
                with suppress(OSError):
                    self._stream([*self._jobs, *named][-1])
            self.show(ended=True)
            self.rest(_SECONDS_PER_LISTING)

    def _list(self) -> None:
        present = set(job_sockets())
        self._jobs = {path: job for path, job in self._jobs.items() if path in present}
        with suppress(OSError):  # one may end meanwhile
            for path in sorted(present - set(self._jobs), key=lambda x: x.stat().st_mtime):
                with suppress(OSError), closing(Link(path)) as link:
                    self._jobs[path] = link.job
        self._listed_at = time.monotonic()
        self.show(jobs=[[x.stem, f"{job.name} · {job.program}"] for x, job in self._jobs.items()])

    def _stream(self, path: Path) -> None:
        try:
            with closing(Link(path)) as link:
                self._show_job(path, link)
        finally:
            self._jobs.pop(path, None)

    def _show_job(self, path: Path, link: Link) -> None:
        job = link.job
        shown = min(SHOWN, job.num_envs)
        batch = Batch(
            job.cartridge, shown, bootrom=job.boot_rom, model=job.model, threads=1, **ON_HOST
        )
        self.hold(batch)
        self.show(chosen=path.stem, machines=job.num_envs, device=job.device, ended=False)
        counts: deque[tuple[float, int]] = deque(maxlen=50)
        while True:
            glimpse, now = link.glimpse(), time.monotonic()
            counts.append((now, glimpse.steps))
            then, steps_then = counts[0]
            self.show(
                steps=glimpse.steps,
                rate=(glimpse.steps - steps_then) / (now - then or 1),
                curve=[[steps, total / count] for steps, total, count in glimpse.curve],
            )
            if machines := glimpse.machines:
                batch.set_states(machines.states)
                if not machines.is_drawn:
                    batch.step(0, frames=1)
                self.show_screens(returns=machines.returns)
            if now - self._listed_at > _SECONDS_PER_LISTING:
                self._list()
            self.rest(_SECONDS_PER_PICTURE)
