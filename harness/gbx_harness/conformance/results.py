"""Results of the suites, held to the known failures and laid out as Markdown."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from pydantic import RootModel

from gbx_common.documents import read_document

PYBOY = "PyBoy"
KNOWN_FAILURES = Path(__file__).with_name("known_failures.yaml")

# The reason for each known failure, by suite and test.
Known = dict[str, dict[str, str]]


def load_known_failures(path: Path = KNOWN_FAILURES) -> Known:
    return read_document(path).validate(RootModel[Known]).root


@dataclass
class Result:
    """One ROM, or one opcode's cases. `failures` has an entry for each emulator that ran it."""

    suite: str
    name: str
    cases: int = 1
    failures: dict[str, list[str]] = field(default_factory=dict)


def surprises(results: Iterable[Result], known: Known) -> list[str]:
    """Our failures that are not known, and known ones that no longer happen."""
    found = []
    for result in results:
        is_known = result.name in known.get(result.suite, {})
        for emulator, failures in result.failures.items():
            if emulator != PYBOY and bool(failures) != is_known:
                what = f"fails: {failures[0]}" if failures else "passes, but is a known failure"
                found.append(f"{result.suite} {result.name} on {emulator} {what}")
    return found


def markdown(results: Sequence[Result], known: Known) -> str:
    """Passes by suite and emulator, then each test that any of them fails."""
    emulators = list(dict.fromkeys(name for result in results for name in result.failures))
    totals = [["Suite", "Cases", *emulators]]
    for suite in dict.fromkeys(result.suite for result in results):
        members = [result for result in results if result.suite == suite]
        cases = sum(result.cases for result in members)
        totals.append([suite, f"{cases:,}", *(_passes(members, name) for name in emulators)])
    failing = [
        [f"{result.suite} `{result.name}`", _who_fails(result), _reason(result, known)]
        for result in results
        if any(result.failures.values())
    ]
    tables = [totals, [["Test", "Failed by", "Why we fail it"], *failing]] if failing else [totals]
    return "\n".join(map(_table, tables))


def _passes(results: list[Result], emulator: str) -> str:
    ran = [result for result in results if emulator in result.failures]
    passes = sum(result.cases - len(result.failures[emulator]) for result in ran)
    return f"{passes:,}" if ran else "not run"


def _who_fails(result: Result) -> str:
    return ", ".join(name for name, failures in result.failures.items() if failures)


def _reason(result: Result, known: Known) -> str:
    if _who_fails(result) == PYBOY:
        return "We pass it."
    return known.get(result.suite, {}).get(result.name, "Unknown.")


def _table(rows: list[list[str]]) -> str:
    """Every column but the last is padded, so that it also reads well on a terminal."""
    rows = [[cell.replace("|", r"\|") for cell in row] for row in rows]
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    widths[-1] = len(rows[0][-1])
    lines = [rows[0], ["-" * width for width in widths], *rows[1:]]
    return "".join(f"| {' | '.join(map(str.ljust, line, widths))} |\n" for line in lines)
