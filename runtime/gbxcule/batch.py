"""Many Game Boys with one cartridge: the core, with translation, proofs and users' kernels."""

from collections.abc import Callable, Hashable, Sequence
from numbers import Real
from typing import Any

import numpy as np

from gbx_common.errors import GbxError
from gbxcule.arrays import Array
from gbxcule.bindings import Column
from gbxcule.core import Core
from gbxcule.core.base import while_open
from gbxcule.core.restoring import Follower
from gbxcule.core.stepping import MOST_FRAMES, Run
from gbxcule.engines import Engine
from gbxcule.engines.base import Launch
from gbxcule.engines.code import Translating
from gbxcule.jit.profile import COVERAGE, Profile
from gbxcule.jit.translator import Translator
from gbxcule.kernels import Kernel
from gbxcule.kernels.running import Runner
from gbxcule.machines import inputs
from gbxcule.proofs.games import Game
from gbxcule.proofs.machines import prepare, prepare_views
from gbxcule.snapshot import Snapshot
from gbxcule.system.signals import Uninterrupted


class Batch(Core):
    """Many Game Boys with one cartridge, stepped at once.

    Arrays come back as NumPy on the CPU, and on CUDA as device arrays that support DLPack. Where
    machines are chosen, booleans are a mask and integers are indices. A mistake raises `GbxError`
    and leaves the batch as it was. It is a context manager, which closes it.

    Attributes:
        num_envs: How many machines it has, which is N in the shapes of arrays.
        target: "cpu", "warp" or "cupy".
        device: "cpu" or "cuda:N".
        model: "dmg" or "cgb".
        options: Its `Options`, with the target's own choices filled in.
        cartridge: The clean image as `data`, its `sha256`, and what its header says.
        bytes_per_machine: The memory that each takes on the device.
        lock: Every call holds it. Hold it to make several into one, for other threads and forks.
    """

    _has_task = _has_views = False

    def _made_ready(self, engine: Engine) -> Engine:
        prepare(engine)
        return engine

    def _prepare_views(self) -> None:
        if not self._has_views:
            prepare_views(self.engine)
            self._has_views = True

    def _start(self) -> None:
        super()._start()
        game = Game(self._store, self.cartridge, self.boot_rom)
        self._runner = Runner(self._store, self._screens, self._addresses, game)
        self._translator = None
        if isinstance(self.engine, Translating) and not self.options.flat_bus:
            self._translator = Translator(self.engine, self._shared, game)

    def _let_go(self) -> None:
        if self._translator:
            self._translator.close()
        super()._let_go()

    # Translation

    def _drive(self, launch: Launch, work: Hashable) -> None:
        if self._translator:
            self._translator.step(launch, work)
        else:
            launch()

    def _prepare_stops(self) -> None:
        if self._has_task:
            raise GbxError(
                "A task's step cannot stop for a callback. Use the task's own `hooks`, or a Batch."
            )
        super()._prepare_stops()

    def _hooks_changed(self) -> None:
        if self._translator:
            self._translator.hooks_changed()

    @while_open
    def translate(self, profile: Profile | None = None) -> bool:
        """Wait until the code that the batch has been running is compiled and in use.

        With a `profile`, just its code is, and the batch translates nothing more by itself.
        Returns False if this batch does not translate, or could not.
        """
        if not isinstance(profile, Profile | None):
            raise GbxError("translate takes what `batch.profile()` returns, or nothing.")
        return self._translator is not None and self._translator.translate(profile)

    @while_open
    def profile(self, coverage: float = COVERAGE) -> Profile:
        """The code that is hot from here on, found by playing copies of some machines.

        It makes up the share `coverage` of the instructions that they ran.
        """
        if isinstance(coverage, bool) or not isinstance(coverage, Real) or not 0 < coverage <= 1:
            raise GbxError(f"coverage must be above 0 and at most 1, not {coverage!r:.40}.")
        if self._translator is None:
            raise GbxError('This batch cannot be profiled. Use the target "cpu", or a GPU.')
        return self._translator.profile(float(coverage))

    @property
    @while_open
    def is_translated(self) -> bool:
        """Whether steps run the game's compiled code."""
        return isinstance(self.engine, Translating) and self.engine.runs_translation

    @property
    @while_open
    def is_racing(self) -> bool:
        """Steps are taking turns between a translation and the interpreter, to find the faster."""
        return self._translator is not None and self._translator.is_racing

    # Kernels of your own

    @while_open
    def run_kernel(self, kernel: Kernel, /, mask: Any = None, **arguments: Any) -> Array | None:
        """Run a `@kernel` on each chosen machine. Returns its results, with 0 for the others."""
        return self._bind_kernel(kernel, self._mask(mask, "mask"), arguments)()

    @while_open
    def bind_kernel(
        self, kernel: Kernel, /, mask: Array | None = None, **arguments: Any
    ) -> Callable[[], Array | None]:
        """`run_kernel`, checked and packed once. Each call reads the arrays afresh.

        `mask` is booleans on the batch's device. The results are the same array each time.
        """
        chosen = inputs.live_mask(self.engine, mask, self.num_envs)
        return self._guarded(self._bind_kernel(kernel, chosen, arguments))

    def _bind_kernel(self, kernel: Kernel, chosen: Column, arguments: Any) -> Callable[[], Array]:
        run, hands = self._runner.with_results(kernel, chosen, arguments), self._hands

        def touch() -> Array:
            hands.touch(chosen)
            return run()

        return touch if kernel.writes or kernel.parameters.keys() & hands.task_rows else run

    @property
    @while_open
    def links(self) -> "Links":
        """For `VecEnv`, and no promise to other callers."""
        return Links(self)


class Links:
    """What a task needs of a batch, to join its own kernels to the batch's steps.

    Nothing here takes the lock. It holds the batch, and its attributes do not.
    """

    def __init__(self, batch: Batch) -> None:
        self._batch, self.screens, self.kernels = batch, batch._screens, batch._runner
        self.hands = batch._hands

    def bind_step(
        self, buttons: Column, frames: int, hold: int, draws: bool, mask: Column, goes_on: bool
    ) -> Launch:
        """It leaves the screens alone. Nothing interrupts it, so only a GPU cuts it up."""
        batch, hold = self._batch, min(hold, MOST_FRAMES)
        run = Run(buttons, inputs.constant(frames), mask, hold, draws, goes_on=goes_on)
        starts = range(1) if batch.device == "cpu" else batch._piece_starts(frames)
        return batch.engine.chain(*(piece.bind(batch._store) for piece in run.in_pieces(starts)))

    def run(self, steps: Launch) -> None:
        """Launches with steps among them, which the translator has to see."""
        self._batch._drive(steps, "a task's step")

    def bind_restart(self, starts: Snapshot, mask: Array, rows: Array) -> Launch:
        """A restore with attached arrays, for `Engine.chain`. Bind it before `follow`."""
        batch = self._batch
        moves = batch._plan_live(len(starts), mask, rows)
        return batch.engine.chain(*batch._bind_moves(starts, moves, attached=True, is_kept=True))

    def follow(self, follower: Follower, description: str) -> None:
        """It takes part in every restore from now on, and snapshots carry its `description`."""
        self._batch._follower, self._batch._description = follower, description
        self._batch._has_task = True

    def set_traps(self, places: Sequence[tuple[int, int]], **fields: int | Array) -> None:
        """A task's hooks, which `set_hooks` leaves alone. See `traps` in docs/abi.md."""
        with Uninterrupted():
            self._batch._shared.watch("traps", places, **fields)
            self._batch._hooks_changed()

    def note_scrolls(self, name: str) -> Array:
        """Attach an array under this name, in which steps note each row of tiles' scroll."""
        length = int(self._batch.build.constant("machine.TILE_ROWS"))
        rows = self._batch.attach(name, length, np.int32)
        self._batch._shared.update(scrolls=rows)
        return rows
