"""An environment's specs, in Gymnasium's terms."""

from typing import Any

from gymnasium import Space, spaces

from gbxcule.playing.vec_env import VecEnv
from gbxcule.task.specs import Spec

FRAMES_PER_SECOND = 4_194_304 / 70_224


def space_of(spec: Spec | dict[str, Spec] | None) -> Space[Any]:
    if isinstance(spec, dict):
        return spaces.Dict([(name, space_of(each)) for name, each in spec.items()])
    if spec is None:  # Gymnasium has no way to observe nothing, so this is always 0.
        return spaces.Discrete(1)
    return spaces.Box(spec.low, spec.high, spec.shape, spec.dtype.type)


def action_space_of(env: VecEnv) -> Space[Any]:
    shape = env.action_spec.shape
    return spaces.MultiBinary(shape[0]) if shape else spaces.Discrete(env.num_actions)


def metadata_of(env: VecEnv) -> dict[str, Any]:
    fps = FRAMES_PER_SECOND / env.members[0].task.settings.frames
    return {"render_modes": ["rgb_array"], "render_fps": fps}
