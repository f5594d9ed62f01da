"""Machine code back to text that the assembler accepts."""

from functools import cache

from gbx_codegen.asm.encoder import HIGH_PAGE
from gbx_codegen.reading.isa import Immediate, Isa, load_isa

bundled_isa = cache(load_isa)


def disassemble(code: bytes, address: int, isa: Isa | None = None) -> tuple[str, int]:
    """The text and length of the instruction that starts `code`, which lies at `address`.

    An illegal or cut-off instruction comes back as one `db` byte.
    """
    if not code:
        raise ValueError("there is no code to disassemble")
    opcode = (isa or bundled_isa()).decode(int.from_bytes(code[:2], "little"))
    if opcode is None or opcode.length > len(code):
        return f"db ${code[0]:02X}", 1
    text, position = opcode.syntax, len(opcode.encoding)
    for immediate in opcode.immediates:
        field = code[position : position + immediate.size]
        operand = _operand(immediate, field, address + opcode.length)
        text = text.replace(f"{{{immediate.name}}}", operand)
        position += immediate.size
    return text, opcode.length


def _operand(immediate: Immediate, field: bytes, next_address: int) -> str:
    signed = int.from_bytes(field, "little", signed=True)
    unsigned = int.from_bytes(field, "little")
    match immediate.style:
        case "relative":
            return f"${(next_address + signed) & 0xFFFF:04X}"
        case "signed":
            return str(signed)
        case "offset":
            return f"{signed:+}"
        case "high":
            return f"${HIGH_PAGE + unsigned:04X}"
    return f"${unsigned:0{2 * immediate.size}X}"
