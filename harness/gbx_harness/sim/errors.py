"""What can go wrong in a simulation."""

from gbx_common.errors import GbxError


class SimError(GbxError):
    """PTX that cannot be run, or a launch that cannot be made."""


class KernelFault(SimError):
    """A running kernel did what a GPU would not allow."""
