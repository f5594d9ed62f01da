"""The process that runs the translator and then the compiler. It prints its entry in the cache."""

import os
import pickle
import subprocess
import sys
import tempfile
import threading
import time
from functools import partial
from pathlib import Path

from gbx_common.errors import GbxError
from gbxcule.engines.cache import cached
from gbxcule.translation.job import PROFILE, SOURCE, Order, end_group

_SECONDS_BETWEEN_LOOKS = 0.1


def _end_with(parent: int) -> None:
    while os.getppid() == parent:
        time.sleep(_SECONDS_BETWEEN_LOOKS)
    end_group(os.getpid())


def _make(order: Order, folder: Path) -> None:
    (folder / PROFILE).write_text(order.profile)
    # Inside the draft, where the cache sweeps up after a process that was killed.
    with tempfile.TemporaryDirectory(dir=folder) as scratch:
        os.environ["TMPDIR"] = scratch
        rom = Path(scratch, "game.gb")
        rom.write_bytes(order.rom)
        command = [sys.executable, "-P", "-m", "gbx_codegen", "translate", str(rom)]
        command += [f"--target={order.target}", f"--build={order.build}"]
        command += [f"--profile={folder / PROFILE}", f"--out={folder / SOURCE}"]
        command += [f"--switch={name}={int(on)}" for name, on in order.switches.items()]
        done = subprocess.run(command, capture_output=True, text=True, errors="replace")
        if done.returncode:
            cause = done.stderr.strip().rpartition("\n")[2].removeprefix("error: ")
            raise GbxError(cause or f"gbx-codegen ended with status {done.returncode}.")
        if order.interpreter.read_text("utf-8", "replace") != order.interpreter_text:
            raise GbxError(f"{order.build} has been built again since the batch was made.")
        if order.compile:
            order.compile((folder / SOURCE).read_text("utf-8"))
        del os.environ["TMPDIR"]


def main() -> None:
    threading.Thread(target=_end_with, args=[int(sys.argv[1])], daemon=True).start()
    order: Order = pickle.load(sys.stdin.buffer)
    try:
        entry = cached(order.key, None, partial(_make, order))
    except (GbxError, OSError) as error:
        sys.exit(str(error))
    sys.stdout.buffer.write(b"\n" + os.fsencode(entry))


if __name__ == "__main__":
    main()
