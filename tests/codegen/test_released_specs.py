"""A whole copy of the first release's spec, edited as its docs allowed, builds and runs."""

import re

import numpy as np
import pytest

from codegen.recipes import MUL, MUL_ENTRY, append
from gbx_codegen.asm import assemble
from gbx_codegen.reading.abi import load_abi
from gbx_codegen.reading.isa import load_isa
from gbx_codegen.reading.releases import releases
from gbx_codegen.reading.spec import Spec
from gbx_codegen.writing.render import models_to_build
from gbx_harness.suite import builtin_rom
from gbxcule import Batch, GbxError
from gbxcule.builds import Build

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
    # So has the renderer, which still has this function but uses it for less.
    shade = "return choose(high, darker, lighter)"
    edit(machine / "renderer.py", shade, shade.replace("choose", "~choose"))
    return spec


@pytest.fixture(scope="module")
def build(spec, codegen, tmp_path_factory):
    out = tmp_path_factory.mktemp("build")
    said = codegen("build", "--spec", spec, "--out", out)
    assert re.search(r"warning: .*\.py:\d+: .* the model 'cgb', which is left out", said)
    return out


def test_its_own_renderer_draws(build, unoptimised):
    screens = []
    for each in (None, build):
        with Batch(builtin_rom("sprites"), target="cpu", build=each) as batch:
            batch.step(0, frames=12)
            screens.append(batch.screen[0].copy())
    assert len(np.unique(screens[0])) == 4 and (screens[1] == 3 - screens[0]).all()


def test_it_offers_no_model_that_its_code_does_not_know(build):
    with pytest.raises(GbxError, match="no model 'cgb'"):
        Batch(builtin_rom("demo"), model="cgb", build=build)


def test_a_copy_with_only_an_opcode_added_has_every_model(released):
    append(released / "sm83.yaml", MUL_ENTRY)
    assert models_to_build(Spec(released), load_abi(released)) == list(Build.open().models)


def test_all_of_its_edits_take_effect(spec, build, unoptimised):
    rom = assemble(PROGRAM, load_isa(spec)).cartridge()
    with Batch(rom, target="cpu", build=build) as batch:
        batch.step(0, frames=3)
        state = {name: rows[0] for name, rows in batch.get_states().items()}
    assert state["cart_ram"][2 * 0x2000 + 1] == state["wram"][0] == 33
    assert (state["bc"] >> 8, state["dma_count"], state["fault"]) == (34, 1, 0)
