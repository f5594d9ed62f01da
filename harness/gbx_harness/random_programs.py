"""Seeded random cartridges that use every opcode that PyBoy has and every device, and never stop.

A program is assembly on the frame of our test ROMs (roms/include/probe.inc): cases that the
buttons choose among, each a shuffled run of single opcodes and device idioms.
"""

import random
from collections.abc import Callable
from functools import cache

from gbx_codegen.analysing.derive import Analysed, analyse
from gbx_codegen.analysing.folding import Folder
from gbx_codegen.analysing.knowledge import Knowledge
from gbx_codegen.asm import assemble
from gbx_codegen.asm.disassembler import bundled_isa
from gbx_codegen.flow import names_in
from gbx_codegen.lowering.sources import load_program
from gbx_codegen.reading.isa import Immediate, Isa, Opcode
from gbx_common import bundled
from gbx_harness.oracle import ILLEGAL_OPCODES

CASES = 32
IDIOMS = 224

# Type, ROM banks, RAM banks. None has a clock, which PyBoy would move by the host's time when
# DMA reads it, and none can switch away bank 0, where the program is.
_CARTRIDGES = ((0x00, 2, 0), (0x08, 2, 1), (0x03, 16, 4), (0x06, 8, 0), (0x13, 8, 4), (0x1B, 8, 4))

# What a program may read and write. Left out: its stack and the frame's variables, DIV (written
# by one idiom only) and wave RAM (which depends on the sample being played).
_PORTS = [*range(0x00, 0x03), *range(0x05, 0x08), 0x0F, *range(0x40, 0x4C), 0xFF] * 3
_PORTS += [*range(0x10, 0x27), 0x08, 0x27, 0x4C, 0x50, 0x7F, *range(0xC0, 0xFF, 4)]
_COLOUR_PORTS = [0x4D, 0x4F, *range(0x68, 0x6D), 0x75] * 3
_REGIONS = (
    range(0x0000, 0x8000),
    range(0x8000, 0xA000),
    range(0xA000, 0xA004),
    range(0xA000, 0xC000),
    range(0xC100, 0xC1A0),
    range(0xC000, 0xDE00),
    range(0xE000, 0xFE00),
    range(0xFE00, 0xFEFF),
)
_EDGES = (0x00, 0x01, 0x0A, 0x0F, 0x10, 0x7F, 0x80, 0x99, 0xF0, 0xFE, 0xFF)
_END_OF_CASE = "rst $00"
_LCD_ON = "ld hl, rLCDC :: set 7, [hl]"


def random_program(seed: int, isa: Isa | None = None, in_colour: bool = False) -> bytes:
    """The cartridge for this seed."""
    return assemble(random_source(seed, isa, in_colour), isa).cartridge()


def random_source(seed: int, isa: Isa | None = None, in_colour: bool = False) -> str:
    """Its assembly, to read, or to cut down when it shows a difference."""
    return (_ColourWriter if in_colour else _Writer)(seed).program(isa or bundled_isa())


class _Writer:
    scene = ("scene", "DrawScene")  # the file to include, and its routine
    ports = tuple(_PORTS)

    def __init__(self, seed: int) -> None:
        self.rng = random.Random(seed)

    def idioms(self) -> list[Callable[[], str]]:
        return [
            *[self.write_port] * 3,
            *[self.load_input] * 2,
            self.interrupt_soon,
            self.sleep,
            self.enable_and_write,
            self.reset_divider,
            self.start_dma,
            self.switch_lcd,
            self.switch_bank,
            self.poll,
            self.count_down,
        ]

    def program(self, isa: Isa) -> str:
        idioms = self.idioms()
        shared = [op for code, op in isa.opcodes.items() if code not in ILLEGAL_OPCODES]
        pieces = [self.opcode(op) for op in shared if op.syntax != _END_OF_CASE]
        pieces += [self.rng.choice(idioms)() for _ in range(IDIOMS)]
        self.rng.shuffle(pieces)

        kind, rom_banks, ram_banks = self.rng.choice(_CARTRIDGES)
        lines = [
            f'include "include/{self.scene[0]}.inc"',
            f"cartridge_type {kind} :: ram_banks {ram_banks}",
            f"Setup: ld a, LCD_SCENE | {self.rng.randrange(256)} :: jp {self.scene[1]}",
            "Cases: dw " + ", ".join(f"Case{index}" for index in range(CASES)),
            "CasesEnd:",
        ]
        for index in range(CASES):
            lines += [f"Case{index}:", _LCD_ON]
            for piece in pieces[index::CASES]:
                lines += [piece, *self.observation()]
            lines += ["call RecordRegisters", _END_OF_CASE]
        lines += [f"org {vector} :: ret" for vector in range(0x20, 0x40, 8)]
        lines += [f"bank {bank} :: ds $4000, {self.byte()}" for bank in range(1, rom_banks)]
        return "\n".join(lines) + "\n"

    def observation(self) -> list[str]:
        """Mostly none, so that instructions also follow each other directly."""
        choices = [[], ["call RecordRegisters"], ["call RecordTime"], ["rst Jitter"]]
        return self.rng.choices(choices, weights=(12, 4, 3, 1))[0]

    def byte(self) -> int:
        return self.rng.choice(_EDGES) if self.rng.random() < 0.3 else self.rng.randrange(256)

    def port(self) -> int:
        return 0xFF00 | self.rng.choice(self.ports)

    def address(self, may_be_port: bool = True) -> int:
        if may_be_port and self.rng.random() < 0.3:
            return self.port()
        return self.rng.choice(self.rng.choice(_REGIONS))

    # One opcode, made safe by what the spec says that it touches

    def opcode(self, opcode: Opcode) -> str:
        spec = _analysed()
        instruction, does = spec.instructions[opcode.code], spec.properties[opcode.code]
        if "halted" in does.writes:
            return f"{self.wake_by_timer()} :: {opcode.syntax}"
        if does.jumps:
            return self.jump(opcode)

        places = {access.address.value for access in (*instruction.reads, *instruction.writes)}
        pointers = spec.analysis.of(places).reads | names_in(places)
        bounds = [Folder(spec.program.abi).bounds(place, Knowledge()) for place in places]
        if "bc" in pointers and min(bounds)[0] >= 0xFF00:
            before = [f"ld c, {self.port() & 0xFF}"]
        else:
            pairs = [pair for pair in ("bc", "de", "hl") if pair in pointers]
            before = [f"ld {pair}, {self.address()}" for pair in pairs]
        after = []
        if "sp" in does.reads | does.writes:
            if "sp" not in pointers:  # SP may go anywhere, so no interrupt may use it.
                before.append("di")
                after.append("ld [wLog], sp")
            after.append("ld sp, STACK_TOP - 8")
        operands = {
            immediate.name: self.operand(immediate, immediate.name in pointers, len(places))
            for immediate in opcode.immediates
        }
        return " :: ".join([*before, opcode.syntax.format(**operands), *after])

    def operand(self, immediate: Immediate, is_address: bool, places: int) -> str:
        if immediate.style == "high":
            return str(self.port())
        if is_address:
            return str(self.address(may_be_port=places == 1))
        if immediate.style != "plain":
            return f"{self.byte() - 128:+}"
        return str(int.from_bytes(bytes(self.byte() for _ in range(immediate.size))))

    def jump(self, opcode: Opcode) -> str:
        """Whether by operand, HL or the stack, it skips one instruction if it is taken."""
        target = f".after{opcode.code}"
        instruction = opcode.syntax.format(**{value.name: target for value in opcode.immediates})
        return (
            f"ld hl, {target} :: push hl :: {instruction} :: inc d\n{target} ld sp, STACK_TOP - 8"
        )

    # Idioms

    def write_port(self) -> str:
        return f"out {self.port()}, {self.byte()}"

    def load_input(self) -> str:
        register = self.rng.choice("bcdehl")
        return f"rst Random :: ld {register}, a :: rst Random"

    def interrupt_soon(self) -> str:
        return (
            f"out rSTAT, {self.byte()} :: out rTAC, {self.byte()} :: out rIE, {self.byte()} :: "
            f"out rTIMA, {0xF0 | self.byte()} :: out hBudget, 4 :: ei"
        )

    def wake_by_timer(self) -> str:
        rate = self.rng.choice((1, 1, 2, 3))
        return (
            f"out rTAC, TIMER_ON | {rate} :: out rTIMA, {0x80 | self.byte()} :: "
            f"out rIE, INT_TIMER | {self.byte()}"
        )

    def sleep(self) -> str:
        lead_in = self.rng.choice(("ei", "di", "nop", "out rIF, 0", "out rIF, 0 :: ei"))
        return f"{self.wake_by_timer()} :: {lead_in} :: halt :: call RecordTime"

    def enable_and_write(self) -> str:
        return f"ld a, {self.byte()} :: ei :: ldh [{self.port()}], a"

    def reset_divider(self) -> str:
        # Until NR14 is written, PyBoy would power sound up with a stale DIV.
        return "ldh [rDIV], a :: ldh [rNR10 + 4], a"

    def start_dma(self) -> str:
        page = self.rng.choice(("high(wSprites)", self.byte()))
        return f"ld a, {page} :: {self.rng.choice(('ldh [rDMA], a', 'call hStartDma'))}"

    def switch_lcd(self) -> str:
        return self.rng.choice(
            (f"out rLCDC, {self.byte()}", f"{_LCD_ON} :: res 7, [hl] :: set 7, [hl]", _LCD_ON)
        )

    def switch_bank(self) -> str:
        address, value = self.rng.choice(((0, 0x0A), (0x2100, self.byte()), (0x4000, self.byte())))
        return f"store {address}, {value} :: ld a, [$4000] :: record"

    def poll(self) -> str:
        rng = self.rng
        setup, test, condition = rng.choice(
            (
                (_LCD_ON, f"ldh a, [rLY] :: and 15 :: cp {rng.randrange(16)}", "nz"),
                (_LCD_ON, f"ldh a, [rLY] :: cp {rng.randrange(154)}", rng.choice(("c", "nz"))),
                (_LCD_ON, f"ldh a, [rSTAT] :: and 3 :: cp {rng.choice((0, 2, 3))}", "nz"),
                (f"{_LCD_ON} :: inc l", "bit 1, [hl]", rng.choice(("z", "nz"))),
                ("ld hl, rDIV", f"bit {rng.randrange(5)}, [hl]", rng.choice(("z", "nz"))),
                (f"di :: {self.wake_by_timer()}", "ldh a, [rIF] :: and INT_TIMER", "z"),
                ("out rSC, $81", "ldh a, [rSC] :: rla", "c"),
            )
        )
        return f"{setup} :: {self.loop(test, condition)}"

    def count_down(self) -> str:
        register = self.rng.choice("abcdehl")
        pair, high, low = self.rng.choice((("bc", "b", "c"), ("bc", "c", "b"), ("de", "d", "e")))
        setup, body = self.rng.choice(
            (
                (f"ld {register}, {self.byte()}", f"dec {register}"),
                (f"rst Random :: ld {register}, a", f"nop :: inc {register}"),
                (
                    f"ld {pair}, {self.rng.randrange(1, 600)}",
                    f"dec {pair} :: ld a, {high} :: or {low}",
                ),
            )
        )
        return f"{setup} :: {self.loop(body, 'nz')}"

    def loop(self, body: str, condition: str) -> str:
        jump = self.rng.choice(("jr", "jr", "jp"))
        return f"TOP = @ :: {body} :: {jump} {condition}, TOP :: call RecordTime"


class _ColourWriter(_Writer):
    scene = ("colour", "DrawColourScene")
    # NR52 has an idiom of its own, and so have SVBK, which hides the stack, and HDMA.
    ports = (*(port for port in _PORTS if port != 0x26), *_COLOUR_PORTS)

    def idioms(self) -> list[Callable[[], str]]:
        own = [self.switch_speed, self.start_hdma, self.use_wram_bank, self.cycle_power]
        return super().idioms() + own

    def switch_speed(self) -> str:
        return f"out rKEY1, 1 :: {self.rng.choice(('nop', 'ei'))} :: stop"

    def start_hdma(self) -> str:
        source, target = self.address(may_be_port=False) & 0xDFFF, self.rng.randrange(0x1800)
        values = (*divmod(source, 256), *divmod(target, 256), self.byte() & 0x8F)
        return " :: ".join(f"out rHDMA{n}, {value}" for n, value in enumerate(values, 1))

    def use_wram_bank(self) -> str:
        address = self.rng.randrange(0xD000, 0xD004) + self.rng.choice((0, 0x2000))
        access = f"ld hl, {address} :: ld b, [hl] :: ld [hl], c"
        return f"di :: out rSVBK, {self.byte()} :: {access} :: out rSVBK, 1"

    def cycle_power(self) -> str:
        return "observe rNR52 :: out rNR52, 0 :: rst Jitter :: out rNR52, $80"


@cache
def _analysed() -> Analysed:
    return analyse(load_program(bundled.SPEC))
