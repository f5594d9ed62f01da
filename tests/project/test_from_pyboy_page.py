"""The reads in docs/from-pyboy.md give what PyBoy's do, in value and in type."""

import io
import re
import runpy

import numpy as np
import pytest

import gbxcule
from gbx_codegen.asm import assemble
from gbx_common import bundled

PAGE = (bundled.ROOT / "docs/from-pyboy.md").read_text()
READS = re.findall(r"^\| `((?:memory|register_file)[^`=]*)` \| `([^`]+)` \|$", PAGE, re.MULTILINE)
GAME = """
cartridge_type $1B
ram_banks 4
section rom
Main:
    ld a, $0A :: ld [$0000], a :: ld a, 1 :: ld [$4000], a
    ld a, 200 :: ld [$A000], a :: ld hl, $C000 :: ld [hl+], a
Idle:
    jr Idle
"""


def test_each_read_gives_pyboys_own_numbers(tmp_path):
    pyboy = pytest.importorskip("pyboy")
    (tmp_path / "game.gb").write_bytes(assemble(GAME).cartridge())
    theirs = pyboy.PyBoy(str(tmp_path / "game.gb"), window="null")
    with gbxcule.Batch(tmp_path / "game.gb", 2, device="cpu") as batch:
        batch.step(0)
        theirs.load_state(io.BytesIO(batch.export_pyboy_state(1)))
        assert len(READS) == 4
        for their_form, our_form in READS:
            ours = eval(our_form, {"gbxcule": gbxcule, "batch": batch, "i": 1})
            assert repr(ours) == repr(eval(f"pyboy.{their_form}", {"pyboy": theirs}))
            assert np.any(ours)
    theirs.stop(save=False)


def test_the_three_rungs_pay_as_pyboy_does():
    pytest.importorskip("pyboy")
    measure = runpy.run_path(str(bundled.ROOT / "docs/examples/three_rungs.py"))["measure"]
    assert len(measure(steps=100, machines=2, translate=False)) == 4  # It compares their rewards.
