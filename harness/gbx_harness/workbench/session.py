"""Everything that the page can ask for. It outlives the page, and one thread runs all of it."""

import base64
from collections.abc import Callable
from pathlib import Path
from typing import Annotated, Any, Literal, TypeVar

import numpy as np
from pydantic import Field, ValidationError, validate_call

from gbx_common.errors import GbxError
from gbx_common.reading import MIB, read_bytes
from gbx_harness.actions import load_action_log
from gbx_harness.workbench import authoring, drafting, pictures, script
from gbx_harness.workbench.activity import Board
from gbx_harness.workbench.draft import Draft
from gbx_harness.workbench.finder import Finder
from gbx_harness.workbench.grids import Grid, Replay, Trial
from gbx_harness.workbench.jobs import Watch
from gbx_harness.workbench.player import ON_HOST, Moment, Player
from gbx_harness.workbench.shelf import Shelf
from gbxcule import Task, VecEnv
from gbxcule.task.schema import Start

Method = TypeVar("Method", bound=Callable[..., Any])
Byte = Annotated[int, Field(ge=0, le=255)]
Count = Annotated[int, Field(ge=2, le=1024)]

LARGEST_FILE = 32 * MIB
_LISTED = {
    "state": (".state", ".gbxsnap", ".snapshot"),
    "log": (".json", ".npy", ".yaml", ".yml"),
}
_FAST_FORWARD = 8
_TICKS_PER_REPORT = 5
_COMMANDS: dict[str, Callable[..., Any]] = {}


def command(method: Method) -> Method:
    _COMMANDS[method.__name__] = validate_call(method)
    return method


class Session:
    def __init__(self, draft: Draft) -> None:
        self.board, self.draft, self.folder = Board(), draft, draft.folder
        self.shelf = Shelf(self.board)
        self.trial, self.replay = Trial(self.board, "trial"), Replay(self.board, "replay")
        self.watch = Watch(self.board, "watch")
        self._is_paused, self._ticks = False, 0
        self._held = self._tapped = 0
        self._winding: str | None = None
        with self._first_env() as env:
            self.task, self.player = env.task, Player(env)
            self.player.go_to(self._start_of(env.task))
        self.finder = Finder(self.board, self.player.batch)
        self._show_all()

    def obey(self, name: str, arguments: dict[str, Any]) -> Any:
        if name not in _COMMANDS:
            raise GbxError(f"There is no command {name!r:.60}. Reload the page.")
        try:
            return _COMMANDS[name](self, **arguments)
        except ValidationError as error:
            fault = error.errors()[0]
            raise GbxError(f"{'.'.join(map(str, fault['loc']))}: {fault['msg']}.") from None
        finally:
            if name not in ("keys", "type"):
                self._show_all()

    def tick(self) -> None:
        """One sixtieth of a second."""
        self._ticks += 1
        if self._winding == "back":
            if self._ticks % 2:
                self.player.rewind()
        elif self._winding or not self._is_paused:
            self._advance(_FAST_FORWARD if self._winding else 1)
        elif self._ticks % _TICKS_PER_REPORT == 0:
            return self.finder.show_values(self.player.batch)
        else:
            return
        self._show_screen()
        if self._ticks % _TICKS_PER_REPORT == 0:
            self._show_numbers()

    def leave(self) -> None:
        """The last page has closed."""
        self._held, self._winding, self._is_paused = 0, None, True
        for activity in (self.finder.clones, self.trial, self.replay, self.watch):
            activity.stop()
        self._show_all()

    # Playing

    @command
    def keys(self, buttons: Byte, winding: Literal["back", "forward"] | None = None) -> None:
        self._tapped |= buttons & ~self._held  # a tap between two frames must not be lost
        was_winding, self._held, self._winding = self._winding, buttons, winding
        if was_winding != winding:
            self._show_numbers()

    @command
    def pause(self, paused: bool) -> None:
        self._is_paused, self._tapped = paused, 0

    @command
    def step(self) -> None:
        self._is_paused = True
        self._advance(1)

    @command
    def restart(self, at: Literal["power-on", "start"]) -> None:
        self.player.go_to(self._start_of(self.task if at == "start" else self._without_start()))

    @command
    def keep(self) -> None:
        self.shelf.add(self.player.moment(), self.player.batch, f"Frame {self.player.frame:,}")

    @command
    def recall(self, key: int) -> None:
        self.player.go_to(self.shelf.get(key))

    @command
    def discard(self, key: int) -> None:
        self.shelf.remove(key)

    @command
    def save_snapshot(self, key: int) -> str:
        return self.folder.name(self._save_machine(self.shelf.get(key), "snapshot"))

    @command
    def files(self, kind: Literal["state", "log"]) -> list[str]:
        return self.folder.list(_LISTED[kind])

    @command
    def load_state(self, name: str, content: str | None = None) -> None:
        with self.player.twin() as batch:
            self.player.go_to(self.shelf.load(self._read(name, content), Path(name).name, batch))

    @command
    def take_over(self, grid: Literal["trial", "replay", "watch"], machine: int) -> None:
        chosen: Grid = getattr(self, grid)
        self.player.go_to(Moment(chosen.machine(machine)))
        self._is_paused = True

    # The task

    @command
    def type(self, text: str, author: str) -> None:
        self.draft.text, self.draft.author = text, author

    @command
    def check(self) -> None:
        """Score by the text from now on, if it holds."""
        try:
            env = self.draft.open_env()
        except GbxError as error:
            self.draft.error = error
            return
        with env:
            self.draft.error, self.task = None, env.task
            if self.player.fits(env.batch):
                return self.player.change_task(env)
            self.shelf.add(self.player.moment(), self.player.batch, "Before the change")
            self.player.close()
            self.player = Player(env)
        self.finder.clones.stop()
        self.finder = Finder(self.board, self.player.batch)

    @command
    def set_model(self, model: Literal["dmg", "cgb"]) -> None:
        self._edit(drafting.with_key(self.draft.text, "model", model))

    @command
    def start_here(self) -> str:
        moment, noops = self.player.moment(), self.task.settings.start.noops
        drafting.data_of(self.draft.text)  # before any file is written
        start = None if moment.played is None else script.script_of(moment.played, noops)
        if start and self._leads_to(start, moment):
            self._edit(drafting.with_key(self.draft.text, "start", script.as_yaml(start)))
            return f"Episodes now start after these {start.frames:,} frames of play."
        name = drafting.scalar(self._save_machine(moment, "start").name)
        self._edit(
            drafting.with_key(self.draft.text, "start", f"\n  states: [{name}]\n  noops: {noops}")
        )
        return f"Episodes now start from this machine, which is saved as {name}."

    @command
    def add_variable(
        self, name: str, definition: str, role: authoring.Role = "variable", ends_at: int = 0
    ) -> None:
        self._edit(authoring.with_variable(self.draft.text, name, definition, role, ends_at))

    @command
    def save(self, name: str, overwrite: bool = False) -> None:
        self.draft.save(name, overwrite)
        self.check()

    # Finding

    @command
    def search(self, types: list[str]) -> None:
        self.finder.restart(self.player.batch, self.task.symbols, types)

    @command
    def narrow(
        self,
        test: Literal["equals", "changed", "same", "up", "down", "undo"],
        number: int | None = None,
    ) -> None:
        self.finder.narrow(self.player.batch, test, number)

    @command
    def suggest(self, clones: Count, steps: Count) -> None:
        own = self.player.twin()
        own.restore(self.player.batch.snapshot(), attached=False)
        self.finder.suggest(own, clones=clones, steps=steps, symbols=self.task.symbols)

    # Grids

    @command
    def try_task(self, machines: Count, seed: int = 0) -> None:
        self._require_sound_task()
        self.trial.run(self.task, self._rom, machines, seed)

    @command
    def replay_log(
        self,
        name: str,
        origin: Literal["start", "power-on", "here"],
        seed: int = 0,
        content: str | None = None,
    ) -> None:
        log = load_action_log(Path(name), self._read(name, content))
        if origin == "start":
            self._require_sound_task()
            task = self.task
        else:
            own = self.player.batch
            start = {"states": [own.snapshot()]} if origin == "here" else {}
            timing = {"frames": log.frames, "hold": log.hold}
            task = Task(start=start, model=own.model, bootrom=own.boot_rom, **timing)
        self.replay.run(log, name, task, self._rom, seed)

    @command
    def replay_speed(self, speed: Annotated[int, Field(ge=0, le=64)]) -> None:
        self.replay.speed = speed

    @command
    def watch_job(self, job: str | None = None) -> None:
        self.watch.run(job)

    @command
    def stop(self, what: Literal["clones", "trial", "replay", "watch"]) -> None:
        (self.finder.clones if what == "clones" else getattr(self, what)).stop()

    @property
    def _rom(self) -> bytes:
        return self.player.batch.cartridge.data

    def _first_env(self) -> VecEnv:
        """A task with a mistake still opens, to be mended, if its ROM can be found."""
        try:
            return self.draft.open_env()
        except GbxError as error:
            self.draft.error = error
            try:
                data = drafting.data_of(self.draft.text)
                named = {x: data[x] for x in ("rom", "sha256", "model") if x in data}
                task = Task.parse("name: draft", self.draft.path).replace(**named)
                rom = self.draft.rom or task.rom
                return VecEnv(task.replace(sha256=None), rom=rom, threads=1, **ON_HOST)
            except GbxError:
                raise error from None

    def _advance(self, frames: int) -> None:
        self.player.advance(self._held | self._tapped, frames)
        self._tapped = 0

    def _edit(self, text: str) -> None:
        """A change that breaks a sound task is taken back."""
        draft = self.draft
        old, was_sound = draft.text, draft.error is None
        draft.text, draft.author = text, None
        self.check()
        if was_sound and (error := draft.view()["error"]):
            draft.text = old
            self.check()
            if draft.error is None:
                raise GbxError(error["cause"])

    def _require_sound_task(self) -> None:
        self.check()
        if self.draft.error:
            raise GbxError(f"The task has a mistake. {self.draft.view()['error']['cause']}")

    def _without_start(self) -> Task:
        return self.task.replace(start={}, model=self.player.batch.model)

    def _start_of(self, task: Task) -> Moment:
        start = task.settings.start.model_copy(update={"noops": 0})
        with VecEnv(task.replace(start=start), rom=self._rom, threads=1, **ON_HOST) as env:
            return Moment(env.batch.snapshot(), script.played_by(start))

    def _leads_to(self, start: Start, moment: Moment) -> bool:
        """It may not, if the task has written to RAM on the way."""
        task = self._without_start().replace(start=start)
        reached, wanted = self._start_of(task).machine.states(), moment.machine.states()
        return all(np.array_equal(reached[x], wanted[x]) for x in ("wram", "hram", "cart_ram"))

    def _save_machine(self, moment: Moment, purpose: str) -> Path:
        wish = self.draft.path.with_name(f"{self.draft.path.stem}-{purpose}.gbxsnap")
        path = self.folder.path(str(self.folder.unused(wish)))
        with self.player.twin() as batch:  # which leaves the task's state out
            batch.restore(moment.machine, attached=False)
            batch.snapshot().save(path)
        return path

    def _read(self, name: str, content: str | None) -> bytes:
        """A file of the folder, or one that the page has sent."""
        if content is None:
            return read_bytes(self.folder.path(name), "file", LARGEST_FILE)
        return base64.b64decode(content)

    def _show_screen(self) -> None:
        player = self.player
        self.board.post(
            "screen", {"picture": pictures.screens(player.batch), "frame": player.frame}
        )

    def _show_numbers(self) -> None:
        self.board.post("live", self.player.report())
        self.finder.show_values(self.player.batch)

    def _show_all(self) -> None:
        batch, cartridge = self.player.batch, self.player.batch.cartridge
        game = {
            "title": cartridge.title or self.task.name,
            "model": batch.model,
            "has_both_models": cartridge.allows_colour and not cartridge.needs_colour,
            "paused": self._is_paused,
        }
        self.board.post("game", game)
        self.board.post("draft", self.draft.view())
        self._show_screen()
        self._show_numbers()
