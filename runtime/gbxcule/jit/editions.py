"""The translations of one ROM in the cache. Each edition covers more than the one before.

Every process that finds the newest lacking asks for the same next one, so it is made only once.
"""

import json
from pathlib import Path
from typing import NamedTuple

from gbxcule.compiling.cache import compiler_digest, digest, find
from gbxcule.engines.base import Engine
from gbxcule.jit.job import Job
from gbxcule.jit.profile import Profile
from gbxcule.jit.worker import PROFILE, SOURCE, Order
from gbxcule.machines.shared_block import Watched


class Edition(NamedTuple):
    profile: Profile
    source: str

    @classmethod
    def read(cls, entry: Path) -> "Edition":
        profile = Profile.of(json.loads((entry / PROFILE).read_bytes())["samples"])
        return cls(profile, (entry / SOURCE).read_text("utf-8"))


class Editions:
    def __init__(self, engine: Engine, rom: bytes, watched: Watched) -> None:
        self._engine, self._rom, self.watched = engine, rom, watched
        self._interpreter = engine.build.source("machine", engine.target)
        settings = repr([engine.switches("machine"), watched, engine.translation_identity()])
        # Some of the spec is only for the translator, and leaves no mark on the interpreter.
        made_by = engine.build.spec_digest, compiler_digest()
        self.key = digest(rom, self._interpreter, settings, *made_by)
        self.count = 0  # that are known to exist

    def newest(self) -> Edition | None:
        """If there is one that this has not given before."""
        entry = None
        while later := find(self._next_key()):
            entry, self.count = later, self.count + 1
        return Edition.read(entry) if entry else None

    def order_next(self, profile: Profile) -> Job:
        return self._order(self._next_key(), profile)

    def order_apart(self, profile: Profile) -> Job:
        """Of just this profile, whatever else has been cached."""
        return self._order(digest(self.key, profile.as_json()), profile)

    def _next_key(self) -> str:
        return digest(self.key, str(self.count))

    def _order(self, key: str, profile: Profile) -> Job:
        engine = self._engine
        order = Order(
            key=key,
            rom=self._rom,
            profile=profile.as_json(self.watched.hooks, self.watched.key),
            target=engine.target,
            switches=engine.switches("machine"),
            build=engine.build.folder,
            interpreter=engine.build.path("machine", engine.target),
            interpreter_text=self._interpreter,
            compile=engine.translation_compiler(),
        )
        return Job(order)
