"""Machines set aside, on the device or in a file."""

from gbx_common.errors import GbxError
from gbx_common.reading import FilePath, Source
from gbxcule.files.snapshot_file import FIRST_MODEL, SnapshotData, read_pieces, write_snapshot
from gbxcule.parts import transfer
from gbxcule.parts.layout import States
from gbxcule.parts.migrations import migrate
from gbxcule.parts.store import ATTACHED, Store
from gbxcule.parts.transfer import Machines


class Snapshot:
    """From `Batch.snapshot` or `Snapshot.load`. It fits any batch of the same ROM."""

    def __init__(
        self, rom_sha256: str, abi_version: int, held: Machines, model: str = FIRST_MODEL
    ) -> None:
        self.rom_sha256, self.abi_version, self.model = rom_sha256, abi_version, model
        # A large file comes in several, so that they can change form one at a time.
        self._pieces = [held]
        # A copy of each, in the form of the last other kind of batch that it was restored into.
        self._converted: dict[int, Store] = {}

    @classmethod
    def load(cls, path: Source) -> "Snapshot":
        first, *others = read_pieces(path)
        snapshot = cls(first.rom_sha256, first.abi_version, first.states, first.model)
        snapshot._pieces += [each.states for each in others]
        return snapshot

    def save(self, path: FilePath) -> None:
        write_snapshot(
            path, SnapshotData(self.rom_sha256, self.abi_version, self.states(), self.model)
        )

    def states(self) -> States:
        """Every field by name, on the host."""
        slices = (part for piece in self._pieces for part in transfer.slices_of(piece))
        return transfer.to_host(len(self), slices)

    def __len__(self) -> int:
        return sum(map(transfer.count_of, self._pieces))

    @property
    def num_envs(self) -> int:
        return len(self)

    def __reduce__(self) -> tuple[type["Snapshot"], tuple[str, int, States, str]]:
        """Another process cannot use this one's device memory."""
        return Snapshot, (self.rom_sha256, self.abi_version, self.states(), self.model)

    def stores_like(self, model: Store) -> list[Store]:
        """These machines in order, in memory that `model` can copy from."""
        return [self.store_like(model, index) for index in range(len(self._pieces))]

    def store_like(self, model: Store, index: int = 0) -> Store:
        """The same of one piece."""
        if self.model != model.layout.model:
            raise GbxError(
                f"The snapshot is of the model {self.model!r}, and this batch is of "
                f"{model.layout.model!r}. Make the batch with model={self.model!r}."
            )
        piece = self._pieces[index]
        for store in (piece, self._converted.get(index)):
            if isinstance(store, Store) and (
                store.engine is model.engine or store.kind == model.kind
            ):
                return store
        slices = (migrate(x, self.abi_version, model.layout) for x in transfer.slices_of(piece))
        converted = transfer.to_store(model, transfer.count_of(piece), slices)
        is_large_on_host = len(self._pieces) > 1 and model.engine.device == "cpu"
        if is_large_on_host and self._is_whole(piece, converted):
            self._pieces[index] = converted  # so that the host does not hold the file twice
        else:
            self._converted[index] = converted
        return converted

    def _is_whole(self, piece: Machines, store: Store) -> bool:
        """Whether the store has just the fields that the piece has, with the same meaning."""
        names = {*store.layout.power_on(0), *(ATTACHED + name for name in store.attached)}
        is_alike = isinstance(piece, dict) and piece.keys() == names
        return is_alike and self.abi_version == store.layout.version
