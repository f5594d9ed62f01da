"""Another game's PyBoy state is refused, and a game's own never is."""

import itertools
import random
from contextlib import suppress

import numpy as np
import pytest

from files.samples import DATA, busy_rom, old_state
from gbx_codegen.asm import assemble
from gbxcule import Batch, GbxError

pytestmark = pytest.mark.filterwarnings("error")

ASLEEP = "ei\n.wait\nhalt\njr .wait"
ASLEEP_AFTER_EI = ".wait\nei\nhalt\njr .wait"
NESTED = "ei\n" + "".join(f"call .in{n}\n.in{n}\n" for n in range(6)) + "ds 99, 0\n.spin\njr .spin"
PUSHES = "".join(f"ld hl, {0x2345 + 0x111 * n}\npush hl\n" for n in range(8)) + ".spin\njr .spin"
UNUSED_CALLS = "org $1000\nrept 80\ncall $1000\nendr"


def game(body, shift=0, more=UNUSED_CALLS):
    start = "inc b\n" * shift + "ld sp, $C800\nld a, 1\nldh [$FF], a"
    return assemble(f"org $40\nreti\norg $150\nMain:\n{start}\n{body}\n{more}\n").cartridge()


def state_of(rom):
    with Batch(rom, target="cpu") as batch:
        batch.step(0)
        return batch.export_pyboy_state(0)


def load_into(rom, state):
    with Batch(rom, target="cpu") as batch:
        batch.load_pyboy_state(state)


@pytest.mark.parametrize(
    ("body", "sign"),
    [(ASLEEP, "no HALT"), (ASLEEP_AFTER_EI, "no HALT"), (NESTED, "follows a call")],
)
def test_a_state_of_shifted_code_is_refused(body, sign):
    state = state_of(game(body))
    load_into(game(body), state)
    with pytest.raises(GbxError, match=f"another game.*{sign}"):
        load_into(game(body, shift=40), state)


@pytest.mark.parametrize("blank", ["ds 999, $FF", "ds $3E00, 0"])
def test_a_pc_in_blank_rom_is_refused_and_changes_nothing(blank):
    with Batch(game(blank, more=""), target="cpu") as batch:
        before = batch.export_pyboy_state(0)
        with pytest.raises(GbxError, match="is blank"):
            batch.load_pyboy_state(state_of(game(NESTED)))
        assert batch.export_pyboy_state(0) == before


def test_strange_tiles_count_where_the_stack_alone_leaves_a_doubt():
    tiles = random.Random(0).randbytes(0x400)
    body = "ei\n" + "".join(f"ld hl, {0x2345 + 0x111 * n}\npush hl\n" for n in range(4))
    rom = game(body + ".spin\njr .spin")
    with Batch(rom, target="cpu") as batch:
        batch.step(0)
        batch.write_block(0x8000, tiles)
        state = batch.export_pyboy_state(0)
    load_into(rom[:-0x400] + tiles, state)
    with pytest.raises(GbxError, match="nor its tiles"):
        load_into(rom, state)


@pytest.mark.parametrize(
    ("body", "more"),
    [
        (PUSHES, UNUSED_CALLS),
        (f"ei\n{PUSHES}", ""),
        (f"ei\nrst $08\nIn:\n{PUSHES}", f"org $08\njp In\n{UNUSED_CALLS}"),
    ],
)
def test_data_on_a_games_own_stack_is_no_sign(body, more):
    rom = game(body, more=more)
    load_into(rom, state_of(rom))


@pytest.mark.parametrize("path", sorted(DATA.glob("pyboy-*.state.gz")), ids=lambda path: path.name)
def test_every_pyboy_releases_own_state_loads(path):
    load_into(busy_rom(), old_state(path.name.removeprefix("pyboy-").removesuffix(".state.gz")))


def test_public_games_tell_most_of_each_others_states_from_their_own(public_roms):
    batches = [Batch(path, target="cpu") for path in sorted(public_roms.glob("games/*.gb"))]
    rng, unnoticed = np.random.default_rng(0), 0
    for batch, _ in itertools.product(batches, range(20)):
        batch.step(int(rng.choice([0, 1, 2, 16, 128])), frames=40)
        batch.load_pyboy_state(batch.export_pyboy_state(0))
    states = [batch.export_pyboy_state(0) for batch in batches]
    for (state, _), (_, other) in itertools.permutations(zip(states, batches, strict=True), 2):
        with suppress(GbxError):
            other.load_pyboy_state(state)
            unnoticed += 1
    assert len(batches) == 8 and unnoticed <= 3
