"""The Find view: a search that the user narrows, and the suggestions of clones."""

from collections.abc import Sequence
from typing import Any

from gbx_common.errors import GbxError
from gbx_harness.workbench.activity import Activity, Board
from gbxcule import Batch
from gbxcule.tooling import TYPES, Found, Places, RamSearch, Suggestion, Symbols, suggest_variables

_ROWS, _READINGS, _SUGGESTIONS = 40, 12, 4


class Finder:
    def __init__(self, board: Board, batch: Batch) -> None:
        self._board, self._places = board, Places(batch)
        self._search: RamSearch | None = None
        self._said: list[str] = []
        # What each list shows, by definition, to keep its value fresh.
        self._narrowed: dict[str, Found] = {}
        self._suggested: dict[str, Found] = {}
        self.clones = Activity(board, "suggestions")
        self._show_search()

    def restart(self, batch: Batch, symbols: Symbols, types: Sequence[str]) -> None:
        self._search, self._said = RamSearch(batch, 0, symbols, types or TYPES), []
        self._show_search()

    def narrow(self, batch: Batch, test: str, number: int | None) -> None:
        if self._search is None:
            raise GbxError("Begin a search first, so that there is something to compare with.")
        self._search.batch = batch  # an edit of the task brings a new one
        if test == "undo":
            self._search.undo()
            self._said.pop()
        else:
            getattr(self._search, test)(*[number] * (test in ("equals", "up", "down")))
            by = "" if test == "equals" else " by"
            self._said.append(test if number is None else f"{test}{by} {number}")
        self._show_search()

    def suggest(self, own: Batch, **settings: Any) -> None:
        """Closes `own`, whose machine it clones."""

        def report(done: float) -> None:
            self.clones.rest()
            if self.clones.is_due() or done == 1:
                self.clones.show(done=done)

        def work() -> None:
            with own:
                kinds = suggest_variables(own, limit=_SUGGESTIONS, progress=report, **settings)
            self._suggested = {str(x.found): x.found for each in kinds.values() for x in each}
            self.clones.show(kinds={kind: list(map(_row, each)) for kind, each in kinds.items()})

        self.clones.start(work, done=0)

    def show_values(self, batch: Batch) -> None:
        if listed := self._narrowed | self._suggested:
            ram = self._places.of_all(batch)[0]
            self._board.post("values", {text: found.read(ram) for text, found in listed.items()})

    def _show_search(self) -> None:
        search = self._search
        rows = search.candidates(_ROWS) if search is not None and self._said else []
        self._narrowed = {str(x): x for row in rows for x in row.readings[:_READINGS]}
        view = {
            "types": TYPES,
            "left": None if search is None else len(search),
            "said": self._said,
            "rows": [
                {"readings": list(map(_named, row.readings[:_READINGS])), "history": row.history}
                for row in rows
            ],
        }
        self._board.post("search", view)


def _named(found: Found) -> dict[str, Any]:
    kind, length, bit = found.format
    words = [kind if bit is None else f"bit {bit}"]
    words += [f"×{length}"] * ("length" in found.variable)  # noqa: RUF001
    words += [f"from {found.zero:02X}"] * bool(found.zero)
    return {
        "definition": str(found),
        "at": found.at,
        "symbol": found.symbol,
        "type": " ".join(words),
    }


def _row(suggestion: Suggestion) -> dict[str, Any]:
    keys = "strength", "reason", "lowest", "highest", "ends_at", "example", "value"
    return _named(suggestion.found) | {key: getattr(suggestion, key) for key in keys}
