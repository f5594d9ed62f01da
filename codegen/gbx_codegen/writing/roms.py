"""The ROMs that a build ships, since the runtime has no assembler."""

from gbx_codegen.asm import assemble
from gbx_codegen.reading.isa import Isa
from gbx_codegen.reading.spec import Spec
from gbx_common import bundled
from gbx_common.build_sources import NOTICE

_HEX_LINE = 32


def render_roms(spec: Spec, isa: Isa, model: str) -> dict[str, str]:
    """Our own cartridges are written in the bundled instructions, whatever the spec has."""
    ours = isa if spec.is_bundled else None
    demo, proof = (assemble(bundled.ROMS / f"{name}.asm", ours) for name in ("demo", "proof"))
    return {
        "boot.hex": _hex_dump(assemble(spec.boot_of(model), isa).image),
        "demo.hex": _hex_dump(demo.cartridge()),
        "demo.sym": demo.sym(),
        "proof.hex": _hex_dump(proof.cartridge()),
    }


def _hex_dump(image: bytes) -> str:
    """Lines of an offset and its bytes. Lines of zeros are left out, but for the last."""
    starts = range(0, len(image), _HEX_LINE)
    rows = [(start, image[start : start + _HEX_LINE]) for start in starts]
    kept = [row for row in rows[:-1] if any(row[1])] + rows[-1:]
    return f"# {NOTICE}\n" + "".join(f"{start:06X}: {row.hex()}\n" for start, row in kept)
