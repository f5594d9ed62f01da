"""The assembler: one pass lays the program out, then expressions that waited are filled in."""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import lru_cache, partial
from pathlib import Path

from gbx_codegen.asm.disassembler import bundled_isa
from gbx_codegen.asm.encoder import Encoder, encode_immediate, encode_integer
from gbx_codegen.asm.expressions import NAME
from gbx_codegen.asm.layout import ENTRY_POINT, HEADER, Layout, Program
from gbx_codegen.asm.source import (
    AssemblyError,
    Line,
    StatementError,
    encode_tiles,
    is_string,
    read_lines,
    split,
    unquote,
)
from gbx_codegen.asm.symbols import Symbols
from gbx_codegen.reading.isa import Isa
from gbx_common import bundled
from gbx_common.documents import suggestion

MAX_DEPTH = 32
MAX_LINES = 200_000
TITLE_LENGTH = 15
RAM_SIZE_CODES = {0: 0, 1: 2, 4: 3, 8: 5, 16: 4}  # By the number of 8 KiB banks.
COLOUR_FLAG, CARTRIDGE_TYPE, RAM_SIZE = 0x143, 0x147, 0x149

_LABEL = re.compile(rf"({NAME})::?|(\.[A-Za-z_]\w*)(?:\s|$)")
_DEFINITION = re.compile(rf"(?:def\s+)?({NAME})(?:\s+equ\b|\s*(=))(.*)", re.IGNORECASE)
_WORD = re.compile(r"(\w*)\s*(.*)", re.DOTALL)
_BLOCK_ENDS = {"macro": "endm", "rept": "endr", "for": "endr", "if": "endc", "tiles": "endt"}
_DEFAULT_ENTRY = f"org {ENTRY_POINT}\nnop\njp {HEADER.stop}"
_encoder = lru_cache(maxsize=4)(Encoder)


def assemble(
    source: str | Path, isa: Isa | None = None, defines: Mapping[str, int] | None = None
) -> Program:
    """Assemble source text, or the file at a Path, with `defines` as constants.

    Code starts at $0150, where the cartridge's entry point jumps unless the source fills it.
    """
    encoder = _encoder(isa or bundled_isa())
    assembler = _Assembler(encoder)
    for name, value in (defines or {}).items():
        try:
            assembler.symbols.define(name, value)
        except StatementError as error:
            raise AssemblyError(f"cannot define a constant: {error}") from None
    image = assembler.build(source)
    entry = _Assembler(encoder).build(_DEFAULT_ENTRY)[ENTRY_POINT:]
    if assembler.layout.is_used(slice(ENTRY_POINT, ENTRY_POINT + len(entry))):
        entry = b""
    return Program(image, assembler.symbols.labels, assembler.header, entry)


class _Assembler:
    def __init__(self, encoder: Encoder) -> None:
        self.encoder = encoder
        self.symbols = Symbols(encoder.reserved)
        self.layout = Layout()
        self.header: dict[int, bytes] = {}
        self.macros: dict[str, list[Line]] = {}
        # Bytes of the image that depend on an expression, which may name a later label.
        self.waiting: list[tuple[Line, slice, Callable[[], bytes]]] = []
        self.line = Line("", None, 0)
        self.statement_address = 0
        self.depth = self.lines_run = self.expansions = 0
        self.directives: dict[str, Callable[[str], None]] = {
            "db": partial(self.data, 1),
            "dw": partial(self.data, 2),
            "ds": self.space,
            "org": lambda text: self.layout.move_to(self.value(text)),
            "bank": lambda text: self.layout.enter_bank(self.value(text)),
            "section": lambda text: self.layout.enter_section(text.lower()),
            "include": self.include,
            "assert": self.check,
            "title": self.title,
            "cartridge_type": partial(self.header_byte, CARTRIDGE_TYPE),
            "ram_banks": self.ram_banks,
            "colour_flag": partial(self.header_byte, COLOUR_FLAG),
        }
        self.blocks: dict[str, Callable[[str, list[Line]], None]] = {
            "macro": self.define_macro,
            "rept": self.repeat,
            "for": self.count,
            "if": self.choose,
            "tiles": lambda _, picture: self.emit(encode_tiles(picture)),
        }

    def build(self, source: str | Path) -> bytes:
        self.run(read_lines(source))
        for line, place, encoded in self.waiting:
            with line.blamed():
                self.layout.image[place] = encoded()
        return bytes(self.layout.image)

    def run(self, lines: list[Line]) -> None:
        self.depth += 1
        self.lines_run += len(lines) + 1
        if self.depth > MAX_DEPTH:
            raise StatementError(f"nested over {MAX_DEPTH} deep; does something use itself?")
        if self.depth > 1 and self.lines_run > MAX_LINES:
            raise StatementError(f"the source expands to over {MAX_LINES:,} lines")
        remaining = iter(lines)
        for line in remaining:
            with line.blamed():
                self.run_line(line, remaining)
        self.depth -= 1

    def run_line(self, line: Line, following: Iterator[Line]) -> None:
        label, text = _split_label(line.text)
        if label:
            self.symbols.label(label, self.layout.symbol)
        for statement in split(text, "::"):
            self.line, self.statement_address = line, self.layout.address
            word, rest = _split_word(statement)
            if definition := _DEFINITION.fullmatch(statement):
                name, is_variable, expression = definition.groups()
                self.symbols.define(name, self.value(expression), bool(is_variable))
            elif word in self.encoder.mnemonics:
                self.instruction(word, rest)
            elif word in self.directives:
                self.directives[word](rest)
            elif word in self.blocks:
                self.blocks[word](rest, _take_block(word, following))
            elif word in self.macros:
                self.expand(self.macros[word], split(rest))
            elif word == "else" or word in _BLOCK_ENDS.values():
                raise StatementError(f"'{word}' belongs to no open block")
            else:
                hint = suggestion(word, sorted(self.keywords()))
                raise StatementError(f"'{statement}' is no instruction, directive or macro. {hint}")

    def keywords(self) -> set[str]:
        return {*self.encoder.mnemonics, *self.directives, *self.blocks, *self.macros}

    def value(self, expression: str) -> int:
        return self.symbols.now(expression, self.statement_address)

    # Code and data

    def emit(self, data: bytes) -> None:
        self.layout.image[self.layout.allocate(len(data))] = data

    def emit_later(self, size: int, expression: str, encode: Callable[[int], bytes]) -> None:
        value = self.symbols.later(expression, self.statement_address)
        place = self.layout.allocate(size) if size else slice(0, 0)
        self.waiting.append((self.line, place, lambda: encode(value())))

    def instruction(self, mnemonic: str, operands: str) -> None:
        opcode, expressions = self.encoder.match(mnemonic, operands, self.value)
        next_address = self.layout.address + opcode.length
        self.emit(opcode.encoding)
        for immediate in opcode.immediates:
            encode = partial(encode_immediate, immediate, next_address=next_address)
            self.emit_later(immediate.size, expressions[immediate.name], encode)
        if opcode.padding:
            self.emit(bytes(opcode.padding))

    def data(self, size: int, text: str) -> None:
        if not text:
            self.space(str(size))
        for item in split(text):
            if size == 1 and is_string(item):
                self.emit(unquote(item).encode())
            else:
                self.emit_later(size, item, partial(encode_integer, size=size))

    def space(self, text: str) -> None:
        size, *fill = _arguments(text, "ds SIZE, FILL", least=1, most=2)
        count = self.value(size)
        if fill:
            self.emit_later(count, fill[0], lambda byte: encode_integer(byte, 1) * count)
        elif self.layout.in_rom:
            self.layout.allocate(count)
        else:
            self.layout.reserve(count)

    def check(self, text: str) -> None:
        condition, *message = _arguments(text, 'assert CONDITION, "MESSAGE"', least=1, most=2)
        failure = f"assertion failed: {unquote(message[0]) if message else condition}"

        def nothing_if_true(holds: int) -> bytes:
            if not holds:
                raise StatementError(failure)
            return b""

        self.emit_later(0, condition, nothing_if_true)

    # The header

    def title(self, text: str) -> None:
        title = unquote(text)
        if len(title) > TITLE_LENGTH or not title.isascii():
            raise StatementError(f"a title is at most {TITLE_LENGTH} ASCII characters")
        self.header[HEADER.start] = title.encode()

    def header_byte(self, place: int, text: str) -> None:
        self.header[place] = encode_integer(self.value(text), 1)

    def ram_banks(self, text: str) -> None:
        if (banks := self.value(text)) not in RAM_SIZE_CODES:
            raise StatementError(f"a header can give {list(RAM_SIZE_CODES)} RAM banks, not {banks}")
        self.header[RAM_SIZE] = bytes([RAM_SIZE_CODES[banks]])

    # Statements that run other lines

    def include(self, text: str) -> None:
        name = unquote(text)
        folders = [self.line.file.parent if self.line.file else Path(), bundled.ROMS]
        try:
            path = next(folder / name for folder in folders if (folder / name).is_file())
        except (StopIteration, OSError):
            raise StatementError(f"found no file '{name}' in {folders[0]}") from None
        self.run(read_lines(path))

    def define_macro(self, name: str, body: list[Line]) -> None:
        if not name.isidentifier() or name.lower() in self.keywords():
            raise StatementError(f"a macro needs a name of its own, not '{name}'")
        self.macros[name.lower()] = body

    def expand(self, body: list[Line], arguments: list[str]) -> None:
        def argument(reference: re.Match[str]) -> str:
            if reference[1] == "#":
                return ", ".join(arguments)
            if int(reference[1]) > len(arguments):
                raise StatementError(f"the macro needs argument {reference[1]}")
            return arguments[int(reference[1]) - 1]

        caller = self.line
        self.run_copy(
            line._replace(text=re.sub(r"\\([1-9#])", argument, line.text), caller=caller)
            for line in body
        )

    def run_copy(self, body: Iterable[Line]) -> None:
        """Run lines with `\\@` made unique, except in nested loops, which number their own."""
        self.expansions += 1
        copy, open_loops = [], 0
        for line in body:
            word = _first_word(line)
            text = line.text if open_loops else line.text.replace("\\@", f"_{self.expansions}")
            open_loops += (_BLOCK_ENDS.get(word) == "endr") - (word == "endr")
            copy.append(line._replace(text=text))
        self.run(copy)

    def repeat(self, text: str, body: list[Line]) -> None:
        for _ in range(self.value(text)):
            self.run_copy(body)

    def count(self, text: str, body: list[Line]) -> None:
        name, *limits = _arguments(text, "for NAME, START, STOP, STEP", least=2, most=4)
        bounds = [self.value(limit) for limit in limits]
        if bounds[2:] == [0]:
            raise StatementError("the step of a for loop cannot be 0")
        for value in range(*bounds):
            self.symbols.define(name, value, variable=True)
            self.run_copy(body)

    def choose(self, condition: str, body: list[Line]) -> None:
        open_ifs, middle = 0, len(body)
        for index, line in enumerate(body):
            word = _first_word(line)
            open_ifs += (word == "if") - (word == "endc")
            if line.text.lower() == "else" and not open_ifs:
                middle = min(middle, index)
        self.run(body[:middle] if self.value(condition) else body[middle + 1 :])


def _split_label(text: str) -> tuple[str, str]:
    found = _LABEL.match(text)
    return (found[1] or found[2], text[found.end() :].strip()) if found else ("", text)


def _split_word(statement: str) -> tuple[str, str]:
    found = _WORD.fullmatch(statement)
    assert found, "the pattern matches any text"
    return found[1].lower(), found[2]


def _first_word(line: Line) -> str:
    return _split_word(_split_label(line.text)[1])[0]


def _take_block(opener: str, following: Iterator[Line]) -> list[Line]:
    end, depth = _BLOCK_ENDS[opener], 1
    body: list[Line] = []
    for line in following:
        word = _first_word(line)
        depth += (_BLOCK_ENDS.get(word) == end) - (word == end)
        if not depth:
            if line.text.lower() != end:
                raise line.error(f"'{end}' needs a line of its own")
            return body
        body.append(line)
    raise StatementError(f"'{opener}' has no '{end}'")


def _arguments(text: str, usage: str, least: int, most: int) -> list[str]:
    arguments = split(text)
    if not least <= len(arguments) <= most:
        raise StatementError(f"expected {least} to {most} arguments, as in: {usage}")
    return arguments
