"""The translations of one ROM in the cache. Each edition covers more than the one before.

Every process that finds the newest lacking asks for the same next one, so it is made only once.
"""

import json
import os
import sys
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import NamedTuple

from gbx_common.build_folder import read_manifest
from gbx_common.build_sources import read_source
from gbx_common.errors import GbxError
from gbxcule.compiling.cache import cached, compiler_digest, digest, find, locks_for
from gbxcule.compiling.children import Call, run_codegen
from gbxcule.engines.code import Translating
from gbxcule.jit.profile import Profile
from gbxcule.machines.shared_block import Watched
from gbxcule.system import file_locks

# The files of its entry in the cache, and that of the spec's.
SOURCE, PROFILE, _SPEC = "source.txt", "profile.json", "spec.pickle"
_REBUILT = "{} has been built again since the batch was made."


class Preparation(NamedTuple):
    """Loading the spec takes seconds, so it is done once for all ROMs and editions."""

    key: str
    build: Path
    spec_digest: str

    def fill(self, folder: Path) -> None:
        run_codegen("prepare", f"--build={self.build}", f"--out={folder / _SPEC}")
        if read_manifest(self.build)["spec_digest"] != self.spec_digest:
            raise GbxError(_REBUILT.format(self.build))


class Order(NamedTuple):
    rom: bytes
    target: str
    switches: dict[str, bool]
    spec: Preparation
    interpreter_text: str  # the build's source for the target, as the batch read it
    compile: Callable[[str], object] | None
    key: str
    profile: str

    def fill(self, folder: Path) -> None:
        """What a job's process does: it runs the translator and then the compiler."""
        (folder / PROFILE).write_text(self.profile, "utf-8")
        (rom := folder / "game.gb").write_bytes(self.rom)
        build, prepared = self.spec.build, cached(self.spec.key, None, self.spec.fill) / _SPEC
        flags = [f"--target={self.target}", f"--build={build}", f"--prepared={prepared}"]
        flags += [f"--switch={name}={int(on)}" for name, on in self.switches.items()]
        flags += [f"--profile={folder / PROFILE}", f"--out={folder / SOURCE}"]
        run_codegen("translate", str(rom), *flags)
        rom.unlink()
        if read_source(build, "machine", self.target) != self.interpreter_text:
            raise GbxError(_REBUILT.format(build))
        if self.compile:
            self.compile((folder / SOURCE).read_text("utf-8"))


class Job:
    """A translation, or the preparation for one, being made in another process.

    None is started for what the cache holds, or while another's job is making it.
    """

    def __init__(self, order: Order | Preparation) -> None:
        self.owner, self._order, self._found = os.getpid(), order, find(order.key)
        self._call: Call[Path] | None = None
        (self._claim,) = locks_for(f"claim {order.key}")
        self._patient_until = time.monotonic() + file_locks.LONGEST_WAIT
        self.is_done()

    def is_done(self) -> bool:
        if self._call is None and self._found is None:
            is_our_turn = self._claim.take() or time.monotonic() > self._patient_until
            self._found = find(self._order.key)
            if self._found:
                self._claim.release()
            elif is_our_turn:
                self._call = self._start()
        return self._call.is_done() if self._call else self._found is not None

    def _start(self) -> Call[Path]:
        return Call(partial(cached, self._order.key, None, self._order.fill))

    def entry(self) -> Path:
        """Waits for it. However the wait ends, so does the process."""
        try:
            return self._found or (self._call or self._start()).result()
        finally:
            self.cancel()

    def cancel(self) -> None:
        if self._call:
            self._call.end()
        self._claim.release()


class Edition(NamedTuple):
    profile: Profile
    source: str

    @classmethod
    def read(cls, entry: Path) -> "Edition":
        profile = Profile.of(json.loads((entry / PROFILE).read_bytes())["samples"])
        return cls(profile, (entry / SOURCE).read_text("utf-8"))


class Editions:
    def __init__(self, engine: Translating, rom: bytes, watched: Watched) -> None:
        self.watched, switches = watched, engine.switches("machine")
        interpreter = engine.build.source("machine", engine.target)
        # Some of the spec is only for the translator, and leaves no mark on the interpreter.
        made_by = engine.build.spec_digest, compiler_digest()
        spec_key = digest(engine.build.layout.model, sys.version, *made_by)
        self.spec = Preparation(spec_key, engine.build.folder, engine.build.spec_digest)
        made_with = self.spec, interpreter, engine.translation_compiler()
        self._order = partial(Order, rom, engine.target, switches, *made_with)
        settings = repr([switches, watched, engine.translation_identity()])
        self.key = digest(rom, interpreter, settings, *made_by)
        self.count = 0  # that are known to exist

    def newest(self) -> Edition | None:
        """If there is one that this has not given before."""
        entry = None
        while later := find(self._next_key()):
            entry, self.count = later, self.count + 1
        return Edition.read(entry) if entry else None

    def order_next(self, profile: Profile) -> Job:
        return self._job(self._next_key(), profile)

    def order_apart(self, profile: Profile) -> Job:
        """Of just this profile, whatever else has been cached."""
        return self._job(digest(self.key, profile.as_json()), profile)

    def _next_key(self) -> str:
        return digest(self.key, str(self.count))

    def _job(self, key: str, profile: Profile) -> Job:
        left_out = self.watched.hooks + self.watched.rewritten
        return Job(self._order(key, profile.as_json(left_out, self.watched.key)))
