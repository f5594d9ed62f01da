"""The root of every error that a user can cause."""


class GbxError(Exception):
    """Bad input or a missing prerequisite. The message names the cause and the remedy."""

    __module__ = "gbxcule"
