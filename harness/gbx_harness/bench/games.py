"""Find the ROMs that a user names, each with its intro and boot ROM."""

import os
from collections import Counter
from collections.abc import Iterable, Sequence
from pathlib import Path

import click

from gbx_common.errors import GbxError
from gbx_harness.actions import Intro
from gbx_harness.backends import Game
from gbx_harness.oracle import read_bootrom
from gbx_harness.verify.plan import Subject
from gbx_harness.verify.request import (
    builds_for,
    file_subject,
    intros_for,
    rom_files,
    suite_subjects,
)
from gbxcule.builds import Build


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
    subjects += [subject for rom in roms for subject in _subjects(build, rom)]
    intros = intros_for(subjects, Path(intro) if intro else None)
    seen: Counter[str] = Counter()
    games = []
    for subject, own in zip(subjects, builds_for(subjects, build, model), strict=True):
        name = os.fsencode(subject.name).decode(errors="replace")
        if intro and name not in intros:
            click.echo(f"{intro} has no intro for {name}, which starts at power-on.", err=True)
        seen[name] += 1
        label = name if seen[name] == 1 else f"{name} ({seen[name]})"
        boot, opening = read_bootrom(bootrom, own.layout.model), intros.get(name, Intro(frames=0))
        games.append(Game(label, subject.cartridge.data, boot, opening, own.layout.model))
    return games


def find_game(
    rom: str, intro: Path | None = None, bootrom: str | None = None, model: str | None = None
) -> Game:
    game, *others = find_games([rom], None, intro, bootrom, model)
    if others:
        raise GbxError(f"{rom} holds several ROMs, and this takes one. Name its file.")
    return game


def is_path(rom: str) -> bool:
    """If not, it is the name of one of our own."""
    path = Path(rom)
    return bool(path.suffix or path.parent.name or os.path.lexists(path))


def _subjects(build: Build, rom: str) -> Iterable[Subject]:
    if not is_path(rom):
        return suite_subjects(build, only=(rom.lower(),))
    return [file_subject(build, file) for file in rom_files(Path(rom))]
