"""Translations for the tests of results: made in this process, and compiled with no optimising.

That takes a third of the time. The tests of the background path use the real job and flags.
"""

import os
import tempfile
from functools import cache
from pathlib import Path

from gbx_codegen.translating import translate
from gbxcule.compiling.cache import cached
from gbxcule.engines import cpu
from gbxcule.jit import editions
from gbxcule.jit.editions import PROFILE, SOURCE

_prepare = cache(translate.prepare)


class Job:
    def __init__(self, order):
        self.owner, self._order = os.getpid(), order

    def is_done(self):
        return True

    def cancel(self):
        pass

    def entry(self):
        return cached(self._order.key, None, self._make)

    def _make(self, folder):
        order, build = self._order, self._order.spec.build
        switches = [f"{name}={int(on)}" for name, on in order.switches.items()]
        (folder / PROFILE).write_text(order.profile)
        with tempfile.NamedTemporaryFile(suffix=".gb") as rom:
            Path(rom.name).write_bytes(order.rom)
            given = Path(rom.name), folder / PROFILE, build, _prepare(build), order.target, switches
            (folder / SOURCE).write_text(translate.translate_file(*given))


def install(monkeypatch, flags=("-O0",)):
    monkeypatch.setattr(editions, "Job", Job)
    monkeypatch.setattr(cpu, "_TRANSLATION_FLAGS", list(flags))
