"""Turns what was asked for on the command line into plans."""

from collections.abc import Iterator
from pathlib import Path

import click
from pydantic import BaseModel
from tqdm import tqdm

from gbx_common.errors import GbxError
from gbx_harness import actions, options
from gbx_harness.actions import FRAMES, HOLD, MAX_FRAMES, ActionLog, Move
from gbx_harness.games import Subject, file_subject, rom_files, starts, suite_subjects
from gbx_harness.options import EXISTING_FILE, NOT_NEGATIVE, POSITIVE, option
from gbx_harness.oracle import read_bootrom
from gbx_harness.random_programs import random_program
from gbx_harness.verify.observation import Window
from gbx_harness.verify.plan import ALL_MEMORY, Cadence, Plan, spread
from gbxcule.builds import Build
from gbxcule.tooling import AUTO, CGB, is_colour_state, load_cartridge, read_state_file

STEPS_OF_A_GAME = 100
STEPS_OF_OUR_ROMS = 16
HOST_MACHINES = 4
GPU_MACHINES = 67  # Two whole warps and part of a third.

_ROMS = click.Path(exists=True, path_type=Path)
_FRAMES, _HOLD = (click.IntRange(least, MAX_FRAMES) for least in (1, 0))
_GENERATOR = click.Choice(actions.GENERATORS)


class Request(BaseModel):
    """The options that `verify` and `trace record` share."""

    rom: tuple[Path, ...] = option((), "A ROM or a folder. Repeatable.  [default: our own]", _ROMS)
    suite: Path | None = option(None, "A suite file, in place of ours.", EXISTING_FILE)
    only: tuple[str, ...] = option((), "A ROM of the suite. Repeatable.", metavar="NAME")
    random_programs: int = option(0, "Run this many.", NOT_NEGATIVE)
    first_program: int = option(0, "The seed of the first.", NOT_NEGATIVE)
    model: str | None = options.MODEL
    bootrom: str | None = options.BOOTROM
    state: Path | None = options.STATE
    intro: Path | None = options.INTRO
    actions: Path | None = options.ACTIONS
    generator: str = option("single", "Random play presses one button, or any.", _GENERATOR)
    seed: int = options.SEED
    num_envs: int | None = option(
        None,
        f"Machines to run.  [default: {HOST_MACHINES}, or {GPU_MACHINES} with a GPU]",
        POSITIVE,
    )
    machines: int = option(3, "How many of them to compare.", POSITIVE)
    steps: int | None = option(
        None, f"[default: {STEPS_OF_OUR_ROMS}, or {STEPS_OF_A_GAME} with --rom]", POSITIVE
    )
    frames: int = option(FRAMES, "Frames per step of random play.", _FRAMES)
    hold: int = option(HOLD, "Frames that its buttons stay down.", _HOLD)
    compare_first: int = option(Cadence.first, "Compare each of this many steps,", NOT_NEGATIVE)
    compare_every: int = option(Cadence.every, "then one in this many.", POSITIVE)
    hidden_every: int = option(
        Cadence.hidden_every,
        "Also compare IME, I/O and mapper registers once in this many; 0 for never.",
        NOT_NEGATIVE,
    )
    memory: tuple[str, ...] = option(
        (), "Compare only this region, or a range such as C000-C0FF. Repeatable.", metavar="WINDOW"
    )

    def plans(self, build: Build, on_gpu: bool = False) -> list[Plan]:
        """Reads every input, so that a bad one is refused before anything runs."""
        subjects = list(self._subjects(build))
        if self.state and len(subjects) > 1:
            raise GbxError("A save state belongs to one ROM. Give --state a single --rom.")
        num_envs, steps = self._play(GPU_MACHINES if on_gpu else HOST_MACHINES)
        cadence = Cadence(self.compare_first, self.compare_every, self.hidden_every)
        state = read_state_file(self.state) if self.state else None
        windows = tuple(map(Window.parse, self.memory)) or ALL_MEMORY
        model = self.model or (CGB if state and is_colour_state(state) else None)
        settings: dict[str, int | str | None] = {
            "seed": self.seed,
            "generator": "file" if self.actions else self.generator,
            "generator_version": actions.GENERATOR_VERSION,
        }
        plans, machines = [], spread(self.machines, num_envs)
        for subject, own, intro in starts(subjects, build, model, self.intro):
            boot = read_bootrom(self.bootrom, own.layout.model) or own.boot_rom
            beats = cadence.beats(intro, steps)
            plans.append(
                Plan(subject, own, boot, state, num_envs, machines, beats, windows, settings)
            )
        return plans

    def _play(self, usual_machines: int) -> tuple[int, list[Move]]:
        """How many machines run, and their steps."""
        if self.actions:
            log = actions.load_action_log(self.actions).first(self.steps, self.actions)
            num_envs = self.num_envs or (log.machines if log.machines > 1 else usual_machines)
            return num_envs, log.moves(num_envs)
        num_envs = self.num_envs or usual_machines
        steps = self.steps or (STEPS_OF_A_GAME if self.rom else STEPS_OF_OUR_ROMS)
        try:
            buttons = actions.random_buttons(self.seed, steps, num_envs, 0, self.generator)
        except (MemoryError, ValueError):
            raise GbxError(
                f"{steps} steps of {num_envs} machines do not fit in memory. Ask for fewer."
            ) from None
        return num_envs, ActionLog(buttons, self.frames, self.hold).moves(num_envs)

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
