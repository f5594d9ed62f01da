"""What random calls do not reach: mistakes, files, settings, and what is left out."""

import io
import random
import time

import numpy as np
import pytest
from pyboy.utils import PyBoyException, PyBoyFeatureDisabledError, WindowEvent

from adapter.conftest import BOOT_FRAMES, BOTH, game, on_both, opened, outcome
from gbx_codegen.asm import assemble
from gbxcule import Batch, GbxError
from gbxcule.pyboy import PyBoy, emulator

LOOKED = game().symbols["Looked"]
CLOCK = assemble("cartridge_type $10 :: ram_banks 4\nMain: jr Main").cartridge()

EXPRESSIONS = """
p.memory[-1]; p.memory[0x10000]; p.memory[True]; p.memory[np.int64(3)]; p.memory["a"]
p.memory[:5]; p.memory[5:]; p.memory[5:5]; p.memory[0:0x10001]; p.memory[0:4:0]
p.memory[np.int32(2):np.int32(6)]; p.memory[-1, 0:8]; p.memory[9, 0x4000]; p.memory[1, 0xD000]
p.memory[0, 0xD000]; p.memory[0, 0xFF80]; p.memory[4, 0xA000]; len(p.memory); list(p.memory)
put(0xC000, 256); put(0xC000, -1); put(0xFF80, 256); put((0, 0xC000), 256); put((0, 9), 300)
put(0xC000, "a"); put(slice(0xC000, 0xC002), [1]); put(slice(0xC000, 0xC002), [1, 256])
put(slice(0xC000, 0xC004, 2), [7, 8]); put(slice(0xC002, 0xC004), np.array([5, 6]))
p.memory[0xC002:0xC004]; p.tick(-1); p.tick("1"); p.tick(0); p.tick(np.int64(2)); p.frame_count
p.button("x"); p.button("A", -1); p.send_input(np.int64(5)); p.tick(count=2, render=False)
p.get_sprite(40); p.get_tile(384); p.get_tile(1).image().tobytes(); p.tilemap_window[32, 0]
p.tilemap_background[8:40, 8]; p.tilemap_background[::2, 8]; p.tilemap_background[3]
p.tilemap_background.search_for_identifiers([2]); p.get_sprite_by_tile_identifier([0], False)
p.symbol_lookup("x"); p.hook_deregister(0, 5); p.hook_register(0, 0xFF80, print, 0)
p.hook_register(1, 0x4000, print, 0); p.memory[1, 0x4000]; p.hook_register(1, 0x4000, print, 0)
p.save_state("a"); p.load_state(io.BytesIO()); p.game_area_collision(); p.game_wrapper
p.rtc_lock_experimental(True); p.game_wrapper.reset_game(); p.cartridge_title; p.rumble.supported
p.screen.image.mode; p.screen.image.tobytes(); p.screen.ndarray.shape; p.screen.raw_buffer[3, 4]
p.screen.raw_buffer_dims; p.sound.sample_rate; p.sgb.enabled; p.printer_image(); p.window_title
p.memory_scanner.scan_memory(0x12, 0xFF40, 0xFFFF, value_type=ScanMode.BCD, byte_width=2)
p.memory_scanner.scan_memory(None, 0xFF00, 0xFF50); p.tick(); p.memory_scanner.rescan_memory()
p.memory_scanner.rescan_memory(0, DynamicComparisonType.MATCH); p.gameshark.add("0101")
p.send_input(WindowEvent.PAUSE); p.tick(3); p.paused; p.frame_count; p.button("a")
p.send_input(WindowEvent.UNPAUSE); p.tick(3); p.frame_count; p.send_input(WindowEvent.QUIT)
p.tick(); p.stop(False); p.tick(); p.memory[0xFF40]
"""


def test_mistakes_and_corners_are_pyboys():
    def play(p):
        p.tick(9)
        names = globals() | {"p": p, "put": p.memory.__setitem__}
        texts = EXPRESSIONS.strip().replace("\n", "; ").split("; ")
        return {text: outcome(eval, text, names) for text in texts}

    assert on_both(play)["p.memory[9, 0x4000]"].__name__ == "PyBoyOutOfBoundsException"


@pytest.mark.parametrize(
    "settings", [{"nonsense": 1}, {"window": "x"}, {"sound_volume": 101}, {"symbols": "absent"}]
)
def test_bad_settings_are_refused_alike(settings):
    def make(kind):
        return kind(io.BytesIO(game().cartridge()), **{"window": "null"} | settings)

    theirs, ours = (outcome(make, kind) for kind in BOTH)
    assert ours is theirs and issubclass(ours, Exception)


def test_the_boot_is_pyboys_with_hooks_in_it_and_random_memory():
    def play(kind):
        random.seed(0)
        pyboy, seen = opened(kind, randomize=True), []
        for place in (-1, 0x0003), (-1, 0x00FC), (0, 0x0100):
            pyboy.hook_register(*place, lambda _: seen.append(pyboy.register_file.A), None)
        screens = [pyboy.screen.ndarray.tobytes()]
        screens += [pyboy.tick() and pyboy.screen.ndarray.tobytes() for _ in range(BOOT_FRAMES)]
        return seen, screens, pyboy.memory[0x8000:0x10000]

    assert play(BOTH[0]) == (ours := play(PyBoy)) and len(ours[0]) == 3


def test_a_colour_cartridge_runs_in_grey_if_told_to():
    def play(pyboy):
        return pyboy.tick(BOOT_FRAMES + 9), pyboy.memory[0x143], pyboy.screen.ndarray.tobytes()

    assert on_both(play, game(True).cartridge(), cgb=False)[1] == 0xC0


@pytest.mark.filterwarnings("ignore::pytest.PytestUnraisableExceptionWarning")
@pytest.mark.parametrize("deed", ["raise", "load", "save", "tick", "deregister", "stop"])
def test_a_callback_may(deed):
    def play(pyboy):
        pyboy.tick(BOOT_FRAMES + 20)
        pyboy.save_state(state := io.BytesIO())
        deeds = {
            "raise": lambda: 1 / 0,
            "load": lambda: pyboy.load_state(io.BytesIO(state.getvalue())),
            "save": lambda: (state.seek(0), pyboy.save_state(state)),
            "tick": lambda: pyboy.tick(2),
            "deregister": lambda: pyboy.hook_deregister(*LOOKED),
            "stop": lambda: pyboy.stop(False),
        }
        hits = []
        pyboy.hook_register(*LOOKED, lambda _: hits.append(0) or len(hits) != 3 or deeds[deed](), 0)
        seen = [pyboy.tick(20), len(hits), pyboy.frame_count, pyboy.memory[0xFF80:0xFFFF]]
        if deed == "save":
            state.seek(0), pyboy.load_state(state), pyboy.tick(9)
        return seen, pyboy.memory[0xFF80:0xFFFF]

    assert on_both(play)[0][1] >= 3


def test_a_hook_in_ram_and_one_on_data():
    def play(pyboy):
        pyboy.tick(BOOT_FRAMES + 20)
        hits = []
        for name in "wRoutine", "Table":
            pyboy.hook_register(*game().symbols[name], hits.append, name)
        return pyboy.tick(20), hits, pyboy.memory[0xC000:0xE000]

    assert set(on_both(play)[1]) == {"wRoutine"}


def test_states_pass_between_the_two_and_may_share_a_file():
    theirs, ours = (opened(kind) for kind in BOTH)
    for source, target in (theirs, ours), (ours, theirs):
        file = io.BytesIO()
        for frames in BOOT_FRAMES + 20, 7:
            source.tick(frames), source.save_state(file)
        for pyboy in source, target:
            file.seek(0), pyboy.load_state(file), pyboy.load_state(file)
            assert file.read() == b"" and pyboy.tick(9, False)
        assert ours.memory[0x8000:0x10000] == theirs.memory[0x8000:0x10000]
        assert np.array_equal(ours.screen.ndarray, theirs.screen.ndarray)
        assert ours._serial() and theirs._serial()


@pytest.mark.parametrize("writer, reader", [BOTH, BOTH[::-1]])
def test_ram_and_clock_files_pass_between_the_two(tmp_path, writer, reader):
    (rom := tmp_path / "game.gb").write_bytes(CLOCK)
    (tmp_path / "game.sym").write_text("02:a005 sName\n")
    with writer(rom, window="null") as pyboy:
        pyboy.memory[pyboy.symbol_lookup("sName")] = 42
        for address, value in (0x0000, 0x0A), (0x4000, 0x0A), (0xA000, 17):
            pyboy.memory[address] = value
    pyboy = reader(str(rom), window="null")

    def hours():
        for address, value in (0x0000, 0x0A), (0x4000, 0x0A), (0x6000, 0), (0x6000, 1):
            pyboy.memory[address] = value
        return pyboy.memory[0xA000]

    assert (pyboy.memory[2, 0xA005], hours()) == (42, 17)
    pyboy.rtc_lock_experimental(True)
    pyboy.memory[0xA000] = 3
    assert hours() == 0
    pyboy.rtc_lock_experimental(False)
    assert hours() == 17


def test_the_speed_limit_sleeps(monkeypatch):
    monkeypatch.setattr(time, "sleep", (sleeps := []).append)
    pyboy = opened(PyBoy)
    assert all(pyboy.tick() for _ in range(60)) and not sleeps
    pyboy.set_emulation_speed(1)
    assert all(pyboy.tick() for _ in range(600)) and sleeps


def test_the_default_window_is_left_out_and_that_is_said_once(capsys):
    emulator._tell_of_no_window.cache_clear()
    assert all(PyBoy(io.BytesIO(game().cartridge())).tick() for _ in range(2))
    assert capsys.readouterr().err.count("no window") == 1


def test_what_is_out_of_scope_is_an_error():
    pyboy = opened(PyBoy, rewind=True)
    for asking in (
        lambda: pyboy.sound.ndarray,
        lambda: pyboy.sound.raw_buffer,
        lambda: pyboy.send_input(WindowEvent.PRESS_REWIND_BACK),
        lambda: opened(PyBoy, debug=True),
        lambda: opened(PyBoy, printer=True),
        lambda: opened(PyBoy, serial_shared_memory=object()),
    ):
        with pytest.raises(PyBoyFeatureDisabledError, match="on PyBoy itself"):
            asking()


@pytest.mark.parametrize("opcode", ["DB", "FD"])
def test_an_illegal_opcode_is_an_error_where_pyboy_hangs(opcode):
    pyboy = opened(PyBoy, assemble(f"Main: db ${opcode}").cartridge())
    with pytest.raises(PyBoyException, match=f"illegal opcode {opcode} at 0150"):
        pyboy.tick(99)


def test_a_batch_has_pyboys_tile_maps_and_sprites():
    pyboy = opened(BOTH[0], rom := game(True).cartridge())
    pyboy.tick(BOOT_FRAMES + 30), pyboy.save_state(state := io.BytesIO())
    pyboy.memory[0xFF4F] = 0
    with Batch(rom, 2, "cpu") as batch:
        batch.load_pyboy_state(state.getvalue(), [1])
        for layer in "background", "window":
            assert batch.tilemap(layer)[1].tolist() == getattr(pyboy, f"tilemap_{layer}")[:, :]
        sprites = [pyboy.get_sprite(number) for number in range(40)]
        expected = [[each.x, each.y, each.tile_identifier, each.on_screen] for each in sprites]
        assert batch.sprites[1][:, [0, 1, 2, 4]].tolist() == expected and batch.sprites[1].any()
        with pytest.raises(GbxError, match="layer"):
            batch.tilemap("sprites")
