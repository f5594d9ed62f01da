"""Released helpers that the project itself no longer calls."""

import sys
import time

import numpy as np
import pytest
from gbx_codegen.datapath import Column, cell
from gbx_codegen.dispatch import build_handlers, handler
from gbx_codegen.instructions import lower_instructions
from gbx_codegen.printers.warp import WarpPrinter
from gbx_codegen.sources import load_program
from gbxcule.pictures import pack_screens, unpack_pictures

from gbx_codegen import ir
from gbx_codegen.analysing.derive import analyse
from gbx_common import bundled
from gbx_harness.backends import Game
from gbx_harness.bench import gpu_check
from gbx_harness.bench.journal import Journal
from gbx_harness.bench.ladder import Ladder
from gbx_harness.targets import Target
from gbx_harness.verify.session import explain_missing_gpu
from gbxcule import Batch, GbxError, inspection
from gbxcule.task.expressions import Moment, place
from runtime.programs import suite_rom


@pytest.fixture
def batch():
    with Batch(suite_rom("demo"), 2, "cpu") as made:
        made.step(0, 60)
        yield made


def test_pictures_are_packed_as_the_kernels_do(batch):
    pictures = batch._store.download(["picture"])["picture"]
    assert batch.screen.any() and np.array_equal(unpack_pictures(pictures), batch.screen)
    assert np.array_equal(unpack_pictures(pack_screens(batch.screen)), batch.screen)


def test_a_store_is_read_written_and_copied(batch):
    store = batch._store
    inspection.write(store, 0xC123, [7, 9], None)
    copy = store.holding(store.download())
    assert inspection.read(copy, 0xC123, 1).tolist() == [[7], [9]]
    with pytest.raises(GbxError, match="no address"):
        inspection.read(store, "wScore", 1)


def test_an_engine_gives_its_library_and_entry_points(batch):
    assert batch.engine.entry_point("access.read_faults", "launch_")
    with pytest.raises(AttributeError, match="launch_nothing"):
        batch.engine.entry_point("access.nothing", "launch_")


def test_a_slots_moments_lie_side_by_side():
    assert [place(2), place(2, Moment.PREVIOUS), place(2, Moment.PEAK)] == [6, 7, 8]


def test_the_gpu_checks_commands_are_listed_and_run(tmp_path):
    game, journal = Game("demo", suite_rom("demo")), Journal("ladder", {}, tmp_path, gpu_tried=True)
    ladder = Ladder(game, Target("cpu", "cpu"), [Target("cupy", "cuda")])
    assert "verify" in gpu_check.commands(ladder, tmp_path, tmp_path)["verify cupy-cuda"]
    told = [sys.executable, "-c", "import os; assert os.environ['GBX_REQUIRE_GPU'] == '1'"]
    gpu_check.run_together({"told": told}, journal, time.perf_counter() + 600)
    assert [check.outcome for check in journal.run.checks] == ["passed"]


def test_a_missing_gpu_is_explained(batch, capsys):
    explain_missing_gpu([Target("warp", "cpu")], batch.engine.build)
    assert "No GPU ran the warp target" in capsys.readouterr().out


def test_a_lone_handler_ends_blocks_where_the_analysed_one_does():
    program = load_program(bundled.SPEC)
    lone = [handler(each, program.functions) for each in lower_instructions(program)]
    analysed = build_handlers(analyse(program)).values()
    assert [(x.title, x.ends_block, not x.direct_body) for x in lone] == [
        (x.title, x.ends_block, not x.direct_body) for x in analysed
    ]


def test_columns_and_outlined_calls_are_printed():
    printer = WarpPrinter().calling_apart(["tick"]).boxing([])
    assert printer.expr(Column(ir.INT, "length")) == printer.expr(cell("length"))
    assert printer.expr(ir.Call(ir.INT, "tick", ())) == "tick_apart()"
