"""Single registers, on every machine at once."""

import numpy as np
import pytest

from gbxcule import Batch, GbxError
from runtime.programs import FRAMES, byte, host, label, suite_rom

LARGEST = dict.fromkeys("afbcdehl", 0xFF) | dict.fromkeys(["af", "bc", "de", "hl"], 0xFFFF)
LARGEST |= {"sp": 0xFFFF, "pc": 0xFFFF, "ime": 1, "halted": 1}


def test_setting_one_changes_no_other(batch):
    rng = np.random.default_rng(0)
    wanted = [batch.get_cpu_state(i) for i in range(4)]
    for name in rng.permutation([*LARGEST] * 2).tolist():
        values, mask = rng.integers(0, LARGEST[name] + 1, 4), rng.random(4) < 0.7
        batch.set_register(name, values, mask)
        is_pair = name not in wanted[0]
        for state, value in zip(np.array(wanted)[mask], values[mask].tolist(), strict=True):
            state |= dict(zip(name, divmod(value, 256), strict=True)) if is_pair else {name: value}
            state["f"] &= 0xF0
        assert [batch.get_cpu_state(i) for i in range(4)] == wanted, name
        read = [x[name[0]] << 8 | x[name[1]] if is_pair else x[name] for x in wanted]
        assert host(batch.get_register(name.upper())).tolist() == read


def test_a_machine_goes_on_from_its_new_pc(batch):
    batch.set_register("pc", label("Fault"), [1])
    batch.step(0, 1)
    assert (host(batch.faults) != 0).tolist() == [False, True, False, False]
    assert byte(batch, FRAMES) == [1, 0, 1, 1]


def test_a_halted_machine_sleeps_on_unless_it_is_woken():
    with Batch(suite_rom("demo"), 2, "cpu") as batch:
        batch.step(0, 20)
        batch.write(0xFFFF, 0)
        batch.write_block(0xD000, [0x3C, 0x18, 0xFE])  # inc a, and then stay
        for name, value in [("halted", 1), ("pc", 0xD000), ("a", 7), ("halted", [1, 0])]:
            batch.set_register(name, value)
        batch.step(0, 1)
        assert batch.get_register("a").tolist() == [7, 8]


def test_mistakes_are_named(counter):
    with counter() as batch:
        for name, value, mention in [
            *((bad, 0, "no register") for bad in ("ix", "cycles", None)),
            *(("a", bad, "value of a") for bad in (256, -1, 0.5, [1, 2])),
            ("ime", 2, "from 0 to 1"),
        ]:
            with pytest.raises(GbxError, match=mention):
                batch.set_register(name, value)
