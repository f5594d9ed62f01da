"""`gbx-harness record`: a GIF or MP4 of one machine or a grid of them."""

from collections.abc import Iterator
from contextlib import ExitStack
from dataclasses import replace
from functools import partial
from itertools import chain
from pathlib import Path
from typing import Any

import click
import numpy as np
from pydantic import BaseModel
from tqdm import tqdm

from gbx_common.atomic import check_outputs
from gbx_common.errors import GbxError
from gbx_harness import actions, options
from gbx_harness.actions import FRAMES, HOLD, ActionLog
from gbx_harness.backends.targets import open_batch
from gbx_harness.bench.cases import resolve
from gbx_harness.games import Game, find_games, rom_files
from gbx_harness.options import EXISTING_FILE, FILE, NOT_NEGATIVE, POSITIVE, option
from gbx_harness.recording import FRAMES_PER_SECOND, PALETTES, Camera, Film, replaying
from gbxcule import Snapshot, Task, VecEnv

_RANDOM_FRAMES = 600


class _Flags(BaseModel):
    rom: str | None = option(None, "The game, or the ROM for --task.", metavar="FILE|NAME")
    task: str | None = option(None, "Play a task's episodes. Default: demo.", metavar="FILE|NAME")
    intro: Path | None = options.INTRO
    bootrom: str | None = options.BOOTROM
    model: str | None = options.MODEL
    snapshot: Path | None = option(None, "Start from this snapshot file.", EXISTING_FILE)
    actions: Path | None = options.ACTIONS
    indices: bool = option(False, "The log holds a task's action numbers, not buttons.")
    steps: int | None = option(None, "Default: the log, or 10 seconds.", click.IntRange(1, 100_000))
    seed: int = options.SEED
    num_envs: int | None = option(None, "Default: as log or snapshot.", click.IntRange(1, 4096))
    machine: tuple[int, ...] = option((), "Show just it. Repeatable.", NOT_NEGATIVE)
    columns: int | None = option(None, "Of the grid. Default: a square.", POSITIVE)
    scale: int = option(1, "Pixels to each of the screen's.", POSITIVE)
    every: int = option(Camera.every, "Frames to a picture.", POSITIVE)
    fps: int | None = option(None, "Pictures a second. Default: real time.", click.IntRange(1, 240))
    palette: str = option("grey", "Of a DMG.", click.Choice(list(PALETTES)))
    save_actions: Path | None = option(None, "Write the buttons as an action log.", FILE)
    save_snapshot: Path | None = option(None, "Write the machines as they end.", FILE)
    target: str | None = option(None, "Default: the fastest.", options.TARGET)
    device: str = option("auto", "Where it plays.", metavar="cpu|cuda|cuda:N")


@click.command()
@click.argument("output", type=FILE, default="recording.gif")
@options.taking(_Flags)
def command(flags: _Flags, output: Path) -> None:
    """Record play to OUTPUT, a .gif or an .mp4."""
    task = Task.load(flags.task or "demo") if flags.task or not flags.rom else None
    if task and (flags.intro or flags.bootrom):
        raise GbxError("A task has its own start. Give --intro and --bootrom only with --rom.")
    if flags.indices and not (task and flags.actions):
        raise GbxError("--indices says how to read a task's log. Give it --task and --actions.")
    snapshot = Snapshot.load(flags.snapshot) if flags.snapshot else None
    log = _logged_play(flags.actions, flags, task) if flags.actions else None
    num_envs = flags.num_envs or max(len(snapshot) if snapshot else 1, log.machines if log else 1)
    log = log or _random_play(flags, task, num_envs)
    if task:
        task, log = replaying(task, log, flags.actions)

    machines = flags.machine or range(num_envs)
    if max(machines) >= num_envs:
        raise GbxError(f"There is no machine {max(machines)} of {num_envs}. Count from 0.")
    camera = Camera(machines, flags.columns, flags.scale, flags.every)
    length = 1 + len(log.buttons) * log.frames // flags.every
    fps = flags.fps or FRAMES_PER_SECOND / flags.every
    film = Film(output, camera.shape, length, fps, flags.palette)
    _check_outputs(output, flags, task, log)

    moves, target = log.moves(num_envs), resolve(flags.target or "auto", flags.device)
    place: dict[str, Any] = {"target": target.name, "device": target.device}
    model = flags.model or (snapshot.model if snapshot else None)
    game = _one_game(flags.rom, flags, model) if flags.rom else None
    with ExitStack() as stack:
        if task:
            place |= {"model": model, "seed": flags.seed, "render": True, "copy": False}
            env = stack.enter_context(VecEnv(task, num_envs, game.rom if game else None, **place))
            batch, follow = env.batch, partial(camera.follow_task, env)
        else:
            assert game
            batch = stack.enter_context(open_batch(game, num_envs, **place))
            follow = partial(camera.follow, batch)
        if snapshot:
            batch.restore(snapshot, attached=task is not None)
        if flags.save_actions:  # first, so that a film that fails can be made again from it
            log.save(flags.save_actions)
        taken = chain([camera.picture(batch)], chain.from_iterable(map(follow, moves)))
        film.write(tqdm(taken, total=length, unit="picture", leave=False, disable=None))
        if flags.save_snapshot:
            batch.snapshot().save(flags.save_snapshot)
    click.echo(f"Wrote {output}: {length} pictures of {camera.shape[1]} by {camera.shape[0]}.")


def _one_game(rom: str, flags: _Flags, model: str | None) -> Game:
    game, *others = find_games([rom], None, flags.intro, flags.bootrom, model)
    if others:
        raise GbxError(f"{rom} holds several ROMs, and this takes one. Name its file.")
    return game


def _check_outputs(film: Path, flags: _Flags, task: Task | None, log: ActionLog) -> None:
    saved = {"--save-actions": flags.save_actions, "--save-snapshot": flags.save_snapshot}
    check_outputs({"The film": film, **saved}, _inputs(flags, task))
    is_timed_apart = task is None and (log.frames, log.hold) != (FRAMES, HOLD)
    if flags.save_actions and actions.is_array_file(flags.save_actions) and is_timed_apart:
        raise GbxError(
            f"{flags.save_actions} cannot say that a step has {log.frames} frames and a hold of "
            f"{log.hold}. End its name in .json."
        )


def _inputs(flags: _Flags, task: Task | None) -> Iterator[Path]:
    yield from (Path(x) for x in (flags.intro, flags.bootrom, flags.snapshot, flags.actions) if x)
    if flags.rom:
        yield from rom_files(Path(flags.rom))
    if task:
        yield Task.find(flags.task or "demo")
        settings, start = task.settings, task.settings.start
        own = settings.bootrom, settings.symbols, start.battery, *start.states, *settings.patch
        located = task.rom, *(task.locate(file) for file in own if isinstance(file, str))
        yield from (file for file in located if isinstance(file, Path))


def _random_play(flags: _Flags, task: Task | None, num_envs: int) -> ActionLog:
    steps = flags.steps or max(1, _RANDOM_FRAMES // (task.settings.frames if task else FRAMES))
    if task is None:
        return ActionLog(actions.random_buttons(flags.seed, steps, num_envs))
    table = _logged_as(task)
    draws = actions.random_buttons(flags.seed, steps, num_envs, generator="chords")
    return ActionLog(table[draws.astype(np.intp) * len(table) >> 8])


def _logged_as(task: Task) -> actions.Buttons:
    """Each action's buttons, or its number where those do not say it all."""
    buttons = task.settings.first_buttons
    return np.array(range(len(buttons)) if task.program.knows_actions else buttons, np.uint8)


def _logged_play(path: Path, flags: _Flags, task: Task | None) -> ActionLog:
    log = actions.load_action_log(path).first(flags.steps, path)
    if task and task.program.knows_actions and not flags.indices:
        raise GbxError("This task goes by its actions' numbers. Log those, and pass --indices.")
    if task is None or not flags.indices:
        return log
    if log.buttons.max() >= len(table := _logged_as(task)):
        raise GbxError(
            f"{path} holds action {log.buttons.max()}, and the task's last is {len(table) - 1}. "
            "Leave --indices out if it holds button masks."
        )
    return replace(log, buttons=table[log.buttons])
