"""What names mean in the whole spec."""

import re
from dataclasses import dataclass, field

from gbx_codegen import ir
from gbx_codegen.reading.abi import Abi
from gbx_codegen.reading.isa import Isa

# The templates define these around the spec's code.
_TEMPLATE_NAMES = re.compile(
    r"reload_cpu|(load|store)_(bool|cpu|[uif]\d+)|launch_\w+|floor_(div|mod)|float_to_(int|u64)|"
    r"leave_kernel|rom_word_in|(read|write|whole)_register|confine|count_bits|execute|fill_in|"
    r"greater|in_(head|region)|shared_block|instruction_length|is_given|lesser|(un)?likely|"
    r"lowest_bit|machine_at|magnitude|rom_word|round_down|row_(at|cell|of)|square_root|wrapping_mul|"
    r"warp_team|least_in_team|rebased_time|may_idle|watch_key|region_at|run_(code|opcode|region)|"
    r"try_(spread|transpose)|head_is_near|in_(far_head|strided|global_memory)"
)


@dataclass
class Program:
    """All files share one namespace, as the generated code does."""

    abi: Abi
    isa: Isa
    types: dict[str, ir.Type] = field(default_factory=lambda: dict(ir.BUILT_IN_TYPES))
    constants: dict[str, ir.Const] = field(default_factory=dict)
    constants_by_module: dict[str, list[ir.Const]] = field(default_factory=dict)
    functions: dict[str, ir.Function] = field(default_factory=dict)
    shortcuts_off: set[str] = field(default_factory=set)

    def defines(self, name: str) -> bool:
        spaces = (self.types, self.constants, self.functions, self.abi.options)
        return any(name in space for space in spaces) or bool(_TEMPLATE_NAMES.fullmatch(name))
