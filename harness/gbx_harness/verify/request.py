"""Turns what was asked for on the command line into plans."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from tqdm import tqdm

from gbx_common.documents import suggestion
from gbx_common.errors import GbxError
from gbx_harness import actions
from gbx_harness.actions import ActionLog, Move
from gbx_harness.oracle import read_bootrom
from gbx_harness.random_programs import random_program
from gbx_harness.suite import COLOUR_SUITE, load_suite
from gbx_harness.verify.observation import Window
from gbx_harness.verify.plan import ALL_MEMORY, Cadence, Plan, Subject, spread
from gbxcule.builds import Build
from gbxcule.tooling import AUTO, CGB, build_for, is_colour_state, load_cartridge, read_state_file

STEPS_OF_A_GAME = 100
STEPS_OF_OUR_ROMS = 16
HOST_MACHINES = 4
GPU_MACHINES = 67  # Two whole warps and part of a third.
# Each takes seconds to compile. They are a game, code that rewrites itself, and banked code.
USUALLY_TRANSLATED = ("demo", "ram_code", "mbc1")

_ROM_ENDING = re.compile(r"(\.gbc?|\.[cs]gb|\.dmg|\.gz|\.zip)+$", re.IGNORECASE)


@dataclass(frozen=True)
class Request:
    """The options that `verify` and `trace record` share, under their own names."""

    rom: tuple[Path, ...]
    suite: Path | None
    only: tuple[str, ...]
    random_programs: int
    first_program: int
    state: Path | None
    intro: Path | None
    actions: Path | None
    generator: str
    seed: int
    num_envs: int | None
    machines: int
    steps: int | None
    frames: int
    hold: int
    compare_first: int
    compare_every: int
    hidden_every: int
    memory: tuple[str, ...]
    model: str | None = None

    def plans(self, build: Build, bootrom: str | None, on_gpu: bool = False) -> list[Plan]:
        """Reads every input, so that a bad one is refused before anything runs."""
        subjects = list(self._subjects(build))
        if self.state and len(subjects) > 1:
            raise GbxError("A save state belongs to one ROM. Give --state a single --rom.")
        intros = intros_for(subjects, self.intro)
        num_envs = self._num_envs(on_gpu)
        steps = self._moves(num_envs)
        cadence = Cadence(self.compare_first, self.compare_every, self.hidden_every)
        state = read_state_file(self.state) if self.state else None
        windows = tuple(map(Window.parse, self.memory)) or ALL_MEMORY
        model = self.model or (CGB if state and is_colour_state(state) else None)
        builds = builds_for(subjects, build, model)
        return [
            Plan(
                subject,
                own,
                read_bootrom(bootrom, own.layout.model) or own.boot_rom,
                state,
                num_envs,
                spread(self.machines, num_envs),
                cadence.beats(intros.get(subject.name), steps),
                windows,
            )
            for subject, own in zip(subjects, builds, strict=True)
        ]

    def settings(self) -> dict[str, int | str | None]:
        """Where the buttons came from, for the record."""
        generator = "file" if self.actions else self.generator
        return {
            "seed": self.seed,
            "generator": generator,
            "generator_version": actions.GENERATOR_VERSION,
        }

    @cached_property
    def _log(self) -> ActionLog | None:
        return actions.load_action_log(self.actions) if self.actions else None

    def _num_envs(self, on_gpu: bool) -> int:
        if self.num_envs:
            return self.num_envs
        if self._log and self._log.buttons.shape[1] > 1:
            return int(self._log.buttons.shape[1])
        return GPU_MACHINES if on_gpu else HOST_MACHINES

    def _moves(self, num_envs: int) -> list[Move]:
        if self._log is None:
            steps = self.steps or (STEPS_OF_A_GAME if self.rom else STEPS_OF_OUR_ROMS)
            try:
                buttons = actions.random_buttons(self.seed, steps, num_envs, 0, self.generator)
            except (MemoryError, ValueError):
                raise GbxError(
                    f"{steps} steps of {num_envs} machines do not fit in memory. Ask for fewer."
                ) from None
            return ActionLog(buttons, self.frames, self.hold).moves(num_envs)
        moves = self._log.moves(num_envs)
        if self.steps and self.steps > len(moves):
            raise GbxError(f"{self.actions} has only {len(moves)} steps. Lower --steps.")
        return moves[: self.steps]

    def _subjects(self, build: Build) -> Iterator[Subject]:
        in_colour = self.model in (CGB, AUTO)
        if self.rom and self.suite:
            raise GbxError("--rom and --suite are alternatives. Give one of them.")
        for path in self.rom:
            yield from (file_subject(build, file) for file in rom_files(path))
        if self.suite or self.only or not (self.rom or self.random_programs):
            yield from suite_subjects(build, self.suite, self.only, in_colour)
        seeds = range(self.first_program, self.first_program + self.random_programs)
        for seed in tqdm(seeds, "assembling", leave=False, disable=None, delay=1):
            cartridge = load_cartridge(random_program(seed, in_colour=in_colour), build.layout)
            arguments = ("--random-programs=1", f"--first-program={seed}")
            origin = f"random program {seed}"
            yield Subject(f"random-{seed}", cartridge, origin, arguments, seed == seeds[0])


def intros_for(subjects: Sequence[Subject], file: Path | None) -> dict[str, actions.Intro]:
    intros = actions.load_intros(file)
    if file and not any(subject.name in intros for subject in subjects):
        name = subjects[0].name
        raise GbxError(f"{file} has no intro for {name}. {suggestion(name, intros)}")
    return intros


def builds_for(subjects: Sequence[Subject], build: Build, model: str | None) -> list[Build]:
    """Each one's. A build is large, so cartridges of one kind share it."""
    builds: dict[tuple[bool, bool], Build] = {}
    kinds = [(each.cartridge.allows_colour, each.cartridge.needs_colour) for each in subjects]
    for subject, kind in zip(subjects, kinds, strict=True):
        if kind not in builds:
            builds[kind] = build_for(subject.cartridge, build, model)
    return [builds[kind] for kind in kinds]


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
