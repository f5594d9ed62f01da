"""Thousands of Game Boys, stepped at once."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from gbx_common.errors import GbxError
from gbxcule.arrays import to_numpy
from gbxcule.batch import Batch
from gbxcule.buttons import Button
from gbxcule.files.battery import SaveWarning
from gbxcule.files.cartridge import RomWarning
from gbxcule.games.catalogue import builtin_tasks
from gbxcule.hooks import Hook
from gbxcule.options import Options
from gbxcule.snapshot import Snapshot

if TYPE_CHECKING:
    from gbxcule.finding import RamSearch, suggest_variables
    from gbxcule.playing.async_env import AsyncVecEnv
    from gbxcule.playing.vec_env import VecEnv
    from gbxcule.recording import Recorder, Recording
    from gbxcule.task import Task
    from gbxcule.watching import watch

__version__ = "0.2.0.dev0"
__all__ = [
    "AsyncVecEnv",
    "Batch",
    "Button",
    "GbxError",
    "Hook",
    "Options",
    "RamSearch",
    "Recorder",
    "Recording",
    "RomWarning",
    "SaveWarning",
    "Snapshot",
    "Task",
    "VecEnv",
    "builtin_tasks",
    "suggest_variables",
    "to_numpy",
    "watch",
]

# These need pydantic and a YAML parser, which a Batch does not.
_ON_DEMAND = {
    "AsyncVecEnv": "gbxcule.playing.async_env",
    "RamSearch": "gbxcule.finding",
    "Recorder": "gbxcule.recording",
    "Recording": "gbxcule.recording",
    "suggest_variables": "gbxcule.finding",
    "watch": "gbxcule.watching",
    "Task": "gbxcule.task",
    "VecEnv": "gbxcule.playing.vec_env",
}


def __getattr__(name: str) -> Any:
    if name not in _ON_DEMAND:
        raise AttributeError(f"module 'gbxcule' has no attribute {name!r}")
    return getattr(import_module(_ON_DEMAND[name]), name)
