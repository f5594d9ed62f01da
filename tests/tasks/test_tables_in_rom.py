"""A symbol in ROM means its own bank, mapped or not, and a constant is a number."""

import pytest

from gbx_codegen.asm import assemble
from gbxcule import Batch, GbxError, Task, VecEnv

GAME = assemble("""
cartridge_type 1
Main:
    jr Main
Near:
    db 10, 20, 30
bank 1
    db 1, 1, 1, 1
bank 3
    db 0
Far:
    db 40, 50, 60
""")
SYMBOLS = (GAME.sym() + "02 STRIDE\n09:4000 Absent\n").encode()


def reading(**keys):
    base = {"rom": GAME.cartridge(), "symbols": SYMBOLS, "frames": 1, "observation": "none"}
    return Task(variables={"i": 0xC000}, **base | keys)


def test_an_expression_reads_a_table_in_any_bank(target, host):
    terms = {"near": "ram(Near + i)", "far": "ram(Far + STRIDE * (i > 0))", "n": "i < STRIDE"}
    env = VecEnv(reading(rewards=terms), 2, **target)
    env.batch.write(0xC000, [0, 2])
    found = host(env.step(0)[4]["rewards"])
    assert [found[name].tolist() for name in terms] == [[10, 30], [40, 60], [1, 0]]


def test_an_address_with_its_bank_needs_no_symbols(probe_task):
    env = VecEnv(probe_task(reward="ram(02:A000 + pressed) + ram(0:a001) / 10"), 2, device="cpu")
    env.batch.write_block("02:A000", [3, 4])
    env.batch.write("00:A001", 5)
    assert env.step([0, 1])[1].tolist() == [3.5, 4.5]
    with pytest.raises(GbxError, match="No variable '02:A000'"):
        probe_task(reward="02:A000")


def test_a_batch_finds_a_byte_in_a_bank_that_is_not_mapped():
    batch = Batch(GAME.cartridge(), 2, "cpu", symbols=SYMBOLS)
    assert batch.run_until("Far + 1", [50, 1], max_frames=3).tolist() == [0, 3]


@pytest.mark.parametrize(
    ("keys", "cause"),
    [
        ({"reward": "ram(Absent + i)"}, "bank that this ROM lacks"),
        ({"rules": {"r": {"write": {"ram(Far + i)": 1}}}}, "ROM cannot be written"),
    ],
)
def test_what_cannot_be_done_in_rom_is_refused(keys, cause):
    with pytest.raises(GbxError, match=cause):
        VecEnv(reading(**keys), device="cpu")
