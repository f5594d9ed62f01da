"""The snapshots that the user has kept, and those that come from files."""

import base64
import secrets
from collections.abc import Iterator

from gbx_common.errors import GbxError
from gbx_harness.workbench import pictures
from gbx_harness.workbench.player import Moment
from gbx_harness.workbench.wording import Refusal, explained
from gbx_harness.workbench.work import Shelved
from gbxcule import Batch, Snapshot
from gbxcule.tooling import is_snapshot_file

_MOST_FROM_A_FILE = 12


class Shelf:
    items: tuple[Shelved, ...] = ()

    def add(self, moment: Moment, showing: Batch, label: str) -> None:
        picture = base64.b64decode(pictures.screens(showing))
        self.items += (Shelved(secrets.token_hex(4), label, picture, moment.packed()),)

    def load(self, data: bytes, name: str, spare: Batch) -> list[Moment]:
        """A PyBoy state, or the first machines of a snapshot file."""
        moments = []
        try:
            for _ in _each_machine(data, spare):
                moments.append(Moment(spare.snapshot()))
                self.add(moments[-1], spare, name)
        except GbxError as error:
            told = explained(error)
            raise Refusal(f"{name}: {told.pop('error')}", **told) from None
        return moments

    def get(self, key: str) -> Moment:
        return Moment.unpack(self._find(key).moment)

    def remove(self, key: str) -> str:
        """Returns its label."""
        gone = self._find(key)
        self.items = tuple(each for each in self.items if each is not gone)
        return gone.label

    def view(self) -> list[dict[str, str]]:
        return [
            {"key": key, "label": label, "picture": base64.b64encode(picture).decode()}
            for key, label, picture, _ in self.items
        ]

    def _find(self, key: str) -> Shelved:
        if found := next((each for each in self.items if each.key == key), None):
            return found
        raise GbxError("That snapshot has been discarded.")


def _each_machine(data: bytes, batch: Batch) -> Iterator[None]:
    if not is_snapshot_file(data):
        batch.load_pyboy_state(data)
        yield
        return
    snapshot = Snapshot.load(data)
    for row in range(min(len(snapshot), _MOST_FROM_A_FILE)):
        batch.restore(snapshot, rows=[row], attached=False)
        yield
