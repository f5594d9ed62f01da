"""Gives kernels their arguments, and launches them on a batch's machines."""

import math
import numbers
import warnings
from collections.abc import Callable, Mapping, Sequence
from functools import cached_property
from typing import Any, NamedTuple, Protocol
from weakref import WeakKeyDictionary

import numpy as np

from gbx_common.errors import GbxError
from gbx_common.kernel_order import MOST_ROUNDS, NUMBERS, ROUNDS_APART
from gbxcule.arrays import Array
from gbxcule.bindings import Column
from gbxcule.engines.base import Launch, Unproved
from gbxcule.engines.memory import Borrowed
from gbxcule.files.symbols import Addresses
from gbxcule.kernels.capture import Kernel, Parameter
from gbxcule.kernels.compiling import Compiled
from gbxcule.kernels.language import DTYPES, RESULT_DTYPES
from gbxcule.machines import inputs
from gbxcule.machines.store import Screens, Store
from gbxcule.scalars import flag, integer

_RANGES = {"int": (-(1 << 31), (1 << 31) - 1), "u64": (0, (1 << 64) - 1)}
_MISTAKES = (
    f"was stopped after {MOST_ROUNDS:,} rounds of its loops. Give each loop a sure end.",
    "used the index $value, which is outside its row, table or field. Test it against len().",
    "used the address $value, which is no address, or is ROM and cannot be poked. Test it first.",
)


class Outputs(NamedTuple):
    """Where a kernel's result goes: in its own type, and as a float64 every `spacing` elements."""

    results: Array | None = None
    values: Array | int | None = None
    spacing: int = 0


class Call(NamedTuple):
    """A kernel with its arguments, but for any screen."""

    kernel: Kernel
    entry: str
    compiled: Compiled
    numbers: dict[str, int | float]
    rows: dict[str, tuple[Array, int]]  # with their lengths
    most_rounds: int = MOST_ROUNDS


class Proofs(Protocol):
    def prove_kernel(self, call: Call) -> None: ...

    def bind_on_host(self, call: Call, mask: Column, results: Array | None) -> Launch: ...


class Runner:
    def __init__(
        self, store: Store, screens: Screens, addresses: Addresses, proofs: Proofs | None = None
    ) -> None:
        self._store, self._screens, self._addresses = store, screens, addresses
        self._engine, self._count, self._proofs = store.engine, store.count, proofs
        self._compiled: WeakKeyDictionary[Kernel, tuple[str, Compiled]] = WeakKeyDictionary()
        self._tables: WeakKeyDictionary[Compiled, Array] = WeakKeyDictionary()

    def compile(self, kernels: Sequence[Kernel]) -> None:
        """Together, which takes about as long as one."""
        for kernel in kernels:
            if not isinstance(kernel, Kernel):
                raise GbxError(f"{kernel!r:.60} is no kernel. Put @gbxcule.kernels.kernel on it.")
        if new := [each for each in dict.fromkeys(kernels) if each not in self._compiled]:
            compiled = Compiled(self._engine.build, self._addresses, new)
            for kernel, name in zip(new, compiled.names, strict=True):
                self._compiled[kernel] = name, compiled

    def with_results(
        self, kernel: Kernel, mask: Column, arguments: Mapping[str, Any]
    ) -> Callable[[], Array | None]:
        call = self.call(kernel, arguments)
        kind = RESULT_DTYPES.get(kernel.returns)
        results = None if kind is None else self._engine.zeros(self._count, kind)
        try:
            launch = self.bind_call(call, mask, Outputs(results))
        except Unproved as error:
            if not (self._proofs and self._engine.has_host_in_reserve):
                raise
            warnings.warn(f"Running {kernel.__name__}() on the CPU. {error}", stacklevel=5)
            launch = self._proofs.bind_on_host(call, mask, results)

        def run() -> Array | None:
            launch()
            return results

        return run

    def call(self, kernel: Kernel, arguments: Mapping[str, Any]) -> Call:
        self.compile([kernel])
        parameters, (entry, compiled) = kernel.parameters, self._compiled[kernel]
        for name in arguments:
            if name not in parameters:
                choices = ", ".join(parameters) or "none"
                raise kernel.error(f"there is no parameter '{name}' to set; it takes: {choices}")
            if parameters[name].type == "Screen":
                raise kernel.error(f"'{name}' is the batch's own screen. Leave it out.")
        call, unattached = Call(kernel, entry, compiled, {}, {}), {}
        try:
            for name, each in parameters.items():
                if each.type in NUMBERS:
                    call.numbers[name] = _number(name, each.type, arguments.get(name, each.default))
                elif each.type == "Screen":
                    self._screens.lend()
                elif name in arguments:
                    call.rows[name] = self._rows(name, each, arguments[name])
                elif name in self._store.attached:
                    call.rows[name] = self._rows(name, each, self._store.attached[name].array)
                else:
                    unattached[name] = _own_shape(name, each), DTYPES[each.type]
        except GbxError as error:
            raise kernel.error(str(error)) from None
        # Only now, so that a mistake attaches nothing.
        for name, (shape, dtype) in unattached.items():
            call.rows[name] = self._store.attach(name, shape, dtype), math.prod(shape)
        return call

    def bind_call(
        self,
        call: Call,
        mask: Column,
        outputs: Outputs,
        variables: Mapping[str, tuple[int, int]] | None = None,
    ) -> Launch:
        """`variables` take the place of numbers: each a float64's address, and their spacing."""
        if call.compiled not in self._tables:
            self._tables[call.compiled] = call.compiled.load(self._engine)
        if self._proofs:
            self._proofs.prove_kernel(call)
        kernel, given = call.kernel, dict[str, Any](call.rows)
        for name, number in call.numbers.items():
            given[name] = number, (variables or {}).get(name, (None, 0))
        screens = self._screens.array, math.prod(self._store.layout.screen_shape)
        tables = self._tables[call.compiled]
        fixed = self._store.machines, mask, tables, self._guard(call), outputs
        own = (given.get(name, screens) for name in kernel.parameters)
        return self._engine.bind(call.entry, self._count, *fixed, *own)

    def _guard(self, call: Call) -> tuple[object, ...]:
        """`UserGuard` of the compiler's kernels/support.py.j2."""
        name = f"the kernel {call.kernel.__name__}()"
        errors = (call.kernel.error(f"on machine $index, {name} {cause}") for cause in _MISTAKES)
        alarms = (self._engine.alarms.saying(str(each)) for each in errors)
        return self._rounds, 0, call.most_rounds, *alarms

    @cached_property
    def _rounds(self) -> Array:
        return self._engine.zeros((self._count, ROUNDS_APART), np.int32)

    def _rows(self, name: str, parameter: Parameter, values: Any) -> tuple[Array, int]:
        array, wanted = self._borrowed(name, values), DTYPES[parameter.type]
        length = math.prod(array.shape[1:])
        fits = parameter.shape is None or length == math.prod(parameter.shape)
        if array.dtype != wanted or array.shape[:1] != (self._count,) or not fits:
            shape = ", ".join(map(str, [self._count, *(parameter.shape or ["..."])]))
            raise GbxError(
                f"'{name}' must be {wanted}[{shape}], and is {array.dtype}{list(array.shape)}."
            )
        if not _is_contiguous(array) or length > _RANGES["int"][1]:
            raise GbxError(f"'{name}' must be contiguous, with rows under 2**31. Pass a copy.")
        return array.array, length

    def _borrowed(self, name: str, values: Any) -> Borrowed:
        """The array itself and never a copy, since the kernel may write to it."""
        engine = self._engine
        if inputs.is_on_gpu(values):
            return inputs.borrow(engine, values, name)
        try:
            array = values if isinstance(values, np.ndarray) else np.from_dlpack(values)
        except (AttributeError, TypeError, ValueError, RuntimeError, BufferError):
            array = None
        is_usable = array is not None and array.flags.writeable and array.flags.aligned
        if array is None or not is_usable or engine.within_reach(array) is not array:
            raise GbxError(f"'{name}' must be a writable array on {engine.device}. Put it there.")
        return Borrowed(array, array.shape, array.strides, array.dtype)


def _own_shape(name: str, parameter: Parameter) -> tuple[int, ...]:
    if parameter.shape is None:
        raise GbxError(
            f"'{name}' has no array. Attach one of that name, pass one, or give its size, as "
            f"in Annotated[{parameter.type}, 4]."
        )
    return parameter.shape


def _is_contiguous(array: Borrowed) -> bool:
    steps = [math.prod(array.shape[axis + 1 :]) for axis in range(len(array.shape))]
    return 0 in array.shape or all(
        size == 1 or stride == step * array.dtype.itemsize
        for size, stride, step in zip(array.shape, array.strides, steps, strict=True)
    )


def _number(name: str, kind: str, value: Any) -> int | float:
    if value is None:
        raise GbxError(f"'{name}' has no value. Pass one, or give it a default.")
    if isinstance(value, list | tuple) or getattr(value, "ndim", 0) > 0:
        raise GbxError(f"'{name}' is one {kind} for all machines. For one each, make it a row.")
    if kind == "bool":
        return int(flag(value, f"'{name}'"))
    if kind in _RANGES:
        return integer(value, f"'{name}'", *_RANGES[kind])
    if not isinstance(value, numbers.Real):
        raise GbxError(f"'{name}' must be a number, not {type(value).__name__}.")
    return float(value)
