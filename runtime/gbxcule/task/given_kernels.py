"""The kernels among a task's settings, which only Python can put there."""

import hashlib
from collections.abc import Iterable, Mapping, Sequence
from types import FunctionType
from typing import Any

from gbx_common.errors import GbxError, suggestion
from gbx_common.kernel_order import NUMBERS
from gbxcule.kernels import Kernel
from gbxcule.kernels.capture import Parameter
from gbxcule.kernels.language import DTYPES
from gbxcule.task.instructions import Instruction, Op
from gbxcule.task.observations import KernelObservation
from gbxcule.task.schema import KERNEL_MARK

# The parameters that a task fills in.
FIRST, OUT = "first", "out"
_WITH_EXPRESSIONS = (
    *("variables", "novelty", "novelties", "hooks", "rules"),
    *("reward", "rewards", "terminated", "observation", "observations"),
)
_DEEPEST = 6  # that an expression lies in the settings


class GivenKernels:
    """`data` is the settings with a name in place of each kernel, for the schema to check."""

    def __init__(self, data: Any) -> None:
        self.values: dict[str, Kernel] = {}  # by the name that stands for each as an expression
        self.observations: dict[str, Kernel] = {}  # by digest
        self.slots: dict[Kernel, dict[str, str]] = {}  # of the variables that each takes, by name
        self.data = data
        if isinstance(data, dict):
            lifted = {
                key: self._lift(data[key], (key,)) for key in _WITH_EXPRESSIONS if key in data
            }
            self.data = data | lifted if self.all else data
        self.rows = self._declared_rows()

    @property
    def all(self) -> list[Kernel]:
        return list(dict.fromkeys([*self.values.values(), *self.observations.values()]))

    @property
    def need_screens(self) -> bool:
        return any(x.type == "Screen" for kernel in self.all for x in kernel.parameters.values())

    def read_by(self, code: Iterable[Instruction]) -> list[str]:
        return list(dict.fromkeys(each.slot for each in code if each.op == Op.READ_KERNEL))

    def rows_of(self, kernel: Kernel) -> set[str]:
        """Those that it keeps from step to step, an observation's own apart."""
        rows = {name for name, each in kernel.parameters.items() if each.type in DTYPES}
        return rows - {OUT} if kernel in self.observations.values() else rows

    def find_variables(self, kernel: Kernel, names: Mapping[str, str]) -> list[str]:
        """The slots of its numbers that have no default, among the `names` that are known."""
        self.slots[kernel] = {}
        for name, each in kernel.parameters.items():
            if (
                each.type in NUMBERS
                and each.default is None
                and (name, each.type) != (FIRST, "bool")
            ):
                if name not in names:
                    raise kernel.error(
                        f"a task passes only `first: bool` and the variables above the kernel; "
                        f"give '{name}' a default, or such a name. {suggestion(name, names)}"
                    )
                self.slots[kernel][name] = names[name]
        return [*self.slots[kernel].values()]

    def check_each_runs_once(self, sites: Sequence[Iterable[Instruction]]) -> None:
        """A kernel runs before each piece of code that needs it, and would count a step twice."""
        runs = [self.values[name] for code in sites for name in self.read_by(code)]
        runs += self.observations.values()
        for kernel in dict.fromkeys(runs):
            if runs.count(kernel) > 1 and any(x.type in DTYPES for x in kernel.parameters.values()):
                raise kernel.error(
                    "it has rows, and would run twice in a step. Give each rule and observation "
                    "a kernel of its own."
                )

    def _lift(self, value: Any, keys: tuple[Any, ...]) -> Any:
        if isinstance(value, FunctionType):
            where = ".".join(map(str, keys))
            raise GbxError(f"{where}: {value.__name__}() needs @gbxcule.kernels.kernel on it.")
        if isinstance(value, Kernel):
            return self._stand_in(value, keys)
        if len(keys) < _DEEPEST and isinstance(value, dict):
            return {key: self._lift(each, (*keys, key)) for key, each in value.items()}
        if len(keys) < _DEEPEST and isinstance(value, list | tuple):
            return [self._lift(each, (*keys, index)) for index, each in enumerate(value)]
        return value

    def _stand_in(self, kernel: Kernel, keys: tuple[Any, ...]) -> Any:
        digest = _digest(kernel)
        if keys == ("observation",) or (keys[0], len(keys)) == ("observations", 2):
            out = kernel.parameters.get(OUT)
            if not (out and out.shape):
                raise kernel.error("an observation fills a row, as in `out: Annotated[Bytes, 9]`")
            self.observations[digest] = kernel
            return KernelObservation(digest=digest, shape=out.shape, dtype=DTYPES[out.type].name)
        name, is_rule = f"{KERNEL_MARK}{kernel.__name__}_{digest}", keys[:-1] == ("rules",)
        if kernel.returns == "None" and not is_rule:
            raise kernel.error(f"as {'.'.join(map(str, keys))}, it has to return a number")
        self.values[name] = kernel
        return (
            {"when": name} if is_rule else {"value": name} if keys[:-1] == ("variables",) else name
        )

    def _declared_rows(self) -> dict[str, Parameter]:
        rows: dict[str, Parameter] = {}
        for kernel in self.all:
            for name in filter(self.rows_of(kernel).__contains__, kernel.parameters):
                if kernel.parameters[name].shape:
                    rows.setdefault(name, kernel.parameters[name])
        for kernel in self.all:
            for name, each in kernel.parameters.items():
                if name in self.rows_of(kernel) - rows.keys():
                    raise kernel.error(f"'{name}' needs a size, as in Annotated[{each.type}, 4]")
        return rows


def _digest(kernel: Kernel) -> str:
    """Of what it does, wherever it stands. Snapshots store these."""
    parts = [(x.text, x.parameters, x.returns, x.names) for x in kernel.functions]
    return hashlib.sha256(repr(parts).encode()).hexdigest()[:12]
