"""Find the ROMs that a user names, each with its model, intro and boot ROM."""

import os
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path

import click

from gbx_common.documents import suggestion
from gbx_common.errors import GbxError
from gbx_harness.actions import Intro, load_intros
from gbx_harness.oracle import read_bootrom
from gbx_harness.suite import COLOUR_SUITE, load_suite
from gbxcule.builds import Build
from gbxcule.tooling import DMG, Cartridge, build_for, load_cartridge

# Each takes seconds to compile. They are a game, code that rewrites itself, and banked code.
USUALLY_TRANSLATED = ("demo", "ram_code", "mbc1")
_NO_INTRO = Intro(frames=0)
_ROM_ENDING = re.compile(r"(\.gbc?|\.[cs]gb|\.dmg|\.gz|\.zip)+$", re.IGNORECASE)


@dataclass(frozen=True)
class Subject:
    """A ROM as it was named. `arguments` pick it out on the command line, from any folder."""

    name: str
    cartridge: Cartridge
    origin: str
    arguments: tuple[str, ...]
    is_usually_translated: bool = True


@dataclass(frozen=True)
class Game:
    """A ROM, and how to get from power-on to the state in which every machine starts."""

    name: str
    rom: bytes = field(repr=False)
    bootrom: bytes | None = field(default=None, repr=False)
    intro: Intro = _NO_INTRO
    model: str = DMG

    @property
    def buttons(self) -> str:
        """The generator for random play. Start is needed only if no intro has begun the game."""
        return "playing" if self.intro.presses else "single"


def find_games(
    roms: Sequence[str],
    suite: str | None = None,
    intro: str | Path | None = None,
    bootrom: str | None = None,
    model: str | None = None,
) -> list[Game]:
    """Each of `roms` is a file, a folder of them, or the name of one of our own."""
    build = Build.open()
    subjects = list(suite_subjects(build, Path(suite))) if suite else []
    for rom in roms:
        if is_path(rom):
            subjects += [file_subject(build, file) for file in rom_files(Path(rom))]
        else:
            subjects += suite_subjects(build, only=(rom.lower(),))
    seen, games = Counter[str](), []
    for subject, own, opening in starts(subjects, build, model, Path(intro) if intro else None):
        name, kind = os.fsencode(subject.name).decode(errors="replace"), own.layout.model
        if intro and opening is _NO_INTRO:
            click.echo(f"{intro} has no intro for {name}, which starts at power-on.", err=True)
        seen[name] += 1
        label = name if seen[name] == 1 else f"{name} ({seen[name]})"
        boot = read_bootrom(bootrom, kind)
        games.append(Game(label, subject.cartridge.data, boot, opening, kind))
    return games


def starts(
    subjects: Sequence[Subject], build: Build, model: str | None, intro: Path | None
) -> Iterator[tuple[Subject, Build, Intro]]:
    """A build is large, so cartridges of one kind share it."""
    intros, builds = load_intros(intro), {}
    if intro and not any(subject.name in intros for subject in subjects):
        name = subjects[0].name
        raise GbxError(f"{intro} has no intro for {name}. {suggestion(name, intros)}")
    for subject in subjects:
        kind = subject.cartridge.allows_colour, subject.cartridge.needs_colour
        if kind not in builds:
            builds[kind] = build_for(subject.cartridge, build, model)
        yield subject, builds[kind], intros.get(subject.name, _NO_INTRO)


def is_path(rom: str) -> bool:
    """If not, it is the name of one of our own."""
    path = Path(rom)
    return bool(path.suffix or path.parent.name or os.path.lexists(path))


def file_subject(build: Build, file: Path) -> Subject:
    name, origin = _ROM_ENDING.sub("", file.name) or file.name, str(file.absolute())
    return Subject(name, load_cartridge(file, build.layout), origin, (f"--rom={origin}",))


def suite_subjects(
    build: Build, path: Path | None = None, only: tuple[str, ...] = (), with_colour: bool = False
) -> Iterator[Subject]:
    """The ROMs of a suite file, or our own: all of them, or those named."""
    source = (f"--suite={path.absolute()}",) if path else ()
    others = load_suite(COLOUR_SUITE) if with_colour and not (path or only) else []
    for entry in [*load_suite(path, only), *others]:
        origin = f"{entry.name} of {path.absolute() if path else 'the built-in suite'}"
        yield Subject(
            entry.name,
            load_cartridge(entry.rom, build.layout),
            str(entry.path.absolute()) if entry.path else origin,
            (*source, f"--only={entry.name}"),
            bool(path or only) or entry.name in USUALLY_TRANSLATED,
        )


def rom_files(path: Path) -> list[Path]:
    if not path.is_dir():
        return [path]
    files = sorted(file for file in path.iterdir() if _ROM_ENDING.search(file.name))
    if not files:
        raise GbxError(f"{path} holds no .gb, .gbc, .zip or .gz file. Name a ROM or its folder.")
    return files
