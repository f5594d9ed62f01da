"""Decides when a batch's code is translated, and switches to it between two steps."""

import math
import os
import sys
import time
from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager, suppress

from gbx_common.errors import GbxError
from gbxcule.compiling.cache import TRIES, announced
from gbxcule.engines.base import Unproved
from gbxcule.engines.code import Translating
from gbxcule.engines.cuda import CudaEngine
from gbxcule.jit.editions import Edition, Editions, Job
from gbxcule.jit.profile import Profile
from gbxcule.jit.race import Race
from gbxcule.jit.sampling import Counted, Sampler
from gbxcule.machines.shared_block import SharedBlock
from gbxcule.proofs.games import Game
from gbxcule.system.signals import Uninterrupted

# One frame in so many is sampled. Once code is translated, only the rest is counted. The two have
# no common factor, so that an episode that is played again and again is seen in other frames.
_PERIOD_AT_FIRST, _PERIOD_LATER = 48, 191
_ENOUGH_FRAMES = 1000
# A script that has stepped for less than this is not worth compiling for.
_SECONDS_AT_FIRST = 2.0
_LONGEST_PAUSE = 60.0
_SECONDS_BETWEEN_POLLS = 0.1
# The shares of instructions left to the interpreter that make it worth translating again.
_WORTH_IT, _WORTH_IT_IF_ASKED = 0.015, 0.002
# Editions that run these shares of the instructions make over 75% and 90% of full speed.
_MOST, _NEARLY_ALL = 0.97, 0.995
_MOST_ROUNDS = 3

_said: set[str] = set()


def translates_unasked() -> bool:
    """GBX_AUTO_TRANSLATE=0 leaves it to `Batch.translate`."""
    text = os.environ.get("GBX_AUTO_TRANSLATE", "").strip() or "1"
    if text not in ("0", "1"):
        raise GbxError(f"GBX_AUTO_TRANSLATE must be 0 or 1, not {text[:40]!r}.")
    return text == "1"


class Translator:
    def __init__(self, engine: Translating, shared: SharedBlock, game: Game) -> None:
        self._engine, self._shared, self._game = engine, shared, game
        self._can = bool(engine.options.translate)
        has_compiler = self._can and self._engine.translation_compiler() is not None
        self._is_automatic = has_compiler and translates_unasked()
        self._sampler: Sampler | None = None
        self._editions: Editions | None = None
        self._known = Profile()  # what the translation in use covers
        self._wanted: Profile | None = None  # by other hooks, or in full after a small edition
        self._head_start: Job | None = None  # at the spec, while the first profile is taken
        self._job: Job | None = None
        self._race: Race | None = None
        self._arriving: Callable[[], Counted | None] | None = None
        self._failures = 0  # since the last success
        self._pause = _SECONDS_AT_FIRST
        self._due = 0.0 if self._is_automatic else math.inf

    @property
    def is_racing(self) -> bool:
        return self._race is not None

    def step(self, step: Callable[[], object], work: Hashable) -> None:
        """Make whatever decision has fallen due, and step. A race needs to know its `work`."""
        if time.monotonic() >= self._due and not self._engine.is_capturing():
            with Uninterrupted(), self._failing_softly():
                self._due = time.monotonic() + self._decide()
        if self._race is None or work is None or self._engine.is_capturing():
            step()
        else:
            self._race.run(step, work)
            self._heed_race()

    def hooks_changed(self) -> None:
        """The kernel itself refuses a translation that was made for other hooks."""
        if self._editions and self._editions.watched != self._shared.watched:
            self.close()
            self._wanted = self._known if self._known.samples else self._wanted
            self._editions, self._known, self._race = None, Profile(), None
            self._switch_to(None)
            self._pause = _SECONDS_AT_FIRST
            self._due = 0.0 if self._is_automatic else math.inf

    def profile(self, coverage: float) -> Profile:
        self._refuse_capture()
        return self._known.with_hot_code_of(self._own_sampler().rehearse(), coverage)

    def translate(self, profile: Profile | None) -> bool:
        if not self._can:
            return False
        self._refuse_capture()
        self._failures = 0
        with announced("compiling the game's hot code. Later starts will find it cached."):
            while self._can and self._failures < TRIES:
                with self._failing_softly():
                    if profile is None:
                        self._catch_up()
                    else:
                        self._keep_to(profile)
                    return True
        return False

    def _keep_to(self, profile: Profile) -> None:
        edition = Edition.read(self._own_editions().order_apart(profile).entry())
        with Uninterrupted():
            self._stop()
            self._use(edition)

    def _catch_up(self) -> None:
        editions = self._own_editions()
        try:
            if job := self._take_job():
                self._finish(job)
            self._use(editions.newest())
            seen = self._own_sampler().rehearse()
            # Another process may get its own code into the next edition first.
            for _ in range(_MOST_ROUNDS):
                if self._known.share_missing(seen) > _WORTH_IT_IF_ASKED:
                    self._finish(editions.order_next(self._known.with_hot_code_of(seen)))
        finally:  # After Ctrl-C too, the batch goes on as before.
            self._sample_afresh()
            self._due = time.monotonic() + self._pause

    def _refuse_capture(self) -> None:
        if self._engine.is_capturing():
            raise GbxError("Profiling and compiling cannot be captured. Do them before the graph.")

    def _take_job(self) -> Job | None:
        job, self._job = self._job, None
        return job if job and job.owner == os.getpid() else None  # a fork's is its parent's

    def close(self) -> None:
        for job in filter(None, (self._job, self._head_start)):
            job.cancel()
        self._job = self._head_start = self._arriving = None

    def _own_sampler(self) -> Sampler:
        self._sampler = self._sampler or Sampler(self._engine, self._game.store, self._shared)
        return self._sampler

    def _own_editions(self) -> Editions:
        self._editions = self._editions or Editions(
            self._engine, self._game.cartridge.data, self._shared.watched
        )
        return self._editions

    def _decide(self) -> float:
        """Returns the seconds until it is worth looking again."""
        if self._editions is None:
            self._use((editions := self._own_editions()).newest())
            self._sample_afresh()
            self._head_start = None if editions.count else Job(editions.spec)
        elif self._job:
            if self._job.owner == os.getpid() and not self._job.is_done():
                return _SECONDS_BETWEEN_POLLS
            if job := self._take_job():
                self._finish(job)
                self._failures = 0
            self._sample_afresh()
            whole, self._wanted = self._wanted or Profile(), None
            if job and self._known.share_missing(whole) > _WORTH_IT_IF_ASKED:
                self._order(self._known.with_hot_code_of(whole, 1), self._editions)
        else:
            self._arriving = self._arriving or self._own_sampler().ask()
            if (counted := self._arriving()) is None:
                return 0.0
            self._arriving = None
            self._consider(counted, self._editions)
        return _SECONDS_BETWEEN_POLLS if self._job else self._pause

    def _consider(self, counted: Counted, editions: Editions) -> None:
        if edition := editions.newest():
            self._use(edition)
            self._sample_afresh()
        elif counted.frames < _ENOUGH_FRAMES:
            self._pause = min(self._pause * 1.25, _LONGEST_PAUSE)
        elif self._known.share_missing(counted.profile) > _WORTH_IT:
            basis = self._known if self._known.samples else self._wanted or self._known
            self._order(basis.with_hot_code_of(counted.profile), editions)
        else:
            self._own_sampler().clear()
            self._pause = min(self._pause * 2, _LONGEST_PAUSE)

    def _order(self, whole: Profile, editions: Editions) -> None:
        """Where it pays, the first editions are of a part, and the rest follows at once."""
        part, few = whole, self._engine.first_places
        if few and len(whole.samples) > few:
            if not self._known.samples and whole.hottest(few).runs >= _MOST * whole.runs:
                part = whole.hottest(few)
            elif editions.count < 2 and self._known.runs < (2 * _NEARLY_ALL - 1) * whole.runs:
                part = self._known.with_hot_code_of(whole, _NEARLY_ALL)
        self._wanted = None if part == whole else whole
        self._job = editions.order_next(part)
        self._own_sampler().sample_every(0)

    def _finish(self, job: Job) -> None:
        editions = self._own_editions()
        self._use(Edition.read(job.entry()))
        editions.count += 1
        self.close()  # The head start is over too.
        # Code that keeps changing must not keep a core compiling.
        self._pause = min(_SECONDS_AT_FIRST * editions.count**2, _LONGEST_PAUSE)

    def _use(self, edition: Edition | None) -> None:
        if edition is None:
            return
        with Uninterrupted():
            self._switch_to(edition.source)
            self._prove(edition)
            self._known = edition.profile
            if isinstance(self._engine, CudaEngine) and self._engine.options.translate != "always":
                self._race = Race(self._engine, edition.source, self._game.store.count)
                self._heed_race()

    def _switch_to(self, source: str | None) -> None:
        with Uninterrupted():  # the engine's table and the entry point have to agree
            self._shared.set_entry_point(self._engine.use_translation(source))

    def _prove(self, edition: Edition) -> None:
        try:
            self._game.prove_translation(edition.source, self._shared.watched)
        except BaseException:
            self._known, self._race = Profile(), None
            self._switch_to(None)
            raise

    def _heed_race(self) -> None:
        if self._race and (wins := self._race.translated_wins) is not None:
            self._race, self._engine.runs_translation = None, wins

    def _sample_afresh(self) -> None:
        self._arriving = None
        if self._is_automatic:
            self._own_sampler().clear()
            period = _PERIOD_LATER if self._known.samples else _PERIOD_AT_FIRST
            self._own_sampler().sample_every(period)

    def _stop(self) -> None:
        self.close()
        self._is_automatic, self._due = False, math.inf
        if self._sampler:
            self._sampler.sample_every(0)

    def _start_over(self) -> None:
        """A killed process, a full disk or a deleted cache may well be mended by then."""
        self.close()
        if self._editions:
            self._editions.count = 0
        with suppress(GbxError):
            self._sample_afresh()
        self._due = time.monotonic() + _SECONDS_AT_FIRST * self._failures**2

    def _give_up(self, error: Exception) -> None:
        self._stop()
        message = f"gbxcule: cannot translate the game's code, so it runs slower. {error}"
        if message not in _said:
            _said.add(message)
            print(message, file=sys.stderr)

    @contextmanager
    def _failing_softly(self) -> Iterator[None]:
        try:
            yield
        except (GbxError, OSError) as error:
            self._failures += 1
            if isinstance(error, Unproved):
                self._can = False
                self._give_up(error)
            elif self._failures < TRIES:
                self._start_over()
            else:
                self._give_up(error)
        finally:
            if not self._is_automatic:
                self._due = math.inf
