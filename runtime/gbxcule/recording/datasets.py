"""Episodes as a Minari dataset, which holds what its environment is made from."""

import json
from collections.abc import Iterable
from typing import Any

import numpy as np

from gbx_common.errors import GbxError
from gbxcule.recording.origin import Origin, listed
from gbxcule.recording.playback import Transitions
from gbxcule.task import Task

try:
    import minari
    from gymnasium.envs.registration import EnvSpec
    from minari.data_collector import EpisodeBuffer
except ImportError:
    raise GbxError("A dataset needs Minari: pip install 'gbxcule[minari]'") from None

from gbxcule.gym import Env


def create_dataset(
    name: str, task: Task, recipe: Any, plays: Iterable[Iterable[Transitions]], metadata: Any
) -> Any:
    """It appears whole or not at all. `recipe` has the arguments of `rebuild`."""
    if name in minari.list_local_datasets():
        raise GbxError(f"Minari has a dataset {name!r} already. Choose another id.")
    try:
        recipe = json.loads(json.dumps(recipe))
    except TypeError:
        raise GbxError("A dataset's changes are plain data. Put kernels in the task.") from None
    with Env(task) as env:
        env.spec = EnvSpec("gbxcule/Recorded-v0", f"{__name__}:rebuild", kwargs=recipe)
        try:
            buffers: Any = map(_buffer, plays)
            metadata = {"eval_env": env} | metadata
            return minari.create_dataset_from_buffers(
                name, buffers, env, jpeg_encoding=False, **metadata
            )
        except BaseException:
            if name in minari.list_local_datasets():
                minari.delete_dataset(name)
            raise


def rebuild(origin: Any, changes: Any, rom: Any, **settings: Any) -> Env:
    """Datasets name this. `recover_environment` may pass a `rom`, a `task` and a `bootrom`."""
    given = settings.pop("bootrom", None), settings.pop("task", None)
    task = Origin(**origin).task(listed(rom), *given)
    return Env(task.replace(**changes), **settings)


def _buffer(play: Iterable[Transitions]) -> Any:
    seen, actions, rewards, after, terminated, truncated, _ = map(list, zip(*play, strict=True))
    truncated[-1] |= not terminated[-1]  # Minari has no unfinished episodes
    seen.append(after[-1])
    observations = (
        {name: np.stack([each[name] for each in seen]) for name in seen[0]}
        if isinstance(seen[0], dict)
        else np.stack([np.int64(0) if each is None else each for each in seen])
    )
    columns = {"rewards": rewards, "terminations": terminated, "truncations": truncated}
    return EpisodeBuffer(observations=observations, actions=np.stack(actions), **columns)
