"""A reader can repeat the headline figure from the lists in roms/public."""

import csv
import hashlib
import runpy
import subprocess
import sys

import pytest

from gbx_common.bundled import ROMS
from gbx_harness.actions import load_intros
from gbx_harness.bench.config import load_config

PUBLIC = ROMS / "public"


@pytest.mark.parametrize("prefix", ["", "colour-"])
def test_each_benchmark_game_has_its_intro(prefix):
    with (PUBLIC / "roms.tsv").open() as listing:
        files = [row["file"].split("/") for row in csv.DictReader(listing, delimiter="\t")]
    games = {file[-1].rpartition(".")[0] for file in files if file[0] == f"{prefix}games"}
    assert games == load_intros(PUBLIC / f"{prefix}intros.yaml").keys()


def test_the_headline_config_plays_them_on_one_core():
    config = load_config(str(PUBLIC / "headline.yaml"))
    assert (config.threads, config.intro) == ((1,), str(PUBLIC / "intros.yaml"))


def test_gathering_takes_only_the_listed_bytes(tmp_path, monkeypatch):
    source = tmp_path / "someone" / "games"
    source.mkdir(parents=True)
    (source / "a.gb").write_bytes(b"listed")
    (source / "b.gb").write_bytes(b"changed since")
    git = ["git", "-C", source, "-c", "user.name=test", "-c", "user.email=test@example.invalid"]
    for command in ["init", "-q"], ["add", "."], ["commit", "-qm", "Add"]:
        subprocess.run([*git, *command], check=True)
    listed = hashlib.sha256(b"listed").hexdigest()
    rows = [f"set/{name}.gb\tsomeone/games\t{name}.gb\t{listed}\n" for name in "ab"]
    (tmp_path / "roms.tsv").write_text("file\trepository\tpath\tsha256\n" + "".join(rows))
    (tmp_path / "gather.py").write_text((PUBLIC / "gather.py").read_text())
    redirection = {
        "COUNT": "1",
        "KEY_0": f"url.{tmp_path}/.insteadOf",
        "VALUE_0": "https://github.com/",
    }
    for name, value in redirection.items():
        monkeypatch.setenv(f"GIT_CONFIG_{name}", value)
    monkeypatch.setattr(sys, "argv", ["gather.py", "set", f"--into={tmp_path / 'out'}"])
    with pytest.raises(SystemExit, match=r"no longer has our b\.gb"):
        runpy.run_path(str(tmp_path / "gather.py"), run_name="__main__")
    assert [path.read_bytes() for path in tmp_path.glob("out/set/*")] == [b"listed"]
