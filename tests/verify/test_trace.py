import gzip
import json

import pytest
from click.testing import CliRunner

from gbx_harness.cli import main
from gbx_harness.verify.trace_file import Replay, load_trace
from gbxcule.abi import Migration

CHECK = ("trace", "check", "demo.trace", "--target", "cpu", "--no-translate")


@pytest.fixture(scope="module")
def recording(tmp_path_factory):
    path = tmp_path_factory.mktemp("trace") / "demo.trace"
    play = ["--only", "demo", "--steps", "5", "--bootrom", "pyboy", "--compare-first", "1"]
    result = CliRunner().invoke(main, ["trace", "record", str(path), *play, "--compare-every", "2"])
    assert result.exit_code == 0, result.output
    return path.read_bytes()


@pytest.fixture
def trace(recording, tmp_path):
    path = tmp_path / "demo.trace"
    path.write_bytes(recording)
    return path


def edit(trace, change):
    content = json.loads(gzip.decompress(trace.read_bytes()))
    change(content)
    trace.write_bytes(gzip.compress(json.dumps(content).encode()))


def test_a_trace_is_checked_without_pyboy(trace, base_install):
    done = base_install(*CHECK, cwd=trace.parent)
    assert done.returncode == 0, done.stderr
    assert "equal for 5 steps" in done.stdout


def test_the_last_machines_last_screen_is_compared(harness, trace):
    edit(trace, lambda content: content["beats"][-1]["seen"][-1].update(screen="0" * 16))
    output = harness(*CHECK, status=1)
    assert "machine 3, step 5" in output and "screen: " in output


@pytest.mark.parametrize(
    ("change", "message"),
    [
        (lambda content: content.update(version=2), "trace version 2"),
        (lambda content: content.update(abi_version=0), "ABI version 0"),
        (lambda content: content.update(rom_sha256="0"), "Give --rom"),
        (lambda content: content.update(state_sha256="0"), "--state"),
        (lambda content: content.update(bootrom=None), "--bootrom"),
        (lambda content: content.update(machines=[0, 1, 4]), "inconsistent"),
        (lambda content: content["beats"][0]["seen"][0].clear(), "incomplete"),
        (lambda content: content["beats"][0]["buttons"].pop(), "incomplete"),
        (lambda content: content.clear(), "no trace"),
    ],
)
def test_a_trace_that_does_not_fit_is_refused(harness, trace, change, message):
    edit(trace, change)
    assert message in harness(*CHECK, status=2)


def test_an_older_trace_names_its_fields_as_the_build_does(trace):
    loaded = load_trace(trace)
    step = Migration(renamed={"pc": "ip"}, removed=["sp"], added={}, resized={"wram": 0})
    replay = Replay(loaded, {loaded.abi_version + 1: step})
    replay.advance(None)
    (found, *_), (old, *_) = replay.observe(None), loaded.beats[0].seen
    assert found["ip"] == old["pc"] and old.keys() - found.keys() == {"pc", "sp", "wram"}


def test_a_cut_off_trace_is_refused(harness, trace, recording):
    trace.write_bytes(recording[:-9])
    assert "damaged" in harness(*CHECK, status=2)


def test_another_rom_is_refused(harness, trace, rom_file):
    assert "this --rom" in harness(*CHECK, "--rom", rom_file("nop"), status=2)


def test_recording_replaces_no_other_file(harness, rom_file):
    rom = rom_file("nop")
    before = rom.read_bytes()
    assert "no trace to replace" in harness("trace", "record", rom, "--rom", rom, status=2)
    assert rom.read_bytes() == before
