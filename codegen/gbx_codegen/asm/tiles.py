"""Pictures drawn in the source, as the LCD's 2-bit tiles."""

from gbx_codegen.asm.source import Line, StatementError

COLOURS = ".-+#"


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
