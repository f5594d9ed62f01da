"""All that a batch does with the build's own kernels: a file for each job, from call to launch."""

from gbxcule.core.access import Access
from gbxcule.core.restoring import Restoring


class Core(Access, Restoring):
    """A batch that neither translates nor proves. Proofs play on these."""

    def _start(self) -> None:
        self.set_states({})
        self._prepare_steps()
