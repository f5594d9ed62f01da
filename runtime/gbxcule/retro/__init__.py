"""Converts a stable-retro integration of a Game Boy game to a task. It needs no stable-retro."""

from gbxcule.retro.conversion import Conversion, convert

__all__ = ["Conversion", "convert"]
