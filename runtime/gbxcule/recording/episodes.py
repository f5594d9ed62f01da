"""A recording as users hold it."""

import os
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from functools import cached_property
from itertools import chain
from pathlib import Path
from typing import Any, overload

from gbx_common.errors import GbxError
from gbx_common.reading import FilePath, Source
from gbxcule.arrays import HostArray, map_arrays, to_numpy
from gbxcule.builds import Build
from gbxcule.files.cartridge import load_cartridge
from gbxcule.playing.vec_env import TaskSource, VecEnv, as_task, refuse_keywords
from gbxcule.recording import file, video
from gbxcule.recording.file import Ending, Take
from gbxcule.recording.origin import Origin, listed
from gbxcule.recording.playback import Lanes, Playback, Transitions, as_given, departure, shared_out
from gbxcule.recording.visits import Visits, count_visits
from gbxcule.scalars import LARGEST, integer
from gbxcule.task import Task

_MACHINES = 256
_ENDINGS = tuple(map(int, Ending))
_NOT_SETTINGS = "num_envs", "autoreset", "seed", "first_index", "model", "patch", "copy"


class Stage:
    """One of a recording's tasks, with what the user has given to replay it."""

    def __init__(self, origin: Origin, roms: list[Source], own: Task | None, settings: Any) -> None:
        self.origin, self.roms, self._own = origin, roms, own
        self._settings = {key: value for key, value in settings.items() if key != "bootrom"}
        self._bootrom = settings.get("bootrom")
        self._idle: list[tuple[object, VecEnv]] = []  # to replay the next episode with no delay

    @cached_property
    def task(self) -> Task:
        try:
            return self.origin.task(self.roms, self._bootrom, self._own)
        except (ValueError, TypeError) as error:
            raise GbxError(f"The recording's task is damaged: {error}. Copy it again.") from None

    @contextmanager
    def playback(self, lanes: Lanes, changes: dict[str, Any], **more: Any) -> Iterator[Playback]:
        if "target" in self._settings:  # which may not be one for the host
            more.pop("device", None)
        key = len(lanes), changes, more
        was, env = self._idle.pop() if self._idle else (None, None)
        if env is None or was != key:
            task = self.task.replace(**changes) if changes else self.task
            env = VecEnv(task, len(lanes), autoreset="disabled", **more | self._settings)
        try:
            yield Playback(env, lanes, changes.keys() <= {"observation", "observations"})
        finally:
            if len(lanes) == 1:
                self._idle.append((key, env))
            else:
                env.close()


class Episode:
    """One of a `Recording`'s. Any `changes` are keys of its task, as `Task.replace` takes them.

    Attributes:
        machine: The index of the machine that played it.
        episode_return: What `info` had at its last step.
        terminated: As its last step had it.
        truncated: The same. An unfinished episode has neither.
        crashed: It ended on an illegal opcode.
    """

    def __init__(self, stage: Stage, index: int, take: Take) -> None:
        self.stage, self.index, self.take = stage, index, take
        self.machine, self.episode_return = take.machine, take.episode_return
        self.terminated, self.truncated, self.crashed = (take.ending & x != 0 for x in _ENDINGS)

    def __len__(self) -> int:
        return len(self.take.actions)

    def __repr__(self) -> str:
        return f"<Episode of machine {self.machine}: {len(self)} steps, {self.episode_return:g}>"

    @property
    def task(self) -> Task:
        """What it played, with its ROM."""
        return self.stage.task

    @property
    def actions(self) -> HostArray:
        """As they were given, before any stuck: a number, or a row of 0 and 1, for each step."""
        rows = self.stage.origin.settings.get("multi_binary")
        return as_given(file.as_numbers(self.take.actions), len(rows["buttons"]) if rows else 0)

    def transitions(self, **changes: Any) -> Iterator[Transitions]:
        """Each step's, on the host and with no axis of machines."""
        with self.stage.playback([[(self.index, self.take)]], changes, device="cpu") as playback:
            for step, rows in enumerate(playback.transitions(), 1):
                row = Transitions(*map_arrays(lambda array: to_numpy(array, False)[0], rows))
                if (row.terminated or row.truncated) and step < len(self):
                    raise departure(self.index)
                yield row

    def replay(self, **changes: Any) -> Iterator[tuple[Any, Any, Any, Any, Any]]:
        """Each step's observation, the action chosen on it, reward, terminated and truncated."""
        for each in self.transitions(**changes):
            yield each.observation, each.action, each.reward, each.terminated, each.truncated

    def frames(self) -> Iterator[HostArray]:
        """`uint8 [144, 160, 3]`: the screen at the start, and after every frame."""
        return (screens[0] for screens in film([[self]]))

    def save_video(self, path: FilePath, scale: int = 1) -> None:
        """Every frame at the console's rate, as an `.mp4` or a `.gif`."""
        Recording([self]).save_video(path, scale=scale)


class Recording(Sequence[Episode]):
    """Episodes in the order of their ends, and then of their machines.

    A slice is a recording too, and so is `Recording(episodes)` of any that you pick.

    Attributes:
        is_whole: False if its recorder is still writing or was killed, or the file is cut off.
    """

    def __init__(self, episodes: Iterable[Episode], is_whole: bool = True) -> None:
        self._episodes, self.is_whole = list(episodes), is_whole

    @classmethod
    def load(
        cls,
        path: Source,
        rom: Source | Sequence[Source] | None = None,
        task: TaskSource | Sequence[TaskSource] | None = None,
        **settings: Any,
    ) -> "Recording":
        """Read a file that a `Recorder` wrote, or its bytes. That runs no code from it.

        Args:
            path: The file.
            rom: One or a list, unless they are the demo's or have been imported.
            task: Takes the place of the stored one, as one with kernels has to. Or a list of them.
            settings: For the `VecEnv` that replays, such as `device`, `build` and `bootrom`.
        """
        refuse_keywords(settings, dict.fromkeys(_NOT_SETTINGS, "The recording decides it"))
        origins, takes, is_whole = file.read(path)
        roms, tasks = listed(rom), [*map(as_task, listed(task))]
        for each in roms:
            if not any(origin.rom_among([each]) for origin in origins):
                given = load_cartridge(each, Build.open().layout)
                raise GbxError(
                    f"The recording is of the ROM with SHA-256 {origins[0].rom}, and this one "
                    f"({given.title!r}) has {given.sha256}. Use that ROM."
                )
        named: dict[Any, Task] = {each.name: each for each in tasks}
        owns: Any = [named.get(x.settings.get("name")) for x in origins]
        owns = tasks if len(tasks) == len(origins) else owns
        stages = [Stage(x, roms, own, settings) for x, own in zip(origins, owns, strict=True)]
        return cls((Episode(stages[x.task], at, x) for at, x in enumerate(takes)), is_whole)

    def __len__(self) -> int:
        return len(self._episodes)

    @overload
    def __getitem__(self, key: int) -> Episode: ...
    @overload
    def __getitem__(self, key: slice) -> "Recording": ...
    def __getitem__(self, key: int | slice) -> "Episode | Recording":
        return Recording(self._episodes[key]) if isinstance(key, slice) else self._episodes[key]

    def best(self, count: int = 1) -> "Recording":
        """So many with the highest returns, the highest first."""
        ranked = sorted(self, key=lambda episode: -episode.episode_return)
        return Recording(ranked[: integer(count, "count", 1, LARGEST)])

    def transitions(self, num_envs: int = _MACHINES, **changes: Any) -> Iterator[Transitions]:
        """Every step once, in batches of `num_envs` rows that shrink as episodes run out."""
        for playback in self._playbacks(num_envs, changes):
            yield from playback.transitions()

    def visits(self, table: str | None = None, **changes: Any) -> Visits:
        """The cells that a novelty table has visited, over all episodes."""
        return count_visits(self._playbacks(_MACHINES, {"observation": "none"} | changes), table)

    def save_video(self, path: FilePath, columns: int | None = None, scale: int = 1) -> None:
        """All side by side, with every frame at the console's rate, as an `.mp4` or a `.gif`."""
        grid = video.Grid(len(self), columns, scale)
        video.write(path, map(grid.picture, film([[episode] for episode in self])))

    def to_minari(self, dataset_id: str, changes: Any = None, **metadata: Any) -> Any:
        """Make a local Minari dataset, with `metadata` such as `author`, and return it."""
        from gbxcule.recording.datasets import create_dataset

        stage, changes = only_stage(self), changes or {}
        roms = [str(Path(x).absolute()) for x in stage.roms if isinstance(x, str | os.PathLike)]
        recipe = {"origin": stage.origin.model_dump(), "changes": changes, "rom": roms}
        plays = (episode.transitions(**changes) for episode in self)
        return create_dataset(dataset_id, stage.task.replace(**changes), recipe, plays, metadata)

    def _playbacks(self, num_envs: int, changes: dict[str, Any]) -> Iterator[Playback]:
        num_envs = integer(num_envs, "num_envs", 1, LARGEST)
        for stage in dict.fromkeys(episode.stage for episode in self):
            takes = [(at, x.take) for at, x in enumerate(self) if x.stage is stage]
            with stage.playback(shared_out(takes, min(num_envs, len(takes))), changes) as playback:
                yield playback


def only_stage(episodes: Iterable[Episode]) -> Stage:
    stages = {episode.stage for episode in episodes}
    if len(stages) != 1:
        raise GbxError(f"This takes episodes of one task, not of {len(stages)}. Pick some.")
    return stages.pop()


@contextmanager
def filming(lanes: Sequence[Sequence[Episode]]) -> Iterator[Playback]:
    """A machine for each lane, which plays its episodes in turn."""
    takes = [[(episode.index, episode.take) for episode in lane] for lane in lanes]
    with only_stage(chain(*lanes)).playback(takes, {}, device="cpu", render=True) as playback:
        yield playback


def film(lanes: Sequence[Sequence[Episode]], every: int = 1) -> Iterator[HostArray]:
    """`uint8 [lanes, 144, 160, 3]` at the start, and after one frame in `every`."""
    with filming(lanes) as playback:
        yield from chain.from_iterable(playback.films(every))
