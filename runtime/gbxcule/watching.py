"""Show a running job's machines in `gbx-harness play`.

The job waits on a Unix socket, in a folder that only its user can enter. It copies machines out
between its own steps, and only while a page is asking for them.
"""

import atexit
import os
import pickle
import secrets
import socket
import stat
import sys
import tempfile
import threading
import time
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

import numpy as np

from gbx_common.errors import GbxError
from gbxcule.abi import ATTACHED, States
from gbxcule.arrays import to_numpy
from gbxcule.files.cartridge import Cartridge
from gbxcule.playing.player import Player
from gbxcule.playing.vec_env import VecEnv

Env = TypeVar("Env")
Point = tuple[int, float, int]  # the steps so far, the sum of some returns, and their number

SHOWN, FEWEST_EPISODES = 12, 16  # machines in a glimpse, and episodes in a full point
_MOST_POINTS = 200
# In seconds: for a job's next step, and for any answer from it.
_STEP_WAIT, _ANSWER_WAIT = 0.5, 1.0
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
    inner: Any = getattr(env, "unwrapped", env)
    inner = getattr(inner, "vec_env", inner)
    groups = getattr(inner, "groups", [inner])
    if not all(isinstance(group, VecEnv) for group in groups):
        raise GbxError(f"watch takes one of gbxcule's environments, not a {type(env).__name__}.")
    for player in (player for group in groups for player in group.players):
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
        self._served: dict[socket.socket, threading.Thread] = {}
        _sweep()
        self._path = _folder() / secrets.token_hex(4)
        try:
            self._listener = socket.create_server(str(self._path), family=socket.AF_UNIX)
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
                _connect(self._path).close()  # which ends the wait for a connection
            self._path.unlink(missing_ok=True)
            self._machines = None
            self._taken.set()
            for connection, thread in self._served.copy().items():
                with suppress(OSError):
                    connection.shutdown(socket.SHUT_RD)  # on which it sends the last figures
                thread.join(_ANSWER_WAIT)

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
        self._served[connection] = threading.current_thread()
        with connection, suppress(OSError):
            _send(connection, self._job)
            while connection.recv(1) and not self._is_closed:
                self._taken.clear()
                self._wanted.set()
                machines = self._machines if self._taken.wait(_STEP_WAIT) else None
                _send(connection, Glimpse(self._steps, self._curve[:], machines))
            _send(connection, Glimpse(self._steps, self._curve, None, is_last=True))
        del self._served[connection]


def _send(connection: socket.socket, message: Job | Glimpse) -> None:
    data = pickle.dumps(message)
    connection.sendall(len(data).to_bytes(_LENGTH_SIZE) + data)


class Link:
    """The other end. It raises `TimeoutError` while the job is stopped, and can be asked again.

    Any other `OSError` means that the job has gone.
    """

    def __init__(self, path: Path) -> None:
        self._connection, self._received, self._has_asked = _connect(path), bytearray(), False
        try:
            self.job: Job = self._receive()
        except OSError:
            self.close()
            raise

    def glimpse(self) -> Glimpse:
        if not self._has_asked:
            with suppress(OSError):  # a job that has gone may have left its last figures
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
    return list(_folder().glob("*"))


def _folder() -> Path:
    return Path(tempfile.gettempdir(), f"gbxcule-jobs-{os.getuid()}")


def _connect(path: Path) -> socket.socket:
    _check_private(path.parent)
    connection = socket.socket(socket.AF_UNIX)
    try:
        connection.settimeout(_ANSWER_WAIT)
        connection.connect(str(path))
    except OSError:
        connection.close()
        raise
    return connection


def _check_private(folder: Path) -> None:
    """What comes from a socket in there is unpickled, so it must be the user's own."""
    status = folder.lstat()
    if not stat.S_ISDIR(status.st_mode) or status.st_uid != os.getuid() or status.st_mode & 0o077:
        raise GbxError(f"{folder} is not a folder of yours alone. Remove it, or set TMPDIR.")


def _sweep() -> None:
    """Make the folder, or clear it of killed jobs."""
    with suppress(FileExistsError):
        _folder().mkdir(0o700)
    _check_private(_folder())
    for path in job_sockets():
        with suppress(OSError):
            try:
                _connect(path).close()
            except ConnectionRefusedError:
                # Another rank's may be too new to be listening yet.
                if time.time() - path.stat().st_mtime > 3 * _ANSWER_WAIT:
                    path.unlink()
