"""`gbx-harness bench`, its settings and its results."""

import json
import zipfile
from pathlib import Path

import pytest

from gbx_common.errors import GbxError
from gbx_harness.backends import Game
from gbx_harness.bench import runner
from gbx_harness.bench.cases import PYBOY_SINGLE, PYBOY_VEC_MP, plan
from gbx_harness.bench.config import Config, load_config
from gbx_harness.suite import builtin_rom
from gbx_harness.targets import Target
from opcode_census import ILLEGAL

QUICK = ["--backend=cpu,pyboy_single", "--steps=2", "--warmup-steps=1", "--num-envs=2"]


def test_the_debug_config_runs_every_stage_beside_pyboy(harness, saved_run):
    output = harness("bench", "--config=debug", "--device=cpu")
    run = saved_run()
    assert (run["schema_version"], run["complete"]) == (1, True)
    assert Config.model_fields.keys() <= run["settings"].keys()
    assert run["system"]["cpu"] in output
    ours = [result for result in run["results"] if result["backend"] == "cpu"]
    assert [each["stage"] for each in ours] == list(load_config("debug").stage)
    for result in ours:
        assert result["equals_pyboy"] is True
        assert result["frames_per_second"] == 24 * result["samples"][0]
        assert result["vs_pyboy_per_core"] > 0
        assert result["memory_bytes"] > 2 * 16384


def test_a_folder_of_roms_with_intros(harness, saved_run):
    Path("my roms").mkdir()
    Path("my roms/one.GB").write_bytes(builtin_rom("divergence"))
    Path("my roms/notes.txt").write_text("not a ROM")
    with zipfile.ZipFile("my roms/two.zip", "w") as archive:
        archive.writestr("two.gb", builtin_rom("demo"))
    Path("intros.json").write_text(json.dumps({"two": {"frames": 90, "presses": [[70, "left"]]}}))
    flags = ["--rom=my roms", "--intro=intros.json", "--bootrom=pyboy", "--threads=1"]
    output = harness("bench", *flags, *QUICK, "--num-envs=4", "--steps=5", "--repeats=2")
    run = saved_run()
    assert "no intro for one" in output
    assert "Geometric mean" in output
    assert [mean["roms"] for mean in run["means"]] == [2, 2]
    assert {each["rom"]: each["intro_frames"] for each in run["results"]} == {"one": 0, "two": 90}
    assert {len(each["samples"]) for each in run["results"]} == {2}
    ours = [each for each in run["results"] if each["backend"] == "cpu"]
    assert all(each["equals_pyboy"] and each["scaling_efficiency"] for each in ours)
    assert ours[1]["distinct_states"] > 1


def test_each_target_runs(harness, saved_run, target):
    backend = f"--backend={target['target']}-{target['device']}"
    output = harness("bench", backend, "--num-envs=2", "--duration=0.01", "--repeats=1")
    (result,) = saved_run()["results"]
    assert (result["backend"], result["device"]) == (target["target"], target["device"])
    assert ("No GPU ran it" in output) == (target == {"target": "cupy", "device": "cpu"})


def test_runs_alternate_and_ctrl_c_keeps_the_finished_ones(harness, saved_run, monkeypatch):
    order, time_run = [], runner.time_run

    def interrupted(backend, *arguments):
        order.append(backend.name)
        if len(order) == 4:
            raise KeyboardInterrupt
        return time_run(backend, *arguments)

    monkeypatch.setattr(runner, "time_run", interrupted)
    assert "cut short" in harness("bench", *QUICK, status=130)
    assert order == ["cpu", "pyboy_single"] * 2
    run = saved_run()
    assert not run["complete"]
    assert [len(result["samples"]) for result in run["results"]] == [2, 1]


def test_a_backend_that_plays_another_game_is_noticed(harness, saved_run, monkeypatch):
    monkeypatch.setattr("gbx_harness.oracle.press", lambda *_: None)
    assert "unlike PyBoy's" in harness("bench", "--rom=divergence", *QUICK, "--repeats=1")
    assert saved_run()["results"][0]["equals_pyboy"] is False


def test_a_rom_that_would_hang_pyboy_is_kept_from_it(harness, rom_file):
    rom = "--rom=" + str(rom_file(f"db {ILLEGAL}"))
    assert "would hang PyBoy" in harness("bench", rom, "--backend=pyboy_single", status=2)
    assert not list(Path("runs").iterdir())
    assert "did no work" in harness("bench", rom, "--backend=cpu", "--steps=1")


def test_divergence_is_labelled_an_estimate(harness, saved_run):
    output = harness("bench", "--divergence", "--translate=false", "--steps=1", "--frames=2")
    assert "not GPU speed" in output
    assert not saved_run()["results"]
    (counted,) = saved_run()["divergence_estimates"]["demo"].values()
    assert 1 < counted["lanes"] < 32 and counted["differs"] == []


@pytest.mark.parametrize(
    ("flag", "message"),
    [
        ("--backend=pyboy_vec", "Did you mean 'pyboy_vec_mp'"),
        ("--stage=fullstep", "Did you mean 'full_step'"),
        ("--num-envs=64,0", "num_envs"),
        ("--num-envs=many", "not a whole number"),
        ("--duration=nan", "duration"),
        ("--steps=0", "steps"),
        ("--device=gpu", "Unknown device"),
        ("--backend=cpu-cuda", "cannot run here"),
        ("--rom=alu_lop", "Did you mean 'alu_loop'"),
        ("--rom=missing.gb", "missing.gb"),
        ("--config=fast", "no config"),
    ],
)
def test_bad_flags_leave_nothing_behind(harness, flag, message):
    assert message in harness("bench", flag, status=2)
    assert not list(Path().iterdir())


def test_flags_override_a_config_which_overrides_the_defaults(tmp_path):
    (tmp_path / "game.gb").touch()
    path = tmp_path / "config.yaml"
    path.write_text("rom: [game.gb, demo]\nnum_envs: 64, 0x100\nduration: 5\nrepeats: 9\n")
    config = load_config(str(path), {"repeats": 2, "seed": None, "threads": ()})
    assert config.rom == (str(tmp_path / "game.gb"), "demo")
    assert (config.num_envs, config.repeats, config.frames) == ((64, 256), 2, 24)
    assert (config.steps, config.duration) == (None, 5)
    assert load_config(str(path), {"steps": 7, "suite": "suite.yaml"}).duration is None


def test_a_misspelt_key_is_named_with_its_line(tmp_path):
    path = tmp_path / "config.yaml"
    path.write_text("steps: 5\nrepeat: 2\n")
    with pytest.raises(GbxError, match=r"config.yaml:2: .*Did you mean 'repeats'"):
        load_config(str(path))


def test_a_plan_sweeps_our_options_and_gives_pyboy_the_same_cores():
    flags = {"threads": "1,2", "num_envs": "64,4096", "datapath": "shared,switch"}
    targets = [Target("cpu", "cpu"), Target("cupy", "cuda"), PYBOY_SINGLE, PYBOY_VEC_MP]
    cases = plan(load_config(flags=flags), Game("game", b""), targets)
    names = [case.target.name for case in cases]
    assert (names.count("cpu"), names.count("cupy")) == (4, 4)
    baselines = [(case.target, case.threads, case.num_envs) for case in cases if case.is_baseline]
    assert baselines == [(PYBOY_SINGLE, 1, 16), (PYBOY_VEC_MP, 2, 32)]
