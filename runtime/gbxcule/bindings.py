"""A typed call for each kernel. This module's text is the bundled build's `bindings.py`."""

import sys
from importlib.machinery import SourceFileLoader
from typing import TYPE_CHECKING

from gbx_common.bundled import GENERATED

if TYPE_CHECKING:
    from bindings import *  # noqa: F403
else:
    SourceFileLoader(__name__, str(GENERATED / "bindings.py")).exec_module(sys.modules[__name__])
