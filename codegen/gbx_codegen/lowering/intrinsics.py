"""The built-ins that each target's templates define. language.py documents them."""

from typing import NamedTuple

from gbx_codegen import ir
from gbx_codegen.ir import BOOL, CPU, FLOAT, INT, MACHINE, U64, VOID


class Builtin(NamedTuple):
    function: str  # as generated code calls it
    parameters: list[ir.Type]
    returns: ir.Type
    # What it gives where a target has no use for it, as Python. Warp's is made of this.
    otherwise: str | None = None


_BYTES, _WORDS = ir.BUFFERS["Bytes"], ir.BUFFERS["Words"]
_AXIS = INT, ir.BUFFERS["Ints"], _BYTES, INT
BUILTINS = {
    "count_bits": Builtin("count_bits", [U64], INT),
    "lowest_bit": Builtin("lowest_bit", [U64], INT),
    "floor": Builtin("round_down", [FLOAT], FLOAT),
    "sqrt": Builtin("square_root", [FLOAT], FLOAT),
    "rom_word": Builtin("rom_word", [MACHINE, INT], INT),
    "load_cpu": Builtin("load_cpu", [MACHINE], CPU),
    "store_cpu": Builtin("store_cpu", [CPU, MACHINE], VOID),
    "reload_cpu": Builtin("reload_cpu", [CPU, MACHINE], VOID),
    "execute": Builtin("execute", [CPU, MACHINE], VOID),
    "length": Builtin("instruction_length", [MACHINE, INT], INT),
    # The host's. A lane has no vectors.
    "needs_hook_check": Builtin("needs_hook_check", [MACHINE, INT], BOOL, "True"),
    "try_transpose": Builtin("try_transpose", [MACHINE, INT, INT, INT, INT], BOOL, "False"),
    "try_shift": Builtin("try_shift", [MACHINE, INT, INT, INT, INT], BOOL, "False"),
    "try_spread": Builtin("try_spread", [_WORDS, INT, INT, U64, U64], BOOL, "False"),
    "try_ink": Builtin("try_ink", [MACHINE, INT, INT, BOOL, U64, INT, INT], BOOL, "False"),
    "try_shrink": Builtin("try_shrink", [_BYTES, INT, _BYTES, *_AXIS, *_AXIS], BOOL, "False"),
    "try_stream": Builtin("try_stream", [MACHINE, MACHINE, INT], BOOL, "False"),
    "prefetch": Builtin("prefetch_word", [_WORDS, INT], VOID, ""),
    # A translation's. Only translated code votes.
    "team": Builtin("warp_team", [], INT, "0"),
    "least": Builtin("least_in_team", [INT, INT], INT, "given2"),
    "may_idle": Builtin("may_idle", [], BOOL, "True"),
    "watch_key": Builtin("watch_key", [], INT, "0"),
    "region_at": Builtin("region_at", [INT], INT, "0"),
    "run_region": Builtin("run_region", [CPU, MACHINE, INT], INT, "0"),
}
