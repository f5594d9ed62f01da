"""docs/examples/village.yaml, written out in NumPy for one PyBoy. It shares no code with tasks."""

import io
from collections import deque
from functools import cache

import numpy as np

MASK = (1 << 64) - 1
UP, DOWN, LEFT, RIGHT, A, START = "up", "down", "left", "right", "a", "start"
ACTIONS = [[(way, 24, 8)] for way in (UP, DOWN, LEFT, RIGHT)]
ACTIONS.append([(START, 6, 2), (A, 12, 8), (START, 6, 2)])


def mixed(bits):
    for shift, factor in ((30, 0xBF58476D1CE4E5B9), (27, 0x94D049BB133111EB)):
        bits = (bits ^ bits >> shift) * factor & MASK
    return bits ^ bits >> 31


@cache
def overlaps(whole, pixels):
    """Cut each of `whole` pixels into as many parts as there will be pixels, and deal them out."""
    return np.eye(whole).repeat(pixels, 0).reshape(pixels, whole, whole).sum(1)


def shrunk(shades, height, width):
    return 255 - 85 * (overlaps(144, height) @ shades @ overlaps(160, width).T) // (144 * 160)


class Village:
    def __init__(self, pyboy, symbols, seed):
        self.pyboy, self.memory, self.counter = pyboy, pyboy.memory, mixed(seed)
        self.at = {name: symbol.address for name, symbol in symbols.items()}
        self.starts, self.people = [], {}
        pyboy.game_area_dimensions(0, 0, 20, 18, True)
        pyboy.tick(15)
        for _ in range(8):
            pyboy.tick()
            pyboy.save_state(state := io.BytesIO())
            self.starts.append((state.getvalue(), self.shades(), pyboy.game_area()))
        for name in ("Talk", "TakeCoin", "Fight.chosen"):
            pyboy.hook_register(symbols[name].bank, self.at[name], self.hit, name)

    def chance(self):
        self.counter = self.counter + 0x9E3779B97F4A7C15 & MASK
        return (mixed(self.counter) >> 11) / 2**53

    def read(self, name):
        return self.memory[self.at[name]]

    def shades(self):
        return np.digitize(self.pyboy.screen.ndarray[:, :, 0], [200, 120, 40])

    def hit(self, name):
        self.hits[name] += 1
        if name == "Talk":
            self.speaker = self.read("wSpeaker")
            self.people[self.speaker] = self.people.get(self.speaker, 0) + 1
        if name == "Fight.chosen":
            self.foe = self.read("wFoe")
            if self.steps < 20:
                self.memory[self.at["wFoe"]] = 0

    def coins(self):
        return int("".join(str(tile - 0x30) for tile in self.memory[0x9C01:0x9C04]))

    def met(self):
        return np.unpackbits(np.array(self.memory[self.at["wMet"] : self.at["wMet"] + 2], np.uint8))

    def press(self, button, frames, hold):
        for frame in range(frames):
            if button and frame in (0, hold):
                (self.pyboy.button_release if frame else self.pyboy.button_press)(button)
            self.pyboy.tick()
            if frame >= frames - 2:
                self.last_two.append(self.shades())

    def remembered(self, cell):
        return max(0.15, 0.99 ** (self.steps - self.land[cell][1])) if cell in self.land else 0

    def visit(self):
        cell = self.read("wX"), self.read("wY")
        memory = self.remembered(cell)
        self.land[cell] = 1 + memory * self.land.get(cell, (0, 0))[0], self.steps
        return 1 - memory

    def reset(self):
        state, shades, tiles = self.starts[int(self.chance() * 8)]
        self.pyboy.load_state(io.BytesIO(state))
        self.steps = self.speaker = self.foe = self.presses = 0
        self.land, self.sums, self.last_two = {}, 0, deque(maxlen=2)
        self.actions = deque([-1] * 3, maxlen=3)
        self.screens = deque([shrunk(shades, 84, 84)] * 4, maxlen=4)
        self.visit()
        return self.observe() | {"tiles": tiles}  # PyBoy's are stale until it ticks

    def step(self, action):
        """Returns the observation, the terms, their sums, terminated and truncated."""
        self.actions.append(self.actions[-1] if self.chance() < 0.1 else action)
        action, coins, known = self.actions[-1], self.coins(), len(self.people)
        self.hits = dict.fromkeys(("Talk", "TakeCoin", "Fight.chosen"), 0)
        for press in ACTIONS[action] if action >= 0 else [(None, 24, 0)]:
            self.press(*press)
        if tired := self.read("wEnergy") < 30:
            self.memory[self.at["wEnergy"]] = 32 + int(self.met().sum())
        self.presses = 0
        while self.read("wPages") and self.presses < 3:
            self.press(A, 24, 8)
            self.presses += 1

        self.steps += 1
        terms = [
            self.coins() - coins,
            0.1 * self.visit(),
            2 * (len(self.people) - known),
            -0.1 * self.hits["Fight.chosen"] * self.foe,
            -1 * tired,
            -0.05 * (action == 4),
        ]
        self.sums = self.sums + np.array(terms)
        self.screens.append(shrunk(np.maximum(*self.last_two), 84, 84))
        return self.observe(), terms, self.sums, self.coins() >= 3, self.steps >= 100

    def observe(self):
        x, y = self.read("wX"), self.read("wY")
        near = [[self.remembered((x + dx, y + dy)) for dx in range(-5, 6)] for dy in range(-4, 5)]
        sprites = [
            (s.x, s.y, s.tile_identifier, s.attr_x_flip << 5, s.on_screen)
            for s in map(self.pyboy.get_sprite, range(40))
        ]
        ground = self.memory[self.at["wMap"] + 32 * y + x]
        return {
            "screen": np.array(self.screens),
            "seen": np.floor(255 * np.array(near) + 0.5),
            "tiles": self.pyboy.game_area(),
            "sprites": np.array(sprites),
            "met": self.met(),
            "actions": np.array(self.actions),
            "status": [self.read("wEnergy") / 40, ground, self.land[x, y][0] ** -0.5, self.presses],
        }
