"""The `write` of a hook or a rule, as code for the patches of spec/services/banked.py."""

from gbxcule.machines.addresses import BANKED_ROM
from gbxcule.task.expressions import value_of
from gbxcule.task.instructions import Instruction, Op
from gbxcule.task.listing import Code, Keys, Listing, constant, with_constant
from gbxcule.task.schema import Writes

# Cartridge RAM and WRAM, HRAM, and all banks of the first two.
_WRITABLE = range(0xA000, 0xFE00), range(0xFF80, 0xFFFF), range(0x10000, 0x38000)


def compile_patches(listing: Listing, writes: Writes, condition: Code, keys: Keys) -> list[Code]:
    """For each byte, code that leaves its patch on the stack, or 0 unless the condition holds."""
    patches = []
    for place, values in writes.items():
        at = (*keys, "write", place)
        for offset, text in enumerate(values):
            byte = listing.compile(text, *at)
            with listing.blaming(*at):
                if (fixed := value_of(text)) is not None and fixed not in range(-0x80, 0x100):
                    raise ValueError(f"{text:.60} is no byte. For several, give a list of them")
                where = _place_of(listing, place, offset, at)
            patch = [*where, *with_constant(Op.MULTIPLY, 0x100), *byte]
            patch += [*with_constant(Op.BIT_AND, 0xFF), Instruction(Op.ADD)]
            patches.append([*condition, *patch, constant(0), Instruction(Op.SELECT)])
    return patches


def _place_of(listing: Listing, place: str, offset: int, keys: Keys) -> Code:
    if "(" not in place:
        byte = listing.locate(keys, place, offset + 1) + offset
        if not any(byte in each for each in _WRITABLE):
            raise ValueError("A task writes only to WRAM, HRAM and cartridge RAM. Check the place")
        return [constant(byte)]
    *address, read = listing.compile(place, *keys)
    if read.op != Op.READ_AT:
        raise ValueError("A computed place is written ram(address), with nothing around it")
    if read.operand >= BANKED_ROM:
        raise ValueError("ROM cannot be written. Use a symbol in WRAM, HRAM or cartridge RAM")
    locate = Instruction(Op.PLACE_AT, read.operand, read.count)
    return [*address, *with_constant(Op.ADD, offset), locate]
