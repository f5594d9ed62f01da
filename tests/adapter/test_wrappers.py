"""PyBoy's game wrappers see the same on both, on our own ROM under the titles that they seek."""

import random

import numpy as np
import pytest

from adapter.conftest import BOOT_FRAMES, game, on_both, outcome

# Each title's wrapper, and some of its methods that write.
WRAPPERS = {
    "OURS": ("PyBoyGameWrapper", ["start_game(5)", "reset_game()"]),
    "TETRIS": ("GameWrapperTetris", ["set_tetromino('T')", "next_tetromino()"]),
    "SUPER MARIOLAND": ("GameWrapperSuperMarioLand", ["set_lives_left(42)"]),
    "KIRBY DREAM LAN": ("GameWrapperKirbyDreamLand", ["reset_game()"]),
    "POKEMON RED": ("GameWrapperPokemonGen1", ["game_area_collision().tolist()"]),
    "DMGTRIS": ("GameWrapperPandorasBlocks", ["set_block('T')"]),
    "2048": ("GameWrapper2048", ["board"]),
    "POKEPINBALLVPH": ("GameWrapperPokemonPinball", ["set_unlimited_saver()"]),
    "MARIO DELUXAHY": ("GameWrapperSuperMarioBrosDeluxe", ["game_area_annotations()"]),
}
IN_COLOUR = "POKEPINBALLVPH", "MARIO DELUXAHY"


def titled(title):
    rom = bytearray(game(title in IN_COLOUR).cartridge().ljust(1 << 20, b"\0"))
    rom[0x134:0x143], rom[0x148] = title.encode().ljust(15, b"\0"), 5
    rom[0x14D] = -sum(byte + 1 for byte in rom[0x134:0x14D]) & 0xFF
    return bytes(rom)


def readings(wrapper, names):
    values = {name: getattr(wrapper, name) for name in names}
    area = outcome(lambda: (wrapper.game_area().dtype, wrapper.game_area().tolist()))
    return repr(values), area, outcome(repr, wrapper), outcome(lambda: wrapper.game_over())


@pytest.mark.filterwarnings("ignore::pytest.PytestUnraisableExceptionWarning")
@pytest.mark.parametrize("title", WRAPPERS)
def test_a_wrapper_sees_the_same(title, tmp_path):
    (symbols := tmp_path / "a.sym").write_text(
        "00:d100 _board\n00:d140 _score\n00:d142 _winner\n00:d143 _state\n"
    )
    kind, calls = WRAPPERS[title]
    names = []

    def play(pyboy):
        random.seed(0)
        wrapper, rng, seen = pyboy.game_wrapper, np.random.default_rng(0), []
        if not names:  # those that the compiled class shows
            names.extend(
                x for x in dir(wrapper) if x[0] != "_" and not callable(getattr(wrapper, x))
            )
        pyboy.tick(BOOT_FRAMES + 20)
        for _ in range(5):
            pyboy.memory[0xD000:0xDF00] = rng.integers(4, size=0xF00).tolist()
            pyboy.button("left"), pyboy.tick(3, False)
            seen.append(readings(wrapper, names))
            seen += [outcome(eval, f"w.{call} or 0", {"w": wrapper}) for call in calls]
        return type(wrapper).__name__, seen, pyboy.memory[0:0x10000]

    assert on_both(play, titled(title), symbols=str(symbols))[0] == kind
