import random

import pytest

from gbx_harness import oracle
from gbx_harness.suite import builtin

NOTHING, RIGHT, LEFT, START = 0, 1, 2, 128


class Game:
    def __init__(self, power_on):
        self.symbols = builtin("demo").symbols
        self.pyboy = power_on(builtin("demo").rom)
        self.held = NOTHING
        self.play(NOTHING)

    def __getitem__(self, name):
        return self.read(name, 1)[0]

    def read(self, name, size):
        address = self.symbols[name].address
        return bytes(self.pyboy.memory[address : address + size])

    def play(self, buttons, frames=8):
        self.held = oracle.step(self.pyboy, self.held, buttons, frames, hold=frames)

    def chase(self):
        fruits = self.read("wFruits", 12)
        _, lowest_x = max(zip(fruits[::3], fruits[1::3], strict=True))
        distance = lowest_x - 4 - self["wPlayerX"]
        self.play(NOTHING if abs(distance) <= 6 else RIGHT if distance > 0 else LEFT, frames=4)


@pytest.fixture
def game(power_on):
    return Game(power_on)


def test_play_begins_at_power_on(game):
    assert (game["wLives"], game["wScore"], game["wGameOver"]) == (5, 0, 0)


def test_the_cart_steers_and_stays_on_the_screen(game):
    middle = game["wPlayerX"]
    game.play(RIGHT)
    assert game["wPlayerX"] > middle
    game.play(RIGHT, 40)
    assert game["wPlayerX"] == 136
    game.play(LEFT, 60)
    assert game["wPlayerX"] == 0


def test_catches_score_and_the_panel_shows_it(game):
    panel_at_start = oracle.shades(game.pyboy)[128:]
    for _ in range(200):
        game.chase()
    assert game["wLives"] == 5
    assert game["wScore"] >= 15
    assert list(game.read("wDigits", 4)) == [int(digit) for digit in f"{game['wScore']:04}"]
    assert (oracle.shades(game.pyboy)[128:] != panel_at_start).any()


def test_misses_end_the_game_and_start_begins_another(game):
    lives = set()
    for _ in range(150):
        game.play(LEFT)
        lives.add(game["wLives"])
        assert game["wGameOver"] == (game["wLives"] == 0)
    assert lives == {5, 4, 3, 2, 1, 0}
    final = game.read("wScore", 2), game["wPlayerX"]
    game.play(RIGHT, 100)
    assert (game.read("wScore", 2), game["wPlayerX"]) == final
    game.play(START)
    assert (game["wLives"], game["wScore"], game["wGameOver"]) == (5, 0, 0)


def test_random_play_scores_a_little(game):
    rng, scores = random.Random(0), []
    while len(scores) < 10:
        game.play(rng.choice([NOTHING, RIGHT, LEFT]))
        if game["wGameOver"]:
            scores.append(game["wScore"])
            game.play(START)
    assert 5 <= sum(scores) <= 40


def test_where_fruit_falls_depends_on_when_a_button_was_pressed(power_on):
    def fruits(pressed_step):
        game = Game(power_on)
        for step in range(12):
            game.play(LEFT if step == pressed_step else NOTHING)
        return game.read("wFruits", 12)

    assert fruits(0) == fruits(0) != fruits(1)
