"""Random sequences of calls give the same on PyBoy and on ours. GBX_PYBOY_SEEDS sets how many."""

import io
import os
import random
import zlib

import numpy as np
import pytest
from pyboy.utils import WindowEvent

from adapter.conftest import BOOT_FRAMES, BOTH, game, opened, outcome
from gbx_harness.oracle import BUTTON_NAMES
from gbxcule.jit.profile import Profile
from translation import in_process

SEEDS, CALLS = int(os.environ.get("GBX_PYBOY_SEEDS", "2")), 250
HOOKS = ["Patched", "Looked", "Raster.again", "RecordInterrupt", "InFirstBank", "InSecondBank"]
HOOKS += ["ReadButtons", "Blink"]
REGISTERS = ["A", "F", "B", "C", "D", "E", "HL", "SP", "PC"]
PORTS = [0x00, 0x04, 0x05, 0x06, 0x0F, 0x12, 0x42, 0x43, 0x45, 0x47, 0x48, 0x4A, 0x4B]
# An operand, an opcode, data, and code in another bank.
REWRITES = [("Patched", 1, range(256)), ("Patched", 2, [0x00, 0x3C, 0x3D, 0x2F])]
REWRITES += [("Table", 0, range(256)), ("InSecondBank", 1, range(256))]
MODELS = {"grey": (False, None), "colour": (True, None), "grey on colour": (False, True)}


class Program:
    def __init__(self, kind, model, seed):
        in_colour, cgb = MODELS[model]
        self.rng, self.symbols, self.log = random.Random(seed), game(in_colour).symbols, []
        settings = {"sound_emulated": seed % 3 != 1, "cgb": cgb}
        if seed % 2:
            settings |= {"color_palette": self.palette()}
            settings |= {"cgb_color_palette": [self.palette() for _ in range(3)]}
        self.pyboy = opened(kind, game(in_colour).cartridge(), **settings)
        self.memory, self.held_screen = self.pyboy.memory, self.pyboy.screen.ndarray
        self.states, self.hits = [], 0
        self.anywhere = [self.read, self.read, self.write, self.write, self.press, self.registers]
        self.anywhere += [self.screen, self.scenery, self.rewrite]
        self.pyboy.tick(BOOT_FRAMES + 20, False)

    def play(self):
        between = [self.tick] * 8 + [self.press, self.hook, self.hook, self.state, self.settings]
        for _ in range(CALLS):
            self.do(self.anywhere + between)
        self.log.append(("end", self.memory[0x8000:0x10000]))

    def do(self, choices):
        call = self.rng.choice(choices)
        self.log.append((call.__name__, self.pyboy.frame_count, outcome(call)))

    def palette(self):
        return [self.rng.randrange(1 << 24) for _ in range(4)]

    def tick(self):
        running = self.pyboy.tick(self.rng.choice([0, 1, 1, 2, 3, 7]), self.rng.random() < 0.7)
        return running, self.pyboy._cycles(), self.memory[0xFF00:0x10000], self.screen()

    def press(self):
        name, delay = self.rng.choice(BUTTON_NAMES), self.rng.randrange(4)
        return self.rng.choice(
            [
                lambda: self.pyboy.button(name, delay),
                lambda: self.pyboy.button_press(name),
                lambda: (self.pyboy.button_release(name), self.pyboy.button_press(name)),
                lambda: self.pyboy.send_input(self.rng.randrange(1, 17), delay),
            ]
        )()

    def read(self):
        start, bank = self.rng.randrange(0x10000), self.rng.randrange(3)
        start = self.rng.choice([start, start | 0xFE00, start | 0xFF0, start & 0xE01F])
        span = slice(start, start + 2 * self.rng.randrange(30), self.rng.choice([None, 2]))
        return self.memory[self.rng.choice([start, span, (bank, start), (bank, span)])]

    def write(self):
        rng = self.rng
        address = rng.choice(
            [
                self.symbols["wScratch"].address + rng.randrange(30) + rng.choice([0, 0x2000]),
                rng.choice([0x8000 + rng.randrange(0x1FF0), 0xA000, 0xD100, 0xFE00, 0xFE9F]),
                rng.choice([0x0000, 0x4000]),
                0xFF00 + rng.choice(PORTS),
            ]
        )
        value = rng.choice([0x0A, rng.randrange(256)])
        if address >= 0xFF00 or rng.random() < 0.5:
            self.memory[address] = np.uint8(value)
        elif 0x9800 <= address < 0xC000 and rng.random() < 0.5:  # PyBoy would miss a new tile
            self.memory[0, address : address + 2] = value
        else:
            self.memory[address : address + 2] = rng.choice([value, [value, 3], b"\x0a\x0b"])

    def rewrite(self):
        name, offset, choices = self.rng.choice(REWRITES)
        bank, address = self.symbols[name]
        self.memory[bank, address + offset] = self.rng.choice(choices)

    def registers(self):
        return [getattr(self.pyboy.register_file, name) for name in REGISTERS]

    def screen(self):
        screen = self.pyboy.screen
        lines = zlib.crc32(repr(screen.tilemap_position_list).encode())
        return zlib.crc32(self.held_screen), lines, screen.get_tilemap_position()

    def scenery(self):
        pyboy, rng = self.pyboy, self.rng
        tilemap = rng.choice([pyboy.tilemap_background, pyboy.tilemap_window])
        sprite, x, y = pyboy.get_sprite(rng.randrange(40)), rng.randrange(30), rng.randrange(30)
        attributes = [getattr(sprite, name) for name in dir(sprite) if name.startswith("attr_")]
        tiles = tilemap[x, y], tilemap[x : x + 2, y], tilemap[x:, :2], tilemap.tile(x, y).ndarray()
        area = pyboy.game_area()
        return sprite, attributes, tiles[:3], zlib.crc32(tiles[3]), area.dtype, area.tolist()

    def settings(self):
        pyboy, rng = self.pyboy, self.rng
        code = f"01{rng.randrange(3):02X}" + self.symbols["wScratch"][1].to_bytes(2, "little").hex()
        rng.choice(
            [
                lambda: pyboy.game_area_dimensions(1, 2, 20, 9, rng.random() < 0.5),
                lambda: pyboy.game_area_mapping(rng.sample(range(768), 768), rng.randrange(999)),
                lambda: pyboy.set_color_palette(self.palette()),
                lambda: pyboy.gameshark.add(code),
                pyboy.gameshark.clear_all,
                lambda: pyboy.send_input(WindowEvent.CYCLE_PALETTE),
                lambda: pyboy.game_wrapper._set_timer_div(rng.randrange(256)),
            ]
        )()
        return pyboy.rumble.enabled, pyboy.game_wrapper.shape

    def state(self):
        if self.states and self.rng.random() < 0.5:
            return self.pyboy.load_state(io.BytesIO(self.rng.choice(self.states))), self.screen()
        self.pyboy.save_state(file := io.BytesIO())
        self.states.append(file.getvalue())
        return file.tell()

    def hook(self):
        name = self.rng.choice(HOOKS)
        if self.rng.random() < 0.3:
            return self.pyboy.hook_deregister(*self.symbols[name])
        return self.pyboy.hook_register(*self.symbols[name], self.callback, name)

    def callback(self, name):
        self.hits += 1
        self.log.append((name, self.pyboy._cycles(), self.registers(), self.memory[0xFF44]))
        if self.rng.random() < 0.2:
            self.do(self.anywhere)
        if name == "Looked":
            setattr(self.pyboy.register_file, self.rng.choice(REGISTERS[:7]), self.hits * 77)
        elif name == "Patched" and self.rng.random() < 0.2:
            self.pyboy.register_file.PC += 3


def assert_alike(model, seed, prepare=lambda ours: None):
    theirs, ours = (Program(kind, model, seed) for kind in BOTH)
    prepare(ours)
    theirs.play(), ours.play()
    for number, pair in enumerate(zip(ours.log, theirs.log, strict=False)):
        assert pair[0] == pair[1], [each[:2] for each in theirs.log[max(number - 9, 0) : number]]
    assert len(ours.log) == len(theirs.log) and ours.hits
    return ours


@pytest.mark.parametrize("seed", range(SEEDS))
@pytest.mark.parametrize("model", MODELS)
def test_random_calls_give_pyboys_results(model, seed):
    assert_alike(model, seed)


def own_code(program):
    """What game.asm itself runs, and the digest. That is quick to compile."""
    samples, symbols = program.pyboy.mb.console.profile(1).samples, program.symbols
    digest = range(symbols["FoldIntoDigest"].address, symbols["NextRandom"].address)
    return Profile.of(
        x for at, x in samples.items() if at in digest or at >= symbols["Raster"].address
    )


@pytest.mark.parametrize("model", ["grey", "colour"])
def test_they_do_under_translation(model, monkeypatch):
    """The places that are ever written are known at the start, so the translation stays in use."""
    in_process.install(monkeypatch)
    profiles = []

    def translate(program):
        mb, console = program.pyboy.mb, program.pyboy.mb.console
        profiles.append(profiles[0] if profiles else own_code(program))
        for name, offset in [(name, 0) for name in HOOKS] + [each[:2] for each in REWRITES]:
            bank, address = program.symbols[name]
            for _ in range(2):
                program.memory[bank, address + offset] ^= 0xFF
                console.rewrite(bytes(mb.rom), bytes(mb.boot))
        assert program.symbols["Patched"].address in profiles[0].samples
        assert console.translate(profiles[0])

    for seed in range(100, 100 + SEEDS):
        assert assert_alike(model, seed, translate).pyboy.mb.console.is_translated


def test_a_rewritten_instruction_leaves_the_translation_that_has_it(monkeypatch):
    in_process.install(monkeypatch)
    theirs, ours = (Program(kind, "grey", 0) for kind in BOTH)
    console, (bank, address) = ours.pyboy.mb.console, ours.symbols["FoldIntoDigest"]
    increment = address + ours.memory[bank, address : address + 50].index(0x23)
    samples = console.profile().samples
    profile = Profile.of(samples[place] for place in samples if address <= place < increment + 9)
    assert increment in profile.samples and console.translate(profile)
    for opcode in 0x2B, 0x00, 0x23:  # dec hl, nop, inc hl
        for program in theirs, ours:
            program.memory[bank, increment] = opcode
        assert ours.tick() == theirs.tick() and ours.pyboy.tick(5) == theirs.pyboy.tick(5)
        assert ours.memory[0xFF80:0xFFFF] == theirs.memory[0xFF80:0xFFFF]
        assert console.is_translated == (opcode != 0x2B)
        assert console.is_translated or console.translate(profile)
