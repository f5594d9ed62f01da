"""A kernel that goes wrong as it runs is stopped, and named."""

import pytest

from gbxcule import Batch, GbxError, Task, VecEnv, to_numpy
from gbxcule.kernels import Machine, kernel, peek, poke


def dawdle(m: Machine, rounds: int) -> int:
    done = 0
    for _ in range(rounds):
        done += 1 + m.hram[0x70]
    return done


@kernel
def wander(m: Machine, read: int = 0xC000, written: int = 0xDF01) -> int:
    done = dawdle(m, 100_000 * m.hram[0x71])
    while peek(m, 0xDF00) == 1:
        done += dawdle(m, 1000)
    for _ in range(0x7FFFFFFF):
        if peek(m, 0xDF00) != 2:
            break
    done += dawdle(m, 0x7FFFFFFF * (peek(m, 0xDF00) == 3))
    poke(m, written, peek(m, read))
    return done


@pytest.fixture
def batch(target):
    with Batch(Task.load("demo").rom, 3, **target) as made:
        yield made


def test_an_endless_loop_is_stopped_and_a_long_one_is_not(batch, request):
    if "sim" in request.node.callspec.id:
        pytest.skip("the simulator would take minutes over so many rounds")
    batch.write(0xFFF1, [0, 100, 1])
    for way in (1, 2, 3):
        batch.write(0xDF00, [0, 0, way])
        with pytest.raises(GbxError, match=r"py:\d+: on machine 2, the kernel wander\(\) was stop"):
            batch.run_kernel(wander), batch.synchronize()
    batch.write(0xDF00, 0)
    assert to_numpy(batch.run_kernel(wander)).tolist() == [0, 10_000_000, 100_000]


@pytest.mark.parametrize("given", [{"read": -1}, {"read": 1 << 20}, {"written": 0x2000}])
def test_a_bad_address_is_named(batch, given):
    (address,) = given.values()
    with pytest.raises(GbxError, match=f"machine 1, .* the address {address},"):
        batch.run_kernel(wander, [1], **given), batch.synchronize()


def test_an_endless_rule_ends_its_step_with_an_error():
    with VecEnv(Task.load("demo").replace(rules={"wander": wander}), 2, device="cpu") as env:
        env.batch.write(0xDF00, 1)
        with pytest.raises(GbxError, match="wander"):
            env.step(0)
