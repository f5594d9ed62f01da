"""Users' kernels on a batch. Most share one module, since each module costs a compile."""

import copy
import math
import pickle
from typing import Annotated

import numpy as np
import pytest

from gbxcule import Batch, Button, GbxError, Options, kernels
from gbxcule.kernels import (
    Bytes,
    Doubles,
    Floats,
    Ints,
    Longs,
    Machine,
    Screen,
    Table,
    Words,
    address,
    compiling,
    count_bits,
    floor,
    kernel,
    lowest_bit,
    peek,
    poke,
    u64,
)
from runtime.programs import counter_rom, differences, everything, host, rows

COUNT = 5
SYMBOLS = b"00:c100 wData\n02:a005 sName\n03:d010 wThree\n"
PLACES = ("wData + 3", 0xC101, "sName")
WEIGHTS = np.array([0.5, -2.0, 0.1])


def sum_at(m: Machine, places: Table) -> int:
    read = 0  # the spec has a function of this name
    for index in range(len(places)):
        read += peek(m, places[index])
    return read


@kernel
def mixture(m: Machine, out: Annotated[Doubles, 2, 4], scale: float = 0.25) -> float:
    """Its locals have names that a target's language keeps for itself."""
    double = peek(m, "wData")
    wp = kernels.peek(m, address("wData") + 1)
    out[0] = float(sum_at(m, PLACES))
    out[1] = math.sqrt(float(double)) * WEIGHTS[wp % len(WEIGHTS)] + scale
    out[2] = float((double - wp) // 7 + (double - wp) % 7)
    out[3] = float(double * 0x1000001 + 0x7FFFFFFF - -wp)
    out[4] = float(count_bits(double - 128) + 100 * lowest_bit(wp & 0x70))
    out[5] = float((u64(double) * 0x9E3779B97F4A7C15) >> 40)
    match double & 3:
        case 0 | Button.LEFT:
            out[6] = floor(float(wp) / -3.0)
        case _:
            out[6] += float(m.wram[0x100] + m.cart_ram[0x4005])
    while wp > 9:
        wp //= 2
    for step in range(9, -3, -5):
        wp += step
    out[7] = float(max(wp, 16))
    return out[0] * scale


def mixture_in_python(data, name, scale):
    x, y = data[:2]
    total = data[3] + y + name
    halved = next(y >> n for n in range(9) if y >> n <= 9)
    return [
        total,
        math.sqrt(x) * WEIGHTS[y % 3] + scale,
        (x - y) // 7 + (x - y) % 7,
        (x * 0x1000001 + 0x7FFFFFFF + y + 2**31) % 2**32 - 2**31,
        ((x - 128) % 2**32).bit_count() + 100 * ((y & 0x70 & -(y & 0x70)).bit_length() - 1),
        x * 0x9E3779B97F4A7C15 % 2**64 >> 40,
        math.floor(y / -3) if x & 3 in (0, 2) else x + name,
        max(halved + 12, 16),
    ]


@kernel
def edit(m: Machine, value: Ints, twice: bool) -> None:
    poke(m, "sName + 1", value[0])
    poke(m, 0xFF06, value[0] * (1 + twice))
    poke(m, 0xFE01, 7)
    m.hram[3] = value[0] + 1
    m.hl = value[0] << 8


@kernel
def stray(m: Machine, at: Ints, small: Bytes, wide: Longs, screen: Screen) -> bool:
    index = at[0] + at[1]
    for far in range(0x7FFFFFF0, 0x7FFFFFFF, 0x7FFFFFF0 // 2 + at[1] % 2):
        small[far] = 1
    small[index] = 1
    wide[index] = 1
    m.wram[index] = 1
    m.hram[index] = 1
    m.cart_ram[index] = 1
    poke(m, index, 1)
    seen = small[index] | int(wide[index]) | m.cart_ram[index] | m.oam[index] | screen[index]
    return seen | peek(m, index) | PLACES[index] == 0


@kernel
def tally(m: Machine, screen: Screen, shades: Floats, total: Annotated[Words, 1], step: u64) -> u64:
    for pixel in range(len(screen)):
        shades[screen[pixel]] += 0.5
    total[0] += step
    return total[0]


@pytest.fixture
def batch(target):
    with opened(**target) as made:
        yield made


def opened(**keywords):
    rng = np.random.default_rng(0)
    made = Batch(counter_rom(), COUNT, symbols=SYMBOLS, threads=1, **{"device": "cpu"} | keywords)
    made.links.kernels.compile([mixture, edit, stray, tally])
    made.write_block("wData", rng.integers(0, 256, (COUNT, 4)))
    made.write("sName", rng.integers(0, 256, COUNT))
    return made


def check_mixture(batch, scale):
    pairs = zip(host(batch.read("wData", 4)).tolist(), host(batch.read("sName")), strict=True)
    wanted = np.array([mixture_in_python(data, int(name[0]), scale) for data, name in pairs])
    out = batch.engine.zeros((COUNT, 8), np.float64)
    results = host(batch.run_kernel(mixture, out=out, scale=scale))
    assert host(out).tolist() == wanted.tolist()
    assert results.tolist() == (wanted[:, 0] * scale).tolist()


def test_results_equal_pythons(batch):
    rng = np.random.default_rng(1)
    for _ in range(8):
        batch.write_block("wData", rng.integers(0, 256, (COUNT, 4)))
        check_mixture(batch, rng.random())


def test_writes_equal_the_batchs_own(batch):
    values, mask = np.arange(COUNT, dtype=np.int32) * 70, np.arange(COUNT) != 2
    assert batch.run_kernel(edit, mask, value=batch.engine.upload(values), twice=True) is None
    with opened(target="cpu") as wanted:
        for place, each in [("sName + 1", values), (0xFF06, 2 * values), (0xFF83, values + 1)]:
            wanted.write(place, each & 0xFF, mask)
        wanted.write(0xFE01, 7, mask)
        wanted.set_register("hl", values << 8 & 0xFFFF, mask)
        assert not differences(everything(batch), everything(wanted))


def test_no_index_reaches_outside(batch):
    batch.attach("small", 4, np.uint8), batch.attach("wide", (2, 2), np.int64)
    before, most = everything(batch), 2**31 - 1
    for at in [
        (-1, 0),
        (most, 1),
        (most, most),
        (most, 0),
        (-most, -1),
        (0x3C000, 0),
        (1 << 24, 5),
    ]:
        pairs = batch.engine.upload(np.tile(np.int32(at), (COUNT, 1)))
        with pytest.raises(GbxError, match=r"stray\(\) used the index"):
            batch.run_kernel(stray, at=pairs), batch.synchronize()
    assert not differences(everything(batch), before)
    for index in (4, 128, 0x2000, 0x8000, 0x2FFFF, 0x37FFF, 0x3BFFF):  # just past an end
        pairs = batch.engine.upload(np.tile(np.int32([index, 0]), (COUNT, 1)))
        with pytest.raises(GbxError, match=r"machine [13], "):
            batch.run_kernel(stray, [1, 3], at=pairs), batch.synchronize()
    assert not differences(rows(everything(batch), [0, 2, 4]), rows(before, [0, 2, 4]))


def test_a_bound_kernel_reads_its_arrays_afresh_and_its_state_travels(batch):
    states = batch.get_states()
    states["screen"] = np.random.default_rng(2).integers(0, 4, states["screen"].shape, np.uint8)
    batch.set_states(states)
    shades, mask = batch.attach("shades", 4, np.float32), batch.engine.zeros(COUNT, np.bool_)
    run = batch.bind_kernel(tally, mask, step=2**63 + 1)
    for chosen in ([1, 1, 0, 0, 0], [0, 1, 1, 0, 0]):
        batch.engine.copy_in(mask, np.array(chosen, bool))
        results = run()
    assert host(results).tolist() == [2**63 + 1, 2, 2**63 + 1, 0, 0]
    assert host(shades)[1].tolist() == np.bincount(states["screen"][1].ravel()).tolist()
    batch.clone(1, 4)
    assert host(batch.attached["total"])[4].tolist() == [2]
    batch.close()
    with pytest.raises(GbxError, match="closed"):
        run()


@kernel
def in_banks(m: Machine) -> int:
    poke(m, "wThree", 9)
    return m.wram[0x3010] * len(m.wram) + m.wram_bank


@pytest.mark.parametrize("target", [{"target": "cpu"}, {"target": "cupy", "device": "cpu"}])
def test_the_colour_model_has_all_its_banks(target):
    with Batch(counter_rom(), 2, model="cgb", symbols=SYMBOLS, **target) as batch:
        wanted = 9 * 0x8000 + batch.get_states()["wram_bank"].astype(int)
        assert batch.run_kernel(in_banks).tolist() == wanted.tolist()


def test_a_second_batch_and_a_pickled_kernel_need_no_compiler(monkeypatch):
    opened().close()
    monkeypatch.setattr(compiling, "_run_compiler", lambda *_: pytest.fail("it compiled again"))
    copies = pickle.loads(pickle.dumps(copy.deepcopy([mixture, edit, stray, tally])))
    with opened(options=Options(skip_idle=False)) as batch:
        batch.links.kernels.compile(copies)
        assert batch.run_kernel(copies[0]).tolist() == batch.run_kernel(mixture).tolist()


def test_bad_arguments_are_named_and_change_nothing():
    with opened() as batch:
        before, good = everything(batch), np.zeros(COUNT, np.int32)
        frozen = good.copy()
        frozen.flags.writeable = False
        for mention, arguments in [
            ("'value' has no array", {"twice": True}),
            ("'twice' has no value", {"value": good}),
            ("no parameter 'thrice'", {"value": good, "thrice": True}),
            ("one bool for all", {"value": good, "twice": [True] * COUNT}),
            (r"must be int32\[5, ...\]", {"value": good.astype(np.int64)}),
            (r"must be int32\[5, ...\]", {"value": good[:2]}),
            ("contiguous", {"value": np.zeros((COUNT, 4), np.int32)[:, ::2]}),
            *(("writable array", {"value": bad}) for bad in ([0] * COUNT, 3, frozen)),
        ]:
            with pytest.raises(GbxError, match=rf"test_running.py:\d+: .*{mention}"):
                batch.run_kernel(edit, **arguments)
        for mention, call in [
            (r"float64\[5, 2, 4\]", lambda: batch.run_kernel(mixture, out=np.zeros((COUNT, 7)))),
            ("must be a number", lambda: batch.run_kernel(mixture, scale="1")),
            ("is no kernel", lambda: batch.run_kernel(sum_at)),
            ("booleans", lambda: batch.bind_kernel(mixture, np.zeros(COUNT, int))),
            ("run_kernel", lambda: mixture(None)),
            ("only inside a kernel", lambda: peek(None, 0)),
        ]:
            with pytest.raises(GbxError, match=mention):
                call()
        assert not differences(everything(batch), before)
