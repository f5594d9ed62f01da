"""`gbx-harness record`: a GIF or MP4 of one machine or a grid of them."""

import contextlib
import itertools
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import click
import numpy as np
from tqdm import tqdm

import gbxcule
from gbx_common.atomic import check_outputs
from gbx_common.errors import GbxError
from gbx_harness import options
from gbx_harness.actions import (
    FRAMES,
    HOLD,
    ActionLog,
    is_array_file,
    load_action_log,
    random_buttons,
)
from gbx_harness.backends.targets import open_batch
from gbx_harness.bench.cases import resolve
from gbx_harness.bench.games import find_game
from gbx_harness.gif import Picture
from gbx_harness.options import EXISTING_FILE, POSITIVE
from gbx_harness.recording import FRAMES_PER_SECOND, PALETTES, Camera, Film
from gbx_harness.verify.request import rom_files

_NEW_FILE = click.Path(dir_okay=False, path_type=Path)
_RANDOM_FRAMES = 600


@click.command()
@click.argument("output", type=_NEW_FILE, default="recording.gif")
@click.option("--rom", metavar="FILE|NAME", help="The game, or the ROM for --task.")
@click.option("--task", metavar="FILE|NAME", help="Play a task's episodes. Default: demo.")
@options.intro_option
@options.bootrom_option
@options.model_option
@click.option("--snapshot", type=EXISTING_FILE, help="Start from this snapshot file.")
@click.option("--actions", type=EXISTING_FILE, help="An action log, in place of random play.")
@click.option("--indices", is_flag=True, help="The log holds a task's action numbers, not buttons.")
@click.option("--steps", type=click.IntRange(1, 100_000), help="Default: the log, or ten seconds.")
@options.seed_option
@click.option("--num-envs", type=click.IntRange(1, 4096), help="Default: the log's or snapshot's.")
@click.option("--machine", type=click.IntRange(0), multiple=True, help="Show just it. Repeatable.")
@click.option("--columns", type=POSITIVE, help="Of the grid. Default: a square.")
@click.option("--scale", type=POSITIVE, default=1, help="Pixels to each of the screen's.")
@click.option("--every", type=POSITIVE, default=Camera.every, help="Frames to a picture.")
@click.option("--fps", type=click.IntRange(1, 240), help="Pictures a second. Default: real time.")
@click.option("--palette", type=click.Choice(list(PALETTES)), default="grey", help="Of a DMG.")
@click.option("--save-actions", type=_NEW_FILE, help="Write the buttons as an action log.")
@click.option("--save-snapshot", type=_NEW_FILE, help="Write the machines as they end.")
@click.option("--target", type=click.Choice(options.TARGETS), help="Default: the fastest.")
@click.option("--device", metavar="cpu|cuda|cuda:N", default="auto")
def command(output: Path, **flags: Any) -> None:
    """Record play to OUTPUT, a .gif or an .mp4."""
    scene = _read_scene(flags)
    log, every = scene.log, flags["every"]
    machines = flags["machine"] or range(scene.num_envs)
    if max(machines) >= scene.num_envs:
        raise GbxError(f"There is no machine {max(machines)} of {scene.num_envs}. Count from 0.")
    camera = Camera(machines, flags["columns"], flags["scale"], every)
    length = 1 + len(log.buttons) * log.frames // every
    fps = flags["fps"] or FRAMES_PER_SECOND / every
    film = Film(output, camera.shape, length, fps, flags["palette"])
    _check_outputs(output, scene, flags)

    moves = log.moves(scene.num_envs)
    with _opened(scene, flags) as player:
        if flags["save_actions"]:  # first, so that a film that fails can be made again from it
            log.save(flags["save_actions"])
        pictures: Iterator[Iterator[Picture]]
        if isinstance(player, gbxcule.VecEnv):
            batch, pictures = player.batch, (camera.follow_task(player, move) for move in moves)
        else:
            batch, pictures = player, (camera.follow(player, move) for move in moves)
        taken = itertools.chain([camera.picture(batch)], itertools.chain.from_iterable(pictures))
        film.write(tqdm(taken, total=length, unit="picture", leave=False, disable=None))
        if flags["save_snapshot"]:
            batch.snapshot().save(flags["save_snapshot"])
    click.echo(f"Wrote {output}: {length} pictures of {camera.shape[1]} by {camera.shape[0]}.")


@dataclass(frozen=True)
class _Scene:
    task: gbxcule.Task | None
    snapshot: gbxcule.Snapshot | None
    num_envs: int
    log: ActionLog


def _read_scene(flags: dict[str, Any]) -> _Scene:
    has_task = flags["task"] or not flags["rom"]
    task = gbxcule.Task.load(flags["task"] or "demo") if has_task else None
    if task and (flags["intro"] or flags["bootrom"]):
        raise GbxError("A task has its own start. Give --intro and --bootrom only with --rom.")
    if flags["indices"] and not (task and flags["actions"]):
        raise GbxError("--indices says how to read a task's log. Give it --task and --actions.")
    snapshot = gbxcule.Snapshot.load(flags["snapshot"]) if flags["snapshot"] else None
    log = _logged_play(flags, task) if flags["actions"] else None
    held = [len(snapshot) if snapshot else 1, log.buttons.shape[1] if log else 1]
    num_envs = flags["num_envs"] or max(held)
    return _Scene(task, snapshot, num_envs, log or _random_play(flags, task, num_envs))


def _check_outputs(film: Path, scene: _Scene, flags: dict[str, Any]) -> None:
    log, log_file = scene.log, flags["save_actions"]
    outputs = {
        "The film": film,
        "--save-actions": log_file,
        "--save-snapshot": flags["save_snapshot"],
    }
    check_outputs(outputs, _inputs(scene.task, flags))
    is_timed_apart = scene.task is None and (log.frames, log.hold) != (FRAMES, HOLD)
    if log_file and is_array_file(log_file) and is_timed_apart:
        raise GbxError(
            f"{log_file} cannot say that a step has {log.frames} frames and a hold of {log.hold}. "
            "End its name in .json."
        )


def _inputs(task: gbxcule.Task | None, flags: dict[str, Any]) -> Iterator[Path]:
    named = (flags[name] for name in ("intro", "bootrom", "snapshot", "actions"))
    yield from map(Path, filter(None, named))
    if flags["rom"]:
        yield from rom_files(Path(flags["rom"]))
    if task:
        yield gbxcule.Task.find(flags["task"] or "demo")
        settings, start = task.settings, task.settings.start
        own = settings.bootrom, settings.symbols, start.battery, *start.states
        located = task.rom, *(task.locate(file) for file in own if isinstance(file, str))
        yield from (file for file in located if isinstance(file, Path))


def _random_play(flags: dict[str, Any], task: gbxcule.Task | None, num_envs: int) -> ActionLog:
    frames, hold = (task.settings.frames, task.settings.hold) if task else (FRAMES, HOLD)
    steps = flags["steps"] or max(1, _RANDOM_FRAMES // frames)
    if task is None:
        return ActionLog(random_buttons(flags["seed"], steps, num_envs), frames, hold)
    table = np.array(_logged_as(task), np.uint8)
    draws = random_buttons(flags["seed"], steps, num_envs, generator="chords")
    return ActionLog(table[draws.astype(np.intp) * len(table) >> 8], frames, hold)


def _logged_as(task: gbxcule.Task) -> list[int]:
    """Each action's buttons, or its number where those do not say it all."""
    buttons = task.settings.first_buttons
    return list(range(len(buttons))) if task.program.knows_actions else buttons


def _logged_play(flags: dict[str, Any], task: gbxcule.Task | None) -> ActionLog:
    path = flags["actions"]
    log = load_action_log(path)
    if (flags["steps"] or 0) > len(log.buttons):
        raise GbxError(f"{path} has only {len(log.buttons)} steps. Lower --steps.")
    buttons = log.buttons[: flags["steps"]]
    if task is None:
        return ActionLog(buttons, log.frames, log.hold)
    table, frames, hold = _logged_as(task), task.settings.frames, task.settings.hold
    if (log.frames, log.hold) not in ((frames, hold), (FRAMES, HOLD)):
        raise GbxError(
            f"{path} has {log.frames} frames a step and a hold of {log.hold}, and the task has "
            f"{frames} and {hold}. Use the task that made the log."
        )
    if task.program.knows_actions and not flags["indices"]:
        raise GbxError("This task goes by its actions' numbers. Log those, and pass --indices.")
    if flags["indices"]:
        if buttons.max() >= len(table):
            raise GbxError(
                f"{path} holds action {buttons.max()}, and the task's last is {len(table) - 1}. "
                "Leave --indices out if it holds button masks."
            )
        buttons = np.array(table, np.uint8)[buttons]
    return ActionLog(buttons, frames, hold)


@contextlib.contextmanager
def _opened(scene: _Scene, flags: dict[str, Any]) -> Iterator[gbxcule.Batch | gbxcule.VecEnv]:
    target = resolve(flags["target"] or "auto", flags["device"])
    place: dict[str, Any] = {"target": target.name, "device": target.device}
    model = flags["model"] or (scene.snapshot.model if scene.snapshot else None)
    game = (
        find_game(flags["rom"], flags["intro"], flags["bootrom"], model) if flags["rom"] else None
    )
    if scene.task is None:
        assert game
        with open_batch(game, scene.num_envs, **place) as batch:
            if scene.snapshot:
                batch.restore(scene.snapshot, attached=False)
            yield batch
        return
    # A log holds button masks, so let each mask be the action of that number.
    task = scene.task
    if not task.program.knows_actions:
        task = task.replace(actions=list(range(256)))
    rom, seed = game.rom if game else None, flags["seed"]
    place |= {"model": model, "render": True, "copy": False}
    with gbxcule.VecEnv(task, scene.num_envs, rom, seed=seed, **place) as env:
        if scene.snapshot:
            env.batch.restore(scene.snapshot)
        yield env
