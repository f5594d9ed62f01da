"""An integration's files as a task's settings, with a list of what is lost on the way."""

import hashlib
import math
import re
from dataclasses import dataclass, field
from itertools import product
from pathlib import Path
from typing import Any

import yaml

from gbx_common.documents import read_document, suggestion
from gbx_common.errors import GbxError
from gbx_common.reading import MIB, FilePath, read_bytes, read_text
from gbxcule.retro import schema
from gbxcule.retro.variables import Unconvertible, task_variable
from gbxcule.task import Task

_USUAL_ACTIONS = [
    [[], ["UP"], ["DOWN"]],
    [[], ["LEFT"], ["RIGHT"]],
    [[*a, *b, *select] for a, b, select in product([[], ["A"]], [[], ["B"]], [[], ["SELECT"]])],
]
_MOST_ACTIONS = 256
ACTION_KINDS = ("discrete", "filtered", "all")  # of stable-retro's `Actions`
# Either of two keys makes up for what is lacking.
_ALTERNATIVES = {"rewards": "reward", "actions": "multi_binary"}


@dataclass(frozen=True)
class Conversion:
    """`settings` are a task file's keys. Each of `left_out` names a difference from the source.

    With no value of the user's for the keys in `lacking`, the task would play another game.
    """

    settings: dict[str, Any]
    left_out: list[str]
    lacking: dict[str, str] = field(default_factory=dict)

    def task(self, **changes: Any) -> Task:
        """The task, with `changes` to its keys. They must make up for what is `lacking`."""
        for key, what in self.lacking.items():
            if key not in changes and _ALTERNATIVES.get(key) not in changes:
                raise GbxError(f"The conversion lacks {what}. Write your own: task({key}=...).")
        return Task(**self.settings).replace(**changes)

    def to_yaml(self) -> str:
        """What is lacking stands there as a word, which keeps the file from loading."""
        settings = dict(self.settings)
        for key, what in self.lacking.items():
            word = "_".join(["WRITE", *re.findall(r"\w+", what, re.ASCII)])
            settings[key] = settings.get(key, {}) | {"lacking": word} if key == "rewards" else word
        notes = "".join(f"# Not converted: {line}\n" for line in self.left_out)
        return notes + yaml.safe_dump(settings, sort_keys=False, width=100)


def convert(
    data: FilePath,
    scenario: FilePath | None = None,
    rom: FilePath | None = None,
    actions: str = "discrete",
) -> Conversion:
    """`data` is an integration's folder or its data.json. `scenario` replaces the one beside it."""
    if actions not in ACTION_KINDS:
        raise GbxError(f"Unknown actions {actions!r:.60}. {suggestion(actions, ACTION_KINDS)}")
    file = Path(data, "data.json") if Path(data).is_dir() else Path(data)
    folder = file.absolute().parent
    variables = read_document(file).validate(schema.Data)
    converter = _Converter()
    if scenario is None and not (folder / "scenario.json").exists():
        converter.left_out.append("the reward and the ending, as there is no scenario.json")
        rules = schema.Scenario()
    else:
        rules = read_document(scenario or folder / "scenario.json").validate(schema.Scenario)

    settings = {
        "name": folder.name[:200] or None,
        **({} if rom is None else _rom_settings(Path(rom), folder / "rom.sha")),
        "model": "auto",  # its emulator goes by the cartridge's header too
        **converter.actions(rules.actions or _USUAL_ACTIONS, actions),
        "frames": 1,
        "hold": 1,
        "variables": converter.variables(variables),
        "rewards": converter.rewards(rules),
        "terminated": converter.ending(rules.done),
    }
    left_out = converter.left_out
    left_out += [f"the crop {rules.crop} of the picture"] if any(rules.crop) else []
    left_out += [f"the script {name!r}, as a task runs no code" for name in rules.scripts]
    for each in (variables, rules):
        left_out += [f"the unknown key {key!r}" for key in schema.unknown_keys(each)]
    converter.note_states(folder)
    settings = {key: value for key, value in settings.items() if value}
    Task(**settings)  # which checks them
    return Conversion(settings, left_out, converter.lacking)


def _rom_settings(rom: Path, hashes: Path) -> dict[str, str]:
    content = read_bytes(rom, "ROM", 8 * MIB)
    if hashes.exists() and hashlib.sha1(content).hexdigest() not in read_text(hashes).lower():
        raise GbxError(
            f"{rom} does not have the SHA-1 in {hashes}, so its variables may be elsewhere. "
            "Use that ROM, or convert with none and name yours in the task."
        )
    return {"rom": str(rom.absolute()), "sha256": hashlib.sha256(content).hexdigest()}


class _Converter:
    def __init__(self) -> None:
        self.left_out: list[str] = []
        self.lacking: dict[str, str] = {}
        self._names: dict[str, str] = {}  # the task's, by stable-retro's

    def _lack(self, key: str, what: str) -> None:
        self.left_out.append(what)
        self.lacking.setdefault(key, what)

    def actions(self, groups: list[list[list[Any]]], kind: str) -> dict[str, Any]:
        """With the numbers, or the places in a row, that they have in stable-retro."""

        def bits(buttons: list[str]) -> int:
            return sum(1 << schema.BUTTONS.index(each) for each in set(buttons))

        by_buttons: dict[int, set[int]] = {}
        for group in groups:
            by_buttons.setdefault(bits([x for each in group for x in each]), set(map(bits, group)))
        choices = [sorted(by_buttons[buttons]) for buttons in sorted(by_buttons, reverse=True)]
        if kind != "discrete":
            first, *others = map(str.lower, schema.BUTTONS)
            rows: dict[str, Any] = {"buttons": [first, "none", *others]}  # a place for no button
            if kind == "filtered":
                rows["groups"] = [[_chord((each,)) for each in group] for group in choices]
            return {"multi_binary": rows}
        if (count := math.prod(map(len, choices))) > _MOST_ACTIONS:
            self._lack("actions", f"the {count:,} actions, as a task has at most {_MOST_ACTIONS}")
            return {}
        return {"actions": [_chord(each) for each in product(*choices)]}

    def note_states(self, folder: Path) -> None:
        """From power-on, the actions may not even get past the title screen."""
        file, first = folder / "metadata.json", None
        if file.exists():
            metadata = read_document(file).validate(schema.Metadata)
            first = next(iter(metadata.default_player_state), metadata.default_state)
        if first:
            self._lack("start", f"the start state {first!r}, which is another emulator's")
        others = sorted(x.name for x in folder.glob("*.state") if first not in (x.stem, x.name))
        self.left_out += [f"the state {name!r}, which is another emulator's" for name in others]

    def variables(self, data: schema.Data) -> dict[str, Any]:
        converted: dict[str, Any] = {}
        for name, variable in data.info.items():
            try:
                settings = task_variable(variable)
            except Unconvertible as reason:
                self.left_out.append(f"the variable {name!r}: {reason}")
                continue
            self._names[name] = own = _free_name(name, {*converted, *data.info} - {name})
            converted[own] = settings
            if own != name:
                self.left_out.append(f"the name {name!r}, which is {own!r} here")
        return converted

    def rewards(self, rules: schema.Scenario) -> dict[str, str]:
        if len(rules.rewards) > 1:
            self.left_out.append("the rewards of the players after the first")
        # The first player's are added to `reward`, whose variables they do not replace.
        terms: dict[str, schema.Term] = {}
        time, script = None, None
        for part in [rules.reward, *rules.rewards[:1]]:
            terms, time, script = part.variables | terms, part.time or time, part.script or script
        if script:
            self._lack("rewards", f"the reward, which the script {script!r} computes")
            return {}
        rewards = {}
        for name, term in terms.items():
            if measured := self._measured(name, term, "reward"):
                rewards[self._names[name]] = _paid(measured, term)
        if time:
            rewards[_free_name("time", set(rewards))] = _paid(_operated("1", time), time)
        return rewards

    def ending(self, done: schema.Done) -> str | None:
        if done.script:
            self._lack("terminated", f"the ending, which the script {done.script!r} decides")
            return None
        return self._holds(done)

    def _holds(self, node: schema.DoneNode) -> str:
        tests = []
        for name, condition in node.variables.items():
            measured = self._measured(name, condition, "ending")
            is_number = measured and condition.op in (None, "sign")
            tests.append(f"{measured} > 0" if is_number else measured or "false")
        tests += [f"({self._holds(each)})" for each in node.nodes.values()]
        if node.condition == "all":
            return " and ".join(tests) or "true"
        return " or ".join(tests) or "false"

    def _measured(self, name: str, condition: schema.Condition, use: str) -> str | None:
        if name not in self._names:
            key = "rewards" if use == "reward" else "terminated"
            self._lack(key, f"the {use}'s use of {name!r}, which is no variable here")
            return None
        own = self._names[name]
        return _operated(f"delta({own})" if condition.measurement == "delta" else own, condition)


def _operated(x: str, condition: schema.Condition) -> str:
    pattern = "{x}" if condition.op is None else schema.OPERATIONS[condition.op]
    return pattern.format(x=x, reference=condition.reference)


def _paid(measured: str, term: schema.Term) -> str:
    """`reward` scales what is above zero, and `penalty` what is below."""
    if term.op not in (None, "sign"):
        return f"{term.reward} * ({measured})"
    if term.reward == term.penalty:
        return f"{term.reward} * {measured}"
    sides = [(term.reward, "max"), (term.penalty, "min")]
    return " + ".join(f"{scale} * {side}({measured}, 0)" for scale, side in sides if scale)


def _chord(parts: tuple[int, ...]) -> str:
    pressed = (x for bit, x in enumerate(schema.BUTTONS) if any(p >> bit & 1 for p in parts))
    return "+".join(pressed).lower() or "none"


def _free_name(name: str, taken: set[str]) -> str:
    """As near to `name` as a task allows."""
    own = re.sub(r"\W|^(?=\d)|^$", "_", name, flags=re.ASCII)
    try:
        Task(variables={own: 0xC000})
    except GbxError:
        own += "_"
    while own in taken:
        own += "_"
    return own
