"""Thousands of Game Boys, stepped at once."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from gbx_common.errors import GbxError
from gbxcule.arrays import to_numpy
from gbxcule.batch import Batch
from gbxcule.buttons import Button
from gbxcule.hooks import Hook
from gbxcule.options import Options
from gbxcule.snapshot import Snapshot

if TYPE_CHECKING:
    from gbxcule.task import Task
    from gbxcule.vec_env import VecEnv

__all__ = [
    "Batch",
    "Button",
    "GbxError",
    "Hook",
    "Options",
    "Snapshot",
    "Task",
    "VecEnv",
    "to_numpy",
]

# These need pydantic and a YAML parser, which a Batch does not.
_ON_DEMAND = {"Task": "gbxcule.task", "VecEnv": "gbxcule.vec_env"}


def __getattr__(name: str) -> Any:
    if name not in _ON_DEMAND:
        raise AttributeError(f"module 'gbxcule' has no attribute {name!r}")
    return getattr(import_module(_ON_DEMAND[name]), name)
