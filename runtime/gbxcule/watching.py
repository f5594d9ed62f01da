"""Show a running job's machines in `gbx-harness play`.

The job waits on a socket, in a folder that only its user can enter. It copies machines out
between its own steps, and only while a page is asking for them.
"""

import atexit
import os
import pickle
import secrets
import selectors
import socket
import sys
import threading
import time
from contextlib import ExitStack, suppress
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

import numpy as np

from gbx_common.errors import GbxError
from gbxcule.abi import ATTACHED, States
from gbxcule.arrays import to_numpy
from gbxcule.files.cartridge import Cartridge
from gbxcule.playing.player import Player
from gbxcule.playing.vec_env import players_in
from gbxcule.system import private_sockets
from gbxcule.system.private_sockets import WAIT, connect

Env = TypeVar("Env")
Point = tuple[int, float, int]  # the steps so far, the sum of some returns, and their number

SHOWN, FEWEST_EPISODES = 12, 16  # machines in a glimpse, and episodes in a full point
_MOST_POINTS = 200
# In seconds: for a job's next step, and between two looks at whether it has closed.
_STEP_WAIT, _IDLE_WAIT = 0.5, 0.1
_LENGTH_SIZE = 4


class Job(NamedTuple):
    name: str
    program: str
    num_envs: int
    device: str
    cartridge: Cartridge
    model: str
    boot_rom: bytes


class Machines(NamedTuple):
    states: States
    returns: list[float]
    is_drawn: bool


class Glimpse(NamedTuple):
    steps: int  # of all machines together
    curve: list[Point]
    machines: Machines | None  # the first few, unless the job took no step meanwhile
    is_last: bool = False


def watch(env: Env) -> Env:
    """List `env`, or the one inside an adapter, in the Watch view of `gbx-harness play`."""
    for player in players_in(env, "watch"):
        player.watcher = player.watcher or Watcher(player)
    return env


class Watcher:
    def __init__(self, player: Player) -> None:
        batch, program = player.batch, f"{Path(sys.argv[0]).name} ({os.getpid()})"
        about = batch.cartridge, batch.model, batch.boot_rom
        self._job = Job(player.task.name, program, player.num_envs, batch.device, *about)
        self._curve: list[Point] = []
        self._steps, self._episodes_per_point = 0, FEWEST_EPISODES
        self._wanted, self._taken = threading.Event(), threading.Event()
        self._machines: Machines | None = None
        self._owner, self._is_closed = os.getpid(), False
        self._serving: set[threading.Thread] = set()
        _sweep()
        self._path, self._ending = private_sockets.folder() / secrets.token_hex(4), ExitStack()
        try:
            self._listener = private_sockets.listen(self._path, self._ending)
        except OSError as error:
            raise GbxError(f"Cannot listen at {self._path}: {error}. Set TMPDIR.") from None
        atexit.register(self.close)
        threading.Thread(target=self._accept, daemon=True).start()

    def after_step(self, player: Player) -> None:
        live = player.live
        self._steps += player.num_envs
        is_wanted = self._wanted.is_set() and not player.engine.is_capturing()
        # Looking makes a GPU wait, so there the curve is of the steps that were shown.
        if is_wanted or player.engine.device == "cpu":
            ended = to_numpy(live.terminated) | to_numpy(live.truncated)
            ended &= to_numpy(player.referee.running)  # one that stands still repeats its flags
            if ended.any():
                self._count(to_numpy(live.info["episode_return"])[ended])
        if is_wanted:
            shown = np.arange(min(SHOWN, player.num_envs))
            states = player.batch.get_states(shown).items()
            own = {name: each for name, each in states if not name.startswith(ATTACHED)}
            returns = to_numpy(live.info["episode_return"])[shown].tolist()
            self._machines = Machines(own, returns, not player.batch.links.screens.are_undrawn)
            self._wanted.clear()
            self._taken.set()

    def close(self) -> None:
        if os.getpid() == self._owner and not self._is_closed:
            self._is_closed = True
            atexit.unregister(self.close)
            with suppress(OSError):
                connect(self._path).close()  # which ends the wait for a connection
            self._ending.close()
            self._machines = None
            self._taken.set()
            for thread in self._serving.copy():
                thread.join(WAIT)  # while it sends the last figures

    def _count(self, returns: np.ndarray) -> None:
        _, total, count = self._curve[-1] if self._curve else (0, 0.0, self._episodes_per_point)
        if count < self._episodes_per_point:
            self._curve[-1] = self._steps, total + float(returns.sum()), count + len(returns)
            return
        if len(self._curve) == _MOST_POINTS:
            pairs = zip(self._curve[::2], self._curve[1::2], strict=True)
            self._curve = [(b[0], a[1] + b[1], a[2] + b[2]) for a, b in pairs]
            self._episodes_per_point *= 2
        self._curve.append((self._steps, float(returns.sum()), len(returns)))

    def _accept(self) -> None:
        with self._listener, suppress(OSError):
            while not self._is_closed:
                connection = self._listener.accept()[0]
                threading.Thread(target=self._serve, args=(connection,), daemon=True).start()

    def _serve(self, connection: socket.socket) -> None:
        self._serving.add(threading.current_thread())
        with connection, suppress(OSError):
            private_sockets.admit(connection, self._path)
            _send(connection, self._job)
            while not self._is_closed:
                if not _has_news(connection, _IDLE_WAIT):
                    continue
                if not connection.recv(1) or self._is_closed:
                    break
                self._taken.clear()
                self._wanted.set()
                machines = self._machines if self._taken.wait(_STEP_WAIT) else None
                _send(connection, Glimpse(self._steps, self._curve[:], machines))
            _send(connection, Glimpse(self._steps, self._curve, None, is_last=True))
        self._serving.remove(threading.current_thread())


def _has_news(connection: socket.socket, seconds: float) -> bool:
    with selectors.DefaultSelector() as selector:
        selector.register(connection, selectors.EVENT_READ)
        return bool(selector.select(seconds))


def _send(connection: socket.socket, message: Job | Glimpse) -> None:
    data = pickle.dumps(message)
    connection.sendall(len(data).to_bytes(_LENGTH_SIZE) + data)


class Link:
    """The other end. It raises `TimeoutError` while the job is stopped, and can be asked again.

    Any other `OSError` means that the job has gone.
    """

    def __init__(self, path: Path) -> None:
        self._connection, self._received, self._has_asked = connect(path), bytearray(), False
        try:
            self.job: Job = self._receive()
        except OSError:
            self.close()
            raise

    def glimpse(self) -> Glimpse:
        # A job that has gone may have left its last figures, which Windows drops if it is asked.
        if not self._has_asked and not _has_news(self._connection, 0):
            with suppress(OSError):
                self._connection.sendall(b"?")
        self._has_asked = True
        glimpse: Glimpse = self._receive()
        self._has_asked = False
        return glimpse

    def close(self) -> None:
        self._connection.close()

    def _receive(self) -> Any:
        received = self._received
        while len(received) < (end := _LENGTH_SIZE + int.from_bytes(received[:_LENGTH_SIZE])):
            if not (more := self._connection.recv(1 << 20)):
                raise ConnectionError("The job has gone.")
            received += more
        message, self._received = received[_LENGTH_SIZE:end], received[end:]
        return pickle.loads(message)


def job_sockets() -> list[Path]:
    """One for each job, and for any that was killed."""
    return list(private_sockets.folder().glob("*"))


def _sweep() -> None:
    """Make the folder, or clear it of killed jobs."""
    with suppress(FileExistsError):
        private_sockets.folder().mkdir(0o700, parents=True)
    private_sockets.check_private(private_sockets.folder())
    for path in job_sockets():
        with suppress(OSError):
            try:
                connect(path).close()
            except ConnectionRefusedError:
                # Another rank's may be too new to be listening yet.
                if time.time() - path.stat().st_mtime > 3 * WAIT:
                    path.unlink()
