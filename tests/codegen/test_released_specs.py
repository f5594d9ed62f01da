"""A whole copy of the first release's spec, edited as its docs allowed, builds and runs."""

import pytest

from codegen.recipes import MUL, MUL_ENTRY, append
from gbx_codegen.asm import assemble
from gbx_codegen.reading.isa import load_isa
from gbx_codegen.reading.releases import releases
from gbxcule import Batch

MAPPER = """\
    elif m.mapper == PLAIN:
        m.ram_enabled = True
        m.ram_bank = value & 3
        m.rom_bank = value >> 4
"""
PROGRAM = f"""
    cartridge_type $FF :: ram_banks 4
    ld a, $32 :: ld [$2000], a :: ld a, [$4000] :: ld [$A001], a
    ld hl, $A001 :: {MUL} [hl], 3 :: ld a, [hl] :: ld [$C000], a
    ld a, $C0 :: ldh [$FF46], a
    ld a, [$E000] :: ld b, a
Rest: jr Rest
    bank 3 :: db 11
"""


@pytest.fixture(scope="module")
def spec(folder_of, edit):
    spec = folder_of(releases()[-1].texts | {"fusions.yaml": "runs: []"})
    state, machine = spec / "state.yaml", spec / "machine"
    append(spec / "sm83.yaml", MUL_ENTRY)
    edit(state, "  dma:\n", "  dma:\n    dma_count: {type: u16, doc: Transfers.}\n")
    edit(
        machine / "dma.py",
        "    m.dma_page = page\n",
        "    m.dma_page = page\n    m.dma_count += 1\n",
    )
    # The mappers and the bus have been redesigned since.
    edit(state, "mbc5]", "mbc5, plain]")
    append(state, "  0xFF: {mapper: plain, ram: true}\n")
    edit(
        machine / "mappers.py",
        "    elif m.mapper == MBC2:\n",
        MAPPER + "    elif m.mapper == MBC2:\n",
    )
    echo = "        return m.wram[address]\n    if address >= CARTRIDGE_RAM_START:"
    edit(machine / "bus.py", echo, echo.replace("[address]", "[address] + 1"))
    return spec


def test_all_of_its_edits_take_effect(spec, built, unoptimised):
    rom = assemble(PROGRAM, load_isa(spec)).cartridge()
    with Batch(rom, target="cpu", build=built(spec)) as batch:
        batch.step(0, frames=3)
        state = {name: rows[0] for name, rows in batch.get_states().items()}
    assert state["cart_ram"][2 * 0x2000 + 1] == state["wram"][0] == 33
    assert (state["bc"] >> 8, state["dma_count"], state["fault"]) == (34, 1, 0)
