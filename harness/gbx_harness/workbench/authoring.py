"""What the page's buttons write into a task."""

import json
import re
from typing import Literal

from gbx_common.errors import GbxError
from gbx_harness.workbench.drafting import data_of, with_entry, with_key
from gbxcule import Task

Role = Literal["variable", "reward", "ending"]


def with_variable(text: str, name: str, definition: str, role: Role, ends_at: int) -> str:
    """A variable that the task already has under any name is used again."""
    if not re.fullmatch(r"[A-Za-z_]\w*", name, re.ASCII):
        raise GbxError("A name is letters, digits and _, with no digit first. Choose another.")
    variables, wanted = data_of(text).get("variables") or {}, data_of(f"v: {definition}")["v"]
    if same := [each for each in variables if variables[each] == wanted]:
        name = same[0]
    elif name in variables:
        raise GbxError(f"The task has another variable named {name}. Choose another name.")
    else:
        text = with_entry(text, "variables", name, definition)
    if role == "reward":
        return _with_term(text, name, _gains(name))
    return _with_ending(text, f"{name} == {ends_at}") if role == "ending" else text


def scores_of(task: Task) -> list[str]:
    """The variables that are rewarded as the page's button does it."""
    terms = str([task.settings.reward, task.settings.rewards])
    return [name for name in task.settings.variables if _gains(name) in terms]


def _gains(name: str) -> str:
    """A score goes back to 0 when the game restarts, which is no loss."""
    return f"max(delta({name}), 0)"


def _with_term(text: str, name: str, term: str) -> str:
    data = data_of(text)
    if name in (data.get("rewards") or {}):
        raise GbxError(f"The reward already has a term named {name}. Edit it in the Task view.")
    if data.get("rewards"):
        return with_entry(text, "rewards", name, term)
    old = data.get("reward")
    kept = f"\n  base: {json.dumps(old)}" if old else ""
    return with_key(text, "rewards", f"{kept}\n  {name}: {term}", instead_of="reward")


def _with_ending(text: str, condition: str) -> str:
    old = data_of(text).get("terminated")
    if not old or old == condition:
        return with_key(text, "terminated", condition)
    if "#" in str(old):
        raise GbxError(f"`terminated` holds a comment, so add `or {condition}` to it by hand.")
    old = f"({old})" if re.search(r"\bif\b", str(old)) else old
    return with_key(text, "terminated", f"{' '.join(str(old).split())} or {condition}")
