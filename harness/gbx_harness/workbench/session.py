"""Everything that the page can ask for. It outlives the page, and one thread runs all of it."""

import base64
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Annotated, Any, Literal, TypeVar

from pydantic import Field, validate_call

from gbx_common.errors import GbxError
from gbx_common.reading import MIB, read_bytes
from gbx_harness.actions import load_action_log
from gbx_harness.logged_play import Misfit, fitted, recorded, without_task
from gbx_harness.workbench import authoring, drafting, pictures, starting, wording
from gbx_harness.workbench.demonstration import Demonstration
from gbx_harness.workbench.draft import Draft
from gbx_harness.workbench.grids import Grid, Replay, Trial
from gbx_harness.workbench.jobs import Watch
from gbx_harness.workbench.keeper import Keeper
from gbx_harness.workbench.player import Moment, on_host
from gbx_harness.workbench.wording import counted
from gbx_harness.workbench.workspace import Workspace
from gbxcule import Recording, VecEnv
from gbxcule.tooling import RECORDING_SUFFIX, is_recording

Method = TypeVar("Method", bound=Callable[..., Any])
Byte = Annotated[int, Field(ge=0, le=255)]
Count = Annotated[int, Field(ge=2, le=1024)]
Seed = Annotated[int, Field(ge=0, le=1 << 53)]
Value = Annotated[int, Field(ge=-(1 << 32), le=1 << 40)]

LARGEST_FILE = 32 * MIB
_LISTED = {
    "state": (".state", ".gbxsnap", ".snapshot"),
    "log": (RECORDING_SUFFIX, ".json", ".npy", ".yaml", ".yml"),
}
_OFFERS = {
    None: "Use the log's timing",
    "buttons": "Read it as buttons",
    "numbers": "Read it as actions' numbers",
}
_FAST_FORWARD = 8
_TICKS_PER_REPORT, _TICKS_PER_KEEPING = 5, 60
_TYPING = "the typing"
_COMMANDS: dict[str, tuple[Callable[..., Any], str]] = {}


def command(label: str = "the last change") -> Callable[[Method], Method]:
    """`label` is what Undo calls it. A command that returns text has it shown."""

    def register(method: Method) -> Method:
        _COMMANDS[method.__name__] = validate_call(method), label
        return method

    return register


class Session(Workspace):
    def __init__(self, draft: Draft, keeper: Keeper, origin: str) -> None:
        super().__init__(draft, keeper, origin)
        self.trial, self.replay = Trial(self.board, "trial"), Replay(self.board, "replay")
        self.watch = Watch(self.board)
        self._is_paused, self._is_used = keeper.record is not None, False
        self._ticks = self._held = self._tapped = 0
        self._winding: str | None = None
        self._demonstration: Demonstration | None = None
        self._show_all()

    def obey(self, name: str, arguments: dict[str, Any]) -> Any:
        if name not in _COMMANDS:
            raise GbxError(f"There is no command {name!r:.60}. Reload the page.")
        (method, label), draft, self._is_used = _COMMANDS[name], self.draft, True
        goes_on = name == "check" or (name == "type" and draft.is_typed_on(**arguments))
        try:
            with self.changing(label, goes_on):
                return method(self, **arguments)
        finally:
            if name != "keys":
                self._tapped *= not self._left
                if self._left:
                    self._end_demonstration()
                self.store()
                self._show_all()

    def tick(self) -> None:
        """One sixtieth of a second."""
        self._ticks += 1
        is_moving = bool(self._winding) or not self._is_paused
        if self._winding == "back":
            self._tapped = 0
            if self._ticks % 2:
                self.player.rewind()
        elif is_moving:
            self._advance(_FAST_FORWARD if self._winding else 1)
        if is_moving:
            self._show_screen()
        if self._ticks % _TICKS_PER_REPORT == 0:
            (self._show_numbers if is_moving else self.finder.show_values)()
        if self._ticks % _TICKS_PER_KEEPING == 0:
            self.store()
            self._show_draft()

    def leave(self) -> None:
        """The last page has closed."""
        self._held, self._winding, self._is_paused = 0, None, True
        self._end_demonstration()
        for activity in (self.finder.clones, self.trial, self.replay):
            activity.stop()
        if self._is_used:
            self.store()
        self._show_all()

    def close(self) -> str:
        """Returns what the terminal should say."""
        self.leave()
        self.watch.stop()
        self._keeper.close()
        if not (self._is_used and self.draft.has_unsaved_work):
            return self.trouble
        if self.trouble:
            return f"{self.trouble}\nThe unsaved task follows.\n\n{self.draft.text}"
        return f"{self.draft.name} has unsaved changes, which are kept for its next start here."

    @command()
    def undo(self) -> str:
        return f"Undid {self.travel(is_back=True)}."

    @command()
    def redo(self) -> str:
        return f"Redid {self.travel(is_back=False)}."

    # Playing

    @command("the rewind")
    def keys(self, buttons: Byte, winding: Literal["back", "forward"] | None = None) -> None:
        if self._demonstration and winding == "back":
            winding = None
        if not self._is_paused:  # a tap between two frames must not be lost
            self._tapped |= buttons & ~self._held
        was_winding, self._held, self._winding = self._winding, buttons, winding
        if was_winding != winding:
            if winding == "back":
                self.go_to(None)
            self._show_numbers()

    @command()
    def pause(self, paused: bool | None = None) -> None:
        """None switches, which a page cannot do itself while its news is on the way."""
        self._is_paused, self._tapped = not self._is_paused if paused is None else paused, 0

    @command()
    def step(self) -> None:
        self._is_paused = True
        self._advance(1)

    @command("the jump")
    def restart(self, at: Literal["power-on", "start"]) -> None:
        bare = self.task.replace(start={}, model=self.player.batch.model)
        self.go_to(self.start_of(self.task if at == "start" else bare))

    @command()
    def demonstrate(self) -> None:
        """Begins a demonstration, or ends the one that is under way."""
        if self._demonstration:
            return self._end_demonstration()
        self.require_sound_task()
        path = self.draft.new_file("demonstration", RECORDING_SUFFIX)
        self._demonstration, self._is_paused = Demonstration(self.task, self._rom, path), False

    @command("keeping a snapshot")
    def keep(self) -> str:
        self.shelf.add(self.player.moment(), self.player.batch, f"Frame {self.player.frame:,}")
        return f"Kept {self.shelf.items[-1].label.lower()} as a snapshot."

    @command("the jump")
    def recall(self, key: str) -> str:
        moment, own, said = self.shelf.get(key), self.player.batch, ""
        if moment.machine.model != own.model and moment.machine.rom_sha256 == own.cartridge.sha256:
            said = self.set_model(moment.machine.model)
        self.go_to(moment)
        return said

    @command("discarding a snapshot")
    def discard(self, key: str) -> str:
        return f"Discarded “{self.shelf.remove(key)}”. Undo brings it back."

    @command()
    def save_snapshot(self, key: str) -> str:
        path = self.draft.new_file("snapshot")
        self.folder.write(path, self.player.as_file(self.shelf.get(key)))
        return f"Saved as {self.folder.name(path)}."

    @command()
    def files(self, kind: Literal["state", "log"]) -> list[str]:
        return self.folder.list(_LISTED[kind])

    @command("loading a state")
    def load_state(self, name: str, content: str | None = None) -> str:
        with self.player.twin() as batch:
            moments = self.shelf.load(self._read(name, content), Path(name).name, batch)
        self.go_to(moments[0])
        return f"Put {counted(len(moments), 'machine')} of {name} among the snapshots."

    @command("taking a machine over")
    def take_over(self, grid: Literal["trial", "replay", "watch"], machine: int) -> str:
        chosen: Grid = getattr(self, grid)
        self.go_to(Moment(chosen.machine(machine)))
        self._is_paused = True
        return f"The game is now a copy of machine {machine}. Press Space to play on."

    # The task

    @command(_TYPING)
    def type(self, text: str, author: str) -> None:
        self.draft.text, self.draft.author = text, author

    @command(_TYPING)
    def check(self) -> None:
        self.check_task()

    @command("the change of model")
    def set_model(self, model: str) -> str:
        text, start = drafting.with_word(self.draft.text, "model", model), self.task.settings.start
        if start.states and model != self.player.batch.model and not self.draft.error:
            # Its machines are of the old model.
            text = drafting.with_key(text, "start", f"\n  noops: {start.noops}")
        said = self.edit(text)
        return f"The game is in {wording.MODELS[self.player.batch.model]}. {said}".strip()

    @command("the new start")
    def start_here(self) -> str:
        return starting.start_here(self)

    @command("adding to the task")
    def add_variable(
        self,
        name: str,
        definition: str,
        role: authoring.Role = "variable",
        test: Literal["==", "!="] = "==",
        value: Value = 0,
    ) -> str:
        text = authoring.with_variable(self.draft, name, definition, role, f"{test} {value}")
        return self.edit(text) or "The task already has that, so nothing changed."

    @command("the save")
    def save(self, name: str, overwrite: bool = False) -> str:
        self.draft.save(name, overwrite)
        self.check_task()
        return f"Saved {self.draft.name}{', with its mistake' * bool(self.draft.error)}."

    @command("opening the other version")
    def reopen(self, name: str) -> str:
        self.draft.reopen(name)
        self.check_task()
        return f"Opened {self.draft.name}. Undo brings your text back."

    # Finding

    @command("the new search")
    def search(self, types: list[str]) -> None:
        self.finder.restart(types)

    @command("the narrowing")
    def narrow(
        self,
        test: Literal["equals", "changed", "same", "up", "down", "undo"],
        number: Value | None = None,
    ) -> None:
        self.finder.narrow(test, number, self.player.stretches)

    @command("the choice of a reading")
    def pick(self, definition: str) -> None:
        self.finder.pick(definition)

    @command("the new suggestions")
    def suggest(self, clones: Count, steps: Count) -> None:
        own = self.player.twin()
        own.restore(self.player.batch.snapshot(), attached=False)
        self.finder.suggest(own, clones=clones, steps=steps, symbols=self.task.symbols)

    # Grids

    @command()
    def try_task(self, machines: Count, seed: Seed = 0) -> None:
        self.require_sound_task()
        self.trial.run(self.task, self._rom, machines, seed, self.edition)

    @command()
    def replay_log(
        self,
        name: str,
        origin: Literal["start", "power-on", "here"],
        seed: Seed = 0,
        holds: Literal["buttons", "numbers"] = "buttons",
        own_timing: bool = False,
        content: str | None = None,
    ) -> None:
        data, own, edition = self._read(name, content), self.player.batch, None
        load: Callable[..., Recording] = partial(
            Recording.load, rom=self._rom, bootrom=own.boot_rom, **on_host()
        )
        if is_recording(data):
            recording = load(data)
            return self.replay.run(lambda: recording, name=name, holds="a recording")
        log, task = load_action_log(Path(name), data), self.task
        if origin == "start":
            self.require_sound_task()
            task, edition = self.task, self.edition
            task = task.replace(frames=log.frames, hold=log.hold) if own_timing else task
        elif holds == "numbers":
            raise GbxError("Actions' numbers are the task's, so play them from its start.")
        else:
            start = {"states": [own.snapshot()]} if origin == "here" else {}
            timed = log if log.is_timed else task.settings
            log = replace(log, frames=timed.frames, hold=timed.hold)
            task, log = without_task(log, start=start, model=own.model, bootrom=own.boot_rom)
        try:
            task, steps = fitted(log, task, holds == "numbers")
        except Misfit as misfit:
            offer = {"label": _OFFERS[misfit.other.get("holds")], "more": misfit.other}
            raise wording.Refusal(misfit.cause, offer=offer) from None

        def record() -> Recording:
            with VecEnv(task, log.machines, rom, seed=seed, **on_host()) as env:
                return load(recorded(env, self.replay.resting(steps)))

        rom, frames = self._rom, counted(task.settings.frames, "frame")
        view = {"seed": seed, "timing": f"{frames} a step, held for {task.settings.hold}"}
        return self.replay.run(record, name=name, holds=holds, edition=edition, **view)

    @command()
    def replay_speed(self, speed: Annotated[int, Field(ge=0, le=64)]) -> None:
        self.replay.speed = speed

    @command()
    def watch_job(self, job: str) -> None:
        self.watch.wanted = job

    @command()
    def stop(self, what: Literal["clones", "trial", "replay"]) -> None:
        (self.finder.clones if what == "clones" else getattr(self, what)).stop()

    @property
    def _rom(self) -> bytes:
        return self.player.batch.cartridge.data

    def _advance(self, frames: int) -> None:
        for _ in range(frames):
            (self._demonstration or self.player).advance(self._held | self._tapped)
        self._tapped = 0

    def _end_demonstration(self) -> None:
        ended, self._demonstration = self._demonstration, None
        if ended:
            self._is_paused = True
            self.board.post("notice", {"result": ended.close()})

    def _read(self, name: str, content: str | None) -> bytes:
        """A file of the folder, or one that the page has sent."""
        if content is None:
            return read_bytes(self.folder.path(name), "file", LARGEST_FILE)
        return base64.b64decode(content)

    def _show_screen(self) -> None:
        shown = self._demonstration
        picture = pictures.png(shown.picture) if shown else pictures.screens(self.player.batch)
        self.board.post("screen", {"picture": picture, "frame": (shown or self.player).frame})
        self.board.post("demonstration", shown and shown.view)

    def _show_numbers(self) -> None:
        self.board.post("live", self.player.report())
        self.finder.show_values()

    def _show_draft(self) -> None:
        is_checked = self.draft.text == self.draft.sound
        self.board.post("draft", self.draft.view() | {"edition": is_checked and self.edition})
        self.board.post("history", [each[-1].label if each else None for each in self.history])
        self.board.post("trouble", self.trouble)

    def _show_all(self) -> None:
        batch, cartridge = self.player.batch, self.player.batch.cartridge
        may_differ = cartridge.allows_colour or batch.model == "cgb"
        game = {
            "title": cartridge.title or self.task.name,
            "model": batch.model,
            "has_both_models": may_differ and not cartridge.needs_colour,
            "paused": self._is_paused,
        }
        self.board.post("game", game)
        self.board.post("shelf", self.shelf.view())
        self.finder.show()
        self._show_draft()
        self._show_screen()
        self._show_numbers()
