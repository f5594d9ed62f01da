"""Functions of your own that run on every machine, on the batch's device. See docs/kernels.md."""

from gbxcule.kernels.capture import Kernel as Kernel
from gbxcule.kernels.capture import kernel as kernel
from gbxcule.kernels.language import *  # noqa: F403
