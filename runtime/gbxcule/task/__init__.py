"""Tasks: what a game's actions, rewards and observations are, written as data."""

from gbxcule.task.task import Task

__all__ = ["Task"]
