"""`gbx-harness record`: a GIF or MP4 of one machine or a grid of them."""

from collections.abc import Iterator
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
from gbx_harness.bench.cases import resolve
from gbx_harness.games import Game, find_games, rom_files
from gbx_harness.logged_play import by_machine, fitted, recorded, without_task
from gbx_harness.options import EXISTING_FILE, FILE, NOT_NEGATIVE, POSITIVE, option
from gbxcule import Recording, Snapshot, Task, VecEnv
from gbxcule.tooling import CGB, FRAMES_PER_SECOND, RECORDING_SUFFIX, film, is_recording, video

_PALETTES = {"grey": "ffffff aaaaaa 555555 000000", "green": "e0f0d0 88b870 386850 0c1c20"}
_OF_NEW_PLAY = ["intro", "model", "snapshot", "indices", "steps", "num_envs"]
_OF_NEW_PLAY += ["save_actions", "save_snapshot"]
_RANDOM_FRAMES = 600


class _Flags(BaseModel):
    rom: str | None = option(None, "The game, or the ROM for --task.", metavar="FILE|NAME")
    task: str | None = option(None, "Play a task's episodes. Default: demo.", metavar="FILE|NAME")
    intro: Path | None = options.INTRO
    bootrom: str | None = options.BOOTROM
    model: str | None = options.MODEL
    snapshot: Path | None = option(None, "Start from this snapshot file.", EXISTING_FILE)
    actions: Path | None = option(None, "A recording or an action log to play.", EXISTING_FILE)
    indices: bool = option(False, "The log holds a task's action numbers, not buttons.")
    steps: int | None = option(None, "Default: the log, or 10 seconds.", click.IntRange(1, 100_000))
    seed: int = options.SEED
    num_envs: int | None = option(None, "Default: as log or snapshot.", click.IntRange(1, 4096))
    machine: tuple[int, ...] = option((), "Show just it. Repeatable.", NOT_NEGATIVE)
    best: int | None = option(None, "Show so many episodes, with the best returns.", POSITIVE)
    columns: int | None = option(None, "Of the grid. Default: a square.", POSITIVE)
    scale: int = option(1, "Pixels to each of the screen's.", POSITIVE)
    every: int | None = option(None, "Frames to a picture. Default: 1, or 3 in a GIF.", POSITIVE)
    fps: int | None = option(None, "Pictures a second. Default: real time.", click.IntRange(1, 240))
    palette: str = option("grey", "Of a DMG.", click.Choice(list(_PALETTES)))
    save_actions: Path | None = option(None, "Write a .gbxrec, or else an action log.", FILE)
    save_snapshot: Path | None = option(None, "Write the machines as they end.", FILE)
    target: str | None = option(None, "Default: the fastest.", options.TARGET)
    device: str = option("auto", "Where it plays.", metavar="cpu|cuda|cuda:N")


@click.command()
@click.argument("output", type=FILE, default="recording.gif")
@options.taking(_Flags)
def command(flags: _Flags, output: Path) -> None:
    """Record play to OUTPUT, a .gif or an .mp4."""
    is_gif, target = video.check(output), resolve(flags.target or "auto", flags.device)
    every = flags.every or (3 if is_gif else 1)
    place: dict[str, Any] = {"target": target.name, "device": target.device}
    if flags.actions and is_recording(flags.actions):
        recording = _stored_play(flags.actions, flags, output, place)
    else:
        recording = _new_play(flags, output, every, place)
    lanes = by_machine(recording)
    if missing := set(flags.machine) - lanes.keys():
        raise GbxError(f"There is no machine {max(missing)} among those that played. Count from 0.")
    shown = [lanes[i] for i in flags.machine or lanes]
    if flags.best:
        shown = [[x] for x in Recording(x for lane in shown for x in lane).best(flags.best)]
    grid, screens = video.Grid(len(shown), flags.columns, flags.scale), film(shown, every)
    if shown[0][0].task.settings.model != CGB:
        colours = np.frombuffer(bytes.fromhex(_PALETTES[flags.palette]), np.uint8).reshape(4, 3)
        screens = (colours[~each[..., 0] // 85] for each in screens)
    pictures = tqdm(map(grid.picture, screens), unit="picture", leave=False, disable=None)
    count = video.write(output, pictures, flags.fps or FRAMES_PER_SECOND / every)
    click.echo(f"Wrote {output}: {count} pictures of {grid.width} by {grid.height}.")


def _stored_play(path: Path, flags: _Flags, output: Path, place: dict[str, Any]) -> Recording:
    for name in filter(lambda name: getattr(flags, name), _OF_NEW_PLAY):
        raise GbxError(f"{path} is a recording. Leave out --{name.replace('_', '-')}.")
    check_outputs({"The film": output}, _inputs(flags, None))
    game = _one_game(flags.rom, flags, None) if flags.rom else None
    rom, bootrom = (game.rom, game.bootrom) if game else (None, flags.bootrom)
    return Recording.load(path, rom, flags.task, bootrom=bootrom, **place)


def _new_play(flags: _Flags, output: Path, every: int, place: dict[str, Any]) -> Recording:
    task = Task.load(flags.task or "demo") if flags.task or not flags.rom else None
    if task and (flags.intro or flags.bootrom):
        raise GbxError("A task has its own start. Give --intro and --bootrom only with --rom.")
    if flags.indices and not (task and flags.actions):
        raise GbxError("--indices says how to read a task's log. Give it --task and --actions.")
    snapshot = Snapshot.load(flags.snapshot) if flags.snapshot else None
    log = flags.actions and actions.load_action_log(flags.actions).first(flags.steps, flags.actions)
    num_envs = flags.num_envs or max(len(snapshot) if snapshot else 1, log.machines if log else 1)
    holds_numbers = flags.indices or bool(task and not log)
    log = log or _random_play(flags, task, num_envs)
    log.check_fits(num_envs)
    _check_outputs(output, flags, task, log)
    model = flags.model or (snapshot.model if snapshot else None)
    game = _one_game(flags.rom, flags, model) if flags.rom else None
    played, steps = task, log
    if played is None:
        assert game
        start = game.intro.model_dump()
        played, steps = without_task(log, start=start, model=game.model, bootrom=game.bootrom)
    played, numbers = fitted(steps, played, holds_numbers)
    grid = video.Grid(flags.best or len(flags.machine) or num_envs, flags.columns, flags.scale)
    video.check(output, grid.width * grid.height * len(numbers) * played.settings.frames // every)

    saved = flags.save_actions
    path = saved if saved and saved.suffix.lower() == RECORDING_SUFFIX else None
    settings: Any = place | {"autoreset": "same_step" if task else "disabled", "render": True}
    rom = game.rom if game else None
    with VecEnv(played, num_envs, rom, model=model, seed=flags.seed, **settings) as env:
        if snapshot:
            env.batch.restore(snapshot, attached=task is not None)
        if saved and not path:
            (_as_logged(played, numbers) if task else log).save(saved)
        source = recorded(env, numbers, path)
        if flags.save_snapshot:
            _machines_of(env, task).save(flags.save_snapshot)
        return Recording.load(source, env.batch.cartridge.data, bootrom=env.batch.boot_rom, **place)


def _machines_of(env: VecEnv, task: Task | None) -> Snapshot:
    """With no task's state, unless the user has named one."""
    whole = env.batch.snapshot()
    states = {name: rows for name, rows in whole.states().items() if task or "/" not in name}
    return Snapshot(whole.rom_sha256, whole.abi_version, states, whole.model)


def _one_game(rom: str, flags: _Flags, model: str | None) -> Game:
    game, *others = find_games([rom], None, flags.intro, flags.bootrom, model)
    if others:
        raise GbxError(f"{rom} holds several ROMs, and this takes one. Name its file.")
    return game


def _check_outputs(output: Path, flags: _Flags, task: Task | None, log: ActionLog) -> None:
    saved = {"--save-actions": flags.save_actions, "--save-snapshot": flags.save_snapshot}
    check_outputs({"The film": output, **saved}, _inputs(flags, task))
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
    draws = actions.random_buttons(flags.seed, steps, num_envs, generator="chords")
    count = min(len(task.settings.actions), 256)
    return ActionLog(np.array(draws.astype(np.intp) * count >> 8, np.uint8))


def _as_logged(task: Task, numbers: Any) -> ActionLog:
    """Each action's buttons, or its number where those do not say it all."""
    own = task.settings
    entries = numbers if task.program.knows_actions else np.take(own.first_buttons, numbers)
    return ActionLog(entries.astype(np.uint8), own.frames, own.hold)
