"""Translations for the tests of results: made in this process, and compiled with no optimising.

That takes a third of the time. The tests of the background path use the real job and flags.
"""

import tempfile
from functools import cache
from pathlib import Path

from gbx_codegen.translating import translate
from gbxcule.compiling.cache import cached
from gbxcule.engines import cpu
from gbxcule.jit import editions
from gbxcule.jit.editions import PROFILE, SOURCE

_load_program = cache(translate.load_program)
_analyse, _analyses = translate.analyse, {}


def _analysed(program):
    if id(program) not in _analyses:
        _analyses[id(program)] = _analyse(program)
    return _analyses[id(program)]


class Job:
    def __init__(self, order):
        self._order = order

    def entry(self):
        return cached(self._order.key, None, self._make)

    def _make(self, folder):
        order = self._order
        switches = [f"{name}={int(on)}" for name, on in order.switches.items()]
        (folder / PROFILE).write_text(order.profile)
        with tempfile.NamedTemporaryFile(suffix=".gb") as rom:
            Path(rom.name).write_bytes(order.rom)
            given = Path(rom.name), folder / PROFILE, order.build, order.target, switches
            (folder / SOURCE).write_text(translate.translate_file(*given))


def install(monkeypatch, flags=("-O0",)):
    monkeypatch.setattr(translate, "load_program", _load_program)
    monkeypatch.setattr(translate, "analyse", _analysed)
    monkeypatch.setattr(editions, "Job", Job)
    monkeypatch.setattr(cpu, "_TRANSLATION_FLAGS", list(flags))
