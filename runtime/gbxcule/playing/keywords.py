"""Says where a keyword belongs, when an environment is given one that it does not take."""

import dataclasses
import inspect
from collections.abc import Callable, Iterable, Mapping

from gbx_common.documents import suggestion
from gbx_common.errors import GbxError
from gbxcule.batch import Batch
from gbxcule.options import Options
from gbxcule.task.schema import Settings

_GYMNASIUM = {
    "max_episode_steps": "Set the task's `max_steps`",
    "autoreset_mode": "Use `autoreset`, or gbxcule.gym.VectorEnv",
    "render_mode": "Use render=True, or gbxcule.gym",
}


def check_batch_keywords(given: Iterable[str], owner: Callable[..., object]) -> None:
    """`owner` passes these on to `Batch`."""
    taken = inspect.signature(Batch).parameters
    for name in given:
        if name in taken and name != "symbols":  # which are the task's
            continue
        if name in Settings.model_fields:
            advice = f"It is a key of the task: pass Task.load(...).replace({name}=...)."
        elif name in {field.name for field in dataclasses.fields(Options)}:
            advice = f"Pass options=gbxcule.Options({name}=...)."
        elif name in _GYMNASIUM:
            advice = f"{_GYMNASIUM[name]}."
        else:
            own = inspect.signature(owner).parameters.values()
            advice = suggestion(name, [*(x.name for x in own if x.kind != x.VAR_KEYWORD), *taken])
        raise GbxError(f"An environment takes no keyword {name!r:.60}. {advice}")


def refuse_keywords(given: Iterable[str], remedies: Mapping[str, str]) -> None:
    """For those that a caller of `VecEnv` sets itself."""
    for name in given:
        if name in remedies:
            raise GbxError(f"The keyword {name!r} cannot be set here. {remedies[name]}.")
