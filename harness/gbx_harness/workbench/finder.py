"""The Find view: a search that the user narrows, and the suggestions of clones."""

from collections.abc import Iterable, Sequence
from typing import Any

from gbx_common.errors import GbxError
from gbx_harness.workbench.activity import Activity, Board
from gbx_harness.workbench.work import Search, Suggested
from gbxcule import Batch, Snapshot
from gbxcule.tooling import (
    TYPES,
    Found,
    Number,
    Places,
    RamSearch,
    Suggestion,
    Symbols,
    resized,
    suggest_variables,
)

_ROWS, _READINGS, _SUGGESTIONS = 40, 12, 6


class Finder:
    """What it has found outlasts a change of model, and is hidden while the ROM is another."""

    def __init__(self, board: Board) -> None:
        self._board, self.clones = board, Activity(board, "clones")
        self.search, self.suggested = Search(), Suggested()
        self._narrowed: list[Found] = []
        self._shown: Search | None = None
        self._about: object = None

    def attend(self, batch: Batch, symbols: Symbols) -> None:
        about = batch.cartridge.sha256, batch.model, symbols
        self._shown = self._shown if about == self._about else None
        self._batch, self._places, self._about = batch, Places(batch), about
        self._rom, _, self._symbols = about

    def restart(self, types: Sequence[str]) -> None:
        looks = RamSearch(self._batch, 0, None, types or TYPES).looks
        self.search = Search(self._rom, tuple(types or TYPES), looks)

    def narrow(
        self, test: str, number: int | None, plays: Iterable[tuple[Snapshot, bytes]]
    ) -> None:
        if self.search.rom != self._rom:
            raise GbxError("Begin a search first, so that there is something to compare with.")
        if test in ("up", "down") and number is not None and number < 1:
            raise GbxError(
                f"Type how far it went {test}, which is 1 or more, or leave the box empty."
            )
        search = self._opened()
        getattr(search, test)(*[number] * (test in ("equals", "up", "down")))
        if test in ("up", "down", "changed") and search.looks[-1].ram == search.looks[-2].ram:
            raise GbxError("The game has not moved since the last step. Play a little first.")
        if test != "undo" and len(search) <= _ROWS:
            search.test_carries(plays)
        known = search.looks, search.proven, self._places.size
        self.search = Search(self._rom, self.search.types, *known, self.search.picks)
        self._show_search(search)

    def pick(self, definition: str) -> None:
        self.search = self.search._replace(picks=(definition, *self.search.picks))

    def suggest(self, own: Batch, **settings: Any) -> None:
        """Closes `own`, whose machine it clones. The old ones come back unless it finishes."""

        def report(done: float) -> None:
            self.clones.rest()
            if self.clones.is_due() or done == 1:
                self.clones.show(done=done)

        def work() -> None:
            try:
                with own:
                    kinds = suggest_variables(own, limit=_SUGGESTIONS, progress=report, **settings)
                self.suggested = new._replace(
                    rows=tuple(_row(x) for each in kinds.values() for x in each)
                )
            finally:
                self.suggested = self.suggested if self.suggested.rom else old
                self._show_suggestions()

        self.clones.stop()
        old, new = self.suggested, Suggested(self._rom, self._places.size)
        self.suggested = Suggested()
        self.clones.start(work, done=0)

    def show(self) -> None:
        if self._shown is not self.search:
            self._show_search(self._opened() if self.search.rom == self._rom else None)
        self._show_suggestions()

    def show_values(self) -> None:
        ram, (rom, size, rows) = self._places.of_all(self._batch)[0], self.suggested
        values = {str(found): found.read(ram) for found in self._narrowed}
        if rom == self._rom:
            ram = resized(ram, size)
            values |= {row["definition"]: number.read(ram) for number, row in rows}
        self._board.post("values", values)

    def _opened(self) -> RamSearch:
        _, types, looks, proven, size, _ = self.search
        search = RamSearch(self._batch, 0, self._symbols, types)
        search.looks, search.proven = looks, proven if size == self._places.size else ()
        return search

    def _show_suggestions(self) -> None:
        rom, _, rows = self.suggested
        self._board.post("suggestions", [row for _, row in rows] if rom == self._rom else None)

    def _show_search(self, search: RamSearch | None) -> None:
        looks = search.looks[1:] if search is not None else ()
        rows, self._narrowed, self._shown = [], [], self.search
        for candidate in search.candidates(_ROWS) if search and looks else ():
            assert search
            named = {str(each): each for each in candidate.readings}
            chosen = next((named[x] for x in self.search.picks if x in named), candidate.found)
            self._narrowed.append(chosen)
            readings = dict.fromkeys([*candidate.readings[:_READINGS], chosen])
            about = {"readings": [*map(_named, readings)], "history": search.history(chosen)}
            is_proven = Number(chosen.format, chosen.lowest) in search.proven
            rows.append(_named(chosen) | about | {"is_proven": is_proven})
        said = [
            test if number is None else f"{test}{' by' * (test != 'equals')} {number}"
            for _, test, number in looks
        ]
        left = None if search is None else len(search)
        self._board.post("search", {"types": TYPES, "left": left, "said": said, "rows": rows})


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


def _row(suggestion: Suggestion) -> tuple[Number, dict[str, Any]]:
    found, keys = suggestion.found, ("kind", "strength", "reason", "lowest", "highest", "ends_at")
    told = {key: getattr(suggestion, key) for key in (*keys, "example")}
    return Number(found.format, found.lowest), _named(found) | told
