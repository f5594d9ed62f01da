"""Jobs that stand for compilers. Child processes import them from here."""

import os
import signal
import time
from pathlib import Path

from gbx_common.errors import GbxError
from gbxcule.compiling.cache import cached, digest
from gbxcule.compiling.children import a_core


def entry(name, make):
    return cached(digest(name), None, lambda draft: (draft / "f").write_text(str(make()))) / "f"


def own_process(name):
    return int(entry(name, os.getpid).read_text())


def count_company(name, folder):
    """How many are at work while this one is."""

    def make():
        with a_core():
            Path(folder, name).touch()
            time.sleep(0.2)
            company = len(list(Path(folder).iterdir()))
            Path(folder, name).unlink()
        return company

    return int(entry(name, make).read_text())


def never_end(note):
    entry("endless", lambda: (Path(note).write_text(str(os.getpid())), time.sleep(900)))


def fail_after(note):
    def make():
        while not (Path(note).exists() and Path(note).read_text()):
            time.sleep(0.02)
        raise GbxError("The source is wrong.")

    entry("failing", make)


def be_killed(tally, times):
    def make():
        with Path(tally).open("a") as file:
            file.write("x")
        if len(Path(tally).read_text()) <= times:
            os.kill(os.getpid(), signal.SIGKILL)
        return "survived"

    return entry("killed", make).read_text()
