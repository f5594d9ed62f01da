"""Has the compiler, in a process of its own, write kernels for every target."""

import json
from collections.abc import Sequence
from functools import partial
from pathlib import Path

import numpy as np

from gbx_common.build_folder import read_manifest
from gbx_common.errors import GbxError
from gbx_common.kernel_order import MODULE, Function, Meaning, Order
from gbxcule.arrays import Array
from gbxcule.builds import Build
from gbxcule.compiling.cache import cached, compiler_digest, digest
from gbxcule.compiling.children import run_codegen
from gbxcule.engines.base import Engine
from gbxcule.files.symbols import Addresses
from gbxcule.kernels.capture import Captured, Constants, Kernel, Symbol


class Compiled:
    """Kernels in one module. `names` are those that an engine launches them by."""

    def __init__(self, build: Build, addresses: Addresses, kernels: Sequence[Kernel]) -> None:
        self._addresses = addresses
        self._numbers: list[float] = []
        order: Order = {"functions": [], "kernels": []}
        for kernel in kernels:
            first = len(order["functions"])
            order["kernels"].append(first)
            order["functions"] += [self._ordered(each, first) for each in kernel.functions]
        # Where a function stands matters only to errors, which are not cached.
        placeless = [{**each, "path": "", "line": 0} for each in order["functions"]]
        identity = build.spec_digest, build.layout.model, compiler_digest()
        key = digest(json.dumps([placeless, order["kernels"]]), *identity)
        what = ", ".join(f"{kernel.__name__}()" for kernel in kernels)
        entry = cached(key, what, partial(_run_compiler, order, build))
        self._parts, self.module = json.loads((entry / MODULE).read_bytes()), f"user_{key[:12]}"
        self.names = [f"{self.module}.{name}" for name in self._parts["kernels"]]

    def load(self, engine: Engine) -> Array:
        """From now on the engine can launch them. Returns their tables, on its device."""
        engine.build = engine.build.with_module(self.module, **self._parts)
        return engine.upload(np.array(self._numbers or [0], np.float64))

    def _ordered(self, function: Captured, first: int) -> Function:
        return {
            "name": function.name,
            "path": function.path,
            "line": function.line,
            "text": function.text,
            "parameters": {name: each.type for name, each in function.parameters.items()},
            "returns": function.returns,
            "names": {name: self._meaning(each, first) for name, each in function.names.items()},
        }

    def _meaning(self, named: Meaning | Symbol | Constants, first: int) -> Meaning:
        try:
            if isinstance(named, Symbol):
                return {"number": self._number(named)}
            if isinstance(named, Constants):
                start = len(self._numbers)
                self._numbers += [self._number(each) for each in named.values]
                return {"table": (named.type, start, len(named.values))}
        except GbxError as error:
            return {"problem": str(error)}  # for the compiler to give its line
        return {"function": first + named["function"]} if "function" in named else named

    def _number(self, value: float | Symbol) -> float:
        return self._addresses.place_of_byte(value.text) if isinstance(value, Symbol) else value


def _run_compiler(order: Order, build: Build, folder: Path) -> None:
    flags = f"--build={build.folder}", f"--out={folder}"
    run_codegen("kernels", *flags, given=json.dumps(order).encode())
    if read_manifest(build.folder)["spec_digest"] != build.spec_digest:
        raise GbxError(f"{build.folder} has been built again since the batch was made.")
