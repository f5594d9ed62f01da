"""Starts a command so that all its processes end together, and no later than this one."""

import ctypes
import os
import signal
import subprocess
import sys
from collections.abc import Sequence
from contextlib import ExitStack, suppress
from subprocess import DEVNULL, PIPE, Popen
from typing import Any

from gbxcule.system.forks import keep_from_forks, unless_forked

if sys.platform == "win32":
    # A JOBOBJECT_EXTENDED_LIMIT_INFORMATION, which says to kill the job when its handle closes.
    _EXTENDED_LIMITS, _KILL_ON_CLOSE = 9, bytes(16) + (0x2000).to_bytes(128, "little")

    def start(command: Sequence[str], ending: ExitStack, **settings: Any) -> Popen[bytes]:
        """In a job, which holds the Python behind a venv's launcher too. Ctrl-C passes it by."""
        system = ctypes.WinDLL("kernel32")
        system.CreateJobObjectW.restype = ctypes.c_void_p
        process = Popen(command, creationflags=subprocess.CREATE_NO_WINDOW, **settings)
        ending.callback(process.wait)
        ending.callback(process.kill)
        job = ctypes.c_void_p(system.CreateJobObjectW(None, None))
        ending.callback(system.CloseHandle, job)
        system.SetInformationJobObject(job, _EXTENDED_LIMITS, _KILL_ON_CLOSE, len(_KILL_ON_CLOSE))
        system.AssignProcessToJobObject(job, ctypes.c_void_p(vars(process)["_handle"]))
        return process

else:
    # Its input ends when this process does, however that comes about, and then it kills its group.
    _GUARD = "import os, signal; signal.signal(15, signal.SIG_IGN); os.read(0, 1); os.kill(0, 9)"

    def start(command: Sequence[str], ending: ExitStack, **settings: Any) -> Popen[bytes]:
        """In a process group that a guard leads. Ctrl-C passes it by, and `ending` kills it."""
        guarding = [sys.executable, "-I", "-S", "-c", _GUARD]
        group = [Popen(guarding, 0, stdin=PIPE, stdout=DEVNULL, stderr=DEVNULL, process_group=0)]
        assert group[0].stdin
        ending.enter_context(keep_from_forks(group[0].stdin))
        ending.callback(unless_forked(_kill, group))
        group.append(Popen(command, process_group=group[0].pid, **settings))
        return group[1]

    def _kill(group: Sequence[Popen[bytes]]) -> None:
        with suppress(OSError):
            os.killpg(group[0].pid, signal.SIGKILL)
        for process in group:
            process.kill()
            process.wait()
