"""What the page's buttons write into a task."""

import json
import re
from typing import Literal

from gbx_common.errors import GbxError
from gbx_harness.workbench.draft import Draft
from gbx_harness.workbench.drafting import data_of, with_entry, with_key
from gbxcule import Task

Role = Literal["variable", "reward", "ending"]
_PROBE = "a_variable_to_compare"


def with_variable(draft: Draft, name: str, definition: str, role: Role, ending: str) -> str:
    """`ending` is such as `== 2`. Variables are alike if they read alike, however written."""
    if not re.fullmatch(r"[A-Za-z_]\w*", name, re.ASCII):
        raise GbxError("A name is letters, digits and _, with no digit first. Choose another.")
    text = draft.text
    if name not in (data_of(text).get("variables") or {}):
        text = with_entry(text, "variables", name, definition)
    with draft.blaming(probed := with_entry(text, "variables", _PROBE, definition)):
        task = Task.parse(probed, draft.path)
    defined = task.program.definitions()
    alike = [each for each in task.settings.variables if defined[each] == defined[_PROBE]]
    if name not in alike:
        raise GbxError(f"The task has another variable named {name}. Choose another name.")
    if role == "reward":
        if paid := task.program.rewarded.intersection(alike):
            raise GbxError(f"The reward already uses this place, as {min(paid)}.")
        # A score goes back to 0 when the game restarts, which is no loss.
        return _with_term(text, name, f"max(delta({name}), 0)")
    return _with_ending(text, f"{name} {ending}", alike) if role == "ending" else text


def _with_term(text: str, name: str, term: str) -> str:
    data = data_of(text)
    if name in (data.get("rewards") or {}):
        raise GbxError(f"The reward already has a term named {name}. Edit it in the Task view.")
    if data.get("rewards"):
        return with_entry(text, "rewards", name, term)
    old = data.get("reward")
    kept = f"\n  base: {json.dumps(old)}" if old else ""
    return with_key(text, "rewards", f"{kept}\n  {name}: {term}", instead_of="reward")


def _with_ending(text: str, condition: str, alike: list[str]) -> str:
    """It takes the place of any plain test of the same variable."""
    old = str(data_of(text).get("terminated") or "")
    if "#" in old:
        raise GbxError(f"`terminated` holds a comment, so add `or {condition}` to it by hand.")
    old = " ".join((f"({old})" if re.search(r"\bif\b", old) else old).split())
    terms = [""]
    for piece in old.split(" or "):
        if terms[-1].count("(") > terms[-1].count(")"):
            piece = f"{terms.pop()} or {piece}"
        terms.append(piece)
    same = re.compile(rf"(?:{'|'.join(alike)})(?: ?[=!]= ?[-$%\w]+)?")
    terms = [condition if same.fullmatch(each) else each for each in terms if each]
    return with_key(text, "terminated", " or ".join(dict.fromkeys([*terms, condition])))
