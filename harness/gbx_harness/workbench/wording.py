"""What the page is told: the outcome of an edit, read off the task, and errors in its own terms."""

import logging
from typing import Any

from pydantic import ValidationError

from gbx_common.errors import ArgumentError, GbxError
from gbxcule import Task

MODELS = {"dmg": "grey", "cgb": "colour"}
_LIMITS = {"greater_than_equal": "must be at least {ge}", "less_than_equal": "is too large"}


class Refusal(GbxError):
    """With more for the page to show: the `line` at fault, `theirs`, or an `offer`.

    That is a button's `label`, with a `model` to switch to or `more` arguments for another try.
    """

    def __init__(self, cause: str, **details: Any) -> None:
        super().__init__(cause)
        self.details = details


def explained(error: Exception) -> dict[str, Any]:
    if isinstance(error, Refusal):
        return {"error": str(error)} | error.details
    if isinstance(error, ArgumentError):
        model = error.model
        offer = model and {"label": f"Switch to {MODELS[model]}", "model": model}
        return {"error": error.cause, "offer": offer}
    if isinstance(error, ValidationError):
        fault = error.errors()[0]
        cause = _LIMITS.get(
            fault["type"], "must be a whole number" if "int" in fault["type"] else ""
        )
        cause = cause.format_map(fault.get("ctx", {})) or f"is wrong: {fault['msg'].lower()}"
        return {"error": f"The {str(fault['loc'][0]).replace('_', ' ')} {cause}."}
    if isinstance(error, GbxError | OSError):
        return {"error": str(error)}
    logging.getLogger(__name__).exception("The workbench met a fault of its own")
    return {"error": f"The workbench met a fault, and its terminal has the rest: {error!r}"}


def difference(before: Task, after: Task) -> str:
    """In the keys that the page's buttons write."""
    old, new = before.settings, after.settings
    said = [f"Added the variable {name}." for name in new.variables if name not in old.variables]
    terms = {*(new.rewards or {}).values()} - {*(old.rewards or {}).values(), old.reward}
    said += [f"The reward now includes {term}." for term in sorted(terms)]
    if new.terminated != old.terminated:
        said += [f"An episode now ends when {new.terminated}."]
    if new.start != old.start:
        said += [start_in_words(after)]
    if old.start.noops_at is not None and new.start.noops_at is None:
        said += [f"It has no frame {old.start.noops_at:,}, so its idle frames now come last."]
    return " ".join(said)


def start_in_words(task: Task) -> str:
    start = task.settings.start
    if start.states:
        return f"Episodes start from the machine in {start.states[0]!s}."
    return f"Episodes start {counted(start.frames, 'frame')} after power-on."


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'s' * (count != 1)}"
