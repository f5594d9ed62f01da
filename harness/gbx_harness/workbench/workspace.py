"""The user's work as a whole: every change to it can be undone, and is on disk once it is made."""

import hashlib
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from gbx_common.errors import ArgumentError, GbxError
from gbx_harness.workbench import drafting, script, wording
from gbx_harness.workbench.activity import Board
from gbx_harness.workbench.draft import Draft
from gbx_harness.workbench.finder import Finder
from gbx_harness.workbench.grids import without_noops
from gbx_harness.workbench.keeper import Keeper
from gbx_harness.workbench.player import Moment, Player, edition_of, on_host
from gbx_harness.workbench.shelf import Shelf
from gbx_harness.workbench.wording import Refusal
from gbx_harness.workbench.work import Change, History, Record, Text, Work
from gbxcule import Task, VecEnv


class Workspace:
    def __init__(self, draft: Draft, keeper: Keeper, origin: str) -> None:
        self.board, self.draft, self.folder = Board(), draft, draft.folder
        self.shelf, self.finder, self.history = Shelf(), Finder(self.board), History()
        self._keeper, self._origin = keeper, origin
        self.trouble = self.edition = ""
        self._left: tuple[bytes, ...] | None = None  # the play that a change has jumped from
        with draft.first_env() as env:
            self.task, self.player = env.task, Player(env)
        self.player.go_to(self.start_of(self.task))
        self.finder.attend(self.player.batch, self.task.symbols)
        said = self._go_on_from(keeper.record) if keeper.record else []
        self.check_task()
        self.board.post("notice", {"result": " ".join(keeper.unread + said)})

    @contextmanager
    def changing(self, label: str, goes_on: bool = False) -> Iterator[None]:
        """Notes whatever the block displaces, so that no command has to remember to."""
        before, history, self._left = self._work(), self.history, None
        self.folder.displaced.clear()
        try:
            yield
        finally:
            lost = before.besides(self._work())._replace(play=self._left, files=self._displaced())
            if self.history is history:  # or else the block was an Undo or a Redo
                self.history = history.after(label, lost, goes_on)
            if lost != Work():
                self.board.post("notice", {})

    def store(self) -> None:
        draft, self.trouble = self.draft, ""
        about = self._origin, draft.has_unsaved_work, draft.base, draft.sound, draft.spare
        try:
            self._keeper.keep(Record(self._work(self.player.play()), self.history, *about))
        except GbxError as error:
            self.trouble = f"Your work is not being kept. {error}"

    def travel(self, is_back: bool) -> str:
        """Undo or redo the nearest change. Returns its label."""
        source, target = self.history if is_back else self.history[::-1]
        if not source:
            raise GbxError(f"There is nothing to {'undo' if is_back else 'redo'}.")
        label, other = source[-1]
        if other.suggested:
            self.finder.clones.stop()
        now = self._work(self.player.play()).among(other)
        self._adopt(other)
        moved = source[:-1], (*target, Change(label, now._replace(files=self._displaced())))
        self.history = History(*moved if is_back else moved[::-1])
        return label

    def go_to(self, moment: Moment | None) -> None:
        """None only notes that the play is about to be left."""
        left = self._left or self.player.play()
        if moment:
            self.player.go_to(moment)
        self._left = left

    def check_task(self) -> None:
        """Score by the text from now on, if it holds."""
        try:
            env = self.draft.open_env(self.draft.text)
        except Refusal as error:
            self.draft.error = error
            return
        with env:
            self.draft.error, self.draft.sound, self.task = None, self.draft.text, env.task
            start = env.task.settings.start.model_dump(exclude={"states", "battery"})
            whole = repr([edition_of(env.task), start, env.batch.cartridge.sha256, env.batch.model])
            self.edition = hashlib.sha256(
                whole.encode() + bytes(env.batch.memory("wram"))
            ).hexdigest()
            if self.player.fits(env.batch):
                self.player.change_task(env)
            else:
                self.go_to(None)
                self.shelf.add(self.player.moment(), self.player.batch, "Before the change")
                self.player.close()
                self.player = Player(env)
        self.finder.attend(self.player.batch, self.task.symbols)

    def edit(self, text: str) -> str:
        """Returns what has changed. A change after which the task does not hold is taken back."""
        draft, old = self.draft, (self.draft.text, self.draft.author)
        if draft.text != draft.sound:
            self.check_task()
        before, draft.text, draft.author = self.task, text, None
        self.check_task()
        if error := draft.error:
            draft.text, draft.author = old
            self.require_sound_task()
            raise GbxError(str(error))
        return wording.difference(before, self.task)

    def require_sound_task(self) -> None:
        self.check_task()
        if error := self.draft.error:
            line = error.details["line"]
            raise Refusal(f"The task has a mistake on line {line}. {error}", **error.details)

    def start_of(self, task: Task) -> Moment:
        played, rom = script.played_by(task.settings.start), self.player.batch.cartridge.data
        with VecEnv(without_noops(task), rom=rom, threads=1, **on_host()) as env:
            return Moment(env.batch.snapshot(), len(played or b""), played)

    def _work(self, play: tuple[bytes, ...] | None = None) -> Work:
        text = Text(self.draft.name, self.draft.text)
        return Work(text, self.shelf.items, self.finder.search, self.finder.suggested, play)

    def _displaced(self) -> tuple[tuple[str, bytes | None], ...] | None:
        return tuple(self.folder.displaced.items()) or None

    def _adopt(self, work: Work) -> bool:
        """False if its play is of a ROM that is no longer there."""
        draft, finder, whole = self.draft, self.finder, work.over(self._work())
        for name, data in work.files or ():
            self.folder.write(self.folder.path(name), data, is_undoable=True)
        if work.text:
            folder = self.folder.path(work.text.file).parent
            draft.text = drafting.relocated(work.text.text, folder, draft.path.parent)
            draft.author = None
        if work.text or work.files:
            self.check_task()
        assert whole.shelf is not None and whole.search and whole.suggested
        self.shelf.items, finder.search = whole.shelf, whole.search
        finder.suggested = whole.suggested
        with suppress(ArgumentError):
            if work.play:
                self.player.take_up(work.play)
            return True
        return False

    def _go_on_from(self, kept: Record) -> list[str]:
        """Whatever the files or the command line have changed since can be undone."""
        self.history, said = kept.history, ["Your earlier work is back."]
        if not self._adopt(kept.now._replace(text=None)):
            said += ["The game starts anew, since its ROM or model has changed."]
        self.check_task()
        lost = kept.now.besides(self._work())._replace(play=self._left)
        said += ["The text has changed since. Undo brings back the one before."] * bool(lost.text)
        self.history = self.history.after("the changes since the last start", lost)
        return said
