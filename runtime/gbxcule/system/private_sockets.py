"""Sockets at paths in a private folder. What comes from one is the user's own, fit to unpickle."""

import os
import secrets
import socket
import stat
import sys
import tempfile
from contextlib import ExitStack, suppress
from pathlib import Path

from gbx_common.errors import GbxError

WAIT = 1.0  # seconds, for any answer

if sys.platform == "win32":
    # Python has no Unix sockets here. The file holds a password for each end, and a loopback port.
    _SIZE = 16

    def folder() -> Path:
        return Path.home() / "AppData/Local/Temp/gbxcule-jobs"

    def check_private(folder: Path) -> None:
        """A user's profile is."""

    def listen(path: Path, ending: ExitStack) -> socket.socket:
        listener = socket.create_server(("127.0.0.1", 0))
        ending.callback(_remove_unless_open, path)
        file = ending.enter_context(path.open("xb", buffering=0))
        file.write(secrets.token_bytes(2 * _SIZE) + listener.getsockname()[1].to_bytes(2))
        return listener

    def admit(connection: socket.socket, path: Path) -> None:
        passwords = path.read_bytes()
        _expect(connection, passwords[:_SIZE])
        connection.sendall(passwords[_SIZE:-2])
        connection.settimeout(None)

    def _reach(path: Path, failing: ExitStack) -> socket.socket:
        _remove_unless_open(path)
        passwords = path.read_bytes()
        address = "127.0.0.1", int.from_bytes(passwords[-2:])
        connection = failing.enter_context(socket.create_connection(address, WAIT))
        connection.sendall(passwords[:_SIZE])
        _expect(connection, passwords[_SIZE:-2])
        return connection

    def _expect(connection: socket.socket, password: bytes) -> None:
        connection.settimeout(WAIT)
        if not (password and secrets.compare_digest(connection.recv(_SIZE), password)):
            raise ConnectionError("The other end is a stranger.")

    def _remove_unless_open(path: Path) -> None:
        with suppress(OSError):
            path.unlink()

else:

    def folder() -> Path:
        return Path(tempfile.gettempdir(), f"gbxcule-jobs-{os.getuid()}")

    def check_private(folder: Path) -> None:
        found = folder.lstat()
        if not stat.S_ISDIR(found.st_mode) or found.st_uid != os.getuid() or found.st_mode & 0o077:
            raise GbxError(f"{folder} is not a folder of yours alone. Remove it, or set TMPDIR.")

    def listen(path: Path, ending: ExitStack) -> socket.socket:
        ending.callback(path.unlink, missing_ok=True)
        return socket.create_server(str(path), family=socket.AF_UNIX)

    def admit(connection: socket.socket, path: Path) -> None:
        """The folder has kept strangers out."""

    def _reach(path: Path, failing: ExitStack) -> socket.socket:
        connection = failing.enter_context(socket.socket(socket.AF_UNIX))
        connection.settimeout(WAIT)
        connection.connect(str(path))
        return connection


def connect(path: Path) -> socket.socket:
    check_private(path.parent)
    with ExitStack() as failing:
        connection = _reach(path, failing)
        failing.pop_all()
    return connection
