"""The snapshots that the user has kept, and those that come from files."""

from collections.abc import Iterator
from itertools import count

from gbx_common.errors import GbxError
from gbx_harness.workbench import pictures
from gbx_harness.workbench.activity import Board
from gbx_harness.workbench.player import Moment
from gbxcule import Batch, Snapshot
from gbxcule.tooling import is_snapshot_file

_MOST_FROM_A_FILE = 12


class Shelf:
    def __init__(self, board: Board) -> None:
        self._board, self._keys = board, count()
        self._moments: dict[int, Moment] = {}
        self._views: dict[int, dict[str, object]] = {}
        self._show()

    def add(self, moment: Moment, showing: Batch, label: str) -> None:
        key = next(self._keys)
        self._moments[key] = moment
        self._views[key] = {"key": key, "label": label, "picture": pictures.screens(showing)}
        self._show()

    def load(self, data: bytes, name: str, spare: Batch) -> Moment:
        """A PyBoy state, or the first machines of a snapshot file. Returns the first."""
        moments = []
        try:
            for _ in _each_machine(data, spare):
                moments.append(Moment(spare.snapshot()))
                self.add(moments[-1], spare, name)
        except GbxError as error:
            raise GbxError(f"{name}: {error}") from None
        return moments[0]

    def get(self, key: int) -> Moment:
        if key not in self._moments:
            raise GbxError("That snapshot has been discarded.")
        return self._moments[key]

    def remove(self, key: int) -> None:
        self.get(key)
        del self._moments[key], self._views[key]
        self._show()

    def _show(self) -> None:
        self._board.post("shelf", list(self._views.values()))


def _each_machine(data: bytes, batch: Batch) -> Iterator[None]:
    if not is_snapshot_file(data):
        batch.load_pyboy_state(data)
        yield
        return
    snapshot = Snapshot.load(data)
    for row in range(min(len(snapshot), _MOST_FROM_A_FILE)):
        batch.restore(snapshot, rows=[row], attached=False)
        yield
