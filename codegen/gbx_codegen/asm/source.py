"""Lines of assembly and of pictures that remember where they came from, and errors at them."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from gbx_common.errors import GbxError
from gbx_common.reading import UNREADABLE, read_text

STRING = r'"(?:\\.|[^"\\])*"'
_CODE = re.compile(rf'(?:{STRING}|[^";])*')
_ESCAPES = {"n": "\n", "t": "\t", "0": "\0", '"': '"', "\\": "\\"}
COLOURS = ".-+#"


class AssemblyError(GbxError):
    """A fault in assembly source, as "file:line: cause"."""


class StatementError(Exception):
    """The cause of a fault, raised by code that does not know which line it is working on."""


class Line(NamedTuple):
    text: str
    file: Path | None
    number: int
    caller: "Line | None" = None  # The line that invoked the macro which this one belongs to.

    @property
    def place(self) -> str:
        return f"{self.file or '<source>'}:{self.number}"

    def error(self, cause: str) -> AssemblyError:
        outermost = self
        while outermost.caller:
            outermost = outermost.caller
        origin = f" (in a macro used at {outermost.place})" if self.caller else ""
        return AssemblyError(f"{self.place}: {cause}{origin}")

    @contextmanager
    def blamed(self) -> Iterator[None]:
        """Give this line's place to any StatementError."""
        try:
            yield
        except StatementError as error:
            raise self.error(str(error)) from None


def read_lines(source: str | Path) -> list[Line]:
    """The lines that hold something, without their comments."""
    text, file = (read_text(source), source) if isinstance(source, Path) else (source, None)
    lines = []
    for number, whole in enumerate(re.split(r"\r\n?|\n", text), start=1):
        code = match[0] if (match := _CODE.match(whole)) else ""
        line = Line(code.strip(), file, number)
        if whole[len(code) :].startswith('"'):
            raise line.error("a string has no closing quote")
        if line.text:
            lines.append(line)
    return lines


def split(text: str, separator: str = ",") -> list[str]:
    """Cut at each separator outside strings."""
    if '"' not in text:
        return [part.strip() for part in text.split(separator) if text]
    cuts = [m for m in re.finditer(f"{STRING}|({separator})", text) if m[1]]
    starts = [0, *(cut.end() for cut in cuts)]
    ends = [*(cut.start() for cut in cuts), len(text)]
    return [text[start:end].strip() for start, end in zip(starts, ends, strict=True)]


def is_string(text: str) -> bool:
    return re.fullmatch(STRING, text) is not None


def unquote(text: str) -> str:
    def unescape(escape: re.Match[str]) -> str:
        if escape[1] not in _ESCAPES:
            raise StatementError(f"unknown escape {escape[0]}; write \\\\ for a backslash")
        return _ESCAPES[escape[1]]

    if not is_string(text):
        raise StatementError(f"expected a string in double quotes, not '{text}'")
    if UNREADABLE in text:
        raise StatementError(f"{text} is not UTF-8; save the file as that")
    return re.sub(r"\\(.)", unescape, text[1:-1])


def encode_tiles(picture: list[Line]) -> bytes:
    """Tiles down each column and then across, which is the order that 8x16 sprites need."""
    rows = ["".join(line.text.split()) for line in picture]
    for line, row in zip(picture, rows, strict=True):
        if stray := sorted(set(row) - set(COLOURS)):
            raise line.error(f"'{stray[0]}' is not a colour; draw colours 0 to 3 with {COLOURS}")
        if len(row) % 8 or len(row) != len(rows[0]):
            raise line.error(f"{len(row)} pixels wide; all rows need the same multiple of 8")
    if not rows or len(rows) % 8:
        raise StatementError(f"the picture is {len(rows)} rows high; it needs a multiple of 8")
    return bytes(
        sum((COLOURS.index(row[left + x]) >> plane & 1) << 7 - x for x in range(8))
        for left in range(0, len(rows[0]), 8)
        for row in rows
        for plane in (0, 1)
    )
