"""`gbx-harness report`, on made-up results."""

import json
from pathlib import Path

import pytest
from PIL import Image

from gbx_harness.bench.journal import Journal
from gbx_harness.bench.results import Measurement, Run, load_runs

AWKWARD = "a|b <i> $\\x$"


@pytest.fixture
def journal(measurement, tmp_path):
    made = Journal("bench", {}, tmp_path / "runs")
    for rom, speed in (("plain", 400), (AWKWARD, 1600)):
        made.run.results += [
            measurement(100, 100, backend="pyboy_single", rom=rom),
            measurement(speed, speed, rom=rom),
            measurement(speed / 2, speed / 3, rom=rom, num_envs=1),
        ]
    made.run.complete = True
    made.save()
    return made


def test_a_summary_and_its_charts(harness, journal):
    Path("runs/mismatch").mkdir()
    Path("runs/mismatch/metadata.json").write_text("{}")
    *charts, summary = map(Path, harness("report", "runs").splitlines())
    text = summary.read_text()
    for chart in charts:
        assert f"({chart.name})" in text
        assert Image.open(chart).width > 600
    assert [chart.name for chart in charts] == ["scaling.png", "roms.png"]
    rows = [" ".join(line.split()) for line in text.splitlines()]
    assert "| Geometric mean | | 19,200 | | 2,400 | 8.00x |" in rows
    assert r"a\|b \<i\> \$\\x\$" in text
    assert journal.run.system.cpu in text


def test_results_survive_the_file(journal):
    assert load_runs(journal.path) == [journal.run]


@pytest.mark.parametrize(
    ("damage", "message"),
    [
        (lambda text: text[:200], "is not JSON"),
        (lambda text: "[]", "holds no results"),
        (lambda text: json.dumps(json.loads(text) | {"schema_version": 2}), "schema version 2"),
        (lambda text: json.dumps(json.loads(text) | {"run_id": "../up"}), "run_id"),
        (lambda text: text.replace('"num_envs": 64', '"num_envs": 0'), "num_envs"),
    ],
)
def test_a_damaged_file_is_refused(harness, journal, damage, message):
    journal.path.write_text(damage(journal.path.read_text()))
    assert message in harness("report", "runs", status=2)
    assert not Path("runs/report").exists()


def test_an_empty_folder_is_refused(harness):
    assert "holds no results" in harness("report", ".", status=2)


def test_the_manual_names_every_field():
    manual = (Path(__file__).parents[2] / "docs/benchmarks.md").read_text()
    names = [*Run.model_fields, *Measurement.model_fields, *Measurement.model_computed_fields]
    assert [name for name in names if f"`{name}`" not in manual] == []
