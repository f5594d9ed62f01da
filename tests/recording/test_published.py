"""The suite's page, its figures and its recordings agree."""

import json

import pytest

from gbx_common.bundled import ROOT
from gbxcule import Recording
from gbxcule.games.shelf import import_roms

RESULTS = json.loads((ROOT / "docs/suite/results.json").read_text())


@pytest.mark.parametrize("game", RESULTS)
def test_a_games_recording_has_its_best_episode_and_no_machine(game):
    recording, runs = Recording.load(ROOT / f"docs/suite/{game}.gbxrec"), RESULTS[game]
    assert recording.best()[0].episode_return == max(run["best"] for run in runs)
    assert not any(x.take.changes or x.stage.origin.states for x in recording)
    page = (ROOT / "docs/suite.md").read_text(encoding="utf-8")
    (row,) = (line for line in page.splitlines() if f"(suite/{game}.gbxrec)" in line)
    assert all(f"{run['return']:,.{0 if run['return'] >= 100 else 2}f} ±" in row for run in runs)


def test_the_best_episodes_replay(public_roms, tmp_path, monkeypatch):
    monkeypatch.setenv("GBX_DATA_DIR", str(tmp_path))
    best = [Recording.load(path).best()[0] for path in (ROOT / "docs/suite").glob("*.gbxrec")]
    import_roms(public_roms, {episode.stage.origin.rom for episode in best})
    for episode in best:
        assert sum(step[2] for step in episode.replay(observation="none")) == episode.episode_return
