"""The root of every error that a user can cause."""


class GbxError(Exception):
    """Bad input or a missing prerequisite. The message names the cause and the remedy."""

    __module__ = "gbxcule"


class NoRoom(GbxError):
    """What was asked for does not fit in the device's memory."""


class Killed(GbxError):
    """A process of ours was ended from outside, so another try may do better."""
