"""Machines set aside, on the device or in a file."""

from gbx_common.errors import GbxError
from gbx_common.reading import FilePath, Source
from gbxcule.files.snapshot_file import FIRST_MODEL, SnapshotData, read_snapshot, write_snapshot
from gbxcule.parts.layout import States
from gbxcule.parts.migrations import migrate
from gbxcule.parts.store import Store


class Snapshot:
    """From `Batch.snapshot` or `Snapshot.load`. It fits any batch of the same ROM."""

    def __init__(
        self, rom_sha256: str, abi_version: int, held: Store | States, model: str = FIRST_MODEL
    ) -> None:
        self.rom_sha256, self.abi_version, self.model = rom_sha256, abi_version, model
        self._held = held
        # A copy in the form of the last other kind of batch that it was restored into.
        self._converted: Store | None = None

    @classmethod
    def load(cls, path: Source) -> "Snapshot":
        data = read_snapshot(path)
        return cls(data.rom_sha256, data.abi_version, data.states, data.model)

    def save(self, path: FilePath) -> None:
        write_snapshot(
            path, SnapshotData(self.rom_sha256, self.abi_version, self.states(), self.model)
        )

    def states(self) -> States:
        """Every field by name, on the host."""
        if isinstance(self._held, Store):
            return self._held.download()
        return {name: values.copy() for name, values in self._held.items()}

    def __len__(self) -> int:
        held = self._held
        return held.count if isinstance(held, Store) else len(next(iter(held.values()), ()))

    @property
    def num_envs(self) -> int:
        return len(self)

    def __reduce__(self) -> tuple[type["Snapshot"], tuple[str, int, States, str]]:
        """Another process cannot use this one's device memory."""
        return Snapshot, (self.rom_sha256, self.abi_version, self.states(), self.model)

    def store_like(self, model: Store) -> Store:
        """These machines, in memory that `model` can copy from."""
        if self.model != model.layout.model:
            raise GbxError(
                f"The snapshot is of the model {self.model!r}, and this batch is of "
                f"{model.layout.model!r}. Restore it into a batch of its own model."
            )
        for store in (self._held, self._converted):
            if isinstance(store, Store) and (
                store.engine is model.engine or store.kind == model.kind
            ):
                return store
        converted = model.alike(len(self))
        converted.upload(migrate(self.states(), self.abi_version, model.layout))
        self._converted = converted
        return converted
