"""Narrowing agrees with a task's own reading of RAM, and clones find the demo's variables."""

import numpy as np
import pytest

from gbx_codegen.asm import assemble
from gbx_common.bundled import GENERATED
from gbx_common.documents import parse_document
from gbxcule import Batch, GbxError, Options, RamSearch, Task, VecEnv, suggest_variables
from gbxcule.finding.formats import FORMATS, TILE_FORMATS
from gbxcule.finding.places import Places

DEMO = Task.load("demo").rom
SYMBOLS = GENERATED / "demo.sym"
PLAIN = {"target": "cpu", "threads": 1, "options": Options(translate=False)}


@pytest.fixture
def batch():
    with Batch(DEMO, 2, **PLAIN) as batch:
        batch.step(0, frames=10)
        yield batch


def store(batch, address, data):
    for offset, byte in enumerate(data):
        batch.write(address + offset, byte)


def readings(search):
    return [str(found) for each in search.candidates(200) for found in each.readings]


@pytest.mark.parametrize("model", ["dmg", "cgb"])
def test_a_task_reads_what_the_search_does_in_every_type_and_bank(model):
    rom = assemble("cartridge_type $1B\nram_banks 4\norg $0150\nStart: jr Start").cartridge()
    random = np.random.default_rng(0)
    with Batch(rom, model=model, **PLAIN) as batch:
        places, states = Places(batch), batch.get_states()
        ram = random.integers(0, 256, (1, places.size), np.uint8)
        wanted = {}
        spots = random.permutation(np.arange(16, places.size - 16, 16))
        for format in [*FORMATS, *TILE_FORMATS] * 4:
            spots = spots[places.holds(format, spots)]
            lowest, spots = spots[0], spots[1:]
            zero = 0xF6 if format.base == 10 and len(wanted) % 2 else 0
            tens, units = random.integers(0, 10, (2, format.length))
            if format.base != 256:
                ram[0, format.offsets(lowest)] = units + (tens << 4) * (format.base == 100) + zero
            value, valid = format.decode(ram[0, format.offsets(lowest)], zero)
            assert valid
            wanted[f"v{len(wanted)}"] = places.found(format, lowest, zero), int(value)
        places.split(ram, states)
        batch.set_states(states)
        start = {"states": [batch.snapshot()]}
    for written in (
        lambda found: found.variable,
        lambda found: parse_document(f"v: {found}", "").data["v"],
    ):
        variables = {name: written(found) for name, (found, _) in wanted.items()}
        task = Task(rom=rom, model=model, start=start, variables=variables)
        with VecEnv(task, **PLAIN) as env:
            read = {name: each[0] for name, each in env.reset()[1]["variables"].items()}
        assert read == {name: value for name, (_, value) in wanted.items()}


@pytest.mark.parametrize(
    ("found", "first", "second", "values"),
    [
        ("{at: 0xD000, type: u16be}", [1, 255], [2, 3], (511, 515)),
        ("{at: 0xD000, type: bcd_le, length: 3}", [0, 0x99, 0], [0, 0x02, 1], (9900, 10200)),
        ("{at: 0xD000, type: i8}", [0xFE], [3], (-2, 3)),
        ("{at: 0xD000, bit: 5}", [0x1F], [0x20], (0, 1)),
        ("{at: 0xD000, type: digits, length: 2, zero: 0xF6}", [0x7F, 0xFF], [0xF7, 0xF8], (9, 12)),
    ],
)
def test_two_values_find_a_number(batch, found, first, second, values):
    store(batch, 0xD000, first)
    search = RamSearch(batch, 1).equals(values[0])
    store(batch, 0xD000, second)
    assert found in readings(search.equals(values[1]))
    assert found not in readings(search.undo().down())
    if "zero" not in found:
        assert found in readings(search.undo().up(by=values[1] - values[0]))


def test_play_narrows_to_the_cart(batch):
    search = RamSearch(batch, symbols=SYMBOLS, types=["u8"])
    for buttons, narrow in [
        (1, search.up),
        (0, search.same),
        (2, search.down),
        (2, search.changed),
    ]:
        batch.step(buttons, frames=8, hold=4)
        narrow()
    (cart,) = [each for each in search.candidates() if each.found.symbol == "wPlayerX"]
    assert cart.history == (68, 80, 80, 68, 56) and len(search) < 10


# A adds 1 to three bytes of BCD, the highest first.
BCD = """
org $0150
    ld a, 1 :: ldh [$FFFF], a
Play:
    xor a :: ldh [$FF0F], a :: halt :: nop
    ld a, $10 :: ldh [$FF00], a :: ldh a, [$FF00] :: and 1 :: jr nz, Play
    ld hl, $C102
    ld a, [hl] :: add 1 :: daa :: ld [hl-], a
    ld a, [hl] :: adc 0 :: daa :: ld [hl-], a
    ld a, [hl] :: adc 0 :: daa :: ld [hl], a
    jr Play
"""


def test_a_search_is_told_how_far_a_number_carries_by_the_play_that_raised_it():
    with Batch(assemble(BCD).cartridge(), **PLAIN) as batch:
        batch.step(0, frames=10)
        search, start, pressed = RamSearch(batch), batch.snapshot(), bytes([0] * 9 + [16] * 4 + [0])
        for buttons in pressed:
            batch.step(buttons, 1, 1)
        assert str(search.up(by=4).candidates()[0].found) == "0xC102"
        best = search.test_carries([(start, pressed)]).candidates()[0]
    assert str(best.found) == "{at: 0xC100, type: bcd, length: 3}" and best.history == (0, 4)
    assert len(set(best.readings)) == len(best.readings)


def test_mistakes_are_named(batch):
    for mistake, words in [
        (lambda: RamSearch(batch, types=["bdc"]), "Did you mean 'bcd'"),
        (lambda: RamSearch(batch, 2), "machine"),
        (lambda: RamSearch(batch).undo(), "nothing to undo"),
        (lambda: RamSearch(batch).equals("five"), "value"),
        (lambda: suggest_variables(batch, actions=["jump"]), "no button"),
    ]:
        with pytest.raises(GbxError, match=words):
            mistake()


def test_clones_find_the_demos_variables_and_move_no_machine(batch):
    before = batch.get_states()
    found = suggest_variables(batch, clones=32, steps=100, symbols=SYMBOLS, threads=1)
    best = {kind: {str(each.found) for each in found[kind][:2]} for kind in found}
    # No clone scores 256, so only the experiment with a carry can tell these lengths.
    score = {"{at: wScore, type: u16le}", "{at: wDigits, type: digits, length: 4}"}
    assert best["digits"] == best["rises"] == score
    assert str(found["horizontal"][0].found) == "wPlayerX" and not found["vertical"]
    endings = {(each.found.symbol, each.ends_at) for each in found["ending"][:2]}
    assert endings == {("wLives", 0), ("wGameOver", 1)}
    assert all(np.array_equal(before[name], now) for name, now in batch.get_states().items())


def test_a_clock_ranks_below_a_score_that_rises_far_less(batch):
    rises = suggest_variables(batch, clones=16, steps=100, symbols=SYMBOLS, threads=1)["rises"]
    by_symbol = {each.found.symbol: each for each in rises}
    assert "clock" in by_symbol["wFrames"].reason and "clock" not in by_symbol["wScore"].reason
    assert by_symbol["wFrames"].strength < by_symbol["wScore"].strength / 2


# Each frame counts a clock. Right scores, in a global and in a local. 40 points end the game.
RACE = """
org $0150
    ld sp, $DFF0
    ld a, 1 :: ldh [$FFFF], a
    ld hl, 0 :: push hl
Play:
    call Frame
    ld a, $20 :: ldh [$FF00], a :: ldh a, [$FF00] :: and 1 :: jr nz, Play
    ld hl, $DFEE :: inc [hl]
    ld hl, $C100 :: inc [hl] :: ld a, [hl] :: cp 40 :: jr nz, Play
    ld a, 1 :: ld [$C110], a
    pop hl
Over:
    call Frame :: jr Over
Frame:
    xor a :: ldh [$FF0F], a :: halt :: nop
    ld hl, $C120 :: inc [hl] :: ret nz
    inc hl :: inc [hl] :: ret
"""


def race(source=RACE, **settings):
    with Batch(assemble(source).cartridge(), **PLAIN) as batch:
        batch.step(0, frames=10)
        return suggest_variables(batch, clones=32, steps=100, threads=1, **settings)


def test_a_variable_that_the_stack_gives_up_is_doubted():
    source = RACE.replace("    pop hl\n", "    pop hl :: pop hl\n").replace(
        "    call Frame :: jr Over", "    xor a :: ldh [$FF0F], a :: halt :: nop :: jr Over"
    )
    rises = {each.found.at: each for each in race(source)["rises"]}
    assert "on the stack" in rises["0xDFEE"].reason and "stack" not in rises["0xC100"].reason
    assert rises["0xDFEE"].strength < 0.6 * rises["0xC100"].strength


def test_a_clock_that_runs_on_does_not_hide_the_ending():
    found = race(RACE.replace("    ld hl, $DFEE :: inc [hl]\n", ""))
    assert "clock" in found["rises"][1].reason
    assert (found["ending"][0].found.at, found["ending"][0].ends_at) == ("0xC110", 1)


# Five bytes move in every frame, until Left sets the state. Play then freezes, and starts again.
SUDDEN = """
org $0150
    ld a, 1 :: ldh [$FFFF], a
Play:
    call Frame
    ld a, [$C110] :: and a :: jr nz, Over
    ld hl, $C100
    inc [hl] :: inc hl :: inc [hl] :: inc hl :: inc [hl] :: inc hl :: inc [hl] :: inc hl :: inc [hl]
    ld a, $20 :: ldh [$FF00], a :: ldh a, [$FF00] :: and 2 :: jr nz, Play
    ld a, 7 :: ld [$C110], a :: jr Play
Over:
    ld hl, $C0F0 :: ld a, 1
    ld [hl+], a :: ld [hl+], a :: ld [hl+], a :: ld [hl+], a :: ld [hl+], a :: ld [hl+], a
    ld [$9800], a :: ld b, 120
Wait:
    call Frame :: dec b :: jr nz, Wait
    xor a :: ld [$C110], a :: jr Play
Frame:
    xor a :: ldh [$FF0F], a :: halt :: nop :: ret
"""


def test_the_state_of_a_game_that_restarts_itself_is_told_from_the_flags_that_follow_it():
    endings = race(SUDDEN, actions=["none"] * 9 + ["left"])["ending"]
    causes = [(x.found.at, x.ends_at) for x in endings if "setting it ends play" in x.reason]
    assert causes == [("0xC110", 7)]
    assert sum(each.found.at.startswith("0xC0F") for each in endings) <= 3


def test_a_game_that_ignores_the_clones_is_said_to():
    with pytest.raises(GbxError, match="No button made any difference"):
        race(actions=["a", "left"])
