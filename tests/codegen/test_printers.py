"""Tiny functions, each beside the C++ and the Warp that it compiles to."""

import textwrap

import pytest

from gbx_codegen.lowering.sources import load_program
from gbx_codegen.writing.printers.cxx import CxxPrinter
from gbx_codegen.writing.printers.warp import WarpPrinter

# A function's body, then its C++, then its Warp.
CASES = {
    "Python's precedence is spelt out": (
        "return a & 0x0F == 0 and not a << 1 | 1 > 4",
        "return ((a & 0x0F) == 0) && !(((a << 1) | 1) > 4);",
        "return ((a & 0x0F) == 0) and (not (((a << 1) | 1) > 4))",
    ),
    "division floors, by a shift where it can": (
        "return a // 8 + a % 8 > a // 3",
        "return ((a >> 3) + (a & 7)) > floor_div(a, 3);",
        "return ((a >> 3) + (a & 7)) > floor_div(a, 3)",
    ),
    "a literal takes the other operand's type": (
        "return u64(a) + 1 > 2 or float(a) < 3",
        "return ((u64(a) + 1ull) > 2ull) || (double(a) < 3.0);",
        "return ((wp.uint64(a) + wp.uint64(1)) > wp.uint64(2))"
        " or (wp.float64(a) < wp.float64(3.0))",
    ),
    "a register keeps its width": (
        """
        cpu.a = a
        cpu.h = a
        cpu.zf = a
        return cpu.l > 0
        """,
        """
        cpu.a = a & 0xFF;
        cpu.hl = (cpu.hl & 0xFF) | ((a & 0xFF) << 8);
        cpu.zf = a != 0;
        return (cpu.hl & 0xFF) > 0;
        """,
        """
        cpu.a = a & 0xFF
        cpu.hl = (cpu.hl & 0xFF) | ((a & 0xFF) << 8)
        cpu.zf = a != 0
        return (cpu.hl & 0xFF) > 0
        """,
    ),
    "a local outlives its branch, and avoids keywords": (
        """
        if a:
            long = 1
        return long > 0
        """,
        """
        int long_ = 0;
        if (a != 0) {
            long_ = 1;
        }
        return long_ > 0;
        """,
        """
        long = int(0)
        if a != 0:
            long = 1
        return long > 0
        """,
    ),
    "match is a switch or a chain": (
        """
        match a:
            case 1:
                a = 2
            case _:
                return True
        return False
        """,
        """
        switch (a) {
        case 1:
            a = 2;
            break;
        default:
            return true;
        }
        return false;
        """,
        """
        if a == 1:
            a = 2
        else:
            return True
        return False
        """,
    ),
}


@pytest.mark.parametrize("case", CASES)
def test_printing(tiny_spec, case):
    body, cxx, warp = (textwrap.dedent(text).strip() for text in CASES[case])
    spec = tiny_spec("def tiny(cpu: Cpu, a: int) -> bool:\n" + textwrap.indent(body, "    "))
    lowered = load_program(spec).functions["tiny"].body
    assert CxxPrinter().code(lowered) == cxx
    assert WarpPrinter().code(lowered) == warp
