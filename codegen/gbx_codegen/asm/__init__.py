"""An assembler and a disassembler that know only what the spec says. See docs/roms.md."""

from gbx_codegen.asm.assembler import assemble
from gbx_codegen.asm.disassembler import disassemble
from gbx_codegen.asm.layout import Program, Symbol
from gbx_codegen.asm.source import AssemblyError

__all__ = ["AssemblyError", "Program", "Symbol", "assemble", "disassemble"]
