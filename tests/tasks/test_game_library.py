"""Built-in tasks by name, and importing their ROMs. Our own ROM stands in for a game."""

import hashlib
import json
import os
import zipfile

import pytest

from gbxcule import GbxError, Task, VecEnv, builtin_tasks
from gbxcule.games import catalogue
from gbxcule.games.shelf import import_roms, imported_rom, rom_folder

gymnasium = pytest.importorskip("gymnasium")
gym = pytest.importorskip("gbxcule.gym")

GAMES = builtin_tasks()[1:]


@pytest.fixture(autouse=True)
def empty_data_folder(tmp_path, monkeypatch):
    monkeypatch.setenv("GBX_DATA_DIR", str(tmp_path / "data"))


@pytest.fixture
def sha256(probe_rom):
    return hashlib.sha256(probe_rom).hexdigest()


@pytest.fixture
def probe_game(tmp_path, monkeypatch, sha256):
    path = tmp_path / "probe-v0.yaml"
    game = {"title": "Probe", "download": "https://example.org/probe.gb"}
    path.write_text(json.dumps({"name": "probe", "game": game, "sha256": sha256}))
    edition = catalogue.Edition("probe", 0, path)
    monkeypatch.setitem(catalogue.LATEST, "probe", edition)
    monkeypatch.setitem(catalogue.BY_NAME, "probe", edition)
    monkeypatch.setattr("gbx_harness.commands.games.EDITIONS", [*catalogue.EDITIONS, edition])


@pytest.mark.parametrize("name", GAMES)
def test_a_game_is_credited_registered_and_says_where_its_rom_is(name):
    task, edition = Task.load(name), catalogue.LATEST[name]
    assert task.name == name and all(task.settings.game.model_dump().values())
    assert Task.load(edition.versioned_name).settings == task.settings
    for make in (lambda: VecEnv(name), lambda: gymnasium.make_vec(edition.gymnasium_id, 2)):
        with pytest.raises(GbxError, match="games import") as refusal:
            make()
        assert task.settings.game.download in str(refusal.value)


def test_the_command_imports_a_rom_and_the_name_then_works(
    harness, probe_game, probe_rom, tmp_path
):
    def state():
        return {game["name"]: game["rom"] for game in json.loads(harness("games", "--json"))}

    assert state()["probe"] == "missing" and "example.org/probe.gb" in harness("games")
    (tmp_path / "a/b c").mkdir(parents=True)
    (tmp_path / "a/b c/anything").write_bytes(probe_rom)
    assert "Found 1 of" in harness("games", "import", "a")
    (tmp_path / "a/b c/anything").unlink()
    assert [name for name, rom in state().items() if rom == "present"] == ["demo", "probe"]
    with VecEnv("probe", device="cpu") as env:
        assert env.batch.cartridge.data == probe_rom
    assert "nowhere" in harness("games", "import", "nowhere", status=2)


def test_importing_passes_over_whatever_is_no_wanted_rom(tmp_path, probe_rom, sha256):
    folder = tmp_path / "downloads"
    folder.mkdir()
    (folder / "changed.gb").write_bytes(probe_rom[:-1] + b"?")
    (folder / "cut.zip").write_bytes(b"PK\x03\x04")
    (folder / "dangling").symlink_to("absent")
    (folder / "loop").symlink_to(folder)
    os.mkfifo(folder / "pipe")
    assert import_roms(folder, {sha256}) == {} and not rom_folder().exists()
    with zipfile.ZipFile(folder / "game.zip", "w") as archive:
        archive.writestr("release/game.gb", probe_rom)
    assert import_roms(folder, {sha256}) == {sha256: folder / "game.zip"}
    assert [path.read_bytes() for path in rom_folder().iterdir()] == [probe_rom]


def test_importing_again_mends_a_damaged_copy(tmp_path, probe_rom, sha256):
    (tmp_path / "game.gb").write_bytes(probe_rom)
    import_roms(tmp_path / "game.gb", {sha256})
    imported_rom(sha256).write_bytes(probe_rom[:100])
    assert Task(sha256=sha256).rom is None
    import_roms(tmp_path / "game.gb", {sha256})
    assert Task(sha256=sha256).rom.read_bytes() == probe_rom


def test_a_users_file_keeps_its_name_and_a_folder_does_not(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "2048").write_text("name: mine")
    (tmp_path / "2048-v0").mkdir()
    assert [Task.load(name).name for name in ("2048", "2048-v0")] == ["mine", "2048"]


def test_the_demo_keeps_its_id():
    assert isinstance(gymnasium.make("gbxcule/Demo-v0").unwrapped, gym.Env)


def test_a_user_with_no_home_is_told_where_roms_can_go(monkeypatch, tmp_path, probe_rom, sha256):
    for name in ("HOME", "GBX_DATA_DIR", "XDG_DATA_HOME"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setattr("pwd.getpwuid", {}.__getitem__)
    (tmp_path / "game.gb").write_bytes(probe_rom)
    assert imported_rom(sha256) is None
    for source, remedy in [(tmp_path, "GBX_DATA_DIR"), ("~/Downloads", "full path")]:
        with pytest.raises(GbxError, match=remedy):
            import_roms(source, {sha256})
