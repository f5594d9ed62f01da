import shutil

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from gbx_codegen.asm import AssemblyError, Symbol, assemble, disassemble
from gbx_codegen.reading.isa import load_isa
from gbx_common import bundled
from gbx_common.errors import GbxError
from opcode_census import ALL_OPCODES, ILLEGAL

START = 0x150
seeded = settings(derandomize=True, deadline=None, max_examples=200)


def code(source, **options):
    return assemble(source, **options).image[START:]


@pytest.mark.parametrize(
    ("source", "expected"),
    [
        ("nop", "00"),
        ("stop", "10 00"),
        ("LD A, [HL+]", "2a"),
        ("ld  a , [ hl - ]", "3a"),
        ("ld bc, $1234", "01 34 12"),
        ("ld a, [$C000 + 1]", "fa 01 c0"),
        ("ld a, -1", "3e ff"),
        ('ld a, ","', "3e 2c"),
        ("ldh [$FF40], a :: ldh a, [$44] :: ldh [c], a", "e0 40 f0 44 e2"),
        ("ld hl, sp-2 :: ld hl, sp + 2 * 2 :: add sp, -128", "f8 fe f8 04 e8 80"),
        ("xor a :: cp 3 :: add [hl] :: add hl, hl", "af fe 03 86 29"),
        ("N equ 3\nbit N + 4, h :: rst N * 8", "cb 7c df"),
        ("Top: jr nz, Top :: jr c, .out\n.out jp Top.out", "20 fe 38 00 c3 54 01"),
        ("jr @", "18 fe"),
        ('db 1, "a;b\\n", -2 ; comment\ndw $1234, End\nEnd:', "01 61 3b 62 0a fe 34 12 5a 01"),
        ("ds 2 :: ds 3, 7", "00 00 07 07 07"),
        ("db %101, 0b11, 0x1F, $1_0, 010, 7 % 4, 7 / 2", "05 03 1f 10 0a 03 03"),
        ("db 1 + 2 * 3, (1 + 2) * 3, 1 << 2 + 1, 6 & 3 == 2, !5, ~0", "07 09 05 01 00 ff"),
        ("db high($1234), LOW($1234), 9 - 2 - 3", "12 34 04"),
        ("X = 1\ndb X + Late\nX = 2\ndb X + Late\ndef Late equ 4", "05 06"),
        ("for I, 1, 7, 2\nrept 2\ndb I\nendr\nendr", "01 01 03 03 05 05"),
        ("if 0\nif 1\ndb 1\nelse\ndb 2\nendc\nelse\ndb 3\nendc", "03"),
        ("macro m\n.x\\@ db \\2, \\#\nendm\nm 1, 2\nm 3, 4", "02 01 02 04 03 04"),
        ("macro m\nrept 2\n.x\\@ db \\1\nendr\nendm\nm 9", "09 09"),
        ("tiles\n" + "#+-..... .......#\n" * 8 + "endt", "a0 c0 " * 8 + "01 01 " * 8),
    ],
)
def test_source_gives_known_bytes(source, expected):
    assert code(source) == bytes.fromhex(expected)


@pytest.mark.parametrize("operands", [b"\x00\x00", b"\x7f\xff", b"\x80\x01", b"\xff\x80"])
def test_every_opcode_survives_a_round_trip(operands):
    image, lines = b"", []
    for opcode in load_isa().opcodes.values():
        size = sum(immediate.size for immediate in opcode.immediates)
        instruction = opcode.encoding + operands[:size] + bytes(opcode.padding)
        text, length = disassemble(instruction + b"\xaa", START + len(image))
        assert length == len(instruction)
        assert not text.startswith("db")
        image += instruction
        lines.append(text)
    assert len(lines) >= len(ALL_OPCODES)
    assert code("\n".join(lines)) == image


@seeded
@given(st.binary(min_size=1, max_size=3).filter(lambda data: data[0] != 0x10), st.integers(0, 255))
def test_any_bytes_disassemble_to_source_for_them(data, address):
    text, length = disassemble(data, address)
    assert assemble(f"org {address}\n{text}").image[address:] == data[:length]


@pytest.mark.parametrize(
    ("data", "expected"),
    [
        ("18 fe", ("jr $0200", 2)),
        ("f0 44", ("ldh a, [$FF44]", 2)),
        ("f8 fe", ("ld hl, sp-2", 2)),
        ("cb 5e", ("bit 3, [hl]", 2)),
        (f"{ILLEGAL:x} 00", (f"db ${ILLEGAL:X}", 1)),
        ("c3 00", ("db $C3", 1)),
        ("cb", ("db $CB", 1)),
    ],
)
def test_disassembly(data, expected):
    assert disassemble(bytes.fromhex(data), 0x200) == expected


def test_an_opcode_added_to_the_spec_works_in_both(tmp_path):
    shutil.copy(bundled.SPEC / "sm83.yaml", tmp_path)
    with (tmp_path / "sm83.yaml").open("a") as spec:
        spec.write(
            f'  lookup:\n    pattern: "{ILLEGAL:b}"\n    syntax: look a, [de+{{n}}]\n'
            "    steps: [{fetch: n}, {read: de + n, to: x}]\n    effect: a = x\n"
        )
    isa = load_isa(tmp_path)
    assert code("look a, [de + 2 * 3]", isa=isa) == bytes([ILLEGAL, 6])
    assert disassemble(bytes([ILLEGAL, 6]), 0, isa) == ("look a, [de+$06]", 2)
    with pytest.raises(AssemblyError, match="no instruction"):
        assemble("look a, [de + 6]")


def test_sections_and_banks_give_labels_their_places():
    program = assemble(
        """
        Main: ld a, bank(Far)
        section wram
        wByte: db
        wWord: dw
        section hram
        hFast: ds 4
        section wram
        wNext:
        section rom
        Back: ret
        bank 5
        Far: db 9
        """
    )
    assert program.image[START : START + 3] == bytes([0x3E, 5, 0xC9])
    assert program.image[5 * 0x4000 :] == b"\x09"
    assert program.symbols["Far"] == Symbol(bank=5, address=0x4000)
    assert program.sym().splitlines() == [
        "00:0150 Main",
        "00:0152 Back",
        "00:c000 wByte",
        "00:c001 wWord",
        "00:c003 wNext",
        "00:ff80 hFast",
        "05:4000 Far",
    ]


def test_the_cartridge_has_the_header_that_the_source_asks_for():
    rom = assemble('title "HI"\ncartridge_type $1B\nram_banks 4\nbank 4\ndb 1').cartridge()
    assert len(rom) == 8 * 0x4000
    assert rom[0x100:0x104] == bytes.fromhex("00 c3 50 01")
    assert rom[0x134:0x137] == b"HI\0"
    assert rom[0x147:0x14A] == bytes([0x1B, 2, 3])


def test_a_source_can_fill_the_entry_point():
    assert assemble("org $100\njr @").cartridge()[0x100:0x104] == bytes.fromhex("18 fe 00 00")


def test_includes_are_found_beside_the_file_and_blamed_for_their_own_lines(tmp_path):
    (tmp_path / "part.inc").write_bytes(b"\xef\xbb\xbfdb SIZE\r\n\r\ndb 256 * SIZE\r\n")
    main = tmp_path / "main.asm"
    main.write_text('include "include/hardware.inc"\ninclude "part.inc"\ndb low(rLY)\n')
    assert code(main, defines={"SIZE": 0}) == b"\0\0\x44"
    with pytest.raises(AssemblyError, match=r"part\.inc:3: 256 does not fit"):
        assemble(main, defines={"SIZE": 1})


def test_a_file_that_includes_itself_is_refused(tmp_path):
    (tmp_path / "loop.asm").write_text('include "loop.asm"')
    with pytest.raises(AssemblyError, match=r"loop\.asm:1: nested over"):
        assemble(tmp_path / "loop.asm")


@pytest.mark.parametrize(
    ("source", "line", "cause"),
    [
        ("nop\nhlat", 2, "Did you mean 'halt'"),
        ("ld b, [de]", 1, "no instruction 'ld b, [de]'"),
        ("ld b", 1, "no instruction"),
        ("bit 8, a", 1, "no instruction"),
        ("Start:\njp Strat", 2, "Did you mean 'Start'"),
        ("ld a, 256", 1, "does not fit in 8 bits"),
        ("add sp, 128", 1, "outside -128 to 127"),
        ("jr Far\nds 128\nFar:", 1, "distance to the target is 128"),
        ("ldh a, [$C000]", 1, "not between $FF00"),
        ("X:\nX:", 2, "already defined"),
        ("X equ 1\nX = 2", 2, "already defined"),
        ("hl: nop", 1, "register"),
        ("ds Later\nLater:", 1, "defined before use"),
        ("db 1 / 0", 1, "cannot compute"),
        ("db 1 << 9999999999", 1, "64 bits"),
        ("db (1", 1, "incomplete"),
        ("db 1 2", 1, "unexpected '2'"),
        ("db $G", 1, "not a number"),
        ('db "open', 1, "closing quote"),
        ("db " + "(" * 500, 1, "too long"),
        ("db __import__('os')", 1, "unknown name"),
        ("nop\norg $150\nnop", 3, "overlaps earlier"),
        ("org $140\nnop", 2, "header"),
        ("section wram\nnop", 2, "holds no code"),
        ("section hram\nds 128", 2, "1 bytes past $FFFE"),
        ("bank 512", 1, "outside 1 to 511"),
        ("ram_banks 3", 1, "not 3"),
        ('title "SIXTEEN LETTERS!"', 1, "at most 15"),
        ('assert End < $151, "too big"\nnop\nEnd:', 1, "too big"),
        ("\nrept 2\nnop", 2, "no 'endr'"),
        ("endm", 1, "no open block"),
        ("rept 1 << 40\nendr", 1, "expands to over"),
        ("macro m\nm\nendm\nm", 2, "nested over"),
        ("macro m\ndb \\2\nendm\nm 1", 4, "needs argument 2"),
        ("macro m\ndb 999\nendm\nm", 2, "macro used at <source>:4"),
        ('include "absent.inc"', 1, "no file"),
        ("tiles\n........\n...x....\nendt", 3, "'x' is not a colour"),
        ("tiles\n........\nendt", 1, "1 rows high"),
    ],
)
def test_errors_name_the_line_and_the_cause(source, line, cause):
    with pytest.raises(AssemblyError) as raised:
        assemble(source)
    assert str(raised.value).startswith(f"<source>:{line}: ")
    assert cause in str(raised.value)


VOCABULARY = (
    'ld jr bit rst a hl sp [ ] ( ) , :: : . X .y @ $ % 1 $7F - + * / << = " \\1 \\@ é ² \n \n \n '
    "db dw ds org bank section equ def macro endm rept for endr if else endc tiles endt assert"
)


@settings(seeded, max_examples=500)
@given(st.lists(st.sampled_from(VOCABULARY.split(" ")), max_size=12), st.sampled_from(["", " "]))
def test_nonsense_gives_a_cartridge_or_a_clear_error(words, gap):
    try:
        assert len(assemble(gap.join(words)).cartridge()) % 0x8000 == 0
    except GbxError as error:
        assert str(error).startswith("<source>:")
